import { signal } from "@preact/signals";
import type { ComponentType } from "preact";

export interface DialogProps {
  onClose(): void;
}

/** The id of the side panel's open tab. */
export const openTab = signal<string | null>(null);

/** One dialog is open at a time. */
export const openDialog = signal<ComponentType<DialogProps> | null>(null);
