/** The page is shown in someone's post, by `embed=1`: it edits no map and stores nothing. */
export const embedded =
  new URLSearchParams(globalThis.location?.hash.slice(1)).get("embed") === "1";
