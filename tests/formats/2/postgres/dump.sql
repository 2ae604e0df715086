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
    not_before bigint NOT NULL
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
    state text NOT NULL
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
INSERT INTO public._sqlx_migrations VALUES (1, 'start', '2026-12-29 23:56:24.369295+00', true, '\x55b2ad4620209cf46fcff3e920f0b1a2ad78cc16f0349062b1fb3a935c3f72b36b2a541e2f1c19df7faea68d14198070', 20581463);
INSERT INTO public._sqlx_migrations VALUES (2, 'partitions', '2026-12-29 23:56:24.390803+00', true, '\x6f8ef842c2a371a910bd9b346e28e5c5dcf632bdd9b1f52db8caff8d9158e2b2c4f9744a7c624a5734f09d74825687f7', 5263018);
INSERT INTO public.accounts VALUES ('vgxrcgygwjxg7mbmvqa9', 'http://127.0.0.1:38601', 'ada', 'Adà 名', 1798588588381, 1798588588417, 0);
INSERT INTO public.accounts VALUES ('mmrq7plk3aoylq8aeird', NULL, NULL, 'Former player', 0, 1798588589020, 9223372036854775807);
INSERT INTO public.cursors VALUES (1, 48, 3, 244841374);
INSERT INTO public.cursors VALUES (0, 122, 3, 2206525669);
INSERT INTO public.games VALUES ('r9wl29b3a1qjv4r9wl29', 34, 32, 1, 1, 1, 1798588584976, 'vgxrcgygwjxg7mbmvqa9', NULL, NULL, NULL, 1, 0, 2, '{"format":2,"data":{"id":"r9wl29b3a1qjv4r9wl29","version":34,"setup":{"size":6,"opponent":"computer","level":1,"turn_seconds":null,"colour":"dark"},"draw":{"seed":"aba243571def8891fb254d9be0f8eac9e61748e8586ee47a9de3df30d47a3c37"},"opened_at":1798588584849,"active_at":1798588584976,"seats":[{"player":null,"bot":null,"nonce":"n2165493789","missed":0},{"player":null,"bot":1,"nonce":"","missed":0}],"dark_seat":0,"story":{"size":6,"moves":"c2b2e4c1b1a1a2a3b3d2d1e5b4a4c5e3f2c6e2f1f5f4d5e6f6e1b6a6b5a5f3d6","by":"pbpbpbpbpbpbpbpbpbpbpbpbpbpbpbpp","ms":[1798588584863,3,4,3,3,3,3,4,8,3,4,2,3,3,2,4,3,4,4,4,6,4,3,4,3,3,2,3,4,4,4,6],"undos":0},"phase":{"finished":{"winner":"light","reason":"played_out"}},"wait":null}}');
INSERT INTO public.games VALUES ('pr8plsnkvcirdvzjpnr5', 6, 256, 0, 0, 2, 1798588588354, 'vgxrcgygwjxg7mbmvqa9', NULL, NULL, NULL, 1, 0, 2, '{"format":2,"data":{"id":"pr8plsnkvcirdvzjpnr5","version":6,"setup":{"size":10,"opponent":"computer","level":1,"turn_seconds":null,"colour":"dark"},"draw":{"seed":"d69c4c3014cf671f2e8cf921be33c53c37ac49db0c872f26370f562d7494105b"},"opened_at":1798588584982,"active_at":1798588588354,"seats":[{"player":null,"bot":null,"nonce":"n2391802428","missed":0},{"player":null,"bot":1,"nonce":"","missed":0}],"dark_seat":0,"story":{"size":10,"moves":"","by":"","ms":[],"undos":1,"hints":1},"phase":"playing","wait":null}}');
INSERT INTO public.games VALUES ('0wdmlvge8x9cdvcse8pl', 69, 60, 1, 0, 1, 1798588588909, 'vgxrcgygwjxg7mbmvqa9', NULL, 'mmrq7plk3aoylq8aeird', NULL, 1, 0, 2, '{"format":2,"data":{"id":"0wdmlvge8x9cdvcse8pl","version":69,"setup":{"size":8,"opponent":"anyone","level":2,"turn_seconds":30},"draw":{"seed":"69a6d0d66fb13d9ed4c1c10265ebac18d9bb2149ee437292d98b2693fb0254f8"},"opened_at":1798588588491,"active_at":1798588588909,"seats":[{"player":null,"bot":null,"nonce":"n2242580518","missed":0},{"player":null,"bot":3,"nonce":"n1333319503","absent":"left","missed":0}],"seeker_level":4,"dark_seat":0,"rated":true,"forfeit":"light","story":{"size":8,"moves":"d3c3f5e3c4e6f4c5e7f3d2e2b3d6c2b5c7d7e1f2f1f6g5g6g7a3b4a4a5a6c6e8b6f7g8f8b2h4c8h8g4h5h6d8h3b8a7a1b1a2c1d1g1g2a8h7b7h2h1g3","by":"pbpbpbpbpbpbpbpbpbpbpbpbpbpbpbpbpbpbpbpbpbpbpbpbpbbbbpbbbbpb","ms":[1798588588533,155,6,5,4,6,5,3,4,4,4,5,4,3,5,5,6,6,5,7,5,4,6,5,4,4,4,3,3,4,3,3,4,4,4,3,3,3,3,3,3,3,3,3,3,3,3,4,2,3,3,3,3,3,3,2,3,3,3,3],"undos":0},"phase":{"finished":{"winner":"light","reason":"played_out"}},"rematch":{"offered_by":0,"table":"neb68684f1xehtzg5863","accepted":true},"wait":null}}');
INSERT INTO public.games VALUES ('neb68684f1xehtzg5863', 4, 0, 1, 0, 1, 1798588588993, 'vgxrcgygwjxg7mbmvqa9', NULL, 'mmrq7plk3aoylq8aeird', NULL, 1, 0, 2, '{"format":2,"data":{"id":"neb68684f1xehtzg5863","version":4,"setup":{"size":8,"opponent":"friend","level":2,"turn_seconds":30,"colour":"light","series":{"previous":"0wdmlvge8x9cdvcse8pl","wins":[1,0],"draws":0}},"draw":{"seed":"52fb3e246a8892f0fdf8f760bb051d735d1242d00e68dc43215ec14b050ae50b"},"opened_at":1798588588969,"active_at":1798588588993,"seats":[{"player":null,"bot":null,"nonce":"n103468710","missed":0},{"player":null,"bot":null,"nonce":"n359291195","missed":0}],"dark_seat":1,"story":{"size":8,"moves":"","by":"","ms":[],"undos":0},"phase":{"finished":{"winner":"dark","reason":"resigned"}},"wait":null}}');
INSERT INTO public.games VALUES ('psbcesb538c63bpsbces', 5, 1, 1, 1, 1, 1798588602377, '98a5vaqyukeq2h2i2sx0', 'Candid Lark', NULL, NULL, 0, 0, 2, '{"format":2,"data":{"id":"psbcesb538c63bpsbces","version":5,"setup":{"size":8,"opponent":"friend","level":2,"turn_seconds":null},"draw":{"seed":"1050b13e7897deecef4698b55cb086f164039a68df61762881102bb0a99e1855"},"opened_at":1798588602354,"active_at":1798588602377,"seats":[{"player":null,"bot":null,"nonce":"n1173063935","missed":0},{"player":null,"bot":2,"nonce":"","missed":0}],"dark_seat":1,"story":{"size":8,"moves":"e6","by":"b","ms":[1798588602375],"undos":0},"phase":{"finished":{"winner":"dark","reason":"resigned"}},"wait":null}}');
INSERT INTO public.games VALUES ('44g7les0c0lbxz21wh8d', 9, 4, 1, 0, 1, 1798588602295, '98a5vaqyukeq2h2i2sx0', 'Candid Lark', '68e1lvvwwgfgftri0rjs', 'Quiet Linnet', 0, 0, 2, '{"format":2,"data":{"id":"44g7les0c0lbxz21wh8d","version":9,"setup":{"size":8,"opponent":"friend","level":2,"turn_seconds":5},"draw":{"seed":"a70a8d5053c39e1a6d4440636b7b44435c4b1f65dab83d81121fb3770b08f155"},"opened_at":1798588589033,"active_at":1798588602295,"seats":[{"player":null,"bot":null,"nonce":"n3212201480","missed":0},{"player":null,"bot":null,"nonce":"n2696579016","missed":0}],"dark_seat":1,"story":{"size":8,"moves":"d3c3b3b2","by":"ptpt","ms":[1798588590058,5600,1012,5601],"undos":0},"phase":{"finished":{"winner":"dark","reason":"resigned"}},"wait":null}}');
INSERT INTO public.games VALUES ('d0sda0b1rnjif1d0sda0', 3, 0, 0, 1, 2, 1798588602422, 'i1a5xaun3ykzu3lrugaj', 'Hardy Crane', '2pb63n6m74qt24xz39a0', 'Keen Hedgehog', 0, 0, 2, '{"format":2,"data":{"id":"d0sda0b1rnjif1d0sda0","version":3,"setup":{"size":8,"opponent":"friend","level":2,"turn_seconds":5},"draw":{"seed":"5a0e633e57f909ea8f6f2f66693532f05738d90b36594211dae0cc014aaa10cc"},"opened_at":1798588602408,"active_at":1798588602422,"seats":[{"player":null,"bot":null,"nonce":"n1577449733","missed":0},{"player":null,"bot":null,"nonce":"n3288220960","missed":0}],"dark_seat":0,"story":{"size":8,"moves":"","by":"","ms":[],"undos":0},"phase":"playing","wait":5000}}');
INSERT INTO public.games VALUES ('tnk7j4x78w8mjp5cbt69', 4, 2, 0, 0, 2, 1798588602321, '98a5vaqyukeq2h2i2sx0', 'Candid Lark', NULL, NULL, 0, 0, 2, '{"format":2,"data":{"id":"tnk7j4x78w8mjp5cbt69","version":4,"setup":{"size":6,"start":"-XXX----XX----OXO--OOOOO--XX-----X-- X","opponent":"computer","coach":true,"level":1,"turn_seconds":null,"colour":"dark"},"draw":{"seed":"e609a7dc07d7d33fd40f4c56981925dda0737151c9e90ba79d609dd044fa7c6a"},"opened_at":1798588602301,"active_at":1798588602321,"seats":[{"player":null,"bot":null,"nonce":"n407618146","missed":0},{"player":null,"bot":1,"nonce":"","missed":0}],"dark_seat":0,"story":{"size":6,"start":"-XXX----XX----OXO--OOOOO--XX-----X-- X","moves":"f2e2","by":"pb","ms":[1798588602315,6],"undos":0},"phase":"playing","wait":null}}');
INSERT INTO public.games VALUES ('m4eham0r7gocynfd3dnp', 2, 0, 0, 0, 0, 1798588602344, '98a5vaqyukeq2h2i2sx0', 'Candid Lark', NULL, NULL, 0, 0, 2, '{"format":2,"data":{"id":"m4eham0r7gocynfd3dnp","version":2,"setup":{"size":8,"opponent":"friend","level":2,"turn_seconds":30,"challenged":"vgxrcgygwjxg7mbmvqa9"},"draw":{"seed":"64a48f78f3ccd0e2f61ce4b242f71954584134bab82d127563ba5c7d12acaff8"},"opened_at":1798588602330,"active_at":1798588602344,"seats":[{"player":null,"bot":null,"nonce":null,"missed":0},null],"dark_seat":null,"story":{"size":8,"moves":"","by":"","ms":[],"undos":0},"phase":"cancelled","cancelled_by":"vgxrcgygwjxg7mbmvqa9","wait":null}}');
INSERT INTO public.links VALUES ('ielkjjf81p8blhjw2iex', 'vgxrcgygwjxg7mbmvqa9');
INSERT INTO public.links VALUES ('3jki889vpkfg1u3fj0ih', 'mmrq7plk3aoylq8aeird');
INSERT INTO public.notices_sent VALUES (6);
INSERT INTO public.results VALUES ('r9wl29b3a1qjv4r9wl29');
INSERT INTO public.results VALUES ('0wdmlvge8x9cdvcse8pl');
INSERT INTO public.results VALUES ('psbcesb538c63bpsbces');
INSERT INTO public.standings VALUES ('vgxrcgygwjxg7mbmvqa9', 6, 1, 0, 100014, 14, 1798588584976, 'r9wl29b3a1qjv4r9wl29', 350, 0.06, 0, 0, 1, 1798588584976);
INSERT INTO public.standings VALUES ('vgxrcgygwjxg7mbmvqa9', 8, 0, 0, 1662.3108939062977, 1662.3108939062977, 1798588588909, NULL, 290.3189637179804, 0.05999967537233814, 1, 0, 0, 1798588588909);
INSERT INTO public.standings VALUES ('98a5vaqyukeq2h2i2sx0', 8, 2, 1, NULL, NULL, 0, NULL, 350, 0.06, 0, 0, 1, 1798588602377);
INSERT INTO public.used_nonces VALUES ('nzYyDQNwqt80k_qRdSKKFmd34jbOVMwdz2rRlyoKs_c', 1798674988377);
INSERT INTO public.used_nonces VALUES ('x_t45Lp30KR1XXV8yOPJhwh4LGJ4ZOY-3Dplc1iOT1o', 1798674988454);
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
