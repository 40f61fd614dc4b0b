import type { Tool } from "../state/drawing.ts";
import { ERASER, FLAG, GEM, LINE, MOVE, PERSON, RECTANGLE, WALL } from "./icons.ts";

/** In the order of the tool bar, which is also that of the keys 1 to 8. */
export const TOOLS: readonly { readonly name: Tool; readonly icon: string }[] = [
  { name: "wall", icon: WALL },
  { name: "erase", icon: ERASER },
  { name: "line", icon: LINE },
  { name: "rectangle", icon: RECTANGLE },
  { name: "item", icon: GEM },
  { name: "start", icon: PERSON },
  { name: "exit", icon: FLAG },
  { name: "pan", icon: MOVE },
];
