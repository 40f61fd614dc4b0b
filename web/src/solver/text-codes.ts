/** Names for the values in c/formats, in the order of their C enums. */

export const FORMATS = [
  "2206",
  "14442",
  "16933",
  "17244",
  "2178",
  "14923",
  "leetcode-1293",
  "programmers-1844",
  "programmers-159993",
  "movingai",
  "map",
] as const;
export type Format = (typeof FORMATS)[number];

/** Parts of a puzzle that a format may be unable to write. */
export const PARTS = ["breaks", "dayNight", "walls", "count", "start", "exit", "items"] as const;
export type Part = (typeof PARTS)[number];

/** Beside each code are the fields that it uses; c/formats/messages.h has its English sentence. */
export const ERROR_CODES = [
  "no-memory",
  "bad-option",
  "text-too-long", // expected
  "empty",
  "no-map",
  "no-such-map", // found, expected
  "bad-size", // expected, text
  "too-many-rows", // expected
  "too-many-cols", // row, found, expected
  "bad-cell", // row, col, text
  "row-length", // row, found, expected
  "uneven-row", // row, text
  "missing-rows", // expected, found
  "extra-row", // row, expected
  "size-mismatch", // text, found, expected
  "shared-line", // row
  "blank-line", // row
  "unclosed-list", // row
  "bad-breaks", // expected, text
  "missing-breaks", // text
  "unexpected-breaks", // found, text
  "missing-ends", // text
  "unexpected-ends", // text
  "unknown-key", // text
  "bad-value", // text
  "repeated-key", // text
  "no-start",
  "no-exit",
  "second-start", // row, col
  "second-exit", // row, col
  "start-outside", // row, col, found, expected
  "exit-outside", // row, col, found, expected
  "start-on-wall", // row, col
  "exit-on-wall", // row, col
  "end-on-item", // row, col
  "too-many-items", // row, col, expected
] as const;
export type ErrorCode = (typeof ERROR_CODES)[number];

export const NOTE_CODES = [
  "several-maps", // expected, found
  "breaks-apart", // found
  "breaks-ignored", // text, expected
  "no-breaks",
  "sides-swapped",
  "one-line", // found, expected
  "ignored-text", // text
  "doubtful-row", // text, row
  "blank-line-ignored", // row
  "hash-as-comment",
  "hash-as-wall",
] as const;
export type NoteCode = (typeof NOTE_CODES)[number];
