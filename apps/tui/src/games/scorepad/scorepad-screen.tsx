import { Pad } from "@rattlecup/client/games/scorepad";
import { describeRound } from "@rattlecup/client/games/yahtzee";
import { useMatchView } from "@rattlecup/client/react";
import type { ScorepadState, VariantPadGame } from "@rattlecup/engine/scorepad";
import {
  type BoxId,
  isYahtzee,
  scoringOf,
  standardRulesOf,
  type Variant,
} from "@rattlecup/engine/yahtzee";
import { Box } from "ink";
import { type ReactElement, useState, useSyncExternalStore } from "react";
import { useLiveChances } from "../../play/coach/use-live-chances.ts";
import { type GameScreenProps, useMatchControls } from "../../play/game-screen.ts";
import { playLocally } from "../../play/play-locally.tsx";
import { useCheer } from "../../play/use-cheer.ts";
import { useNames } from "../../play/use-names.tsx";
import { type Bindings, choiceKey, cycle, leftAndRight } from "../../ui/bindings.ts";
import { Frame } from "../../ui/frame.tsx";
import { useViewport } from "../../ui/viewport.ts";
import { columnsThatFit, layOut } from "../yahtzee/layout.ts";
import { ResultPanel } from "../yahtzee/result-panel.tsx";
import { allCardsWidth, columnsIn, columnsOf, ScoreCard } from "../yahtzee/score-card.tsx";
import { PANEL_WIDTH } from "../yahtzee/turn-panel.tsx";
import { useAllCards } from "../yahtzee/use-all-cards.ts";
import { useBoxClick } from "../yahtzee/use-box-click.ts";
import { useBoxCursor } from "../yahtzee/use-box-cursor.ts";
import { useEarlySolve, useKeepKey } from "../yahtzee/use-variant.ts";
import { extraKey, extraStepKeys, shortExtraName } from "./extra-keys.ts";
import { padHelp } from "./help.ts";
import { EntryPanel, FacePanel, FormPanel } from "./pad-panels.tsx";
import { usePadHint } from "./use-pad-hint.tsx";
import { usePointsForm } from "./use-points-form.ts";

/** A box on someone's card. */
interface Place {
  readonly player: number;
  readonly category: BoxId;
}

/** Opens a score pad for real dice. */
export const play = playLocally(ScorepadScreen);

