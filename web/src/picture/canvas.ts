/** Draws shapes on a canvas. */

import { drawCells, type Placement } from "./cells.ts";
import { FONT, type Palette } from "./palette.ts";
import { type CellsShape, PATH_BOX, type Shape, type TextShape } from "./shapes.ts";

export type { Placement };

type Context = CanvasRenderingContext2D;

/** Expects a context without a transform, and leaves it as it was. */
export function drawShapes(
  context: Context,
  shapes: readonly Shape[],
  palette: Palette,
  placement: Placement,
): void {
  context.save();
  context.lineCap = "round";
  context.lineJoin = "round";
  let layer = 0;
  for (const shape of shapes) {
    context.globalAlpha = shape.opacity ?? 1;
    if (shape.kind === "cells") drawCells(context, shape, palette, placement, layer++);
    else drawFigure(context, shape, palette, placement);
  }
  context.restore();
}

function drawFigure(
  context: Context,
  shape: Exclude<Shape, CellsShape>,
  palette: Palette,
  placement: Placement,
): void {
  const { scale } = placement;
  if (shape.fill) context.fillStyle = palette[shape.fill];
  if (shape.stroke) {
    context.strokeStyle = palette[shape.stroke];
    context.lineWidth = (shape.lineWidth ?? 1 / scale) * scale;
    context.setLineDash(shape.dash ? [shape.dash * scale] : []);
  }
  if (shape.kind === "text") {
    drawText(context, shape, placement);
  } else if (shape.kind === "rect" && shape.fill && !shape.stroke && !shape.radius) {
    context.fillRect(...pixelBox(shape, placement));
  } else {
    const outline = outlineOf(shape, placement);
    if (shape.fill) context.fill(outline);
    if (shape.stroke) context.stroke(outline);
  }
}

function drawText(context: Context, shape: TextShape, { x, y, scale }: Placement): void {
  const size = shape.size * scale;
  context.font = `${shape.bold ? 700 : 400} ${size.toFixed(1)}px ${FONT}`;
  context.textAlign = shape.align ?? "center";
  // Digits centre on this baseline in most fonts; "middle" differs from font to font.
  const at = [x + shape.x * scale, y + shape.y * scale + 0.36 * size] as const;
  if (shape.stroke) context.strokeText(shape.text, ...at);
  if (shape.fill) context.fillText(shape.text, ...at);
}

/** Edges fall on whole pixels, as those of cells do, which keeps them sharp. */
function pixelBox(
  box: { x: number; y: number; width: number; height: number },
  { x, y, scale }: Placement,
): [number, number, number, number] {
  const span = (origin: number, from: number, length: number) => {
    const begin = Math.round(origin + from * scale);
    const thin = length * scale < 4;
    const pixels = thin ? length * scale : origin + (from + length) * scale - begin;
    return [begin, Math.max(1, Math.round(pixels))] as const;
  };
  const [left, width] = span(x, box.x, box.width);
  const [top, height] = span(y, box.y, box.height);
  return [left, top, width, height];
}

function outlineOf(shape: Exclude<Shape, CellsShape | TextShape>, placement: Placement): Path2D {
  const { x, y, scale } = placement;
  const outline = new Path2D();
  switch (shape.kind) {
    case "rect":
      outline.roundRect(...pixelBox(shape, placement), (shape.radius ?? 0) * scale);
      break;
    case "circle":
      outline.arc(x + shape.x * scale, y + shape.y * scale, shape.radius * scale, 0, 2 * Math.PI);
      break;
    case "line":
      for (let i = 0; i < shape.points.length; i += 2) {
        outline.lineTo(x + (shape.points[i] ?? 0) * scale, y + (shape.points[i + 1] ?? 0) * scale);
      }
      break;
    case "path": {
      const zoom = (shape.size * scale) / PATH_BOX;
      const e = x + (shape.x - shape.size / 2) * scale;
      const f = y + (shape.y - shape.size / 2) * scale;
      outline.addPath(new Path2D(shape.d), { a: zoom, d: zoom, e, f });
    }
  }
  return outline;
}
