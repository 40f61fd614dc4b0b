/** Someone's own walk through a puzzle. The solver judges each move, so the rules exist once. */

import { signal } from "@preact/signals";
import { cellAt, spotOf } from "../../puzzle/geometry.ts";
import type { Cell, Puzzle } from "../../puzzle/puzzle.ts";
import type { Walk } from "../../solver/explain.ts";

export type Refusal = "edge" | "far" | "night-break" | "too-many-breaks" | "failed";

type Judge = (route: Int32Array) => Promise<Walk>;

export class Attempt {
  readonly walk;
  /** Why the last move was not made, or not in full. */
  readonly refusal = signal<Refusal | null>(null);
  readonly #puzzle: Puzzle;
  readonly #judge: Judge;
  /** Moves wait their turn, so that quick keys are neither lost nor reordered. */
  #turns = Promise.resolve();

  constructor(puzzle: Puzzle, judge: Judge) {
    this.#puzzle = puzzle;
    this.#judge = judge;
    this.walk = signal<Walk>({
      route: Int32Array.of(puzzle.start),
      events: new Uint8Array(1),
      fault: null,
      finished: puzzle.start === puzzle.exit && puzzle.items.length === 0,
    });
  }

  /** A step of (0, 0) waits. */
  step(dRow: number, dCol: number): Promise<void> {
    return this.#extend((here) => {
      const { row, col } = spotOf(here, this.#puzzle.cols);
      const cell = cellAt(this.#puzzle, { row: row + dRow, col: col + dCol });
      return cell === null ? "edge" : [cell];
    });
  }

  /** Walks straight to a cell in the same row or column, as far as the rules allow. */
  walkTo(target: Cell): Promise<void> {
    const { cols } = this.#puzzle;
    return this.#extend((here) => {
      if (here === target) return [here];
      const [from, to] = [spotOf(here, cols), spotOf(target, cols)];
      if (from.row !== to.row && from.col !== to.col) return "far";
      const stride = Math.sign(target - here) * (from.row === to.row ? 1 : cols);
      return Array.from({ length: (target - here) / stride }, (_, at) => here + (at + 1) * stride);
    });
  }

  takeBack(ticks: number): Promise<void> {
    return this.#inTurn(({ route }) =>
      this.#judge(route.slice(0, Math.max(1, route.length - ticks))),
    );
  }

  #extend(plan: (here: Cell) => Cell[] | Refusal): Promise<void> {
    return this.#inTurn(async (walk) => {
      if (walk.finished) return walk;
      const cells = plan(walk.route.at(-1) ?? 0);
      if (typeof cells === "string") return cells;
      // A line that crosses the exit ends there, if that finishes the route.
      const toExit = cells.slice(0, cells.indexOf(this.#puzzle.exit) + 1);
      if (toExit.length > 0 && toExit.length < cells.length) {
        const early = await this.#judge(Int32Array.from([...walk.route, ...toExit]));
        if (early.finished) return early;
      }
      return this.#judge(Int32Array.from([...walk.route, ...cells]));
    });
  }

  #inTurn(move: (walk: Walk) => Promise<Walk | Refusal>): Promise<void> {
    this.#turns = this.#turns.then(async () => {
      const outcome = await move(this.walk.peek()).catch(() => "failed" as const);
      if (typeof outcome === "string") {
        this.refusal.value = outcome;
        return;
      }
      const { fault } = outcome;
      this.refusal.value = fault === "night-break" || fault === "too-many-breaks" ? fault : null;
      this.walk.value = outcome;
    });
    return this.#turns;
  }
}
