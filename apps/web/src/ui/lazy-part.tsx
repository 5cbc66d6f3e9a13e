import { type ComponentType, type ReactNode, useEffect, useState } from "react";
import { Button } from "./button.tsx";
import { Notice } from "./notice.tsx";

/**
 * A component whose code loads when it is first drawn. If that fails, the page carries on.
 * React's own `lazy` would hold it back for 300 ms, however soon the code came.
 */
export function lazyPart<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => ReactNode {
  let loaded: ComponentType<Props> | undefined;
  return function LazyPart(props) {
    const [Part, setPart] = useState(() => loaded);
    useEffect(() => {
      load().then(
        (part) => {
          loaded = part;
          setPart(() => part);
        },
        () => setPart(() => NotLoaded),
      );
    }, []);
    return Part && <Part {...props} />;
  };
}

/** In place of a dialog it can be closed, or the dialog could never be asked for again. */
function NotLoaded({ onClose }: { onClose?: () => void }): ReactNode {
  return (
    <Notice>
      That didn't load. Reload the page to try again: your game is kept.{" "}
      {onClose && <Button onClick={onClose}>Close</Button>}
    </Notice>
  );
}
