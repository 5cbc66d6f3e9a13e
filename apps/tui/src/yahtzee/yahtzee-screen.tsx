import { describeReview, reviewAndRecord } from "@rattlecup/client/coach";
import { useAnswer, useMatchView } from "@rattlecup/client/react";
import { CATEGORIES, type YahtzeeGame } from "@rattlecup/engine/yahtzee";
import { Box } from "ink";
import { type ReactElement, type ReactNode, useState } from "react";
import { useShell } from "../app/context.ts";
import { type GameScreenProps, useMatchControls } from "../game/game-screen.ts";
import { ReviewScreen } from "../review/review-screen.tsx";
import { STAGE } from "../terminal/display.ts";
import type { Binding } from "../ui/bindings.ts";
import { Frame } from "../ui/frame.tsx";
import { Prose } from "../ui/prose.tsx";
import { STYLE } from "../ui/theme.ts";
import { YAHTZEE_HELP } from "./help.ts";
import { ResultPanel } from "./result-panel.tsx";
import { type CardColumn, ScoreCard } from "./score-card.tsx";
import { PANEL_WIDTH, TurnPanel } from "./turn-panel.tsx";
import { useAllCards } from "./use-all-cards.ts";
import { useTurn } from "./use-turn.ts";

/** How many players' columns fit on the card beside the dice. */
const COLUMNS_BESIDE_DICE = 2;

interface YahtzeeScreenProps extends GameScreenProps<YahtzeeGame> {
  /** More to say once the game is over, in up to three rows. */
  readonly afterword?: ReactNode;
  /** In an online game, the player at this keyboard. */
  readonly seat?: number;
}

/** A game of Yahtzee, from the first roll to "Game over" and its review. */
export function YahtzeeScreen(props: YahtzeeScreenProps): ReactElement {
  const { match, title = "Yahtzee", status, keys = [], afterword, seat } = props;
  const { coach, store } = useShell();
  const view = useMatchView(match);
  const { game } = view;
  const { state, isOver } = game;
  const { explain, undoKey, skipKey, menuKey, ...frame } = useMatchControls(match);
  const turn = useTurn(match, explain);
  const review = useAnswer(isOver ? game : undefined, (game) =>
    reviewAndRecord(coach, store, game),
  );
  // Any move puts the dice back in view.
  const [showsAllCards, allCardsKey] = useAllCards(game);
  const [isReviewing, setReviewing] = useState(false);

  const people = [...state.players.keys()].filter(
    (player) => !state.players[player]?.bot && player === (seat ?? player),
  );
  const [person = 0] = people;
  if (isReviewing && isOver) {
    return <ReviewScreen review={review} first={person} onBack={() => setReviewing(false)} />;
  }

  const columns = columnsOf(game);
  const ownReview = people.length === 1 ? review.value?.players[person] : undefined;
  const cursor = turn.option?.category;
  const reviewKey: Binding = { keys: ["r"], label: "review", run: () => setReviewing(true) };
  return (
    <Frame
      {...{ ...frame, title, status }}
      corner={isOver ? "Game over" : `Round ${state.round} of ${CATEGORIES.length}`}
      help={YAHTZEE_HELP}
      keys={[
        ...keys,
        showsAllCards && allCardsKey,
        ...(isOver ? [reviewKey] : [...turn.keys, skipKey]),
        undoKey,
        !showsAllCards && columns.length > 1 && allCardsKey,
        !showsAllCards && menuKey,
      ]}
    >
      {showsAllCards ? (
        <ScoreCard columns={columns} cursor={cursor} width={STAGE.columns - 2} />
      ) : (
        <Box paddingLeft={1}>
          {isOver ? (
            <ResultPanel game={game}>
              {afterword}
              <Box minHeight={2}>
                <Prose {...STYLE.quiet}>
                  {ownReview ? describeReview(ownReview) : "Luck or skill? Press r for the review."}
                </Prose>
              </Box>
            </ResultPanel>
          ) : (
            <TurnPanel view={view} option={turn.option} hint={turn.hint} />
          )}
          <ScoreCard
            columns={columns.filter(
              ({ isActive }) => isActive || columns.length <= COLUMNS_BESIDE_DICE,
            )}
            cursor={cursor}
            width={STAGE.columns - PANEL_WIDTH - 1}
          />
        </Box>
      )}
    </Frame>
  );
}

/** Everyone's card. The active one is the player's whose turn it is, or at the end the winner's. */
function columnsOf(game: YahtzeeGame): CardColumn[] {
  const { cards, players, options, player: turn } = game.state;
  const active = game.winners()[0]?.player ?? turn;
  return cards.map((card, player) => ({
    name: players[player]?.name ?? "",
    card,
    isActive: player === active,
    options: player === active ? options : [],
  }));
}
