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

-- Ratings

-- The daily challenge

-- Standings

-- Ranks
