/** One world as shapes, in cells: its map below the hops, and its writing above them. */

import { exitMarker, itemMarker, startMarker } from "../../picture/glyphs.ts";
import type { Ink } from "../../picture/palette.ts";
import { type Scene, shapesOf } from "../../picture/scene.ts";
import {
  centreOf,
  type Point,
  type Shape,
  type View,
  visibleCells,
  visibleRange,
} from "../../picture/shapes.ts";
import { type Cell, WALL } from "../../puzzle/puzzle.ts";
import { moved, sky, square } from "../marks.ts";
import { legibleScale } from "./layout.ts";
import {
  distanceOf,
  isNightState,
  itemsOf,
  type State,
  statesIn,
  ticksIn,
  type World,
} from "./model.ts";
import { threadsOf, type WorldsView } from "./view.ts";
import { letterOf } from "./words.ts";

export const BEAD_RADIUS = 0.33;
const REACHED = { fill: "route", opacity: 0.12 } as const;
export const FRONT = { fill: "day", opacity: 0.6 } as const;
const SKY_FROM_SCALE = 36;
const NO_EVENTS = new Uint8Array();

/** Per cell: 0 if not reached yet, 1 if reached, 2 on the wavefront. */
export function waveIn({ worlds, time }: WorldsView, world: World): Uint8Array {
  const wave = new Uint8Array(worlds.puzzle.grid.length);
  const ticks = ticksIn(worlds, world);
  for (let first = 0; first < ticks.length; first += wave.length) {
    for (let cell = 0; cell < wave.length; cell++) {
      const tick = ticks[first + cell] ?? -1;
      if (tick === time) wave[cell] = 2;
      else if (tick >= 0 && tick < time) wave[cell] ||= 1;
    }
  }
  return wave;
}

export function mapShapes(shown: WorldsView, world: World, wave: Uint8Array, view: View): Shape[] {
  const { puzzle } = shown.worlds;
  const { rows, cols, grid } = puzzle;
  const written = view.scale >= legibleScale(puzzle);
  const stay = shown.route.stays.get(world);
  const entry = stay && stay.firstTick <= shown.time ? stay.cells[0] : undefined;
  const tint = { kind: "cells", rows, cols, values: wave } as const;
  const scene: Scene = {
    rows,
    cols,
    grid,
    start: written ? null : puzzle.start,
    exit: written ? null : puzzle.exit,
    items: [],
    broken: entry !== undefined && grid[entry] === WALL ? [entry] : [],
    under: [
      () => [
        { ...tint, inks: [null, REACHED.fill, null], opacity: REACHED.opacity },
        { ...tint, inks: [null, null, FRONT.fill], opacity: FRONT.opacity },
      ],
    ],
    trails: threadsOf(shown).flatMap(({ stays, ink }) => {
      const part = stays.get(world);
      if (!part) return [];
      const until = shown.time - part.firstTick;
      // Rising distances show the direction, so the line needs no arrowheads.
      const weight = written ? 0.8 : undefined;
      return [{ route: part.cells, events: NO_EVENTS, bare: true, ink, until, weight }];
    }),
  };
  return shapesOf(scene, view);
}

export function writingShapes(shown: WorldsView, world: World, view: View): Shape[] {
  const { puzzle } = shown.worlds;
  const { rows, cols } = puzzle;
  const written = view.scale >= legibleScale(puzzle);
  const held = itemsOf(shown.worlds, world);
  const items = puzzle.items.flatMap((cell, item) =>
    held & (1 << item)
      ? []
      : letteredItem(centreOf(cell, cols), Math.max(0.85, 16 / view.scale), item),
  );
  if (!written) return items;
  const corner = (cell: Cell, side: number) =>
    moved(centreOf(cell, cols), 0.42 * side, 0.42 * side);
  const size = Math.max(0.4, 12 / view.scale);
  return [
    ...rulers(rows, cols, view),
    ...[...visibleCells(view, rows, cols)].flatMap((cell) => distances(shown, world, cell, view)),
    ...items,
    ...startMarker(corner(puzzle.start, -1), size),
    ...exitMarker(corner(puzzle.exit, 1), size),
  ];
}

