/** Reads a file's bytes as text: UTF-8, UTF-16 with a byte order mark, or else Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const marked = utf16Of(bytes);
  if (marked) return new TextDecoder(marked).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Unless it is streaming, Node 20 takes a short cut that decodes this as Latin-1.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}

/** A decoder for a file that is read in pieces, chosen in the same way from the first of them. */
export function decoderFor(start: Uint8Array): InstanceType<typeof TextDecoder> {
  const encoding = utf16Of(start) ?? "utf-8";
  try {
    new TextDecoder(encoding, { fatal: encoding === "utf-8" }).decode(start, { stream: true });
    return new TextDecoder(encoding);
  } catch {
    return new TextDecoder("windows-1252");
  }
}

function utf16Of([first, second]: Uint8Array): string | undefined {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : undefined;
}
