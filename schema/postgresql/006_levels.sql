-- The catalogue

CREATE TABLE catalogue (
  id            BIGINT PRIMARY KEY,
  game          TEXT COLLATE "C" NOT NULL,
  variant       TEXT COLLATE "C" NOT NULL,
  fingerprint   TEXT COLLATE "C" NOT NULL,
  leaderboard   TEXT COLLATE "C" NOT NULL,
  title         TEXT COLLATE "C" NOT NULL,
  words         TEXT COLLATE "C" NOT NULL,
  note          TEXT COLLATE "C" NOT NULL,
  large         BIGINT NOT NULL,
  author_id     TEXT COLLATE "C" REFERENCES players ON DELETE SET NULL,
  author_banned BIGINT NOT NULL DEFAULT 0,
  published_at  BIGINT NOT NULL,
  state         TEXT COLLATE "C" NOT NULL,
  state_before  TEXT COLLATE "C",
  tries         BIGINT NOT NULL DEFAULT 0,
  solvers       BIGINT NOT NULL DEFAULT 0,
  likes         BIGINT NOT NULL DEFAULT 0,
  listed        BIGINT GENERATED ALWAYS AS (CASE WHEN state = 'published' AND author_banned = 0 THEN 1 ELSE 0 END) STORED,
  popularity    BIGINT GENERATED ALWAYS AS ((solvers + 3 * likes) * 4294967296 + id) STORED,
  hardness      BIGINT GENERATED ALWAYS AS (10000 * (tries - solvers) / (tries + 3) * 4294967296 + id) STORED,
  UNIQUE (game, variant),
  FOREIGN KEY (game, variant) REFERENCES levels ON DELETE CASCADE
);
CREATE INDEX catalogue_by_age ON catalogue (game, id) WHERE listed = 1;
CREATE INDEX catalogue_by_popularity ON catalogue (game, popularity) WHERE listed = 1;
CREATE INDEX catalogue_by_hardness ON catalogue (game, hardness) WHERE listed = 1;
CREATE INDEX catalogue_by_fingerprint ON catalogue (fingerprint);
CREATE INDEX catalogue_by_leaderboard ON catalogue (leaderboard);
CREATE INDEX catalogue_by_author ON catalogue (author_id);
CREATE INDEX catalogue_taken_down ON catalogue (id) WHERE state = 'taken_down';

CREATE TABLE catalogue_words (
  game     TEXT COLLATE "C" NOT NULL,
  start    TEXT COLLATE "C" NOT NULL,
  level_id BIGINT NOT NULL,
  PRIMARY KEY (game, start, level_id)
);

CREATE TABLE catalogue_tries (
  player_id TEXT COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
  level_id  BIGINT NOT NULL REFERENCES catalogue ON DELETE CASCADE,
  counts    BIGINT NOT NULL,
  tried     BIGINT NOT NULL DEFAULT 1, -- 0 for one who likes it, and has only restored a solution
  solved    BIGINT NOT NULL DEFAULT 0,
  liked     BIGINT NOT NULL DEFAULT 0,
  PRIMARY KEY (player_id, level_id)
);
CREATE INDEX catalogue_tries_by_level ON catalogue_tries (level_id);

-- OLD is null for an insert, and NEW for a delete.
CREATE FUNCTION on_try_changed() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE catalogue SET tries = tries - OLD.tried, solvers = solvers - OLD.solved, likes = likes - OLD.liked
  WHERE id = OLD.level_id AND OLD.counts = 1;
  UPDATE catalogue SET tries = tries + NEW.tried, solvers = solvers + NEW.solved, likes = likes + NEW.liked
  WHERE id = NEW.level_id AND NEW.counts = 1;
  RETURN NULL;
END $$;
CREATE TRIGGER try_changed AFTER INSERT OR UPDATE OR DELETE ON catalogue_tries
  FOR EACH ROW EXECUTE FUNCTION on_try_changed();

CREATE FUNCTION on_try_begun() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO catalogue_tries (player_id, level_id, counts)
  SELECT players.id, catalogue.id, CASE WHEN kind = 'account' AND banned = 0 THEN 1 ELSE 0 END
  FROM matches JOIN catalogue USING (game, variant), players WHERE matches.id = NEW.match_id AND players.id = NEW.player_id
  ON CONFLICT (player_id, level_id) DO UPDATE SET tried = 1 WHERE catalogue_tries.tried = 0;
  RETURN NULL;
END $$;
CREATE TRIGGER try_begun AFTER UPDATE OF played ON seats
  FOR EACH ROW WHEN (OLD.played = 0) EXECUTE FUNCTION on_try_begun();

CREATE FUNCTION on_try_solved() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO catalogue_tries (player_id, level_id, counts, solved)
  SELECT players.id, catalogue.id, CASE WHEN kind = 'account' AND banned = 0 THEN 1 ELSE 0 END, 1
  FROM catalogue, players WHERE leaderboard = NEW.leaderboard AND players.id = NEW.player_id
  ON CONFLICT (player_id, level_id) DO UPDATE SET tried = 1, solved = 1;
  RETURN NULL;
END $$;
CREATE TRIGGER try_solved AFTER INSERT ON bests
  FOR EACH ROW WHEN (NEW.period = 'all') EXECUTE FUNCTION on_try_solved();

CREATE FUNCTION on_try_unsolved() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE catalogue_tries SET solved = 0
  WHERE player_id = OLD.player_id AND level_id IN (SELECT id FROM catalogue WHERE leaderboard = OLD.leaderboard);
  RETURN NULL;
END $$;
CREATE TRIGGER try_unsolved AFTER DELETE ON bests
  FOR EACH ROW WHEN (OLD.period = 'all') EXECUTE FUNCTION on_try_unsolved();

CREATE FUNCTION on_catalogue_player_changed() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE catalogue_tries SET counts = CASE WHEN NEW.kind = 'account' AND NEW.banned = 0 THEN 1 ELSE 0 END
  WHERE player_id = NEW.id;
  UPDATE catalogue SET author_banned = CASE WHEN NEW.banned = 0 THEN 0 ELSE 1 END WHERE author_id = NEW.id;
  RETURN NULL;
END $$;
CREATE TRIGGER catalogue_player_changed AFTER UPDATE OF kind, banned ON players
  FOR EACH ROW WHEN (OLD.kind <> NEW.kind OR OLD.banned <> NEW.banned) EXECUTE FUNCTION on_catalogue_player_changed();

-- Secrets: what a level is judged by and no player may see, such as the machine that defines its task

ALTER TABLE levels ADD COLUMN secret TEXT COLLATE "C";
CREATE INDEX levels_with_secrets ON levels (game, records) WHERE secret IS NOT NULL;
ALTER TABLE matches ADD COLUMN secret TEXT COLLATE "C" NOT NULL DEFAULT '';
