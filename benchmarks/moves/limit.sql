-- For pgbench: the statements of one move, on the real tables. Each client has a match of its own,
-- and sends real rows of the mean size, which limit.py has put in `limit_samples`.
\if :ready = 0
SELECT 1 AS ready, * FROM limit_samples WHERE client = :client_id \gset
\endif
\set roll random(1, 1000)
\set move_count :move_count + 1
\set first :seq + 1
\if :roll <= :three_events_in_1000
\set second :seq + 2
\set seq :seq + 3
\else
\set seq :seq + 1
\endif

SELECT * FROM accounts_token t JOIN accounts_user u ON u.id = t.user_id WHERE t.digest = :digest;
BEGIN;
SELECT * FROM games_match WHERE id = :match_id FOR NO KEY UPDATE;
SELECT * FROM games_seat WHERE match_id = :match_id ORDER BY number;
SELECT * FROM games_member WHERE match_id = :match_id
  AND (role <> 'spectator' OR user_id = :user_id OR connected_until > now()) ORDER BY id;
\if :roll <= :turns_in_1000
INSERT INTO games_turn (match_id, number, seat_id, started_at, ended_at, points, deal, card,
    face_up, stolen_count, nectar_count, caught, public, secrets)
  VALUES (:match_id, :move_count, :seat_id, now(), now(), 9, 1, 3, false, 0, 3, false,
    :turn_public, :turn_secrets);
\endif
UPDATE games_match SET state = :state, seq = :seq, move_count = :move_count,
    deadline = now() + interval '600 s', due_at = now() + interval '600 s',
    last_acted_at = now(), updated_at = now()
  WHERE id = :match_id;
INSERT INTO games_move (match_id, number, kind, role, seat_number, action, at)
  VALUES (:match_id, :move_count, 'action', 'player', 0, :action, now());
\if :roll <= :three_events_in_1000
INSERT INTO games_event (match_id, seq, type, at, deadline, public, secrets)
  VALUES (:match_id, :first, :type, now(), now(), :public, :secrets),
    (:match_id, :second, :type, now(), now(), :public, :secrets),
    (:match_id, :seq, :type, now(), now(), :public, :secrets);
\else
INSERT INTO games_event (match_id, seq, type, at, deadline, public, secrets)
  VALUES (:match_id, :seq, :type, now(), now(), :public, :secrets);
\endif
INSERT INTO apikit_storedanswer (digest, user_id, fingerprint, body, created_at)
  VALUES (gen_random_uuid(), :user_id, gen_random_uuid(), :body, now());
COMMIT;
