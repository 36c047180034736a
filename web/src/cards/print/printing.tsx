import { render } from "preact";
import type { PictureBook } from "../own/face.tsx";
import { Cutouts } from "./cutouts.tsx";
import type { Counted } from "./pages.ts";

/** A picture or a typeface that has yet to arrive would be missing from the paper. */
export async function printWhenDrawn(cutouts: Element): Promise<void> {
  const pictures = [...cutouts.querySelectorAll("img")].map((picture) => picture.decode());
  await Promise.allSettled([...pictures, document.fonts.ready]);
  print();
}

let cutouts: HTMLElement | undefined;

/** Prints these cards in place of the page that is open. */
export async function printCards(rows: readonly Counted[], pictures: PictureBook): Promise<void> {
  cutouts ??= Object.assign(document.createElement("div"), { className: "cutouts" });
  const holder = cutouts;
  render(<Cutouts rows={rows} pictures={pictures} />, holder);
  document.body.append(holder);
  // Not on `afterprint`, which a phone sends before it has drawn the pages.
  addEventListener("pointerdown", () => holder.remove(), { once: true });
  await printWhenDrawn(holder);
}
