-- From version 0.1.0 to 0.2.0. The tables and the steps are explained in schema/sqlite.

DROP FUNCTION tally CASCADE;
DROP TABLE tallies;

-- Players

ALTER TABLE players ADD COLUMN look BIGINT;
ALTER TABLE players ADD COLUMN admin BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN name_locked BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN unlisted BIGINT NOT NULL DEFAULT 0;
-- PostgreSQL 15 cannot change how a column is generated, so the column is made anew, with the two keys that use it.
ALTER TABLE players DROP COLUMN standing CASCADE;
ALTER TABLE players ADD COLUMN standing TEXT COLLATE "C" GENERATED ALWAYS AS
  (CASE WHEN banned <> 0 THEN 'banned' WHEN unlisted = 1 AND kind <> 'deleted' THEN 'unlisted' ELSE kind END) STORED;
ALTER TABLE players ADD UNIQUE (id, standing);
ALTER TABLE bests ADD FOREIGN KEY (player_id, standing) REFERENCES players (id, standing)
  ON UPDATE CASCADE ON DELETE CASCADE;
CREATE INDEX admins ON players (created_at, id) WHERE admin = 1;
CREATE INDEX banned_players ON players (created_at, id) WHERE banned <> 0;
CREATE INDEX players_by_age ON players (created_at, id);
CREATE INDEX accounts_by_age ON players (created_at, id) WHERE kind = 'account';
CREATE INDEX players_by_name ON players (lower(name));

CREATE TABLE name_key_versions (
  version TEXT COLLATE "C" PRIMARY KEY
);

-- Matches and results

ALTER TABLE matches ADD COLUMN purpose TEXT COLLATE "C" NOT NULL DEFAULT 'plain';
ALTER TABLE matches ADD COLUMN purpose_id TEXT COLLATE "C" NOT NULL DEFAULT '';
ALTER TABLE matches ADD COLUMN host_id TEXT COLLATE "C";
ALTER TABLE matches ADD COLUMN locked BIGINT NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN secret TEXT COLLATE "C" NOT NULL DEFAULT '';
UPDATE matches SET purpose = 'daily', purpose_id = substr(records, length('daily-') + 1) WHERE variant = 'daily';
UPDATE matches SET purpose = 'house_run' WHERE seats = 1 AND id IN (
  SELECT match_id FROM seats JOIN players ON players.id = player_id WHERE kind = 'house'
  UNION SELECT match_id FROM results JOIN players ON players.id = player_id WHERE kind = 'house');
CREATE INDEX matches_by_host ON matches (host_id) WHERE host_id IS NOT NULL;

ALTER TABLE seats ADD COLUMN played BIGINT NOT NULL DEFAULT 1;
ALTER TABLE seats ADD COLUMN retired BIGINT NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN began_as TEXT COLLATE "C" NOT NULL DEFAULT '';
UPDATE seats SET began_as = (SELECT kind FROM players WHERE id = player_id)
WHERE match_id IN (SELECT match_id FROM seats WHERE seat = 1);

ALTER TABLE results ADD COLUMN unranked TEXT COLLATE "C" NOT NULL DEFAULT '';
ALTER TABLE results ADD COLUMN barred_from TEXT COLLATE "C" NOT NULL DEFAULT '';
ALTER TABLE results ADD COLUMN provisional BIGINT NOT NULL DEFAULT 0;
UPDATE results SET unranked = 'struck' WHERE struck = 1;
UPDATE results SET unranked = (
  SELECT CASE WHEN seats > 1 THEN 'abandoned'
              WHEN purpose = 'house_run' THEN 'house'
              WHEN results.measures = '{}' THEN 'unsolved'
              WHEN game = 'snake' THEN 'pauses'
              ELSE 'aided' END
  FROM matches WHERE matches.id = match_id)