export function letteredItem(at: Point, size: number, item: number): Shape[] {
  return itemMarker(at, size, 1).map((shape) => {
    return shape.kind === "text" ? { ...shape, text: letterOf(item) } : shape;
  });
}

function rulers(rows: number, cols: number, view: View): Shape[] {
  const { left, top, right, bottom } = visibleRange(view, rows, cols);
  const pixel = 1 / view.scale;
  const label = { kind: "text", size: 10 * pixel, fill: "muted" } as const;
  const stride = cols > 99 && view.scale < 28 ? 2 : 1;
  const shapes: Shape[] = [];
  for (let col = left + (left % stride); col < right; col += stride) {
    shapes.push({ ...label, x: col + 0.5, y: -9 * pixel, text: String(col + 1) });
  }
  for (let row = top; row < bottom; row++) {
    shapes.push({ ...label, x: -6 * pixel, y: row + 0.5, text: String(row + 1), align: "right" });
  }
  return shapes;
}

/** The ink of the route that passes through a state, the shown route before the detour. */
function beadInk(shown: WorldsView, state: State): Ink | undefined {
  const tick = shown.worlds.ticks[state] ?? 0;
  return threadsOf(shown).findLast(({ states }) => states[tick] === state)?.ink;
}

/** One number; or with day and night, the day's above the night's. */
function distances(shown: WorldsView, world: World, cell: Cell, view: View): Shape[] {
  const { worlds, time } = shown;
  const { grid, cols, rules } = worlds.puzzle;
  const states = statesIn(worlds, world, cell).filter(
    (state) => (worlds.ticks[state] ?? 0) <= time,
  );
  const middle = centreOf(cell, cols);
  const rim = states.map((state) => beadInk(shown, state)).find(Boolean);
  const plain = grid[cell] === WALL && !rim ? "onWall" : "text";
  if (!rules.dayNight) {
    return states.flatMap((state) => bead(middle, distanceOf(worlds, state), rim, plain));
  }
  const card = { ...square(middle, 0.8), radius: 0.14, lineWidth: 0.04 };
  const shapes: Shape[] = rim ? [{ ...card, fill: "floor", stroke: rim }] : [];
  for (const state of states) {
    const night = isNightState(worlds, state);
    const ink = beadInk(shown, state);
    const at = moved(middle, 0, night ? 0.2 : -0.2);
    const text = String(distanceOf(worlds, state));
    const marked = view.scale >= SKY_FROM_SCALE || (night && text.length < 3);
    const size = Math.min(0.33, (marked ? 0.7 : 1.2) / text.length);
    const fill = ink ? "onMarker" : plain;
    if (ink) shapes.push({ ...card, y: at.y - 0.2, height: 0.4, fill: ink });
    if (marked)
      shapes.push(sky(moved(at, -0.24, 0), 0.24, night, fill === "text" ? undefined : fill));
    shapes.push({
      kind: "text",
      ...moved(at, marked ? 0.13 : 0, 0),
      text,
      size,
      fill,
      bold: !!ink,
    });
  }
  return shapes;
}

/** A distance, on a disc of `ink` if a route passes. */
function bead(at: Point, distance: number, ink: Ink | undefined, plain: Ink): Shape[] {
  const text = String(distance);
  const label = { kind: "text", ...at, text } as const;
  if (!ink) return [{ ...label, size: Math.min(0.44, 1.45 / text.length), fill: plain }];
  const radius = text.length > 2 ? 0.44 : BEAD_RADIUS;
  return [
    { kind: "circle", ...at, radius, fill: ink },
    {
      ...label,
      size: Math.min(0.42, (text.length > 2 ? 1.15 : 0.72) / text.length),
      fill: "onMarker",
      bold: true,
    },
  ];
}
