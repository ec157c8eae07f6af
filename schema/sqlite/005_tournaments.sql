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

-- Rounds

ALTER TABLE entrants ADD COLUMN paused INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entrants ADD COLUMN idle_rounds INTEGER NOT NULL DEFAULT 0; -- in a row

-- Those whose sockets wait for a match. Seating them removes their rows.
CREATE TABLE ready_entrants (
  tournament_id TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
  player_id     TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
  since         INTEGER NOT NULL,
  lapses_at     INTEGER NOT NULL,
  PRIMARY KEY (tournament_id, player_id)
) STRICT, WITHOUT ROWID;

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
