import { render } from "preact";
import { guardPresses } from "../page/presses";
import "../page/translation";
import { loadMessages } from "../words/loading";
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
// Its own words are in English. It shares the clock and the map with the game.
await loadMessages({ language: "en" });
const root = document.getElementById("app");
if (root) render(<App />, root);
