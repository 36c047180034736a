/** Starts Python, and gives the shell one job at a time. It keeps no queue, so it can be ended. */

import type * as Pyodide from "pyodide";
import type { Job, News, Start } from "./jobs.ts";

const PACKAGES = "/packages";
const OPENING = `
import sys
sys.path.insert(0, "${PACKAGES}")
sys.dont_write_bytecode = True
from cardwright.browser.shell import Shell
shell = Shell()
lambda job, body=None: shell.work(job, body.to_bytes() if body else b"")
`;

const tell = (news: News) => postMessage(news);
const fail = (error: unknown) =>
  tell({ kind: "failed", reason: error instanceof Error ? error.message : String(error) });

let work: (job: string, body?: Uint8Array) => string;

/** Counts what arrives, and gives it the type that many a file host does not know. */
async function download(address: string, type: string): Promise<Response> {
  const name = new URL(address).pathname.split("/").pop();
  const response = await fetch(address).catch(() => null);
  if (!response?.ok || !response.body) {
    throw new Error(`${name} did not arrive${response ? ` (${response.status})` : ""}`);
  }
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, onward) {
      tell({ kind: "loaded", bytes: chunk.length });
      onward.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter), { headers: { "content-type": type } });
}

async function start({ runtime, packages }: Start): Promise<void> {
  const bytesOf = async (address: string) =>
    (await download(address, "application/zip")).arrayBuffer();
  const [{ loadPyodide }, emscripten, lock, module, library, ours] = await Promise.all([
    import(/* @vite-ignore */ `${runtime}pyodide.js`) as Promise<typeof Pyodide>,
    import(/* @vite-ignore */ `${runtime}pyodide.asm.js`),
    import(/* @vite-ignore */ `${runtime}lock.js`),
    WebAssembly.compileStreaming(download(`${runtime}pyodide.asm.wasm`, "application/wasm")),
    bytesOf(`${runtime}python_stdlib.zip`),
    bytesOf(packages),
  ]);
  // Pyodide would fetch these two itself, with no progress, and wait for ever if one failed.
  globalThis.fetch = async () => new Response(library);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const instance = WebAssembly.instantiate(module, imports);
    instance.catch(fail);
    return { module, instance: await instance };
  };
  const python = await loadPyodide({
    indexURL: runtime,
    createPyodideModule: emscripten.default,
    lockFileContents: lock.default,
  });
  python.unpackArchive(ours, "zip", { extractDir: PACKAGES });
  work = python.runPython(OPENING);
  tell({ kind: "ready" });
}

self.onmessage = ({ data }: MessageEvent<Start | Job>) => {
  if (data.kind === "start") return void start(data).catch(fail);
  try {
    const { body, ...job } = { body: undefined, ...data };
    tell({ kind: "done", outcome: JSON.parse(work(JSON.stringify(job), body)) });
  } catch (error) {
    fail(error);
  }
};
