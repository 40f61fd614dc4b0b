import type { Mistake } from "../../solver/practice.ts";
import { plural } from "../format.ts";

const walls = (count: number) => (count === 0 ? "no wall" : plural(count, "wall"));
const items = (count: number) => (count === 0 ? "no item" : plural(count, "item"));

const mistakes: Record<Mistake, { title: string; slip: string; cure: string }> = {
  oneVisited: {
    title: "One visited flag per cell",
    slip: "A walker that broke a wall gets to a cell first, and shuts out one that saved its break for later.",
    cure: "Keep a flag for each number of breaks: visited[row][col][breaks].",
  },
  brokeFlag: {
    title: "Visited knows only “broke one or not”",
    slip: "With K above 1, a walker that broke one wall and one that broke several share a flag, so the spendthrift can shut out the other.",
    cure: "Index visited by the number of breaks, from 0 to K.",
  },
  exactLayer: {
    title: "Reads only the layer with exactly K breaks",
    slip: "K is a limit, and the shortest route may break fewer walls, or none.",
    cure: "Take the best arrival at the exit over all layers.",
  },
  rightDown: {
    title: "Moves only right and down",
    slip: "Walls can force the route up or to the left, away from the exit.",
    cure: "Search in all four directions, with a queue rather than a table filled row by row.",
  },
  neverWaits: {
    title: "Never waits, or visited blocks the wait",
    slip: "A walker that meets a wall by night is thrown away, often because its own cell is already marked visited.",
    cure: "Queue it again on the same cell, one step later, without asking visited.",
  },
  plusTwo: {
    title: "Pushes wait-and-break as +2",
    slip: "A plain queue stays sorted only if every move costs 1, so a later walker can now take a cell from an earlier one.",
    cure: "Queue the wait as a step of its own, or use a priority queue.",
  },
  startsAtNight: {
    title: "Starts at night",
    slip: "Day and night are the wrong way round, which is easy when distances start at 1.",
    cure: "Make the first move a day: walls break on moves 1, 3, 5 and so on.",
  },
  neverRevisits: {
    title: "Never revisits a cell",
    slip: "Fetching an item often means walking back over cells that are already marked.",
    cure: "Put the items held into the state: visited[row][col][mask].",
  },
  itemCount: {
    title: "Visited by item count, not item set",
    slip: "Two walkers with equally many but different items share a flag, though they have different work left.",
    cure: "Index visited by a bit mask of the items held.",
  },
  nearestItem: {
    title: "Nearest item first",
    slip: "The nearest item may lie on the way to the exit, where it would cost nothing later.",
    cure: "Try every order of the items, or search over sets of them.",
  },
  wrongCount: {
    title: "Counts steps for cells, or cells for steps",
    slip: "The route is right but the number is off by one, since a count of cells includes the start.",
    cure: "Start the distance at 1 to count cells, and at 0 to count steps.",
  },
  ignoresNight: {
    title: "Ignores day and night",
    slip: "The search breaks a wall on a move that falls at night.",
    cure: "Break walls on odd moves only, and wait a step otherwise.",
  },
  swapsSides: {
    title: "Swaps width and height",
    slip: "The cells are cut into rows of the wrong length, so the program solves another map.",
    cure: "Check which number comes first: problem 17244 gives the width first, and most others the height.",
  },
  stopsAtExit: {
    title: "Stops at the exit too early",
    slip: "The search ends the first time that it steps on the exit, with items still to fetch.",
    cure: "Finish only on the exit with every item in hand.",
  },
  avoidsExit: {
    title: "Cannot cross the exit",
    slip: "The exit is treated as a wall until every item is held, but the route may have to pass over it.",
    cure: "Treat the exit as floor while items are missing.",
  },
  paysTwice: {
    title: "Pays again for a broken wall",
    slip: "A search that only counts breaks charges again on the way back through its own hole.",
    cure: "Remember which walls are broken, or set broken walls to close if that is your problem’s rule.",
  },
};

export const en = {
  printed: "My program printed",
  enterNoRoute: "No route (-1)",
  notANumber: "Enter a whole number, such as 15 or -1.",
  intro:
    "Run your program on this map and enter its answer, to see which known mistakes give that number.",
  checking: "Checking…",
  unproved: "The right answer is not proved yet, so there is nothing to compare with.",
  correct: (right: number) => `${right} is the right answer for this map.`,
  rightAnswer: (right: number) => `The right answer is ${right}.`,
  suspects: (printed: number, count: number) =>
    count === 1
      ? `On this map one known mistake gives ${printed}, so it may be yours.`
      : `On this map ${count} known mistakes give ${printed}, so yours may be among them.`,
  noSuspect: (printed: number) =>
    `No known mistake was found to give ${printed}. Check that K and the rules here are those of your problem.`,
  incomplete: "The puzzle is too large to try every mistake in every neighbour order.",
  hunt: "No failing input yet? The command-line tool runs your program until it finds one:",
  mistakes,

  onTheMap: "Show",
  views: { drop: "Where it slips", route: "Its route" },
  key: {
    needed: "Right route",
    lost: "What it loses",
    rival: "Got there first",
    taken: "Its route",
    right: "Right route",
  },
  blockedByBreaks: (place: string, step: number, breaks: number, rivalBreaks: number) =>
    `At step ${step} the right route reaches ${place} with ${walls(breaks)} broken. The search drops it, because a walker with ${walls(rivalBreaks)} broken has marked that cell.`,
  blockedByItems: (place: string, step: number, held: number, rivalHeld: number) =>
    `At step ${step} the right route reaches ${place} with ${items(held)}. The search drops it, because a walker with ${held === rivalHeld ? "a different set" : items(rivalHeld)} has marked that cell.`,
  missedMove: (place: string, step: number) =>
    `At step ${step} the right route moves to ${place}. The search does not make that move.`,
  ignoredArrival: (breaks: number, limit: number) =>
    `The right route reaches the exit with ${walls(breaks)} broken. The program ignores it, and looks only for exactly ${limit}.`,
  routeStory: (steps: string) => `The map shows the route that this search takes: ${steps}.`,
  swappedStory: (rows: number, cols: number, hasRoute: boolean) =>
    `Read as ${plural(rows, "row")} of ${cols}, the map ${hasRoute ? "and its route look like this" : "looks like this, and has no route"}:`,
  noEvidence: "This search is too large to draw. Shrink the map to see it.",

  shrink: "Shrink to a minimal map",
  shrinking: "Shrinking…",
  shrunk: (rows: number, cols: number, printed: number) =>
    `This ${rows} × ${cols} map is minimal for the mistake, which prints ${printed} here.`,
  partlyShrunk: (rows: number, cols: number, printed: number) =>
    `Shrunk to ${rows} × ${cols} so far, where the mistake prints ${printed}. Shrinking again may go further.`,
  backToMyMap: "Back to my map",
};
