import type { ComponentProps, ReactNode } from "react";
import styles from "./button.module.css";
import { classes } from "./classes.ts";
import { Icon, type IconName } from "./icon.tsx";

interface Look {
  /** `primary` is for the one next thing to do on a screen. */
  readonly variant?: "primary" | "plain" | "quiet";
  readonly size?: "normal" | "large";
}

function classesFor({ variant = "plain", size }: Look, extra: string | undefined): string {
  return classes(styles.button, styles[variant], size === "large" && styles.large, extra);
}

interface ButtonProps extends Look, ComponentProps<"button"> {
  /** Whether a double tap on it counts once, as it does on any primary button. */
  readonly ignoresDoubleTap?: boolean;
}

/** A button that suits both felt and paper. */
export function Button({
  variant,
  size,
  className,
  ignoresDoubleTap = variant === "primary",
  ...rest
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={classesFor({ variant, size }, className)}
      data-once={ignoresDoubleTap || undefined}
      {...rest}
    />
  );
}

/** A link that looks like a button. Links load whole pages, which is what works offline. */
export function ButtonLink({
  variant,
  size,
  className,
  ...rest
}: Look & ComponentProps<"a">): ReactNode {
  return <a className={classesFor({ variant, size }, className)} {...rest} />;
}

/** A button that shows only an icon. */
export function IconButton({
  icon,
  label,
  className,
  ...rest
}: { icon: IconName; label: string } & ButtonProps): ReactNode {
  return (
    <Button
      variant="quiet"
      className={classes(styles.icon, className)}
      aria-label={label}
      title={label}
      {...rest}
    >
      <Icon name={icon} />
    </Button>
  );
}

/** Buttons side by side, which share the width and wrap when they must. */
export function ButtonRow({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.row}>{children}</div>;
}
