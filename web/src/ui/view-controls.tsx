import { fitToWindow, ZOOM_STEP, zoomBy } from "../board/camera.ts";
import { cursor } from "../board/cursor.ts";
import { t } from "../i18n/page.ts";
import { puzzle } from "../state/puzzle.ts";
import { Button } from "./button.tsx";
import { FIT, MINUS, PLUS } from "./icons.ts";

export function ViewControls() {
  const cell = cursor.value;
  return (
    <>
      {cell !== null && <p class="position">{t.position(cell, puzzle.value.cols)}</p>}
      <div class="zoom island">
        <Button icon={MINUS} label={t.zoomOut} shortcut="-" onClick={() => zoomBy(1 / ZOOM_STEP)} />
        <Button icon={PLUS} label={t.zoomIn} shortcut="+" onClick={() => zoomBy(ZOOM_STEP)} />
        <Button icon={FIT} label={t.fit} shortcut="0" onClick={fitToWindow} />
      </div>
    </>
  );
}
