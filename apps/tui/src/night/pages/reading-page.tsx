import type { ReactElement } from "react";
import type { PageProps } from "../night-frame.tsx";
import { AwardsPage } from "./awards-page.tsx";
import { SeatsPage } from "./seats-page.tsx";
import { StandingsPage } from "./standings-page.tsx";

/** Whichever is open of the pages that are the same with real dice and with the screen's. */
export function ReadingPage(props: PageProps): ReactElement {
  const { page } = props.night;
  if (page === "Awards") return <AwardsPage {...props} />;
  return page === "Standings" ? <StandingsPage {...props} /> : <SeatsPage {...props} />;
}
