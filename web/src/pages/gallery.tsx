/** Draws the cards that the server has dealt to each tile. The page works without it. */

import { render } from "preact";
import { Paper } from "../cards/paper.tsx";
import { whoAmI } from "../transport/account.ts";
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

const signIn = document.querySelector<HTMLAnchorElement>(".masthead-sign-in");

if (signIn && (await whoAmI().catch(() => null))) {
  signIn.href = "/my-games";
  signIn.textContent = "My games";
}
