/** Builds the JavaScript entry as one file, with the module inside so that any bundler copes. */

import { defineConfig } from "vite";
import { NOTICES } from "./plugins/notices.ts";

export default defineConfig({
  publicDir: false,
  build: {
    outDir: "../build/entry",
    emptyOutDir: true,
    minify: false,
    lib: { entry: "src/solver/entry.ts", formats: ["es"], fileName: "wallbreaker" },
    rolldownOptions: { output: { postBanner: `/*!\n${NOTICES}*/` } },
  },
});
