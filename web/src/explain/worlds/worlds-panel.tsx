import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../i18n/explain.ts";
import { openings, puzzle } from "../../state/puzzle.ts";
import { Pending } from "../pending.tsx";
import { stopPlayback } from "../state.ts";
import { CloseRule } from "./close-rule.tsx";
import { Explorer } from "./explorer.tsx";
import { keepsWallsOpen, MAX_STATES, type Worlds } from "./model.ts";
import { useWorlds } from "./use-worlds.ts";
import "../explain.css";
import "./worlds.css";

export function WorldsPanel() {
  // The worlds leave too little room for the playback bar.
  useLayoutEffect(stopPlayback, []);
  const work = useWorlds(puzzle.value);
  // While the map is being drawn on, the last worlds stay, dimmed, so that the panel does not jump.
  const last = useRef<Worlds | null>(null);
  if (work.state !== "running") last.current = work.value ?? null;
  const stale = work.state === "running";
  return (
    <div class="stack worlds" aria-busy={stale}>
      <p class="muted">{t.worlds.intro}</p>
      {last.current && keepsWallsOpen(puzzle.value) && <CloseRule worlds={work.value ?? null} />}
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
