/** A game's own cards, laid out to be printed and cut. */

import { render } from "preact";
import { Cutouts } from "../cards/print/cutouts.tsx";
import { pagesOf } from "../cards/print/pages.ts";
import { printWhenDrawn } from "../cards/print/printing.tsx";
import { fetchCards } from "../transport/lab.ts";
import "../cards/print/page.css";

const root = document.getElementById("cutouts");
const summary = document.getElementById("cutouts-summary");
const button = document.querySelector<HTMLButtonElement>("#cutouts-print");

if (root?.dataset.game && summary && button) {
  try {
    const { sheets, pictures } = await fetchCards(root.dataset.game);
    const rows = sheets.flatMap((sheet) => sheet.rows);
    const pages = pagesOf(rows);
    render(<Cutouts rows={rows} pictures={pictures} />, root);
    const paper = pages.length === 1 ? "one page" : `${pages.length} pages`;
    summary.textContent = `${pages.flat().length} cards on ${paper} of A4 or Letter.`;
    button.onclick = () => printWhenDrawn(root);
    button.disabled = false;
    const fit = () => root.style.setProperty("--fit", String(Math.min(1, root.clientWidth / 770)));
    new ResizeObserver(fit).observe(document.documentElement);
  } catch (failure) {
    summary.textContent = (failure as Error).message;
  }
}
