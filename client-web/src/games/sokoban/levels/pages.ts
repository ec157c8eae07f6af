import { cataloguePage } from "../../../pages/catalogue/page";
import { SolutionsPage } from "../../../pages/solutions/page";
import type { Levels } from "../../game";
import { EditCopyLink } from "../editor/link";
import { EditorPage } from "../editor/page";
import { BringPage } from "./bring";
import { describe } from "./describe";
import { Details, Picture } from "./details";
import { PickerPage } from "./picker";
import { Thumbnail } from "./tile";
import "../sokoban.css";
import "./levels.css";

export const levels: Levels = {
  describe,
  Picture,
  Details,
  EditLink: EditCopyLink,
  pages: {
    "": PickerPage,
    bring: BringPage,
    solutions: SolutionsPage,
    edit: EditorPage,
    catalogue: cataloguePage(Thumbnail),
  },
};
