import type { Judge } from "../../../../build/generated/formats.ts";
import type { JudgePromise, Limits } from "../../../../build/generated/judges.ts";
import type { Problem } from "../../../../build/generated/problems.ts";
import { number, plural } from "../format.ts";

/** The task, what is special about it, and what to print. */
type Summary = readonly [task: string, twist: string, output: string];

export const LETTERS = { breaks: "K", jumps: "J", deadline: "T" } as const;

const CORNERS = "Walk from the top left cell to the bottom right one.";
const NO_BREAKS = "No wall may be broken, so plain BFS is enough.";
const ANY_WALLS = "Any number of walls may be broken, and the route's length does not matter.";
const CELLS = "The answer counts the cells of a shortest route, both ends included, or is -1.";
const STEPS = "The answer is the fewest steps, or -1.";
const WALLS = "The answer is the fewest walls that must be broken.";

const summary: Record<Judge, Summary> = {
  "2206": [CORNERS, "One wall may be broken on the way, by stepping into it.", CELLS],
  "14442": [CORNERS, "Up to K walls may be broken on the way, by stepping into them.", CELLS],
  "16933": [
    CORNERS,
    "Up to K walls may be broken, but only by day. Day and night alternate with each move or wait.",
    "The answer counts cells, both ends included and one more for each wait, or is -1.",
  ],
  "17244": [
    "Walk from the start to the exit of a walled house.",
    "Pick up all items, at most five, in the order that is quickest.",
    "The answer is the fewest steps. There is always a route.",
  ],
  "2178": [
    CORNERS,
    "No wall may be broken. In the input, 1 is floor and 0 is wall.",
    "The answer counts the cells of a shortest route, both ends included. There is always one.",
  ],
  "14923": [
    "Walk from a given start to a given exit.",
    "One wall may be broken on the way, by stepping into it.",
    STEPS,
  ],
  "leetcode-1293": [CORNERS, "Up to K walls may be broken on the way, and K may be large.", STEPS],
  "programmers-1844": [CORNERS, `${NO_BREAKS} In the input, 1 is floor.`, CELLS],
  "programmers-159993": [
    "Walk from the start to the exit.",
    "First go to the lever, shown as an item. You may cross the exit before that.",
    STEPS,
  ],
  "1261": [CORNERS, ANY_WALLS, `${WALLS} The input gives the width first.`],
  "2665": [
    "Walk from the top left to the bottom right of a square.",
    ANY_WALLS,
    `${WALLS} In the input, 0 is wall.`,
  ],
  "leetcode-2290": [CORNERS, ANY_WALLS, WALLS],
  "1600": [
    CORNERS,
    "Up to J moves may be a chess knight's jumps: over anything, but never onto a wall.",
    "The answer is the fewest moves, or -1. The input gives the width first.",
  ],
  "1194": [
    "Walk from the start to any of the exits.",
    "A door, A to F, lets you pass once you have its key, a to f. A key is kept for good.",
    STEPS,
  ],
  "leetcode-864": [
    "Collect every key. There is no exit.",
    "A door, A to F, lets you pass once you have its key, a to f.",
    "The answer is the fewest steps to the last key, or -1.",
  ],
  "17836": [
    "Walk from the top left cell to the bottom right one within T steps.",
    "With the sword, walls are entered like floor. Fetching it is optional.",
    "The answer is the fewest steps, or Fail.",
  ],
  "3055": [
    "Walk from the start to the exit before the water gets you.",
    "Water spreads one cell before each step, but not into walls or the exit. You must stay dry.",
    "The answer is the fewest steps, or KAKTUS.",
  ],
  "4179": [
    "Get off the map, over any edge, before the fire gets you.",
    "Fire spreads one cell before each step, but not into walls. You may not step into it.",
    "The answer is the fewest steps, the one off the map included, or IMPOSSIBLE.",
  ],
  "4991": [
    "Visit every dirty cell, shown as an item. There is no exit.",
    "There are at most ten, and the order is yours to choose.",
    "The answer is the fewest steps, or -1. One input holds several rooms.",
  ],
  "leetcode-1091": [
    "Walk from the top left to the bottom right of a square.",
    "Diagonal steps are allowed, even between two walls. A corner may be a wall.",
    CELLS,
  ],
};

const range = ([least, most]: readonly [number, number]) => `${number(least)} to ${number(most)}`;

/** Each follows "promises". */
const promise: Record<JudgePromise, (limits: Limits, problem: Problem) => string> = {
  sides: ({ sides }) => `sides of ${range(sides)}`,
  cells: ({ cells }) => `${range(cells)} cells`,
  square: () => "a square map",
  number: (limits, { states = "breaks" }) =>
    `${LETTERS[states]} from ${limits.breaksWithinCells ? `${limits.number[0]} to rows × columns` : range(limits.number)}`,
  rules: () => "its own rules",
  corners: () => "the start top left and the exit bottom right",
  "distinct-ends": () => "start and exit on different cells",
  "floor-ends": () => "start and exit on floor",
  frame: () => "walls all round",
  items: ({ items: [least, most] }) =>
    most === 0 ? "no items" : `${least === most ? "exactly" : "at most"} ${plural(most, "item")}`,
  "one-exit": () => "no further exits",
  sword: (_, { sword }) => (sword ? "exactly one sword" : "no sword"),
  flood: () => "no flood",
  keys: (_, { keys }) =>
    keys ? "one key and one door for each letter used, from a on" : "no keys or doors",
  solvable: () => "that there is a route",
};

export const en = {
  about: "About this problem",
  sample: "Sample",
  statement: "Full statement",
  summary,
  breaksPromises: (name: string, promises: string) =>
    `Not a legal input. ${name} promises ${promises}.`,
  promise,
};
