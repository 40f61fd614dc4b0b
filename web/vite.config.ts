import { defineConfig } from "vite";
import { singleFile } from "./plugins/single-file.ts";
import { site } from "./plugins/site.ts";

export default defineConfig(({ mode }) => ({
  base: "./",
  plugins: [mode === "single-file" ? singleFile() : site()],
  build: { outDir: "../dist" },
  worker: { format: "iife" },
}));
