import { count } from "@rattlecup/client/text";
import { type NightStanding, nightStandings } from "@rattlecup/engine/night";
import type { ReactElement } from "react";
import { clip, fit } from "../../../platform/terminal/fit.ts";
import { SIGNS } from "../labels.ts";
import { useNightLayout } from "../layout.ts";
import { NightFrame, type PageProps } from "../night-frame.tsx";
import { isHighlighted } from "../standings-board.tsx";
import { useScroll } from "../use-scroll.ts";
import { exportKey } from "./export-key.ts";
import { rowsOnPage, Sheets } from "./sheet.tsx";

const NAME_WIDTH = 25;

/** Everyone's wins, losses and Buncos. The leaders are picked out or, among computers, the people. */
export function StandingsPage({ night, keys = [] }: PageProps): ReactElement {
  const { game, state } = night;
  const layout = useNightLayout(state, false);
  const scroll = useScroll(nightStandings(game), rowsOnPage(layout));
  const rows = scroll.shown.map((standing) => ({
    text: lineOf(standing),
    spoken: describeStanding(standing),
    isMarked: isHighlighted(game, standing),
  }));
  const heading = columns("", `Name  ${scroll.extent}`, ["Wins", "Losses", "Buncos", "Minis"]);
  return (
    <NightFrame
      night={night}
      layout={layout}
      keys={night.withKeys([...scroll.keys, exportKey(night), ...keys])}
    >
      <Sheets layout={layout} heading={heading} rows={rows} />
    </NightFrame>
  );
}

function lineOf(standing: NightStanding): string {
  const { place, name, wins, losses, buncos, miniBuncos, hasDie, hasLeft } = standing;
  const notes = (hasDie ? ` ${SIGNS.die}` : "") + (hasLeft ? " (left)" : "");
  const figures = [wins, losses, buncos || "·", miniBuncos || "·"];
  return columns(place, clip(name, NAME_WIDTH - notes.length) + notes, figures);
}

function columns(place: string | number, name: string, all: readonly (string | number)[]): string {
  const figures = all.map((figure, index) => fit(figure, index === 0 ? 5 : 7, "right"));
  return `${fit(place, 3, "right")}  ${fit(name, NAME_WIDTH)}${figures.join("")}`;
}

/** "3. Ann: 4 wins, 2 losses, 1 Bunco, 0 mini Buncos." */
export function describeStanding({ place, name, hasLeft, ...sheet }: NightStanding): string {
  const counts = [
    count(sheet.wins, "win"),
    count(sheet.losses, "loss", "losses"),
    count(sheet.buncos, "Bunco"),
    count(sheet.miniBuncos, "mini Bunco"),
  ];
  return `${place}. ${name}${hasLeft ? " (left)" : ""}: ${counts.join(", ")}.`;
}
