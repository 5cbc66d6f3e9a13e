export { RoomServer } from "./server.ts";
export { readSettings } from "./settings.ts";
export { type Handler, serveInThisProcess } from "./site.ts";
