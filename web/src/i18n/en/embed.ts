export const en = {
  open: "Open in Wallbreaker",
  noNewTab: "This frame may not open a tab. Copy the address:",
};
