import { render } from "preact";
import { preloadCourts } from "../cards/french.tsx";
import { arrival } from "../lobby/arrival.ts";
import { Host } from "../lobby/host.tsx";
import { recall } from "../lobby/memory.ts";
import { loadFont } from "../table/measuring.ts";
import type { Company } from "../transport/messages.ts";
import { SITE } from "../transport/site.ts";

const root = document.getElementById("table");
const { engine, game, about, printable } = root?.dataset ?? {};

if (root && game && about) {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const query = new URLSearchParams(location.search);
  if (SITE) query.delete("friends");
  const described = JSON.parse(about);
  const arrived = arrival(described, query, recall(game), navigation?.type === "reload");
  // With its query gone, the address reloads into the game in progress and not into another.
  history.replaceState(null, "", location.pathname + location.hash);
  const guide = document.getElementById("rules") ? "#rules" : undefined;
  preloadCourts();
  await loadFont();
  render(
    <Host
      engine={engine as Company["engine"]}
      game={game}
      about={described}
      guide={guide}
      printable={printable === "true"}
      arrival={arrived}
    />,
    root,
  );
}
