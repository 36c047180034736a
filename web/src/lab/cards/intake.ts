/** Sheets and pictures on their way from the author's computer into a game. */

import type { Files } from "../../transport/files.ts";
import { readGameFile } from "../../transport/lab.ts";
import {
  excess,
  extensionOf,
  isPicture,
  isSheet,
  LIMITS,
  totalSize,
  withFile,
  without,
} from "./folder.ts";
import { shrink } from "./shrinking.ts";

const USUAL_PICTURE = 160 * 1024;
const LEAST_PICTURE = 8 * 1024;
/** Of the room that is left. The rest is for the sheets to grow in, and for later pictures. */
const BATCH_SHARE = 0.75;

export interface Arrival {
  readonly name: string;
  readonly content: Blob;
}

export interface Intake {
  readonly taken: Files;
  readonly shrunk: number;
  /** Why each of the rest was left out. */
  readonly refusals: readonly string[];
}

/**
 * Pictures share the room that `present` leaves. They keep their names, which the sheets use. Those
 * of a `whole` game are left as they are if they fit, so that an export comes back unchanged.
 */
export async function takeIn(
  arrivals: readonly Arrival[],
  present: Files,
  { whole = false } = {},
): Promise<Intake> {
  if (arrivals.length > LIMITS.count) {
    const refusal = `That is ${arrivals.length} files, and a game has at most ${LIMITS.count}.`;
    return { taken: {}, shrunk: 0, refusals: [refusal] };
  }
  const refusals: string[] = [];
  const staying = arrivals.reduce((files, { name }) => without(files, name), present);
  const ceiling = BATCH_SHARE * LIMITS.all + (1 - BATCH_SHARE) * totalSize(staying);
  let [taken, all, shrunk] = [{}, staying, 0];
  const fits = whole && arrivals.reduce((sum, { content }) => sum + content.size, 0) <= LIMITS.all;
  const smallestFirst = arrivals.toSorted((a, b) => a.content.size - b.content.size);
  for (const [at, { name, content }] of smallestFirst.entries()) {
    const share = (ceiling - totalSize(all)) / (arrivals.length - at);
    const most = fits ? LIMITS.file : Math.max(LEAST_PICTURE, Math.min(USUAL_PICTURE, share));
    try {
      const isPhoto = isPicture(name) && extensionOf(name) !== ".svg";
      const small = isPhoto ? await shrink(content, most) : content;
      const read = await readGameFile(name, small.slice(0, LIMITS.file + 1));
      const grown = withFile(all, read.name, read.text);
      const tooMuch = excess(grown);
      if (tooMuch) throw new Error(`${name} does not fit. ${tooMuch}`);
      [taken, all] = [withFile(taken, read.name, read.text), grown];
      shrunk += Number(small !== content);
    } catch (failure) {
      const { message } = failure as Error;
      refusals.push(message.includes(name) ? message : `${name}: ${message}`);
    }
  }
  return { taken, shrunk, refusals };
}

function bytesIn(name: string, dataUrl: string): Blob {
  try {
    const spelt = atob(dataUrl.slice(dataUrl.indexOf(",") + 1));
    return new Blob([Uint8Array.from(spelt, (letter) => letter.charCodeAt(0))]);
  } catch {
    throw new Error(`${name}: a picture must be given as a data URL, in base 64.`);
  }
}

/** A record's files. The lab draws its pictures even if no card has them, so each is read first. */
export async function vetted(files: Files): Promise<Files> {
  const tooMuch = excess(files);
  if (tooMuch) throw new Error(tooMuch);
  let sound = files;
  for (const [name, text] of Object.entries(files)) {
    if (isSheet(name)) continue;
    sound = { ...sound, [name]: (await readGameFile(name, bytesIn(name, text))).text };
  }
  return sound;
}
