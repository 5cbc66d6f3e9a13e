import type { Ticket } from "@rattlecup/client/online";
import {
  createRoom,
  findPlace,
  joinRoom,
  keepsSeatInRematch,
  type NewRoom,
  takeSeatByPass,
} from "@rattlecup/client/online";
import { PLAYER_NAME } from "@rattlecup/client/settings";
import { messageOf } from "@rattlecup/client/text";
import { isSameName } from "@rattlecup/engine";
import type { RoomAddress } from "@rattlecup/protocol";
import {
  claimableSeats,
  freeNames,
  isNameFree,
  keptNames,
  roomRules,
  whyClosed,
  whyLocked,
} from "@rattlecup/protocol";
import { TERMINAL_GAMES } from "../../games/kinds.ts";
import type { Opener } from "../../platform/services.ts";
import type { RoomNavigation } from "../../play/room/room-props.ts";
import { connecting } from "./connecting.tsx";
import { NameScreen } from "./name.tsx";
import { assertOpen, onlyToWatch, previewRoom, type RoomPreview } from "./preview.ts";
import { RoomScreen } from "./room-screen.tsx";
import { RosterScreen } from "./roster-screen.tsx";
import { WhoAreYouScreen } from "./who-are-you-screen.tsx";

const NAVIGATION: RoomNavigation = { enterRoom, watchRoom, sitDown };

/**
 * Makes a room and opens its lobby. It asks for a night's set-up first, and for a name if none is
 * given or remembered.
 */
export function hostRoom(server: string, room: Omit<NewRoom, "name">, given?: string): Opener {
  return async (services) => {
    const { askSetup } = await TERMINAL_GAMES[room.game].room();
    if (askSetup && !room.setup) {
      return askSetup((setup) => connecting(hostRoom(server, { ...room, setup }, given)))(services);
    }
    const name = given ?? services.settings.get(PLAYER_NAME);
    if (!name) return <NameScreen next={(name) => hostRoom(server, room, name)} />;
    return sitDown(await createRoom(server, { ...room, name }))(services);
  };
}

/** Opens a room in the seat that is remembered there, or else in a new one. */
export function enterRoom(address: RoomAddress, name?: string): Opener {
  return async (services) => {
    const { tickets } = services;
    return takeSeat(
      await previewRoom(address, tickets, tickets.find(address, name)),
      name,
    )(services);
  };
}

/** Opens a room in the seat that another device made a pass for. */
export function enterByPass(address: RoomAddress, pass: string): Opener {
  return async (services) => {
    const key = services.tickets.keyFor(address, pass);
    return sitDown(await takeSeatByPass(address, pass, key))(services);
  };
}

/** Like {@link enterRoom}, for a room that has just been looked at. */
export function takeSeat(preview: RoomPreview, given?: string): Opener {
  return async (services) => {
    const { address, room, ticket } = preview;
    if (ticket) return <RoomScreen navigation={NAVIGATION} address={address} ticket={ticket} />;
    const key = services.tickets.keyFor(address, given);
    // The answer to an earlier join may have been lost, or this terminal may have been let in.
    const found = await findPlace(address, key).catch(() => undefined);
    if (found?.ticket) return sitDown(found.ticket)(services);
    const seen = { game: room.kind, commitment: room.commitment };
    const { previous } = room;
    const lastTicket = previous
      ? services.tickets.find({ ...address, code: previous }, given)
      : undefined;
    if (lastTicket && keepsSeatInRematch(lastTicket)) {
      const own = { seen, deviceKey: key, lastTicket };
      return sitDown(await joinRoom(address, lastTicket.name, own))(services);
    }
    assertOpen(preview);
    const name = given ?? services.settings.get(PLAYER_NAME);
    const next = (name: string): Opener => enterRoom(address, name);
    const taken = [...room.seats.map((seat) => seat.name), ...keptNames(room)];
    const isFree =
      name !== undefined && isNameFree(room, name) && !taken.some((one) => isSameName(one, name));
    const seats = claimableSeats(room);
    const closed = whyClosed(room) ?? whyLocked(room);
    if (closed && seats.length === 0) throw onlyToWatch(closed);
    if (closed || (name && seats.some((seat) => isSameName(seat.name, name)))) {
      const ask =
        (seat: number): Opener =>
        () => <RoomScreen navigation={NAVIGATION} address={address} claimed={seat} />;
      const newcomer: Opener | undefined = closed
        ? undefined
        : () => <NameScreen taken={taken} next={next} />;
      return <WhoAreYouScreen {...{ room, name, ask, newcomer }} watch={watchRoom(address)} />;
    }
    // A name that was given is tried anyway, and the server says what is wrong with it.
    if (!name || !(given || isFree)) {
      if (roomRules(room.kind).seating === "roster")
        return <RosterScreen names={freeNames(room)} next={next} />;
      return <NameScreen taken={taken} next={next} />;
    }
    return sitDown(await joinRoom(address, name, { seen, deviceKey: key }))(services);
  };
}

/** Opens a room without a seat. */
export function watchRoom(address: RoomAddress): Opener {
  return () => <RoomScreen navigation={NAVIGATION} address={address} />;
}

/** Remembers a seat that has just been taken, and opens its room. */
function sitDown(ticket: Ticket): Opener {
  return ({ tickets, settings }) => {
    settings.set(PLAYER_NAME, ticket.name);
    tickets.tidy();
    try {
      tickets.save(ticket);
      return <RoomScreen navigation={NAVIGATION} address={ticket} ticket={ticket} />;
    } catch (error) {
      const warning = `Your seat can't be remembered. ${messageOf(error)}`;
      return (
        <RoomScreen navigation={NAVIGATION} address={ticket} ticket={ticket} warning={warning} />
      );
    }
  };
}
