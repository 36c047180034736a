/** A tabletop game's batches, as the state after any number of them. */

import { EMPTY, reduce, type TableState } from "../tabletop/state/index.ts";
import type { Batch } from "../transport/tabletop-messages.ts";

const STRIDE = 32;

export class Spool {
  /** The last position. At 0 the first batch, which lays the table, has been applied. */
  readonly length: number;
  private readonly marks: TableState[] = [EMPTY];
  private latest = { count: 0, state: EMPTY };

  constructor(private readonly batches: readonly Batch[]) {
    this.length = Math.max(0, batches.length - 1);
  }

  at(position: number): TableState {
    const wanted = position + 1;
    const mark = Math.min(Math.floor(wanted / STRIDE), this.marks.length - 1);
    let { count, state } = this.latest;
    if (count > wanted || count < mark * STRIDE) {
      [count, state] = [mark * STRIDE, this.marks[mark] ?? EMPTY];
    }
    for (const batch of this.batches.slice(count, wanted)) {
      state = reduce(state, batch);
      if (++count % STRIDE === 0) this.marks[count / STRIDE] = state;
    }
    this.latest = { count, state };
    return state;
  }
}
