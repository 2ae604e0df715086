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
INSERT INTO public._sqlx_migrations VALUES (1, 'start', '2026-12-30 04:54:09.287137+00', true, '\x55b2ad4620209cf46fcff3e920f0b1a2ad78cc16f0349062b1fb3a935c3f72b36b2a541e2f1c19df7faea68d14198070', 12523271);
INSERT INTO public._sqlx_migrations VALUES (2, 'partitions', '2026-12-30 04:54:09.300146+00', true, '\x6f8ef842c2a371a910bd9b346e28e5c5dcf632bdd9b1f52db8caff8d9158e2b2c4f9744a7c624a5734f09d74825687f7', 6917568);
INSERT INTO public._sqlx_migrations VALUES (3, 'damage', '2026-12-30 04:54:09.307323+00', true, '\x4812434fb380098e9f2b2c9f672abaaf7dc8674b36c2a1deee09a1a5cd41ded73285c5b95398870953ff4644335a4c53', 2279697);
INSERT INTO public._sqlx_migrations VALUES (4, 'sign_outs', '2026-12-30 04:54:09.309787+00', true, '\x12c66b747b97aeeee3ca654bca4064cb46939007645f5194e56a66b48c5d43544fa98f851b25e5324f05283018f9c187', 535302);
INSERT INTO public.accounts VALUES ('30y14e9vsp4ip66tlseh', NULL, NULL, 'Former player', 0, 1798606454399, 9223372036854775807, '[]');
INSERT INTO public.accounts VALUES ('wtlbxoefyq90x7m14usu', 'http://127.0.0.1:42665', 'ada', 'Adà 名', 1798606453657, 1798606467919, 0, '[1798606467864]');
INSERT INTO public.calendar VALUES (1798606470156, 0, 0);
INSERT INTO public.cursors VALUES (0, 157, 3, 1650017720);
INSERT INTO public.cursors VALUES (1, 36, 3, 1359179768);
INSERT INTO public.games VALUES ('zva1cfgzv5d3qmndm5ep', 33, 31, 1, 0, 1, 1798606450055, 'wtlbxoefyq90x7m14usu', NULL, NULL, NULL, 1, 0, 2, '{"format":2,"data":{"id":"zva1cfgzv5d3qmndm5ep","version":33,"setup":{"size":6,"opponent":"computer","level":1,"turn_seconds":null,"colour":"dark"},"draw":{"seed":"eb9bb02ff853312c3121816e1a8f20326ab537fb6cc828e8def10dd3be8f8fb2"},"opened_at":1798606449801,"active_at":1798606450055,"seats":[{"player":null,"bot":null,"nonce":"n2033584522","missed":0},{"player":null,"bot":1,"nonce":"","missed":0}],"dark_seat":0,"story":{"size":6,"moves":"c2b4c5b6e5c1b2a3a4f6d2e4f4e3a1a5c6b5a6d6a2b3e1e2d1f1f3f2f5e6d5","by":"pbpbpbpbpbpbpbpbpbpbpppbpbpbppp","ms":[1798606449837,4,9,18,16,5,13,14,8,4,4,8,5,9,11,3,4,4,4,4,6,13,5,6,6,4,6,7,8,6,4],"undos":0},"phase":{"finished":{"winner":"dark","reason":"played_out"}},"wait":null}}', -2646407046811146971, 1798606449454);
INSERT INTO public.games VALUES ('8230nmb7xhasdc8230nm', 6, 256, 0, 1, 2, 1798606453632, 'wtlbxoefyq90x7m14usu', NULL, NULL, NULL, 1, 0, 2, '{"format":2,"data":{"id":"8230nmb7xhasdc8230nm","version":6,"setup":{"size":10,"opponent":"computer","level":1,"turn_seconds":null,"colour":"dark"},"draw":{"seed":"347845a16bab55ff7d343a0324071effc157b4f15488883b68b3b72f031ab552"},"opened_at":1798606450067,"active_at":1798606453632,"seats":[{"player":null,"bot":null,"nonce":"n1179470637","missed":0},{"player":null,"bot":1,"nonce":"","missed":0}],"dark_seat":0,"story":{"size":10,"moves":"","by":"","ms":[],"undos":1,"hints":1},"phase":"playing","wait":null}}', -7163781495989500874, 1798606453019);
INSERT INTO public.games VALUES ('ujmf20bcr42o7evc0yyr', 69, 60, 1, 0, 1, 1798606454217, 'wtlbxoefyq90x7m14usu', NULL, '30y14e9vsp4ip66tlseh', NULL, 1, 0, 2, '{"format":2,"data":{"id":"ujmf20bcr42o7evc0yyr","version":69,"setup":{"size":8,"opponent":"anyone","level":2,"turn_seconds":30},"draw":{"seed":"8e85098cdbf0dbc0d331ef845612f0aea4107b349fd9d0cc94b3c49ab62be38a"},"opened_at":1798606453818,"active_at":1798606454217,"seats":[{"player":null,"bot":null,"nonce":"n540760229","missed":0},{"player":null,"bot":3,"nonce":"n1730737336","absent":"left","missed":0}],"seeker_level":4,"dark_seat":1,"rated":true,"forfeit":"dark","story":{"size":8,"moves":"c4e3f5e6f6g6f2b3b4b5f4c3c5d6c6d7a4a5a3g3a6d3a2b6a7d2c2e1d1b2c7c1g5b7e8g4d8b8e7f7a8a1b1f1f8g8g7c8h5h6h4g1h8h3h7f3h1e2g2h2","by":"bpbpbpbpbpbpbpbpbpbpbpbpbpbpbpbpbpbpbpbpbbpbbbpbbpbpbpbpbbbb","ms":[1798606453968,5,2,2,2,2,8,4,3,4,3,6,10,10,2,8,8,3,6,3,5,8,4,2,2,3,4,4,2,7,3,2,2,3,6,4,2,4,5,2,2,5,5,7,6,2,6,2,3,2,3,7,4,3,2,9,3,5,6,2],"undos":0},"phase":{"finished":{"winner":"dark","reason":"played_out"}},"rematch":{"offered_by":0,"table":"unww3baqokb4ovjholva","accepted":true},"wait":null}}', 1817475246616188943, 1798606453019);
INSERT INTO public.games VALUES ('unww3baqokb4ovjholva', 4, 0, 1, 0, 1, 1798606454323, 'wtlbxoefyq90x7m14usu', NULL, '30y14e9vsp4ip66tlseh', NULL, 1, 0, 2, '{"format":2,"data":{"id":"unww3baqokb4ovjholva","version":4,"setup":{"size":8,"opponent":"friend","level":2,"turn_seconds":30,"colour":"dark","series":{"previous":"ujmf20bcr42o7evc0yyr","wins":[1,0],"draws":0}},"draw":{"seed":"fe13535b0ef322093ab07dc3403afb0c7625e9e7b6697775735eac667e14d013"},"opened_at":1798606454282,"active_at":1798606454323,"seats":[{"player":null,"bot":null,"nonce":"n2980355507","missed":0},{"player":null,"bot":null,"nonce":"n3725506158","missed":0}],"dark_seat":0,"story":{"size":8,"moves":"","by":"","ms":[],"undos":0},"phase":{"finished":{"winner":"light","reason":"resigned"}},"wait":null}}', -3349585554019059404, 1798606453019);
INSERT INTO public.games VALUES ('gexmzydsxi0iq5ga513y', 9, 4, 1, 0, 1, 1798606467685, 'xr6u7bmgl1vynrdh9ym2', 'Hardy Avocet', 'qxpupefou65j34a3clwy', 'Emerald Owl', 0, 0, 2, '{"format":2,"data":{"id":"gexmzydsxi0iq5ga513y","version":9,"setup":{"size":8,"opponent":"friend","level":2,"turn_seconds":5},"draw":{"seed":"ab05506ecb4345e7aa73368142e34f0d5894ca39c4cd67b5b9c0ddb49327cd06"},"opened_at":1798606454421,"active_at":1798606467685,"seats":[{"player":null,"bot":null,"nonce":"n2097931980","missed":0},{"player":null,"bot":null,"nonce":"n2537370567","missed":0}],"dark_seat":1,"story":{"size":8,"moves":"d3c3b3b2","by":"ptpt","ms":[1798606455454,5601,1006,5601],"undos":0},"phase":{"finished":{"winner":"dark","reason":"resigned"}},"wait":null}}', -5140235617074204692, 1798606453019);
INSERT INTO public.games VALUES ('z0lsr81vdms290og1ze0', 2, 0, 0, 0, 0, 1798606467734, 'xr6u7bmgl1vynrdh9ym2', 'Hardy Avocet', NULL, NULL, 0, 0, 2, '{"format":2,"data":{"id":"z0lsr81vdms290og1ze0","version":2,"setup":{"size":8,"opponent":"friend","level":2,"turn_seconds":30,"challenged":"wtlbxoefyq90x7m14usu"},"draw":{"seed":"8250560b47c476c680aca3e05410316e91477d1df44681d1cde3fcb29cb3b173"},"opened_at":1798606467716,"active_at":1798606467734,"seats":[{"player":null,"bot":null,"nonce":null,"missed":0},null],"dark_seat":null,"story":{"size":8,"moves":"","by":"","ms":[],"undos":0},"phase":"cancelled","cancelled_by":"wtlbxoefyq90x7m14usu","wait":null}}', 2977081207111106717, 1798606453019);
INSERT INTO public.games VALUES ('6vmiv7b2yl7mh26vmiv7', 4, 2, 0, 1, 2, 1798606467708, 'xr6u7bmgl1vynrdh9ym2', 'Hardy Avocet', NULL, NULL, 0, 0, 2, '{"format":2,"data":{"id":"6vmiv7b2yl7mh26vmiv7","version":4,"setup":{"size":6,"start":"-XXX----XX----OXO--OOOOO--XX-----X-- X","opponent":"computer","coach":true,"level":1,"turn_seconds":null,"colour":"dark"},"draw":{"seed":"1968310c906d979c2b050b01e909f7ab79e33fb55be681f5dbfc7a0f3b833159"},"opened_at":1798606467691,"active_at":1798606467708,"seats":[{"player":null,"bot":null,"nonce":"n3308171866","missed":0},{"player":null,"bot":1,"nonce":"","missed":0}],"dark_seat":0,"story":{"size":6,"start":"-XXX----XX----OXO--OOOOO--XX-----X-- X","moves":"f2f3","by":"pb","ms":[1798606467705,3],"undos":0},"phase":"playing","wait":null}}', 45994708333160211, 1798606453019);
INSERT INTO public.games VALUES ('gju7webvy6lbeggju7we', 4, 0, 1, 1, 1, 1798606467768, 'xr6u7bmgl1vynrdh9ym2', 'Hardy Avocet', NULL, NULL, 0, 0, 2, '{"format":2,"data":{"id":"gju7webvy6lbeggju7we","version":4,"setup":{"size":8,"opponent":"friend","level":2,"turn_seconds":null},"draw":{"seed":"e95c76f965f3bb0a5409190705fa05436fd2ecf7dbeb2ab5877fa82deaa3fcd5"},"opened_at":1798606467742,"active_at":1798606467768,"seats":[{"player":null,"bot":null,"nonce":"n2046345364","missed":0},{"player":null,"bot":2,"nonce":"","missed":0}],"dark_seat":0,"story":{"size":8,"moves":"","by":"","ms":[],"undos":0},"phase":{"finished":{"winner":"light","reason":"resigned"}},"wait":null}}', -5579497652476957453, 1798606453019);
INSERT INTO public.games VALUES ('b2xrvcbqqli3x2b2xrvc', 3, 0, 0, 1, 2, 1798606467951, 'doarcvazui1prx8vz6dl', 'Merry Otter', 'xgksgke0iub5jttwth4y', 'Azure Sparrow', 0, 0, 2, '{"format":2,"data":{"id":"b2xrvcbqqli3x2b2xrvc","version":3,"setup":{"size":8,"opponent":"friend","level":2,"turn_seconds":5},"draw":{"seed":"56d28e9fa0f85c10354789d5221b00a1a76cbd4d76b9db6c85315a0f4563a158"},"opened_at":1798606467931,"active_at":1798606467951,"seats":[{"player":null,"bot":null,"nonce":"n2166260456","missed":0},{"player":null,"bot":null,"nonce":"n4146155500","missed":0}],"dark_seat":1,"story":{"size":8,"moves":"","by":"","ms":[],"undos":0},"phase":"playing","wait":5000}}', -6937033709786487317, 1798606470156);
INSERT INTO public.links VALUES ('gj2vo3eoa8fmuc9pfiaw', 'wtlbxoefyq90x7m14usu');
INSERT INTO public.links VALUES ('jiofhc9uph9fv89x6cxd', '30y14e9vsp4ip66tlseh');
INSERT INTO public.links VALUES ('ytryu4pb3d7idnn148um', 'wtlbxoefyq90x7m14usu');
INSERT INTO public.notices_sent VALUES (9);
INSERT INTO public.results VALUES ('zva1cfgzv5d3qmndm5ep');
INSERT INTO public.results VALUES ('ujmf20bcr42o7evc0yyr');
INSERT INTO public.results VALUES ('gju7webvy6lbeggju7we');
INSERT INTO public.standings VALUES ('wtlbxoefyq90x7m14usu', 6, 1, 0, 100027, 27, 1798606450055, 'zva1cfgzv5d3qmndm5ep', 350, 0.06, 1, 0, 0, 1798606450055);
INSERT INTO public.standings VALUES ('wtlbxoefyq90x7m14usu', 8, 0, 0, 1662.3108939062977, 1662.3108939062977, 1798606454217, NULL, 290.3189637179804, 0.05999967537233814, 1, 0, 0, 1798606454217);
INSERT INTO public.standings VALUES ('xr6u7bmgl1vynrdh9ym2', 8, 2, 1, NULL, NULL, 0, NULL, 350, 0.06, 0, 0, 1, 1798606467768);
INSERT INTO public.used_nonces VALUES ('Tyi7A-ILMTEFtJsH5t11omp0Nc5_FucFfXpUSb5VkSI', 1798692853656);
INSERT INTO public.used_nonces VALUES ('PhHqRClGGH4h8dzXfqP69SnSrqMYDni8u2EQzdgCpN4', 1798692853763);
INSERT INTO public.used_nonces VALUES ('UzP4Anu7-NasfUMoCHv989cEsvAb7gHCpHKBIzhv5Mo', 1798692867861);
ALTER TABLE ONLY public._sqlx_migrations
    ADD CONSTRAINT _sqlx_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_issuer_subject_key UNIQUE (issuer, subject);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.cursors
    ADD CONSTRAINT cursors_pkey PRIMARY KEY (partition_number);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.links
    ADD CONSTRAINT links_pkey PRIMARY KEY (guest);
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_pkey PRIMARY KEY (player);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (game);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT standings_pkey PRIMARY KEY (player, size, board);
ALTER TABLE ONLY public.used_nonces
    ADD CONSTRAINT used_nonces_pkey PRIMARY KEY (nonce);
CREATE INDEX games_of_player0 ON public.games USING btree (player0, stage, active_at, id) WHERE (player0 IS NOT NULL);
CREATE INDEX games_of_player1 ON public.games USING btree (player1, stage, active_at, id) WHERE (player1 IS NOT NULL);
CREATE INDEX games_that_expire ON public.games USING btree (active_at) WHERE (kept = 0);
CREATE INDEX games_to_convert ON public.games USING btree (id) WHERE (format < 2);
CREATE INDEX games_to_repair ON public.games USING btree (id) WHERE (repair > 0);
CREATE INDEX games_unfinished ON public.games USING btree (stage) WHERE (stage = 2);
CREATE INDEX links_of_account ON public.links USING btree (account);
CREATE INDEX standings_in_order ON public.standings USING btree (size, board, merit DESC, reached_at, player) WHERE (merit IS NOT NULL);
CREATE INDEX standings_that_expire ON public.standings USING btree (played_at) WHERE (guest = 1);
ALTER TABLE ONLY public.links
    ADD CONSTRAINT links_account_fkey FOREIGN KEY (account) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_game_fkey FOREIGN KEY (game) REFERENCES public.games(id) ON DELETE CASCADE;
