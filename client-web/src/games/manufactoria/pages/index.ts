import { cataloguePage } from "../../../pages/catalogue/page";
import type { Levels } from "../../game";
import { chapterOf, kindOf, levelText, setupOf } from "../levels";
import { AuthorPage } from "./author";
import { CodesPage } from "./codes";
import { MapPage } from "./map";
import { OpenPage } from "./open";
import { Thumbnail } from "./thumbnail";
import "./pages.css";

export const levels: Levels = {
  describe(info) {
    const { name, about } = levelText(setupOf(info));
    return { id: info.id, name: info.title ?? name, about, group: chapterOf(info.id)?.name };
  },
  pages: {
    "": MapPage,
    open: OpenPage,
    codes: CodesPage,
    write: AuthorPage,
    catalogue: cataloguePage(Thumbnail, kindOf),
  },
};
