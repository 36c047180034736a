import { defineConfig } from "vite";
import { courts } from "./plugins/courts.ts";
import { licenses } from "./plugins/licenses.ts";
import { pyodide } from "./plugins/pyodide.ts";

export default defineConfig({
  // The same files work under the server's /static/ and wherever an export is put.
  base: "./",
  plugins: [courts(), licenses(), pyodide()],
  worker: { format: "es" },
  build: {
    outDir: "../src/cardwright/pages/static",
    emptyOutDir: true,
    manifest: "manifest.json",
    // Data URLs would need an exception in a content security policy.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: [
        "src/styles/site.css",
        "src/preferences/boot.ts",
        "src/pages/account.tsx",
        "src/pages/cards.tsx",
        "src/pages/decks.tsx",
        "src/pages/gallery.tsx",
        "src/pages/game.tsx",
        "src/pages/lab.tsx",
        "src/pages/lobby.tsx",
        "src/pages/my-games.tsx",
        "src/pages/replay.tsx",
        "src/pages/rule-editor.tsx",
        "src/pages/rule-library.tsx",
        "src/pages/site.ts",
        "src/pages/table.tsx",
        "src/pages/tabletop-setup.tsx",
        "src/pages/tabletop.tsx",
      ],
    },
  },
});