WHERE ranked = 0;
ALTER TABLE results DROP COLUMN ranked;
ALTER TABLE results DROP COLUMN struck;
CREATE INDEX results_withdrawn ON results (player_id, id) WHERE unranked IN ('pace', 'refuted');

DROP TABLE daily_seeds;
ALTER TABLE daily_tries ADD COLUMN ended BIGINT NOT NULL DEFAULT 0;
UPDATE daily_tries SET ended = 1 WHERE NOT EXISTS (SELECT 1 FROM seats WHERE seats.match_id = daily_tries.match_id);
CREATE INDEX daily_tries_open ON daily_tries (day) WHERE ended = 0;

CREATE TABLE gatherings (
  key      TEXT COLLATE "C" PRIMARY KEY,
  match_id TEXT COLLATE "C" NOT NULL UNIQUE REFERENCES matches ON DELETE CASCADE
);

CREATE TABLE removed_players (
  match_id  TEXT COLLATE "C" NOT NULL REFERENCES matches ON DELETE CASCADE,
  player_id TEXT COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
  PRIMARY KEY (match_id, player_id)
);
CREATE INDEX removed_players_by_player ON removed_players (player_id);

-- Levels

ALTER TABLE levels ADD COLUMN listed_at BIGINT;
ALTER TABLE levels ADD COLUMN secret TEXT COLLATE "C";
UPDATE levels SET listed_at = added_at WHERE collection_id IS NULL;
CREATE INDEX levels_by_records ON levels (game, records) WHERE collection_id IS NOT NULL;
CREATE INDEX levels_with_secrets ON levels (game, records) WHERE secret IS NOT NULL;

CREATE TABLE collections_revision (
  revision TEXT COLLATE "C" PRIMARY KEY
);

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

-- Solutions that a player has been shown

CREATE TABLE shown_levels (
  player_id TEXT COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
  game      TEXT COLLATE "C" NOT NULL,
  records   TEXT COLLATE "C" NOT NULL,
  hints     BIGINT NOT NULL DEFAULT 0,
  to_beat   TEXT COLLATE "C" NOT NULL DEFAULT '{}',
  shown_at  BIGINT NOT NULL DEFAULT 0,
  PRIMARY KEY (player_id, game, records)
);

CREATE TABLE onlookers (
  match_id  TEXT COLLATE "C" NOT NULL REFERENCES matches ON DELETE CASCADE,
  player_id TEXT COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
  PRIMARY KEY (match_id, player_id)
);
CREATE INDEX onlookers_by_player ON onlookers (player_id);

-- Results that are examined again, or may yet be listed

CREATE TABLE reviews (
  result_id BIGINT PRIMARY KEY REFERENCES results ON DELETE CASCADE,
  reason    TEXT COLLATE "C" NOT NULL,
  can_wait  BIGINT NOT NULL
);
CREATE INDEX reviews_in_order ON reviews (reason, can_wait, result_id);
INSERT INTO reviews
  SELECT results.id, CASE WHEN game = 'manufactoria' THEN 'refuted' ELSE 'pace' END,
         CASE WHEN EXISTS (SELECT 1 FROM bests WHERE result_id = results.id) THEN 0 ELSE 1 END
  FROM results JOIN matches ON matches.id = match_id JOIN players ON players.id = player_id
  WHERE unranked = '' AND seats = 1 AND game <> 'snake' AND (kind <> 'bot' OR game = 'manufactoria');

CREATE TABLE reserves (
  player_id   TEXT COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
  leaderboard TEXT COLLATE "C" NOT NULL,
  result_id   BIGINT NOT NULL REFERENCES results ON DELETE CASCADE,
  first_key   BIGINT NOT NULL,
  second_key  BIGINT NOT NULL,
  PRIMARY KEY (player_id, leaderboard, result_id)
);
CREATE INDEX reserves_by_result ON reserves (result_id);

