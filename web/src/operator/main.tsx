import { render } from "preact";
import { guardPresses } from "../page/presses";
import "../page/translation";
import { App } from "./App";
import { takeKeyFromAddress } from "./key";
import { keepPlaceInAddress } from "./place";
import "./frame.css";
import "./timeline.css";
import "./lists.css";
import "./evidence.css";
import "./study.css";
import "../page/touch.css";

takeKeyFromAddress();
addEventListener("hashchange", takeKeyFromAddress);
keepPlaceInAddress();
guardPresses();
const root = document.getElementById("app");
if (root) render(<App />, root);
