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
  mean        BIGINT NOT NULL,
  deviation   BIGINT NOT NULL,
  undone      BIGINT NOT NULL DEFAULT 0,
  PRIMARY KEY (result_id, opponent_id)
);
CREATE INDEX rating_changes_by_player ON rating_changes (player_id, game, rated_at);
CREATE INDEX rating_changes_by_opponent ON rating_changes (opponent_id, player_id, game);

-- 0.1.0 kept only a match's whole change. A loss is shared out among those who were not behind the player, and a gain
-- among those who were not ahead. A point of rating is 25,000 millionths of the mean.
INSERT INTO rating_changes (result_id, opponent_id, player_id, game, rated_at, mean, deviation, undone)
SELECT id, opponent_id, player_id, game, finished_at,
       CASE WHEN owed = 1 THEN points * 25000 / sum(owed) OVER (PARTITION BY id) ELSE 0 END, 0,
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
FROM (SELECT player_id, game, sum(mean * undone) AS lost,
             count(DISTINCT opponent_id) FILTER (WHERE undone = 0) AS met
      FROM rating_changes GROUP BY player_id, game) AS totals
WHERE totals.player_id = ratings.player_id AND totals.game = ratings.game;
UPDATE bests
SET first_key = -CAST(round(1000 + (mean - 3 * deviation) / 25000.0) AS BIGINT)
                - CASE WHEN opponents >= 5 THEN 1000000 ELSE 0 END
FROM ratings WHERE ratings.player_id = bests.player_id AND leaderboard = game || '//rating';
SET CONSTRAINTS tally IMMEDIATE; -- A table whose triggers still wait cannot be altered.

-- The daily challenge

-- Standings

-- Ranks