CREATE TABLE bests_without_logs (
  result_id BIGINT PRIMARY KEY REFERENCES results ON DELETE CASCADE
);
INSERT INTO bests_without_logs
SELECT DISTINCT result_id FROM bests JOIN results ON results.id = result_id JOIN matches ON matches.id = match_id
WHERE log_expired = 1 AND seats = 1;

-- Ratings

ALTER TABLE ratings ADD COLUMN opponents BIGINT NOT NULL DEFAULT 0;

CREATE TABLE rating_changes (
  result_id   BIGINT NOT NULL REFERENCES results ON DELETE CASCADE,
  opponent_id TEXT COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
  player_id   TEXT COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
  game        TEXT COLLATE "C" NOT NULL,
  rated_at    BIGINT NOT NULL,
  gain        BIGINT NOT NULL,
  undone      BIGINT NOT NULL DEFAULT 0,
  deviation_change BIGINT NOT NULL DEFAULT 0,
  PRIMARY KEY (result_id, opponent_id)
);
CREATE INDEX rating_changes_by_player ON rating_changes (player_id, game, rated_at);
CREATE INDEX rating_changes_by_opponent ON rating_changes (opponent_id, player_id, game);

INSERT INTO rating_changes (result_id, opponent_id, player_id, game, rated_at, gain, undone)
SELECT id, opponent_id, player_id, game, finished_at,
       CASE WHEN owed = 1 THEN points * 25000 / sum(owed) OVER (PARTITION BY id) ELSE 0 END,
       CASE WHEN owed = 1 AND points < 0 AND banned <> 0 THEN 1 ELSE 0 END
FROM (SELECT own.id, other.player_id AS opponent_id, own.player_id, game, own.finished_at, opponent.banned,
             own.rating_after - own.rating_before AS points,
             CASE WHEN (own.rating_after - own.rating_before) * (other.rank - own.rank) >= 0 THEN 1 ELSE 0 END AS owed
      FROM results AS own JOIN results AS other ON other.match_id = own.match_id AND other.id <> own.id
        JOIN matches ON matches.id = own.match_id
        JOIN players AS player ON player.id = own.player_id JOIN players AS opponent ON opponent.id = other.player_id
      WHERE own.rating_after IS NOT NULL AND other.rating_after IS NOT NULL
        AND player.kind <> 'deleted' AND opponent.kind IN (player.kind, 'deleted')) AS pairs;

UPDATE results SET provisional = 1 WHERE rating_after IS NOT NULL;
UPDATE results SET provisional = 0
FROM (SELECT result_id, max(met) AS met
      FROM (SELECT result_id, sum(is_first) OVER (PARTITION BY player_id, game ORDER BY result_id) AS met
            FROM (SELECT result_id, player_id, game,
                    CASE WHEN result_id = min(result_id) OVER (PARTITION BY player_id, game, opponent_id)
                    THEN 1 ELSE 0 END AS is_first
                  FROM rating_changes) AS meetings) AS counted
      GROUP BY result_id) AS by_result
WHERE result_id = results.id AND met >= 5;

UPDATE ratings SET mean = ratings.mean - totals.lost, opponents = totals.met
FROM (SELECT player_id, game, sum(gain * undone) AS lost,
             count(DISTINCT opponent_id) FILTER (WHERE undone = 0) AS met
      FROM rating_changes GROUP BY player_id, game) AS totals
WHERE totals.player_id = ratings.player_id AND totals.game = ratings.game;
UPDATE bests
SET first_key = -CAST(round(1000 + (mean - 3 * deviation) / 25000.0) AS BIGINT)
                - CASE WHEN opponents >= 5 THEN 1000000 ELSE 0 END
FROM ratings WHERE ratings.player_id = bests.player_id AND leaderboard = game || '//rating';

-- Ranks

