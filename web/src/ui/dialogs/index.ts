/** Each dialog's code and words load when it is first opened. */

import type { ComponentType } from "preact";
import { type DialogProps, openDialog } from "../../state/panel.ts";
import { lazy } from "../lazy.tsx";

export const GalleryDialog = lazy(async () => (await import("./gallery.tsx")).Gallery);
export const HelpDialog = lazy(async () => (await import("./help.tsx")).Help);
export const SettingsDialog = lazy(async () => (await import("./settings.tsx")).Settings);

export const opener = (Dialog: ComponentType<DialogProps>) => () => {
  openDialog.value = Dialog;
};
