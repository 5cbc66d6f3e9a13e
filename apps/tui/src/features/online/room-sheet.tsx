import type { RoomView } from "@rattlecup/client/online";
import { describeCommitment, describeWatchers, seatNotes } from "@rattlecup/client/online";
import { count, messageOf, printable } from "@rattlecup/client/text";
import type { Room, Seat } from "@rattlecup/protocol";
import { freeNames, linkTo, roomRules } from "@rattlecup/protocol";
import { Box, Text, useIsScreenReaderEnabled } from "ink";
import { type ReactElement, useMemo, useState } from "react";
import { TERMINAL_GAMES } from "../../games/kinds.ts";
import { helpFor } from "../../games/yahtzee/help.ts";
import { asOthersReach } from "../../platform/servers.ts";
import { VIEWPORT } from "../../platform/terminal/display.ts";
import { QR_WIDTH } from "../../platform/terminal/qr.ts";
import { STYLE } from "../../platform/terminal/theme.ts";
import type { RoomProps, RoomRow } from "../../play/room/room-props.ts";
import { titleOf, variantIn } from "../../play/room/room-variant.ts";
import { AskScreen } from "../../ui/ask-screen.tsx";
import { type Binding, leftAndRight } from "../../ui/bindings.ts";
import { Frame } from "../../ui/frame.tsx";
import { List, useRowCursor } from "../../ui/list.tsx";
import { Prose } from "../../ui/prose.tsx";
import { useCopyKey } from "../../ui/use-copy-key.ts";
import { ROOM_HELP } from "./help.ts";
import { newsIn } from "./news.ts";
import { MAX_QR_LENGTH, QrCode } from "./qr-code.tsx";

const SIDE_WIDTH = VIEWPORT.columns - QR_WIDTH - 3;
const LIST_ROWS = 11;

interface RoomSheetProps extends RoomProps {
  /** Some may be switched off with `&&`. */
  readonly rows: readonly (RoomRow | false | undefined)[];
  readonly status: string;
  readonly backKey: Binding;
}

/** A room's link, code and QR code, beside a list of who is there and what can be done. */
export function RoomSheet(props: RoomSheetProps): ReactElement {
  const { client, view, room, status, backKey } = props;
  const rows = props.rows.filter((row) => !!row);
  const isScreenReader = useIsScreenReaderEnabled();
  const { server, code } = client.address;
  const link = useMemo(() => linkTo({ server: asOthersReach(server), code }), [server, code]);
  const cursor = useRowCursor(rows.map(({ id }) => id));
  const news = newsIn(props);
  const copyKey = useCopyKey(link, "link");
  const [isAsking, setAsking] = useState(false);
  const [problem, setProblem] = useState<string>();
  const orWarn = (action: () => void) => (): void => {
    try {
      action();
    } catch (error) {
      setProblem(messageOf(error));
    }
  };
  const { choose, change, remove, note, ask, screen } = rows[cursor.index] ?? {};
  const act =
    choose ?? ((ask ?? screen) && (() => setAsking(true))) ?? (change && (() => change(1)));
  const variant = variantIn(room);
  const title = `${titleOf(room)} by link`;
  if (screen && isAsking) return screen(() => setAsking(false));
  if (ask && isAsking) {
    const answer = (typed: string): void => {
      ask.onAnswer(typed);
      setAsking(false);
    };
    return <AskScreen title={title} {...ask} onAnswer={answer} onCancel={() => setAsking(false)} />;
  }
  return (
    <Frame
      title={title}
      corner={describeWatchers(view.presence)}
      notice={problem ?? view.notice ?? news.sentence}
      onAnyKey={() => setProblem(undefined)}
      status={status}
      help={[ROOM_HELP, ...(variant ? helpFor(variant, false) : TERMINAL_GAMES[room.kind].help)]}
      keys={[
        ...news.keys,
        ...cursor.keys,
        act && { keys: ["enter", "space"], label: "select", run: orWarn(act) },
        change && leftAndRight("change", change),
        remove && { keys: ["x", "delete", "backspace"], label: "remove", run: orWarn(remove) },
        backKey,
        copyKey,
      ]}
    >
      <Box paddingX={1} flexShrink={0}>
        <Text {...STYLE.strong} aria-label={`Link: ${link}`}>
          {printable(link)}
        </Text>
      </Box>
      <Box paddingX={1} gap={1} justifyContent="center">
        {link.length <= MAX_QR_LENGTH && <QrCode link={link} />}
        <Box flexDirection="column" width={SIDE_WIDTH} flexShrink={0}>
          <Text aria-label={`Room code: ${[...code].join(" ")}`}>
            {" Room code "}
            <Text {...STYLE.accent}>{code}</Text>
          </Text>
          {isScreenReader && (
            <Text>{room.seats.map((seat) => describeSeat(seat, view)).join("\n")}</Text>
          )}
          <List rows={rows} cursor={cursor} width={SIDE_WIDTH} labelWidth={17} height={LIST_ROWS} />
          <Box paddingX={1}>
            <Prose {...STYLE.quiet}>{note ?? usualNote(room)}</Prose>
          </Box>
        </Box>
      </Box>
    </Frame>
  );
}

/** A spoken list gives only the row under the cursor, and arrivals should be heard too. */
function describeSeat(seat: Seat, view: RoomView): string {
  return `In the room: ${[seat.name, ...seatNotes(seat, view)].join(", ")}.`;
}

function usualNote(room: Room): string {
  if (roomRules(room.kind).seating === "open") return describeCommitment(room);
  const free = freeNames(room).length;
  if (free === 0) return "Everyone has joined.";
  return `${count(free, "guest")} can still join, at any time. The host can report for any table.`;
}
