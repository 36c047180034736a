/** Where a sheet's rows lie in its text. A cell in quotes may run over several lines. */

const ROW = /(?:(?<=^|[,;\t]) *"(?:[^"]|"")*"|[^\n])*/gmy;

/** Rows count from 1, as in a spreadsheet. One past the end is the last. */
export function spanOfRow(text: string, row: number): { from: number; to: number } {
  for (let [from, number] = [0, 1]; ; number++) {
    ROW.lastIndex = from;
    const to = from + (ROW.exec(text)?.[0].length ?? 0);
    if (number >= row || to >= text.length) return { from, to };
    from = to + 1;
  }
}
