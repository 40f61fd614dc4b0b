/**
 * A puzzle's code: the one word that stands for it in links and in storage. docs/links.md gives
 * the layout. Codes that exist must open for ever, so a change needs a new version.
 */

import { FLOOR, MAX_BREAKS, MAX_ITEMS, MAX_SIDE, type Puzzle } from "../puzzle/puzzle.ts";
import { fromBase62, toBase62 } from "./base62.ts";
import { ByteReader, ByteWriter, crc32, MAX_NUMBER_BYTES } from "./bytes.ts";
import { demand } from "./errors.ts";
import { inRanges, type Steps } from "./steps.ts";
import { packWalls, unpackWalls } from "./walls.ts";

const VERSION = "1";
const CHECKSUM_BYTES = 4;
/** Well above the code of the largest map, at about 2.94 million. */
const MAX_CODE_LENGTH = 4_000_000;

const DAY_NIGHT = 1;
const WALLS_CLOSE = 2;
const COUNT_CELLS = 4;
const AS_RUNS = 8;
const ALL_FLAGS = 15;

export function* encodePuzzle(puzzle: Puzzle): Steps<string> {
  const { rows, cols, start, exit, items, rules } = puzzle;
  const walls = yield* packWalls(puzzle.grid);
  const flags =
    (rules.dayNight ? DAY_NIGHT : 0) |
    (rules.walls === "close" ? WALLS_CLOSE : 0) |
    (rules.count === "cells" ? COUNT_CELLS : 0) |
    (walls.asRuns ? AS_RUNS : 0);
  const header = [flags, rows, cols, rules.breaks, start, exit, items.length, ...items];
  const body = new ByteWriter(
    header.length * MAX_NUMBER_BYTES + walls.deflated.length + CHECKSUM_BYTES,
  );
  for (const value of header) body.number(value);
  body.append(walls.deflated);
  let checksum = 0;
  yield* inRanges(body.length, 1 << 17, (from, to) => {
    checksum = crc32(body.written.subarray(from, to), checksum);
  });
  body.append(Uint8Array.of(checksum, checksum >>> 8, checksum >>> 16, checksum >>> 24));
  return VERSION + (yield* toBase62(body.written));
}

function checkedBody(code: string): Uint8Array {
  demand(!/^[2-9]/.test(code), "newer");
  demand(code.startsWith(VERSION));
  demand(code.length <= MAX_CODE_LENGTH, "size");
  const bytes = fromBase62(code.slice(VERSION.length));
  const length = bytes.length - CHECKSUM_BYTES;
  demand(length > 0);
  const body = bytes.subarray(0, length);
  demand(crc32(body) === new DataView(bytes.buffer).getUint32(length, true));
  return body;
}

/** Returns a sound puzzle, or throws a `LinkError`. */
export function decodePuzzle(code: string): Puzzle {
  const body = new ByteReader(checkedBody(code));
  const flags = body.number();
  demand(flags <= ALL_FLAGS, "newer");
  const rows = body.number();
  const cols = body.number();
  demand(Math.min(rows, cols) >= 1 && Math.max(rows, cols) <= MAX_SIDE, "size");
  const breaks = body.number();
  demand(breaks <= MAX_BREAKS, "breaks");
  const start = body.number();
  const exit = body.number();
  const itemCount = body.number();
  demand(itemCount <= MAX_ITEMS, "items");
  const items = Array.from({ length: itemCount }, () => body.number());
  const grid = unpackWalls({ asRuns: (flags & AS_RUNS) !== 0, deflated: body.rest }, rows * cols);
  const marked = new Set([start, exit, ...items]);
  demand(marked.size === itemCount + (start === exit ? 1 : 2));
  demand([...marked].every((cell) => grid[cell] === FLOOR));
  const rules = {
    breaks,
    dayNight: (flags & DAY_NIGHT) !== 0,
    walls: flags & WALLS_CLOSE ? "close" : "stay",
    count: flags & COUNT_CELLS ? "cells" : "steps",
  } as const;
  return { rows, cols, grid, start, exit, items, rules };
}
