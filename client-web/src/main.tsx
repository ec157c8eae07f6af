import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/controls.css";
import { render } from "preact";
import { moveBrowserLists } from "./net/browser-lists";
import { currentPlayer } from "./net/current-player";
import { App } from "./pages/app";
import { text } from "./text";
import { language } from "./text/language";
import { startPressGuard } from "./ui/press-guard";
import { startRouter } from "./ui/router";

document.documentElement.lang = language;
// The server's title is English, and would stand until the page has its own.
if (language !== "en") document.title = text.product;
currentPlayer.subscribe(moveBrowserLists);
startRouter();
startPressGuard();
const root = document.getElementById("app");
if (root) render(<App />, root);
