import { useId } from "preact/hooks";
import { t as page } from "../i18n/page.ts";
import { t } from "../i18n/practice.ts";
import { Button } from "../ui/button.tsx";
import { Findings } from "./findings.tsx";
import { printed, printedText } from "./state.ts";
import "./practice.css";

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
        <code>wallbreaker hunt --format 2206 -- python3 main.py</code>
      </div>
    </div>
  );
}
