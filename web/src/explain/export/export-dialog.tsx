import { useMemo, useState } from "preact/hooks";
import { t } from "../../i18n/explain.ts";
import { t as page } from "../../i18n/page.ts";
import { DARK, LIGHT } from "../../picture/palette.ts";
import { answerHidden } from "../../state/board-mode.ts";
import { type DialogProps, openTab } from "../../state/panel.ts";
import { puzzle } from "../../state/puzzle.ts";
import { solution } from "../../state/solving.ts";
import { isDark } from "../../state/theme.ts";
import { Choice } from "../../ui/choice.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Pending } from "../pending.tsx";
import { MAX_STATES } from "../worlds/model.ts";
import { useWorlds } from "../worlds/use-worlds.ts";
import { viewOf, type WorldsView } from "../worlds/view.ts";
import { captioned } from "./captioned.ts";
import { Output } from "./output.tsx";
import { mapSubject, worldsSubject } from "./subjects.ts";
import "../explain.css";
import "./export.css";

interface Props extends DialogProps {
  /** The worlds as they are on the screen, if that is where the dialog came from. */
  readonly view?: WorldsView;
}

export function ExportDialog({ view, onClose }: Props) {
  const [kind, setKind] = useState<"map" | "worlds">(
    openTab.peek() === "worlds" ? "worlds" : "map",
  );
  const [theme, setTheme] = useState<"light" | "dark">(isDark.value ? "dark" : "light");
  const [withCaption, setWithCaption] = useState(true);
  const current = puzzle.value;
  const found = answerHidden.value ? null : solution.value;
  const work = useWorlds(kind === "worlds" && !view ? current : null);

  const subject = useMemo(() => {
    if (kind === "map") return mapSubject(current, found);
    const shown = view ?? (work.value && viewOf(work.value));
    return shown && worldsSubject(shown, current, found);
  }, [kind, current, found, work.value]);
  const figure = useMemo(
    () => subject && captioned(subject.figure, withCaption ? subject.caption : null),
    [subject, withCaption],
  );

  return (
    <Dialog title={t.export.title} wide onClose={onClose}>
      <div class="wrapping export-options">
        {!answerHidden.value && (
          <Choice
            label={t.export.subject}
            options={["map", "worlds"] as const}
            value={kind}
            name={(option) => (option === "map" ? t.export.map : page.tabWorlds)}
            onChange={(option) => setKind(option)}
          />
        )}
        <Choice
          label={page.theme}
          options={["light", "dark"] as const}
          value={theme}
          name={(option) => page.themes[option]}
          onChange={(option) => setTheme(option)}
        />
        <label class="switch">
          <input
            type="checkbox"
            checked={withCaption}
            onChange={() => setWithCaption(!withCaption)}
          />
          {t.export.legend}
        </label>
      </div>
      {subject && figure ? (
        <Output
          figure={figure}
          palette={theme === "dark" ? DARK : LIGHT}
          name={`wallbreaker-${kind}`}
          title={[subject.caption.title, subject.caption.subtitle].filter(Boolean).join(" · ")}
        />
      ) : work.state === "done" ? (
        <p>{t.worlds.tooLarge(MAX_STATES)}</p>
      ) : (
        <Pending work={work} />
      )}
    </Dialog>
  );
}
