/**
 * A puzzle's code: the one word that stands for it in links and in storage. docs/links.md gives
 * the layouts. Codes that exist must open for ever. Version 1 knows floor, walls and four rules,
 * and is written wherever it suffices; version 2 has a field for each row of the table of rules.
 */

import { TILE_COUNT } from "../../../build/generated/game.ts";
import { RULES } from "../../../build/generated/rules.ts";
import {
  EXIT,
  FLOOR,
  MAX_BREAKS,
  MAX_ITEMS,
  MAX_SIDE,
  NO_CELL,
  type Puzzle,
  type Rules,
  WALL,
} from "../puzzle/puzzle.ts";
import { fromBase62, toBase62 } from "./base62.ts";
import { ByteReader, ByteWriter, crc32, MAX_NUMBER_BYTES } from "./bytes.ts";
import { demand } from "./errors.ts";
import { kindsIn, packLayer, unpackLayer } from "./layers.ts";
import { inRanges, Job, type Steps } from "./steps.ts";

const CHECKSUM_BYTES = 4;
/** Well above the code of the largest layer, at about 2.94 million. */
const MAX_LAYER_LENGTH = 4_000_000;

/** The rules of version 1 lead the table: K, and three switches that are its first flags. */
const FIRST_RULES = 4;
const AS_RUNS = 8;
const ALL_FLAGS = 15;

/** Numbers, and bytes as they are. */
type Fields = readonly (number | Uint8Array)[];

function numbersOf(rules: Rules): number[] {
  return RULES.map(({ name, values }) =>
    Math.max(0, values?.indexOf(rules[name] as never) ?? Number(rules[name] ?? 0)),
  );
}

function rulesOf(numbers: readonly number[]): Rules {
  const fields = RULES.flatMap(({ name, values }, index) => {
    const number = numbers[index] ?? 0;
    if (values) demand(number < values.length, "newer");
    else demand(number <= MAX_BREAKS, name === "breaks" ? "breaks" : "damaged");
    return number === 0 && index >= FIRST_RULES ? [] : [[name, values?.[number] ?? number]];
  });
  return Object.fromEntries(fields);
}

function* writeVersion1(puzzle: Puzzle): Steps<Fields> {
  const { rows, cols, start, exit, items } = puzzle;
  const [breaks = 0, ...switches] = numbersOf(puzzle.rules);
  const walls = yield* packLayer(puzzle.grid, WALL);
  const flags = switches.reduce((bits, on, bit) => bits | (on << bit), walls.asRuns ? AS_RUNS : 0);
  return [flags, rows, cols, breaks, start, exit, items.length, ...items, walls.deflated];
}

function readVersion1(body: ByteReader): Puzzle {
  const flags = body.number();
  demand(flags <= ALL_FLAGS, "newer");
  const blank = readSize(body);
  const rules = rulesOf([body.number(), flags & 1, (flags >> 1) & 1, (flags >> 2) & 1]);
  const markers = { start: body.number(), exit: body.number(), items: readItems(body) };
  unpackLayer({ asRuns: (flags & AS_RUNS) !== 0, deflated: body.rest }, WALL, blank.grid);
  return { ...blank, ...markers, rules };
}

function* writeVersion2(puzzle: Puzzle, kinds: readonly number[]): Steps<Fields> {
  const { rows, cols, start, exit, items } = puzzle;
  const numbers = numbersOf(puzzle.rules);
  const rules = numbers.slice(0, numbers.findLastIndex(Boolean) + 1);
  const layers: (number | Uint8Array)[] = [];
  for (const kind of kinds) {
    const { asRuns, deflated } = yield* packLayer(puzzle.grid, kind);
    layers.push(2 * kind + Number(asRuns), deflated.length, deflated);
  }
  return [rows, cols, rules.length, ...rules, start, exit + 1, items.length, ...items, ...layers];
}

