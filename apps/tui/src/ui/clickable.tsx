import { Box, type DOMElement } from "ink";
import { type ComponentProps, type ReactElement, useLayoutEffect, useRef } from "react";
import type { ClickAction } from "./click-targets.ts";
import { useShell } from "./shell.ts";

type ClickableProps = Omit<ComponentProps<typeof Box>, "ref"> & Partial<ClickAction>;

/** A box that can be clicked, if it is given `onClick`. */
export function Clickable(props: ClickableProps): ReactElement {
  const { onClick, acceptsDoubleClick, subject, ...box } = props;
  const { clickTargets } = useShell();
  const ref = useRef<DOMElement>(null);
  useLayoutEffect(() => onClick && clickTargets.add(ref, { onClick, acceptsDoubleClick, subject }));
  return <Box ref={ref} {...box} />;
}
