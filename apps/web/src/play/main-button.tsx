import { type MouseEvent, type ReactNode, useRef } from "react";
import { Button } from "../ui/button.tsx";
import styles from "./tray.module.css";

const DOUBLE_TAP_MS = 300;

interface MainButtonProps {
  /** Without it there is nothing to do, and the button says what the game is waiting for. */
  readonly onPress?: () => void;
  readonly isQuiet?: boolean;
  readonly children: ReactNode;
}

/** The next thing to do. A double click or a double tap on it counts once. */
export function MainButton({ onPress, isQuiet, children }: MainButtonProps): ReactNode {
  const lastPress = useRef(-Infinity);
  const onClick = ({ detail, timeStamp, nativeEvent }: MouseEvent): void => {
    // Not every phone counts taps, so those are timed.
    const isTap = "pointerType" in nativeEvent && nativeEvent.pointerType === "touch";
    const isQuick = timeStamp - lastPress.current < DOUBLE_TAP_MS;
    if (isTap || detail > 2 ? isQuick : detail === 2) return;
    lastPress.current = timeStamp;
    onPress?.();
  };
  return (
    <Button
      variant={isQuiet ? "plain" : "primary"}
      size="large"
      className={styles.main}
      aria-disabled={!onPress}
      onClick={onClick}
      onBlur={() => {
        lastPress.current = -Infinity;
      }}
      data-main
    >
      {children}
    </Button>
  );
}
