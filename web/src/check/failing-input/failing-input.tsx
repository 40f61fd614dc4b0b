import { useId } from "preact/hooks";
import { t } from "../../i18n/diagnosis.ts";
import { t as page } from "../../i18n/page.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { puzzle } from "../../state/puzzle.ts";
import { Button } from "../../ui/button.tsx";
import { Findings } from "./findings.tsx";
import { printed, printedText } from "./state.ts";
import "../check.css";

/** The judge's problem whose rules are nearest the puzzle's. */
function problemOf({ items, rules }: Puzzle): string {
  if (items.length > 0) return "17244";
  if (rules.dayNight) return "16933";
  return ["2178", "2206"][rules.breaks] ?? "14442";
}

/** "My program printed ___". */
export function DebugPanel() {
  const id = useId();
  const invalid = printed.value === null && !/^\s*[-−]?\s*$/.test(printedText.value);
  const enter = (text: string) => {
    printedText.value = text;
  };
  return (
    <div class="stack debug">
      <div class="row">
        <label for={id}>{t.printed}</label>
        <input
          id={id}
          inputMode="numeric"
          autocomplete="off"
          value={printedText.value}
          aria-invalid={invalid}
          aria-describedby={invalid ? `${id}-error` : undefined}
          onInput={(event) => enter(event.currentTarget.value)}
        />
        {/* The number pads of phones have no minus sign. */}
        <Button variant="outline" label={t.enterNoRoute} onClick={() => enter("-1")}>
          {page.noRoute}
        </Button>
      </div>
      {invalid && (
        <p id={`${id}-error`} class="debug-error" role="alert">
          {t.notANumber}
        </p>
      )}
      <Findings />
      <div class="debug-hunt muted">
        <p>{t.hunt}</p>
        <code>wallbreaker hunt --format {problemOf(puzzle.value)} -- python3 main.py</code>
      </div>
    </div>
  );
}
