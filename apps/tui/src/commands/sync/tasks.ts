import { MEMBERSHIP } from "@rattlecup/client/settings";
import type { Invitation, SealedCopy } from "@rattlecup/client/sync";
import { CUT_OFF, describeItems, JOINING, readJoinLink } from "@rattlecup/client/sync";
import { count, messageOf, printable } from "@rattlecup/client/text";
import { INVITATION_MINUTES } from "@rattlecup/protocol";
import chalk from "chalk";
import wrapAnsi from "wrap-ansi";
import { askYesOrNo } from "../../platform/cli/ask.ts";
import { fail, warn } from "../../platform/cli/failure.ts";
import { progressLine } from "../../platform/cli/progress.ts";
import { UsageError } from "../../platform/cli/usage-error.ts";
import { asOthersReach } from "../../platform/servers.ts";
import { dataFolder } from "../../platform/storage/home.ts";
import { sweepHome } from "../../platform/storage/leftovers.ts";
import { fileSettings } from "../../platform/storage/settings.ts";
import { copyAt, trySync } from "../../platform/sync/copy.ts";
import { qrLinesOf } from "../../platform/terminal/qr.ts";
import { FELT_COLORS, IS_SCREEN_READER } from "../../platform/terminal/theme.ts";

const HOW_TO_JOIN = 'To join, choose "Add a device" on the site, and run `rattlecup sync LINK`.';
const UNREADABLE = {
  damaged: `This terminal's key to its shared copy is damaged. ${HOW_TO_JOIN}`,
  "too-new": "This terminal was joined by a newer Rattlecup, so only that can sync it.",
};
const LEAVE_WITHIN_MS = 5000;

/** Joins the devices that a link leads to, once the player has agreed. */
export async function join(link: string, yes?: boolean): Promise<void> {
  const invitation = invitationIn(link);
  // The link works once, so it isn't spent if its key can't be kept.
  if (fileSettings().stored(MEMBERSHIP).fault === "too-new") throw new Error(UNREADABLE["too-new"]);
  const copy = copyAt();
  say(JOINING.shared);
  say(`It is all kept, encrypted, on ${invitation.server}.`);
  if (copy.membership.copy) say("This terminal will leave the devices that it shares with now.");
  say(JOINING.warning);
  if (!(await agrees("Join?", yes))) return say("Nothing was shared.");
  await copy.join(invitation);
  say("Joined. This terminal now syncs by itself as you play.");
  await exchange(copy);
}

/** Brings this terminal and its copy up to date with each other. */
export async function update(isThorough?: boolean): Promise<void> {
  await exchange(await joinedCopy(), isThorough);
}

/** Prints a link that adds one more device. */
export async function addDevice(): Promise<void> {
  const copy = await joinedCopy();
  // The new device should find everything there. Only a failure to make the link stops this.
  const trouble = await trySync(copy, {});
  const link = await (await joinedCopy()).invite();
  trouble?.sentences.forEach(warn);
  const { origin } = new URL(link);
  if (!process.stdout.isTTY) return void process.stdout.write(`${link}\n`);
  const reachable = link.replace(origin, asOthersReach(origin));
  if (!IS_SCREEN_READER) {
    const paint = chalk.hex(FELT_COLORS.ink).bgHex(FELT_COLORS.ivory);
    const lines = qrLinesOf(reachable);
    if (lines.every(({ length }) => length <= process.stdout.columns))
      process.stdout.write(`${lines.map((line) => paint(line)).join("\n")}\n`);
  }
  say("Open this on your other device. Whoever opens it shares all of your games.");
  say(`It works once, within ${INVITATION_MINUTES} minutes.`);
  process.stdout.write(`${reachable}\n`);
}

/** Stops sharing, after a last sync. A copy that no other device has is deleted. */
export async function leave(): Promise<void> {
  const copy = await joinedCopy();
  const trouble = await trySync(copy, { signal: AbortSignal.timeout(LEAVE_WITHIN_MS) });
  const isAlone = !trouble && !copy.membership.isShared;
  if (isAlone) copy.turnOff();
  else copy.leave();
  copy.acknowledge();
  say("This terminal has left. It keeps its games, and shares nothing more.");
  if (trouble) say(`Your other devices may lack its latest changes. ${trouble.sentences[0]}`);
  if (!isAlone) return;
  await copy.sync();
  say("No other device had its copy, so that was deleted from the server.");
}

/** Moves to a copy that no other device can open, once the player has agreed. */
export async function cutOff(yes?: boolean): Promise<void> {
  const copy = await joinedCopy();
  say(
    "Your other devices will keep what they have, but get nothing more until you add them again.",
  );
  if (!(await agrees("Cut them off?", yes))) return say("Nothing was changed.");
  await copy.cutOffOthers();
  await exchange(copy);
  say(
    copy.membership.closing?.length
      ? "They will be cut off at the next sync that reaches the server."
      : "They are cut off. `rattlecup sync --add` adds one again.",
  );
}

async function joinedCopy(): Promise<SealedCopy> {
  const { fault } = fileSettings().stored(MEMBERSHIP);
  if (fault) throw new Error(UNREADABLE[fault]);
  const copy = copyAt();
  if (copy.membership.copy) return copy;
  const { wasCutOff } = copy.membership;
  if (wasCutOff) copy.acknowledge();
  // This sends something only if a copy is still waiting to be deleted.
  await copy.sync();
  warn(wasCutOff ? CUT_OFF : "This terminal has not joined your other devices.");
  throw new Error(HOW_TO_JOIN);
}

async function exchange(copy: SealedCopy, isThorough?: boolean): Promise<void> {
  const [taken, sent, show] = [new Set<string>(), new Set<string>(), progressLine()];
  const noteIn = (labels: Set<string>) => (label: string) => {
    labels.add(label);
    show(`Took ${count(taken.size, "item")} and sent ${sent.size} so far…`);
  };
  const trouble = await trySync(copy, { isThorough, onTaken: noteIn(taken), onSent: noteIn(sent) });
  show();
  if (taken.size > 0) say(`Took ${describeItems(taken)}.`);
  if (sent.size > 0) say(`Sent ${describeItems(sent)}.`);
  if (!trouble && taken.size + sent.size === 0) say("Everything is up to date.");
  for (const sentence of trouble?.sentences ?? []) fail(sentence);
  if (copy.membership.wasCutOff) copy.acknowledge();
  sweepHome(dataFolder());
}

function invitationIn(link: string): Invitation {
  try {
    return readJoinLink(link);
  } catch (error) {
    throw new UsageError(messageOf(error));
  }
}

async function agrees(question: string, yes?: boolean): Promise<boolean> {
  if (yes) return true;
  if (process.stdin.isTTY) return (await askYesOrNo(question)) ?? false;
  throw new UsageError("There is no terminal to ask in, so nothing was sent: --yes agrees.");
}

function say(sentences: string): void {
  const { isTTY, columns } = process.stdout;
  const text = printable(sentences);
  process.stdout.write(`${isTTY && columns ? wrapAnsi(text, columns) : text}\n`);
}
