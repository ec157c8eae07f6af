import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/controls.css";
import { render } from "preact";
import { App } from "./pages/app";
import { language } from "./text/language";
import { startRouter } from "./ui/router";

document.documentElement.lang = language;
startRouter();
const root = document.getElementById("app");
if (root) render(<App />, root);
