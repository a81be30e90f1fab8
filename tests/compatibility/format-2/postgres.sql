SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
CREATE TABLE public.fsm_agent_actions (
    pk bigint NOT NULL,
    id text NOT NULL,
    tenant text NOT NULL,
    run_pk bigint NOT NULL,
    agent text NOT NULL,
    kind text NOT NULL,
    tool text NOT NULL,
    status text NOT NULL,
    restricted integer NOT NULL,
    data text NOT NULL,
    expires_at double precision,
    eligibility bigint
);
CREATE SEQUENCE public.fsm_agent_actions_pk_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.fsm_agent_actions_pk_seq OWNED BY public.fsm_agent_actions.pk;
CREATE TABLE public.fsm_agent_audience (
    tenant text NOT NULL,
    who text NOT NULL,
    action_pk bigint NOT NULL,
    since double precision NOT NULL
);
CREATE TABLE public.fsm_agent_embedders (
    number integer NOT NULL,
    probe bytea NOT NULL
);
CREATE TABLE public.fsm_agent_file_holders (
    tenant text NOT NULL,
    digest text NOT NULL,
    run_pk bigint NOT NULL,
    key text NOT NULL,
    ref text NOT NULL,
    expires_at double precision
);
CREATE TABLE public.fsm_agent_files (
    tenant text NOT NULL,
    digest text NOT NULL,
    size integer NOT NULL,
    data bytea NOT NULL
);
CREATE TABLE public.fsm_agent_grants (
    pk bigint NOT NULL,
    id text NOT NULL,
    tenant text NOT NULL,
    tool text NOT NULL,
    maker text NOT NULL,
    session_id text NOT NULL,
    user_id text NOT NULL,
    ends_at double precision NOT NULL,
    data text NOT NULL
);
CREATE SEQUENCE public.fsm_agent_grants_pk_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.fsm_agent_grants_pk_seq OWNED BY public.fsm_agent_grants.pk;
CREATE TABLE public.fsm_agent_journal (
    pk bigint NOT NULL,
    version integer NOT NULL,
    trigger text NOT NULL,
    source text,
    dest text NOT NULL,
    at double precision NOT NULL,
    actor text,
    action_id text,
    detail text NOT NULL,
    stage text,
    nonce integer NOT NULL,
    payload text
);
CREATE TABLE public.fsm_agent_keyring (
    pk integer NOT NULL,
    prefix text NOT NULL,
    wrapped text NOT NULL
);
CREATE TABLE public.fsm_agent_keys (
    tenant text NOT NULL,
    key text NOT NULL,
    fingerprint text NOT NULL,
    run_id text NOT NULL,
    run_pk bigint
);
CREATE TABLE public.fsm_agent_labels (
    tenant text NOT NULL,
    label text NOT NULL,
    list text NOT NULL,
    pk bigint NOT NULL
);
CREATE TABLE public.fsm_agent_live_text (
    run_pk bigint NOT NULL,
    reader bigint NOT NULL,
    expires_at double precision NOT NULL,
    effect integer NOT NULL,
    revision integer NOT NULL,
    text text
);
CREATE TABLE public.fsm_agent_memories (
    pk bigint NOT NULL,
    tenant text NOT NULL,
    owner text NOT NULL,
    id text NOT NULL,
    embedder integer NOT NULL,
    created_at double precision NOT NULL,
    expires_at double precision,
    text text NOT NULL,
    embedding real[] NOT NULL
);
CREATE SEQUENCE public.fsm_agent_memories_pk_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.fsm_agent_memories_pk_seq OWNED BY public.fsm_agent_memories.pk;
CREATE TABLE public.fsm_agent_outbox (
    pk bigint NOT NULL,
    receiver integer NOT NULL,
    tenant text NOT NULL,
    action_id text NOT NULL,
    due_at double precision NOT NULL,
    attempts integer NOT NULL,
    data text NOT NULL
);
CREATE SEQUENCE public.fsm_agent_outbox_pk_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.fsm_agent_outbox_pk_seq OWNED BY public.fsm_agent_outbox.pk;
CREATE TABLE public.fsm_agent_records (
    pk bigint NOT NULL,
    id text NOT NULL,
    tenant text NOT NULL,
    at double precision NOT NULL,
    run_pk bigint,
    grant_id text,
    body text NOT NULL,
    signature text NOT NULL,
    content text,
    seal bigint
);
CREATE SEQUENCE public.fsm_agent_records_pk_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.fsm_agent_records_pk_seq OWNED BY public.fsm_agent_records.pk;
CREATE TABLE public.fsm_agent_runs (
    pk bigint NOT NULL,
    id text NOT NULL,
    tenant text NOT NULL,
    agent text NOT NULL,
    state text NOT NULL,
    version integer NOT NULL,
    epoch integer NOT NULL,
    wake_at double precision,
    head text NOT NULL,
    stage text,
    parent_id text,
    root_pk bigint,
    session_id text,
    user_id text,
    ended_at double precision
);
CREATE SEQUENCE public.fsm_agent_runs_pk_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.fsm_agent_runs_pk_seq OWNED BY public.fsm_agent_runs.pk;
CREATE TABLE public.fsm_agent_seals (
    number bigint NOT NULL,
    text text NOT NULL,
    entries text NOT NULL
);
CREATE TABLE public.fsm_agent_secrets (
    tenant text NOT NULL,
    owner text NOT NULL,
    digest text NOT NULL,
    value text NOT NULL
);
CREATE TABLE public.fsm_agent_sessions (
    tenant text NOT NULL,
    id text NOT NULL,
    user_id text,
    last_run_pk bigint,
    used_at double precision NOT NULL
);
CREATE TABLE public.fsm_agent_shared (
    tenant text NOT NULL,
    owner text NOT NULL,
    name text NOT NULL,
    version bigint NOT NULL,
    value text NOT NULL
);
CREATE TABLE public.fsm_agent_terms (
    term bigint NOT NULL,
    run_pk bigint NOT NULL,
    since double precision NOT NULL
);
CREATE TABLE public.fsm_agent_timelines (
    term bigint NOT NULL,
    at double precision NOT NULL,
    action_pk bigint NOT NULL
);
CREATE TABLE public.fsm_agent_version (
    version_num character varying(32) NOT NULL
);
ALTER TABLE ONLY public.fsm_agent_actions ALTER COLUMN pk SET DEFAULT nextval('public.fsm_agent_actions_pk_seq'::regclass);
ALTER TABLE ONLY public.fsm_agent_grants ALTER COLUMN pk SET DEFAULT nextval('public.fsm_agent_grants_pk_seq'::regclass);
ALTER TABLE ONLY public.fsm_agent_memories ALTER COLUMN pk SET DEFAULT nextval('public.fsm_agent_memories_pk_seq'::regclass);
ALTER TABLE ONLY public.fsm_agent_outbox ALTER COLUMN pk SET DEFAULT nextval('public.fsm_agent_outbox_pk_seq'::regclass);
ALTER TABLE ONLY public.fsm_agent_records ALTER COLUMN pk SET DEFAULT nextval('public.fsm_agent_records_pk_seq'::regclass);
ALTER TABLE ONLY public.fsm_agent_runs ALTER COLUMN pk SET DEFAULT nextval('public.fsm_agent_runs_pk_seq'::regclass);
INSERT INTO public.fsm_agent_actions VALUES (2, '9ce3af0cab97f2862fe5e46ef8b0a9d7', '', 2, 'payer', 'approval', 'pay', 'approved', 0, '{"id":"9ce3af0cab97f2862fe5e46ef8b0a9d7","run_id":"done","agent":"payer","kind":"approval","status":"approved","tool":"pay","call_id":"call_c1b72e29759c912fd8a91098","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"9ce3af0cab97f2862fe5e46ef8b0a9d7","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (3, '3b6d7604a6fd9a1eac5cb1d609e0d244', '', 3, 'payer', 'approval', 'pay', 'rejected', 0, '{"id":"3b6d7604a6fd9a1eac5cb1d609e0d244","run_id":"cancelled","agent":"payer","kind":"approval","status":"rejected","tool":"pay","call_id":"call_01a54694c38b067352825807","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"3b6d7604a6fd9a1eac5cb1d609e0d244","verdict":"reject","reason":"Not ours.","stop":true,"by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana","closed_because":"Not ours."}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (4, '5fdc9a29031e39f0245375df2cdbb411', '', 7, 'payer', 'approval', 'pay', 'approved', 0, '{"id":"5fdc9a29031e39f0245375df2cdbb411","run_id":"resuming","agent":"payer","kind":"approval","status":"approved","tool":"pay","call_id":"call_2e16b2ff8658e680d381986c","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"5fdc9a29031e39f0245375df2cdbb411","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (5, 'fd19c26419dd0363ee8d033bc14fc0d1', '', 8, 'payer', 'approval', 'pay', 'approved', 0, '{"id":"fd19c26419dd0363ee8d033bc14fc0d1","run_id":"held","agent":"payer","kind":"approval","status":"approved","tool":"pay","call_id":"call_d8be34b4f7c011f4638fd863","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"fd19c26419dd0363ee8d033bc14fc0d1","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (6, 'e137e3494a4f49c79c6ea296b267e1e3', '', 9, 'payer', 'approval', 'pay', 'pending', 0, '{"id":"e137e3494a4f49c79c6ea296b267e1e3","run_id":"approval","agent":"payer","kind":"approval","tool":"pay","call_id":"call_99aa29577103dccc7bfdc553","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, -2908148825707779543);
INSERT INTO public.fsm_agent_actions VALUES (7, 'b73032d354b5d385833d03ba9b57697b', '', 10, 'payer', 'approval', 'pay', 'pending', 0, '{"id":"b73032d354b5d385833d03ba9b57697b","run_id":"expiring","agent":"payer","kind":"approval","tool":"pay","call_id":"call_305b5f9ccd1292cb44ff074f","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, -2908148825707779543);
INSERT INTO public.fsm_agent_actions VALUES (8, 'eefc3f05fb7ed24bb26cb42dbe3a3243', 'acme', 11, 'payer', 'approval', 'pay', 'pending', 0, '{"id":"eefc3f05fb7ed24bb26cb42dbe3a3243","run_id":"approval","agent":"payer","tenant":"acme","kind":"approval","tool":"pay","call_id":"call_47fa8ea36892e975820a21e4","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, -2908148825707779543);
INSERT INTO public.fsm_agent_actions VALUES (9, '55ffed3babb09f403660cb1a8ae99657', '', 12, 'treasurer', 'approval', 'pay', 'pending', 0, '{"id":"55ffed3babb09f403660cb1a8ae99657","run_id":"half-signed","agent":"treasurer","kind":"approval","tool":"pay","call_id":"call_914af2850c97f6c84b81b8f3","args":{"amount":"900"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0},{"roles":["finance"],"quorum":2}],"decisions":[{"action_id":"55ffed3babb09f403660cb1a8ae99657","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, 7473701498765972384);
INSERT INTO public.fsm_agent_actions VALUES (11, '654ca812fee83377008fb39a092328b1', '', 13, 'treasurer', 'approval', 'pay', 'pending', 0, '{"id":"654ca812fee83377008fb39a092328b1","run_id":"edited","agent":"treasurer","kind":"approval","tool":"pay","call_id":"call_98939cb57ab0cbe970314460","args":{"amount":"750"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0},{"roles":["finance"],"quorum":2}],"decisions":[{"action_id":"654ca812fee83377008fb39a092328b1","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","asked_at":"2026-01-01T00:00:00Z"}', 1767398400, 7473701498765972384);
INSERT INTO public.fsm_agent_actions VALUES (10, 'fe57859e2d90e26570e0edaa65a346a7', '', 13, 'treasurer', 'approval', 'pay', 'withdrawn', 0, '{"id":"fe57859e2d90e26570e0edaa65a346a7","run_id":"edited","agent":"treasurer","kind":"approval","status":"withdrawn","tool":"pay","call_id":"call_98939cb57ab0cbe970314460","args":{"amount":"900"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0},{"roles":["finance"],"quorum":2}],"decisions":[{"action_id":"fe57859e2d90e26570e0edaa65a346a7","verdict":"approve","args":{"amount":"750"},"by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana","closed_because":"dana changed its arguments, and action 654ca812fee83377008fb39a092328b1 took its place","replaced_by":"654ca812fee83377008fb39a092328b1"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (12, '2e484fcb316d44079408597a5214396b', '', 14, 'asker', 'question', 'ask_human', 'pending', 1, '{"id":"2e484fcb316d44079408597a5214396b","run_id":"question","agent":"asker","kind":"question","tool":"ask_human","call_id":"call_4577211a0ef36d6d0359a2d2","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (13, 'a0f04111406e8171589e80f43505ce26', '', 15, 'wirer', 'in_doubt', 'wire', 'pending', 1, '{"id":"a0f04111406e8171589e80f43505ce26","run_id":"doubt","agent":"wirer","kind":"in_doubt","tool":"wire","call_id":"call_768619f76c911d8c2bf6fcce","args":{},"prompt":"It is unknown whether wire happened: InDoubt: the bank did not answer. Find out, and resolve this action.","started_by":"sam","doubt":{"about":"call","reason":"InDoubt: the bank did not answer","idempotency_key":"5d4a995a9a358457300f87a98cdffad1","started_at":"2026-01-01T00:00:00Z","attempts":1},"created_at":"2026-01-01T00:00:00Z"}', NULL, 2776274805009371115);
INSERT INTO public.fsm_agent_actions VALUES (14, 'dc69ec4e9efa456c7085c63694674093', '', 16, 'sleeper', 'wait', 'nap', 'pending', 1, '{"id":"dc69ec4e9efa456c7085c63694674093","run_id":"timer","agent":"sleeper","kind":"wait","tool":"nap","call_id":"call_892e23a29b28141b16d46d70","args":{},"prompt":"Waiting for a timer.","started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-02T00:00:00Z"}', 1767312000, 5521284002845624282);
INSERT INTO public.fsm_agent_actions VALUES (15, '333bc0c2340290acb4b698fd3371f189', '', 17, 'biller', 'wait', 'invoice', 'pending', 1, '{"id":"333bc0c2340290acb4b698fd3371f189","run_id":"wait","agent":"biller","kind":"wait","tool":"invoice","call_id":"call_e6fa59fa8ea1e8f3ce53cfd1","args":{},"prompt":"Waiting for the signal paid.","started_by":"sam","signal":"paid","into":"payment","created_at":"2026-01-01T00:00:00Z"}', NULL, 5521284002845624282);
INSERT INTO public.fsm_agent_actions VALUES (16, '0f2f21034019c95d50239ddab22095c6', '', 18, 'boss', 'child', 'payer', 'pending', 1, '{"id":"0f2f21034019c95d50239ddab22095c6","run_id":"parent","agent":"boss","kind":"child","tool":"payer","call_id":"call_24316e47798436f6fccc3aa0","args":{"input":"Pay it"},"prompt":"Agent payer is at work, in run 35f1b49527e39e72d3f0f84a647b5e32.","started_by":"sam","child_id":"35f1b49527e39e72d3f0f84a647b5e32","created_at":"2026-01-01T00:00:00Z"}', NULL, -4640260518141316336);
INSERT INTO public.fsm_agent_actions VALUES (17, '341003f19972b7b2158e2450e88dd90e', '', 19, 'payer', 'approval', 'pay', 'pending', 0, '{"id":"341003f19972b7b2158e2450e88dd90e","run_id":"35f1b49527e39e72d3f0f84a647b5e32","agent":"payer","kind":"approval","tool":"pay","call_id":"call_d08fab60340b4df297c671f0","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, -2908148825707779543);
INSERT INTO public.fsm_agent_actions VALUES (18, '24f37bf57090c1e52b30acff7cb4e27d', '', 20, 'writer', 'approval', 'review', 'pending', 0, '{"id":"24f37bf57090c1e52b30acff7cb4e27d","run_id":"review","agent":"writer","kind":"approval","tool":"review","call_id":"review_3e238620743c295d","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z"}', NULL, 1602510858948048843);
INSERT INTO public.fsm_agent_actions VALUES (19, 'a922a41ed19710537c30fdfc9f2cb48c', '', 21, 'form', 'approval', 'accept', 'pending', 1, '{"id":"a922a41ed19710537c30fdfc9f2cb48c","run_id":"workflow","agent":"form","kind":"approval","tool":"accept","call_id":"call_b27f8198a5679d962b93aa3f","args":{},"prompt":"Go from review to accepted?","json_schema":{"additionalProperties":false,"properties":{},"title":"_done","type":"object"},"policy":[{"roles":["finance"]}],"started_by":"sam","move":{"source":"review","dest":"accepted"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 3733854663571867177);
INSERT INTO public.fsm_agent_actions VALUES (20, '3711ea225dbd0d46652e581265428699', '', 22, 'traveller', 'question', 'ask_human', 'pending', 1, '{"id":"3711ea225dbd0d46652e581265428699","run_id":"undo-owed","agent":"traveller","kind":"question","tool":"ask_human","call_id":"call_fc433f9eaed7b0bd9267f0a8","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (21, '7971874788e8c86f347cfd2ca7315e52', '', 29, 'payer', 'approval', 'pay', 'pending', 0, '{"id":"7971874788e8c86f347cfd2ca7315e52","run_id":"untold","agent":"payer","kind":"approval","tool":"pay","call_id":"call_7e6fe1820fa82ef576b6f9c1","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, -2908148825707779543);
INSERT INTO public.fsm_agent_actions VALUES (22, 'b79614b42570a81716ba54db1bc0e9cc', '', 30, 'traveller', 'question', 'ask_human', 'pending', 1, '{"id":"b79614b42570a81716ba54db1bc0e9cc","run_id":"exported","agent":"traveller","kind":"question","tool":"ask_human","call_id":"call_c89f9fb6024611477d5684b9","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (23, '9131b18dad244b60cc66f13cb2d52f2b', 'calls', 31, 'tool:credit', 'approval', 'credit', 'pending', 0, '{"id":"9131b18dad244b60cc66f13cb2d52f2b","run_id":"a3f98846879e01a02c38b29c1b8fe74d","agent":"tool:credit","tenant":"calls","labels":{"ticket":"waiting"},"kind":"approval","tool":"credit","call_id":"call_98082940884a3f639a98c015","args":{"amount":"20"},"prompt":"Run credit?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"credit","type":"object"},"policy":[{"when":"amount is over 5"}],"created_at":"2026-01-01T00:00:00Z"}', NULL, -134777552906748255);
INSERT INTO public.fsm_agent_actions VALUES (24, 'f5766fac835e5c14bc51fae25734d525', 'calls', 32, 'tool:credit', 'approval', 'credit', 'rejected', 0, '{"id":"f5766fac835e5c14bc51fae25734d525","run_id":"80fb6bf943468d73e4e64990191f9b61","agent":"tool:credit","tenant":"calls","labels":{"ticket":"rejected"},"kind":"approval","status":"rejected","tool":"credit","call_id":"call_1e586945562d1f1d5725ab8c","args":{"amount":"20"},"prompt":"Run credit?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"credit","type":"object"},"policy":[{"when":"amount is over 5"}],"decisions":[{"action_id":"f5766fac835e5c14bc51fae25734d525","verdict":"reject","reason":"Not ours.","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana","closed_because":"Not ours."}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (33, 'b2210c00a1997aa88b02c6989a1448b8', 'background', 47, 'chatter', 'approval', 'later', 'pending', 0, '{"id":"b2210c00a1997aa88b02c6989a1448b8","run_id":"90d72b905ff0253042df75fec1740bd8","agent":"chatter","tenant":"background","kind":"approval","tool":"later","call_id":"call_a5665b7f73b134edd6ab9b76","args":{"what":"c"},"prompt":"Run later?","json_schema":{"additionalProperties":false,"properties":{"what":{"title":"What"}},"required":["what"],"title":"later","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}', NULL, 1602510858948048843);
INSERT INTO public.fsm_agent_actions VALUES (34, '201149e2adb4032e9ddfdefb9ff67ac4', 'background', 49, 'chatter', 'question', 'ask_human', 'pending', 0, '{"id":"201149e2adb4032e9ddfdefb9ff67ac4","run_id":"asking","agent":"chatter","tenant":"background","kind":"question","tool":"ask_human","call_id":"call_363193e8f5885a7f4ae795ba","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (25, '88b1495fb13955e09ba441a200644a52', 'calls', 33, 'tool:credit', 'approval', 'credit', 'approved', 0, '{"id":"88b1495fb13955e09ba441a200644a52","run_id":"561ace39a3e9d27b1c3299df850f0105","agent":"tool:credit","tenant":"calls","labels":{"ticket":"edited"},"kind":"approval","status":"approved","tool":"credit","call_id":"call_2df5b1a6fce2f95131fd0743","args":{"amount":"10"},"proposed_args":{"amount":"20"},"prompt":"Run credit?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"credit","type":"object"},"policy":[{"when":"amount is over 5"}],"decisions":[{"action_id":"88b1495fb13955e09ba441a200644a52","verdict":"approve","args":{"amount":"10"},"by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (26, '702f2759cdc87175be5b2af1c462d847', 'grants', 34, 'tool:top_up', 'approval', 'top_up', 'approved', 1, '{"id":"702f2759cdc87175be5b2af1c462d847","run_id":"f4ab64029b2ae3c2a3f97e6590127b89","agent":"tool:top_up","tenant":"grants","kind":"approval","status":"approved","tool":"top_up","call_id":"call_88126067e4ecb7eded6c937b","args":{"amount":"60"},"prompt":"Run top_up?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"top_up","type":"object"},"policy":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}],"standing":[{"grant_id":"6540b86454074b95911f7c5863bd4ac5","by":"dana","roles":["finance"],"used_at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (27, '2adf8e157b5d96bb5d1a0491fbc38e86', 'grants', 34, 'tool:top_up', 'in_doubt', 'top_up', 'pending', 1, '{"id":"2adf8e157b5d96bb5d1a0491fbc38e86","run_id":"f4ab64029b2ae3c2a3f97e6590127b89","agent":"tool:top_up","tenant":"grants","kind":"in_doubt","tool":"top_up","call_id":"call_88126067e4ecb7eded6c937b","args":{"amount":"60"},"prompt":"It is unknown whether top_up happened: InDoubt: the bank did not answer. Find out, and resolve this action.","policy":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}],"doubt":{"about":"call","reason":"InDoubt: the bank did not answer","idempotency_key":"006db443013cd18e9270214f9725bb5e","started_at":"2026-01-01T00:00:00Z","attempts":1,"approved_by":["dana"]},"created_at":"2026-01-01T00:00:00Z"}', NULL, 6743829659057334406);
INSERT INTO public.fsm_agent_actions VALUES (28, '9331bbfc8c8478b5ced77b310a5a4a90', 'grants', 36, 'tool:top_up', 'approval', 'top_up', 'pending', 1, '{"id":"9331bbfc8c8478b5ced77b310a5a4a90","run_id":"e18d20857c51ad93f4aa161fb7a4ad3e","agent":"tool:top_up","tenant":"grants","kind":"approval","tool":"top_up","call_id":"call_12b243fdb623b98c9d4bf769","args":{"amount":"70"},"prompt":"Run top_up?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"top_up","type":"object"},"policy":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}],"created_at":"2026-01-01T00:00:00Z"}', NULL, 1141761636687385198);
INSERT INTO public.fsm_agent_actions VALUES (29, 'b6cde93e8398cdf29cb6599536652e05', 'files', 37, 'asker', 'question', 'ask_human', 'pending', 0, '{"id":"b6cde93e8398cdf29cb6599536652e05","run_id":"files","agent":"asker","tenant":"files","kind":"question","tool":"ask_human","call_id":"call_7d8c4ccdd915299baeb484e3","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (30, 'b2f6ea5f0453dcd581b07031d5d9f20c', 'files', 38, 'tool:archive', 'approval', 'archive', 'approved', 0, '{"id":"b2f6ea5f0453dcd581b07031d5d9f20c","run_id":"561ace39a3e9d27b1c3299df850f0105","agent":"tool:archive","tenant":"files","kind":"approval","status":"approved","tool":"archive","call_id":"call_9c5c51975e2123d9bbd592b5","args":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"proposed_args":{"scan":{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}},"prompt":"Run archive?","json_schema":{"additionalProperties":false,"properties":{"scan":{"description":"The handle of a file in this conversation. It begins with file_.","format":"file","title":"Scan","type":"string"}},"required":["scan"],"title":"archive","type":"object"},"policy":[{}],"decisions":[{"action_id":"b2f6ea5f0453dcd581b07031d5d9f20c","verdict":"approve","args":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana","files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}],"proposed_files":[{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}]}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (31, 'abce6154789bf71a3f261807c16fc5d8', 'background', 43, 'chatter', 'approval', 'later', 'approved', 0, '{"id":"abce6154789bf71a3f261807c16fc5d8","run_id":"5039d396cd46c3c92b7a57d15afe84ee","agent":"chatter","tenant":"background","kind":"approval","status":"approved","tool":"later","call_id":"call_68bdd7cf16bbc80f9f0531b6","args":{"what":"a"},"prompt":"Run later?","json_schema":{"additionalProperties":false,"properties":{"what":{"title":"What"}},"required":["what"],"title":"later","type":"object"},"policy":[{}],"decisions":[{"action_id":"abce6154789bf71a3f261807c16fc5d8","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (32, '4f8f44ecae89981b01483254527569ce', 'background', 45, 'chatter', 'approval', 'later', 'rejected', 0, '{"id":"4f8f44ecae89981b01483254527569ce","run_id":"2ba795126e288870ade5436b2d2bac9d","agent":"chatter","tenant":"background","kind":"approval","status":"rejected","tool":"later","call_id":"call_6bf66a8f76d5f639205d23a3","args":{"what":"b"},"prompt":"Run later?","json_schema":{"additionalProperties":false,"properties":{"what":{"title":"What"}},"required":["what"],"title":"later","type":"object"},"policy":[{}],"decisions":[{"action_id":"4f8f44ecae89981b01483254527569ce","verdict":"reject","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (35, 'eb6f544c49920035f5f782454053f7ae', 'parallel', 50, 'team', 'child', 'writer', 'pending', 1, '{"id":"eb6f544c49920035f5f782454053f7ae","run_id":"team","agent":"team","tenant":"parallel","kind":"child","tool":"writer","call_id":"call_fdcdd51c53f0cfd989998cc8","args":{"input":"Write"},"prompt":"Agent writer is at work, in run 1f2941875a79131a784d4797edf8b37e.","child_id":"1f2941875a79131a784d4797edf8b37e","created_at":"2026-01-01T00:00:00Z"}', NULL, -4640260518141316336);
INSERT INTO public.fsm_agent_actions VALUES (36, 'eba8d8155e432f8defe6cec3f6ae6081', 'parallel', 50, 'team', 'child', 'writer', 'pending', 1, '{"id":"eba8d8155e432f8defe6cec3f6ae6081","run_id":"team","agent":"team","tenant":"parallel","kind":"child","tool":"writer","call_id":"call_983ddbb95762cd892ca411f7","args":{"input":"Write"},"prompt":"Agent writer is at work, in run 5141f514fcd26609873f2a7881ce703e.","child_id":"5141f514fcd26609873f2a7881ce703e","created_at":"2026-01-01T00:00:00Z"}', NULL, -4640260518141316336);
INSERT INTO public.fsm_agent_actions VALUES (37, '6ac99f5bee3b2acff8862902959aaa9f', 'parallel', 51, 'writer', 'approval', 'review', 'pending', 0, '{"id":"6ac99f5bee3b2acff8862902959aaa9f","run_id":"1f2941875a79131a784d4797edf8b37e","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_168a2676ae0d69a9","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}', NULL, 1602510858948048843);
INSERT INTO public.fsm_agent_actions VALUES (38, '934d80dd9a409915cf998375ea5e72c0', 'parallel', 52, 'writer', 'approval', 'review', 'pending', 0, '{"id":"934d80dd9a409915cf998375ea5e72c0","run_id":"5141f514fcd26609873f2a7881ce703e","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_4bd3799510976a78","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}', NULL, 1602510858948048843);
INSERT INTO public.fsm_agent_actions VALUES (40, 'db546c9079c9c5ed301ba1811d0f423a', 'parallel', 53, 'change', 'approval', 'legal', 'pending', 0, '{"id":"db546c9079c9c5ed301ba1811d0f423a","run_id":"forked","agent":"change","tenant":"parallel","kind":"approval","tool":"legal","call_id":"branch_legal:call_c95e44f90ab2c9505e7003c9","args":{"what":"forked"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"branch":{"name":"legal","tool":"review","call_id":"call_c95e44f90ab2c9505e7003c9","stage":"new"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 5005229490464354604);
INSERT INTO public.fsm_agent_actions VALUES (39, 'a431a73fca6c408cc1cbc0d0de0a5764', 'parallel', 53, 'change', 'approval', 'review', 'approved', 0, '{"id":"a431a73fca6c408cc1cbc0d0de0a5764","run_id":"forked","agent":"change","tenant":"parallel","kind":"approval","status":"approved","tool":"review","call_id":"call_c95e44f90ab2c9505e7003c9","args":{"what":"forked"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"a431a73fca6c408cc1cbc0d0de0a5764","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (41, '013a4e716b0eb4a60fcfb7f02e96d020', 'parallel', 54, 'change', 'approval', 'review', 'approved', 0, '{"id":"013a4e716b0eb4a60fcfb7f02e96d020","run_id":"rolling back","agent":"change","tenant":"parallel","kind":"approval","status":"approved","tool":"review","call_id":"call_a9a0fcc3b02cc625c9f6568d","args":{"what":"rolling back"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"013a4e716b0eb4a60fcfb7f02e96d020","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (42, '2c7a1cb2fe01180d785b8b5b06082830', 'parallel', 54, 'change', 'approval', 'legal', 'rejected', 0, '{"id":"2c7a1cb2fe01180d785b8b5b06082830","run_id":"rolling back","agent":"change","tenant":"parallel","kind":"approval","status":"rejected","tool":"legal","call_id":"branch_legal:call_a9a0fcc3b02cc625c9f6568d","args":{"what":"rolling back"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"decisions":[{"action_id":"2c7a1cb2fe01180d785b8b5b06082830","verdict":"reject","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"branch":{"name":"legal","tool":"review","call_id":"call_a9a0fcc3b02cc625c9f6568d","stage":"new"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (43, '0a9ec5aa9c0a4d4497259c4241f1f909', 'parallel', 55, 'change', 'approval', 'review', 'approved', 0, '{"id":"0a9ec5aa9c0a4d4497259c4241f1f909","run_id":"rolled back","agent":"change","tenant":"parallel","kind":"approval","status":"approved","tool":"review","call_id":"call_65866162ae417285c95f46a7","args":{"what":"rolled back"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"0a9ec5aa9c0a4d4497259c4241f1f909","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (44, '95c37262451cd2f1eb5855ea84918d8b', 'parallel', 55, 'change', 'approval', 'legal', 'rejected', 0, '{"id":"95c37262451cd2f1eb5855ea84918d8b","run_id":"rolled back","agent":"change","tenant":"parallel","kind":"approval","status":"rejected","tool":"legal","call_id":"branch_legal:call_65866162ae417285c95f46a7","args":{"what":"rolled back"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"decisions":[{"action_id":"95c37262451cd2f1eb5855ea84918d8b","verdict":"reject","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"branch":{"name":"legal","tool":"review","call_id":"call_65866162ae417285c95f46a7","stage":"new"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (46, '871c58a94703ef5210374066e19076db', 'sealed', 57, 'payer', 'approval', 'pay', 'approved', 0, '{"id":"871c58a94703ef5210374066e19076db","run_id":"approved","agent":"payer","tenant":"sealed","kind":"approval","status":"approved","tool":"pay","call_id":"call_b72e8ba94de5a3c4caecef10","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"871c58a94703ef5210374066e19076db","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_audience VALUES ('', '	', 12, 1767225600);
INSERT INTO public.fsm_agent_audience VALUES ('', '	owner sam', 12, 1767225600);
INSERT INTO public.fsm_agent_audience VALUES ('', '	', 13, 1767225600);
INSERT INTO public.fsm_agent_audience VALUES ('', '	owner sam', 13, 1767225600);
INSERT INTO public.fsm_agent_audience VALUES ('', 'finance', 19, 1767225600);
INSERT INTO public.fsm_agent_audience VALUES ('', '	', 20, 1767225600);
INSERT INTO public.fsm_agent_audience VALUES ('', '	owner sam', 20, 1767225600);
INSERT INTO public.fsm_agent_audience VALUES ('', '	', 22, 1767225600);
INSERT INTO public.fsm_agent_audience VALUES ('', '	owner sam', 22, 1767225600);
INSERT INTO public.fsm_agent_audience VALUES ('grants', 'operator', 27, 1767225600);
INSERT INTO public.fsm_agent_audience VALUES ('grants', 'dana', 27, 1767225600);
INSERT INTO public.fsm_agent_audience VALUES ('grants', 'dana', 28, 1767225600);
INSERT INTO public.fsm_agent_embedders VALUES (1, '\x97ff0b3e97ff8b3d97ff0b3e97ff8b3e48fff43e97ff0b3e0000000063ff513e63ff513e0000000097ff0b3e97ff0b3e97ff8b3d97ff0b3e7dffae3e000000000000000097ff0b3f97ff8b3d97ff8b3d63ff513e97ff8b3d97ff0b3e000000000000000000000000b25f9a3eedd4cd3dedd4cd3dedd4cd3d14a5003fedd4cd3dedd4cd3dedd44d3eedd44d3eedd4cd3dedd4cd3db25f9a3eedd44d3eedd44d3eedd44d3eedd44d3e00000000edd4cd3dedd4cd3dedd4cd3db25f9a3eedd44d3e00000000edd44d3eedd44d3eedd4cd3d');
INSERT INTO public.fsm_agent_file_holders VALUES ('files', 'a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e', 37, '44957ab061424613c1b8760843d349e3727a2188664da09198af6db5e1e28f27', '{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}', NULL);
INSERT INTO public.fsm_agent_file_holders VALUES ('files', '16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4', 37, '2ce009c3ba3b31176bb616bd80365581dbd76a1fd7306db2ddd24c4f107cfa6b', '{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}', NULL);
INSERT INTO public.fsm_agent_file_holders VALUES ('files', 'febe1d741b49e5a9c31526728d8c5134a803adfc4c04c4f052673722ed85597e', 0, 'af537364d779996043d2356d5bc1400cc3252e0f10a7ca2b3c61554d3ffc1abb', '{"digest":"febe1d741b49e5a9c31526728d8c5134a803adfc4c04c4f052673722ed85597e","media_type":"text/plain","name":null,"size":6}', 1767312000);
INSERT INTO public.fsm_agent_file_holders VALUES ('files', 'a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e', 38, '44957ab061424613c1b8760843d349e3727a2188664da09198af6db5e1e28f27', '{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}', NULL);
INSERT INTO public.fsm_agent_file_holders VALUES ('files', '16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4', 38, '2ce009c3ba3b31176bb616bd80365581dbd76a1fd7306db2ddd24c4f107cfa6b', '{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}', NULL);
INSERT INTO public.fsm_agent_files VALUES ('files', 'a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e', 5, '\x6669727374');
INSERT INTO public.fsm_agent_files VALUES ('files', '16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4', 6, '\x7365636f6e64');
INSERT INTO public.fsm_agent_files VALUES ('files', 'febe1d741b49e5a9c31526728d8c5134a803adfc4c04c4f052673722ed85597e', 6, '\x756e75736564');
INSERT INTO public.fsm_agent_grants VALUES (1, '6540b86454074b95911f7c5863bd4ac5', 'grants', 'top_up', 'dana', '', '', 1767830400, '{"id":"6540b86454074b95911f7c5863bd4ac5","tool":"top_up","by":"dana","roles":["finance"],"tenant":"grants","where":{"amount":{"le":60}},"total":{"amount":"99.50"},"uses":5,"created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-08T00:00:00Z","used":1,"spent":{"amount":"60"}}');
INSERT INTO public.fsm_agent_grants VALUES (2, 'd2b6fb87d4544d43b3b40873e66613dc', 'sealed', 'other', 'dana', '', '', 1767225600, '{"id":"d2b6fb87d4544d43b3b40873e66613dc","tool":"other","by":"dana","roles":["finance"],"tenant":"sealed","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-08T00:00:00Z","revoked_at":"2026-01-01T00:00:00Z","revoked_by":"dana"}');
INSERT INTO public.fsm_agent_journal VALUES (4294967298, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -935091582, NULL);
INSERT INTO public.fsm_agent_journal VALUES (4294967297, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -935091582, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (4294967300, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '9ce3af0cab97f2862fe5e46ef8b0a9d7', '', NULL, 1322592000, NULL);
INSERT INTO public.fsm_agent_journal VALUES (4294967299, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 1322592000, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_c1b72e29759c912fd8a91098","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_c1b72e29759c912fd8a91098"],"opened":["9ce3af0cab97f2862fe5e46ef8b0a9d7"]}');
INSERT INTO public.fsm_agent_journal VALUES (4294967302, 6, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling pay', NULL, -987118229, '{"started":[["call_c1b72e29759c912fd8a91098","703b6efc08548454","3c9425d8521174400f2bc5cf84c96b50"]]}');
INSERT INTO public.fsm_agent_journal VALUES (4294967301, 5, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '9ce3af0cab97f2862fe5e46ef8b0a9d7', 'approved pay', NULL, -987118229, '{"closed":["9ce3af0cab97f2862fe5e46ef8b0a9d7"]}');
INSERT INTO public.fsm_agent_journal VALUES (4294967303, 7, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'pay returned', NULL, -745226210, '{"messages":[{"role":"tool","content":"paid","call_id":"call_c1b72e29759c912fd8a91098"}]}');
INSERT INTO public.fsm_agent_journal VALUES (4294967304, 8, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -28378331, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"paid"}],"output":"paid"}');
INSERT INTO public.fsm_agent_journal VALUES (6442450946, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 620385763, NULL);
INSERT INTO public.fsm_agent_journal VALUES (6442450945, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 620385763, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (6442450948, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '3b6d7604a6fd9a1eac5cb1d609e0d244', '', NULL, 1550704369, NULL);
INSERT INTO public.fsm_agent_journal VALUES (6442450947, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 1550704369, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_01a54694c38b067352825807","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_01a54694c38b067352825807"],"opened":["3b6d7604a6fd9a1eac5cb1d609e0d244"]}');
INSERT INTO public.fsm_agent_journal VALUES (6442450950, 6, 'cancel', 'resuming', 'cancelled', 1767225600, 'dana', NULL, 'Not ours.', NULL, 2041108804, NULL);
INSERT INTO public.fsm_agent_journal VALUES (6442450949, 5, 'reject', 'awaiting_input', 'resuming', 1767225600, 'dana', '3b6d7604a6fd9a1eac5cb1d609e0d244', 'rejected pay; reason: Not ours.', NULL, 2041108804, '{"closed":["3b6d7604a6fd9a1eac5cb1d609e0d244"],"messages":[{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again. Their reason: Not ours.","call_id":"call_01a54694c38b067352825807","is_error":true}]}');
INSERT INTO public.fsm_agent_journal VALUES (8589934594, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -4301052, NULL);
INSERT INTO public.fsm_agent_journal VALUES (8589934593, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -4301052, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (8589934595, 3, 'fail', 'running', 'failed', 1767225600, NULL, NULL, 'the model is unavailable', NULL, -569610171, '{"error":"the model is unavailable"}');
INSERT INTO public.fsm_agent_journal VALUES (10737418242, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -449273679, NULL);
INSERT INTO public.fsm_agent_journal VALUES (10737418241, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -449273679, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (10737418243, 3, 'defer', 'running', 'idle', 1767225600, NULL, NULL, 'trying the model again in 60.0 s: the model is unavailable', NULL, -1175951822, NULL);
INSERT INTO public.fsm_agent_journal VALUES (12884901889, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1155577337, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (15032385538, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1793351881, NULL);
INSERT INTO public.fsm_agent_journal VALUES (15032385537, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -1793351881, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (15032385540, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '5fdc9a29031e39f0245375df2cdbb411', '', NULL, 1596980439, NULL);
INSERT INTO public.fsm_agent_journal VALUES (15032385539, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 1596980439, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_2e16b2ff8658e680d381986c","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_2e16b2ff8658e680d381986c"],"opened":["5fdc9a29031e39f0245375df2cdbb411"]}');
INSERT INTO public.fsm_agent_journal VALUES (15032385541, 5, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '5fdc9a29031e39f0245375df2cdbb411', 'approved pay', NULL, -2009760972, '{"closed":["5fdc9a29031e39f0245375df2cdbb411"]}');
INSERT INTO public.fsm_agent_journal VALUES (17179869186, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 982307999, NULL);
INSERT INTO public.fsm_agent_journal VALUES (17179869185, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 982307999, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (17179869188, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'fd19c26419dd0363ee8d033bc14fc0d1', '', NULL, 492749995, NULL);
INSERT INTO public.fsm_agent_journal VALUES (17179869187, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 492749995, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_d8be34b4f7c011f4638fd863","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_d8be34b4f7c011f4638fd863"],"opened":["fd19c26419dd0363ee8d033bc14fc0d1"]}');
INSERT INTO public.fsm_agent_journal VALUES (17179869189, 5, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', 'fd19c26419dd0363ee8d033bc14fc0d1', 'approved pay', NULL, 564826003, '{"closed":["fd19c26419dd0363ee8d033bc14fc0d1"]}');
INSERT INTO public.fsm_agent_journal VALUES (17179869190, 6, 'hold', 'resuming', 'resuming', 1767225600, NULL, NULL, '', NULL, -1293318343, NULL);
INSERT INTO public.fsm_agent_journal VALUES (19327352834, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 144360653, NULL);
INSERT INTO public.fsm_agent_journal VALUES (19327352833, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 144360653, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (19327352836, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'e137e3494a4f49c79c6ea296b267e1e3', '', NULL, -1073935330, NULL);
INSERT INTO public.fsm_agent_journal VALUES (19327352835, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -1073935330, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_99aa29577103dccc7bfdc553","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_99aa29577103dccc7bfdc553"],"opened":["e137e3494a4f49c79c6ea296b267e1e3"]}');
INSERT INTO public.fsm_agent_journal VALUES (21474836482, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -970626701, NULL);
INSERT INTO public.fsm_agent_journal VALUES (21474836481, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -970626701, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (21474836484, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'b73032d354b5d385833d03ba9b57697b', '', NULL, 928725621, NULL);
INSERT INTO public.fsm_agent_journal VALUES (57982058498, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 114766151, NULL);
INSERT INTO public.fsm_agent_journal VALUES (21474836483, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 928725621, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_305b5f9ccd1292cb44ff074f","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_305b5f9ccd1292cb44ff074f"],"opened":["b73032d354b5d385833d03ba9b57697b"]}');
INSERT INTO public.fsm_agent_journal VALUES (23622320130, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1534058419, NULL);
INSERT INTO public.fsm_agent_journal VALUES (23622320129, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 1534058419, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (23622320132, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'eefc3f05fb7ed24bb26cb42dbe3a3243', '', NULL, 586887560, NULL);
INSERT INTO public.fsm_agent_journal VALUES (23622320131, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 586887560, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_47fa8ea36892e975820a21e4","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_47fa8ea36892e975820a21e4"],"opened":["eefc3f05fb7ed24bb26cb42dbe3a3243"]}');
INSERT INTO public.fsm_agent_journal VALUES (25769803778, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1041451550, NULL);
INSERT INTO public.fsm_agent_journal VALUES (25769803777, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -1041451550, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (25769803780, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '55ffed3babb09f403660cb1a8ae99657', '', NULL, 224312788, NULL);
INSERT INTO public.fsm_agent_journal VALUES (25769803779, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 224312788, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_914af2850c97f6c84b81b8f3","name":"pay","args":{"amount":"900"}}]}],"gated":["call_914af2850c97f6c84b81b8f3"],"opened":["55ffed3babb09f403660cb1a8ae99657"]}');
INSERT INTO public.fsm_agent_journal VALUES (25769803781, 5, 'approve', 'awaiting_input', 'awaiting_input', 1767225600, 'dana', '55ffed3babb09f403660cb1a8ae99657', 'voted for pay, which still needs finance', NULL, -167861261, '{"voted":["55ffed3babb09f403660cb1a8ae99657"]}');
INSERT INTO public.fsm_agent_journal VALUES (27917287426, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 846994145, NULL);
INSERT INTO public.fsm_agent_journal VALUES (27917287425, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 846994145, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (27917287428, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'fe57859e2d90e26570e0edaa65a346a7', '', NULL, 1141239205, NULL);
INSERT INTO public.fsm_agent_journal VALUES (27917287427, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 1141239205, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_98939cb57ab0cbe970314460","name":"pay","args":{"amount":"900"}}]}],"gated":["call_98939cb57ab0cbe970314460"],"opened":["fe57859e2d90e26570e0edaa65a346a7"]}');
INSERT INTO public.fsm_agent_journal VALUES (27917287429, 5, 'approve', 'awaiting_input', 'awaiting_input', 1767225600, 'dana', 'fe57859e2d90e26570e0edaa65a346a7', 'changed amount from "900" to "750"; voted for pay, which still needs finance', NULL, 1458053773, '{"edits":[["call_98939cb57ab0cbe970314460","A person (dana) changed amount from \"900\" to \"750\" before approving, and the call ran with that change. Do not repeat it with the original arguments."]],"closed":["fe57859e2d90e26570e0edaa65a346a7"],"gated":["call_98939cb57ab0cbe970314460"],"opened":["654ca812fee83377008fb39a092328b1"],"voted":["654ca812fee83377008fb39a092328b1"]}');
INSERT INTO public.fsm_agent_journal VALUES (30064771074, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 528805627, NULL);
INSERT INTO public.fsm_agent_journal VALUES (30064771073, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 528805627, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (30064771075, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, -89250410, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_4577211a0ef36d6d0359a2d2","name":"ask_human","args":{"question":"Go on?"}}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (30064771077, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '2e484fcb316d44079408597a5214396b', '', NULL, -40005860, NULL);
INSERT INTO public.fsm_agent_journal VALUES (30064771076, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, -40005860, '{"opened":["2e484fcb316d44079408597a5214396b"]}');
INSERT INTO public.fsm_agent_journal VALUES (32212254722, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 779474350, NULL);
INSERT INTO public.fsm_agent_journal VALUES (32212254721, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 779474350, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (32212254723, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling wire', NULL, -939278549, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_768619f76c911d8c2bf6fcce","name":"wire"}]}],"started":[["call_768619f76c911d8c2bf6fcce","f1ff118f26f72166","eee887aeba6562e634a82ee1c62a31ba"]]}');
INSERT INTO public.fsm_agent_journal VALUES (32212254725, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'a0f04111406e8171589e80f43505ce26', '', NULL, 1260754199, NULL);
INSERT INTO public.fsm_agent_journal VALUES (32212254724, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'no outcome from wire: InDoubt: the bank did not answer; wire is in doubt: InDoubt: the bank did not answer', NULL, 1260754199, '{"opened":["a0f04111406e8171589e80f43505ce26"]}');
INSERT INTO public.fsm_agent_journal VALUES (34359738370, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -2116193285, NULL);
INSERT INTO public.fsm_agent_journal VALUES (34359738369, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -2116193285, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (34359738371, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling nap', NULL, 1716239575, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_892e23a29b28141b16d46d70","name":"nap"}]}],"started":[["call_892e23a29b28141b16d46d70","0a57a003a4ce5efe","f793735781a28bdb802649139db97d4a"]]}');
INSERT INTO public.fsm_agent_journal VALUES (34359738373, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'dc69ec4e9efa456c7085c63694674093', '', NULL, 187579787, NULL);
INSERT INTO public.fsm_agent_journal VALUES (34359738372, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'nap waits', NULL, 187579787, '{"opened":["dc69ec4e9efa456c7085c63694674093"]}');
INSERT INTO public.fsm_agent_journal VALUES (36507222018, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 582989972, NULL);
INSERT INTO public.fsm_agent_journal VALUES (36507222017, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 582989972, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (36507222019, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling invoice', NULL, -1488802426, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_e6fa59fa8ea1e8f3ce53cfd1","name":"invoice"}]}],"started":[["call_e6fa59fa8ea1e8f3ce53cfd1","ca93720aeac21803","f065edec1375f6213114ecb35372a371"]]}');
INSERT INTO public.fsm_agent_journal VALUES (36507222021, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '333bc0c2340290acb4b698fd3371f189', '', NULL, 1483694815, NULL);
INSERT INTO public.fsm_agent_journal VALUES (36507222020, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'invoice waits', NULL, 1483694815, '{"opened":["333bc0c2340290acb4b698fd3371f189"]}');
INSERT INTO public.fsm_agent_journal VALUES (38654705666, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1118504611, NULL);
INSERT INTO public.fsm_agent_journal VALUES (38654705665, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 1118504611, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (38654705668, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '0f2f21034019c95d50239ddab22095c6', 'calling payer', NULL, 153205991, '{"started":[["call_24316e47798436f6fccc3aa0","aee7d74dfae44b1a","c0f22cd0cb3dc8fa6dfff9b74739cc70"]],"opened":["0f2f21034019c95d50239ddab22095c6"]}');
INSERT INTO public.fsm_agent_journal VALUES (38654705667, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 153205991, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_24316e47798436f6fccc3aa0","name":"payer","args":{"input":"Pay it"}}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (40802189313, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 153205991, '{"input":"Pay it","messages":[{"role":"user","content":"Pay it"}]}');
INSERT INTO public.fsm_agent_journal VALUES (40802189314, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1739574768, NULL);
INSERT INTO public.fsm_agent_journal VALUES (40802189316, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '341003f19972b7b2158e2450e88dd90e', '', NULL, 2105510073, NULL);
INSERT INTO public.fsm_agent_journal VALUES (55834574852, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 486695594, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Noted."}],"output":"Noted."}');
INSERT INTO public.fsm_agent_journal VALUES (40802189315, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 2105510073, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_d08fab60340b4df297c671f0","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_d08fab60340b4df297c671f0"],"opened":["341003f19972b7b2158e2450e88dd90e"]}');
INSERT INTO public.fsm_agent_journal VALUES (38654705669, 5, 'child', 'awaiting_input', 'awaiting_input', 1767225600, NULL, '0f2f21034019c95d50239ddab22095c6', 'payer waits for pay', NULL, 2105510073, NULL);
INSERT INTO public.fsm_agent_journal VALUES (42949672962, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1850968221, NULL);
INSERT INTO public.fsm_agent_journal VALUES (42949672961, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 1850968221, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (42949672964, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '24f37bf57090c1e52b30acff7cb4e27d', '', NULL, 86901705, '{"gated":["review_3e238620743c295d"],"opened":["24f37bf57090c1e52b30acff7cb4e27d"]}');
INSERT INTO public.fsm_agent_journal VALUES (42949672963, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 86901705, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"A draft."}]}');
INSERT INTO public.fsm_agent_journal VALUES (45097156610, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, 'calling submit', 'draft', 1893404712, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_eb74c8885387cd38765296a8","name":"submit"}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (45097156609, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', 'draft', 1893404712, '{"input":"Go","vars":[[["what"],"taxi"]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (45097156612, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'a922a41ed19710537c30fdfc9f2cb48c', '', 'review', -1084998772, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_b27f8198a5679d962b93aa3f","name":"accept"}]}],"gated":["call_b27f8198a5679d962b93aa3f"],"opened":["a922a41ed19710537c30fdfc9f2cb48c"]}');
INSERT INTO public.fsm_agent_journal VALUES (45097156611, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'submit returned; stage draft → review', 'review', -1084998772, '{"messages":[{"role":"tool","content":"Done.","call_id":"call_eb74c8885387cd38765296a8"}],"moves":[["submit","draft","review"]]}');
INSERT INTO public.fsm_agent_journal VALUES (47244640258, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1693583299, NULL);
INSERT INTO public.fsm_agent_journal VALUES (47244640257, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -1693583299, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (47244640259, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling book', NULL, 210067215, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_69274c908ffbd209d74b1a7b","name":"book","args":{"what":"hotel"}}]}],"started":[["call_69274c908ffbd209d74b1a7b","eaff60bbb26388e4","8da3372249a48fcf2bb2c38ac9c93c28"]]}');
INSERT INTO public.fsm_agent_journal VALUES (47244640260, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'book returned', NULL, 497634363, '{"deeds":[{"id":"2881a771e532af73","tool":"book","stage":null,"given":{"what":"hotel"},"args":{"what":"hotel"},"result":"B-17"}],"messages":[{"role":"tool","content":"B-17","call_id":"call_69274c908ffbd209d74b1a7b"}]}');
INSERT INTO public.fsm_agent_journal VALUES (47244640261, 5, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, 1514351947, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_fc433f9eaed7b0bd9267f0a8","name":"ask_human","args":{"question":"Go on?"}}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (47244640263, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '3711ea225dbd0d46652e581265428699', '', NULL, -1718860560, NULL);
INSERT INTO public.fsm_agent_journal VALUES (47244640262, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, -1718860560, '{"opened":["3711ea225dbd0d46652e581265428699"]}');
INSERT INTO public.fsm_agent_journal VALUES (49392123905, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1430842274, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (49392123906, 2, 'steer', 'idle', 'idle', 1767225600, NULL, NULL, '', NULL, 2036014219, '{"queue":[["steering","cc92abcc5eb237d5","Be quick ☃\u0000"]]}');
INSERT INTO public.fsm_agent_journal VALUES (49392123907, 3, 'follow_up', 'idle', 'idle', 1767225600, NULL, NULL, '', NULL, -1547133773, '{"queue":[["follow_ups","f11958d4dc179909","And then?"]]}');
INSERT INTO public.fsm_agent_journal VALUES (49392123908, 4, 'signal', 'idle', 'idle', 1767225600, NULL, NULL, 'signal paid', NULL, 560861660, '{"queue":[["signals","404e6778700a2826","[\"paid\",{\"amount\":120}]"]]}');
INSERT INTO public.fsm_agent_journal VALUES (51539607554, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1426769926, NULL);
INSERT INTO public.fsm_agent_journal VALUES (51539607553, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1426769926, '{"input":"Add tea","messages":[{"role":"user","content":"Add tea"}]}');
INSERT INTO public.fsm_agent_journal VALUES (51539607555, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling add_to_cart', NULL, -1635930284, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_825b6f63aa3f2696a2b20caa","name":"add_to_cart","args":{"item":"tea"}}]}],"started":[["call_825b6f63aa3f2696a2b20caa","9b46c39983fd5f94","9d0a31cb0f95d8c8740dc62486a90d3c"]]}');
INSERT INTO public.fsm_agent_journal VALUES (51539607556, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'add_to_cart returned', NULL, 488892880, '{"messages":[{"role":"tool","content":"added","call_id":"call_825b6f63aa3f2696a2b20caa"}]}');
INSERT INTO public.fsm_agent_journal VALUES (51539607557, 5, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 508339385, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Noted."}],"output":"Noted."}');
INSERT INTO public.fsm_agent_journal VALUES (53687091202, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -200213934, NULL);
INSERT INTO public.fsm_agent_journal VALUES (53687091201, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -200213934, '{"input":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? ","messages":[{"role":"user","content":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? "}]}');
INSERT INTO public.fsm_agent_journal VALUES (53687091203, 3, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -1653301093, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Noted."}],"output":"Noted."}');
INSERT INTO public.fsm_agent_journal VALUES (55834574850, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 2022801759, NULL);
INSERT INTO public.fsm_agent_journal VALUES (55834574849, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 2022801759, '{"input":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? ","messages":[{"role":"user","content":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? "}]}');
INSERT INTO public.fsm_agent_journal VALUES (55834574851, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, '6 message(s) left the context window', NULL, 1526580564, '{"summary":{"text":"SUMMARY: a parcel is late."}}');
INSERT INTO public.fsm_agent_journal VALUES (57982058497, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 114766151, '{"input":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? ","messages":[{"role":"user","content":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? "}]}');
INSERT INTO public.fsm_agent_journal VALUES (57982058499, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, '2 message(s) left the context window', NULL, -1014676236, '{"summary":{"text":"SUMMARY: a parcel is late."}}');
INSERT INTO public.fsm_agent_journal VALUES (57982058500, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 634332876, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Noted."}],"output":"Noted."}');
INSERT INTO public.fsm_agent_journal VALUES (60129542146, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -172537881, NULL);
INSERT INTO public.fsm_agent_journal VALUES (60129542145, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -172537881, '{"input":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? ","messages":[{"role":"user","content":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? "}]}');
INSERT INTO public.fsm_agent_journal VALUES (60129542147, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, '2 message(s) left the context window', NULL, -1070462407, '{"summary":{"text":"SUMMARY: a parcel is late."}}');
INSERT INTO public.fsm_agent_journal VALUES (60129542148, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 337164260, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Noted."}],"output":"Noted."}');
INSERT INTO public.fsm_agent_journal VALUES (62277025794, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 472259604, NULL);
INSERT INTO public.fsm_agent_journal VALUES (62277025793, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 472259604, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (62277025796, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '7971874788e8c86f347cfd2ca7315e52', '', NULL, 1837426929, NULL);
INSERT INTO public.fsm_agent_journal VALUES (62277025795, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 1837426929, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_7e6fe1820fa82ef576b6f9c1","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_7e6fe1820fa82ef576b6f9c1"],"opened":["7971874788e8c86f347cfd2ca7315e52"]}');
INSERT INTO public.fsm_agent_journal VALUES (64424509442, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -828637247, NULL);
INSERT INTO public.fsm_agent_journal VALUES (64424509441, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -828637247, '{"input":"Go","vars":[[["budget"],300]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (64424509443, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling book', NULL, -111213014, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_e553aa99853104674be3dca0","name":"book","args":{"what":"hotel"}}]}],"started":[["call_e553aa99853104674be3dca0","73c123ae5ca2d05a","8da3372249a48fcf2bb2c38ac9c93c28"]]}');
INSERT INTO public.fsm_agent_journal VALUES (64424509444, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'book returned', NULL, 1048926764, '{"deeds":[{"id":"d6796f4e8e2de507","tool":"book","stage":null,"given":{"what":"hotel"},"args":{"what":"hotel"},"result":"B-17"}],"messages":[{"role":"tool","content":"B-17","call_id":"call_e553aa99853104674be3dca0"}]}');
INSERT INTO public.fsm_agent_journal VALUES (64424509445, 5, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, -97082560, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_c89f9fb6024611477d5684b9","name":"ask_human","args":{"question":"Go on?"}}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (64424509447, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'b79614b42570a81716ba54db1bc0e9cc', '', NULL, -1436563191, NULL);
INSERT INTO public.fsm_agent_journal VALUES (64424509446, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, -1436563191, '{"opened":["b79614b42570a81716ba54db1bc0e9cc"]}');
INSERT INTO public.fsm_agent_journal VALUES (64424509448, 8, 'follow_up', 'awaiting_input', 'awaiting_input', 1767225600, NULL, NULL, '', NULL, 237537594, '{"queue":[["follow_ups","71c542f42acfe569","And then?"]]}');
INSERT INTO public.fsm_agent_journal VALUES (66571993090, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, '9131b18dad244b60cc66f13cb2d52f2b', '', NULL, -290373847, NULL);
INSERT INTO public.fsm_agent_journal VALUES (66571993089, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -290373847, '{"submission":{"key":"waiting","tool":"credit"},"messages":[{"role":"assistant","calls":[{"id":"call_98082940884a3f639a98c015","name":"credit","args":{"amount":"20"}}]}],"gated":["call_98082940884a3f639a98c015"],"opened":["9131b18dad244b60cc66f13cb2d52f2b"],"input":{"amount":"20"}}');
INSERT INTO public.fsm_agent_journal VALUES (68719476738, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, 'f5766fac835e5c14bc51fae25734d525', '', NULL, -1355170783, NULL);
INSERT INTO public.fsm_agent_journal VALUES (68719476737, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1355170783, '{"submission":{"key":"rejected","tool":"credit"},"messages":[{"role":"assistant","calls":[{"id":"call_1e586945562d1f1d5725ab8c","name":"credit","args":{"amount":"20"}}]}],"gated":["call_1e586945562d1f1d5725ab8c"],"opened":["f5766fac835e5c14bc51fae25734d525"],"input":{"amount":"20"}}');
INSERT INTO public.fsm_agent_journal VALUES (68719476740, 4, 'stop', 'resuming', 'cancelled', 1767225600, NULL, NULL, '', NULL, -1751193460, NULL);
INSERT INTO public.fsm_agent_journal VALUES (68719476739, 3, 'reject', 'awaiting_input', 'resuming', 1767225600, 'dana', 'f5766fac835e5c14bc51fae25734d525', 'rejected credit; reason: Not ours.', NULL, -1751193460, '{"closed":["f5766fac835e5c14bc51fae25734d525"],"messages":[{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again. Their reason: Not ours.","call_id":"call_1e586945562d1f1d5725ab8c","is_error":true}],"submission":{"key":"rejected","tool":"credit","status":"rejected","error":"dana rejected it: Not ours."}}');
INSERT INTO public.fsm_agent_journal VALUES (70866960386, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, '88b1495fb13955e09ba441a200644a52', '', NULL, -460150096, NULL);
INSERT INTO public.fsm_agent_journal VALUES (70866960385, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -460150096, '{"submission":{"key":"edited","tool":"credit"},"messages":[{"role":"assistant","calls":[{"id":"call_2df5b1a6fce2f95131fd0743","name":"credit","args":{"amount":"20"}}]}],"gated":["call_2df5b1a6fce2f95131fd0743"],"opened":["88b1495fb13955e09ba441a200644a52"],"input":{"amount":"20"}}');
INSERT INTO public.fsm_agent_journal VALUES (70866960387, 3, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '88b1495fb13955e09ba441a200644a52', 'changed amount from "20" to "10"; approved credit', NULL, 1338271189, '{"edits":[["call_2df5b1a6fce2f95131fd0743","A person (dana) changed amount from \"20\" to \"10\" before approving, and the call ran with that change. Do not repeat it with the original arguments."]],"closed":["88b1495fb13955e09ba441a200644a52"]}');
INSERT INTO public.fsm_agent_journal VALUES (103079215106, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1614584624, NULL);
INSERT INTO public.fsm_agent_journal VALUES (70866960388, 4, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling credit', NULL, -1898438758, '{"started":[["call_2df5b1a6fce2f95131fd0743","d70e9188ee7d4231","ab108513551f760d36b40c700b0120c9"]]}');
INSERT INTO public.fsm_agent_journal VALUES (70866960390, 6, 'finish', 'running', 'done', 1767225600, NULL, NULL, '', NULL, 1344014250, NULL);
INSERT INTO public.fsm_agent_journal VALUES (70866960389, 5, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'credit returned', NULL, 1344014250, '{"output":"credited 10","messages":[{"role":"tool","content":"credited 10\n\n[A person (dana) changed amount from \"20\" to \"10\" before approving, and the call ran with that change. Do not repeat it with the original arguments.]","call_id":"call_2df5b1a6fce2f95131fd0743"}],"submission":{"key":"edited","tool":"credit","status":"done","args":{"amount":"10"},"approved_by":["dana"],"edit":"A person (dana) changed amount from \"20\" to \"10\" before approving, and the call ran with that change. Do not repeat it with the original arguments."}}');
INSERT INTO public.fsm_agent_journal VALUES (73014444034, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, 'top_up is covered by the grant of dana; calling top_up', NULL, 2089962949, '{"opened":["702f2759cdc87175be5b2af1c462d847"],"closed":["702f2759cdc87175be5b2af1c462d847"],"started":[["call_88126067e4ecb7eded6c937b","39b85df2dd438292","a77a410706f0d32e57c45b451e167233"]]}');
INSERT INTO public.fsm_agent_journal VALUES (73014444033, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 2089962949, '{"submission":{"key":"doubt","tool":"top_up"},"messages":[{"role":"assistant","calls":[{"id":"call_88126067e4ecb7eded6c937b","name":"top_up","args":{"amount":60}}]}],"input":{"amount":"60"}}');
INSERT INTO public.fsm_agent_journal VALUES (73014444036, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '2adf8e157b5d96bb5d1a0491fbc38e86', '', NULL, 558144795, NULL);
INSERT INTO public.fsm_agent_journal VALUES (73014444035, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'no outcome from top_up: InDoubt: the bank did not answer; top_up is in doubt: InDoubt: the bank did not answer', NULL, 558144795, '{"opened":["2adf8e157b5d96bb5d1a0491fbc38e86"]}');
INSERT INTO public.fsm_agent_journal VALUES (75161927681, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 971337117, '{"submission":{"key":"ready","tool":"top_up"},"messages":[{"role":"assistant","calls":[{"id":"call_9db6fae4b560e9920eba267d","name":"top_up","args":{"amount":30}}]}],"input":{"amount":"30"}}');
INSERT INTO public.fsm_agent_journal VALUES (77309411330, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, '9331bbfc8c8478b5ced77b310a5a4a90', '', NULL, 411541472, NULL);
INSERT INTO public.fsm_agent_journal VALUES (77309411329, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 411541472, '{"submission":{"key":"routed","tool":"top_up"},"messages":[{"role":"assistant","calls":[{"id":"call_12b243fdb623b98c9d4bf769","name":"top_up","args":{"amount":70}}]}],"gated":["call_12b243fdb623b98c9d4bf769"],"opened":["9331bbfc8c8478b5ced77b310a5a4a90"],"input":{"amount":"70"}}');
INSERT INTO public.fsm_agent_journal VALUES (79456894978, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 133941579, NULL);
INSERT INTO public.fsm_agent_journal VALUES (79456894977, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 133941579, '{"input":["Go",{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}],"files":[{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}],"messages":[{"role":"user","content":"Go","files":[{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (79456894979, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, 755462969, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_7d8c4ccdd915299baeb484e3","name":"ask_human","args":{"question":"Go on?"}}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (79456894981, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'b6cde93e8398cdf29cb6599536652e05', '', NULL, -550518050, NULL);
INSERT INTO public.fsm_agent_journal VALUES (79456894980, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, -550518050, '{"opened":["b6cde93e8398cdf29cb6599536652e05"]}');
INSERT INTO public.fsm_agent_journal VALUES (79456894982, 6, 'follow_up', 'awaiting_input', 'awaiting_input', 1767225600, NULL, NULL, '', NULL, -280098604, '{"files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}],"queue":[["follow_ups","25d45d8741164cdb",{"role":"user","content":"And this.","files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}]}]]}');
INSERT INTO public.fsm_agent_journal VALUES (81604378626, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, 'b2f6ea5f0453dcd581b07031d5d9f20c', '', NULL, 2043608815, NULL);
INSERT INTO public.fsm_agent_journal VALUES (81604378625, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 2043608815, '{"files":[{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}],"submission":{"key":"edited","tool":"archive"},"messages":[{"role":"assistant","calls":[{"id":"call_9c5c51975e2123d9bbd592b5","name":"archive","args":{"scan":{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}}}]}],"gated":["call_9c5c51975e2123d9bbd592b5"],"opened":["b2f6ea5f0453dcd581b07031d5d9f20c"],"input":{"scan":{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}}}');
INSERT INTO public.fsm_agent_journal VALUES (81604378627, 3, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', 'b2f6ea5f0453dcd581b07031d5d9f20c', 'changed scan from {"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5} to {"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}; approved archive', NULL, -1819688890, '{"files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}],"edits":[["call_9c5c51975e2123d9bbd592b5","A person (dana) changed scan from {\"digest\":\"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e\",\"media_type\":\"text/plain\",\"name\":\"first.txt\",\"size\":5} to {\"digest\":\"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4\",\"media_type\":\"text/plain\",\"name\":\"second.txt\",\"size\":6} before approving, and the call ran with that change. Do not repeat it with the original arguments."]],"closed":["b2f6ea5f0453dcd581b07031d5d9f20c"]}');
INSERT INTO public.fsm_agent_journal VALUES (83751862274, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -973120291, NULL);
INSERT INTO public.fsm_agent_journal VALUES (83751862273, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -973120291, '{"input":"unasked","messages":[{"role":"user","content":"unasked"}]}');
INSERT INTO public.fsm_agent_journal VALUES (83751862275, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling later; later waits in the background, in run 65909b7c1ce1cf556dcd26c25b2466ef', NULL, 507510098, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_54bc2289da915293a700212a","name":"later","args":{"what":"unasked"}}]},{"role":"tool","content":"The call has not happened yet. It waits in the background, for approval if it needs that, and you will be told its outcome. Go on with the conversation, and do not make the call again.","call_id":"call_54bc2289da915293a700212a"}],"started":[["call_54bc2289da915293a700212a","7cea88254d601929","72f13d7a50d1bcf3298f309b507f4e6b"]]}');
INSERT INTO public.fsm_agent_journal VALUES (85899345921, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 507510098, '{"submission":{"key":"background/640e7e14f38f31a2c2c1013c17e7dcc3","tool":"later"},"messages":[{"role":"assistant","calls":[{"id":"call_858f90b87f4b5e6cfd66a306","name":"later","args":{"what":"unasked"}}]}],"input":{"what":"unasked"}}');
INSERT INTO public.fsm_agent_journal VALUES (83751862276, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -1256725421, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (85899345922, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, 'calling later', NULL, 1003646862, '{"started":[["call_858f90b87f4b5e6cfd66a306","9a53c2d11afb492d","72f13d7a50d1bcf3298f309b507f4e6b"]]}');
INSERT INTO public.fsm_agent_journal VALUES (85899345924, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, '', NULL, -1193198629, '{"queue":[["follow_ups","c4813254806216b2",{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"unasked\"}: done]\ndid unasked","outcome":{"run_id":"65909b7c1ce1cf556dcd26c25b2466ef","call_id":"call_54bc2289da915293a700212a","tool":"later","status":"done"}}]]}');
INSERT INTO public.fsm_agent_journal VALUES (85899345923, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'later returned', NULL, -1193198629, '{"output":"did unasked","messages":[{"role":"tool","content":"did unasked","call_id":"call_858f90b87f4b5e6cfd66a306"}],"submission":{"key":"background/640e7e14f38f31a2c2c1013c17e7dcc3","tool":"later","status":"done"}}');
INSERT INTO public.fsm_agent_journal VALUES (85899345925, 5, 'forward', 'done', 'done', 1767225600, NULL, NULL, '', NULL, -1193198629, '{"queue":[["follow_ups",0,1]]}');
INSERT INTO public.fsm_agent_journal VALUES (88046829569, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1193198629, '{"input":"[The outcome of the background call of later with {\"what\":\"unasked\"}: done]\ndid unasked","messages":[{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"unasked\"}: done]\ndid unasked","outcome":{"run_id":"65909b7c1ce1cf556dcd26c25b2466ef","call_id":"call_54bc2289da915293a700212a","tool":"later","status":"done"}}]}');
INSERT INTO public.fsm_agent_journal VALUES (88046829570, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1486218911, NULL);
INSERT INTO public.fsm_agent_journal VALUES (88046829571, 3, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -24905883, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (90194313218, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1866757400, NULL);
INSERT INTO public.fsm_agent_journal VALUES (90194313217, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1866757400, '{"input":"a","messages":[{"role":"user","content":"a"}]}');
INSERT INTO public.fsm_agent_journal VALUES (90194313219, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling later; later waits in the background, in run 5039d396cd46c3c92b7a57d15afe84ee', NULL, 2010250063, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_46d6cfce694047665abb7a4e","name":"later","args":{"what":"a"}}]},{"role":"tool","content":"The call has not happened yet. It waits in the background, for approval if it needs that, and you will be told its outcome. Go on with the conversation, and do not make the call again.","call_id":"call_46d6cfce694047665abb7a4e"}],"started":[["call_46d6cfce694047665abb7a4e","326c699ead750302","65d396397de31708ecd0d34d0f09a981"]]}');
INSERT INTO public.fsm_agent_journal VALUES (92341796866, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, 'abce6154789bf71a3f261807c16fc5d8', '', NULL, 2010250063, NULL);
INSERT INTO public.fsm_agent_journal VALUES (92341796865, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 2010250063, '{"submission":{"key":"background/94f1099542ccb5dead565dd430558f96","tool":"later"},"messages":[{"role":"assistant","calls":[{"id":"call_68bdd7cf16bbc80f9f0531b6","name":"later","args":{"what":"a"}}]}],"gated":["call_68bdd7cf16bbc80f9f0531b6"],"opened":["abce6154789bf71a3f261807c16fc5d8"],"input":{"what":"a"}}');
INSERT INTO public.fsm_agent_journal VALUES (90194313220, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 1281041433, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (94489280514, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1259270514, NULL);
INSERT INTO public.fsm_agent_journal VALUES (94489280513, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1259270514, '{"input":"b","messages":[{"role":"user","content":"b"}]}');
INSERT INTO public.fsm_agent_journal VALUES (94489280515, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling later; later waits in the background, in run 2ba795126e288870ade5436b2d2bac9d', NULL, 527652258, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_8f93e05ee6d3aea6bce96945","name":"later","args":{"what":"b"}}]},{"role":"tool","content":"The call has not happened yet. It waits in the background, for approval if it needs that, and you will be told its outcome. Go on with the conversation, and do not make the call again.","call_id":"call_8f93e05ee6d3aea6bce96945"}],"started":[["call_8f93e05ee6d3aea6bce96945","93f7dc9eae076c1c","d29efb88a6557a2d90c657de9b430aab"]]}');
INSERT INTO public.fsm_agent_journal VALUES (96636764162, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, '4f8f44ecae89981b01483254527569ce', '', NULL, 527652258, NULL);
INSERT INTO public.fsm_agent_journal VALUES (96636764161, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 527652258, '{"submission":{"key":"background/cbb626baf50feaef1824d722fb4e9307","tool":"later"},"messages":[{"role":"assistant","calls":[{"id":"call_6bf66a8f76d5f639205d23a3","name":"later","args":{"what":"b"}}]}],"gated":["call_6bf66a8f76d5f639205d23a3"],"opened":["4f8f44ecae89981b01483254527569ce"],"input":{"what":"b"}}');
INSERT INTO public.fsm_agent_journal VALUES (94489280516, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -1945870013, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (98784247810, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1801396929, NULL);
INSERT INTO public.fsm_agent_journal VALUES (98784247809, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1801396929, '{"input":"c","messages":[{"role":"user","content":"c"}]}');
INSERT INTO public.fsm_agent_journal VALUES (98784247811, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling later; later waits in the background, in run 90d72b905ff0253042df75fec1740bd8', NULL, -371964450, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_b9744cc86101357121877e7d","name":"later","args":{"what":"c"}}]},{"role":"tool","content":"The call has not happened yet. It waits in the background, for approval if it needs that, and you will be told its outcome. Go on with the conversation, and do not make the call again.","call_id":"call_b9744cc86101357121877e7d"}],"started":[["call_b9744cc86101357121877e7d","86fc9dd4b9045169","e59468edf1239ff86c217ff4dba112e4"]]}');
INSERT INTO public.fsm_agent_journal VALUES (100931731458, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, 'b2210c00a1997aa88b02c6989a1448b8', '', NULL, -371964450, NULL);
INSERT INTO public.fsm_agent_journal VALUES (100931731457, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -371964450, '{"submission":{"key":"background/c3fa2803eb56ea94955a0e926acf59c3","tool":"later"},"messages":[{"role":"assistant","calls":[{"id":"call_a5665b7f73b134edd6ab9b76","name":"later","args":{"what":"c"}}]}],"gated":["call_a5665b7f73b134edd6ab9b76"],"opened":["b2210c00a1997aa88b02c6989a1448b8"],"input":{"what":"c"}}');
INSERT INTO public.fsm_agent_journal VALUES (98784247812, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -729559638, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (92341796868, 4, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling later', NULL, 175846814, '{"started":[["call_68bdd7cf16bbc80f9f0531b6","26c79750d03cccea","65d396397de31708ecd0d34d0f09a981"]]}');
INSERT INTO public.fsm_agent_journal VALUES (92341796867, 3, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', 'abce6154789bf71a3f261807c16fc5d8', 'approved later', NULL, 175846814, '{"closed":["abce6154789bf71a3f261807c16fc5d8"]}');
INSERT INTO public.fsm_agent_journal VALUES (92341796870, 6, 'finish', 'running', 'done', 1767225600, NULL, NULL, '', NULL, -1358157261, '{"queue":[["follow_ups","b984eac37b2a2e0c",{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"a\"}: done]\ndid a","outcome":{"run_id":"5039d396cd46c3c92b7a57d15afe84ee","call_id":"call_46d6cfce694047665abb7a4e","tool":"later","status":"done"}}]]}');
INSERT INTO public.fsm_agent_journal VALUES (92341796869, 5, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'later returned', NULL, -1358157261, '{"output":"did a","messages":[{"role":"tool","content":"did a","call_id":"call_68bdd7cf16bbc80f9f0531b6"}],"submission":{"key":"background/94f1099542ccb5dead565dd430558f96","tool":"later","status":"done","approved_by":["dana"]}}');
INSERT INTO public.fsm_agent_journal VALUES (92341796871, 7, 'forward', 'done', 'done', 1767225600, NULL, NULL, '', NULL, -1358157261, '{"queue":[["follow_ups",0,1]]}');
INSERT INTO public.fsm_agent_journal VALUES (103079215105, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1358157261, '{"input":"[The outcome of the background call of later with {\"what\":\"a\"}: done]\ndid a","messages":[{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"a\"}: done]\ndid a","outcome":{"run_id":"5039d396cd46c3c92b7a57d15afe84ee","call_id":"call_46d6cfce694047665abb7a4e","tool":"later","status":"done"}}]}');
INSERT INTO public.fsm_agent_journal VALUES (103079215107, 3, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 2099504734, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (105226698754, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1261486289, NULL);
INSERT INTO public.fsm_agent_journal VALUES (105226698753, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1261486289, '{"input":"Ask","messages":[{"role":"user","content":"Ask"}]}');
INSERT INTO public.fsm_agent_journal VALUES (105226698755, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, 1326166971, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_363193e8f5885a7f4ae795ba","name":"ask_human","args":{"question":"Go on?"}}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (105226698757, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '201149e2adb4032e9ddfdefb9ff67ac4', '', NULL, -45945973, NULL);
INSERT INTO public.fsm_agent_journal VALUES (105226698756, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, -45945973, '{"opened":["201149e2adb4032e9ddfdefb9ff67ac4"]}');
INSERT INTO public.fsm_agent_journal VALUES (96636764164, 4, 'stop', 'resuming', 'cancelled', 1767225600, NULL, NULL, '', NULL, -1200092253, '{"queue":[["follow_ups","f4740ee9fff57c51",{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"b\"}: rejected]\nA person (dana) declined this call. Nothing ran. Do not ask for the same again.","is_error":true,"outcome":{"run_id":"2ba795126e288870ade5436b2d2bac9d","call_id":"call_8f93e05ee6d3aea6bce96945","tool":"later","status":"rejected"}}]]}');
INSERT INTO public.fsm_agent_journal VALUES (96636764163, 3, 'reject', 'awaiting_input', 'resuming', 1767225600, 'dana', '4f8f44ecae89981b01483254527569ce', 'rejected later', NULL, -1200092253, '{"closed":["4f8f44ecae89981b01483254527569ce"],"messages":[{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again.","call_id":"call_6bf66a8f76d5f639205d23a3","is_error":true}],"submission":{"key":"background/cbb626baf50feaef1824d722fb4e9307","tool":"later","status":"rejected","error":"dana rejected it."}}');
INSERT INTO public.fsm_agent_journal VALUES (96636764165, 5, 'forward', 'cancelled', 'cancelled', 1767225600, NULL, NULL, '', NULL, -1200092253, '{"queue":[["follow_ups",0,1]]}');
INSERT INTO public.fsm_agent_journal VALUES (105226698758, 6, 'outcome', 'awaiting_input', 'awaiting_input', 1767225600, NULL, NULL, 'the background call of later is rejected', NULL, -1200092253, '{"queue":[["follow_ups","f70b6aec7df53eac",{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"b\"}: rejected]\nA person (dana) declined this call. Nothing ran. Do not ask for the same again.","is_error":true,"outcome":{"run_id":"2ba795126e288870ade5436b2d2bac9d","call_id":"call_8f93e05ee6d3aea6bce96945","tool":"later","status":"rejected"}}]]}');
INSERT INTO public.fsm_agent_journal VALUES (107374182402, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 563607675, NULL);
INSERT INTO public.fsm_agent_journal VALUES (107374182401, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 563607675, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (107374182404, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'eb6f544c49920035f5f782454053f7ae', 'calling writer; calling writer', NULL, 885363352, '{"started":[["call_fdcdd51c53f0cfd989998cc8","af70de3b1be24b3b","32a5383108763b8211643a33a40b275f"],["call_983ddbb95762cd892ca411f7","e9dff756fa28e4e9","32a5383108763b8211643a33a40b275f"]],"opened":["eb6f544c49920035f5f782454053f7ae","eba8d8155e432f8defe6cec3f6ae6081"]}');
INSERT INTO public.fsm_agent_journal VALUES (107374182403, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 885363352, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_fdcdd51c53f0cfd989998cc8","name":"writer","args":{"input":"Write"}},{"id":"call_983ddbb95762cd892ca411f7","name":"writer","args":{"input":"Write"}}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (109521666049, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 885363352, '{"input":"Write","messages":[{"role":"user","content":"Write"}]}');
INSERT INTO public.fsm_agent_journal VALUES (111669149697, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 885363352, '{"input":"Write","messages":[{"role":"user","content":"Write"}]}');
INSERT INTO public.fsm_agent_journal VALUES (109521666050, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1252080254, NULL);
INSERT INTO public.fsm_agent_journal VALUES (109521666052, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '6ac99f5bee3b2acff8862902959aaa9f', '', NULL, -502801289, '{"gated":["review_168a2676ae0d69a9"],"opened":["6ac99f5bee3b2acff8862902959aaa9f"]}');
INSERT INTO public.fsm_agent_journal VALUES (109521666051, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -502801289, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"A draft."}]}');
INSERT INTO public.fsm_agent_journal VALUES (107374182405, 5, 'child', 'awaiting_input', 'awaiting_input', 1767225600, NULL, 'eb6f544c49920035f5f782454053f7ae', 'writer waits for review', NULL, -502801289, NULL);
INSERT INTO public.fsm_agent_journal VALUES (111669149698, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 397052840, NULL);
INSERT INTO public.fsm_agent_journal VALUES (111669149700, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '934d80dd9a409915cf998375ea5e72c0', '', NULL, 1926013822, '{"gated":["review_4bd3799510976a78"],"opened":["934d80dd9a409915cf998375ea5e72c0"]}');
INSERT INTO public.fsm_agent_journal VALUES (111669149699, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 1926013822, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"A draft."}]}');
INSERT INTO public.fsm_agent_journal VALUES (107374182406, 6, 'child', 'awaiting_input', 'awaiting_input', 1767225600, NULL, 'eba8d8155e432f8defe6cec3f6ae6081', 'writer waits for review', NULL, 1926013822, NULL);
INSERT INTO public.fsm_agent_journal VALUES (113816633347, 3, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'a431a73fca6c408cc1cbc0d0de0a5764', '', 'new', 2131904040, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_c95e44f90ab2c9505e7003c9","name":"review","args":{"what":"forked"}}]}],"gated":["call_c95e44f90ab2c9505e7003c9"],"opened":["a431a73fca6c408cc1cbc0d0de0a5764"]}');
INSERT INTO public.fsm_agent_journal VALUES (113816633346, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', 'new', 2131904040, NULL);
INSERT INTO public.fsm_agent_journal VALUES (113816633345, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', 'new', 2131904040, '{"input":"Go","vars":[[["what"],"forked"]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (113816633349, 5, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling review; calling window', 'new', -1631205054, '{"parallel":[{"call_id":"call_c95e44f90ab2c9505e7003c9","given":{"what":"forked"},"args":{"what":"forked"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"}}],"gated":["branch_legal:call_c95e44f90ab2c9505e7003c9"],"opened":["db546c9079c9c5ed301ba1811d0f423a"],"started":[["branch_window:call_c95e44f90ab2c9505e7003c9","a89ba876835d0b65","46972c16a5c64ec09e0dbb45e017f0f9"]]}');
INSERT INTO public.fsm_agent_journal VALUES (113816633348, 4, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', 'a431a73fca6c408cc1cbc0d0de0a5764', 'approved review', 'new', -1631205054, '{"closed":["a431a73fca6c408cc1cbc0d0de0a5764"]}');
INSERT INTO public.fsm_agent_journal VALUES (113816633351, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'db546c9079c9c5ed301ba1811d0f423a', '', 'new', 1203604957, NULL);
INSERT INTO public.fsm_agent_journal VALUES (113816633350, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'window returned', 'new', 1203604957, '{"deeds":[{"id":"abe5d90d01cb7dad","tool":"window","stage":null,"given":{"what":"forked"},"args":{"what":"forked"},"result":"forked","policy":[{"branch":"its edge"}],"branch":{"name":"window","tool":"review","call_id":"call_c95e44f90ab2c9505e7003c9","stage":"new"}}],"vars":[[["window"],"forked"]],"early":[{"role":"tool","content":"forked","call_id":"branch_window:call_c95e44f90ab2c9505e7003c9"}]}');
INSERT INTO public.fsm_agent_journal VALUES (115964116995, 3, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '013a4e716b0eb4a60fcfb7f02e96d020', '', 'new', -785649602, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_a9a0fcc3b02cc625c9f6568d","name":"review","args":{"what":"rolling back"}}]}],"gated":["call_a9a0fcc3b02cc625c9f6568d"],"opened":["013a4e716b0eb4a60fcfb7f02e96d020"]}');
INSERT INTO public.fsm_agent_journal VALUES (115964116994, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', 'new', -785649602, NULL);
INSERT INTO public.fsm_agent_journal VALUES (115964116993, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', 'new', -785649602, '{"input":"Go","vars":[[["what"],"rolling back"]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (115964116997, 5, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling review; calling window', 'new', -143014530, '{"parallel":[{"call_id":"call_a9a0fcc3b02cc625c9f6568d","given":{"what":"rolling back"},"args":{"what":"rolling back"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"}}],"gated":["branch_legal:call_a9a0fcc3b02cc625c9f6568d"],"opened":["2c7a1cb2fe01180d785b8b5b06082830"],"started":[["branch_window:call_a9a0fcc3b02cc625c9f6568d","d94fdf7ac6f22751","e49320eb2fd1f5c31bb77d0814cc7d68"]]}');
INSERT INTO public.fsm_agent_journal VALUES (115964116996, 4, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '013a4e716b0eb4a60fcfb7f02e96d020', 'approved review', 'new', -143014530, '{"closed":["013a4e716b0eb4a60fcfb7f02e96d020"]}');
INSERT INTO public.fsm_agent_journal VALUES (115964116999, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '2c7a1cb2fe01180d785b8b5b06082830', '', 'new', 1708640562, NULL);
INSERT INTO public.fsm_agent_journal VALUES (115964116998, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'window returned', 'new', 1708640562, '{"deeds":[{"id":"cf576f7c5f58b2cd","tool":"window","stage":null,"given":{"what":"rolling back"},"args":{"what":"rolling back"},"result":"rolling back","policy":[{"branch":"its edge"}],"branch":{"name":"window","tool":"review","call_id":"call_a9a0fcc3b02cc625c9f6568d","stage":"new"}}],"vars":[[["window"],"rolling back"]],"early":[{"role":"tool","content":"rolling back","call_id":"branch_window:call_a9a0fcc3b02cc625c9f6568d"}]}');
INSERT INTO public.fsm_agent_journal VALUES (115964117000, 8, 'reject', 'awaiting_input', 'resuming', 1767225600, 'dana', '2c7a1cb2fe01180d785b8b5b06082830', 'rejected legal; review is rolled back', 'new', 867431944, '{"closed":["2c7a1cb2fe01180d785b8b5b06082830"],"parallel":[{"call_id":"call_a9a0fcc3b02cc625c9f6568d","given":{"what":"rolling back"},"args":{"what":"rolling back"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"},"declined":"legal"}],"early":[{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again.","call_id":"branch_legal:call_a9a0fcc3b02cc625c9f6568d","is_error":true}]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600643, 3, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '0a9ec5aa9c0a4d4497259c4241f1f909', '', 'new', 655463210, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_65866162ae417285c95f46a7","name":"review","args":{"what":"rolled back"}}]}],"gated":["call_65866162ae417285c95f46a7"],"opened":["0a9ec5aa9c0a4d4497259c4241f1f909"]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600642, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', 'new', 655463210, NULL);
INSERT INTO public.fsm_agent_journal VALUES (118111600641, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', 'new', 655463210, '{"input":"Go","vars":[[["what"],"rolled back"]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600645, 5, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling review; calling window', 'new', -172126313, '{"parallel":[{"call_id":"call_65866162ae417285c95f46a7","given":{"what":"rolled back"},"args":{"what":"rolled back"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"}}],"gated":["branch_legal:call_65866162ae417285c95f46a7"],"opened":["95c37262451cd2f1eb5855ea84918d8b"],"started":[["branch_window:call_65866162ae417285c95f46a7","09f20290b3be57a7","87379b0bf9bd76685beed91d6dc4984b"]]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600644, 4, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '0a9ec5aa9c0a4d4497259c4241f1f909', 'approved review', 'new', -172126313, '{"closed":["0a9ec5aa9c0a4d4497259c4241f1f909"]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600647, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '95c37262451cd2f1eb5855ea84918d8b', '', 'new', -1111252445, NULL);
INSERT INTO public.fsm_agent_journal VALUES (118111600646, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'window returned', 'new', -1111252445, '{"deeds":[{"id":"08635ab706aad1d9","tool":"window","stage":null,"given":{"what":"rolled back"},"args":{"what":"rolled back"},"result":"rolled back","policy":[{"branch":"its edge"}],"branch":{"name":"window","tool":"review","call_id":"call_65866162ae417285c95f46a7","stage":"new"}}],"vars":[[["window"],"rolled back"]],"early":[{"role":"tool","content":"rolled back","call_id":"branch_window:call_65866162ae417285c95f46a7"}]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600649, 9, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling undo_window', 'new', 1473542019, NULL);
INSERT INTO public.fsm_agent_journal VALUES (118111600648, 8, 'reject', 'awaiting_input', 'resuming', 1767225600, 'dana', '95c37262451cd2f1eb5855ea84918d8b', 'rejected legal; review is rolled back', 'new', 1473542019, '{"closed":["95c37262451cd2f1eb5855ea84918d8b"],"parallel":[{"call_id":"call_65866162ae417285c95f46a7","given":{"what":"rolled back"},"args":{"what":"rolled back"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"},"declined":"legal"}],"early":[{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again.","call_id":"branch_legal:call_65866162ae417285c95f46a7","is_error":true}]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600651, 11, 'finish', 'running', 'done', 1767225600, NULL, NULL, '', 'dropped', 1412507086, '{"output":"dropped"}');
INSERT INTO public.fsm_agent_journal VALUES (118111600650, 10, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'undo_window returned; window is undone; stage new → dropped', 'dropped', 1412507086, '{"rolled_back":["08635ab706aad1d9"],"undone":["08635ab706aad1d9"],"early":[{"role":"tool","content":"The call ran, and was undone.","call_id":"branch_window:call_65866162ae417285c95f46a7","is_error":true}],"messages":[{"role":"tool","content":"Branch legal did not succeed: A person (dana) declined this call. Nothing ran. Do not ask for the same again.\nWhat became of the branches: {\"window\":\"The call ran, and was undone.\"}","call_id":"call_65866162ae417285c95f46a7","is_error":true}],"moves":[["review","new","dropped"]]}');
INSERT INTO public.fsm_agent_journal VALUES (122406567938, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 992186066, NULL);
INSERT INTO public.fsm_agent_journal VALUES (122406567937, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 992186066, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (122406567940, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '871c58a94703ef5210374066e19076db', '', NULL, -640765371, NULL);
INSERT INTO public.fsm_agent_journal VALUES (124554051586, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 296449444, NULL);
INSERT INTO public.fsm_agent_journal VALUES (124554051585, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 296449444, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (124554051587, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling charge', NULL, 1493973556, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_fc7dfb831f8af3469ea6989a","name":"charge"}]}],"started":[["call_fc7dfb831f8af3469ea6989a","9a7f15bf104894ae","4c42bd3aad10fef38ada396be511cb56"]]}');
INSERT INTO public.fsm_agent_journal VALUES (122406567939, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -640765371, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_b72e8ba94de5a3c4caecef10","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_b72e8ba94de5a3c4caecef10"],"opened":["871c58a94703ef5210374066e19076db"]}');
INSERT INTO public.fsm_agent_journal VALUES (122406567942, 6, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling pay', NULL, -2016233740, '{"started":[["call_b72e8ba94de5a3c4caecef10","59ea435add93e9ad","3c9425d8521174400f2bc5cf84c96b50"]]}');
INSERT INTO public.fsm_agent_journal VALUES (122406567941, 5, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '871c58a94703ef5210374066e19076db', 'approved pay', NULL, -2016233740, '{"closed":["871c58a94703ef5210374066e19076db"]}');
INSERT INTO public.fsm_agent_journal VALUES (122406567943, 7, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'pay returned', NULL, -679235810, '{"messages":[{"role":"tool","content":"paid","call_id":"call_b72e8ba94de5a3c4caecef10"}]}');
INSERT INTO public.fsm_agent_journal VALUES (122406567944, 8, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 1489070275, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"paid"}],"output":"paid"}');
INSERT INTO public.fsm_agent_keys VALUES ('', 'request-1', '2ed411483ee6834144bb574a2f0b0c1a', 'approval', NULL);
INSERT INTO public.fsm_agent_keys VALUES ('', 'message-1', '46d3c6b045e546d7016c208e8e95da72', 'queues', 23);
INSERT INTO public.fsm_agent_labels VALUES ('calls', '657361d924303210ab6230e3e301ac5a', 'runs', 31);
INSERT INTO public.fsm_agent_labels VALUES ('calls', '657361d924303210ab6230e3e301ac5a', 'actions', 23);
INSERT INTO public.fsm_agent_labels VALUES ('calls', '657361d924303210ab6230e3e301ac5a', 'pending', 23);
INSERT INTO public.fsm_agent_labels VALUES ('calls', '52908f5d91fb638e1b883007b1ee524c', 'runs', 32);
INSERT INTO public.fsm_agent_labels VALUES ('calls', '52908f5d91fb638e1b883007b1ee524c', 'actions', 24);
INSERT INTO public.fsm_agent_labels VALUES ('calls', '2a9246b165af8f9fce8fe55e0f8b3563', 'runs', 33);
INSERT INTO public.fsm_agent_labels VALUES ('calls', '2a9246b165af8f9fce8fe55e0f8b3563', 'actions', 25);
INSERT INTO public.fsm_agent_memories VALUES (1, '', 'user:ann', '3aa157fb9560', 1, 1767225600, NULL, '"Prefers green tea."', '{0.15811388,0,0,0,0.7905694,0.15811388,0.15811388,0,0,0,0,0,0,0.15811388,0,0,0,0.47434166,0.15811388,0.15811388,0,0,0,0,0,0}');
INSERT INTO public.fsm_agent_memories VALUES (2, '', 'user:ann', '2f332fcc2f96', 1, 1767225600, NULL, '"Owns a dog."', '{0.37796447,0,0,0.37796447,0,0,0.37796447,0,0,0,0,0,0,0.37796447,0.37796447,0,0,0,0.37796447,0,0,0,0.37796447,0,0,0}');
INSERT INTO public.fsm_agent_outbox VALUES (1, 0, '', '7971874788e8c86f347cfd2ca7315e52', 1767225601, 1, '{"id":"7971874788e8c86f347cfd2ca7315e52","run_id":"untold","agent":"payer","kind":"approval","tool":"pay","call_id":"call_7e6fe1820fa82ef576b6f9c1","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}');
INSERT INTO public.fsm_agent_records VALUES (1, '5a99ba6d9dd6da377d066176eba01faf', 'sealed', 1767225600, 56, NULL, '{"id":"5a99ba6d9dd6da377d066176eba01faf","tenant":"sealed","idempotency_key":"e18297177dfd74a6dae0e4a4ec2e109b","by":"dana","roles":["finance"],"event":"approve","tool":"pay","action_id":"8ac81c46fe2a1d54ed81202f5722ee99","kind":"approval","status":"approved","at":"2026-01-01T00:00:00Z","run_id":"erased","agent":"payer","content":"cd9cc48c537dd052136153131ba9fb38d4bcfeeb5ecc10d173a61aa2866e1160"}', 'Fr-OzYxH.MEYCIQCJAMJU2XhvlabrAVt9Xi5wiiee2A2jxb6Rab7ndEKvEwIhAI4fVkvGwQLbMvdWByrcI/oTn98vOznEE5yrHDhqbhBR', NULL, 1);
INSERT INTO public.fsm_agent_records VALUES (2, '4e81175cb8af5becb990d8b724185b06', 'sealed', 1767225600, 56, NULL, '{"id":"4e81175cb8af5becb990d8b724185b06","tenant":"sealed","approved_by":["dana"],"event":"start","tool":"pay","action_id":"8ac81c46fe2a1d54ed81202f5722ee99","idempotency_key":"e18297177dfd74a6dae0e4a4ec2e109b","attempt":1,"at":"2026-01-01T00:00:00Z","run_id":"erased","agent":"payer","content":"7040d3d8390ca4fe5d2b5458c37972ee339b78b6f49df9b1131911c6fd10fdc0"}', 'Fr-OzYxH.MEYCIQDrfXf525aMdW2R+/T/iL9F0gld6iqrO726tk76ZfVL/QIhAKE3in348+WVUVJPB7LQqfWXMhNLOHIWHWGWqGMFThHO', NULL, 1);
INSERT INTO public.fsm_agent_records VALUES (3, '36d03a43d23d13bb4096fbfda3e77157', 'sealed', 1767225600, 56, NULL, '{"id":"36d03a43d23d13bb4096fbfda3e77157","tenant":"sealed","status":"done","event":"outcome","tool":"pay","action_id":"8ac81c46fe2a1d54ed81202f5722ee99","idempotency_key":"e18297177dfd74a6dae0e4a4ec2e109b","attempt":1,"at":"2026-01-01T00:00:00Z","run_id":"erased","agent":"payer","content":"678f36bfc1b3716d9f22ef37c1cb529e60cdd2883d6bdc661a8b76787e4e427e"}', 'Fr-OzYxH.MEUCIBuNrVhJEkC6PjMM8Sg8DvjA0e/GRtM5CAp9W9gV7HV2AiEAsOyBMLvsv0eu6TwxidqYVpWUfXVxDDRYBkbfeKQkZ7Y=', NULL, 1);
INSERT INTO public.fsm_agent_records VALUES (4, 'ad7942783b2407e8f22825c155a4fd63', 'sealed', 1767225600, 57, NULL, '{"id":"ad7942783b2407e8f22825c155a4fd63","tenant":"sealed","idempotency_key":"c95be2425a395d4636f6d91119eaff60","by":"dana","roles":["finance"],"event":"approve","tool":"pay","action_id":"871c58a94703ef5210374066e19076db","kind":"approval","status":"approved","at":"2026-01-01T00:00:00Z","run_id":"approved","agent":"payer","content":"7ce9f364a0a6b458bb0c6e00ee5a9287e791fa8e933934f201073917a4b8f457"}', 'Fr-OzYxH.MEQCICxmqphzQgJJe6yfmrjZSwp9Ay3lL87Vzyfa11ZBuDIHAiBdb0X08m8VRVEjZ8v0Vy8SpeysQ8gO49uV6s3mwL5s2g==', '{"salt":"fb2881c0e1b810e4b7011c52cf1e5a08","prompt":"Run pay?","args":{"amount":"49.90"},"policy":["anyone"],"asked_at":"2026-01-01T00:00:00Z","started_by":"sam","action":"9ace9e4d0eb1f6edc4e30192d1097d11"}', 2);
INSERT INTO public.fsm_agent_records VALUES (5, '22fdf55f320d7bf78fbed0398ba68d0b', 'sealed', 1767225600, 57, NULL, '{"id":"22fdf55f320d7bf78fbed0398ba68d0b","tenant":"sealed","approved_by":["dana"],"event":"start","tool":"pay","action_id":"871c58a94703ef5210374066e19076db","idempotency_key":"c95be2425a395d4636f6d91119eaff60","attempt":1,"at":"2026-01-01T00:00:00Z","run_id":"approved","agent":"payer","content":"973a4c2f5389bcbf8329c0718e137367b4621837349d3196317f8941bbfdce5b"}', 'Fr-OzYxH.MEQCIAgv3BtJhcjqQXIan94HGBfG5vzfI31AXbcTbOTlXeXfAiAQlVySc+sObKIoHlC++7xCK8SDLGv2AsBBi4SZrQ1aXg==', '{"salt":"9c12fafdcbd90bdcbe74491cd7af36b2","args":{"amount":"49.90"},"started_by":"sam"}', 2);
INSERT INTO public.fsm_agent_records VALUES (6, 'b69c9fde6b66b477f3f603a9ee47bf17', 'sealed', 1767225600, 57, NULL, '{"id":"b69c9fde6b66b477f3f603a9ee47bf17","tenant":"sealed","status":"done","event":"outcome","tool":"pay","action_id":"871c58a94703ef5210374066e19076db","idempotency_key":"c95be2425a395d4636f6d91119eaff60","attempt":1,"at":"2026-01-01T00:00:00Z","run_id":"approved","agent":"payer","content":"ac614e0258ff7a177dbbee1e1c2ca9f0386f2b9318b2f1d7c8eecd67f25852bb"}', 'Fr-OzYxH.MEQCIFgBKbfxvJIjLk48Qs+UXQIBCfoLYIGstsstcbNJ/ymoAiAOSw47VU9uaxX/zvXN72EUb4bGiKzba4E09x2WLIVtUA==', '{"salt":"d754a476e31d0b0b8d0f456895d0f486","result":"paid","started_by":"sam"}', 2);
INSERT INTO public.fsm_agent_records VALUES (7, 'f0ef9acc314ccd8a30198fd02b623a56', 'sealed', 1767225600, NULL, 'd2b6fb87d4544d43b3b40873e66613dc', '{"id":"f0ef9acc314ccd8a30198fd02b623a56","tenant":"sealed","event":"grant","at":"2026-01-01T00:00:00Z","tool":"other","grant_id":"d2b6fb87d4544d43b3b40873e66613dc","by":"dana","roles":["finance"],"content":"60b214b7bda67e1f8b3319f662bdfef9b6757a4dea7f733e64982091a0237023"}', 'Fr-OzYxH.MEQCIGrvSH4fCBtE8s9YSlebKyOypQJjk2neu3hh+iMCs54eAiAhR54HviClGic79geNlru4bH1NevTbM/7L88szUE32Ug==', '{"salt":"2cbf2449c72ca40fa6f84b6e0eaac873","terms":"calls of other","expires_at":"2026-01-08T00:00:00Z","grant":"aa1b7acf6f326c68b3135f30a10b2f7b"}', 2);
INSERT INTO public.fsm_agent_records VALUES (8, '35060496b149dba925528b73511a0efc', 'sealed', 1767225600, NULL, 'd2b6fb87d4544d43b3b40873e66613dc', '{"id":"35060496b149dba925528b73511a0efc","tenant":"sealed","event":"revoke","at":"2026-01-01T00:00:00Z","tool":"other","grant_id":"d2b6fb87d4544d43b3b40873e66613dc","by":"dana","roles":["finance"],"content":"c26979fb69768967f596269363e235daa19268d5d56f9a88aebc49fb2c8fd6dc"}', 'Fr-OzYxH.MEUCIQCHP5D4qBHM0J6ELDp7Wjkri0No9NLG5qcYcGoSwzbFFwIgb3ZTRVbT5sYcs/A6HGyhkbhpug6LKVA2413AgA8Zvdg=', '{"salt":"cb6b3a2e9cf8163ff3b3923a75c8ad35","terms":"calls of other","expires_at":"2026-01-08T00:00:00Z","grant":"b7e448bc2fe5e0ee79c275cdedd78fc2"}', 2);
INSERT INTO public.fsm_agent_runs VALUES (7, 'resuming', '', 'payer', 'resuming', 5, 1, 1767225600, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","deciders":["dana"],"calls":[{"id":"call_2e16b2ff8658e680d381986c","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"5fdc9a29031e39f0245375df2cdbb411","run_id":"resuming","agent":"payer","kind":"approval","status":"approved","tool":"pay","call_id":"call_2e16b2ff8658e680d381986c","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"5fdc9a29031e39f0245375df2cdbb411","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"gated":true,"votes":[{"name":"dana","roles":["finance"]}]}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (2, 'done', '', 'payer', 'done', 8, 2, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","deciders":["dana"],"effects":3,"turn":2}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (1, 'removed', '', '', 'removed', 8, 2, NULL, '', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (3, 'cancelled', '', 'payer', 'cancelled', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","deciders":["dana"],"effects":1,"ending":"cancelled","turn":1}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (4, 'failed', '', 'fragile', 'failed', 3, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"34ff6ea015972c396f08650c49469bd4","effects":1,"model_failures":1,"ending":"failed","error":"the model is unavailable"}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (5, 'backing-off', '', 'flaky', 'idle', 3, 1, 1767225660, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"d1dad91daea83d065b1d215576b2f0ee","effects":1,"model_failures":1,"not_before":1767225660.0}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (6, 'queued', '', 'payer', 'idle', 1, 0, 1767225600, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","next_claim":"start"}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (8, 'held', '', 'payer', 'resuming', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","deciders":["dana"],"calls":[{"id":"call_d8be34b4f7c011f4638fd863","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"fd19c26419dd0363ee8d033bc14fc0d1","run_id":"held","agent":"payer","kind":"approval","status":"approved","tool":"pay","call_id":"call_d8be34b4f7c011f4638fd863","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"fd19c26419dd0363ee8d033bc14fc0d1","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"gated":true,"votes":[{"name":"dana","roles":["finance"]}]}],"held":true,"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (9, 'approval', '', 'payer', 'awaiting_input', 4, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","calls":[{"id":"call_99aa29577103dccc7bfdc553","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"e137e3494a4f49c79c6ea296b267e1e3","run_id":"approval","agent":"payer","kind":"approval","tool":"pay","call_id":"call_99aa29577103dccc7bfdc553","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (10, 'expiring', '', 'payer', 'awaiting_input', 4, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","calls":[{"id":"call_305b5f9ccd1292cb44ff074f","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"b73032d354b5d385833d03ba9b57697b","run_id":"expiring","agent":"payer","kind":"approval","tool":"pay","call_id":"call_305b5f9ccd1292cb44ff074f","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (11, 'approval', 'acme', 'payer', 'awaiting_input', 4, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","calls":[{"id":"call_47fa8ea36892e975820a21e4","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"eefc3f05fb7ed24bb26cb42dbe3a3243","run_id":"approval","agent":"payer","tenant":"acme","kind":"approval","tool":"pay","call_id":"call_47fa8ea36892e975820a21e4","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (12, 'half-signed', '', 'treasurer', 'awaiting_input', 5, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b3e311820a7eab0409938545edc42287","started_by":"sam","deciders":["dana"],"calls":[{"id":"call_914af2850c97f6c84b81b8f3","tool":"pay","given":{"amount":"900"},"args":{"amount":"900"},"vetted":true,"action":{"id":"55ffed3babb09f403660cb1a8ae99657","run_id":"half-signed","agent":"treasurer","kind":"approval","tool":"pay","call_id":"call_914af2850c97f6c84b81b8f3","args":{"amount":"900"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0},{"roles":["finance"],"quorum":2}],"decisions":[{"action_id":"55ffed3babb09f403660cb1a8ae99657","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (13, 'edited', '', 'treasurer', 'awaiting_input', 5, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b3e311820a7eab0409938545edc42287","started_by":"sam","deciders":["dana"],"calls":[{"id":"call_98939cb57ab0cbe970314460","tool":"pay","given":{"amount":"750"},"args":{"amount":"750"},"vetted":true,"action":{"id":"654ca812fee83377008fb39a092328b1","run_id":"edited","agent":"treasurer","kind":"approval","tool":"pay","call_id":"call_98939cb57ab0cbe970314460","args":{"amount":"750"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0},{"roles":["finance"],"quorum":2}],"decisions":[{"action_id":"654ca812fee83377008fb39a092328b1","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","asked_at":"2026-01-01T00:00:00Z"},"gated":true,"edit":"A person (dana) changed amount from \"900\" to \"750\" before approving, and the call ran with that change. Do not repeat it with the original arguments."}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (17, 'wait', '', 'biller', 'awaiting_input', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"ca12f0bd25a5e00f178af8401ee13d0a","started_by":"sam","calls":[{"id":"call_e6fa59fa8ea1e8f3ce53cfd1","tool":"invoice","vetted":true,"action":{"id":"333bc0c2340290acb4b698fd3371f189","run_id":"wait","agent":"biller","kind":"wait","tool":"invoice","call_id":"call_e6fa59fa8ea1e8f3ce53cfd1","args":{},"prompt":"Waiting for the signal paid.","started_by":"sam","signal":"paid","into":"payment","created_at":"2026-01-01T00:00:00Z"},"key":"1f4fe358db8a4687b64767265c288c7d","attempt":1,"started_at":1767225600.0}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (14, 'question', '', 'asker', 'awaiting_input', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b1821e1ecfac76cd3a950bbe6dbf4011","started_by":"sam","calls":[{"id":"call_4577211a0ef36d6d0359a2d2","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"2e484fcb316d44079408597a5214396b","run_id":"question","agent":"asker","kind":"question","tool":"ask_human","call_id":"call_4577211a0ef36d6d0359a2d2","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"},"key":"2053e7b82319c2c983442b60d9199b8f","attempt":1,"started_at":1767225600.0}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (15, 'doubt', '', 'wirer', 'awaiting_input', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5ffd3e88ec9a6ba6a7373298eea036e5","started_by":"sam","calls":[{"id":"call_768619f76c911d8c2bf6fcce","tool":"wire","vetted":true,"action":{"id":"a0f04111406e8171589e80f43505ce26","run_id":"doubt","agent":"wirer","kind":"in_doubt","tool":"wire","call_id":"call_768619f76c911d8c2bf6fcce","args":{},"prompt":"It is unknown whether wire happened: InDoubt: the bank did not answer. Find out, and resolve this action.","started_by":"sam","doubt":{"about":"call","reason":"InDoubt: the bank did not answer","idempotency_key":"5d4a995a9a358457300f87a98cdffad1","started_at":"2026-01-01T00:00:00Z","attempts":1},"created_at":"2026-01-01T00:00:00Z"},"key":"5d4a995a9a358457300f87a98cdffad1","attempt":1,"started_at":1767225600.0,"recoveries":1,"last_error":"InDoubt: the bank did not answer","lost":[2],"unknown":true}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (16, 'timer', '', 'sleeper', 'awaiting_input', 5, 1, 1767312000, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"2e55fbb262866969611372e69bbec2ba","started_by":"sam","calls":[{"id":"call_892e23a29b28141b16d46d70","tool":"nap","vetted":true,"action":{"id":"dc69ec4e9efa456c7085c63694674093","run_id":"timer","agent":"sleeper","kind":"wait","tool":"nap","call_id":"call_892e23a29b28141b16d46d70","args":{},"prompt":"Waiting for a timer.","started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-02T00:00:00Z"},"key":"a160e17154292d58ac811d072944ab3e","attempt":1,"started_at":1767225600.0}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (48, '8ca3827cfd07231a7a6a9ac6146957d2', 'background', 'chatter', 'done', 3, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","session_id":"s","background":[{"run_id":"2ba795126e288870ade5436b2d2bac9d","caller_id":"ccfa844ced1b471a948772d0d00e3520","call_id":"call_8f93e05ee6d3aea6bce96945","tool":"later","digests":["d29efb88a6557a2d90c657de9b430aab","5a6a02570e4354e687b2fa217343dfa6"],"agent":"chatter"},{"run_id":"90d72b905ff0253042df75fec1740bd8","caller_id":"9b94b42d8710459b955aa918e4aa5eb4","call_id":"call_b9744cc86101357121877e7d","tool":"later","digests":["e59468edf1239ff86c217ff4dba112e4","b98cdeed4c8c74e12af4398c11ae7866"],"agent":"chatter"}],"unattended":1,"effects":1,"turn":1}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (19, '35f1b49527e39e72d3f0f84a647b5e32', '', 'payer', 'awaiting_input', 4, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","started_by":"sam","parent":{"run_id":"parent","root_id":"parent","root_pk":18,"depth":1},"calls":[{"id":"call_d08fab60340b4df297c671f0","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"341003f19972b7b2158e2450e88dd90e","run_id":"35f1b49527e39e72d3f0f84a647b5e32","agent":"payer","kind":"approval","tool":"pay","call_id":"call_d08fab60340b4df297c671f0","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1}', NULL, 'parent', 18, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (18, 'parent', '', 'boss', 'awaiting_input', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"8f9bcf93aefc381db1db5139efd18b32","started_by":"sam","calls":[{"id":"call_24316e47798436f6fccc3aa0","tool":"payer","given":{"input":"Pay it"},"args":{"input":"Pay it"},"vetted":true,"child":"payer","action":{"id":"0f2f21034019c95d50239ddab22095c6","run_id":"parent","agent":"boss","kind":"child","tool":"payer","call_id":"call_24316e47798436f6fccc3aa0","args":{"input":"Pay it"},"prompt":"Agent payer is at work, in run 35f1b49527e39e72d3f0f84a647b5e32.","started_by":"sam","child_id":"35f1b49527e39e72d3f0f84a647b5e32","created_at":"2026-01-01T00:00:00Z"},"key":"4d05a8510888418b703172638540b57b","attempt":1,"started_at":1767225600.0,"below":[{"id":"341003f19972b7b2158e2450e88dd90e","run_id":"35f1b49527e39e72d3f0f84a647b5e32","agent":"payer","kind":"approval","tool":"pay","call_id":"call_d08fab60340b4df297c671f0","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}],"child_tokens":[0,0,0]}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (20, 'review', '', 'writer', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"e1a14df509f760630cd1bff489b995d5","started_by":"sam","calls":[{"id":"review_3e238620743c295d","tool":"review","given":{"output":"A draft."},"args":{"output":"A draft."},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"24f37bf57090c1e52b30acff7cb4e27d","run_id":"review","agent":"writer","kind":"approval","tool":"review","call_id":"review_3e238620743c295d","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z"},"reviews":true,"gated":true,"vars_shown":"44136fa355b3678a1146ad16f7e8649e"}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (22, 'undo-owed', '', 'traveller', 'awaiting_input', 7, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"c0042f8d938fd3d5e1806b32a225899d","started_by":"sam","calls":[{"id":"call_fc433f9eaed7b0bd9267f0a8","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"3711ea225dbd0d46652e581265428699","run_id":"undo-owed","agent":"traveller","kind":"question","tool":"ask_human","call_id":"call_fc433f9eaed7b0bd9267f0a8","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"},"key":"91b61e0bac1bf2416b02af043c6e77df","attempt":1,"started_at":1767225600.0}],"effects":4,"turn":2}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (21, 'workflow', '', 'form', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"3b2d08df691fff655ce051013488ca65","started_by":"sam","calls":[{"id":"call_b27f8198a5679d962b93aa3f","tool":"accept","vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"a922a41ed19710537c30fdfc9f2cb48c","run_id":"workflow","agent":"form","kind":"approval","tool":"accept","call_id":"call_b27f8198a5679d962b93aa3f","args":{},"prompt":"Go from review to accepted?","json_schema":{"additionalProperties":false,"properties":{},"title":"_done","type":"object"},"policy":[{"roles":["finance"]}],"started_by":"sam","move":{"source":"review","dest":"accepted"},"created_at":"2026-01-01T00:00:00Z"},"move":{"source":"review","dest":"accepted"},"gated":true,"vars_shown":"e1af9d0a69b18aefa736e31c9646b153"}],"effects":1,"turn":2,"stage":"review","automatic":true}', 'review', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (23, 'queues', '', 'biller', 'idle', 4, 0, 1767225600, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"ca12f0bd25a5e00f178af8401ee13d0a","steering":["Be quick ☃\u0000"],"follow_ups":["And then?"],"signals":["[\"paid\",{\"amount\":120}]"],"next_claim":"start"}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (25, 'chat-1', '', 'shop', 'done', 3, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"7f93ebdb27b380f1ae8eddf6402b300c","session_id":"chat","user":"ann","effects":1,"turn":1}', NULL, NULL, NULL, 'chat', 'ann', 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (24, 'chat-0', '', 'shop', 'done', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"cf3b0da64d39ec70d2074c60b863b93d","session_id":"chat","user":"ann","effects":3,"turn":2}', NULL, NULL, NULL, 'chat', 'ann', 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (26, 'chat-2', '', 'shop', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"7f93ebdb27b380f1ae8eddf6402b300c","session_id":"chat","user":"ann","effects":2,"turn":1,"cut":{"run_pk":26,"index":0,"summary_pk":26}}', NULL, NULL, NULL, 'chat', 'ann', 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (27, 'chat-3', '', 'shop', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"7f93ebdb27b380f1ae8eddf6402b300c","session_id":"chat","user":"ann","effects":2,"turn":1,"cut":{"run_pk":27,"index":0,"summary_pk":27},"first_cut":{"run_pk":26,"index":0,"summary_pk":26}}', NULL, NULL, NULL, 'chat', 'ann', 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (28, 'chat-4', '', 'shop', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"7f93ebdb27b380f1ae8eddf6402b300c","session_id":"chat","user":"ann","effects":2,"turn":1,"cut":{"run_pk":28,"index":0,"summary_pk":28},"first_cut":{"run_pk":27,"index":0,"summary_pk":27}}', NULL, NULL, NULL, 'chat', 'ann', 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (29, 'untold', '', 'payer', 'awaiting_input', 4, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","calls":[{"id":"call_7e6fe1820fa82ef576b6f9c1","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"7971874788e8c86f347cfd2ca7315e52","run_id":"untold","agent":"payer","kind":"approval","tool":"pay","call_id":"call_7e6fe1820fa82ef576b6f9c1","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1,"receivers":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (30, 'exported', '', 'traveller', 'awaiting_input', 8, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"34c6eee9d0b4458fb837f357993310b4","started_by":"sam","calls":[{"id":"call_c89f9fb6024611477d5684b9","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"b79614b42570a81716ba54db1bc0e9cc","run_id":"exported","agent":"traveller","kind":"question","tool":"ask_human","call_id":"call_c89f9fb6024611477d5684b9","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"},"key":"2d2df8c6e2e8ff56d0f99b4db4a83847","attempt":1,"started_at":1767225600.0}],"follow_ups":["And then?"],"effects":4,"turn":2}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (31, 'a3f98846879e01a02c38b29c1b8fe74d', 'calls', 'tool:credit', 'awaiting_input', 2, 0, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b49f77e07de91525edae3d81452ae0d8","labels":{"ticket":"waiting"},"submission":{"key":"waiting","tool":"credit"},"calls":[{"id":"call_98082940884a3f639a98c015","tool":"credit","given":{"amount":"20"},"args":{"amount":"20"},"vetted":true,"action":{"id":"9131b18dad244b60cc66f13cb2d52f2b","run_id":"a3f98846879e01a02c38b29c1b8fe74d","agent":"tool:credit","tenant":"calls","labels":{"ticket":"waiting"},"kind":"approval","tool":"credit","call_id":"call_98082940884a3f639a98c015","args":{"amount":"20"},"prompt":"Run credit?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"credit","type":"object"},"policy":[{"when":"amount is over 5"}],"created_at":"2026-01-01T00:00:00Z"},"gated":true}],"next_claim":"start","automatic":true}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (32, '80fb6bf943468d73e4e64990191f9b61', 'calls', 'tool:credit', 'cancelled', 4, 0, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b49f77e07de91525edae3d81452ae0d8","deciders":["dana"],"labels":{"ticket":"rejected"},"submission":{"key":"rejected","tool":"credit","status":"rejected","error":"dana rejected it: Not ours."},"next_claim":"start","ending":"cancelled","automatic":true}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (33, '561ace39a3e9d27b1c3299df850f0105', 'calls', 'tool:credit', 'done', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b49f77e07de91525edae3d81452ae0d8","deciders":["dana"],"labels":{"ticket":"edited"},"submission":{"key":"edited","tool":"credit","status":"done","args":{"amount":"10"},"approved_by":["dana"],"edit":"A person (dana) changed amount from \"20\" to \"10\" before approving, and the call ran with that change. Do not repeat it with the original arguments."},"effects":1,"automatic":true}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (34, 'f4ab64029b2ae3c2a3f97e6590127b89', 'grants', 'tool:top_up', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"13f4d852393e1aa85b71e7186bc5172b","deciders":["dana"],"submission":{"key":"doubt","tool":"top_up"},"calls":[{"id":"call_88126067e4ecb7eded6c937b","tool":"top_up","given":{"amount":60},"args":{"amount":"60"},"vetted":true,"action":{"id":"2adf8e157b5d96bb5d1a0491fbc38e86","run_id":"f4ab64029b2ae3c2a3f97e6590127b89","agent":"tool:top_up","tenant":"grants","kind":"in_doubt","tool":"top_up","call_id":"call_88126067e4ecb7eded6c937b","args":{"amount":"60"},"prompt":"It is unknown whether top_up happened: InDoubt: the bank did not answer. Find out, and resolve this action.","policy":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}],"doubt":{"about":"call","reason":"InDoubt: the bank did not answer","idempotency_key":"006db443013cd18e9270214f9725bb5e","started_at":"2026-01-01T00:00:00Z","attempts":1,"approved_by":["dana"]},"created_at":"2026-01-01T00:00:00Z"},"votes":[{"name":"dana","roles":["finance"],"grant_id":"6540b86454074b95911f7c5863bd4ac5"}],"grants":["6540b86454074b95911f7c5863bd4ac5"],"draws":[{"grant_id":"6540b86454074b95911f7c5863bd4ac5","granted_at":"2026-01-01T00:00:00Z","amounts":{"amount":"60"}}],"key":"006db443013cd18e9270214f9725bb5e","attempt":1,"started_at":1767225600.0,"recoveries":1,"last_error":"InDoubt: the bank did not answer","lost":[1],"unknown":true}],"effects":1,"automatic":true}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (35, '15ca3928db54b868426577295e67ed30', 'grants', 'tool:top_up', 'idle', 1, 0, 1767225600, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"2a5c04025784eef44eab74bfde1c4b28","submission":{"key":"ready","tool":"top_up"},"calls":[{"id":"call_9db6fae4b560e9920eba267d","tool":"top_up","given":{"amount":30},"args":{"amount":"30"},"vetted":true,"votes":[{"name":"dana","roles":["finance"],"grant_id":"6540b86454074b95911f7c5863bd4ac5"}],"grants":["6540b86454074b95911f7c5863bd4ac5"]}],"next_claim":"start","automatic":true}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (36, 'e18d20857c51ad93f4aa161fb7a4ad3e', 'grants', 'tool:top_up', 'awaiting_input', 2, 0, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"9c55035aa0af614eee8fd1ee13106dde","submission":{"key":"routed","tool":"top_up"},"calls":[{"id":"call_12b243fdb623b98c9d4bf769","tool":"top_up","given":{"amount":70},"args":{"amount":"70"},"vetted":true,"action":{"id":"9331bbfc8c8478b5ced77b310a5a4a90","run_id":"e18d20857c51ad93f4aa161fb7a4ad3e","agent":"tool:top_up","tenant":"grants","kind":"approval","tool":"top_up","call_id":"call_12b243fdb623b98c9d4bf769","args":{"amount":"70"},"prompt":"Run top_up?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"top_up","type":"object"},"policy":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}],"created_at":"2026-01-01T00:00:00Z"},"gated":true,"routes":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}]}],"next_claim":"start","automatic":true}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (37, 'files', 'files', 'asker', 'awaiting_input', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"7b03c69ab4076b46043f4bf53fffebf2","calls":[{"id":"call_7d8c4ccdd915299baeb484e3","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"b6cde93e8398cdf29cb6599536652e05","run_id":"files","agent":"asker","tenant":"files","kind":"question","tool":"ask_human","call_id":"call_7d8c4ccdd915299baeb484e3","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"created_at":"2026-01-01T00:00:00Z"},"key":"48bc56bad521ee7cdeb579e33eafb1ca","attempt":1,"started_at":1767225600.0}],"follow_ups":[{"role":"user","content":"And this.","files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}]}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (38, '561ace39a3e9d27b1c3299df850f0105', 'files', 'tool:archive', 'resuming', 3, 0, 1767225600, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"6f1db0dc0d86327ed34695e1c5579793","deciders":["dana"],"submission":{"key":"edited","tool":"archive"},"calls":[{"id":"call_9c5c51975e2123d9bbd592b5","tool":"archive","given":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"args":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"vetted":true,"action":{"id":"b2f6ea5f0453dcd581b07031d5d9f20c","run_id":"561ace39a3e9d27b1c3299df850f0105","agent":"tool:archive","tenant":"files","kind":"approval","status":"approved","tool":"archive","call_id":"call_9c5c51975e2123d9bbd592b5","args":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"proposed_args":{"scan":{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}},"prompt":"Run archive?","json_schema":{"additionalProperties":false,"properties":{"scan":{"description":"The handle of a file in this conversation. It begins with file_.","format":"file","title":"Scan","type":"string"}},"required":["scan"],"title":"archive","type":"object"},"policy":[{}],"decisions":[{"action_id":"b2f6ea5f0453dcd581b07031d5d9f20c","verdict":"approve","args":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana","files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}],"proposed_files":[{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}]},"gated":true,"votes":[{"name":"dana","roles":["finance"]}],"edit":"A person (dana) changed scan from {\"digest\":\"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e\",\"media_type\":\"text/plain\",\"name\":\"first.txt\",\"size\":5} to {\"digest\":\"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4\",\"media_type\":\"text/plain\",\"name\":\"second.txt\",\"size\":6} before approving, and the call ran with that change. Do not repeat it with the original arguments.","unchecked":["scan"]}],"next_claim":"start","automatic":true}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (40, '65909b7c1ce1cf556dcd26c25b2466ef', 'background', 'chatter', 'done', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","session_id":"s","submission":{"key":"background/640e7e14f38f31a2c2c1013c17e7dcc3","tool":"later","status":"done"},"background_call":{"run_id":"65909b7c1ce1cf556dcd26c25b2466ef","caller_id":"6765d6b74bc149e5b6e1aaf550aa9ef6","call_id":"call_54bc2289da915293a700212a","tool":"later","digests":["72f13d7a50d1bcf3298f309b507f4e6b","6eaba7afbe0e377dd54cfa956110b0a1"],"agent":"chatter"},"effects":1,"automatic":true}', NULL, NULL, 40, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (39, '6765d6b74bc149e5b6e1aaf550aa9ef6', 'background', 'chatter', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"f4e2486c055a8da8bfb6b254a0dc689a","session_id":"s","background":[{"run_id":"65909b7c1ce1cf556dcd26c25b2466ef","caller_id":"6765d6b74bc149e5b6e1aaf550aa9ef6","call_id":"call_54bc2289da915293a700212a","tool":"later","digests":["72f13d7a50d1bcf3298f309b507f4e6b","6eaba7afbe0e377dd54cfa956110b0a1"],"agent":"chatter"}],"effects":3,"turn":2}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (45, '2ba795126e288870ade5436b2d2bac9d', 'background', 'chatter', 'cancelled', 5, 0, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","deciders":["dana"],"session_id":"s","submission":{"key":"background/cbb626baf50feaef1824d722fb4e9307","tool":"later","status":"rejected","error":"dana rejected it."},"background_call":{"run_id":"2ba795126e288870ade5436b2d2bac9d","caller_id":"ccfa844ced1b471a948772d0d00e3520","call_id":"call_8f93e05ee6d3aea6bce96945","tool":"later","digests":["d29efb88a6557a2d90c657de9b430aab","5a6a02570e4354e687b2fa217343dfa6"],"agent":"chatter"},"next_claim":"start","ending":"cancelled","automatic":true}', NULL, NULL, 45, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (41, 'a70e4455e0edb63a1b1b9a9069dd6b2a', 'background', 'chatter', 'done', 3, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","session_id":"s","unattended":1,"effects":1,"turn":1}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (42, 'f84b29b4bc2142edadb6616d8351b71d', 'background', 'chatter', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"82d9dab2de46aba78871415fbda08863","session_id":"s","background":[{"run_id":"5039d396cd46c3c92b7a57d15afe84ee","caller_id":"f84b29b4bc2142edadb6616d8351b71d","call_id":"call_46d6cfce694047665abb7a4e","tool":"later","digests":["65d396397de31708ecd0d34d0f09a981","3b8a3a8c3a6be28676734ad6f8645d7c"],"agent":"chatter"}],"effects":3,"turn":2}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (44, 'ccfa844ced1b471a948772d0d00e3520', 'background', 'chatter', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"f1db27671288914e21b884393a65e869","session_id":"s","background":[{"run_id":"5039d396cd46c3c92b7a57d15afe84ee","caller_id":"f84b29b4bc2142edadb6616d8351b71d","call_id":"call_46d6cfce694047665abb7a4e","tool":"later","digests":["65d396397de31708ecd0d34d0f09a981","3b8a3a8c3a6be28676734ad6f8645d7c"],"agent":"chatter"},{"run_id":"2ba795126e288870ade5436b2d2bac9d","caller_id":"ccfa844ced1b471a948772d0d00e3520","call_id":"call_8f93e05ee6d3aea6bce96945","tool":"later","digests":["d29efb88a6557a2d90c657de9b430aab","5a6a02570e4354e687b2fa217343dfa6"],"agent":"chatter"}],"effects":3,"turn":2}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (51, '1f2941875a79131a784d4797edf8b37e', 'parallel', 'writer', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","parent":{"run_id":"team","root_id":"team","root_pk":50,"depth":1},"calls":[{"id":"review_168a2676ae0d69a9","tool":"review","given":{"output":"A draft."},"args":{"output":"A draft."},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"6ac99f5bee3b2acff8862902959aaa9f","run_id":"1f2941875a79131a784d4797edf8b37e","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_168a2676ae0d69a9","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"},"reviews":true,"gated":true,"vars_shown":"44136fa355b3678a1146ad16f7e8649e"}],"effects":1,"turn":1}', NULL, 'team', 50, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (52, '5141f514fcd26609873f2a7881ce703e', 'parallel', 'writer', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","parent":{"run_id":"team","root_id":"team","root_pk":50,"depth":1},"calls":[{"id":"review_4bd3799510976a78","tool":"review","given":{"output":"A draft."},"args":{"output":"A draft."},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"934d80dd9a409915cf998375ea5e72c0","run_id":"5141f514fcd26609873f2a7881ce703e","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_4bd3799510976a78","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"},"reviews":true,"gated":true,"vars_shown":"44136fa355b3678a1146ad16f7e8649e"}],"effects":1,"turn":1}', NULL, 'team', 50, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (46, '9b94b42d8710459b955aa918e4aa5eb4', 'background', 'chatter', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"6f941d2f0193d64ee637e35a49d592b5","session_id":"s","background":[{"run_id":"5039d396cd46c3c92b7a57d15afe84ee","caller_id":"f84b29b4bc2142edadb6616d8351b71d","call_id":"call_46d6cfce694047665abb7a4e","tool":"later","digests":["65d396397de31708ecd0d34d0f09a981","3b8a3a8c3a6be28676734ad6f8645d7c"],"agent":"chatter"},{"run_id":"2ba795126e288870ade5436b2d2bac9d","caller_id":"ccfa844ced1b471a948772d0d00e3520","call_id":"call_8f93e05ee6d3aea6bce96945","tool":"later","digests":["d29efb88a6557a2d90c657de9b430aab","5a6a02570e4354e687b2fa217343dfa6"],"agent":"chatter"},{"run_id":"90d72b905ff0253042df75fec1740bd8","caller_id":"9b94b42d8710459b955aa918e4aa5eb4","call_id":"call_b9744cc86101357121877e7d","tool":"later","digests":["e59468edf1239ff86c217ff4dba112e4","b98cdeed4c8c74e12af4398c11ae7866"],"agent":"chatter"}],"effects":3,"turn":2}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (55, 'rolled back', 'parallel', 'change', 'done', 11, 3, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"d8a7be200b16f3e12f4789233cf78566","deciders":["dana"],"effects":3,"turn":1,"stage":"dropped","automatic":true}', 'dropped', NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (58, 'running', '', 'charger', 'running', 3, 1, 1767225630, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"367efa9e0e68deb9abce8d42a2d5204e","calls":[{"id":"call_fc7dfb831f8af3469ea6989a","tool":"charge","vetted":true,"safety":{"idempotent":true},"key":"24cfe990fe2d5ea1183d9862543bd7d5","attempt":1,"started_at":1767225600.0,"flight":2}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (43, '5039d396cd46c3c92b7a57d15afe84ee', 'background', 'chatter', 'done', 7, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","deciders":["dana"],"session_id":"s","submission":{"key":"background/94f1099542ccb5dead565dd430558f96","tool":"later","status":"done","approved_by":["dana"]},"background_call":{"run_id":"5039d396cd46c3c92b7a57d15afe84ee","caller_id":"f84b29b4bc2142edadb6616d8351b71d","call_id":"call_46d6cfce694047665abb7a4e","tool":"later","digests":["65d396397de31708ecd0d34d0f09a981","3b8a3a8c3a6be28676734ad6f8645d7c"],"agent":"chatter"},"effects":1,"automatic":true}', NULL, NULL, 43, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (47, '90d72b905ff0253042df75fec1740bd8', 'background', 'chatter', 'awaiting_input', 2, 0, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","session_id":"s","submission":{"key":"background/c3fa2803eb56ea94955a0e926acf59c3","tool":"later"},"background_call":{"run_id":"90d72b905ff0253042df75fec1740bd8","caller_id":"9b94b42d8710459b955aa918e4aa5eb4","call_id":"call_b9744cc86101357121877e7d","tool":"later","digests":["e59468edf1239ff86c217ff4dba112e4","b98cdeed4c8c74e12af4398c11ae7866"],"agent":"chatter"},"calls":[{"id":"call_a5665b7f73b134edd6ab9b76","tool":"later","given":{"what":"c"},"args":{"what":"c"},"vetted":true,"action":{"id":"b2210c00a1997aa88b02c6989a1448b8","run_id":"90d72b905ff0253042df75fec1740bd8","agent":"chatter","tenant":"background","kind":"approval","tool":"later","call_id":"call_a5665b7f73b134edd6ab9b76","args":{"what":"c"},"prompt":"Run later?","json_schema":{"additionalProperties":false,"properties":{"what":{"title":"What"}},"required":["what"],"title":"later","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"},"gated":true}],"next_claim":"start","automatic":true}', NULL, NULL, 47, 's', NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (49, 'asking', 'background', 'chatter', 'awaiting_input', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"c0aa8f8057bfbe4c20cb535536cbffd9","session_id":"s","background":[{"run_id":"2ba795126e288870ade5436b2d2bac9d","caller_id":"ccfa844ced1b471a948772d0d00e3520","call_id":"call_8f93e05ee6d3aea6bce96945","tool":"later","digests":["d29efb88a6557a2d90c657de9b430aab","5a6a02570e4354e687b2fa217343dfa6"],"agent":"chatter"},{"run_id":"90d72b905ff0253042df75fec1740bd8","caller_id":"9b94b42d8710459b955aa918e4aa5eb4","call_id":"call_b9744cc86101357121877e7d","tool":"later","digests":["e59468edf1239ff86c217ff4dba112e4","b98cdeed4c8c74e12af4398c11ae7866"],"agent":"chatter"}],"calls":[{"id":"call_363193e8f5885a7f4ae795ba","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"201149e2adb4032e9ddfdefb9ff67ac4","run_id":"asking","agent":"chatter","tenant":"background","kind":"question","tool":"ask_human","call_id":"call_363193e8f5885a7f4ae795ba","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"created_at":"2026-01-01T00:00:00Z"},"key":"6358d251e96cbf870946651abe6cddc4","attempt":1,"started_at":1767225600.0}],"follow_ups":[{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"b\"}: rejected]\nA person (dana) declined this call. Nothing ran. Do not ask for the same again.","is_error":true,"outcome":{"run_id":"2ba795126e288870ade5436b2d2bac9d","call_id":"call_8f93e05ee6d3aea6bce96945","tool":"later","status":"rejected"}}],"effects":2,"turn":1}', NULL, NULL, NULL, 's', NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (53, 'forked', 'parallel', 'change', 'awaiting_input', 7, 2, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"af0c415360d6dfb8dcd38cdba44b3abf","deciders":["dana"],"calls":[{"id":"call_c95e44f90ab2c9505e7003c9","tool":"review","given":{"what":"forked"},"args":{"what":"forked"},"vetted":true,"safety":{"has_branches":true},"action":{"id":"a431a73fca6c408cc1cbc0d0de0a5764","run_id":"forked","agent":"change","tenant":"parallel","kind":"approval","status":"approved","tool":"review","call_id":"call_c95e44f90ab2c9505e7003c9","args":{"what":"forked"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"a431a73fca6c408cc1cbc0d0de0a5764","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"branching":true,"move":{"source":"new","dest":"made","on_reject":"dropped"},"gated":true,"votes":[{"name":"dana","roles":["finance"]}],"key":"289c03932f8a0d7060e8bfe3f6d3094a","attempt":1,"started_at":1767225600.0},{"id":"branch_window:call_c95e44f90ab2c9505e7003c9","tool":"window","given":{"what":"forked"},"args":{"what":"forked"},"vetted":true,"safety":{"undoable":true},"branch":{"name":"window","tool":"review","call_id":"call_c95e44f90ab2c9505e7003c9","stage":"new"},"inherited":[{"branch":"its edge"}],"key":"7a1dd784ee986fd42587deda45c246b6","attempt":1,"started_at":1767225600.0,"deed_id":"abe5d90d01cb7dad","result":{"role":"tool","content":"forked","call_id":"branch_window:call_c95e44f90ab2c9505e7003c9"},"journalled":true},{"id":"branch_legal:call_c95e44f90ab2c9505e7003c9","tool":"legal","given":{"what":"forked"},"args":{"what":"forked"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"db546c9079c9c5ed301ba1811d0f423a","run_id":"forked","agent":"change","tenant":"parallel","kind":"approval","tool":"legal","call_id":"branch_legal:call_c95e44f90ab2c9505e7003c9","args":{"what":"forked"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"branch":{"name":"legal","tool":"review","call_id":"call_c95e44f90ab2c9505e7003c9","stage":"new"},"created_at":"2026-01-01T00:00:00Z"},"branch":{"name":"legal","tool":"review","call_id":"call_c95e44f90ab2c9505e7003c9","stage":"new"},"gated":true,"inherited":[{"branch":"its edge"}]}],"effects":2,"turn":1,"stage":"new","automatic":true}', 'new', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (54, 'rolling back', 'parallel', 'change', 'resuming', 8, 2, 1767225600, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"f8fea1e52b2a93aeab2fb76e9e96f41e","deciders":["dana"],"calls":[{"id":"call_a9a0fcc3b02cc625c9f6568d","tool":"review","given":{"what":"rolling back"},"args":{"what":"rolling back"},"vetted":true,"safety":{"has_branches":true},"action":{"id":"013a4e716b0eb4a60fcfb7f02e96d020","run_id":"rolling back","agent":"change","tenant":"parallel","kind":"approval","status":"approved","tool":"review","call_id":"call_a9a0fcc3b02cc625c9f6568d","args":{"what":"rolling back"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"013a4e716b0eb4a60fcfb7f02e96d020","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"move":{"source":"new","dest":"made","on_reject":"dropped"},"gated":true,"votes":[{"name":"dana","roles":["finance"]}],"key":"9a66f4d357ed85f0b35c4e9887bcb0e9","attempt":1,"started_at":1767225600.0,"cause":"legal"},{"id":"branch_window:call_a9a0fcc3b02cc625c9f6568d","tool":"window","given":{"what":"rolling back"},"args":{"what":"rolling back"},"vetted":true,"safety":{"undoable":true},"branch":{"name":"window","tool":"review","call_id":"call_a9a0fcc3b02cc625c9f6568d","stage":"new"},"inherited":[{"branch":"its edge"}],"key":"0c68bfa6e50721d525fb6e7a2f0c53cb","attempt":1,"started_at":1767225600.0,"deed_id":"cf576f7c5f58b2cd","result":{"role":"tool","content":"rolling back","call_id":"branch_window:call_a9a0fcc3b02cc625c9f6568d"},"journalled":true},{"id":"branch_legal:call_a9a0fcc3b02cc625c9f6568d","tool":"legal","given":{"what":"rolling back"},"args":{"what":"rolling back"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"2c7a1cb2fe01180d785b8b5b06082830","run_id":"rolling back","agent":"change","tenant":"parallel","kind":"approval","status":"rejected","tool":"legal","call_id":"branch_legal:call_a9a0fcc3b02cc625c9f6568d","args":{"what":"rolling back"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"decisions":[{"action_id":"2c7a1cb2fe01180d785b8b5b06082830","verdict":"reject","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"branch":{"name":"legal","tool":"review","call_id":"call_a9a0fcc3b02cc625c9f6568d","stage":"new"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"branch":{"name":"legal","tool":"review","call_id":"call_a9a0fcc3b02cc625c9f6568d","stage":"new"},"gated":true,"inherited":[{"branch":"its edge"}],"result":{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again.","call_id":"branch_legal:call_a9a0fcc3b02cc625c9f6568d","is_error":true},"declined":true,"journalled":true},{"id":"undo_cf576f7c5f58b2cd","tool":"undo_window","given":{"what":"rolling back"},"args":{"what":"rolling back"},"undoes":{"id":"cf576f7c5f58b2cd","tool":"window","stage":null,"given":{"what":"rolling back"},"args":{"what":"rolling back"},"result":"rolling back","policy":[{"branch":"its edge"}],"branch":{"name":"window","tool":"review","call_id":"call_a9a0fcc3b02cc625c9f6568d","stage":"new"}}}],"effects":2,"turn":1,"stage":"new","automatic":true}', 'new', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (50, 'team', 'parallel', 'team', 'awaiting_input', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"4f8906cf3a4f109f8c00f6b7dcc297d1","calls":[{"id":"call_fdcdd51c53f0cfd989998cc8","tool":"writer","given":{"input":"Write"},"args":{"input":"Write"},"vetted":true,"child":"writer","safety":{"parallel":true},"action":{"id":"eb6f544c49920035f5f782454053f7ae","run_id":"team","agent":"team","tenant":"parallel","kind":"child","tool":"writer","call_id":"call_fdcdd51c53f0cfd989998cc8","args":{"input":"Write"},"prompt":"Agent writer is at work, in run 1f2941875a79131a784d4797edf8b37e.","child_id":"1f2941875a79131a784d4797edf8b37e","created_at":"2026-01-01T00:00:00Z"},"key":"99c95a2487bde25763b5cbf947fd72b4","attempt":1,"started_at":1767225600.0,"below":[{"id":"6ac99f5bee3b2acff8862902959aaa9f","run_id":"1f2941875a79131a784d4797edf8b37e","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_168a2676ae0d69a9","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}],"child_tokens":[0,0,0]},{"id":"call_983ddbb95762cd892ca411f7","tool":"writer","given":{"input":"Write"},"args":{"input":"Write"},"vetted":true,"child":"writer","safety":{"parallel":true},"action":{"id":"eba8d8155e432f8defe6cec3f6ae6081","run_id":"team","agent":"team","tenant":"parallel","kind":"child","tool":"writer","call_id":"call_983ddbb95762cd892ca411f7","args":{"input":"Write"},"prompt":"Agent writer is at work, in run 5141f514fcd26609873f2a7881ce703e.","child_id":"5141f514fcd26609873f2a7881ce703e","created_at":"2026-01-01T00:00:00Z"},"key":"65357bc3e4409a9afa3487ba5dd5f0ad","attempt":1,"started_at":1767225600.0,"below":[{"id":"934d80dd9a409915cf998375ea5e72c0","run_id":"5141f514fcd26609873f2a7881ce703e","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_4bd3799510976a78","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}],"child_tokens":[0,0,0]}],"effects":3,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (56, 'erased', 'sealed', '', 'removed', 8, 2, NULL, '', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (57, 'approved', 'sealed', 'payer', 'done', 8, 2, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","deciders":["dana"],"effects":3,"turn":2,"evidence_since":1767225600.0}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_seals VALUES (1, 'eyJhbGciOiJFUzI1NiIsInR5cCI6ImZzbS1hZ2VudC1zZWFsIiwia2lkIjoiRnItT3pZeEhiMzc5RUI0SUU0Yk9hU2RBNDRPeGVHLXJHUEdSV3FPTkRlMCJ9.eyJudW1iZXIiOjEsInByZXZpb3VzIjoiIiwiZW50cmllcyI6ImE1MjU1Yzc0N2Q4ZWRjNWJmZmRkZTlmODU4OTlkZTNiM2ExZDFmNTc0MGMxYTAyMmE0ZDI1ZWEwMThiNTRmM2UiLCJjb3VudCI6MywiaWF0IjoxNzY3MjI1NjAwfQ.rMXgbXS0OROcyYAVCioDVb-WW6BvZ7YZkd7P5MYHGtWoEyf34FtOqRJ3cN3Eri95IsDKEkarLTKeK2_N8Rylxg', '1 46d270f1a235854c144b6f4fb1422c60a0b8821f0b3e59e516219d914fa030c1 96bee52bbaa9d942
2 b1448dc18e17144e4af5897bffd0ab423e943dc284a2d0c3f1c61fbbe27a58f0 f891efecb8ce603c
3 630872ec56b76ff347ef49cd5da2fb7732b0f8e8791d8b0416c95b58dc7b638a 7781ab8944860340
');
INSERT INTO public.fsm_agent_seals VALUES (2, 'eyJhbGciOiJFUzI1NiIsInR5cCI6ImZzbS1hZ2VudC1zZWFsIiwia2lkIjoiRnItT3pZeEhiMzc5RUI0SUU0Yk9hU2RBNDRPeGVHLXJHUEdSV3FPTkRlMCJ9.eyJudW1iZXIiOjIsInByZXZpb3VzIjoiNGE4MDhiNmNhZGFjMzk1ZjY5YjM0ZDc5NDA1NDVmNGUwODMyNGEzM2EzMzM3YzQwMWEzYzU4OGYxZmE5OTBjMiIsImVudHJpZXMiOiJjMzE4Njc4YTNmMWQzZjZkMWQyZTU1YWIwM2Q4NWFiYjcxNGEzYjRmNWQ1M2FlZjMyYjhkZWM2ZjhkOTcyMDgyIiwiY291bnQiOjUsImlhdCI6MTc2NzIyNTYwMH0.1Evxn1q3Fg49bNZMZv8dG-fh_1adK1eUfgKls48OCSK_KSgPvzVcux1mKnQ5Rp8hh6PWcDAtMRKuwCvT9IJeCA', '4 db8c851b4b6c86d4296cb0e238b77e3681dada38f5a07e2881b61f0e4766aaa5 b96a179815e8790e
5 f4c35ec845be54dab0c35915cff8f00ca8f4f3d5dd58ef9e201b4a4f90a221da 5e3af1112d3c2ede
6 11185cb5753c45fabfd70abfe2b0958f99afa20a835fa903295ad73af15001bb 835ef98ae72cea5a
7 af0fb1d03a665b59acdc165d0812b69e3c90c767d3fcceda3441d86170ea49ad ffa938a600e1afdf
8 5fabb3dad4fb7f12019311747cadf7d147d4a015af4909a2d75ba59ba5069f9b abb8d7b94161456f
');
INSERT INTO public.fsm_agent_sessions VALUES ('', 'chat', 'ann', 28, 1767225600);
INSERT INTO public.fsm_agent_sessions VALUES ('background', 's', NULL, 49, 1767225600);
INSERT INTO public.fsm_agent_shared VALUES ('', '', 'orders', 1, '1');
INSERT INTO public.fsm_agent_shared VALUES ('', 'session:chat', 'vars', 1, '{"cart":["tea"]}');
INSERT INTO public.fsm_agent_shared VALUES ('sealed', '', 'kept', 1, '{"public_key":"-----BEGIN PUBLIC KEY-----\nMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEXkdAyeVPoelf2Ivdb8kMojRAs1jS\nOi+OKQDZVSRxtsF7gBk0HVqX2eQvFdgFPJvQHHbxAqVR8ZA8974aNQEU6w==\n-----END PUBLIC KEY-----\n","seals":["eyJhbGciOiJFUzI1NiIsInR5cCI6ImZzbS1hZ2VudC1zZWFsIiwia2lkIjoiRnItT3pZeEhiMzc5RUI0SUU0Yk9hU2RBNDRPeGVHLXJHUEdSV3FPTkRlMCJ9.eyJudW1iZXIiOjEsInByZXZpb3VzIjoiIiwiZW50cmllcyI6ImE1MjU1Yzc0N2Q4ZWRjNWJmZmRkZTlmODU4OTlkZTNiM2ExZDFmNTc0MGMxYTAyMmE0ZDI1ZWEwMThiNTRmM2UiLCJjb3VudCI6MywiaWF0IjoxNzY3MjI1NjAwfQ.rMXgbXS0OROcyYAVCioDVb-WW6BvZ7YZkd7P5MYHGtWoEyf34FtOqRJ3cN3Eri95IsDKEkarLTKeK2_N8Rylxg","eyJhbGciOiJFUzI1NiIsInR5cCI6ImZzbS1hZ2VudC1zZWFsIiwia2lkIjoiRnItT3pZeEhiMzc5RUI0SUU0Yk9hU2RBNDRPeGVHLXJHUEdSV3FPTkRlMCJ9.eyJudW1iZXIiOjIsInByZXZpb3VzIjoiNGE4MDhiNmNhZGFjMzk1ZjY5YjM0ZDc5NDA1NDVmNGUwODMyNGEzM2EzMzM3YzQwMWEzYzU4OGYxZmE5OTBjMiIsImVudHJpZXMiOiJjMzE4Njc4YTNmMWQzZjZkMWQyZTU1YWIwM2Q4NWFiYjcxNGEzYjRmNWQ1M2FlZjMyYjhkZWM2ZjhkOTcyMDgyIiwiY291bnQiOjUsImlhdCI6MTc2NzIyNTYwMH0.1Evxn1q3Fg49bNZMZv8dG-fh_1adK1eUfgKls48OCSK_KSgPvzVcux1mKnQ5Rp8hh6PWcDAtMRKuwCvT9IJeCA"]}');
INSERT INTO public.fsm_agent_shared VALUES ('', '', 'key of the charge', 1, '"24cfe990fe2d5ea1183d9862543bd7d5"');
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 2, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 2, 0);
INSERT INTO public.fsm_agent_terms VALUES (5345015096558619907, 2, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 2, 0);
INSERT INTO public.fsm_agent_terms VALUES (7434103873174441964, 2, 0);
INSERT INTO public.fsm_agent_terms VALUES (-93218054019484887, 2, 0);
INSERT INTO public.fsm_agent_terms VALUES (6650333909646963638, 2, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2254614252650249897, 2, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7625900921460880922, 2, 0);
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 3, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 3, 0);
INSERT INTO public.fsm_agent_terms VALUES (5345015096558619907, 3, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 3, 0);
INSERT INTO public.fsm_agent_terms VALUES (7434103873174441964, 3, 0);
INSERT INTO public.fsm_agent_terms VALUES (-93218054019484887, 3, 0);
INSERT INTO public.fsm_agent_terms VALUES (6650333909646963638, 3, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2254614252650249897, 3, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7625900921460880922, 3, 0);
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 4, 0);
INSERT INTO public.fsm_agent_terms VALUES (4881443037575182399, 4, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 4, 0);
INSERT INTO public.fsm_agent_terms VALUES (6407472388063025520, 5, 0);
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 5, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 5, 0);
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 6, 0);
INSERT INTO public.fsm_agent_terms VALUES (5345015096558619907, 6, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 6, 0);
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 7, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 7, 0);
INSERT INTO public.fsm_agent_terms VALUES (5345015096558619907, 7, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 7, 0);
INSERT INTO public.fsm_agent_terms VALUES (7434103873174441964, 7, 0);
INSERT INTO public.fsm_agent_terms VALUES (-93218054019484887, 7, 0);
INSERT INTO public.fsm_agent_terms VALUES (6650333909646963638, 7, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2254614252650249897, 7, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7625900921460880922, 7, 0);
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 8, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 8, 0);
INSERT INTO public.fsm_agent_terms VALUES (5345015096558619907, 8, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 8, 0);
INSERT INTO public.fsm_agent_terms VALUES (7434103873174441964, 8, 0);
INSERT INTO public.fsm_agent_terms VALUES (-93218054019484887, 8, 0);
INSERT INTO public.fsm_agent_terms VALUES (6650333909646963638, 8, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2254614252650249897, 8, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7625900921460880922, 8, 0);
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 9, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 9, 0);
INSERT INTO public.fsm_agent_terms VALUES (5345015096558619907, 9, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 9, 0);
INSERT INTO public.fsm_agent_terms VALUES (7434103873174441964, 9, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1655506888475141658, 9, 0);
INSERT INTO public.fsm_agent_terms VALUES (-93218054019484887, 9, 0);
INSERT INTO public.fsm_agent_terms VALUES (6650333909646963638, 9, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2254614252650249897, 9, 0);
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 10, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 10, 0);
INSERT INTO public.fsm_agent_terms VALUES (5345015096558619907, 10, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 10, 0);
INSERT INTO public.fsm_agent_terms VALUES (7434103873174441964, 10, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1655506888475141658, 10, 0);
INSERT INTO public.fsm_agent_terms VALUES (-93218054019484887, 10, 0);
INSERT INTO public.fsm_agent_terms VALUES (6650333909646963638, 10, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2254614252650249897, 10, 0);
INSERT INTO public.fsm_agent_terms VALUES (-419484949977273810, 11, 0);
INSERT INTO public.fsm_agent_terms VALUES (8509685476918525328, 11, 0);
INSERT INTO public.fsm_agent_terms VALUES (3036296738191757458, 11, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7916539161008206764, 11, 0);
INSERT INTO public.fsm_agent_terms VALUES (-3005438326910200062, 11, 0);
INSERT INTO public.fsm_agent_terms VALUES (-9153134211403455775, 11, 0);
INSERT INTO public.fsm_agent_terms VALUES (-762291484603189472, 11, 0);
INSERT INTO public.fsm_agent_terms VALUES (5634593797068148868, 11, 0);
INSERT INTO public.fsm_agent_terms VALUES (-650739006677392854, 11, 0);
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 12, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 12, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5924700481237347288, 12, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 12, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1655506888475141658, 12, 0);
INSERT INTO public.fsm_agent_terms VALUES (-93218054019484887, 12, 0);
INSERT INTO public.fsm_agent_terms VALUES (784650631267248037, 12, 0);
INSERT INTO public.fsm_agent_terms VALUES (6650333909646963638, 12, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7625900921460880922, 12, 0);
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 13, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 13, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5924700481237347288, 13, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 13, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1655506888475141658, 13, 0);
INSERT INTO public.fsm_agent_terms VALUES (-93218054019484887, 13, 0);
INSERT INTO public.fsm_agent_terms VALUES (784650631267248037, 13, 0);
INSERT INTO public.fsm_agent_terms VALUES (6650333909646963638, 13, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7625900921460880922, 13, 0);
INSERT INTO public.fsm_agent_terms VALUES (2756231792351822971, 13, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 14, 0);
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 14, 0);
INSERT INTO public.fsm_agent_terms VALUES (-6232653289778773189, 14, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 14, 0);
INSERT INTO public.fsm_agent_terms VALUES (1820453921878960675, 14, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7142068313673234865, 14, 0);
INSERT INTO public.fsm_agent_terms VALUES (5163035413644019914, 14, 0);
INSERT INTO public.fsm_agent_terms VALUES (-9096912733447774776, 14, 0);
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 15, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 15, 0);
INSERT INTO public.fsm_agent_terms VALUES (-3891018092766593514, 15, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 15, 0);
INSERT INTO public.fsm_agent_terms VALUES (-3718162446501288585, 15, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8535073609251287486, 15, 0);
INSERT INTO public.fsm_agent_terms VALUES (8720718643539567515, 15, 0);
INSERT INTO public.fsm_agent_terms VALUES (-640278773354784208, 15, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2043240436801378724, 15, 0);
INSERT INTO public.fsm_agent_terms VALUES (5091118503014781987, 15, 0);
INSERT INTO public.fsm_agent_terms VALUES (8972173440013077942, 15, 0);
INSERT INTO public.fsm_agent_terms VALUES (-9096912733447774776, 15, 0);
INSERT INTO public.fsm_agent_terms VALUES (6192408940995074733, 15, 0);
INSERT INTO public.fsm_agent_terms VALUES (6816665581761252104, 15, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4589168200936147207, 15, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5686041450952003068, 15, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7655167266766696108, 15, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1833396548888684428, 15, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1639645626140893089, 15, 0);
INSERT INTO public.fsm_agent_terms VALUES (6882119479298210116, 15, 0);
INSERT INTO public.fsm_agent_terms VALUES (1527392045097659253, 15, 0);
INSERT INTO public.fsm_agent_terms VALUES (7041433597762218596, 15, 0);
INSERT INTO public.fsm_agent_terms VALUES (8543725723649820361, 15, 0);
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 16, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 16, 0);
INSERT INTO public.fsm_agent_terms VALUES (-967413219453814476, 16, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 16, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4081283443820307232, 16, 0);
INSERT INTO public.fsm_agent_terms VALUES (5254876516231722120, 16, 0);
INSERT INTO public.fsm_agent_terms VALUES (7524478417960519686, 16, 0);
INSERT INTO public.fsm_agent_terms VALUES (311090767133755357, 16, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5048440719527284619, 16, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8159905137875119760, 17, 0);
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 17, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 17, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 17, 0);
INSERT INTO public.fsm_agent_terms VALUES (5254876516231722120, 17, 0);
INSERT INTO public.fsm_agent_terms VALUES (7524478417960519686, 17, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2096550336369488628, 17, 0);
INSERT INTO public.fsm_agent_terms VALUES (-640278773354784208, 17, 0);
INSERT INTO public.fsm_agent_terms VALUES (3112848968228294959, 17, 0);
INSERT INTO public.fsm_agent_terms VALUES (5827061402484797491, 17, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (-3041067650366965444, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (4987528701564032482, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (5345015096558619907, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (-3307399552732410435, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (-6051179599549351040, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (8972173440013077942, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2043240436801378724, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (-93218054019484887, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (6650333909646963638, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5261128935378532010, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2550007830735057447, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (5345015096558619907, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2043240436801378724, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (6650333909646963638, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (7434103873174441964, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1655506888475141658, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (-93218054019484887, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2254614252650249897, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1655506888475141658, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 20, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 20, 0);
INSERT INTO public.fsm_agent_terms VALUES (3683352032348778186, 20, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 20, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4081283443820307232, 20, 0);
INSERT INTO public.fsm_agent_terms VALUES (4367600124212594443, 20, 0);
INSERT INTO public.fsm_agent_terms VALUES (-3718162446501288585, 20, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7994939286496032349, 20, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1655506888475141658, 20, 0);
INSERT INTO public.fsm_agent_terms VALUES (-3120562051877055134, 20, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1639645626140893089, 20, 0);
INSERT INTO public.fsm_agent_terms VALUES (6108387044098634090, 21, 0);
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 21, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 21, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 21, 0);
INSERT INTO public.fsm_agent_terms VALUES (4367600124212594443, 21, 0);
INSERT INTO public.fsm_agent_terms VALUES (5839898426547271622, 21, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4517662480630672852, 21, 0);
INSERT INTO public.fsm_agent_terms VALUES (500136974031349708, 21, 0);
INSERT INTO public.fsm_agent_terms VALUES (4735077468464118935, 21, 0);
INSERT INTO public.fsm_agent_terms VALUES (-3585670881353647838, 21, 0);
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 22, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 22, 0);
INSERT INTO public.fsm_agent_terms VALUES (3548040342891049572, 22, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 22, 0);
INSERT INTO public.fsm_agent_terms VALUES (1820453921878960675, 22, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7142068313673234865, 22, 0);
INSERT INTO public.fsm_agent_terms VALUES (5163035413644019914, 22, 0);
INSERT INTO public.fsm_agent_terms VALUES (-9096912733447774776, 22, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8159905137875119760, 23, 0);
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 23, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 23, 0);
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 24, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8000994377023609754, 24, 0);
INSERT INTO public.fsm_agent_terms VALUES (-6298573038144541352, 24, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8515507276416749794, 24, 0);
INSERT INTO public.fsm_agent_terms VALUES (974087452660790946, 24, 0);
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 25, 0);
INSERT INTO public.fsm_agent_terms VALUES (4475427833252384721, 25, 0);
INSERT INTO public.fsm_agent_terms VALUES (1867528499140058276, 25, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8000994377023609754, 25, 0);
INSERT INTO public.fsm_agent_terms VALUES (8972173440013077942, 25, 0);
INSERT INTO public.fsm_agent_terms VALUES (7606883665164711988, 25, 0);
INSERT INTO public.fsm_agent_terms VALUES (974087452660790946, 25, 0);
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 26, 0);
INSERT INTO public.fsm_agent_terms VALUES (4475427833252384721, 26, 0);
INSERT INTO public.fsm_agent_terms VALUES (1867528499140058276, 26, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8000994377023609754, 26, 0);
INSERT INTO public.fsm_agent_terms VALUES (8972173440013077942, 26, 0);
INSERT INTO public.fsm_agent_terms VALUES (7606883665164711988, 26, 0);
INSERT INTO public.fsm_agent_terms VALUES (974087452660790946, 26, 0);
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 27, 0);
INSERT INTO public.fsm_agent_terms VALUES (4475427833252384721, 27, 0);
INSERT INTO public.fsm_agent_terms VALUES (1867528499140058276, 27, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8000994377023609754, 27, 0);
INSERT INTO public.fsm_agent_terms VALUES (8972173440013077942, 27, 0);
INSERT INTO public.fsm_agent_terms VALUES (7606883665164711988, 27, 0);
INSERT INTO public.fsm_agent_terms VALUES (974087452660790946, 27, 0);
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 28, 0);
INSERT INTO public.fsm_agent_terms VALUES (4475427833252384721, 28, 0);
INSERT INTO public.fsm_agent_terms VALUES (1867528499140058276, 28, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8000994377023609754, 28, 0);
INSERT INTO public.fsm_agent_terms VALUES (8972173440013077942, 28, 0);
INSERT INTO public.fsm_agent_terms VALUES (7606883665164711988, 28, 0);
INSERT INTO public.fsm_agent_terms VALUES (974087452660790946, 28, 0);
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 29, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 29, 0);
INSERT INTO public.fsm_agent_terms VALUES (5345015096558619907, 29, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 29, 0);
INSERT INTO public.fsm_agent_terms VALUES (7434103873174441964, 29, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1655506888475141658, 29, 0);
INSERT INTO public.fsm_agent_terms VALUES (-93218054019484887, 29, 0);
INSERT INTO public.fsm_agent_terms VALUES (6650333909646963638, 29, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2254614252650249897, 29, 0);
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 30, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 30, 0);
INSERT INTO public.fsm_agent_terms VALUES (3548040342891049572, 30, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 30, 0);
INSERT INTO public.fsm_agent_terms VALUES (1820453921878960675, 30, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7142068313673234865, 30, 0);
INSERT INTO public.fsm_agent_terms VALUES (5163035413644019914, 30, 0);
INSERT INTO public.fsm_agent_terms VALUES (-9096912733447774776, 30, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8447465090746050144, 31, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8969579373272748507, 31, 0);
INSERT INTO public.fsm_agent_terms VALUES (6536201907933021149, 31, 0);
INSERT INTO public.fsm_agent_terms VALUES (2971551409986043280, 31, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7139068956526302185, 31, 0);
INSERT INTO public.fsm_agent_terms VALUES (8408691076614458597, 31, 0);
INSERT INTO public.fsm_agent_terms VALUES (1019902197608823796, 32, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8447465090746050144, 32, 0);
INSERT INTO public.fsm_agent_terms VALUES (6536201907933021149, 32, 0);
INSERT INTO public.fsm_agent_terms VALUES (2971551409986043280, 32, 0);
INSERT INTO public.fsm_agent_terms VALUES (8408691076614458597, 32, 0);
INSERT INTO public.fsm_agent_terms VALUES (3905859609474492340, 32, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8447465090746050144, 33, 0);
INSERT INTO public.fsm_agent_terms VALUES (6536201907933021149, 33, 0);
INSERT INTO public.fsm_agent_terms VALUES (2971551409986043280, 33, 0);
INSERT INTO public.fsm_agent_terms VALUES (8408691076614458597, 33, 0);
INSERT INTO public.fsm_agent_terms VALUES (6228275135006729402, 33, 0);
INSERT INTO public.fsm_agent_terms VALUES (3905859609474492340, 33, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2548525194316522774, 33, 0);
INSERT INTO public.fsm_agent_terms VALUES (4942198896291333454, 34, 0);
INSERT INTO public.fsm_agent_terms VALUES (-3575326726358820895, 34, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2195884386883232271, 34, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5811482071611769456, 34, 0);
INSERT INTO public.fsm_agent_terms VALUES (1616318077750239713, 34, 0);
INSERT INTO public.fsm_agent_terms VALUES (5194427532465221086, 34, 0);
INSERT INTO public.fsm_agent_terms VALUES (5728156793166482304, 34, 0);
INSERT INTO public.fsm_agent_terms VALUES (659639924552064348, 34, 0);
INSERT INTO public.fsm_agent_terms VALUES (1189067711776042685, 34, 0);
INSERT INTO public.fsm_agent_terms VALUES (46456251168951671, 34, 0);
INSERT INTO public.fsm_agent_terms VALUES (8606780034541249437, 34, 0);
INSERT INTO public.fsm_agent_terms VALUES (6487111011392988064, 34, 0);
INSERT INTO public.fsm_agent_terms VALUES (5653826480421279176, 34, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5103251561423663428, 34, 0);
INSERT INTO public.fsm_agent_terms VALUES (6349786758855502735, 34, 0);
INSERT INTO public.fsm_agent_terms VALUES (-211024227576186952, 34, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1742085073084057279, 34, 0);
INSERT INTO public.fsm_agent_terms VALUES (4500667888221982298, 34, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1203561780038096192, 34, 0);
INSERT INTO public.fsm_agent_terms VALUES (-101860256135719671, 34, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4906008860533906885, 34, 0);
INSERT INTO public.fsm_agent_terms VALUES (1184424336371377995, 34, 0);
INSERT INTO public.fsm_agent_terms VALUES (6414711871301008308, 34, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2830618388250313547, 34, 0);
INSERT INTO public.fsm_agent_terms VALUES (8106864144302282271, 34, 0);
INSERT INTO public.fsm_agent_terms VALUES (1945900767249128981, 35, 0);
INSERT INTO public.fsm_agent_terms VALUES (-3575326726358820895, 35, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2195884386883232271, 35, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5811482071611769456, 35, 0);
INSERT INTO public.fsm_agent_terms VALUES (4942198896291333454, 36, 0);
INSERT INTO public.fsm_agent_terms VALUES (3433949602615584282, 36, 0);
INSERT INTO public.fsm_agent_terms VALUES (-3575326726358820895, 36, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2195884386883232271, 36, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5811482071611769456, 36, 0);
INSERT INTO public.fsm_agent_terms VALUES (6349786758855502735, 36, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4365529784843272816, 37, 0);
INSERT INTO public.fsm_agent_terms VALUES (1566689823556982931, 37, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1810829958238722654, 37, 0);
INSERT INTO public.fsm_agent_terms VALUES (817648129950076180, 37, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7583136181259766839, 37, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5762759991354605848, 37, 0);
INSERT INTO public.fsm_agent_terms VALUES (-6643225327098085073, 37, 0);
INSERT INTO public.fsm_agent_terms VALUES (8652760373223580491, 37, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1975470138679202586, 37, 0);
INSERT INTO public.fsm_agent_terms VALUES (8098840144796024936, 37, 0);
INSERT INTO public.fsm_agent_terms VALUES (6069674980231582498, 37, 0);
INSERT INTO public.fsm_agent_terms VALUES (2181756551661778739, 37, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8124205801464598424, 37, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2830625832077476089, 38, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4365529784843272816, 38, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1810829958238722654, 38, 0);
INSERT INTO public.fsm_agent_terms VALUES (817648129950076180, 38, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7583136181259766839, 38, 0);
INSERT INTO public.fsm_agent_terms VALUES (-6782213110337834560, 38, 0);
INSERT INTO public.fsm_agent_terms VALUES (-6643225327098085073, 38, 0);
INSERT INTO public.fsm_agent_terms VALUES (8652760373223580491, 38, 0);
INSERT INTO public.fsm_agent_terms VALUES (1566689823556982931, 38, 0);
INSERT INTO public.fsm_agent_terms VALUES (8103368941452612356, 38, 0);
INSERT INTO public.fsm_agent_terms VALUES (5301587900360274018, 38, 0);
INSERT INTO public.fsm_agent_terms VALUES (-736675181671097145, 38, 0);
INSERT INTO public.fsm_agent_terms VALUES (5825428071186401627, 38, 0);
INSERT INTO public.fsm_agent_terms VALUES (5536027067193720208, 39, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1736323366656649355, 39, 0);
INSERT INTO public.fsm_agent_terms VALUES (5428235853078012372, 39, 0);
INSERT INTO public.fsm_agent_terms VALUES (5536027067193720208, 40, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1736323366656649355, 40, 0);
INSERT INTO public.fsm_agent_terms VALUES (5428235853078012372, 40, 0);
INSERT INTO public.fsm_agent_terms VALUES (2686307173126212971, 41, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1736323366656649355, 41, 0);
INSERT INTO public.fsm_agent_terms VALUES (5604932703617283762, 41, 0);
INSERT INTO public.fsm_agent_terms VALUES (3856544177882647087, 41, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5471459551832483630, 41, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7435465231545908255, 41, 0);
INSERT INTO public.fsm_agent_terms VALUES (4336502747663743283, 41, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5353845584683679899, 41, 0);
INSERT INTO public.fsm_agent_terms VALUES (5536027067193720208, 41, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5523174126222894800, 41, 0);
INSERT INTO public.fsm_agent_terms VALUES (748173222772258399, 41, 0);
INSERT INTO public.fsm_agent_terms VALUES (5428235853078012372, 41, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5652032319164702754, 41, 0);
INSERT INTO public.fsm_agent_terms VALUES (5536027067193720208, 42, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1446037011692401004, 42, 0);
INSERT INTO public.fsm_agent_terms VALUES (5428235853078012372, 42, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5471459551832483630, 43, 0);
INSERT INTO public.fsm_agent_terms VALUES (-6204179203938500012, 43, 0);
INSERT INTO public.fsm_agent_terms VALUES (5536027067193720208, 43, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1446037011692401004, 43, 0);
INSERT INTO public.fsm_agent_terms VALUES (5428235853078012372, 43, 0);
INSERT INTO public.fsm_agent_terms VALUES (5536027067193720208, 44, 0);
INSERT INTO public.fsm_agent_terms VALUES (7366731197520397359, 44, 0);
INSERT INTO public.fsm_agent_terms VALUES (5428235853078012372, 44, 0);
INSERT INTO public.fsm_agent_terms VALUES (7366731197520397359, 45, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5471459551832483630, 45, 0);
INSERT INTO public.fsm_agent_terms VALUES (-6204179203938500012, 45, 0);
INSERT INTO public.fsm_agent_terms VALUES (5536027067193720208, 45, 0);
INSERT INTO public.fsm_agent_terms VALUES (5428235853078012372, 45, 0);
INSERT INTO public.fsm_agent_terms VALUES (5536027067193720208, 46, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2523960338912720459, 46, 0);
INSERT INTO public.fsm_agent_terms VALUES (5428235853078012372, 46, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2523960338912720459, 47, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5471459551832483630, 47, 0);
INSERT INTO public.fsm_agent_terms VALUES (-6204179203938500012, 47, 0);
INSERT INTO public.fsm_agent_terms VALUES (5536027067193720208, 47, 0);
INSERT INTO public.fsm_agent_terms VALUES (5997670523954404271, 47, 0);
INSERT INTO public.fsm_agent_terms VALUES (5428235853078012372, 47, 0);
INSERT INTO public.fsm_agent_terms VALUES (406203145879309277, 43, 0);
INSERT INTO public.fsm_agent_terms VALUES (2686307173126212971, 48, 0);
INSERT INTO public.fsm_agent_terms VALUES (5604932703617283762, 48, 0);
INSERT INTO public.fsm_agent_terms VALUES (3856544177882647087, 48, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5471459551832483630, 48, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7435465231545908255, 48, 0);
INSERT INTO public.fsm_agent_terms VALUES (4336502747663743283, 48, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5353845584683679899, 48, 0);
INSERT INTO public.fsm_agent_terms VALUES (5536027067193720208, 48, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1446037011692401004, 48, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5523174126222894800, 48, 0);
INSERT INTO public.fsm_agent_terms VALUES (748173222772258399, 48, 0);
INSERT INTO public.fsm_agent_terms VALUES (5428235853078012372, 48, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5652032319164702754, 48, 0);
INSERT INTO public.fsm_agent_terms VALUES (5536027067193720208, 49, 0);
INSERT INTO public.fsm_agent_terms VALUES (5428235853078012372, 49, 0);
INSERT INTO public.fsm_agent_terms VALUES (5981763496293521158, 49, 0);
INSERT INTO public.fsm_agent_terms VALUES (5124998872635960626, 49, 0);
INSERT INTO public.fsm_agent_terms VALUES (-3611607526902980887, 49, 0);
INSERT INTO public.fsm_agent_terms VALUES (-700231813936337892, 49, 0);
INSERT INTO public.fsm_agent_terms VALUES (5997670523954404271, 49, 0);
INSERT INTO public.fsm_agent_terms VALUES (406203145879309277, 45, 0);
INSERT INTO public.fsm_agent_terms VALUES (3991129313383855973, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4394135754295403637, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (766197565091184016, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (4787480696191601469, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (8248458203144510230, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4633325740745687575, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (6243018892811416054, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (1693978545330575220, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (8153492267158595935, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (5765866284652709771, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (6967670936637366847, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (2033347882218504587, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5899926169661790637, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (8153492267158595935, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (766197565091184016, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (2033347882218504587, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (8153492267158595935, 52, 0);
INSERT INTO public.fsm_agent_terms VALUES (766197565091184016, 52, 0);
INSERT INTO public.fsm_agent_terms VALUES (2033347882218504587, 52, 0);
INSERT INTO public.fsm_agent_terms VALUES (-955709615521963918, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (-449758886546257053, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4191535974871869884, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (7335017138133353162, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8217849345018750117, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (8905256100993932089, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (1049145411586670963, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8217849345018750117, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (-955709615521963918, 52, 0);
INSERT INTO public.fsm_agent_terms VALUES (-449758886546257053, 52, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4191535974871869884, 52, 0);
INSERT INTO public.fsm_agent_terms VALUES (7335017138133353162, 52, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8217849345018750117, 52, 0);
INSERT INTO public.fsm_agent_terms VALUES (8905256100993932089, 52, 0);
INSERT INTO public.fsm_agent_terms VALUES (1049145411586670963, 52, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8615478398262026812, 53, 0);
INSERT INTO public.fsm_agent_terms VALUES (-449758886546257053, 53, 0);
INSERT INTO public.fsm_agent_terms VALUES (8248458203144510230, 53, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4394135754295403637, 53, 0);
INSERT INTO public.fsm_agent_terms VALUES (766197565091184016, 53, 0);
INSERT INTO public.fsm_agent_terms VALUES (3985434824538683497, 53, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8217849345018750117, 53, 0);
INSERT INTO public.fsm_agent_terms VALUES (192555124243287220, 53, 0);
INSERT INTO public.fsm_agent_terms VALUES (1775285855357788084, 53, 0);
INSERT INTO public.fsm_agent_terms VALUES (-449758886546257053, 54, 0);
INSERT INTO public.fsm_agent_terms VALUES (8248458203144510230, 54, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4394135754295403637, 54, 0);
INSERT INTO public.fsm_agent_terms VALUES (766197565091184016, 54, 0);
INSERT INTO public.fsm_agent_terms VALUES (3985434824538683497, 54, 0);
INSERT INTO public.fsm_agent_terms VALUES (6404063810208913607, 54, 0);
INSERT INTO public.fsm_agent_terms VALUES (-3151910869019902462, 54, 0);
INSERT INTO public.fsm_agent_terms VALUES (192555124243287220, 54, 0);
INSERT INTO public.fsm_agent_terms VALUES (1775285855357788084, 54, 0);
INSERT INTO public.fsm_agent_terms VALUES (-449758886546257053, 55, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4128851642902068581, 55, 0);
INSERT INTO public.fsm_agent_terms VALUES (8248458203144510230, 55, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4394135754295403637, 55, 0);
INSERT INTO public.fsm_agent_terms VALUES (766197565091184016, 55, 0);
INSERT INTO public.fsm_agent_terms VALUES (3985434824538683497, 55, 0);
INSERT INTO public.fsm_agent_terms VALUES (-3151910869019902462, 55, 0);
INSERT INTO public.fsm_agent_terms VALUES (192555124243287220, 55, 0);
INSERT INTO public.fsm_agent_terms VALUES (1775285855357788084, 55, 0);
INSERT INTO public.fsm_agent_terms VALUES (7627270478587461008, 57, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7876130918271185143, 57, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4854010429368502232, 57, 0);
INSERT INTO public.fsm_agent_terms VALUES (2470411777444015343, 57, 0);
INSERT INTO public.fsm_agent_terms VALUES (6127944253859027714, 57, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4723403183445917287, 57, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2825638722410239065, 57, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5548548537839254047, 57, 0);
INSERT INTO public.fsm_agent_terms VALUES (3108020365596527393, 57, 0);
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 58, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1032585551228235546, 58, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 58, 0);
INSERT INTO public.fsm_agent_timelines VALUES (3893968824008610548, 1767225600, 2);
INSERT INTO public.fsm_agent_timelines VALUES (-4233435347821454829, 1767225600, 2);
INSERT INTO public.fsm_agent_timelines VALUES (3893968824008610548, 1767225600, 3);
INSERT INTO public.fsm_agent_timelines VALUES (3893968824008610548, 1767225600, 4);
INSERT INTO public.fsm_agent_timelines VALUES (3893968824008610548, 1767225600, 5);
INSERT INTO public.fsm_agent_timelines VALUES (3893968824008610548, 1767225600, 9);
INSERT INTO public.fsm_agent_timelines VALUES (3893968824008610548, 1767225600, 10);
INSERT INTO public.fsm_agent_timelines VALUES (3893968824008610548, 1767225600, 11);
INSERT INTO public.fsm_agent_timelines VALUES (4310687858984262303, 1767225600, 24);
INSERT INTO public.fsm_agent_timelines VALUES (4310687858984262303, 1767225600, 25);
INSERT INTO public.fsm_agent_timelines VALUES (-7838879842589071201, 1767225600, 25);
INSERT INTO public.fsm_agent_timelines VALUES (781551881569423326, 1767225600, 26);
INSERT INTO public.fsm_agent_timelines VALUES (-1634209296994337410, 1767225600, 30);
INSERT INTO public.fsm_agent_timelines VALUES (-7280250987828761560, 1767225600, 31);
INSERT INTO public.fsm_agent_timelines VALUES (-1288964142411297763, 1767225600, 31);
INSERT INTO public.fsm_agent_timelines VALUES (-7280250987828761560, 1767225600, 32);
INSERT INTO public.fsm_agent_timelines VALUES (-7234065983513195885, 1767225600, 39);
INSERT INTO public.fsm_agent_timelines VALUES (-7234065983513195885, 1767225600, 41);
INSERT INTO public.fsm_agent_timelines VALUES (-7234065983513195885, 1767225600, 42);
INSERT INTO public.fsm_agent_timelines VALUES (-7234065983513195885, 1767225600, 43);
INSERT INTO public.fsm_agent_timelines VALUES (-7234065983513195885, 1767225600, 44);
INSERT INTO public.fsm_agent_timelines VALUES (4716650647394350280, 1767225600, 46);
INSERT INTO public.fsm_agent_timelines VALUES (-760219165066037250, 1767225600, 46);
INSERT INTO public.fsm_agent_version VALUES ('0011');
SELECT pg_catalog.setval('public.fsm_agent_actions_pk_seq', 46, true);
SELECT pg_catalog.setval('public.fsm_agent_grants_pk_seq', 2, true);
SELECT pg_catalog.setval('public.fsm_agent_memories_pk_seq', 2, true);
SELECT pg_catalog.setval('public.fsm_agent_outbox_pk_seq', 1, true);
SELECT pg_catalog.setval('public.fsm_agent_records_pk_seq', 8, true);
SELECT pg_catalog.setval('public.fsm_agent_runs_pk_seq', 58, true);
ALTER TABLE ONLY public.fsm_agent_actions
    ADD CONSTRAINT fsm_agent_actions_pkey PRIMARY KEY (pk);
ALTER TABLE ONLY public.fsm_agent_audience
    ADD CONSTRAINT fsm_agent_audience_pkey PRIMARY KEY (tenant, who, action_pk);
ALTER TABLE ONLY public.fsm_agent_embedders
    ADD CONSTRAINT fsm_agent_embedders_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.fsm_agent_file_holders
    ADD CONSTRAINT fsm_agent_file_holders_pkey PRIMARY KEY (tenant, digest, run_pk, key);
ALTER TABLE ONLY public.fsm_agent_files
    ADD CONSTRAINT fsm_agent_files_pkey PRIMARY KEY (tenant, digest);
ALTER TABLE ONLY public.fsm_agent_grants
    ADD CONSTRAINT fsm_agent_grants_pkey PRIMARY KEY (pk);
ALTER TABLE ONLY public.fsm_agent_journal
    ADD CONSTRAINT fsm_agent_journal_pkey PRIMARY KEY (pk);
ALTER TABLE ONLY public.fsm_agent_keyring
    ADD CONSTRAINT fsm_agent_keyring_pkey PRIMARY KEY (pk);
ALTER TABLE ONLY public.fsm_agent_keys
    ADD CONSTRAINT fsm_agent_keys_pkey PRIMARY KEY (tenant, key);
ALTER TABLE ONLY public.fsm_agent_labels
    ADD CONSTRAINT fsm_agent_labels_pkey PRIMARY KEY (tenant, label, list, pk);
ALTER TABLE ONLY public.fsm_agent_live_text
    ADD CONSTRAINT fsm_agent_live_text_pkey PRIMARY KEY (run_pk, reader);
ALTER TABLE ONLY public.fsm_agent_memories
    ADD CONSTRAINT fsm_agent_memories_pkey PRIMARY KEY (pk);
ALTER TABLE ONLY public.fsm_agent_outbox
    ADD CONSTRAINT fsm_agent_outbox_pkey PRIMARY KEY (pk);
ALTER TABLE ONLY public.fsm_agent_records
    ADD CONSTRAINT fsm_agent_records_pkey PRIMARY KEY (pk);
ALTER TABLE ONLY public.fsm_agent_runs
    ADD CONSTRAINT fsm_agent_runs_pkey PRIMARY KEY (pk);
ALTER TABLE ONLY public.fsm_agent_seals
    ADD CONSTRAINT fsm_agent_seals_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.fsm_agent_secrets
    ADD CONSTRAINT fsm_agent_secrets_pkey PRIMARY KEY (tenant, owner, digest);
ALTER TABLE ONLY public.fsm_agent_sessions
    ADD CONSTRAINT fsm_agent_sessions_pkey PRIMARY KEY (tenant, id);
ALTER TABLE ONLY public.fsm_agent_shared
    ADD CONSTRAINT fsm_agent_shared_pkey PRIMARY KEY (tenant, owner, name);
ALTER TABLE ONLY public.fsm_agent_terms
    ADD CONSTRAINT fsm_agent_terms_pkey PRIMARY KEY (term, run_pk, since);
ALTER TABLE ONLY public.fsm_agent_timelines
    ADD CONSTRAINT fsm_agent_timelines_pkey PRIMARY KEY (term, at, action_pk);
ALTER TABLE ONLY public.fsm_agent_version
    ADD CONSTRAINT fsm_agent_version_pkc PRIMARY KEY (version_num);
CREATE INDEX fsm_agent_actions_anyone ON public.fsm_agent_actions USING btree (tenant, restricted, pk) WHERE ((status = 'pending'::text) AND (restricted = 0));
CREATE INDEX fsm_agent_actions_doubts ON public.fsm_agent_actions USING btree (tenant, kind, pk) WHERE ((status = 'pending'::text) AND (kind = 'in_doubt'::text));
CREATE INDEX fsm_agent_actions_due ON public.fsm_agent_actions USING btree (tenant, expires_at, pk) WHERE ((status = 'pending'::text) AND (expires_at IS NOT NULL));
CREATE UNIQUE INDEX fsm_agent_actions_id ON public.fsm_agent_actions USING btree (id, tenant);
CREATE INDEX fsm_agent_actions_pending ON public.fsm_agent_actions USING btree (tenant, pk) WHERE (status = 'pending'::text);
CREATE INDEX fsm_agent_actions_run ON public.fsm_agent_actions USING btree (run_pk, pk);
CREATE INDEX fsm_agent_file_holders_expiry ON public.fsm_agent_file_holders USING btree (expires_at) WHERE (expires_at IS NOT NULL);
CREATE INDEX fsm_agent_file_holders_run ON public.fsm_agent_file_holders USING btree (run_pk);
CREATE INDEX fsm_agent_grants_ended ON public.fsm_agent_grants USING btree (ends_at);
CREATE UNIQUE INDEX fsm_agent_grants_id ON public.fsm_agent_grants USING btree (id, tenant);
CREATE INDEX fsm_agent_grants_live ON public.fsm_agent_grants USING btree (tenant, tool, session_id, ends_at);
CREATE INDEX fsm_agent_keys_run ON public.fsm_agent_keys USING btree (run_pk) WHERE (run_pk IS NOT NULL);
CREATE INDEX fsm_agent_keys_start ON public.fsm_agent_keys USING btree (run_id, tenant) WHERE (run_pk IS NULL);
CREATE INDEX fsm_agent_memories_expiry ON public.fsm_agent_memories USING btree (expires_at) WHERE (expires_at IS NOT NULL);
CREATE UNIQUE INDEX fsm_agent_memories_id ON public.fsm_agent_memories USING btree (tenant, owner, id);
CREATE INDEX fsm_agent_memories_scan ON public.fsm_agent_memories USING btree (tenant, owner, embedder, pk);
CREATE INDEX fsm_agent_outbox_action ON public.fsm_agent_outbox USING btree (action_id);
CREATE INDEX fsm_agent_outbox_due ON public.fsm_agent_outbox USING btree (receiver, due_at);
CREATE INDEX fsm_agent_records_grant ON public.fsm_agent_records USING btree (grant_id) WHERE (grant_id IS NOT NULL);
CREATE INDEX fsm_agent_records_run ON public.fsm_agent_records USING btree (run_pk) WHERE (run_pk IS NOT NULL);
CREATE INDEX fsm_agent_records_seal ON public.fsm_agent_records USING btree (seal, pk);
CREATE INDEX fsm_agent_records_time ON public.fsm_agent_records USING btree (tenant, at);
CREATE INDEX fsm_agent_runs_due ON public.fsm_agent_runs USING btree (agent, wake_at) WHERE (wake_at IS NOT NULL);
CREATE INDEX fsm_agent_runs_ended ON public.fsm_agent_runs USING btree (ended_at) WHERE (ended_at IS NOT NULL);
CREATE UNIQUE INDEX fsm_agent_runs_id ON public.fsm_agent_runs USING btree (id, tenant);
CREATE INDEX fsm_agent_runs_parent ON public.fsm_agent_runs USING btree (parent_id) WHERE (parent_id IS NOT NULL);
CREATE INDEX fsm_agent_runs_session ON public.fsm_agent_runs USING btree (session_id, tenant, pk) WHERE (session_id IS NOT NULL);
CREATE INDEX fsm_agent_runs_state ON public.fsm_agent_runs USING btree (tenant, state, pk);
CREATE INDEX fsm_agent_runs_submitted ON public.fsm_agent_runs USING btree (wake_at) WHERE ((wake_at IS NOT NULL) AND (state = ANY (ARRAY['awaiting_input'::text, 'running'::text])) AND (substr(agent, 1, 5) = 'tool:'::text));
CREATE INDEX fsm_agent_runs_user ON public.fsm_agent_runs USING btree (user_id, tenant, pk) WHERE (user_id IS NOT NULL);
CREATE INDEX fsm_agent_sessions_used ON public.fsm_agent_sessions USING btree (used_at);
CREATE INDEX fsm_agent_sessions_user ON public.fsm_agent_sessions USING btree (user_id, tenant);
CREATE INDEX fsm_agent_terms_run ON public.fsm_agent_terms USING btree (run_pk);
CREATE INDEX fsm_agent_timelines_action ON public.fsm_agent_timelines USING btree (action_pk);
