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
    studied bigint DEFAULT 0 NOT NULL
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
    stamp bigint NOT NULL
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
INSERT INTO public._sqlx_migrations VALUES (1, 'start', '2026-12-31 01:50:04.068549+00', true, '\x55b2ad4620209cf46fcff3e920f0b1a2ad78cc16f0349062b1fb3a935c3f72b36b2a541e2f1c19df7faea68d14198070', 21029201);
INSERT INTO public._sqlx_migrations VALUES (2, 'partitions', '2026-12-31 01:50:04.096945+00', true, '\x6f8ef842c2a371a910bd9b346e28e5c5dcf632bdd9b1f52db8caff8d9158e2b2c4f9744a7c624a5734f09d74825687f7', 3606813);
INSERT INTO public._sqlx_migrations VALUES (3, 'damage', '2026-12-31 01:50:04.10238+00', true, '\x4812434fb380098e9f2b2c9f672abaaf7dc8674b36c2a1deee09a1a5cd41ded73285c5b95398870953ff4644335a4c53', 1446298);
INSERT INTO public._sqlx_migrations VALUES (4, 'sign_outs', '2026-12-31 01:50:04.103994+00', true, '\x12c66b747b97aeeee3ca654bca4064cb46939007645f5194e56a66b48c5d43544fa98f851b25e5324f05283018f9c187', 442961);
INSERT INTO public._sqlx_migrations VALUES (5, 'profiles', '2026-12-31 01:50:04.104733+00', true, '\x035e38ce61dcdea01e6ff0f6e541723938977c65394a95f64aeee50e192cb9d6462b15fc310ccea4a80dce1eed6ab55f', 25562225);
INSERT INTO public._sqlx_migrations VALUES (6, 'moderation', '2026-12-31 01:50:04.13062+00', true, '\x73233421de38552992256e53120d148900e051b7ecee814e7dd0b5e97c07c317d946b2c64232b7c7703eb8fbbf762668', 69369577);
INSERT INTO public._sqlx_migrations VALUES (7, 'tournaments', '2026-12-31 01:50:04.200747+00', true, '\x79bada88a25423d9b13fbe59c09c8784fd6649881fd54e97423096a711af62d0e00e503d3e1745d6345ea33adbfa35da', 20286903);
INSERT INTO public._sqlx_migrations VALUES (8, 'training', '2026-12-31 01:50:04.222586+00', true, '\x65dcf82fe67b24a881c8e8b0573726cf78f9c6d93798cdd2260ca0880af5808acf23b637321c09806027014f8ed23a5b', 23239699);
INSERT INTO public.accounts VALUES ('12sdfpg9ctbkxq83wuee', 'http://127.0.0.1:43323', 'ada', 'Adà 名', 1798681809928, 1798681840350, 0, '[1798681840314]', 0, 0, 1);
INSERT INTO public.accounts VALUES ('ebojclz9ah91rgit83rf', 'http://127.0.0.1:43323', 'di', 'Snowy Lark', 1798681810862, 1798681826529, 0, '[]', 0, 0, 1);
INSERT INTO public.accounts VALUES ('xo1ec5de6ztr08fxwfdp', NULL, NULL, 'Former player', 0, 1798681826562, 9223372036854775807, '[]', 0, 0, 1);
INSERT INTO public.actions VALUES (1, 'mute', 'ebojclz9ah91rgit83rf', 'Snowy Lark', NULL, NULL, 'Spam', 1798681826522, NULL, 1, NULL, 0, 1, 0, NULL, NULL);
INSERT INTO public.calendar VALUES (1798681842646, 0, 0);
INSERT INTO public.cursors VALUES (0, 172, 2, 1074345214);
INSERT INTO public.cursors VALUES (1, 50, 3, 170870327);
INSERT INTO public.entrants VALUES ('qpc7zydfgz', 0, '2kekcmhxipx8ll230o98', 'Early Cheetah', 0, 0, 1);
INSERT INTO public.entrants VALUES ('qpc7zydfgz', 1, '12sdfpg9ctbkxq83wuee', NULL, 0, 0, 2);
INSERT INTO public.examinations VALUES ('12sdfpg9ctbkxq83wuee', 'nohw4759w4dn1snkxfw9', 0, 1798681810687, 0, NULL, 1798682112652, '{"moves":9,"lost":2.6333334,"expected_lost":1.2772696,"best":4,"expected_best":5.2690783,"seconds":0.004,"time_spread":0.58655375,"weight":-2.212779,"time_weight":0.0,"weight_alone":-9.18657}');
INSERT INTO public.follows VALUES ('12sdfpg9ctbkxq83wuee', 'ebojclz9ah91rgit83rf');
INSERT INTO public.games VALUES ('zkxn2gi5b0llhquky7x7', 34, 32, 1, 0, 1, 1798681805257, '12sdfpg9ctbkxq83wuee', NULL, NULL, NULL, 1, 0, 2, '{"format":2,"data":{"id":"zkxn2gi5b0llhquky7x7","version":34,"setup":{"size":6,"opponent":"computer","level":1,"turn_seconds":null,"colour":"dark"},"draw":{"seed":"db1d4b376dd0f23f8b489062448526dafa7dfd31608432d02b5a86258b64451e"},"opened_at":1798681804937,"active_at":1798681805257,"seats":[{"player":null,"bot":null,"nonce":"n2118834547","missed":0},{"player":null,"bot":1,"nonce":"","missed":0}],"dark_seat":0,"story":{"size":6,"moves":"c2d2e3b2e4f5e5f6e2e1d1c1b1b5c5d5f4a1f1f2e6b3b6d6a2b4a4a3f3a5a6c6","by":"pbpbpbpbpbpbpbpbpbpbpbpbpbpbpbpb","ms":[1798681804965,8,8,4,7,4,10,3,2,6,6,9,10,9,3,11,15,5,5,6,13,12,12,12,10,6,14,16,37,22,5,2],"undos":0},"phase":{"finished":{"winner":"light","reason":"played_out"}},"wait":null}}', -2007273969796450614, 1798681804501, 0);
INSERT INTO public.games VALUES ('6pkiojbree78ep6pkioj', 6, 256, 0, 1, 2, 1798681809895, '12sdfpg9ctbkxq83wuee', NULL, NULL, NULL, 1, 0, 2, '{"format":2,"data":{"id":"6pkiojbree78ep6pkioj","version":6,"setup":{"size":10,"opponent":"computer","level":1,"turn_seconds":null,"colour":"dark"},"draw":{"seed":"8a91633b2d626cffa2222c170ce513083911d77f752a22ca36ddc50960afd862"},"opened_at":1798681805267,"active_at":1798681809895,"seats":[{"player":null,"bot":null,"nonce":"n3269727682","missed":0},{"player":null,"bot":1,"nonce":"","missed":0}],"dark_seat":0,"story":{"size":10,"moves":"","by":"","ms":[],"undos":1,"hints":1},"phase":"playing","wait":null}}', 6558476810484397705, 1798681808659, 0);
INSERT INTO public.games VALUES ('nohw4759w4dn1snkxfw9', 69, 60, 1, 0, 1, 1798681810687, '12sdfpg9ctbkxq83wuee', NULL, 'xo1ec5de6ztr08fxwfdp', NULL, 1, 0, 2, '{"format":2,"data":{"id":"nohw4759w4dn1snkxfw9","version":69,"setup":{"size":8,"opponent":"anyone","level":2,"turn_seconds":30},"draw":{"seed":"7e6a72c14e199290f79a5b0b30793ddb61f445a8b3e8679e694381a2c72c46f8"},"opened_at":1798681810262,"active_at":1798681810687,"seats":[{"player":null,"bot":null,"nonce":"n272202537","missed":0},{"player":null,"bot":3,"nonce":"n120483394","absent":"left","missed":0}],"seeker_level":4,"dark_seat":1,"rated":true,"forfeit":"dark","story":{"size":8,"moves":"d3c3b3b2c4e3c2d6e2d2f3g2c5f2e1c6d1b4a1a2f1f4b5b6a3a4b1c1a5g1h1h3h2a6h4f6f5g3f7g4h5e7d7a7b7b8a8d8e6c8c7e8f8g8g6g5h8h7h6g7","by":"ppppbpbpbpbpbpbpbpbpbpbpbpbpbpbbpbpbpbpbbbpbpbpbpbpbpbpbpbpb","ms":[1798681810322,6,9,3,79,8,8,5,5,4,3,3,4,4,5,3,4,5,5,13,7,3,12,5,4,2,2,4,3,2,7,6,2,3,7,4,4,3,3,4,3,4,6,6,5,8,4,3,2,7,4,4,7,6,4,4,7,4,7,7],"undos":0},"phase":{"finished":{"winner":"dark","reason":"played_out"}},"rematch":{"offered_by":0,"table":"wxy2yz36t4vxhhi5amxr","accepted":true},"wait":null}}', 1941024189118909629, 1798681808659, 1);
INSERT INTO public.games VALUES ('wxy2yz36t4vxhhi5amxr', 4, 0, 1, 0, 1, 1798681810824, '12sdfpg9ctbkxq83wuee', NULL, 'xo1ec5de6ztr08fxwfdp', NULL, 1, 0, 2, '{"format":2,"data":{"id":"wxy2yz36t4vxhhi5amxr","version":4,"setup":{"size":8,"opponent":"friend","level":2,"turn_seconds":30,"rated":true,"colour":"dark","series":{"previous":"nohw4759w4dn1snkxfw9","wins":[1,0],"draws":0}},"draw":{"seed":"9026979c820bb2145392162cf6d56a0e183d7fef7ae0a998e6da5b3182962298"},"opened_at":1798681810755,"active_at":1798681810824,"seats":[{"player":null,"bot":null,"nonce":"n2867260148","missed":0},{"player":null,"bot":null,"nonce":"n2749922153","missed":0}],"dark_seat":0,"story":{"size":8,"moves":"","by":"","ms":[],"undos":0},"phase":{"finished":{"winner":"light","reason":"resigned"}},"wait":null}}', 2431791804349582045, 1798681808659, 1);
INSERT INTO public.games VALUES ('qpmgr6fqu357ic2ot5fn', 9, 13, 1, 0, 1, 1798681826374, 'ebojclz9ah91rgit83rf', NULL, '12sdfpg9ctbkxq83wuee', NULL, 1, 0, 2, '{"format":2,"data":{"id":"qpmgr6fqu357ic2ot5fn","version":9,"setup":{"size":8,"opponent":"anyone","level":2,"turn_seconds":null,"clock":{"seconds":10,"increment":1},"opening":"balanced","rated":true},"draw":{"seed":"909ad8d168af4f36088353488fa1656356d25e84312c5b7ec01727f83abc1f69"},"opened_at":1798681815319,"active_at":1798681826374,"seats":[{"player":null,"bot":null,"nonce":"n1653423750","missed":0,"lag":0},{"player":null,"bot":null,"nonce":"n2414399007","missed":0,"lag":6}],"dark_seat":0,"rated":true,"story":{"size":8,"moves":"c4c3d3c5f6e2b6f5b2a1c2b1c1","by":"ooooooooppppp","ms":[1798681815344,0,0,0,0,0,0,0,7,4,5,3,2],"spent":[0,0,0,0,0,0,0,0,6,0,4,0,3],"undos":0},"phase":{"finished":{"winner":"dark","reason":"time"}},"wait":null}}', 1621043517296502869, 1798681808659, 1);
INSERT INTO public.games VALUES ('y8a3h0bprt69ihy8a3h0', 9, 4, 1, 1, 1, 1798681839904, '2kekcmhxipx8ll230o98', 'Early Cheetah', 'tzorplzodtyb20z3kow6', 'Mellow Llama', 0, 0, 2, '{"format":2,"data":{"id":"y8a3h0bprt69ihy8a3h0","version":9,"setup":{"size":8,"opponent":"friend","level":2,"turn_seconds":5},"draw":{"seed":"8cd5e630ad5bb299ee112316be339bcc55b35162b55bbf913c67fc670e9ff26f"},"opened_at":1798681826613,"active_at":1798681839904,"seats":[{"player":null,"bot":null,"nonce":"n150858548","missed":0},{"player":null,"bot":null,"nonce":"n4165740180","missed":0}],"dark_seat":1,"story":{"size":8,"moves":"d3c3b3b2","by":"ptpt","ms":[1798681827671,5600,1017,5602],"undos":0},"phase":{"finished":{"winner":"dark","reason":"resigned"}},"wait":null}}', 262330810161694934, 1798681808659, 0);
INSERT INTO public.games VALUES ('o1tek049hcy29zafxq48', 2, 0, 0, 0, 0, 1798681839966, '2kekcmhxipx8ll230o98', 'Early Cheetah', NULL, NULL, 0, 0, 2, '{"format":2,"data":{"id":"o1tek049hcy29zafxq48","version":2,"setup":{"size":8,"opponent":"friend","level":2,"turn_seconds":30,"challenged":"12sdfpg9ctbkxq83wuee"},"draw":{"seed":"afac2737d5ff6affd5e3979952ab71736558b27aaca8c4a01e7f46087a8cf4c5"},"opened_at":1798681839956,"active_at":1798681839966,"seats":[{"player":null,"bot":null,"nonce":null,"missed":0},null],"dark_seat":null,"story":{"size":8,"moves":"","by":"","ms":[],"undos":0},"phase":"cancelled","cancelled_by":"12sdfpg9ctbkxq83wuee","wait":null}}', -2984631502543868646, 1798681808659, 0);
INSERT INTO public.games VALUES ('9wuiehr3z7l4vpf7ee9s', 4, 0, 1, 0, 1, 1798681839985, '2kekcmhxipx8ll230o98', 'Early Cheetah', NULL, NULL, 0, 0, 2, '{"format":2,"data":{"id":"9wuiehr3z7l4vpf7ee9s","version":4,"setup":{"size":8,"opponent":"friend","level":2,"turn_seconds":null},"draw":{"seed":"cbbc3ddc855662a1347732f2da7235ed2064f1e700428789e45e30d2063b3de4"},"opened_at":1798681839971,"active_at":1798681839985,"seats":[{"player":null,"bot":null,"nonce":"n1810371908","missed":0},{"player":null,"bot":2,"nonce":"","missed":0}],"dark_seat":0,"story":{"size":8,"moves":"","by":"","ms":[],"undos":0},"phase":{"finished":{"winner":"light","reason":"resigned"}},"wait":null}}', 3485760942561603516, 1798681808659, 0);
INSERT INTO public.games VALUES ('p5divwbxfnevxep5divw', 4, 2, 0, 1, 2, 1798681839948, '2kekcmhxipx8ll230o98', 'Early Cheetah', NULL, NULL, 0, 0, 2, '{"format":2,"data":{"id":"p5divwbxfnevxep5divw","version":4,"setup":{"size":6,"start":"-XXX----XX----OXO--OOOOO--XX-----X-- X","opponent":"computer","coach":true,"level":1,"turn_seconds":null,"colour":"dark"},"draw":{"seed":"a80712a5e5a95f31970afc1bc7ebf925877177b7a9642c6e4637dbac956da384"},"opened_at":1798681839926,"active_at":1798681839948,"seats":[{"player":null,"bot":null,"nonce":"n117957103","missed":0},{"player":null,"bot":1,"nonce":"","missed":0}],"dark_seat":0,"story":{"size":6,"start":"-XXX----XX----OXO--OOOOO--XX-----X-- X","moves":"f2e2","by":"pb","ms":[1798681839945,3],"undos":0},"phase":"playing","wait":null}}', -7651901045227893901, 1798681808659, 0);
INSERT INTO public.games VALUES ('nxrczcpcntk2gnl9lbeh', 2, 0, 0, 0, 0, 1798681840236, '2kekcmhxipx8ll230o98', 'Early Cheetah', '12sdfpg9ctbkxq83wuee', NULL, 0, 0, 2, '{"format":2,"data":{"id":"nxrczcpcntk2gnl9lbeh","version":2,"setup":{"size":8,"opponent":"friend","level":2,"turn_seconds":null,"clock":{"seconds":300,"increment":0},"colour":"dark","tournament":"qpc7zydfgz"},"draw":{"seed":"4803a5515c2c27b2a6665515313407f3e6eada5f057991b5091cf58e1e5162ed"},"opened_at":1798681840067,"active_at":1798681840236,"seats":[{"player":null,"bot":null,"nonce":null,"missed":0},{"player":null,"bot":null,"nonce":null,"missed":0}],"dark_seat":null,"story":{"size":8,"moves":"","by":"","ms":[],"undos":0},"phase":"cancelled","cancelled_by":"2kekcmhxipx8ll230o98","wait":null}}', -4862647741127450148, 1798681808659, 0);
INSERT INTO public.games VALUES ('4l5wva3cexmlpocfh8vm', 3, 0, 0, 0, 2, 1798681840376, 'ijdc4keno2ujkcdonn5n', 'Mellow Egret', 'asxggo4tdqf0znku7vcr', 'Nimble Avocet', 0, 0, 2, '{"format":2,"data":{"id":"4l5wva3cexmlpocfh8vm","version":3,"setup":{"size":8,"opponent":"friend","level":2,"turn_seconds":5},"draw":{"seed":"c5d81ff199d98418e7e9594bfda7eb2e7e0f1de5d3bf098d31e5eabd23bea525"},"opened_at":1798681840363,"active_at":1798681840376,"seats":[{"player":null,"bot":null,"nonce":"n1897606757","missed":0},{"player":null,"bot":null,"nonce":"n2436748843","missed":0}],"dark_seat":0,"story":{"size":8,"moves":"","by":"","ms":[],"undos":0},"phase":"playing","wait":5000}}', -1874255277746009055, 1798681842646, 0);
INSERT INTO public.handles VALUES ('golclenfox', 'golden-fox', '12sdfpg9ctbkxq83wuee', 1);
INSERT INTO public.handles VALUES ('snovvylark', 'snowy-lark', 'ebojclz9ah91rgit83rf', 1);
INSERT INTO public.handles VALUES ('acla', 'ada', '12sdfpg9ctbkxq83wuee', 2);
INSERT INTO public.links VALUES ('vs8pfxy9iaz07zt57e2r', '12sdfpg9ctbkxq83wuee');
INSERT INTO public.links VALUES ('xzea2zcg259bmeu3qukt', 'xo1ec5de6ztr08fxwfdp');
INSERT INTO public.links VALUES ('vd84462vwbc8kocr1yt5', 'ebojclz9ah91rgit83rf');
INSERT INTO public.links VALUES ('6sf4tbjcjmo4vt44424q', '12sdfpg9ctbkxq83wuee');
INSERT INTO public.meetings VALUES ('12sdfpg9ctbkxq83wuee', 'xo1ec5de6ztr08fxwfdp', 1, 1798768210687);
INSERT INTO public.meetings VALUES ('ebojclz9ah91rgit83rf', '12sdfpg9ctbkxq83wuee', 1, 1798768226374);
INSERT INTO public.meetings VALUES ('12sdfpg9ctbkxq83wuee', 'ebojclz9ah91rgit83rf', 0, 1798768226374);
INSERT INTO public.mistakes VALUES ('12sdfpg9ctbkxq83wuee', '---------------------------OX------XO--------------------------- X', 'f5', 0, 0, 1798753840300);
INSERT INTO public.notices_sent VALUES (13);
INSERT INTO public.puzzle_attempts VALUES ('2kekcmhxipx8ll230o98', '7df8e89412', 0, -219);
INSERT INTO public.puzzles VALUES ('7df8e89412', '--OOOOO--XOOOX--XXXXXOXXOXOXOXXXOOXOXXXXOOOXXXOX-OOOOOOX-XXXXXXX X', 1, 910, 150);
INSERT INTO public.rating_changes VALUES ('12sdfpg9ctbkxq83wuee', 'nohw4759w4dn1snkxfw9', 'xo1ec5de6ztr08fxwfdp', 8, 1798681810687, 0, 2, 1500, 1, 162, 0);
INSERT INTO public.rating_changes VALUES ('ebojclz9ah91rgit83rf', 'qpmgr6fqu357ic2ot5fn', '12sdfpg9ctbkxq83wuee', 8, 1798681826374, 1, 2, 1500, 1, 232, 0);
INSERT INTO public.rating_changes VALUES ('12sdfpg9ctbkxq83wuee', 'qpmgr6fqu357ic2ot5fn', 'ebojclz9ah91rgit83rf', 8, 1798681826374, 0, 0, 1662, 1, -165, 0);
INSERT INTO public.reports VALUES (1, 'ebojclz9ah91rgit83rf', '12sdfpg9ctbkxq83wuee', 'name', 'Snowy Lark', 1798681826442, 1, '{"player":{"id":"ebojclz9ah91rgit83rf","name":"Snowy Lark","account":true},"reporter":{"id":"12sdfpg9ctbkxq83wuee","name":"Adà 名","account":true},"note":"","copies":{"handle":"snowy-lark","messages":[],"game":null,"examinations":[],"tournament":null}}');
INSERT INTO public.results VALUES ('zkxn2gi5b0llhquky7x7');
INSERT INTO public.results VALUES ('nohw4759w4dn1snkxfw9');
INSERT INTO public.results VALUES ('qpmgr6fqu357ic2ot5fn');
INSERT INTO public.results VALUES ('9wuiehr3z7l4vpf7ee9s');
INSERT INTO public.solvers VALUES ('2kekcmhxipx8ll230o98', 1, 780.5189290386276, 262.06650610763137, 0, 0, 0, 0, 0, 1798681840293);
INSERT INTO public.standings VALUES ('12sdfpg9ctbkxq83wuee', 6, 1, 0, 100010, 10, 1798681805257, 'zkxn2gi5b0llhquky7x7', 350, 0.06, 0, 0, 1, 1798681805257, 0, NULL);
INSERT INTO public.standings VALUES ('12sdfpg9ctbkxq83wuee', 8, 0, 0, 1497.4508523142274, 1497.4508523142274, 1798681826374, NULL, 256.3451747338135, 0.060000161463078835, 1, 0, 1, 1798681826374, 0, NULL);
INSERT INTO public.standings VALUES ('ebojclz9ah91rgit83rf', 8, 0, 0, 1731.884898995779, 1731.884898995779, 1798681826374, NULL, 286.9272097693199, 0.06000036557179725, 1, 0, 0, 1798681826374, 0, NULL);
INSERT INTO public.standings VALUES ('2kekcmhxipx8ll230o98', 8, 2, 1, NULL, NULL, 0, NULL, 350, 0.06, 0, 0, 1, 1798681839985, 0, NULL);
INSERT INTO public.tournament_games VALUES ('nxrczcpcntk2gnl9lbeh', 'qpc7zydfgz', 0, 1798681840064, 0);
INSERT INTO public.tournament_steps VALUES ('qpc7zydfgz', 0, 0, 1798681840030, '{"format":2,"data":{"kind":"swiss","size":8,"clock":{"seconds":300,"increment":0},"opening":null,"rated":false,"rounds":1,"pause_seconds":30,"minutes":null,"starts_at":null}}');
INSERT INTO public.tournament_steps VALUES ('qpc7zydfgz', 1, 959953534641956914, 1798681840041, '{"format":2,"data":[{"joined":{"rating":1500}}]}');
INSERT INTO public.tournament_steps VALUES ('qpc7zydfgz', 2, -2526265596314426594, 1798681840051, '{"format":2,"data":[{"joined":{"rating":1497}}]}');
INSERT INTO public.tournament_steps VALUES ('qpc7zydfgz', 3, -1773868908246055033, 1798681840060, '{"format":2,"data":[{"started":{"rounds":1}}]}');
INSERT INTO public.tournament_steps VALUES ('qpc7zydfgz', 4, -4599357741390121109, 1798681840064, '{"format":2,"data":[{"paired":{"games":[[0,1,"nxrczcpcntk2gnl9lbeh"]],"bye":null}}]}');
INSERT INTO public.tournament_steps VALUES ('qpc7zydfgz', 5, 1305847789590350694, 1798681840077, '{"format":2,"data":[{"entered":{"player":1,"entry":"removed"}},{"ended":{"game":0,"outcome":{"kind":"forfeit","winner":"dark"}}}]}');
INSERT INTO public.tournament_steps VALUES ('qpc7zydfgz', 6, 2197665578754481985, 1798681840203, '{"format":2,"data":["finished"]}');
INSERT INTO public.tournaments VALUES ('qpc7zydfgz', 'Class 4', '2kekcmhxipx8ll230o98', 'Early Cheetah', 0, 1798681840029, 1, 0, 2, '{"kind":"swiss","size":8,"clock":{"seconds":300,"increment":0},"opening":null,"rated":false,"rounds":1,"pause_seconds":30,"minutes":null,"starts_at":1798681840060}', 2, 1798681840060, NULL, 6, 2197665578754481985);
INSERT INTO public.traces VALUES ('2be85620470ddd18df1b11f40556a1e34539ca1eab7bc97e0610e329daa3d7d7', 1801273810687, NULL);
INSERT INTO public.used_nonces VALUES ('WkZXPFbC_k7DzVIcUv4lEEkGwmtfXDio014toT4hkw4', 1798768209923);
INSERT INTO public.used_nonces VALUES ('GhbqyF-3hoMpnVTHk-cux72dvjOJ9qoonDNVikB-t7k', 1798768210110);
INSERT INTO public.used_nonces VALUES ('ygzW2nhIi5YgND5vmLN21qTVjV_06pXSy0CSk115CWk', 1798768210858);
INSERT INTO public.used_nonces VALUES ('ohm7cpQYYZGP54sWUc4Bg0wFCZjfzY3q-6w7GpOc1CY', 1798768240311);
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
ALTER TABLE ONLY public.opening_moves
    ADD CONSTRAINT opening_moves_pkey PRIMARY KEY ("position", next);
