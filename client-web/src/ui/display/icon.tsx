const strokes = {
  up: "M12 19V5m-6 6 6-6 6 6",
  down: "M12 5v14m-6-6 6 6 6-6",
  left: "M19 12H5m6-6-6 6 6 6",
  right: "M5 12h14m-6-6 6 6-6 6",
  play: "M8 5v14l11-7z",
  pause: "M8.5 5v14m7-14v14",
  step: "M6 6v12l8.5-6zm12 0v12",
  first: "M18 6v12l-8.5-6zM6 6v12",
  undo: "M9 4 4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H11",
  redo: "m15 4 5 5-5 5m5-5H9.5a5.5 5.5 0 0 0 0 11H13",
  bulb: "M9 17c0-3-3.5-3.5-3.5-7.5a6.5 6.5 0 0 1 13 0c0 4-3.5 4.5-3.5 7.5zm1 4h4",
  plus: "M5 12h14m-7-7v14",
  minus: "M5 12h14",
  list: "M4 6h16M4 12h7m-7 6h7m4.5-6v7l5.5-3.5z",
  more: "m6 9 6 6 6-6",
  again: "M5 12a7 7 0 1 0 2.5-5.4L5 9m0-5v5h5",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  bolt: "M13.5 3 5.5 13.5h6L10.5 21l8-10.5h-6z",
  eye: "M2.5 12C5 7.5 8 5.5 12 5.5s7 2 9.5 6.5C19 16.5 16 18.5 12 18.5S5 16.5 2.5 12zM12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  tv: "M3 8h18v12H3zm5-5 4 5 4-5",
  cup: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5c0 3 1 5 3.5 5m10-5h3.5c0 3-1 5-3.5 5m-5 4v5m-4 0h8",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4.5 20.5c1-3.5 4-5 7.5-5s6.5 1.5 7.5 5",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  tick: "m5 13 4.5 4.5L19 7",
  alert: "M12 3.5 2.5 20h19zM12 10v4m0 3v.01",
  key: "M8 11a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zm3.5 1L20 3.5M16.5 7l3 3",
  cross: "m6 6 12 12M18 6 6 18",
  stop: "M6.5 6.5h11v11h-11z",
  turn: "M19 12a7 7 0 1 1-2.5-5.4L19 9m0-5v5h-5",
  mirror: "M12 3v18M8 8l-5 4 5 4zm8 0 5 4-5 4z",
  select: "M4 8V4h4m8 0h4v4m0 8v4h-4m-8 0H4v-4",
  eraser: "M20 20H8l-5-5L14 4l7 7-9 9M8 10l7 7",
  paste: "M8 5H5v16h14V5h-3M9 3h6v4H9z",
  folder: "M3 5h6l2 3h10v11H3z",
  question: "M8 8.5a4 4 0 1 1 6 3.5c-1.3.7-2 1.5-2 3m0 4v.01",
};

export type IconName = keyof typeof strokes;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={strokes[name]} />
    </svg>
  );
}
