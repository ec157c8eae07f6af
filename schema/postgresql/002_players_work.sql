-- Uploads

-- A file of levels, or one custom level, that a player keeps.
CREATE TABLE uploads (
  player_id TEXT COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
  game      TEXT COLLATE "C" NOT NULL,
  id        TEXT COLLATE "C" NOT NULL,
  levels    BIGINT NOT NULL,
  bytes     BIGINT NOT NULL,
  added_at  BIGINT NOT NULL,
  encoding  TEXT COLLATE "C" NOT NULL,
  about     TEXT COLLATE "C" NOT NULL,
  skipped   TEXT COLLATE "C" NOT NULL,
  PRIMARY KEY (player_id, game, id)
);

-- The levels themselves are in `levels`, once for all who have them.
CREATE TABLE upload_levels (
  player_id TEXT COLLATE "C" NOT NULL,
  game      TEXT COLLATE "C" NOT NULL,
  upload_id TEXT COLLATE "C" NOT NULL,
  position  BIGINT NOT NULL,
  variant   TEXT COLLATE "C" NOT NULL,
  records   TEXT COLLATE "C" NOT NULL,
  PRIMARY KEY (player_id, game, upload_id, position),
  FOREIGN KEY (player_id, game, upload_id) REFERENCES uploads ON UPDATE CASCADE ON DELETE CASCADE,
  FOREIGN KEY (game, variant) REFERENCES levels DEFERRABLE INITIALLY DEFERRED
);
CREATE INDEX upload_levels_by_variant ON upload_levels (game, variant, player_id);
CREATE INDEX upload_levels_by_records ON upload_levels (player_id, game, records);

-- When a level was last uploaded to 0.1.0, whose page listed it in a browser. It is null for all others.
ALTER TABLE levels ADD COLUMN listed_at BIGINT;
UPDATE levels SET listed_at = added_at WHERE collection_id IS NULL;

-- The lobby in which those who ask for the same quick match or rematch meet.
CREATE TABLE gatherings (
  key      TEXT COLLATE "C" PRIMARY KEY, -- 'quick/snake/people' or 'rematch/ID'
  match_id TEXT COLLATE "C" NOT NULL UNIQUE REFERENCES matches ON DELETE CASCADE
);

-- Names and the clock

CREATE TABLE name_key_versions (
  version TEXT COLLATE "C" PRIMARY KEY
);

CREATE TABLE clock_readings (
  read_at BIGINT PRIMARY KEY
);

CREATE TABLE clock_gaps (
  ended_at BIGINT PRIMARY KEY,
  began_at BIGINT NOT NULL
);

-- Unfinished matches
ALTER TABLE seats ADD COLUMN played BIGINT NOT NULL DEFAULT 1;
ALTER TABLE seats ADD COLUMN retired BIGINT NOT NULL DEFAULT 0;

-- What a match is played for
ALTER TABLE matches ADD COLUMN purpose TEXT NOT NULL DEFAULT 'plain';
ALTER TABLE matches ADD COLUMN purpose_id TEXT NOT NULL DEFAULT '';
UPDATE matches SET purpose = 'daily', purpose_id = substr(records, length('daily-') + 1) WHERE variant = 'daily';
UPDATE matches SET purpose = 'house_run' WHERE seats = 1 AND id IN (
  SELECT match_id FROM seats JOIN players ON players.id = player_id WHERE kind = 'house'
  UNION SELECT match_id FROM results JOIN players ON players.id = player_id WHERE kind = 'house');
