/** Draws the cards that the server has dealt to each tile. The tiles work without it. */

import { render } from "preact";
import { Paper } from "../cards/paper.tsx";
import type { Face } from "../transport/messages.ts";

for (const fan of document.querySelectorAll<HTMLElement>("[data-faces]")) {
  const faces: (Face | null)[] = JSON.parse(fan.dataset.faces ?? "[]");
  const opening = faces.length < 4 ? 2 : 0.9;
  render(
    faces.map((face, index) => (
      <span key={index} style={{ "--place": (index - (faces.length - 1) / 2) * opening }}>
        <Paper face={face} />
      </span>
    )),
    fan,
  );
}
