import { type Puzzle, WALL } from "../puzzle/puzzle.ts";

const known = new WeakMap<Uint8Array, boolean>();

/** Four cells at a time, as a drag asks this of every edit. */
function hasOnlyFloorAndWall(grid: Uint8Array): boolean {
  const whole = grid.byteOffset % 4 === 0 ? grid.length >> 2 : 0;
  const words = new Int32Array(grid.buffer, whole && grid.byteOffset, whole);
  let bits = 0;
  for (let at = 0; at < whole; at++) bits |= words[at] as number;
  for (let at = 4 * whole; at < grid.length; at++) bits |= grid[at] as number;
  return (bits & ~(WALL * 0x01010101)) === 0;
}

/** Whether a `WbPuzzle` can hold it, so that the small first part of the module can solve it. */
export function isPlain({ grid, rules }: Puzzle): boolean {
  const { breaks: _k, dayNight: _night, walls: _walls, count: _count, ...further } = rules;
  if (Object.values(further).some(Boolean)) return false;
  const plain = known.get(grid) ?? hasOnlyFloorAndWall(grid);
  known.set(grid, plain);
  return plain;
}
