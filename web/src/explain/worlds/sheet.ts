/** The worlds side by side, with the routes hopping between them. */

import { t } from "../../i18n/explain.ts";
import { t as page } from "../../i18n/page.ts";
import { exitMarker, startMarker } from "../../picture/glyphs.ts";
import type { Ink } from "../../picture/palette.ts";
import { centreOf, type Point, type Shape, type View } from "../../picture/shapes.ts";
import type { Cell } from "../../puzzle/puzzle.ts";
import { type Box, type Figure, type Key, type Part, textWidth } from "../figure.ts";
import { MIDDLE, moved, sky, square, verdict } from "../marks.ts";
import { type Layout, MARGIN, originOf, panelsIn } from "./layout.ts";
import { cellOf, type State, type World, worldOf } from "./model.ts";
import {
  BEAD_RADIUS,
  FRONT,
  letteredItem,
  mapShapes,
  waveIn,
  writingShapes,
} from "./panel-shapes.ts";
import { threadsOf, type WorldsView } from "./view.ts";
import { nameOf, subtitleOf } from "./words.ts";

const ARC_POINTS = 48;

const inPixels = (shapes: Shape[]): Part => ({ x: 0, y: 0, scale: 1, shapes });

export function worldsFigure(shown: WorldsView, layout: Layout): Figure {
  const { scale } = layout;
  const waves = new Map<World, Uint8Array>();
  const arrows = inPixels(hops(shown, layout));
  const marks = inPixels(lessonMarks(shown, layout));

  const parts = (box: Box) => {
    const maps: Part[] = [];
    const writing: Part[] = [];
    for (const panel of panelsIn(layout, box)) {
      const world = shown.shown[panel] ?? 0;
      const origin = originOf(layout, panel);
      const [left, top] = [(box.x - origin.x) / scale, (box.y - origin.y) / scale];
      const [right, bottom] = [left + box.width / scale, top + box.height / scale];
      const view: View = { left, top, right, bottom, scale };
      const wave = waves.get(world) ?? waveIn(shown, world, scale);
      waves.set(world, wave);
      maps.push({ ...origin, scale, shapes: mapShapes(shown, world, wave, view) });
      writing.push({ ...origin, scale, shapes: writingShapes(shown, world, view) });
      writing.push({ ...origin, scale: 1, shapes: caption(shown, world) });
    }
    return [...maps, arrows, ...writing, marks];
  };
  return { width: layout.width, height: layout.height, parts };
}

/** The middle of a cell of a world that is shown. */
export function pointIn({ shown }: WorldsView, layout: Layout, world: World, cell: Cell): Point {
  const { x, y } = centreOf(cell, layout.puzzle.cols);
  return moved(originOf(layout, shown.indexOf(world)), x * layout.scale, y * layout.scale);
}

function caption({ worlds }: WorldsView, world: World): Shape[] {
  const line = { kind: "text", x: 0, align: "left", stroke: "paper", lineWidth: 5 } as const;
  const y = 18 - MARGIN.top;
  return [
    { ...line, y, size: 15, bold: true, fill: "text", text: nameOf(worlds, world) },
    { ...line, y: y + 19, size: 12.5, fill: "muted", text: subtitleOf(worlds, world) },
  ];
}

/** A route leaves a world through a ring, and comes out on the same cell of the next. */
function hops(shown: WorldsView, layout: Layout): Shape[] {
  const radius = Math.max(4, BEAD_RADIUS * layout.scale);
  return threadsOf(shown).flatMap(({ stays, ink }) =>
    [...stays].flatMap(([world, { cells, firstTick, next }]): Shape[] => {
      if (next === null || firstTick + cells.length - 1 > shown.time) return [];
      if (!shown.shown.includes(world) || !shown.shown.includes(next)) return [];
      const cell = cells.at(-1) ?? 0;
      const from = pointIn(shown, layout, world, cell);
      const to = pointIn(shown, layout, next, cell);
      const ring = {
        radius: 0.5 * radius,
        fill: "floor",
        stroke: ink,
        lineWidth: 0.2 * radius,
      } as const;
      // The route leaps over a row's tags; a detour runs along the line below it.
      const bow = ink === "bad" ? -0.62 * layout.scale : 0.5 * layout.scale + 36;
      return [...arc(from, to, bow, radius + 2, ink), { kind: "circle", ...from, ...ring }];
    }),
  );
}

