/** The paper that lies on the felt: grids of values and pinned panels. See `sheets.css`. */

import type { OfferView, Panel, ValueView } from "../../transport/messages.ts";
import { offerId } from "../offers.ts";
import { type Block, piece } from "./blocks.ts";
import { type Grid, isSmall, type Scene } from "./plan.ts";

/** How hard a grid is pressed for height. */
export type Squeeze = "roomy" | "snug" | "folded";

const PADDING = 8;
const TITLE = 20;
const CELL_GAP = 4;
const FOLD = 4;
const NARROWEST_CELL = 33;
const SLIDER = { small: 276, large: 340, height: 48 };
const PANEL_ROW = { small: 18, large: 24 };
/** A grid of so many rows explains itself, and gives up its title when it is pressed. */
const TALL = 5;

/** A grid keeps the rules' columns, unless they are too many and no cell spans several. */
function columnsOf(values: readonly ValueView[], asked: number, most: number): number {
  const widestSpan = Math.max(1, ...values.map((value) => value.span));
  if (asked <= most || widestSpan > 1) return Math.max(asked, widestSpan);
  return Math.ceil(values.length / Math.ceil(values.length / Math.max(1, most)));
}

function cellsOf(values: readonly ValueView[], columns: number): [number, number][] {
  let [column, row] = [1, 1];
  return values.map(({ span }) => {
    if (column + span - 1 > columns) [column, row] = [1, row + 1];
    column += span;
    return [column - span, row];
  });
}

export function valueGrid(scene: Scene, offer: OfferView, limit: number, squeeze: Squeeze): Block {
  const values = offer.values ?? [];
  const theirs = offer.seat !== null && offer.seat !== scene.view.seat;
  const title = theirs ? `${scene.names[offer.seat]}: ${offer.label}` : offer.label;
  const least = squeeze !== "roomy" ? NARROWEST_CELL : isSmall(scene) ? 38 : 52;
  const needed = Math.max(
    least,
    ...values.map(({ label, span }) => (scene.measure(label, 15) + (offer.slider ? 0 : 8)) / span),
  );
  const room = limit - 2 * PADDING + CELL_GAP;
  const most = Math.floor(room / (needed + CELL_GAP));
  const columns = columnsOf(values, offer.columns ?? Math.max(1, values.length), most);
  const unfolded = cellsOf(values, columns);
  const tall = unfolded.at(-1)?.[1] ?? 0;
  const folded = squeeze === "folded" && tall > 2;
  const rows = folded ? Math.ceil(tall / 2) : tall;
  const cells = unfolded.map(([column, row]): [number, number] =>
    row > rows ? [column + columns + 1, row - rows] : [column, row],
  );

  const across = folded ? 2 * columns : columns;
  const fold = folded ? FOLD + CELL_GAP : 0;
  const widthAt = (cell: number) => across * (cell + CELL_GAP) - CELL_GAP + fold + 2 * PADDING;
  const wanted = Math.max(
    widthAt(needed + 8),
    scene.measure(title, 13) + 2 * PADDING + 4,
    offer.slider ? SLIDER[isSmall(scene) ? "small" : "large"] : 0,
  );
  const width = Math.max(Math.min(wanted, limit), widthAt(NARROWEST_CELL));
  const cellHeight = squeeze === "roomy" ? 44 : folded ? NARROWEST_CELL : 35;
  const body = rows * (cellHeight + CELL_GAP) - CELL_GAP + (offer.slider ? SLIDER.height : 0);
  // A slider's label is on its button.
  const titled = offer.slider ? theirs : squeeze === "roomy" || tall < TALL;
  const grid: Grid = { offer, title, titled, columns, folded, cells, cellHeight };
  return piece(`values:${offerId(offer)}`, width, (titled ? TITLE : 0) + body + 2 * PADDING, {
    kind: "values",
    grid,
  });
}

/** A panel taller than `most` scrolls, but it never has less than its heading and two rows. */
export function panelSheet(scene: Scene, panel: Panel, limit: number, most: number): Block {
  const columns = Math.max(...panel.rows.map((cells) => cells.length));
  const widths = Array.from({ length: columns }, (_, at) =>
    Math.max(
      ...panel.rows.map((cells) => scene.measure(cells[at] ?? "", isSmall(scene) ? 13 : 15) + 8),
    ),
  );
  const wanted = widths.reduce((sum, width) => sum + width, 2 * PADDING);
  const width = Math.min(limit, Math.max(wanted, 240));
  const leading = PANEL_ROW[isSmall(scene) ? "small" : "large"];
  const heightOf = (rows: number) => TITLE + rows * leading + 2 * PADDING;
  const fitting = Math.floor((most - heightOf(0)) / leading);
  const rows = Math.min(panel.rows.length, Math.max(fitting, 3));
  return piece(`panel:${panel.id}`, width, heightOf(rows), { kind: "panel", panel });
}
