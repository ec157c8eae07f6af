import { translated } from "../../text/language";

export const guestNameText = translated("guestName", {
  heading: "What should we call you?",
  name: "Your name",
  hint: "Everyone here can see it, marked as a guest's. You need no password.",
  go: "Continue",
  skip: "Skip",
  change: "Change name",
  save: "Save",
});
