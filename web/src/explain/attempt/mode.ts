/** An attempt on the board. */

import type { Puzzle } from "../../puzzle/puzzle.ts";
import type { BoardMode } from "../../state/board-mode.ts";
import { puzzle } from "../../state/puzzle.ts";
import { revealed } from "../state.ts";
import { momentAt, timelineOf } from "../timeline.ts";
import { nightfall, walkingScene } from "../walking-scene.ts";
import type { Attempt } from "./attempt.ts";

export function attemptMode(subject: Puzzle, attempt: Attempt): BoardMode {
  const walking = (move: () => void) => revealed.peek() || move();
  return {
    scene(below) {
      if (puzzle.value !== subject) return below;
      const { route, events } = attempt.walk.value;
      // The wide band of one's own route stays visible under the shortest, where the two agree.
      if (revealed.value) {
        const own = { route, events, ink: "day", bare: true, weight: 3, opacity: 0.7 } as const;
        return { ...below, trails: [own, ...below.trails] };
      }
      const walked = timelineOf(subject, { route, events });
      // Half as dark as in playback, since a key held down turns day and night over quickly.
      const darkness = momentAt(walked, walked.steps).night ? 0.5 : 0;
      return walkingScene(
        { ...below, under: [nightfall(subject, darkness)] },
        walked,
        walked.steps,
      );
    },
    onTap: (cell) => walking(() => attempt.walkTo(cell)),
    onArrow: (dRow, dCol) => walking(() => attempt.step(dRow, dCol)),
    onKey({ key, code, ctrlKey, metaKey }) {
      if (key === "Backspace" || (code === "KeyZ" && (ctrlKey || metaKey))) {
        walking(() => attempt.takeBack(1));
        return true;
      }
      if (key !== " " && key !== "Enter") return false;
      if (subject.rules.dayNight) walking(() => attempt.step(0, 0));
      return true;
    },
  };
}
