import { render } from "preact";
import { Session } from "./state/session";
import { App } from "./ui/App";
import "./styles/base.css";
import "./styles/front.css";
import "./styles/layout.css";
import "./styles/stage.css";
import "./styles/panels.css";

const session = new Session(new URLSearchParams(location.search).get("world"));
void session.start();

const root = document.getElementById("app");
if (root) render(<App session={session} />, root);
