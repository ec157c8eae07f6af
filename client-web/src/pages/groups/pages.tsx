import { useLoad } from "../../net/load";
import { text } from "../../text";
import { EmptyPage, PendingPage } from "../../ui/display/states";
import { LogInButton } from "../account/log-in-button";
import { NotFoundPage } from "../not-found";
import { AddAccountsPage } from "./add-accounts";
import { groupsApi } from "./api";
import { CardLoginPage } from "./card-login";
import { GroupPage } from "./group";
import { JoinGroupPage } from "./join";
import { GroupListPage } from "./list";
import { groupsText } from "./text";
import "./groups.css";

/** An owner who shows the code sees people arrive. */
const pollMs = 5000;

function LogInFirst() {
  return (
    <EmptyPage wide icon="key" title={text.together.groups} hint={groupsText.logInFirst}>
      <LogInButton primary />
    </EmptyPage>
  );
}

function OneGroup({ id, part }: { id: string; part?: string }) {
  const { value, problem, reload } = useLoad(() => groupsApi.read(id), [], pollMs);
  if (problem === "login_required") return <LogInFirst />;
  if (problem === "unknown_group") return <NotFoundPage hint={groupsText.notFound} />;
  if (!value) return <PendingPage problem={problem} />;
  if (!part) return <GroupPage {...value} onChange={reload} />;
  if (part === "accounts" && value.group.role === "owner") {
    return <AddAccountsPage group={value.group} onChange={reload} />;
  }
  return <NotFoundPage />;
}

/** Every address under /groups, /g and /card. */
export function GroupPages({ url, segments: [name, first, second] }: { url: URL; segments: string[] }) {
  if (name === "card") return first ? <NotFoundPage /> : <CardLoginPage url={url} />;
  if (!first) return <GroupListPage />;
  if (name === "g") return second ? <NotFoundPage /> : <JoinGroupPage key={first} code={first} />;
  return <OneGroup key={first} id={first} part={second} />;
}
