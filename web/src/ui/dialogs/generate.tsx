import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { t } from "../../i18n/dialogs.ts";
import { underRules } from "../../puzzle/problem-rules.ts";
import { MAX_ITEMS } from "../../puzzle/puzzle.ts";
import type { Recipe } from "../../solver/practice.ts";
import { runErrand } from "../../state/errands.ts";
import { notifyUntilEdit } from "../../state/opening.ts";
import type { DialogProps } from "../../state/panel.ts";
import { problem } from "../../state/problem.ts";
import { openPuzzle, puzzle } from "../../state/puzzle.ts";
import { Button } from "../button.tsx";
import { Choice } from "../choice.tsx";
import { Dialog } from "../dialog.tsx";
import { DICE } from "../icons.ts";
import { NumberInput } from "../number-input.tsx";
import { SizeFields, sizeIn } from "./size-fields.tsx";
import "./dialogs.css";

const MAX_SEED = 2 ** 32 - 1;
/** Short enough to tell someone. */
const randomSeed = () => Math.floor(Math.random() * 100_000);

/** Kept between visits to the dialog. */
const recipe = signal<Recipe>({
  family: "maze",
  rows: 21,
  cols: 31,
  density: 30,
  items: 0,
  scattered: false,
  seed: randomSeed(),
});

function change(part: Partial<Recipe>): void {
  recipe.value = { ...recipe.value, ...part };
}

let latest = new AbortController();

/** The new map keeps the current problem and rules. */
async function generate(): Promise<void> {
  latest.abort();
  latest = new AbortController();
  const { family, rows, cols, seed } = recipe.value;
  const items = Math.min(recipe.value.items, Math.max(0, rows * cols - 2));
  const cancel = { label: () => t.cancel, run: () => latest.abort() };
  const working = { text: () => t.generating(rows, cols), actions: [cancel] };
  const options = { signal: latest.signal, retry: generate, working };
  const made = await runErrand("generate", { ...recipe.value, items }, options);
  if (!made) return;
  openPuzzle(underRules(made, puzzle.value.rules), { problem: problem.value });
  const another = () => {
    change({ seed: randomSeed() });
    void generate();
  };
  notifyUntilEdit({
    text: () => t.generated(t.families[family], rows, cols, seed),
    actions: [{ label: () => t.another, run: another }],
  });
}

export function Generate({ onClose }: DialogProps) {
  const { family, density, items, scattered, seed } = recipe.value;
  const [invalid, setInvalid] = useState<HTMLInputElement | null>(null);
  return (
    <Dialog title={t.generateTitle} onClose={onClose}>
      <form
        class="stack"
        // The browser would complain in its own language.
        noValidate
        onInput={() => setInvalid(null)}
        onSubmit={(event) => {
          event.preventDefault();
          const wrong = event.currentTarget.querySelector<HTMLInputElement>("input:invalid");
          setInvalid(wrong);
          if (wrong) return wrong.focus();
          change(sizeIn(event.currentTarget));
          onClose();
          void generate();
        }}
      >
        <Choice
          label={t.family}
          options={["maze", "rooms", "caves", "random"] as const}
          value={family}
          name={(option) => t.families[option]}
          onChange={(option) => change({ family: option })}
        />
        {family === "random" && (
          <label class="field">
            {t.density(density)}
            <input
              type="range"
              min={0}
              max={100}
              value={density}
              onInput={(event) => change({ density: event.currentTarget.valueAsNumber })}
            />
          </label>
        )}
        <div class="fields">
          <SizeFields size={recipe.value} />
          <label class="field" for="generated-items">
            {t.items}
            <NumberInput
              id="generated-items"
              value={items}
              min={0}
              max={MAX_ITEMS}
              onValue={(count) => change({ items: count })}
            />
          </label>
        </div>
        <div class="fields">
          <label class="field" for="seed">
            {t.seed}
            <NumberInput
              id="seed"
              value={seed}
              min={0}
              max={MAX_SEED}
              onValue={(typed) => change({ seed: typed })}
            />
          </label>
          <Button
            variant="outline"
            icon={DICE}
            label={t.newSeed}
            onClick={() => change({ seed: randomSeed() })}
          />
        </div>
        <label class="switch">
          <input
            type="checkbox"
            checked={scattered}
            onChange={(event) => change({ scattered: event.currentTarget.checked })}
          />
          {t.scattered}
        </label>
        {invalid && (
          <p class="complaint" role="alert">
            {t.outOfRange(invalid.labels?.[0]?.textContent ?? "", invalid.min, invalid.max)}
          </p>
        )}
        <div class="dialog-actions">
          <Button type="submit" variant="primary">
            {t.generate}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