/** A dashed arrow that bows `bow` to its left, and stops `gap` short of its end. */
function arc(from: Point, to: Point, bow: number, gap: number, ink: Ink): Shape[] {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  // Half an ellipse, so that the arrow comes down steeply and clears its target's neighbours.
  const along = (part: number) => {
    const on = (length * (1 - Math.cos(Math.PI * part))) / 2;
    const out = bow * Math.sin(Math.PI * part);
    return moved(from, on * dx + out * dy, on * dy - out * dx);
  };
  const shortOf = (distance: number) => {
    let part = 1;
    for (
      let at = to;
      part > 0.5 && Math.hypot(at.x - to.x, at.y - to.y) < distance;
      at = along(part)
    )
      part -= 0.002;
    return part;
  };
  const end = shortOf(gap + 11);
  const [tip, neck] = [along(shortOf(gap)), along(end)];
  const [wingX, wingY] = [0.5 * (tip.y - neck.y), 0.5 * (neck.x - tip.x)];
  const head = [tip.x, tip.y, neck.x + wingX, neck.y + wingY, neck.x - wingX, neck.y - wingY];
  const points = Array.from({ length: ARC_POINTS + 1 }, (_, index) => {
    const { x, y } = along((end * index) / ARC_POINTS);
    return [x, y];
  }).flat();
  return [
    { kind: "line", points, stroke: "floor", lineWidth: 4.5, opacity: 0.55 },
    { kind: "line", points, stroke: ink, lineWidth: 2, dash: 5 },
    { kind: "line", points: head, fill: ink },
  ];
}

/** A tag on each of the lesson's two states, and a bar where the hasty one is stopped. */
function lessonMarks(shown: WorldsView, layout: Layout): Shape[] {
  const { lesson, worlds, time } = shown;
  if (!lesson) return [];
  const { scale } = layout;
  const marks = (state: State, good: boolean): Shape[] => {
    const world = worldOf(worlds, state);
    if ((worlds.ticks[state] ?? 0) > time || !shown.shown.includes(world)) return [];
    const at = pointIn(shown, layout, world, cellOf(worlds, state));
    const wall = pointIn(shown, layout, world, lesson.wall);
    const edge = { x: (at.x + wall.x) / 2, y: (at.y + wall.y) / 2 };
    const size = Math.max(14, 0.36 * scale);
    const fill = good ? "good" : "bad";
    const text = good ? t.worlds.patientTag : t.worlds.hastyTag;
    const side = wall.y < at.y ? 1 : -1;
    const label = moved(at, 0, side * (Math.max(8, 0.42 * scale) + 13));
    return [
      ...verdict(edge, size, good),
      ...(scale >= 30 ? tag(label, side, Math.sign(at.x - wall.x), text, fill) : []),
    ];
  };
  return [...marks(lesson.hasty, false), ...marks(lesson.patient, true)];
}

/** A speech bubble that points down if `side` is -1 and up if it is 1, and leans left or right. */
function tag(at: Point, side: number, lean: number, text: string, fill: Ink): Shape[] {
  const width = textWidth(text, 12) + 14;
  const base = at.y - side * 9;
  const middle = moved(at, lean * (width / 2 - 20), 0);
  return [
    { kind: "rect", x: middle.x - width / 2, y: at.y - 10, width, height: 20, radius: 10, fill },
    { kind: "line", points: [at.x - 6, base, at.x, base - side * 7, at.x + 6, base], fill },
    { kind: "text", ...middle, text, size: 12, bold: true, fill: "onMarker" },
  ];
}

export function worldsLegend({ worlds, route, lesson, time }: WorldsView): Key[] {
  const { items, rules } = worlds.puzzle;
  const words = t.worlds.legend;
  const large = (ink: Ink): Shape[] => [
    { kind: "circle", ...MIDDLE, radius: 0.45, fill: ink },
    { kind: "text", ...MIDDLE, text: "5", size: 0.6, bold: true, fill: "onMarker" },
  ];
  const dashes = { kind: "line", points: [0, 0.5, 1, 0.5], lineWidth: 0.1, dash: 0.25 } as const;
  const keys: (Key | false)[] = [
    { label: page.legend.start, shapes: startMarker(MIDDLE, 1.1) },
    { label: page.legend.exit, shapes: exitMarker(MIDDLE, 1.1) },
    items.length > 0 && { label: page.tool.item, shapes: letteredItem(MIDDLE, 1.2, 0) },
    route.states.length > 0 && { label: words.route, shapes: large(route.ink) },
    lesson !== null && { label: words.hasty, shapes: large("bad") },
    route.stays.size > 1 && { label: words.hop, shapes: [{ ...dashes, stroke: route.ink }] },
    time < Infinity && { label: words.front, shapes: [{ ...square(MIDDLE, 0.85), ...FRONT }] },
    rules.dayNight && { label: words.day, shapes: [sky(MIDDLE, 0.9, false)] },
    rules.dayNight && { label: words.night, shapes: [sky(MIDDLE, 0.8, true)] },
  ];
  return keys.filter((key) => key !== false);
}
