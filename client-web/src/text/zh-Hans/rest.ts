import { manufactoriaChapters } from "../../games/manufactoria/zh-Hans/levels";
import { manufactoria } from "../../games/manufactoria/zh-Hans/text";
import { sokobanEditor } from "../../games/sokoban/zh-Hans/editor";
import { sokobanLevels } from "../../games/sokoban/zh-Hans/levels";
import { sokoban } from "../../games/sokoban/zh-Hans/text";
import type { listOffersText } from "../../pages/list-offers/text";
import * as admin from "./admin";
import { catalogue } from "./catalogue";
import { door } from "./door";
import { drafts } from "./drafts";
import { groups } from "./groups";
import * as laterPages from "./later-pages";
import * as levelPages from "./level-pages";
import { messages } from "./messages";
import * as names from "./names";
import { ranking } from "./ranking";
import { rounds } from "./rounds";
import { signOn } from "./sign-on";
import { tournaments } from "./tournaments";

const listOffers: typeof listOffersText = {
  heading: "留在此浏览器中的关卡",
  lead: "有人在此浏览器中添加过这些关卡。请保留属于你的那些。",
  accept: "保留",
  decline: "不是我的",
  noRoom: "你的文件和关卡太多了，请先移除一个。",
};

export const catalogues = {
  ...laterPages,
  ...admin,
  ...levelPages,
  door,
  drafts,
  ...names,
  groups,
  listOffers,
  catalogue,
  sokoban,
  sokobanEditor,
  sokobanLevels,
  manufactoria,
  manufactoriaChapters,
  messages,
  ranking,
  rounds,
  tournaments,
  signOn,
};
