import { useLayoutEffect, useMemo } from "preact/hooks";
import { t } from "../i18n/explain.ts";
import { markerSize } from "../picture/glyphs.ts";
import type { Layer } from "../picture/scene.ts";
import { centreOf, type Point, type Shape, visibleCells } from "../picture/shapes.ts";
import type { Cell, Puzzle } from "../puzzle/puzzle.ts";
import { createClient } from "../solver/client.ts";
import type { Reach } from "../solver/search.ts";
import type { BoardMode } from "../state/board-mode.ts";
import { puzzle } from "../state/puzzle.ts";
import { useBoardMode } from "../ui/use-board-mode.ts";
import type { Key } from "./figure.ts";
import { Keys } from "./keys.tsx";
import { MIDDLE, moved, square, verdict } from "./marks.ts";
import { remedy } from "./state.ts";
import { useWork } from "./use-work.ts";

/** A quick answer first; the proof that no smaller K works may take longer. */
const SECONDS = [0.5, 10] as const;
const SHADE = { fill: "good", opacity: 0.26 } as const;

/** Dots say the same as the shade, without colour, and show well on walls. */
const DOTS_FROM_SCALE = 16;

const dot = (at: Point, radius: number): Shape => ({ kind: "circle", ...at, radius, fill: "good" });

const client = createClient();

/** Shades what can be reached, marks what cannot, and finds the K that would help. */
export function NoRoute() {
  const subject = puzzle.value;
  const work = useWork<Reach>(
    async (signal, report) => {
      const ask = (timeLimit: number) =>
        client.call("reach", { puzzle: subject, timeLimit }, { signal });
      const quick = await ask(SECONDS[0]);
      if (quick.fewest && quick.reachable) return quick;
      report(quick);
      return ask(SECONDS[1]);
    },
    [subject],
  );
  const { reachable = null, enoughBreaks: breaks = null, fewest = false } = work.value ?? {};
  useLayoutEffect(() => {
    if (work.value) remedy.value = breaks === null ? null : { puzzle: subject, breaks };
  }, [work.value]);
  useBoardMode(useMemo(() => reachable && shading(subject, reachable), [subject, reachable]));

  const keys = reachable ? keysFor(subject, reachable) : [];
  const remark = (label: string) => keys.push({ label, shapes: [] });
  if (work.state === "failed") remark(t.failed);
  else if (breaks !== null && !fewest) remark(t.noRoute.maybeFewer);
  else if (breaks === null && work.state === "done") remark(t.noRoute.unknown);
  return (
    <div class="no-route" aria-live="polite">
      <Keys keys={keys} />
    </div>
  );
}

function cutOff({ exit, items }: Puzzle, reachable: Uint8Array): Cell[] {
  return [exit, ...items].filter((cell) => !reachable[cell]);
}

function keysFor(subject: Puzzle, reachable: Uint8Array): Key[] {
  const goals = cutOff(subject, reachable);
  const exit = goals.includes(subject.exit);
  const label =
    goals.length > 0 ? t.noRoute.cutOff(exit, goals.length - Number(exit)) : t.noRoute.notTogether;
  return [
    {
      label: t.noRoute.reachable,
      shapes: [{ ...square(MIDDLE, 0.85), ...SHADE }, dot(MIDDLE, 0.13)],
    },
    { label, shapes: goals.length > 0 ? verdict(MIDDLE, 1, false) : [] },
  ];
}

function shading(subject: Puzzle, reachable: Uint8Array): BoardMode {
  const { rows, cols } = subject;
  const inks = [null, SHADE.fill];
  const shade: Layer = (view) => [
    { kind: "cells", rows, cols, values: reachable, inks, opacity: SHADE.opacity },
    ...(view.scale < DOTS_FROM_SCALE ? [] : [...visibleCells(view, rows, cols)])
      .filter((cell) => reachable[cell])
      .map((cell) => dot(centreOf(cell, cols), 0.07)),
  ];
  const crosses: Layer = ({ scale }) =>
    cutOff(subject, reachable).flatMap((cell): Shape[] => {
      const at = centreOf(cell, cols);
      const size = markerSize(scale);
      const ring = { lineWidth: 0.06 * size, dash: 0.14 * size };
      return [
        { ...square(at, 0.94 * size), ...ring, stroke: "bad" },
        ...verdict(moved(at, 0.28 * size, -0.28 * size), Math.max(0.42 * size, 14 / scale), false),
      ];
    });
  return {
    // The board hears of an edit before this mode is dropped.
    scene: (below) =>
      puzzle.value === subject
        ? {
            ...below,
            under: [...(below.under ?? []), shade],
            over: [...(below.over ?? []), crosses],
          }
        : below,
  };
}
