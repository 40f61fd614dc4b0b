import { note, title } from "../state/puzzle.ts";
import "./caption.css";

/** The author's words. A long note scrolls, so that the map keeps its room. */
export function Caption() {
  if (!title.value && !note.value) return null;
  return (
    <div class="map-caption" tabIndex={note.value ? 0 : undefined}>
      {title.value && <h2 dir="auto">{title.value}</h2>}
      {note.value && <p dir="auto">{note.value}</p>}
    </div>
  );
}
