import { useEffect, useMemo, useRef } from "preact/hooks";
import { FORMATS } from "../../../../build/generated/formats.ts";
import { t as page } from "../../i18n/page.ts";
import { t } from "../../i18n/text.ts";
import { findLink } from "../../share/link.ts";
import { runErrand } from "../../state/errands.ts";
import type { DialogProps } from "../../state/panel.ts";
import { Button } from "../button.tsx";
import { Dialog } from "../dialog.tsx";
import { NumberInput } from "../number-input.tsx";
import { draft } from "../opening/draft.ts";
import { describeReading, openText } from "../opening/importer.ts";
import { openLink } from "../opening/links.ts";
import { useErrand } from "./use-errand.ts";
import "./dialogs.css";

const TYPING_PAUSE_MS = 200;
const EXAMPLE = "3 6 1\n010000\n010110\n000110";

/** Selects a line, counted from 1, and scrolls to it. */
function showLine(box: HTMLTextAreaElement, line: number): void {
  const lines = box.value.split("\n", line);
  const end = lines.join("\n").length;
  box.focus();
  box.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
  box.scrollTop = (line - 3) * Number.parseFloat(getComputedStyle(box).lineHeight);
}

export function EnterText({ onClose }: DialogProps) {
  const box = useRef<HTMLTextAreaElement>(null);
  const source = draft.value;
  const link = useMemo(() => findLink(source.text), [source.text]);
  const reading = useErrand("read", link || !source.text ? null : source, TYPING_PAUSE_MS);
  const error = reading?.ok === false ? reading.error : null;
  const problem = link?.kind === "error" ? page.badLink[link.code] : error && t.message(error);
  const [first, last] = error ? [error.line, error.line] : [reading?.firstLine, reading?.lastLine];

  // The field for the map's number stays while a new choice is being read.
  const maps = useRef(0);
  if (reading) maps.current = Math.max(reading.mapCount, error?.code === "blank-line" ? 2 : 0);

  // A new text may lack the map that was chosen in the old one.
  useEffect(() => {
    if (error?.code === "no-such-map") draft.value = { ...draft.value, map: undefined };
  }, [error]);

  const pointsAtError = useRef(true);
  useEffect(() => {
    if (!reading) return;
    if (pointsAtError.current && box.current && error?.line) showLine(box.current, error.line);
    pointsAtError.current = false;
  }, [reading, error]);

  const submit = async (event: Event) => {
    event.preventDefault();
    const checked = link ? null : (reading ?? (await runErrand("read", source)));
    if (link ? link.kind !== "error" : checked?.ok) {
      onClose();
      // The text stays for another look, but the next one may be of any format.
      draft.value = { text: source.text };
      await (link ? openLink(link) : openText(source));
    } else if (box.current) {
      showLine(box.current, (checked?.ok === false && checked.error.line) || 1);
    }
  };

  return (
    <Dialog title={t.enterTitle} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <textarea
          ref={box}
          class="map-text"
          style={{ "--first": first ?? 0, "--last": last ?? 0 }}
          rows={10}
          wrap="off"
          autofocus
          spellcheck={false}
          autocapitalize="off"
          placeholder={EXAMPLE}
          aria-label={t.mapText}
          aria-invalid={Boolean(problem)}
          aria-describedby="reading"
          value={source.text}
          onInput={(event) => {
            pointsAtError.current = false;
            const text = event.currentTarget.value;
            draft.value = text ? { ...source, text } : { text };
          }}
          onKeyDown={(event) => {
            if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) void submit(event);
          }}
        />
        <p id="reading" class={problem ? "remark bad" : "remark muted"} aria-live="polite">
          {problem ?? (link ? t.isLink : reading?.ok && describeReading(reading))}
          {!source.text && t.enterHelp}
        </p>
        <div class="fields">
          <label class="field">
            {t.format}
            <select
              value={source.format ?? ""}
              onChange={({ currentTarget: { value } }) => {
                draft.value = { ...source, format: FORMATS.find((format) => format === value) };
              }}
            >
              <option value="">{t.detect}</option>
              {FORMATS.map((format) => (
                <option key={format} value={format}>
                  {t.formatName(format)} ({t.formatTraits[format]})
                </option>
              ))}
            </select>
          </label>
          {maps.current > 1 && (
            <label class="field" for="map-number">
              {t.whichMap(maps.current)}
              <NumberInput
                id="map-number"
                value={source.map ?? 1}
                min={1}
                max={maps.current}
                onValue={(map) => {
                  draft.value = { ...source, map };
                }}
              />
            </label>
          )}
          <Button type="submit" variant="primary">
            {t.open}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
