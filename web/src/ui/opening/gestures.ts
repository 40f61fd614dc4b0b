/** Pasting, dropping and picking a file. */

import { pickFile } from "../../share/files.ts";
import { findLink } from "../../share/link.ts";
import { offerText } from "../../state/opening.ts";
import { openDialog } from "../../state/panel.ts";
import { loadImporter, openLink } from "./address.ts";

export async function openPickedFile(): Promise<void> {
  const file = await pickFile();
  if (file) await (await loadImporter())?.openFile(file);
}

async function openPasted(text: string): Promise<void> {
  const link = findLink(text);
  const openAsMap = async () =>
    link ? openLink(link) : (await loadImporter())?.openText({ text });
  await offerText(text, { openAsMap });
}

function receive(event: Event, data: DataTransfer | null): void {
  const text = data?.getData("text/plain") ?? "";
  // Spreadsheets put a picture of the copied cells beside their text.
  const file = [...(data?.files ?? [])].find(({ type }) => !(text && type.startsWith("image/")));
  const field = event.target instanceof Element ? event.target : null;
  // A field that wants a number leaves maps and links to the page.
  const forField = field?.matches("input[type=number], input[inputmode=numeric]")
    ? !/[\n#[]/.test(text.trim())
    : field?.matches("textarea, .code-editor, input[type=text], input:not([type])");
  if (!file && (!text || forField)) return;
  event.preventDefault();
  openDialog.value = null;
  if (file) void loadImporter().then((importer) => importer?.openFile(file));
  else void openPasted(text);
}

export function listenForMaps(): void {
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
}
