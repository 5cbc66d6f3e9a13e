import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { STAGE } from "../terminal/display.ts";
import { type Binding, capOf } from "./bindings.ts";
import { COLOR, STYLE } from "./theme.ts";

const GAP = 2;

interface KeyBarProps {
  /** Most useful first: those that don't fit are left to the help. */
  readonly bindings: readonly Binding[];
  /** Shown on the right, whatever else there is. */
  readonly always: readonly Binding[];
}

/** The bottom row, which says what can be pressed now. */
export function KeyBar({ bindings, always }: KeyBarProps): ReactElement {
  const offered = bindings.filter(({ label, isIdle }) => label && !isIdle);
  let room = STAGE.columns - always.reduce((sum, binding) => sum + widthOf(binding), 0);
  const shown = offered.filter((binding) => {
    room -= widthOf(binding);
    return room >= 0;
  });
  const spoken = [...offered, ...always].map((binding) => `${capOf(binding)} ${binding.label}`);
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
        <Text key={capOf(binding)} {...STYLE.quiet}>
          <Text {...STYLE.accent}>{capOf(binding)}</Text> {binding.label}
        </Text>
      ))}
    </Box>
  );
}

function widthOf(binding: Binding): number {
  return `${capOf(binding)} ${binding.label}`.length + GAP;
}
