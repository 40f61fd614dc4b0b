import { useLayoutEffect } from "preact/hooks";
import { ARROWS } from "../board/keyboard.ts";
import { t } from "../i18n/page.ts";
import { answerHidden } from "../state/board-mode.ts";
import { openTab } from "../state/panel.ts";
import { Button } from "./button.tsx";
import type { Tab } from "./extension.ts";
import { CLOSE } from "./icons.ts";

interface Props {
  readonly tabs: readonly Tab[];
  readonly open: Tab;
}

/** Beside the board or, on a phone, under it. */
export function SidePanel({ tabs, open }: Props) {
  const listed = tabs.filter((tab) => tab === open || !tab.hidden);
  const focusTab = (tab: Tab) => document.getElementById(`tab-${tab.id}`)?.focus();

  // Only on opening: the toggle is far from the panel in the order of Tab.
  useLayoutEffect(() => {
    if (document.activeElement?.id === "panel-toggle") focusTab(open);
  }, []);

  const step = (event: KeyboardEvent) => {
    const by = ARROWS[event.key]?.col;
    const next = by && listed.at((listed.indexOf(open) + by) % listed.length);
    if (!next || answerHidden.value) return;
    event.preventDefault();
    openTab.value = next.id;
    focusTab(next);
  };
  const close = () => {
    openTab.value = null;
    document.getElementById("panel-toggle")?.focus();
  };

  return (
    <aside class="panel island" aria-label={t.explain}>
      <div class="panel-head">
        <div class="tabs" role="tablist" onKeyDown={step}>
          {listed.map((tab) => (
            <Button
              key={tab.id}
              id={`tab-${tab.id}`}
              role="tab"
              icon={tab.icon}
              aria-selected={tab === open}
              tabIndex={tab === open ? 0 : -1}
              disabled={tab !== open && answerHidden.value}
              onClick={() => {
                openTab.value = tab.id;
              }}
            >
              {tab.label()}
            </Button>
          ))}
        </div>
        <Button icon={CLOSE} label={t.close} onClick={close} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div class="panel-body" role="tabpanel" tabIndex={0} aria-labelledby={`tab-${open.id}`}>
        <open.Panel key={open.id} />
      </div>
    </aside>
  );
}
