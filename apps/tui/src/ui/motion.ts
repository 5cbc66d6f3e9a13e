import { useIsScreenReaderEnabled } from "ink";
import { useEffect, useState } from "react";

const TUMBLE_FRAMES = 4;
const TUMBLE_MILLISECONDS = 60;

/** Counts down from `frames` to 0 whenever `subject` changes. For a screen reader it stays at 0. */
export function useCountdown(subject: unknown, frames: number, milliseconds: number): number {
  const isScreenReader = useIsScreenReaderEnabled();
  const [progress, setProgress] = useState({ subject, done: 0 });
  const done = progress.subject === subject ? progress.done : 0;
  const left = isScreenReader ? 0 : Math.max(0, frames - done);
  useEffect(() => {
    if (left === 0) return;
    const timer = setTimeout(() => setProgress({ subject, done: done + 1 }), milliseconds);
    return () => clearTimeout(timer);
  }, [subject, done, left, milliseconds]);
  return left;
}

/**
 * The faces to draw: for a moment after a roll, the dice that are not `still` show others. A roll
 * is known by its array, so one that comes back after an undo does not tumble again.
 */
export function useTumble(faces: readonly number[], still: readonly number[] = []): number[] {
  const [landed] = useState(() => new WeakSet([faces]));
  const isNew = faces.length > 0 && !landed.has(faces);
  const left = useCountdown(faces, isNew ? TUMBLE_FRAMES : 0, TUMBLE_MILLISECONDS);
  useEffect(() => () => void landed.add(faces), [landed, faces]);
  return faces.map((face, position) =>
    still.includes(position) ? face : ((face - 1 + left * (position % 2 ? 1 : 5)) % 6) + 1,
  );
}
