/** The four French suits. Each outline fills a box from -50 to 50. */

export const SUIT_OUTLINES: ReadonlyMap<string, string> = new Map([
  [
    "clubs",
    "M0-50a23 23 0 0 1 17.5 38A23 23 0 1 1 5 21C6 36 10 44 19 50h-38C-10 44-6 36-5 21" +
      "A23 23 0 1 1-17.5-12 23 23 0 0 1 0-50Z",
  ],
  ["diamonds", "M0-52Q17-23 41 0 17 23 0 52-17 23-41 0-17-23 0-52Z"],
  [
    "spades",
    "M0-52C12-28 45-12 45 13c0 24-30 29-40 10C6 37 10 44 19 50h-38C-10 44-6 37-5 23" +
      "c-10 19-40 14-40-10C-45-12-12-28 0-52Z",
  ],
  ["hearts", "M0 50C-12 25-47 4-47-22c0-31 40-35 47-4 7-31 47-27 47 4C47 4 12 25 0 50Z"],
]);

/** Alternating colours keep neighbouring suits apart in a fan. */
export const SUIT_ORDER: readonly string[] = [...SUIT_OUTLINES.keys()];
