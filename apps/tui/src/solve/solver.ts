// A bundler can't leave out the unused exports of a module that is imported on demand.
export { solve } from "@rattlecup/engine/solver";
