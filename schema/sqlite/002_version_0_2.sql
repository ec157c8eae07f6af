-- From version 0.1.0 to 0.2.0.

-- `rank_spans`, below, takes the place of the tallies.
DROP TRIGGER tally_added;
DROP TRIGGER tally_changed;
DROP TRIGGER tally_removed;
DROP TABLE tallies;

-- Players

-- SQLite cannot change how a column is generated, so the table is made anew. Foreign keys are off meanwhile.
CREATE TABLE new_players (
  id            TEXT PRIMARY KEY,
  kind          TEXT NOT NULL, -- 'guest', 'account', 'bot', 'house' or 'deleted'
  name          TEXT NOT NULL,
  password_hash TEXT,
  recovery_hash TEXT,
  created_at    INTEGER NOT NULL,
  seen_at       INTEGER, -- when a login was last used, or the player was deleted
  owner_id      TEXT REFERENCES players, -- of a bot
  heir_id       TEXT REFERENCES players, -- the account that a guest logged into, which took all that was theirs
  banned        INTEGER NOT NULL DEFAULT 0, -- 1 in person, plus 2 through a bot's owner
  look          INTEGER, -- of their snake: 256 times the colour, plus the pattern; null until chosen
  admin         INTEGER NOT NULL DEFAULT 0,
  name_locked   INTEGER NOT NULL DEFAULT 0, -- only an admin can change the name
  unlisted      INTEGER NOT NULL DEFAULT 0, -- keeps an account and its bots off the public leaderboards
  standing      TEXT GENERATED ALWAYS AS
    (CASE WHEN banned <> 0 THEN 'banned' WHEN unlisted = 1 AND kind <> 'deleted' THEN 'unlisted' ELSE kind END) STORED,
  UNIQUE (id, standing)
) STRICT;
INSERT INTO new_players (id, kind, name, password_hash, recovery_hash, created_at, seen_at, owner_id, heir_id, banned)
SELECT id, kind, name, password_hash, recovery_hash, created_at, seen_at, owner_id, heir_id, banned FROM players;
DROP TABLE players;
ALTER TABLE new_players RENAME TO players;
CREATE INDEX guests_by_use ON players (seen_at, id) WHERE kind = 'guest';
CREATE UNIQUE INDEX players_of_nobody ON players (id) WHERE kind IN ('deleted', 'house');
CREATE INDEX players_by_owner ON players (owner_id) WHERE owner_id IS NOT NULL;
CREATE INDEX players_by_heir ON players (heir_id) WHERE heir_id IS NOT NULL;
CREATE INDEX admins ON players (created_at, id) WHERE admin = 1;
CREATE INDEX banned_players ON players (created_at, id) WHERE banned <> 0;
CREATE INDEX players_by_age ON players (created_at, id);
CREATE INDEX accounts_by_age ON players (created_at, id) WHERE kind = 'account';
CREATE INDEX players_by_name ON players (lower(name));

-- What made the rows of `name_keys`. They are made anew when a server starts and does not find itself here.
CREATE TABLE name_key_versions (
  version TEXT PRIMARY KEY
) STRICT, WITHOUT ROWID;

-- Matches and results

ALTER TABLE matches ADD COLUMN purpose TEXT NOT NULL DEFAULT 'plain'; -- or 'daily', 'house_run' or 'tournament'
ALTER TABLE matches ADD COLUMN purpose_id TEXT NOT NULL DEFAULT ''; -- a daily try's day, or a round's tournament
ALTER TABLE matches ADD COLUMN host_id TEXT; -- of a host without a seat. It counts as null once the player's row is gone
ALTER TABLE matches ADD COLUMN locked INTEGER NOT NULL DEFAULT 0; -- its lobby seats nobody new
ALTER TABLE matches ADD COLUMN secret TEXT NOT NULL DEFAULT ''; -- its level's
UPDATE matches SET purpose = 'daily', purpose_id = substr(records, length('daily-') + 1) WHERE variant = 'daily';
UPDATE matches SET purpose = 'house_run' WHERE seats = 1 AND id IN (
  SELECT match_id FROM seats JOIN players ON players.id = player_id WHERE kind = 'house'
  UNION SELECT match_id FROM results JOIN players ON players.id = player_id WHERE kind = 'house');
CREATE INDEX matches_by_host ON matches (host_id) WHERE host_id IS NOT NULL;

