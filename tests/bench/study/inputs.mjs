/** The largest and most awkward inputs of each problem on the study list, in the letters of textbook.c. */

function seeded(seed) {
  return () => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return seed / 2 ** 32;
  };
}

const draw = (rows, cols, isWall) =>
  Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => (isWall(row, col) ? "#" : ".")),
  );

const open = (side) => draw(side, side, () => false);

function noise(side, density) {
  const random = seeded(side);
  const nearCorner = (row, col) => row + col < 4 || row + col > 2 * side - 6;
  return draw(side, side, (row, col) => random() < density && !nearCorner(row, col));
}

/** One corridor through every other row. */
const snake = (side) =>
  draw(
    side,
    side,
    (row, col) => row % 2 && row < side - 1 && col !== (row % 4 === 1 ? side - 1 : 0),
  );

/** Sets [row, column, letter], where a negative place counts from the end. */
function put(grid, ...marks) {
  for (const [row, col, letter] of marks) grid.at(row).splice(col, 1, letter);
  return grid;
}

/** Walls off the last corner too thickly for a jump, so that every state is searched. */
function sealed(grid) {
  for (let row = -4; row < 0; row++) grid.at(row).fill("#", -4);
  return put(grid, [-1, -1, "."]);
}

function framed(grid) {
  for (const row of [grid[0], grid.at(-1)]) row.fill("#");
  for (const row of grid) row[0] = row[row.length - 1] = "#";
  return grid;
}

function scatter(grid, letters) {
  const random = seeded(letters.length);
  for (const letter of letters) {
    let [row, col] = [0, 0];
    while (grid[row][col] !== "." || row + col === 0) {
      [row, col] = [0, 0].map(() => Math.floor(random() * (grid.length - 4)));
    }
    grid[row][col] = letter;
  }
  return grid;
}

const corners = (grid) => put(grid, [0, 0, "S"], [-1, -1, "E"]);
const lines = (grid, gap = "") => `${grid.map((row) => row.join(gap)).join("\n")}\n`;
const spell = (grid, from, to) => grid.map((row) => row.map((it) => to[from.indexOf(it)] ?? it));
const size = (grid) => `${grid.length} ${grid.length}`;
const json = (grid) => `[${spell(grid, ".#", "01").map((row) => `[${row}]`)}]`;
const spaced = (grid) => lines(spell(grid, ".#!", "012"), " ");

const byWalls = (side) => ({ "half walls": noise(side, 0.5), snake: snake(side) });

/** `number` goes to textbook.c. A function's grid is handed to it, so its reading is not timed. */
export const PROBLEMS = {
  1261: {
    method: "walls",
    text: (grid) => `${size(grid)}\n${lines(spell(grid, ".#", "01"))}`,
    maps: byWalls(100),
  },
  2665: {
    method: "walls",
    text: (grid) => `${grid.length}\n${lines(spell(grid, ".#", "10"))}`,
    maps: byWalls(50),
  },
  "leetcode-2290": { method: "walls", text: json, isFunction: true, maps: byWalls(316) },
  1600: {
    method: "jumps",
    number: 30,
    isSpaced: true,
    text: (grid) => `30\n${size(grid)}\n${spaced(grid)}`,
    maps: {
      open: open(200),
      "sealed exit": sealed(open(200)),
      "sealed, 30% walls": sealed(noise(200, 0.3)),
      snake: snake(200),
    },
  },
  1194: {
    method: "keys",
    text: (grid) => `${size(grid)}\n${lines(spell(grid, "SEGHIJKL", "01ABCDEF"))}`,
    maps: {
      "six keys, sealed exit": corners(scatter(sealed(open(50)), "abcdefGHIJKL")),
      "six keys, 20% walls": corners(scatter(noise(50, 0.2), "abcdefGHIJKL")),
    },
  },
  "leetcode-864": {
    method: "keys",
    number: 63,
    isFunction: true,
    text: (grid) => JSON.stringify(spell(grid, "SGHIJKL", "@ABCDEF").map((row) => row.join(""))),
    maps: { "six keys": put(scatter(open(30), "abcdefGHIJKL"), [0, 0, "S"]) },
  },
  17836: {
    method: "sword",
    number: 10000,
    isSpaced: true,
    text: (grid) => `${size(grid)} 10000\n${spaced(grid)}`,
    maps: {
      "sealed exit": put(sealed(open(100)), [0, -1, "!"]),
      snake: put(snake(100), [96, 50, "!"]),
    },
  },
  3055: {
    method: "flood",
    text: (grid) => `${size(grid)}\n${lines(spell(grid, "#~E", "X*D"))}`,
    maps: {
      open: put(open(50), [0, 0, "~"], [1, 1, "S"], [-1, -1, "E"]),
      snake: put(snake(50), [0, 0, "~"], [0, 1, "S"], [-1, -1, "E"]),
    },
  },
  4179: {
    method: "flood",
    number: 1,
    text: (grid) => `${size(grid)}\n${lines(spell(grid, "~S", "FJ"))}`,
    maps: {
      "walled in": put(framed(open(1000)), [1, 1, "~"], [2, 2, "S"]),
      "walled in, 30% walls": put(
        framed(noise(1000, 0.3)),
        [500, 499, "~"],
        [500, 500, "."],
        [500, 501, "S"],
        [500, 502, "."],
        [499, 501, "."],
        [501, 501, "."],
      ),
      snake: put(
        framed(draw(1000, 1000, (row, col) => row % 2 === 0 && col !== (row % 4 ? 998 : 1))),
        [1, 1, "~"],
        [1, 2, "S"],
        [-1, 998, "."],
      ),
      "all fire": put(spell(framed(open(1000)), ".", "~"), [500, 500, "S"]),
    },
  },
  4991: {
    method: "items",
    text: (grid) => `${size(grid)}\n${lines(spell(grid, "#XS", "x*o"))}0 0\n`,
    maps: { "ten items": put(scatter(open(20), "X".repeat(10)), [0, 0, "S"]) },
  },
  "leetcode-1091": {
    method: "diagonals",
    text: json,
    isFunction: true,
    maps: { "sealed exit": sealed(open(100)), "40% walls": noise(100, 0.4), snake: snake(100) },
  },
};

export const textbookInput = ({ number = 0, isSpaced = false }, grid) =>
  `${size(grid)} ${number} ${Number(isSpaced)}\n${isSpaced ? spaced(grid) : lines(grid)}`;
