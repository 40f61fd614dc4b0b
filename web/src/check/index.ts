import { t } from "../i18n/page.ts";
import type { Extension } from "../ui/extension.ts";
import { lazy } from "../ui/lazy.tsx";

const BUG =
  "M7.5 9h9v6a4.5 4.5 0 0 1-9 0zM9 9V7.5a3 3 0 0 1 6 0V9M3.5 13.5h4M16.5 13.5h4M4.5 7.5l3 2.5M19.5 7.5l-3 2.5M5 20l3-2.7M19 20l-3-2.7";

export const extension: Extension = {
  tabs: [
    {
      id: "debug",
      icon: BUG,
      label: () => t.tabDebug,
      Panel: lazy(() =>
        import("./failing-input/failing-input.tsx").then((module) => module.DebugPanel),
      ),
    },
  ],
};
