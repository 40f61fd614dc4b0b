import { plural } from "../format.ts";

export const en = {
  rows: "Rows",
  cols: "Columns",
  resize: "Resize",
  sizeHelp: (most: number) =>
    `From 1 to ${most} each. The drawing stays, from its top left corner.`,
  wallRuleHelp:
    "A wall that stays open can be crossed again for free. One that closes costs a break each time. It matters only with items.",
  count: "Answer counts",
  counts: { steps: "steps", cells: "cells" },
  countHelp: "Cells include the start, so they are one more than steps.",

  lessons: {
    visited: {
      title: "One visited array fails",
      idea: "Breaking the first wall reaches the middle sooner, but only the walker who went round still has a break for the last wall.",
    },
    waiting: {
      title: "Waiting pays",
      idea: "Walls break only by day, yet standing still through the nights is quicker than walking round.",
    },
    nearest: {
      title: "Nearest item first is wrong",
      idea: "The near item lies on the way to the exit, so fetching the far one first saves walking back.",
    },
    hole: {
      title: "An open hole matters",
      idea: "One break gets you in and out again if the wall stays open; if it closes, there is no route.",
    },
    fewest: {
      title: "Fewest walls, not fewest steps",
      idea: "Every shortest way breaks two walls or more. A longer one breaks only one, so the first visit to a cell is not always the best.",
    },
    jumps: {
      title: "Save the jump",
      idea: "An early jump gets ahead, but only the walker who still has it can cross the wall.",
    },
    keys: {
      title: "Back over visited cells",
      idea: "The key lies in a dead end. With the key in hand, a cell that was already visited is a new state.",
    },
    exits: {
      title: "Any exit will do",
      idea: "The exit behind the wall looks nearest, but the search reaches the other one first.",
    },
    sword: {
      title: "The sword is worth the detour",
      idea: "Once the sword is picked up, every wall is floor, and the way to the exit is straight.",
    },
    deadline: {
      title: "Just in time",
      idea: "Arriving at tick T still counts. Fetching the sword would be too late, and with T one less there is no route.",
    },
    flood: {
      title: "The water gets there first",
      idea: "The straight way is flooded before the walker can pass, so the route goes round.",
    },
    edge: {
      title: "A tie with the fire loses",
      idea: "Walker and fire would reach the way out at the top together, so the route leaves by the side. Stepping off the map takes a tick.",
    },
    noExit: {
      title: "No exit: end at the last item",
      idea: "The route may end anywhere, so it leaves the nearest item for the way to the far end.",
    },
    diagonals: {
      title: "Squeezing between walls",
      idea: "A diagonal move passes between two walls that touch at a corner. With four directions there is no route.",
    },
  },
  welcome: {
    title: "A bit of everything",
    idea: "The map of a first visit: items, breaks and a night wait.",
  },

  generateTitle: "Generate a map",
  product: "What",
  products: { map: "Any map", puzzle: "Make a puzzle" },
  difficulty: "Difficulty",
  difficulties: { easy: "Easy", medium: "Medium", hard: "Hard" },
  puzzlePromise: (problem: string | null) =>
    `A puzzle for ${problem ?? "the current rules"}. It has exactly one shortest route and needs its special rule. From medium up, the greedy choice fails.`,
  madePuzzle: (difficulty: string, rows: number, cols: number, seed: number) =>
    `${difficulty} puzzle, ${rows} × ${cols}, seed ${seed}.`,
  wallsNowClose: "Its broken walls close again, so that its one route can be proved.",
  noPuzzle: "No such puzzle was found. Try a larger map, a smaller K or another seed.",
  family: "Kind",
  families: { maze: "Maze", rooms: "Rooms", caves: "Caves", random: "Random" },
  density: (percent: number) => `Walls: ${percent}%`,
  items: "Items",
  seed: "Seed (the same seed gives the same map)",
  newSeed: "Pick at random",
  scattered: "Start and exit anywhere",
  generate: "Generate",
  generated: (family: string, rows: number, cols: number, seed: number) =>
    `${family}, ${rows} × ${cols}, seed ${seed}.`,
  another: "Another",
  generating: (rows: number, cols: number) => `Generating a ${rows} × ${cols} map…`,
  cancel: "Cancel",
  outOfRange: (field: string, least: string, most: string) =>
    `${field}: enter a whole number from ${least} to ${most}.`,

  readAs: (format: string, rows: number, cols: number) => `Read as ${format}: ${rows} × ${cols}.`,
  notAnInputOf: (problem: string) => `This is not an input of ${problem}.`,
  otherAnswer: (kept: string, other: string, answer: number) =>
    `There is no route as ${kept}, but as ${other} the answer is ${answer}. Did you mean that problem?`,
  picture: "It is a picture, not text. Copy the map's text itself.",
  chooseMeanings: "Choose what the symbols mean",
  symbols: "Legend: what the symbols mean",
  space: "space",
  meaningOf: (symbol: string) => `Meaning of ${symbol}`,
  symbolCount: (count: number) => plural(count, "cell"),
  meanings: {
    floor: "Floor",
    wall: "Wall",
    start: "Start",
    exit: "Exit",
    item: "Item",
    sword: "Sword",
    flood: "Flood",
    key: "Key",
    door: "Door",
  },

  titleAndNote: "the title and note",
  tooLongToShow: "The text is too long to show here. Copy and Save take all of it.",

  about:
    "Find the shortest way from the start to the exit that picks up every item and breaks at most K walls. With day and night, walls break only on odd ticks, and waiting takes a tick.",
  pointerTitle: "Mouse and touch",
  pointerHelp: [
    ["Drag", "Draw; from a wall, erase"],
    ["Right button", "Erase"],
    ["Drag a marker", "Move the start, the exit or an item, with any tool"],
    ["Shift + rectangle", "Fill it"],
    ["Wheel, pinch", "Zoom"],
    ["Two fingers, middle button", "Pan"],
    ["Paste, drop", "Open map text, a link or a file"],
  ],
  mapKeysTitle: "Keys on the map",
  pageKeysTitle: "Keys anywhere",
  keys: {
    move: "Move the cursor",
    stride: "Move ten cells",
    edges: "Go to an edge",
    use: "Use the tool; begin or end a line or rectangle",
    drag: "Draw as you go, or carry a marker",
    erase: "Erase the cell",
    cancel: "Cancel a stroke; close messages",
    board: "Go to the map",
    tools: "Choose a tool",
    breaks: "Decrease or increase K",
    dayNight: "Day and night on or off",
    zoom: "Zoom out, zoom in, fit",
    history: "Undo, redo",
    files: "Open a file, save as text",
    directions: "Have a screen reader speak the route",
    help: "This sheet",
  },
  onMac: "On a Mac, use ⌘ for Ctrl.",
};
