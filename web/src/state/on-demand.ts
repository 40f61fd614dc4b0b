import { t } from "../i18n/page.ts";
import { notify } from "./notices.ts";

/** Waits for code that loads on demand. If it cannot be had, says so and gives null. */
export function onDemand<Loaded>(loading: Promise<Loaded>): Promise<Loaded | null> {
  return loading.catch(() => {
    // Browsers remember a failed import until the page loads again.
    const reload = { label: () => t.reload, run: () => location.reload() };
    notify({ text: () => t.loadFailed, tone: "error", actions: [reload] });
    return null;
  });
}
