/** Runs the library's hunt on a prepared program, and adds what only its runs can tell. */

import type { Judge } from "../../../../../build/generated/problems.ts";
import type { Ending, Program, Run, RunOptions } from "../../../languages/runner.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { hunt } from "../../../solver/hunt.ts";
import type { StartSpare } from "../../../solver/hunt-helper.ts";
import type { Failure, Outcome, Request } from "../../../solver/hunt-types.ts";
import type { Scheduler } from "../../../solver/scheduler.ts";
import { likelyInfinity } from "./infinity.ts";
import type { Failed, Progress, Report, Slip } from "./report.ts";

/** Seconds. Only a slow program, or a very busy computer, comes near it. */
const TIME_LIMIT = 150;
const MOST_FAILING_INPUTS = 20;

/** A program under test, with all that the test needs from outside. */
export interface Subject {
  readonly program: Program & { readonly problem: Judge };
  readonly localFiles: boolean;
  readonly client: Pick<Scheduler, "call">;
  readonly stop: AbortSignal;
  run(input: string, options: RunOptions): Promise<Run>;
  runReference(input: string, options: RunOptions): Promise<Run>;
  /** A second runner of the program, where there is a core to spare. It lasts until the signal. */
  readonly twin?: ((signal: AbortSignal) => Promise<Subject["run"]>) | undefined;
  onProgress(progress: Progress): void;
}

type Lacking = Extract<Ending, { kind: "cannot-run" }>;

/** Ends the hunt from within a run. */
class CannotRun extends Error {}

/** Whether the output ends with the answer, whatever was printed before it. */
export function isRight({ ending, output }: Run, expected: string): boolean {
  return ending.kind === "exit" && `\n${output.trim()}`.endsWith(`\n${expected}`);
}

function slipOf(
  { kind, got, extraText }: Failure,
  run: Run | undefined,
  localFiles: boolean,
): Slip | null {
  if (run?.openedFile && !run.readInput && !localFiles)
    return { kind: "local-file", name: run.openedFile };
  if (kind !== "wrong-answer") return null;
  if (run && !run.readInput && !run.openedFile) return { kind: "no-input" };
  if (extraText) return { kind: "extra-text" };
  return got === "" ? { kind: "no-output" } : null;
}

/** Each input on which it ended as it did on the failure's, that one first. */
function inputsLike({ input, kind }: Failure, wrongRuns: ReadonlyMap<string, Run>): string[] {
  const ending = wrongRuns.get(input)?.ending.kind;
  // Other time-outs were under a hasty limit, and prove nothing.
  const alike = [...wrongRuns].filter(
    ([, run]) => run.ending.kind === ending && kind !== "time-out",
  );
  const bySize = alike.map(([other]) => other).sort((a, b) => a.length - b.length);
  return [...new Set([input, ...bySize])].slice(0, MOST_FAILING_INPUTS);
}

/** `earlier` holds the rooms of each input that failed before. */
export async function examine(
  subject: Subject,
  earlier: readonly (readonly Puzzle[])[],
): Promise<Report> {
  const { program, localFiles, client, stop, twin } = subject;
  const wrongRuns = new Map<string, Run>();
  /** What our runtime lacked. It rules out a pass, but not a failure on another map. */
  let lacked = null as Lacking | null;

  function endingOf({ ending }: Run, { stage }: Request): Outcome["ending"] {
    if (ending.kind !== "cannot-run") return ending.kind;
    lacked ??= ending;
    if (ending.lack === "recursion") return "stack";
    if (ending.lack === "memory" || (stage !== "small" && stage !== "large")) return "too-large";
    throw new CannotRun();
  }

  async function run(request: Request): Promise<Outcome> {
    const { input, expected, seconds, maxBytes, stage, passed, rows, cols } = request;
    subject.onProgress({ kind: stage, passed, rows, cols, mended: passed > 0 && !!earlier[0] });
    if (request.reference) {
      const timed = await subject.runReference(input, { seconds });
      return { ...timed, ending: timed.ending.kind === "exit" ? "exit" : "crash" };
    }
    const made = await subject.run(input, { seconds, maxBytes, localFiles });
    if (!isRight(made, expected)) wrongRuns.set(input, { ...made, output: "" });
    return { ...made, ending: endingOf(made, request) };
  }

  const startSpare: StartSpare | undefined =
    twin &&
    (async (signal) => {
      const runTwin = await twin(signal);
      return async ({ input, seconds, maxBytes }) => {
        const made = await runTwin(input, { seconds, maxBytes, localFiles });
        return { ...made, ending: made.ending.kind === "exit" ? "exit" : "crash" };
      };
    });

  const { problem, language, source } = program;
  const infinity = likelyInfinity(source);
  const start = { problem, language, infinity, seed: 1, timeLimit: TIME_LIMIT };
  const verdict = await hunt(client, { ...start, earlier, run, startSpare, stop }).catch(
    (error) => {
      if (!(error instanceof CannotRun)) throw error;
    },
  );
  if (verdict?.kind === "failed" && verdict.failure) {
    const { failure, limits, workedRoundText } = verdict;
    const last = wrongRuns.get(failure.input);
    return {
      kind: "failed",
      failure,
      limits,
      complaint: last && "message" in last.ending ? last.ending : null,
      slip: slipOf(failure, last, localFiles),
      workedRound: workedRoundText ? [{ kind: "extra-text" }] : [],
      inputs: inputsLike(failure, wrongRuns),
    } satisfies Failed;
  }
  if (verdict && stop.aborted) return { kind: "stopped", tried: verdict.tried };
  if (!verdict || lacked)
    return { ...lacked, kind: "cannot-run", reason: lacked?.lack ?? "solver" };
  return { kind: verdict.kind === "passed" ? "passed" : "undecided", verdict };
}
