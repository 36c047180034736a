import { render } from "preact";
import { Setup } from "../tabletop/room/setup.tsx";

const root = document.getElementById("setup");

if (root) render(<Setup />, root);
