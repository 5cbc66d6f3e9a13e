import { turnOf } from "@rattlecup/client/games";
import type { PadDraft, PointsForm } from "@rattlecup/client/games/scorepad";
import {
  describeLastChange,
  explainDraftJoker,
  explainExtra,
  formQuestion,
  formTitle,
} from "@rattlecup/client/games/scorepad";
import { POSITIONS } from "@rattlecup/client/games/yahtzee";
import { boxName, describeBox } from "@rattlecup/client/variants";
import type { VariantPadGame } from "@rattlecup/engine/scorepad";
import { DICE_COUNT, isYahtzee, scoringOf } from "@rattlecup/engine/yahtzee";
import { Box, Text } from "ink";
import type { ReactElement, ReactNode } from "react";
import { clip } from "../../platform/terminal/fit.ts";
import { STYLE } from "../../platform/terminal/theme.ts";
import { Standings } from "../../play/standings.tsx";
import { BigText } from "../../ui/big-text.tsx";
import { Celebration } from "../../ui/celebration.tsx";
import { DIE_SIZES, Dice } from "../../ui/dice.tsx";
import { Prose } from "../../ui/prose.tsx";
import { shortNames } from "../../ui/short-names.ts";
import { BODY_ROWS } from "../../ui/viewport.ts";
import { DiceLine } from "../yahtzee/dice-line.tsx";
import { cheerFor, PANEL_WIDTH } from "../yahtzee/turn-panel.tsx";
import { shortExtraName } from "./extra-keys.ts";

const INSIDE = PANEL_WIDTH - 2;

interface EntryPanelProps {
  readonly game: VariantPadGame;
  readonly draft: PadDraft;
  /** Takes the place of the totals. */
  readonly hint?: ReactNode;
  readonly hintRows?: number;
}

/** The left of the score pad: the faces typed so far, and what to do next. */
export function EntryPanel({ game, draft, hint, hintRows = 0 }: EntryPanelProps): ReactElement {
  const { players, player } = game.state;
  const { dice } = draft;
  const joker = draft.extra ? explainExtra(draft, game) : explainDraftJoker(draft, game);
  const change = describeLastChange(game, draft);
  const looks = POSITIONS.map((position) => ({ face: dice[position] ?? 0 }));
  const footer = isYahtzee(dice) ? (
    <Celebration word={cheerFor(game.state.variant)} width={PANEL_WIDTH} />
  ) : (
    <Box paddingX={1} paddingBottom={1} flexShrink={0}>
      <Standings game={game} turn={player} width={INSIDE} rows={4} />
    </Box>
  );
  // A long hint takes the margin's row and then the dice's, so that none of it is cut off.
  const spare = BODY_ROWS - 1 - DIE_SIZES.small.rows - hintRows;
  return (
    <Box flexDirection="column" width={PANEL_WIDTH} paddingTop={Number(spare !== 0)}>
      <Text {...STYLE.accent}> {turnOf(shortNames(players, INSIDE - 8)[player] ?? "")}</Text>
      <Box flexShrink={0} aria-label={dice.length > 0 ? `Entered: ${dice.join(", ")}.` : ""}>
        {spare < 0 ? <DiceLine dice={dice} /> : <Dice dice={looks} />}
      </Box>
      <Box flexDirection="column" flexGrow={1} paddingX={1} marginTop={hint ? 0 : 1}>
        {change && !joker && !hint && <Prose>{clip(change, INSIDE * 3)}</Prose>}
        {joker && !hint && <Prose {...STYLE.accent}>{joker}</Prose>}
        {!hint && <Prose {...STYLE.quiet}>{promptFor(dice)}</Prose>}
      </Box>
      {hint || footer}
    </Box>
  );
}

function promptFor({ length }: readonly number[]): string {
  if (length === DICE_COUNT) return "Pick a box, and press Enter.";
  if (length > 0) return `${DICE_COUNT - length} more to type.`;
  return "Type the five faces that you rolled, or press Enter on a box to give its points.";
}

interface FormPanelProps {
  readonly game: VariantPadGame;
  readonly form: PointsForm;
  readonly typed: string;
}

/** The left of the score pad while a box's points are typed. */
export function FormPanel({ game, form, typed }: FormPanelProps): ReactElement {
  const { category, replacing, choices, asking } = form;
  const { variant } = game.state;
  const isMoved = replacing !== undefined && replacing.box !== category;
  return (
    <Box flexDirection="column" width={PANEL_WIDTH} paddingTop={1} paddingX={1} gap={1}>
      <Text {...STYLE.accent}>{clip(formTitle(form, game), INSIDE)}</Text>
      <Prose>{`${isMoved ? `Move it to ${boxName(variant, category)}.\n` : ""}${describeBox(scoringOf(variant).box(category))}.`}</Prose>
      <Box height={3} flexShrink={0} aria-label={typed && `Typed: ${typed}.`}>
        {typed ? <BigText text={typed} /> : <Text {...STYLE.strong}>{"\nHow many points?"}</Text>}
      </Box>
      {asking === undefined ? (
        <Prose {...STYLE.quiet}>
          It can hold {choices.map(({ points }) => points).join(", ")}.
        </Prose>
      ) : (
        <Prose {...STYLE.accent}>{formQuestion(form, game)}</Prose>
      )}
      {form.offersExtra && asking === undefined && (
        <Prose {...STYLE.accent}>Rolled another {shortExtraName(variant)}? Press x.</Prose>
      )}
    </Box>
  );
}

/** The left of the score pad while it asks for the face of an extra Yahtzee. */
export function FacePanel({ game }: Pick<EntryPanelProps, "game">): ReactElement {
  const { players, player } = game.state;
  const name = shortNames(players, INSIDE - 8)[player] ?? "";
  return (
    <Box flexDirection="column" width={PANEL_WIDTH} paddingTop={1} paddingX={1} gap={1}>
      <Text {...STYLE.accent}>{turnOf(name)}</Text>
      <Prose {...STYLE.strong}>
        An extra {shortExtraName(game.state.variant)}! Which face did all five dice show? Type 1 to
        6.
      </Prose>
      <Prose {...STYLE.quiet}>Then pick its box, from those that the rules allow.</Prose>
    </Box>
  );
}
