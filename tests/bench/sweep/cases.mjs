// Each file in `cases` is a table from a name to a case. A name is a route, "message TYPE" or "tickhall COMMAND",
// perhaps followed by a comma and what is special about it. A case is `async (hall, time, round)`, and is run several
// times. It is timed whole, unless it passes a part of itself to `time`. In place of the function, a table may have
// `{ run, once, only }`, for a case that cannot be repeated or is for one database.
import accounts from "./cases/accounts.mjs";
import admin from "./cases/admin.mjs";
import beginnings from "./cases/beginnings.mjs";
import catalogue from "./cases/catalogue.mjs";
import commands from "./cases/commands.mjs";
import door from "./cases/door.mjs";
import editor from "./cases/editor.mjs";
import endings from "./cases/endings.mjs";
import groups from "./cases/groups.mjs";
import leaderboards from "./cases/leaderboards.mjs";
import library from "./cases/library.mjs";
import matches from "./cases/matches.mjs";
import messages from "./cases/messages.mjs";
import names from "./cases/names.mjs";
import operating from "./cases/operating.mjs";
import royale from "./cases/royale.mjs";
import singleSignOn from "./cases/single-sign-on.mjs";
import solutionFiles from "./cases/solution-files.mjs";
import tournaments from "./cases/tournaments.mjs";

/** In the order that they run, so those that change the most come last. */
const areas = [
  beginnings,
  operating,
  leaderboards,
  matches,
  library,
  solutionFiles,
  catalogue,
  editor,
  messages,
  royale,
  tournaments,
  groups,
  names,
  accounts,
  singleSignOn,
  door,
  admin,
  commands,
  endings,
];

export const cases = areas.flatMap(Object.entries).map(([name, each]) => ({
  name,
  subject: name.split(", ")[0],
  ...(each.run ? each : { run: each }),
}));
