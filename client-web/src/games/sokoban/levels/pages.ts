import { cataloguePage } from "../../../pages/catalogue/page";
import type { Levels } from "../../game";
import { EditorPage } from "../editor/page";
import { BringPage } from "./bring";
import { describe } from "./describe";
import { PickerPage } from "./picker";
import { Thumbnail } from "./tile";
import "../sokoban.css";
import "./levels.css";

export const levels: Levels = {
  describe,
  pages: { "": PickerPage, bring: BringPage, edit: EditorPage, catalogue: cataloguePage(Thumbnail) },
};
