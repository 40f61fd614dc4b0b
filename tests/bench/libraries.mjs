/** K = 0: against the npm packages that people use for plain grids. */

import { existsSync, readdirSync, readFileSync } from "node:fs";
import createPlanner from "l1-path-finder";
import ndarray from "ndarray";
import PF from "pathfinding";
import { mapText, PATH_MAPS } from "./maps.mjs";
import { agree, cpuMs, figure, quickest, race, table, wasm } from "./measure.mjs";

/** A folder of Moving AI maps, which are not ours to bundle. */
const REAL_MAPS = process.env.BENCH_MAPS ?? "../shared/maps";

function* maps() {
  for (const [name, draw] of Object.entries(PATH_MAPS)) {
    const rows = draw(1000);
    yield { name, text: mapText(rows), rows, floor: ".SE" };
  }
  const files = existsSync(REAL_MAPS) ? readdirSync(REAL_MAPS) : [];
  for (const name of files.filter((file) => file.endsWith(".map"))) {
    const text = readFileSync(`${REAL_MAPS}/${name}`, "utf8");
    yield { name, text, rows: text.trimEnd().split(/\r?\n/).slice(4), floor: ".GS" };
  }
}

/** On every map here the start and the exit are the first and last floor cells. */
function gridOf({ rows, floor }) {
  const matrix = rows.map((line) => [...line].map((cell) => Number(!floor.includes(cell))));
  const cells = Uint8Array.from(matrix.flat());
  const cols = rows[0].length;
  const place = (cell) => [Math.floor(cell / cols), cell % cols];
  return { matrix, cells, start: place(cells.indexOf(0)), exit: place(cells.lastIndexOf(0)) };
}

function timed(search) {
  const began = cpuMs();
  return { steps: search(), ms: cpuMs() - began };
}

/** A search spoils its `Grid`, so making one is part of every query. */
const pathfinding = (Finder, { matrix, start, exit }) =>
  timed(() => {
    const ends = [start[1], start[0], exit[1], exit[0]];
    return new Finder().findPath(...ends, new PF.Grid(matrix)).length - 1;
  });

const l1PathFinder = ({ matrix, cells, start, exit }) =>
  timed(() => {
    const planner = createPlanner(ndarray(cells, [matrix.length, matrix[0].length]));
    const steps = planner.search(...start, ...exit, []);
    return Number.isFinite(steps) ? steps : -1;
  });

export async function libraries() {
  const row = table(
    "K = 0, against npm packages",
    ...["Map", "Steps", "Ours ms", "pathfinding ms", "Speed-up", "l1-path-finder ms", "Speed-up"],
  );
  for (const map of maps()) {
    const grid = gridOf(map);
    const [ours, bfs, astar] = await race(
      5,
      () => quickest(3, () => wasm(map.text)),
      () => pathfinding(PF.BreadthFirstFinder, grid),
      () => pathfinding(PF.AStarFinder, grid),
    );
    const l1 = l1PathFinder(grid);
    agree(map.name, ours, bfs, astar, l1);
    const against = (ms) => [figure(ms), `${figure(ms / ours.ms)}×`];
    row(
      map.name,
      ours.steps,
      figure(ours.ms),
      ...against(Math.min(bfs.ms, astar.ms)),
      ...against(l1.ms),
    );
  }
}
