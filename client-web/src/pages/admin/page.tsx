import { text } from "../../text";
import { Tabs } from "../../ui/controls/tabs";
import { EmptyPage, PendingPage } from "../../ui/display/states";
import { usePageTitle } from "../../ui/navigation/router";
import { LogInButton } from "../account/log-in-button";
import { NotFoundPage } from "../not-found";
import { adminPath, useIsAdmin } from "./access";
import { resultSection } from "./result";
import type { AdminSection } from "./section";
import { sections } from "./sections";
import { adminText } from "./text";
import "./admin.css";

function OnlyAdmins() {
  return (
    <EmptyPage heading={adminText.heading} icon="key" title={adminText.onlyAdmins} hint={adminText.onlyAdminsHint}>
      <LogInButton primary />
    </EmptyPage>
  );
}

function Section({ section: { id, name, View }, item }: { section: AdminSection; item?: string }) {
  usePageTitle(text.match.title(adminText.heading, name));
  const tabs = sections.map((each) => ({ name: each.name, href: adminPath(each.id), current: each.id === id }));
  return (
    <div class="page admin">
      <h1>{adminText.heading}</h1>
      <Tabs label={adminText.heading} tabs={tabs} />
      <View item={item} />
    </div>
  );
}

export function AdminPage({ section = sections[0]?.id, item }: { section?: string; item?: string }) {
  const { value: isAdmin, problem } = useIsAdmin();
  const shown = [...sections, resultSection].find(({ id }) => id === section);
  if (!shown) return <NotFoundPage />;
  if (isAdmin === undefined) return <PendingPage problem={problem} />;
  return isAdmin ? <Section section={shown} item={item} /> : <OnlyAdmins />;
}
