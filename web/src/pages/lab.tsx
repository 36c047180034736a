import { render } from "preact";
import { preloadCourts } from "../cards/french.tsx";
import { Lab } from "../lab/lab.ts";
import { isReturning } from "../lab/memory.ts";
import { Page } from "../lab/page.tsx";
import { loadFont } from "../table/measuring.ts";

const root = document.getElementById("lab");

if (root) {
  const lab = new Lab();
  void lab.arrive(new URLSearchParams(location.search), isReturning());
  preloadCourts();
  await loadFont();
  render(<Page lab={lab} />, root);
}
