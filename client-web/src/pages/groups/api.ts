import { request } from "../../net/api";
import { meantPlayer } from "../../net/current-player";
import type {
  CardOrder,
  CardsBody,
  GroupBody,
  GroupCodeBody,
  GroupMembersBody,
  GroupsBody,
  MemberChange,
  NameFaults,
  NameList,
} from "../../protocol/http";

const at = (group: string) => `/groups/${encodeURIComponent(group)}`;

export const myGroups = () => request<GroupsBody>("GET", "/groups");

export const groupsApi = {
  make: (name: string) => request<GroupBody>("POST", "/groups", { name }),
  read: (group: string) => request<GroupMembersBody>("GET", at(group)),
  rename: (group: string, name: string) => request<GroupBody>("PUT", `${at(group)}/name`, { name }),
  renewCode: (group: string) => request<GroupBody>("POST", `${at(group)}/code`),
  delete: (group: string) => request<void>("DELETE", at(group)),
  find: (code: string) => request<GroupCodeBody>("GET", `/group-codes/${encodeURIComponent(code)}`),
  join: (group: string, code: string) => request<GroupBody>("POST", `${at(group)}/members`, { code }),
  changeMember: (group: string, player: string, change: MemberChange) =>
    request<GroupBody>("PUT", `${at(group)}/members/${player}`, change),
  removeMember: (group: string, player: string) => request<void>("DELETE", `${at(group)}/members/${player}`),
  leave: (group: string) => request<void>("DELETE", `${at(group)}/members/${meantPlayer()}`),
  checkNames: (group: string, list: NameList) => request<NameFaults>("POST", `${at(group)}/accounts/check`, list),
  makeAccounts: (group: string, list: NameList) => request<CardsBody>("POST", `${at(group)}/accounts`, list),
  giveCards: (group: string, order: CardOrder) => request<CardsBody>("POST", `${at(group)}/cards`, order),
  listMe: () => request<void>("PUT", "/me/listing", { listed: true }),
};

/** For one set of cards. Plain HTTP has no `crypto.randomUUID`. */
export const newCardKey = (): string => crypto.getRandomValues(new Uint32Array(5)).join("-").padStart(16, "0");
