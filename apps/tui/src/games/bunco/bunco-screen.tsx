import { standInRounds, turnOf } from "@rattlecup/client/games";
import { describeLastRoll, describeTurnsSince, rollOnTable } from "@rattlecup/client/games/bunco";
import type { MatchView } from "@rattlecup/client/match";
import { useMatchView } from "@rattlecup/client/react";
import { type BuncoGame, ROUNDS } from "@rattlecup/engine/bunco";
import { Box, Text, useIsScreenReaderEnabled } from "ink";
import type { ReactElement } from "react";
import { clip } from "../../platform/terminal/fit.ts";
import { STYLE } from "../../platform/terminal/theme.ts";
import { type GameScreenProps, useMatchControls } from "../../play/game-screen.ts";
import { playLocally } from "../../play/play-locally.tsx";
import { type Cheer, describeEnding, useCheer } from "../../play/use-cheer.ts";
import { useNames } from "../../play/use-names.tsx";
import { BigText } from "../../ui/big-text.tsx";
import type { Bindings } from "../../ui/bindings.ts";
import { Celebration } from "../../ui/celebration.tsx";
import { DIE_SIZES, diceWidth, largestDice } from "../../ui/dice.tsx";
import { Frame } from "../../ui/frame.tsx";
import { shortNames } from "../../ui/short-names.ts";
import { BODY_ROWS, useViewport } from "../../ui/viewport.ts";
import { Felt, Figure, SIDE_WIDTH } from "./felt.tsx";
import { BUNCO_HELP } from "./help.ts";
import { ScoreSheet } from "./score-sheet.tsx";

const NAME_WIDTH = 30;
const WIDEST_SHEET = 140;
const DICE = 3;

/** Opens a game of quick Bunco at this keyboard. */
export const play = playLocally(BuncoScreen);

/** A game of quick Bunco, from the first roll to "Game over". */
export function BuncoScreen(props: GameScreenProps<BuncoGame>): ReactElement {
  const { match, title = "Bunco", status, keys = [], afterword, seat } = props;
  const view = useMatchView(match);
  const { game, canAct, autoRoll } = view;
  const { state, isOver } = game;
  const { explain, undoKey, skipKey, giveUpKey, menuKey, ...frame } = useMatchControls(
    match,
    status,
  );
  const names = useNames(match);
  const isScreenReader = useIsScreenReaderEnabled();
  const cheer = useCheer(game, seat);
  const { columns, rows, isCompact } = useViewport();
  const size = largestDice(
    (size) =>
      diceWidth(size, DICE) + 2 * SIDE_WIDTH <= columns && DIE_SIZES[size].rows + BODY_ROWS <= rows,
  );
  const sideWidth = Math.min(
    SIDE_WIDTH + DIE_SIZES[size].rows,
    Math.floor((columns - diceWidth(size, DICE)) / 2),
  );

  if (names.screen) return names.screen;

  const playing: Bindings = [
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
    !view.isWatching && {
      keys: ["a"],
      label: autoRoll ? "stop auto-roll" : "auto-roll",
      help: "auto-roll on or off: it rolls and calls for you",
      run: () => match.setAutoRoll(!autoRoll),
    },
  ];
  const players = shortNames(state.players, NAME_WIDTH).map((name) => ({ name }));
  const name = players[state.player]?.name ?? "";
  // Two rolls in a row can be alike, and a screen reader is told only of lines that change.
  const rollNumber = isScreenReader && state.lastRoll ? `Move ${game.length}: ` : "";
  const headline = isOver ? clip(describeEnding(game, cheer), columns - 2) : turnOf(name);
  const prompt = promptFor(view, name);
  const since = canAct && state.rolls === 0 && describeTurnsSince({ ...state, players });
  const recap = since ? clip(`${since} ${status ?? ""}`.trim(), 2 * columns - 12) : undefined;
  // A narrow pane has no line for the recap, so it takes the last roll's.
  const latest = (isCompact && !isScreenReader && since) || describeLastRoll({ ...state, players });
  // A full table in a narrow pane leaves no row for the headline, and the sheet marks the turn.
  const isCrowded = rows < players.length + 10;

  return (
    <Frame
      title={title}
      fillsWindow
      isResult={isOver}
      shrinks
      status={isCompact ? (status ?? (isOver && isCrowded ? headline : prompt)) : (recap ?? status)}
      corner={isOver ? "Game over" : `Round ${state.round} of ${ROUNDS}`}
      {...frame}
      help={BUNCO_HELP}
      keys={[
        ...keys,
        ...(isOver ? [] : playing),
        game.isGivenUp && view.canUndo && undoKey,
        menuKey,
        names.key,
        giveUpKey,
      ]}
    >
      <Box flexDirection="column" flexGrow={1} justifyContent="space-evenly">
        <Box flexDirection="column" alignItems="center" flexShrink={0}>
          {!isCrowded && <Text {...STYLE.accent}>{headline}</Text>}
          <Felt
            roll={rollOnTable(state)}
            {...{ size, sideWidth }}
            {...sidesOf(game, cheer, sideWidth)}
          />
          <Box
            marginTop={Number(!isCompact)}
            height={1}
            display={afterword && !isScreenReader ? "none" : "flex"}
          >
            <Text wrap="truncate-middle">{rollNumber + latest}</Text>
          </Box>
          {afterword ? (
            <Box paddingX={2} marginTop={Number(!isCompact)}>
              {afterword}
            </Box>
          ) : (
            !isCompact && <Text {...(state.mustCall ? STYLE.accent : STYLE.quiet)}>{prompt}</Text>
          )}
        </Box>
        <ScoreSheet
          game={game}
          stoodIn={standInRounds(game, view.computerMoves)}
          width={Math.min(columns - 2, WIDEST_SHEET)}
          isAiry={rows >= DIE_SIZES[size].rows + 2 * players.length + 16}
        />
      </Box>
    </Frame>
  );
}

function sidesOf(
  { state, length, isOver, isGivenUp, canUndo }: BuncoGame,
  cheer: Cheer | undefined,
  width: number,
): { left: ReactElement; right: ReactElement } {
  const { round, sheets, player } = state;
  const isNarrow = width < SIDE_WIDTH;
  const shout = (word: string): ReactElement => {
    if (isNarrow) return <Text {...STYLE.accent}>{word.toUpperCase()}</Text>;
    if (isOver && !cheer) return <BigText text={word} {...STYLE.accent} />;
    return <Celebration key={length} word={word} width={SIDE_WIDTH} />;
  };
  if (isOver) {
    const [left, right] =
      cheer?.words ?? (isGivenUp && canUndo ? ["Given", "up"] : ["Game", "over"]);
    return { left: shout(left), right: shout(right) };
  }
  const points = sheets[player]?.rounds[round - 1] ?? 0;
  return {
    left: <Figure label="Target" value={round} />,
    right:
      rollOnTable(state)?.kind === "bunco" ? (
        shout("Bunco!")
      ) : (
        <Figure label="This turn" value={points} />
      ),
  };
}

function promptFor(
  { game, canAct, canSkip, autoRoll }: MatchView<BuncoGame>,
  name: string,
): string {
  const { mustCall, rolls, round } = game.state;
  if (game.isOver) return " ";
  if (!canAct) return canSkip ? `${name} is playing…` : `Waiting for ${name}…`;
  if (autoRoll) return "Auto-roll is on.";
  if (mustCall) return 'Press Enter to call "Bunco!"';
  return rolls > 0 ? "Press Space to roll again." : `Press Space to roll for ${round}s.`;
}
