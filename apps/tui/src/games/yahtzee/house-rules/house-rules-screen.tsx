import { usePar } from "@rattlecup/client/react";
import { listOf, messageOf } from "@rattlecup/client/text";
import {
  type Draft,
  describeVariant,
  draftFrom,
  forgetVariant,
  linkToVariant,
  OWN_VARIANTS,
  placeAmong,
  rememberVariant,
  saveVariant,
  variantChoices,
  variantFile,
} from "@rattlecup/client/variants";
import { VARIANTS, type Variant } from "@rattlecup/engine/yahtzee";
import { Box, Text } from "ink";
import { type ReactElement, useState } from "react";
import { asOthersReach, usualServer } from "../../../platform/servers.ts";
import { writeNumbered } from "../../../platform/storage/new-file.ts";
import { clip } from "../../../platform/terminal/fit.ts";
import { STYLE } from "../../../platform/terminal/theme.ts";
import type { Bindings } from "../../../ui/bindings.ts";
import { Frame } from "../../../ui/frame.tsx";
import { List, useListCursor } from "../../../ui/list.tsx";
import { Prose } from "../../../ui/prose.tsx";
import { useShell } from "../../../ui/shell.ts";
import { EditorScreen } from "./editor-screen.tsx";
import { OpenScreen } from "./open-screen.tsx";
import { ParLine } from "./par-line.tsx";
import { RulesScreen } from "./rules-screen.tsx";

const WIDTH = 78;
const ACTIONS = [
  { label: "+ Write your own", detail: "From Yahtzee. To start from another, press e." },
  { label: "+ Open a link or file", detail: "Rules that someone has sent you" },
];

interface HouseRulesScreenProps {
  /** The card that the cursor starts on. */
  readonly current?: Variant;
  /** The key bar's word for choosing a card. */
  readonly verb: string;
  readonly onChoose: (variant: Variant) => void;
  /** Is told of a card that has just been written or changed. */
  readonly onSave?: (variant: Variant) => void;
  readonly onBack: () => void;
}

type Page = "list" | "rules" | "open" | { readonly draft: Draft; readonly replacing?: Variant };

/** Every score card, to choose from, read, change, share and delete. */
export function HouseRulesScreen(props: HouseRulesScreenProps): ReactElement {
  const { current, verb, onChoose, onSave, onBack } = props;
  const { settings, coach, copy } = useShell();
  const [choices, setChoices] = useState(() => variantChoices(settings, current));
  const rows = [
    ...choices.map((one) => ({ label: one.name, detail: describeVariant(one) })),
    ...ACTIONS,
  ];
  const cursor = useListCursor(rows.length, current && placeAmong(choices, current));
  const variant = choices[cursor.index];
  const [page, setPage] = useState<Page>("list");
  const [message, say] = useState<{ status?: string; notice?: string }>({});
  const [deleted, setDeleted] = useState<readonly Variant[]>([]);
  const par = usePar(coach, page === "list" ? variant : undefined);

  const toList = (): void => setPage("list");
  const show = (shown: Variant): void => {
    const all = variantChoices(settings, shown);
    setChoices(all);
    cursor.moveTo(placeAmong(all, shown));
    toList();
  };
  if (page === "rules" && variant) return <RulesScreen variant={variant} onBack={toList} />;
  if (page === "open") {
    const keep = (opened: Variant): void => {
      const listed = rememberVariant(settings, opened);
      show(listed);
      say({ status: `${listed.name} is on your list. Press r to read it.` });
    };
    return <OpenScreen onOpen={keep} onCancel={toList} />;
  }
  if (typeof page === "object") {
    const save = (saved: Variant): void => {
      saveVariant(settings, saved, page.replacing);
      show(saved);
      say({ status: `Saved. Press Enter to ${verb} these rules, or y to copy a link to them.` });
      onSave?.(saved);
    };
    return <EditorScreen first={page.draft} onSave={save} onCancel={toList} />;
  }

  const saying = (task: () => string) => (): void => {
    try {
      say({ status: task() });
    } catch (error) {
      say({ notice: messageOf(error) });
    }
  };
  const isOwn = !!variant && placeAmong(settings.get(OWN_VARIANTS).variants, variant) >= 0;
  const startFrom = (base: Variant): void => setPage({ draft: draftFrom(base) });
  const keysFor = (variant: Variant): Bindings => [
    { keys: ["enter", "space"], label: verb, run: () => onChoose(variant) },
    { keys: ["r"], label: "read", help: "read the whole card", run: () => setPage("rules") },
    {
      keys: ["e"],
      label: isOwn ? "edit" : "edit a copy",
      run: () => (isOwn ? setPage({ draft: variant, replacing: variant }) : startFrom(variant)),
    },
    isOwn && {
      keys: ["x", "delete"],
      label: "delete",
      help: "take it off the list; its games are kept",
      run: saying(() => {
        forgetVariant(settings, variant);
        setChoices(choices.filter((one) => one !== variant));
        setDeleted([...deleted, variant]);
        return `Deleted ${variant.name}. Press u to bring it back.`;
      }),
    },
    { keys: ["n"], help: "write new rules that start from these", run: () => startFrom(variant) },
    {
      keys: ["y"],
      help: "copy a link to it, if your terminal lets programs do that",
      run: saying(() => {
        copy(linkToVariant(variant, asOthersReach(usualServer())));
        return "Copied a link. If your terminal doesn't allow that, press f for a file.";
      }),
    },
    {
      keys: ["f"],
      help: "write it to a file in the current folder",
      run: saying(() => {
        const { name, text } = variantFile(variant);
        const nameOf = (copy: number): string =>
          copy > 1 ? name.replace(/\.json$/, `-${copy}$&`) : name;
        return `Written to ${writeNumbered(nameOf, text)}`;
      }),
    },
  ];
  const act = (): void =>
    cursor.index === choices.length ? startFrom(VARIANTS.yahtzee) : setPage("open");
  const lastDeleted = deleted.at(-1);
  return (
    <Frame
      title="House rules"
      status={variant && "More keys: n new rules from these · y copy a link · f write a file"}
      {...message}
      onAnyKey={() => say({})}
      keys={[
        // The key bar has no room for both this and undo.
        ...cursor.keys.map((key) => ({ ...key, isIdle: !!lastDeleted })),
        ...(variant ? keysFor(variant) : [{ keys: ["enter", "space"], label: "select", run: act }]),
        lastDeleted && {
          keys: ["u"],
          label: "undo",
          help: "bring back the rules that were deleted",
          run: saying(() => {
            const listed = rememberVariant(settings, lastDeleted);
            show(listed);
            setDeleted(deleted.slice(0, -1));
            return `${listed.name} is back.`;
          }),
        },
        { keys: ["escape"], label: "back", run: onBack },
      ]}
    >
      <Box flexDirection="column" paddingX={1} paddingTop={1}>
        <Text {...STYLE.accent}> Which score card?</Text>
        <List rows={rows} cursor={cursor} width={WIDTH} labelWidth={22} height={10} />
        {variant && (
          <Box flexDirection="column" paddingX={1}>
            <ParLine {...par} />
            <Prose {...STYLE.quiet}>
              {clip(
                `Below the upper boxes: ${listOf(variant.lower.map(({ name }) => name))}.`,
                3 * WIDTH,
              )}
            </Prose>
          </Box>
        )}
      </Box>
    </Frame>
  );
}
