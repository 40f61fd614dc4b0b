/** A recorded search on the board. */

import { t } from "../../i18n/check.ts";
import type { Layer, Scene } from "../../picture/scene.ts";
import { centreOf, type Point, type Shape } from "../../picture/shapes.ts";
import type { Cell } from "../../puzzle/puzzle.ts";
import { dropMark, ghostsOf, SAMPLE_VIEW } from "../mistakes/evidence-scene.ts";
import type { Entry, Miss } from "./queue-log.ts";

/** The corners of a cell, which leave its middle to the route and the markers. */
const SEATS = [
  [-1, -1],
  [-1, 1],
  [1, 1],
  [1, -1],
] as const;

type Standing = "popped" | "waiting";

function chip(at: Point, radius: number, standing: Standing, label: string): Shape[] {
  const popped = standing === "popped";
  const paint = {
    fill: popped ? "accent" : "floor",
    stroke: "accent",
    lineWidth: radius / 6,
  } as const;
  const words = { text: label, size: 1.2 * radius, bold: true } as const;
  return [
    { kind: "circle", ...at, radius, ...paint },
    { kind: "text", ...at, ...words, fill: popped ? "onMarker" : "accent" },
  ];
}

function chips(entries: readonly Entry[], pops: number, cols: number): Layer {
  return ({ scale }) => {
    const radius = Math.min(0.21, Math.max(0.13, 11 / scale));
    const taken = new Map<Cell, number>();
    return entries.flatMap(({ cell, tick, pushedAt, poppedAt }) => {
      const index = taken.get(cell) ?? 0;
      const seat = SEATS[index];
      if (pushedAt > pops || !seat) return [];
      taken.set(cell, index + 1);
      const { x, y } = centreOf(cell, cols);
      const at = { x: x + seat[0] * (0.46 - radius), y: y + seat[1] * (0.46 - radius) };
      return chip(at, radius, (poppedAt ?? Infinity) <= pops ? "popped" : "waiting", String(tick));
    });
  };
}

function ring(cell: Cell, cols: number): Layer {
  const { x, y } = centreOf(cell, cols);
  const box = { x: x - 0.5, y: y - 0.5, width: 1, height: 1 };
  return () => [{ kind: "rect", ...box, fill: "accent", opacity: 0.25 }];
}

/** The queue's entries after so many pops. The right route shows up to the state that was missed. */
export function searchScene(
  below: Scene,
  entries: readonly Entry[],
  pops: number,
  miss: Miss | null,
): Scene {
  const { cols } = below;
  const current = miss ? undefined : entries.find(({ poppedAt }) => poppedAt === pops);
  const needed = miss ? below.trails.map((trail) => ({ ...trail, until: miss.needed.tick })) : [];
  const middle = centreOf(0, 1);
  return {
    ...below,
    trails: [...ghostsOf(below), ...needed],
    under: current ? [ring(current.cell, cols)] : [],
    over: [chips(entries, pops, cols), ...(miss ? [dropMark(miss.needed.cell, cols)] : [])],
    keys: [
      { label: t.searchKeys.popped, shapes: chip(middle, 0.4, "popped", "") },
      { label: t.searchKeys.waiting, shapes: chip(middle, 0.4, "waiting", "") },
      ...(miss ? [{ label: t.searchKeys.missed, shapes: dropMark(0, 1)(SAMPLE_VIEW) }] : []),
    ],
  };
}
