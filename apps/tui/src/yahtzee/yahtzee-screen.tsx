import { CATEGORIES, type YahtzeeGame } from "@rattlecup/engine/yahtzee";
import { Box } from "ink";
import { type ReactElement, type ReactNode, useState } from "react";
import { type GameScreenProps, useTableControls } from "../game/game-screen.ts";
import { YAHTZEE_HELP } from "../game/rules-help.ts";
import { useView } from "../game/use-table.ts";
import { STAGE } from "../terminal/display.ts";
import type { Key } from "../terminal/keys.ts";
import { type Binding, upAndDown } from "../ui/bindings.ts";
import { Frame } from "../ui/frame.tsx";
import { ResultPanel } from "./result-panel.tsx";
import { type CardColumn, ScoreCard } from "./score-card.tsx";
import { PANEL_WIDTH, TurnPanel } from "./turn-panel.tsx";
import { useBoxCursor } from "./use-box-cursor.ts";

/** How many players' columns fit on the card beside the dice. */
const COLUMNS_BESIDE_DICE = 2;

interface YahtzeeScreenProps extends GameScreenProps<YahtzeeGame> {
  /** More to say once the game is over, in up to five rows. */
  readonly afterword?: ReactNode;
}

/** A game of Yahtzee, from the first roll to "Game over". */
export function YahtzeeScreen(props: YahtzeeScreenProps): ReactElement {
  const { table, title = "Yahtzee", status, keys = [], afterword } = props;
  const view = useView(table);
  const { game, held, canAct } = view;
  const { state, isOver } = game;
  const { explain, undoKey, skipKey, menuKey, ...frame } = useTableControls(table);
  const cursor = useBoxCursor(state.options);
  const [showsAll, setShowsAll] = useState(false);
  const option = canAct ? cursor.option : undefined;
  const canRoll = canAct && state.rollsLeft > 0;

  const roll = ({ isHeld }: Key): void => {
    if (isHeld) return;
    setShowsAll(false);
    explain(table.play({ type: "roll", keep: held }));
  };
  // With no dice there is no cursor, and the engine says to roll first whichever box is named.
  const category = option?.category ?? firstOpenBox(game);
  const playing: Binding[] = [
    { keys: ["space"], label: "roll", help: "roll the dice not held", isIdle: !canRoll, run: roll },
    {
      keys: ["1", "2", "3", "4", "5"],
      cap: "1-5",
      label: "hold",
      help: "hold a die, or let it go",
      isIdle: !canRoll || !option,
      run: ({ name }) => table.toggleHold(Number(name) - 1),
    },
    { ...upAndDown("box", cursor.step), help: "move between the legal boxes", isIdle: !option },
    {
      keys: ["enter"],
      label: "score",
      help: "score the dice in that box",
      isIdle: !option,
      run: () => explain(table.play({ type: "score", category })),
    },
    skipKey,
  ];
  const allCardsKey: Binding = {
    keys: showsAll ? ["tab", "escape"] : ["tab"],
    label: showsAll ? "back" : "cards",
    help: "show everyone's cards side by side",
    run: () => setShowsAll(!showsAll),
  };

  const columns = state.cards.map((card, player): CardColumn => {
    const isActive = player === (isOver ? game.winners()[0]?.player : state.player);
    const name = state.players[player]?.name ?? "";
    return { name, card, isActive, options: isActive ? state.options : [] };
  });
  const fitsBeside = columns.length <= COLUMNS_BESIDE_DICE;

  return (
    <Frame
      {...frame}
      title={title}
      corner={isOver ? "Game over" : `Round ${state.round} of ${CATEGORIES.length}`}
      status={status}
      help={YAHTZEE_HELP}
      keys={[
        ...keys,
        ...(isOver ? [] : playing),
        undoKey,
        columns.length > 1 && allCardsKey,
        menuKey,
      ]}
    >
      {showsAll ? (
        <ScoreCard columns={columns} cursor={option?.category} width={STAGE.columns - 2} />
      ) : (
        <Box paddingLeft={1}>
          {isOver ? (
            <ResultPanel game={game}>{afterword}</ResultPanel>
          ) : (
            <TurnPanel view={view} option={option} />
          )}
          <ScoreCard
            columns={columns.filter(({ isActive }) => isActive || fitsBeside)}
            cursor={option?.category}
            width={STAGE.columns - PANEL_WIDTH - 1}
          />
        </Box>
      )}
    </Frame>
  );
}

function firstOpenBox({ state }: YahtzeeGame): (typeof CATEGORIES)[number] {
  const boxes = state.cards[state.player]?.boxes;
  return CATEGORIES.find((category) => boxes?.[category] === undefined) ?? CATEGORIES[0];
}
