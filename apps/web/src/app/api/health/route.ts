import { type Handler, serveInThisProcess } from "@rattlecup/rooms";

/** Answers 200 if the rooms' database does, and 503 if not. */
export const GET: Handler = (request) => serveInThisProcess()(request);
