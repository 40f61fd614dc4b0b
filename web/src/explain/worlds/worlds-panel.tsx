import { useRef } from "preact/hooks";
import { t } from "../../i18n/explain.ts";
import { openings, puzzle } from "../../state/puzzle.ts";
import { solution } from "../../state/solving.ts";
import { Pending } from "../pending.tsx";
import { Explorer } from "./explorer.tsx";
import { keepsWallsOpen, MAX_STATES, type Worlds } from "./model.ts";
import { useWorlds } from "./use-worlds.ts";
import { compareRules } from "./words.ts";
import "../explain.css";
import "./worlds.css";

export function WorldsPanel() {
  const work = useWorlds(puzzle.value);
  // While the map is being drawn on, the last worlds stay, dimmed, so that the panel does not jump.
  const last = useRef<Worlds | null>(null);
  if (work.state !== "running") last.current = work.value ?? null;
  const stale = work.state === "running";
  return (
    <div class="stack worlds" aria-busy={stale}>
      {last.current && keepsWallsOpen(puzzle.value) ? (
        <p class="callout">
          {t.worlds.closeRule}{" "}
          {!stale && <strong>{compareRules(last.current, solution.value)}</strong>}
        </p>
      ) : (
        <p class="muted">{t.worlds.intro}</p>
      )}
      {last.current ? (
        <div class="stack explorer" inert={stale}>
          <Explorer key={openings.value} worlds={last.current} />
        </div>
      ) : work.state === "done" ? (
        <p class="callout">{t.worlds.tooLarge(MAX_STATES)}</p>
      ) : (
        <Pending work={work} />
      )}
    </div>
  );
}
