import { queryOf } from "../../net/api";
import { paths } from "../../ui/navigation/router";

export const listTabs = ["open", "mine", "past"] as const;
export type ListTab = (typeof listTabs)[number];

const pathOf = (id: string) => `${paths.tournaments}/${id}`;

/** With its `code`, an address lets whoever opens it enter, or show the code on a projector that has no login. */
export const tournamentPaths = {
  list: (tab: ListTab) => paths.tournaments + queryOf({ show: tab === "open" ? undefined : tab }),
  make: (group?: string) => pathOf("new") + queryOf({ group }),
  one: (id: string, code?: string) => pathOf(id) + queryOf({ code }),
  screen: (id: string, code?: string) => `${pathOf(id)}/screen${queryOf({ code })}`,
  round: (id: string, match: string) => `${pathOf(id)}/round${queryOf({ match })}`,
  sheet: (id: string) => `${pathOf(id)}/sheet`,
  invitation: (code: string) => `/t/${code}`,
};
