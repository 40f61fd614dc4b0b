import { BREAK, WAIT } from "../puzzle/solution.ts";
import { brokenWall, exitMarker, itemMarker, moon, startMarker } from "./glyphs.ts";
import { cellsWith, type Scene } from "./scene.ts";
import type { Shape } from "./shapes.ts";

export interface LegendEntry {
  readonly name: "start" | "exit" | "item" | "route" | "broken" | "wait";
  /** A sample that fills the cell at the origin. */
  readonly shapes: readonly Shape[];
}

const MIDDLE = { x: 0.5, y: 0.5 };
const ARROW: Shape[] = [
  { kind: "line", points: [0.08, 0.5, 0.6, 0.5], stroke: "route", lineWidth: 0.16 },
  { kind: "line", points: [0.52, 0.24, 0.98, 0.5, 0.52, 0.76], fill: "route" },
];

/** Explains the marks that a scene uses. */
export function legendOf(scene: Scene): LegendEntry[] {
  const routed = scene.trails.length > 0;
  const entries: (LegendEntry | false)[] = [
    scene.start !== null && { name: "start", shapes: startMarker(MIDDLE, 1.15) },
    scene.exit !== null && { name: "exit", shapes: exitMarker(MIDDLE, 1.15) },
    scene.items.length > 0 && { name: "item", shapes: itemMarker(MIDDLE, 1.2, 1) },
    routed && { name: "route", shapes: ARROW },
    (scene.broken ?? cellsWith(scene, BREAK)).length > 0 && {
      name: "broken",
      shapes: brokenWall(MIDDLE, 0.9),
    },
    cellsWith(scene, WAIT).length > 0 && { name: "wait", shapes: moon(MIDDLE, 1.55) },
  ];
  return entries.filter((entry) => entry !== false);
}
