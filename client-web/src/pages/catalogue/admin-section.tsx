import { useLoad } from "../../net/load";
import type { CatalogueLevel } from "../../protocol/http";
import { useAction } from "../../ui/controls/action";
import { Button } from "../../ui/controls/button";
import { Awaited, Notice } from "../../ui/display/states";
import { adminPath } from "../admin/access";
import type { ReportKind } from "../admin/report-kinds";
import type { AdminSection } from "../admin/section";
import { catalogueApi } from "./api";
import { Pager } from "./pager";
import { LevelAuthor, LevelNote, LevelTitle } from "./parts";
import { levelPath } from "./paths";
import { catalogueText } from "./text";

const words = catalogueText.admin;
const id = "levels";

function Summary({ level }: { level: CatalogueLevel }) {
  return (
    <>
      <a href={levelPath(level)}>
        <LevelTitle level={level} />
      </a>
      <LevelAuthor level={level} />
      <LevelNote level={level} />
    </>
  );
}

export const levelReport: ReportKind = {
  heading: words.reported,
  View: ({ report: { level } }) => <div class="catalogue-panel">{level && <Summary level={level} />}</div>,
  decisions: ({ level }) => ({
    take_down: catalogueText.takeDown,
    ...(level?.author && { ban: words.takeDownAndBan }),
  }),
};

function Takedowns({ item: cursor }: { item?: string }) {
  const loaded = useLoad(() => catalogueApi.takedowns(cursor), [cursor]);
  const { reason, run } = useAction();
  return (
    <section class="stack">
      <h2>{words.heading}</h2>
      <p class="muted">{words.hint}</p>
      {reason && <Notice message={reason} />}
      <Awaited loaded={loaded}>
        {({ levels, next }) => (
          <>
            {levels.length === 0 && <p>{words.none}</p>}
            {levels.map((level) => (
              <div key={level.variant} class="card catalogue-panel">
                <Summary level={level} />
                <div class="catalogue-controls">
                  <Button
                    label={words.restore}
                    onClick={() => run(() => catalogueApi.restore(level).then(loaded.reload))}
                  />
                </div>
              </div>
            ))}
            <Pager cursor={cursor} next={next} pathOf={(page) => adminPath(id, page)} />
          </>
        )}
      </Awaited>
    </section>
  );
}

export const levelsSection: AdminSection = { id, name: words.name, View: Takedowns };
