// The registry of the games' translations.
export * from "../../games/2048/zh-Hans";
export * from "../../games/hanoi/zh-Hans";
export * from "../../games/manufactoria/zh-Hans";
export * from "../../games/puzzle/zh-Hans";
export * from "../../games/snake/zh-Hans";
export * from "../../games/sokoban/zh-Hans";
