import { useRef } from "preact/hooks";
import { t } from "../i18n/page.ts";
import { openTab } from "../state/panel.ts";
import { puzzle, setRules } from "../state/puzzle.ts";
import { searching, solution } from "../state/solving.ts";
import { Button } from "../ui/button.tsx";
import { PLAY } from "../ui/icons.ts";
import { playRequest, remedy } from "./state.ts";

/** Goes after a blink, unless the new puzzle's remedy has come by then. */
const LINGERING = { visibility: "hidden", transition: "visibility 0s 0.2s" };

function play(): void {
  if (openTab.peek() === "worlds" || openTab.peek() === "try") openTab.value = null;
  playRequest.value = {};
}

/** One button serves both ends, so that the focus stays on it when more breaks give a route. */
export function ResultActions() {
  // Between an edit and its result the button stays as it was, and does not flicker.
  const routed = useRef(false);
  if (solution.value || !searching.value) routed.current = Boolean(solution.value?.route.length);
  const breaks = remedy.value?.breaks;
  if (routed.current) {
    return (
      <Button id="play" variant="outline" icon={PLAY} onClick={play}>
        {t.play}
      </Button>
    );
  }
  if (breaks === undefined || (solution.value && solution.value.status !== "no-route")) return null;
  const outdated = remedy.value?.puzzle !== puzzle.value;
  return (
    <Button
      variant="primary"
      style={outdated ? LINGERING : undefined}
      onClick={() => outdated || setRules({ breaks })}
    >
      {t.useBreaks(breaks)}
    </Button>
  );
}
