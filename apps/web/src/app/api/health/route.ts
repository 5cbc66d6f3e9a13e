import { roomsOfThisProcess } from "@rattlecup/rooms";

/** Answers 200 if the rooms' database does, and 503 if not. */
export function GET(request: Request): Promise<Response> {
  return roomsOfThisProcess().handle(request);
}
