import type { Ticket } from "@rattlecup/client/online";
import { gamesToContinue } from "@rattlecup/client/storage";
import { messageOf } from "@rattlecup/client/text";
import { Box } from "ink";
import type { ReactElement } from "react";
import { resumeGame } from "../../games/open-game.ts";
import type { Opener, Services } from "../../platform/services.ts";
import { clip } from "../../platform/terminal/fit.ts";
import { STYLE } from "../../platform/terminal/theme.ts";
import { Frame } from "../../ui/frame.tsx";
import { List, type ListRow, useListCursor } from "../../ui/list.tsx";
import { Prose } from "../../ui/prose.tsx";
import { useShell } from "../../ui/shell.ts";
import { describeUnfinished } from "../history/describe.ts";
import { connecting } from "./connecting.tsx";
import { describeTicket, rejoin } from "./rejoin.ts";

const WIDTH = 66;
/** The reason may be a server's own words, which must leave room for the list. */
const REASON_LINES = 5;

interface Offer extends ListRow {
  readonly open: Opener;
}

/** Goes back to a seat, or else says why not and offers the other games. With none, it throws. */
export function rejoinOrOffer(ticket: Ticket): Opener {
  return async (services) => {
    try {
      return await rejoin(ticket)(services);
    } catch (error) {
      const others = await gamesBesides(ticket, services);
      if (others.length === 0) throw error;
      const isSeatKept = services.tickets
        .unfinished()
        .some((seat) => isSameSeat(seat.ticket, ticket));
      const again = isSeatKept ? [seatOffer("Try again", ticket)] : [];
      return <OtherGames reason={messageOf(error)} offers={[...again, ...others]} />;
    }
  };
}

/** The other unfinished games, here and online, the one last played first. */
async function gamesBesides(ticket: Ticket, { store, tickets }: Services): Promise<Offer[]> {
  const games = gamesToContinue((await store.list()).summaries).map((game) => ({
    label: "Continue",
    detail: describeUnfinished(game),
    open: resumeGame(game.id),
    playedAt: game.updatedAt,
  }));
  const seats = tickets
    .unfinished()
    .filter((seat) => !isSameSeat(seat.ticket, ticket))
    .map((seat) => ({ ...seatOffer("Rejoin", seat.ticket), playedAt: seat.usedAt }));
  return [...games, ...seats].sort((a, b) => b.playedAt - a.playedAt);
}

function isSameSeat(one: Ticket, other: Ticket): boolean {
  return one.token === other.token;
}

function seatOffer(label: string, ticket: Ticket): Offer {
  return { label, detail: describeTicket(ticket), open: connecting(rejoinOrOffer(ticket)) };
}

interface OtherGamesProps {
  readonly reason: string;
  readonly offers: readonly Offer[];
}

function OtherGames({ reason, offers }: OtherGamesProps): ReactElement {
  const { go, goToMenu } = useShell();
  const cursor = useListCursor(offers.length);
  const offer = offers[cursor.index];
  return (
    <Frame
      title="Resume"
      keys={[
        ...cursor.keys,
        offer && { keys: ["enter", "space"], label: "select", run: () => go(offer.open) },
        { keys: ["escape"], label: "menu", run: goToMenu },
      ]}
    >
      <Box flexDirection="column" flexGrow={1} alignItems="center" justifyContent="center" gap={1}>
        <Box width={WIDTH} paddingX={1} flexShrink={0}>
          <Prose {...STYLE.warning}>{clip(reason, WIDTH * REASON_LINES)}</Prose>
        </Box>
        <List rows={offers} cursor={cursor} isMenu width={WIDTH} labelWidth={10} height={9} />
      </Box>
    </Frame>
  );
}
