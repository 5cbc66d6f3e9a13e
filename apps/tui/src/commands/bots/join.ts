import { setTimeout as delay } from "node:timers/promises";
import { describeResult } from "@rattlecup/client/games";
import { describeLastMove } from "@rattlecup/client/games/yahtzee";
import {
  describeVerdict,
  describeWait,
  findPlace,
  joinRoom,
  RoomClient,
  type RoomView,
  readRoom,
  type Ticket,
} from "@rattlecup/client/online";
import { printable } from "@rattlecup/client/text";
import { nameKey } from "@rattlecup/engine";
import type { VariantGame } from "@rattlecup/engine/yahtzee";
import { canLead, type RoomAddress, whyNoBots } from "@rattlecup/protocol";
import { type SeatedBot, seatBot } from "../../platform/bots/seated.ts";
import type { BotSpec } from "../../platform/bots/spec.ts";
import { exitSoon } from "../../platform/cli/exit.ts";
import { createCoach } from "../../platform/coach/create-coach.ts";
import { Tickets } from "../../platform/storage/tickets.ts";

/** The least time that a move takes while a person is there to follow it. */
const PAUSE_MS = 700;

/** Seats a bot in a room, and plays its turns until the game is over. Rejects with a sentence. */
export async function joinAsBot(
  address: RoomAddress,
  spec: BotSpec,
  name = spec.name,
): Promise<void> {
  const coach = createCoach();
  const bot = seatBot(spec, coach);
  try {
    // The seat comes from this key alone. A stored ticket would be offered to a person as their own.
    const ticket = await seatFor(
      address,
      name,
      `${new Tickets().deviceKey()} bot ${nameKey(name)}`,
    );
    say(`${ticket.name} has a seat in room ${ticket.code}.`);
    await play(ticket, bot);
  } finally {
    bot.close();
    coach.stop();
    exitSoon();
  }
}

/** The seat that the bot has already, or a new one. A finished room leads on to its rematch. */
async function seatFor(address: RoomAddress, name: string, deviceKey: string): Promise<Ticket> {
  const room = await readRoom(address);
  const refusal = whyNoBots(room);
  if (refusal) throw new Error(refusal);
  const { ticket } = await findPlace(address, deviceKey);
  if (ticket)
    return room.rematch ? seatFor({ ...address, code: room.rematch }, name, deviceKey) : ticket;
  const last = room.previous
    ? await findPlace({ ...address, code: room.previous }, deviceKey).catch(() => undefined)
    : undefined;
  const seen = { game: room.kind, commitment: room.commitment };
  return joinRoom(address, name, { seen, deviceKey, lastTicket: last?.ticket, bot: "custom" });
}

async function play(ticket: Ticket, bot: SeatedBot): Promise<void> {
  const client = new RoomClient({ server: ticket.server, code: ticket.code, ticket });
  const gameNow = (): VariantGame | undefined =>
    client.getView().room?.game as VariantGame | undefined;
  let wake = (): void => undefined;
  const report = reporter(client);
  client.subscribe(() => {
    report();
    wake();
  });
  const hangUp = client.connect();
  try {
    let asked: VariantGame | undefined;
    for (;;) {
      const { room, me, connection, notice, isMyTurn, verdict } = client.getView();
      const game = gameNow();
      if (game?.isOver) {
        if (verdict && !verdict.isFair) throw new Error(describeVerdict(verdict));
        return say(`Game over. ${describeResult(game)}`);
      }
      if (connection === "closed") throw new Error(notice);
      if (room && !me)
        throw new Error(`${ticket.name} no longer has a seat in room ${ticket.code}.`);
      if (!game || !isMyTurn || game === asked) {
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
        continue;
      }
      asked = game;
      const pause = hasOpponentWatching(client.getView()) ? PAUSE_MS : 0;
      const [move] = await Promise.all([bot.move(game.state), delay(pause)]);
      if (gameNow() !== game || (await client.move(move))) continue;
      // A refusal is no failure if the game has moved on, as it does after a change of name.
      const refusal = client.getView().notice;
      if ((await readRoom(client.address)).game?.length === game.length) throw new Error(refusal);
    }
  } finally {
    hangUp();
  }
}

function hasOpponentWatching({ room, presence }: RoomView): boolean {
  return !!room?.seats.some((seat) => canLead(seat) && presence.connected.includes(seat.seat));
}

/** Prints each filled box, and whatever holds the game up, once. */
function reporter(client: RoomClient): () => void {
  let lastBox = "";
  let lastNews: string | undefined;
  return () => {
    const view = client.getView();
    const { state } = (view.room?.game as VariantGame | undefined) ?? {};
    const box = `${state?.lastFilled?.player} ${state?.lastFilled?.category}`;
    if (state?.lastFilled && box !== lastBox) say(describeLastMove({ ...state, dice: [] }));
    lastBox = box;
    const waiting = view.me && (!state || view.isReplaced) ? describeWait(view) : undefined;
    const news = view.connection === "reconnecting" ? view.notice : waiting;
    if (news && news !== lastNews) say(news);
    lastNews = news;
  };
}

function say(line: string): void {
  process.stdout.write(`${printable(line)}\n`);
}
