import { type DOMAttributes, type MouseEvent, useRef } from "react";

/**
 * Handlers for a modal dialog that hear a tap on its backdrop, since Safari lacks `closedby`. They
 * wait for the click, which would otherwise land on whatever the dialog had covered.
 */
export function useOutsideTap(onTap: () => void): DOMAttributes<HTMLDialogElement> {
  const beganOutside = useRef(false);
  return {
    onPointerDown(event) {
      beganOutside.current = isOutside(event);
    },
    onClick(event) {
      if (beganOutside.current && isOutside(event)) onTap();
    },
  };
}

/** The dialog itself is also the target on its scroll bar, and after a drag across its edge. */
function isOutside({ target, currentTarget, clientX: x, clientY: y }: MouseEvent): boolean {
  const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
  return target === currentTarget && (x < left || x > right || y < top || y > bottom);
}
