import { manufactoriaChapters } from "../../games/manufactoria/zh-Hans/levels";
import { manufactoria } from "../../games/manufactoria/zh-Hans/text";
import { sokoban } from "../../games/sokoban/zh-Hans/text";
import { messages } from "./messages";

export const catalogues = { sokoban, manufactoria, manufactoriaChapters, messages };
