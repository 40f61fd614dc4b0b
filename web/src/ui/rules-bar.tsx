import { t } from "../i18n/page.ts";
import { MAX_BREAKS, type Rules } from "../puzzle/puzzle.ts";
import { puzzleLocked } from "../state/board-mode.ts";
import { changeBreaks, puzzle, setRules } from "../state/puzzle.ts";
import { Button } from "./button.tsx";
import { opener, SettingsDialog } from "./dialogs/index.ts";
import { MINUS, PLUS, SLIDERS } from "./icons.ts";
import { NumberInput } from "./number-input.tsx";

/** A longer K needs the room of its label on a phone. */
const ROOMY_DIGITS = 4;

export function RulesBar() {
  const { rows, cols, rules } = puzzle.value;
  const { breaks } = rules;
  const digits = String(breaks).length;
  return (
    <fieldset class="rules" aria-label={t.rules} disabled={puzzleLocked.value}>
      <div class="stepper">
        <label for="breaks">{digits > ROOMY_DIGITS ? "K" : t.breaksAllowed}</label>
        <Button
          icon={MINUS}
          label={t.fewerBreaks}
          shortcut="["
          aria-disabled={breaks === 0}
          onClick={() => changeBreaks(-1)}
        />
        <NumberInput
          id="breaks"
          aria-label={t.breaksAllowed}
          style={{ width: `${Math.min(digits, 7) + 2.5}ch` }}
          value={breaks}
          min={0}
          max={MAX_BREAKS}
          onValue={(value) => setRules({ breaks: value })}
        />
        <Button icon={PLUS} label={t.moreBreaks} shortcut="]" onClick={() => changeBreaks(1)} />
      </div>
      <label class="switch" title={t.dayNightHelp}>
        <input
          type="checkbox"
          checked={rules.dayNight}
          onChange={(event) => setRules({ dayNight: event.currentTarget.checked })}
        />
        {t.dayNight}
      </label>
      <label class="wall-rule">
        {t.brokenWalls}
        <select
          value={rules.walls}
          onChange={(event) => setRules({ walls: event.currentTarget.value as Rules["walls"] })}
        >
          <option value="stay">{t.wallRule.stay}</option>
          <option value="close">{t.wallRule.close}</option>
        </select>
      </label>
      <Button
        icon={SLIDERS}
        label={`${t.settings}: ${rows} × ${cols}`}
        onClick={opener(SettingsDialog)}
      >
        {rows} × {cols}
      </Button>
    </fieldset>
  );
}
