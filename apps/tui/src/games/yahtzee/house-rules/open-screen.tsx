import { messageOf } from "@rattlecup/client/text";
import { isVariantLink, MAX_VARIANT_SIZE, readVariant } from "@rattlecup/client/variants";
import type { Variant } from "@rattlecup/engine/yahtzee";
import { Box } from "ink";
import { type ReactElement, useState } from "react";
import { readVariantFile } from "../../../platform/storage/variant-file.ts";
import { Frame } from "../../../ui/frame.tsx";
import { TextField, useTextInput } from "../../../ui/text-field.tsx";

interface OpenScreenProps {
  /** Whatever it throws is shown. */
  readonly onOpen: (variant: Variant) => void;
  readonly onCancel: () => void;
}

/** Asks for a link to house rules or for their file, until one can be read. */
export function OpenScreen({ onOpen, onCancel }: OpenScreenProps): ReactElement {
  const input = useTextInput("", MAX_VARIANT_SIZE);
  const [fault, setFault] = useState<{ typed: string; message: string }>();
  const typed = input.value.trim();
  const open = (): void => {
    if (typed === "") return;
    read(typed)
      .then(onOpen)
      .catch((error: unknown) => setFault({ typed, message: messageOf(error) }));
  };
  return (
    <Frame
      title="House rules"
      notice={fault?.typed === typed ? fault.message : undefined}
      status="The rules are added to your list. Nothing is sent anywhere."
      onText={input.onText}
      keys={[
        { keys: ["enter"], label: "open", run: open },
        { keys: ["escape"], label: "cancel", run: onCancel },
        ...input.keys,
      ]}
    >
      <Box flexGrow={1} alignItems="center" justifyContent="center">
        <TextField label="Paste the link, or type the file's path" input={input} width={70} />
      </Box>
    </Frame>
  );
}

async function read(typed: string): Promise<Variant> {
  if (isVariantLink(typed)) return readVariant(typed);
  const { typedPath } = await import("../../night/setup/names.ts");
  return readVariantFile(typedPath(typed));
}
