-- Admins

ALTER TABLE players ADD COLUMN admin INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN name_locked INTEGER NOT NULL DEFAULT 0; -- only an admin can change the name
CREATE INDEX admins ON players (created_at, id) WHERE admin = 1;
CREATE INDEX banned_players ON players (created_at, id) WHERE banned <> 0;
CREATE INDEX players_by_age ON players (created_at, id);
CREATE INDEX accounts_by_age ON players (created_at, id) WHERE kind = 'account';
CREATE INDEX players_by_name ON players (lower(name));

CREATE TABLE login_links (
  player_id   TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
  secret_hash TEXT NOT NULL UNIQUE,
  maker_id    TEXT NOT NULL, -- or empty
  expires_at  INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX login_links_by_maker ON login_links (maker_id);
CREATE INDEX login_links_by_expiry ON login_links (expires_at, player_id);

-- The links that servers have printed for the first admin. All go when there is one.
CREATE TABLE admin_links (
  secret_hash TEXT PRIMARY KEY,
  expires_at  INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- The id of a player who has been deleted is replaced by 'deleted'.
CREATE TABLE admin_acts (
  id         INTEGER PRIMARY KEY,
  done_at    INTEGER NOT NULL,
  actor_id   TEXT NOT NULL, -- empty for the shell
  act        TEXT NOT NULL,
  subject_id TEXT NOT NULL, -- the player whom it concerns, or empty
  detail     TEXT NOT NULL
) STRICT;
CREATE INDEX admin_acts_by_actor ON admin_acts (actor_id, id);
CREATE INDEX admin_acts_by_subject ON admin_acts (subject_id, id);

-- Reports

-- One row for each thing that has been reported, however often.
CREATE TABLE reports (
  id         TEXT PRIMARY KEY,
  kind       TEXT NOT NULL, -- such as 'name' or 'result'
  subject    TEXT NOT NULL, -- the id of the player, the match or the like
  wording    TEXT NOT NULL, -- what was reported of it, if that can change, as a name can
  created_at INTEGER NOT NULL,
  decided_at INTEGER,
  decision   TEXT,
  UNIQUE (subject, kind, wording)
) STRICT;
CREATE INDEX open_reports ON reports (created_at, id) WHERE decided_at IS NULL;
CREATE INDEX decided_reports ON reports (decided_at, id) WHERE decided_at IS NOT NULL;

-- Of the open reports.
CREATE TABLE reporters (
  report_id  TEXT NOT NULL REFERENCES reports ON DELETE CASCADE,
  player_id  TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
  created_at INTEGER NOT NULL,
  PRIMARY KEY (report_id, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX reporters_by_player ON reporters (player_id);

-- Names

-- The words that admins refuse or allow, beyond the built-in lists.
CREATE TABLE word_rules (
  folded  TEXT PRIMARY KEY,
  word    TEXT NOT NULL, -- as it was typed
  allowed INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

ALTER TABLE matches ADD COLUMN locked INTEGER NOT NULL DEFAULT 0; -- its lobby seats nobody new

-- Those whom a host has sent out of this lobby, or of one whose rematch it is.
CREATE TABLE removed_players (
  match_id  TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
  player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
  PRIMARY KEY (match_id, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX removed_players_by_player ON removed_players (player_id);

-- The door

-- Withdrawing one deletes its row. Without `uses` there is no limit.
CREATE TABLE invites (
  id         TEXT PRIMARY KEY,
  code       TEXT NOT NULL,
  label      TEXT NOT NULL,
  uses       INTEGER,
  used       INTEGER NOT NULL DEFAULT 0,
  created_at INTEGER NOT NULL,
  expires_at INTEGER NOT NULL
) STRICT;
CREATE UNIQUE INDEX invites_by_code ON invites (code);
CREATE INDEX invites_by_expiry ON invites (expires_at, id);

-- Links that can only watch.
CREATE TABLE projectors (
  id         TEXT PRIMARY KEY,
  code       TEXT NOT NULL,
  label      TEXT NOT NULL,
  created_at INTEGER NOT NULL
) STRICT;
CREATE UNIQUE INDEX projectors_by_code ON projectors (code);

-- Single sign-on

-- An account has at most one identity at each provider.
CREATE TABLE identities (
  issuer    TEXT NOT NULL,
  subject   TEXT NOT NULL,
  player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
  linked_at INTEGER NOT NULL,
  PRIMARY KEY (issuer, subject)
) STRICT;
CREATE UNIQUE INDEX identities_by_player ON identities (player_id, issuer);

-- Those that are under way at the provider.
CREATE TABLE sign_ons (
  state      TEXT PRIMARY KEY,
  wish       TEXT NOT NULL,
  created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX sign_ons_by_age ON sign_ons (created_at, state);

-- Webhooks

-- One row while the hall has a webhook, with the hash of its URL and the earliest time for the next post.
CREATE TABLE webhook (
  url_hash   TEXT PRIMARY KEY,
  not_before INTEGER NOT NULL
) STRICT;

CREATE TABLE announcements (
  id         INTEGER PRIMARY KEY AUTOINCREMENT,
  pieces     TEXT NOT NULL,
  path       TEXT NOT NULL,
  created_at INTEGER NOT NULL
) STRICT;
