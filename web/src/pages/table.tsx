import { render } from "preact";
import { preloadCourts } from "../cards/french.tsx";
import { Gathering } from "../online/gathering.ts";
import { tokenOnArrival } from "../online/keys.ts";
import { SharedTable } from "../online/shared.tsx";
import { SoloTable } from "../online/solo.tsx";
import { loadFont } from "../table/measuring.ts";
import type { Listing } from "../transport/messages.ts";

const root = document.getElementById("table");
const { room, listing: described } = root?.dataset ?? {};

if (root && room && described) {
  const listing: Listing = JSON.parse(described);
  const guide = document.getElementById("rules") ? "#rules" : undefined;
  const gathering = listing.opponents === "friends" && new Gathering(room, tokenOnArrival(room));
  preloadCourts();
  await loadFont();
  render(
    gathering ? (
      <SharedTable gathering={gathering} guide={guide} />
    ) : (
      <SoloTable room={room} listing={listing} guide={guide} />
    ),
    root,
  );
}
