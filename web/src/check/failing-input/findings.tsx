import { useMemo, useState } from "preact/hooks";
import { t } from "../../i18n/diagnosis.ts";
import { t as page } from "../../i18n/page.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { counted, isProved, type Solution } from "../../puzzle/solution.ts";
import type { Diagnosis, Mistake, Suspect } from "../../solver/practice.ts";
import { puzzle } from "../../state/puzzle.ts";
import { searching, solution } from "../../state/solving.ts";
import { Button } from "../../ui/button.tsx";
import { useCall } from "../use-call.ts";
import { chosenMistake, printed, TIME_LIMIT } from "./state.ts";
import { SuspectCard } from "./suspect-card.tsx";

/** These go wrong on nearly any map, so that fitting this one says little. They are listed last. */
const FAR_FETCHED: readonly Mistake[] = ["rightDown", "swapsSides"];
const rank = ({ mistake }: Suspect) => FAR_FETCHED.indexOf(mistake);

function answerOf({ steps }: Solution, subject: Puzzle): number {
  return steps === null ? -1 : counted(subject, steps);
}

function summaryOf({ suspects, complete }: Diagnosis, claimed: number): string {
  const found = suspects.length > 0 ? t.suspects(claimed, suspects.length) : t.noSuspect(claimed);
  return complete ? found : `${found} ${t.incomplete}`;
}

/** The verdict on the number, and the mistakes that would explain it. */
export function Findings() {
  const [attempt, setAttempt] = useState(0);
  const subject = puzzle.value;
  const claimed = printed.value;
  const solved = solution.value;
  const right = solved && isProved(solved) ? answerOf(solved, subject) : null;
  const claim = useMemo(
    () =>
      claimed === null || right === null || claimed === right
        ? null
        : { puzzle: subject, printed: claimed, timeLimit: TIME_LIMIT },
    [subject, claimed, right, attempt],
  );
  const reply = useCall("diagnose", claim);
  const fresh = reply?.args === claim ? reply : null;
  const waiting = claimed !== null && (right === null ? searching.value : claim && !fresh);

  let verdict = t.intro;
  if (waiting) verdict = t.checking;
  else if (fresh?.failure) verdict = page.solverFailure[fresh.failure];
  else if (claimed !== null && right === null) verdict = t.unproved;
  else if (claimed !== null && claimed === right) verdict = t.correct(right);
  else if (fresh && right !== null) {
    verdict = `${t.rightAnswer(right)} ${summaryOf(fresh.result, fresh.args.printed)}`;
  }

  // The last list stays while the next is on its way, so that it keeps its place and the focus.
  const listed = waiting || fresh ? reply : null;
  const suspects = [...(listed?.result?.suspects ?? [])].sort((a, b) => rank(a) - rank(b));
  const open = suspects.find(({ mistake }) => mistake === chosenMistake.value) ?? suspects[0];
  return (
    <>
      <p class="debug-verdict" aria-live="polite">
        {verdict}
      </p>
      {fresh?.failure && (
        <Button variant="outline" onClick={() => setAttempt(attempt + 1)}>
          {page.tryAgain}
        </Button>
      )}
      {listed && suspects.length > 0 && (
        <ul class="suspects" aria-busy={!fresh}>
          {suspects.map((suspect) => (
            <SuspectCard
              key={suspect.mistake}
              claim={listed.args}
              suspect={suspect}
              open={suspect === open}
              stale={!fresh}
            />
          ))}
        </ul>
      )}
    </>
  );
}
