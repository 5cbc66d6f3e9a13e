import { JOKER_RULE_WORDS } from "@rattlecup/client/games/yahtzee";
import { JOKER_RULES } from "@rattlecup/engine/yahtzee";
import { playInRoom } from "../../play/play-in-room.tsx";
import type { RoomProps, RoomRow } from "../../play/room/room-props.ts";
import { cycle } from "../../ui/bindings.ts";
import { YahtzeeScreen } from "./yahtzee-screen.tsx";

/** Yahtzee in a room. */
export const RoomGame = playInRoom(YahtzeeScreen);

/** The joker rule: the host's to change, and everyone else's to read. */
export function lobbyRows({ client, view, room }: RoomProps): RoomRow[] {
  const rules = JOKER_RULES.find((rules) => rules === room.setup.rules);
  if (!rules) return [];
  const { title, summary } = JOKER_RULE_WORDS[rules];
  const row = { id: "rules", label: "Joker rules", detail: title, note: summary };
  const change = (by: number): void =>
    void client.configure({ rules: cycle(JOKER_RULES, rules, by) });
  return [view.isHost ? { ...row, detail: `‹ ${title} ›`, change } : row];
}
