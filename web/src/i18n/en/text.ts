import type { Rules } from "../../puzzle/puzzle.ts";
import type { Message } from "../../solver/text.ts";
import type { Format, Part } from "../../solver/text-codes.ts";

const NAMES: Partial<Record<Format, string>> = {
  "leetcode-1293": "LeetCode 1293",
  "programmers-1844": "Programmers 1844",
  "programmers-159993": "Programmers 159993",
  movingai: "Moving AI",
  map: "Wallbreaker map",
};

const list = (items: readonly string[]) => new Intl.ListFormat("en").format(items);

export const en = {
  /** The parser words its own messages in English. */
  message: ({ sentence }: Message) => `${sentence.charAt(0).toUpperCase()}${sentence.slice(1)}.`,
  formatName: (format: Format) => NAMES[format] ?? `Baekjoon ${format}`,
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
    })[part],
  copy: "Copy",
  copied: "Map text copied.",
};
