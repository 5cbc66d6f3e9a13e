import { useAnswer } from "@rattlecup/client/react";
import type { ComponentType, ReactNode } from "react";
import { Button } from "./button.tsx";
import { Notice } from "./notice.tsx";

/**
 * A component whose code loads when it is first drawn. If that fails, the page carries on.
 * React's own `lazy` would hold it back for 300 ms, however soon the code came.
 */
export function lazyComponent<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => ReactNode {
  let loaded: ComponentType<Props> | undefined;
  const loadComponent = async (): Promise<void> => {
    loaded = await load();
  };
  return function LazyComponent(props) {
    const { problem } = useAnswer(load, loadComponent);
    const Part = problem === undefined ? loaded : NotLoaded;
    return Part && <Part {...props} />;
  };
}

/**
 * Stands in for a part that failed to load. For a dialog it has a Close button, so that the dialog
 * can be asked for again.
 */
function NotLoaded({ onClose }: { onClose?: () => void }): ReactNode {
  return (
    <Notice>
      That didn't load. Reload the page to try again: your game is kept.{" "}
      {onClose && <Button onClick={onClose}>Close</Button>}
    </Notice>
  );
}
