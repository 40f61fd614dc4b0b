import { useEffect, useRef, useState } from "preact/hooks";
import { Board } from "../../board/board.tsx";
import { t } from "../../i18n/embed.ts";
import { makeLink } from "../../share/link.ts";
import { puzzleLocked } from "../../state/board-mode.ts";
import { linkExtras } from "../../state/link.ts";
import { notify } from "../../state/notices.ts";
import { record } from "../../state/offer.ts";
import { openDialog, openTab } from "../../state/panel.ts";
import { openDocument } from "../../state/puzzle.ts";
import { Button } from "../button.tsx";
import { type Extension, Slot, type Tab } from "../extension.ts";
import { Legend } from "../legend.tsx";
import { Notices } from "../notices.tsx";
import { Outcome } from "../result.tsx";
import { BreaksNumber, FurtherNumber } from "../rules-bar.tsx";
import { Spoken } from "../spoken.tsx";
import "./embed.css";

/** Keeps an event from every view that would zoom or pan by it, so that the host page scrolls. */
const leaveToHost = (event: Event) => event.stopPropagation();

/** The page inside someone's post: the map, its answer and the one view that the link chose. */
export function Embed({ extensions }: { readonly extensions: readonly Extension[] }) {
  const tabs = extensions.flatMap((extension) => extension.tabs ?? []);
  const open = tabs.find(({ id }) => id === openTab.value);
  const chosen = useRef<Tab | undefined>(undefined);
  chosen.current = open ?? chosen.current;
  const { rules } = openDocument.value.puzzle;
  const number = record.value?.states ?? "breaks";
  return (
    <main
      class="embed"
      data-view={open && (open.wide ? "wide" : "narrow")}
      onWheelCapture={leaveToHost}
      onTouchMoveCapture={leaveToHost}
    >
      <div class="embed-head">
        <div class="caption">
          <Slot name="Caption" of={extensions} />
        </div>
        {chosen.current && <ViewSwitch tab={chosen.current} />}
        <OpenLink />
      </div>
      <div class="embed-body">
        <div class="stage">
          <Board />
        </div>
        {open && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
          <section class="panel-body" aria-label={open.label()} tabIndex={0}>
            <open.Panel key={open.id} />
          </section>
        )}
      </div>
      <div class="board-bar">
        <Slot name="BoardBar" of={extensions} />
      </div>
      <div class="strip">
        {!openDialog.value && <Notices />}
        <Legend />
      </div>
      <div class="embed-foot">
        <Outcome extensions={extensions} />
        <fieldset disabled={puzzleLocked.value}>
          {number === "breaks" ? !rules.goal && <BreaksNumber /> : <FurtherNumber rule={number} />}
        </fieldset>
      </div>
      <Spoken />
    </main>
  );
}

/** Play needs the map, and a small frame cannot show both. This leads back to the view. */
function ViewSwitch({ tab }: { readonly tab: Tab }) {
  const shown = openTab.value === tab.id;
  const toggle = () => {
    openTab.value = shown ? null : tab.id;
  };
  return <Button icon={tab.icon} label={tab.label()} pressed={shown} onClick={toggle} />;
}

function OpenLink() {
  const [address, setAddress] = useState(location.href.replace("embed=1", ""));
  useEffect(() => {
    let current = true;
    void makeLink(openDocument.value, linkExtras.value).then(
      ({ url }) => current && url && setAddress(url),
    );
    return () => {
      current = false;
    };
  }, [openDocument.value, linkExtras.value]);

  // A sandboxed frame may be denied new tabs, and only `open` tells.
  const follow = (event: MouseEvent) => {
    event.preventDefault();
    const tab = window.open(address);
    if (!tab) notify({ text: () => t.noNewTab, copyable: address });
  };
  return (
    <a class="button" href={address} target="_blank" rel="noreferrer" onClick={follow}>
      {t.open}
    </a>
  );
}
