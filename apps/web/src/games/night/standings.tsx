import type { NightGame } from "@rattlecup/engine/night";
import { nightStandings } from "@rattlecup/engine/night";
import { type ReactNode, useState } from "react";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Paper } from "../../ui/paper.tsx";
import styles from "./night.module.css";
import own from "./standings.module.css";

/** Everyone's sheet, best first, and the same as a file for a spreadsheet. */
export function Standings({ game }: { game: NightGame }): ReactNode {
  const [hasFailed, setHasFailed] = useState(false);
  const download = async (): Promise<void> => {
    const file = await import("./standings-file.ts").catch(() => undefined);
    setHasFailed(!file);
    file?.downloadStandings(game);
  };
  return (
    <Paper className={styles.sheet}>
      <h2>Standings</h2>
      <StandingsTable game={game} />
      <Button onClick={download}>
        <Icon name="download" />
        Download as CSV
      </Button>
      {hasFailed && <Notice>That didn't load. Reload the page to try again.</Notice>}
    </Paper>
  );
}

/** The standings alone. */
export function StandingsTable({ game }: { game: NightGame }): ReactNode {
  return (
    <div className={own.frame}>
      <table className={own.table}>
        <thead>
          <tr>
            {["Name", "Wins", "Losses", "Buncos", "Minis"].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {nightStandings(game).map((row) => (
            <tr key={row.player}>
              <th scope="row">
                <span className={own.place}>{row.place} </span>
                {row.name}
                {row.hasDie && <small> has the die</small>}
                {row.hasLeft && <small> has left</small>}
              </th>
              <td>{row.wins}</td>
              <td>{row.losses}</td>
              <td>{row.buncos}</td>
              <td>{row.miniBuncos}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
