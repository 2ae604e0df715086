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
    saved_at bigint DEFAULT 0 NOT NULL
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
    change bigint NOT NULL,
    waived bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.refunds (
    action bigint NOT NULL,
    player text NOT NULL,
    size bigint NOT NULL,
    points bigint NOT NULL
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
CREATE TABLE public.traces (
    fingerprint text NOT NULL,
    probation_until bigint NOT NULL,
    account text
);
CREATE TABLE public.used_nonces (
    nonce text NOT NULL,
    expires_at bigint NOT NULL
);
INSERT INTO public._sqlx_migrations VALUES (1, 'start', '2026-12-31 01:00:12.00763+00', true, '\x55b2ad4620209cf46fcff3e920f0b1a2ad78cc16f0349062b1fb3a935c3f72b36b2a541e2f1c19df7faea68d14198070', 16593963);
INSERT INTO public._sqlx_migrations VALUES (2, 'partitions', '2026-12-31 01:00:12.024877+00', true, '\x6f8ef842c2a371a910bd9b346e28e5c5dcf632bdd9b1f52db8caff8d9158e2b2c4f9744a7c624a5734f09d74825687f7', 8709356);
INSERT INTO public._sqlx_migrations VALUES (3, 'damage', '2026-12-31 01:00:12.033832+00', true, '\x4812434fb380098e9f2b2c9f672abaaf7dc8674b36c2a1deee09a1a5cd41ded73285c5b95398870953ff4644335a4c53', 1409974);
INSERT INTO public._sqlx_migrations VALUES (4, 'sign_outs', '2026-12-31 01:00:12.035383+00', true, '\x12c66b747b97aeeee3ca654bca4064cb46939007645f5194e56a66b48c5d43544fa98f851b25e5324f05283018f9c187', 513326);
INSERT INTO public._sqlx_migrations VALUES (5, 'profiles', '2026-12-31 01:00:12.036009+00', true, '\x035e38ce61dcdea01e6ff0f6e541723938977c65394a95f64aeee50e192cb9d6462b15fc310ccea4a80dce1eed6ab55f', 3113877);
INSERT INTO public._sqlx_migrations VALUES (6, 'moderation', '2026-12-31 01:00:12.039303+00', true, '\x9223faa083a14797d45070600eac39fb9295fa78d6afdc21603f7d9089d1c6a67e8f870313ed6d792777595b31278948', 9228431);
INSERT INTO public.accounts VALUES ('a5kgbh2mb9vlsh3p65gs', NULL, NULL, 'Former player', 0, 1798678831885, 9223372036854775807, '[]', 0, 0, 1);
INSERT INTO public.accounts VALUES ('muiqba2c62k5etk130f7', 'http://127.0.0.1:41533', 'di', 'Eager Cricket', 1798678816582, 1798678831850, 0, '[]', 0, 0, 1);
INSERT INTO public.accounts VALUES ('zt22h53ekjp3rr3gzqfj', 'http://127.0.0.1:41533', 'ada', 'Adà 名', 1798678816094, 1798678844348, 0, '[1798678844305]', 0, 0, 1);
INSERT INTO public.actions VALUES (1, 'mute', 'muiqba2c62k5etk130f7', 'Eager Cricket', NULL, NULL, 'Spam', 1798678831843, NULL, 1, NULL, 0, 1, 0, NULL, NULL);
INSERT INTO public.calendar VALUES (1798678846671, 0, 0);
INSERT INTO public.cursors VALUES (0, 167, 2, 1186847627);
INSERT INTO public.cursors VALUES (1, 49, 3, 3102092971);
INSERT INTO public.examinations VALUES ('zt22h53ekjp3rr3gzqfj', 'maa9f675nb8zp1k6vi9j', 0, 1798678816489, 0, NULL, 1798679117664, '{"moves":16,"lost":3.4250004,"expected_lost":2.1350665,"best":9,"expected_best":9.182431,"seconds":0.003,"time_spread":0.47343907,"weight":-3.589253,"time_weight":0.0,"weight_alone":-17.88734}');
INSERT INTO public.follows VALUES ('zt22h53ekjp3rr3gzqfj', 'muiqba2c62k5etk130f7');
INSERT INTO public.games VALUES ('maa9f675nb8zp1k6vi9j', 69, 60, 1, 0, 1, 1798678816489, 'zt22h53ekjp3rr3gzqfj', NULL, 'a5kgbh2mb9vlsh3p65gs', NULL, 1, 0, 2, '{"format":2,"data":{"id":"maa9f675nb8zp1k6vi9j","version":69,"setup":{"size":8,"opponent":"anyone","level":2,"turn_seconds":30},"draw":{"seed":"803b99c480a7bee98063c96bfecca527709a810da7cb80aaff58913e33c5b829"},"opened_at":1798678816193,"active_at":1798678816489,"seats":[{"player":null,"bot":null,"nonce":"n1620839362","missed":0},{"player":null,"bot":3,"nonce":"n2751836148","absent":"left","missed":0}],"seeker_level":4,"dark_seat":0,"rated":true,"forfeit":"light","story":{"size":8,"moves":"d3c3b3b2b1f4f3d6g4e3d2e2c6c2c4f5f6c5c1f2f1e1c7d1a1a2b4a3g1b5g3h2a4a5h5g5b6a6e6d7c8d8e8e7b7a7b8a8h3h4h6g2f8h7g6g7h1h8g8f7","by":"pppppbpbpbpbpbpbpbpbpbpbbpbpbpbpbpbpbpbpbpbpbpbbbpbpbpbpbbpb","ms":[1798678816226,4,4,3,6,76,4,4,3,3,3,3,3,3,3,3,3,4,7,8,5,4,3,4,4,2,6,3,4,5,4,2,3,2,2,2,2,2,2,3,2,1,2,2,2,3,2,2,2,5,4,3,4,2,2,3,2,2,2,5],"undos":0},"phase":{"finished":{"winner":"light","reason":"played_out"}},"rematch":{"offered_by":0,"table":"9jvloetwlfplatb8uy5y","accepted":true},"wait":null}}', 2042252416387147036, 1798678815662);
INSERT INTO public.games VALUES ('8pg65ybz2l7rjd8pg65y', 34, 32, 1, 1, 1, 1798678812722, 'zt22h53ekjp3rr3gzqfj', NULL, NULL, NULL, 1, 0, 2, '{"format":2,"data":{"id":"8pg65ybz2l7rjd8pg65y","version":34,"setup":{"size":6,"opponent":"computer","level":1,"turn_seconds":null,"colour":"dark"},"draw":{"seed":"e6ab635a9a9b8649af9efa71004b4d0f317229e4151d67bd8e375f7bb67cf6aa"},"opened_at":1798678812589,"active_at":1798678812722,"seats":[{"player":null,"bot":null,"nonce":"n1723811602","missed":0},{"player":null,"bot":1,"nonce":"","missed":0}],"dark_seat":0,"story":{"size":6,"moves":"c2d2e3f2e4d5e1d1f3f1e5b3b5f4c5e6a3a5b1b4a4e2f5f6d6a2b6a6b2c6a1c1","by":"pbpbpbpbpbpbpbpbpbpbpbpbpbpbpbbb","ms":[1798678812617,5,5,4,5,2,2,3,2,2,2,3,3,5,4,3,3,3,2,8,2,3,2,5,5,5,6,2,2,2,3,2],"undos":0},"phase":{"finished":{"winner":"light","reason":"played_out"}},"wait":null}}', -2317120715569789381, 1798678812188);
INSERT INTO public.games VALUES ('tnzno3ndriii9bseecuh', 6, 256, 0, 0, 2, 1798678816067, 'zt22h53ekjp3rr3gzqfj', NULL, NULL, NULL, 1, 0, 2, '{"format":2,"data":{"id":"tnzno3ndriii9bseecuh","version":6,"setup":{"size":10,"opponent":"computer","level":1,"turn_seconds":null,"colour":"dark"},"draw":{"seed":"b0051cb4b3e830e6a55f10ea8abe52281324cb94211c3be78bbc939957317edb"},"opened_at":1798678812727,"active_at":1798678816067,"seats":[{"player":null,"bot":null,"nonce":"n1525080198","missed":0},{"player":null,"bot":1,"nonce":"","missed":0}],"dark_seat":0,"story":{"size":10,"moves":"","by":"","ms":[],"undos":1,"hints":1},"phase":"playing","wait":null}}', 91561113227804023, 1798678815662);
INSERT INTO public.games VALUES ('9jvloetwlfplatb8uy5y', 4, 0, 1, 0, 1, 1798678816567, 'zt22h53ekjp3rr3gzqfj', NULL, 'a5kgbh2mb9vlsh3p65gs', NULL, 1, 0, 2, '{"format":2,"data":{"id":"9jvloetwlfplatb8uy5y","version":4,"setup":{"size":8,"opponent":"friend","level":2,"turn_seconds":30,"rated":true,"colour":"light","series":{"previous":"maa9f675nb8zp1k6vi9j","wins":[1,0],"draws":0}},"draw":{"seed":"3da9dbc2f35f5b97b21b7238075efc3a6edfd5a7447c79bbec1b21599a17863f"},"opened_at":1798678816543,"active_at":1798678816567,"seats":[{"player":null,"bot":null,"nonce":"n778791865","missed":0},{"player":null,"bot":null,"nonce":"n4199144201","missed":0}],"dark_seat":1,"story":{"size":8,"moves":"","by":"","ms":[],"undos":0},"phase":{"finished":{"winner":"dark","reason":"resigned"}},"wait":null}}', -2830993918706201342, 1798678815662);
INSERT INTO public.games VALUES ('sq7hdskmiql765w3hb3a', 9, 13, 1, 0, 1, 1798678831686, 'muiqba2c62k5etk130f7', NULL, 'zt22h53ekjp3rr3gzqfj', NULL, 1, 0, 2, '{"format":2,"data":{"id":"sq7hdskmiql765w3hb3a","version":9,"setup":{"size":8,"opponent":"anyone","level":2,"turn_seconds":null,"clock":{"seconds":10,"increment":1},"opening":"balanced","rated":true},"draw":{"seed":"c51c349be1c864ce34808357f814aaef384687fde92cdffeadda4cd67e170010"},"opened_at":1798678820651,"active_at":1798678831686,"seats":[{"player":null,"bot":null,"nonce":"n1371674839","missed":0,"lag":3},{"player":null,"bot":null,"nonce":"n1997889375","missed":0,"lag":1}],"dark_seat":1,"rated":true,"story":{"size":8,"moves":"d3e3f2c3f5f3c5f1g1h1b2b3c2","by":"ooooooooppppp","ms":[1798678820666,0,0,0,0,0,0,0,4,3,4,2,2],"spent":[0,0,0,0,0,0,0,0,4,3,1,0,1],"undos":0},"phase":{"finished":{"winner":"dark","reason":"time"}},"wait":null}}', -5712897243538637357, 1798678815662);
INSERT INTO public.games VALUES ('0e3dzdwmmrq3vvl8nerd', 8, 3, 1, 0, 1, 1798678844165, 'l39yzxkewj6abo74eykk', 'Nimble Wren', 'fms3apzs0jjj4bhp22ov', 'Early Ibex', 0, 0, 2, '{"format":2,"data":{"id":"0e3dzdwmmrq3vvl8nerd","version":8,"setup":{"size":8,"opponent":"friend","level":2,"turn_seconds":5},"draw":{"seed":"9c8ed81359ce84e48b4e5a7f8b0d6a416bedd444b67e36298d50b65ea56cbcce"},"opened_at":1798678831909,"active_at":1798678844165,"seats":[{"player":null,"bot":null,"nonce":"n4185960109","missed":0},{"player":null,"bot":null,"nonce":"n536404767","missed":0}],"dark_seat":0,"story":{"size":8,"moves":"d3c3b3","by":"tpt","ms":[1798678837529,1011,5601],"undos":0},"phase":{"finished":{"winner":"light","reason":"resigned"}},"wait":null}}', -425117486222219963, 1798678815662);
INSERT INTO public.games VALUES ('9pcnlad5zk0ckbxmb1lm', 2, 0, 0, 0, 0, 1798678844223, 'l39yzxkewj6abo74eykk', 'Nimble Wren', NULL, NULL, 0, 0, 2, '{"format":2,"data":{"id":"9pcnlad5zk0ckbxmb1lm","version":2,"setup":{"size":8,"opponent":"friend","level":2,"turn_seconds":30,"challenged":"zt22h53ekjp3rr3gzqfj"},"draw":{"seed":"834bbbbf943094998fb998a632ed9cdaa081f7ea319b39b8f3e1e70e541ec620"},"opened_at":1798678844213,"active_at":1798678844223,"seats":[{"player":null,"bot":null,"nonce":null,"missed":0},null],"dark_seat":null,"story":{"size":8,"moves":"","by":"","ms":[],"undos":0},"phase":"cancelled","cancelled_by":"zt22h53ekjp3rr3gzqfj","wait":null}}', -806750276884858463, 1798678815662);
INSERT INTO public.games VALUES ('927ag0b2t73dvu927ag0', 4, 2, 0, 1, 2, 1798678844206, 'l39yzxkewj6abo74eykk', 'Nimble Wren', NULL, NULL, 0, 0, 2, '{"format":2,"data":{"id":"927ag0b2t73dvu927ag0","version":4,"setup":{"size":6,"start":"-XXX----XX----OXO--OOOOO--XX-----X-- X","opponent":"computer","coach":true,"level":1,"turn_seconds":null,"colour":"dark"},"draw":{"seed":"c458d073ad665d590a3594fbdd281329a866db08a257643dcc9b03dea788ab16"},"opened_at":1798678844187,"active_at":1798678844206,"seats":[{"player":null,"bot":null,"nonce":"n2448861356","missed":0},{"player":null,"bot":1,"nonce":"","missed":0}],"dark_seat":0,"story":{"size":6,"start":"-XXX----XX----OXO--OOOOO--XX-----X-- X","moves":"f2e1","by":"pb","ms":[1798678844201,5],"undos":0},"phase":"playing","wait":null}}', 4066446217197139140, 1798678815662);
INSERT INTO public.games VALUES ('kiw0h6wuu7v8jqg9sjfs', 4, 0, 1, 0, 1, 1798678844256, 'l39yzxkewj6abo74eykk', 'Nimble Wren', NULL, NULL, 0, 0, 2, '{"format":2,"data":{"id":"kiw0h6wuu7v8jqg9sjfs","version":4,"setup":{"size":8,"opponent":"friend","level":2,"turn_seconds":null},"draw":{"seed":"2ca21324bcae637a297529f5591cbd5cd538090981746f2ad3eb262b21fad219"},"opened_at":1798678844232,"active_at":1798678844256,"seats":[{"player":null,"bot":null,"nonce":"n4196017870","missed":0},{"player":null,"bot":2,"nonce":"","missed":0}],"dark_seat":0,"story":{"size":8,"moves":"","by":"","ms":[],"undos":0},"phase":{"finished":{"winner":"light","reason":"resigned"}},"wait":null}}', 6534757430587500723, 1798678815662);
INSERT INTO public.games VALUES ('n7x3zf71jd31ma4un2xa', 3, 0, 0, 0, 2, 1798678844401, 'gzeilkko1w06jb04yag3', 'Lunar Tapir', 'hlgmuk3e2ot6y6knqmiz', 'Bright Penguin', 0, 0, 2, '{"format":2,"data":{"id":"n7x3zf71jd31ma4un2xa","version":3,"setup":{"size":8,"opponent":"friend","level":2,"turn_seconds":5},"draw":{"seed":"ad605cc39d80ad8c149acc3ccb43e46945caba6ee389b4885259980249980e51"},"opened_at":1798678844368,"active_at":1798678844401,"seats":[{"player":null,"bot":null,"nonce":"n2151749451","missed":0},{"player":null,"bot":null,"nonce":"n2738134901","missed":0}],"dark_seat":0,"story":{"size":8,"moves":"","by":"","ms":[],"undos":0},"phase":"playing","wait":5000}}', 922260677708995750, 1798678815662);
INSERT INTO public.handles VALUES ('polarclorrnouse', 'polar-dormouse', 'zt22h53ekjp3rr3gzqfj', 1);
INSERT INTO public.handles VALUES ('eagercrlcket', 'eager-cricket', 'muiqba2c62k5etk130f7', 1);
INSERT INTO public.handles VALUES ('acla', 'ada', 'zt22h53ekjp3rr3gzqfj', 2);
INSERT INTO public.links VALUES ('q4h4rzj49w503g3iso8h', 'zt22h53ekjp3rr3gzqfj');
INSERT INTO public.links VALUES ('unvzc9vgacdijodquieb', 'a5kgbh2mb9vlsh3p65gs');
INSERT INTO public.links VALUES ('dtekqdtyz96ionss64l8', 'muiqba2c62k5etk130f7');
INSERT INTO public.links VALUES ('711rbc1h98ut4bkmo4xe', 'zt22h53ekjp3rr3gzqfj');
INSERT INTO public.meetings VALUES ('zt22h53ekjp3rr3gzqfj', 'a5kgbh2mb9vlsh3p65gs', 1, 1798765216489);
INSERT INTO public.meetings VALUES ('muiqba2c62k5etk130f7', 'zt22h53ekjp3rr3gzqfj', 0, 1798765231686);
INSERT INTO public.meetings VALUES ('zt22h53ekjp3rr3gzqfj', 'muiqba2c62k5etk130f7', 1, 1798765231686);
INSERT INTO public.notices_sent VALUES (13);
INSERT INTO public.rating_changes VALUES ('zt22h53ekjp3rr3gzqfj', 'maa9f675nb8zp1k6vi9j', 'a5kgbh2mb9vlsh3p65gs', 8, 1798678816489, 1, 2, 1500, 1, 162, 0);
INSERT INTO public.rating_changes VALUES ('muiqba2c62k5etk130f7', 'sq7hdskmiql765w3hb3a', 'zt22h53ekjp3rr3gzqfj', 8, 1798678831686, 0, 0, 1500, 1, -117, 0);
INSERT INTO public.rating_changes VALUES ('zt22h53ekjp3rr3gzqfj', 'sq7hdskmiql765w3hb3a', 'muiqba2c62k5etk130f7', 8, 1798678831686, 1, 2, 1662, 1, 89, 0);
INSERT INTO public.reports VALUES (1, 'muiqba2c62k5etk130f7', 'zt22h53ekjp3rr3gzqfj', 'name', 'Eager Cricket', 1798678831766, 1, '{"player":{"id":"muiqba2c62k5etk130f7","name":"Eager Cricket","account":true},"reporter":{"id":"zt22h53ekjp3rr3gzqfj","name":"Adà 名","account":true},"note":"","copies":{"handle":"eager-cricket","messages":[],"game":null,"examinations":[]}}');
INSERT INTO public.results VALUES ('8pg65ybz2l7rjd8pg65y');
INSERT INTO public.results VALUES ('maa9f675nb8zp1k6vi9j');
INSERT INTO public.results VALUES ('sq7hdskmiql765w3hb3a');
INSERT INTO public.results VALUES ('kiw0h6wuu7v8jqg9sjfs');
INSERT INTO public.standings VALUES ('muiqba2c62k5etk130f7', 8, 0, 0, 1383.3580792733678, 1383.3580792733678, 1798678831686, NULL, 286.92720667234573, 0.05999927707806306, 0, 0, 1, 1798678831686, 0, NULL);
INSERT INTO public.standings VALUES ('zt22h53ekjp3rr3gzqfj', 6, 1, 0, 100003, 3, 1798678812722, '8pg65ybz2l7rjd8pg65y', 350, 0.06, 0, 0, 1, 1798678812722, 0, NULL);
INSERT INTO public.standings VALUES ('zt22h53ekjp3rr3gzqfj', 8, 0, 0, 1750.5421098017523, 1750.5421098017523, 1798678831686, NULL, 256.3451699831443, 0.05999905212792343, 2, 0, 0, 1798678831686, 0, NULL);
INSERT INTO public.standings VALUES ('l39yzxkewj6abo74eykk', 8, 2, 1, NULL, NULL, 0, NULL, 350, 0.06, 0, 0, 1, 1798678844256, 0, NULL);
INSERT INTO public.traces VALUES ('22fc8b5743233d60766b2a1d2eb4a91b9bfe34997a923c66019240ca23acc101', 1801270816489, NULL);
INSERT INTO public.used_nonces VALUES ('50VZ4O7oinG0ZjU0GRAOtvxUU1nQBMASpPTThHqJVAA', 1798765216093);
INSERT INTO public.used_nonces VALUES ('X87yqm7AM3IX-zaOQsK3ULsg8ngCfmtZnVeTD_WQhPA', 1798765216152);
INSERT INTO public.used_nonces VALUES ('ViI-AXa2EnNUNuU-TZGfKfF6Fz_ylmxbVg6rjV8oTcY', 1798765216579);
INSERT INTO public.used_nonces VALUES ('-7wUaEd3Jqs4_siLWrE9iGToi6H9aqnbdgz0wy2TTB0', 1798765244302);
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
ALTER TABLE ONLY public.links
    ADD CONSTRAINT links_pkey PRIMARY KEY (guest);
ALTER TABLE ONLY public.meetings
    ADD CONSTRAINT meetings_pkey PRIMARY KEY (player, opponent);
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_pkey PRIMARY KEY (player);
ALTER TABLE ONLY public.rating_changes
    ADD CONSTRAINT rating_changes_pkey PRIMARY KEY (player, game);
ALTER TABLE ONLY public.refunds
    ADD CONSTRAINT refunds_pkey PRIMARY KEY (action, player, size);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (game);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT standings_pkey PRIMARY KEY (player, size, board);
ALTER TABLE ONLY public.traces
    ADD CONSTRAINT traces_pkey PRIMARY KEY (fingerprint);
ALTER TABLE ONLY public.used_nonces
    ADD CONSTRAINT used_nonces_pkey PRIMARY KEY (nonce);
CREATE INDEX accounts_to_screen ON public.accounts USING btree (id) WHERE (screened = 0);
CREATE INDEX actions_of_player ON public.actions USING btree (player, in_force);
CREATE INDEX actions_that_end ON public.actions USING btree (ends_at) WHERE (in_force = 1);
CREATE INDEX examinations_that_expire ON public.examinations USING btree (played_at) WHERE (evidence IS NOT NULL);
CREATE INDEX examinations_to_do ON public.examinations USING btree (played_at) WHERE (evidence IS NULL);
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
CREATE INDEX rating_changes_of_opponent ON public.rating_changes USING btree (opponent, played_at);
CREATE INDEX refunds_of_player ON public.refunds USING btree (player);
CREATE INDEX reports_of_player ON public.reports USING btree (player);
CREATE INDEX reports_of_reporter ON public.reports USING btree (reporter);
CREATE INDEX reports_open ON public.reports USING btree (id) WHERE (closed_by IS NULL);
CREATE INDEX standings_in_order ON public.standings USING btree (size, board, merit DESC, reached_at, player) WHERE (merit IS NOT NULL);
CREATE INDEX standings_that_expire ON public.standings USING btree (played_at) WHERE (guest = 1);
CREATE INDEX standings_that_fade ON public.standings USING btree (fades_at) WHERE (fades_at IS NOT NULL);
ALTER TABLE ONLY public.links
    ADD CONSTRAINT links_account_fkey FOREIGN KEY (account) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_game_fkey FOREIGN KEY (game) REFERENCES public.games(id) ON DELETE CASCADE;
