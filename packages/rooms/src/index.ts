export { roomsBeside } from "./http/node-listener.ts";
export { RoomServer } from "./server.ts";
export { readSettings } from "./settings.ts";
export { roomsOfThisProcess } from "./this-process.ts";
