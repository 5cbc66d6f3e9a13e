import { roomsOfThisProcess } from "@rattlecup/rooms";

/** The sealed copies under `next start` and on serverless hosts. The site's own server gets there first. */
export function POST(request: Request): Promise<Response> {
  return roomsOfThisProcess().handle(request);
}
