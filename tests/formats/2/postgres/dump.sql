SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public._sqlx_migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);
CREATE TABLE public.accounts (
    id text NOT NULL,
    issuer text,
    subject text,
    name text NOT NULL,
    created_at bigint NOT NULL,
    revised_at bigint NOT NULL,
    not_before bigint NOT NULL,
    signed_out text DEFAULT '[]'::text NOT NULL
);
CREATE TABLE public.calendar (
    believed bigint NOT NULL,
    doubted bigint NOT NULL,
    served bigint NOT NULL
);
CREATE TABLE public.cursors (
    partition_number bigint NOT NULL,
    sequence bigint NOT NULL,
    epoch bigint NOT NULL,
    owner bigint NOT NULL
);
CREATE TABLE public.follows (
    follower text NOT NULL,
    followed text NOT NULL
);
CREATE TABLE public.games (
    id text NOT NULL,
    version bigint NOT NULL,
    steps bigint NOT NULL,
    decided bigint NOT NULL,
    partition_number bigint NOT NULL,
    stage bigint NOT NULL,
    active_at bigint NOT NULL,
    player0 text,
    name0 text,
    player1 text,
    name1 text,
    kept bigint NOT NULL,
    repair bigint NOT NULL,
    format bigint NOT NULL,
    state text NOT NULL,
    checksum bigint,
    saved_at bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.handles (
    outline text NOT NULL,
    handle text NOT NULL,
    account text NOT NULL,
    turn bigint NOT NULL
);
CREATE TABLE public.links (
    guest text NOT NULL,
    account text NOT NULL
);
CREATE TABLE public.notices (
    player text NOT NULL,
    revised_at bigint NOT NULL
);
CREATE TABLE public.notices_sent (
    sequence bigint NOT NULL
);
CREATE TABLE public.rating_changes (
    player text NOT NULL,
    game text NOT NULL,
    opponent text NOT NULL,
    size bigint NOT NULL,
    played_at bigint NOT NULL,
    dark bigint NOT NULL,
    points bigint NOT NULL,
    value bigint NOT NULL,
    provisional bigint NOT NULL,
    change bigint NOT NULL
);
CREATE TABLE public.results (
    game text NOT NULL
);
CREATE TABLE public.standings (
    player text NOT NULL,
    size bigint NOT NULL,
    board bigint NOT NULL,
    guest bigint NOT NULL,
    merit double precision,
    value double precision,
    reached_at bigint NOT NULL,
    game text,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL,
    wins bigint NOT NULL,
    draws bigint NOT NULL,
    losses bigint NOT NULL,
    played_at bigint NOT NULL
);
CREATE TABLE public.used_nonces (
    nonce text NOT NULL,
    expires_at bigint NOT NULL
);
INSERT INTO public._sqlx_migrations VALUES (1, 'start', '2026-12-30 09:28:24.508521+00', true, '\x55b2ad4620209cf46fcff3e920f0b1a2ad78cc16f0349062b1fb3a935c3f72b36b2a541e2f1c19df7faea68d14198070', 11613098);
INSERT INTO public._sqlx_migrations VALUES (2, 'partitions', '2026-12-30 09:28:24.520586+00', true, '\x6f8ef842c2a371a910bd9b346e28e5c5dcf632bdd9b1f52db8caff8d9158e2b2c4f9744a7c624a5734f09d74825687f7', 2617840);
INSERT INTO public._sqlx_migrations VALUES (3, 'damage', '2026-12-30 09:28:24.523383+00', true, '\x4812434fb380098e9f2b2c9f672abaaf7dc8674b36c2a1deee09a1a5cd41ded73285c5b95398870953ff4644335a4c53', 1398598);
INSERT INTO public._sqlx_migrations VALUES (4, 'sign_outs', '2026-12-30 09:28:24.524944+00', true, '\x12c66b747b97aeeee3ca654bca4064cb46939007645f5194e56a66b48c5d43544fa98f851b25e5324f05283018f9c187', 469599);
INSERT INTO public._sqlx_migrations VALUES (5, 'profiles', '2026-12-30 09:28:24.525558+00', true, '\x035e38ce61dcdea01e6ff0f6e541723938977c65394a95f64aeee50e192cb9d6462b15fc310ccea4a80dce1eed6ab55f', 4089975);
INSERT INTO public.accounts VALUES ('ucb7ci5ln190xxhjliio', 'http://127.0.0.1:38995', 'di', 'Daring Newt', 1798622908924, 1798622908924, 0, '[]');
INSERT INTO public.accounts VALUES ('5wkj4wqdrnp01jm2f4oh', NULL, NULL, 'Former player', 0, 1798622919538, 9223372036854775807, '[]');
INSERT INTO public.accounts VALUES ('g1hog8r4q0tupoekrwcc', 'http://127.0.0.1:38995', 'ada', 'Adà 名', 1798622908380, 1798622932851, 0, '[1798622932832]');
INSERT INTO public.calendar VALUES (1798622935038, 0, 0);
INSERT INTO public.cursors VALUES (1, 13, 2, 4172358213);
INSERT INTO public.cursors VALUES (0, 193, 2, 2001159497);
INSERT INTO public.follows VALUES ('g1hog8r4q0tupoekrwcc', 'ucb7ci5ln190xxhjliio');
INSERT INTO public.games VALUES ('lwrmqrqfhe8cuzsybbhr', 34, 32, 1, 0, 1, 1798622904965, 'g1hog8r4q0tupoekrwcc', NULL, NULL, NULL, 1, 0, 2, '{"format":2,"data":{"id":"lwrmqrqfhe8cuzsybbhr","version":34,"setup":{"size":6,"opponent":"computer","level":1,"turn_seconds":null,"colour":"dark"},"draw":{"seed":"82f3bd7272ca914f66e90bd706d3c8147782960f535e639fb47a4f4b3a889e7e"},"opened_at":1798622904910,"active_at":1798622904965,"seats":[{"player":null,"bot":null,"nonce":"n2733478804","missed":0},{"player":null,"bot":1,"nonce":"","missed":0}],"dark_seat":0,"story":{"size":6,"moves":"c2b2e4c1b1c5b6a1a2a3b4f5d2d6a5e3d1e1f2c6b3a4e5a6b5f4f6e2f3d5f1e6","by":"pbpbpbpbpbpbpbpbpbpbpbpbpbpbpbpb","ms":[1798622904916,1,2,1,2,1,1,2,1,3,1,4,2,2,1,2,1,1,2,1,2,1,2,1,1,2,1,2,1,2,1,2],"undos":0},"phase":{"finished":{"winner":"light","reason":"played_out"}},"wait":null}}', -5527122539277882083, 1798622904603);
INSERT INTO public.games VALUES ('z2u73dqifv0r3cxthoes', 6, 256, 0, 0, 2, 1798622908365, 'g1hog8r4q0tupoekrwcc', NULL, NULL, NULL, 1, 0, 2, '{"format":2,"data":{"id":"z2u73dqifv0r3cxthoes","version":6,"setup":{"size":10,"opponent":"computer","level":1,"turn_seconds":null,"colour":"dark"},"draw":{"seed":"7ddb8c4d49089cddad540b4e3f9a77ee08e05913ce04a7dc431b9a71f772d05f"},"opened_at":1798622904969,"active_at":1798622908365,"seats":[{"player":null,"bot":null,"nonce":"n969353431","missed":0},{"player":null,"bot":1,"nonce":"","missed":0}],"dark_seat":0,"story":{"size":10,"moves":"","by":"","ms":[],"undos":1,"hints":1},"phase":"playing","wait":null}}', 5699964449570164306, 1798622907924);
INSERT INTO public.games VALUES ('q0ad79tv0jfb2ezomlqb', 68, 59, 1, 0, 1, 1798622908884, 'g1hog8r4q0tupoekrwcc', NULL, '5wkj4wqdrnp01jm2f4oh', NULL, 1, 0, 2, '{"format":2,"data":{"id":"q0ad79tv0jfb2ezomlqb","version":68,"setup":{"size":8,"opponent":"anyone","level":2,"turn_seconds":30},"draw":{"seed":"58c6db9adea88ab44156b6ff9c6db38b52c059c3ed31e436837e115099ba54af"},"opened_at":1798622908633,"active_at":1798622908884,"seats":[{"player":null,"bot":null,"nonce":"n2104553098","missed":0},{"player":null,"bot":3,"nonce":"n501030449","absent":"left","missed":0}],"seeker_level":4,"dark_seat":0,"rated":true,"forfeit":"light","story":{"size":8,"moves":"d3e3f4g3f5c4e2d2b5e6g4c3g2d6e7b4c1f6d7a6g5c5a3f3b3c2d1a4a5a2b2a1b1f2f1e1g6g7c7c6f7f8g1d8b6b8h1e8c8b7a7a8h2h3h6h5h4h7g8","by":"pbpbpbpbpbpbpbpbpbpbpbpbpbpbpbpbpbpbbpbpbpbpbpbbpbpbbpbpbbb","ms":[1798622908657,114,3,2,2,2,2,2,2,1,2,2,1,2,2,1,2,1,4,1,2,2,1,2,6,8,2,6,2,1,4,2,2,1,2,1,2,1,2,1,2,1,2,1,2,2,1,1,2,2,1,2,1,2,1,2,1,2,1],"undos":0},"phase":{"finished":{"winner":"light","reason":"played_out"}},"rematch":{"offered_by":0,"table":"jzcjp1usxez8di2bcxi7","accepted":true},"wait":null}}', -1775079255564989661, 1798622907924);
INSERT INTO public.games VALUES ('jzcjp1usxez8di2bcxi7', 4, 0, 1, 0, 1, 1798622908915, 'g1hog8r4q0tupoekrwcc', NULL, '5wkj4wqdrnp01jm2f4oh', NULL, 1, 0, 2, '{"format":2,"data":{"id":"jzcjp1usxez8di2bcxi7","version":4,"setup":{"size":8,"opponent":"friend","level":2,"turn_seconds":30,"rated":true,"colour":"light","series":{"previous":"q0ad79tv0jfb2ezomlqb","wins":[1,0],"draws":0}},"draw":{"seed":"97d8aba0cb91826eba0d567ac5a835b9980982919160ea203810c1012dad5d58"},"opened_at":1798622908903,"active_at":1798622908915,"seats":[{"player":null,"bot":null,"nonce":"n2870739301","missed":0},{"player":null,"bot":null,"nonce":"n1075924277","missed":0}],"dark_seat":1,"rated":true,"story":{"size":8,"moves":"","by":"","ms":[],"undos":0},"phase":{"finished":{"winner":"dark","reason":"resigned"}},"wait":null}}', 4679050193234470455, 1798622907924);
INSERT INTO public.games VALUES ('gdkjz4tkpugek3nz5vqb', 7, 11, 1, 0, 1, 1798622919497, 'g1hog8r4q0tupoekrwcc', NULL, 'ucb7ci5ln190xxhjliio', NULL, 1, 0, 2, '{"format":2,"data":{"id":"gdkjz4tkpugek3nz5vqb","version":7,"setup":{"size":8,"opponent":"anyone","level":2,"turn_seconds":null,"clock":{"seconds":10,"increment":1},"opening":"balanced","rated":true},"draw":{"seed":"1de27befe99c25f239bf8905a23a9d2bc674a76b9d39ce3c696f8419dd427272"},"opened_at":1798622909473,"active_at":1798622919497,"seats":[{"player":null,"bot":null,"nonce":"n3618180851","missed":0,"lag":1},{"player":null,"bot":null,"nonce":"n2957459889","missed":0,"lag":0}],"dark_seat":0,"rated":true,"story":{"size":8,"moves":"d3c5c6e3f5d2c4b5d1c1b1","by":"ooooooooppp","ms":[1798622909487,0,0,0,0,0,0,0,4,2,2],"spent":[0,0,0,0,0,0,0,0,3,2,2],"undos":0},"phase":{"finished":{"winner":"dark","reason":"time"}},"wait":null}}', -6932439378264004306, 1798622907924);
INSERT INTO public.games VALUES ('p20pzmbk3javu4p20pzm', 4, 2, 0, 1, 2, 1798622932786, 'po0ncrtf8i9h6cvzbc3b', 'Breezy Dormouse', NULL, NULL, 0, 0, 2, '{"format":2,"data":{"id":"p20pzmbk3javu4p20pzm","version":4,"setup":{"size":6,"start":"-XXX----XX----OXO--OOOOO--XX-----X-- X","opponent":"computer","coach":true,"level":1,"turn_seconds":null,"colour":"dark"},"draw":{"seed":"7261536a600c7f5dd9586f6d5bb3192aabcd5c6df4a9e4583fcf185b1df8b572"},"opened_at":1798622932779,"active_at":1798622932786,"seats":[{"player":null,"bot":null,"nonce":"n2021248100","missed":0},{"player":null,"bot":1,"nonce":"","missed":0}],"dark_seat":0,"story":{"size":6,"start":"-XXX----XX----OXO--OOOOO--XX-----X-- X","moves":"f2e1","by":"pb","ms":[1798622932784,2],"undos":0},"phase":"playing","wait":null}}', 3886473640402863443, 1798622935038);
INSERT INTO public.games VALUES ('7olxh7b7wq5l2q7olxh7', 3, 0, 0, 1, 2, 1798622932867, 'eympa5p0rmmqvdn5hejy', 'Lucky Robin', 'j1d38hxa6krwi1k17vsg', 'Early Plover', 0, 0, 2, '{"format":2,"data":{"id":"7olxh7b7wq5l2q7olxh7","version":3,"setup":{"size":8,"opponent":"friend","level":2,"turn_seconds":5},"draw":{"seed":"a7c371783ddb4031b7f79997eebc86270be8008db3f9a26580d9a6880937fde9"},"opened_at":1798622932859,"active_at":1798622932867,"seats":[{"player":null,"bot":null,"nonce":"n2703620521","missed":0},{"player":null,"bot":null,"nonce":"n3063193487","missed":0}],"dark_seat":1,"story":{"size":8,"moves":"","by":"","ms":[],"undos":0},"phase":"playing","wait":5000}}', -7061806263858602007, 1798622935038);
INSERT INTO public.games VALUES ('syeg6x7hd6n64nshy7t9', 9, 4, 1, 0, 1, 1798622932776, 'po0ncrtf8i9h6cvzbc3b', 'Breezy Dormouse', 'ij5keo0avnp5icoe8xbh', 'Cheery Starling', 0, 0, 2, '{"format":2,"data":{"id":"syeg6x7hd6n64nshy7t9","version":9,"setup":{"size":8,"opponent":"friend","level":2,"turn_seconds":5},"draw":{"seed":"1697afd61e1ef0f908022d6a7a3e8af239059d9bfb861ab7635e7d1b5ab7de70"},"opened_at":1798622919548,"active_at":1798622932776,"seats":[{"player":null,"bot":null,"nonce":"n992701224","missed":0},{"player":null,"bot":null,"nonce":"n2185200114","missed":0}],"dark_seat":1,"story":{"size":8,"moves":"d3c3b3b2","by":"ptpt","ms":[1798622920562,5600,1006,5601],"undos":0},"phase":{"finished":{"winner":"dark","reason":"resigned"}},"wait":null}}', 720394357913576933, 1798622935038);
INSERT INTO public.games VALUES ('2ouwb6scj6ihvoeek46y', 2, 0, 0, 0, 0, 1798622932793, 'po0ncrtf8i9h6cvzbc3b', 'Breezy Dormouse', NULL, NULL, 0, 0, 2, '{"format":2,"data":{"id":"2ouwb6scj6ihvoeek46y","version":2,"setup":{"size":8,"opponent":"friend","level":2,"turn_seconds":30,"challenged":"g1hog8r4q0tupoekrwcc"},"draw":{"seed":"a1da68ff45060c789fbf4c45b7f58ea2766b77b56dde27d554d9b6beaa6ac1a6"},"opened_at":1798622932789,"active_at":1798622932793,"seats":[{"player":null,"bot":null,"nonce":null,"missed":0},null],"dark_seat":null,"story":{"size":8,"moves":"","by":"","ms":[],"undos":0},"phase":"cancelled","cancelled_by":"g1hog8r4q0tupoekrwcc","wait":null}}', 4382797922267432052, 1798622935038);
INSERT INTO public.games VALUES ('dok0a1vjkxb4li687x10', 5, 1, 1, 0, 1, 1798622932804, 'po0ncrtf8i9h6cvzbc3b', 'Breezy Dormouse', NULL, NULL, 0, 0, 2, '{"format":2,"data":{"id":"dok0a1vjkxb4li687x10","version":5,"setup":{"size":8,"opponent":"friend","level":2,"turn_seconds":null},"draw":{"seed":"772eda50c9327e9eeda4c4eb58eb3f71386a63964b49b6f3faa65f22475f8d2e"},"opened_at":1798622932796,"active_at":1798622932804,"seats":[{"player":null,"bot":null,"nonce":"n2476183963","missed":0},{"player":null,"bot":2,"nonce":"","missed":0}],"dark_seat":1,"story":{"size":8,"moves":"f5","by":"b","ms":[1798622932803],"undos":0},"phase":{"finished":{"winner":"dark","reason":"resigned"}},"wait":null}}', 15038971028405470, 1798622935038);
INSERT INTO public.handles VALUES ('luckypancla', 'lucky-panda', 'g1hog8r4q0tupoekrwcc', 1);
INSERT INTO public.handles VALUES ('clarlngnevvt', 'daring-newt', 'ucb7ci5ln190xxhjliio', 1);
INSERT INTO public.handles VALUES ('acla', 'ada', 'g1hog8r4q0tupoekrwcc', 2);
INSERT INTO public.links VALUES ('dqj3v6r1x4hoc1g9e6ne', 'g1hog8r4q0tupoekrwcc');
INSERT INTO public.links VALUES ('u40vw55kswe9a8sc9rxz', '5wkj4wqdrnp01jm2f4oh');
INSERT INTO public.links VALUES ('i6mws23xd0ctra9g1j0g', 'ucb7ci5ln190xxhjliio');
INSERT INTO public.links VALUES ('tfcrqbg0b54oqm5qbm3k', 'g1hog8r4q0tupoekrwcc');
INSERT INTO public.notices_sent VALUES (12);
INSERT INTO public.rating_changes VALUES ('g1hog8r4q0tupoekrwcc', 'q0ad79tv0jfb2ezomlqb', '5wkj4wqdrnp01jm2f4oh', 8, 1798622908884, 1, 2, 1500, 1, 162);
INSERT INTO public.rating_changes VALUES ('g1hog8r4q0tupoekrwcc', 'jzcjp1usxez8di2bcxi7', '5wkj4wqdrnp01jm2f4oh', 8, 1798622908915, 0, 0, 1662, 1, -229);
INSERT INTO public.rating_changes VALUES ('g1hog8r4q0tupoekrwcc', 'gdkjz4tkpugek3nz5vqb', 'ucb7ci5ln190xxhjliio', 8, 1798622919497, 1, 2, 1433, 1, 118);
INSERT INTO public.rating_changes VALUES ('ucb7ci5ln190xxhjliio', 'gdkjz4tkpugek3nz5vqb', 'g1hog8r4q0tupoekrwcc', 8, 1798622919497, 0, 0, 1500, 1, -196);
INSERT INTO public.results VALUES ('lwrmqrqfhe8cuzsybbhr');
INSERT INTO public.results VALUES ('q0ad79tv0jfb2ezomlqb');
INSERT INTO public.results VALUES ('jzcjp1usxez8di2bcxi7');
INSERT INTO public.results VALUES ('gdkjz4tkpugek3nz5vqb');
INSERT INTO public.results VALUES ('dok0a1vjkxb4li687x10');
INSERT INTO public.standings VALUES ('g1hog8r4q0tupoekrwcc', 6, 1, 0, 100012, 12, 1798622904965, 'lwrmqrqfhe8cuzsybbhr', 350, 0.06, 0, 0, 1, 1798622904965);
INSERT INTO public.standings VALUES ('g1hog8r4q0tupoekrwcc', 8, 0, 0, 1551.3852723923972, 1551.3852723923972, 1798622919497, NULL, 233.37117913417478, 0.06000177978779493, 2, 0, 1, 1798622919497);
INSERT INTO public.standings VALUES ('ucb7ci5ln190xxhjliio', 8, 0, 0, 1303.7532432329374, 1303.7532432329374, 1798622919497, NULL, 277.6700997100879, 0.059999810427457896, 0, 0, 1, 1798622919497);
INSERT INTO public.standings VALUES ('po0ncrtf8i9h6cvzbc3b', 8, 2, 1, NULL, NULL, 0, NULL, 350, 0.06, 0, 0, 1, 1798622932804);
INSERT INTO public.used_nonces VALUES ('0ovRU89jBEpt6JFYit7ehHdRvZnd8yCFgMgfo0NFr54', 1798709308378);
INSERT INTO public.used_nonces VALUES ('8DGcx6yEDaeBVN1s180xbblo_lukRpRMgIUIkl9rTVg', 1798709308510);
INSERT INTO public.used_nonces VALUES ('fPcM5UHf48cPkE2OsZuFFBcHDseuGsBsq7PlxQWpVUU', 1798709308922);
INSERT INTO public.used_nonces VALUES ('5jdE9pDlYo2NyzhOg5hWtxy_cuO6ovc5mDo3JwPITCg', 1798709332830);
ALTER TABLE ONLY public._sqlx_migrations
    ADD CONSTRAINT _sqlx_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_issuer_subject_key UNIQUE (issuer, subject);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.cursors
    ADD CONSTRAINT cursors_pkey PRIMARY KEY (partition_number);
ALTER TABLE ONLY public.follows
    ADD CONSTRAINT follows_pkey PRIMARY KEY (follower, followed);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.handles
    ADD CONSTRAINT handles_account_turn_key UNIQUE (account, turn);
ALTER TABLE ONLY public.handles
    ADD CONSTRAINT handles_pkey PRIMARY KEY (outline);
ALTER TABLE ONLY public.links
    ADD CONSTRAINT links_pkey PRIMARY KEY (guest);
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_pkey PRIMARY KEY (player);
ALTER TABLE ONLY public.rating_changes
    ADD CONSTRAINT rating_changes_pkey PRIMARY KEY (player, game);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (game);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT standings_pkey PRIMARY KEY (player, size, board);
ALTER TABLE ONLY public.used_nonces
    ADD CONSTRAINT used_nonces_pkey PRIMARY KEY (nonce);
CREATE INDEX follows_of_followed ON public.follows USING btree (followed);
CREATE INDEX games_of_player0 ON public.games USING btree (player0, stage, active_at, id) WHERE (player0 IS NOT NULL);
CREATE INDEX games_of_player1 ON public.games USING btree (player1, stage, active_at, id) WHERE (player1 IS NOT NULL);
CREATE INDEX games_that_expire ON public.games USING btree (active_at) WHERE (kept = 0);
CREATE INDEX games_to_convert ON public.games USING btree (id) WHERE (format < 2);
CREATE INDEX games_to_repair ON public.games USING btree (id) WHERE (repair > 0);
CREATE INDEX games_unfinished ON public.games USING btree (stage) WHERE (stage = 2);
CREATE INDEX links_of_account ON public.links USING btree (account);
CREATE INDEX rating_changes_by_result ON public.rating_changes USING btree (player, dark, points, opponent);
CREATE INDEX rating_changes_in_order ON public.rating_changes USING btree (player, size, played_at);
CREATE INDEX standings_in_order ON public.standings USING btree (size, board, merit DESC, reached_at, player) WHERE (merit IS NOT NULL);
CREATE INDEX standings_that_expire ON public.standings USING btree (played_at) WHERE (guest = 1);
ALTER TABLE ONLY public.links
    ADD CONSTRAINT links_account_fkey FOREIGN KEY (account) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_game_fkey FOREIGN KEY (game) REFERENCES public.games(id) ON DELETE CASCADE;
