export type LinkErrorCode =
  /** Cut short or altered. */
  | "damaged"
  /** Made by a later version of the page. */
  | "newer"
  /** Intact, but past the limit on rows and columns, on items, or on K. */
  | "size"
  | "items"
  | "breaks";

export class LinkError extends Error {
  readonly code: LinkErrorCode;

  constructor(code: LinkErrorCode) {
    super(`Bad link: ${code}`);
    this.code = code;
  }
}

export function demand(condition: boolean, code: LinkErrorCode = "damaged"): asserts condition {
  if (!condition) throw new LinkError(code);
}
