/** A mouse wheel zooms. On a trackpad two fingers pan, and a pinch, which comes with Ctrl, zooms. */

import { clamp } from "../puzzle/geometry.ts";
import { panBy, zoomBy } from "./camera.ts";

/** Events closer together than this are one gesture, from one device. */
const GESTURE_GAP_MS = 200;
const PIXELS_PER_LINE = 33;

/** Browsers do not name the device. A wheel moves along one axis, in lines or large notches. */
function looksLikeWheel({ deltaMode, deltaX, deltaY }: WheelEvent): boolean {
  return deltaMode !== WheelEvent.DOM_DELTA_PIXEL || (deltaX === 0 && Math.abs(deltaY) >= 40);
}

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
