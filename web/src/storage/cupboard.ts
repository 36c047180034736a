/** For tests: Node has no localStorage. `room` is how many characters this one takes. */
export class Cupboard implements Storage {
  readonly items: Map<string, string>;
  room = Infinity;

  constructor(items: Record<string, string> = {}) {
    this.items = new Map(Object.entries(items));
  }

  get length() {
    return this.items.size;
  }

  key = (at: number) => [...this.items.keys()][at] ?? null;
  getItem = (key: string) => this.items.get(key) ?? null;
  removeItem = (key: string) => void this.items.delete(key);
  clear = () => this.items.clear();

  setItem(key: string, value: string) {
    const size = [...new Map(this.items).set(key, value).values()].join("").length;
    if (size > this.room) throw new DOMException("", "QuotaExceededError");
    this.items.set(key, value);
  }
}
