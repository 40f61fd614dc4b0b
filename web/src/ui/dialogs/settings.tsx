import { t } from "../../i18n/dialogs.ts";
import { t as page } from "../../i18n/page.ts";
import { resize } from "../../puzzle/edits.ts";
import { MAX_SIDE } from "../../puzzle/puzzle.ts";
import type { DialogProps } from "../../state/panel.ts";
import { editPuzzle, puzzle, setRules } from "../../state/puzzle.ts";
import { Button } from "../button.tsx";
import { Choice } from "../choice.tsx";
import { Dialog } from "../dialog.tsx";
import { SizeFields, sizeIn } from "./size-fields.tsx";
import "./dialogs.css";

export function Settings({ onClose }: DialogProps) {
  const { rules } = puzzle.value;
  return (
    <Dialog title={page.settings} onClose={onClose}>
      <form
        class="setting"
        onSubmit={(event) => {
          event.preventDefault();
          const { rows, cols } = sizeIn(event.currentTarget);
          editPuzzle(resize(puzzle.value, rows, cols));
          onClose();
        }}
      >
        <div class="fields">
          <SizeFields size={puzzle.value} />
          <Button type="submit" variant="primary">
            {t.resize}
          </Button>
        </div>
        <p class="muted">{t.sizeHelp(MAX_SIDE)}</p>
      </form>
      <div class="setting">
        <Choice
          label={page.brokenWalls}
          options={["stay", "close"] as const}
          value={rules.walls}
          name={(rule) => page.wallRule[rule]}
          onChange={(walls) => setRules({ walls })}
        />
        <p class="muted">{t.wallRuleHelp}</p>
      </div>
      <div class="setting">
        <Choice
          label={t.count}
          options={["steps", "cells"] as const}
          value={rules.count}
          name={(count) => t.counts[count]}
          onChange={(count) => setRules({ count })}
        />
        <p class="muted">{t.countHelp}</p>
      </div>
    </Dialog>
  );
}
