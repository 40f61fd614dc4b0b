/** Where the explanations join the page. All but the buttons beside the result load on demand. */

import { t } from "../i18n/page.ts";
import type { Extension } from "../ui/extension.ts";
import { IMAGE, PERSON, PLAY } from "../ui/icons.ts";
import { lazy } from "../ui/lazy.tsx";
import { BoardBar } from "./board-bar.tsx";
import { ResultActions } from "./result-actions.tsx";
import { followTheMode } from "./state.ts";

followTheMode();

export const extension: Extension = {
  ResultActions,
  BoardBar,
  tabs: [
    {
      id: "worlds",
      icon: "M12 4 3 9l9 5 9-5zM3 14.5l9 5 9-5",
      label: () => t.tabWorlds,
      wide: true,
      Panel: lazy(async () => (await import("./worlds/worlds-panel.tsx")).WorldsPanel),
    },
    {
      id: "breaks",
      icon: "M4 4v16h16M8 6l4 7 4 2h4",
      label: () => t.tabBreaks,
      Panel: lazy(async () => (await import("./breaks/breaks-panel.tsx")).BreaksPanel),
    },
    {
      id: "try",
      icon: PERSON,
      label: () => t.tabTry,
      Panel: lazy(async () => (await import("./attempt/attempt-panel.tsx")).AttemptPanel),
    },
    {
      id: "steps",
      icon: PLAY,
      label: () => t.tabSteps,
      hidden: true,
      Panel: lazy(async () => (await import("./playback/step-list.tsx")).StepList),
    },
  ],
  menu: [
    {
      icon: IMAGE,
      label: () => t.exportImage,
      Dialog: lazy(async () => (await import("./export/export-dialog.tsx")).ExportDialog),
    },
  ],
};
