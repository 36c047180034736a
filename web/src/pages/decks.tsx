import { render } from "preact";
import { DecksPage } from "../tabletop/decks/editor/page.tsx";

const root = document.getElementById("decks");

if (root) render(<DecksPage />, root);
