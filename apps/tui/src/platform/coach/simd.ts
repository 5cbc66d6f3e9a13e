/** The smallest module that needs what the solver's kernel needs. */
const PROBE = [
  [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0], // WebAssembly, version 1
  [1, 5, 1, 0x60, 1, 0x7b, 0], // the type of a function that takes a SIMD vector
  [5, 3, 1, 0, 0], // a memory, which a limit on address space refuses
].flat();

/** Whether the solver will be quick here. It tells only afterwards, which is too late to warn. */
export function canRunSimd(): boolean {
  try {
    new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.from(PROBE)));
    return true;
  } catch {
    return false;
  }
}
