/** Playback on the board. */

import { computed } from "@preact/signals";
import { t } from "../../i18n/explain.ts";
import { markerSize } from "../../picture/glyphs.ts";
import type { Layer, Trail } from "../../picture/scene.ts";
import { centreOf } from "../../picture/shapes.ts";
import { announce } from "../../state/announce.ts";
import type { BoardMode } from "../../state/board-mode.ts";
import { frame } from "../marks.ts";
import { stopPlayback } from "../state.ts";
import { nightfall, walkingScene } from "../walking-scene.ts";
import { describeStep, placeOf } from "../words.ts";
import {
  dusk,
  pointed,
  reducedMotion,
  seek,
  seekCell,
  tick,
  time,
  timeline,
  toggle,
} from "./player.ts";

/** The whole route, faint. It is a view of its own, since drawing caches by the array. */
const ahead = computed((): Trail[] => {
  if (!timeline.value) return [];
  const { route, events } = timeline.value;
  return [{ route: route.subarray(), events, bare: true, opacity: 0.22 }];
});

/** Seeks, and tells a screen reader what happened there. */
export function stepTo(to: number): void {
  seek(to);
  const [whole, now] = [timeline.peek(), tick.peek()];
  if (!whole) return;
  const place = placeOf(whole.puzzle, whole.route[now] ?? 0);
  announce(`${t.playback.tickOf(now, whole.steps)}: ${describeStep(whole, now)}, ${place}`);
}

export function closePlayback(): void {
  stopPlayback();
  document.getElementById("play")?.focus();
}

export const playbackMode: BoardMode = {
  scene(below) {
    const whole = timeline.value;
    if (!whole) return below;
    const { puzzle } = whole;
    const now = reducedMotion.matches ? tick.value : time.value;
    const darkness = dusk.value ? 0.5 : (1 - Math.cos(Math.PI * now)) / 2;
    const cell = pointed.value;
    const pointer: Layer = ({ scale }) =>
      cell === null ? [] : [frame(centreOf(cell, puzzle.cols), markerSize(scale), "accent")];
    const scene = walkingScene(
      { ...below, under: [nightfall(puzzle, darkness)], over: [pointer] },
      whole,
      now,
      !dusk.value,
    );
    return { ...scene, trails: [...ahead.value, ...scene.trails] };
  },
  onTap: seekCell,
  onHover(cell) {
    pointed.value = cell !== null && timeline.peek()?.route.includes(cell) ? cell : null;
  },
  onArrow: (dRow, dCol) => stepTo(tick.peek() + dRow + dCol),
  onKey({ key }) {
    const actions: Record<string, () => void> = {
      " ": toggle,
      Home: () => stepTo(0),
      End: () => stepTo(Infinity),
      Escape: closePlayback,
    };
    actions[key]?.();
    return key in actions;
  },
};
