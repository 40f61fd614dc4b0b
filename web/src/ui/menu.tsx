import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { LANGUAGES, language } from "../i18n/language.ts";
import { t } from "../i18n/page.ts";
import { clear } from "../puzzle/edits.ts";
import { puzzleLocked } from "../state/board-mode.ts";
import { editPuzzle, puzzle } from "../state/puzzle.ts";
import { THEMES, theme } from "../state/theme.ts";
import { Button } from "./button.tsx";
import { Choice } from "./choice.tsx";
import {
  EnterTextDialog,
  GalleryDialog,
  GenerateDialog,
  HelpDialog,
  opener,
  SaveTextDialog,
  SettingsDialog,
} from "./dialogs/index.ts";
import type { MenuDialog } from "./extension.ts";
import * as icons from "./icons.ts";
import { openPickedFile } from "./opening/gestures.ts";

/** Each in its own words, so that anyone can find theirs. */
const LANGUAGE_NAMES = { en: "English", ko: "한국어" };

export function Menu({ dialogs }: { readonly dialogs: readonly MenuDialog[] }) {
  const open = useSignal(false);
  const element = useRef<HTMLDivElement>(null);

  const close = () => {
    open.value = false;
    element.current?.querySelector("button")?.focus();
  };
  useLayoutEffect(() => {
    if (!open.value) return;
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    const leave = (event: Event) => {
      if (element.current?.contains(event.target as Node)) return;
      // A press on the map that closes the menu does not also draw.
      if (event.target instanceof HTMLCanvasElement) event.stopPropagation();
      open.value = false;
    };
    const escapeKey = (event: KeyboardEvent) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      close();
    };
    addEventListener("pointerdown", leave, options);
    addEventListener("focusin", leave, options);
    addEventListener("keydown", escapeKey, options);
    return () => listening.abort();
  }, [open.value]);

  const entry = (icon: string, label: string, run: () => void, disabled = false) => (
    <Button
      icon={icon}
      disabled={disabled}
      onClick={() => {
        close();
        run();
      }}
    >
      {label}
    </Button>
  );
  const added = (wanted?: MenuDialog["group"]) =>
    dialogs
      .filter(({ group }) => group === wanted)
      .map(({ icon, label, Dialog }) => entry(icon, label(), opener(Dialog)));
  const locked = puzzleLocked.value;

  return (
    <div class="menu" ref={element}>
      <Button
        icon={icons.MENU}
        label={t.menu}
        aria-expanded={open.value}
        onClick={() => {
          open.value = !open.value;
        }}
      />
      {open.value && (
        <div class="menu-list island">
          {added("open")}
          {entry(icons.FOLDER, t.openFile, openPickedFile)}
          {entry(icons.TEXT, t.enterText, opener(EnterTextDialog))}
          {entry(icons.GALLERY, t.gallery, opener(GalleryDialog))}
          {entry(icons.DICE, t.generate, opener(GenerateDialog))}
          <hr />
          {entry(icons.DOWNLOAD, t.saveText, opener(SaveTextDialog))}
          {added()}
          <hr />
          {entry(icons.SLIDERS, t.settings, opener(SettingsDialog), locked)}
          {entry(icons.TRASH, t.clear, () => editPuzzle(clear(puzzle.value)), locked)}
          {entry(icons.HELP, t.help, opener(HelpDialog))}
          <hr />
          <Choice
            label={t.language}
            options={LANGUAGES}
            value={language.value}
            name={(code) => LANGUAGE_NAMES[code]}
            onChange={(code) => {
              language.value = code;
            }}
          />
          <Choice
            label={t.theme}
            options={THEMES}
            value={theme.value}
            name={(option) => t.themes[option]}
            onChange={(option) => {
              theme.value = option;
            }}
          />
        </div>
      )}
    </div>
  );
}
