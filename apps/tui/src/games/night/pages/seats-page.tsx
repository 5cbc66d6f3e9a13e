import { describePlace, isPerson, nameOf, placeOf, seatingOf } from "@rattlecup/client/games/night";
import { type NightState, nextSeating, type Seating } from "@rattlecup/engine/night";
import type { ReactElement } from "react";
import { fit } from "../../../platform/terminal/fit.ts";
import { useNightLayout } from "../layout.ts";
import { NightFrame, type PageProps } from "../night-frame.tsx";
import { useScroll } from "../use-scroll.ts";
import { rowsOnPage, type SheetRow, Sheets } from "./sheet.tsx";

/** Everyone from A to Z with their table and partner: for the next round, once that is known. */
export function SeatsPage({ night, keys = [] }: PageProps): ReactElement {
  const { state } = night;
  const next = nextSeating(state);
  const seating = next ?? seatingOf(state);
  const [move] = night.game.legalMoves();
  const byName = (a: number, b: number): number => nameOf(state, a).localeCompare(nameOf(state, b));
  const players = seating.flat().filter((sitter) => sitter !== null);
  const layout = useNightLayout(state, false);
  const scroll = useScroll(players.sort(byName), rowsOnPage(layout));
  const rows = scroll.shown.map((player) => rowOf(state, seating, player));
  return (
    <NightFrame
      night={night}
      layout={layout}
      keys={night.withKeys([...scroll.keys, ...keys])}
      otherRound={move?.type === "seat" ? move : undefined}
      hint={next && "These are the seats for the next round."}
    >
      <Sheets
        layout={layout}
        heading={columns(`Name  ${scroll.extent}`, "Table", "With")}
        rows={rows}
      />
    </NightFrame>
  );
}

function rowOf(state: NightState, seating: Seating, player: number): SheetRow {
  const { table = "", partner = null } = placeOf(seating, player) ?? {};
  return {
    text: columns(nameOf(state, player), table, nameOf(state, partner)),
    spoken: describePlace(state, seating, player),
    isMarked: !state.realDice && isPerson(state, player),
  };
}

function columns(name: string, table: string | number, partner: string): string {
  return ` ${fit(name, 25)}${fit(table, 9, "center")}${fit(partner, 22)}`;
}
