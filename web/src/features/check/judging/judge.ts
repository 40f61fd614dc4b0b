/** One check, from the text of a program to a report. */

import type { Judge } from "../../../../../build/generated/problems.ts";
import { type Language, type SourceLanguage, warm } from "../../../languages/index.ts";
import { MAX_SOURCE_BYTES, type Preparation } from "../../../languages/runner.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { client } from "../client.ts";
import { investigate } from "../trace/investigate.ts";
import { examine, type Subject } from "./examine.ts";
import type { Progress, Report } from "./report.ts";
import { Runners, referenceFor } from "./runners.ts";
import { betterProblem } from "./siblings.ts";

export interface Submission {
  readonly source: string;
  readonly language: SourceLanguage;
  readonly problem: Judge;
  /** Inputs on which it failed before, the latest first. */
  readonly failures: readonly string[];
  /** Where the problem or the language is a guess: what else it may be, the likeliest first. */
  readonly otherProblems: readonly Judge[];
  readonly otherLanguages: readonly Language[];
  /** Ends the check with what it knows. */
  readonly stop: AbortSignal;
  onProgress(progress: Progress): void;
  /** It turns out to be one of the others. */
  onProblem(problem: Judge): void;
  onLanguage(language: Language): void;
}

async function roomsOf(text: string, format: Judge): Promise<Puzzle[]> {
  const rooms: Puzzle[] = [];
  for (let map = 1, count = 1; map <= count; map++) {
    const reading = await client.call("read", { text, format, map });
    if (!reading.ok) break;
    rooms.push(reading.puzzle);
    count = reading.mapCount;
  }
  return rooms;
}

/** A local file hides any other fault, so a program that opens one is then given the input there. */
async function examinePastLocalFile(
  subject: Subject,
  failures: readonly string[],
): Promise<[Subject, Report]> {
  const rooms = await Promise.all(failures.map((input) => roomsOf(input, subject.program.problem)));
  const earlier = rooms.filter(({ length }) => length > 0);
  const report = await examine(subject, earlier);
  const slip = report.kind === "failed" ? report.slip : null;
  if (slip?.kind !== "local-file" || subject.stop.aborted) return [subject, report];
  const atHome = { ...subject, localFiles: true };
  const further = await examine(atHome, earlier);
  if (further.kind !== "failed") return [subject, report];
  return [atHome, { ...further, workedRound: [slip, ...further.workedRound] }];
}

/** In the first language that takes it. If none does, what the first said. */
async function prepareAsAny(
  runners: Runners,
  submission: Submission,
  language: Language,
): Promise<[Language, Preparation]> {
  const { source, problem, otherLanguages, onProgress } = submission;
  const first = await runners.prepare({ source, problem, language }, onProgress);
  for (const other of first.kind === "compile-error" ? otherLanguages : []) {
    const prepared = await runners.prepare({ source, problem, language: other }, onProgress);
    if (prepared.kind !== "ready") continue;
    submission.onLanguage(other);
    return [other, prepared];
  }
  return [language, first];
}

async function check(runners: Runners, submission: Submission, given: Language): Promise<Report> {
  const { source, problem, stop, onProgress } = submission;
  const [language, prepared] = await prepareAsAny(runners, submission, given);
  if (prepared.kind === "compile-error") return prepared;
  if (prepared.kind === "cannot-run") return { ...prepared, reason: prepared.lack };
  if (prepared.kind === "unavailable") return { kind: "cannot-run", reason: prepared.reason };

  const cores = navigator.hardwareConcurrency;
  // The page, the solver and the runner take three. A fourth can start the twin's runtime now.
  if (cores > 3) void warm(language);
  const program = { source, language, problem };
  const guessed: Subject = {
    program,
    localFiles: false,
    client,
    stop,
    onProgress,
    run: (input, options) => runners.run(program, input, options),
    runReference: (input, options) => runners.run(referenceFor(language), input, options),
    twin: cores > 1 ? (signal) => runners.twin(program, signal) : undefined,
  };
  let [subject, report] = await examinePastLocalFile(guessed, submission.failures);
  const better =
    report.kind === "failed" && (await betterProblem(subject, submission.otherProblems));
  if (better) {
    submission.onProblem(better);
    const corrected = { ...guessed, program: { ...program, problem: better } };
    [subject, report] = await examinePastLocalFile(corrected, []);
  }
  if (report.kind !== "failed") return report;

  const { doubt } = prepared.runner;
  const surelyTheirs = report.slip || report.failure.cause?.threshold === 0;
  if (doubt && !surelyTheirs) return { kind: "cannot-run", reason: doubt };
  onProgress({ kind: "investigate" });
  const {
    run,
    localFiles,
    program: { problem: settled },
  } = subject;
  const {
    failure: { kind },
    inputs,
  } = report;
  const suspicion = { run, client, problem: settled, kind, inputs, localFiles, stop };
  return { ...report, investigation: await investigate(suspicion) };
}

export async function judge(submission: Submission): Promise<Report> {
  const { source, language, stop } = submission;
  if (source.trim() === "") return { kind: "cannot-run", reason: "empty" };
  if (new Blob([source]).size > MAX_SOURCE_BYTES) return { kind: "cannot-run", reason: "too-long" };
  if (language === "other") return { kind: "cannot-run", reason: language };
  const done = new AbortController();
  stop.addEventListener("abort", () => done.abort());
  try {
    stop.throwIfAborted();
    return await check(new Runners(done.signal), submission, language);
  } catch (error) {
    if (stop.aborted) return { kind: "stopped", tried: 0 };
    return { kind: "cannot-run", reason: "solver", message: String(error) };
  } finally {
    done.abort();
  }
}
