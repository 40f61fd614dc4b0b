/** Mouse, pen and fingers: one pointer draws or pans, two pinch, and the wheel zooms. */

import { markerSize } from "../picture/glyphs.ts";
import { isOnRuler } from "../picture/rulers.ts";
import type { Point } from "../picture/shapes.ts";
import { markerAt } from "../puzzle/edits.ts";
import { cellAt, clamp, type Spot, spotOf } from "../puzzle/geometry.ts";
import { NO_CELL } from "../puzzle/puzzle.ts";
import { modeWith, toolsOff } from "../state/board-mode.ts";
import { cancelStroke, drag, press, release, tool } from "../state/drawing.ts";
import { puzzle } from "../state/puzzle.ts";
import { camera, hasRulers, holdStill, panBy, pointAt, spotAt, view, zoomBy } from "./camera.ts";

const LEFT_BUTTON = 0;
const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;
/** A press that strays less than this many pixels is a tap. */
const TAP_SLOP = 8;
const DOUBLE_CLICK_MS = 500;

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** The marker drawn under a point. Over small cells it covers more than its own. */
function markerUnder(point: Point): Spot | undefined {
  const { start, exit, items, cols } = puzzle.peek();
  const { x, y, scale } = camera.peek();
  const under = spotAt(point);
  const radius = 0.4 * markerSize(scale) * scale;
  const markers = [start, exit, ...items].flatMap((cell) =>
    cell === NO_CELL ? [] : [spotOf(cell, cols)],
  );
  const centre = ({ row, col }: Spot) => ({
    x: x + (col + 0.5) * scale,
    y: y + (row + 0.5) * scale,
  });
  const cell = cellAt(puzzle.peek(), under);
  if (cell !== null && markerAt(puzzle.peek(), cell) !== null) return under;
  return markers.find((spot) => distance(point, centre(spot)) < radius);
}

const onRuler = (point: Point) => hasRulers.peek() && isOnRuler(puzzle.peek(), view.peek(), point);

function pointerShape(point: Point): string {
  if (onRuler(point)) return "grab";
  if (toolsOff.peek()) return "pointer";
  return tool.peek() === "pan" || markerUnder(point) ? "grab" : "crosshair";
}

