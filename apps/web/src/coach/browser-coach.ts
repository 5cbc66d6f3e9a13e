import { Coach } from "@rattlecup/client/coach";

/** The page's coach. Its worker, with the solver, loads only when it is first asked something. */
export const browserCoach: Coach = new Coach(({ onReply, onFailure }) => {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }): void => onReply(data);
  worker.onerror = (): void => onFailure();
  return worker;
});
