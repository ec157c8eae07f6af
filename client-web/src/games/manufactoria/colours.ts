import type { Colour } from "../../protocol/games/manufactoria";

export const colours = {
  floor: "#1d1736",
  tile: "#262046",
  belt: "#564c8a",
  bridge: "#7568b5",
  plate: "#3a3168",
  arrow: "#e9e2ff",
  ink: "#171129",
  gold: "#ffc53d",
  robot: "#fdf3e1",
};

export const symbolColours: Record<Colour, string> = { b: "#5cb3ff", r: "#ff6f61", g: "#4fdc8b", y: "#ffdd4a" };
