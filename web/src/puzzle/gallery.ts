/** Small maps that each teach one idea. tests/web/gallery.test.ts proves that they do. */

import type { Details } from "./document.ts";
import { sketch } from "./sketch.ts";

// biome-ignore format: the rows are pictures
export const GALLERY = {
  visited: sketch([
    "S.#....#.",
    "..#.##.#.",
    "..#.##.#.",
    "..#.##.#.",
    "....##.#E",
  ], { breaks: 1, count: "cells" }),
  waiting: sketch([
    "S.###....",
    "..###.##.",
    "..###.##.",
    "......##E",
  ], { breaks: 2, dayNight: true, count: "cells" }),
  nearest: sketch([
    "###########",
    "#..#......#",
    "#X.#.##...#",
    "#....S.X..#",
    "#..#.##...#",
    "#..#......E",
    "###########",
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

/** The problem that each map is an input of. It keeps all of that judge's promises. */
export const LESSON_PROBLEMS: Readonly<Record<Lesson, Details["problem"]>> = {
  visited: "2206",
  waiting: "16933",
  nearest: "17244",
  hole: null,
};
