import { translated } from "../../text/language";

const en = {
  expired: "This link no longer works",
  logInAs: (name: string) => `Log in as ${name}`,
  loginExpired: "A login link works once, and only for a while. Ask whoever gave it to you for a new one.",
  accountLead: "Choose a new password. You do not need the old one, and other devices are logged out.",
  onceLead: "This link works once.",
  setPassword: "Set the password and log in",
  onlyLogIn: "Log in and keep the password",
  firstAdmin: "Become the first admin",
  adminExpired:
    "Either this server has an admin by now, or the link is too old. A server with no admin prints a new link each time it starts.",
  newAccountLead: "Make the account with which you will run this hall.",
  ownAccountLead: (name: string) => `You are logged in as ${name}. This account will run the hall.`,
  makeAccount: "Make the account",
  haveAccount: "Log in with an account that you have",
  become: "Become admin",
};

export const linksText = translated("links", en);
