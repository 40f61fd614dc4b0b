/** What is known about the route, in words. It claims no more than was proved. */

import { t } from "../i18n/page.ts";
import type { Rules } from "../puzzle/puzzle.ts";
import { counted, type Solution } from "../puzzle/solution.ts";

export interface Verdict {
  readonly headline: string;
  readonly tone?: "bad";
  /** Beside the headline, once the route is proved shortest. */
  readonly badge?: string;
  readonly details?: string;
  /** What is still open, on a line of its own. */
  readonly caveat?: string;
}

export function verdictOf(solution: Solution, rules: Rules, running: boolean): Verdict {
  const { status, steps, lowerBound } = solution;
  if (status === "no-route") {
    return { headline: t.noRoute, tone: "bad", details: t.withBreaks(rules.breaks) };
  }
  const bound = lowerBound ? t.noneShorter(counted({ rules }, lowerBound)) : undefined;
  if (steps === null) {
    return {
      headline: running ? t.searching : t.undecided,
      caveat: bound,
    };
  }
  const headline = t.length(steps, rules);
  const details = [
    rules.count === "cells" && t.steps(steps),
    t.breaks(solution.breaks),
    rules.dayNight && t.waits(solution.waits),
  ]
    .filter(Boolean)
    .join(" · ");
  return status === "shortest"
    ? { headline, badge: t.shortest, details }
    : { headline, details, caveat: t.bestFound(bound ?? t.notProved) };
}
