/** Changes to a puzzle. Each keeps it sound, and returns the same object if it changes nothing. */

import { type Cell, FLOOR, MAX_ITEMS, type Puzzle, type Rules, WALL } from "./puzzle.ts";

/** The start, the exit, or an item by its place in `items`. */
export type Marker = "start" | "exit" | number;

export function markerAt(puzzle: Puzzle, cell: Cell): Marker | null {
  if (cell === puzzle.start) return "start";
  if (cell === puzzle.exit) return "exit";
  const item = puzzle.items.indexOf(cell);
  return item < 0 ? null : item;
}

/** Cells from `first` to `last`, both included. */
export type Span = readonly [first: Cell, last: Cell];

function filled(puzzle: Puzzle, spans: readonly Span[], value: number): Puzzle {
  const markers = [puzzle.start, puzzle.exit, ...puzzle.items];
  const changes = ([first, last]: Span) => {
    for (let cell = first; cell <= last; cell++) {
      if (puzzle.grid[cell] !== value && !markers.includes(cell)) return true;
    }
    return false;
  };
  if (!spans.some(changes)) return puzzle;
  const grid = puzzle.grid.slice();
  for (const [first, last] of spans) grid.fill(value, first, last + 1);
  for (const cell of markers) grid[cell] = FLOOR;
  return { ...puzzle, grid };
}

/** Goes round the start, the exit and items. */
export function buildWalls(puzzle: Puzzle, spans: readonly Span[]): Puzzle {
  return filled(puzzle, spans, WALL);
}

/** Removes walls and items. */
export function erase(puzzle: Puzzle, spans: readonly Span[]): Puzzle {
  const items = puzzle.items.filter((item) => !spans.some(([a, b]) => a <= item && item <= b));
  return filled(items.length === puzzle.items.length ? puzzle : { ...puzzle, items }, spans, FLOOR);
}

export function clear(puzzle: Puzzle): Puzzle {
  return erase(puzzle, [[0, puzzle.grid.length - 1]]);
}

/** Replaces a wall; is refused on a marker and at the limit. */
export function addItem(puzzle: Puzzle, cell: Cell): Puzzle {
  if (markerAt(puzzle, cell) !== null || puzzle.items.length >= MAX_ITEMS) return puzzle;
  return { ...erase(puzzle, [[cell, cell]]), items: [...puzzle.items, cell] };
}

/** Replaces a wall. Only the start and the exit may share a cell. */
export function moveMarker(puzzle: Puzzle, marker: Marker, cell: Cell): Puzzle {
  const isItem = typeof marker === "number";
  const refused = isItem
    ? markerAt(puzzle, cell) !== null
    : puzzle[marker] === cell || puzzle.items.includes(cell);
  if (refused) return puzzle;
  const cleared = erase(puzzle, [[cell, cell]]);
  return isItem
    ? { ...cleared, items: puzzle.items.with(marker, cell) }
    : { ...cleared, [marker]: cell };
}

export function withRules(puzzle: Puzzle, change: Partial<Rules>): Puzzle {
  const same = Object.entries(change).every(
    ([key, value]) => puzzle.rules[key as keyof Rules] === value,
  );
  return same ? puzzle : { ...puzzle, rules: { ...puzzle.rules, ...change } };
}

/** Keeps the top left of the drawing. A start or exit that falls off moves to the nearest cell. */
export function resize(puzzle: Puzzle, rows: number, cols: number): Puzzle {
  if (rows === puzzle.rows && cols === puzzle.cols) return puzzle;
  const grid = new Uint8Array(rows * cols);
  for (let row = 0; row < Math.min(rows, puzzle.rows); row++) {
    const first = row * puzzle.cols;
    grid.set(puzzle.grid.subarray(first, first + Math.min(cols, puzzle.cols)), row * cols);
  }
  const nearest = (cell: Cell) =>
    Math.min(Math.floor(cell / puzzle.cols), rows - 1) * cols +
    Math.min(cell % puzzle.cols, cols - 1);
  const start = nearest(puzzle.start);
  const exit = nearest(puzzle.exit);
  grid[start] = FLOOR;
  grid[exit] = FLOOR;
  const items = puzzle.items
    .filter((item) => item < rows * puzzle.cols && item % puzzle.cols < cols)
    .map(nearest)
    .filter((item) => item !== start && item !== exit);
  return { ...puzzle, rows, cols, grid, start, exit, items };
}
