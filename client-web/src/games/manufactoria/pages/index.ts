import { cataloguePage } from "../../../pages/catalogue/page";
import { SolutionsPage } from "../../../pages/solutions/page";
import { paths } from "../../../ui/navigation/router";
import type { Levels } from "../../game";
import { gameId } from "../id";
import { chapterOf, kindOf, levelText, setupOf } from "../levels";
import { bareCode } from "../machine/machine";
import { PublishAdvice } from "../workshop/define";
import { AuthorPage } from "./author";
import { CodesPage } from "./codes";
import { Details } from "./details";
import { MapPage } from "./map";
import { OpenPage } from "./open";
import { Picture, Thumbnail } from "./thumbnail";
import "./pages.css";

export const levels: Levels = {
  describe(info) {
    const { name, about } = levelText(setupOf(info));
    return { id: info.id, name: info.title ?? name, about, group: chapterOf(info.id)?.name };
  },
  Picture,
  Details,
  PublishAdvice,
  editorPathOf: (variant, code) => `${paths.play(gameId, variant)}#${bareCode(code)}`,
  pages: {
    "": MapPage,
    open: OpenPage,
    codes: CodesPage,
    solutions: SolutionsPage,
    write: AuthorPage,
    catalogue: cataloguePage(Thumbnail, kindOf),
  },
};
