import { turnOf } from "@rattlecup/client/games";
import { BOX_HELP, describeLastMove, explainJoker } from "@rattlecup/client/games/yahtzee";
import type { MatchView } from "@rattlecup/client/match";
import { count, listOf } from "@rattlecup/client/text";
import {
  type BoxOption,
  CATEGORY_NAMES,
  cardTotals,
  DICE_COUNT,
  isYahtzee,
  ROLLS_PER_TURN,
  UPPER_BONUS,
  type YahtzeeGame,
} from "@rattlecup/engine/yahtzee";
import { Box, Text, useIsScreenReaderEnabled } from "ink";
import type { ReactElement, ReactNode } from "react";
import { Standings } from "../game/standings.tsx";
import { BigText } from "../ui/big-text.tsx";
import { Celebration } from "../ui/celebration.tsx";
import { Dice } from "../ui/dice.tsx";
import { clip } from "../ui/fit.ts";
import { useTumble } from "../ui/motion.ts";
import { Prose } from "../ui/prose.tsx";
import { STYLE } from "../ui/theme.ts";

/** The width of the felt beside the score card: five dice. */
export const PANEL_WIDTH = 49;

const NAME_WIDTH = 23;

interface TurnPanelProps {
  readonly view: MatchView<YahtzeeGame>;
  /** The box under the cursor. */
  readonly option: BoxOption | undefined;
  /** Takes the place of the totals. */
  readonly hint?: ReactNode;
}

/** The left of the Yahtzee screen during play: whose turn it is, the dice, and what to do next. */
export function TurnPanel({ view, option, hint }: TurnPanelProps): ReactElement {
  const { state } = view.game;
  const { dice, rollsLeft, players, player } = state;
  const isSpoken = useIsScreenReaderEnabled();
  const joker = explainJoker(state);
  const left = rollsLeft === 0 ? "No rolls left" : `${count(rollsLeft, "roll")} left`;
  const named = {
    ...state,
    players: players.map(({ name }) => ({ name: clip(name, NAME_WIDTH) })),
  };
  return (
    <Box flexDirection="column" width={PANEL_WIDTH} paddingTop={1}>
      <Box justifyContent="space-between" paddingX={1} flexShrink={0}>
        <Text {...STYLE.accent}>{turnOf(named.players[player]?.name ?? "")}</Text>
        <Text {...STYLE.quiet} aria-hidden>
          {`${left} ${"■".repeat(rollsLeft).padEnd(ROLLS_PER_TURN, "□")}`}
        </Text>
      </Box>
      <HeldDice view={view} />
      <Box flexDirection="column" flexGrow={1} paddingX={1} marginTop={1}>
        {(isSpoken || dice.length === 0) && <Prose>{describeLastMove(named)}</Prose>}
        {joker && <Prose {...STYLE.accent}>{joker}</Prose>}
        {option && <Text>{describeOption(option, !joker)}</Text>}
        {!joker && <Text {...STYLE.quiet}>{promptFor(view)}</Text>}
      </Box>
      {hint || <Footer view={view} />}
    </Box>
  );
}

function HeldDice({ view: { game, held } }: Pick<TurnPanelProps, "view">): ReactElement {
  const { dice, kept } = game.state;
  const faces = useTumble(dice, [...kept, ...held]);
  const looks = Array.from({ length: DICE_COUNT }, (_, position) => {
    const isMarked = held.includes(position);
    const caption = isMarked ? `${position + 1} HELD` : `${position + 1}`;
    return { face: faces[position] ?? 0, isMarked, caption };
  });
  const holding = held.map((position) => `die ${position + 1} (a ${dice[position]})`);
  return (
    <Box flexShrink={0} aria-label={dice.length > 0 ? `Held: ${listOf(holding) || "none"}.` : ""}>
      <Dice dice={looks} />
    </Box>
  );
}

function Footer({ view: { game } }: Pick<TurnPanelProps, "view">): ReactElement {
  const { dice, players, player, cards } = game.state;
  const [card] = cards;
  if (dice.length > 0 && isYahtzee(dice)) {
    return <Celebration key={game.length} word="Yahtzee!" width={PANEL_WIDTH} />;
  }
  if (players.length > 1 || !card) {
    const layout = { width: PANEL_WIDTH - 2, rows: 4 };
    return (
      <Box paddingX={1} paddingBottom={1} flexShrink={0}>
        <Standings standings={game.standings()} players={players} turn={player} {...layout} />
      </Box>
    );
  }
  const { total, upperBonus, upperNeeded, upperBonusInReach } = cardTotals(card);
  const toGo = upperBonusInReach ? `${upperNeeded} more for the ${UPPER_BONUS}` : "out of reach";
  return (
    <Box paddingX={1} paddingBottom={1} gap={2} flexShrink={0}>
      <BigText text={String(total)} />
      <Box flexDirection="column" paddingTop={1}>
        <Text aria-hidden>{total === 1 ? "point" : "points"}</Text>
        <Text {...STYLE.quiet}>Upper bonus: {upperBonus > 0 ? "earned!" : toGo}</Text>
      </Box>
    </Box>
  );
}

function describeOption({ category, points, bonus }: BoxOption, hasRoom: boolean): string {
  const earned = `${count(points, "point")}${bonus > 0 ? ` and the ${bonus}` : ""}`;
  return `${CATEGORY_NAMES[category]}: ${earned}.${hasRoom ? `\n${BOX_HELP[category]}.` : ""}`;
}

function promptFor({ game: { state }, held, canAct, canSkip }: MatchView<YahtzeeGame>): string {
  const name = clip(state.players[state.player]?.name ?? "", NAME_WIDTH);
  if (!canAct) return canSkip ? `${name} is playing…` : `Waiting for ${name}…`;
  if (state.dice.length === 0) return "Press Space to roll.";
  if (state.rollsLeft === 0 || held.length === DICE_COUNT) return "Pick a box, and press Enter.";
  return "Hold dice and roll again, or pick a box.";
}
