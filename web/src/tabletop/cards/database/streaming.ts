/** From a file's bytes to pages, a slice at a time. */

import { Binder, type Index, type Page } from "./pages.ts";
import { CardReader, Unreadable } from "./reader.ts";

export const MAX_FILE_BYTES = 2 ** 29;
const SLICE_BYTES = 2 ** 20;
const OTHER_BEGINNINGS: readonly (readonly [RegExp, string])[] = [
  [/^(fffe|feff|3c00|003c)/, "the file is UTF-16; save it as UTF-8"],
  [/^(504b0304|1f8b|fd377a58)/, "the file is compressed; unpack it first"],
];

export interface Progress {
  /** From 0 to 1. */
  readonly share: number;
  readonly cards: number;
}

/** Reading waits for `keep`, which is what bounds the memory. Rejects with `Unreadable`. */
export async function stream(
  file: Blob,
  keep: (pages: Page[], progress: Progress) => Promise<void>,
): Promise<{ index: Index; tokens: number }> {
  await checkKind(file);
  const binder = new Binder();
  const reader = new CardReader((card) => binder.add(card));
  const decoder = new TextDecoder("utf-8", { fatal: true });
  for (let start = 0; start < file.size; start += SLICE_BYTES) {
    const end = Math.min(start + SLICE_BYTES, file.size);
    const bytes = await file.slice(start, end).arrayBuffer();
    reader.write(decoded(decoder, bytes, reader.line));
    const progress = { share: end / file.size, cards: binder.names.length };
    await keep(binder.take(end === file.size), progress);
  }
  reader.end();
  const { names, links, tokens } = binder;
  return { index: { names, links, sets: [...reader.sets] }, tokens };
}

async function checkKind(file: Blob): Promise<void> {
  if (file.size > MAX_FILE_BYTES) {
    throw new Unreadable(`the file is larger than ${MAX_FILE_BYTES / 2 ** 20} MiB`);
  }
  const first = new Uint8Array(await file.slice(0, 4).arrayBuffer());
  const hex = [...first].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const other = OTHER_BEGINNINGS.find(([beginning]) => beginning.test(hex));
  if (other) throw new Unreadable(other[1]);
}

function decoded(decoder: TextDecoder, bytes: ArrayBuffer, firstLine: number): string {
  try {
    return decoder.decode(bytes, { stream: true });
  } catch {
    // A slice may begin with the end of a character, which is no fault.
    const text = new TextDecoder().decode(bytes).replace(/^\ufffd{1,3}/, "");
    const line = firstLine + text.slice(0, text.indexOf("\ufffd") + 1).split("\n").length - 1;
    throw new Unreadable(`line ${line}: the text is not UTF-8; save the file as UTF-8`);
  }
}
