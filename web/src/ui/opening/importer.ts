/** Opens map text, says how it was read and offers the other readings. A failure changes nothing. */

import { batch, signal } from "@preact/signals";
import { t } from "../../i18n/text.ts";
import { readFile } from "../../share/files.ts";
import type { Extras, Opened } from "../../share/link.ts";
import type { Reading, ReadSuccess } from "../../solver/text.ts";
import { FORMATS, type Format } from "../../solver/text-codes.ts";
import { runErrand } from "../../state/errands.ts";
import { linkExtras } from "../../state/link.ts";
import { dismiss, type NoticeAction, notify } from "../../state/notices.ts";
import { CLAIM_LENGTH, notifyUntilEdit, offerText } from "../../state/opening.ts";
import { openPuzzle } from "../../state/puzzle.ts";
import { EnterTextDialog, opener } from "../dialogs/index.ts";

export interface Source<Text = string | Uint8Array> {
  readonly text: Text;
  readonly format?: Format;
  /** Which of several maps, counted from 1. */
  readonly map?: number;
  readonly fileName?: string;
  /** Given if the text came from a link. */
  readonly extras?: Extras;
}

/** A text box chokes on more. */
const MOST_EDITABLE = 2_200_000;
const MOST_MAP_BUTTONS = 6;
const SLOW_MS = 400;

/** What the text box holds. It outlasts the dialog, so that closing it loses nothing. */
export const draft = signal<Source<string>>({ text: "" });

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
  const run = () => {
    draft.value = { text, format: source.format, map: source.map };
    opener(EnterTextDialog)();
  };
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

function refuse(source: Pick<Source, "fileName">, why: () => string, actions: NoticeAction[] = []) {
  const text = () => `${t.notOpened(source.fileName)} ${why()}`;
  notify({ text, tone: "error", actions, topic: "opening" });
}

let latest = new AbortController();

/** `fitting` lists the formats that read the text, once a first reading has found them. */
export async function openText(source: Source, fitting?: readonly Format[]): Promise<void> {
  latest.abort();
  latest = new AbortController();
  const { text, format, map, extras } = source;
  const slow = { text: () => t.reading, lasting: true };
  const timer = setTimeout(() => notify(slow), SLOW_MS);
  const options = { signal: latest.signal, retry: () => openText(source, fitting) };
  const reading = await runErrand("read", { text, format, map }, options);
  clearTimeout(timer);
  dismiss(slow);
  if (!reading) return;
  if (!reading.ok) {
    refuse(source, () => t.message(reading.error), [
      ...otherMaps(source, reading),
      ...editAction(source),
    ]);
    return;
  }

  batch(() => {
    openPuzzle(reading.puzzle);
    if (extras) linkExtras.value = extras;
  });
  const formats = fitting ?? [reading.format, ...reading.alsoFit];
  const otherFormats = formats
    .filter((other) => other !== reading.format)
    .map((other) => ({
      label: () => `${t.readInstead(other)} (${t.formatTraits[other]})`,
      run: () => openText({ ...source, format: other }, formats),
    }));
  notifyUntilEdit({
    text: () => describeReading(reading),
    lasting: reading.notes.length > 0,
    actions: [...otherMaps(source, reading), ...otherFormats],
  });
}

export async function openFile(file: File): Promise<void> {
  const contents = await readFile(file);
  const fileName = file.name;
  if (!contents.ok) return refuse({ fileName }, () => t.fileProblem[contents.code]);
  const beginning = new TextDecoder().decode(contents.bytes.subarray(0, CLAIM_LENGTH));
  const openAsMap = () => openText({ text: contents.bytes, fileName });
  await offerText(beginning, { fileName, openAsMap });
}

export async function openTextLink(link: Extract<Opened, { kind: "text" }>): Promise<void> {
  const { text, extras, format: name } = link;
  const format = FORMATS.find((known) => known === name);
  if (name && !format) refuse({}, () => t.unknownFormat(name.slice(0, 40)), editAction({ text }));
  else await openText({ text, format, extras });
}
