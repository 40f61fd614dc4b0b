import { sketch } from "./sketch.ts";

/** What a first visit shows. Its route uses every rule. */
export const WELCOME = sketch(
  [
    "...#.............",
    ".S.#.......####..",
    "...#..###..#..#..",
    "...#..#X#..#.X#..",
    "...#..###..#..#..",
    "...#.......#.##..",
    "...#.............",
    "......###########",
    "..##.......#.....",
    "..#X..##...#...E.",
    "..###......#.....",
  ],
  { breaks: 3, dayNight: true },
);
