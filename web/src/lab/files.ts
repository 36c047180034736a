/** Files of rules, as people have saved them. Errors are meant for a person. */

import { cleaned } from "./editor/marks.ts";

export function tooLarge(what: string, bytes: number, most: number): Error {
  const [unit, name] = most < 2 ** 20 ? [2 ** 10, "KiB"] : [2 ** 20, "MiB"];
  const size = (count: number) => `${Math.ceil(count / unit).toLocaleString("en")} ${name}`;
  return new Error(`${what} is too large: it is ${size(bytes)}, and the lab takes ${size(most)}.`);
}

export async function bytesOf(file: File, most: number): Promise<ArrayBuffer> {
  if (file.size > most) throw tooLarge(file.name, file.size, most);
  return file.arrayBuffer().catch(() => {
    throw new Error(`${file.name} cannot be read.`);
  });
}

export function decodeRules(name: string, bytes: ArrayBuffer, extension: string): string {
  const [first, second] = new Uint8Array(bytes);
  const advice = "Save it as UTF-8, then import it again.";
  if ((first === 0xff && second === 0xfe) || (first === 0xfe && second === 0xff)) {
    throw new Error(`${name} is not UTF-8 text, but UTF-16. ${advice}`);
  }
  const text = cleaned(new TextDecoder().decode(bytes));
  if (text.includes("\0")) {
    throw new Error(`${name} is not UTF-8 text. Rules are a ${extension} file.`);
  }
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    const line = text.slice(0, text.indexOf("\uFFFD")).split("\n").length;
    throw new Error(`${name} is not UTF-8 text: see line ${line}. ${advice}`);
  }
  return text;
}

export function fileNameFor(name: string, extension: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["rules"];
  return words.join("-") + extension;
}
