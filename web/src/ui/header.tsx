import { t } from "../i18n/page.ts";
import { answerHidden } from "../state/board-mode.ts";
import { shareLink } from "../state/link.ts";
import { openTab } from "../state/panel.ts";
import { Button } from "./button.tsx";
import { GalleryDialog, opener } from "./dialogs/index.ts";
import type { MenuDialog, Panel, Tab } from "./extension.ts";
import { BULB, GALLERY, LINK, REDO, UNDO } from "./icons.ts";
import { Menu } from "./menu.tsx";
import { isOffered } from "./side-panel.tsx";
import { Toolbar } from "./toolbar.tsx";
import { undoing } from "./undoing.ts";

interface Props {
  readonly tabs: readonly Tab[];
  readonly panels: readonly Panel[];
  readonly dialogs: readonly MenuDialog[];
}

export function Header({ tabs, panels, dialogs }: Props) {
  const explaining = tabs.some(({ id }) => id === openTab.value);
  const togglePanel = () => {
    const first = tabs.find((tab) => (answerHidden.value ? tab.keepsSecret : isOffered(tab)));
    openTab.value = explaining ? null : (first?.id ?? null);
  };
  const { undo, redo, canUndo, canRedo } = undoing.value;
  return (
    <header class="header">
      <div class="header-start row">
        <Menu dialogs={dialogs} />
        <h1>Wallbreaker</h1>
        <div class="history">
          <Button
            icon={UNDO}
            label={t.undo}
            shortcut="Ctrl+Z"
            aria-disabled={!canUndo()}
            onClick={() => undo()}
          />
          <Button
            icon={REDO}
            label={t.redo}
            shortcut="Ctrl+Y"
            aria-disabled={!canRedo?.()}
            onClick={() => redo?.()}
          />
        </div>
      </div>
      <Toolbar />
      <div class="header-end row">
        <Button class="roomy" icon={GALLERY} onClick={opener(GalleryDialog)}>
          {t.gallery}
        </Button>
        <Button
          id="panel-toggle"
          class="shrinks"
          icon={BULB}
          aria-expanded={explaining}
          onClick={togglePanel}
        >
          {t.explain}
        </Button>
        {panels.map(({ id, icon, label }) => (
          <Button
            key={id}
            id={`${id}-toggle`}
            class="shrinks"
            icon={icon}
            aria-expanded={openTab.value === id}
            disabled={answerHidden.value}
            onClick={() => {
              openTab.value = openTab.value === id ? null : id;
            }}
          >
            {label()}
          </Button>
        ))}
        <Button class="shrinks" variant="primary" icon={LINK} onClick={() => shareLink()}>
          {t.share}
        </Button>
      </div>
    </header>
  );
}
