/** Small maps that each teach one idea. tests/web/gallery.test.ts proves that they do. */

import { sketch } from "./sketch.ts";

// biome-ignore format: the rows are pictures
export const GALLERY = {
  visited: sketch([
    "S.#....#.",
    "..#.##.#.",
    "..#.##.#.",
    "..#.##.#.",
    "....##.#E",
  ], { breaks: 1 }),
  waiting: sketch([
    ".........",
    "...###...",
    "...###...",
    ".S.###.E.",
    "...###...",
  ], { breaks: 3, dayNight: true }),
  nearest: sketch([
    "..#......",
    "X.#.##...",
    "....S.X..",
    "..#.##...",
    "..#.....E",
  ], {}),
  hole: sketch([
    "S...#####",
    "....#...#",
    "....#.X.#",
    "....#...#",
    "E...#####",
  ], { breaks: 1 }),
};

export type Lesson = keyof typeof GALLERY;
