import type { Colour, Part } from "../../../protocol/games/manufactoria";
import { colours, symbolColours } from "../colours";
import { type Heading, turned, vectorOf } from "../machine/cells";
import { type Lane, lanesOf, type Side, sidesOf } from "../machine/parts";

/** Every picture here is centred on the origin, in a cell of this side. */
export const cellSide = 40;

const shapes: Record<Colour, string> = {
  b: "M0-10a10 10 0 1 0 .01 0z",
  r: "M-8.5-8.5h17v17h-17z",
  g: "M0-11 11 8.5h-22z",
  y: "M0-12 11 0 0 12-11 0z",
};

/** For a picture that is drawn pointing east. */
const facing = (heading: Heading) => `rotate(${heading * 90 - 180})`;

interface ShapeProps {
  colour: Colour;
  towards: Heading;
  distance: number;
  scale: number;
  fill?: string;
}

/** It stays upright wherever it is put, so that a square never looks like a diamond. */
function Shape({ colour, towards, distance, scale, fill }: ShapeProps) {
  const { x, y } = vectorOf(towards);
  return (
    <path
      data-colour={colour}
      d={shapes[colour]}
      transform={`translate(${x * distance} ${y * distance}) scale(${scale})`}
      fill={fill ?? symbolColours[colour]}
      stroke={fill ? "none" : colours.ink}
      stroke-width="2"
    />
  );
}

function Belt({ arms, width, colour = colours.belt }: { arms: Heading[]; width: number; colour?: string }) {
  const path = arms.map(vectorOf).map(({ x, y }) => `M0 0l${(x * (cellSide + 0.5)) / 2} ${(y * (cellSide + 0.5)) / 2}`);
  return (
    <>
      <path d={path.join("")} stroke={colour} stroke-width={width} stroke-linecap="butt" />
      <circle r={width / 2} fill={colour} />
    </>
  );
}

function Chevron({ heading, at, size }: { heading: Heading; at: number; size: number }) {
  const path = `M${at - size} ${-size}l${size} ${size}l${-size} ${size}`;
  return <path d={path} transform={facing(heading)} stroke={colours.arrow} stroke-width="2.8" fill="none" />;
}

function Single({ lane: { heading, writes }, inlets }: { lane: Lane; inlets?: Heading[] }) {
  return (
    <>
      <Belt arms={[heading, ...(inlets?.length ? inlets : [turned(heading, 2)])]} width={22} />
      {writes && <Shape colour={writes} towards={heading} distance={-3} scale={1.1} />}
      <Chevron heading={heading} at={writes ? 17 : 4} size={writes ? 5 : 6} />
    </>
  );
}

function CrossingLane({ lane: { heading }, above }: { lane: Lane; above: boolean }) {
  const arms = [heading, turned(heading, 2)];
  return (
    <>
      {above && <Belt arms={arms} width={21} colour={colours.ink} />}
      <Belt arms={arms} width={16} colour={above ? colours.bridge : colours.belt} />
      <Chevron heading={heading} at={17} size={4.5} />
    </>
  );
}

function BranchSide({ side: { heading, reads } }: { side: Side }) {
  if (!reads) return <Chevron heading={heading} at={17} size={5} />;
  return (
    <>
      <path d="M1-8.5h11.5L20 0l-7.5 8.5H1z" transform={facing(heading)} fill={symbolColours[reads]} />
      <Shape colour={reads} towards={heading} distance={9} scale={0.48} fill={colours.ink} />
    </>
  );
}

/** `inlets` are the sides from which other parts lead in, so that belts are drawn joined. */
export function PartArt({ part, inlets }: { part: Part; inlets?: Heading[] }) {
  const [lane, across] = lanesOf(part);
  if (lane && !across) return <Single lane={lane} inlets={inlets} />;
  if (lane && across) {
    return (
      <>
        <CrossingLane lane={lane} above={false} />
        <CrossingLane lane={across} above />
        {[lane, across].map(
          ({ heading, writes }) =>
            writes && <Shape key={heading} colour={writes} towards={heading} distance={-12} scale={0.7} />,
        )}
      </>
    );
  }
  return (
    <>
      <rect
        x="-18.5"
        y="-18.5"
        width="37"
        height="37"
        rx="9"
        fill={colours.plate}
        stroke={colours.bridge}
        stroke-width="1.5"
      />
      {sidesOf(part).map((side) => (
        <BranchSide key={side.heading} side={side} />
      ))}
    </>
  );
}

export function PartIcon({ part }: { part: Part }) {
  return (
    <svg class="mf-art" viewBox="-20 -20 40 40" aria-hidden="true">
      <PartArt part={part} />
    </svg>
  );
}
