/** Stroked paths in a box of 24. */

export const SUN =
  "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6 19 19M5 19l1.4-1.4M17.6 6.4 19 5";
export const PAUSE = "M8 5v14M16 5v14";
export const STEP_BACK = "M6 5v14M18 6l-8 6 8 6z";
export const STEP_ON = "M18 5v14M6 6l8 6-8 6z";
export const LIST = "M9 6h11M9 12h11M9 18h11M4.5 6h.01M4.5 12h.01M4.5 18h.01";
export const RESTART = "M4 4v5h5M4.6 9A8 8 0 1 1 4 13";
export const HOURGLASS = "M6 3h12M6 21h12M8 3v4l8 10v4M16 3v4L8 17v4";
export const HEADINGS = {
  up: "M12 19V5M6 11l6-6 6 6",
  left: "M19 12H5M11 6l-6 6 6 6",
  right: "M5 12h14M13 6l6 6-6 6",
  down: "M12 5v14M6 13l6 6 6-6",
} as const;
