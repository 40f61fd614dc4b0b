/** The one description of what a map looks like, shared by the screen and by exports. */

import type { Cell, Puzzle } from "../puzzle/puzzle.ts";
import { BREAK, MOVE, PICK_UP, type Solution, WAIT } from "../puzzle/solution.ts";
import { brokenWall, exitMarker, itemMarker, markerSize, moon, startMarker } from "./glyphs.ts";
import { centreOf, isNear, type Point, type Shape, type View, visibleRange } from "./shapes.ts";
import { lastTick, type Trail, trailShapes } from "./trail.ts";

export type { Trail };

/** Makes the shapes for a view, so that it can leave out what is hidden or too small. */
export type Layer = (view: View) => Shape[];

export interface Scene {
  readonly rows: number;
  readonly cols: number;
  readonly grid: Uint8Array;
  readonly start: Cell | null;
  readonly exit: Cell | null;
  readonly items: readonly Cell[];
  readonly trails: readonly Trail[];
  /** The walls to show broken; those that the trails have broken unless given. */
  readonly broken?: readonly Cell[];
  /** Above floor and walls, below the route. */
  readonly under?: readonly Layer[];
  readonly over?: readonly Layer[];
  /** What to say in place of the usual legend. A sample fills the cell at the origin, or is empty. */
  readonly keys?: readonly { readonly label: string; readonly shapes: readonly Shape[] }[];
}

const GRID_LINES_FROM_SCALE = 7;
const SMALL_MARK_PIXELS = 13;
/** Beyond this many in view, marks of one kind would only hide the route. */
const MOST_MARKS = 600;

export function sceneOf(puzzle: Puzzle, solution: Solution | null): Scene {
  const { rows, cols, grid, start, exit, items } = puzzle;
  return { rows, cols, grid, start, exit, items, trails: solution?.route.length ? [solution] : [] };
}

export function wholeView({ rows, cols }: Pick<Scene, "rows" | "cols">, scale: number): View {
  return { left: 0, top: 0, right: cols, bottom: rows, scale };
}

/** Back to front. */
export function shapesOf(scene: Scene, view: View): Shape[] {
  const { rows, cols, grid } = scene;
  const sheet = { kind: "rect", x: 0, y: 0, width: cols, height: rows } as const;
  const layers = (list: readonly Layer[] = []) => list.flatMap((layer) => layer(view));
  return [
    { ...sheet, fill: "floor" },
    { kind: "cells", rows, cols, values: grid, inks: [null, "wall"] },
    ...gridLines(scene, view),
    { ...sheet, stroke: "gridLine", lineWidth: 1 / view.scale },
    ...brokenWalls(scene, view),
    ...layers(scene.under),
    ...scene.trails.flatMap((trail) => trailShapes(trail, scene, view)),
    ...markers(scene, view),
    ...moons(scene, view),
    ...layers(scene.over),
  ];
}

const eventfulTicks = new WeakMap<Uint8Array, number[]>();

/** The cells where the scene's trails have an event of one kind, in order. */
export function cellsWith(scene: Scene, event: number): Cell[] {
  const cells: Cell[] = [];
  for (const trail of scene.trails) {
    if (trail.bare) continue;
    const { events, route } = trail;
    let ticks = eventfulTicks.get(events);
    if (!ticks) {
      ticks = [];
      for (let tick = 0; tick < events.length; tick++) if (events[tick] !== MOVE) ticks.push(tick);
      eventfulTicks.set(events, ticks);
    }
    const until = lastTick(trail);
    for (const tick of ticks)
      if (tick <= until && events[tick] === event) cells.push(route[tick] ?? 0);
  }
  return cells;
}

function gridLines({ rows, cols }: Scene, view: View): Shape[] {
  if (view.scale < GRID_LINES_FROM_SCALE) return [];
  const { left, top, right, bottom } = visibleRange(view, rows, cols);
  const hair = 1 / view.scale;
  const paint = { kind: "rect", fill: "gridLine", opacity: view.scale < 14 ? 0.3 : 0.5 } as const;
  const lines: Shape[] = [];
  for (let x = left + 1; x < right; x++) {
    lines.push({ ...paint, x, y: top, width: hair, height: bottom - top });
  }
  for (let y = top + 1; y < bottom; y++) {
    lines.push({ ...paint, x: left, y, width: right - left, height: hair });
  }
  return lines;
}

/** The cells in view that get a mark `size` cells wide: no two in one square of that size. */
function marked(cells: readonly Cell[], cols: number, view: View, size: number): Cell[] {
  const squares = new Map<number, Cell>();
  for (const cell of cells) {
    const at = centreOf(cell, cols);
    if (!isNear(view, at, size)) continue;
    squares.set(Math.floor(at.y / size) * cols + Math.floor(at.x / size), cell);
  }
  const stride = Math.ceil(squares.size / MOST_MARKS);
  return [...squares.values()].filter((_, index) => index % stride === 0);
}

function brokenWalls(scene: Scene, view: View): Shape[] {
  const size = view.scale >= GRID_LINES_FROM_SCALE ? 1 : SMALL_MARK_PIXELS / view.scale;
  return marked(scene.broken ?? cellsWith(scene, BREAK), scene.cols, view, size).flatMap((cell) =>
    brokenWall(centreOf(cell, scene.cols), size),
  );
}

function markers(scene: Scene, view: View): Shape[] {
  const { start, exit, cols } = scene;
  const size = markerSize(view.scale);
  const picked = cellsWith(scene, PICK_UP);
  const shapes = scene.items.flatMap((item) =>
    itemMarker(centreOf(item, cols), size, picked.indexOf(item) + 1 || undefined),
  );
  // On one cell, start and exit share it corner to corner.
  const shift = start === exit ? 0.19 * size : 0;
  const side = start === exit ? 0.7 * size : size;
  if (exit !== null) shapes.push(...exitMarker(shifted(centreOf(exit, cols), shift, shift), side));
  if (start !== null) {
    shapes.push(...startMarker(shifted(centreOf(start, cols), -shift, -shift), side));
  }
  return shapes;
}

function moons(scene: Scene, view: View): Shape[] {
  const size = markerSize(view.scale);
  return marked(cellsWith(scene, WAIT), scene.cols, view, size).flatMap((cell) => {
    const at = centreOf(cell, scene.cols);
    const taken = cell === scene.start || cell === scene.exit || scene.items.includes(cell);
    return taken ? moon(shifted(at, 0.3 * size, -0.3 * size), 0.7 * size) : moon(at, size);
  });
}

function shifted({ x, y }: Point, dx: number, dy: number): Point {
  return { x: x + dx, y: y + dy };
}
