import { t } from "../../i18n/explain.ts";
import { Button } from "../../ui/button.tsx";
import { Picture } from "../../ui/picture.tsx";
import { MIDDLE, verdict } from "../marks.ts";
import type { WorldsView } from "./view.ts";
import { describeRouteTo, lessonLines } from "./words.ts";

const SIGNS = { hasty: verdict(MIDDLE, 1, false), patient: verdict(MIDDLE, 1, true) };

/** What there is to learn from the picture. */
export function Notes({ view, onBack }: { readonly view: WorldsView; onBack(): void }) {
  const { worlds, lesson, chosen } = view;
  return (
    <>
      {lesson && (
        <div class="callout lesson">
          <p>
            <strong>{t.worlds.lesson}</strong> {t.worlds.moral}
          </p>
          {(["hasty", "patient"] as const).map((way) => (
            <p key={way} class="way">
              <Picture shapes={SIGNS[way]} rows={1} cols={1} scale={20} />
              {lessonLines(worlds, lesson)[way]}
            </p>
          ))}
        </div>
      )}
      {chosen !== null && (
        <p class="callout wrapping chosen-route">
          <strong>{describeRouteTo(worlds, chosen)}</strong>
          <Button variant="outline" onClick={onBack}>
            {t.worlds.backToRoute}
          </Button>
        </p>
      )}
    </>
  );
}