CREATE TABLE rank_spans (
  leaderboard TEXT COLLATE "C" NOT NULL,
  period      TEXT COLLATE "C" NOT NULL,
  standing    TEXT COLLATE "C" NOT NULL,
  first_key   BIGINT NOT NULL,
  second_key  BIGINT NOT NULL,
  result_id   BIGINT NOT NULL,
  players     BIGINT NOT NULL,
  uneven      BIGINT GENERATED ALWAYS AS (CASE WHEN players BETWEEN 1 AND 256 THEN 0 ELSE 1 END) STORED,
  PRIMARY KEY (leaderboard, period, standing, first_key, second_key, result_id)
);
CREATE INDEX uneven_spans ON rank_spans (leaderboard) WHERE uneven = 1;
INSERT INTO rank_spans (leaderboard, period, standing, first_key, second_key, result_id, players)
SELECT leaderboard, period, standing, -9223372036854775807, 0, 0, count(*) FROM bests
WHERE standing IN ('account', 'bot') GROUP BY leaderboard, period, standing;

CREATE TABLE rank_sections (
  leaderboard TEXT COLLATE "C" NOT NULL,
  period      TEXT COLLATE "C" NOT NULL,
  standing    TEXT COLLATE "C" NOT NULL,
  first_key   BIGINT NOT NULL,
  second_key  BIGINT NOT NULL,
  result_id   BIGINT NOT NULL,
  players     BIGINT NOT NULL,
  PRIMARY KEY (leaderboard, period, standing, first_key, second_key, result_id)
);

-- Nearly every batch of results changes the same few counts. Doing so only as it commits, one batch at a time, keeps
-- servers from waiting long for each other, or in a circle.
CREATE FUNCTION count_rank(best bests, change BIGINT) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  PERFORM pg_advisory_xact_lock(hashtext('tickhall tallies'));
  UPDATE rank_spans SET players = players + change
  WHERE leaderboard = best.leaderboard AND period = best.period AND standing = best.standing
    AND (first_key, second_key, result_id) =
      (SELECT first_key, second_key, result_id FROM rank_spans
       WHERE leaderboard = best.leaderboard AND period = best.period AND standing = best.standing
         AND (first_key, second_key, result_id) <= (best.first_key, best.second_key, best.result_id)
       ORDER BY first_key DESC, second_key DESC, result_id DESC LIMIT 1);
  IF NOT FOUND THEN
    INSERT INTO rank_spans VALUES (best.leaderboard, best.period, best.standing, -9223372036854775807, 0, 0, change);
  END IF;
  UPDATE rank_sections SET players = players + change
  WHERE leaderboard = best.leaderboard AND period = best.period AND standing = best.standing
    AND (first_key, second_key, result_id) =
      (SELECT first_key, second_key, result_id FROM rank_sections
       WHERE leaderboard = best.leaderboard AND period = best.period AND standing = best.standing
         AND (first_key, second_key, result_id) <= (best.first_key, best.second_key, best.result_id)
       ORDER BY first_key DESC, second_key DESC, result_id DESC LIMIT 1);
END $$;
CREATE FUNCTION count_ranks() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF OLD.standing IN ('account', 'bot') THEN PERFORM count_rank(OLD, -1); END IF;
  IF NEW.standing IN ('account', 'bot') THEN PERFORM count_rank(NEW, 1); END IF;
  RETURN NULL;
END $$;
CREATE CONSTRAINT TRIGGER count_ranks AFTER INSERT OR UPDATE OR DELETE ON bests
  INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION count_ranks();

-- Standings over all levels

CREATE TABLE solves (
  player_id TEXT COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
  game      TEXT COLLATE "C" NOT NULL,
  records   TEXT COLLATE "C" NOT NULL,
  result_id BIGINT NOT NULL REFERENCES results ON DELETE CASCADE,
  points    BIGINT NOT NULL DEFAULT 0,
  listed    BIGINT NOT NULL DEFAULT 0,
  stale     BIGINT NOT NULL DEFAULT 0,
  PRIMARY KEY (player_id, game, records)
);
INSERT INTO solves (player_id, game, records, result_id, stale)
SELECT player_id, game, records, min(results.id), 1 FROM results JOIN matches ON matches.id = match_id
WHERE game IN ('hanoi', 'manufactoria', 'sokoban') AND seats = 1 AND purpose = 'plain' AND measures <> '{}'
GROUP BY player_id, game, records;
CREATE INDEX solves_by_level ON solves (game, records, player_id);
CREATE INDEX solves_by_result ON solves (result_id);
CREATE INDEX stale_solves ON solves (stale, game, records) WHERE stale > 0;

