import "./text/scripts.css";
import { loadLanguage } from "./text/language";

void loadLanguage().then(() => import("./main"));
