import { render } from "preact";
import { Lobby } from "../online/lobby.tsx";

const root = document.getElementById("lobby");

if (root) render(<Lobby games={JSON.parse(root.dataset.games ?? "[]")} />, root);