ALTER TABLE ONLY public.predecessors
    ADD CONSTRAINT predecessors_pkey PRIMARY KEY (earlier);
ALTER TABLE ONLY public.puzzle_attempts
    ADD CONSTRAINT puzzle_attempts_pkey PRIMARY KEY (player, puzzle);
ALTER TABLE ONLY public.puzzles
    ADD CONSTRAINT puzzles_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.rating_changes
    ADD CONSTRAINT rating_changes_pkey PRIMARY KEY (player, game);
ALTER TABLE ONLY public.refunds
    ADD CONSTRAINT refunds_pkey PRIMARY KEY (action, player, size);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (game);
ALTER TABLE ONLY public.solvers
    ADD CONSTRAINT solvers_pkey PRIMARY KEY (player);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT standings_pkey PRIMARY KEY (player, size, board);
ALTER TABLE ONLY public.tournament_games
    ADD CONSTRAINT tournament_games_pkey PRIMARY KEY (game);
ALTER TABLE ONLY public.tournament_steps
    ADD CONSTRAINT tournament_steps_pkey PRIMARY KEY (tournament, number);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.traces
    ADD CONSTRAINT traces_pkey PRIMARY KEY (fingerprint);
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
CREATE INDEX tournament_games_in_order ON public.tournament_games USING btree (tournament, number);
CREATE INDEX tournament_games_pending ON public.tournament_games USING btree (tournament) WHERE (pending = 1);
CREATE INDEX tournaments_closing ON public.tournaments USING btree (id) WHERE (closing = 1);
CREATE INDEX tournaments_due ON public.tournaments USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX tournaments_listed ON public.tournaments USING btree (listed, status, dated);
CREATE INDEX tournaments_of_organiser ON public.tournaments USING btree (organiser, dated);
CREATE INDEX tournaments_that_expire ON public.tournaments USING btree (dated) WHERE (kept = 0);
ALTER TABLE ONLY public.links
    ADD CONSTRAINT links_account_fkey FOREIGN KEY (account) REFERENCES public.accounts(id);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_game_fkey FOREIGN KEY (game) REFERENCES public.games(id) ON DELETE CASCADE;
