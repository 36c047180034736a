import { render } from "preact";
import { preloadCourts } from "../cards/french.tsx";
import { Viewer } from "../replay/viewer.tsx";
import { loadFont } from "../table/measuring.ts";

const root = document.getElementById("table");

if (root) {
  preloadCourts();
  await loadFont();
  render(<Viewer room={new URLSearchParams(location.search).get("room")} />, root);
}
