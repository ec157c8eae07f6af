// Simplified Chinese, written by a language model.

import type { serverText } from "../from-server";
import * as games from "./games";
import * as pages from "./pages";
import { site } from "./site";

const server: typeof serverText = {
  guest: (number) => `游客 ${number}`,
  deleted: "已注销的玩家",
  unlisted: "未公开的玩家",
  houseBots: {
    Bolt: "螺栓",
    Cog: "齿轮",
    Gasket: "垫片",
    Piston: "活塞",
    Ratchet: "棘轮",
    Rivet: "铆钉",
    Sprocket: "链轮",
    Widget: "小零件",
  },
};

export const catalogues = { site, ...pages, ...games, server };
