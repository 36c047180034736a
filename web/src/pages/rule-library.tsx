import { render } from "preact";
import { RulesPage } from "../mau/library/page.tsx";

const root = document.getElementById("rules");

if (root) render(<RulesPage />, root);
