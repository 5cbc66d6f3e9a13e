import { Observable } from "@rattlecup/table/observable";
import { type ComponentType, type ReactNode, useEffect, useSyncExternalStore } from "react";
import { Notice } from "./notice.tsx";

const NOTHING = { Part: undefined };

/**
 * A component whose code loads when it is first drawn. If that fails, the page carries on.
 * React's own `lazy` would hold it back for 300 ms, however soon the code came.
 */
export function lazyPart<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => ReactNode {
  const loaded = new Observable<{ Part?: ComponentType<Props> }>(NOTHING);
  return function LazyPart(props) {
    const { Part } = useSyncExternalStore(loaded.subscribe, loaded.get, () => NOTHING);
    useEffect(() => {
      if (loaded.get().Part) return;
      load().then(
        (Part) => loaded.update({ Part }),
        () => loaded.update({ Part: NotLoaded }),
      );
    }, []);
    return Part && <Part {...props} />;
  };
}

function NotLoaded(): ReactNode {
  return <Notice>That didn't load. Reload the page to try again: your game is kept.</Notice>;
}
