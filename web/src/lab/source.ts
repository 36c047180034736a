/** A game as the lab holds it: the text of its rules, and its sheets and pictures. */

import type { Files } from "../transport/files.ts";

export interface Source {
  readonly rules: string;
  readonly files?: Files;
}

export const NO_FILES: Files = Object.freeze({});

export function isFiles(value: unknown): value is Files {
  const isMap = typeof value === "object" && value !== null && !Array.isArray(value);
  return isMap && Object.values(value).every((text) => typeof text === "string");
}

export function includes(all: Source["files"], some: Source["files"]): boolean {
  return Object.entries(some ?? {}).every(([name, text]) => all?.[name] === text);
}

export function sameFiles(one: Source["files"], other: Source["files"]): boolean {
  return one === other || (includes(one, other) && includes(other, one));
}

export function isSame(one: Source | null | undefined, other: Source): boolean {
  return one?.rules === other.rules && sameFiles(one.files, other.files);
}
