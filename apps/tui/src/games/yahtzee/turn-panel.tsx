import type { Hint } from "@rattlecup/client/coach";
import { turnOf } from "@rattlecup/client/games";
import {
  describeLastMove,
  explainJoker,
  latestTurns,
  POSITIONS,
  describeRollsLeft as rollsInWords,
} from "@rattlecup/client/games/yahtzee";
import type { MatchView } from "@rattlecup/client/match";
import type { Answer } from "@rattlecup/client/react";
import { count, listOf } from "@rattlecup/client/text";
import { describeBox } from "@rattlecup/client/variants";
import type { BoxId } from "@rattlecup/engine/yahtzee";
import {
  type BoxOption,
  DICE_COUNT,
  isForFiveAlike,
  isYahtzee,
  scoringOf,
  type Variant,
  type VariantGame,
} from "@rattlecup/engine/yahtzee";
import { Box, Text, useIsScreenReaderEnabled } from "ink";
import type { ReactElement } from "react";
import { clip } from "../../platform/terminal/fit.ts";
import { STYLE } from "../../platform/terminal/theme.ts";
import { HintPanel, hintHeight } from "../../play/coach/hint-panel.tsx";
import { Standings } from "../../play/standings.tsx";
import { BigText, canSpell } from "../../ui/big-text.tsx";
import { Celebration } from "../../ui/celebration.tsx";
import { DIE_SIZES, Dice, type DieSize } from "../../ui/dice.tsx";
import { useTumble } from "../../ui/motion.ts";
import { Prose } from "../../ui/prose.tsx";
import { useShell } from "../../ui/shell.ts";
import { shortNames } from "../../ui/short-names.ts";
import { DiceLine } from "./dice-line.tsx";
import type { YahtzeeLayout } from "./layout.ts";
import { describeNextStep } from "./status.ts";

/** The least width of the felt beside the score card: five small dice. */
export const PANEL_WIDTH = 49;

const NAME_WIDTH = 23;
/** With this many players, their rows leave no empty ones. */
const CROWD = 7;
/** The rows over a hint, besides the dice and the margin: whose turn, the dice's keys, the next step. */
const ROWS_OVER_HINT = 3;

interface TurnPanelProps {
  readonly view: MatchView<VariantGame>;
  /** The box under the cursor. */
  readonly option: BoxOption<BoxId> | undefined;
  /** Takes the place of the totals. */
  readonly hint?: Answer<Hint>;
  readonly layout: YahtzeeLayout;
  /** Takes the place of the prompt, while a computer waits for a box to be taken back. */
  readonly takeBack?: string;
}

/** The left of the Yahtzee screen during play: whose turn it is, the dice, and what to do next. */
export function TurnPanel(props: TurnPanelProps): ReactElement {
  const { view, option, hint, layout, takeBack } = props;
  const { state } = view.game;
  const { dice, rollsLeft, players, player, variant } = state;
  const isScreenReader = useIsScreenReaderEnabled();
  const joker = explainJoker(state);
  const named = {
    ...state,
    players: shortNames(players, NAME_WIDTH).map((name) => ({ name })),
  };
  // A long hint takes the margin's row and then the dice's, so that none of it is cut off.
  const hintRows = hint?.value && !isScreenReader ? hintHeight(hint.value, layout.panel.width) : 0;
  const spare = layout.panel.height - ROWS_OVER_HINT - DIE_SIZES[layout.dieSize].rows - hintRows;
  return (
    <Box
      flexDirection="column"
      {...layout.panel}
      overflowY="hidden"
      paddingTop={Number(spare !== 0)}
      flexShrink={0}
    >
      <Box justifyContent="space-between" paddingX={1} flexShrink={0}>
        <Text {...STYLE.accent}>{turnOf(named.players[player]?.name ?? "")}</Text>
        <Text {...STYLE.quiet} aria-hidden>
          {describeRollsLeft(rollsLeft, variant)}
        </Text>
      </Box>
      <HeldDice view={view} size={spare < 0 ? "line" : layout.dieSize} />
      {hint?.value && !isScreenReader ? (
        <Box paddingX={1} flexShrink={0}>
          <Text {...STYLE.accent}>{describeNextStep(hint.value, view.held, option?.category)}</Text>
        </Box>
      ) : (
        <Box
          flexDirection="column"
          flexGrow={1}
          paddingX={1}
          marginTop={Number(players.length < CROWD)}
        >
          {(isScreenReader || dice.length === 0) && <Prose>{describeLastMove(named)}</Prose>}
          {joker && <Prose {...STYLE.accent}>{joker}</Prose>}
          {option && (
            <Prose>{describeOption(option, variant, layout.panel.width - 2, !joker)}</Prose>
          )}
          {takeBack && <Text {...STYLE.accent}>{takeBack}</Text>}
          {!joker && !takeBack && (
            <Text {...STYLE.quiet}>
              {hint?.value
                ? describeNextStep(hint.value, view.held, option?.category)
                : promptFor(view)}
            </Text>
          )}
        </Box>
      )}
      {hint ? <HintPanel {...hint} width={layout.panel.width} /> : <Footer {...props} />}
    </Box>
  );
}

