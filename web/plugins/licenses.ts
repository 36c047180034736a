import { readFile } from "node:fs/promises";
import type { Plugin } from "vite";

const SHIPPED = [
  "preact",
  "@fontsource-variable/figtree",
  "@fontsource-variable/fraunces",
  "@letele/playing-cards",
  "@codemirror/autocomplete",
  "@codemirror/commands",
  "@codemirror/lang-javascript",
  "@codemirror/language",
  "@codemirror/lint",
  "@codemirror/search",
  "@codemirror/state",
  "@codemirror/streamparser",
  "@codemirror/view",
  "@lezer/common",
  "@lezer/highlight",
  "@lezer/javascript",
  "@lezer/lr",
  "@marijn/find-cluster-break",
  "crelt",
  "style-mod",
  "w3c-keyname",
  "xmlchars",
];
/** Its package has no licence file. */
const SAXES =
  "# saxes\n\nBy Louis-Dominique Dubeau, after sax by Isaac Z. Schlueter. ISC License.\n";

/** Puts the licence of each package that ends up in the bundle beside it. */
export function licenses(): Plugin {
  return {
    name: "licenses",
    async generateBundle() {
      const sections = SHIPPED.map(async (name) => {
        const file = new URL(`../node_modules/${name}/LICENSE`, import.meta.url);
        return `# ${name}\n\n${await readFile(file, "utf8")}`;
      });
      const source = [...(await Promise.all(sections)), SAXES].join("\n\n");
      this.emitFile({ type: "asset", fileName: "licenses.md", source });
    },
  };
}
