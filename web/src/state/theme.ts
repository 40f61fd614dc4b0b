import { computed, signal } from "@preact/signals";
import { DARK, LIGHT, type Palette } from "../picture/palette.ts";
import { preference } from "../share/preference.ts";

export const THEMES = ["system", "light", "dark"] as const;

const darkQuery = matchMedia("(prefers-color-scheme: dark)");
const systemIsDark = signal(darkQuery.matches);
darkQuery.addEventListener("change", () => {
  systemIsDark.value = darkQuery.matches;
});

export const theme = preference("theme", THEMES, "system");
export const isDark = computed(() =>
  theme.value === "system" ? systemIsDark.value : theme.value === "dark",
);
export const palette = computed<Palette>(() => (isDark.value ? DARK : LIGHT));
