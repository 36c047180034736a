/** A chord is the text of one key press, such as "Ctrl+Shift+D". */

type Press = Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "metaKey" | "altKey" | "shiftKey">;

const MODIFIERS = new Set(["Control", "Shift", "Alt", "AltGraph", "Meta", "CapsLock"]);
const SIGNS: Readonly<Record<string, string>> = {
  Period: ".",
  Comma: ",",
  Minus: "-",
  Equal: "=",
  Slash: "/",
  Semicolon: ";",
  Quote: "'",
  BracketLeft: "[",
  BracketRight: "]",
  Backslash: "\\",
  Backquote: "`",
};

/** By what is printed on the key. Where that is not Latin, or Option has changed it, by its place. */
function keyName({ key, code }: Press): string {
  if (key === " " || code === "Space") return "Space";
  if (/^[!-~]$/.test(key)) return key.toUpperCase();
  if (key.length > 1 && key !== "Dead") return key;
  return SIGNS[code] ?? code.replace(/^(Key|Digit)/, "");
}

/** Null for a modifier alone. A Mac's Command key counts as Ctrl. */
export function chordOf(press: Press): string | null {
  if (!press.key || MODIFIERS.has(press.key)) return null;
  const name = keyName(press);
  // Which signs need Shift depends on the keyboard.
  const shift = press.shiftKey && /^[A-Z]/.test(name);
  const held = [
    (press.ctrlKey || press.metaKey) && "Ctrl",
    press.altKey && "Alt",
    shift && "Shift",
  ];
  return [...held.filter(Boolean), name].join("+");
}

/** Those that a browser tab never passes to its page. */
export function isReserved(chord: string): boolean {
  return /^Ctrl\+(Shift\+)?([TWNQ]|Tab)$/.test(chord);
}

/** Those by which the table and its buttons are worked without a mouse. */
export function isStructural(chord: string): boolean {
  return /^(Enter|Space|Arrow\w+|ContextMenu|Shift\+(Tab|F10))$/.test(chord);
}
