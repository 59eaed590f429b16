import { effect } from "@preact/signals";
import { render } from "preact";
import { reloadAfter } from "./net/reloading";
import { servers, takeCarried } from "./net/servers";
import { Token } from "./net/token";
import { clearAddress } from "./page/address";
import { guardPresses } from "./page/presses";
import "./page/translation";
import { Session } from "./state/session";
import { App } from "./ui/App";
import { t } from "./words/catalogue";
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
effect(() => reloadAfter(session.about.value?.draft));
// The cleanup runs when a character leaves.
effect(() => (session.player.value ? clearAddress : undefined));

effect(() => void (document.title = t("page-title")));
guardPresses();
const root = document.getElementById("app");
if (root) render(<App session={session} />, root);
