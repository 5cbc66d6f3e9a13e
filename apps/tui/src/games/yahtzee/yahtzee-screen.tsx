import { describeReview, reviewAndRecord } from "@rattlecup/client/coach";
import { standInRounds } from "@rattlecup/client/games";
import { describeRound } from "@rattlecup/client/games/yahtzee";
import { useAnswer, useMatchView } from "@rattlecup/client/react";
import type { VariantGame } from "@rattlecup/engine/yahtzee";
import { Box, useIsScreenReaderEnabled } from "ink";
import { type ReactElement, useState } from "react";
import { STYLE } from "../../platform/terminal/theme.ts";
import { useLiveChances } from "../../play/coach/use-live-chances.ts";
import { useSlowNote } from "../../play/coach/use-slow-note.ts";
import { type GameScreenProps, useMatchControls } from "../../play/game-screen.ts";
import { Race } from "../../play/race.tsx";
import { peopleHere, useCheer } from "../../play/use-cheer.ts";
import { useNames } from "../../play/use-names.tsx";
import type { Binding } from "../../ui/bindings.ts";
import { Frame } from "../../ui/frame.tsx";
import { Prose } from "../../ui/prose.tsx";
import { useShell } from "../../ui/shell.ts";
import { useViewport } from "../../ui/viewport.ts";
import { CompactTable } from "./compact-table.tsx";
import { helpFor } from "./help.ts";
import { columnsThatFit, layOut } from "./layout.ts";
import { ResultPanel } from "./result-panel.tsx";
import { ReviewScreen } from "./review/review-screen.tsx";
import { allCardsWidth, columnsOf, ScoreCard } from "./score-card.tsx";
import { compactNote, lineOfTotals, withTotals } from "./status.ts";
import { TurnLog } from "./turn-log.tsx";
import { TurnPanel } from "./turn-panel.tsx";
import { useAllCards } from "./use-all-cards.ts";
import { useTakeBack } from "./use-take-back.ts";
import { useTurn } from "./use-turn.ts";
import { useEarlySolve, useKeepKey } from "./use-variant.ts";

/** The total that fills a bar of the race: a good game's. */
const GOOD_GAME = 300;