CREATE TABLE scored_levels (
  game         TEXT COLLATE "C" NOT NULL,
  records      TEXT COLLATE "C" NOT NULL,
  basis        TEXT COLLATE "C" NOT NULL,
  stale        BIGINT NOT NULL,
  resume_after TEXT COLLATE "C",
  PRIMARY KEY (game, records)
);
CREATE INDEX stale_levels ON scored_levels (game, records) WHERE stale = 1;
CREATE INDEX half_scored_levels ON scored_levels (game, records) WHERE resume_after IS NOT NULL;

CREATE FUNCTION note_listed_level() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE scored_levels SET stale = 1
  WHERE game = coalesce(NEW.game, OLD.game) AND records = coalesce(NEW.records, OLD.records);
  RETURN NULL;
END $$;
CREATE TRIGGER level_installed AFTER INSERT ON levels
  FOR EACH ROW WHEN (NEW.collection_id IS NOT NULL) EXECUTE FUNCTION note_listed_level();
CREATE TRIGGER level_removed AFTER DELETE ON levels
  FOR EACH ROW WHEN (OLD.collection_id IS NOT NULL) EXECUTE FUNCTION note_listed_level();

CREATE FUNCTION note_standing() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE scored_levels SET stale = 1
  WHERE (game, records) IN (SELECT game, records FROM solves WHERE player_id = NEW.id);
  RETURN NULL;
END $$;
CREATE TRIGGER standing_changed AFTER UPDATE OF kind, banned, unlisted ON players
  FOR EACH ROW WHEN (OLD.standing <> NEW.standing) EXECUTE FUNCTION note_standing();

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
  tried     BIGINT NOT NULL DEFAULT 1,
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

-- Groups

CREATE TABLE groups (
  id          TEXT COLLATE "C" PRIMARY KEY,
  name        TEXT COLLATE "C" NOT NULL,
  code        TEXT COLLATE "C" NOT NULL UNIQUE,
  card_secret TEXT COLLATE "C" NOT NULL
);

CREATE TABLE group_members (
  group_id  TEXT COLLATE "C" NOT NULL REFERENCES groups ON DELETE CASCADE,
  player_id TEXT COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
  owner     BIGINT NOT NULL DEFAULT 0,
  joined_at BIGINT NOT NULL,
  PRIMARY KEY (group_id, player_id)
);
CREATE INDEX group_members_by_player ON group_members (player_id);

CREATE TABLE group_removals (
  group_id   TEXT COLLATE "C" NOT NULL REFERENCES groups ON DELETE CASCADE,
  player_id  TEXT COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
  removed_at BIGINT NOT NULL,
  PRIMARY KEY (group_id, player_id)
);
CREATE INDEX group_removals_by_player ON group_removals (player_id);

CREATE TABLE cards (
  player_id     TEXT COLLATE "C" PRIMARY KEY,
  group_id      TEXT COLLATE "C" NOT NULL,
  maker_id      TEXT COLLATE "C" REFERENCES players ON DELETE SET NULL,
  made_as       TEXT COLLATE "C" NOT NULL,
  password_hash TEXT COLLATE "C" NOT NULL,
  key_hash      TEXT COLLATE "C" NOT NULL,
  FOREIGN KEY (group_id, player_id) REFERENCES group_members ON DELETE CASCADE
);
CREATE INDEX cards_by_maker ON cards (maker_id);

