import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n/page.ts";
import type { DialogProps } from "../state/panel.ts";
import { Button } from "./button.tsx";
import { CLOSE } from "./icons.ts";
import { Notices } from "./notices.tsx";

interface Props extends DialogProps {
  readonly title: string;
  readonly wide?: boolean;
  readonly children: ComponentChildren;
}

/** Modal while it is mounted. The browser holds the focus inside, and gives it back after. */
export function Dialog({ title, wide, onClose, children }: Props) {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={element}
      class={wide ? "dialog wide" : "dialog"}
      aria-labelledby={titleId}
      onClose={onClose}
      onPointerDown={(event) => event.target === element.current && onClose()}
    >
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <Button icon={CLOSE} label={t.close} onClick={onClose} />
      </div>
      <div class="dialog-body stack">{children}</div>
      <Notices />
    </dialog>
  );
}
