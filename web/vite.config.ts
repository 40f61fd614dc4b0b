import { defineConfig } from "vite";
import { runtimes } from "./plugins/runtimes.ts";
import { singleFile } from "./plugins/single-file.ts";
import { site } from "./plugins/site.ts";

export default defineConfig(({ mode }) => ({
  base: "./",
  plugins: [
    mode === "single-file" ? singleFile() : site(),
    runtimes({ leftOut: mode === "single-file" }),
  ],
  build: { outDir: "../dist" },
  worker: { format: "iife" },
}));
