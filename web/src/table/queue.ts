export type Step = () => Promise<void> | undefined;

/** The one owner of everything that takes time on the table. Steps run strictly in order. */
export class Queue {
  /** The array is also the token of its run: a cancelled run finds that it has been replaced. */
  private steps: Step[] | null = null;

  constructor(private readonly onIdle: () => void) {}

  push(steps: readonly Step[]): void {
    if (this.steps) this.steps.push(...steps);
    else void this.run([...steps]);
  }

  /** Drops the waiting steps. The one under way may finish, but nothing follows from it. */
  cancel(): void {
    this.steps = null;
  }

  private async run(steps: Step[]): Promise<void> {
    this.steps = steps;
    for (let step = steps.shift(); step; step = steps.shift()) {
      // Steps that take no time follow at once, so the table is drawn only after the last of them.
      const pending = step();
      if (pending) await pending;
      if (this.steps !== steps) return;
    }
    this.steps = null;
    this.onIdle();
  }
}
