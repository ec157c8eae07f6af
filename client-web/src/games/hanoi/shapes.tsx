export const colours = { sky: "#1d3557", base: "#c98a4b", baseEdge: "#8f5a2b", rod: "#e9d3a8", ink: "#231a3d" };

/** Neighbours in size are far apart in hue. */
const discColours = ["#ffc53d", "#ff8273", "#62c8ff", "#9be564", "#d29bff", "#ffab70"];

interface DiscProps {
  disc: number;
  width: number;
  height: number;
}

/** Centred on the origin. Besides its width and colour it has its number, and even discs have square ends. */
export function DiscShape({ disc, width, height }: DiscProps) {
  const box = { x: -width / 2, y: -height / 2, width, height, rx: disc % 2 === 1 ? height / 2 : height / 6 };
  return (
    <>
      <rect {...box} fill={discColours[(disc - 1) % discColours.length]} stroke={colours.ink} stroke-width="2.5" />
      <path
        d={`M${(height - width) / 2} ${height * -0.24}h${Math.max(0, (width - height) / 2 - height * 0.62)}`}
        stroke="#fff9"
        stroke-width={height / 9}
        stroke-linecap="round"
      />
      <text dy=".36em" fill={colours.ink} font-size={9 + height * 0.4} font-weight="800" text-anchor="middle">
        {disc}
      </text>
    </>
  );
}
