/** The marks on a map. Each differs from the others in shape, so that none rests on colour. */

import type { Point, Shape } from "./shapes.ts";

const FLAG = "M7 20V4.5h11l-3 4 3 4H7";
const PERSON = "M12 4.2a3.4 3.4 0 1 0 0 6.8 3.4 3.4 0 0 0 0-6.8zM5.5 18.5c0-7.7 13-7.7 13 0z";
const GEM = "M6.5 3h11L23 10 12 22.5 1 10z";
const FACETS = "M1 10h22M9.5 3 7.5 10 12 22.5 16.5 10l-2-7";
const CRESCENT = "M20 14.2A8.5 8.5 0 1 1 9.8 4 6.7 6.7 0 0 0 20 14.2z";
const SHARDS =
  "M.8 2.6 7.6.8l1.2 3.4L5.5 5.4 4.8 7.8 2 8zM16.4 1.2l6.8 1.4-1 5-3-.6-.6-2.4-3-.8zM1.2 17.4l3.4-1.2 1.2 2.6 3 1-1 3.4L.8 21.8zM23.2 21.4l-7.4 1.8-.8-3.4 3.4-1 .8-2.6 3-.2z";
const CRUMBS =
  "M11.4 2.4l2.2-.6.2 2.4zM12.6 21.8l-2.2.4.4-2.4zM1.6 10.6l2.2.6-1.6 1.8zM22.4 13.2l-2.2-.6 1.6-1.8z";
const HALVES = "M0 0h15L0 15zM24 24H9L24 9z";

/** The side of a marker in cells: one, or more where a cell would be too small to see. */
export function markerSize(scale: number): number {
  return Math.max(1, 18 / scale);
}

export function startMarker(at: Point, size = 1): Shape[] {
  const rim = { stroke: "floor", lineWidth: 0.05 * size } as const;
  return [
    { kind: "circle", ...at, radius: 0.41 * size, fill: "start", ...rim },
    { kind: "path", ...at, d: PERSON, size: 0.62 * size, fill: "onMarker" },
  ];
}

export function exitMarker(at: Point, size = 1): Shape[] {
  const side = 0.8 * size;
  const box = { x: at.x - side / 2, y: at.y - side / 2, width: side, height: side };
  const rim = { stroke: "floor", lineWidth: 0.05 * size } as const;
  const pole = { stroke: "onMarker", lineWidth: 0.055 * size } as const;
  return [
    { kind: "rect", ...box, radius: 0.18 * size, fill: "exit", ...rim },
    { kind: "path", ...at, d: FLAG, size: 0.62 * size, fill: "onMarker", ...pole },
  ];
}

/** A gem, bearing its place in the pick-up order if it has one. */
export function itemMarker(at: Point, size = 1, order?: number): Shape[] {
  const gem = { kind: "path", ...at, size: 0.82 * size, stroke: "onItem" } as const;
  const text = { kind: "text", x: at.x, y: at.y - 0.04 * size, size: 0.4 * size } as const;
  return [
    { ...gem, d: GEM, fill: "item", lineWidth: 0.04 * size },
    order === undefined
      ? { ...gem, d: FACETS, lineWidth: 0.025 * size, opacity: 0.6 }
      : { ...text, text: String(order), bold: true, fill: "onItem" },
  ];
}

export function moon(at: Point, size = 1): Shape[] {
  const rim = { stroke: "floor", lineWidth: 0.05 * size } as const;
  return [
    { kind: "circle", ...at, radius: 0.3 * size, fill: "night", ...rim },
    { kind: "path", ...at, d: CRESCENT, size: 0.46 * size, fill: "floor" },
  ];
}

/** Covers a wall, with its pieces. */
export function brokenWall(at: Point, size = 1): Shape[] {
  const box = { x: at.x - size / 2, y: at.y - size / 2, width: size, height: size };
  return [
    { kind: "rect", ...box, fill: "rubble" },
    { kind: "path", ...at, d: SHARDS + CRUMBS, size, fill: "wall" },
  ];
}

/** Covers a wall that the sword has cut through. */
export function cutWall(at: Point, size = 1): Shape[] {
  const box = { x: at.x - size / 2, y: at.y - size / 2, width: size, height: size };
  return [
    { kind: "rect", ...box, fill: "gridLine" },
    { kind: "path", ...at, d: HALVES, size, fill: "wall" },
  ];
}

/** In a corner of a wall that was broken more than once. */
export function timesBadge({ x, y }: Point, size: number, times: number): Shape[] {
  const at = { x: x + 0.24 * size, y: y + 0.28 * size };
  const box = {
    x: at.x - 0.26 * size,
    y: at.y - 0.18 * size,
    width: 0.52 * size,
    height: 0.36 * size,
  };
  return [
    { kind: "rect", ...box, radius: 0.1 * size, fill: "text" },
    { kind: "text", ...at, text: `×${times}`, size: 0.3 * size, bold: true, fill: "floor" },
  ];
}

/** Round a map whose edge is the exit. */
export function edgeMarker(cols: number, rows: number, scale: number): Shape {
  const lineWidth = Math.max(2, Math.min(4, scale / 10)) / scale;
  return {
    kind: "rect",
    x: 0,
    y: 0,
    width: cols,
    height: rows,
    stroke: "exit",
    lineWidth,
    dash: 2.5 * lineWidth,
  };
}
