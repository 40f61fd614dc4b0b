/** Maps without items that are built to be slow: bands of corridor and wall, noise and mazes. */

import { generate } from "./maps.mjs";

/** Mulberry32: a function that gives whole numbers below its argument. */
export function randomNumbers(seed) {
  let state = seed;
  return (limit) => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) % limit;
  };
}

/**
 * A snake of corridors `width` wide, between walls `thickness` thick with a gap at alternate ends.
 * Each wall is up to `uneven` thicker. `noise` in a thousand corridor cells are walls, and `pores`
 * in a thousand wall cells are floor. The last `maze` percent of the rows are a maze.
 */
export function awkwardMap(recipe, side = 1000) {
  const { width, thickness, uneven = 0, noise = 0, pores = 0, maze = 0, upright, seed } = recipe;
  const below = randomNumbers(seed ?? 1);
  const line = (wallsIn1000) => Array.from({ length: side }, () => below(1000) < wallsIn1000);
  const walls = [];
  const snakeRows = Math.round(side * (1 - maze / 100));
  for (let turn = 0; walls.length < snakeRows; turn++) {
    for (let row = 0; row < width; row++) walls.push(line(noise));
    const rows = thickness + below(uneven + 1);
    const fits = walls.length + rows < snakeRows;
    for (let row = 0; fits && row < rows; row++) {
      walls.push(line(1000 - pores).with(turn % 2 ? 0 : side - 1, false));
    }
  }
  walls.length = snakeRows;
  if (snakeRows < side) {
    const rows = generate("maze", `${side - snakeRows}x${side}`, { seed: seed ?? 1 });
    walls.push(...rows.map((row) => [...row].map((cell) => cell === "#")));
  }
  const rows = walls.map((_, row) =>
    walls.map((_, col) => ((upright ? walls[col][row] : walls[row][col]) ? "#" : ".")),
  );
  rows[0][0] = "S";
  rows[side - 1][side - 1] = "E";
  return rows.map((row) => row.join(""));
}

/** What the search for slow maps may choose for each part of a recipe. */
export const CHOICES = {
  width: [1, 2, 3, 4, 6, 10, 30, 100],
  thickness: [1, 2, 3, 4, 5, 6],
  uneven: [0, 0, 1, 3],
  noise: [0, 0, 10, 50, 100, 150, 200],
  pores: [0, 0, 2, 20, 200],
  maze: [0, 0, 10, 50, 90],
  upright: [false, true],
  breaks: [4, 5, 6, 7, 8, 9, 10, 10, 10, 17, 25, 40],
  dayNight: [false, false, true],
};
