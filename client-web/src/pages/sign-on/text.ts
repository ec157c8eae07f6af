import { translated } from "../../text/language";

const en = {
  back: "Back to the account page",
  linked: (provider: string) => `You can log in with ${provider}.`,
  staysLinked: (provider: string) => `${provider} stays linked. If you did not link it, unlink it too.`,
  link: (provider: string) => `Link ${provider}`,
  linkLead: (provider: string) => `You log in at ${provider} now, and can then log in here with it.`,
  unlink: (provider: string) => `Unlink ${provider}`,
  unlinkLead: "You then log in with your password alone. This logs you out on every other device.",
  unlinked: "Your account is unlinked.",
  setPassword: "Set a password",
  setPasswordLead: "It is a second way in. This logs you out on every other device.",
  passwordSet: "Your password is set.",
  again: (provider: string) => `Log in again with ${provider}`,
  askAdmin: "An admin can give you a login link.",
};

export const signOnText = translated("signOn", en);
