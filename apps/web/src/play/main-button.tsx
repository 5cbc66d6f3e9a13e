import type { ReactNode } from "react";
import { Button } from "../ui/button.tsx";
import styles from "./tray.module.css";

interface MainButtonProps {
  /** Without it there is nothing to do, and the button says what the game is waiting for. */
  readonly onPress?: () => void;
  readonly isQuiet?: boolean;
  readonly children: ReactNode;
}

/** The next thing to do. A double click or a double tap on it counts once. */
export function MainButton({ onPress, isQuiet, children }: MainButtonProps): ReactNode {
  return (
    <Button
      variant={isQuiet ? "plain" : "primary"}
      size="large"
      className={styles.main}
      aria-disabled={!onPress}
      onClick={onPress}
      ignoresDoubleTap
      data-main
    >
      {children}
    </Button>
  );
}
