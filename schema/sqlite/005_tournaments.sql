-- Groups

CREATE TABLE groups (
  id          TEXT PRIMARY KEY,
  name        TEXT NOT NULL,
  code        TEXT NOT NULL UNIQUE,
  card_secret TEXT NOT NULL, -- with a request's key, which is not kept, it gives the passwords of that request's cards
  created_at  INTEGER NOT NULL
) STRICT;

CREATE TABLE group_members (
  group_id  TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
  player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
  owner     INTEGER NOT NULL DEFAULT 0,
  joined_at INTEGER NOT NULL,
  PRIMARY KEY (group_id, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX group_members_by_player ON group_members (player_id);

-- An account that an owner made, for as long as it is a plain member of that group.
CREATE TABLE cards (
  player_id     TEXT PRIMARY KEY,
  group_id      TEXT NOT NULL,
  maker_id      TEXT REFERENCES players ON DELETE SET NULL,
  made_as       TEXT NOT NULL, -- that it was made with
  password_hash TEXT NOT NULL, -- of the card. The player's own differs once anything else has set it
  key_hash      TEXT NOT NULL, -- of the request that gave the card
  FOREIGN KEY (group_id, player_id) REFERENCES group_members ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX cards_by_maker ON cards (maker_id);

-- The standing 'unlisted' keeps an account and its bots off whatever lists the standings 'account' and 'bot'.
ALTER TABLE players ADD COLUMN unlisted INTEGER NOT NULL DEFAULT 0;
-- No stored value changes, so the definition is edited in place, as SQLite's page on ALTER TABLE describes.
PRAGMA writable_schema = ON;
UPDATE sqlite_schema
SET sql = replace(sql, 'CASE WHEN banned = 0 THEN kind ELSE ''banned'' END',
  'CASE WHEN banned <> 0 THEN ''banned'' WHEN unlisted = 1 AND kind <> ''deleted'' THEN ''unlisted'' ELSE kind END')
WHERE type = 'table' AND name = 'players';
PRAGMA writable_schema = RESET;
DROP TRIGGER standing_changed;
CREATE TRIGGER standing_changed AFTER UPDATE OF kind, banned, unlisted ON players
WHEN OLD.standing <> NEW.standing BEGIN
  UPDATE scored_levels SET stale = 1
  WHERE (game, records) IN (SELECT game, records FROM solves WHERE player_id = NEW.id);
END;

-- Tournaments

-- Rounds
