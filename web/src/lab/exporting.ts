import type { Files } from "../transport/files.ts";
import { zip } from "./archive.ts";
import { contentOf, stemOf } from "./cards/folder.ts";

/** The game's folder as a zip, and that zip's name. Unpacked, it is what the command line takes. */
export function pack(rulesName: string, rules: string, files: Files): [Blob, string] {
  const members = [
    { name: rulesName, bytes: new TextEncoder().encode(rules) },
    ...Object.entries(files).map(([name, text]) => ({ name, bytes: contentOf(name, text) })),
  ];
  return [zip(members), `${stemOf(rulesName)}.zip`];
}
