/** Settles a doubtful guess at the problem by what the program prints. */

import type { Judge } from "../../../../build/generated/formats.ts";
import { CALLS } from "../../../../build/generated/judges.ts";
import { type Bench, isRight } from "./bench.ts";

const PROBES = [12, 20, 30, 48].flatMap((cells) =>
  (["walls", "snake", "open"] as const).map((family) => ({ family, cells })),
);
/** A rival must get this many more of them right. */
const LEAD = 3;
const RUN_LIMIT = 2;

/** Gives up once `least` is out of reach, and at a run that does not end well. */
async function rightAnswers(bench: Bench, problem: Judge, least: number): Promise<number> {
  let right = 0;
  for (const [index, probe] of PROBES.entries()) {
    if (right + PROBES.length - index < least) break;
    const { input, expected } = await bench.means.call("growthCase", { problem, ...probe });
    const run = await bench.run(input, RUN_LIMIT);
    if (run.ending.kind !== "exit") break;
    right += Number(isRight(run, expected));
  }
  return right;
}

export async function likeliestProblem(bench: Bench, rivals: readonly Judge[]): Promise<Judge> {
  let best = bench.program.problem;
  const alike = rivals.filter((rival) => CALLS[rival]?.name === CALLS[best]?.name);
  if (alike.length === 0) return best;
  let least = Math.max(PROBES.length / 2, (await rightAnswers(bench, best, 0)) + LEAD);
  for (const rival of alike) {
    const right = await rightAnswers(bench, rival, least);
    if (right >= least) [best, least] = [rival, right + 1];
  }
  return best;
}
