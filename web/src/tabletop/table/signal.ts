import { useLayoutEffect, useState } from "preact/hooks";

/** A value that changes with the pointer, too often to redraw the whole table for. */
export class Signal<Value> {
  private readonly watchers = new Set<() => void>();

  constructor(public value: Value) {}

  set(value: Value): void {
    if (value === this.value) return;
    this.value = value;
    for (const watcher of this.watchers) watcher();
  }

  watch(watcher: () => void): () => void {
    this.watchers.add(watcher);
    return () => void this.watchers.delete(watcher);
  }
}

export function useSignal<Value>(signal: Signal<Value>): Value {
  const [, redraw] = useState<object>();
  useLayoutEffect(() => signal.watch(() => redraw({})), [signal]);
  return signal.value;
}
