import { paths } from "../../ui/navigation/router";

export const groupPaths = {
  one: (group: string) => `${paths.groups}/${group}`,
  addAccounts: (group: string) => `${paths.groups}/${group}/accounts`,
  invitation: (code: string) => `/g/${code}`,
  card: "/card",
};
