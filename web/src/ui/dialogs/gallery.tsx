import { t } from "../../i18n/dialogs.ts";
import { t as page } from "../../i18n/page.ts";
import { sceneOf, shapesOf, wholeView } from "../../picture/scene.ts";
import { GALLERY, type Lesson } from "../../puzzle/gallery.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { WELCOME } from "../../puzzle/welcome.ts";
import { notifyUntilEdit } from "../../state/opening.ts";
import type { DialogProps } from "../../state/panel.ts";
import { openPuzzle } from "../../state/puzzle.ts";
import { Dialog } from "../dialog.tsx";
import { Picture } from "../picture.tsx";
import "./dialogs.css";

const THUMBNAIL_PIXELS = 126;

export function Gallery({ onClose }: DialogProps) {
  const card = (map: Puzzle, words: () => { title: string; idea: string }) => {
    const scale = Math.floor(THUMBNAIL_PIXELS / map.cols);
    // Drawn as if large, since over small cells the markers would swell.
    const shapes = shapesOf(sceneOf(map, null), wholeView(map, 18));
    const open = () => {
      onClose();
      openPuzzle(map);
      notifyUntilEdit({ text: () => words().idea, lasting: true });
    };
    return (
      <button type="button" class="card" onClick={open}>
        <Picture shapes={shapes} rows={map.rows} cols={map.cols} scale={scale} />
        <span>
          <strong>{words().title}</strong> <span class="muted">{words().idea}</span>
        </span>
      </button>
    );
  };
  return (
    <Dialog title={page.gallery} onClose={onClose}>
      <div>
        {(Object.keys(GALLERY) as Lesson[]).map((name) =>
          card(GALLERY[name], () => t.lessons[name]),
        )}
        {card(WELCOME, () => t.welcome)}
      </div>
    </Dialog>
  );
}
