import type { ReactNode } from "react";
import { Button } from "../ui/button.tsx";
import { Icon, type IconName } from "../ui/icon.tsx";
import styles from "./tray.module.css";

interface TrayProps {
  /**
   * What just happened, or what to do next. Give new words a new `key`, so that they replace the
   * old ones without shifting.
   */
  readonly message: ReactNode;
  readonly dice: ReactNode;
  /** The buttons. */
  readonly children: ReactNode;
}

/** The felt within reach of a thumb: a line of words, the dice and the buttons. */
export function Tray({ message, dice, children }: TrayProps): ReactNode {
  return (
    <div className={styles.tray}>
      <p className={styles.message}>{message}</p>
      <div className={styles.dice}>{dice}</div>
      <div className={styles.buttons}>{children}</div>
    </div>
  );
}

interface SideButtonProps {
  readonly icon: IconName;
  readonly label: string;
  readonly isEnabled?: boolean;
  readonly isPressed?: boolean;
  readonly ignoresDoubleTap?: boolean;
  /** For how many milliseconds more it can be pressed, which a bar under it counts down. */
  readonly lastsMs?: number;
  readonly onPress: () => void;
}

/**
 * A small button beside the main one. It can be pressed even while dimmed, so that it can say why
 * it won't work.
 */
export function SideButton({
  icon,
  label,
  isEnabled = true,
  isPressed,
  ignoresDoubleTap,
  lastsMs,
  onPress,
}: SideButtonProps): ReactNode {
  return (
    <Button
      className={styles.side}
      aria-disabled={!isEnabled}
      aria-pressed={isPressed}
      ignoresDoubleTap={ignoresDoubleTap}
      onClick={onPress}
    >
      <Icon name={icon} />
      {label}
      {lastsMs && <i style={{ animationDuration: `${lastsMs}ms` }} />}
    </Button>
  );
}
