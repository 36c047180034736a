import { render } from "preact";
import { AccountPage } from "../account/page.tsx";
import "../account/account.css";

const root = document.getElementById("account");

if (root) render(<AccountPage />, root);
