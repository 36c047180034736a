import { render } from "preact";
import { isReturning } from "../lab/memory.ts";
import { RuleBench } from "../mau/editor/bench.ts";
import { Page } from "../mau/editor/page.tsx";
import { loadFont } from "../table/measuring.ts";

const root = document.getElementById("lab");

if (root) {
  const bench = new RuleBench();
  void bench.arrive(new URLSearchParams(location.search).get("rule"), isReturning());
  await loadFont();
  render(<Page bench={bench} />, root);
}
