-- Times are milliseconds since 1970 in UTC. Secrets are kept only as hashes.

-- A deleted player stays as a nameless row for as long as a match can refer to it.
CREATE TABLE players (
  id            TEXT PRIMARY KEY,
  kind          TEXT NOT NULL, -- 'guest', 'account', 'bot', 'house' or 'deleted'
  name          TEXT NOT NULL,
  password_hash TEXT,
  recovery_hash TEXT,
  created_at    INTEGER NOT NULL,
  seen_at       INTEGER, -- when a login was last used, or the player was deleted
  owner_id      TEXT REFERENCES players, -- of a bot
  heir_id       TEXT REFERENCES players, -- the account that a guest logged into, which took all that was theirs
  banned        INTEGER NOT NULL DEFAULT 0, -- 1 in person, plus 2 through a bot's owner
  standing      TEXT GENERATED ALWAYS AS (CASE WHEN banned = 0 THEN kind ELSE 'banned' END) STORED,
  UNIQUE (id, standing)
) STRICT;
CREATE INDEX guests_by_use ON players (seen_at, id) WHERE kind = 'guest';
CREATE UNIQUE INDEX players_of_nobody ON players (id) WHERE kind IN ('deleted', 'house');
CREATE INDEX players_by_owner ON players (owner_id) WHERE owner_id IS NOT NULL;
CREATE INDEX players_by_heir ON players (heir_id) WHERE heir_id IS NOT NULL;

