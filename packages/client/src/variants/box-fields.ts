import { isForFiveAlike, type LowerBox, VARIANT_LIMITS } from "@rattlecup/engine/yahtzee";
import { describePattern, takesAnyDice } from "./boxes.ts";
import { type Field, twoWayField } from "./fields.ts";

type Pattern = Pick<LowerBox, "alike" | "run" | "faces">;

const PATTERNS: readonly Pattern[] = [
  {},
  ...[[2], [3], [4], [5], [2, 2], [3, 2]].map((alike) => ({ alike })),
  ...[3, 4, 5].map((run) => ({ run })),
];
const FACES = "faces";
const USUAL_POINTS = 25;

/** The fields of one lower box. Each gives the box as it is after the change. */
export function boxFields(box: LowerBox): Field<LowerBox>[] {
  const { name, faces, points, plus = 0 } = box;
  const fields: (Field<LowerBox> | false)[] = [
    {
      kind: "text",
      id: "name",
      label: "Name",
      value: name,
      set: (name) => ({ ...box, name, id: "" }),
    },
    patternField(box),
    faces !== undefined && {
      kind: "text",
      id: "faces",
      label: "The faces",
      help: "Up to five different faces, such as 12345.",
      value: faces.join(""),
      set: (typed) => ({ ...box, faces: [...new Set(typed.match(/[1-6]/g))].map(Number) }),
    },
    !takesAnyDice(box) &&
      !isForFiveAlike(box) &&
      twoWayField(
        { id: "orFiveAlike", label: "Five alike", off: "Only if they fit", on: "Always count" },
        box.orFiveAlike ?? false,
        (isOn) => ({
          ...box,
          orFiveAlike: isOn || undefined,
        }),
      ),
    paymentField(box),
    typeof points === "number"
      ? pointsField("points", "Points", points, (points) => ({ ...box, points }))
      : pointsField("plus", "Points on top", plus, (plus) => ({ ...box, plus: plus || undefined })),
    // Only a file can give a box both fixed points and more on top.
    typeof points === "number" &&
      plus > 0 &&
      pointsField("plus", "Points on top", plus, (plus) => ({ ...box, plus })),
  ];
  return fields.filter((field) => field !== false);
}

/** A field for a number of points. */
export function pointsField<Subject>(
  id: string,
  label: string,
  value: number,
  set: (value: number) => Subject,
): Field<Subject> {
  return { kind: "number", id, label, value, min: 0, max: VARIANT_LIMITS.points, set };
}

function patternField({ alike, run, faces, ...rest }: LowerBox): Field<LowerBox> {
  const own = { alike, run };
  const byWords = new Map([...PATTERNS, own].map((pattern) => [describePattern(pattern), pattern]));
  return {
    kind: "choice",
    id: "pattern",
    label: "It needs",
    value: faces ? FACES : describePattern(own),
    choices: [
      ...[...byWords.keys()].map((words) => ({ value: words, label: words })),
      { value: FACES, label: "Certain faces" },
    ],
    set(words) {
      const box = { ...rest, ...(byWords.get(words) ?? { faces: faces ?? [1, 2, 3, 4, 5] }) };
      return takesAnyDice(box) || isForFiveAlike(box) ? { ...box, orFiveAlike: undefined } : box;
    },
  };
}

function paymentField(box: LowerBox): Field<LowerBox> {
  return {
    kind: "choice",
    id: "payment",
    label: "It scores",
    value: typeof box.points === "number" ? "fixed" : box.points,
    choices: [
      { value: "fixed", label: "Fixed points" },
      { value: "sum", label: "All five dice" },
      { value: "matched", label: "The dice that fit" },
    ],
    set: (points) =>
      points === "sum" || points === "matched"
        ? { ...box, points }
        : { ...box, points: USUAL_POINTS, plus: undefined },
  };
}
