import { shownScene } from "../board/shown-scene.ts";
import { t } from "../i18n/page.ts";
import { legendOf } from "../picture/legend.ts";
import { Picture } from "./picture.tsx";

export function Legend() {
  return (
    <ul class="legend" aria-label={t.legendTitle}>
      {legendOf(shownScene.value).map(({ name, shapes }) => (
        <li key={name} class={`legend-${name}`}>
          <Picture shapes={shapes} rows={1} cols={1} scale={18} />
          {t.legend[name]}
        </li>
      ))}
    </ul>
  );
}