ALTER TABLE seats ADD COLUMN played INTEGER NOT NULL DEFAULT 1; -- 0 while a solo match has had no move
ALTER TABLE seats ADD COLUMN retired INTEGER NOT NULL DEFAULT 0; -- its player is out of a match that goes on
ALTER TABLE seats ADD COLUMN began_as TEXT NOT NULL DEFAULT ''; -- with several seats, its player's kind at the start
UPDATE seats SET began_as = (SELECT kind FROM players WHERE id = player_id)
WHERE match_id IN (SELECT match_id FROM seats WHERE seat = 1);

ALTER TABLE results ADD COLUMN unranked TEXT NOT NULL DEFAULT ''; -- the reason, or empty if it is ranked
ALTER TABLE results ADD COLUMN barred_from TEXT NOT NULL DEFAULT ''; -- a measure whose leaderboard it does not enter
ALTER TABLE results ADD COLUMN provisional INTEGER NOT NULL DEFAULT 0; -- of rating_after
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

-- Each try at the daily challenge now has a seed of its own, which its match keeps.
DROP TABLE daily_seeds;
ALTER TABLE daily_tries ADD COLUMN ended INTEGER NOT NULL DEFAULT 0;
UPDATE daily_tries SET ended = 1 WHERE NOT EXISTS (SELECT 1 FROM seats WHERE seats.match_id = daily_tries.match_id);
CREATE INDEX daily_tries_open ON daily_tries (day) WHERE ended = 0;

