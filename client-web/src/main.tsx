import "./ui/styles/tokens.css";
import "./ui/styles/base.css";
import "./ui/styles/controls.css";
import { render } from "preact";
import { currentPlayer } from "./net/current-player";
import { App } from "./pages/app";
import { moveBrowserLists } from "./state/browser-lists";
import { siteName } from "./state/site";
import { language } from "./text/language";
import { startPressGuard } from "./ui/input/press-guard";
import { startRouter } from "./ui/navigation/router";

document.documentElement.lang = language;
// The server's title is English, and would stand until the page has its own.
if (language !== "en") document.title = siteName;
currentPlayer.subscribe(moveBrowserLists);
startRouter();
startPressGuard();
const root = document.getElementById("app");
if (root) render(<App />, root);
