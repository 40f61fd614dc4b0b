import type { MistakeId } from "../../solver/hunt-types.ts";
import { plural } from "../format.ts";

const walls = (count: number) => (count === 0 ? "no wall" : plural(count, "wall"));
const items = (count: number) => (count === 0 ? "no item" : plural(count, "item"));

const mistakes: Record<MistakeId, { title: string; slip: string; cure: string }> = {
  "one-visited": {
    title: "One visited flag per cell",
    slip: "A walker that broke a wall gets to a cell first, and shuts out one that saved its break for later.",
    cure: "Keep a flag for each number of breaks: visited[row][col][breaks].",
  },
  "broke-flag": {
    title: "Visited knows only “broke one or not”",
    slip: "With K above 1, a walker that broke one wall and one that broke several share a flag, so the spendthrift can shut out the other.",
    cure: "Index visited by the number of breaks, from 0 to K.",
  },
  "exact-layer": {
    title: "Reads only the layer with exactly K breaks",
    slip: "K is a limit, and the shortest route may break fewer walls, or none.",
    cure: "Take the best arrival at the exit over all layers.",
  },
  "right-down": {
    title: "Moves only right and down",
    slip: "Walls can force the route up or to the left, away from the exit.",
    cure: "Search in all four directions, with a queue rather than a table filled row by row.",
  },
  "never-waits": {
    title: "Never waits, or visited blocks the wait",
    slip: "A walker that meets a wall by night is thrown away, often because its own cell is already marked visited.",
    cure: "Queue it again on the same cell, one step later, without asking visited.",
  },
  "plus-two": {
    title: "Pushes wait-and-break as +2",
    slip: "A plain queue stays sorted only if every move costs 1, so a later walker can now take a cell from an earlier one.",
    cure: "Queue the wait as a step of its own, or use a priority queue.",
  },
  "starts-at-night": {
    title: "Starts at night",
    slip: "Day and night are the wrong way round, which is easy when distances start at 1.",
    cure: "Make the first move a day: walls break on moves 1, 3, 5 and so on.",
  },
  "never-revisits": {
    title: "Never revisits a cell",
    slip: "Fetching an item often means walking back over cells that are already marked, or over an item that another walker has erased from the map.",
    cure: "Put the items held into the state: visited[row][col][mask].",
  },
  "item-count": {
    title: "Visited by item count, not item set",
    slip: "Two walkers with equally many but different items share a flag, though they have different work left.",
    cure: "Index visited by a bit mask of the items held.",
  },
  "nearest-item": {
    title: "Nearest item first",
    slip: "The nearest item may lie on the way to the exit, where it would cost nothing later.",
    cure: "Try every order of the items, or search over sets of them.",
  },
  "wrong-count": {
    title: "Counts steps for cells, or cells for steps",
    slip: "The route is right but the number is off by one, since a count of cells includes the start.",
    cure: "Start the distance at 1 to count cells, and at 0 to count steps.",
  },
  "ignores-night": {
    title: "Ignores day and night",
    slip: "The search breaks a wall on a move that falls at night.",
    cure: "Break walls on odd moves only, and wait a step otherwise.",
  },
  "swaps-sides": {
    title: "Swaps width and height",
    slip: "The cells are cut into rows of the wrong length, so the program solves another map.",
    cure: "Check which number comes first: problem 17244 gives the width first, and most others the height.",
  },
  "stops-at-exit": {
    title: "Stops at the exit too early",
    slip: "The search ends the first time that it steps on the exit, with items still to fetch.",
    cure: "Finish only on the exit with every item in hand.",
  },
  "avoids-exit": {
    title: "Cannot cross the exit",
    slip: "The exit is treated as a wall until every item is held, but the route may have to pass over it.",
    cure: "Treat the exit as floor while items are missing.",
  },
  "pays-twice": {
    title: "Pays again for a broken wall",
    slip: "A search that only counts breaks charges again on the way back through its own hole.",
    cure: "Remember which walls are broken, or set broken walls to close if that is your problem’s rule.",
  },
  "exit-on-push": {
    title: "Misses a start that is already the goal",
    slip: "It is wrong only where the start is already the goal, as when the exit is looked for among neighbours alone.",
    cure: "Test for the exit when you pop a state.",
  },
  "depth-first": {
    title: "Searches depth first",
    slip: "The first route that a stack or recursion finds need not be the shortest.",
    cure: "Use a queue, and take states from its front.",
  },
  "missing-direction": {
    title: "Leaves out a direction",
    slip: "One of the moves is missing from the list of offsets, or is in it twice.",
    cure: "Compare the row and column offsets pair by pair, and the loop’s bound with their number.",
  },
  "one-break-short": {
    title: "Is one layer short",
    slip: "The number of breaks runs from 0 to K, which takes K + 1 layers and not K.",
    cure: "Make the array K + 1 deep, and allow a break while fewer than K are used.",
  },
  "early-manhattan": {
    title: "Takes the straight distance too early",
    slip: "It answers rows + columns − 2 when K is large, but not large enough to break every wall on the way.",
    cure: "Take that shortcut only when K ≥ rows + columns − 3.",
  },
  "first-visit": {
    title: "Keeps the first visit to a cell",
    slip: "The first way to a cell wins, as in plain BFS, but a longer way there may break fewer walls.",
    cure: "Use 0-1 BFS or Dijkstra’s algorithm, ordered by walls broken.",
  },
  "one-visited-jumps": {
    title: "One visited flag, whatever jumps are left",
    slip: "A walker that has used its jumps gets to a cell first, and shuts out one that saved them.",
    cure: "Keep a flag for each number of jumps: visited[row][col][jumps].",
  },
  "one-visited-keys": {
    title: "One visited flag, whatever keys are held",
    slip: "After fetching a key, the walker cannot go back over cells that it marked on the way.",
    cure: "Put the keys into the state: visited[row][col][mask].",
  },
  "shared-keys": {
    title: "One set of keys for all walkers",
    slip: "A key that one walker picks up opens doors for walkers that never went near it.",
    cure: "Keep the keys in each queue entry, and do not change the entry that you popped.",
  },
  "one-visited-sword": {
    title: "One visited flag, before and after the sword",
    slip: "With the sword, the best way may cross cells that were marked without it.",
    cure: "Keep two flags for each cell: visited[row][col][has sword].",
  },
  "always-sword": {
    title: "Always fetches the sword",
    slip: "The way without the sword may be shorter, or the sword out of reach.",
    cure: "Take the better of the routes with and without it.",
  },
  "sword-once": {
    title: "The sword breaks only one wall",
    slip: "Once it is picked up, the sword is good for any number of walls.",
    cure: "Keep the sword in the state after a wall.",
  },
  "tie-wins": {
    title: "Enters a cell just as it floods",
    slip: "A walker that arrives together with the water or fire is too late.",
    cure: "Spread the flood first in each step, or ask for a strictly earlier time.",
  },
  "dry-is-zero": {
    title: "Takes “never floods” for time 0",
    slip: "A cell that the flood never reaches keeps its initial time, and so looks flooded from the start.",
    cure: "Fill the table of flood times with infinity.",
  },
  "one-source": {
    title: "Does not spread from all sources at once",
    slip: "There may be many sources of water or fire, or none.",
    cure: "Put all of them into the queue before the search begins.",
  },
  "walled-start": {
    title: "Never looks at the start",
    slip: "The start itself may be a wall.",
    cure: "Test the start cell before the search.",
  },
  "wrong-word": {
    title: "Prints the wrong word for no route",
    slip: "The search is right, but the judge compares the output letter by letter.",
    cure: "Print exactly what is under Expected.",
  },
  "small-infinity": {
    title: "“Infinity” or a number type is too small",
    slip: "A winding route can be far longer than the map is wide.",
    cure: "Use a value above any answer, such as 10⁹, in a type that holds it.",
  },
  "small-queue": {
    title: "The queue is too small",
    slip: "A cell can be queued once for each of its states, and not only once.",
    cure: "Make room for every state, or use a queue that grows.",
  },
  "small-array": {
    title: "An array is too small for the map",
    slip: "It is right on smaller maps, and fails once a side passes some length.",
    cure: "Size each array by the problem’s limits, with room for the end of a string.",
  },
  "stale-state": {
    title: "Keeps something from the last room",
    slip: "Each room is right by itself, but not after another.",
    cure: "Reset every array, list and counter for each room.",
  },
};

export const en = {
  mistakes,

  onTheMap: "Show",
  views: { drop: "Where it slips", route: "Its route" },
  key: {
    right: "Right route",
    dropped: "Dropped here",
    rival: "Got there first",
    taken: "Its route",
  },
  blocked: (place: string, step: number) =>
    `At step ${step} the right route reaches ${place}. The search drops it, because a walker in another state has marked that cell.`,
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
  noEvidence: "This search is too large to draw.",
};
