/** The five colours, then many, none, and not known. */
export type Colour = "W" | "U" | "B" | "R" | "G" | "M" | "C" | "N";
export type Terrain = "dunes" | "sea" | "marsh" | "peaks" | "forest";

/** Hues in degrees, and a saturation in hundredths. */
export interface Palette {
  readonly sky: number;
  readonly glow: number;
  readonly ground: number;
  readonly saturation: number;
  /** The lightness of the sky overhead. */
  readonly light: number;
  readonly terrains: readonly Terrain[];
}

const ANY: readonly Terrain[] = ["dunes", "sea", "peaks", "forest"];

export const PALETTES: Readonly<Record<Colour, Palette>> = {
  W: { sky: 205, glow: 46, ground: 34, saturation: 58, light: 62, terrains: ["dunes"] },
  U: { sky: 226, glow: 178, ground: 212, saturation: 68, light: 26, terrains: ["sea"] },
  B: { sky: 262, glow: 312, ground: 270, saturation: 32, light: 13, terrains: ["marsh"] },
  R: { sky: 346, glow: 36, ground: 6, saturation: 74, light: 30, terrains: ["peaks"] },
  G: { sky: 176, glow: 68, ground: 146, saturation: 48, light: 28, terrains: ["forest"] },
  M: { sky: 252, glow: 38, ground: 300, saturation: 52, light: 28, terrains: ANY },
  C: { sky: 212, glow: 40, ground: 208, saturation: 20, light: 34, terrains: ["peaks", "dunes"] },
  N: { sky: 220, glow: 170, ground: 205, saturation: 40, light: 28, terrains: ANY },
};
