import { describeResult, turnOf } from "@rattlecup/client/games";
import { describeLastRoll } from "@rattlecup/client/games/bunco";
import type { MatchView } from "@rattlecup/client/match";
import { useMatchView } from "@rattlecup/client/react";
import { type BuncoGame, ROUNDS } from "@rattlecup/engine/bunco";
import { Box, Text, useIsScreenReaderEnabled } from "ink";
import type { ReactElement, ReactNode } from "react";
import { type GameScreenProps, useMatchControls } from "../game/game-screen.ts";
import { STAGE } from "../terminal/display.ts";
import { BigText } from "../ui/big-text.tsx";
import type { Binding } from "../ui/bindings.ts";
import { Celebration } from "../ui/celebration.tsx";
import { clip } from "../ui/fit.ts";
import { Frame } from "../ui/frame.tsx";
import { STYLE } from "../ui/theme.ts";
import { Felt, Figure, SIDE_WIDTH } from "./felt.tsx";
import { BUNCO_HELP } from "./help.ts";
import { ScoreSheet } from "./score-sheet.tsx";

const NAME_WIDTH = 30;

interface BuncoScreenProps extends GameScreenProps<BuncoGame> {
  /** More to say once the game is over, in up to two rows. */
  readonly afterword?: ReactNode;
}

/** A game of quick Bunco, from the first roll to "Game over". */
export function BuncoScreen(props: BuncoScreenProps): ReactElement {
  const { match, title = "Bunco", status, keys = [], afterword } = props;
  const view = useMatchView(match);
  const { game, canAct, autoRoll } = view;
  const { state, isOver } = game;
  const { explain, skipKey, menuKey, notice, onAnyKey } = useMatchControls(match);
  const isSpoken = useIsScreenReaderEnabled();

  const playing: Binding[] = [
    {
      keys: ["space"],
      label: "roll",
      isIdle: !canAct || state.mustCall,
      run: () => explain(match.play({ type: "roll" })),
    },
    {
      keys: ["enter", "b"],
      label: "Bunco!",
      help: 'call "Bunco!" and take its points (b does too)',
      isIdle: !canAct || !state.mustCall,
      run: () => explain(match.play({ type: "call" })),
    },
    skipKey,
    {
      keys: ["a"],
      label: autoRoll ? "stop auto-roll" : "auto-roll",
      help: "auto-roll on or off: it rolls and calls for you",
      run: () => match.setAutoRoll(!autoRoll),
    },
  ];
  const players = state.players.map(({ name }) => ({ name: clip(name, NAME_WIDTH) }));
  const name = players[state.player]?.name ?? "";
  // Two rolls in a row can be alike, and a screen reader is told only of lines that change.
  const rollNumber = isSpoken && state.lastRoll ? `Move ${game.length}: ` : "";

  return (
    <Frame
      title={title}
      corner={isOver ? "Game over" : `Round ${state.round} of ${ROUNDS}`}
      {...{ notice, status, onAnyKey }}
      help={BUNCO_HELP}
      keys={[...keys, ...(isOver ? [] : playing), menuKey]}
    >
      <Box flexDirection="column" flexGrow={1} justifyContent="space-evenly">
        <Box flexDirection="column" alignItems="center" flexShrink={0}>
          <Text {...STYLE.accent}>
            {isOver ? clip(`Game over. ${describeResult(game)}`, STAGE.columns - 2) : turnOf(name)}
          </Text>
          <Felt roll={state.lastRoll} {...sidesOf(game)} />
          <Box marginTop={1} height={1} display={afterword && !isSpoken ? "none" : "flex"}>
            <Text>{rollNumber + describeLastRoll({ ...state, players })}</Text>
          </Box>
          {afterword ? (
            <Box paddingX={2} marginTop={1}>
              {afterword}
            </Box>
          ) : (
            <Text {...(state.mustCall ? STYLE.accent : STYLE.quiet)}>{promptFor(view, name)}</Text>
          )}
        </Box>
        <ScoreSheet game={game} />
      </Box>
    </Frame>
  );
}

function sidesOf({ state, length }: BuncoGame): { left: ReactElement; right: ReactElement } {
  const { isOver, lastRoll, round, sheets, player } = state;
  if (isOver) {
    return {
      left: <BigText text="Game" {...STYLE.accent} />,
      right: <BigText text="over" {...STYLE.accent} />,
    };
  }
  const points = sheets[player]?.rounds[round - 1] ?? 0;
  return {
    left: <Figure label="Target" value={round} />,
    right:
      lastRoll?.kind === "bunco" ? (
        <Celebration key={length} word="Bunco!" width={SIDE_WIDTH} />
      ) : (
        <Figure label="This turn" value={points} />
      ),
  };
}

function promptFor(
  { game, canAct, canSkip, autoRoll }: MatchView<BuncoGame>,
  name: string,
): string {
  const { isOver, mustCall, rolls, round } = game.state;
  if (isOver) return " ";
  if (!canAct) return canSkip ? `${name} is playing…` : `Waiting for ${name}…`;
  if (autoRoll) return "Auto-roll is on.";
  if (mustCall) return 'Press Enter to call "Bunco!"';
  return rolls > 0 ? "Press Space to roll again." : `Press Space to roll for ${round}s.`;
}