/** The score card for a game with real dice. */
function ScorepadScreen({ match, keys = [] }: GameScreenProps<VariantPadGame>): ReactElement {
  const { game, notice } = useMatchView(match);
  const { state, isOver } = game;
  const { variant } = state;
  const { boxes, fiveAlikeBox } = scoringOf(variant);
  useEarlySolve(variant);
  const keeping = useKeepKey(variant, game);
  const { undoKey, giveUpKey, menuKey } = useMatchControls(match);
  const [pad] = useState(() => new Pad(match));
  const draft = useSyncExternalStore(pad.subscribe, pad.getDraft);
  const { dice, options, form, extra } = draft;
  const names = useNames(match);
  const points = usePointsForm(pad, variant, form);
  const hint = usePadHint(pad, match, dice);
  const chances = useLiveChances(state, !isOver);
  const [showsAllCards, allCardsKey] = useAllCards(game, draft);

  // With five dice the cursor keeps to the legal boxes. Otherwise it roams, to reach corrections.
  const legal = useBoxCursor(options, variant);
  const [roamed, setRoamed] = useState<Place & { state: ScorepadState<BoxId> }>();
  const roam = (to: Place): void => setRoamed({ ...to, state });
  const free = roamed?.state === state ? roamed : firstOpenBox(game);
  const { player, category } =
    form ?? (legal.option ? { ...legal.option, player: state.player } : free);
  const isFilled = state.cards[player]?.boxes[category] !== undefined;
  const select = (category: BoxId): void => {
    if (!legal.option) roam({ player, category });
    else if (options.some((option) => option.category === category)) legal.moveTo(category);
    else if (category === fiveAlikeBox?.id && isYahtzee(dice)) pad.pickBox(category, player);
  };
  const clickBox = useBoxClick({ moment: draft, cursor: category, select });
  const isAsking = form !== undefined || extra === "face";
  const card = {
    variant,
    cursor: game.isGivenUp ? undefined : category,
    ...(!isAsking && { onClick: clickBox, onExtra: pad.startExtra }),
  };
  const cheer = useCheer(game);
  const viewport = useViewport();
  const layout = layOut(viewport, variant, state.cards.length, "small");
  const width = Math.min(layout.card.width, 62 + 12 * state.cards.length);

  if (names.screen) return names.screen;

  const stepKeys = extraStepKeys(pad, variant, extra);
  const writingKeys: Bindings = [
    !isOver && {
      keys: [..."123456"],
      cap: "1-6",
      label: "dice",
      help: "type a face that you rolled",
      isIdle: !!legal.option,
      run: ({ name }) => pad.enterFace(Number(name)),
    },
    {
      keys: ["backspace"],
      cap: "⌫",
      label: "erase",
      help: "erase the last face",
      isIdle: dice.length === 0,
      run: pad.eraseFace,
    },
    legal.option
      ? legal.key
      : choiceKey(
          "box",
          boxes.map(({ id }) => id),
          category,
          (category) => roam({ player, category }),
        ),
    !legal.option &&
      state.cards.length > 1 &&
      leftAndRight("card", (by) =>
        roam({ category, player: cycle([...state.cards.keys()], player, by) }),
      ),
    {
      keys: ["enter"],
      label: isFilled ? "correct" : legal.option ? "score" : "points",
      help: "fill an open box, or correct a filled one",
      isIdle: !pad.canPick(category, player),
      run: () => pad.pickBox(category, player),
    },
    !isOver && !showsAllCards && hint.key,
  ];
  const hasFiveAlike =
    fiveAlikeBox && state.cards[state.player]?.boxes[fiveAlikeBox.id] !== undefined;
  const entryKeys: Bindings = [
    ...keys,
    showsAllCards && allCardsKey,
    ...(game.isGivenUp ? [] : writingKeys),
    ...stepKeys,
    { ...undoKey, help: "take back the last entry", run: pad.undo },
    !isOver && {
      keys: ["r"],
      label: "redo",
      help: "bring back the entry that was undone",
      isIdle: draft.undone.length === 0,
      run: pad.redo,
    },
    !showsAllCards && state.cards.length > 1 && allCardsKey,
    !showsAllCards && !extra && menuKey,
    !isOver && fiveAlikeBox && { ...extraKey(pad, variant), isIdle: !hasFiveAlike || !!extra },
    chances.key,
    keeping.key,
    names.key,
    giveUpKey,
  ];

  const columns = columnsOf(state, player, options);
  return (
    <Frame
      title={standardRulesOf(variant) ? "Score pad" : `Score pad: ${variant.name}`}
      fillsWindow
      isResult={isOver}
      corner={isOver ? "Game over" : describeRound(state)}
      notice={draft.refusal ?? notice}
      status={
        keeping.status ??
        hint.outlook ??
        chances.line ??
        (isOver || isAsking || dice.length > 0 ? undefined : moreKeys(variant))
      }
      help={padHelp(variant)}
      keys={form ? points.keys : extra === "face" ? stepKeys : entryKeys}
    >
      {showsAllCards ? (
        <Box justifyContent="center">
          <ScoreCard
            {...card}
            columns={columns}
            width={Math.min(viewport.columns - 2, allCardsWidth(variant, columns.length))}
            isRuled={layout.card.isRuled}
          />
        </Box>
      ) : (
        <Box
          paddingLeft={1}
          gap={layout.gap}
          marginTop={Math.floor(layout.raceRows / 2)}
          justifyContent="center"
        >
          {form && <FormPanel game={game} form={form} typed={points.typed} />}
          {!form && isOver && <ResultPanel game={game} cheer={cheer} width={PANEL_WIDTH} />}
          {extra === "face" && <FacePanel game={game} />}
          {!isAsking && !isOver && (
            <EntryPanel game={game} draft={draft} hint={hint.panel} hintRows={hint.rows} />
          )}
          <ScoreCard
            {...{ ...card, ...layout.card, width }}
            columns={
              columnsIn(variant, width) > 2
                ? columnsThatFit(columns, variant, width)
                : columns.filter(({ isActive }) => isActive)
            }
          />
        </Box>
      )}
    </Frame>
  );
}

function firstOpenBox(game: VariantPadGame): Place {
  const player = game.winners()[0]?.player ?? game.state.player;
  const scoring = scoringOf(game.state.variant);
  const [category = scoring.boxes[0]?.id ?? ""] = scoring.openBoxes(
    game.state.cards[player]?.boxes ?? {},
  );
  return { player, category };
}

/** The key bar has no room for these. */
function moreKeys(variant: Variant): string {
  const extra = variant.extra ? `x extra ${shortExtraName(variant)} · ` : "";
  return `More keys: ${extra}n rename or add a player · g give up`;
}
