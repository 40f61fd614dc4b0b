import { useMemo, useState } from "preact/hooks";
import { t } from "../../i18n/explain.ts";
import { counted } from "../../puzzle/solution.ts";
import { announce } from "../../state/announce.ts";
import { type DialogProps, openDialog } from "../../state/panel.ts";
import { Button } from "../../ui/button.tsx";
import { IMAGE } from "../../ui/icons.ts";
import { ExportDialog } from "../export/export-dialog.tsx";
import { Keys } from "../keys.tsx";
import { Scrubber } from "../scrubber.tsx";
import { CopyTable } from "./copy-table.tsx";
import type { Cursor } from "./cursor.ts";
import { lastTickIn, type State, type World, type Worlds, worldOf } from "./model.ts";
import { Notes } from "./notes.tsx";
import { worldsLegend } from "./sheet.ts";
import { SheetView } from "./sheet-view.tsx";
import { StateList } from "./state-list.tsx";
import { FIRST_WORLDS, viewOf } from "./view.ts";
import { describeRouteTo } from "./words.ts";

interface Choices {
  readonly count: number;
  readonly time: number;
  readonly chosen: State | null;
  /** The cell that was last clicked or reached by key. */
  readonly cursor: Cursor | null;
  readonly hovered: Cursor | null;
  readonly table: World | null;
}

const AT_FIRST: Choices = {
  count: FIRST_WORLDS,
  time: Infinity,
  chosen: null,
  cursor: null,
  hovered: null,
  table: null,
};

export function Explorer({ worlds }: { readonly worlds: Worlds }) {
  // States have other numbers in other worlds, so choices do not outlast them.
  const [kept, keep] = useState({ ...AT_FIRST, worlds });
  const { count, time, chosen, cursor, hovered, table } = kept.worlds === worlds ? kept : AT_FIRST;
  const change = (changes: Partial<Choices>) =>
    keep((old) => ({ ...(old.worlds === worlds ? old : AT_FIRST), ...changes, worlds }));

  const timeless = useMemo(() => viewOf(worlds, count, chosen), [worlds, count, chosen]);
  const view = useMemo(() => ({ ...timeless, time }), [timeless, time]);
  const lastTick = useMemo(
    () => timeless.shown.reduce((last, world) => Math.max(last, lastTickIn(worlds, world)), 0),
    [timeless],
  );
  const choose = (state: State | null) => {
    const visible = state === null || (worlds.ticks[state] ?? 0) <= time;
    change({ chosen: state, time: visible ? time : Infinity });
    if (state === null) return;
    change({ table: worldOf(worlds, state) });
    announce(describeRouteTo(worlds, state));
  };
  const exportView = () => {
    openDialog.value = (props: DialogProps) => <ExportDialog {...props} view={view} />;
  };

  const words = t.worlds;
  const pointed = hovered ?? cursor;
  const upTo = words.upTo(counted(worlds.puzzle, Math.min(time, lastTick)));
  return (
    <>
      <SheetView
        view={view}
        pointed={pointed}
        onHover={(spot) => change({ hovered: spot })}
        onMove={(spot) => change({ cursor: spot, hovered: null })}
        onChoose={choose}
      >
        <span class="wavefront">
          {words.time} <strong>{upTo}</strong>
        </span>
        <Scrubber
          value={Math.min(time, lastTick + 1)}
          last={lastTick + 1}
          labels={{ slider: words.time, value: upTo, back: words.earlier, on: words.later }}
          onChange={(tick) => change({ time: tick > lastTick ? Infinity : tick })}
        />
      </SheetView>
      <StateList view={view} cell={pointed?.cell ?? null} onChoose={choose} />
      <Notes view={view} onBack={() => choose(null)} />
      <Keys keys={worldsLegend(view)} />

      <div class="wrapping">
        <CopyTable view={view} world={table} onChange={(world) => change({ table: world })} />
        <Button variant="outline" icon={IMAGE} onClick={exportView}>
          {t.export.short}
        </Button>
        {view.shown.length < worlds.order.length && (
          <>
            <Button variant="outline" onClick={() => change({ count: 2 * view.shown.length })}>
              {words.more}
            </Button>
            <span class="muted">{words.shown(view.shown.length, worlds.order.length)}</span>
          </>
        )}
      </div>
      {worlds.depth < worlds.puzzle.rules.breaks && (
        <p class="muted">{words.depth(worlds.depth)}</p>
      )}
    </>
  );
}
