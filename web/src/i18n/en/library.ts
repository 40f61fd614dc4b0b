import { plural } from "../format.ts";

export const en = {
  empty: "No maps yet. Every map that you change is kept here.",
  whereKept: "They are kept in this browser only. Clearing its data removes them; a file is safer.",
  untitled: "Untitled",
  onBoard: "on the board",
  search: "Search by name or size",
  noneFound: "No map matches.",
  name: "Name",
  rename: "Rename",
  keepName: "Save the name",
  duplicate: "Duplicate",
  copyOf: (name: string) => `Copy of ${name}`,
  remove: "Delete",
  deleted: (name: string) => `Deleted “${name}”.`,
  gone: "That map is no longer in My maps.",
  saveAll: "Save all as a file",
  loadAll: "Load a file…",
  notBackup: (name: string) =>
    `“${name}” was not saved from My maps. To open one map, use “Open a file” in the menu.`,
  loaded: (added: number, known: number, damaged: readonly number[]) =>
    [
      `Added ${plural(added, "map")} to My maps.`,
      known > 0 && `${known} ${known === 1 ? "was" : "were"} there already.`,
      damaged.length > 0 &&
        `Could not read ${plural(damaged.length, "damaged line")}, starting with line ${damaged[0]}.`,
    ]
      .filter(Boolean)
      .join(" "),
  notDone: {
    blocked: "Browser storage is blocked, so My maps could not be changed.",
    full: "Browser storage is full, so My maps could not be changed. Save all as a file, then delete some.",
  },

  title: "Title",
  note: "Note",
  onlyFirst: (most: number) => `Only the first ${most} characters are kept.`,
  linkHolds: "The link holds the map, these words and the view that is open now.",
  copyLink: "Copy the link",
  embed: "Embed in a post",
  embedHelp: "Paste this into the HTML of a blog post to show the live map there.",
  embedIsLocal:
    "This copy of the page is local, so the frame works only on this computer. For a post, make it on a published copy.",
  copyEmbed: "Copy the HTML",
  embedCopied: "HTML copied.",
};
