import type { ReactElement } from "react";
import type { PageProps } from "../night-frame.tsx";
import { AwardsPage } from "./awards-page.tsx";
import { MoneyPage } from "./money-page.tsx";
import { SeatsPage } from "./seats-page.tsx";
import { StandingsPage } from "./standings-page.tsx";

/**
 * The open page, if it is one of those that hosted nights and nights on the screen have in common.
 */
export function ReadingPage(props: PageProps): ReactElement {
  const { page } = props.night;
  if (page === "Awards") return <AwardsPage {...props} />;
  if (page === "Money") return <MoneyPage {...props} />;
  return page === "Standings" ? <StandingsPage {...props} /> : <SeatsPage {...props} />;
}
