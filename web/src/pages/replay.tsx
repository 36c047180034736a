import { render } from "preact";
import { preloadCourts } from "../cards/french.tsx";
import { Viewer } from "../replay/viewer.tsx";
import { loadFont } from "../table/measuring.ts";

const root = document.getElementById("table");

if (root) {
  preloadCourts();
  await loadFont();
  const query = new URLSearchParams(location.search);
  render(<Viewer room={query.get("room")} game={Number(query.get("game")) || undefined} />, root);
}
