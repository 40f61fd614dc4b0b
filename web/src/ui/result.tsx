import { useRef } from "preact/hooks";
import { t } from "../i18n/page.ts";
import { answerHidden } from "../state/board-mode.ts";
import { puzzle } from "../state/puzzle.ts";
import { search, searching, solution } from "../state/solving.ts";
import { type Verdict, verdictOf } from "./verdict.ts";

/** Null while nothing is known of the current puzzle. */
function currentVerdict(): Verdict | null {
  if (answerHidden.value) return { headline: t.answerHidden, details: [] };
  const failure = search.value?.failure;
  const known = solution.value && verdictOf(solution.value, puzzle.value.rules, searching.value);
  if (!failure) return known;
  const details = [t.solverFailure[failure]];
  return solution.value?.route.length && known
    ? { ...known, details }
    : { headline: t.notSolved, details, tone: "bad" };
}

const words = ({ headline, standing, details, tone }: Verdict) => (
  <>
    <strong class={tone}>{headline}</strong>{" "}
    {standing && <span class={`standing ${tone ?? ""}`}>{standing}</span>}{" "}
    <span class="details">{details.join(" · ")}</span>
  </>
);

/** The last result lingers for a blink, for the eye alone, so that quick searches do not flicker. */
export function Result() {
  const verdict = currentVerdict();
  const last = useRef<Verdict | null>(null);
  last.current = verdict ?? last.current;
  return (
    <div class="result">
      <p role="status" aria-busy={!verdict} class={verdict ? undefined : "awaited"}>
        {words(verdict ?? { headline: t.searching, details: [] })}
      </p>
      {!verdict && last.current && (
        <p class="lingering" aria-hidden="true">
          {words(last.current)}
        </p>
      )}
    </div>
  );
}
