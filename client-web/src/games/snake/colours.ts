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
};
