import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { COLOR, STYLE } from "../platform/terminal/theme.ts";
import { type Binding, keycapOf } from "./bindings.ts";
import { Clickable } from "./clickable.tsx";
import { useViewport } from "./viewport.ts";

const GAP = 2;

interface KeyBarProps {
  /** Most useful first: those that don't fit are left to the help. */
  readonly bindings: readonly Binding[];
  /** Shown on the right, whatever else there is. */
  readonly always: readonly Binding[];
}

/** The bottom row, which says what can be pressed or clicked now. */
export function KeyBar({ bindings, always }: KeyBarProps): ReactElement {
  const offered = bindings.filter(({ label, isIdle }) => label && !isIdle);
  let room = useViewport().columns - always.reduce((sum, binding) => sum + widthOf(binding), 0);
  const shown = offered.filter((binding) => {
    room -= widthOf(binding);
    return room >= 0;
  });
  const spoken = [...offered, ...always].map((binding) => `${keycapOf(binding)} ${binding.label}`);
  return (
    <Box
      backgroundColor={COLOR.rail}
      paddingX={1}
      flexShrink={0}
      justifyContent="space-between"
      aria-label={`Keys: ${spoken.join(", ")}.`}
    >
      <Caps bindings={shown} />
      <Caps bindings={always} />
    </Box>
  );
}

function Caps({ bindings }: { readonly bindings: readonly Binding[] }): ReactElement {
  return (
    <Box gap={GAP}>
      {bindings.map((binding) => (
        <Clickable
          key={keycapOf(binding)}
          onClick={clickOf(binding)}
          subject={binding.label}
          acceptsDoubleClick={binding.clicked !== undefined}
        >
          <Text>
            <Text {...STYLE.accent}>{keycapOf(binding)}</Text>
            <Text {...STYLE.quiet}>{` ${binding.label}`}</Text>
          </Text>
        </Clickable>
      ))}
    </Box>
  );
}

/** A word that stands for several keys, such as "1-5 hold", can't be clicked. */
function clickOf({ keys: [first], cap, clicked, run }: Binding): (() => void) | undefined {
  const name = clicked ?? (cap ? undefined : first);
  return name === undefined ? undefined : () => run({ name });
}

function widthOf(binding: Binding): number {
  return `${keycapOf(binding)} ${binding.label}`.length + GAP;
}
