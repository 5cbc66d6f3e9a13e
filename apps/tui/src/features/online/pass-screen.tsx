import { useAnswer } from "@rattlecup/client/react";
import { printable } from "@rattlecup/client/text";
import { devicesOf, linkTo, PASS_MINUTES, passText } from "@rattlecup/protocol";
import { Box, Text } from "ink";
import { type ReactElement, useEffect, useState } from "react";
import { asOthersReach } from "../../platform/servers.ts";
import { STYLE } from "../../platform/terminal/theme.ts";
import type { RoomProps } from "../../play/room/room-props.ts";
import { Frame } from "../../ui/frame.tsx";
import { Prose } from "../../ui/prose.tsx";
import { useCopyKey } from "../../ui/use-copy-key.ts";
import { MAX_QR_LENGTH, QrCode } from "./qr-code.tsx";

/** A code, a QR code and a link that carry this seat to another device. It closes once one is used. */
export function PassScreen({
  client,
  view,
  room,
  onBack,
}: RoomProps & { readonly onBack: () => void }): ReactElement {
  const { value: pass, problem } = useAnswer(client, () => client.makePass());
  const { server, code } = client.address;
  const link = pass ? linkTo({ server: asOthersReach(server), code }, pass) : "";
  const copyKey = useCopyKey(link, "link");
  const [openedAt] = useState(room.length);
  const isUsed =
    view.me !== undefined && (devicesOf(room, view.me.seat).lastChange?.id ?? 0) > openedAt;
  useEffect(() => {
    if (isUsed) onBack();
  }, [isUsed, onBack]);
  return (
    <Frame
      title="Play on another device"
      notice={problem}
      keys={[{ keys: ["escape"], label: "back", run: onBack }, link !== "" && copyKey]}
    >
      <Box paddingX={1} flexShrink={0}>
        <Text {...STYLE.strong}>{printable(link)}</Text>
      </Box>
      <Box paddingX={1} gap={2} justifyContent="center" alignItems="center" flexGrow={1}>
        {pass && link.length <= MAX_QR_LENGTH && <QrCode link={link} />}
        <Box flexDirection="column" width={34} gap={1}>
          <Text {...STYLE.accent}>{pass ? passText(code, pass) : "Asking for a code…"}</Text>
          <Prose>
            Scan the square, open the link, or type the code under Play by link or after `rattlecup
            join`.
          </Prose>
          <Prose
            {...STYLE.quiet}
          >{`It works once, for ${PASS_MINUTES} minutes. Keep it to yourself.`}</Prose>
        </Box>
      </Box>
    </Frame>
  );
}
