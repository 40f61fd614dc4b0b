/** Variable-length numbers (unsigned LEB128) and the CRC-32 of zip and PNG. */

import { demand } from "./errors.ts";

/** The most bytes that a number below 2^32 takes. */
export const MAX_NUMBER_BYTES = 5;

export class ByteWriter {
  readonly #bytes: Uint8Array;
  length = 0;

  constructor(room: number) {
    this.#bytes = new Uint8Array(room);
  }

  get written(): Uint8Array {
    return this.#bytes.subarray(0, this.length);
  }

  number(value: number): void {
    let rest = value;
    for (; rest >= 0x80; rest >>>= 7) this.#bytes[this.length++] = rest | 0x80;
    this.#bytes[this.length++] = rest;
  }

  append(bytes: Uint8Array): void {
    this.#bytes.set(bytes, this.length);
    this.length += bytes.length;
  }
}

export class ByteReader {
  readonly #bytes: Uint8Array;
  #at = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  get rest(): Uint8Array {
    return this.#bytes.subarray(this.#at);
  }

  bytes(length: number): Uint8Array {
    demand(length <= this.rest.length);
    this.#at += length;
    return this.#bytes.subarray(this.#at - length, this.#at);
  }

  number(): number {
    let value = 0;
    for (let place = 0; ; place++) {
      const byte = this.#bytes[this.#at++];
      demand(byte !== undefined && place < MAX_NUMBER_BYTES);
      value += (byte & 0x7f) * 0x80 ** place;
      if (byte < 0x80) return value;
    }
  }
}

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

/** `before` is the CRC of the bytes that precede these. */
export function crc32(bytes: Uint8Array, before = 0): number {
  let crc = ~before;
  for (let at = 0; at < bytes.length; at++) {
    crc = (crc >>> 8) ^ (CRC_TABLE[(crc ^ (bytes[at] as number)) & 0xff] as number);
  }
  return ~crc >>> 0;
}
