import { useId, useState } from "preact/hooks";
import type { Invite, Pass } from "../../protocol/http";
import { site } from "../../state/site";
import { formatDate } from "../../text/format";
import { language } from "../../text/language";
import { Field } from "../../ui/controls/field";
import { paths } from "../../ui/navigation/router";
import type { AdminSection } from "../admin/section";
import { Passes, PassLink } from "./passes";
import { doorText } from "./text";
import { isWatchPage } from "./watch-pages";

const { invites, projectors } = doorText;
const times = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
const usualHours = "168";

function Invites() {
  const id = useId();
  return (
    <Passes<Invite>
      kind="invites"
      lead={doorText.access[site.access ?? "open"]}
      describe={({ used, uses, expires_at }) =>
        `${invites.used(used, uses)} · ${invites.until(times.format(new Date(expires_at)))}`
      }
      show={({ code, path }) => (
        <>
          <code>{code}</code>
          <PassLink path={path} />
        </>
      )}
    >
      <div class="field">
        <label for={`${id}-life`}>{invites.life}</label>
        <select id={`${id}-life`} class="input" name="hours">
          {Object.entries(invites.lives).map(([hours, name]) => (
            <option key={hours} value={hours} selected={hours === usualHours}>
              {name}
            </option>
          ))}
        </select>
      </div>
      <Field label={invites.uses} name="uses" type="number" min={1} max={100_000} />
    </Passes>
  );
}

function ProjectorLink({ code }: { code: string }) {
  const [page, setPage] = useState(paths.tv());
  const [pathname = "", query] = page
    .trim()
    .replace(/^https?:\/\/[^/]+|#.*/g, "")
    .split("?");
  const fits = isWatchPage({ pathname });
  const fields = new URLSearchParams(query);
  fields.set("projector", code);
  return (
    <>
      <Field label={projectors.page} hint={projectors.pageHint} value={page} aria-invalid={!fits} onChange={setPage} />
      {fits && <PassLink path={`${pathname}?${fields}`} />}
    </>
  );
}

function View() {
  return (
    <>
      <Invites />
      {site.access === "members" && (
        <Passes<Pass>
          kind="projectors"
          lead={projectors.lead}
          describe={({ created_at }) => formatDate(created_at)}
          show={({ code }) => <ProjectorLink code={code} />}
        />
      )}
    </>
  );
}

export const doorSection: AdminSection = { id: "door", name: doorText.section, View };
