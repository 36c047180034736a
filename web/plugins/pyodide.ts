/**
 * Copies Pyodide into the Python package for `cardwright export`: beside the bundle and not in it,
 * so that the server neither serves it nor has it copied again by each build.
 */

import { copyFile, mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import type { Plugin } from "vite";

const PACKAGE = new URL("../node_modules/pyodide/", import.meta.url);
const RUNTIME = new URL("../../src/cardwright/export/runtime/", import.meta.url);
const LICENSES = new URL("../licenses/pyodide.md", import.meta.url);
const REPACKER = new URL("./standard_library.py", import.meta.url);

/** Many a file host gives `.mjs` a type that no browser will run. */
const NAMES = {
  "pyodide.mjs": "pyodide.js",
  "pyodide.asm.mjs": "pyodide.asm.js",
  "pyodide.asm.wasm": "pyodide.asm.wasm",
};

const readJson = async (name: string) => JSON.parse(await readFile(new URL(name, PACKAGE), "utf8"));

async function standardLibrary(): Promise<Uint8Array> {
  const python = await (await import("pyodide")).loadPyodide();
  return python.runPython(`${await readFile(REPACKER, "utf8")}\nrepacked()`).toJs();
}

async function copyRuntime(folder: string): Promise<void> {
  // Under another name at first, so that a build that is cut short leaves nothing that seems whole.
  const partial = new URL("partial/", RUNTIME);
  await rm(RUNTIME, { recursive: true, force: true });
  await mkdir(partial, { recursive: true });
  for (const [theirs, ours] of Object.entries(NAMES)) {
    await copyFile(new URL(theirs, PACKAGE), new URL(ours, partial));
  }
  await writeFile(new URL("python_stdlib.zip", partial), await standardLibrary());
  // With no packages listed, there is nothing that it could fetch from elsewhere.
  const lock = JSON.stringify({ info: (await readJson("pyodide-lock.json")).info, packages: {} });
  await writeFile(new URL("lock.js", partial), `export default ${lock};\n`);
  await rename(partial, new URL(folder, RUNTIME));
}

export function pyodide(): Plugin {
  return {
    name: "pyodide",
    apply: "build",
    async writeBundle() {
      const folder = `pyodide-${(await readJson("package.json")).version}`;
      const present = await readdir(RUNTIME).catch((): string[] => []);
      if (!present.includes(folder)) await copyRuntime(folder);
      await copyFile(LICENSES, new URL("licenses.md", RUNTIME));
    },
  };
}
