/** A value that the browser keeps as JSON, beside the version of its format: 1 if it has none. */
export class Slot<Value extends object> {
  /** `judge` makes a value of what was stored, which may be anything. It may throw. */
  constructor(
    readonly key: string,
    private readonly version: number,
    private readonly judge: (stored: Value) => Value | null,
    private readonly scope: "browser" | "tab" = "browser",
  ) {}

  /** Merely naming a storage throws where it is blocked. */
  private get storage(): Storage {
    return this.scope === "tab" ? sessionStorage : localStorage;
  }

  /** Null if it is missing, damaged or of another version, or if storage is forbidden. */
  read(): Value | null {
    try {
      const { version = 1, ...stored } = JSON.parse(this.storage.getItem(this.key) ?? "");
      return version === this.version ? this.judge(stored) : null;
    } catch {
      return null;
    }
  }

  /** Null empties it. False if storage is full or forbidden. */
  write(value: Value | null): boolean {
    try {
      if (value)
        this.storage.setItem(this.key, JSON.stringify({ version: this.version, ...value }));
      else this.storage.removeItem(this.key);
      return true;
    } catch {
      return false;
    }
  }
}
