import { sketch } from "./sketch.ts";

const ROWS = [
  "....#......##....",
  ".S..#.###..##..X.",
  "....#.#X#..##....",
  "....#.#.#..#####.",
  "....#......##....",
  "##.##......##..##",
  ".......#...##....",
  ".X.....#...##..E.",
  "....####...##....",
];
const COLUMNS = Array.from(ROWS[0] ?? "", (_, col) => ROWS.map((row) => row[col]).join(""));
const RULES = { breaks: 2, dayNight: true };

/** What a first visit shows, lying or standing to suit the window. Its route uses every rule. */
export const WELCOME = sketch(ROWS, RULES);
export const UPRIGHT_WELCOME = sketch(COLUMNS, RULES);
