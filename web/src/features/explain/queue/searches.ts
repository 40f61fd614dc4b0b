/** The search that the link asks for, and a step of it on the map. */

import { MISTAKES, type MistakeId } from "../../../../../build/generated/mistakes.ts";
import { itemMarker, markerSize } from "../../../picture/glyphs.ts";
import type { Layer, Scene } from "../../../picture/scene.ts";
import { centreOf } from "../../../picture/shapes.ts";
import { searchScene } from "../../../player/search-scene.ts";
import { floodedBy, moveNumber } from "../../../player/timeline.ts";
import { numberItems, sceneHolding } from "../../../player/walking-scene.ts";
import type { Cell, Puzzle } from "../../../puzzle/puzzle.ts";
import { counted } from "../../../puzzle/solution.ts";
import { createClient } from "../../../solver/client.ts";
import type { Suspect } from "../../../solver/hunt-types.ts";
import type { Flaw } from "../../../solver/queue.ts";
import { viewParameter } from "../../../state/link.ts";
import { numberParameter } from "../state.ts";
import {
  cellsTo,
  joins,
  lossOf,
  partingOf,
  runOf,
  type Searches,
  type Snapshot,
  sameWorld,
} from "./model.ts";

/** The steps that are kept take milliseconds. The rest of a search's time is for its answer. */
const BRIEF_SECONDS = 0.25;
const SECONDS_TO_COMPARE = 1;

const client = createClient();
const step = numberParameter("step");
export const wantedMistake = viewParameter("mistake");

/** Stands in the link for whichever mistake does the most harm on the map. */
export const ANY_MISTAKE = "any";

export interface Queues extends Searches {
  /** The mistakes on offer, once one is asked for. Those that print a wrong answer come first. */
  readonly flaws: readonly Flaw[];
}

/** Any search can make these, so they teach the least about the rules in force. */
const GENERAL: readonly MistakeId[] = ["right-down", "missing-direction", "exit-on-push"];

const rankOf = ({ prints, mistake }: Flaw) =>
  2 * Number(prints === null) + Number(GENERAL.includes(mistake));

export async function findQueues(puzzle: Puzzle, signal: AbortSignal): Promise<Queues> {
  const wanted = wantedMistake.peek();
  const trace = async (program: Partial<Suspect>, compares: boolean) => {
    const timeLimit = compares ? SECONDS_TO_COMPARE : BRIEF_SECONDS;
    return runOf(await client.call("traceQueue", { puzzle, ...program, timeLimit }, { signal }));
  };
  const asked = { puzzle, among: MISTAKES, timeLimit: BRIEF_SECONDS };
  const flaws = wanted ? await client.call("findFlaws", asked, { signal }) : [];
  flaws.sort((a, b) => rankOf(a) - rankOf(b));
  const flaw = flaws.find(({ mistake }) => mistake === wanted) ?? flaws[0] ?? null;
  const right = await trace({ order: flaw?.order }, flaw !== null);
  const run = flaw ? await trace(flaw, right.answer !== null) : right;
  const floods = await client.call("floodTicks", { puzzle }, { signal });
  const partsAt = flaw && partingOf(right, run);
  return { puzzle, floods, flaws, flaw, right, run, partsAt, losesAt: lossOf(right, run) };
}

/** The link's step. Without one, a search with a mistake stops where it parts from the right one. */
export const stepIn = ({ run, partsAt }: Searches) =>
  Math.min(step.value ?? partsAt ?? 0, run.last);

export function queueScene(below: Scene, { puzzle, floods }: Searches, now: Snapshot): Scene {
  const state = now.popped?.state;
  const scene = state ? sceneHolding(below, puzzle, state) : below;
  // The route is not drawn, so the items need to be given the numbers that it would give them.
  const numbers = numberItems(puzzle, below.trails[0] ?? null);
  const items: Layer = ({ scale }) =>
    scene.items.flatMap((cell) =>
      itemMarker(
        centreOf(cell, puzzle.cols),
        markerSize(scale),
        numbers[puzzle.items.indexOf(cell)],
      ),
    );
  // The flood spreads before a move, so a move is judged against the next tick's.
  const tick = (state?.ticks ?? 0) + Math.sign(now.tried.length);
  const flooded = floods ? floodedBy(floods, tick) : undefined;

  // The table of the popped state's world, as far as it is filled in.
  const world = state ?? now.seen[0]?.state;
  const labels = new Map<Cell, string>();
  for (const { state } of now.seen) {
    if (world && !labels.has(state.cell) && sameWorld(state, world))
      labels.set(state.cell, String(counted(puzzle, state.ticks)));
  }
  return searchScene(
    { ...scene, flooded, over: [items] },
    {
      seen: now.seen.map(({ state }) => state.cell),
      queued: [...now.queue, ...now.deferred].map(({ state }) => state.cell),
      labels,
      path: cellsTo(now.popped),
      tried: now.tried.map((step) => ({ ...moveNumber(step.move ?? 0), pushed: joins(step) })),
    },
  );
}
