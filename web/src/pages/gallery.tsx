/** Draws the cards that the server has dealt to each tile. The page works without it. */

import { render, type VNode } from "preact";
import { Pictures } from "../cards/own/face.tsx";
import { Paper } from "../cards/paper.tsx";
import { whoAmI } from "../transport/account.ts";
import type { Face } from "../transport/messages.ts";

const SAMPLE_CARDS = ["Moss Golem", "Tide Warden", "Ember Fox"];

function spread(cards: readonly VNode[], fan: Element): void {
  const opening = cards.length < 4 ? 2 : 0.9;
  render(
    cards.map((card, index) => (
      <span key={index} style={{ "--place": (index - (cards.length - 1) / 2) * opening }}>
        {card}
      </span>
    )),
    fan,
  );
}

for (const fan of document.querySelectorAll<HTMLElement>("[data-faces]")) {
  const faces: (Face | null)[] = JSON.parse(fan.dataset.faces ?? "[]");
  const pictures = JSON.parse(fan.dataset.pictures ?? "{}");
  spread(
    faces.map((face, index) => (
      <Pictures.Provider key={index} value={pictures}>
        <Paper face={face} />
      </Pictures.Provider>
    )),
    fan,
  );
}

const samples = document.getElementById("sample-cards");

if (samples) {
  void import("../tabletop/cards/face.tsx").then(({ CardFace }) =>
    spread(
      SAMPLE_CARDS.map((name) => <CardFace key={name} name={name} />),
      samples,
    ),
  );
}

const signIn = document.querySelector<HTMLAnchorElement>(".masthead-sign-in");

if (signIn && (await whoAmI().catch(() => null))) {
  signIn.href = "/my-games";
  signIn.textContent = "My games";
}
