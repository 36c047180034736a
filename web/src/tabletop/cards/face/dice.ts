/** A number between two others, from a stream that a text decides. */
export type Dice = (low: number, high: number) => number;

export function diceFor(text: string): Dice {
  let state = 2166136261;
  for (let at = 0; at < text.length; at++) state = Math.imul(state ^ text.charCodeAt(at), 16777619);
  return (low, high) => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return low + (((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32) * (high - low);
  };
}

export function pick<Item>(dice: Dice, items: readonly Item[]): Item {
  return items[Math.floor(dice(0, items.length))] as Item;
}

export function times(count: number, draw: (at: number) => string): string {
  return Array.from({ length: count }, (_, at) => draw(at)).join("");
}
