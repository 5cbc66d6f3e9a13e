import { roomsOfThisProcess } from "@rattlecup/rooms";

/** The seconds that a serverless host should allow a request. Streams end within half of that. */
export const maxDuration = 60;

/** The rooms under `next start` and on serverless hosts. The site's own server gets there first. */
function handle(request: Request): Promise<Response> {
  return roomsOfThisProcess().handle(request);
}

export { handle as GET, handle as POST };
