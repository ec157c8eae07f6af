-- Uploads

-- A file of levels, or one custom level, that a player keeps.
CREATE TABLE uploads (
  player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
  game      TEXT NOT NULL,
  id        TEXT NOT NULL, -- follows from its levels, so it is the same for every player who has them
  levels    INTEGER NOT NULL,
  bytes     INTEGER NOT NULL,
  added_at  INTEGER NOT NULL,
  encoding  TEXT NOT NULL,
  about     TEXT NOT NULL,
  skipped   TEXT NOT NULL, -- a JSON array of the levels that could not be read
  PRIMARY KEY (player_id, game, id)
) STRICT;

-- The levels themselves are in `levels`, once for all who have them.
CREATE TABLE upload_levels (
  player_id TEXT NOT NULL,
  game      TEXT NOT NULL,
  upload_id TEXT NOT NULL,
  position  INTEGER NOT NULL,
  variant   TEXT NOT NULL,
  records   TEXT NOT NULL, -- what its solutions are kept under
  PRIMARY KEY (player_id, game, upload_id, position),
  FOREIGN KEY (player_id, game, upload_id) REFERENCES uploads ON UPDATE CASCADE ON DELETE CASCADE,
  FOREIGN KEY (game, variant) REFERENCES levels DEFERRABLE INITIALLY DEFERRED
) STRICT, WITHOUT ROWID;
CREATE INDEX upload_levels_by_variant ON upload_levels (game, variant, player_id);
CREATE INDEX upload_levels_by_records ON upload_levels (player_id, game, records);

-- When a level was last uploaded to 0.1.0, whose page listed it in a browser. It is null for all others.
ALTER TABLE levels ADD COLUMN listed_at INTEGER;
UPDATE levels SET listed_at = added_at WHERE collection_id IS NULL;

-- The lobby in which those who ask for the same quick match or rematch meet.
CREATE TABLE gatherings (
  key      TEXT PRIMARY KEY, -- 'quick/snake/people' or 'rematch/ID'
  match_id TEXT NOT NULL UNIQUE REFERENCES matches ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- Names and the clock

-- What made the rows of `name_keys`. They are made anew when a server starts and does not find itself here.
CREATE TABLE name_key_versions (
  version TEXT PRIMARY KEY
) STRICT, WITHOUT ROWID;

-- One row: what the server's clock showed a moment ago.
CREATE TABLE clock_readings (
  read_at INTEGER PRIMARY KEY
) STRICT, WITHOUT ROWID;

-- Stretches between two readings in which the clock jumped, or no server ran. Expiry leaves them out.
CREATE TABLE clock_gaps (
  ended_at INTEGER PRIMARY KEY,
  began_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- Unfinished matches
ALTER TABLE seats ADD COLUMN played INTEGER NOT NULL DEFAULT 1; -- 0 while a solo match has had no move
ALTER TABLE seats ADD COLUMN retired INTEGER NOT NULL DEFAULT 0; -- its player is out of a match that goes on

-- What a match is played for
ALTER TABLE matches ADD COLUMN purpose TEXT NOT NULL DEFAULT 'plain'; -- or 'daily' or 'house_run'
ALTER TABLE matches ADD COLUMN purpose_id TEXT NOT NULL DEFAULT ''; -- a daily try's day
UPDATE matches SET purpose = 'daily', purpose_id = substr(records, length('daily-') + 1) WHERE variant = 'daily';
UPDATE matches SET purpose = 'house_run' WHERE seats = 1 AND id IN (
  SELECT match_id FROM seats JOIN players ON players.id = player_id WHERE kind = 'house'
  UNION SELECT match_id FROM results JOIN players ON players.id = player_id WHERE kind = 'house');