-- Tournaments

CREATE TABLE tournaments (
  id              TEXT COLLATE "C" PRIMARY KEY,
  code            TEXT COLLATE "C" NOT NULL,
  name            TEXT COLLATE "C" NOT NULL,
  format          TEXT COLLATE "C" NOT NULL,
  game            TEXT COLLATE "C" NOT NULL,
  ranked_by       TEXT COLLATE "C" NOT NULL,
  tries           BIGINT,
  seats           BIGINT,
  host_id         TEXT COLLATE "C" REFERENCES players ON DELETE SET NULL,
  request_key     TEXT COLLATE "C",
  group_id        TEXT COLLATE "C" REFERENCES groups ON DELETE CASCADE,
  listed          BIGINT NOT NULL,
  assignment      BIGINT NOT NULL,
  bots            BIGINT NOT NULL DEFAULT 0,
  starts_at       BIGINT NOT NULL,
  ends_at         BIGINT NOT NULL,
  weekly          BIGINT NOT NULL,
  time_zone       TEXT COLLATE "C" NOT NULL,
  first_starts_at BIGINT NOT NULL,
  first_ends_at   BIGINT NOT NULL,
  empty_weeks     BIGINT NOT NULL DEFAULT 0,
  next_id         TEXT COLLATE "C",
  started         BIGINT NOT NULL DEFAULT 0,
  closed_at       BIGINT,
  stale           BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX tournaments_by_code ON tournaments (code, starts_at);
CREATE INDEX tournaments_by_host ON tournaments (host_id);
CREATE INDEX tournaments_by_group ON tournaments (group_id, ends_at) WHERE group_id IS NOT NULL;
CREATE INDEX listed_tournaments ON tournaments (ends_at, id) WHERE listed = 1;
CREATE INDEX tournaments_to_start ON tournaments (starts_at) WHERE started = 0;
CREATE INDEX tournaments_to_close ON tournaments (ends_at) WHERE closed_at IS NULL;
CREATE INDEX stale_tournaments ON tournaments (id) WHERE stale = 1;

CREATE TABLE tournament_variants (
  tournament_id TEXT COLLATE "C" NOT NULL REFERENCES tournaments ON DELETE CASCADE,
  variant       TEXT COLLATE "C" NOT NULL,
  position      BIGINT NOT NULL,
  title         TEXT COLLATE "C" NOT NULL,
  PRIMARY KEY (tournament_id, variant)
);
CREATE INDEX tournament_variants_by_variant ON tournament_variants (variant);

CREATE TABLE entrants (
  tournament_id TEXT COLLATE "C" NOT NULL REFERENCES tournaments ON DELETE CASCADE,
  player_id     TEXT COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
  state         TEXT COLLATE "C" NOT NULL,
  entered_at    BIGINT NOT NULL,
  place         BIGINT,
  paused        BIGINT NOT NULL DEFAULT 0,
  idle_rounds   BIGINT NOT NULL DEFAULT 0,
  PRIMARY KEY (tournament_id, player_id)
);
CREATE INDEX entrants_by_player ON entrants (player_id);
CREATE INDEX podiums ON entrants (tournament_id, place) WHERE place IS NOT NULL;

CREATE TABLE tournament_tries (
  match_id      TEXT COLLATE "C" NOT NULL REFERENCES matches ON DELETE CASCADE,
  tournament_id TEXT COLLATE "C" NOT NULL REFERENCES tournaments ON DELETE CASCADE,
  player_id     TEXT COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
  position      BIGINT NOT NULL,
  started_at    BIGINT NOT NULL,
  result_id     BIGINT,
  first_key     BIGINT,
  second_key    BIGINT,
  PRIMARY KEY (match_id, tournament_id)
);
CREATE INDEX tries_by_entrant ON tournament_tries (player_id, tournament_id, position, started_at);
CREATE INDEX tries_in_order ON tournament_tries (tournament_id, player_id, position, first_key, second_key, result_id);
CREATE INDEX unfinished_tries ON tournament_tries (tournament_id, result_id) WHERE result_id IS NULL;

CREATE TABLE ready_entrants (
  tournament_id TEXT COLLATE "C" NOT NULL REFERENCES tournaments ON DELETE CASCADE,
  player_id     TEXT COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
  since         BIGINT NOT NULL,
  lapses_at     BIGINT NOT NULL,
  PRIMARY KEY (tournament_id, player_id)
);

CREATE TABLE round_seats (
  match_id      TEXT COLLATE "C" NOT NULL REFERENCES matches ON DELETE CASCADE,
  seat          BIGINT NOT NULL,
  tournament_id TEXT COLLATE "C" NOT NULL REFERENCES tournaments ON DELETE CASCADE,
  player_id     TEXT COLLATE "C" REFERENCES players ON DELETE SET NULL,
  position      BIGINT NOT NULL,
  warm_up       BIGINT NOT NULL,
  seated_at     BIGINT NOT NULL,
  ended_at      BIGINT,
  place         BIGINT,
  worth         BIGINT NOT NULL DEFAULT 100,
  points        BIGINT,
  PRIMARY KEY (match_id, seat)
);
CREATE INDEX rounds_by_player ON round_seats (player_id, tournament_id, seated_at);
CREATE INDEX round_points ON round_seats (tournament_id, player_id, points);
CREATE INDEX unfinished_rounds ON round_seats (tournament_id, seat, ended_at) WHERE ended_at IS NULL AND seat = 0;

CREATE VIEW rounds_in_play AS
  SELECT seats.player_id, seats.match_id, tournament_id, warm_up, seated_at
  FROM seats JOIN round_seats ON round_seats.match_id = seats.match_id AND round_seats.seat = seats.seat
  WHERE retired = 0;

CREATE FUNCTION note_tournament_result() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE tournaments SET stale = 1
  WHERE id IN (SELECT tournament_id FROM tournament_tries WHERE match_id = NEW.match_id AND result_id IS NOT NULL);
  UPDATE tournaments SET stale = 1
  WHERE id = (SELECT purpose_id FROM matches WHERE matches.id = NEW.match_id AND purpose = 'tournament');
  RETURN NULL;
END $$;
CREATE TRIGGER tournament_result_changed AFTER UPDATE OF unranked, barred_from ON results
  FOR EACH ROW EXECUTE FUNCTION note_tournament_result();

CREATE FUNCTION note_entrant() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE tournaments SET stale = 1
  WHERE (closed_at IS NOT NULL OR (format = 'rounds' AND OLD.banned <> NEW.banned))
    AND id IN (SELECT tournament_id FROM entrants WHERE player_id = NEW.id);
  RETURN NULL;
END $$;
CREATE TRIGGER entrant_changed AFTER UPDATE OF kind, banned, unlisted ON players
  FOR EACH ROW WHEN (OLD.standing <> NEW.standing) EXECUTE FUNCTION note_entrant();

-- Admins and reports

CREATE TABLE login_links (
  player_id   TEXT COLLATE "C" PRIMARY KEY REFERENCES players ON DELETE CASCADE,
  secret_hash TEXT COLLATE "C" NOT NULL UNIQUE,
  maker_id    TEXT COLLATE "C" NOT NULL,
  expires_at  BIGINT NOT NULL
);
CREATE INDEX login_links_by_maker ON login_links (maker_id);
CREATE INDEX login_links_by_expiry ON login_links (expires_at, player_id);

CREATE TABLE admin_links (
  secret_hash TEXT COLLATE "C" PRIMARY KEY,
  expires_at  BIGINT NOT NULL
);

CREATE TABLE admin_acts (
  id         BIGINT GENERATED BY DEFAULT AS IDENTITY PRIMARY KEY,
  done_at    BIGINT NOT NULL,
  actor_id   TEXT COLLATE "C" NOT NULL,
  act        TEXT COLLATE "C" NOT NULL,
  subject_id TEXT COLLATE "C" NOT NULL,
  detail     TEXT COLLATE "C" NOT NULL
);
CREATE INDEX admin_acts_by_actor ON admin_acts (actor_id, id);
CREATE INDEX admin_acts_by_subject ON admin_acts (subject_id, id);

CREATE TABLE reports (
  id         TEXT COLLATE "C" PRIMARY KEY,
  kind       TEXT COLLATE "C" NOT NULL,
  subject    TEXT COLLATE "C" NOT NULL,
  wording    TEXT COLLATE "C" NOT NULL,
  created_at BIGINT NOT NULL,
  decided_at BIGINT,
  decision   TEXT COLLATE "C",
  UNIQUE (subject, kind, wording)
);
CREATE INDEX open_reports ON reports (created_at, id) WHERE decided_at IS NULL;
CREATE INDEX decided_reports ON reports (decided_at, id) WHERE decided_at IS NOT NULL;

CREATE TABLE reporters (
  report_id  TEXT COLLATE "C" NOT NULL REFERENCES reports ON DELETE CASCADE,
  player_id  TEXT COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
  created_at BIGINT NOT NULL,
  PRIMARY KEY (report_id, player_id)
);
CREATE INDEX reporters_by_player ON reporters (player_id);

CREATE TABLE word_rules (
  folded  TEXT COLLATE "C" PRIMARY KEY,
  word    TEXT COLLATE "C" NOT NULL,
  allowed BIGINT NOT NULL
);

-- Invitations and single sign-on

CREATE TABLE invites (
  id         TEXT COLLATE "C" PRIMARY KEY,
  code       TEXT COLLATE "C" NOT NULL,
  label      TEXT COLLATE "C" NOT NULL,
  uses       BIGINT,
  used       BIGINT NOT NULL DEFAULT 0,
  created_at BIGINT NOT NULL,
  expires_at BIGINT NOT NULL
);
CREATE UNIQUE INDEX invites_by_code ON invites (code);
CREATE INDEX invites_by_expiry ON invites (expires_at, id);

CREATE TABLE projectors (
  id         TEXT COLLATE "C" PRIMARY KEY,
  code       TEXT COLLATE "C" NOT NULL,
  label      TEXT COLLATE "C" NOT NULL,
  created_at BIGINT NOT NULL
);
CREATE UNIQUE INDEX projectors_by_code ON projectors (code);

CREATE TABLE identities (
  issuer    TEXT COLLATE "C" NOT NULL,
  subject   TEXT COLLATE "C" NOT NULL,
  player_id TEXT COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
  linked_at BIGINT NOT NULL,
  PRIMARY KEY (issuer, subject)
);
CREATE UNIQUE INDEX identities_by_player ON identities (player_id, issuer);

CREATE TABLE sign_ons (
  state      TEXT COLLATE "C" PRIMARY KEY,
  wish       TEXT COLLATE "C" NOT NULL,
  created_at BIGINT NOT NULL
);
CREATE INDEX sign_ons_by_age ON sign_ons (created_at, state);

-- The webhook

CREATE TABLE webhook (
  url_hash   TEXT COLLATE "C" PRIMARY KEY,
  not_before BIGINT NOT NULL
);

CREATE TABLE announcements (
  id         BIGINT GENERATED BY DEFAULT AS IDENTITY PRIMARY KEY,
  pieces     TEXT COLLATE "C" NOT NULL,
  path       TEXT COLLATE "C" NOT NULL,
  created_at BIGINT NOT NULL
);

-- The clock

CREATE TABLE clock_readings (
  read_at BIGINT PRIMARY KEY
);

CREATE TABLE clock_gaps (
  ended_at BIGINT PRIMARY KEY,
  began_at BIGINT NOT NULL
);