-- The folded forms of each account's and bot's name. Two names that share one look alike.
CREATE TABLE name_keys (
  key       TEXT PRIMARY KEY,
  player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX name_keys_by_player ON name_keys (player_id);

CREATE TABLE logins (
  id         TEXT PRIMARY KEY,
  token_hash TEXT NOT NULL UNIQUE,
  player_id  TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
  created_at INTEGER NOT NULL,
  used_at    INTEGER -- null for a bot's, which never goes stale
) STRICT;
CREATE INDEX logins_by_player ON logins (player_id);
CREATE INDEX logins_by_use ON logins (used_at, id);

-- Changes that a running server must hear of, whichever program made them.
CREATE TABLE notices (
  id         INTEGER PRIMARY KEY AUTOINCREMENT,
  kind       TEXT NOT NULL,
  subject    TEXT NOT NULL,
  created_at INTEGER NOT NULL
) STRICT;

CREATE TABLE matches (
  id          TEXT PRIMARY KEY,
  game        TEXT NOT NULL,
  variant     TEXT NOT NULL,
  records     TEXT NOT NULL, -- what the variant's leaderboards and solutions are kept under
  rules       INTEGER NOT NULL,
  setup       TEXT NOT NULL,
  seed        TEXT NOT NULL,
  seats       INTEGER NOT NULL, -- that it was opened for
  waiting     INTEGER NOT NULL, -- it is still a lobby
  quick       INTEGER NOT NULL,
  started_at  INTEGER NOT NULL,
  tick        INTEGER NOT NULL, -- reached by saved_at
  saved_at    INTEGER NOT NULL,
  log_expired INTEGER NOT NULL DEFAULT 0, -- its log was deleted on purpose, and is not lost
  epoch       INTEGER NOT NULL DEFAULT 0 -- of the server that last held it; 0 for one that is alone
) STRICT;
CREATE INDEX matches_waiting ON matches (saved_at) WHERE waiting = 1;
CREATE INDEX matches_with_logs ON matches (saved_at, id) WHERE log_expired = 0;
CREATE INDEX matches_of_own_levels ON matches (variant) WHERE variant LIKE 'own-%';

CREATE TABLE lobby_codes (
  code     TEXT PRIMARY KEY,
  match_id TEXT NOT NULL UNIQUE REFERENCES matches ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- Of the days that have not closed yet.
CREATE TABLE daily_seeds (
  day  TEXT NOT NULL,
  game TEXT NOT NULL,
  seed TEXT NOT NULL,
  PRIMARY KEY (day, game)
) STRICT, WITHOUT ROWID;

CREATE TABLE daily_tries (
  day       TEXT NOT NULL,
  game      TEXT NOT NULL,
  player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
  match_id  TEXT NOT NULL UNIQUE REFERENCES matches ON DELETE CASCADE,
  PRIMARY KEY (day, game, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX daily_tries_by_player ON daily_tries (player_id);

-- A log in pieces, each some JSON objects between commas.
CREATE TABLE logs (
  match_id   TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
  last_entry INTEGER NOT NULL,
  entries    TEXT NOT NULL,
  PRIMARY KEY (match_id, last_entry)
) STRICT;

-- The newest progress of unfinished matches, a row for each commit, until it is filed in `matches` and `logs`.
CREATE TABLE tails (
  id       INTEGER PRIMARY KEY,
  saved_at INTEGER NOT NULL,
  progress TEXT NOT NULL, -- a line for each match: its id, tick, length of log and new entries, between spaces
  epoch    INTEGER NOT NULL DEFAULT 0 -- of the server that wrote it
) STRICT;

-- The seats of unfinished matches. Each becomes a result when its match ends.
CREATE TABLE seats (
  match_id   TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
  seat       INTEGER NOT NULL,
  player_id  TEXT NOT NULL REFERENCES players,
  superseded INTEGER NOT NULL DEFAULT 0, -- its player has started another, so it is being resigned
  PRIMARY KEY (match_id, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player_id, superseded);
CREATE INDEX seats_superseded ON seats (match_id) WHERE superseded = 1;
CREATE INDEX seats_of_shared_matches ON seats (match_id) WHERE seat = 1;

CREATE TABLE results (
  id          INTEGER PRIMARY KEY, -- rises, so it orders equal results
  match_id    TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
  seat        INTEGER NOT NULL,
  player_id   TEXT NOT NULL REFERENCES players,
  measures    TEXT NOT NULL,
  rank        INTEGER NOT NULL, -- in its match
  ranked      INTEGER NOT NULL,
  finished_at INTEGER NOT NULL,
  rating_before INTEGER, -- both null unless the match was rated for this seat
  rating_after  INTEGER,
  struck      INTEGER NOT NULL DEFAULT 0, -- from the leaderboards, by the operator
  UNIQUE (match_id, seat)
) STRICT;
CREATE INDEX results_by_player ON results (player_id, id);

-- Each player's best on each leaderboard in each period.
CREATE TABLE bests (
  leaderboard TEXT NOT NULL, -- 'snake/classic/score'
  period      TEXT NOT NULL, -- 'all', '2026-W52' or '2026-12-25'
  player_id   TEXT NOT NULL,
  standing    TEXT NOT NULL, -- follows the player's, which lists a new account and unlists a banned one
  first_key   INTEGER NOT NULL, -- the measures, signed so that lower is better
  second_key  INTEGER NOT NULL,
  result_id   INTEGER NOT NULL REFERENCES results ON DELETE CASCADE,
  PRIMARY KEY (player_id, leaderboard, period),
  FOREIGN KEY (player_id, standing) REFERENCES players (id, standing) ON UPDATE CASCADE ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX bests_in_order ON bests (leaderboard, period, standing, first_key, second_key, result_id);
CREATE INDEX bests_by_result ON bests (result_id);
CREATE INDEX bests_of_periods ON bests (result_id, period) WHERE period <> 'all';

-- How many bests have each first measure, so that a rank is a short sum and not a count of everybody above. Triggers
-- keep it, since cascades change bests too.
CREATE TABLE tallies (
  leaderboard TEXT NOT NULL,
  period      TEXT NOT NULL,
  standing    TEXT NOT NULL,
  first_key   INTEGER NOT NULL,
  players     INTEGER NOT NULL,
  PRIMARY KEY (leaderboard, period, standing, first_key)
) STRICT, WITHOUT ROWID;
CREATE TRIGGER tally_added AFTER INSERT ON bests BEGIN
  INSERT INTO tallies VALUES (NEW.leaderboard, NEW.period, NEW.standing, NEW.first_key, 1)
    ON CONFLICT DO UPDATE SET players = players + 1;
END;
CREATE TRIGGER tally_changed AFTER UPDATE ON bests BEGIN
  INSERT INTO tallies VALUES (NEW.leaderboard, NEW.period, NEW.standing, NEW.first_key, 1)
    ON CONFLICT DO UPDATE SET players = players + 1;
  UPDATE tallies SET players = players - 1
    WHERE (leaderboard, period, standing, first_key) = (OLD.leaderboard, OLD.period, OLD.standing, OLD.first_key);
END;
CREATE TRIGGER tally_removed AFTER DELETE ON bests BEGIN
  UPDATE tallies SET players = players - 1
    WHERE (leaderboard, period, standing, first_key) = (OLD.leaderboard, OLD.period, OLD.standing, OLD.first_key);
END;
CREATE TRIGGER tally_emptied AFTER UPDATE ON tallies WHEN NEW.players = 0 BEGIN
  DELETE FROM tallies
    WHERE (leaderboard, period, standing, first_key) = (NEW.leaderboard, NEW.period, NEW.standing, NEW.first_key);
END;

-- Each player's skill at a game, in millionths. The rating that is shown is listed in `bests`.
CREATE TABLE ratings (
  player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
  game      TEXT NOT NULL,
  mean      INTEGER NOT NULL,
  deviation INTEGER NOT NULL,
  matches   INTEGER NOT NULL,
  PRIMARY KEY (player_id, game)
) STRICT, WITHOUT ROWID;

-- Files of levels that the operator has installed.
CREATE TABLE collections (
  game        TEXT NOT NULL,
  id          TEXT NOT NULL,
  fingerprint TEXT NOT NULL, -- of its levels and their positions, whatever the file called them
  about       TEXT NOT NULL,
  added_at    INTEGER NOT NULL,
  PRIMARY KEY (game, id),
  UNIQUE (game, fingerprint)
) STRICT;

-- Variants beyond the built-in ones. A player's own has no collection or position.
CREATE TABLE levels (
  game          TEXT NOT NULL,
  variant       TEXT NOT NULL,
  collection_id TEXT,
  position      INTEGER,
  title         TEXT NOT NULL,
  records       TEXT NOT NULL,
  added_at      INTEGER NOT NULL,
  setup         TEXT NOT NULL,
  PRIMARY KEY (game, variant),
  FOREIGN KEY (game, collection_id) REFERENCES collections ON DELETE CASCADE
) STRICT;
CREATE INDEX levels_by_collection ON levels (game, collection_id, position);
CREATE INDEX levels_by_upload ON levels (added_at) WHERE collection_id IS NULL;

-- Each different solution that a player has proved for a level.
CREATE TABLE solutions (
  player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
  game      TEXT NOT NULL,
  records   TEXT NOT NULL,
  code_hash TEXT NOT NULL,
  code      TEXT NOT NULL,
  result_id INTEGER NOT NULL REFERENCES results ON DELETE CASCADE,
  PRIMARY KEY (player_id, game, records, code_hash)
) STRICT;
CREATE INDEX solutions_by_result ON solutions (result_id);

CREATE TABLE drafts (
  player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
  game      TEXT NOT NULL,
  variant   TEXT NOT NULL,
  id        TEXT NOT NULL,
  name      TEXT NOT NULL,
  code      TEXT NOT NULL,
  revision  INTEGER NOT NULL,
  saved_at  INTEGER NOT NULL,
  PRIMARY KEY (player_id, game, variant, id)
) STRICT;
CREATE INDEX drafts_of_own_levels ON drafts (variant) WHERE variant LIKE 'own-%';