-- The lobby in which those who ask for the same quick match or rematch meet.
CREATE TABLE gatherings (
  key      TEXT PRIMARY KEY, -- 'quick/snake/people' or 'rematch/ID'
  match_id TEXT NOT NULL UNIQUE REFERENCES matches ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- Those whom a host has sent out of this lobby, or of one whose rematch it is.
CREATE TABLE removed_players (
  match_id  TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
  player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
  PRIMARY KEY (match_id, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX removed_players_by_player ON removed_players (player_id);

-- Levels

-- When a level was last uploaded to 0.1.0, whose page listed it in a browser. It is null for all others.
ALTER TABLE levels ADD COLUMN listed_at INTEGER;
-- What a level is judged by and no player may see, such as the machine that defines its task.
ALTER TABLE levels ADD COLUMN secret TEXT;
UPDATE levels SET listed_at = added_at WHERE collection_id IS NULL;
CREATE INDEX levels_by_records ON levels (game, records) WHERE collection_id IS NOT NULL;
CREATE INDEX levels_with_secrets ON levels (game, records) WHERE secret IS NOT NULL;

-- Its one row is replaced whenever a collection is installed or removed, which has every server list the games anew.
CREATE TABLE collections_revision (
  revision TEXT NOT NULL PRIMARY KEY
) STRICT;

-- A file of levels, or one custom level, that a player keeps.
CREATE TABLE uploads (
  player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
  game      TEXT NOT NULL,
  id        TEXT NOT NULL, -- follows from its levels, so it is the same for every player who has them
  levels    INTEGER NOT NULL,
  bytes     INTEGER NOT NULL,
  added_at  INTEGER NOT NULL,
  encoding  TEXT NOT NULL,
  about     TEXT NOT NULL,
  skipped   TEXT NOT NULL, -- a JSON array of the levels that could not be read
  PRIMARY KEY (player_id, game, id)
) STRICT;

-- The levels themselves are in `levels`, once for all who have them.
CREATE TABLE upload_levels (
  player_id TEXT NOT NULL,
  game      TEXT NOT NULL,
  upload_id TEXT NOT NULL,
  position  INTEGER NOT NULL,
  variant   TEXT NOT NULL,
  records   TEXT NOT NULL, -- what its solutions are kept under
  PRIMARY KEY (player_id, game, upload_id, position),
  FOREIGN KEY (player_id, game, upload_id) REFERENCES uploads ON UPDATE CASCADE ON DELETE CASCADE,
  FOREIGN KEY (game, variant) REFERENCES levels DEFERRABLE INITIALLY DEFERRED
) STRICT, WITHOUT ROWID;
CREATE INDEX upload_levels_by_variant ON upload_levels (game, variant, player_id);
CREATE INDEX upload_levels_by_records ON upload_levels (player_id, game, records);

-- Solutions that a player has been shown

-- What each player has been shown of each level. A bot's rows are kept under its owner.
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

-- Results that are examined again, or may yet be listed

-- Results that earlier rules ranked, and that today's rules have yet to examine.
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

-- Ratings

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
  deviation_change INTEGER NOT NULL DEFAULT 0, -- the part of the gain that came from the deviation, in millionths of that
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

-- Ranks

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

-- Standings over all levels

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

CREATE TRIGGER level_installed AFTER INSERT ON levels WHEN NEW.collection_id IS NOT NULL BEGIN
  UPDATE scored_levels SET stale = 1 WHERE game = NEW.game AND records = NEW.records;
END;
CREATE TRIGGER level_removed AFTER DELETE ON levels WHEN OLD.collection_id IS NOT NULL BEGIN
  UPDATE scored_levels SET stale = 1 WHERE game = OLD.game AND records = OLD.records;
END;

-- A player's records come and go with their standing.
CREATE TRIGGER standing_changed AFTER UPDATE OF kind, banned, unlisted ON players
WHEN OLD.standing <> NEW.standing BEGIN
  UPDATE scored_levels SET stale = 1
  WHERE (game, records) IN (SELECT game, records FROM solves WHERE player_id = NEW.id);
END;

-- The catalogue

-- The levels that players have published.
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

-- Groups

CREATE TABLE groups (
  id          TEXT PRIMARY KEY,
  name        TEXT NOT NULL,
  code        TEXT NOT NULL UNIQUE,
  card_secret TEXT NOT NULL -- with a request's key, which is not kept, it gives the passwords of that request's cards
) STRICT;

CREATE TABLE group_members (
  group_id  TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
  player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
  owner     INTEGER NOT NULL DEFAULT 0,
  joined_at INTEGER NOT NULL,
  PRIMARY KEY (group_id, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX group_members_by_player ON group_members (player_id);

-- Those whom an owner has removed since the group's code was last renewed.
CREATE TABLE group_removals (
  group_id   TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
  player_id  TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
  removed_at INTEGER NOT NULL,
  PRIMARY KEY (group_id, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX group_removals_by_player ON group_removals (player_id);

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

-- Tournaments

CREATE TABLE tournaments (
  id              TEXT PRIMARY KEY,
  code            TEXT NOT NULL, -- the weeks of one that repeats share it
  name            TEXT NOT NULL,
  format          TEXT NOT NULL, -- 'best' or 'rounds'
  game            TEXT NOT NULL,
  ranked_by       TEXT NOT NULL, -- the measure that is compared first
  tries           INTEGER, -- in 'best', of each variant; null for any number
  seats           INTEGER, -- in 'rounds', of each match
  host_id         TEXT REFERENCES players ON DELETE SET NULL,
  request_key     TEXT, -- with which its host made it
  group_id        TEXT REFERENCES groups ON DELETE CASCADE,
  listed          INTEGER NOT NULL,
  assignment      INTEGER NOT NULL,
  bots            INTEGER NOT NULL DEFAULT 0, -- it is for bots, and not for people
  starts_at       INTEGER NOT NULL,
  ends_at         INTEGER NOT NULL,
  weekly          INTEGER NOT NULL,
  time_zone       TEXT NOT NULL,
  first_starts_at INTEGER NOT NULL, -- later weeks are counted from these two, so no change of clocks shifts them
  first_ends_at   INTEGER NOT NULL,
  empty_weeks     INTEGER NOT NULL DEFAULT 0, -- in a row before this one
  next_id         TEXT,
  started         INTEGER NOT NULL DEFAULT 0, -- a server has seen to its start
  closed_at       INTEGER, -- when its results became final
  stale           INTEGER NOT NULL DEFAULT 0 -- its entrants' places may have changed since
) STRICT;
CREATE INDEX tournaments_by_code ON tournaments (code, starts_at);
CREATE INDEX tournaments_by_host ON tournaments (host_id);
CREATE INDEX tournaments_by_group ON tournaments (group_id, ends_at) WHERE group_id IS NOT NULL;
CREATE INDEX listed_tournaments ON tournaments (ends_at, id) WHERE listed = 1;
CREATE INDEX tournaments_to_start ON tournaments (starts_at) WHERE started = 0;
CREATE INDEX tournaments_to_close ON tournaments (ends_at) WHERE closed_at IS NULL;
CREATE INDEX stale_tournaments ON tournaments (id) WHERE stale = 1;

CREATE TABLE tournament_variants (
  tournament_id TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
  variant       TEXT NOT NULL,
  position      INTEGER NOT NULL, -- from 0
  title         TEXT NOT NULL,
  PRIMARY KEY (tournament_id, variant)
) STRICT, WITHOUT ROWID;
CREATE INDEX tournament_variants_by_variant ON tournament_variants (variant);

CREATE TABLE entrants (
  tournament_id TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
  player_id     TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
  state         TEXT NOT NULL, -- 'entered', 'left', 'removed', or 'marking' for a host who has opened a solution
  entered_at    INTEGER NOT NULL,
  place         INTEGER, -- on the podium, once the results are final
  paused        INTEGER NOT NULL DEFAULT 0, -- they sit out the rounds
  idle_rounds   INTEGER NOT NULL DEFAULT 0, -- in a row
  PRIMARY KEY (tournament_id, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX entrants_by_player ON entrants (player_id);
CREATE INDEX podiums ON entrants (tournament_id, place) WHERE place IS NOT NULL;

-- In 'best', each solo match that an entrant began in its time, those beyond the limit on tries too.
CREATE TABLE tournament_tries (
  match_id      TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
  tournament_id TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
  player_id     TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
  position      INTEGER NOT NULL, -- of its variant
  started_at    INTEGER NOT NULL,
  result_id     INTEGER, -- null while it is unfinished
  first_key     INTEGER, -- as in `bests`; null if it is unsolved, late or beyond the limit
  second_key    INTEGER,
  PRIMARY KEY (match_id, tournament_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX tries_by_entrant ON tournament_tries (player_id, tournament_id, position, started_at);
CREATE INDEX tries_in_order ON tournament_tries (tournament_id, player_id, position, first_key, second_key, result_id);
CREATE INDEX unfinished_tries ON tournament_tries (tournament_id, result_id) WHERE result_id IS NULL;

-- In 'rounds', the entrants whose sockets wait for a match. Seating them removes their rows.
CREATE TABLE ready_entrants (
  tournament_id TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
  player_id     TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
  since         INTEGER NOT NULL,
  lapses_at     INTEGER NOT NULL,
  PRIMARY KEY (tournament_id, player_id)
) STRICT, WITHOUT ROWID;

-- In 'rounds', each seat of each match.
CREATE TABLE round_seats (
  match_id      TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
  seat          INTEGER NOT NULL,
  tournament_id TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
  player_id     TEXT REFERENCES players ON DELETE SET NULL, -- the row stays, so that the opponents' points do
  position      INTEGER NOT NULL, -- of its variant
  warm_up       INTEGER NOT NULL, -- against house bots, for no points
  seated_at     INTEGER NOT NULL,
  ended_at      INTEGER,
  place         INTEGER, -- null for one who did not play, did not solve the puzzle or was too fast
  worth         INTEGER NOT NULL DEFAULT 100, -- the points of first place, which are fewer after a short match
  points        INTEGER, -- null unless it counts
  PRIMARY KEY (match_id, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX rounds_by_player ON round_seats (player_id, tournament_id, seated_at);
CREATE INDEX round_points ON round_seats (tournament_id, player_id, points);
CREATE INDEX unfinished_rounds ON round_seats (tournament_id, seat, ended_at) WHERE ended_at IS NULL AND seat = 0;

-- A player who is out of a match is free, though it goes on.
CREATE VIEW rounds_in_play AS
  SELECT seats.player_id, seats.match_id, tournament_id, warm_up, seated_at
  FROM seats JOIN round_seats ON round_seats.match_id = seats.match_id AND round_seats.seat = seats.seat
  WHERE retired = 0;

-- Standings are read from the results and players as they are now. Only a final podium and the points of rounds are
-- stored, and these have them worked out again, whichever program strikes a result or bans a player.
CREATE TRIGGER tournament_result_changed AFTER UPDATE OF unranked, barred_from ON results BEGIN
  UPDATE tournaments SET stale = 1
  WHERE id IN (SELECT tournament_id FROM tournament_tries WHERE match_id = NEW.match_id AND result_id IS NOT NULL);
  UPDATE tournaments SET stale = 1
  WHERE id = (SELECT purpose_id FROM matches WHERE matches.id = NEW.match_id AND purpose = 'tournament');
END;
CREATE TRIGGER entrant_changed AFTER UPDATE OF kind, banned, unlisted ON players
WHEN OLD.standing <> NEW.standing BEGIN
  UPDATE tournaments SET stale = 1
  WHERE (closed_at IS NOT NULL OR (format = 'rounds' AND OLD.banned <> NEW.banned))
    AND id IN (SELECT tournament_id FROM entrants WHERE player_id = NEW.id);
END;

-- Admins and reports

CREATE TABLE login_links (
  player_id   TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
  secret_hash TEXT NOT NULL UNIQUE,
  maker_id    TEXT NOT NULL, -- or empty
  expires_at  INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX login_links_by_maker ON login_links (maker_id);
CREATE INDEX login_links_by_expiry ON login_links (expires_at, player_id);

-- The links that servers have printed for the first admin. All go when there is one.
CREATE TABLE admin_links (
  secret_hash TEXT PRIMARY KEY,
  expires_at  INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- The admins' log. The id of a player who has been deleted is replaced by 'deleted'.
CREATE TABLE admin_acts (
  id         INTEGER PRIMARY KEY,
  done_at    INTEGER NOT NULL,
  actor_id   TEXT NOT NULL, -- empty for the shell
  act        TEXT NOT NULL,
  subject_id TEXT NOT NULL, -- the player whom it concerns, or empty
  detail     TEXT NOT NULL
) STRICT;
CREATE INDEX admin_acts_by_actor ON admin_acts (actor_id, id);
CREATE INDEX admin_acts_by_subject ON admin_acts (subject_id, id);

-- One row for each thing that has been reported, however often.
CREATE TABLE reports (
  id         TEXT PRIMARY KEY,
  kind       TEXT NOT NULL, -- such as 'name' or 'result'
  subject    TEXT NOT NULL, -- the id of the player, the match or the like
  wording    TEXT NOT NULL, -- what was reported of it, if that can change, as a name can
  created_at INTEGER NOT NULL,
  decided_at INTEGER,
  decision   TEXT,
  UNIQUE (subject, kind, wording)
) STRICT;
CREATE INDEX open_reports ON reports (created_at, id) WHERE decided_at IS NULL;
CREATE INDEX decided_reports ON reports (decided_at, id) WHERE decided_at IS NOT NULL;

-- Who has made each open report.
CREATE TABLE reporters (
  report_id  TEXT NOT NULL REFERENCES reports ON DELETE CASCADE,
  player_id  TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
  created_at INTEGER NOT NULL,
  PRIMARY KEY (report_id, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX reporters_by_player ON reporters (player_id);

-- The words that admins refuse or allow, beyond the built-in lists.
CREATE TABLE word_rules (
  folded  TEXT PRIMARY KEY,
  word    TEXT NOT NULL, -- as it was typed
  allowed INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- Invitations and single sign-on

-- Withdrawing an invitation deletes its row. One without `uses` has no limit.
CREATE TABLE invites (
  id         TEXT PRIMARY KEY,
  code       TEXT NOT NULL,
  label      TEXT NOT NULL,
  uses       INTEGER,
  used       INTEGER NOT NULL DEFAULT 0,
  created_at INTEGER NOT NULL,
  expires_at INTEGER NOT NULL
) STRICT;
CREATE UNIQUE INDEX invites_by_code ON invites (code);
CREATE INDEX invites_by_expiry ON invites (expires_at, id);

-- Links that can only watch.
CREATE TABLE projectors (
  id         TEXT PRIMARY KEY,
  code       TEXT NOT NULL,
  label      TEXT NOT NULL,
  created_at INTEGER NOT NULL
) STRICT;
CREATE UNIQUE INDEX projectors_by_code ON projectors (code);

-- An account has at most one identity at each provider.
CREATE TABLE identities (
  issuer    TEXT NOT NULL,
  subject   TEXT NOT NULL,
  player_id TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
  linked_at INTEGER NOT NULL,
  PRIMARY KEY (issuer, subject)
) STRICT;
CREATE UNIQUE INDEX identities_by_player ON identities (player_id, issuer);

-- Sign-ins that are under way at the provider.
CREATE TABLE sign_ons (
  state      TEXT PRIMARY KEY,
  wish       TEXT NOT NULL,
  created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX sign_ons_by_age ON sign_ons (created_at, state);

-- The webhook

-- One row while the hall has a webhook, with the hash of its URL and the earliest time for the next post.
CREATE TABLE webhook (
  url_hash   TEXT PRIMARY KEY,
  not_before INTEGER NOT NULL
) STRICT;

-- What the webhook has yet to take.
CREATE TABLE announcements (
  id         INTEGER PRIMARY KEY AUTOINCREMENT,
  pieces     TEXT NOT NULL,
  path       TEXT NOT NULL,
  created_at INTEGER NOT NULL
) STRICT;

-- The clock

-- One row: what the server's clock showed a moment ago.
CREATE TABLE clock_readings (
  read_at INTEGER PRIMARY KEY
) STRICT, WITHOUT ROWID;

-- Stretches between two readings in which the clock jumped, or no server ran. Expiry leaves them out.
CREATE TABLE clock_gaps (
  ended_at INTEGER PRIMARY KEY,
  began_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
