import type { Face } from "../../transport/messages.ts";

/** The cards along each side of a page. */
export const ACROSS = 3;

export interface Counted {
  readonly count: number;
  readonly face: Face;
}

export function pagesOf(rows: readonly Counted[]): Face[][] {
  const faces = rows.flatMap(({ count, face }) => Array.from({ length: count }, () => face));
  const each = ACROSS ** 2;
  return Array.from({ length: Math.ceil(faces.length / each) }, (_, page) =>
    faces.slice(page * each, (page + 1) * each),
  );
}
