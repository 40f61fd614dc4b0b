/**
 * Bytes as letters and digits alone, five to seven. Base64 would be 5% shorter, but chat apps drop
 * its - and _ from the end of a link, and Markdown reads them as dashes and emphasis.
 */

import { demand } from "./errors.ts";
import { inRanges, type Steps } from "./steps.ts";

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const GROUP_BYTES = 5;
const GROUP_DIGITS = 7;

const digitsFor = (bytes: number) => Math.ceil((bytes * GROUP_DIGITS) / GROUP_BYTES);

export function* toBase62(bytes: Uint8Array): Steps<string> {
  const text = new Uint8Array(digitsFor(bytes.length));
  yield* inRanges(bytes.length, GROUP_BYTES << 12, (from, to) => {
    for (let first = from; first < to; first += GROUP_BYTES) {
      const end = Math.min(first + GROUP_BYTES, to);
      let value = 0;
      for (let at = first; at < end; at++) value = value * 256 + (bytes[at] as number);
      for (let at = digitsFor(end) - 1; at >= digitsFor(first); at--) {
        const rest = Math.floor(value / 62);
        text[at] = DIGITS.charCodeAt(value - rest * 62);
        value = rest;
      }
    }
  });
  return new TextDecoder().decode(text);
}

/** Accepts only what `toBase62` writes, so that no two texts give the same bytes. */
export function fromBase62(text: string): Uint8Array {
  const bytes = new Uint8Array(Math.floor((text.length * GROUP_BYTES) / GROUP_DIGITS));
  demand(digitsFor(bytes.length) === text.length && !/[^0-9A-Za-z]/.test(text));
  const values = new Uint8Array(128);
  for (let value = 0; value < 62; value++) values[DIGITS.charCodeAt(value)] = value;
  for (let first = 0; first < bytes.length; first += GROUP_BYTES) {
    const end = Math.min(first + GROUP_BYTES, bytes.length);
    let value = 0;
    for (let at = digitsFor(first); at < digitsFor(end); at++) {
      value = value * 62 + (values[text.charCodeAt(at)] as number);
    }
    for (let at = end - 1; at >= first; at--) {
      const rest = Math.floor(value / 256);
      bytes[at] = value - rest * 256;
      value = rest;
    }
    demand(value === 0);
  }
  return bytes;
}
