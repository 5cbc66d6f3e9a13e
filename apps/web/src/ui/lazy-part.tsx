import { type ComponentType, lazy, type ReactNode, Suspense } from "react";
import { Notice } from "./notice.tsx";

/** A component whose code loads when it is first drawn. If that fails, the page carries on. */
export function lazyPart<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => ReactNode {
  const Part = lazy(async () => ({
    default: await load().catch((): ComponentType<Props> => NotLoaded),
  }));
  return (props) => (
    <Suspense>
      <Part {...props} />
    </Suspense>
  );
}

function NotLoaded(): ReactNode {
  return <Notice>That didn't load. Reload the page to try again: your game is kept.</Notice>;
}
