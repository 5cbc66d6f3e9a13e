/** What a task logs. The completion library has no other way to hand over its text. */
export function captureLog(task: () => void): string {
  const { log } = console;
  let text = "";
  console.log = (line: string): void => {
    text += `${line}\n`;
  };
  try {
    task();
  } finally {
    console.log = log;
  }
  return text;
}
