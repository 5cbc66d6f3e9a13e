// Node 20's own TextDecoder reads Windows-1252 as Latin-1, which turns ’ into a control character.
import { TextDecoder } from "@exodus/bytes/encoding-lite.js";

Object.assign(globalThis, { TextDecoder });
