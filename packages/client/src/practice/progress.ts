import * as v from "valibot";

/** The version of the stored progress that this release writes. docs/storage.md describes it. */
const PROGRESS_VERSION = 1;

/** A missed position comes back after this many other answers. */
const WAIT = 3;
/** These keep the progress small enough for one line of a backup. */
const MOST_SOLVED = 400;
const MOST_MISSED = 100;

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** What is stored of a person's practice. */
export const progressSchema = v.object({
  version: v.literal(PROGRESS_VERSION),
  /** How many answers were given, and how many of them were right. */
  answered: whole,
  right: whole,
  /** How many of the solver's own positions have been shown. */
  traps: whole,
  /** The ids of one's own positions that are done with. */
  solved: v.array(v.string()),
  /** The positions to ask again, each with the number of answers after which it is due. */
  missed: v.array(v.object({ id: v.string(), due: whole })),
});

/** How far practice has got. */
export type Progress = v.InferOutput<typeof progressSchema>;

/** Before the first answer. */
export const NO_PROGRESS: Progress = {
  version: PROGRESS_VERSION,
  answered: 0,
  right: 0,
  traps: 0,
  solved: [],
  missed: [],
};

/** The id of the solver's position with this number. */
function trapId(number: number): string {
  return `trap ${number}`;
}

/** The number of a solver's position, or nothing for a position from one's own game. */
export function trapNumber(id: string): number | undefined {
  const [, number] = /^trap (\d+)$/.exec(id) ?? [];
  return number === undefined ? undefined : Number(number);
}

/** The progress after an answer. */
export function afterAnswer(progress: Progress, id: string, isRight: boolean): Progress {
  const answered = progress.answered + 1;
  const trap = trapNumber(id);
  const others = progress.missed.filter((missed) => missed.id !== id);
  return {
    ...progress,
    answered,
    right: progress.right + Number(isRight),
    traps: Math.max(progress.traps, trap === undefined ? 0 : trap + 1),
    solved:
      isRight && trap === undefined
        ? [...progress.solved, id].slice(-MOST_SOLVED)
        : progress.solved,
    missed: isRight ? others : [...others, { id, due: answered + WAIT }].slice(-MOST_MISSED),
  };
}

/** What to ask next: a missed position that is due, one's costliest new mistake, or a new trap. */
export function nextId(
  { answered, traps, solved, missed }: Progress,
  own: readonly string[],
): string {
  const due = missed.find(
    ({ id, due }) => due <= answered && (own.includes(id) || trapNumber(id) !== undefined),
  );
  const isNew = (id: string): boolean =>
    !solved.includes(id) && missed.every((one) => one.id !== id);
  return due?.id ?? own.find(isNew) ?? trapId(traps);
}
