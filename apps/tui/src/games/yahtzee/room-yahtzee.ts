import type { Settings } from "@rattlecup/client/settings";
import { variantOf } from "@rattlecup/engine/yahtzee";
import { playInRoom } from "../../play/play-in-room.tsx";
import type { RoomProps, RoomRow } from "../../play/room/room-props.ts";
import { type CardChooser, cardChoices } from "./card-choices.tsx";
import { YahtzeeScreen } from "./yahtzee-screen.tsx";

/** Yahtzee in a room. */
export const RoomGame = playInRoom(YahtzeeScreen);

/** The card and the joker rule: the host's to change, and everyone else's to read. */
export function lobbyRows({ client, view, room }: RoomProps, settings: Settings): RoomRow[] {
  const chooser: CardChooser = {
    settings,
    nameWidth: 11,
    setVariant: (variant) => void client.configure({ variant }),
    setRules: (rules) => void client.configure({ rules }),
  };
  return cardChoices(variantOf(room.setup), view.isHost ? chooser : undefined);
}
