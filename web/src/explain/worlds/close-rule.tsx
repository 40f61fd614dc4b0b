import { t } from "../../i18n/explain.ts";
import { t as page } from "../../i18n/page.ts";
import { setRules } from "../../state/puzzle.ts";
import { solution } from "../../state/solving.ts";
import { Button } from "../../ui/button.tsx";
import type { Worlds } from "./model.ts";
import { useEnoughBreaks } from "./use-worlds.ts";
import { compareRules } from "./words.ts";

/** For a puzzle whose walls stay open. `worlds` is null while they are being found. */
export function CloseRule({ worlds }: { readonly worlds: Worlds | null }) {
  const breaks = useEnoughBreaks(worlds?.route.length === 0 ? worlds.puzzle : null);
  return (
    <div class="callout close-rule">
      <p>
        {t.worlds.closeRule} {worlds && <strong>{compareRules(worlds, solution.value)}</strong>}
      </p>
      {breaks !== null && solution.value?.steps && (
        <Button variant="outline" onClick={() => setRules({ breaks })}>
          {page.useBreaks(breaks)}
        </Button>
      )}
    </div>
  );
}
