/** Enough for the names of many games at once. */
const MOST_REMEMBERED = 10_000;

/** A function of text that keeps its recent answers, so that asking again is one look-up. */
export function remembered(work: (text: string) => string): (text: string) => string {
  const answers = new Map<string, string>();
  return (text) => {
    const known = answers.get(text);
    if (known !== undefined) return known;
    if (answers.size >= MOST_REMEMBERED) answers.clear();
    const answer = work(text);
    answers.set(text, answer);
    return answer;
  };
}