/** "2 rolls left", with a square for each. */
export function describeRollsLeft(rollsLeft: number, { rolls }: Variant): string {
  return `${rollsInWords(rollsLeft)} ${"■".repeat(rollsLeft).padEnd(rolls, "□")}`;
}

/** What to cheer for five alike: the name of their box, if that can be drawn in large letters. */
export function cheerFor({ lower }: Variant): string {
  const name = lower.find(isForFiveAlike)?.name;
  return name && canSpell(`${name}!`, PANEL_WIDTH) ? `${name}!` : "Five alike!";
}

interface HeldDiceProps extends Pick<TurnPanelProps, "view"> {
  readonly size: DieSize | "line";
}

/** The five dice over their keys. A click on one holds it, or lets it go. */
export function HeldDice({ view: { game, held }, size }: HeldDiceProps): ReactElement {
  const { pressNext } = useShell();
  const { dice, kept } = game.state;
  const faces = useTumble(dice, [...kept, ...held]);
  const looks = POSITIONS.map((position) => {
    const isMarked = held.includes(position);
    const caption = isMarked ? `${position + 1} HELD` : `${position + 1}`;
    return { face: faces[position] ?? 0, isMarked, caption };
  });
  const onClick = (position: number): void => pressNext(String(position + 1));
  const holding = held.map((position) => `die ${position + 1} (a ${dice[position]})`);
  return (
    <Box flexShrink={0} aria-label={dice.length > 0 ? `Held: ${listOf(holding) || "none"}.` : ""}>
      {size === "line" ? (
        <DiceLine {...{ dice, held, onClick }} />
      ) : (
        <Dice dice={looks} {...{ size, onClick }} />
      )}
    </Box>
  );
}

function Footer({ view: { game }, layout }: TurnPanelProps): ReactElement {
  const { dice, players, player, cards, variant } = game.state;
  const { width } = layout.panel;
  const card = cards[player];
  if (dice.length > 0 && isYahtzee(dice)) {
    return <Celebration key={game.length} word={cheerFor(variant)} width={width} />;
  }
  if (players.length > 1 || !card) {
    const size = { width: width - 2, rows: players.length, latest: latestTurns(game) };
    return (
      <Box paddingX={1} paddingBottom={Number(players.length < CROWD)} flexShrink={0}>
        <Standings game={game} turn={player} {...size} />
      </Box>
    );
  }
  const { total, upperNeeded, upperBonusInReach } = scoringOf(variant).totals(card);
  const toGo = upperBonusInReach
    ? `${upperNeeded} more for the ${variant.bonus?.points}`
    : "out of reach";
  return (
    <Box paddingX={1} paddingBottom={1} gap={2} flexShrink={0}>
      <BigText text={String(total)} />
      <Box flexDirection="column" paddingTop={1}>
        <Text aria-hidden>{total === 1 ? "point" : "points"}</Text>
        {variant.bonus && (
          <Text {...STYLE.quiet}>Upper bonus: {upperNeeded === 0 ? "earned!" : toGo}</Text>
        )}
      </Box>
    </Box>
  );
}

function describeOption(
  { category, points, bonus }: BoxOption<BoxId>,
  variant: Variant,
  width: number,
  hasRoom: boolean,
): string {
  const earned = `${count(points, "point")}${bonus > 0 ? ` and the ${bonus}` : ""}`;
  const box = scoringOf(variant).box(category);
  const name = clip(box.name, width - `: ${earned}.`.length);
  return `${name}: ${earned}.${hasRoom ? `\n${describeBox(box)}.` : ""}`;
}

function promptFor({
  game: { state },
  held,
  canAct,
  canSkip,
  botFailure,
}: MatchView<VariantGame>): string {
  const name = shortNames(state.players, NAME_WIDTH)[state.player];
  if (botFailure) return "The bot stopped. Press s to restart it.";
  if (!canAct) return canSkip ? `${name} is playing…` : `Waiting for ${name}…`;
  if (state.dice.length === 0) return "Press Space to roll.";
  if (state.rollsLeft === 0 || held.length === DICE_COUNT) return "Pick a box, and press Enter.";
  return "Hold dice and roll again, or pick a box.";
}
