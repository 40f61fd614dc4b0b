import { useMemo, useState } from "preact/hooks";
import { t as page } from "../../i18n/page.ts";
import { t } from "../../i18n/text.ts";
import type { Format, Part } from "../../solver/text-codes.ts";
import { copyText } from "../../state/clipboard.ts";
import type { DialogProps } from "../../state/panel.ts";
import { puzzle } from "../../state/puzzle.ts";
import { saveMap } from "../../state/saving.ts";
import { Button } from "../button.tsx";
import { Dialog } from "../dialog.tsx";
import { COPY, DOWNLOAD } from "../icons.ts";
import { useErrand } from "./use-errand.ts";
import "./dialogs.css";

const PREVIEW_LENGTH = 20_000;

export function SaveText({ onClose }: DialogProps) {
  const [format, setFormat] = useState<Format>("map");
  const current = puzzle.value;
  const fits =
    useErrand(
      "fit",
      useMemo(() => ({ puzzle: current }), [current]),
    ) ?? [];
  const text = useErrand(
    "write",
    useMemo(() => ({ puzzle: current, format }), [current, format]),
  );
  const named = (parts: readonly Part[]) => parts.map((part) => t.part(part, current.rules));
  const drops = fits.find((fit) => fit.format === format)?.drops ?? [];

  return (
    <Dialog title={t.saveTitle} onClose={onClose}>
      <label class="field">
        {t.format}
        <select value={format} onChange={(event) => setFormat(event.currentTarget.value as Format)}>
          {fits.map(({ format: option, cannotHold }) => (
            <option key={option} value={option} disabled={cannotHold.length > 0}>
              {t.formatName(option)} (
              {cannotHold.length > 0 ? t.cannotHold(named(cannotHold)) : t.formatTraits[option]})
            </option>
          ))}
        </select>
      </label>
      <textarea
        class="map-text"
        rows={10}
        wrap="off"
        readOnly
        aria-label={t.preview}
        value={
          text && text.length > PREVIEW_LENGTH ? `${text.slice(0, PREVIEW_LENGTH)}…` : (text ?? "")
        }
      />
      <p class={drops.length > 0 ? "remark bad" : "remark muted"} aria-live="polite">
        {drops.length > 0 ? t.drops(named(drops)) : t.holdsAll}
      </p>
      <div class="dialog-actions">
        <Button variant="outline" icon={DOWNLOAD} onClick={() => saveMap(format)}>
          {page.saveFile}
        </Button>
        <Button
          variant="primary"
          icon={COPY}
          disabled={!text}
          onClick={() => text && copyText(text, () => t.copied)}
        >
          {t.copy}
        </Button>
      </div>
    </Dialog>
  );
}
