import { gameTitle } from "@rattlecup/client/games";
import { PLAYER_NAME } from "@rattlecup/client/settings";
import { parseName } from "@rattlecup/engine";
import { ROOM_KINDS, readInvitation, readServer, roomRules, splitPass } from "@rattlecup/protocol";
import { Box, Text } from "ink";
import { type ReactElement, useState } from "react";
import { usualServer } from "../../platform/servers.ts";
import type { Opener } from "../../platform/services.ts";
import { STYLE } from "../../platform/terminal/theme.ts";
import type { SetupRow } from "../../play/setup/setup-screen.tsx";
import { AskScreen } from "../../ui/ask-screen.tsx";
import { Frame } from "../../ui/frame.tsx";
import { List, useRowCursor } from "../../ui/list.tsx";
import { useShell } from "../../ui/shell.ts";
import { connecting } from "./connecting.tsx";
import { enterByPass, enterRoom, hostRoom, watchRoom } from "./enter.tsx";
import { ROOM_HELP, TITLE } from "./help.ts";
import { rowFor, useMyGames } from "./use-my-games.ts";

const WIDTH = 74;
const WHICH_ROOM = "What is the room's link or code?";

interface Question {
  readonly question: string;
  readonly suggestion?: string;
  readonly take: (answer: string) => void;
}

/** Opens the ways to play by link. */
export const open: Opener = () => <OnlineMenu firstServer={usualServer()} />;

function OnlineMenu({ firstServer }: { readonly firstServer: string }): ReactElement {
  const { go, goToMenu, settings } = useShell();
  const [server, setServer] = useState(firstServer);
  const [name, setName] = useState(() => settings.get(PLAYER_NAME));
  const [list, { games, hidden }] = useMyGames();
  const [asking, setAsking] = useState<Question>();

  const ask = (question: string, take: Question["take"], suggestion?: string) => (): void =>
    setAsking({ question, take, suggestion });
  const rename = (typed: string): void => {
    const name = parseName(typed);
    settings.set(PLAYER_NAME, name);
    setName(name);
  };
  const join = (text: string): void => {
    const { rest, pass } = splitPass(text);
    const address = readInvitation(rest, server);
    go(connecting(pass ? enterByPass(address, pass) : enterRoom(address)));
  };
  const rows: (SetupRow & { id?: string })[] = [
    ...games.map((game) => ({
      ...rowFor(game),
      note: `${game.standing || "Your game"}: room ${game.ticket.code} on ${game.ticket.server}, as ${game.ticket.name}`,
      choose: () => go(rowFor(game).open),
      remove: () => list.hide(game),
    })),
    {
      label: "Join a room",
      detail: "With a link, or a room's or seat's code",
      choose: ask(WHICH_ROOM, join),
    },
    {
      label: "Watch a room",
      detail: "Without taking a seat",
      choose: ask(WHICH_ROOM, (text) => go(watchRoom(readInvitation(text, server)))),
    },
    ...ROOM_KINDS.map((game) => ({
      label: `Host ${gameTitle(game)}`,
      detail:
        roomRules(game).seating === "roster"
          ? "Real dice, and a phone at each table"
          : "Make a room, and share its link",
      choose: () => go(connecting(hostRoom(server, { game }))),
    })),
    { label: "Your name", detail: name, choose: ask("What is your name?", rename, name) },
    {
      label: "Server",
      detail: server,
      note: "The site that holds the room. Set RATTLECUP_SERVER to change it for good.",
      choose: ask("What is the site's address?", (text) => setServer(readServer(text)), server),
    },
  ];
  const cursor = useRowCursor(rows.map(({ id, label }) => id ?? label));
  const { choose, remove, note = "" } = rows[cursor.index] ?? {};

  if (asking) {
    const close = (): void => setAsking(undefined);
    const answer = (text: string): void => {
      asking.take(text);
      close();
    };
    return <AskScreen {...asking} title={TITLE} onAnswer={answer} onCancel={close} />;
  }
  return (
    <Frame
      title={TITLE}
      help={[ROOM_HELP]}
      status={
        hidden && `Room ${hidden.ticket.code} is off the list. Its link still leads to your seat.`
      }
      keys={[
        ...cursor.keys,
        choose && { keys: ["enter", "space"], label: "select", run: choose },
        remove && { keys: ["x"], label: "take off the list", run: remove },
        hidden && { keys: ["u"], label: "undo", run: list.unhide },
        { keys: ["escape"], label: "menu", run: goToMenu },
      ]}
    >
      <Box flexDirection="column" width={WIDTH} alignSelf="center" paddingTop={2}>
        <Text {...STYLE.accent}> Browsers and terminals at one table</Text>
        <List rows={rows} cursor={cursor} isMenu width={WIDTH} labelWidth={24} height={12} />
        <Box paddingX={1}>
          <Text {...STYLE.quiet}>{note}</Text>
        </Box>
      </Box>
    </Frame>
  );
}