export function listenToPointers(canvas: HTMLCanvasElement, signal: AbortSignal): void {
  const pointers = new Map<number, Point>();
  let gesture: "draw" | "pan" | null = null;
  /** Where the press was, until it strays too far to be a tap. */
  let tap: Point | null = null;
  let holdsMarker = false;
  let pressElsewhere: PointerEvent | null = null;

  const pointOf = (event: MouseEvent): Point => {
    const box = canvas.getBoundingClientRect();
    return { x: event.clientX - box.left, y: event.clientY - box.top };
  };

  const begin = (event: PointerEvent, point: Point) => {
    const marker = markerUnder(point);
    const at = marker ?? spotAt(point);
    const held = tool.peek();
    // Pan drags a marker as the Line tool does, which leaves it alone on a tap.
    const chosen = held === "pan" && marker ? "line" : held;
    const brushes = chosen === "wall" || chosen === "erase" || chosen === "flood";
    const offMap = cellAt(puzzle.peek(), at) === null;
    // A stroke may begin beside the map, but not on numbers that lie over it.
    const covered = !offMap && onRuler(point);
    tap = event.button === LEFT_BUTTON && !covered ? point : null;
    holdsMarker = marker !== undefined;
    if (
      covered ||
      chosen === "pan" ||
      toolsOff.peek() ||
      event.button === MIDDLE_BUTTON ||
      (offMap && !brushes)
    ) {
      gesture = "pan";
    } else {
      gesture = "draw";
      holdStill(true);
      press({ tool: chosen, at, erasing: event.button === RIGHT_BUTTON, solid: event.shiftKey });
    }
    if (gesture === "pan" || marker) canvas.style.cursor = "grabbing";
  };

  /** The second half of a double click on something that has since gone from over the board. */
  const isStray = (event: PointerEvent) =>
    pressElsewhere !== null &&
    event.timeStamp - pressElsewhere.timeStamp < DOUBLE_CLICK_MS &&
    distance(event, pressElsewhere) < TAP_SLOP;
  const notePress = (event: PointerEvent) => {
    if (event.target !== canvas) pressElsewhere = event;
  };

  const down = (event: PointerEvent) => {
    if (event.button > RIGHT_BUTTON || isStray(event)) return;
    if (event.isPrimary) pointers.clear();
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    if (pointers.size === 1) {
      pointAt(spotAt(pointOf(event)));
      begin(event, pointOf(event));
    } else {
      // The first finger of a pinch was not meant to draw.
      cancelStroke();
      gesture = "pan";
      tap = null;
    }
  };

  const move = (event: PointerEvent) => {
    const point = pointOf(event);
    const last = pointers.get(event.pointerId);
    if (last) pointers.set(event.pointerId, point);
    else canvas.style.cursor = pointerShape(point);
    if (tap && distance(tap, point) > TAP_SLOP) tap = null;

    if (last && gesture === "draw") {
      const samples = event.getCoalescedEvents?.() ?? [];
      const unmoved = holdsMarker && tap && markerSize(camera.peek().scale) > 1;
      if (!unmoved) drag([...samples.map(pointOf), point].map(spotAt));
    } else if (last && !(tap && toolsOff.peek())) {
      const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
      if (other) pinch(last, point, other);
      else panBy(point.x - last.x, point.y - last.y);
    }
    pointAt(spotAt(point));
  };

  const end = (event: PointerEvent) => {
    if (!pointers.delete(event.pointerId) || pointers.size > 0) return;
    const cell = tap && event.type === "pointerup" ? cellAt(puzzle.peek(), spotAt(tap)) : null;
    if (gesture === "draw") release();
    else if (cell !== null) modeWith("onTap")?.onTap?.(cell);
    holdStill(false);
    gesture = null;
    tap = null;
    canvas.style.cursor = pointerShape(pointOf(event));
  };

  addEventListener("pointerdown", notePress, { signal, capture: true });
  canvas.addEventListener("pointerdown", down, { signal });
  canvas.addEventListener("pointermove", move, { signal });
  for (const type of ["pointerup", "pointercancel", "lostpointercapture"] as const) {
    canvas.addEventListener(type, end, { signal });
  }
  canvas.addEventListener("pointerleave", () => pointAt(null), { signal });
  // Else a quick stroke counts as a fling, and the next tap anywhere only stops it.
  canvas.addEventListener("touchmove", (event) => event.preventDefault(), {
    passive: false,
    signal,
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  // On Linux the middle button would also paste: at mouseup in Chromium, at auxclick in Firefox.
  const onlyPan = (event: MouseEvent) => {
    if (event.button === MIDDLE_BUTTON) event.preventDefault();
  };
  canvas.addEventListener("mouseup", onlyPan, { signal });
  canvas.addEventListener("auxclick", onlyPan, { signal });
}

/** For a board that only shows a map: all but pointing and tapping is left to the browser. */
export function listenToTaps(canvas: HTMLCanvasElement, signal: AbortSignal): void {
  const spotUnder = ({ offsetX: x, offsetY: y }: MouseEvent) => spotAt({ x, y });
  const tap = (event: MouseEvent) => {
    const cell = cellAt(puzzle.peek(), spotUnder(event));
    if (cell !== null) modeWith("onTap")?.onTap?.(cell);
  };
  canvas.addEventListener("click", tap, { signal });
  canvas.addEventListener("pointermove", (event) => pointAt(spotUnder(event)), { signal });
  canvas.addEventListener("pointerleave", () => pointAt(null), { signal });
}

/** One finger went from `from` to `to` while the other stayed. */
function pinch(from: Point, to: Point, other: Point): void {
  panBy((to.x - from.x) / 2, (to.y - from.y) / 2);
  const middle = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 };
  zoomBy(Math.max(1, distance(to, other)) / Math.max(1, distance(from, other)), middle);
}

/** Events closer together than this are one gesture, from one device. */
const GESTURE_GAP_MS = 200;
const PIXELS_PER_LINE = 33;

/** Browsers do not name the device. A wheel moves along one axis, in lines or large notches. */
function looksLikeWheel({ deltaMode, deltaX, deltaY }: WheelEvent): boolean {
  return deltaMode !== WheelEvent.DOM_DELTA_PIXEL || (deltaX === 0 && Math.abs(deltaY) >= 40);
}

/** On a trackpad two fingers pan, and a pinch, which comes with Ctrl, zooms. */
export function listenToWheel(canvas: HTMLCanvasElement, signal: AbortSignal): void {
  let lastTime = -Infinity;
  let isWheel = false;

  const turn = (event: WheelEvent) => {
    event.preventDefault();
    if (event.timeStamp - lastTime > GESTURE_GAP_MS) isWheel = looksLikeWheel(event);
    lastTime = event.timeStamp;
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE;
    const [dx, dy] = [event.deltaX * unit, event.deltaY * unit];
    if (event.shiftKey) {
      panBy(-(dx || dy), 0);
    } else if (isWheel || event.ctrlKey || event.metaKey) {
      const power = clamp(-dy / (isWheel ? 300 : 70), -1, 1);
      zoomBy(2 ** power, { x: event.offsetX, y: event.offsetY });
    } else {
      panBy(-dx, -dy);
    }
  };
  canvas.addEventListener("wheel", turn, { passive: false, signal });
}
