import type { DOMElement } from "ink";
import type { RefObject } from "react";
import type { Point } from "../platform/terminal/display.ts";
import type { Key } from "../platform/terminal/keys.ts";

/** What a click on some part of the screen does. */
export interface ClickAction {
  readonly onClick: () => void;
  /** Whether the second click of a double click counts too, as where one selects and two confirm. */
  readonly acceptsDoubleClick?: boolean;
  /** What the box stands for, if that can change while it stays in place, as with a list's row. */
  readonly subject?: string;
}

/** A box is known by its ref, because Ink makes a new element when a box gains a background. */
type BoxRef = RefObject<DOMElement | null>;

/** The parts of the screen that can be clicked. */
export class ClickTargets {
  readonly #targets = new Map<BoxRef, ClickAction>();
  #lastHit: BoxRef | undefined;
  /** Where each box was, and what it stood for, just before the last click that counted. */
  #before = new Map<BoxRef, string>();

  /** Makes a box clickable, until the returned function is called. */
  add(box: BoxRef, action: ClickAction): () => void {
    this.#targets.set(box, action);
    return () => void this.#targets.delete(box);
  }

  /** What a click does, if anything. A double click never reaches what has just appeared or moved. */
  actionFor({ at, isDoubleClick }: Key): (() => void) | undefined {
    const targets = [...this.#targets].map(([box, action]) => {
      const area = areaOf(box.current);
      return { box, action, area, look: JSON.stringify([area, action.subject]) };
    });
    const hit = targets.find(({ area }) => at && covers(area, at));
    if (isDoubleClick) {
      if (!hit || this.#before.get(hit.box) !== hit.look) return undefined;
      if (hit.box === this.#lastHit && !hit.action.acceptsDoubleClick) return undefined;
    }
    this.#lastHit = hit?.box;
    this.#before = new Map(targets.map(({ box, look }) => [box, look]));
    return hit?.action.onClick;
  }
}

interface Area extends Point {
  readonly width: number;
  readonly height: number;
}

function areaOf(box: DOMElement | null): Area {
  let [x, y] = [0, 0];
  for (let node = box ?? undefined; node; node = node.parentNode) {
    x += node.yogaNode?.getComputedLeft() ?? 0;
    y += node.yogaNode?.getComputedTop() ?? 0;
  }
  const { width = 0, height = 0 } = box?.yogaNode?.getComputedLayout() ?? {};
  return { x, y, width, height };
}

function covers({ x, y, width, height }: Area, point: Point): boolean {
  return point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
}
