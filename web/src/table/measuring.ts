/** What the layout needs to know from the browser: the felt's size and the width of text. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";

const FONT = '600 100px "Figtree", system-ui, sans-serif';
const MOST_REMEMBERED = 5000;
/** How much larger than their text the style sheet draws ♣♦♥♠. */
const SIGN_GROWTH = 0.12;
const widths = new Map<string, number>();
const canvas = document.createElement("canvas").getContext("2d");

/** Text measured before its font has arrived would be measured in another. */
export async function loadFont(): Promise<void> {
  await document.fonts.load(FONT).catch(() => undefined);
  if (canvas) canvas.font = FONT;
}

function plainWidth(text: string): number {
  return canvas?.measureText(text).width ?? text.length * 60;
}

export function measureText(text: string, size: number): number {
  let width = widths.get(text);
  if (width === undefined) {
    if (widths.size > MOST_REMEMBERED) widths.clear();
    width = plainWidth(text) + SIGN_GROWTH * plainWidth(text.replace(/[^♣♦♥♠]/g, ""));
    widths.set(text, width);
  }
  return (width * size) / 100;
}

export function useSize() {
  const ref = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<{ width: number; height: number } | null>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const read = () => setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(read);
    observer.observe(element);
    read();
    return () => observer.disconnect();
  }, []);
  return [ref, size] as const;
}
