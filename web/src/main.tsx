import { effect } from "@preact/signals";
import { render } from "preact";
import { extension as check } from "./check/index.ts";
import { extension as explain } from "./explain/index.ts";
import { language } from "./i18n/language.ts";
import { t } from "./i18n/page.ts";
import { extension as library } from "./library/index.ts";
import { embedded } from "./share/embed.ts";
import { title } from "./state/puzzle.ts";
import { solveEveryEdit } from "./state/solving.ts";
import { isDark } from "./state/theme.ts";
import { App } from "./ui/app.tsx";
import { listenForMaps } from "./ui/opening/gestures.ts";
import { startVisit } from "./ui/opening/start.ts";
import { listenToShortcuts } from "./ui/shortcuts.ts";
import "./ui/styles/base.css";
import "./ui/styles/controls.css";
import "./ui/styles/layout.css";
import "./ui/styles/overlays.css";
import "./ui/styles/small-screens.css";

effect(() => {
  document.documentElement.lang = language.value;
  document.documentElement.dataset.theme = isDark.value ? "dark" : "light";
  document.title = title.value ? `${title.value} · Wallbreaker` : t.title;
});

void startVisit().then(() => {
  solveEveryEdit();
  listenToShortcuts();
  if (!embedded) listenForMaps();
  const root = document.getElementById("app");
  if (!root) return;
  root.replaceChildren();
  render(<App extensions={[library, explain, check]} />, root);
});
