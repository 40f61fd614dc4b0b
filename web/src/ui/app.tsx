import { Board } from "../board/board.tsx";
import { answerHidden } from "../state/board-mode.ts";
import { openDialog, openTab } from "../state/panel.ts";
import type { Extension } from "./extension.ts";
import { Header } from "./header.tsx";
import { Hint } from "./hint.tsx";
import { Legend } from "./legend.tsx";
import { Notices } from "./notices.tsx";
import { Result } from "./result.tsx";
import { RulesBar } from "./rules-bar.tsx";
import { SearchControls } from "./search-controls.tsx";
import { OwnPanel, TabbedPanel } from "./side-panel.tsx";
import { Spoken } from "./spoken.tsx";
import { ViewControls } from "./view-controls.tsx";

export function App({ extensions }: { readonly extensions: readonly Extension[] }) {
  const tabs = extensions.flatMap((extension) => extension.tabs ?? []);
  const panels = extensions.flatMap((extension) => extension.panels ?? []);
  const tab = tabs.find(({ id }) => id === openTab.value);
  const panel = panels.find(({ id }) => id === openTab.value);
  const OpenDialog = openDialog.value;
  const closeDialog = () => {
    if (openDialog.peek() === OpenDialog) openDialog.value = null;
  };
  return (
    <div class="app" data-panel={panel ? "editor" : tab && (tab.wide ? "wide" : "narrow")}>
      <Header
        tabs={tabs}
        panels={panels}
        dialogs={extensions.flatMap((extension) => extension.menu ?? [])}
      />
      <main class="workspace">
        <div class="caption">{extensions.map(({ Caption }) => Caption && <Caption />)}</div>
        <div class="stage">
          <Board />
          <Hint />
          {!answerHidden.value && <SearchControls />}
          <ViewControls />
          {!OpenDialog && <Notices overBoard />}
        </div>
        <div class="board-bar">{extensions.map(({ BoardBar }) => BoardBar && <BoardBar />)}</div>
        <Legend />
        <div class="dock island">
          <div class="outcome" data-hidden={answerHidden.value || undefined}>
            <Result />
            {!answerHidden.value && (
              <div class="row">
                {extensions.map(({ ResultActions }) => ResultActions && <ResultActions />)}
              </div>
            )}
          </div>
          <RulesBar />
        </div>
        <Spoken />
      </main>
      {tab && <TabbedPanel tabs={tabs} open={tab} />}
      {panel && <OwnPanel key={panel.id} panel={panel} />}
      {OpenDialog && <OpenDialog onClose={closeDialog} />}
    </div>
  );
}
