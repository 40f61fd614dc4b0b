/** Some rules make broken walls close, whatever `rules.walls` says: `WB_USES_CLOSING`. */

import type { Puzzle } from "./puzzle.ts";
import { tilesIn } from "./tiles.ts";

export function closesWalls({ grid, rules }: Puzzle): boolean {
  const tiles = tilesIn(grid);
  const closing = (["key", "door", "sword", "flood"] as const).some((tile) => tiles.has(tile));
  return closing || Boolean(rules.diagonals || rules.jumps);
}

/** Whether that overrules "stay" where it can matter: only a route that fetches something returns. */
export function closingMatters(puzzle: Puzzle): boolean {
  const { grid, items, rules } = puzzle;
  const tiles = tilesIn(grid);
  const fetches =
    items.length > 0 || tiles.has("key") || (tiles.has("sword") && Boolean(rules.jumps));
  const breaks = rules.breaks > 0 || rules.goal === "walls";
  return rules.walls === "stay" && breaks && fetches && closesWalls(puzzle);
}
