import { computed } from "@preact/signals";
import type { Tool } from "../state/drawing.ts";
import { ERASER, FLAG, GEM, LINE, MOVE, PERSON, RECTANGLE, WALL } from "./icons.ts";

export interface ToolEntry {
  readonly name: Tool;
  readonly icon: string;
  readonly key: string;
}

/** In the order of the tool bar. */
const TOOLS: readonly ToolEntry[] = [
  { name: "wall", icon: WALL, key: "1" },
  { name: "erase", icon: ERASER, key: "2" },
  { name: "line", icon: LINE, key: "3" },
  { name: "rectangle", icon: RECTANGLE, key: "4" },
  { name: "item", icon: GEM, key: "5" },
  { name: "start", icon: PERSON, key: "6" },
  { name: "exit", icon: FLAG, key: "7" },
  { name: "pan", icon: MOVE, key: "8" },
];

export const offeredTools = computed(() => TOOLS);
