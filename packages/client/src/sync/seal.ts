import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { managedNonce } from "@noble/ciphers/utils.js";
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { MAX_RECORD_SIZE } from "@rattlecup/engine";
import { base64urlnopad } from "@scure/base";
import { gunzipSync, gzipSync, strFromU8 } from "fflate";

const cipher = managedNonce(xchacha20poly1305);

/** All that is made from one secret. Nothing that the server is sent leads back to the secret. */
export class Seal {
  /** What proves to the server that a device has the secret. */
  readonly token: string;
  readonly #forNames: Uint8Array;
  readonly #forBoxes: Uint8Array;

  constructor(secret: string) {
    const derive = (purpose: string): Uint8Array =>
      hmac(sha256, utf8ToBytes(secret), utf8ToBytes(`rattlecup-copy-1 ${purpose}`));
    this.token = bytesToHex(derive("token"));
    this.#forNames = derive("names");
    this.#forBoxes = derive("boxes");
  }

  /** What the server calls an item. */
  nameFor(label: string): string {
    return bytesToHex(hmac(sha256, this.#forNames, utf8ToBytes(label))).slice(0, 32);
  }

  /** A JSON value, compressed and encrypted. It opens only under the same name. */
  close(name: string, value: unknown): string {
    const packed = gzipSync(utf8ToBytes(JSON.stringify(value)), { mtime: 0 });
    return base64urlnopad.encode(cipher(this.#forBoxes, utf8ToBytes(name)).encrypt(packed));
  }

  /** The value in a box, or nothing if the box was changed or is another's. */
  open(name: string, box: string): unknown {
    try {
      const packed = cipher(this.#forBoxes, utf8ToBytes(name)).decrypt(base64urlnopad.decode(box));
      // Gzip ends with the unpacked size, and the library unpacks no more than that.
      const size = new DataView(packed.slice(-4).buffer).getUint32(0, true);
      return size > MAX_RECORD_SIZE ? undefined : JSON.parse(strFromU8(gunzipSync(packed)));
    } catch {
      return undefined;
    }
  }
}

/** A short hash of a JSON value. */
export function printOf(value: unknown, digits = 16): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(value)))).slice(0, digits);
}
