import { type Handler, serveInThisProcess } from "@rattlecup/rooms";

const handle: Handler = (request) => serveInThisProcess()(request);

export { handle as GET, handle as POST };
