-- The catalogue

CREATE TABLE catalogue (
  id            INTEGER PRIMARY KEY, -- rises
  game          TEXT NOT NULL,
  variant       TEXT NOT NULL,
  fingerprint   TEXT NOT NULL, -- the same for the same puzzle, whatever it is called and however it is turned
  leaderboard   TEXT NOT NULL, -- its first, whose entries are its solvers
  title         TEXT NOT NULL,
  words         TEXT NOT NULL, -- of the title, folded, each after a space
  note          TEXT NOT NULL,
  large         INTEGER NOT NULL, -- its setup is left out of lists
  author_id     TEXT REFERENCES players ON DELETE SET NULL,
  author_banned INTEGER NOT NULL DEFAULT 0,
  published_at  INTEGER NOT NULL,
  state         TEXT NOT NULL, -- 'published', 'withdrawn' or 'taken_down'
  state_before  TEXT, -- it was taken down
  tries         INTEGER NOT NULL DEFAULT 0, -- triggers keep these three, from `catalogue_tries`
  solvers       INTEGER NOT NULL DEFAULT 0,
  likes         INTEGER NOT NULL DEFAULT 0,
  listed        INTEGER GENERATED ALWAYS AS (CASE WHEN state = 'published' AND author_banned = 0 THEN 1 ELSE 0 END) STORED,
  -- These two end in the id, so that no two levels tie and one number is a cursor.
  popularity    INTEGER GENERATED ALWAYS AS ((solvers + 3 * likes) * 4294967296 + id) STORED,
  hardness      INTEGER GENERATED ALWAYS AS (10000 * (tries - solvers) / (tries + 3) * 4294967296 + id) STORED,
  UNIQUE (game, variant),
  FOREIGN KEY (game, variant) REFERENCES levels ON DELETE CASCADE
) STRICT;
CREATE INDEX catalogue_by_age ON catalogue (game, id) WHERE listed = 1;
CREATE INDEX catalogue_by_popularity ON catalogue (game, popularity) WHERE listed = 1;
CREATE INDEX catalogue_by_hardness ON catalogue (game, hardness) WHERE listed = 1;
CREATE INDEX catalogue_by_fingerprint ON catalogue (fingerprint);
CREATE INDEX catalogue_by_leaderboard ON catalogue (leaderboard);
CREATE INDEX catalogue_by_author ON catalogue (author_id);
CREATE INDEX catalogue_taken_down ON catalogue (id) WHERE state = 'taken_down';

-- A few bytes of a published level's `words`, from the start of each word.
CREATE TABLE catalogue_words (
  game     TEXT NOT NULL,
  start    TEXT NOT NULL,
  level_id INTEGER NOT NULL,
  PRIMARY KEY (game, start, level_id)
) STRICT, WITHOUT ROWID;

-- Each player who has played a level of the catalogue alone, or likes it.
CREATE TABLE catalogue_tries (
  player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
  level_id  INTEGER NOT NULL REFERENCES catalogue ON DELETE CASCADE,
  counts    INTEGER NOT NULL, -- the player is an account, and is not banned
  tried     INTEGER NOT NULL DEFAULT 1, -- 0 for one who likes it, and has only restored a solution
  solved    INTEGER NOT NULL DEFAULT 0, -- with a result that is ranked
  liked     INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (player_id, level_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX catalogue_tries_by_level ON catalogue_tries (level_id);

-- Merges, bans, strikes and deletions all reach the counts through these.
CREATE TRIGGER try_added AFTER INSERT ON catalogue_tries BEGIN
  UPDATE catalogue SET tries = tries + NEW.tried, solvers = solvers + NEW.solved, likes = likes + NEW.liked
  WHERE id = NEW.level_id AND NEW.counts = 1;
END;
CREATE TRIGGER try_changed AFTER UPDATE ON catalogue_tries BEGIN
  UPDATE catalogue SET tries = tries - OLD.tried, solvers = solvers - OLD.solved, likes = likes - OLD.liked
  WHERE id = OLD.level_id AND OLD.counts = 1;
  UPDATE catalogue SET tries = tries + NEW.tried, solvers = solvers + NEW.solved, likes = likes + NEW.liked
  WHERE id = NEW.level_id AND NEW.counts = 1;
END;
CREATE TRIGGER try_removed AFTER DELETE ON catalogue_tries BEGIN
  UPDATE catalogue SET tries = tries - OLD.tried, solvers = solvers - OLD.solved, likes = likes - OLD.liked
  WHERE id = OLD.level_id AND OLD.counts = 1;
END;
CREATE TRIGGER try_begun AFTER UPDATE OF played ON seats WHEN OLD.played = 0 BEGIN
  INSERT INTO catalogue_tries (player_id, level_id, counts)
  SELECT players.id, catalogue.id, CASE WHEN kind = 'account' AND banned = 0 THEN 1 ELSE 0 END
  FROM matches JOIN catalogue USING (game, variant), players WHERE matches.id = NEW.match_id AND players.id = NEW.player_id
  ON CONFLICT (player_id, level_id) DO UPDATE SET tried = 1 WHERE catalogue_tries.tried = 0;
END;
CREATE TRIGGER try_solved AFTER INSERT ON bests WHEN NEW.period = 'all' BEGIN
  INSERT INTO catalogue_tries (player_id, level_id, counts, solved)
  SELECT players.id, catalogue.id, CASE WHEN kind = 'account' AND banned = 0 THEN 1 ELSE 0 END, 1
  FROM catalogue, players WHERE leaderboard = NEW.leaderboard AND players.id = NEW.player_id
  ON CONFLICT (player_id, level_id) DO UPDATE SET tried = 1, solved = 1;
END;
CREATE TRIGGER try_unsolved AFTER DELETE ON bests WHEN OLD.period = 'all' BEGIN
  UPDATE catalogue_tries SET solved = 0
  WHERE player_id = OLD.player_id AND level_id IN (SELECT id FROM catalogue WHERE leaderboard = OLD.leaderboard);
END;
CREATE TRIGGER catalogue_player_changed AFTER UPDATE OF kind, banned ON players
WHEN OLD.kind <> NEW.kind OR OLD.banned <> NEW.banned BEGIN
  UPDATE catalogue_tries SET counts = CASE WHEN NEW.kind = 'account' AND NEW.banned = 0 THEN 1 ELSE 0 END
  WHERE player_id = NEW.id;
  UPDATE catalogue SET author_banned = CASE WHEN NEW.banned = 0 THEN 0 ELSE 1 END WHERE author_id = NEW.id;
END;

-- Secrets: what a level is judged by and no player may see, such as the machine that defines its task

ALTER TABLE levels ADD COLUMN secret TEXT;
CREATE INDEX levels_with_secrets ON levels (game, records) WHERE secret IS NOT NULL;
ALTER TABLE matches ADD COLUMN secret TEXT NOT NULL DEFAULT '';