function readVersion2(body: ByteReader): Puzzle {
  const blank = readSize(body);
  const ruleCount = body.number();
  demand(ruleCount <= RULES.length, "newer");
  const rules = rulesOf(Array.from({ length: ruleCount }, () => body.number()));
  const markers = { start: body.number(), exit: body.number() - 1, items: readItems(body) };
  for (let last = FLOOR; body.rest.length > 0; ) {
    const head = body.number();
    const kind = Math.floor(head / 2);
    demand(kind < TILE_COUNT, "newer");
    demand(kind > last);
    unpackLayer({ asRuns: head % 2 === 1, deflated: body.bytes(body.number()) }, kind, blank.grid);
    last = kind;
  }
  return { ...blank, ...markers, rules };
}

function readSize(body: ByteReader): Pick<Puzzle, "rows" | "cols" | "grid"> {
  const rows = body.number();
  const cols = body.number();
  demand(Math.min(rows, cols) >= 1 && Math.max(rows, cols) <= MAX_SIDE, "size");
  return { rows, cols, grid: new Uint8Array(rows * cols) };
}

function readItems(body: ByteReader): number[] {
  const count = body.number();
  demand(count <= MAX_ITEMS, "items");
  return Array.from({ length: count }, () => body.number());
}

/** As `wb_level_defect` has it. A link opens before the solver has loaded, so it cannot ask. */
function hasSoundMarkers({ grid, start, exit, items, rules }: Puzzle): boolean {
  const isEnd = (cell: number) => grid[cell] === FLOOR || (rules.walledEnds && grid[cell] === WALL);
  const isItem = (cell: number, index: number) =>
    grid[cell] === FLOOR && cell !== start && cell !== exit && items.indexOf(cell) === index;
  const exitsAgree = rules.exits ? exit === NO_CELL && !grid.includes(EXIT) : isEnd(exit);
  return Boolean(isEnd(start) && exitsAgree && items.every(isItem));
}

/** From version 2 on, the checksum covers the version too. */
const checksumSeed = (version: number) => (version === 1 ? 0 : crc32(Uint8Array.of(version)));

export function* encodePuzzle(puzzle: Puzzle): Steps<string> {
  const kinds = yield* kindsIn(puzzle.grid);
  const isPlain =
    kinds.every((kind) => kind === WALL) &&
    !numbersOf(puzzle.rules).slice(FIRST_RULES).some(Boolean);
  const version = isPlain ? 1 : 2;
  const fields = yield* isPlain ? writeVersion1(puzzle) : writeVersion2(puzzle, kinds);
  const room = (field: Fields[number]) =>
    typeof field === "number" ? MAX_NUMBER_BYTES : field.length;
  const body = new ByteWriter(fields.map(room).reduce((sum, more) => sum + more, CHECKSUM_BYTES));
  for (const field of fields) {
    if (typeof field === "number") body.number(field);
    else body.append(field);
  }
  let checksum = checksumSeed(version);
  yield* inRanges(body.length, 1 << 17, (from, to) => {
    checksum = crc32(body.written.subarray(from, to), checksum);
  });
  body.append(Uint8Array.of(checksum, checksum >>> 8, checksum >>> 16, checksum >>> 24));
  return version + (yield* toBase62(body.written));
}

const encodings = new WeakMap<Puzzle, Job<string>>();

/** The address, My maps and Share all want a puzzle's code, and do the work once between them. */
export function codeOf(puzzle: Puzzle): Job<string> {
  const job = encodings.get(puzzle) ?? new Job(encodePuzzle(puzzle));
  encodings.set(puzzle, job);
  return job;
}

/** Returns a sound puzzle, or throws a `LinkError`. */
export function decodePuzzle(code: string): Puzzle {
  demand(!/^[3-9]/.test(code), "newer");
  demand(/^[12]/.test(code));
  const version = Number(code[0]);
  demand(code.length <= MAX_LAYER_LENGTH * (version === 1 ? 1 : TILE_COUNT), "size");
  const bytes = fromBase62(code.slice(1));
  const length = bytes.length - CHECKSUM_BYTES;
  demand(length > 0);
  const body = bytes.subarray(0, length);
  demand(crc32(body, checksumSeed(version)) === new DataView(bytes.buffer).getUint32(length, true));
  const puzzle = (version === 1 ? readVersion1 : readVersion2)(new ByteReader(body));
  demand(hasSoundMarkers(puzzle));
  return puzzle;
}
