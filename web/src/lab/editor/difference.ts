/** Small changes that turn one text into another, so that the cursor, folds and marks stay put. */

export interface Change {
  readonly from: number;
  readonly to: number;
  readonly insert: string;
}

/** A position in the old text, and the one in the new text that corresponds to it. */
type Pair = readonly [number, number];

const LANDMARKS_TRIED = 200;

export function difference(old: string, fresh: string): Change[] {
  const changes: Change[] = [];
  const landmarks = sharedLines(old, fresh);
  let [from, start, passed] = [0, 0, 0];
  while (from < old.length || start < fresh.length) {
    if (old[from] === fresh[start]) {
      from += 1;
      start += 1;
      continue;
    }
    let [to, end]: Pair = [pastSpace(old, from), pastSpace(fresh, start)];
    if (to === from && end === start) {
      while ((landmarks[passed]?.[0] ?? from) < from) passed += 1;
      const ahead = landmarks.slice(passed, passed + LANDMARKS_TRIED);
      [to, end] = nearest(ahead.filter((pair) => pair[1] >= start)) ?? [old.length, fresh.length];
    }
    let shared = 0;
    const most = Math.min(to - from, end - start);
    while (shared < most && old[to - shared - 1] === fresh[end - shared - 1]) shared += 1;
    changes.push({ from, to: to - shared, insert: fresh.slice(start, end - shared) });
    [from, start] = [to, end];
  }
  return changes;
}

function pastSpace(text: string, position: number): number {
  let end = position;
  while (/\s/.test(text.charAt(end))) end += 1;
  return end;
}

function nearest(pairs: readonly Pair[]): Pair | undefined {
  return pairs.toSorted((a, b) => a[0] + a[1] - b[0] - b[1])[0];
}

/** The lines that each text has exactly once, in the old text's order. */
function sharedLines(old: string, fresh: string): Pair[] {
  const after = singleLines(fresh);
  return [...singleLines(old)].flatMap(([line, from]) => {
    const start = after.get(line) ?? null;
    return from === null || start === null ? [] : [[from, start] as const];
  });
}

function singleLines(text: string): Map<string, number | null> {
  const starts = new Map<string, number | null>();
  for (const { 0: line, index } of text.matchAll(/\S.*/g)) {
    starts.set(line, starts.has(line) ? null : index);
  }
  return starts;
}