/** A game of Yahtzee, from the first roll to "Game over" and its review. */
export function YahtzeeScreen(props: GameScreenProps<VariantGame>): ReactElement {
  const { match, status, keys = [], afterword, seat } = props;
  const { coach, store } = useShell();
  const view = useMatchView(match);
  const { game } = view;
  const { state, isOver, isGivenUp } = game;
  const { variant } = state;
  const { title = variant.name } = props;
  const hasResult = isOver && !isGivenUp;
  const { explain, undoKey, skipKey, giveUpKey, menuKey, ...frame } = useMatchControls(
    match,
    status,
  );
  const turn = useTurn(match, explain);
  const names = useNames(match);
  const chances = useLiveChances(state, view.offersHints && !isOver);
  useEarlySolve(variant);
  const keeping = useKeepKey(variant, game);
  const takeBack = useTakeBack(view);
  const review = useAnswer(hasResult ? game : undefined, (game) =>
    reviewAndRecord(coach, store, game),
  );
  // Any move puts the dice back in view.
  const [showsAllCards, allCardsKey] = useAllCards(game);
  const [isReviewing, setReviewing] = useState(false);
  const viewport = useViewport();
  const isScreenReader = useIsScreenReaderEnabled();
  const cheer = useCheer(game, seat);
  const isAsking =
    viewport.isCompact && turn.hint !== undefined && !turn.hint.value && !turn.hint.problem;
  const slowNote = useSlowNote(((view.canSkip && !takeBack) || isAsking) && game);

  const people = peopleHere(game, seat);
  const [person = 0] = people;
  if (names.screen) return names.screen;
  if (isReviewing && hasResult) {
    return (
      <ReviewScreen game={game} review={review} first={person} onBack={() => setReviewing(false)} />
    );
  }

  const active = game.winners()[0]?.player ?? state.player;
  const stoodIn = standInRounds(game, view.computerMoves);
  const columns = columnsOf(state, active, isOver ? [] : state.options, stoodIn);
  const ownReview = people.length === 1 ? review.value?.players[person] : undefined;
  const card = { variant, cursor: turn.option?.category, onClick: turn.clickBox };
  const layout = layOut(viewport, variant, columns.length);
  const beside = columnsThatFit(columns, variant, layout.card.width);
  const hidesCards = viewport.isCompact ? columns.length > 1 : beside.length < columns.length;
  // The hint takes the place of the totals, so they move to the status line.
  const needsTotals =
    hidesCards && !isScreenReader && (viewport.isCompact || turn.hint !== undefined);
  const note =
    viewport.isCompact && !isOver
      ? (takeBack ??
        compactNote(
          game,
          { hint: turn.hint, held: view.held, cursor: card.cursor },
          viewport.columns,
        ))
      : undefined;
  const totals = needsTotals ? lineOfTotals(game, viewport.columns - 2) : undefined;
  const outlook =
    turn.hint?.value && withTotals(turn.hint.value.outlook, totals, viewport.columns - 2);
  const reviewKey: Binding = { keys: ["r"], label: "review", run: () => setReviewing(true) };
  return (
    <Frame
      {...{ ...frame, title }}
      fillsWindow
      isResult={isOver}
      shrinks
      status={keeping.status ?? slowNote ?? note ?? outlook ?? chances.line ?? status ?? totals}
      corner={isOver ? "Game over" : describeRound(state)}
      help={helpFor(variant, view.offersHints)}
      keys={[
        ...keys,
        showsAllCards && allCardsKey,
        ...(isOver ? [hasResult && reviewKey] : [...turn.keys, skipKey]),
        undoKey,
        !showsAllCards && columns.length > 1 && allCardsKey,
        !showsAllCards && menuKey,
        chances.key,
        keeping.key,
        names.key,
        giveUpKey,
      ]}
    >
      {showsAllCards && (
        <Box justifyContent="center">
          <ScoreCard
            {...{ ...card, columns }}
            width={Math.min(
              viewport.columns - (viewport.isCompact ? 0 : 2),
              allCardsWidth(variant, columns.length),
            )}
            isRuled={layout.card.isRuled}
          />
        </Box>
      )}
      {!showsAllCards && viewport.isCompact && (
        <CompactTable {...{ ...card, view, columns, cheer, afterword }} />
      )}
      {!showsAllCards && !viewport.isCompact && (
        <Box paddingLeft={1} gap={layout.gap}>
          <Box flexDirection="column" width={layout.panel.width} flexShrink={0}>
            {isOver ? (
              <Box height={layout.panel.height} flexShrink={0}>
                <ResultPanel game={game} cheer={cheer} width={layout.panel.width}>
                  {afterword}
                  {hasResult && (
                    <Box minHeight={2}>
                      <Prose {...STYLE.quiet}>
                        {ownReview
                          ? describeReview(ownReview)
                          : "Luck or skill? Press r for the review."}
                      </Prose>
                    </Box>
                  )}
                </ResultPanel>
              </Box>
            ) : (
              <TurnPanel {...{ view, layout, takeBack }} option={turn.option} hint={turn.hint} />
            )}
            {layout.logRows > 0 && (
              <TurnLog game={game} width={layout.panel.width} rows={layout.logRows} />
            )}
          </Box>
          <Box flexDirection="column" flexShrink={0}>
            <ScoreCard {...card} {...layout.card} columns={beside} />
            {layout.raceRows > 0 && (
              <Race game={game} goal={GOOD_GAME} width={layout.card.width} rows={layout.raceRows} />
            )}
          </Box>
        </Box>
      )}
    </Frame>
  );
}
