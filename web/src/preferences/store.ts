/** What the player likes, kept in the browser and mirrored on <html> for the style sheets. */

export const CHOICES = {
  theme: ["green", "midnight", "claret", "charcoal", "linen", "sky"],
  back: ["red", "blue", "forest", "ink", "sunburst"],
  deck: ["two", "four"],
  speed: ["slow", "normal", "fast", "instant"],
  sound: ["off", "on"],
} as const;

export type Name = keyof typeof CHOICES;
export type Preferences = { readonly [Each in Name]: (typeof CHOICES)[Each][number] };

const DEFAULTS: Preferences = {
  theme: "green",
  back: "red",
  deck: "two",
  speed: "normal",
  sound: "off",
};
export const KEY = "cardwright.preferences";
export const VERSION = 1;
const NAMES = Object.keys(CHOICES) as Name[];

/** From what boot.ts found. Each value is judged alone, so a damaged one does not cost the rest. */
function load(): Preferences {
  const { dataset } = document.documentElement;
  const valid = NAMES.filter((name) => CHOICES[name].some((choice) => choice === dataset[name]));
  return { ...DEFAULTS, ...Object.fromEntries(valid.map((name) => [name, dataset[name]])) };
}

let current: Preferences | undefined;

export function preferences(): Preferences {
  current ??= load();
  return current;
}

export function prefer(change: Partial<Preferences>): void {
  current = { ...preferences(), ...change };
  Object.assign(document.documentElement.dataset, current);
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...current }));
  } catch {
    // Storage is full or forbidden: the choice lasts as long as the page.
  }
}
