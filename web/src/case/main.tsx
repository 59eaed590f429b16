import { render } from "preact";
import { guardPresses } from "../page/presses";
import "../page/translation";
import { loadMessages } from "../words/loading";
import { App } from "./App";
import { followAddress } from "./state/screen";
import "../page/common.css";
import "../styles/base.css";
import "../page/touch.css";
import "./parts/parts.css";
import "./lobby/lobby.css";
import "./board/board.css";
import "./board/timeline.css";
import "./ending/ending.css";

await loadMessages();
guardPresses();
followAddress();

const root = document.getElementById("app");
root?.replaceChildren();
if (root) render(<App />, root);
