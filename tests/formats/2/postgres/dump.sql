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
INSERT INTO public._sqlx_migrations VALUES (1, 'start', '2026-12-31 01:54:36.009678+00', true, '\x55b2ad4620209cf46fcff3e920f0b1a2ad78cc16f0349062b1fb3a935c3f72b36b2a541e2f1c19df7faea68d14198070', 18820575);
INSERT INTO public._sqlx_migrations VALUES (2, 'partitions', '2026-12-31 01:54:36.029136+00', true, '\x6f8ef842c2a371a910bd9b346e28e5c5dcf632bdd9b1f52db8caff8d9158e2b2c4f9744a7c624a5734f09d74825687f7', 4344273);
INSERT INTO public._sqlx_migrations VALUES (3, 'damage', '2026-12-31 01:54:36.033881+00', true, '\x4812434fb380098e9f2b2c9f672abaaf7dc8674b36c2a1deee09a1a5cd41ded73285c5b95398870953ff4644335a4c53', 2373622);
INSERT INTO public._sqlx_migrations VALUES (4, 'sign_outs', '2026-12-31 01:54:36.036499+00', true, '\x12c66b747b97aeeee3ca654bca4064cb46939007645f5194e56a66b48c5d43544fa98f851b25e5324f05283018f9c187', 879042);
INSERT INTO public._sqlx_migrations VALUES (5, 'profiles', '2026-12-31 01:54:36.03752+00', true, '\x035e38ce61dcdea01e6ff0f6e541723938977c65394a95f64aeee50e192cb9d6462b15fc310ccea4a80dce1eed6ab55f', 5961165);
INSERT INTO public._sqlx_migrations VALUES (6, 'moderation', '2026-12-31 01:54:36.043814+00', true, '\x73233421de38552992256e53120d148900e051b7ecee814e7dd0b5e97c07c317d946b2c64232b7c7703eb8fbbf762668', 17392534);
INSERT INTO public._sqlx_migrations VALUES (7, 'tournaments', '2026-12-31 01:54:36.061743+00', true, '\x79bada88a25423d9b13fbe59c09c8784fd6649881fd54e97423096a711af62d0e00e503d3e1745d6345ea33adbfa35da', 8145115);
INSERT INTO public._sqlx_migrations VALUES (8, 'training', '2026-12-31 01:54:36.070213+00', true, '\x65dcf82fe67b24a881c8e8b0573726cf78f9c6d93798cdd2260ca0880af5808acf23b637321c09806027014f8ed23a5b', 7327895);
INSERT INTO public.accounts VALUES ('bw7p8926p757kiyg4fiw', 'http://127.0.0.1:36051', 'ada', 'Adà 名', 1798682080509, 1798682106329, 0, '[1798682106247]', 0, 0, 1);
INSERT INTO public.accounts VALUES ('snr908uty053ieci1711', 'http://127.0.0.1:36051', 'di', 'Mellow Otter', 1798682081403, 1798682093045, 0, '[]', 0, 0, 1);
INSERT INTO public.accounts VALUES ('ueai3indrhpnf33w29sx', NULL, NULL, 'Former player', 0, 1798682093080, 9223372036854775807, '[]', 0, 0, 1);
INSERT INTO public.actions VALUES (1, 'mute', 'snr908uty053ieci1711', 'Mellow Otter', NULL, NULL, 'Spam', 1798682093041, NULL, 1, NULL, 0, 1, 0, NULL, NULL);
INSERT INTO public.calendar VALUES (1798682108679, 0, 0);
INSERT INTO public.cursors VALUES (0, 151, 2, 3557371149);
INSERT INTO public.cursors VALUES (1, 70, 3, 2992004639);
INSERT INTO public.entrants VALUES ('ahs48esrxb', 0, '7whnvs930ep3222rdrhb', 'Polar Toucan', 0, 0, 1);
INSERT INTO public.entrants VALUES ('ahs48esrxb', 1, 'bw7p8926p757kiyg4fiw', NULL, 0, 0, 2);
INSERT INTO public.examinations VALUES ('bw7p8926p757kiyg4fiw', 'befo87fr8idoeeu0ik0t', 0, 1798682081323, 0, NULL, 1798682383924, '{"moves":15,"lost":1.6333332,"expected_lost":0.7896463,"best":11,"expected_best":12.944772,"seconds":0.005,"time_spread":0.51672703,"weight":-0.9117406,"time_weight":0.0,"weight_alone":-5.645333}');
INSERT INTO public.follows VALUES ('bw7p8926p757kiyg4fiw', 'snr908uty053ieci1711');
INSERT INTO public.games VALUES ('j8g6n1b1w0ddn9j8g6n1', 34, 32, 1, 1, 1, 1798682076876, 'bw7p8926p757kiyg4fiw', NULL, NULL, NULL, 1, 0, 2, '{"format":2,"data":{"id":"j8g6n1b1w0ddn9j8g6n1","version":34,"setup":{"size":6,"opponent":"computer","level":1,"turn_seconds":null,"colour":"dark"},"draw":{"seed":"02669194f8dfca85c24ed1c3c9162194ee0ca48e670a06b87399efcf9db89ea7"},"opened_at":1798682076703,"active_at":1798682076876,"seats":[{"player":null,"bot":null,"nonce":"n1940947851","missed":0},{"player":null,"bot":1,"nonce":"","missed":0}],"dark_seat":0,"story":{"size":6,"moves":"c2d2e3b4b5b6c5f2c6d5e2f1a4d6e5f4b3a6a5b2f5f6a3a2e4e6b1a1e1c1d1f3","by":"pbpbpbpbpbpbpbpbpbpbpbpbpbpbpbpb","ms":[1798682076743,10,8,5,4,4,4,3,3,5,5,3,2,4,3,3,3,3,6,4,4,2,3,3,5,3,9,6,4,4,4,4],"undos":0},"phase":{"finished":{"winner":"light","reason":"played_out"}},"wait":null}}', 866256852431099877, 1798682076281, 0);
INSERT INTO public.games VALUES ('ca2qw3flvqt0x1kap5pt', 6, 256, 0, 0, 2, 1798682080479, 'bw7p8926p757kiyg4fiw', NULL, NULL, NULL, 1, 0, 2, '{"format":2,"data":{"id":"ca2qw3flvqt0x1kap5pt","version":6,"setup":{"size":10,"opponent":"computer","level":1,"turn_seconds":null,"colour":"dark"},"draw":{"seed":"69a04fc2c0382304d4e2b10b0f75e897ec18b87374763725a0f2ad2dc5e505ff"},"opened_at":1798682076883,"active_at":1798682080479,"seats":[{"player":null,"bot":null,"nonce":"n1875171969","missed":0},{"player":null,"bot":1,"nonce":"","missed":0}],"dark_seat":0,"story":{"size":10,"moves":"","by":"","ms":[],"undos":1,"hints":1},"phase":"playing","wait":null}}', -7132567482443405212, 1798682079916, 0);
INSERT INTO public.games VALUES ('befo87fr8idoeeu0ik0t', 68, 59, 1, 0, 1, 1798682081323, 'bw7p8926p757kiyg4fiw', NULL, 'ueai3indrhpnf33w29sx', NULL, 1, 0, 2, '{"format":2,"data":{"id":"befo87fr8idoeeu0ik0t","version":68,"setup":{"size":8,"opponent":"anyone","level":2,"turn_seconds":30},"draw":{"seed":"d4c3a77870b73de5b1de1e6cd6b8d55eebed597252cc4d22e5b1068a5acd9655"},"opened_at":1798682080813,"active_at":1798682081323,"seats":[{"player":null,"bot":null,"nonce":"n2999755468","missed":0},{"player":null,"bot":3,"nonce":"n379746872","absent":"left","missed":0}],"seeker_level":4,"dark_seat":0,"rated":true,"forfeit":"light","story":{"size":8,"moves":"d3c3b3b2b1f4f3e3f6c5d2c4e2a2f5a1a3a4b6b4a5c2c1b5a6d1c6b7e6e7a8b8f7d7e1g8f1d6d8c7f8e8f2c8h8g1g5h5a7g4g2g3h1g7h2h3h4g6h6","by":"pppppbpbpbpbpbpbpbpbpbpbpbbpbpbpbpbpbpbpbpbpbpbpbpbpbpbbbbb","ms":[1798682080856,5,6,12,17,136,3,4,3,3,4,5,5,6,7,8,6,6,7,4,3,5,5,5,4,4,3,4,4,2,10,10,5,4,6,6,5,3,10,14,11,6,10,5,6,3,5,4,7,4,10,4,4,6,2,3,2,7,9],"undos":0},"phase":{"finished":{"winner":"light","reason":"played_out"}},"rematch":{"offered_by":0,"table":"o4zucsumgbefbw9qf3lu","accepted":true},"wait":null}}', 3223910040992843080, 1798682079916, 1);
INSERT INTO public.games VALUES ('o4zucsumgbefbw9qf3lu', 4, 0, 1, 0, 1, 1798682081391, 'bw7p8926p757kiyg4fiw', NULL, 'ueai3indrhpnf33w29sx', NULL, 1, 0, 2, '{"format":2,"data":{"id":"o4zucsumgbefbw9qf3lu","version":4,"setup":{"size":8,"opponent":"friend","level":2,"turn_seconds":30,"rated":true,"colour":"light","series":{"previous":"befo87fr8idoeeu0ik0t","wins":[1,0],"draws":0}},"draw":{"seed":"bd5a45b86bfd244e57787378c12105b9dec40e6c938ae9fa24af1ec57f643af2"},"opened_at":1798682081368,"active_at":1798682081391,"seats":[{"player":null,"bot":null,"nonce":"n632807692","missed":0},{"player":null,"bot":null,"nonce":"n372605378","missed":0}],"dark_seat":1,"story":{"size":8,"moves":"","by":"","ms":[],"undos":0},"phase":{"finished":{"winner":"dark","reason":"resigned"}},"wait":null}}', 937040505345132012, 1798682079916, 1);
INSERT INTO public.games VALUES ('taw6w886jm1ytci0j3up', 9, 13, 1, 0, 1, 1798682092925, 'bw7p8926p757kiyg4fiw', NULL, 'snr908uty053ieci1711', NULL, 1, 0, 2, '{"format":2,"data":{"id":"taw6w886jm1ytci0j3up","version":9,"setup":{"size":8,"opponent":"anyone","level":2,"turn_seconds":null,"clock":{"seconds":10,"increment":1},"opening":"balanced","rated":true},"draw":{"seed":"4e9b9c7999b65fa966da545d77e01ebcb03b41248df0a6fe497ba29172921789"},"opened_at":1798682081881,"active_at":1798682092925,"seats":[{"player":null,"bot":null,"nonce":"n1565557651","missed":0,"lag":1},{"player":null,"bot":null,"nonce":"n867695383","missed":0,"lag":3}],"dark_seat":0,"rated":true,"story":{"size":8,"moves":"e6f6f5f4d3d7g6h6f3c2d2e2b1","by":"ooooooooppppp","ms":[1798682081901,0,0,0,0,0,0,0,5,3,2,4,2],"spent":[0,0,0,0,0,0,0,0,5,2,1,0,2],"undos":0},"phase":{"finished":{"winner":"dark","reason":"time"}},"wait":null}}', 8541351931058024271, 1798682079916, 1);
INSERT INTO public.games VALUES ('tgi0x84d2b3fbz5scm95', 4, 2, 0, 0, 2, 1798682105469, '7whnvs930ep3222rdrhb', 'Polar Toucan', NULL, NULL, 0, 0, 2, '{"format":2,"data":{"id":"tgi0x84d2b3fbz5scm95","version":4,"setup":{"size":6,"start":"-XXX----XX----OXO--OOOOO--XX-----X-- X","opponent":"computer","coach":true,"level":1,"turn_seconds":null,"colour":"dark"},"draw":{"seed":"1b1ddd633045ac558f60f64b2eadf5db977c01f13988cd088ce2661982b2ee30"},"opened_at":1798682105433,"active_at":1798682105469,"seats":[{"player":null,"bot":null,"nonce":"n2636470767","missed":0},{"player":null,"bot":1,"nonce":"","missed":0}],"dark_seat":0,"story":{"size":6,"start":"-XXX----XX----OXO--OOOOO--XX-----X-- X","moves":"f2e2","by":"pb","ms":[1798682105461,8],"undos":0},"phase":"playing","wait":null}}', 2095271036003027273, 1798682079916, 0);
INSERT INTO public.games VALUES ('gs6u2i024jkf60zrhhv3', 2, 0, 0, 0, 0, 1798682105500, '7whnvs930ep3222rdrhb', 'Polar Toucan', NULL, NULL, 0, 0, 2, '{"format":2,"data":{"id":"gs6u2i024jkf60zrhhv3","version":2,"setup":{"size":8,"opponent":"friend","level":2,"turn_seconds":30,"challenged":"bw7p8926p757kiyg4fiw"},"draw":{"seed":"1c56f14a42a7c413f23901318cfd98d4a6fecac233d7daad8ac1059d9c729877"},"opened_at":1798682105479,"active_at":1798682105500,"seats":[{"player":null,"bot":null,"nonce":null,"missed":0},null],"dark_seat":null,"story":{"size":8,"moves":"","by":"","ms":[],"undos":0},"phase":"cancelled","cancelled_by":"bw7p8926p757kiyg4fiw","wait":null}}', -3374964437639607713, 1798682079916, 0);
INSERT INTO public.games VALUES ('f76n29bgx8y7kff76n29', 8, 3, 1, 1, 1, 1798682105385, '7whnvs930ep3222rdrhb', 'Polar Toucan', '8iq9zk5p03m04cr2x9x4', 'Hazel Plover', 0, 0, 2, '{"format":2,"data":{"id":"f76n29bgx8y7kff76n29","version":8,"setup":{"size":8,"opponent":"friend","level":2,"turn_seconds":5},"draw":{"seed":"fbc5d3ab586dc1c24a6c940dfee268d857b0008fb30928fbcdcc74ccdf3e3fcf"},"opened_at":1798682093102,"active_at":1798682105385,"seats":[{"player":null,"bot":null,"nonce":"n339103799","missed":0},{"player":null,"bot":null,"nonce":"n3544399928","missed":0}],"dark_seat":0,"story":{"size":8,"moves":"d3c3b3","by":"tpt","ms":[1798682098718,1008,5602],"undos":0},"phase":{"finished":{"winner":"light","reason":"resigned"}},"wait":null}}', 2096855219037120029, 1798682079916, 1);
INSERT INTO public.games VALUES ('pk3p1rvah5hfdt5o9qdi', 2, 0, 0, 0, 0, 1798682105978, 'bw7p8926p757kiyg4fiw', NULL, '7whnvs930ep3222rdrhb', 'Polar Toucan', 0, 0, 2, '{"format":2,"data":{"id":"pk3p1rvah5hfdt5o9qdi","version":2,"setup":{"size":8,"opponent":"friend","level":2,"turn_seconds":null,"clock":{"seconds":300,"increment":0},"colour":"dark","tournament":"ahs48esrxb"},"draw":{"seed":"e004a12eae88e029a22a302eb4c8b508d4461c8e084027ef1b1a06e4ad3697b5"},"opened_at":1798682105775,"active_at":1798682105978,"seats":[{"player":null,"bot":null,"nonce":null,"missed":0},{"player":null,"bot":null,"nonce":null,"missed":0}],"dark_seat":null,"story":{"size":8,"moves":"","by":"","ms":[],"undos":0},"phase":"cancelled","cancelled_by":"7whnvs930ep3222rdrhb","wait":null}}', -4904554559061712841, 1798682079916, 0);
INSERT INTO public.games VALUES ('zh2mvcr4kad945nvxij2', 4, 0, 1, 0, 1, 1798682105556, '7whnvs930ep3222rdrhb', 'Polar Toucan', NULL, NULL, 0, 0, 2, '{"format":2,"data":{"id":"zh2mvcr4kad945nvxij2","version":4,"setup":{"size":8,"opponent":"friend","level":2,"turn_seconds":null},"draw":{"seed":"b895c5c0970d5c14c313f1d192116b98de36b78184bea699ba0f24a9bcc4541f"},"opened_at":1798682105525,"active_at":1798682105556,"seats":[{"player":null,"bot":null,"nonce":"n4239931737","missed":0},{"player":null,"bot":2,"nonce":"","missed":0}],"dark_seat":0,"story":{"size":8,"moves":"","by":"","ms":[],"undos":0},"phase":{"finished":{"winner":"light","reason":"resigned"}},"wait":null}}', 483616122354752002, 1798682079916, 0);
INSERT INTO public.games VALUES ('vnn80arxx5gvx2z8logu', 3, 0, 0, 0, 2, 1798682106375, 'hbeis2bumbdrh50zd920', 'Bold Otter', 'f4koncfyfc05atm9tqp4', 'Lively Salmon', 0, 0, 2, '{"format":2,"data":{"id":"vnn80arxx5gvx2z8logu","version":3,"setup":{"size":8,"opponent":"friend","level":2,"turn_seconds":5},"draw":{"seed":"0b71338483cf79ffabbd0fe9ed2a91c1f2e9c03dccf77e64a2f7f58b2f588131"},"opened_at":1798682106356,"active_at":1798682106375,"seats":[{"player":null,"bot":null,"nonce":"n4224138262","missed":0},{"player":null,"bot":null,"nonce":"n2740747830","missed":0}],"dark_seat":1,"story":{"size":8,"moves":"","by":"","ms":[],"undos":0},"phase":"playing","wait":5000}}', -6454327338567041862, 1798682108679, 0);
INSERT INTO public.handles VALUES ('clarlngfox', 'daring-fox', 'bw7p8926p757kiyg4fiw', 1);
INSERT INTO public.handles VALUES ('rnellovvotter', 'mellow-otter', 'snr908uty053ieci1711', 1);
INSERT INTO public.handles VALUES ('acla', 'ada', 'bw7p8926p757kiyg4fiw', 2);
INSERT INTO public.links VALUES ('a9aqm409nbh67i7ybg0e', 'bw7p8926p757kiyg4fiw');
INSERT INTO public.links VALUES ('hd6cj210sfomji4wkch2', 'ueai3indrhpnf33w29sx');
INSERT INTO public.links VALUES ('va9ikvuv9wyecms9lkos', 'snr908uty053ieci1711');
INSERT INTO public.links VALUES ('h8d4cea9m3n9cn6n6rux', 'bw7p8926p757kiyg4fiw');
INSERT INTO public.meetings VALUES ('bw7p8926p757kiyg4fiw', 'ueai3indrhpnf33w29sx', 1, 1798768481323);
INSERT INTO public.meetings VALUES ('bw7p8926p757kiyg4fiw', 'snr908uty053ieci1711', 1, 1798768492925);
INSERT INTO public.meetings VALUES ('snr908uty053ieci1711', 'bw7p8926p757kiyg4fiw', 0, 1798768492925);
INSERT INTO public.mistakes VALUES ('bw7p8926p757kiyg4fiw', '---------------------------OX------XO--------------------------- X', 'f5', 0, 0, 1798754106217);
INSERT INTO public.notices_sent VALUES (13);
INSERT INTO public.puzzle_attempts VALUES ('7whnvs930ep3222rdrhb', '4c952587a7', 0, -183);
INSERT INTO public.puzzles VALUES ('4c952587a7', 'OOXXXXXXOOOXXOXXXOOOXXOXXXOOOOOOXOXXOOOOXXXOOOOOXXOOOO----XOOX-- X', 0, 980, 150);
INSERT INTO public.rating_changes VALUES ('bw7p8926p757kiyg4fiw', 'befo87fr8idoeeu0ik0t', 'ueai3indrhpnf33w29sx', 8, 1798682081323, 1, 2, 1500, 1, 162, 0);
INSERT INTO public.rating_changes VALUES ('bw7p8926p757kiyg4fiw', 'taw6w886jm1ytci0j3up', 'snr908uty053ieci1711', 8, 1798682092925, 1, 2, 1662, 1, 89, 0);
INSERT INTO public.rating_changes VALUES ('snr908uty053ieci1711', 'taw6w886jm1ytci0j3up', 'bw7p8926p757kiyg4fiw', 8, 1798682092925, 0, 0, 1500, 1, -117, 0);
INSERT INTO public.reports VALUES (1, 'snr908uty053ieci1711', 'bw7p8926p757kiyg4fiw', 'name', 'Mellow Otter', 1798682092962, 1, '{"player":{"id":"snr908uty053ieci1711","name":"Mellow Otter","account":true},"reporter":{"id":"bw7p8926p757kiyg4fiw","name":"Adà 名","account":true},"note":"","copies":{"handle":"mellow-otter","messages":[],"game":null,"examinations":[],"tournament":null}}');
INSERT INTO public.results VALUES ('j8g6n1b1w0ddn9j8g6n1');
INSERT INTO public.results VALUES ('befo87fr8idoeeu0ik0t');
INSERT INTO public.results VALUES ('taw6w886jm1ytci0j3up');
INSERT INTO public.results VALUES ('zh2mvcr4kad945nvxij2');
INSERT INTO public.solvers VALUES ('7whnvs930ep3222rdrhb', 1, 816.5122281404222, 259.07520160542873, 0, 0, 0, 0, 0, 1798682106207);
INSERT INTO public.standings VALUES ('bw7p8926p757kiyg4fiw', 6, 1, 0, 100010, 10, 1798682076876, 'j8g6n1b1w0ddn9j8g6n1', 350, 0.06, 0, 0, 1, 1798682076876, 0, NULL);
INSERT INTO public.standings VALUES ('bw7p8926p757kiyg4fiw', 8, 0, 0, 1750.5421098017523, 1750.5421098017523, 1798682092925, NULL, 256.3451699831443, 0.05999905212792343, 2, 0, 0, 1798682092925, 0, NULL);
INSERT INTO public.standings VALUES ('snr908uty053ieci1711', 8, 0, 0, 1383.3580792733678, 1383.3580792733678, 1798682092925, NULL, 286.92720667234573, 0.05999927707806306, 0, 0, 1, 1798682092925, 0, NULL);
INSERT INTO public.standings VALUES ('7whnvs930ep3222rdrhb', 8, 2, 1, NULL, NULL, 0, NULL, 350, 0.06, 0, 0, 1, 1798682105556, 0, NULL);
INSERT INTO public.tournament_games VALUES ('pk3p1rvah5hfdt5o9qdi', 'ahs48esrxb', 0, 1798682105759, 0);
INSERT INTO public.tournament_steps VALUES ('ahs48esrxb', 0, 0, 1798682105658, '{"format":2,"data":{"kind":"swiss","size":8,"clock":{"seconds":300,"increment":0},"opening":null,"rated":false,"rounds":1,"pause_seconds":30,"minutes":null,"starts_at":null}}');
INSERT INTO public.tournament_steps VALUES ('ahs48esrxb', 1, 4581103348022143309, 1798682105689, '{"format":2,"data":[{"joined":{"rating":1500}}]}');
INSERT INTO public.tournament_steps VALUES ('ahs48esrxb', 2, -8660551321903632391, 1798682105712, '{"format":2,"data":[{"joined":{"rating":1751}}]}');
INSERT INTO public.tournament_steps VALUES ('ahs48esrxb', 3, 1042178748362223087, 1798682105742, '{"format":2,"data":[{"started":{"rounds":1}}]}');
INSERT INTO public.tournament_steps VALUES ('ahs48esrxb', 4, 4976252329781185856, 1798682105759, '{"format":2,"data":[{"paired":{"games":[[1,0,"pk3p1rvah5hfdt5o9qdi"]],"bye":null}}]}');
INSERT INTO public.tournament_steps VALUES ('ahs48esrxb', 5, -8840413643170080974, 1798682105802, '{"format":2,"data":[{"entered":{"player":1,"entry":"removed"}},{"ended":{"game":0,"outcome":{"kind":"forfeit","winner":"light"}}}]}');
INSERT INTO public.tournament_steps VALUES ('ahs48esrxb', 6, -5933766794786038788, 1798682105938, '{"format":2,"data":["finished"]}');
INSERT INTO public.tournaments VALUES ('ahs48esrxb', 'Class 4', '7whnvs930ep3222rdrhb', 'Polar Toucan', 0, 1798682105654, 1, 0, 2, '{"kind":"swiss","size":8,"clock":{"seconds":300,"increment":0},"opening":null,"rated":false,"rounds":1,"pause_seconds":30,"minutes":null,"starts_at":1798682105742}', 2, 1798682105742, NULL, 6, -5933766794786038788);
INSERT INTO public.traces VALUES ('64c558ddb3d2e1fdc8e5e6fd073dc4682711383e9c12246080ce78f48ac77b49', 1801274081323, NULL);
INSERT INTO public.used_nonces VALUES ('vTUsnoFgRpRzh0bwH5NG3nO1C1wxUetxgVRUUZ3aFYk', 1798768480497);
INSERT INTO public.used_nonces VALUES ('RdVOKP3l2BGaaIn83mbGhbK8gbbu6X5mUY7-eENJqP4', 1798768480683);
INSERT INTO public.used_nonces VALUES ('ZhDzIlBUgqh2bi0QkqDBIeoRQsNeyjJVomaAhSYmMOw', 1798768481401);
INSERT INTO public.used_nonces VALUES ('wra-1OwzzVa7VqUtlaLf0n8S_LMynqUz-DKaQ0PlQTc', 1798768506243);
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
