import {
  type NightState,
  PRIZE_KINDS,
  type PrizeKind,
  potOf,
  type Stakes,
} from "@rattlecup/engine/night";
import { quoted } from "../../../text/printable.ts";
import { messageOf } from "../../../text/words.ts";
import { money, parseMoney } from "./money.ts";

type Figures = Readonly<Partial<Record<PrizeKind, string>>>;

/** The prizes as they are typed. It keeps both kinds of figure, so that a switch loses neither. */
export interface PrizeForm {
  readonly stake: string;
  readonly supplies: string;
  /** Which of the two kinds of figure counts. */
  readonly way: "shares" | "amounts";
  readonly shares: Figures;
  readonly amounts: Figures;
  readonly onePrizeEach: boolean;
}

/** The shares that a host starts from, in percent. */
const USUAL_SHARES: Stakes["shares"] = {
  buncos: 40,
  wins: 30,
  miniBuncos: 10,
  losses: 10,
  travellingDie: 10,
};

/** Stakes as a form shows them. Without any, it has no stake and the usual shares. */
export function prizeFormOf(stakes: Stakes | undefined): PrizeForm {
  const typed = (hundredths = 0): string => (hundredths > 0 ? money(hundredths) : "");
  const shares = stakes && !stakes.amounts ? stakes.shares : USUAL_SHARES;
  return {
    stake: typed(stakes?.stake),
    supplies: typed(stakes?.supplies),
    way: stakes?.amounts ? "amounts" : "shares",
    shares: forEachAward((kind) => `${shares[kind] ?? 0}`),
    amounts: forEachAward((kind) => typed(stakes?.amounts?.[kind])),
    onePrizeEach: stakes?.onePrizeEach ?? false,
  };
}

/** The form with one award's share or amount as typed. */
export function withFigure(form: PrizeForm, kind: PrizeKind, typed: string): PrizeForm {
  return { ...form, [form.way]: { ...form[form.way], [kind]: typed } };
}

/** Reads the form, which has to account for the night's whole pot. Throws a sentence. */
export function parsePrizeForm(form: PrizeForm, state: NightState): Stakes {
  const { stakes, pot, total } = read(form, state);
  const { supplies = 0, amounts } = stakes;
  if (pot === 0 && (supplies > 0 || (amounts && total > 0))) {
    throw new Error("Amounts come out of the pot: enter a stake for each person, or clear them.");
  }
  if (supplies > pot) {
    throw new Error(`The pot is ${money(pot)}, so ${money(supplies)} can't be held back.`);
  }
  const free = pot - supplies;
  if (amounts && total !== free) {
    const advice = total < free ? ` Hold ${money(free - total)} more back, or add it to one.` : "";
    throw new Error(
      `The prizes add up to ${money(total)}, and need to make ${money(free)}.${advice}`,
    );
  }
  if (!amounts && pot > 0 && total !== 100) {
    throw new Error(`The shares add up to ${total}%, and need to make 100%.`);
  }
  return stakes;
}

/** The sums so far, to show as the host types: "The pot is 72. The prizes come to 60 of 72." */
export function describePrizeForm(form: PrizeForm, state: NightState): string {
  try {
    const { stakes, pot, total } = read(form, state);
    if (pot === 0) return "Without a stake there is no pot.";
    const free = money(Math.max(0, pot - (stakes.supplies ?? 0)));
    const sum = stakes.amounts ? money(total) : `${total}%`;
    return `The pot is ${money(pot)}. The prizes come to ${sum} of ${free}.`;
  } catch (error) {
    return messageOf(error);
  }
}

function read(form: PrizeForm, state: NightState): { stakes: Stakes; pot: number; total: number } {
  const stake = parseMoney(form.stake, "The stake");
  const supplies = parseMoney(form.supplies, "The sum for supplies");
  const figures = forEachAward((kind) => {
    const typed = form[form.way][kind] ?? "";
    return form.way === "amounts" ? parseMoney(typed, "A prize") : parseShare(typed);
  });
  const stakes = {
    stake,
    shares: {},
    [form.way]: figures,
    ...(supplies > 0 && { supplies }),
    ...(form.onePrizeEach && { onePrizeEach: true }),
  };
  const total = Object.values(figures).reduce((sum, figure) => sum + figure);
  return { stakes, pot: potOf({ ...state, stakes }), total };
}

function parseShare(typed: string): number {
  const digits = typed.normalize("NFKC").replace("%", "").trim();
  if (/^\d{0,3}$/.test(digits)) return Number(digits);
  throw new Error(`A share is a whole percentage, not ${quoted(typed)}.`);
}

function forEachAward<Value>(valueFor: (kind: PrizeKind) => Value): Record<string, Value> {
  return Object.fromEntries(PRIZE_KINDS.map((kind) => [kind, valueFor(kind)]));
}
