import { effect } from "@preact/signals";
import { render } from "preact";
import { servers, unpack } from "./net/servers";
import { Token } from "./net/token";
import { clearAddress } from "./page/address";
import "./page/translation";
import { Session } from "./state/session";
import { guardPresses } from "./ui/actions/presses";
import { App } from "./ui/App";
import "./styles/base.css";
import "./page/touch.css";
import "./styles/front.css";
import "./styles/layout.css";
import "./styles/stage.css";
import "./styles/panels.css";

const world = new URLSearchParams(location.search).get("world");
const [token, carried] = [new Token(world), unpack()];
if (typeof carried === "string") token.value = carried;
servers.pack = () => token.value;

const session = new Session(world, token);
servers.world = () => session.about.value?.world;
void session.start();
// The cleanup runs when a character leaves.
effect(() => (session.player.value ? clearAddress : undefined));

guardPresses();
const root = document.getElementById("app");
if (root) render(<App session={session} />, root);
