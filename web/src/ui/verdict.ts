/** What is known about the route, in words. It claims no more than was proved. */

import { t } from "../i18n/page.ts";
import type { Rules } from "../puzzle/puzzle.ts";
import type { Solution } from "../puzzle/solution.ts";

export interface Verdict {
  readonly headline: string;
  /** Whether the route is proved shortest. */
  readonly standing?: string;
  readonly details: readonly string[];
  readonly tone?: "good" | "bad";
}

export function verdictOf(solution: Solution, rules: Rules, running: boolean): Verdict {
  const { status, steps, lowerBound, stoppedBy } = solution;
  if (status === "no-route") {
    return { headline: t.noRoute, details: [t.withBreaks(rules.breaks)], tone: "bad" };
  }
  const bound = t.noneShorter((lowerBound ?? 0) + (rules.count === "cells" ? 1 : 0));
  const stop = running ? [] : [t.stoppedBy[stoppedBy ?? "user"]];
  if (steps === null) {
    const details = lowerBound ? [...stop, bound] : stop;
    return { headline: running ? t.searching : t.undecided, details };
  }
  const headline = t.length(steps, rules);
  const details = [
    ...(rules.count === "cells" ? [t.steps(steps)] : []),
    t.breaks(solution.breaks),
    ...(rules.dayNight ? [t.waits(solution.waits)] : []),
  ];
  return status === "shortest"
    ? { headline, standing: t.shortest, details, tone: "good" }
    : { headline, standing: `${t.bestFound}; ${bound}`, details: [...details, ...stop] };
}
