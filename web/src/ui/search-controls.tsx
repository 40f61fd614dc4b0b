import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n/page.ts";
import { isProved } from "../puzzle/solution.ts";
import { keepSearching, search, stopSearching } from "../state/solving.ts";
import { Button } from "./button.tsx";
import { STOP } from "./icons.ts";

/** A search that ends sooner than this needs no controls. */
const TICK_MS = 400;

export function SearchControls() {
  const state = search.value;
  const [now, setNow] = useState(0);
  useEffect(() => {
    if (!state?.running) return;
    const timer = setInterval(() => setNow(performance.now()), TICK_MS);
    return () => clearInterval(timer);
  }, [state?.running, state?.began]);

  if (!state) return null;
  if (state.running) {
    const elapsed = (now - state.began) / 1000;
    return elapsed <= 0 ? null : (
      <>
        <progress aria-label={t.searchTime} max={state.seconds} value={elapsed} />
        <Button variant="outline" class="shrinks" icon={STOP} onClick={stopSearching}>
          {t.stop}
        </Button>
      </>
    );
  }
  const { solution, failure } = state;
  // More time does not help a search that ran out of memory.
  if (solution && (isProved(solution) || solution.stoppedBy === "memory")) return null;
  return (
    <Button variant="outline" onClick={keepSearching}>
      {failure ? t.tryAgain : t.keepSearching}
    </Button>
  );
}
