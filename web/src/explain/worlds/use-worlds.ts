import type { Puzzle } from "../../puzzle/puzzle.ts";
import { createClient } from "../../solver/client.ts";
import { useWork, type Work } from "../use-work.ts";
import { findWorlds, type Worlds } from "./model.ts";

const SECONDS = 10;

const client = createClient();

/** The value is null if the worlds are too large, or if there is no puzzle to search. */
export function useWorlds(subject: Puzzle | null): Work<Worlds | null> {
  return useWork(
    async (signal) =>
      subject &&
      findWorlds(subject, {
        solve: (puzzle) => client.call("solve", { puzzle, timeLimit: SECONDS }, { signal }),
        distances: (puzzle) => client.call("worlds", { puzzle }, { signal }),
      }),
    [subject],
  );
}

/** A K that gives the puzzle a route; null until one is known. */
export function useEnoughBreaks(puzzle: Puzzle | null): number | null {
  const work = useWork(
    async (signal) => puzzle && client.call("reach", { puzzle, timeLimit: SECONDS }, { signal }),
    [puzzle],
  );
  return work.value?.enoughBreaks ?? null;
}
