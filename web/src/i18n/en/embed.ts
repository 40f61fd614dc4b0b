export const en = {
  open: "Open in Wallbreaker",
  turn: { down: "Show more of this view", up: "Back to the top" },
  noNewTab: "This frame may not open a tab. Copy the address:",
};
