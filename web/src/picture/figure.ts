/** A picture made of several maps and their captions. The screen and exports draw the same one. */

import { drawShapes } from "./canvas.ts";
import type { Palette } from "./palette.ts";
import { rulerShapes, rulerWidth } from "./rulers.ts";
import { type Scene, shapesOf, wholeView } from "./scene.ts";
import type { Point, Shape } from "./shapes.ts";

/** Shapes whose origin lies at the point, in pixels, with `scale` pixels to their unit. */
export interface Part extends Point {
  readonly scale: number;
  readonly shapes: readonly Shape[];
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** Sizes are in CSS pixels. */
export interface Figure {
  readonly width: number;
  readonly height: number;
  /** Back to front. What lies outside `box` may be left out. */
  parts(box: Box): Part[];
}

export function wholeBox({ width, height }: Figure): Box {
  return { x: 0, y: 0, width, height };
}

/** Resizes the canvas to show `box` with `ratio` of its own pixels to each CSS pixel. */
export function paintFigure(
  canvas: HTMLCanvasElement,
  figure: Figure,
  box: Box,
  palette: Palette,
  ratio: number,
): void {
  canvas.width = Math.max(1, Math.round(box.width * ratio));
  canvas.height = Math.max(1, Math.round(box.height * ratio));
  const context = canvas.getContext("2d");
  if (!context) throw new Error("The canvas is too large.");
  for (const { x, y, scale, shapes } of figure.parts(box)) {
    const origin = { x: Math.round((x - box.x) * ratio), y: Math.round((y - box.y) * ratio) };
    drawShapes(context, shapes, palette, { ...origin, scale: scale * ratio });
  }
}

/** A generous guess, since an SVG is read with whatever font its reader has. */
export function textWidth(text: string, size: number): number {
  let ems = 0;
  for (const letter of text)
    ems += letter > "\u2e7f" ? 1 : " .,:il()".includes(letter) ? 0.33 : 0.62;
  return ems * size;
}

/** Within what every browser allows a canvas. */
const MOST_PIXELS = 16_000_000;
const LONGEST_SIDE = 8192;

/** Twice the figure's size, for sharp screens, where that is allowed. */
export async function pngOf(figure: Figure, palette: Palette): Promise<Blob> {
  const { width, height } = figure;
  const allowed = [
    Math.sqrt(MOST_PIXELS / (width * height)),
    LONGEST_SIDE / Math.max(width, height),
  ];
  const canvas = document.createElement("canvas");
  paintFigure(canvas, figure, wholeBox(figure), palette, Math.min(2, ...allowed));
  // In Chromium, `toBlob` waits for idle time, and can take seconds over the smallest picture.
  const [, base64] = canvas.toDataURL().split(",");
  if (!base64) throw new Error("The browser made no image.");
  const text = atob(base64);
  const bytes = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  return new Blob([bytes], { type: "image/png" });
}

const RULER_HEIGHT = 22;
/** In cells: the room that a step off the map takes. */
const BEYOND_EDGE = 0.4;

/** A map with its row and column numbers. */
export function sceneFigure(scene: Scene, scale: number): Figure {
  const margin = scene.rules?.exits === "edge" ? Math.ceil(Math.max(8, BEYOND_EDGE * scale)) : 0;
  const [x, y] = [Math.max(margin, rulerWidth(scene.rows) + 1), Math.max(margin, RULER_HEIGHT)];
  const view = wholeView(scene, scale);
  const wider = { ...view, left: -x / scale, top: -y / scale };
  const shapes = () => [...rulerShapes(scene, wider, null), ...shapesOf(scene, view)];
  return {
    width: Math.ceil(x + scene.cols * scale + margin),
    height: Math.ceil(y + scene.rows * scale + margin),
    parts: () => [{ x, y, scale, shapes: shapes() }],
  };
}

/** Writing that begins at the point, and shrinks if it would not fit in `room`. */
export function textLine(text: string, x: number, y: number, size: number, room = Infinity) {
  const fitting = Math.min(size, room / textWidth(text, 1));
  return { kind: "text", x, y, text, size: fitting, align: "left", fill: "text" } as const;
}
