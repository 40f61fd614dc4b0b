/** Folds the whole page into wallbreaker.html, which works from file://. */

import type { Plugin, Rollup } from "vite";
import { NOTICES } from "./notices.ts";
import { allowInline, protect } from "./policy.ts";

/** HTML would end the element at </script, or miss its end after <!--. */
const escapeScript = (code: string) => code.replace(/<(?=\/script|!--)/gi, "\\x3C");

function fold(html: string, script: string, style: string): string {
  const bare = html.replace(/<script type="module".*<\/script>|<link rel="stylesheet".*>/g, "");
  const page = protect(bare, {
    script: allowInline(script),
    style: allowInline(style),
    worker: "blob:",
    connect: "data:",
    image: "data:",
  });
  const inlined = `<style>${style}</style><script type="module">${script}</script>`;
  return `${page.replace("</head>", (end) => inlined + end)}<!--\n${NOTICES}-->\n`;
}

export const singleFile = (): Plugin => ({
  name: "single-file",
  config: () => ({
    publicDir: false,
    resolve: { alias: [{ find: /\?worker$/, replacement: "?worker&inline" }] },
    build: {
      emptyOutDir: false,
      assetsInlineLimit: () => true,
      cssCodeSplit: false,
      modulePreload: false,
      rolldownOptions: { output: { codeSplitting: false } },
    },
  }),
  generateBundle: {
    order: "post",
    handler(_, bundle) {
      const take = (ending: string) => {
        const names = Object.keys(bundle).filter((name) => name.endsWith(ending));
        if (names.length !== 1) this.error(`Expected one ${ending} file, not [${names}].`);
        const file = bundle[names[0]] as Rollup.OutputAsset | Rollup.OutputChunk;
        delete bundle[names[0]];
        return Buffer.from(file.type === "chunk" ? file.code : file.source).toString();
      };
      const icon = `"data:image/svg+xml,${encodeURIComponent(take(".svg"))}"`;
      const html = take(".html").replace(/"[^"]*\.svg"/, icon);
      const source = fold(html, escapeScript(take(".js")), take(".css"));
      if (Object.keys(bundle).length > 0) this.error(`Not inlined: ${Object.keys(bundle)}`);
      this.emitFile({ type: "asset", fileName: "wallbreaker.html", source });
    },
  },
});
