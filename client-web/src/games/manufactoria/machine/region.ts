import type { Cell, Part } from "../../../protocol/games/manufactoria";
import { type Area, canBuildOn, contains, type Floor, keptInside, offset, shifted } from "./cells";
import { type Machine, without, withParts } from "./machine";
import { mirroredPart, turnedPart } from "./parts";

/** Selected parts. They float above the rest, so that what they pass over is still there when they move on. */
export interface Region {
  area: Area;
  /** Placed from the area's corner. */
  parts: Part[];
  beneath: Machine;
}

export function lift(machine: Machine, area: Area): Region {
  const inside = (part: Part) => contains(area, part);
  const parts = [...machine.values()].filter(inside).map((part) => ({ ...part, ...offset(area, part) }));
  return { area, parts, beneath: without(machine, inside) };
}

export function settle({ area, parts, beneath }: Region, floor: Floor): Machine {
  const placed = parts.map((part) => ({ ...part, ...shifted(area, part) }));
  return withParts(
    beneath,
    placed.filter((part) => canBuildOn(floor, part)),
  );
}

export const movedTo = (region: Region, corner: Cell, floor: Floor): Region => ({
  ...region,
  area: { ...region.area, ...keptInside(floor, corner, region.area) },
});

/** Clockwise, about its middle. */
export function turnedRegion({ area, parts, beneath }: Region, floor: Floor): Region {
  const slack = Math.trunc((area.width - area.height) / 2);
  const turned = {
    area: { ...area, width: area.height, height: area.width },
    parts: parts.map((part) => ({ ...turnedPart(part), x: area.height - 1 - part.y, y: part.x })),
    beneath,
  };
  return movedTo(turned, shifted(area, { x: slack, y: -slack }), floor);
}

export const mirroredRegion = (region: Region): Region => ({
  ...region,
  parts: region.parts.map((part) => ({ ...mirroredPart(part), x: region.area.width - 1 - part.x })),
});
