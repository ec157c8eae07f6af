/** The field is a lit screen, so it looks the same in both themes. */
export const colours = {
  field: "#0f2f35",
  dots: "#25595e",
  body: "#5fe39b",
  boosting: "#ffd75e",
  glow: "#ffffff38",
  dead: "#86aaa3",
  spots: "#0f2f3538",
  eye: "#ffffff",
  pupil: "#0f2f35",
  food: "#ff6b5e",
  shine: "#ffc2b8",
  leaf: "#a5e06b",
  crash: "#ffc53d",
  golden: "#ffc53d",
  wall: "#5b6f94",
  wallEdge: "#b9c9e8",
  wallShadow: "#00000059",
  lethal: "#2b0d1aee",
  lethalGlow: "#ff6b5e38",
  safe: "#5fe39b14",
  haze: "#04121659",
  map: "#061a1ed9",
  crowd: "#5fe39b4d",
};

/** Each variant has a ground of its own, so that even a small picture tells which it is. */
export const grounds = {
  classic: { field: colours.field, dots: colours.dots },
  sprint: { field: "#33202a", dots: "#5e3c48" },
  rush: { field: "#30216b", dots: "#57459f" },
  maze: { field: "#11233f", dots: "#294670" },
};
