import { t } from "../i18n/page.ts";
import { shareLink } from "../state/link.ts";
import { openTab } from "../state/panel.ts";
import { canRedo, canUndo, redo, undo } from "../state/puzzle.ts";
import { Button } from "./button.tsx";
import { GalleryDialog, opener } from "./dialogs/index.ts";
import type { MenuDialog, Tab } from "./extension.ts";
import { BULB, GALLERY, LINK, REDO, UNDO } from "./icons.ts";
import { Menu } from "./menu.tsx";
import { Toolbar } from "./toolbar.tsx";

interface Props {
  readonly tabs: readonly Tab[];
  readonly dialogs: readonly MenuDialog[];
}

export function Header({ tabs, dialogs }: Props) {
  const togglePanel = () => {
    openTab.value = openTab.value === null ? (tabs[0]?.id ?? null) : null;
  };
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
            aria-disabled={!canUndo.value}
            onClick={undo}
          />
          <Button
            icon={REDO}
            label={t.redo}
            shortcut="Ctrl+Y"
            aria-disabled={!canRedo.value}
            onClick={redo}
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
          aria-expanded={openTab.value !== null}
          onClick={togglePanel}
        >
          {t.explain}
        </Button>
        <Button class="shrinks" variant="primary" icon={LINK} onClick={() => shareLink()}>
          {t.share}
        </Button>
      </div>
    </header>
  );
}
