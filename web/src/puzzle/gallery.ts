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
  fewest: sketch([
    "S.##....",
    "#.##.##.",
    "#.#..##.",
    "#.#.###.",
    "#.#.###E",
  ], { goal: "walls" }),
  jumps: sketch([
    "S.....#..",
    "..##..#..",
    "...#..#..",
    "......#.E",
  ], { jumps: 1 }),
  keys: sketch([
    "a.#....",
    "#.#.##.",
    "..#.#..",
    "S.A.#.E",
  ], {}),
  exits: sketch([
    ".......",
    ".#####.",
    ".S#E...",
    ".#####.",
    "....E..",
  ], {}),
  sword: sketch([
    "S..#.....",
    "...#.###.",
    ".#.#.#...",
    "!#...#.#E",
  ], { deadline: 20 }),
  deadline: sketch([
    "S......",
    ".#####.",
    ".#!..#.",
    ".###.#.",
    ".....#E",
  ], { deadline: 10 }),
  flood: sketch([
    ".......",
    ".#####.",
    "S.....E",
    "###.###",
    "###~###",
  ], {}),
  edge: sketch([
    "###.####",
    "#~.....#",
    "###.##.#",
    "###S....",
    "########",
  ], { exits: "edge" }),
  noExit: sketch([
    "X..#....X",
    ".#...#...",
    "...X.S.#.",
  ], { exits: "none" }),
  diagonals: sketch([
    "S..#.",
    "..#..",
    ".#...",
    "#..#.",
    "...#E",
  ], { diagonals: true, count: "cells" }),
};

export type Lesson = keyof typeof GALLERY;

/** The problem that each map is an input of. It keeps all of that judge's promises. */
export const LESSON_PROBLEMS: Readonly<Record<Lesson, Details["problem"]>> = {
  visited: "2206",
  waiting: "16933",
  nearest: "17244",
  hole: null,
  fewest: "1261",
  jumps: "1600",
  keys: "1194",
  exits: "1194",
  sword: "17836",
  deadline: "17836",
  flood: "3055",
  edge: "4179",
  noExit: "4991",
  diagonals: "leetcode-1091",
};
