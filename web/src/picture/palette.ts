/** Pictures name their colours, so that one picture serves both themes and every renderer. */

export const LIGHT = {
  paper: "#f6f4ef",
  floor: "#ffffff",
  gridLine: "#d9d5cb",
  wall: "#3d4356",
  rubble: "#ffd9b8",
  text: "#1e2230",
  muted: "#636879",
  onWall: "#ffffff",
  onMarker: "#ffffff",
  route: "#4a5ce8",
  start: "#12855a",
  exit: "#d2345a",
  item: "#ffc53d",
  onItem: "#3f2a00",
  night: "#3b2f8f",
  day: "#f59e0b",
  good: "#12855a",
  bad: "#c92a2a",
  accent: "#9333c9",
  water: "#0b84c9",
  fire: "#e0500f",
  keyA: "#b45309",
  keyB: "#0f766e",
  keyC: "#a21caf",
  keyD: "#4d7c0f",
  keyE: "#1d5fa8",
  keyF: "#475569",
};

export type Ink = keyof typeof LIGHT;

/** Every colour is written #rrggbb. */
export type Palette = Readonly<Record<Ink, string>>;

export const DARK: Palette = {
  paper: "#14161c",
  floor: "#1e212b",
  gridLine: "#363b4a",
  wall: "#737c96",
  rubble: "#5a3822",
  text: "#eceef4",
  muted: "#a0a6b8",
  onWall: "#0c0e13",
  onMarker: "#10131a",
  route: "#8fb0ff",
  start: "#4fd6a0",
  exit: "#ff7d9b",
  item: "#ffcb52",
  onItem: "#3f2a00",
  night: "#cfc6ff",
  day: "#ffc04d",
  good: "#4fd6a0",
  bad: "#ff8585",
  accent: "#dd9cff",
  water: "#4cc2ff",
  fire: "#ff8a4c",
  keyA: "#ffb35c",
  keyB: "#5eead4",
  keyC: "#f0abfc",
  keyD: "#bef264",
  keyE: "#93c5fd",
  keyF: "#cbd5e1",
};

export const FONT =
  'system-ui, "Apple SD Gothic Neo", "Malgun Gothic", "Noto Sans CJK KR", sans-serif';
