/** Where My maps and a map's title and note join the page. The dialogs load on demand. */

import { t as page } from "../i18n/page.ts";
import { t } from "../i18n/sharing.ts";
import { afterSharing } from "../state/link.ts";
import { EnterTextDialog, opener } from "../ui/dialogs/index.ts";
import type { Extension } from "../ui/extension.ts";
import { LINK } from "../ui/icons.ts";
import { lazy } from "../ui/lazy.tsx";
import { listenForTextToEdit } from "../ui/opening/draft.ts";
import { Caption } from "./caption.tsx";

const STACK = "M4 9h16v11H4zM6 6h12M8.5 3h7";

const MyMaps = lazy(async () => (await import("./my-maps.tsx")).MyMaps);
const ShareDialog = lazy(async () => (await import("./share-dialog.tsx")).ShareDialog);

listenForTextToEdit(opener(EnterTextDialog));
afterSharing.push({ label: () => t.details, run: opener(ShareDialog) });

export const extension: Extension = {
  Caption,
  menu: [
    { icon: STACK, label: () => page.myMaps, Dialog: MyMaps, group: "open" },
    { icon: LINK, label: () => t.details, Dialog: ShareDialog },
  ],
};
