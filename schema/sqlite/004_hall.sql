-- Admins

-- Reports

-- Names

-- The door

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

-- Those that are under way at the provider. The keys are hashes of the state and of the browser's cookie.
CREATE TABLE sign_ons (
  state_hash   TEXT PRIMARY KEY,
  browser_hash TEXT NOT NULL,
  wish         TEXT NOT NULL,
  created_at   INTEGER NOT NULL
) STRICT;
CREATE INDEX sign_ons_by_age ON sign_ons (created_at, state_hash);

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
