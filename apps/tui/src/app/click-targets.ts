import type { DOMElement } from "ink";
import type { RefObject } from "react";
import type { Point } from "../terminal/display.ts";
import type { Key } from "../terminal/keys.ts";

/** What a click on some part of the screen does. */
export interface ClickAction {
  readonly onClick: () => void;
  /** Whether the second click of a double click counts too, as where one selects and two confirm. */
  readonly takesRepeat?: boolean;
}

/** A box is known by its ref, because Ink makes a new element when a box gains a background. */
type BoxRef = RefObject<DOMElement | null>;

/** The parts of the screen that can be clicked. */
export class ClickTargets {
  readonly #targets = new Map<BoxRef, ClickAction>();
  #lastHit: BoxRef | undefined;

  /** Makes a box clickable, until the returned function is called. */
  add(box: BoxRef, action: ClickAction): () => void {
    this.#targets.set(box, action);
    return () => void this.#targets.delete(box);
  }

  /** What a click does, if anything. A double click never reaches what its first half brought up. */
  actionFor({ at, isRepeat }: Key): (() => void) | undefined {
    const [box, action] =
      [...this.#targets].find(([box]) => at && box.current && covers(box.current, at)) ?? [];
    if (isRepeat && !(action?.takesRepeat && box === this.#lastHit)) return undefined;
    this.#lastHit = box;
    return action?.onClick;
  }
}

function covers(box: DOMElement, point: Point): boolean {
  let { x, y } = point;
  for (let node: DOMElement | undefined = box; node; node = node.parentNode) {
    x -= node.yogaNode?.getComputedLeft() ?? 0;
    y -= node.yogaNode?.getComputedTop() ?? 0;
  }
  const { width = 0, height = 0 } = box.yogaNode?.getComputedLayout() ?? {};
  return x >= 0 && x < width && y >= 0 && y < height;
}
