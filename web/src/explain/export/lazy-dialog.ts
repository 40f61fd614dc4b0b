import { lazy } from "../../ui/lazy.tsx";

export const ExportDialog = lazy(async () => (await import("./export-dialog.tsx")).ExportDialog);
