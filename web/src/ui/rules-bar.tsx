import { t } from "../i18n/page.ts";
import { MAX_BREAKS, type Rules } from "../puzzle/puzzle.ts";
import { puzzleLocked } from "../state/board-mode.ts";
import { puzzle, setRules } from "../state/puzzle.ts";
import { Button } from "./button.tsx";
import { opener, SettingsDialog } from "./dialogs/index.ts";
import { SLIDERS } from "./icons.ts";
import { Stepper } from "./stepper.tsx";
import { Switch } from "./switch.tsx";

export function RulesBar() {
  const { rows, cols, rules } = puzzle.value;
  return (
    <fieldset class="rules" aria-label={t.rules} disabled={puzzleLocked.value}>
      <Stepper
        label={t.breaksAllowed}
        letter="K"
        value={rules.breaks}
        max={MAX_BREAKS}
        shortcuts={["[", "]"]}
        onValue={(breaks, options) => setRules({ breaks }, options)}
      />
      <Switch
        label={t.dayNight}
        help={t.dayNightBrief}
        on={rules.dayNight}
        onChange={(dayNight) => setRules({ dayNight })}
      />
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
        class="size"
        icon={SLIDERS}
        label={`${t.settings}: ${rows} × ${cols}`}
        onClick={opener(SettingsDialog)}
      >
        {rows} × {cols}
      </Button>
    </fieldset>
  );
}
