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
  result_id INTEGER PRIMARY KEY REFERENCES results ON DELETE CASCADE,
  reason    TEXT NOT NULL, -- that it may be unranked for: 'pace' or 'refuted'
  can_wait  INTEGER NOT NULL -- 1 if it is on no leaderboard
) STRICT;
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
  player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
  game      TEXT NOT NULL,
  records   TEXT NOT NULL,
  hints     INTEGER NOT NULL DEFAULT 0, -- over all matches, up to the one that counts as showing the solution
  to_beat   TEXT NOT NULL DEFAULT '{}', -- for each leaderboard, the measures of the best that was shown
  shown_at  INTEGER NOT NULL DEFAULT 0, -- of the first
  PRIMARY KEY (player_id, game, records)
) STRICT, WITHOUT ROWID;

-- Who has watched an unfinished match, and so is shown whatever solution it comes to.
CREATE TABLE onlookers (
  match_id  TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
  player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
  PRIMARY KEY (match_id, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX onlookers_by_player ON onlookers (player_id);

-- Ratings
ALTER TABLE seats ADD COLUMN began_as TEXT NOT NULL DEFAULT ''; -- with several seats: its player's kind then
UPDATE seats SET began_as = (SELECT kind FROM players WHERE id = player_id)
WHERE match_id IN (SELECT match_id FROM seats WHERE seat = 1);
ALTER TABLE results ADD COLUMN provisional INTEGER NOT NULL DEFAULT 0; -- of rating_after
ALTER TABLE ratings ADD COLUMN opponents INTEGER NOT NULL DEFAULT 0; -- the different ones that it rests on

-- What each opponent in a match added to a player's row of `ratings`, so that a ban or a strike can undo it.
CREATE TABLE rating_changes (
  result_id   INTEGER NOT NULL REFERENCES results ON DELETE CASCADE,
  opponent_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
  player_id   TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
  game        TEXT NOT NULL,
  rated_at    INTEGER NOT NULL,
  gain        INTEGER NOT NULL, -- in millionths of the mean less three deviations
  undone      INTEGER NOT NULL DEFAULT 0, -- it is a loss, and the opponent is banned
  PRIMARY KEY (result_id, opponent_id)
) STRICT, WITHOUT ROWID;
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

-- The daily challenge
DROP TABLE daily_seeds;
ALTER TABLE daily_tries ADD COLUMN ended INTEGER NOT NULL DEFAULT 0;
UPDATE daily_tries SET ended = 1 WHERE NOT EXISTS (SELECT 1 FROM seats WHERE seats.match_id = daily_tries.match_id);
CREATE INDEX daily_tries_open ON daily_tries (day) WHERE ended = 0;

-- Standings

-- Each level that a player has solved alone, ranked or not, and what it is worth. The sums are listed in `bests`.
CREATE TABLE solves (
  player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
  game      TEXT NOT NULL,
  records   TEXT NOT NULL,
  result_id INTEGER NOT NULL REFERENCES results ON DELETE CASCADE, -- the first
  points    INTEGER NOT NULL DEFAULT 0,
  listed    INTEGER NOT NULL DEFAULT 0, -- its level is built in or installed, and so counts
  stale     INTEGER NOT NULL DEFAULT 0, -- 1 if those two are yet to be worked out, or 2 if its player awaits that
  PRIMARY KEY (player_id, game, records)
) STRICT, WITHOUT ROWID;
INSERT INTO solves (player_id, game, records, result_id, stale)
SELECT player_id, game, records, min(results.id), 1 FROM results JOIN matches ON matches.id = match_id
WHERE game IN ('hanoi', 'manufactoria', 'sokoban') AND seats = 1 AND purpose = 'plain' AND measures <> '{}'
GROUP BY player_id, game, records;
CREATE INDEX solves_by_level ON solves (game, records, player_id);
CREATE INDEX solves_by_result ON solves (result_id);
CREATE INDEX stale_solves ON solves (stale, game, records) WHERE stale > 0;

-- The levels that have solves.
CREATE TABLE scored_levels (
  game         TEXT NOT NULL,
  records      TEXT NOT NULL,
  basis        TEXT NOT NULL, -- what its points were last worked out from: whether it is listed, and its records
  stale        INTEGER NOT NULL, -- that may have changed
  resume_after TEXT, -- the solvers after this one may still have points from an earlier basis
  PRIMARY KEY (game, records)
) STRICT, WITHOUT ROWID;
CREATE INDEX stale_levels ON scored_levels (game, records) WHERE stale = 1;
CREATE INDEX half_scored_levels ON scored_levels (game, records) WHERE resume_after IS NOT NULL;
CREATE INDEX levels_by_records ON levels (game, records) WHERE collection_id IS NOT NULL;

CREATE TRIGGER level_installed AFTER INSERT ON levels WHEN NEW.collection_id IS NOT NULL BEGIN
  UPDATE scored_levels SET stale = 1 WHERE game = NEW.game AND records = NEW.records;
END;
CREATE TRIGGER level_removed AFTER DELETE ON levels WHEN OLD.collection_id IS NOT NULL BEGIN
  UPDATE scored_levels SET stale = 1 WHERE game = OLD.game AND records = OLD.records;
END;
-- A player's records come and go with their standing.
CREATE TRIGGER standing_changed AFTER UPDATE OF kind, banned ON players WHEN OLD.standing <> NEW.standing BEGIN
  UPDATE scored_levels SET stale = 1
  WHERE (game, records) IN (SELECT game, records FROM solves WHERE player_id = NEW.id);
END;

-- Old results whose logs stay, since a strike could list them.
CREATE TABLE reserves (
  player_id   TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
  leaderboard TEXT NOT NULL,
  result_id   INTEGER NOT NULL REFERENCES results ON DELETE CASCADE,
  first_key   INTEGER NOT NULL,
  second_key  INTEGER NOT NULL,
  PRIMARY KEY (player_id, leaderboard, result_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX reserves_by_result ON reserves (result_id);

-- Results that a strike in 0.1.0 listed although their logs had expired, until a sweep has replaced them.
CREATE TABLE bests_without_logs (
  result_id INTEGER PRIMARY KEY REFERENCES results ON DELETE CASCADE
) STRICT;
INSERT INTO bests_without_logs
SELECT DISTINCT result_id FROM bests JOIN results ON results.id = result_id JOIN matches ON matches.id = match_id
WHERE log_expired = 1 AND seats = 1;

-- Ranks
DROP TRIGGER tally_added;
DROP TRIGGER tally_changed;
DROP TRIGGER tally_removed;
DROP TABLE tallies;

-- How many of a leaderboard's accounts or bots lie from each key up to the next. Triggers keep the counts, since
-- cascades change bests too. server/features/leaderboards/rank_counts.hpp says how they are used.
CREATE TABLE rank_spans (
  leaderboard TEXT NOT NULL,
  period      TEXT NOT NULL,
  standing    TEXT NOT NULL,
  first_key   INTEGER NOT NULL,
  second_key  INTEGER NOT NULL,
  result_id   INTEGER NOT NULL,
  players     INTEGER NOT NULL,
  uneven      INTEGER GENERATED ALWAYS AS (CASE WHEN players BETWEEN 1 AND 256 THEN 0 ELSE 1 END) STORED,
  PRIMARY KEY (leaderboard, period, standing, first_key, second_key, result_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX uneven_spans ON rank_spans (leaderboard) WHERE uneven = 1;
INSERT INTO rank_spans (leaderboard, period, standing, first_key, second_key, result_id, players)
SELECT leaderboard, period, standing, -9223372036854775807, 0, 0, count(*) FROM bests
WHERE standing IN ('account', 'bot') GROUP BY leaderboard, period, standing;

-- The same for runs of spans.
CREATE TABLE rank_sections (
  leaderboard TEXT NOT NULL,
  period      TEXT NOT NULL,
  standing    TEXT NOT NULL,
  first_key   INTEGER NOT NULL,
  second_key  INTEGER NOT NULL,
  result_id   INTEGER NOT NULL,
  players     INTEGER NOT NULL,
  PRIMARY KEY (leaderboard, period, standing, first_key, second_key, result_id)
) STRICT, WITHOUT ROWID;

-- SQLite has no procedures, so a row that is put into this view stands for a call.
CREATE VIEW rank_changes AS SELECT * FROM rank_sections WHERE FALSE;
CREATE TRIGGER count_rank INSTEAD OF INSERT ON rank_changes WHEN NEW.standing IN ('account', 'bot') BEGIN
  UPDATE rank_spans SET players = players + NEW.players
  WHERE leaderboard = NEW.leaderboard AND period = NEW.period AND standing = NEW.standing
    AND (first_key, second_key, result_id) =
      (SELECT first_key, second_key, result_id FROM rank_spans
       WHERE leaderboard = NEW.leaderboard AND period = NEW.period AND standing = NEW.standing
         AND (first_key, second_key, result_id) <= (NEW.first_key, NEW.second_key, NEW.result_id)
       ORDER BY first_key DESC, second_key DESC, result_id DESC LIMIT 1);
  INSERT INTO rank_spans (leaderboard, period, standing, first_key, second_key, result_id, players)
  SELECT NEW.leaderboard, NEW.period, NEW.standing, -9223372036854775807, 0, 0, NEW.players WHERE changes() = 0;
  UPDATE rank_sections SET players = players + NEW.players
  WHERE leaderboard = NEW.leaderboard AND period = NEW.period AND standing = NEW.standing
    AND (first_key, second_key, result_id) =
      (SELECT first_key, second_key, result_id FROM rank_sections
       WHERE leaderboard = NEW.leaderboard AND period = NEW.period AND standing = NEW.standing
         AND (first_key, second_key, result_id) <= (NEW.first_key, NEW.second_key, NEW.result_id)
       ORDER BY first_key DESC, second_key DESC, result_id DESC LIMIT 1);
END;
CREATE TRIGGER best_added AFTER INSERT ON bests BEGIN
  INSERT INTO rank_changes
  VALUES (NEW.leaderboard, NEW.period, NEW.standing, NEW.first_key, NEW.second_key, NEW.result_id, 1);
END;
CREATE TRIGGER best_changed AFTER UPDATE ON bests BEGIN
  INSERT INTO rank_changes
  VALUES (OLD.leaderboard, OLD.period, OLD.standing, OLD.first_key, OLD.second_key, OLD.result_id, -1);
  INSERT INTO rank_changes
  VALUES (NEW.leaderboard, NEW.period, NEW.standing, NEW.first_key, NEW.second_key, NEW.result_id, 1);
END;
CREATE TRIGGER best_removed AFTER DELETE ON bests BEGIN
  INSERT INTO rank_changes
  VALUES (OLD.leaderboard, OLD.period, OLD.standing, OLD.first_key, OLD.second_key, OLD.result_id, -1);
END;

-- The list of games

-- Its one row is replaced whenever a collection is installed or removed, which tells every server to make its list anew.
CREATE TABLE collections_revision (
  revision TEXT NOT NULL PRIMARY KEY
) STRICT;

-- A host who runs a lobby without a seat
ALTER TABLE matches ADD COLUMN host_id TEXT; -- it may outlast the player's row, and then counts as null
CREATE INDEX matches_by_host ON matches (host_id) WHERE host_id IS NOT NULL;

-- A snake of one's own
ALTER TABLE players ADD COLUMN look INTEGER; -- 256 times the colour, plus the pattern; null until chosen
