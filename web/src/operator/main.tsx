import { render } from "preact";
import { takeKeyFromAddress } from "./api";
import { App } from "./App";
import "./frame.css";
import "./timeline.css";
import "./lists.css";
import "./evidence.css";
import "./study.css";

takeKeyFromAddress();
addEventListener("hashchange", takeKeyFromAddress);
const root = document.getElementById("app");
if (root) render(<App />, root);
