-- Groups

CREATE TABLE groups (
  id          TEXT COLLATE "C" PRIMARY KEY,
  name        TEXT COLLATE "C" NOT NULL,
  code        TEXT COLLATE "C" NOT NULL UNIQUE,
  card_secret TEXT COLLATE "C" NOT NULL, -- with a request's key, which is not kept, it gives the passwords of that request's cards
  created_at  BIGINT NOT NULL
);

CREATE TABLE group_members (
  group_id  TEXT COLLATE "C" NOT NULL REFERENCES groups ON DELETE CASCADE,
  player_id TEXT COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
  owner     BIGINT NOT NULL DEFAULT 0,
  joined_at BIGINT NOT NULL,
  PRIMARY KEY (group_id, player_id)
);
CREATE INDEX group_members_by_player ON group_members (player_id);

-- An account that an owner made, for as long as it is a plain member of that group.
CREATE TABLE cards (
  player_id     TEXT COLLATE "C" PRIMARY KEY,
  group_id      TEXT COLLATE "C" NOT NULL,
  maker_id      TEXT COLLATE "C" REFERENCES players ON DELETE SET NULL,
  made_as       TEXT COLLATE "C" NOT NULL, -- that it was made with
  password_hash TEXT COLLATE "C" NOT NULL, -- of the card. The player's own differs once anything else has set it
  key_hash      TEXT COLLATE "C" NOT NULL, -- of the request that gave the card
  FOREIGN KEY (group_id, player_id) REFERENCES group_members ON DELETE CASCADE
);
CREATE INDEX cards_by_maker ON cards (maker_id);

-- The standing 'unlisted' keeps an account and its bots off whatever lists the standings 'account' and 'bot'.
ALTER TABLE players ADD COLUMN unlisted BIGINT NOT NULL DEFAULT 0;
-- An expression cannot be changed, so the column is made anew, with all that depends on it. A table cannot be altered
-- while the triggers of an earlier migration wait.
SET CONSTRAINTS ALL IMMEDIATE;
ALTER TABLE players DROP COLUMN standing CASCADE;
ALTER TABLE players ADD COLUMN standing TEXT COLLATE "C" GENERATED ALWAYS AS
  (CASE WHEN banned <> 0 THEN 'banned' WHEN unlisted = 1 AND kind <> 'deleted' THEN 'unlisted' ELSE kind END) STORED;
ALTER TABLE players ADD UNIQUE (id, standing);
ALTER TABLE bests ADD FOREIGN KEY (player_id, standing) REFERENCES players (id, standing)
  ON UPDATE CASCADE ON DELETE CASCADE;
CREATE TRIGGER standing_changed AFTER UPDATE OF kind, banned, unlisted ON players
  FOR EACH ROW WHEN (OLD.standing <> NEW.standing) EXECUTE FUNCTION note_standing();

-- Tournaments

-- Rounds
