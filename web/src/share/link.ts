/** Making links, and reading them from the address or from pasted text. See docs/links.md. */

import type { Puzzle } from "../puzzle/puzzle.ts";
import { decodePuzzle, encodePuzzle } from "./code.ts";
import { LinkError, type LinkErrorCode } from "./errors.ts";
import { Job } from "./steps.ts";

/** Chat apps may cut or refuse a longer link. */
export const CHAT_LINK_LENGTH = 2_000;
/** No link is made with a longer fragment. Every 1000×1000 map fits. */
export const MAX_LINK_LENGTH = 200_000;

/** Settings that travel beside the puzzle, such as mode=play: words of letters, digits and -. */
export type Extras = Readonly<Record<string, string>>;

export type Opened =
  | { readonly kind: "puzzle"; readonly puzzle: Puzzle; readonly extras: Extras }
  /** Map text, for the parser. `format` is as the link gives it, and may be no known format. */
  | {
      readonly kind: "text";
      readonly text: string;
      readonly format: string | undefined;
      readonly extras: Extras;
    }
  | { readonly kind: "error"; readonly code: LinkErrorCode };

export interface Link {
  /** Null past MAX_LINK_LENGTH. */
  readonly url: string | null;
  /** The address works on this computer only, but pasting it into any copy of the page opens it. */
  readonly local: boolean;
}

const DAMAGED: Opened = { kind: "error", code: "damaged" };

/** Null past MAX_LINK_LENGTH. The code comes last, so that any cut damages it. */
export function fragmentFor(code: string, extras: Extras): string | null {
  const fragment = `#${new URLSearchParams({ ...extras, map: "" })}${code}`;
  return fragment.length > MAX_LINK_LENGTH ? null : fragment;
}

/** A link to this copy of the page. Large maps are encoded in slices. */
export async function makeLink(puzzle: Puzzle, extras: Extras = {}): Promise<Link> {
  const fragment = fragmentFor(await new Job(encodePuzzle(puzzle)).finishInSlices(), extras);
  return {
    url: fragment && location.href.split("#")[0] + fragment,
    local:
      location.protocol === "file:" ||
      /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(location.hostname),
  };
}

/** Drops the punctuation, or the Korean particle, that a sentence left on the end of a link. */
const leadingWord = (value: string) => /^[0-9A-Za-z]*(-[0-9A-Za-z]+)*/.exec(value)?.[0] ?? "";

export function openCode(code: string, extras: Extras = {}): Opened {
  try {
    return { kind: "puzzle", puzzle: decodePuzzle(code), extras };
  } catch (error) {
    if (error instanceof LinkError) return { kind: "error", code: error.code };
    throw error;
  }
}

/** Reads a fragment, # included. Null if it is empty or a plain anchor. */
export function readFragment(fragment: string): Opened | null {
  const query = fragment.slice(1).replaceAll("&amp;", "&");
  const { map, text, format, ...others } = Object.fromEntries(new URLSearchParams(query));
  const extras = Object.fromEntries(
    Object.entries(others).map(([key, value]) => [key, leadingWord(value)]),
  );
  if (map !== undefined) return openCode(map.split(/[^0-9A-Za-z]/, 1)[0] ?? "", extras);
  if (text !== undefined) {
    if (/%(?![0-9a-f]{2})/i.test(query)) return DAMAGED;
    return { kind: "text", text, format: leadingWord(format ?? "") || undefined, extras };
  }
  return /=|^(m|ma|map%3D.*)$/i.test(query) ? DAMAGED : null;
}

/** Finds a link to any copy of the page in pasted text. Null if there is none. */
export function findLink(pasted: string): Opened | null {
  const found = /#(?:[\w;-]{1,40}=[\w-]{0,40}&){0,20}(?:amp;)?(?:map|text)=[^\s<>"`]*/.exec(pasted);
  if (!found) return null;
  // Markdown writes [link](link). Map text may end in a dot, so only a bracket ends it.
  const [fragment = ""] = found[0].split("](", 1);
  return readFragment(fragment.replace(/\)[.,!?]?$/, ""));
}
