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
const KEY = "cardwright.preferences";
const VERSION = 1;
const NAMES = Object.keys(CHOICES) as Name[];

/** Each value is judged alone, so one that is damaged does not cost the others. */
export function parsePreferences(text: string | null): Preferences {
  let stored: Record<string, unknown> | null = null;
  try {
    stored = JSON.parse(text ?? "null");
  } catch {
    return DEFAULTS;
  }
  if (stored?.version !== VERSION) return DEFAULTS;
  const valid = NAMES.filter((name) => CHOICES[name].some((choice) => choice === stored[name]));
  return { ...DEFAULTS, ...Object.fromEntries(valid.map((name) => [name, stored[name]])) };
}

function load(): Preferences {
  try {
    return parsePreferences(localStorage.getItem(KEY));
  } catch {
    return DEFAULTS;
  }
}

let current: Preferences | undefined;

export function preferences(): Preferences {
  current ??= load();
  return current;
}

export function applyPreferences(): void {
  Object.assign(document.documentElement.dataset, preferences());
}

export function prefer(change: Partial<Preferences>): void {
  current = { ...preferences(), ...change };
  applyPreferences();
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...current }));
  } catch {
    // Storage is full or forbidden: the choice lasts as long as the page.
  }
}
