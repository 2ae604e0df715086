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
    signed_out text DEFAULT '[]'::text NOT NULL,
    program bigint DEFAULT 0 NOT NULL,
    probation_until bigint DEFAULT 0 NOT NULL,
    screened bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.actions (
    id bigint NOT NULL,
    kind text NOT NULL,
    player text NOT NULL,
    name text NOT NULL,
    moderator text,
    moderator_name text,
    reason text NOT NULL,
    taken_at bigint NOT NULL,
    ends_at bigint,
    report bigint,
    undoes bigint,
    cheating bigint NOT NULL,
    in_force bigint NOT NULL,
    undone bigint NOT NULL,
    new_name text,
    old_handle text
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
CREATE TABLE public.entrants (
    tournament text NOT NULL,
    number bigint NOT NULL,
    player text NOT NULL,
    name text,
    spare bigint NOT NULL,
    leaving bigint NOT NULL,
    place bigint
);
CREATE TABLE public.examinations (
    player text NOT NULL,
    game text NOT NULL,
    seat bigint NOT NULL,
    played_at bigint NOT NULL,
    board bigint NOT NULL,
    rating bigint,
    leased_until bigint NOT NULL,
    evidence text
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
    saved_at bigint DEFAULT 0 NOT NULL,
    studied bigint DEFAULT 0 NOT NULL,
    called bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.guests (
    id text NOT NULL,
    revised_at bigint NOT NULL
);
CREATE TABLE public.handles (
    outline text NOT NULL,
    handle text NOT NULL,
    account text NOT NULL,
    turn bigint NOT NULL
);
CREATE TABLE public.imported_games (
    digest bigint NOT NULL
);
CREATE TABLE public.links (
    guest text NOT NULL,
    account text NOT NULL
);
CREATE TABLE public.meetings (
    player text NOT NULL,
    opponent text NOT NULL,
    scored bigint NOT NULL,
    spent_until bigint NOT NULL
);
CREATE TABLE public.mistakes (
    player text NOT NULL,
    "position" text NOT NULL,
    played text NOT NULL,
    guest bigint NOT NULL,
    solved bigint NOT NULL,
    due_at bigint NOT NULL
);
CREATE TABLE public.notices (
    player text NOT NULL,
    revised_at bigint NOT NULL
);
CREATE TABLE public.notices_sent (
    sequence bigint NOT NULL
);
CREATE TABLE public.notifications (
    endpoint text NOT NULL,
    topic text NOT NULL,
    kind text NOT NULL,
    payload text NOT NULL,
    due_at bigint NOT NULL,
    expires_at bigint NOT NULL,
    tries bigint NOT NULL
);
CREATE TABLE public.opening_moves (
    "position" bigint NOT NULL,
    next bigint NOT NULL,
    dark bigint NOT NULL,
    draws bigint NOT NULL,
    light bigint NOT NULL
);
CREATE TABLE public.predecessors (
    earlier text NOT NULL,
    account text NOT NULL,
    replaced_at bigint NOT NULL
);
CREATE TABLE public.push_keys (
    id bigint NOT NULL,
    pair text NOT NULL
);
CREATE TABLE public.puzzle_attempts (
    player text NOT NULL,
    puzzle text NOT NULL,
    result bigint NOT NULL,
    change bigint NOT NULL
);
CREATE TABLE public.puzzles (
    id text NOT NULL,
    "position" text NOT NULL,
    themes bigint NOT NULL,
    rating double precision NOT NULL,
    deviation double precision NOT NULL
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
    change bigint NOT NULL,
    waived bigint DEFAULT 0 NOT NULL,
    slow bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.refunds (
    action bigint NOT NULL,
    player text NOT NULL,
    size bigint NOT NULL,
    points bigint NOT NULL,
    slow bigint NOT NULL
);
CREATE TABLE public.reports (
    id bigint NOT NULL,
    player text NOT NULL,
    reporter text NOT NULL,
    reason text NOT NULL,
    subject text NOT NULL,
    filed_at bigint NOT NULL,
    closed_by bigint,
    body text NOT NULL
);
CREATE TABLE public.results (
    game text NOT NULL
);
CREATE TABLE public.solvers (
    player text NOT NULL,
    guest bigint NOT NULL,
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    solved bigint NOT NULL,
    run bigint NOT NULL,
    best_run bigint NOT NULL,
    days bigint NOT NULL,
    last_day bigint NOT NULL,
    played_at bigint NOT NULL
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
    played_at bigint NOT NULL,
    proven bigint DEFAULT 0 NOT NULL,
    fades_at bigint
);
CREATE TABLE public.subscriptions (
    endpoint text NOT NULL,
    player text NOT NULL,
    signed_in_at bigint NOT NULL,
    p256dh text NOT NULL,
    auth text NOT NULL,
    origin text NOT NULL,
    renewed_at bigint NOT NULL,
    looking_until bigint NOT NULL
);
CREATE TABLE public.tournament_games (
    game text NOT NULL,
    tournament text NOT NULL,
    number bigint NOT NULL,
    paired_at bigint NOT NULL,
    pending bigint NOT NULL
);
CREATE TABLE public.tournament_steps (
    tournament text NOT NULL,
    number bigint NOT NULL,
    stamp bigint NOT NULL,
    taken_at bigint NOT NULL,
    body text NOT NULL
);
CREATE TABLE public.tournaments (
    id text NOT NULL,
    name text NOT NULL,
    organiser text,
    organiser_name text,
    listed bigint NOT NULL,
    made_at bigint NOT NULL,
    kept bigint NOT NULL,
    closing bigint NOT NULL,
    status bigint NOT NULL,
    terms text NOT NULL,
    players bigint NOT NULL,
    dated bigint NOT NULL,
    due_at bigint,
    step bigint NOT NULL,
    stamp bigint NOT NULL,
    announced bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.traces (
    fingerprint text NOT NULL,
    probation_until bigint NOT NULL,
    account text
);
CREATE TABLE public.transfers (
    player text NOT NULL,
    name text NOT NULL,
    digest text NOT NULL,
    claimed_by text,
    expires_at bigint NOT NULL
);
CREATE TABLE public.turns (
    game text NOT NULL,
    player text NOT NULL,
    other text NOT NULL,
    step bigint NOT NULL,
    ends_at bigint NOT NULL
);
CREATE TABLE public.used_nonces (
    nonce text NOT NULL,
    expires_at bigint NOT NULL
);
INSERT INTO public._sqlx_migrations VALUES (1, 'start', '2026-12-31 03:13:30.793659+00', true, '\x55b2ad4620209cf46fcff3e920f0b1a2ad78cc16f0349062b1fb3a935c3f72b36b2a541e2f1c19df7faea68d14198070', 17344038);
INSERT INTO public._sqlx_migrations VALUES (2, 'partitions', '2026-12-31 03:13:30.812329+00', true, '\x6f8ef842c2a371a910bd9b346e28e5c5dcf632bdd9b1f52db8caff8d9158e2b2c4f9744a7c624a5734f09d74825687f7', 4672119);
INSERT INTO public._sqlx_migrations VALUES (3, 'damage', '2026-12-31 03:13:30.817382+00', true, '\x4812434fb380098e9f2b2c9f672abaaf7dc8674b36c2a1deee09a1a5cd41ded73285c5b95398870953ff4644335a4c53', 2287912);
INSERT INTO public._sqlx_migrations VALUES (4, 'sign_outs', '2026-12-31 03:13:30.81989+00', true, '\x12c66b747b97aeeee3ca654bca4064cb46939007645f5194e56a66b48c5d43544fa98f851b25e5324f05283018f9c187', 720635);
INSERT INTO public._sqlx_migrations VALUES (5, 'profiles', '2026-12-31 03:13:30.820781+00', true, '\x035e38ce61dcdea01e6ff0f6e541723938977c65394a95f64aeee50e192cb9d6462b15fc310ccea4a80dce1eed6ab55f', 5708815);
INSERT INTO public._sqlx_migrations VALUES (6, 'moderation', '2026-12-31 03:13:30.826879+00', true, '\x9b6d34dcb5d53cfb3a1b526e54e95dbe3ca2044fd8870d0c0c5d1a3cf84106d5ea7940f64328e8bb13d517f156e2ff14', 18934681);
INSERT INTO public._sqlx_migrations VALUES (7, 'tournaments', '2026-12-31 03:13:30.846574+00', true, '\x79bada88a25423d9b13fbe59c09c8784fd6649881fd54e97423096a711af62d0e00e503d3e1745d6345ea33adbfa35da', 8825363);
INSERT INTO public._sqlx_migrations VALUES (8, 'training', '2026-12-31 03:13:30.855732+00', true, '\x65dcf82fe67b24a881c8e8b0573726cf78f9c6d93798cdd2260ca0880af5808acf23b637321c09806027014f8ed23a5b', 8300159);
INSERT INTO public._sqlx_migrations VALUES (9, 'transfers', '2026-12-31 03:13:30.864242+00', true, '\x58ec98d9fd17c81e470b527af120ac17deef51804d72277341517f11e76c6d919c0fb452121702c455f1f004c1ef2a35', 1805252);
INSERT INTO public._sqlx_migrations VALUES (10, 'push', '2026-12-31 03:13:30.866271+00', true, '\xd5cff9ebc0c49bcfeef71b6d9f403155aa6b8f04eef37ca76d3c2c21d7950a987e31b773a0e5428f1566407c13207b95', 7792372);
INSERT INTO public.accounts VALUES ('b1l7h4rjtjbam3ul6l7o', 'http://127.0.0.1:46735', 'ada', 'Adà 名', 1798686814605, 1798686840689, 0, '[1798686840636]', 0, 0, 1);
INSERT INTO public.accounts VALUES ('dcejiubeddzi15t2q8ag', NULL, NULL, 'Former player', 0, 1798686826754, 9223372036854775807, '[]', 0, 0, 1);
INSERT INTO public.accounts VALUES ('n0l7av6udkkmbmaxyozx', 'http://127.0.0.1:46735', 'di', 'Merry Ibex', 1798686815357, 1798686826702, 0, '[]', 0, 0, 1);
INSERT INTO public.actions VALUES (1, 'mute', 'n0l7av6udkkmbmaxyozx', 'Merry Ibex', NULL, NULL, 'Spam', 1798686826687, NULL, 1, NULL, 0, 1, 0, NULL, NULL);
INSERT INTO public.calendar VALUES (1798686843047, 0, 0);
INSERT INTO public.cursors VALUES (1, 67, 2, 2523207071);
INSERT INTO public.cursors VALUES (0, 165, 3, 3379286104);
INSERT INTO public.entrants VALUES ('a3z5dar5q9', 0, 't63goxqceojhxs2efh3j', 'Merry Ferret', 0, 0, 1);
INSERT INTO public.entrants VALUES ('a3z5dar5q9', 1, 'b1l7h4rjtjbam3ul6l7o', NULL, 0, 0, 2);
INSERT INTO public.examinations VALUES ('b1l7h4rjtjbam3ul6l7o', 'n9am4sm57g7ywxuq94x9', 0, 1798686815198, 0, NULL, 1798687116071, '{"moves":13,"lost":2.2615383,"expected_lost":1.9775835,"best":7,"expected_best":8.123678,"seconds":0.004,"time_spread":0.37564757,"weight":-1.1775776,"time_weight":0.0,"weight_alone":-7.3760686}');
INSERT INTO public.follows VALUES ('b1l7h4rjtjbam3ul6l7o', 'n0l7av6udkkmbmaxyozx');
INSERT INTO public.games VALUES ('wkwpufb6c68w5twkwpuf', 34, 32, 1, 1, 1, 1798686811554, 'b1l7h4rjtjbam3ul6l7o', NULL, NULL, NULL, 1, 0, 2, '{"format":2,"data":{"id":"wkwpufb6c68w5twkwpuf","version":34,"setup":{"size":6,"opponent":"computer","level":1,"turn_seconds":null,"colour":"dark"},"draw":{"seed":"e3a9c47bc0cf6352f00ba5703c269dc15fb1fc0d3e70a78756bf5802ea1125a1"},"opened_at":1798686811433,"active_at":1798686811554,"seats":[{"player":null,"bot":null,"nonce":"n2307844129","missed":0},{"player":null,"bot":1,"nonce":"","missed":0}],"dark_seat":0,"story":{"size":6,"moves":"c2b4c5b2a4c1b1a1b3b5a3d2e2b6e5f1c6f6e4f5d1a6f2a5a2e3f4f3d6e6e1d5","by":"pbpbpbpbpbpbpbpbpbpbpbpbpbpbpbpb","ms":[1798686811446,3,4,3,3,3,5,2,3,2,2,3,2,3,2,3,2,3,3,3,9,12,4,2,6,3,2,2,3,2,4,5],"undos":0},"phase":{"finished":{"winner":"light","reason":"played_out"}},"wait":null}}', -6352594205464383923, 1798686811090, 0, 0);
INSERT INTO public.games VALUES ('zh8mqnbsn004ffzh8mqn', 6, 256, 0, 1, 2, 1798686814585, 'b1l7h4rjtjbam3ul6l7o', NULL, NULL, NULL, 1, 0, 2, '{"format":2,"data":{"id":"zh8mqnbsn004ffzh8mqn","version":6,"setup":{"size":10,"opponent":"computer","level":1,"turn_seconds":null,"colour":"dark"},"draw":{"seed":"36b8e4f5b21e4fd4829d87d3c7e230a3a7498fe343833a8bebd0d8cf96e4d511"},"opened_at":1798686811560,"active_at":1798686814585,"seats":[{"player":null,"bot":null,"nonce":"n2991527541","missed":0},{"player":null,"bot":1,"nonce":"","missed":0}],"dark_seat":0,"story":{"size":10,"moves":"","by":"","ms":[],"undos":1,"hints":1},"phase":"playing","wait":null}}', 4362958755087281901, 1798686814072, 0, 0);
INSERT INTO public.games VALUES ('n9am4sm57g7ywxuq94x9', 69, 60, 1, 0, 1, 1798686815198, 'b1l7h4rjtjbam3ul6l7o', NULL, 'dcejiubeddzi15t2q8ag', NULL, 1, 0, 2, '{"format":2,"data":{"id":"n9am4sm57g7ywxuq94x9","version":69,"setup":{"size":8,"opponent":"anyone","level":2,"turn_seconds":30},"draw":{"seed":"a6681f387a692a5ef04b51f2cbad9b135ba5c57414ee2c559e555b32f678294e"},"opened_at":1798686814791,"active_at":1798686815198,"seats":[{"player":null,"bot":null,"nonce":"n3874241425","missed":0},{"player":null,"bot":3,"nonce":"n106019148","absent":"left","missed":0}],"seeker_level":4,"dark_seat":1,"rated":true,"forfeit":"dark","story":{"size":8,"moves":"d3c3b3b2c4e3c2d6f4f5f2a2c5f3d2b4b5b6a1g1a3c1b1e2f6f7e6c6d1e7a5a4f1a6h1e1d7c8c7b7a7g5h4d8e8h5g6h3g4a8b8g2g3f8h2h6g8g7h7h8","by":"ppppbpbpbpbpbpbpbpbpbpbpbpbpbpbpbpbpbpbpbbpbpbpbpbpbpbpbpbpb","ms":[1798686814839,4,5,5,97,5,8,4,3,3,3,3,3,3,3,5,4,4,4,5,4,6,4,3,6,10,5,4,6,5,8,4,6,4,4,4,4,3,5,4,5,3,3,5,4,3,4,3,4,4,4,3,4,5,4,5,8,5,5,8],"undos":0},"phase":{"finished":{"winner":"dark","reason":"played_out"}},"rematch":{"offered_by":0,"table":"9skcz4ypfy9wqkxakpzg","accepted":true},"wait":null}}', -5361784912198940785, 1798686814072, 1, 0);
INSERT INTO public.games VALUES ('bahc6w3acdthijpmv2oz', 9, 4, 1, 0, 1, 1798686840037, 't63goxqceojhxs2efh3j', 'Merry Ferret', 'tao1g6spykghnvf7sa7m', 'Nimble Ibis', 0, 0, 2, '{"format":2,"data":{"id":"bahc6w3acdthijpmv2oz","version":9,"setup":{"size":8,"opponent":"friend","level":2,"turn_seconds":5},"draw":{"seed":"53a6936feb8520bdf48fe157085f2649a29c952540de54f80f4d4b9668a6bc5e"},"opened_at":1798686826783,"active_at":1798686840037,"seats":[{"player":null,"bot":null,"nonce":"n3246923","missed":0},{"player":null,"bot":null,"nonce":"n2673529883","missed":0}],"dark_seat":1,"story":{"size":8,"moves":"d3c3b3b2","by":"ptpt","ms":[1798686827810,5602,1007,5601],"undos":0},"phase":{"finished":{"winner":"dark","reason":"resigned"}},"wait":null}}', 1724221800626701845, 1798686814072, 1, 0);
INSERT INTO public.games VALUES ('rpqeqb08gxl4csjbbgsd', 5, 2, 1, 0, 1, 1798686840613, 't63goxqceojhxs2efh3j', 'Merry Ferret', NULL, NULL, 0, 0, 2, '{"format":2,"data":{"id":"rpqeqb08gxl4csjbbgsd","version":5,"setup":{"size":8,"opponent":"computer","level":5,"turn_seconds":null,"colour":"dark","offline":true},"draw":{"seed":"72bfd3b1b53369a020e673caee611be8c709a314ae420f23e0768a747ef39274"},"opened_at":1798686840613,"active_at":1798686840613,"seats":[{"player":null,"bot":null,"nonce":"offline","missed":0},{"player":null,"bot":5,"nonce":"","missed":0}],"dark_seat":0,"story":{"size":8,"moves":"f5d6","by":"pb","ms":[1798686840613,0],"undos":0},"phase":{"finished":{"winner":"light","reason":"resigned"}},"wait":null}}', -6366258953049772027, 1798686840614, 0, 0);
INSERT INTO public.games VALUES ('9skcz4ypfy9wqkxakpzg', 4, 0, 1, 0, 1, 1798686815332, 'b1l7h4rjtjbam3ul6l7o', NULL, 'dcejiubeddzi15t2q8ag', NULL, 1, 0, 2, '{"format":2,"data":{"id":"9skcz4ypfy9wqkxakpzg","version":4,"setup":{"size":8,"opponent":"friend","level":2,"turn_seconds":30,"rated":true,"colour":"dark","series":{"previous":"n9am4sm57g7ywxuq94x9","wins":[1,0],"draws":0}},"draw":{"seed":"d180084492dbcce0eaa9d18e517dfbf20d7f92f4e2d0844aad354fc35468efa0"},"opened_at":1798686815271,"active_at":1798686815332,"seats":[{"player":null,"bot":null,"nonce":"n3396656326","missed":0},{"player":null,"bot":null,"nonce":"n3820930983","missed":0}],"dark_seat":0,"story":{"size":8,"moves":"","by":"","ms":[],"undos":0},"phase":{"finished":{"winner":"light","reason":"resigned"}},"wait":null}}', 7952725574325310432, 1798686814072, 1, 0);
INSERT INTO public.games VALUES ('jq5ga3bydxue6pozrl2u', 9, 13, 1, 0, 1, 1798686826556, 'b1l7h4rjtjbam3ul6l7o', NULL, 'n0l7av6udkkmbmaxyozx', NULL, 1, 0, 2, '{"format":2,"data":{"id":"jq5ga3bydxue6pozrl2u","version":9,"setup":{"size":8,"opponent":"anyone","level":2,"turn_seconds":null,"clock":{"seconds":10,"increment":1},"opening":"balanced","rated":true},"draw":{"seed":"5142ec0566222ae58979efcb76f889b8d746ef319d223a57d1b0e9d581591341"},"opened_at":1798686815464,"active_at":1798686826556,"seats":[{"player":null,"bot":null,"nonce":"n546149256","missed":0,"lag":9},{"player":null,"bot":null,"nonce":"n3350067903","missed":0,"lag":1}],"dark_seat":1,"rated":true,"story":{"size":8,"moves":"f5d6c7f6f4g5d3c3b3b2b1a1c4","by":"ooooooooppppp","ms":[1798686815509,0,0,0,0,0,0,0,8,6,7,7,6],"spent":[0,0,0,0,0,0,0,0,8,0,5,0,3],"undos":0},"phase":{"finished":{"winner":"dark","reason":"time"}},"wait":null}}', -898029581812346528, 1798686814072, 1, 0);
INSERT INTO public.games VALUES ('m1k1qk93zc16nqsnbi48', 4, 2, 0, 0, 2, 1798686840070, 't63goxqceojhxs2efh3j', 'Merry Ferret', NULL, NULL, 0, 0, 2, '{"format":2,"data":{"id":"m1k1qk93zc16nqsnbi48","version":4,"setup":{"size":6,"start":"-XXX----XX----OXO--OOOOO--XX-----X-- X","opponent":"computer","coach":true,"level":1,"turn_seconds":null,"colour":"dark"},"draw":{"seed":"6e77390e09264797e8b1fa15ac29b6321c026916640e6759c3b916b23fc6520b"},"opened_at":1798686840050,"active_at":1798686840070,"seats":[{"player":null,"bot":null,"nonce":"n2562611396","missed":0},{"player":null,"bot":1,"nonce":"","missed":0}],"dark_seat":0,"story":{"size":6,"start":"-XXX----XX----OXO--OOOOO--XX-----X-- X","moves":"f2f3","by":"pb","ms":[1798686840067,3],"undos":0},"phase":"playing","wait":null}}', -5254450775121074840, 1798686814072, 0, 0);
INSERT INTO public.games VALUES ('w33gdhvqmzllumuy5k2m', 2, 0, 0, 0, 0, 1798686840089, 't63goxqceojhxs2efh3j', 'Merry Ferret', NULL, NULL, 0, 0, 2, '{"format":2,"data":{"id":"w33gdhvqmzllumuy5k2m","version":2,"setup":{"size":8,"opponent":"friend","level":2,"turn_seconds":30,"challenged":"b1l7h4rjtjbam3ul6l7o"},"draw":{"seed":"fb0e2da86fcfa29c843fac0ade072db11935d8ae9495c0100c3370e627a5ed40"},"opened_at":1798686840077,"active_at":1798686840089,"seats":[{"player":null,"bot":null,"nonce":null,"missed":0},null],"dark_seat":null,"story":{"size":8,"moves":"","by":"","ms":[],"undos":0},"phase":"cancelled","cancelled_by":"b1l7h4rjtjbam3ul6l7o","wait":null}}', 6938960273566439791, 1798686814072, 0, 0);
INSERT INTO public.games VALUES ('fokzdibjnmi4lwfokzdi', 4, 0, 1, 1, 1, 1798686840115, 't63goxqceojhxs2efh3j', 'Merry Ferret', NULL, NULL, 0, 0, 2, '{"format":2,"data":{"id":"fokzdibjnmi4lwfokzdi","version":4,"setup":{"size":8,"opponent":"friend","level":2,"turn_seconds":null},"draw":{"seed":"f8ac4a775b56e09e27332119d7a9b4d7b1c4abc5ceff5429fe83a3b4e7428ad0"},"opened_at":1798686840096,"active_at":1798686840115,"seats":[{"player":null,"bot":null,"nonce":"n1761494275","missed":0},{"player":null,"bot":2,"nonce":"","missed":0}],"dark_seat":0,"story":{"size":8,"moves":"","by":"","ms":[],"undos":0},"phase":{"finished":{"winner":"light","reason":"resigned"}},"wait":null}}', -7369067952277960945, 1798686814072, 0, 0);
INSERT INTO public.games VALUES ('l7uhmvdsohpsbp3thlbj', 2, 0, 0, 0, 0, 1798686840495, 't63goxqceojhxs2efh3j', 'Merry Ferret', 'b1l7h4rjtjbam3ul6l7o', NULL, 0, 0, 2, '{"format":2,"data":{"id":"l7uhmvdsohpsbp3thlbj","version":2,"setup":{"size":8,"opponent":"friend","level":2,"turn_seconds":null,"clock":{"seconds":300,"increment":0},"colour":"dark","tournament":"a3z5dar5q9"},"draw":{"seed":"8cf755781f5717a0a66d3906710fe956d269e401faff80573de7a35bacec6076"},"opened_at":1798686840330,"active_at":1798686840495,"seats":[{"player":null,"bot":null,"nonce":null,"missed":0},{"player":null,"bot":null,"nonce":null,"missed":0}],"dark_seat":null,"story":{"size":8,"moves":"","by":"","ms":[],"undos":0},"phase":"cancelled","cancelled_by":"t63goxqceojhxs2efh3j","wait":null}}', 6290152131628199451, 1798686814072, 0, 0);
INSERT INTO public.games VALUES ('ndapo1b7mgdeh7ndapo1', 2, 0, 0, 1, 0, 1798686840608, 't63goxqceojhxs2efh3j', 'Merry Ferret', NULL, NULL, 0, 0, 2, '{"format":2,"data":{"id":"ndapo1b7mgdeh7ndapo1","version":2,"setup":{"size":8,"opponent":"friend","level":2,"turn_seconds":null,"days":14},"draw":{"seed":"5da98021976689e039edc175fbc12b8acf7f0c122816112441bc5d7ec1c7059a"},"opened_at":1798686840603,"active_at":1798686840608,"seats":[{"player":null,"bot":null,"nonce":null,"missed":0},null],"dark_seat":null,"story":{"size":8,"moves":"","by":"","ms":[],"undos":0},"phase":"cancelled","cancelled_by":"t63goxqceojhxs2efh3j","wait":null}}', 7344517564912831797, 1798686814072, 0, 0);
INSERT INTO public.games VALUES ('9ie18ebb196ai79ie18e', 3, 0, 0, 1, 2, 1798686840734, '1g4tn8c8147v64mfcbdu', 'Hazel Gazelle', '7400ir0hjjdcuhl5xr32', 'Eager Oriole', 0, 0, 2, '{"format":2,"data":{"id":"9ie18ebb196ai79ie18e","version":3,"setup":{"size":8,"opponent":"friend","level":2,"turn_seconds":5},"draw":{"seed":"47d496777d7f9a8114d995f0c6c34167f7165a619c912ccc52c211a7229a1c83"},"opened_at":1798686840709,"active_at":1798686840734,"seats":[{"player":null,"bot":null,"nonce":"n2997918773","missed":0},{"player":null,"bot":null,"nonce":"n1184720733","missed":0}],"dark_seat":0,"story":{"size":8,"moves":"","by":"","ms":[],"undos":0},"phase":"playing","wait":5000}}', 3579612091236774107, 1798686843047, 0, 0);
INSERT INTO public.handles VALUES ('solaralpaca', 'solar-alpaca', 'b1l7h4rjtjbam3ul6l7o', 1);
INSERT INTO public.handles VALUES ('rnerrylbex', 'merry-ibex', 'n0l7av6udkkmbmaxyozx', 1);
INSERT INTO public.handles VALUES ('acla', 'ada', 'b1l7h4rjtjbam3ul6l7o', 2);
INSERT INTO public.links VALUES ('e92rlhl8k7gl1yafyf5v', 'b1l7h4rjtjbam3ul6l7o');
INSERT INTO public.links VALUES ('dwljp1kmz3f5e4j6czm1', 'dcejiubeddzi15t2q8ag');
INSERT INTO public.links VALUES ('ssgwhep4avv364om1fdu', 'n0l7av6udkkmbmaxyozx');
INSERT INTO public.links VALUES ('o8vyf4q3eriohyknfbfm', 'b1l7h4rjtjbam3ul6l7o');
INSERT INTO public.meetings VALUES ('b1l7h4rjtjbam3ul6l7o', 'dcejiubeddzi15t2q8ag', 1, 1798773215198);
INSERT INTO public.meetings VALUES ('b1l7h4rjtjbam3ul6l7o', 'n0l7av6udkkmbmaxyozx', 0, 1798773226556);
INSERT INTO public.meetings VALUES ('n0l7av6udkkmbmaxyozx', 'b1l7h4rjtjbam3ul6l7o', 1, 1798773226556);
INSERT INTO public.mistakes VALUES ('b1l7h4rjtjbam3ul6l7o', '---------------------------OX------XO--------------------------- X', 'f5', 0, 0, 1798758840594);
INSERT INTO public.notices_sent VALUES (13);
INSERT INTO public.push_keys VALUES (1, '308187020100301306072a8648ce3d020106082a8648ce3d030107046d306b0201010420395b4217b50256fcfbe0754b85d52bd4f4f256dde8a2405e805c0945526b535aa14403420004bed1ba51662cee8346176179492a5496f7bc4f64e3ace138f2ae7b81dd15f13e0f991d5c8154b91cc28b6ecdb60c8d0b009848aa2cae8ebd90fafcc8abe593c7');
INSERT INTO public.puzzle_attempts VALUES ('t63goxqceojhxs2efh3j', '0d7e57d8ab', 0, -151);
INSERT INTO public.puzzles VALUES ('0d7e57d8ab', '-OOOOOOOO-OOXX-XXXXXXOX--XOXOOXOXOXOXOXOOOOOOXXOO-OOXXXOOOOOOOO- O', 1, 1055, 150);
INSERT INTO public.rating_changes VALUES ('b1l7h4rjtjbam3ul6l7o', 'n9am4sm57g7ywxuq94x9', 'dcejiubeddzi15t2q8ag', 8, 1798686815198, 0, 2, 1500, 1, 162, 0, 0);
INSERT INTO public.rating_changes VALUES ('b1l7h4rjtjbam3ul6l7o', 'jq5ga3bydxue6pozrl2u', 'n0l7av6udkkmbmaxyozx', 8, 1798686826556, 0, 0, 1662, 1, -165, 0, 0);
INSERT INTO public.rating_changes VALUES ('n0l7av6udkkmbmaxyozx', 'jq5ga3bydxue6pozrl2u', 'b1l7h4rjtjbam3ul6l7o', 8, 1798686826556, 1, 2, 1500, 1, 232, 0, 0);
INSERT INTO public.reports VALUES (1, 'n0l7av6udkkmbmaxyozx', 'b1l7h4rjtjbam3ul6l7o', 'name', 'Merry Ibex', 1798686826607, 1, '{"player":{"id":"n0l7av6udkkmbmaxyozx","name":"Merry Ibex","account":true},"reporter":{"id":"b1l7h4rjtjbam3ul6l7o","name":"Adà 名","account":true},"note":"","copies":{"handle":"merry-ibex","messages":[],"game":null,"examinations":[],"tournament":null}}');
INSERT INTO public.results VALUES ('wkwpufb6c68w5twkwpuf');
INSERT INTO public.results VALUES ('n9am4sm57g7ywxuq94x9');
INSERT INTO public.results VALUES ('jq5ga3bydxue6pozrl2u');
INSERT INTO public.results VALUES ('fokzdibjnmi4lwfokzdi');
INSERT INTO public.solvers VALUES ('t63goxqceojhxs2efh3j', 1, 849.1396066600539, 260.1064661272199, 0, 0, 0, 0, 0, 1798686840584);
INSERT INTO public.standings VALUES ('b1l7h4rjtjbam3ul6l7o', 6, 1, 0, 100013, 13, 1798686811554, 'wkwpufb6c68w5twkwpuf', 350, 0.06, 0, 0, 1, 1798686811554, 0, NULL);
INSERT INTO public.standings VALUES ('b1l7h4rjtjbam3ul6l7o', 8, 0, 0, 1497.4508523142274, 1497.4508523142274, 1798686826556, NULL, 256.3451747338135, 0.060000161463078835, 1, 0, 1, 1798686826556, 0, NULL);
INSERT INTO public.standings VALUES ('n0l7av6udkkmbmaxyozx', 8, 0, 0, 1731.884898995779, 1731.884898995779, 1798686826556, NULL, 286.9272097693199, 0.06000036557179725, 1, 0, 0, 1798686826556, 0, NULL);
INSERT INTO public.standings VALUES ('t63goxqceojhxs2efh3j', 8, 2, 1, NULL, NULL, 0, NULL, 350, 0.06, 0, 0, 1, 1798686840115, 0, NULL);
INSERT INTO public.tournament_games VALUES ('l7uhmvdsohpsbp3thlbj', 'a3z5dar5q9', 0, 1798686840324, 0);
INSERT INTO public.tournament_steps VALUES ('a3z5dar5q9', 0, 0, 1798686840174, '{"format":2,"data":{"kind":"swiss","size":8,"clock":{"seconds":300,"increment":0},"opening":null,"rated":false,"rounds":1,"pause_seconds":30,"minutes":null,"starts_at":null}}');
INSERT INTO public.tournament_steps VALUES ('a3z5dar5q9', 1, -7699144064032388879, 1798686840269, '{"format":2,"data":[{"joined":{"rating":1500}}]}');
INSERT INTO public.tournament_steps VALUES ('a3z5dar5q9', 2, 483902385641631349, 1798686840291, '{"format":2,"data":[{"joined":{"rating":1497}}]}');
INSERT INTO public.tournament_steps VALUES ('a3z5dar5q9', 3, -1936048059821885028, 1798686840317, '{"format":2,"data":[{"started":{"rounds":1}}]}');
INSERT INTO public.tournament_steps VALUES ('a3z5dar5q9', 4, -296903170104587403, 1798686840324, '{"format":2,"data":[{"paired":{"games":[[0,1,"l7uhmvdsohpsbp3thlbj"]],"bye":null}}]}');
INSERT INTO public.tournament_steps VALUES ('a3z5dar5q9', 5, 59627703250460140, 1798686840351, '{"format":2,"data":[{"entered":{"player":1,"entry":"removed"}},{"ended":{"game":0,"outcome":{"kind":"forfeit","winner":"dark"}}}]}');
INSERT INTO public.tournament_steps VALUES ('a3z5dar5q9', 6, -5534728712612255236, 1798686840474, '{"format":2,"data":["finished"]}');
INSERT INTO public.tournaments VALUES ('a3z5dar5q9', 'Class 4', 't63goxqceojhxs2efh3j', 'Merry Ferret', 0, 1798686840168, 1, 0, 2, '{"kind":"swiss","size":8,"clock":{"seconds":300,"increment":0},"opening":null,"rated":false,"rounds":1,"pause_seconds":30,"minutes":null,"starts_at":1798686840317}', 2, 1798686840317, NULL, 6, -5534728712612255236, 0);
INSERT INTO public.traces VALUES ('e4a3e27fc556bf20009cfe89a1c8447888250c8b3bf417ed3eb9d4e1c732c212', 1801278815198, NULL);
INSERT INTO public.used_nonces VALUES ('sXNtTnKerB3WjcSkXJLf15ZVq88M6Fjiom-VN7fwtGo', 1798773214602);
INSERT INTO public.used_nonces VALUES ('9qGQA6ZHT2rnlcOCDdVKkZhtSzG4zpmyale9bDXGMf0', 1798773214720);
INSERT INTO public.used_nonces VALUES ('N86jCD_1Alx7iRfbS0NZiISZboRurbaMHiyYm_X38nU', 1798773215354);
INSERT INTO public.used_nonces VALUES ('qzL4hEXFFMRHPcyrKz4qKz2T3uT1SSp99LyJ-3X3E1Y', 1798773240630);
ALTER TABLE ONLY public._sqlx_migrations
    ADD CONSTRAINT _sqlx_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_issuer_subject_key UNIQUE (issuer, subject);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.actions
    ADD CONSTRAINT actions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.cursors
    ADD CONSTRAINT cursors_pkey PRIMARY KEY (partition_number);
ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_pkey PRIMARY KEY (tournament, number);
ALTER TABLE ONLY public.examinations
    ADD CONSTRAINT examinations_pkey PRIMARY KEY (player, game);
ALTER TABLE ONLY public.follows
    ADD CONSTRAINT follows_pkey PRIMARY KEY (follower, followed);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.guests
    ADD CONSTRAINT guests_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.handles
    ADD CONSTRAINT handles_account_turn_key UNIQUE (account, turn);
ALTER TABLE ONLY public.handles
    ADD CONSTRAINT handles_pkey PRIMARY KEY (outline);
ALTER TABLE ONLY public.imported_games
    ADD CONSTRAINT imported_games_pkey PRIMARY KEY (digest);
ALTER TABLE ONLY public.links
    ADD CONSTRAINT links_pkey PRIMARY KEY (guest);
ALTER TABLE ONLY public.meetings
    ADD CONSTRAINT meetings_pkey PRIMARY KEY (player, opponent);
ALTER TABLE ONLY public.mistakes
    ADD CONSTRAINT mistakes_pkey PRIMARY KEY (player, "position");
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_pkey PRIMARY KEY (player);
ALTER TABLE ONLY public.notifications
    ADD CONSTRAINT notifications_pkey PRIMARY KEY (endpoint, topic, kind);
ALTER TABLE ONLY public.opening_moves
    ADD CONSTRAINT opening_moves_pkey PRIMARY KEY ("position", next);
ALTER TABLE ONLY public.predecessors
    ADD CONSTRAINT predecessors_pkey PRIMARY KEY (earlier);
ALTER TABLE ONLY public.push_keys
    ADD CONSTRAINT push_keys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.puzzle_attempts
    ADD CONSTRAINT puzzle_attempts_pkey PRIMARY KEY (player, puzzle);
ALTER TABLE ONLY public.puzzles
    ADD CONSTRAINT puzzles_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.rating_changes
    ADD CONSTRAINT rating_changes_pkey PRIMARY KEY (player, game);
ALTER TABLE ONLY public.refunds
    ADD CONSTRAINT refunds_pkey PRIMARY KEY (action, player, size, slow);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (game);
ALTER TABLE ONLY public.solvers
    ADD CONSTRAINT solvers_pkey PRIMARY KEY (player);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT standings_pkey PRIMARY KEY (player, size, board);
ALTER TABLE ONLY public.subscriptions
    ADD CONSTRAINT subscriptions_pkey PRIMARY KEY (endpoint);
ALTER TABLE ONLY public.tournament_games
    ADD CONSTRAINT tournament_games_pkey PRIMARY KEY (game);
ALTER TABLE ONLY public.tournament_steps
    ADD CONSTRAINT tournament_steps_pkey PRIMARY KEY (tournament, number);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.traces
    ADD CONSTRAINT traces_pkey PRIMARY KEY (fingerprint);
ALTER TABLE ONLY public.transfers
    ADD CONSTRAINT transfers_digest_key UNIQUE (digest);
ALTER TABLE ONLY public.transfers
    ADD CONSTRAINT transfers_pkey PRIMARY KEY (player);
ALTER TABLE ONLY public.turns
    ADD CONSTRAINT turns_pkey PRIMARY KEY (game);
ALTER TABLE ONLY public.used_nonces
    ADD CONSTRAINT used_nonces_pkey PRIMARY KEY (nonce);
CREATE INDEX accounts_to_screen ON public.accounts USING btree (id) WHERE (screened = 0);
CREATE INDEX actions_of_player ON public.actions USING btree (player, in_force);
CREATE INDEX actions_that_end ON public.actions USING btree (ends_at) WHERE (in_force = 1);
CREATE INDEX entrants_leaving ON public.entrants USING btree (tournament) WHERE (leaving > 0);
CREATE INDEX entrants_of_player ON public.entrants USING btree (player, tournament);
CREATE INDEX examinations_that_expire ON public.examinations USING btree (played_at) WHERE (evidence IS NOT NULL);
CREATE INDEX examinations_to_do ON public.examinations USING btree (played_at) WHERE (evidence IS NULL);
CREATE INDEX follows_of_followed ON public.follows USING btree (followed);
CREATE INDEX games_of_player0 ON public.games USING btree (player0, stage, active_at, id) WHERE (player0 IS NOT NULL);
CREATE INDEX games_of_player1 ON public.games USING btree (player1, stage, active_at, id) WHERE (player1 IS NOT NULL);
CREATE INDEX games_that_expire ON public.games USING btree (active_at) WHERE (kept = 0);
CREATE INDEX games_to_convert ON public.games USING btree (id) WHERE (format < 2);
CREATE INDEX games_to_repair ON public.games USING btree (id) WHERE (repair > 0);
CREATE INDEX games_to_study ON public.games USING btree (id) WHERE ((studied = 0) AND (decided = 1) AND (player0 IS NOT NULL) AND (player1 IS NOT NULL));
CREATE INDEX games_unfinished ON public.games USING btree (stage) WHERE (stage = 2);
CREATE INDEX links_of_account ON public.links USING btree (account);
CREATE INDEX mistakes_that_expire ON public.mistakes USING btree (due_at) WHERE (guest = 1);
CREATE INDEX notifications_due ON public.notifications USING btree (due_at);
CREATE INDEX notifications_of_topic ON public.notifications USING btree (topic);
CREATE INDEX predecessors_of_account ON public.predecessors USING btree (account);
CREATE INDEX puzzles_by_rating ON public.puzzles USING btree (rating);
CREATE INDEX rating_changes_by_result ON public.rating_changes USING btree (player, dark, points, opponent);
CREATE INDEX rating_changes_in_order ON public.rating_changes USING btree (player, size, played_at);
CREATE INDEX rating_changes_of_opponent ON public.rating_changes USING btree (opponent, played_at);
CREATE INDEX refunds_of_player ON public.refunds USING btree (player);
CREATE INDEX reports_of_player ON public.reports USING btree (player);
CREATE INDEX reports_of_reporter ON public.reports USING btree (reporter);
CREATE INDEX reports_open ON public.reports USING btree (id) WHERE (closed_by IS NULL);
CREATE INDEX solvers_that_expire ON public.solvers USING btree (played_at) WHERE (guest = 1);
CREATE INDEX standings_in_order ON public.standings USING btree (size, board, merit DESC, reached_at, player) WHERE (merit IS NOT NULL);
CREATE INDEX standings_that_expire ON public.standings USING btree (played_at) WHERE (guest = 1);
CREATE INDEX standings_that_fade ON public.standings USING btree (fades_at) WHERE (fades_at IS NOT NULL);
CREATE INDEX subscriptions_by_age ON public.subscriptions USING btree (renewed_at);
CREATE INDEX subscriptions_of_player ON public.subscriptions USING btree (player);
CREATE INDEX tournament_games_in_order ON public.tournament_games USING btree (tournament, number);
CREATE INDEX tournament_games_pending ON public.tournament_games USING btree (tournament) WHERE (pending = 1);
CREATE INDEX tournaments_closing ON public.tournaments USING btree (id) WHERE (closing = 1);
CREATE INDEX tournaments_due ON public.tournaments USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX tournaments_listed ON public.tournaments USING btree (listed, status, dated);
CREATE INDEX tournaments_of_organiser ON public.tournaments USING btree (organiser, dated);
CREATE INDEX tournaments_that_expire ON public.tournaments USING btree (dated) WHERE (kept = 0);
CREATE INDEX tournaments_to_announce ON public.tournaments USING btree (due_at) WHERE ((announced < 2) AND (status < 2));
CREATE INDEX turns_of_other ON public.turns USING btree (other);
CREATE INDEX turns_of_player ON public.turns USING btree (player, ends_at);
ALTER TABLE ONLY public.links
    ADD CONSTRAINT links_account_fkey FOREIGN KEY (account) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.notifications
    ADD CONSTRAINT notifications_endpoint_fkey FOREIGN KEY (endpoint) REFERENCES public.subscriptions(endpoint) ON DELETE CASCADE;
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_game_fkey FOREIGN KEY (game) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.turns
    ADD CONSTRAINT turns_game_fkey FOREIGN KEY (game) REFERENCES public.games(id) ON DELETE CASCADE;
