/** A deck on paper: nine cards of 63 by 88 mm to a page, edge to edge, so that one cut parts two. */

import { spokenFace } from "../naming.ts";
import { type PictureBook, Pictures } from "../own/face.tsx";
import { Paper } from "../paper.tsx";
import { ACROSS, type Counted, pagesOf } from "./pages.ts";
import "./cutouts.css";

const CARD = { width: 63, height: 88 };
/** The marks lie in a margin this wide. With it the block is 197 by 272 mm: less than A4 or Letter. */
const MARGIN = 4;

/** Many printers cannot reach the margin, so each corner has a small cross as well. */
function Marks({ cards }: { cards: number }) {
  const [columns, lines] = [Math.min(cards, ACROSS), Math.ceil(cards / ACROSS)];
  const cuts = (count: number, step: number) =>
    Array.from({ length: count + 1 }, (_, at) => at * step);
  const [xs, ys] = [cuts(columns, CARD.width), cuts(lines, CARD.height)];
  const strokes = [
    ...xs.map((x) => `M${x} ${-MARGIN}V0m0 ${lines * CARD.height}v${MARGIN}`),
    ...ys.map((y) => `M${-MARGIN} ${y}H0m${columns * CARD.width} 0h${MARGIN}`),
    ...xs.flatMap((x) => ys.map((y) => `M${x - 2} ${y}h4m-2-2v4`)),
  ];
  const [width, height] = [CARD.width, CARD.height].map((side) => ACROSS * side + 2 * MARGIN);
  return (
    <svg
      class="cutout-marks"
      viewBox={`${-MARGIN} ${-MARGIN} ${width} ${height}`}
      aria-hidden="true"
    >
      <path d={strokes.join("")} />
    </svg>
  );
}

export function Cutouts({ rows, pictures }: { rows: readonly Counted[]; pictures: PictureBook }) {
  return (
    <Pictures.Provider value={pictures}>
      {pagesOf(rows).map((faces, page) => (
        <div key={page} class="cutout-page">
          {faces.map((face, at) => (
            <span key={at} class="cutout" role="img" aria-label={spokenFace(face)}>
              <Paper face={face} />
            </span>
          ))}
          <Marks cards={faces.length} />
        </div>
      ))}
    </Pictures.Provider>
  );
}
