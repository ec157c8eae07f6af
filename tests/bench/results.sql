-- Ten results for each of $players accounts, with their matches and bests. The account $last has the worst best.
PRAGMA synchronous = OFF;
PRAGMA cache_size = -1000000;
BEGIN;

CREATE TEMP TABLE runs AS
SELECT value AS id, lower(hex(randomblob(7))) AS match_id, unixepoch() * 1000 AS at,
       CASE value % $players WHEN 0 THEN $last ELSE 'p' || (value % $players) END AS player_id,
       CASE value % $players WHEN 0 THEN 0 ELSE 20 + 20 * (abs(random()) % 200) END AS score,
       abs(random()) % 20000 AS ticks
FROM generate_series(1, 10 * $players);

INSERT INTO players (id, kind, name, created_at, seen_at)
SELECT player_id, 'account', 'Player ' || id, at, at FROM runs WHERE id < $players;

INSERT INTO matches (id, game, variant, records, rules, setup, seed, seats, waiting, quick, started_at, tick, saved_at)
SELECT match_id, 'snake', 'classic', 'classic', 1, '{"field":1200}', hex(zeroblob(32)), 1, 0, 0, at, ticks, at FROM runs;

INSERT INTO results (id, match_id, seat, player_id, measures, rank, finished_at)
SELECT id, match_id, 0, player_id, json_object('score', score, 'ticks', ticks), 1, at FROM runs;

INSERT INTO bests (leaderboard, period, player_id, standing, first_key, second_key, result_id)
SELECT 'snake/classic/score', period, player_id, 'account', -score, ticks, id
FROM (SELECT player_id, max(score) AS score, ticks, id FROM runs GROUP BY player_id),
     (SELECT 'all' AS period UNION SELECT date());

COMMIT;
