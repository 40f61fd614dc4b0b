/** The pictures that can be exported, at a size that suits a blog or a slide. */

import { t } from "../../i18n/explain.ts";
import { t as page } from "../../i18n/page.ts";
import { legendOf } from "../../picture/legend.ts";
import { sceneOf, shapesOf, wholeView } from "../../picture/scene.ts";
import { clamp } from "../../puzzle/geometry.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import type { Solution } from "../../puzzle/solution.ts";
import { verdictOf } from "../../ui/verdict.ts";
import type { Figure } from "../figure.ts";
import { layOut, ROOMY_SCALE } from "../worlds/layout.ts";
import { keepsWallsOpen } from "../worlds/model.ts";
import { worldsFigure, worldsLegend } from "../worlds/sheet.ts";
import { threadsOf, type WorldsView } from "../worlds/view.ts";
import { compareRules, describeRouteTo, lessonLines, worldsAnswer } from "../worlds/words.ts";
import type { Caption } from "./captioned.ts";

export interface Subject {
  readonly figure: Figure;
  readonly caption: Caption;
}

/** In pixels. A picture grows past the usual side only to keep its cells visible. */
const USUAL_SIDE = 1200;
const LONGEST_SIDE = 2048;
const LARGEST_CELL = 64;
const LARGEST_SHEET = 3000 * 3000;
/** Worlds that no route visits are left out once the sheet has this many cells. */
const SHEET_CELLS = 1200;
const MOST_WORLDS = 64;

const whole = (scale: number) => (scale >= 1 ? Math.floor(scale) : scale);

function describeRules({ rows, cols, items, rules }: Puzzle): string {
  const wallsMatter = items.length > 0 && rules.breaks > 0;
  const parts = [`${rows} × ${cols}`, `K = ${rules.breaks}`];
  if (rules.dayNight) parts.push(t.export.dayNight);
  if (wallsMatter) parts.push(t.export.walls[rules.walls]);
  return parts.join(" · ");
}

function describeResult(puzzle: Puzzle, solution: Solution | null): string {
  if (!solution) return "";
  const { headline, details, caveat } = verdictOf(solution, puzzle.rules, false);
  return [headline, details, caveat].filter(Boolean).join(" · ");
}

export function mapSubject(puzzle: Puzzle, solution: Solution | null): Subject {
  const scene = sceneOf(puzzle, solution);
  const side = Math.max(puzzle.rows, puzzle.cols);
  const scale = whole(clamp(USUAL_SIDE / side, Math.min(8, LONGEST_SIDE / side), LARGEST_CELL));
  const parts = () => [{ x: 0, y: 0, scale, shapes: shapesOf(scene, wholeView(scene, scale)) }];
  return {
    figure: { width: puzzle.cols * scale, height: puzzle.rows * scale, parts },
    caption: {
      title: describeResult(puzzle, solution),
      subtitle: describeRules(puzzle),
      legend: legendOf(scene).map(({ name, shapes }) => ({ label: page.legend[name], shapes })),
      notes: [],
    },
  };
}

/** `original` and `solution` are the page's, whose broken walls may stay open. */
export function worldsSubject(
  view: WorldsView,
  original: Puzzle,
  solution: Solution | null,
): Subject {
  const { worlds, lesson, chosen } = view;
  const { puzzle } = worlds;
  const cells = puzzle.grid.length;
  const visited = new Set(threadsOf(view).flatMap(({ stays }) => [...stays.keys()]));
  const shown = view.shown
    .filter((world, index) => index < 2 || visited.has(world) || (index + 1) * cells <= SHEET_CELLS)
    .slice(0, MOST_WORLDS);
  const count = shown.length;
  const wanted = clamp(USUAL_SIDE / Math.min(count, 3) / puzzle.cols, ROOMY_SCALE, LARGEST_CELL);
  const longest = (2 * LONGEST_SIDE) / Math.max(puzzle.rows, puzzle.cols);
  const scale = whole(Math.min(wanted, Math.sqrt(LARGEST_SHEET / (count * cells)), longest));
  const { slotWidth, slotHeight } = layOut(puzzle, 1, scale, 0);
  const columns = clamp(Math.round(Math.sqrt((2 * count * slotHeight) / slotWidth)), 1, count);
  const layout = layOut(puzzle, count, scale, columns * Math.ceil(slotWidth));

  const notes = lesson ? Object.values(lessonLines(worlds, lesson)) : [];
  if (keepsWallsOpen(original))
    notes.push(`${t.worlds.closeRule} ${compareRules(worlds, solution)}`);
  if (count < worlds.order.length) notes.push(t.worlds.shown(count, worlds.order.length));
  if (worlds.depth < puzzle.rules.breaks) notes.push(t.worlds.depth(worlds.depth));
  return {
    figure: worldsFigure({ ...view, shown }, layout),
    caption: {
      title: chosen === null ? worldsAnswer(worlds) : describeRouteTo(worlds, chosen),
      subtitle: describeRules(puzzle),
      legend: worldsLegend(view),
      notes,
    },
  };
}
