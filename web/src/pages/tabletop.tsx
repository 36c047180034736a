import { render } from "preact";
import { tokenOnArrival } from "../online/keys.ts";
import { TablePage } from "../tabletop/room/page.tsx";
import { Visit } from "../tabletop/room/visit.ts";

const root = document.getElementById("table");
const room = root?.dataset.room;

if (root && room) render(<TablePage visit={new Visit(room, tokenOnArrival(room))} />, root);
