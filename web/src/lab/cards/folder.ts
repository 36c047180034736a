/** A game's sheets and pictures as a folder: their names, their sizes and their bytes. */

import type { Files } from "../../transport/files.ts";

/** The engine's limits, which the page keeps to so that it can say no before anything changes. */
export const LIMITS = { file: 512 * 1024, all: 3 * 2 ** 20, count: 200 };

export const SHEET_TYPES = ".csv,.tsv";
export const PICTURE_TYPES = ".png,.jpg,.jpeg,.gif,.webp,.avif,.svg";

export const extensionOf = (name: string) => /\.[^./]+$/.exec(name)?.[0].toLowerCase() ?? "";
export const stemOf = (name: string) => name.slice(0, name.length - extensionOf(name).length);
export const baseOf = (name: string) => name.replace(/^.*[/\\]/, "");
export const isSheet = (name: string) => SHEET_TYPES.split(",").includes(extensionOf(name));
export const isPicture = (name: string) => PICTURE_TYPES.split(",").includes(extensionOf(name));

/** What the rules know a file by. `Cards.csv` and `cards.tsv` would be the same deck. */
export function identityOf(name: string): string {
  return (isSheet(name) ? `${stemOf(name)}.csv` : name).normalize().toLowerCase();
}

export function namesake(files: Files, name: string): string | undefined {
  return Object.keys(files).find((each) => identityOf(each) === identityOf(name));
}

export function without(files: Files, name: string): Files {
  const gone = identityOf(name);
  return Object.fromEntries(Object.entries(files).filter(([each]) => identityOf(each) !== gone));
}

/** It takes the place of its namesake. */
export function withFile(files: Files, name: string, text: string): Files {
  return { ...without(files, name), [name]: text };
}

/** A sheet gets a byte order mark if it needs one, or Excel would garble its accents. */
export function contentOf(name: string, text: string): Uint8Array<ArrayBuffer> {
  if (isPicture(name)) {
    return Uint8Array.from(atob(text.slice(text.indexOf(",") + 1)), (byte) => byte.charCodeAt(0));
  }
  return new TextEncoder().encode(
    /^[^\ufeff]*[^\0-\x7f]/.test(text) && text[0] !== "\ufeff" ? `\ufeff${text}` : text,
  );
}

function sizeOf(name: string, text: string): number {
  return isPicture(name)
    ? Math.floor((text.length - text.indexOf(",")) * 0.75)
    : new Blob([text]).size;
}

export function totalSize(files: Files): number {
  return Object.entries(files).reduce((sum, [name, text]) => sum + sizeOf(name, text), 0);
}

export function inKiB(bytes: number): string {
  return `${Math.ceil(bytes / 1024).toLocaleString("en")} KiB`;
}

/** Why a game could not have these files, if it could not. */
export function excess(files: Files): string | null {
  const entries = Object.entries(files);
  const [large] = entries.find(([name, text]) => sizeOf(name, text) > LIMITS.file) ?? [];
  if (large) return `${large} is larger than ${inKiB(LIMITS.file)}, which is the limit for a file.`;
  if (entries.length > LIMITS.count) return `A game has at most ${LIMITS.count} files.`;
  const total = totalSize(files);
  return total > LIMITS.all
    ? `The files would come to ${inKiB(total)}, and a game has at most ${inKiB(LIMITS.all)}.`
    : null;
}

/** Why a file cannot have this name, if it cannot. */
export function misnamed(name: string): string | null {
  if (name.split("/").some((part) => !part || part.startsWith("."))) {
    return "A name cannot be empty, or begin with a dot or a slash.";
  }
  return /[\\:\p{Cc}]/u.test(name) ? "A name cannot hold a colon or a backslash." : null;
}

/** The line of GES that gives a zone this sheet's cards. */
export function usage(sheet: string): string {
  return `cards: :board.deck(name: '${stemOf(sheet).replaceAll("'", "''")}')[:shuffle]`;
}
