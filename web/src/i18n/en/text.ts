import type { Format } from "../../../../build/generated/formats.ts";
import type { Part } from "../../../../build/generated/rules.ts";
import { TITLES } from "../../../../build/generated/titles.ts";
import type { Rules } from "../../puzzle/puzzle.ts";
import type { Message } from "../../solver/text.ts";

const SITES = { baekjoon: "Baekjoon", leetcode: "LeetCode", programmers: "Programmers" };

function formatName(format: Format): string {
  const { site, number, en } = TITLES[format];
  return site ? `${SITES[site]} ${number}` : en;
}

const list = (items: readonly string[]) => new Intl.ListFormat("en").format(items);

export const en = {
  /** The parser words its own messages in English. */
  message: ({ sentence }: Message) => `${sentence.charAt(0).toUpperCase()}${sentence.slice(1)}.`,
  formatName,
  formatTraits: {
    "2206": "1 is a wall, K = 1",
    "14442": "no day and night",
    "16933": "day and night",
    "17244": "items, columns first",
    "2178": "1 is floor",
    "14923": "start and exit given",
    "leetcode-1293": "1 is a wall",
    "programmers-1844": "1 is floor",
    "programmers-159993": "X is a wall",
    movingai: "benchmark maps",
    map: "holds everything",
    "1261": "fewest walls, columns first",
    "2665": "fewest walls, 1 is floor",
    "leetcode-2290": "fewest walls",
    "1600": "knight's jumps",
    "1194": "keys and doors",
    "leetcode-864": "every key, no exit",
    "17836": "a sword and a deadline",
    "3055": "a flood",
    "4179": "fire, leave by the edge",
    "4991": "items, no exit",
    "leetcode-1091": "diagonals",
  } satisfies Record<Format, string>,
  readAs: (format: string, rows: number, cols: number, { breaks, dayNight, count }: Rules) =>
    `Read as ${format}: ${rows} × ${cols}, K = ${breaks}${dayNight ? ", day and night" : ""}, counting ${count}.`,
  readInstead: (format: string) => `Read as ${format}`,
  mapNumber: (map: number) => `Map ${map}`,
  reading: "Reading the map…",
  notOpened: (name: string | undefined) => `${name ? `“${name}”` : "The text"} was not opened.`,
  unknownFormat: (name: string) => `The link names an unknown format, “${name}”.`,
  fileProblem: {
    "too-large": "It is larger than the limit of 64 MiB.",
    unreadable: "It could not be read.",
  },
  editText: "Edit the text",

  enterTitle: "Enter a map",
  mapText: "Map text",
  enterHelp: "A judge's input, a grid from a blog or from code, or a shared link.",
  format: "Format",
  detect: "Detect",
  whichMap: (count: number) => `Map (1 to ${count})`,
  isLink: "This is a link.",
  open: "Open",

  saveTitle: "Copy or save as text",
  preview: "Preview",
  holdsAll: "This format holds the whole puzzle.",
  drops: (parts: readonly string[]) => `This format drops ${list(parts)}, and uses its own rules.`,
  cannotHold: (parts: readonly string[]) => `cannot hold ${list(parts)}`,
  part: (part: Part, rules: Rules) =>
    ({
      breaks: `K = ${rules.breaks}`,
      dayNight: rules.dayNight ? "day and night" : "that it is always day",
      walls: "that broken walls close",
      count: `counting ${rules.count}`,
      start: "this start",
      exit: "this exit",
      items: "these items",
      goal: rules.goal ? "the goal of fewest walls" : "the goal of fewest steps",
      exits: "how the route ends",
      diagonals: rules.diagonals ? "diagonal moves" : "that there are no diagonal moves",
      jumps: "the jumps",
      deadline: "the deadline",
      walledEnds: "that the start or exit may be a wall",
      sword: "a sword",
      flood: "a flood",
      keys: "keys and doors",
      shape: "a map that is not square",
    })[part],
  copy: "Copy",
  copied: "Map text copied.",
};
