import { type DOMAttributes, useRef } from "react";

const DOUBLE_TAP_MS = 300;

/** Whether a `pointerdown` came so soon after `time` that it is the rest of a double tap. */
export function isTooSoon(down: { readonly timeStamp: number }, time: number): boolean {
  return down.timeStamp - time < DOUBLE_TAP_MS;
}

/**
 * Handlers for a control on which a double tap or double click counts once. It goes by time, since
 * an iPhone's click says neither how many taps there were nor what made it. A key never waits.
 */
export function useSingleTap(onPress?: () => void): DOMAttributes<HTMLElement> {
  const pressedAt = useRef(-Infinity);
  const isRepeat = useRef(false);
  const forget = (): void => {
    pressedAt.current = -Infinity;
    isRepeat.current = false;
  };
  return {
    onPointerDown(event) {
      isRepeat.current = isTooSoon(event, pressedAt.current);
    },
    onClick({ timeStamp }) {
      if (!isRepeat.current) {
        pressedAt.current = timeStamp;
        onPress?.();
      }
      isRepeat.current = false;
    },
    onKeyDown: forget,
    onBlur: forget,
  };
}
