import { effect } from "@preact/signals";
import { render } from "preact";
import { servers, takeCarried } from "./net/servers";
import { Token } from "./net/token";
import { clearAddress } from "./page/address";
import { guardPresses } from "./page/presses";
import "./page/translation";
import { Session } from "./state/session";
import { App } from "./ui/App";
import { loadMessages } from "./words/loading";
import "./styles/index.css";

const world = new URLSearchParams(location.search).get("world");
const [token, carried] = [new Token(world), takeCarried()];
if (typeof carried === "string") token.value = carried;
servers.toCarry = () => token.value;

await loadMessages(world ? { world } : {});
const session = new Session(world, token);
servers.world = () => session.about.value?.world;
void session.start();
// The cleanup runs when a character leaves.
effect(() => (session.player.value ? clearAddress : undefined));

guardPresses();
const root = document.getElementById("app");
if (root) render(<App session={session} />, root);
