import { formatNumber } from "../../text/format";
import type { Game } from "../game";
import { moves } from "../measures";
import { brief } from "./brief";

export const measures: Game["measures"] = [moves, { id: "pushes", label: brief.pushes, format: formatNumber }];
