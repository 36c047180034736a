import { render } from "preact";
import { MyGames } from "../account/games.tsx";
import "../account/account.css";

const root = document.getElementById("my-games");

if (root) render(<MyGames />, root);
