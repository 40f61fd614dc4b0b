/** Opens map text, says how it was read and offers the other readings. A failure changes nothing. */

import { batch } from "@preact/signals";
import { FORMATS, type Format, JUDGES } from "../../../../build/generated/formats.ts";
import { t } from "../../i18n/text.ts";
import type { Opened } from "../../share/link.ts";
import type { Reading, ReadSuccess } from "../../solver/text.ts";
import { runErrand } from "../../state/errands.ts";
import { linkExtras } from "../../state/link.ts";
import type { NoticeAction } from "../../state/notices.ts";
import { notifyUntilEdit } from "../../state/opening.ts";
import { openPuzzle } from "../../state/puzzle.ts";
import { editText, MOST_EDITABLE, type Source } from "./draft.ts";

const MOST_MAP_BUTTONS = 6;

export function describeReading(reading: ReadSuccess): string {
  const { rows, cols, rules } = reading.puzzle;
  return [
    t.readAs(t.formatName(reading.format), rows, cols, rules),
    ...reading.notes.map(t.message),
  ].join(" ");
}

/** Null for bytes that are not UTF-8, which only the parser can decode. */
function editable(text: Source["text"]): string | null {
  if (text.length > MOST_EDITABLE) return null;
  try {
    return typeof text === "string" ? text : new TextDecoder("utf-8", { fatal: true }).decode(text);
  } catch {
    return null;
  }
}

function editAction(source: Source): NoticeAction[] {
  const text = editable(source.text);
  if (text === null) return [];
  const run = () => editText({ ...source, text });
  return [{ label: () => t.editText, run }];
}

/** Buttons for the maps nearest the one that was read. */
function otherMaps(source: Source, reading: Reading): NoticeAction[] {
  const undecided = !reading.ok && reading.error.code === "blank-line";
  const count = Math.max(reading.mapCount, undecided ? 2 : 0);
  const first = Math.max(1, Math.min(reading.map - 2, count - MOST_MAP_BUTTONS + 1));
  return Array.from({ length: Math.min(count, MOST_MAP_BUTTONS) }, (_, index) => first + index)
    .filter((map) => undecided || map !== reading.map)
    .map((map) => ({ label: () => t.mapNumber(map), run: () => openText({ ...source, map }) }));
}

export function refuse(
  source: Pick<Source, "fileName">,
  why: () => string,
  actions: NoticeAction[] = [],
) {
  const text = () => `${t.notOpened(source.fileName)} ${why()}`;
  notifyUntilEdit({ text, tone: "error", actions });
}

let latest = new AbortController();

/** `fitting` lists the formats that read the text, once a first reading has found them. */
export async function openText(source: Source, fitting?: readonly Format[]): Promise<void> {
  latest.abort();
  latest = new AbortController();
  const { text, format, map, link } = source;
  const options = {
    signal: latest.signal,
    retry: () => openText(source, fitting),
    working: { text: () => t.reading, lasting: true },
  };
  const reading = await runErrand(
    "read",
    { text, format: format ?? link?.details.problem ?? undefined, map },
    options,
  );
  if (!reading) return;
  if (!reading.ok) {
    refuse(source, () => t.message(reading.error), [
      ...otherMaps(source, reading),
      ...editAction(source),
    ]);
    return;
  }

  batch(() => {
    openPuzzle(reading.puzzle, {
      ...link?.details,
      problem: JUDGES.find((judge) => judge === reading.format) ?? link?.details.problem ?? null,
    });
    if (link) linkExtras.value = link.extras;
  });
  const formats = fitting ?? [reading.format, ...reading.alsoFit];
  const otherFormats = formats
    .filter((other) => other !== reading.format)
    .map((other) => ({
      label: () => `${t.readInstead(t.formatName(other))} (${t.formatTraits[other]})`,
      run: () => openText({ ...source, format: other }, formats),
    }));
  notifyUntilEdit({
    text: () => describeReading(reading),
    lasting: reading.notes.length > 0,
    actions: [...otherMaps(source, reading), ...otherFormats],
  });
}

export async function openTextLink(link: Extract<Opened, { kind: "text" }>): Promise<void> {
  const { text, format: name } = link;
  const format = FORMATS.find((known) => known === name);
  if (name && !format) refuse({}, () => t.unknownFormat(name.slice(0, 40)), editAction({ text }));
  else await openText({ text, format, link });
}
