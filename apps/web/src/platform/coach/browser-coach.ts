import { Coach } from "@rattlecup/client/coach";

/** A coach whose worker, with the solver, loads only when it is first asked something. */
export function newBrowserCoach(): Coach {
  return new Coach(({ onReply, onFailure }) => {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }): void => onReply(data);
    worker.onerror = (): void => onFailure();
    return worker;
  });
}

/** The page's coach. */
export const browserCoach: Coach = newBrowserCoach();
