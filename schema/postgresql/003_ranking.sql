-- Why a result is unranked
ALTER TABLE results ADD COLUMN unranked TEXT NOT NULL DEFAULT ''; -- empty if it is ranked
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

-- The measure whose leaderboard a ranked result does not enter, in a game that has two.
ALTER TABLE results ADD COLUMN barred_from TEXT NOT NULL DEFAULT '';

-- Results that earlier rules ranked

-- Those that today's rules have yet to examine.
CREATE TABLE reviews (
  result_id BIGINT PRIMARY KEY REFERENCES results ON DELETE CASCADE,
  reason    TEXT COLLATE "C" NOT NULL, -- that it may be unranked for: 'pace' or 'refuted'
  can_wait  BIGINT NOT NULL -- 1 if it is on no leaderboard
);
CREATE INDEX reviews_in_order ON reviews (reason, can_wait, result_id);
INSERT INTO reviews
  SELECT results.id, CASE WHEN game = 'manufactoria' THEN 'refuted' ELSE 'pace' END,
         CASE WHEN EXISTS (SELECT 1 FROM bests WHERE result_id = results.id) THEN 0 ELSE 1 END
  FROM results JOIN matches ON matches.id = match_id JOIN players ON players.id = player_id
  WHERE unranked = '' AND seats = 1 AND game <> 'snake' AND (kind <> 'bot' OR game = 'manufactoria');
CREATE INDEX results_withdrawn ON results (player_id, id) WHERE unranked IN ('pace', 'refuted');

-- Solutions that a player has been shown

-- A bot's are kept under its owner.
CREATE TABLE shown_levels (
  player_id TEXT COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
  game      TEXT COLLATE "C" NOT NULL,
  records   TEXT COLLATE "C" NOT NULL,
  hints     BIGINT NOT NULL DEFAULT 0, -- over all matches, up to the one that counts as showing the solution
  to_beat   TEXT COLLATE "C" NOT NULL DEFAULT '{}', -- for each leaderboard, the measures of the best that was shown
  shown_at  BIGINT NOT NULL DEFAULT 0, -- of the first
  PRIMARY KEY (player_id, game, records)
);

-- Who has watched an unfinished match, and so is shown whatever solution it comes to.
CREATE TABLE onlookers (
  match_id  TEXT COLLATE "C" NOT NULL REFERENCES matches ON DELETE CASCADE,
  player_id TEXT COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
  PRIMARY KEY (match_id, player_id)
);
CREATE INDEX onlookers_by_player ON onlookers (player_id);

-- Ratings
ALTER TABLE seats ADD COLUMN began_as TEXT COLLATE "C" NOT NULL DEFAULT ''; -- with several seats: its player's kind then
UPDATE seats SET began_as = (SELECT kind FROM players WHERE id = player_id)
WHERE match_id IN (SELECT match_id FROM seats WHERE seat = 1);
ALTER TABLE results ADD COLUMN provisional BIGINT NOT NULL DEFAULT 0; -- of rating_after
ALTER TABLE ratings ADD COLUMN opponents BIGINT NOT NULL DEFAULT 0; -- the different ones that it rests on

-- What each opponent in a match added to a player's row of `ratings`, so that a ban or a strike can undo it.
CREATE TABLE rating_changes (
  result_id   BIGINT NOT NULL REFERENCES results ON DELETE CASCADE,
  opponent_id TEXT COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
  player_id   TEXT COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
  game        TEXT COLLATE "C" NOT NULL,
  rated_at    BIGINT NOT NULL,
  gain        BIGINT NOT NULL, -- in millionths of the mean less three deviations
  undone      BIGINT NOT NULL DEFAULT 0, -- it is a loss, and the opponent is banned
  PRIMARY KEY (result_id, opponent_id)
);
CREATE INDEX rating_changes_by_player ON rating_changes (player_id, game, rated_at);
CREATE INDEX rating_changes_by_opponent ON rating_changes (opponent_id, player_id, game);

-- 0.1.0 kept only a match's whole change. A loss is shared out among those who were not behind the player, and a gain
-- among those who were not ahead. A point of rating is a gain of 25,000.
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

-- A rating was provisional until the result that brought its fifth opponent.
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

-- The victims of earlier bans get back what they lost.
UPDATE ratings SET mean = ratings.mean - totals.lost, opponents = totals.met
FROM (SELECT player_id, game, sum(gain * undone) AS lost,
             count(DISTINCT opponent_id) FILTER (WHERE undone = 0) AS met
      FROM rating_changes GROUP BY player_id, game) AS totals
WHERE totals.player_id = ratings.player_id AND totals.game = ratings.game;
UPDATE bests
SET first_key = -CAST(round(1000 + (mean - 3 * deviation) / 25000.0) AS BIGINT)
                - CASE WHEN opponents >= 5 THEN 1000000 ELSE 0 END
FROM ratings WHERE ratings.player_id = bests.player_id AND leaderboard = game || '//rating';
SET CONSTRAINTS tally IMMEDIATE; -- A table whose triggers still wait cannot be altered.

-- The daily challenge
DROP TABLE daily_seeds;
ALTER TABLE daily_tries ADD COLUMN ended BIGINT NOT NULL DEFAULT 0;
UPDATE daily_tries SET ended = 1 WHERE NOT EXISTS (SELECT 1 FROM seats WHERE seats.match_id = daily_tries.match_id);
CREATE INDEX daily_tries_open ON daily_tries (day) WHERE ended = 0;

-- Standings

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
CREATE INDEX levels_by_records ON levels (game, records) WHERE collection_id IS NOT NULL;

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
CREATE TRIGGER standing_changed AFTER UPDATE OF kind, banned ON players
  FOR EACH ROW WHEN (OLD.standing <> NEW.standing) EXECUTE FUNCTION note_standing();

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

-- Ranks
SET CONSTRAINTS tally IMMEDIATE;
DROP FUNCTION tally CASCADE;
DROP TABLE tallies;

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

-- The list of games

-- Its one row is replaced whenever a collection is installed or removed, which tells every server to make its list anew.
CREATE TABLE collections_revision (
  revision TEXT COLLATE "C" PRIMARY KEY
);

-- A host who runs a lobby without a seat
ALTER TABLE matches ADD COLUMN host_id TEXT COLLATE "C"; -- it may outlast the player's row, and then counts as null
CREATE INDEX matches_by_host ON matches (host_id) WHERE host_id IS NOT NULL;

-- A snake of one's own
ALTER TABLE players ADD COLUMN look BIGINT; -- 256 times the colour, plus the pattern; null until chosen
