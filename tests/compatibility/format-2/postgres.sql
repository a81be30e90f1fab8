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
    lease_epoch integer NOT NULL,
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
CREATE TABLE public.fsm_agent_usage (
    tenant text NOT NULL,
    at double precision NOT NULL,
    run_pk bigint NOT NULL,
    version integer NOT NULL,
    agent text NOT NULL,
    user_id text,
    labels text,
    input_tokens bigint NOT NULL,
    output_tokens bigint NOT NULL,
    cached_tokens bigint NOT NULL,
    cost bigint NOT NULL,
    unpriced integer NOT NULL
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
INSERT INTO public.fsm_agent_actions VALUES (2, '3c4fccba8f78763ce9adc6c1eb55c5b9', '', 3, 'payer', 'approval', 'pay', 'approved', 0, '{"id":"3c4fccba8f78763ce9adc6c1eb55c5b9","run_id":"done","agent":"payer","kind":"approval","status":"approved","tool":"pay","call_id":"call_693ac6f92cba2007bb954a65","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"3c4fccba8f78763ce9adc6c1eb55c5b9","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (3, 'b7c3b93ec1a5f13e39c89d6f5ffcab91', '', 4, 'payer', 'approval', 'pay', 'rejected', 0, '{"id":"b7c3b93ec1a5f13e39c89d6f5ffcab91","run_id":"cancelled","agent":"payer","kind":"approval","status":"rejected","tool":"pay","call_id":"call_4e6e3172bb0d55221583fb52","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"b7c3b93ec1a5f13e39c89d6f5ffcab91","verdict":"reject","reason":"Not ours.","stop":true,"by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana","closed_because":"Not ours."}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (4, '70b969aae11c911f256dd8b16286806e', '', 8, 'payer', 'approval', 'pay', 'approved', 0, '{"id":"70b969aae11c911f256dd8b16286806e","run_id":"resuming","agent":"payer","kind":"approval","status":"approved","tool":"pay","call_id":"call_6abab79b7a72a414d7c0af05","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"70b969aae11c911f256dd8b16286806e","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (5, '168d0327ceb58c98909d6d5bd9491539', '', 9, 'payer', 'approval', 'pay', 'approved', 0, '{"id":"168d0327ceb58c98909d6d5bd9491539","run_id":"held","agent":"payer","kind":"approval","status":"approved","tool":"pay","call_id":"call_81062b76db9d3c4b16e4d0e7","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"168d0327ceb58c98909d6d5bd9491539","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (6, 'de0542d47287d4b742ba3bbc671ae03a', '', 10, 'payer', 'approval', 'pay', 'pending', 0, '{"id":"de0542d47287d4b742ba3bbc671ae03a","run_id":"approval","agent":"payer","kind":"approval","tool":"pay","call_id":"call_fa13cdf7a7512d02f834daad","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, -2908148825707779543);
INSERT INTO public.fsm_agent_actions VALUES (7, 'ba2f742a03966b0d0c92caacbfaa8ee0', '', 11, 'payer', 'approval', 'pay', 'pending', 0, '{"id":"ba2f742a03966b0d0c92caacbfaa8ee0","run_id":"expiring","agent":"payer","kind":"approval","tool":"pay","call_id":"call_3ba972d06a05a93a6eaa08de","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, -2908148825707779543);
INSERT INTO public.fsm_agent_actions VALUES (8, 'c063a8c67f5ddfd89b22ef9d5455911d', 'acme', 12, 'payer', 'approval', 'pay', 'pending', 0, '{"id":"c063a8c67f5ddfd89b22ef9d5455911d","run_id":"approval","agent":"payer","tenant":"acme","kind":"approval","tool":"pay","call_id":"call_653f75fbaf1b6ec43daf546b","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, -2908148825707779543);
INSERT INTO public.fsm_agent_actions VALUES (9, 'a46fa3f7b9168991e3515ac023e9816c', '', 13, 'treasurer', 'approval', 'pay', 'pending', 0, '{"id":"a46fa3f7b9168991e3515ac023e9816c","run_id":"half-signed","agent":"treasurer","kind":"approval","tool":"pay","call_id":"call_ade77f69c16815f1ac70f3a4","args":{"amount":"900"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0},{"roles":["finance"],"quorum":2}],"decisions":[{"action_id":"a46fa3f7b9168991e3515ac023e9816c","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, 7473701498765972384);
INSERT INTO public.fsm_agent_actions VALUES (11, 'c304100d2ddf6f21514a6f4c61d099bc', '', 14, 'treasurer', 'approval', 'pay', 'pending', 0, '{"id":"c304100d2ddf6f21514a6f4c61d099bc","run_id":"edited","agent":"treasurer","kind":"approval","tool":"pay","call_id":"call_050934d82a2ec35ab6fa8eae","args":{"amount":"750"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0},{"roles":["finance"],"quorum":2}],"decisions":[{"action_id":"c304100d2ddf6f21514a6f4c61d099bc","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","asked_at":"2026-01-01T00:00:00Z"}', 1767398400, 7473701498765972384);
INSERT INTO public.fsm_agent_actions VALUES (10, 'cc3647c8e4fbdb0670611bd9b0a4393a', '', 14, 'treasurer', 'approval', 'pay', 'withdrawn', 0, '{"id":"cc3647c8e4fbdb0670611bd9b0a4393a","run_id":"edited","agent":"treasurer","kind":"approval","status":"withdrawn","tool":"pay","call_id":"call_050934d82a2ec35ab6fa8eae","args":{"amount":"900"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0},{"roles":["finance"],"quorum":2}],"decisions":[{"action_id":"cc3647c8e4fbdb0670611bd9b0a4393a","verdict":"approve","args":{"amount":"750"},"by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana","closed_because":"dana changed its arguments, and action c304100d2ddf6f21514a6f4c61d099bc took its place","replaced_by":"c304100d2ddf6f21514a6f4c61d099bc"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (12, '98dae61541c08764203c2ff3c381f4df', '', 15, 'asker', 'question', 'ask_human', 'pending', 1, '{"id":"98dae61541c08764203c2ff3c381f4df","run_id":"question","agent":"asker","kind":"question","tool":"ask_human","call_id":"call_2d4642ef636c861bcf1a832c","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (13, '44508bf9c4779a23944e26ec2b08ac3e', '', 16, 'wirer', 'in_doubt', 'wire', 'pending', 1, '{"id":"44508bf9c4779a23944e26ec2b08ac3e","run_id":"doubt","agent":"wirer","kind":"in_doubt","tool":"wire","call_id":"call_ee85a8d341cdc2a66edd078d","args":{},"prompt":"It is unknown whether wire happened: InDoubt: the bank did not answer. Find out, and resolve this action.","started_by":"sam","doubt":{"about":"call","reason":"InDoubt: the bank did not answer","idempotency_key":"fbc46954fc2452b5c7383a2f2c828021","started_at":"2026-01-01T00:00:00Z","attempts":1},"created_at":"2026-01-01T00:00:00Z"}', NULL, 2776274805009371115);
INSERT INTO public.fsm_agent_actions VALUES (14, '3c77fba9d3dfca0ffcb93ce4a423e82b', '', 17, 'sleeper', 'wait', 'nap', 'pending', 1, '{"id":"3c77fba9d3dfca0ffcb93ce4a423e82b","run_id":"timer","agent":"sleeper","kind":"wait","tool":"nap","call_id":"call_de488aa7b8a2d1dae7ea5a81","args":{},"prompt":"Waiting for a timer.","started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-02T00:00:00Z"}', 1767312000, 5521284002845624282);
INSERT INTO public.fsm_agent_actions VALUES (15, '3a6d32bc8f0d81542ffc13338ba05838', '', 18, 'biller', 'wait', 'invoice', 'pending', 1, '{"id":"3a6d32bc8f0d81542ffc13338ba05838","run_id":"wait","agent":"biller","kind":"wait","tool":"invoice","call_id":"call_1dd46ad78f73a65609da7e9b","args":{},"prompt":"Waiting for the signal paid.","started_by":"sam","signal":"paid","into":"payment","created_at":"2026-01-01T00:00:00Z"}', NULL, 5521284002845624282);
INSERT INTO public.fsm_agent_actions VALUES (16, '1d33f67d3b0538bf2061ad7ca04edf20', '', 19, 'boss', 'child', 'payer', 'pending', 1, '{"id":"1d33f67d3b0538bf2061ad7ca04edf20","run_id":"parent","agent":"boss","kind":"child","tool":"payer","call_id":"call_889dde2b4bc59b9d0a347512","args":{"input":"Pay it"},"prompt":"Agent payer is at work, in run ce5e446e840e85716545d80e11a88ea9.","started_by":"sam","child_id":"ce5e446e840e85716545d80e11a88ea9","created_at":"2026-01-01T00:00:00Z"}', NULL, -4640260518141316336);
INSERT INTO public.fsm_agent_actions VALUES (17, 'aecf577cc8b6694da5e452b0eb6320e2', '', 20, 'payer', 'approval', 'pay', 'pending', 0, '{"id":"aecf577cc8b6694da5e452b0eb6320e2","run_id":"ce5e446e840e85716545d80e11a88ea9","agent":"payer","kind":"approval","tool":"pay","call_id":"call_c3f074fe5561443722edb807","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, -2908148825707779543);
INSERT INTO public.fsm_agent_actions VALUES (18, 'e60e0cadc690383486ca4e5716b50506', '', 21, 'writer', 'approval', 'review', 'pending', 0, '{"id":"e60e0cadc690383486ca4e5716b50506","run_id":"review","agent":"writer","kind":"approval","tool":"review","call_id":"review_1667c576c635e09e","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z"}', NULL, 1602510858948048843);
INSERT INTO public.fsm_agent_actions VALUES (19, '85e94062ad426899317293656ed04f98', '', 22, 'form', 'approval', 'accept', 'pending', 1, '{"id":"85e94062ad426899317293656ed04f98","run_id":"workflow","agent":"form","kind":"approval","tool":"accept","call_id":"call_c37c2e0f5f9c81360182d3f2","args":{},"prompt":"Go from review to accepted?","json_schema":{"additionalProperties":false,"properties":{},"title":"_done","type":"object"},"policy":[{"roles":["finance"]}],"started_by":"sam","move":{"source":"review","dest":"accepted"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 3733854663571867177);
INSERT INTO public.fsm_agent_actions VALUES (20, '0a6b4473f064611023b75437678d8b98', '', 23, 'traveller', 'question', 'ask_human', 'pending', 1, '{"id":"0a6b4473f064611023b75437678d8b98","run_id":"undo-owed","agent":"traveller","kind":"question","tool":"ask_human","call_id":"call_9485915f3235123d0a925e7c","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (21, '77617d543a8bb80b6f671f91c291d6a4', '', 30, 'payer', 'approval', 'pay', 'pending', 0, '{"id":"77617d543a8bb80b6f671f91c291d6a4","run_id":"untold","agent":"payer","kind":"approval","tool":"pay","call_id":"call_ddd355a495d3e4bb88d4dbc9","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, -2908148825707779543);
INSERT INTO public.fsm_agent_actions VALUES (22, '2b8b705a4dc74d744b32e300f2878e54', '', 31, 'traveller', 'question', 'ask_human', 'pending', 1, '{"id":"2b8b705a4dc74d744b32e300f2878e54","run_id":"exported","agent":"traveller","kind":"question","tool":"ask_human","call_id":"call_a4c54d5a32daeadb414e7201","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (23, '425d11cd0bc6dff236635f02ca9ac877', 'calls', 32, 'tool:credit', 'approval', 'credit', 'pending', 0, '{"id":"425d11cd0bc6dff236635f02ca9ac877","run_id":"a3f98846879e01a02c38b29c1b8fe74d","agent":"tool:credit","tenant":"calls","labels":{"ticket":"waiting"},"kind":"approval","tool":"credit","call_id":"call_d680efcd09ce738e61629489","args":{"amount":"20"},"prompt":"Run credit?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"credit","type":"object"},"policy":[{"when":"amount is over 5"}],"created_at":"2026-01-01T00:00:00Z"}', NULL, -134777552906748255);
INSERT INTO public.fsm_agent_actions VALUES (24, 'a2562f7e9844e7aa91da0ae572a33465', 'calls', 33, 'tool:credit', 'approval', 'credit', 'rejected', 0, '{"id":"a2562f7e9844e7aa91da0ae572a33465","run_id":"80fb6bf943468d73e4e64990191f9b61","agent":"tool:credit","tenant":"calls","labels":{"ticket":"rejected"},"kind":"approval","status":"rejected","tool":"credit","call_id":"call_77165e3ddc4053b3fa14040b","args":{"amount":"20"},"prompt":"Run credit?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"credit","type":"object"},"policy":[{"when":"amount is over 5"}],"decisions":[{"action_id":"a2562f7e9844e7aa91da0ae572a33465","verdict":"reject","reason":"Not ours.","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana","closed_because":"Not ours."}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (33, 'b774c65a28964ae7c406f6423a647f99', 'background', 48, 'chatter', 'approval', 'later', 'pending', 0, '{"id":"b774c65a28964ae7c406f6423a647f99","run_id":"6c20cb4abedf17c0300319554d64cc20","agent":"chatter","tenant":"background","kind":"approval","tool":"later","call_id":"call_423a530263e05565e48a55a0","args":{"what":"c"},"prompt":"Run later?","json_schema":{"additionalProperties":false,"properties":{"what":{"title":"What"}},"required":["what"],"title":"later","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}', NULL, 1602510858948048843);
INSERT INTO public.fsm_agent_actions VALUES (34, '4cb1cc2d4a6cad33616832cefa099a76', 'background', 50, 'chatter', 'question', 'ask_human', 'pending', 0, '{"id":"4cb1cc2d4a6cad33616832cefa099a76","run_id":"asking","agent":"chatter","tenant":"background","kind":"question","tool":"ask_human","call_id":"call_09caec05286ccdceaa93e498","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (25, '4955784ad10e5f2ac075d815969561a9', 'calls', 34, 'tool:credit', 'approval', 'credit', 'approved', 0, '{"id":"4955784ad10e5f2ac075d815969561a9","run_id":"561ace39a3e9d27b1c3299df850f0105","agent":"tool:credit","tenant":"calls","labels":{"ticket":"edited"},"kind":"approval","status":"approved","tool":"credit","call_id":"call_b44d7c09dfd0b7bf8b6f4def","args":{"amount":"10"},"proposed_args":{"amount":"20"},"prompt":"Run credit?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"credit","type":"object"},"policy":[{"when":"amount is over 5"}],"decisions":[{"action_id":"4955784ad10e5f2ac075d815969561a9","verdict":"approve","args":{"amount":"10"},"by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (26, '7c009ee71a65a199a108df913388cb8b', 'grants', 35, 'tool:top_up', 'approval', 'top_up', 'approved', 1, '{"id":"7c009ee71a65a199a108df913388cb8b","run_id":"f4ab64029b2ae3c2a3f97e6590127b89","agent":"tool:top_up","tenant":"grants","kind":"approval","status":"approved","tool":"top_up","call_id":"call_0226c2ee585ff0c74863f73c","args":{"amount":"60"},"prompt":"Run top_up?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"top_up","type":"object"},"policy":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}],"standing":[{"grant_id":"1859e33f08a14d61ab78ca9fdd0601bb","by":"dana","roles":["finance"],"used_at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (27, '5278f272b62cfae9789ed136595e4589', 'grants', 35, 'tool:top_up', 'in_doubt', 'top_up', 'pending', 1, '{"id":"5278f272b62cfae9789ed136595e4589","run_id":"f4ab64029b2ae3c2a3f97e6590127b89","agent":"tool:top_up","tenant":"grants","kind":"in_doubt","tool":"top_up","call_id":"call_0226c2ee585ff0c74863f73c","args":{"amount":"60"},"prompt":"It is unknown whether top_up happened: InDoubt: the bank did not answer. Find out, and resolve this action.","policy":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}],"doubt":{"about":"call","reason":"InDoubt: the bank did not answer","idempotency_key":"4d1c1df0d5c8c1f67cee7ed71da7e918","started_at":"2026-01-01T00:00:00Z","attempts":1,"approved_by":["dana"]},"created_at":"2026-01-01T00:00:00Z"}', NULL, 6743829659057334406);
INSERT INTO public.fsm_agent_actions VALUES (28, '99b0434a1c3513fed2047cc151ab26d0', 'grants', 37, 'tool:top_up', 'approval', 'top_up', 'pending', 1, '{"id":"99b0434a1c3513fed2047cc151ab26d0","run_id":"e18d20857c51ad93f4aa161fb7a4ad3e","agent":"tool:top_up","tenant":"grants","kind":"approval","tool":"top_up","call_id":"call_10126c4d5f59b1cf6e3d494e","args":{"amount":"70"},"prompt":"Run top_up?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"top_up","type":"object"},"policy":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}],"created_at":"2026-01-01T00:00:00Z"}', NULL, 1141761636687385198);
INSERT INTO public.fsm_agent_actions VALUES (29, '0dce6dde9b73bc1f7e1d1e03b8971844', 'files', 38, 'asker', 'question', 'ask_human', 'pending', 0, '{"id":"0dce6dde9b73bc1f7e1d1e03b8971844","run_id":"files","agent":"asker","tenant":"files","kind":"question","tool":"ask_human","call_id":"call_df990c69c9dbd8bc3f23c8c7","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (30, '0c21fe511b7882bcabcf67b7a8f249f7', 'files', 39, 'tool:archive', 'approval', 'archive', 'approved', 0, '{"id":"0c21fe511b7882bcabcf67b7a8f249f7","run_id":"561ace39a3e9d27b1c3299df850f0105","agent":"tool:archive","tenant":"files","kind":"approval","status":"approved","tool":"archive","call_id":"call_990d166f97352d744e15a133","args":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"proposed_args":{"scan":{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}},"prompt":"Run archive?","json_schema":{"additionalProperties":false,"properties":{"scan":{"description":"The handle of a file in this conversation. It begins with file_.","format":"file","title":"Scan","type":"string"}},"required":["scan"],"title":"archive","type":"object"},"policy":[{}],"decisions":[{"action_id":"0c21fe511b7882bcabcf67b7a8f249f7","verdict":"approve","args":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana","files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}],"proposed_files":[{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}]}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (31, '9964759fac0ee144ab803d01d814429b', 'background', 44, 'chatter', 'approval', 'later', 'approved', 0, '{"id":"9964759fac0ee144ab803d01d814429b","run_id":"7b587972ac151a61074e831ea5d84b82","agent":"chatter","tenant":"background","kind":"approval","status":"approved","tool":"later","call_id":"call_26fb9b159eb2356d9001bcf0","args":{"what":"a"},"prompt":"Run later?","json_schema":{"additionalProperties":false,"properties":{"what":{"title":"What"}},"required":["what"],"title":"later","type":"object"},"policy":[{}],"decisions":[{"action_id":"9964759fac0ee144ab803d01d814429b","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (32, '796c3147e850cfa28dcbc3d15c8d09b6', 'background', 46, 'chatter', 'approval', 'later', 'rejected', 0, '{"id":"796c3147e850cfa28dcbc3d15c8d09b6","run_id":"1d79fb03586382474a91d3ce47d36259","agent":"chatter","tenant":"background","kind":"approval","status":"rejected","tool":"later","call_id":"call_a0f5e62d94698d93e17884c0","args":{"what":"b"},"prompt":"Run later?","json_schema":{"additionalProperties":false,"properties":{"what":{"title":"What"}},"required":["what"],"title":"later","type":"object"},"policy":[{}],"decisions":[{"action_id":"796c3147e850cfa28dcbc3d15c8d09b6","verdict":"reject","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (35, '967f03151bad016ca7b2dd1e7186957d', 'parallel', 51, 'team', 'child', 'writer', 'pending', 1, '{"id":"967f03151bad016ca7b2dd1e7186957d","run_id":"team","agent":"team","tenant":"parallel","kind":"child","tool":"writer","call_id":"call_9872c7f54017290fcb05ffe9","args":{"input":"Write"},"prompt":"Agent writer is at work, in run 90408acbe607560e69cf4cf9526c793d.","child_id":"90408acbe607560e69cf4cf9526c793d","created_at":"2026-01-01T00:00:00Z"}', NULL, -4640260518141316336);
INSERT INTO public.fsm_agent_actions VALUES (36, 'fef2f42f3f5b05ea4746e0da938265b0', 'parallel', 51, 'team', 'child', 'writer', 'pending', 1, '{"id":"fef2f42f3f5b05ea4746e0da938265b0","run_id":"team","agent":"team","tenant":"parallel","kind":"child","tool":"writer","call_id":"call_35d6f738004c3a2abf834ebe","args":{"input":"Write"},"prompt":"Agent writer is at work, in run 713c313da78af648c5908ff3cc31393d.","child_id":"713c313da78af648c5908ff3cc31393d","created_at":"2026-01-01T00:00:00Z"}', NULL, -4640260518141316336);
INSERT INTO public.fsm_agent_actions VALUES (37, 'ba37393686ccbbb0aed8b43a26c657ce', 'parallel', 52, 'writer', 'approval', 'review', 'pending', 0, '{"id":"ba37393686ccbbb0aed8b43a26c657ce","run_id":"90408acbe607560e69cf4cf9526c793d","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_5c11961e97a65029","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}', NULL, 1602510858948048843);
INSERT INTO public.fsm_agent_actions VALUES (38, 'a0282b727b23b0201042db0d45c99d0c', 'parallel', 53, 'writer', 'approval', 'review', 'pending', 0, '{"id":"a0282b727b23b0201042db0d45c99d0c","run_id":"713c313da78af648c5908ff3cc31393d","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_df625a15382120a7","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}', NULL, 1602510858948048843);
INSERT INTO public.fsm_agent_actions VALUES (40, 'b99e05a72e37b7b6065cf9d857bf8bb6', 'parallel', 54, 'change', 'approval', 'legal', 'pending', 0, '{"id":"b99e05a72e37b7b6065cf9d857bf8bb6","run_id":"forked","agent":"change","tenant":"parallel","kind":"approval","tool":"legal","call_id":"branch_legal:call_928a8a6ac611cb86ccdbedca","args":{"what":"forked"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"branch":{"name":"legal","tool":"review","call_id":"call_928a8a6ac611cb86ccdbedca","stage":"new"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 5005229490464354604);
INSERT INTO public.fsm_agent_actions VALUES (39, '14865db55af77a376373b57834202ffa', 'parallel', 54, 'change', 'approval', 'review', 'approved', 0, '{"id":"14865db55af77a376373b57834202ffa","run_id":"forked","agent":"change","tenant":"parallel","kind":"approval","status":"approved","tool":"review","call_id":"call_928a8a6ac611cb86ccdbedca","args":{"what":"forked"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"14865db55af77a376373b57834202ffa","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (41, '7b8644db07ca9483aaad5663ff30ad28', 'parallel', 55, 'change', 'approval', 'review', 'approved', 0, '{"id":"7b8644db07ca9483aaad5663ff30ad28","run_id":"rolling back","agent":"change","tenant":"parallel","kind":"approval","status":"approved","tool":"review","call_id":"call_b06f8e197f0b06c50b8e7414","args":{"what":"rolling back"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"7b8644db07ca9483aaad5663ff30ad28","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (42, '84d77b533654fa0c3efb461a63c07a1b', 'parallel', 55, 'change', 'approval', 'legal', 'rejected', 0, '{"id":"84d77b533654fa0c3efb461a63c07a1b","run_id":"rolling back","agent":"change","tenant":"parallel","kind":"approval","status":"rejected","tool":"legal","call_id":"branch_legal:call_b06f8e197f0b06c50b8e7414","args":{"what":"rolling back"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"decisions":[{"action_id":"84d77b533654fa0c3efb461a63c07a1b","verdict":"reject","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"branch":{"name":"legal","tool":"review","call_id":"call_b06f8e197f0b06c50b8e7414","stage":"new"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (43, '4f77ab57db01b48196fc029e4d01d84d', 'parallel', 56, 'change', 'approval', 'review', 'approved', 0, '{"id":"4f77ab57db01b48196fc029e4d01d84d","run_id":"rolled back","agent":"change","tenant":"parallel","kind":"approval","status":"approved","tool":"review","call_id":"call_884075d81adb088a1c41fd5e","args":{"what":"rolled back"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"4f77ab57db01b48196fc029e4d01d84d","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (44, '7870b5a4c2d88c500ca58bf0c00dc43c', 'parallel', 56, 'change', 'approval', 'legal', 'rejected', 0, '{"id":"7870b5a4c2d88c500ca58bf0c00dc43c","run_id":"rolled back","agent":"change","tenant":"parallel","kind":"approval","status":"rejected","tool":"legal","call_id":"branch_legal:call_884075d81adb088a1c41fd5e","args":{"what":"rolled back"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"decisions":[{"action_id":"7870b5a4c2d88c500ca58bf0c00dc43c","verdict":"reject","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"branch":{"name":"legal","tool":"review","call_id":"call_884075d81adb088a1c41fd5e","stage":"new"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (46, 'd6b5aa0411e5386b8fb64ddf6c1f1889', 'forks', 57, 'change', 'approval', 'legal', 'pending', 0, '{"id":"d6b5aa0411e5386b8fb64ddf6c1f1889","run_id":"source","agent":"change","tenant":"forks","kind":"approval","tool":"legal","call_id":"branch_legal:call_6959ae8e6d1f774e80dacc4a","args":{"what":"copied"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"started_by":"sam","branch":{"name":"legal","tool":"review","call_id":"call_6959ae8e6d1f774e80dacc4a","stage":"new"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 5005229490464354604);
INSERT INTO public.fsm_agent_actions VALUES (45, '548a65aebf75e95381fc599ea0ecf82e', 'forks', 57, 'change', 'approval', 'review', 'approved', 0, '{"id":"548a65aebf75e95381fc599ea0ecf82e","run_id":"source","agent":"change","tenant":"forks","kind":"approval","status":"approved","tool":"review","call_id":"call_6959ae8e6d1f774e80dacc4a","args":{"what":"copied"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"548a65aebf75e95381fc599ea0ecf82e","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (47, '7307e14a5978b9e64a39b7446b4eef73', 'forks', 58, 'change', 'approval', 'legal', 'pending', 0, '{"id":"7307e14a5978b9e64a39b7446b4eef73","run_id":"fork","agent":"change","tenant":"forks","kind":"approval","tool":"legal","call_id":"branch_legal:call_6959ae8e6d1f774e80dacc4a","args":{"what":"copied"},"prompt":"Run legal? This also stands for the approval of its edge.","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]},{"branch":"its edge"}],"started_by":"sam","branch":{"name":"legal","tool":"review","call_id":"call_6959ae8e6d1f774e80dacc4a","stage":"new"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 7118468158716330091);
INSERT INTO public.fsm_agent_actions VALUES (48, '364cab7b19b516953fbe4461c40b7443', 'costs', 59, 'spender', 'child', 'writer', 'pending', 1, '{"id":"364cab7b19b516953fbe4461c40b7443","run_id":"spender","agent":"spender","tenant":"costs","labels":{"team":"a"},"kind":"child","tool":"writer","call_id":"call_8fe420f7426858298b87a838","args":{"input":"Write"},"prompt":"Agent writer is at work, in run 4428748307599f832069a04d15cd13bf.","child_id":"4428748307599f832069a04d15cd13bf","created_at":"2026-01-01T00:00:00Z"}', NULL, -4640260518141316336);
INSERT INTO public.fsm_agent_actions VALUES (49, '5fae4ccb3782e6a035513087046f257e', 'costs', 60, 'writer', 'approval', 'review', 'pending', 0, '{"id":"5fae4ccb3782e6a035513087046f257e","run_id":"4428748307599f832069a04d15cd13bf","agent":"writer","tenant":"costs","labels":{"team":"a"},"kind":"approval","tool":"review","call_id":"review_824fc640c827974b","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}', NULL, 1602510858948048843);
INSERT INTO public.fsm_agent_actions VALUES (50, '4ca3c3b65536e7c08204557fda9449b1', 'scheduled', 61, 'asker', 'question', 'ask_human', 'pending', 0, '{"id":"4ca3c3b65536e7c08204557fda9449b1","run_id":"01abb6d00f4457618a9422d5da34238f","agent":"asker","tenant":"scheduled","labels":{"schedule":"weekly","scheduled_for":"2025-12-29T09:00:00+01:00"},"kind":"question","tool":"ask_human","call_id":"call_53cf5cf5ff2f42d70801a0a1","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (52, '3fefd1a26355b6253f9efd4d43499335', 'sealed', 63, 'payer', 'approval', 'pay', 'approved', 0, '{"id":"3fefd1a26355b6253f9efd4d43499335","run_id":"approved","agent":"payer","tenant":"sealed","kind":"approval","status":"approved","tool":"pay","call_id":"call_759e84c772b9721f8a71d63d","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"3fefd1a26355b6253f9efd4d43499335","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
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
INSERT INTO public.fsm_agent_file_holders VALUES ('files', 'a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e', 38, '44957ab061424613c1b8760843d349e3727a2188664da09198af6db5e1e28f27', '{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}', NULL);
INSERT INTO public.fsm_agent_file_holders VALUES ('files', '16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4', 38, '2ce009c3ba3b31176bb616bd80365581dbd76a1fd7306db2ddd24c4f107cfa6b', '{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}', NULL);
INSERT INTO public.fsm_agent_file_holders VALUES ('files', 'febe1d741b49e5a9c31526728d8c5134a803adfc4c04c4f052673722ed85597e', 0, 'af537364d779996043d2356d5bc1400cc3252e0f10a7ca2b3c61554d3ffc1abb', '{"digest":"febe1d741b49e5a9c31526728d8c5134a803adfc4c04c4f052673722ed85597e","media_type":"text/plain","name":null,"size":6}', 1767312000);
INSERT INTO public.fsm_agent_file_holders VALUES ('files', 'a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e', 39, '44957ab061424613c1b8760843d349e3727a2188664da09198af6db5e1e28f27', '{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}', NULL);
INSERT INTO public.fsm_agent_file_holders VALUES ('files', '16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4', 39, '2ce009c3ba3b31176bb616bd80365581dbd76a1fd7306db2ddd24c4f107cfa6b', '{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}', NULL);
INSERT INTO public.fsm_agent_files VALUES ('files', 'a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e', 5, '\x6669727374');
INSERT INTO public.fsm_agent_files VALUES ('files', '16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4', 6, '\x7365636f6e64');
INSERT INTO public.fsm_agent_files VALUES ('files', 'febe1d741b49e5a9c31526728d8c5134a803adfc4c04c4f052673722ed85597e', 6, '\x756e75736564');
INSERT INTO public.fsm_agent_grants VALUES (1, '1859e33f08a14d61ab78ca9fdd0601bb', 'grants', 'top_up', 'dana', '', '', 1767830400, '{"id":"1859e33f08a14d61ab78ca9fdd0601bb","tool":"top_up","by":"dana","roles":["finance"],"tenant":"grants","where":{"amount":{"le":60}},"total":{"amount":"99.50"},"uses":5,"created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-08T00:00:00Z","used":1,"spent":{"amount":"60"}}');
INSERT INTO public.fsm_agent_grants VALUES (2, '5d2df3200090453eb6d05f58e02abb33', 'sealed', 'other', 'dana', '', '', 1767225600, '{"id":"5d2df3200090453eb6d05f58e02abb33","tool":"other","by":"dana","roles":["finance"],"tenant":"sealed","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-08T00:00:00Z","revoked_at":"2026-01-01T00:00:00Z","revoked_by":"dana"}');
INSERT INTO public.fsm_agent_journal VALUES (4294967298, 2, 'claim', 'idle', 'running', 1762041600, NULL, NULL, '', NULL, -1292727146, NULL);
INSERT INTO public.fsm_agent_journal VALUES (4294967297, 1, 'start', NULL, 'idle', 1762041600, NULL, NULL, '', NULL, -1292727146, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (4294967299, 3, 'recover', 'running', 'idle', 1767225600, NULL, NULL, '', NULL, -1292800347, NULL);
INSERT INTO public.fsm_agent_journal VALUES (4294967300, 4, 'late_result', 'idle', 'idle', 1767225600, NULL, NULL, 'a driver outlived its lease, so the run keeps a longer one', NULL, 1092730048, NULL);
INSERT INTO public.fsm_agent_journal VALUES (6442450946, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1929568548, NULL);
INSERT INTO public.fsm_agent_journal VALUES (6442450945, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 1929568548, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (6442450948, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '3c4fccba8f78763ce9adc6c1eb55c5b9', '', NULL, 2129133253, NULL);
INSERT INTO public.fsm_agent_journal VALUES (6442450947, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 2129133253, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_693ac6f92cba2007bb954a65","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_693ac6f92cba2007bb954a65"],"opened":["3c4fccba8f78763ce9adc6c1eb55c5b9"]}');
INSERT INTO public.fsm_agent_journal VALUES (6442450950, 6, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling pay', NULL, 1932473349, '{"started":[["call_693ac6f92cba2007bb954a65","812de0be5e352c2a","3c9425d8521174400f2bc5cf84c96b50"]]}');
INSERT INTO public.fsm_agent_journal VALUES (6442450949, 5, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '3c4fccba8f78763ce9adc6c1eb55c5b9', 'approved pay', NULL, 1932473349, '{"closed":["3c4fccba8f78763ce9adc6c1eb55c5b9"]}');
INSERT INTO public.fsm_agent_journal VALUES (6442450951, 7, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'pay returned', NULL, -2024180835, '{"messages":[{"role":"tool","content":"paid","call_id":"call_693ac6f92cba2007bb954a65"}]}');
INSERT INTO public.fsm_agent_journal VALUES (6442450952, 8, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -95864023, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"paid"}],"output":"paid"}');
INSERT INTO public.fsm_agent_journal VALUES (8589934594, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1697975644, NULL);
INSERT INTO public.fsm_agent_journal VALUES (8589934593, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -1697975644, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (8589934596, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'b7c3b93ec1a5f13e39c89d6f5ffcab91', '', NULL, 688576191, NULL);
INSERT INTO public.fsm_agent_journal VALUES (8589934595, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 688576191, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_4e6e3172bb0d55221583fb52","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_4e6e3172bb0d55221583fb52"],"opened":["b7c3b93ec1a5f13e39c89d6f5ffcab91"]}');
INSERT INTO public.fsm_agent_journal VALUES (8589934598, 6, 'cancel', 'resuming', 'cancelled', 1767225600, 'dana', NULL, 'Not ours.', NULL, -414624140, NULL);
INSERT INTO public.fsm_agent_journal VALUES (8589934597, 5, 'reject', 'awaiting_input', 'resuming', 1767225600, 'dana', 'b7c3b93ec1a5f13e39c89d6f5ffcab91', 'rejected pay; reason: Not ours.', NULL, -414624140, '{"closed":["b7c3b93ec1a5f13e39c89d6f5ffcab91"],"messages":[{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again. Their reason: Not ours.","call_id":"call_4e6e3172bb0d55221583fb52","is_error":true}]}');
INSERT INTO public.fsm_agent_journal VALUES (10737418242, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 232342751, NULL);
INSERT INTO public.fsm_agent_journal VALUES (10737418241, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 232342751, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (10737418243, 3, 'fail', 'running', 'failed', 1767225600, NULL, NULL, 'the model is unavailable', NULL, 2076586938, '{"error":"the model is unavailable"}');
INSERT INTO public.fsm_agent_journal VALUES (12884901890, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 231171721, NULL);
INSERT INTO public.fsm_agent_journal VALUES (12884901889, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 231171721, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (12884901891, 3, 'defer', 'running', 'idle', 1767225600, NULL, NULL, 'trying the model again in 60.0 s: the model is unavailable', NULL, -84590015, NULL);
INSERT INTO public.fsm_agent_journal VALUES (15032385537, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -119251747, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (17179869186, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 424938678, NULL);
INSERT INTO public.fsm_agent_journal VALUES (17179869185, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 424938678, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (17179869188, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '70b969aae11c911f256dd8b16286806e', '', NULL, 122860169, NULL);
INSERT INTO public.fsm_agent_journal VALUES (17179869187, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 122860169, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_6abab79b7a72a414d7c0af05","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_6abab79b7a72a414d7c0af05"],"opened":["70b969aae11c911f256dd8b16286806e"]}');
INSERT INTO public.fsm_agent_journal VALUES (17179869189, 5, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '70b969aae11c911f256dd8b16286806e', 'approved pay', NULL, 680717013, '{"closed":["70b969aae11c911f256dd8b16286806e"]}');
INSERT INTO public.fsm_agent_journal VALUES (19327352834, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -610920610, NULL);
INSERT INTO public.fsm_agent_journal VALUES (19327352833, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -610920610, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (19327352836, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '168d0327ceb58c98909d6d5bd9491539', '', NULL, 1520731072, NULL);
INSERT INTO public.fsm_agent_journal VALUES (19327352835, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 1520731072, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_81062b76db9d3c4b16e4d0e7","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_81062b76db9d3c4b16e4d0e7"],"opened":["168d0327ceb58c98909d6d5bd9491539"]}');
INSERT INTO public.fsm_agent_journal VALUES (19327352837, 5, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '168d0327ceb58c98909d6d5bd9491539', 'approved pay', NULL, 1115220502, '{"closed":["168d0327ceb58c98909d6d5bd9491539"]}');
INSERT INTO public.fsm_agent_journal VALUES (19327352838, 6, 'hold', 'resuming', 'resuming', 1767225600, NULL, NULL, '', NULL, -718609907, NULL);
INSERT INTO public.fsm_agent_journal VALUES (21474836482, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 847284853, NULL);
INSERT INTO public.fsm_agent_journal VALUES (21474836481, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 847284853, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (21474836484, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'de0542d47287d4b742ba3bbc671ae03a', '', NULL, -1265846213, NULL);
INSERT INTO public.fsm_agent_journal VALUES (21474836483, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -1265846213, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_fa13cdf7a7512d02f834daad","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_fa13cdf7a7512d02f834daad"],"opened":["de0542d47287d4b742ba3bbc671ae03a"]}');
INSERT INTO public.fsm_agent_journal VALUES (23622320130, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1547719483, NULL);
INSERT INTO public.fsm_agent_journal VALUES (23622320129, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 1547719483, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (23622320132, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'ba2f742a03966b0d0c92caacbfaa8ee0', '', NULL, -1787918224, NULL);
INSERT INTO public.fsm_agent_journal VALUES (23622320131, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -1787918224, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_3ba972d06a05a93a6eaa08de","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_3ba972d06a05a93a6eaa08de"],"opened":["ba2f742a03966b0d0c92caacbfaa8ee0"]}');
INSERT INTO public.fsm_agent_journal VALUES (25769803778, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 152265460, NULL);
INSERT INTO public.fsm_agent_journal VALUES (25769803777, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 152265460, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (25769803780, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'c063a8c67f5ddfd89b22ef9d5455911d', '', NULL, 1391779517, NULL);
INSERT INTO public.fsm_agent_journal VALUES (25769803779, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 1391779517, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_653f75fbaf1b6ec43daf546b","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_653f75fbaf1b6ec43daf546b"],"opened":["c063a8c67f5ddfd89b22ef9d5455911d"]}');
INSERT INTO public.fsm_agent_journal VALUES (27917287426, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1562822932, NULL);
INSERT INTO public.fsm_agent_journal VALUES (27917287425, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -1562822932, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (27917287428, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'a46fa3f7b9168991e3515ac023e9816c', '', NULL, -81440943, NULL);
INSERT INTO public.fsm_agent_journal VALUES (27917287427, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -81440943, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_ade77f69c16815f1ac70f3a4","name":"pay","args":{"amount":"900"}}]}],"gated":["call_ade77f69c16815f1ac70f3a4"],"opened":["a46fa3f7b9168991e3515ac023e9816c"]}');
INSERT INTO public.fsm_agent_journal VALUES (27917287429, 5, 'approve', 'awaiting_input', 'awaiting_input', 1767225600, 'dana', 'a46fa3f7b9168991e3515ac023e9816c', 'voted for pay, which still needs finance', NULL, 747939493, '{"voted":["a46fa3f7b9168991e3515ac023e9816c"]}');
INSERT INTO public.fsm_agent_journal VALUES (30064771074, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 142167620, NULL);
INSERT INTO public.fsm_agent_journal VALUES (30064771073, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 142167620, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (30064771076, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'cc3647c8e4fbdb0670611bd9b0a4393a', '', NULL, 599128939, NULL);
INSERT INTO public.fsm_agent_journal VALUES (30064771075, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 599128939, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_050934d82a2ec35ab6fa8eae","name":"pay","args":{"amount":"900"}}]}],"gated":["call_050934d82a2ec35ab6fa8eae"],"opened":["cc3647c8e4fbdb0670611bd9b0a4393a"]}');
INSERT INTO public.fsm_agent_journal VALUES (30064771077, 5, 'approve', 'awaiting_input', 'awaiting_input', 1767225600, 'dana', 'cc3647c8e4fbdb0670611bd9b0a4393a', 'changed amount from "900" to "750"; voted for pay, which still needs finance', NULL, 449659982, '{"edits":[["call_050934d82a2ec35ab6fa8eae","A person (dana) changed amount from \"900\" to \"750\" before approving, and the call ran with that change. Do not repeat it with the original arguments."]],"closed":["cc3647c8e4fbdb0670611bd9b0a4393a"],"gated":["call_050934d82a2ec35ab6fa8eae"],"opened":["c304100d2ddf6f21514a6f4c61d099bc"],"voted":["c304100d2ddf6f21514a6f4c61d099bc"]}');
INSERT INTO public.fsm_agent_journal VALUES (32212254722, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -210962122, NULL);
INSERT INTO public.fsm_agent_journal VALUES (32212254721, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -210962122, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (32212254723, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, -1596327003, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_2d4642ef636c861bcf1a832c","name":"ask_human","args":{"question":"Go on?"}}]}],"also_started":["call_2d4642ef636c861bcf1a832c"]}');
INSERT INTO public.fsm_agent_journal VALUES (32212254725, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '98dae61541c08764203c2ff3c381f4df', '', NULL, 1010095230, NULL);
INSERT INTO public.fsm_agent_journal VALUES (32212254724, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, 1010095230, '{"opened":["98dae61541c08764203c2ff3c381f4df"]}');
INSERT INTO public.fsm_agent_journal VALUES (34359738370, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 356378180, NULL);
INSERT INTO public.fsm_agent_journal VALUES (34359738369, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 356378180, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (34359738371, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling wire', NULL, -1346968343, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_ee85a8d341cdc2a66edd078d","name":"wire"}]}],"started":[["call_ee85a8d341cdc2a66edd078d","97794dd7d0a669a7","eee887aeba6562e634a82ee1c62a31ba"]]}');
INSERT INTO public.fsm_agent_journal VALUES (34359738373, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '44508bf9c4779a23944e26ec2b08ac3e', '', NULL, -754073753, NULL);
INSERT INTO public.fsm_agent_journal VALUES (34359738372, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'no outcome from wire: InDoubt: the bank did not answer; wire is in doubt: InDoubt: the bank did not answer', NULL, -754073753, '{"tracebacks":[["call_ee85a8d341cdc2a66edd078d","wire","Traceback (most recent call last):\n  File \"fsm_agent/runtime/tool_calls.py\", line 127, in attempt\n    value = await _final_value(host, await host.call(partial(bound, **given)))\n                                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"fsm_agent/runtime/hosts.py\", line 252, in call\n    result = function()\n             ^^^^^^^^^^\n  File \"tests/support/frozen.py\", line 87, in wire\n    raise InDoubt(\"the bank did not answer\")\nInDoubt: the bank did not answer"]],"opened":["44508bf9c4779a23944e26ec2b08ac3e"]}');
INSERT INTO public.fsm_agent_journal VALUES (36507222018, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -265822700, NULL);
INSERT INTO public.fsm_agent_journal VALUES (36507222017, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -265822700, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (36507222019, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling nap', NULL, 1636179437, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_de488aa7b8a2d1dae7ea5a81","name":"nap"}]}],"started":[["call_de488aa7b8a2d1dae7ea5a81","3d4ddcda8039c03e","f793735781a28bdb802649139db97d4a"]]}');
INSERT INTO public.fsm_agent_journal VALUES (36507222021, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '3c77fba9d3dfca0ffcb93ce4a423e82b', '', NULL, 1445203617, NULL);
INSERT INTO public.fsm_agent_journal VALUES (36507222020, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'nap waits', NULL, 1445203617, '{"opened":["3c77fba9d3dfca0ffcb93ce4a423e82b"]}');
INSERT INTO public.fsm_agent_journal VALUES (38654705666, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1177410141, NULL);
INSERT INTO public.fsm_agent_journal VALUES (38654705665, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 1177410141, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (38654705667, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling invoice', NULL, -1454040650, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_1dd46ad78f73a65609da7e9b","name":"invoice"}]}],"started":[["call_1dd46ad78f73a65609da7e9b","5d8e3e640a666043","f065edec1375f6213114ecb35372a371"]]}');
INSERT INTO public.fsm_agent_journal VALUES (38654705669, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '3a6d32bc8f0d81542ffc13338ba05838', '', NULL, -13655817, NULL);
INSERT INTO public.fsm_agent_journal VALUES (38654705668, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'invoice waits', NULL, -13655817, '{"opened":["3a6d32bc8f0d81542ffc13338ba05838"]}');
INSERT INTO public.fsm_agent_journal VALUES (40802189314, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -717710001, NULL);
INSERT INTO public.fsm_agent_journal VALUES (40802189313, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -717710001, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (40802189316, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '1d33f67d3b0538bf2061ad7ca04edf20', 'calling payer', NULL, -1870482265, '{"started":[["call_889dde2b4bc59b9d0a347512","0184817430fcb642","c0f22cd0cb3dc8fa6dfff9b74739cc70"]],"opened":["1d33f67d3b0538bf2061ad7ca04edf20"]}');
INSERT INTO public.fsm_agent_journal VALUES (40802189315, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -1870482265, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_889dde2b4bc59b9d0a347512","name":"payer","args":{"input":"Pay it"}}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (42949672961, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -1870482265, '{"input":"Pay it","messages":[{"role":"user","content":"Pay it"}]}');
INSERT INTO public.fsm_agent_journal VALUES (42949672962, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1565035857, NULL);
INSERT INTO public.fsm_agent_journal VALUES (42949672964, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'aecf577cc8b6694da5e452b0eb6320e2', '', NULL, 211433061, NULL);
INSERT INTO public.fsm_agent_journal VALUES (42949672963, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 211433061, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_c3f074fe5561443722edb807","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_c3f074fe5561443722edb807"],"opened":["aecf577cc8b6694da5e452b0eb6320e2"]}');
INSERT INTO public.fsm_agent_journal VALUES (40802189317, 5, 'child', 'awaiting_input', 'awaiting_input', 1767225600, NULL, '1d33f67d3b0538bf2061ad7ca04edf20', 'payer waits for pay', NULL, 211433061, NULL);
INSERT INTO public.fsm_agent_journal VALUES (45097156610, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -722579066, NULL);
INSERT INTO public.fsm_agent_journal VALUES (45097156609, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -722579066, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (45097156612, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'e60e0cadc690383486ca4e5716b50506', '', NULL, 1288785808, '{"gated":["review_1667c576c635e09e"],"opened":["e60e0cadc690383486ca4e5716b50506"]}');
INSERT INTO public.fsm_agent_journal VALUES (45097156611, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 1288785808, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"A draft."}]}');
INSERT INTO public.fsm_agent_journal VALUES (47244640258, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, 'calling submit', 'draft', -405446970, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_324ff88e13663bddd86c0ae4","name":"submit"}]}],"also_started":["call_324ff88e13663bddd86c0ae4"]}');
INSERT INTO public.fsm_agent_journal VALUES (47244640257, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', 'draft', -405446970, '{"input":"Go","vars":[[["what"],"taxi"]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (47244640260, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '85e94062ad426899317293656ed04f98', '', 'review', 731319548, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_c37c2e0f5f9c81360182d3f2","name":"accept"}]}],"gated":["call_c37c2e0f5f9c81360182d3f2"],"opened":["85e94062ad426899317293656ed04f98"]}');
INSERT INTO public.fsm_agent_journal VALUES (47244640259, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'submit returned; stage draft → review', 'review', 731319548, '{"messages":[{"role":"tool","content":"Done.","call_id":"call_324ff88e13663bddd86c0ae4"}],"moves":[["submit","draft","review"]]}');
INSERT INTO public.fsm_agent_journal VALUES (49392123906, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1241614522, NULL);
INSERT INTO public.fsm_agent_journal VALUES (49392123905, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -1241614522, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (49392123907, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling book', NULL, -1328470321, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_7841698ace9f5f794c74d55d","name":"book","args":{"what":"hotel"}}]}],"started":[["call_7841698ace9f5f794c74d55d","54ace245dea3ac9a","8da3372249a48fcf2bb2c38ac9c93c28"]]}');
INSERT INTO public.fsm_agent_journal VALUES (49392123908, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'book returned', NULL, -669856944, '{"deeds":[{"id":"10a20e8e193af003","tool":"book","stage":null,"given":{"what":"hotel"},"args":{"what":"hotel"},"result":"B-17"}],"messages":[{"role":"tool","content":"B-17","call_id":"call_7841698ace9f5f794c74d55d"}]}');
INSERT INTO public.fsm_agent_journal VALUES (49392123909, 5, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, 1380415372, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_9485915f3235123d0a925e7c","name":"ask_human","args":{"question":"Go on?"}}]}],"also_started":["call_9485915f3235123d0a925e7c"]}');
INSERT INTO public.fsm_agent_journal VALUES (49392123911, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '0a6b4473f064611023b75437678d8b98', '', NULL, -824224785, NULL);
INSERT INTO public.fsm_agent_journal VALUES (49392123910, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, -824224785, '{"opened":["0a6b4473f064611023b75437678d8b98"]}');
INSERT INTO public.fsm_agent_journal VALUES (51539607553, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1700644418, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (51539607554, 2, 'steer', 'idle', 'idle', 1767225600, NULL, NULL, '', NULL, 561339570, '{"queue":[["steering","c144775e4cbacca1","Be quick ☃\u0000"]]}');
INSERT INTO public.fsm_agent_journal VALUES (51539607555, 3, 'follow_up', 'idle', 'idle', 1767225600, NULL, NULL, '', NULL, -959352176, '{"queue":[["follow_ups","bb4a30a089c14fe6","And then?"]]}');
INSERT INTO public.fsm_agent_journal VALUES (51539607556, 4, 'signal', 'idle', 'idle', 1767225600, NULL, NULL, 'signal paid', NULL, -935005268, '{"queue":[["signals","04cf55cf23c036db","[\"paid\",{\"amount\":120}]"]]}');
INSERT INTO public.fsm_agent_journal VALUES (53687091202, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -27113109, NULL);
INSERT INTO public.fsm_agent_journal VALUES (53687091201, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -27113109, '{"input":"Add tea","messages":[{"role":"user","content":"Add tea"}]}');
INSERT INTO public.fsm_agent_journal VALUES (53687091203, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling add_to_cart', NULL, -462141246, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_c54489dbfb7d05f1caae33f7","name":"add_to_cart","args":{"item":"tea"}}]}],"started":[["call_c54489dbfb7d05f1caae33f7","5a09713a06b16ff9","9d0a31cb0f95d8c8740dc62486a90d3c"]]}');
INSERT INTO public.fsm_agent_journal VALUES (53687091204, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'add_to_cart returned', NULL, -216433407, '{"messages":[{"role":"tool","content":"added","call_id":"call_c54489dbfb7d05f1caae33f7"}]}');
INSERT INTO public.fsm_agent_journal VALUES (53687091205, 5, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -1987898198, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Noted."}],"output":"Noted."}');
INSERT INTO public.fsm_agent_journal VALUES (55834574850, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -24499494, NULL);
INSERT INTO public.fsm_agent_journal VALUES (55834574849, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -24499494, '{"input":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? ","messages":[{"role":"user","content":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? "}]}');
INSERT INTO public.fsm_agent_journal VALUES (55834574851, 3, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 460141084, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Noted."}],"output":"Noted."}');
INSERT INTO public.fsm_agent_journal VALUES (57982058498, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1908180211, NULL);
INSERT INTO public.fsm_agent_journal VALUES (57982058497, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1908180211, '{"input":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? ","messages":[{"role":"user","content":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? "}]}');
INSERT INTO public.fsm_agent_journal VALUES (57982058499, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, '6 message(s) left the context window', NULL, -281145669, '{"summary":{"text":"SUMMARY: a parcel is late."}}');
INSERT INTO public.fsm_agent_journal VALUES (57982058500, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -1105469447, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Noted."}],"output":"Noted."}');
INSERT INTO public.fsm_agent_journal VALUES (60129542146, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1121975707, NULL);
INSERT INTO public.fsm_agent_journal VALUES (73014444036, 4, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling credit', NULL, 594384945, '{"started":[["call_b44d7c09dfd0b7bf8b6f4def","81598a0d0e9e5d7f","ab108513551f760d36b40c700b0120c9"]]}');
INSERT INTO public.fsm_agent_journal VALUES (60129542145, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1121975707, '{"input":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? ","messages":[{"role":"user","content":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? "}]}');
INSERT INTO public.fsm_agent_journal VALUES (60129542147, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, '2 message(s) left the context window', NULL, 167428304, '{"summary":{"text":"SUMMARY: a parcel is late."}}');
INSERT INTO public.fsm_agent_journal VALUES (60129542148, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -1541601211, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Noted."}],"output":"Noted."}');
INSERT INTO public.fsm_agent_journal VALUES (62277025794, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -196560297, NULL);
INSERT INTO public.fsm_agent_journal VALUES (62277025793, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -196560297, '{"input":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? ","messages":[{"role":"user","content":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? "}]}');
INSERT INTO public.fsm_agent_journal VALUES (62277025795, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, '2 message(s) left the context window', NULL, 1655920119, '{"summary":{"text":"SUMMARY: a parcel is late."}}');
INSERT INTO public.fsm_agent_journal VALUES (62277025796, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -1400785131, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Noted."}],"output":"Noted."}');
INSERT INTO public.fsm_agent_journal VALUES (64424509442, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 865463576, NULL);
INSERT INTO public.fsm_agent_journal VALUES (64424509441, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 865463576, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (64424509444, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '77617d543a8bb80b6f671f91c291d6a4', '', NULL, -1374991391, NULL);
INSERT INTO public.fsm_agent_journal VALUES (64424509443, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -1374991391, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_ddd355a495d3e4bb88d4dbc9","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_ddd355a495d3e4bb88d4dbc9"],"opened":["77617d543a8bb80b6f671f91c291d6a4"]}');
INSERT INTO public.fsm_agent_journal VALUES (66571993090, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 278217796, NULL);
INSERT INTO public.fsm_agent_journal VALUES (66571993089, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 278217796, '{"input":"Go","vars":[[["budget"],300]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (66571993091, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling book', NULL, -626900616, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_0c708b295f692dd0451b2299","name":"book","args":{"what":"hotel"}}]}],"started":[["call_0c708b295f692dd0451b2299","4f365adb8d8fb73e","8da3372249a48fcf2bb2c38ac9c93c28"]]}');
INSERT INTO public.fsm_agent_journal VALUES (66571993092, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'book returned', NULL, 806634659, '{"deeds":[{"id":"f51f823a5d2aecef","tool":"book","stage":null,"given":{"what":"hotel"},"args":{"what":"hotel"},"result":"B-17"}],"messages":[{"role":"tool","content":"B-17","call_id":"call_0c708b295f692dd0451b2299"}]}');
INSERT INTO public.fsm_agent_journal VALUES (66571993093, 5, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, -1061460490, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_a4c54d5a32daeadb414e7201","name":"ask_human","args":{"question":"Go on?"}}]}],"also_started":["call_a4c54d5a32daeadb414e7201"]}');
INSERT INTO public.fsm_agent_journal VALUES (66571993095, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '2b8b705a4dc74d744b32e300f2878e54', '', NULL, 319130034, NULL);
INSERT INTO public.fsm_agent_journal VALUES (66571993094, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, 319130034, '{"opened":["2b8b705a4dc74d744b32e300f2878e54"]}');
INSERT INTO public.fsm_agent_journal VALUES (66571993096, 8, 'follow_up', 'awaiting_input', 'awaiting_input', 1767225600, NULL, NULL, '', NULL, -1447979937, '{"queue":[["follow_ups","2a5c31603be038a8","And then?"]]}');
INSERT INTO public.fsm_agent_journal VALUES (68719476738, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, '425d11cd0bc6dff236635f02ca9ac877', '', NULL, 1209267943, NULL);
INSERT INTO public.fsm_agent_journal VALUES (68719476737, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1209267943, '{"submission":{"key":"waiting","tool":"credit"},"messages":[{"role":"assistant","calls":[{"id":"call_d680efcd09ce738e61629489","name":"credit","args":{"amount":"20"}}]}],"gated":["call_d680efcd09ce738e61629489"],"opened":["425d11cd0bc6dff236635f02ca9ac877"],"input":{"amount":"20"}}');
INSERT INTO public.fsm_agent_journal VALUES (70866960386, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, 'a2562f7e9844e7aa91da0ae572a33465', '', NULL, 1499082929, NULL);
INSERT INTO public.fsm_agent_journal VALUES (70866960385, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1499082929, '{"submission":{"key":"rejected","tool":"credit"},"messages":[{"role":"assistant","calls":[{"id":"call_77165e3ddc4053b3fa14040b","name":"credit","args":{"amount":"20"}}]}],"gated":["call_77165e3ddc4053b3fa14040b"],"opened":["a2562f7e9844e7aa91da0ae572a33465"],"input":{"amount":"20"}}');
INSERT INTO public.fsm_agent_journal VALUES (70866960388, 4, 'stop', 'resuming', 'cancelled', 1767225600, NULL, NULL, '', NULL, -1266015545, NULL);
INSERT INTO public.fsm_agent_journal VALUES (70866960387, 3, 'reject', 'awaiting_input', 'resuming', 1767225600, 'dana', 'a2562f7e9844e7aa91da0ae572a33465', 'rejected credit; reason: Not ours.', NULL, -1266015545, '{"closed":["a2562f7e9844e7aa91da0ae572a33465"],"messages":[{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again. Their reason: Not ours.","call_id":"call_77165e3ddc4053b3fa14040b","is_error":true}],"submission":{"key":"rejected","tool":"credit","status":"rejected","error":"dana rejected it: Not ours."}}');
INSERT INTO public.fsm_agent_journal VALUES (73014444034, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, '4955784ad10e5f2ac075d815969561a9', '', NULL, -1251821153, NULL);
INSERT INTO public.fsm_agent_journal VALUES (73014444033, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1251821153, '{"submission":{"key":"edited","tool":"credit"},"messages":[{"role":"assistant","calls":[{"id":"call_b44d7c09dfd0b7bf8b6f4def","name":"credit","args":{"amount":"20"}}]}],"gated":["call_b44d7c09dfd0b7bf8b6f4def"],"opened":["4955784ad10e5f2ac075d815969561a9"],"input":{"amount":"20"}}');
INSERT INTO public.fsm_agent_journal VALUES (73014444035, 3, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '4955784ad10e5f2ac075d815969561a9', 'changed amount from "20" to "10"; approved credit', NULL, 2110541864, '{"edits":[["call_b44d7c09dfd0b7bf8b6f4def","A person (dana) changed amount from \"20\" to \"10\" before approving, and the call ran with that change. Do not repeat it with the original arguments."]],"closed":["4955784ad10e5f2ac075d815969561a9"]}');
INSERT INTO public.fsm_agent_journal VALUES (73014444038, 6, 'finish', 'running', 'done', 1767225600, NULL, NULL, '', NULL, 1407142588, NULL);
INSERT INTO public.fsm_agent_journal VALUES (73014444037, 5, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'credit returned', NULL, 1407142588, '{"output":"credited 10","messages":[{"role":"tool","content":"credited 10\n\n[A person (dana) changed amount from \"20\" to \"10\" before approving, and the call ran with that change. Do not repeat it with the original arguments.]","call_id":"call_b44d7c09dfd0b7bf8b6f4def"}],"submission":{"key":"edited","tool":"credit","status":"done","args":{"amount":"10"},"approved_by":["dana"],"edit":"A person (dana) changed amount from \"20\" to \"10\" before approving, and the call ran with that change. Do not repeat it with the original arguments."}}');
INSERT INTO public.fsm_agent_journal VALUES (75161927682, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, 'top_up is covered by the grant of dana; calling top_up', NULL, -198758585, '{"opened":["7c009ee71a65a199a108df913388cb8b"],"closed":["7c009ee71a65a199a108df913388cb8b"],"started":[["call_0226c2ee585ff0c74863f73c","ffc52de14883e18d","a77a410706f0d32e57c45b451e167233"]]}');
INSERT INTO public.fsm_agent_journal VALUES (75161927681, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -198758585, '{"submission":{"key":"doubt","tool":"top_up"},"messages":[{"role":"assistant","calls":[{"id":"call_0226c2ee585ff0c74863f73c","name":"top_up","args":{"amount":60}}]}],"input":{"amount":"60"}}');
INSERT INTO public.fsm_agent_journal VALUES (75161927684, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '5278f272b62cfae9789ed136595e4589', '', NULL, 1806580099, NULL);
INSERT INTO public.fsm_agent_journal VALUES (75161927683, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'no outcome from top_up: InDoubt: the bank did not answer; top_up is in doubt: InDoubt: the bank did not answer', NULL, 1806580099, '{"tracebacks":[["call_0226c2ee585ff0c74863f73c","top_up","Traceback (most recent call last):\n  File \"fsm_agent/runtime/tool_calls.py\", line 127, in attempt\n    value = await _final_value(host, await host.call(partial(bound, **given)))\n                                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"fsm_agent/runtime/hosts.py\", line 252, in call\n    result = function()\n             ^^^^^^^^^^\n  File \"tests/support/frozen.py\", line 62, in top_up\n    raise InDoubt(\"the bank did not answer\")\nInDoubt: the bank did not answer"]],"opened":["5278f272b62cfae9789ed136595e4589"]}');
INSERT INTO public.fsm_agent_journal VALUES (77309411329, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 396160500, '{"submission":{"key":"ready","tool":"top_up"},"messages":[{"role":"assistant","calls":[{"id":"call_0aff5c0fcde58e5284209187","name":"top_up","args":{"amount":30}}]}],"input":{"amount":"30"}}');
INSERT INTO public.fsm_agent_journal VALUES (79456894978, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, '99b0434a1c3513fed2047cc151ab26d0', '', NULL, -481513552, NULL);
INSERT INTO public.fsm_agent_journal VALUES (79456894977, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -481513552, '{"submission":{"key":"routed","tool":"top_up"},"messages":[{"role":"assistant","calls":[{"id":"call_10126c4d5f59b1cf6e3d494e","name":"top_up","args":{"amount":70}}]}],"gated":["call_10126c4d5f59b1cf6e3d494e"],"opened":["99b0434a1c3513fed2047cc151ab26d0"],"input":{"amount":"70"}}');
INSERT INTO public.fsm_agent_journal VALUES (81604378626, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 469833874, NULL);
INSERT INTO public.fsm_agent_journal VALUES (81604378625, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 469833874, '{"input":["Go",{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}],"files":[{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}],"messages":[{"role":"user","content":"Go","files":[{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (81604378627, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, 1015337143, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_df990c69c9dbd8bc3f23c8c7","name":"ask_human","args":{"question":"Go on?"}}]}],"also_started":["call_df990c69c9dbd8bc3f23c8c7"]}');
INSERT INTO public.fsm_agent_journal VALUES (81604378629, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '0dce6dde9b73bc1f7e1d1e03b8971844', '', NULL, -1111960446, NULL);
INSERT INTO public.fsm_agent_journal VALUES (81604378628, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, -1111960446, '{"opened":["0dce6dde9b73bc1f7e1d1e03b8971844"]}');
INSERT INTO public.fsm_agent_journal VALUES (81604378630, 6, 'follow_up', 'awaiting_input', 'awaiting_input', 1767225600, NULL, NULL, '', NULL, 1119631222, '{"files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}],"queue":[["follow_ups","6e4508e5eb56c261",{"role":"user","content":"And this.","files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}]}]]}');
INSERT INTO public.fsm_agent_journal VALUES (83751862274, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, '0c21fe511b7882bcabcf67b7a8f249f7', '', NULL, -150174215, NULL);
INSERT INTO public.fsm_agent_journal VALUES (83751862273, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -150174215, '{"files":[{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}],"submission":{"key":"edited","tool":"archive"},"messages":[{"role":"assistant","calls":[{"id":"call_990d166f97352d744e15a133","name":"archive","args":{"scan":{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}}}]}],"gated":["call_990d166f97352d744e15a133"],"opened":["0c21fe511b7882bcabcf67b7a8f249f7"],"input":{"scan":{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}}}');
INSERT INTO public.fsm_agent_journal VALUES (83751862275, 3, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '0c21fe511b7882bcabcf67b7a8f249f7', 'changed scan from {"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5} to {"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}; approved archive', NULL, 1695800254, '{"files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}],"edits":[["call_990d166f97352d744e15a133","A person (dana) changed scan from {\"digest\":\"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e\",\"media_type\":\"text/plain\",\"name\":\"first.txt\",\"size\":5} to {\"digest\":\"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4\",\"media_type\":\"text/plain\",\"name\":\"second.txt\",\"size\":6} before approving, and the call ran with that change. Do not repeat it with the original arguments."]],"closed":["0c21fe511b7882bcabcf67b7a8f249f7"]}');
INSERT INTO public.fsm_agent_journal VALUES (85899345922, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1684654557, NULL);
INSERT INTO public.fsm_agent_journal VALUES (85899345921, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1684654557, '{"input":"unasked","messages":[{"role":"user","content":"unasked"}]}');
INSERT INTO public.fsm_agent_journal VALUES (85899345923, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling later; later waits in the background, in run 24b444090bf1afd1602fef3bf23cea32', NULL, 762199925, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_1bcfb2b8caaebdf1a18ba628","name":"later","args":{"what":"unasked"}}]},{"role":"tool","content":"The call has not happened yet. It waits in the background, for approval if it needs that, and you will be told its outcome. Go on with the conversation, and do not make the call again.","call_id":"call_1bcfb2b8caaebdf1a18ba628"}],"started":[["call_1bcfb2b8caaebdf1a18ba628","68b216683ec344e7","72f13d7a50d1bcf3298f309b507f4e6b"]]}');
INSERT INTO public.fsm_agent_journal VALUES (88046829569, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 762199925, '{"submission":{"key":"background/0458610a3362a0242a527b2f478050ca","tool":"later"},"messages":[{"role":"assistant","calls":[{"id":"call_e92a6c2fc2a115dcd082a031","name":"later","args":{"what":"unasked"}}]}],"input":{"what":"unasked"}}');
INSERT INTO public.fsm_agent_journal VALUES (85899345924, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 630210023, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (88046829570, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, 'calling later', NULL, -47113094, '{"started":[["call_e92a6c2fc2a115dcd082a031","ba89862193099eef","72f13d7a50d1bcf3298f309b507f4e6b"]]}');
INSERT INTO public.fsm_agent_journal VALUES (88046829572, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, '', NULL, -1828515769, '{"queue":[["follow_ups","6ec06ab80e32e2ce",{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"unasked\"}: done]\ndid unasked","outcome":{"run_id":"24b444090bf1afd1602fef3bf23cea32","call_id":"call_1bcfb2b8caaebdf1a18ba628","tool":"later","status":"done"}}]]}');
INSERT INTO public.fsm_agent_journal VALUES (88046829571, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'later returned', NULL, -1828515769, '{"output":"did unasked","messages":[{"role":"tool","content":"did unasked","call_id":"call_e92a6c2fc2a115dcd082a031"}],"submission":{"key":"background/0458610a3362a0242a527b2f478050ca","tool":"later","status":"done"}}');
INSERT INTO public.fsm_agent_journal VALUES (88046829573, 5, 'forward', 'done', 'done', 1767225600, NULL, NULL, '', NULL, -1828515769, '{"queue":[["follow_ups",0,1]]}');
INSERT INTO public.fsm_agent_journal VALUES (90194313217, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1828515769, '{"input":"[The outcome of the background call of later with {\"what\":\"unasked\"}: done]\ndid unasked","messages":[{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"unasked\"}: done]\ndid unasked","outcome":{"run_id":"24b444090bf1afd1602fef3bf23cea32","call_id":"call_1bcfb2b8caaebdf1a18ba628","tool":"later","status":"done"}}]}');
INSERT INTO public.fsm_agent_journal VALUES (90194313218, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 680461137, NULL);
INSERT INTO public.fsm_agent_journal VALUES (90194313219, 3, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 1047491717, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (92341796866, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -916976899, NULL);
INSERT INTO public.fsm_agent_journal VALUES (92341796865, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -916976899, '{"input":"a","messages":[{"role":"user","content":"a"}]}');
INSERT INTO public.fsm_agent_journal VALUES (92341796867, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling later; later waits in the background, in run 7b587972ac151a61074e831ea5d84b82', NULL, 1002656275, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_b35f0dd8d4d3bfc43a02415a","name":"later","args":{"what":"a"}}]},{"role":"tool","content":"The call has not happened yet. It waits in the background, for approval if it needs that, and you will be told its outcome. Go on with the conversation, and do not make the call again.","call_id":"call_b35f0dd8d4d3bfc43a02415a"}],"started":[["call_b35f0dd8d4d3bfc43a02415a","55c297428c3e1fc8","65d396397de31708ecd0d34d0f09a981"]]}');
INSERT INTO public.fsm_agent_journal VALUES (94489280514, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, '9964759fac0ee144ab803d01d814429b', '', NULL, 1002656275, NULL);
INSERT INTO public.fsm_agent_journal VALUES (94489280513, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1002656275, '{"submission":{"key":"background/d6a82cc3827527bc3a259f7b2651cc05","tool":"later"},"messages":[{"role":"assistant","calls":[{"id":"call_26fb9b159eb2356d9001bcf0","name":"later","args":{"what":"a"}}]}],"gated":["call_26fb9b159eb2356d9001bcf0"],"opened":["9964759fac0ee144ab803d01d814429b"],"input":{"what":"a"}}');
INSERT INTO public.fsm_agent_journal VALUES (92341796868, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 1554153627, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (96636764162, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -462319668, NULL);
INSERT INTO public.fsm_agent_journal VALUES (96636764161, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -462319668, '{"input":"b","messages":[{"role":"user","content":"b"}]}');
INSERT INTO public.fsm_agent_journal VALUES (96636764163, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling later; later waits in the background, in run 1d79fb03586382474a91d3ce47d36259', NULL, -1990820975, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_0e634b6ad5b9e4419a3eb376","name":"later","args":{"what":"b"}}]},{"role":"tool","content":"The call has not happened yet. It waits in the background, for approval if it needs that, and you will be told its outcome. Go on with the conversation, and do not make the call again.","call_id":"call_0e634b6ad5b9e4419a3eb376"}],"started":[["call_0e634b6ad5b9e4419a3eb376","3c654f4ba33ab8cb","d29efb88a6557a2d90c657de9b430aab"]]}');
INSERT INTO public.fsm_agent_journal VALUES (98784247810, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, '796c3147e850cfa28dcbc3d15c8d09b6', '', NULL, -1990820975, NULL);
INSERT INTO public.fsm_agent_journal VALUES (98784247809, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1990820975, '{"submission":{"key":"background/0e2c21b1a8425b0817571bec42b82b2f","tool":"later"},"messages":[{"role":"assistant","calls":[{"id":"call_a0f5e62d94698d93e17884c0","name":"later","args":{"what":"b"}}]}],"gated":["call_a0f5e62d94698d93e17884c0"],"opened":["796c3147e850cfa28dcbc3d15c8d09b6"],"input":{"what":"b"}}');
INSERT INTO public.fsm_agent_journal VALUES (96636764164, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -644524140, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (100931731458, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -767708008, NULL);
INSERT INTO public.fsm_agent_journal VALUES (100931731457, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -767708008, '{"input":"c","messages":[{"role":"user","content":"c"}]}');
INSERT INTO public.fsm_agent_journal VALUES (100931731459, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling later; later waits in the background, in run 6c20cb4abedf17c0300319554d64cc20', NULL, 637756228, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_bbd34c9bbe11f7cfe39525c8","name":"later","args":{"what":"c"}}]},{"role":"tool","content":"The call has not happened yet. It waits in the background, for approval if it needs that, and you will be told its outcome. Go on with the conversation, and do not make the call again.","call_id":"call_bbd34c9bbe11f7cfe39525c8"}],"started":[["call_bbd34c9bbe11f7cfe39525c8","a3adde40e407f228","e59468edf1239ff86c217ff4dba112e4"]]}');
INSERT INTO public.fsm_agent_journal VALUES (103079215106, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, 'b774c65a28964ae7c406f6423a647f99', '', NULL, 637756228, NULL);
INSERT INTO public.fsm_agent_journal VALUES (103079215105, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 637756228, '{"submission":{"key":"background/00f7ce88c35e71605d4a35e2b7d33f5c","tool":"later"},"messages":[{"role":"assistant","calls":[{"id":"call_423a530263e05565e48a55a0","name":"later","args":{"what":"c"}}]}],"gated":["call_423a530263e05565e48a55a0"],"opened":["b774c65a28964ae7c406f6423a647f99"],"input":{"what":"c"}}');
INSERT INTO public.fsm_agent_journal VALUES (100931731460, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 1296866756, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (94489280516, 4, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling later', NULL, 634259227, '{"started":[["call_26fb9b159eb2356d9001bcf0","7f745a0294c6b04d","65d396397de31708ecd0d34d0f09a981"]]}');
INSERT INTO public.fsm_agent_journal VALUES (94489280515, 3, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '9964759fac0ee144ab803d01d814429b', 'approved later', NULL, 634259227, '{"closed":["9964759fac0ee144ab803d01d814429b"]}');
INSERT INTO public.fsm_agent_journal VALUES (94489280518, 6, 'finish', 'running', 'done', 1767225600, NULL, NULL, '', NULL, -1076788716, '{"queue":[["follow_ups","6c65c799b942105c",{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"a\"}: done]\ndid a","outcome":{"run_id":"7b587972ac151a61074e831ea5d84b82","call_id":"call_b35f0dd8d4d3bfc43a02415a","tool":"later","status":"done"}}]]}');
INSERT INTO public.fsm_agent_journal VALUES (94489280517, 5, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'later returned', NULL, -1076788716, '{"output":"did a","messages":[{"role":"tool","content":"did a","call_id":"call_26fb9b159eb2356d9001bcf0"}],"submission":{"key":"background/d6a82cc3827527bc3a259f7b2651cc05","tool":"later","status":"done","approved_by":["dana"]}}');
INSERT INTO public.fsm_agent_journal VALUES (94489280519, 7, 'forward', 'done', 'done', 1767225600, NULL, NULL, '', NULL, -1076788716, '{"queue":[["follow_ups",0,1]]}');
INSERT INTO public.fsm_agent_journal VALUES (105226698753, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1076788716, '{"input":"[The outcome of the background call of later with {\"what\":\"a\"}: done]\ndid a","messages":[{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"a\"}: done]\ndid a","outcome":{"run_id":"7b587972ac151a61074e831ea5d84b82","call_id":"call_b35f0dd8d4d3bfc43a02415a","tool":"later","status":"done"}}]}');
INSERT INTO public.fsm_agent_journal VALUES (105226698754, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1816482164, NULL);
INSERT INTO public.fsm_agent_journal VALUES (105226698755, 3, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -910572994, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (107374182402, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -915900300, NULL);
INSERT INTO public.fsm_agent_journal VALUES (107374182401, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -915900300, '{"input":"Ask","messages":[{"role":"user","content":"Ask"}]}');
INSERT INTO public.fsm_agent_journal VALUES (107374182403, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, -703025871, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_09caec05286ccdceaa93e498","name":"ask_human","args":{"question":"Go on?"}}]}],"also_started":["call_09caec05286ccdceaa93e498"]}');
INSERT INTO public.fsm_agent_journal VALUES (107374182405, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '4cb1cc2d4a6cad33616832cefa099a76', '', NULL, -1387633484, NULL);
INSERT INTO public.fsm_agent_journal VALUES (107374182404, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, -1387633484, '{"opened":["4cb1cc2d4a6cad33616832cefa099a76"]}');
INSERT INTO public.fsm_agent_journal VALUES (98784247812, 4, 'stop', 'resuming', 'cancelled', 1767225600, NULL, NULL, '', NULL, -319695656, '{"queue":[["follow_ups","146326b45ff21716",{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"b\"}: rejected]\nA person (dana) declined this call. Nothing ran. Do not ask for the same again.","is_error":true,"outcome":{"run_id":"1d79fb03586382474a91d3ce47d36259","call_id":"call_0e634b6ad5b9e4419a3eb376","tool":"later","status":"rejected"}}]]}');
INSERT INTO public.fsm_agent_journal VALUES (98784247811, 3, 'reject', 'awaiting_input', 'resuming', 1767225600, 'dana', '796c3147e850cfa28dcbc3d15c8d09b6', 'rejected later', NULL, -319695656, '{"closed":["796c3147e850cfa28dcbc3d15c8d09b6"],"messages":[{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again.","call_id":"call_a0f5e62d94698d93e17884c0","is_error":true}],"submission":{"key":"background/0e2c21b1a8425b0817571bec42b82b2f","tool":"later","status":"rejected","error":"dana rejected it."}}');
INSERT INTO public.fsm_agent_journal VALUES (98784247813, 5, 'forward', 'cancelled', 'cancelled', 1767225600, NULL, NULL, '', NULL, -319695656, '{"queue":[["follow_ups",0,1]]}');
INSERT INTO public.fsm_agent_journal VALUES (107374182406, 6, 'outcome', 'awaiting_input', 'awaiting_input', 1767225600, NULL, NULL, 'the background call of later is rejected', NULL, -319695656, '{"queue":[["follow_ups","2794d88b7d08e0f4",{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"b\"}: rejected]\nA person (dana) declined this call. Nothing ran. Do not ask for the same again.","is_error":true,"outcome":{"run_id":"1d79fb03586382474a91d3ce47d36259","call_id":"call_0e634b6ad5b9e4419a3eb376","tool":"later","status":"rejected"}}]]}');
INSERT INTO public.fsm_agent_journal VALUES (109521666050, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1937016170, NULL);
INSERT INTO public.fsm_agent_journal VALUES (109521666049, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1937016170, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (109521666052, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '967f03151bad016ca7b2dd1e7186957d', 'calling writer; calling writer', NULL, 913653317, '{"started":[["call_9872c7f54017290fcb05ffe9","9cc82e501b4e1093","32a5383108763b8211643a33a40b275f"],["call_35d6f738004c3a2abf834ebe","19f0a2e46a8998d6","32a5383108763b8211643a33a40b275f"]],"opened":["967f03151bad016ca7b2dd1e7186957d","fef2f42f3f5b05ea4746e0da938265b0"]}');
INSERT INTO public.fsm_agent_journal VALUES (109521666051, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 913653317, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_9872c7f54017290fcb05ffe9","name":"writer","args":{"input":"Write"}},{"id":"call_35d6f738004c3a2abf834ebe","name":"writer","args":{"input":"Write"}}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (111669149697, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 913653317, '{"input":"Write","messages":[{"role":"user","content":"Write"}]}');
INSERT INTO public.fsm_agent_journal VALUES (113816633345, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 913653317, '{"input":"Write","messages":[{"role":"user","content":"Write"}]}');
INSERT INTO public.fsm_agent_journal VALUES (111669149698, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1621872735, NULL);
INSERT INTO public.fsm_agent_journal VALUES (113816633346, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1977256731, NULL);
INSERT INTO public.fsm_agent_journal VALUES (111669149700, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'ba37393686ccbbb0aed8b43a26c657ce', '', NULL, -472076590, '{"gated":["review_5c11961e97a65029"],"opened":["ba37393686ccbbb0aed8b43a26c657ce"]}');
INSERT INTO public.fsm_agent_journal VALUES (111669149699, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -472076590, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"A draft."}]}');
INSERT INTO public.fsm_agent_journal VALUES (109521666053, 5, 'child', 'awaiting_input', 'awaiting_input', 1767225600, NULL, '967f03151bad016ca7b2dd1e7186957d', 'writer waits for review', NULL, -472076590, NULL);
INSERT INTO public.fsm_agent_journal VALUES (113816633348, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'a0282b727b23b0201042db0d45c99d0c', '', NULL, 323184310, '{"gated":["review_df625a15382120a7"],"opened":["a0282b727b23b0201042db0d45c99d0c"]}');
INSERT INTO public.fsm_agent_journal VALUES (113816633347, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 323184310, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"A draft."}]}');
INSERT INTO public.fsm_agent_journal VALUES (109521666054, 6, 'child', 'awaiting_input', 'awaiting_input', 1767225600, NULL, 'fef2f42f3f5b05ea4746e0da938265b0', 'writer waits for review', NULL, 323184310, NULL);
INSERT INTO public.fsm_agent_journal VALUES (115964116995, 3, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '14865db55af77a376373b57834202ffa', '', 'new', 1279806527, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_928a8a6ac611cb86ccdbedca","name":"review","args":{"what":"forked"}}]}],"gated":["call_928a8a6ac611cb86ccdbedca"],"opened":["14865db55af77a376373b57834202ffa"]}');
INSERT INTO public.fsm_agent_journal VALUES (115964116994, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', 'new', 1279806527, NULL);
INSERT INTO public.fsm_agent_journal VALUES (115964116993, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', 'new', 1279806527, '{"input":"Go","vars":[[["what"],"forked"]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (115964116997, 5, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling review; calling window', 'new', 2105977702, '{"met_rules":[["new","review","44136fa355b3678a1146ad16f7e8649e","fixed"]],"also_started":["call_928a8a6ac611cb86ccdbedca"],"parallel":[{"call_id":"call_928a8a6ac611cb86ccdbedca","given":{"what":"forked"},"args":{"what":"forked"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"}}],"gated":["branch_legal:call_928a8a6ac611cb86ccdbedca"],"opened":["b99e05a72e37b7b6065cf9d857bf8bb6"],"started":[["branch_window:call_928a8a6ac611cb86ccdbedca","b4d86b1119b2cdc8","46972c16a5c64ec09e0dbb45e017f0f9"]]}');
INSERT INTO public.fsm_agent_journal VALUES (115964116996, 4, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '14865db55af77a376373b57834202ffa', 'approved review', 'new', 2105977702, '{"closed":["14865db55af77a376373b57834202ffa"]}');
INSERT INTO public.fsm_agent_journal VALUES (115964116999, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'b99e05a72e37b7b6065cf9d857bf8bb6', '', 'new', -842998651, NULL);
INSERT INTO public.fsm_agent_journal VALUES (115964116998, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'window returned', 'new', -842998651, '{"deeds":[{"id":"e3bd72bf319d8c1b","tool":"window","stage":null,"given":{"what":"forked"},"args":{"what":"forked"},"result":"forked","policy":[{"branch":"its edge"}],"branch":{"name":"window","tool":"review","call_id":"call_928a8a6ac611cb86ccdbedca","stage":"new"}}],"vars":[[["window"],"forked"]],"early":[{"role":"tool","content":"forked","call_id":"branch_window:call_928a8a6ac611cb86ccdbedca"}]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600643, 3, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '7b8644db07ca9483aaad5663ff30ad28', '', 'new', -1105873897, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_b06f8e197f0b06c50b8e7414","name":"review","args":{"what":"rolling back"}}]}],"gated":["call_b06f8e197f0b06c50b8e7414"],"opened":["7b8644db07ca9483aaad5663ff30ad28"]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600642, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', 'new', -1105873897, NULL);
INSERT INTO public.fsm_agent_journal VALUES (118111600641, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', 'new', -1105873897, '{"input":"Go","vars":[[["what"],"rolling back"]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600645, 5, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling review; calling window', 'new', 1233512695, '{"met_rules":[["new","review","44136fa355b3678a1146ad16f7e8649e","fixed"]],"also_started":["call_b06f8e197f0b06c50b8e7414"],"parallel":[{"call_id":"call_b06f8e197f0b06c50b8e7414","given":{"what":"rolling back"},"args":{"what":"rolling back"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"}}],"gated":["branch_legal:call_b06f8e197f0b06c50b8e7414"],"opened":["84d77b533654fa0c3efb461a63c07a1b"],"started":[["branch_window:call_b06f8e197f0b06c50b8e7414","ce4b37a48992e614","e49320eb2fd1f5c31bb77d0814cc7d68"]]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600644, 4, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '7b8644db07ca9483aaad5663ff30ad28', 'approved review', 'new', 1233512695, '{"closed":["7b8644db07ca9483aaad5663ff30ad28"]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600647, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '84d77b533654fa0c3efb461a63c07a1b', '', 'new', 376190755, NULL);
INSERT INTO public.fsm_agent_journal VALUES (118111600646, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'window returned', 'new', 376190755, '{"deeds":[{"id":"d2a299cfa78d9abb","tool":"window","stage":null,"given":{"what":"rolling back"},"args":{"what":"rolling back"},"result":"rolling back","policy":[{"branch":"its edge"}],"branch":{"name":"window","tool":"review","call_id":"call_b06f8e197f0b06c50b8e7414","stage":"new"}}],"vars":[[["window"],"rolling back"]],"early":[{"role":"tool","content":"rolling back","call_id":"branch_window:call_b06f8e197f0b06c50b8e7414"}]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600648, 8, 'reject', 'awaiting_input', 'resuming', 1767225600, 'dana', '84d77b533654fa0c3efb461a63c07a1b', 'rejected legal; review is rolled back', 'new', 4517925, '{"closed":["84d77b533654fa0c3efb461a63c07a1b"],"parallel":[{"call_id":"call_b06f8e197f0b06c50b8e7414","given":{"what":"rolling back"},"args":{"what":"rolling back"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"},"declined":"legal"}],"early":[{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again.","call_id":"branch_legal:call_b06f8e197f0b06c50b8e7414","is_error":true}]}');
INSERT INTO public.fsm_agent_journal VALUES (120259084291, 3, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '4f77ab57db01b48196fc029e4d01d84d', '', 'new', -1938431473, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_884075d81adb088a1c41fd5e","name":"review","args":{"what":"rolled back"}}]}],"gated":["call_884075d81adb088a1c41fd5e"],"opened":["4f77ab57db01b48196fc029e4d01d84d"]}');
INSERT INTO public.fsm_agent_journal VALUES (120259084290, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', 'new', -1938431473, NULL);
INSERT INTO public.fsm_agent_journal VALUES (120259084289, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', 'new', -1938431473, '{"input":"Go","vars":[[["what"],"rolled back"]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (120259084293, 5, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling review; calling window', 'new', -1267415674, '{"met_rules":[["new","review","44136fa355b3678a1146ad16f7e8649e","fixed"]],"also_started":["call_884075d81adb088a1c41fd5e"],"parallel":[{"call_id":"call_884075d81adb088a1c41fd5e","given":{"what":"rolled back"},"args":{"what":"rolled back"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"}}],"gated":["branch_legal:call_884075d81adb088a1c41fd5e"],"opened":["7870b5a4c2d88c500ca58bf0c00dc43c"],"started":[["branch_window:call_884075d81adb088a1c41fd5e","13bcaeee567d181d","87379b0bf9bd76685beed91d6dc4984b"]]}');
INSERT INTO public.fsm_agent_journal VALUES (120259084292, 4, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '4f77ab57db01b48196fc029e4d01d84d', 'approved review', 'new', -1267415674, '{"closed":["4f77ab57db01b48196fc029e4d01d84d"]}');
INSERT INTO public.fsm_agent_journal VALUES (120259084295, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '7870b5a4c2d88c500ca58bf0c00dc43c', '', 'new', -7754888, NULL);
INSERT INTO public.fsm_agent_journal VALUES (120259084294, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'window returned', 'new', -7754888, '{"deeds":[{"id":"466a36bd7ce8fa88","tool":"window","stage":null,"given":{"what":"rolled back"},"args":{"what":"rolled back"},"result":"rolled back","policy":[{"branch":"its edge"}],"branch":{"name":"window","tool":"review","call_id":"call_884075d81adb088a1c41fd5e","stage":"new"}}],"vars":[[["window"],"rolled back"]],"early":[{"role":"tool","content":"rolled back","call_id":"branch_window:call_884075d81adb088a1c41fd5e"}]}');
INSERT INTO public.fsm_agent_journal VALUES (120259084297, 9, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling undo_window', 'new', 1141829539, '{"also_started":["undo_466a36bd7ce8fa88"]}');
INSERT INTO public.fsm_agent_journal VALUES (120259084296, 8, 'reject', 'awaiting_input', 'resuming', 1767225600, 'dana', '7870b5a4c2d88c500ca58bf0c00dc43c', 'rejected legal; review is rolled back', 'new', 1141829539, '{"closed":["7870b5a4c2d88c500ca58bf0c00dc43c"],"parallel":[{"call_id":"call_884075d81adb088a1c41fd5e","given":{"what":"rolled back"},"args":{"what":"rolled back"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"},"declined":"legal"}],"early":[{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again.","call_id":"branch_legal:call_884075d81adb088a1c41fd5e","is_error":true}]}');
INSERT INTO public.fsm_agent_journal VALUES (120259084299, 11, 'finish', 'running', 'done', 1767225600, NULL, NULL, '', 'dropped', -1653636592, '{"output":"dropped"}');
INSERT INTO public.fsm_agent_journal VALUES (120259084298, 10, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'undo_window returned; window is undone; stage new → dropped', 'dropped', -1653636592, '{"rolled_back":["466a36bd7ce8fa88"],"undone":["466a36bd7ce8fa88"],"early":[{"role":"tool","content":"The call ran, and was undone.","call_id":"branch_window:call_884075d81adb088a1c41fd5e","is_error":true}],"messages":[{"role":"tool","content":"Branch legal did not succeed: A person (dana) declined this call. Nothing ran. Do not ask for the same again.\nWhat became of the branches: {\"window\":\"The call ran, and was undone.\"}","call_id":"call_884075d81adb088a1c41fd5e","is_error":true}],"moves":[["review","new","dropped"]]}');
INSERT INTO public.fsm_agent_journal VALUES (122406567939, 3, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '548a65aebf75e95381fc599ea0ecf82e', '', 'new', -34170760, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_6959ae8e6d1f774e80dacc4a","name":"review","args":{"what":"copied"}}]}],"gated":["call_6959ae8e6d1f774e80dacc4a"],"opened":["548a65aebf75e95381fc599ea0ecf82e"]}');
INSERT INTO public.fsm_agent_journal VALUES (122406567938, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', 'new', -34170760, NULL);
INSERT INTO public.fsm_agent_journal VALUES (122406567937, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', 'new', -34170760, '{"input":"Go","vars":[[["what"],"copied"]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (137438953473, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 951398238, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (122406567941, 5, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling review; calling window', 'new', 379257131, '{"met_rules":[["new","review","44136fa355b3678a1146ad16f7e8649e","fixed"]],"also_started":["call_6959ae8e6d1f774e80dacc4a"],"parallel":[{"call_id":"call_6959ae8e6d1f774e80dacc4a","given":{"what":"copied"},"args":{"what":"copied"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"}}],"gated":["branch_legal:call_6959ae8e6d1f774e80dacc4a"],"opened":["d6b5aa0411e5386b8fb64ddf6c1f1889"],"started":[["branch_window:call_6959ae8e6d1f774e80dacc4a","25b5c75ea2bfafd9","1ba4da00e9f19cd856bcf7da9c85c984"]]}');
INSERT INTO public.fsm_agent_journal VALUES (122406567940, 4, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '548a65aebf75e95381fc599ea0ecf82e', 'approved review', 'new', 379257131, '{"closed":["548a65aebf75e95381fc599ea0ecf82e"]}');
INSERT INTO public.fsm_agent_journal VALUES (122406567943, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'd6b5aa0411e5386b8fb64ddf6c1f1889', '', 'new', 342233705, NULL);
INSERT INTO public.fsm_agent_journal VALUES (122406567942, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'window returned', 'new', 342233705, '{"deeds":[{"id":"9df3abcd43f47e74","tool":"window","stage":null,"given":{"what":"copied"},"args":{"what":"copied"},"result":"copied","policy":[{"branch":"its edge"}],"branch":{"name":"window","tool":"review","call_id":"call_6959ae8e6d1f774e80dacc4a","stage":"new"}}],"vars":[[["window"],"copied"]],"early":[{"role":"tool","content":"copied","call_id":"branch_window:call_6959ae8e6d1f774e80dacc4a"}]}');
INSERT INTO public.fsm_agent_journal VALUES (124554051585, 1, 'restore', NULL, 'awaiting_input', 1767225600, NULL, NULL, 'to version 7 of run source', 'new', -2113520582, '{"skipped":0,"keep":0,"messages":[{"role":"user","content":"Go"},{"role":"assistant","calls":[{"id":"call_6959ae8e6d1f774e80dacc4a","name":"review","args":{"what":"copied"}}]}],"vars":[[["what"],"copied"],[["window"],"copied"]],"executions":[{"id":"25b5c75ea2bfafd9","call_id":"branch_window:call_6959ae8e6d1f774e80dacc4a","tool":"window","digests":["1ba4da00e9f19cd856bcf7da9c85c984"],"result":"copied"}],"passed":[],"met_rules":[["new","review","44136fa355b3678a1146ad16f7e8649e","fixed"]],"spent":[[1,0,0,0]],"bases":[0,0],"gated":["call_6959ae8e6d1f774e80dacc4a","branch_legal:call_6959ae8e6d1f774e80dacc4a","branch_legal:call_6959ae8e6d1f774e80dacc4a","branch_legal:call_6959ae8e6d1f774e80dacc4a"],"opened":["7307e14a5978b9e64a39b7446b4eef73"],"parallel":[{"call_id":"call_6959ae8e6d1f774e80dacc4a","given":{"what":"copied"},"args":{"what":"copied"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"}}],"early":[{"role":"tool","content":"copied","call_id":"branch_window:call_6959ae8e6d1f774e80dacc4a"}],"input":"Go","output":null}');
INSERT INTO public.fsm_agent_journal VALUES (126701535234, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1741618332, NULL);
INSERT INTO public.fsm_agent_journal VALUES (126701535233, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1741618332, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (126701535235, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling idle', NULL, -501718188, '{"spent":[[1,0,0,0,0,0,1]],"messages":[{"role":"assistant","calls":[{"id":"call_4cb515d62dfd279c541dd38d","name":"idle"}]}],"started":[["call_4cb515d62dfd279c541dd38d","12fb6b420da30ca0","dc409b4ea73dc8244cad6e794853254e"]]}');
INSERT INTO public.fsm_agent_journal VALUES (126701535237, 5, 'fail', 'running', 'failed', 1767225600, NULL, NULL, 'the run cannot keep to its cost_budget=0.25, since the price of a model call is unknown. If the model still has no price, first give it one (update genai-prices, or have the model report Usage(cost=)), or use a token_budget instead; retry it to go on', NULL, 437080263, '{"error":"the run cannot keep to its cost_budget=0.25, since the price of a model call is unknown. If the model still has no price, first give it one (update genai-prices, or have the model report Usage(cost=)), or use a token_budget instead; retry it to go on"}');
INSERT INTO public.fsm_agent_journal VALUES (126701535236, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'idle returned', NULL, 437080263, '{"messages":[{"role":"tool","call_id":"call_4cb515d62dfd279c541dd38d"}]}');
INSERT INTO public.fsm_agent_journal VALUES (126701535239, 7, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 797259890, NULL);
INSERT INTO public.fsm_agent_journal VALUES (126701535238, 6, 'retry', 'failed', 'idle', 1767225600, NULL, NULL, '', NULL, 797259890, NULL);
INSERT INTO public.fsm_agent_journal VALUES (126701535240, 8, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling idle', NULL, 358651895, '{"spent":[[1,7,3,0,250000000000,10,0]],"messages":[{"role":"assistant","calls":[{"id":"call_ddab3a6d0e86cdf00f341463","name":"idle"}]}],"started":[["call_ddab3a6d0e86cdf00f341463","ea1a42ed48199ae9","dc409b4ea73dc8244cad6e794853254e"]]}');
INSERT INTO public.fsm_agent_journal VALUES (126701535242, 10, 'fail', 'running', 'failed', 1767225600, NULL, NULL, 'the run used $0.25 of its cost_budget=0.25; retry it to go on', NULL, 1529062877, '{"error":"the run used $0.25 of its cost_budget=0.25; retry it to go on"}');
INSERT INTO public.fsm_agent_journal VALUES (126701535241, 9, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'idle returned', NULL, 1529062877, '{"messages":[{"role":"tool","call_id":"call_ddab3a6d0e86cdf00f341463"}]}');
INSERT INTO public.fsm_agent_journal VALUES (126701535244, 12, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 846089331, NULL);
INSERT INTO public.fsm_agent_journal VALUES (126701535243, 11, 'retry', 'failed', 'idle', 1767225600, NULL, NULL, '', NULL, 846089331, NULL);
INSERT INTO public.fsm_agent_journal VALUES (126701535246, 14, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '364cab7b19b516953fbe4461c40b7443', 'calling writer', NULL, -1373598139, '{"started":[["call_8fe420f7426858298b87a838","fa5ea71d6ffadea3","32a5383108763b8211643a33a40b275f"]],"opened":["364cab7b19b516953fbe4461c40b7443"]}');
INSERT INTO public.fsm_agent_journal VALUES (126701535245, 13, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -1373598139, '{"spent":[[1,7,3,0,250000000000,10,0]],"messages":[{"role":"assistant","calls":[{"id":"call_8fe420f7426858298b87a838","name":"writer","args":{"input":"Write"}}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (128849018881, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1373598139, '{"input":"Write","messages":[{"role":"user","content":"Write"}]}');
INSERT INTO public.fsm_agent_journal VALUES (128849018882, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -2019410470, NULL);
INSERT INTO public.fsm_agent_journal VALUES (128849018884, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '5fae4ccb3782e6a035513087046f257e', '', NULL, -611739559, '{"gated":["review_824fc640c827974b"],"opened":["5fae4ccb3782e6a035513087046f257e"]}');
INSERT INTO public.fsm_agent_journal VALUES (128849018883, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -611739559, '{"spent":[[1,0,0,0,0,0,1]],"messages":[{"role":"assistant","content":"A draft."}]}');
INSERT INTO public.fsm_agent_journal VALUES (126701535247, 15, 'child', 'awaiting_input', 'awaiting_input', 1767225600, NULL, '364cab7b19b516953fbe4461c40b7443', 'writer waits for review', NULL, -611739559, '{"spent":[[0,0,0,0,0,0,1]]}');
INSERT INTO public.fsm_agent_journal VALUES (130996502529, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1854546767, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (130996502530, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1418802575, NULL);
INSERT INTO public.fsm_agent_journal VALUES (130996502531, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, 1496324515, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_53cf5cf5ff2f42d70801a0a1","name":"ask_human","args":{"question":"Go on?"}}]}],"also_started":["call_53cf5cf5ff2f42d70801a0a1"]}');
INSERT INTO public.fsm_agent_journal VALUES (130996502533, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '4ca3c3b65536e7c08204557fda9449b1', '', NULL, -1315842267, NULL);
INSERT INTO public.fsm_agent_journal VALUES (130996502532, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, -1315842267, '{"opened":["4ca3c3b65536e7c08204557fda9449b1"]}');
INSERT INTO public.fsm_agent_journal VALUES (137438953474, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 951398238, NULL);
INSERT INTO public.fsm_agent_journal VALUES (135291469826, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -995453033, NULL);
INSERT INTO public.fsm_agent_journal VALUES (135291469825, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -995453033, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (135291469828, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '3fefd1a26355b6253f9efd4d43499335', '', NULL, -1978430886, NULL);
INSERT INTO public.fsm_agent_journal VALUES (135291469827, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -1978430886, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_759e84c772b9721f8a71d63d","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_759e84c772b9721f8a71d63d"],"opened":["3fefd1a26355b6253f9efd4d43499335"]}');
INSERT INTO public.fsm_agent_journal VALUES (135291469830, 6, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling pay', NULL, -994666563, '{"started":[["call_759e84c772b9721f8a71d63d","7ea7ee4bd74618cf","3c9425d8521174400f2bc5cf84c96b50"]]}');
INSERT INTO public.fsm_agent_journal VALUES (135291469829, 5, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '3fefd1a26355b6253f9efd4d43499335', 'approved pay', NULL, -994666563, '{"closed":["3fefd1a26355b6253f9efd4d43499335"]}');
INSERT INTO public.fsm_agent_journal VALUES (135291469831, 7, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'pay returned', NULL, 966396751, '{"messages":[{"role":"tool","content":"paid","call_id":"call_759e84c772b9721f8a71d63d"}]}');
INSERT INTO public.fsm_agent_journal VALUES (135291469832, 8, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 974795786, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"paid"}],"output":"paid"}');
INSERT INTO public.fsm_agent_journal VALUES (137438953475, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling charge', NULL, -1674178813, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_3fd704e72cc435e6727371cf","name":"charge"}]}],"started":[["call_3fd704e72cc435e6727371cf","abacc97591a4c744","4c42bd3aad10fef38ada396be511cb56"]]}');
INSERT INTO public.fsm_agent_keys VALUES ('', 'request-1', '2ed411483ee6834144bb574a2f0b0c1a', 'approval', NULL);
INSERT INTO public.fsm_agent_keys VALUES ('', 'message-1', '46d3c6b045e546d7016c208e8e95da72', 'queues', 24);
INSERT INTO public.fsm_agent_labels VALUES ('calls', '657361d924303210ab6230e3e301ac5a', 'runs', 32);
INSERT INTO public.fsm_agent_labels VALUES ('calls', '657361d924303210ab6230e3e301ac5a', 'actions', 23);
INSERT INTO public.fsm_agent_labels VALUES ('calls', '657361d924303210ab6230e3e301ac5a', 'pending', 23);
INSERT INTO public.fsm_agent_labels VALUES ('calls', '52908f5d91fb638e1b883007b1ee524c', 'runs', 33);
INSERT INTO public.fsm_agent_labels VALUES ('calls', '52908f5d91fb638e1b883007b1ee524c', 'actions', 24);
INSERT INTO public.fsm_agent_labels VALUES ('calls', '2a9246b165af8f9fce8fe55e0f8b3563', 'runs', 34);
INSERT INTO public.fsm_agent_labels VALUES ('calls', '2a9246b165af8f9fce8fe55e0f8b3563', 'actions', 25);
INSERT INTO public.fsm_agent_labels VALUES ('costs', '46a06d34c440aa68f53e2c1ca2a7b461', 'runs', 59);
INSERT INTO public.fsm_agent_labels VALUES ('costs', '46a06d34c440aa68f53e2c1ca2a7b461', 'actions', 48);
INSERT INTO public.fsm_agent_labels VALUES ('costs', '46a06d34c440aa68f53e2c1ca2a7b461', 'pending', 48);
INSERT INTO public.fsm_agent_labels VALUES ('costs', '46a06d34c440aa68f53e2c1ca2a7b461', 'runs', 60);
INSERT INTO public.fsm_agent_labels VALUES ('costs', '46a06d34c440aa68f53e2c1ca2a7b461', 'actions', 49);
INSERT INTO public.fsm_agent_labels VALUES ('costs', '46a06d34c440aa68f53e2c1ca2a7b461', 'pending', 49);
INSERT INTO public.fsm_agent_labels VALUES ('scheduled', '1341f47bc9fa3eeb6622787882e0bba8', 'runs', 61);
INSERT INTO public.fsm_agent_labels VALUES ('scheduled', '1b56947fe65ec2cd9703afe3e23ccd8d', 'runs', 61);
INSERT INTO public.fsm_agent_labels VALUES ('scheduled', '1b56947fe65ec2cd9703afe3e23ccd8d', 'actions', 50);
INSERT INTO public.fsm_agent_labels VALUES ('scheduled', '1b56947fe65ec2cd9703afe3e23ccd8d', 'pending', 50);
INSERT INTO public.fsm_agent_labels VALUES ('scheduled', '1341f47bc9fa3eeb6622787882e0bba8', 'actions', 50);
INSERT INTO public.fsm_agent_labels VALUES ('scheduled', '1341f47bc9fa3eeb6622787882e0bba8', 'pending', 50);
INSERT INTO public.fsm_agent_memories VALUES (1, '', 'user:ann', '3aa157fb9560', 1, 1767225600, NULL, '"Prefers green tea."', '{0.15811388,0,0,0,0.7905694,0.15811388,0.15811388,0,0,0,0,0,0,0.15811388,0,0,0,0.47434166,0.15811388,0.15811388,0,0,0,0,0,0}');
INSERT INTO public.fsm_agent_memories VALUES (2, '', 'user:ann', '2f332fcc2f96', 1, 1767225600, NULL, '"Owns a dog."', '{0.37796447,0,0,0.37796447,0,0,0.37796447,0,0,0,0,0,0,0.37796447,0.37796447,0,0,0,0.37796447,0,0,0,0.37796447,0,0,0}');
INSERT INTO public.fsm_agent_outbox VALUES (1, 0, '', '77617d543a8bb80b6f671f91c291d6a4', 1767225601, 1, '{"id":"77617d543a8bb80b6f671f91c291d6a4","run_id":"untold","agent":"payer","kind":"approval","tool":"pay","call_id":"call_ddd355a495d3e4bb88d4dbc9","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}');
INSERT INTO public.fsm_agent_records VALUES (1, '5476016aec66a2e7a93a59be52bb0e51', 'sealed', 1767225600, 62, NULL, '{"id":"5476016aec66a2e7a93a59be52bb0e51","tenant":"sealed","idempotency_key":"78a99458cd26e0830ce01a9d2f532938","by":"dana","roles":["finance"],"event":"approve","tool":"pay","action_id":"936a6c56f28130f33a9e264e02b70f6d","kind":"approval","status":"approved","at":"2026-01-01T00:00:00Z","run_id":"erased","agent":"payer","content":"2ce169e0fb9c86af672ec6d2390f2f9bc95a4bbbd6aa5d7f42fdccdfe3ca3283"}', 'yjgkCQ-x.MEUCICoRKbR3Czn4auCtNVMHKkPOROeEpjn/LUP1nnNiYotPAiEA8BYVFQ+0SpQDEZmDt76yKjO72/cxKO+l95Bxgg3tMM8=', NULL, 1);
INSERT INTO public.fsm_agent_records VALUES (2, '936d162e009599518558756c94f61b43', 'sealed', 1767225600, 62, NULL, '{"id":"936d162e009599518558756c94f61b43","tenant":"sealed","approved_by":["dana"],"event":"start","tool":"pay","action_id":"936a6c56f28130f33a9e264e02b70f6d","idempotency_key":"78a99458cd26e0830ce01a9d2f532938","attempt":1,"at":"2026-01-01T00:00:00Z","run_id":"erased","agent":"payer","content":"0fdc25e626f4163bcd2cc046ca2e83bc94029c54f5149239b814dad82b01e837"}', 'yjgkCQ-x.MEUCIQCzSdQdSfZzrvlnayhGDvGQk5Tc+aWa62LrIlNQCg3dDAIgZEi70f5wJlgnORlu/H7Epkmhn2GXTSOC1JfVJnQ7aFk=', NULL, 1);
INSERT INTO public.fsm_agent_records VALUES (3, '887c7d028367ed636d5b5b9ebb6ecdee', 'sealed', 1767225600, 62, NULL, '{"id":"887c7d028367ed636d5b5b9ebb6ecdee","tenant":"sealed","status":"done","event":"outcome","tool":"pay","action_id":"936a6c56f28130f33a9e264e02b70f6d","idempotency_key":"78a99458cd26e0830ce01a9d2f532938","attempt":1,"at":"2026-01-01T00:00:00Z","run_id":"erased","agent":"payer","content":"1e21d123da86ee82b01ff86c46a09eb87b4330dbe1244877079d53d9984cfce3"}', 'yjgkCQ-x.MEYCIQD/B6htL+pywfC56YPkLzSL5wtLFZgIxqowTsE9t5hEugIhANTBdAoiSEKXOaWe99i2Ym5FN3yc4YPk2rCnzSvrDrvg', NULL, 1);
INSERT INTO public.fsm_agent_records VALUES (4, '700f76046f51e262e15b1118e11254bd', 'sealed', 1767225600, 63, NULL, '{"id":"700f76046f51e262e15b1118e11254bd","tenant":"sealed","idempotency_key":"f9ad9a4a0cb1a7d5c9a6f8094ef68472","by":"dana","roles":["finance"],"event":"approve","tool":"pay","action_id":"3fefd1a26355b6253f9efd4d43499335","kind":"approval","status":"approved","at":"2026-01-01T00:00:00Z","run_id":"approved","agent":"payer","content":"59d2a1d34e985a5401533c95fe690c4d15d9d32a5bc8ad0d31b15c526b51da96"}', 'yjgkCQ-x.MEUCIEw4pMxrsidDqZT6gbGBOjN9JI4lkQSbbv3sM1X53ja+AiEA+DcLlj/M21xI8B/EXCdJsCrmpcGMJXDVBtV+K+ULLlk=', '{"salt":"6e6a3f7215e64414b6d67153920c6a73","prompt":"Run pay?","args":{"amount":"49.90"},"policy":["anyone"],"asked_at":"2026-01-01T00:00:00Z","started_by":"sam","action":"8a7772a850a5d8229bee6ff019c62ed1"}', 2);
INSERT INTO public.fsm_agent_records VALUES (5, 'cd1a42077ea14d8bddb850731d2ade23', 'sealed', 1767225600, 63, NULL, '{"id":"cd1a42077ea14d8bddb850731d2ade23","tenant":"sealed","approved_by":["dana"],"event":"start","tool":"pay","action_id":"3fefd1a26355b6253f9efd4d43499335","idempotency_key":"f9ad9a4a0cb1a7d5c9a6f8094ef68472","attempt":1,"at":"2026-01-01T00:00:00Z","run_id":"approved","agent":"payer","content":"b5b4e2ae32fa8f024de8d691fbb76f3f8285d4369e84d08945adf9346fa4ef02"}', 'yjgkCQ-x.MEUCIAUXTNYuV72bkJbJ6ANfkTwdNP5SE0ErWAKiUM3jL4pKAiEA6omcAzgT88qxpe+zjEs8tiJrx+VFEKArqsxOlT7GDdA=', '{"salt":"342f2b3c3d8e9dca3edc3f6c375ce64b","args":{"amount":"49.90"},"started_by":"sam"}', 2);
INSERT INTO public.fsm_agent_records VALUES (6, '7d8acadf48482232abf4706aacedb1dc', 'sealed', 1767225600, 63, NULL, '{"id":"7d8acadf48482232abf4706aacedb1dc","tenant":"sealed","status":"done","event":"outcome","tool":"pay","action_id":"3fefd1a26355b6253f9efd4d43499335","idempotency_key":"f9ad9a4a0cb1a7d5c9a6f8094ef68472","attempt":1,"at":"2026-01-01T00:00:00Z","run_id":"approved","agent":"payer","content":"0398ea1177904e5926543044b959f09f313f8fe8d29d2ac641d308c98b708eff"}', 'yjgkCQ-x.MEUCIGsc7kW0QwcpjVje/s70El1RrfumBDnj9mKxgp4X8yX9AiEA8Y+SvcGvx0azinD/IputTrT5p/3snRc+IfSifQmUb60=', '{"salt":"9a515aa45a057601a8a6e15a7d1de831","result":"paid","started_by":"sam"}', 2);
INSERT INTO public.fsm_agent_records VALUES (7, '91fbd2b726f7ae55a25da1a1a478062b', 'sealed', 1767225600, NULL, '5d2df3200090453eb6d05f58e02abb33', '{"id":"91fbd2b726f7ae55a25da1a1a478062b","tenant":"sealed","event":"grant","at":"2026-01-01T00:00:00Z","tool":"other","grant_id":"5d2df3200090453eb6d05f58e02abb33","by":"dana","roles":["finance"],"content":"bc1ce10318ed6b3fbb586aef6dd707c6828db74bf8f5cfe3cd4769096bdada21"}', 'yjgkCQ-x.MEUCIDRFOXBz+q9goEsDbHci4ILqbYy/C+wVxW75cV5wPsVoAiEA4+QGNOKVJubEdntq2ktsXY3YJgiRqchr7uu3I0bCE8Q=', '{"salt":"2ee5ba96abc7e1121d78c02435a82701","terms":"calls of other","expires_at":"2026-01-08T00:00:00Z","grant":"38cd956c65c76edd9662a0d89da35973"}', 2);
INSERT INTO public.fsm_agent_records VALUES (8, '92a05c3eb853e4747dab1cdad6b5a962', 'sealed', 1767225600, NULL, '5d2df3200090453eb6d05f58e02abb33', '{"id":"92a05c3eb853e4747dab1cdad6b5a962","tenant":"sealed","event":"revoke","at":"2026-01-01T00:00:00Z","tool":"other","grant_id":"5d2df3200090453eb6d05f58e02abb33","by":"dana","roles":["finance"],"content":"09aa64d604a55ab0d87d9aaa95e4d86f0264b96d1472865c5f593fceb83e4c3f"}', 'yjgkCQ-x.MEYCIQC0UjIz0yatVgdIi9YKn/dZoUYUAt5ogK2v210+CEImEQIhAPP4o5gd9dgxQNYgZDUNX8D4xUnadLIM6h4833Nbm487', '{"salt":"d684bb622fc80a1d5d1e2619c01bc79f","terms":"calls of other","expires_at":"2026-01-08T00:00:00Z","grant":"a8b007088c5497aa2e07b265410c4a9e"}', 2);
INSERT INTO public.fsm_agent_runs VALUES (3, 'done', '', 'payer', 'done', 8, 2, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","deciders":["dana"],"effects":3,"turn":2}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (2, 'stalled', 'stalls', 'slow', 'idle', 4, 2, 1767225600, '{"created_at":1762041600.0,"updated_at":1767225600.0,"fingerprint":"aac1711ba6bdbfe6ec54aca1f3e87063","effects":1,"stalls":1,"next_claim":"recover"}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (1, 'removed', '', '', 'removed', 8, 2, NULL, '', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (4, 'cancelled', '', 'payer', 'cancelled', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","deciders":["dana"],"effects":1,"ending":"cancelled","turn":1}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (5, 'failed', '', 'fragile', 'failed', 3, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"34ff6ea015972c396f08650c49469bd4","effects":1,"model_failures":1,"ending":"failed","error":"the model is unavailable"}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (20, 'ce5e446e840e85716545d80e11a88ea9', '', 'payer', 'awaiting_input', 4, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","started_by":"sam","parent":{"run_id":"parent","root_id":"parent","root_pk":19,"depth":1},"calls":[{"id":"call_c3f074fe5561443722edb807","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"aecf577cc8b6694da5e452b0eb6320e2","run_id":"ce5e446e840e85716545d80e11a88ea9","agent":"payer","kind":"approval","tool":"pay","call_id":"call_c3f074fe5561443722edb807","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1}', NULL, 'parent', 19, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (19, 'parent', '', 'boss', 'awaiting_input', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"8f9bcf93aefc381db1db5139efd18b32","started_by":"sam","calls":[{"id":"call_889dde2b4bc59b9d0a347512","tool":"payer","given":{"input":"Pay it"},"args":{"input":"Pay it"},"vetted":true,"child":"payer","action":{"id":"1d33f67d3b0538bf2061ad7ca04edf20","run_id":"parent","agent":"boss","kind":"child","tool":"payer","call_id":"call_889dde2b4bc59b9d0a347512","args":{"input":"Pay it"},"prompt":"Agent payer is at work, in run ce5e446e840e85716545d80e11a88ea9.","started_by":"sam","child_id":"ce5e446e840e85716545d80e11a88ea9","created_at":"2026-01-01T00:00:00Z"},"key":"5cd03d9ff07e6748307eee54679e18a2","attempt":1,"started_at":1767225600.0,"below":[{"id":"aecf577cc8b6694da5e452b0eb6320e2","run_id":"ce5e446e840e85716545d80e11a88ea9","agent":"payer","kind":"approval","tool":"pay","call_id":"call_c3f074fe5561443722edb807","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}]}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (21, 'review', '', 'writer', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"e1a14df509f760630cd1bff489b995d5","started_by":"sam","calls":[{"id":"review_1667c576c635e09e","tool":"review","given":{"output":"A draft."},"args":{"output":"A draft."},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"e60e0cadc690383486ca4e5716b50506","run_id":"review","agent":"writer","kind":"approval","tool":"review","call_id":"review_1667c576c635e09e","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z"},"reviews":true,"gated":true,"vars_shown":"44136fa355b3678a1146ad16f7e8649e"}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (6, 'backing-off', '', 'flaky', 'idle', 3, 1, 1766620800, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"d1dad91daea83d065b1d215576b2f0ee","effects":1,"model_failures":1,"not_before":1767225660.0}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (7, 'queued', '', 'payer', 'idle', 1, 0, 1766620800, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","next_claim":"start"}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (9, 'held', '', 'payer', 'resuming', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","deciders":["dana"],"calls":[{"id":"call_81062b76db9d3c4b16e4d0e7","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"168d0327ceb58c98909d6d5bd9491539","run_id":"held","agent":"payer","kind":"approval","status":"approved","tool":"pay","call_id":"call_81062b76db9d3c4b16e4d0e7","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"168d0327ceb58c98909d6d5bd9491539","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"gated":true,"votes":[{"name":"dana","roles":["finance"]}]}],"held":true,"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (10, 'approval', '', 'payer', 'awaiting_input', 4, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","calls":[{"id":"call_fa13cdf7a7512d02f834daad","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"de0542d47287d4b742ba3bbc671ae03a","run_id":"approval","agent":"payer","kind":"approval","tool":"pay","call_id":"call_fa13cdf7a7512d02f834daad","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (11, 'expiring', '', 'payer', 'awaiting_input', 4, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","calls":[{"id":"call_3ba972d06a05a93a6eaa08de","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"ba2f742a03966b0d0c92caacbfaa8ee0","run_id":"expiring","agent":"payer","kind":"approval","tool":"pay","call_id":"call_3ba972d06a05a93a6eaa08de","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (12, 'approval', 'acme', 'payer', 'awaiting_input', 4, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","calls":[{"id":"call_653f75fbaf1b6ec43daf546b","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"c063a8c67f5ddfd89b22ef9d5455911d","run_id":"approval","agent":"payer","tenant":"acme","kind":"approval","tool":"pay","call_id":"call_653f75fbaf1b6ec43daf546b","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (41, '24b444090bf1afd1602fef3bf23cea32', 'background', 'chatter', 'done', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","session_id":"s","submission":{"key":"background/0458610a3362a0242a527b2f478050ca","tool":"later","status":"done"},"background_call":{"run_id":"24b444090bf1afd1602fef3bf23cea32","caller_id":"0948a661b7f745afb9144dcaae63c66c","call_id":"call_1bcfb2b8caaebdf1a18ba628","tool":"later","digests":["72f13d7a50d1bcf3298f309b507f4e6b","6eaba7afbe0e377dd54cfa956110b0a1"],"agent":"chatter"},"effects":1,"automatic":true}', NULL, NULL, 41, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (40, '0948a661b7f745afb9144dcaae63c66c', 'background', 'chatter', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"f4e2486c055a8da8bfb6b254a0dc689a","session_id":"s","background":[{"run_id":"24b444090bf1afd1602fef3bf23cea32","caller_id":"0948a661b7f745afb9144dcaae63c66c","call_id":"call_1bcfb2b8caaebdf1a18ba628","tool":"later","digests":["72f13d7a50d1bcf3298f309b507f4e6b","6eaba7afbe0e377dd54cfa956110b0a1"],"agent":"chatter"}],"effects":3,"turn":2}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (42, '2789d02e51ef95c594fb6583f06eaa85', 'background', 'chatter', 'done', 3, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","session_id":"s","unattended":1,"effects":1,"turn":1}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (43, '9662d29e1c2d4ded8674402d1d45c1f6', 'background', 'chatter', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"82d9dab2de46aba78871415fbda08863","session_id":"s","background":[{"run_id":"7b587972ac151a61074e831ea5d84b82","caller_id":"9662d29e1c2d4ded8674402d1d45c1f6","call_id":"call_b35f0dd8d4d3bfc43a02415a","tool":"later","digests":["65d396397de31708ecd0d34d0f09a981","3b8a3a8c3a6be28676734ad6f8645d7c"],"agent":"chatter"}],"effects":3,"turn":2}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (13, 'half-signed', '', 'treasurer', 'awaiting_input', 5, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b3e311820a7eab0409938545edc42287","started_by":"sam","deciders":["dana"],"calls":[{"id":"call_ade77f69c16815f1ac70f3a4","tool":"pay","given":{"amount":"900"},"args":{"amount":"900"},"vetted":true,"action":{"id":"a46fa3f7b9168991e3515ac023e9816c","run_id":"half-signed","agent":"treasurer","kind":"approval","tool":"pay","call_id":"call_ade77f69c16815f1ac70f3a4","args":{"amount":"900"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0},{"roles":["finance"],"quorum":2}],"decisions":[{"action_id":"a46fa3f7b9168991e3515ac023e9816c","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (14, 'edited', '', 'treasurer', 'awaiting_input', 5, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b3e311820a7eab0409938545edc42287","started_by":"sam","deciders":["dana"],"calls":[{"id":"call_050934d82a2ec35ab6fa8eae","tool":"pay","given":{"amount":"750"},"args":{"amount":"750"},"vetted":true,"action":{"id":"c304100d2ddf6f21514a6f4c61d099bc","run_id":"edited","agent":"treasurer","kind":"approval","tool":"pay","call_id":"call_050934d82a2ec35ab6fa8eae","args":{"amount":"750"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0},{"roles":["finance"],"quorum":2}],"decisions":[{"action_id":"c304100d2ddf6f21514a6f4c61d099bc","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","asked_at":"2026-01-01T00:00:00Z"},"gated":true,"edit":"A person (dana) changed amount from \"900\" to \"750\" before approving, and the call ran with that change. Do not repeat it with the original arguments."}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (16, 'doubt', '', 'wirer', 'awaiting_input', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5ffd3e88ec9a6ba6a7373298eea036e5","started_by":"sam","calls":[{"id":"call_ee85a8d341cdc2a66edd078d","tool":"wire","vetted":true,"action":{"id":"44508bf9c4779a23944e26ec2b08ac3e","run_id":"doubt","agent":"wirer","kind":"in_doubt","tool":"wire","call_id":"call_ee85a8d341cdc2a66edd078d","args":{},"prompt":"It is unknown whether wire happened: InDoubt: the bank did not answer. Find out, and resolve this action.","started_by":"sam","doubt":{"about":"call","reason":"InDoubt: the bank did not answer","idempotency_key":"fbc46954fc2452b5c7383a2f2c828021","started_at":"2026-01-01T00:00:00Z","attempts":1},"created_at":"2026-01-01T00:00:00Z"},"key":"fbc46954fc2452b5c7383a2f2c828021","attempt":1,"started_at":1767225600.0,"recoveries":1,"last_error":"InDoubt: the bank did not answer","lost":[2],"unknown":true}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (15, 'question', '', 'asker', 'awaiting_input', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b1821e1ecfac76cd3a950bbe6dbf4011","started_by":"sam","calls":[{"id":"call_2d4642ef636c861bcf1a832c","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"98dae61541c08764203c2ff3c381f4df","run_id":"question","agent":"asker","kind":"question","tool":"ask_human","call_id":"call_2d4642ef636c861bcf1a832c","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"},"key":"cff9bf47306a2686e4d67c9ac1739b88","attempt":1,"started_at":1767225600.0}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (17, 'timer', '', 'sleeper', 'awaiting_input', 5, 1, 1767312000, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"2e55fbb262866969611372e69bbec2ba","started_by":"sam","calls":[{"id":"call_de488aa7b8a2d1dae7ea5a81","tool":"nap","vetted":true,"action":{"id":"3c77fba9d3dfca0ffcb93ce4a423e82b","run_id":"timer","agent":"sleeper","kind":"wait","tool":"nap","call_id":"call_de488aa7b8a2d1dae7ea5a81","args":{},"prompt":"Waiting for a timer.","started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-02T00:00:00Z"},"key":"0d04609ee896fe30caac668ca9a61a24","attempt":1,"started_at":1767225600.0}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (18, 'wait', '', 'biller', 'awaiting_input', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"ca12f0bd25a5e00f178af8401ee13d0a","started_by":"sam","calls":[{"id":"call_1dd46ad78f73a65609da7e9b","tool":"invoice","vetted":true,"action":{"id":"3a6d32bc8f0d81542ffc13338ba05838","run_id":"wait","agent":"biller","kind":"wait","tool":"invoice","call_id":"call_1dd46ad78f73a65609da7e9b","args":{},"prompt":"Waiting for the signal paid.","started_by":"sam","signal":"paid","into":"payment","created_at":"2026-01-01T00:00:00Z"},"key":"e215f763150426286bf4406cba1cb6f6","attempt":1,"started_at":1767225600.0}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (22, 'workflow', '', 'form', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"3b2d08df691fff655ce051013488ca65","started_by":"sam","calls":[{"id":"call_c37c2e0f5f9c81360182d3f2","tool":"accept","vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"85e94062ad426899317293656ed04f98","run_id":"workflow","agent":"form","kind":"approval","tool":"accept","call_id":"call_c37c2e0f5f9c81360182d3f2","args":{},"prompt":"Go from review to accepted?","json_schema":{"additionalProperties":false,"properties":{},"title":"_done","type":"object"},"policy":[{"roles":["finance"]}],"started_by":"sam","move":{"source":"review","dest":"accepted"},"created_at":"2026-01-01T00:00:00Z"},"move":{"source":"review","dest":"accepted"},"gated":true,"vars_shown":"e1af9d0a69b18aefa736e31c9646b153"}],"effects":1,"turn":2,"stage":"review","automatic":true}', 'review', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (25, 'chat-0', '', 'shop', 'done', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"cf3b0da64d39ec70d2074c60b863b93d","session_id":"chat","user":"ann","effects":3,"turn":2}', NULL, NULL, NULL, 'chat', 'ann', 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (23, 'undo-owed', '', 'traveller', 'awaiting_input', 7, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"c0042f8d938fd3d5e1806b32a225899d","started_by":"sam","calls":[{"id":"call_9485915f3235123d0a925e7c","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"0a6b4473f064611023b75437678d8b98","run_id":"undo-owed","agent":"traveller","kind":"question","tool":"ask_human","call_id":"call_9485915f3235123d0a925e7c","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"},"key":"35338f837929e7d306ab3adbc38cff7d","attempt":1,"started_at":1767225600.0}],"effects":4,"turn":2}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (26, 'chat-1', '', 'shop', 'done', 3, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"7f93ebdb27b380f1ae8eddf6402b300c","session_id":"chat","user":"ann","effects":1,"turn":1}', NULL, NULL, NULL, 'chat', 'ann', 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (27, 'chat-2', '', 'shop', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"7f93ebdb27b380f1ae8eddf6402b300c","session_id":"chat","user":"ann","effects":2,"turn":1,"cut":{"run_pk":27,"index":0,"summary_pk":27}}', NULL, NULL, NULL, 'chat', 'ann', 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (31, 'exported', '', 'traveller', 'awaiting_input', 8, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"34c6eee9d0b4458fb837f357993310b4","started_by":"sam","calls":[{"id":"call_a4c54d5a32daeadb414e7201","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"2b8b705a4dc74d744b32e300f2878e54","run_id":"exported","agent":"traveller","kind":"question","tool":"ask_human","call_id":"call_a4c54d5a32daeadb414e7201","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"},"key":"26f8001335c823852b5ce23a60396ebe","attempt":1,"started_at":1767225600.0}],"follow_ups":["And then?"],"effects":4,"turn":2}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (28, 'chat-3', '', 'shop', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"7f93ebdb27b380f1ae8eddf6402b300c","session_id":"chat","user":"ann","effects":2,"turn":1,"cut":{"run_pk":28,"index":0,"summary_pk":28},"first_cut":{"run_pk":27,"index":0,"summary_pk":27}}', NULL, NULL, NULL, 'chat', 'ann', 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (29, 'chat-4', '', 'shop', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"7f93ebdb27b380f1ae8eddf6402b300c","session_id":"chat","user":"ann","effects":2,"turn":1,"cut":{"run_pk":29,"index":0,"summary_pk":29},"first_cut":{"run_pk":28,"index":0,"summary_pk":28}}', NULL, NULL, NULL, 'chat', 'ann', 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (30, 'untold', '', 'payer', 'awaiting_input', 4, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","calls":[{"id":"call_ddd355a495d3e4bb88d4dbc9","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"77617d543a8bb80b6f671f91c291d6a4","run_id":"untold","agent":"payer","kind":"approval","tool":"pay","call_id":"call_ddd355a495d3e4bb88d4dbc9","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1,"receivers":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (24, 'queues', '', 'biller', 'idle', 4, 0, 1766620800, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"ca12f0bd25a5e00f178af8401ee13d0a","steering":["Be quick ☃\u0000"],"follow_ups":["And then?"],"signals":["[\"paid\",{\"amount\":120}]"],"next_claim":"start"}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (32, 'a3f98846879e01a02c38b29c1b8fe74d', 'calls', 'tool:credit', 'awaiting_input', 2, 0, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b49f77e07de91525edae3d81452ae0d8","labels":{"ticket":"waiting"},"submission":{"key":"waiting","tool":"credit"},"calls":[{"id":"call_d680efcd09ce738e61629489","tool":"credit","given":{"amount":"20"},"args":{"amount":"20"},"vetted":true,"action":{"id":"425d11cd0bc6dff236635f02ca9ac877","run_id":"a3f98846879e01a02c38b29c1b8fe74d","agent":"tool:credit","tenant":"calls","labels":{"ticket":"waiting"},"kind":"approval","tool":"credit","call_id":"call_d680efcd09ce738e61629489","args":{"amount":"20"},"prompt":"Run credit?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"credit","type":"object"},"policy":[{"when":"amount is over 5"}],"created_at":"2026-01-01T00:00:00Z"},"gated":true}],"next_claim":"start","automatic":true}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (33, '80fb6bf943468d73e4e64990191f9b61', 'calls', 'tool:credit', 'cancelled', 4, 0, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b49f77e07de91525edae3d81452ae0d8","deciders":["dana"],"labels":{"ticket":"rejected"},"submission":{"key":"rejected","tool":"credit","status":"rejected","error":"dana rejected it: Not ours."},"next_claim":"start","ending":"cancelled","automatic":true}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (34, '561ace39a3e9d27b1c3299df850f0105', 'calls', 'tool:credit', 'done', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b49f77e07de91525edae3d81452ae0d8","deciders":["dana"],"labels":{"ticket":"edited"},"submission":{"key":"edited","tool":"credit","status":"done","args":{"amount":"10"},"approved_by":["dana"],"edit":"A person (dana) changed amount from \"20\" to \"10\" before approving, and the call ran with that change. Do not repeat it with the original arguments."},"effects":1,"automatic":true}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (45, '7730f7c2185845939473eab0a94d7537', 'background', 'chatter', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"f1db27671288914e21b884393a65e869","session_id":"s","background":[{"run_id":"7b587972ac151a61074e831ea5d84b82","caller_id":"9662d29e1c2d4ded8674402d1d45c1f6","call_id":"call_b35f0dd8d4d3bfc43a02415a","tool":"later","digests":["65d396397de31708ecd0d34d0f09a981","3b8a3a8c3a6be28676734ad6f8645d7c"],"agent":"chatter"},{"run_id":"1d79fb03586382474a91d3ce47d36259","caller_id":"7730f7c2185845939473eab0a94d7537","call_id":"call_0e634b6ad5b9e4419a3eb376","tool":"later","digests":["d29efb88a6557a2d90c657de9b430aab","5a6a02570e4354e687b2fa217343dfa6"],"agent":"chatter"}],"effects":3,"turn":2}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (35, 'f4ab64029b2ae3c2a3f97e6590127b89', 'grants', 'tool:top_up', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"13f4d852393e1aa85b71e7186bc5172b","deciders":["dana"],"submission":{"key":"doubt","tool":"top_up"},"calls":[{"id":"call_0226c2ee585ff0c74863f73c","tool":"top_up","given":{"amount":60},"args":{"amount":"60"},"vetted":true,"action":{"id":"5278f272b62cfae9789ed136595e4589","run_id":"f4ab64029b2ae3c2a3f97e6590127b89","agent":"tool:top_up","tenant":"grants","kind":"in_doubt","tool":"top_up","call_id":"call_0226c2ee585ff0c74863f73c","args":{"amount":"60"},"prompt":"It is unknown whether top_up happened: InDoubt: the bank did not answer. Find out, and resolve this action.","policy":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}],"doubt":{"about":"call","reason":"InDoubt: the bank did not answer","idempotency_key":"4d1c1df0d5c8c1f67cee7ed71da7e918","started_at":"2026-01-01T00:00:00Z","attempts":1,"approved_by":["dana"]},"created_at":"2026-01-01T00:00:00Z"},"votes":[{"name":"dana","roles":["finance"],"grant_id":"1859e33f08a14d61ab78ca9fdd0601bb"}],"grants":["1859e33f08a14d61ab78ca9fdd0601bb"],"draws":[{"grant_id":"1859e33f08a14d61ab78ca9fdd0601bb","granted_at":"2026-01-01T00:00:00Z","amounts":{"amount":"60"}}],"key":"4d1c1df0d5c8c1f67cee7ed71da7e918","attempt":1,"started_at":1767225600.0,"recoveries":1,"last_error":"InDoubt: the bank did not answer","lost":[1],"unknown":true}],"effects":1,"automatic":true}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (36, '15ca3928db54b868426577295e67ed30', 'grants', 'tool:top_up', 'idle', 1, 0, 1767225600, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"2a5c04025784eef44eab74bfde1c4b28","submission":{"key":"ready","tool":"top_up"},"calls":[{"id":"call_0aff5c0fcde58e5284209187","tool":"top_up","given":{"amount":30},"args":{"amount":"30"},"vetted":true,"votes":[{"name":"dana","roles":["finance"],"grant_id":"1859e33f08a14d61ab78ca9fdd0601bb"}],"grants":["1859e33f08a14d61ab78ca9fdd0601bb"]}],"next_claim":"start","automatic":true}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (37, 'e18d20857c51ad93f4aa161fb7a4ad3e', 'grants', 'tool:top_up', 'awaiting_input', 2, 0, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"9c55035aa0af614eee8fd1ee13106dde","submission":{"key":"routed","tool":"top_up"},"calls":[{"id":"call_10126c4d5f59b1cf6e3d494e","tool":"top_up","given":{"amount":70},"args":{"amount":"70"},"vetted":true,"action":{"id":"99b0434a1c3513fed2047cc151ab26d0","run_id":"e18d20857c51ad93f4aa161fb7a4ad3e","agent":"tool:top_up","tenant":"grants","kind":"approval","tool":"top_up","call_id":"call_10126c4d5f59b1cf6e3d494e","args":{"amount":"70"},"prompt":"Run top_up?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"top_up","type":"object"},"policy":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}],"created_at":"2026-01-01T00:00:00Z"},"gated":true,"routes":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}]}],"next_claim":"start","automatic":true}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (38, 'files', 'files', 'asker', 'awaiting_input', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"7b03c69ab4076b46043f4bf53fffebf2","calls":[{"id":"call_df990c69c9dbd8bc3f23c8c7","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"0dce6dde9b73bc1f7e1d1e03b8971844","run_id":"files","agent":"asker","tenant":"files","kind":"question","tool":"ask_human","call_id":"call_df990c69c9dbd8bc3f23c8c7","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"created_at":"2026-01-01T00:00:00Z"},"key":"4ff1dc1bf177752114daacc53a2fa669","attempt":1,"started_at":1767225600.0}],"follow_ups":[{"role":"user","content":"And this.","files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}]}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (48, '6c20cb4abedf17c0300319554d64cc20', 'background', 'chatter', 'awaiting_input', 2, 0, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","session_id":"s","submission":{"key":"background/00f7ce88c35e71605d4a35e2b7d33f5c","tool":"later"},"background_call":{"run_id":"6c20cb4abedf17c0300319554d64cc20","caller_id":"5a7d1f792f114588b221839d5b5f1d15","call_id":"call_bbd34c9bbe11f7cfe39525c8","tool":"later","digests":["e59468edf1239ff86c217ff4dba112e4","b98cdeed4c8c74e12af4398c11ae7866"],"agent":"chatter"},"calls":[{"id":"call_423a530263e05565e48a55a0","tool":"later","given":{"what":"c"},"args":{"what":"c"},"vetted":true,"action":{"id":"b774c65a28964ae7c406f6423a647f99","run_id":"6c20cb4abedf17c0300319554d64cc20","agent":"chatter","tenant":"background","kind":"approval","tool":"later","call_id":"call_423a530263e05565e48a55a0","args":{"what":"c"},"prompt":"Run later?","json_schema":{"additionalProperties":false,"properties":{"what":{"title":"What"}},"required":["what"],"title":"later","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"},"gated":true}],"next_claim":"start","automatic":true}', NULL, NULL, 48, 's', NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (49, 'bf917b6bdb3546c34b26ebeb8d2d06d8', 'background', 'chatter', 'done', 3, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","session_id":"s","background":[{"run_id":"1d79fb03586382474a91d3ce47d36259","caller_id":"7730f7c2185845939473eab0a94d7537","call_id":"call_0e634b6ad5b9e4419a3eb376","tool":"later","digests":["d29efb88a6557a2d90c657de9b430aab","5a6a02570e4354e687b2fa217343dfa6"],"agent":"chatter"},{"run_id":"6c20cb4abedf17c0300319554d64cc20","caller_id":"5a7d1f792f114588b221839d5b5f1d15","call_id":"call_bbd34c9bbe11f7cfe39525c8","tool":"later","digests":["e59468edf1239ff86c217ff4dba112e4","b98cdeed4c8c74e12af4398c11ae7866"],"agent":"chatter"}],"unattended":1,"effects":1,"turn":1}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (39, '561ace39a3e9d27b1c3299df850f0105', 'files', 'tool:archive', 'resuming', 3, 0, 1767225600, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"6f1db0dc0d86327ed34695e1c5579793","deciders":["dana"],"submission":{"key":"edited","tool":"archive"},"calls":[{"id":"call_990d166f97352d744e15a133","tool":"archive","given":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"args":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"vetted":true,"action":{"id":"0c21fe511b7882bcabcf67b7a8f249f7","run_id":"561ace39a3e9d27b1c3299df850f0105","agent":"tool:archive","tenant":"files","kind":"approval","status":"approved","tool":"archive","call_id":"call_990d166f97352d744e15a133","args":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"proposed_args":{"scan":{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}},"prompt":"Run archive?","json_schema":{"additionalProperties":false,"properties":{"scan":{"description":"The handle of a file in this conversation. It begins with file_.","format":"file","title":"Scan","type":"string"}},"required":["scan"],"title":"archive","type":"object"},"policy":[{}],"decisions":[{"action_id":"0c21fe511b7882bcabcf67b7a8f249f7","verdict":"approve","args":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana","files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}],"proposed_files":[{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}]},"gated":true,"votes":[{"name":"dana","roles":["finance"]}],"edit":"A person (dana) changed scan from {\"digest\":\"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e\",\"media_type\":\"text/plain\",\"name\":\"first.txt\",\"size\":5} to {\"digest\":\"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4\",\"media_type\":\"text/plain\",\"name\":\"second.txt\",\"size\":6} before approving, and the call ran with that change. Do not repeat it with the original arguments.","unchecked":["scan"]}],"next_claim":"start","automatic":true}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (47, '5a7d1f792f114588b221839d5b5f1d15', 'background', 'chatter', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"6f941d2f0193d64ee637e35a49d592b5","session_id":"s","background":[{"run_id":"7b587972ac151a61074e831ea5d84b82","caller_id":"9662d29e1c2d4ded8674402d1d45c1f6","call_id":"call_b35f0dd8d4d3bfc43a02415a","tool":"later","digests":["65d396397de31708ecd0d34d0f09a981","3b8a3a8c3a6be28676734ad6f8645d7c"],"agent":"chatter"},{"run_id":"1d79fb03586382474a91d3ce47d36259","caller_id":"7730f7c2185845939473eab0a94d7537","call_id":"call_0e634b6ad5b9e4419a3eb376","tool":"later","digests":["d29efb88a6557a2d90c657de9b430aab","5a6a02570e4354e687b2fa217343dfa6"],"agent":"chatter"},{"run_id":"6c20cb4abedf17c0300319554d64cc20","caller_id":"5a7d1f792f114588b221839d5b5f1d15","call_id":"call_bbd34c9bbe11f7cfe39525c8","tool":"later","digests":["e59468edf1239ff86c217ff4dba112e4","b98cdeed4c8c74e12af4398c11ae7866"],"agent":"chatter"}],"effects":3,"turn":2}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (50, 'asking', 'background', 'chatter', 'awaiting_input', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"c0aa8f8057bfbe4c20cb535536cbffd9","session_id":"s","background":[{"run_id":"1d79fb03586382474a91d3ce47d36259","caller_id":"7730f7c2185845939473eab0a94d7537","call_id":"call_0e634b6ad5b9e4419a3eb376","tool":"later","digests":["d29efb88a6557a2d90c657de9b430aab","5a6a02570e4354e687b2fa217343dfa6"],"agent":"chatter"},{"run_id":"6c20cb4abedf17c0300319554d64cc20","caller_id":"5a7d1f792f114588b221839d5b5f1d15","call_id":"call_bbd34c9bbe11f7cfe39525c8","tool":"later","digests":["e59468edf1239ff86c217ff4dba112e4","b98cdeed4c8c74e12af4398c11ae7866"],"agent":"chatter"}],"calls":[{"id":"call_09caec05286ccdceaa93e498","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"4cb1cc2d4a6cad33616832cefa099a76","run_id":"asking","agent":"chatter","tenant":"background","kind":"question","tool":"ask_human","call_id":"call_09caec05286ccdceaa93e498","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"created_at":"2026-01-01T00:00:00Z"},"key":"2cfa37d4763fcf7cf8c8f1e0addc7d69","attempt":1,"started_at":1767225600.0}],"follow_ups":[{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"b\"}: rejected]\nA person (dana) declined this call. Nothing ran. Do not ask for the same again.","is_error":true,"outcome":{"run_id":"1d79fb03586382474a91d3ce47d36259","call_id":"call_0e634b6ad5b9e4419a3eb376","tool":"later","status":"rejected"}}],"effects":2,"turn":1}', NULL, NULL, NULL, 's', NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (44, '7b587972ac151a61074e831ea5d84b82', 'background', 'chatter', 'done', 7, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","deciders":["dana"],"session_id":"s","submission":{"key":"background/d6a82cc3827527bc3a259f7b2651cc05","tool":"later","status":"done","approved_by":["dana"]},"background_call":{"run_id":"7b587972ac151a61074e831ea5d84b82","caller_id":"9662d29e1c2d4ded8674402d1d45c1f6","call_id":"call_b35f0dd8d4d3bfc43a02415a","tool":"later","digests":["65d396397de31708ecd0d34d0f09a981","3b8a3a8c3a6be28676734ad6f8645d7c"],"agent":"chatter"},"effects":1,"automatic":true}', NULL, NULL, 44, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (54, 'forked', 'parallel', 'change', 'awaiting_input', 7, 2, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"af0c415360d6dfb8dcd38cdba44b3abf","deciders":["dana"],"calls":[{"id":"call_928a8a6ac611cb86ccdbedca","tool":"review","given":{"what":"forked"},"args":{"what":"forked"},"vetted":true,"safety":{"has_branches":true},"action":{"id":"14865db55af77a376373b57834202ffa","run_id":"forked","agent":"change","tenant":"parallel","kind":"approval","status":"approved","tool":"review","call_id":"call_928a8a6ac611cb86ccdbedca","args":{"what":"forked"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"14865db55af77a376373b57834202ffa","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"branching":true,"move":{"source":"new","dest":"made","on_reject":"dropped"},"gated":true,"votes":[{"name":"dana","roles":["finance"]}],"key":"0f392ba11c3aa3b0b06360d9b727bff9","attempt":1,"started_at":1767225600.0},{"id":"branch_window:call_928a8a6ac611cb86ccdbedca","tool":"window","given":{"what":"forked"},"args":{"what":"forked"},"vetted":true,"safety":{"undoable":true},"branch":{"name":"window","tool":"review","call_id":"call_928a8a6ac611cb86ccdbedca","stage":"new"},"inherited":[{"branch":"its edge"}],"key":"1ce05f14f277cd98d8748299242bb104","attempt":1,"started_at":1767225600.0,"deed_id":"e3bd72bf319d8c1b","result":{"role":"tool","content":"forked","call_id":"branch_window:call_928a8a6ac611cb86ccdbedca"},"journalled":true},{"id":"branch_legal:call_928a8a6ac611cb86ccdbedca","tool":"legal","given":{"what":"forked"},"args":{"what":"forked"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"b99e05a72e37b7b6065cf9d857bf8bb6","run_id":"forked","agent":"change","tenant":"parallel","kind":"approval","tool":"legal","call_id":"branch_legal:call_928a8a6ac611cb86ccdbedca","args":{"what":"forked"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"branch":{"name":"legal","tool":"review","call_id":"call_928a8a6ac611cb86ccdbedca","stage":"new"},"created_at":"2026-01-01T00:00:00Z"},"branch":{"name":"legal","tool":"review","call_id":"call_928a8a6ac611cb86ccdbedca","stage":"new"},"gated":true,"inherited":[{"branch":"its edge"}]}],"effects":2,"turn":1,"stage":"new","met_rules":[["new","review","44136fa355b3678a1146ad16f7e8649e","fixed"]],"automatic":true}', 'new', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (46, '1d79fb03586382474a91d3ce47d36259', 'background', 'chatter', 'cancelled', 5, 0, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","deciders":["dana"],"session_id":"s","submission":{"key":"background/0e2c21b1a8425b0817571bec42b82b2f","tool":"later","status":"rejected","error":"dana rejected it."},"background_call":{"run_id":"1d79fb03586382474a91d3ce47d36259","caller_id":"7730f7c2185845939473eab0a94d7537","call_id":"call_0e634b6ad5b9e4419a3eb376","tool":"later","digests":["d29efb88a6557a2d90c657de9b430aab","5a6a02570e4354e687b2fa217343dfa6"],"agent":"chatter"},"next_claim":"start","ending":"cancelled","automatic":true}', NULL, NULL, 46, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (56, 'rolled back', 'parallel', 'change', 'done', 11, 3, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"d8a7be200b16f3e12f4789233cf78566","deciders":["dana"],"effects":3,"turn":1,"stage":"dropped","met_rules":[["new","review","44136fa355b3678a1146ad16f7e8649e","fixed"]],"automatic":true}', 'dropped', NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (55, 'rolling back', 'parallel', 'change', 'resuming', 8, 2, 1766620800, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"f8fea1e52b2a93aeab2fb76e9e96f41e","deciders":["dana"],"calls":[{"id":"call_b06f8e197f0b06c50b8e7414","tool":"review","given":{"what":"rolling back"},"args":{"what":"rolling back"},"vetted":true,"safety":{"has_branches":true},"action":{"id":"7b8644db07ca9483aaad5663ff30ad28","run_id":"rolling back","agent":"change","tenant":"parallel","kind":"approval","status":"approved","tool":"review","call_id":"call_b06f8e197f0b06c50b8e7414","args":{"what":"rolling back"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"7b8644db07ca9483aaad5663ff30ad28","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"move":{"source":"new","dest":"made","on_reject":"dropped"},"gated":true,"votes":[{"name":"dana","roles":["finance"]}],"key":"20a9322d19b2967094de34b1d886c764","attempt":1,"started_at":1767225600.0,"cause":"legal"},{"id":"branch_window:call_b06f8e197f0b06c50b8e7414","tool":"window","given":{"what":"rolling back"},"args":{"what":"rolling back"},"vetted":true,"safety":{"undoable":true},"branch":{"name":"window","tool":"review","call_id":"call_b06f8e197f0b06c50b8e7414","stage":"new"},"inherited":[{"branch":"its edge"}],"key":"2c44158b06fe99d47a5ed5b02cf91676","attempt":1,"started_at":1767225600.0,"deed_id":"d2a299cfa78d9abb","result":{"role":"tool","content":"rolling back","call_id":"branch_window:call_b06f8e197f0b06c50b8e7414"},"journalled":true},{"id":"branch_legal:call_b06f8e197f0b06c50b8e7414","tool":"legal","given":{"what":"rolling back"},"args":{"what":"rolling back"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"84d77b533654fa0c3efb461a63c07a1b","run_id":"rolling back","agent":"change","tenant":"parallel","kind":"approval","status":"rejected","tool":"legal","call_id":"branch_legal:call_b06f8e197f0b06c50b8e7414","args":{"what":"rolling back"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"decisions":[{"action_id":"84d77b533654fa0c3efb461a63c07a1b","verdict":"reject","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"branch":{"name":"legal","tool":"review","call_id":"call_b06f8e197f0b06c50b8e7414","stage":"new"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"branch":{"name":"legal","tool":"review","call_id":"call_b06f8e197f0b06c50b8e7414","stage":"new"},"gated":true,"inherited":[{"branch":"its edge"}],"result":{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again.","call_id":"branch_legal:call_b06f8e197f0b06c50b8e7414","is_error":true},"declined":true,"journalled":true},{"id":"undo_d2a299cfa78d9abb","tool":"undo_window","given":{"what":"rolling back"},"args":{"what":"rolling back"},"undoes":{"id":"d2a299cfa78d9abb","tool":"window","stage":null,"given":{"what":"rolling back"},"args":{"what":"rolling back"},"result":"rolling back","policy":[{"branch":"its edge"}],"branch":{"name":"window","tool":"review","call_id":"call_b06f8e197f0b06c50b8e7414","stage":"new"}}}],"effects":2,"turn":1,"stage":"new","met_rules":[["new","review","44136fa355b3678a1146ad16f7e8649e","fixed"]],"automatic":true}', 'new', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (52, '90408acbe607560e69cf4cf9526c793d', 'parallel', 'writer', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","parent":{"run_id":"team","root_id":"team","root_pk":51,"depth":1},"calls":[{"id":"review_5c11961e97a65029","tool":"review","given":{"output":"A draft."},"args":{"output":"A draft."},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"ba37393686ccbbb0aed8b43a26c657ce","run_id":"90408acbe607560e69cf4cf9526c793d","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_5c11961e97a65029","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"},"reviews":true,"gated":true,"vars_shown":"44136fa355b3678a1146ad16f7e8649e"}],"effects":1,"turn":1}', NULL, 'team', 51, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (53, '713c313da78af648c5908ff3cc31393d', 'parallel', 'writer', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","parent":{"run_id":"team","root_id":"team","root_pk":51,"depth":1},"calls":[{"id":"review_df625a15382120a7","tool":"review","given":{"output":"A draft."},"args":{"output":"A draft."},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"a0282b727b23b0201042db0d45c99d0c","run_id":"713c313da78af648c5908ff3cc31393d","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_df625a15382120a7","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"},"reviews":true,"gated":true,"vars_shown":"44136fa355b3678a1146ad16f7e8649e"}],"effects":1,"turn":1}', NULL, 'team', 51, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (51, 'team', 'parallel', 'team', 'awaiting_input', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"4f8906cf3a4f109f8c00f6b7dcc297d1","calls":[{"id":"call_9872c7f54017290fcb05ffe9","tool":"writer","given":{"input":"Write"},"args":{"input":"Write"},"vetted":true,"child":"writer","safety":{"parallel":true},"action":{"id":"967f03151bad016ca7b2dd1e7186957d","run_id":"team","agent":"team","tenant":"parallel","kind":"child","tool":"writer","call_id":"call_9872c7f54017290fcb05ffe9","args":{"input":"Write"},"prompt":"Agent writer is at work, in run 90408acbe607560e69cf4cf9526c793d.","child_id":"90408acbe607560e69cf4cf9526c793d","created_at":"2026-01-01T00:00:00Z"},"key":"15da4fedd0f4241e4f19ed1acf4e6f5d","attempt":1,"started_at":1767225600.0,"below":[{"id":"ba37393686ccbbb0aed8b43a26c657ce","run_id":"90408acbe607560e69cf4cf9526c793d","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_5c11961e97a65029","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}]},{"id":"call_35d6f738004c3a2abf834ebe","tool":"writer","given":{"input":"Write"},"args":{"input":"Write"},"vetted":true,"child":"writer","safety":{"parallel":true},"action":{"id":"fef2f42f3f5b05ea4746e0da938265b0","run_id":"team","agent":"team","tenant":"parallel","kind":"child","tool":"writer","call_id":"call_35d6f738004c3a2abf834ebe","args":{"input":"Write"},"prompt":"Agent writer is at work, in run 713c313da78af648c5908ff3cc31393d.","child_id":"713c313da78af648c5908ff3cc31393d","created_at":"2026-01-01T00:00:00Z"},"key":"6bb3785594a54429e69d06fb370cb5a9","attempt":1,"started_at":1767225600.0,"below":[{"id":"a0282b727b23b0201042db0d45c99d0c","run_id":"713c313da78af648c5908ff3cc31393d","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_df625a15382120a7","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}]}],"effects":3,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (57, 'source', 'forks', 'change', 'awaiting_input', 7, 2, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"804e47d921364309a9827bbeea8a76c0","started_by":"sam","deciders":["dana"],"calls":[{"id":"call_6959ae8e6d1f774e80dacc4a","tool":"review","given":{"what":"copied"},"args":{"what":"copied"},"vetted":true,"safety":{"has_branches":true},"action":{"id":"548a65aebf75e95381fc599ea0ecf82e","run_id":"source","agent":"change","tenant":"forks","kind":"approval","status":"approved","tool":"review","call_id":"call_6959ae8e6d1f774e80dacc4a","args":{"what":"copied"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"548a65aebf75e95381fc599ea0ecf82e","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"branching":true,"move":{"source":"new","dest":"made","on_reject":"dropped"},"gated":true,"votes":[{"name":"dana","roles":["finance"]}],"key":"17f22dad2f42f46d8897d537aedcb530","attempt":1,"started_at":1767225600.0},{"id":"branch_window:call_6959ae8e6d1f774e80dacc4a","tool":"window","given":{"what":"copied"},"args":{"what":"copied"},"vetted":true,"safety":{"undoable":true},"branch":{"name":"window","tool":"review","call_id":"call_6959ae8e6d1f774e80dacc4a","stage":"new"},"inherited":[{"branch":"its edge"}],"key":"2a98f4d199730cd6a5fb57a94b301246","attempt":1,"started_at":1767225600.0,"deed_id":"9df3abcd43f47e74","result":{"role":"tool","content":"copied","call_id":"branch_window:call_6959ae8e6d1f774e80dacc4a"},"journalled":true},{"id":"branch_legal:call_6959ae8e6d1f774e80dacc4a","tool":"legal","given":{"what":"copied"},"args":{"what":"copied"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"d6b5aa0411e5386b8fb64ddf6c1f1889","run_id":"source","agent":"change","tenant":"forks","kind":"approval","tool":"legal","call_id":"branch_legal:call_6959ae8e6d1f774e80dacc4a","args":{"what":"copied"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"started_by":"sam","branch":{"name":"legal","tool":"review","call_id":"call_6959ae8e6d1f774e80dacc4a","stage":"new"},"created_at":"2026-01-01T00:00:00Z"},"branch":{"name":"legal","tool":"review","call_id":"call_6959ae8e6d1f774e80dacc4a","stage":"new"},"gated":true,"inherited":[{"branch":"its edge"}]}],"effects":2,"turn":1,"stage":"new","met_rules":[["new","review","44136fa355b3678a1146ad16f7e8649e","fixed"]],"automatic":true}', 'new', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (58, 'fork', 'forks', 'change', 'awaiting_input', 1, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","started_by":"sam","calls":[{"id":"call_6959ae8e6d1f774e80dacc4a","tool":"review","given":{"what":"copied"},"args":{"what":"copied"},"vetted":true,"branching":true,"move":{"source":"new","dest":"made","on_reject":"dropped"},"gated":true,"attempt":1},{"id":"branch_window:call_6959ae8e6d1f774e80dacc4a","tool":"window","given":{"what":"copied"},"args":{"what":"copied"},"vetted":true,"branch":{"name":"window","tool":"review","call_id":"call_6959ae8e6d1f774e80dacc4a","stage":"new"},"result":{"role":"tool","content":"copied","call_id":"branch_window:call_6959ae8e6d1f774e80dacc4a"},"journalled":true},{"id":"branch_legal:call_6959ae8e6d1f774e80dacc4a","tool":"legal","given":{"what":"copied"},"args":{"what":"copied"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"7307e14a5978b9e64a39b7446b4eef73","run_id":"fork","agent":"change","tenant":"forks","kind":"approval","tool":"legal","call_id":"branch_legal:call_6959ae8e6d1f774e80dacc4a","args":{"what":"copied"},"prompt":"Run legal? This also stands for the approval of its edge.","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]},{"branch":"its edge"}],"started_by":"sam","branch":{"name":"legal","tool":"review","call_id":"call_6959ae8e6d1f774e80dacc4a","stage":"new"},"created_at":"2026-01-01T00:00:00Z"},"branch":{"name":"legal","tool":"review","call_id":"call_6959ae8e6d1f774e80dacc4a","stage":"new"},"gated":true,"vars_shown":"8f35b8696b7a2ca46a0e355cd3cf297b"}],"turn":1,"stage":"new","unproven":true,"met_rules":[["new","review","44136fa355b3678a1146ad16f7e8649e","fixed"]],"automatic":true}', 'new', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (60, '4428748307599f832069a04d15cd13bf', 'costs', 'writer', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","parent":{"run_id":"spender","root_id":"spender","root_pk":59,"depth":1,"has_cost_budget":true},"user":"ann","labels":{"team":"a"},"calls":[{"id":"review_824fc640c827974b","tool":"review","given":{"output":"A draft."},"args":{"output":"A draft."},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"5fae4ccb3782e6a035513087046f257e","run_id":"4428748307599f832069a04d15cd13bf","agent":"writer","tenant":"costs","labels":{"team":"a"},"kind":"approval","tool":"review","call_id":"review_824fc640c827974b","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"},"reviews":true,"gated":true,"vars_shown":"44136fa355b3678a1146ad16f7e8649e"}],"effects":1,"turn":1,"tokenless":1}', NULL, 'spender', 59, NULL, 'ann', NULL);
INSERT INTO public.fsm_agent_runs VALUES (59, 'spender', 'costs', 'spender', 'awaiting_input', 15, 3, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"d29656dc690616bf93353def48e83eb5","user":"ann","labels":{"team":"a"},"calls":[{"id":"call_8fe420f7426858298b87a838","tool":"writer","given":{"input":"Write"},"args":{"input":"Write"},"vetted":true,"child":"writer","action":{"id":"364cab7b19b516953fbe4461c40b7443","run_id":"spender","agent":"spender","tenant":"costs","labels":{"team":"a"},"kind":"child","tool":"writer","call_id":"call_8fe420f7426858298b87a838","args":{"input":"Write"},"prompt":"Agent writer is at work, in run 4428748307599f832069a04d15cd13bf.","child_id":"4428748307599f832069a04d15cd13bf","created_at":"2026-01-01T00:00:00Z"},"key":"74373ad485d5db5b8782f3a1af51fe28","attempt":1,"started_at":1767225600.0,"below":[{"id":"5fae4ccb3782e6a035513087046f257e","run_id":"4428748307599f832069a04d15cd13bf","agent":"writer","tenant":"costs","labels":{"team":"a"},"kind":"approval","tool":"review","call_id":"review_824fc640c827974b","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}],"child_tokens":[0,0,0,0,0,1]}],"effects":6,"turn":3,"input_tokens":14,"output_tokens":6,"cost":500000000000,"priced":20,"tokenless":2,"turn_base":2,"token_base":10,"cost_base":250000000000,"unpriced_base":1}', NULL, NULL, NULL, NULL, 'ann', NULL);
INSERT INTO public.fsm_agent_runs VALUES (8, 'resuming', '', 'payer', 'resuming', 5, 1, 1766620800, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","deciders":["dana"],"calls":[{"id":"call_6abab79b7a72a414d7c0af05","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"70b969aae11c911f256dd8b16286806e","run_id":"resuming","agent":"payer","kind":"approval","status":"approved","tool":"pay","call_id":"call_6abab79b7a72a414d7c0af05","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"70b969aae11c911f256dd8b16286806e","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"gated":true,"votes":[{"name":"dana","roles":["finance"]}]}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (61, '01abb6d00f4457618a9422d5da34238f', 'scheduled', 'asker', 'awaiting_input', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"d2a518fe4f9d988fd3124ec6fc1de42d","labels":{"schedule":"weekly","scheduled_for":"2025-12-29T09:00:00+01:00"},"calls":[{"id":"call_53cf5cf5ff2f42d70801a0a1","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"4ca3c3b65536e7c08204557fda9449b1","run_id":"01abb6d00f4457618a9422d5da34238f","agent":"asker","tenant":"scheduled","labels":{"schedule":"weekly","scheduled_for":"2025-12-29T09:00:00+01:00"},"kind":"question","tool":"ask_human","call_id":"call_53cf5cf5ff2f42d70801a0a1","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"created_at":"2026-01-01T00:00:00Z"},"key":"a048235c1c4f9d66a26abf319d4b6844","attempt":1,"started_at":1767225600.0}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (62, 'erased', 'sealed', '', 'removed', 8, 2, NULL, '', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (63, 'approved', 'sealed', 'payer', 'done', 8, 2, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","deciders":["dana"],"effects":3,"turn":2,"evidence_since":1767225600.0}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (64, 'running', '', 'charger', 'running', 3, 1, 1767225630, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"367efa9e0e68deb9abce8d42a2d5204e","calls":[{"id":"call_3fd704e72cc435e6727371cf","tool":"charge","vetted":true,"safety":{"idempotent":true},"key":"0f871add08769a1d2d4c0d61406b666b","attempt":1,"started_at":1767225600.0,"flight":2}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_seals VALUES (1, 'eyJhbGciOiJFUzI1NiIsInR5cCI6ImZzbS1hZ2VudC1zZWFsIiwia2lkIjoieWpna0NRLXhKV2lRcjQ4SmcyM3NmNTFoVkRoeC1nT0ZIcFYzdmViMmFjRSJ9.eyJudW1iZXIiOjEsInByZXZpb3VzIjoiIiwiZW50cmllcyI6ImQ0ODU2OGRhM2UzZTg0N2ZlM2E2M2VlMWFkNzcyZmZkNGQ3OTIzZGU3MDk1NzA3Mzk3ZGE4MTlmNzRlM2M2NjAiLCJjb3VudCI6MywiaWF0IjoxNzY3MjI1NjAwfQ.RXcINdtWYatFDm4B4bG2S969QDFI6iudQJSD3ae-wi6DEBkxRI4xff_6L-KJU2AWzoOdpm0fi7z968l8have9g', '1 44e7bbb7909ddb850fc7d341b4e725851df6c38b10d842159985ac5cbe522c8a 29f4ff186a0dee46
2 b192dc4ca55c7456d63f72cd575a28facf4a8a55431e96ebc59c9ca235c6a610 e7f5065c370f10aa
3 df7332bddb755a33d523125764a535c10bea47422ed724c26d4884558df61268 834866cc784b1b4d
');
INSERT INTO public.fsm_agent_seals VALUES (2, 'eyJhbGciOiJFUzI1NiIsInR5cCI6ImZzbS1hZ2VudC1zZWFsIiwia2lkIjoieWpna0NRLXhKV2lRcjQ4SmcyM3NmNTFoVkRoeC1nT0ZIcFYzdmViMmFjRSJ9.eyJudW1iZXIiOjIsInByZXZpb3VzIjoiZDYzNDA0MzMzZmE3MDliY2RiZWFhNWIyZTdhMjM2ZWNjMWNmMjZhMjU2ZTM5MjUzMDZhMDEyYzc0ZWE3NDUwYyIsImVudHJpZXMiOiIyNzQ4ZGE0ZDFkY2NlNjNhZDk2ODhmOTk0ZTdiZGQzZTIzNjk3ZTUyYzVkZjYyODYxNzZkYTQ4OGZlY2MzYmQxIiwiY291bnQiOjUsImlhdCI6MTc2NzIyNTYwMH0.woF0-OIAsZVMDyKe29FcBro-Ry3dJgP-gXiT1djdE3FzHQY-rs7pi4wCQNu5sWiNZ1pODfhxIvDwKPFUUqDfqQ', '4 0445ac53eb1c84745252ab2156fe05da5206096eac7e18ef06d993c41d276b7e e6d55b8378a21a46
5 e91f6f5f4932def66e007f736962503f8751ad7ebd8beb41c8982f44e8e71723 b021fdbecd55f3d0
6 021f39f43717ef0aab951daad8c846e22246cfb11fb6bc1c700059d6880d4348 6d0544b9c7907056
7 2c88f98ea6bd169742801f646e2efad66564104fcf12b2d456b1c44e18837787 25e4fb5854185497
8 ee27366431faf741b7c3fd6cbd2e9b4f0788ea912ff2f5797f6b500eebdf6b7d 4f97b8e503392daf
');
INSERT INTO public.fsm_agent_sessions VALUES ('', 'chat', 'ann', 29, 1767225600);
INSERT INTO public.fsm_agent_sessions VALUES ('background', 's', NULL, 50, 1767225600);
INSERT INTO public.fsm_agent_shared VALUES ('', '', 'orders', 1, '1');
INSERT INTO public.fsm_agent_shared VALUES ('', 'session:chat', 'vars', 1, '{"cart":["tea"]}');
INSERT INTO public.fsm_agent_shared VALUES ('scheduled', 'library', 'worker_seen', 2, '1767225600.0');
INSERT INTO public.fsm_agent_shared VALUES ('scheduled', 'schedules', 'weekly', 2, '{"salt":"8f738faf88d040799b0cac7050de8df0","seen":{"f8447749989d017ddee1b042febdc764":1767225600.0},"definition":"f8447749989d017ddee1b042febdc764","agent":"asker","cron":"0 9 * * mon","timezone":"Europe/Berlin","through":1767225600.0,"next":1767600000.0,"last":1766995200.0,"last_run_id":"01abb6d00f4457618a9422d5da34238f"}');
INSERT INTO public.fsm_agent_shared VALUES ('sealed', '', 'kept', 1, '{"public_key":"-----BEGIN PUBLIC KEY-----\nMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEMRy0VeD9JtTtfubLum/EuTnrKaoq\nBm5+k9biAJwUaF/l4UTtkZqjB2mTZZvfgWpFJRLA/T+mAC7E180ePvqPZg==\n-----END PUBLIC KEY-----\n","seals":["eyJhbGciOiJFUzI1NiIsInR5cCI6ImZzbS1hZ2VudC1zZWFsIiwia2lkIjoieWpna0NRLXhKV2lRcjQ4SmcyM3NmNTFoVkRoeC1nT0ZIcFYzdmViMmFjRSJ9.eyJudW1iZXIiOjEsInByZXZpb3VzIjoiIiwiZW50cmllcyI6ImQ0ODU2OGRhM2UzZTg0N2ZlM2E2M2VlMWFkNzcyZmZkNGQ3OTIzZGU3MDk1NzA3Mzk3ZGE4MTlmNzRlM2M2NjAiLCJjb3VudCI6MywiaWF0IjoxNzY3MjI1NjAwfQ.RXcINdtWYatFDm4B4bG2S969QDFI6iudQJSD3ae-wi6DEBkxRI4xff_6L-KJU2AWzoOdpm0fi7z968l8have9g","eyJhbGciOiJFUzI1NiIsInR5cCI6ImZzbS1hZ2VudC1zZWFsIiwia2lkIjoieWpna0NRLXhKV2lRcjQ4SmcyM3NmNTFoVkRoeC1nT0ZIcFYzdmViMmFjRSJ9.eyJudW1iZXIiOjIsInByZXZpb3VzIjoiZDYzNDA0MzMzZmE3MDliY2RiZWFhNWIyZTdhMjM2ZWNjMWNmMjZhMjU2ZTM5MjUzMDZhMDEyYzc0ZWE3NDUwYyIsImVudHJpZXMiOiIyNzQ4ZGE0ZDFkY2NlNjNhZDk2ODhmOTk0ZTdiZGQzZTIzNjk3ZTUyYzVkZjYyODYxNzZkYTQ4OGZlY2MzYmQxIiwiY291bnQiOjUsImlhdCI6MTc2NzIyNTYwMH0.woF0-OIAsZVMDyKe29FcBro-Ry3dJgP-gXiT1djdE3FzHQY-rs7pi4wCQNu5sWiNZ1pODfhxIvDwKPFUUqDfqQ"]}');
INSERT INTO public.fsm_agent_shared VALUES ('', '', 'key of the charge', 1, '"0f871add08769a1d2d4c0d61406b666b"');
INSERT INTO public.fsm_agent_terms VALUES (4349233357096712176, 2, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4691316885934030557, 2, 0);
INSERT INTO public.fsm_agent_terms VALUES (-684389551453964428, 2, 0);
INSERT INTO public.fsm_agent_terms VALUES (4349233357096713616, 2, 0);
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
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 4, 0);
INSERT INTO public.fsm_agent_terms VALUES (5345015096558619907, 4, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 4, 0);
INSERT INTO public.fsm_agent_terms VALUES (7434103873174441964, 4, 0);
INSERT INTO public.fsm_agent_terms VALUES (-93218054019484887, 4, 0);
INSERT INTO public.fsm_agent_terms VALUES (6650333909646963638, 4, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2254614252650249897, 4, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7625900921460880922, 4, 0);
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 5, 0);
INSERT INTO public.fsm_agent_terms VALUES (4881443037575182399, 5, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 5, 0);
INSERT INTO public.fsm_agent_terms VALUES (6407472388063025520, 6, 0);
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 6, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 6, 0);
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 7, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 7, 0);
INSERT INTO public.fsm_agent_terms VALUES (5345015096558619907, 7, 0);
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
INSERT INTO public.fsm_agent_terms VALUES (-93218054019484887, 9, 0);
INSERT INTO public.fsm_agent_terms VALUES (6650333909646963638, 9, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2254614252650249897, 9, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7625900921460880922, 9, 0);
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 10, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 10, 0);
INSERT INTO public.fsm_agent_terms VALUES (5345015096558619907, 10, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 10, 0);
INSERT INTO public.fsm_agent_terms VALUES (7434103873174441964, 10, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1655506888475141658, 10, 0);
INSERT INTO public.fsm_agent_terms VALUES (-93218054019484887, 10, 0);
INSERT INTO public.fsm_agent_terms VALUES (6650333909646963638, 10, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2254614252650249897, 10, 0);
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 11, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 11, 0);
INSERT INTO public.fsm_agent_terms VALUES (5345015096558619907, 11, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 11, 0);
INSERT INTO public.fsm_agent_terms VALUES (7434103873174441964, 11, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1655506888475141658, 11, 0);
INSERT INTO public.fsm_agent_terms VALUES (-93218054019484887, 11, 0);
INSERT INTO public.fsm_agent_terms VALUES (6650333909646963638, 11, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2254614252650249897, 11, 0);
INSERT INTO public.fsm_agent_terms VALUES (-419484949977273810, 12, 0);
INSERT INTO public.fsm_agent_terms VALUES (8509685476918525328, 12, 0);
INSERT INTO public.fsm_agent_terms VALUES (3036296738191757458, 12, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7916539161008206764, 12, 0);
INSERT INTO public.fsm_agent_terms VALUES (-3005438326910200062, 12, 0);
INSERT INTO public.fsm_agent_terms VALUES (-9153134211403455775, 12, 0);
INSERT INTO public.fsm_agent_terms VALUES (-762291484603189472, 12, 0);
INSERT INTO public.fsm_agent_terms VALUES (5634593797068148868, 12, 0);
INSERT INTO public.fsm_agent_terms VALUES (-650739006677392854, 12, 0);
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 13, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 13, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5924700481237347288, 13, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 13, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1655506888475141658, 13, 0);
INSERT INTO public.fsm_agent_terms VALUES (-93218054019484887, 13, 0);
INSERT INTO public.fsm_agent_terms VALUES (784650631267248037, 13, 0);
INSERT INTO public.fsm_agent_terms VALUES (6650333909646963638, 13, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7625900921460880922, 13, 0);
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 14, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 14, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5924700481237347288, 14, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 14, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1655506888475141658, 14, 0);
INSERT INTO public.fsm_agent_terms VALUES (-93218054019484887, 14, 0);
INSERT INTO public.fsm_agent_terms VALUES (784650631267248037, 14, 0);
INSERT INTO public.fsm_agent_terms VALUES (6650333909646963638, 14, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7625900921460880922, 14, 0);
INSERT INTO public.fsm_agent_terms VALUES (2756231792351822971, 14, 0);
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 15, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 15, 0);
INSERT INTO public.fsm_agent_terms VALUES (-6232653289778773189, 15, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 15, 0);
INSERT INTO public.fsm_agent_terms VALUES (1820453921878960675, 15, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7142068313673234865, 15, 0);
INSERT INTO public.fsm_agent_terms VALUES (5163035413644019914, 15, 0);
INSERT INTO public.fsm_agent_terms VALUES (-9096912733447774776, 15, 0);
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 16, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 16, 0);
INSERT INTO public.fsm_agent_terms VALUES (-3891018092766593514, 16, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 16, 0);
INSERT INTO public.fsm_agent_terms VALUES (-3718162446501288585, 16, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8535073609251287486, 16, 0);
INSERT INTO public.fsm_agent_terms VALUES (8720718643539567515, 16, 0);
INSERT INTO public.fsm_agent_terms VALUES (-640278773354784208, 16, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2043240436801378724, 16, 0);
INSERT INTO public.fsm_agent_terms VALUES (5091118503014781987, 16, 0);
INSERT INTO public.fsm_agent_terms VALUES (8972173440013077942, 16, 0);
INSERT INTO public.fsm_agent_terms VALUES (-9096912733447774776, 16, 0);
INSERT INTO public.fsm_agent_terms VALUES (6192408940995074733, 16, 0);
INSERT INTO public.fsm_agent_terms VALUES (6816665581761252104, 16, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4589168200936147207, 16, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5686041450952003068, 16, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7655167266766696108, 16, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1833396548888684428, 16, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1639645626140893089, 16, 0);
INSERT INTO public.fsm_agent_terms VALUES (6882119479298210116, 16, 0);
INSERT INTO public.fsm_agent_terms VALUES (1527392045097659253, 16, 0);
INSERT INTO public.fsm_agent_terms VALUES (7041433597762218596, 16, 0);
INSERT INTO public.fsm_agent_terms VALUES (8543725723649820361, 16, 0);
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 17, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 17, 0);
INSERT INTO public.fsm_agent_terms VALUES (-967413219453814476, 17, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 17, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4081283443820307232, 17, 0);
INSERT INTO public.fsm_agent_terms VALUES (5254876516231722120, 17, 0);
INSERT INTO public.fsm_agent_terms VALUES (7524478417960519686, 17, 0);
INSERT INTO public.fsm_agent_terms VALUES (311090767133755357, 17, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5048440719527284619, 17, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8159905137875119760, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (5254876516231722120, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (7524478417960519686, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2096550336369488628, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (-640278773354784208, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (3112848968228294959, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (5827061402484797491, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (-3041067650366965444, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (4987528701564032482, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (5345015096558619907, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (-3307399552732410435, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2043240436801378724, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (8972173440013077942, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (-93218054019484887, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (7708251778758976120, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (6650333909646963638, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5261128935378532010, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2550007830735057447, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 20, 0);
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 20, 0);
INSERT INTO public.fsm_agent_terms VALUES (5345015096558619907, 20, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2043240436801378724, 20, 0);
INSERT INTO public.fsm_agent_terms VALUES (6650333909646963638, 20, 0);
INSERT INTO public.fsm_agent_terms VALUES (7434103873174441964, 20, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1655506888475141658, 20, 0);
INSERT INTO public.fsm_agent_terms VALUES (-93218054019484887, 20, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2254614252650249897, 20, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1655506888475141658, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 21, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 21, 0);
INSERT INTO public.fsm_agent_terms VALUES (3683352032348778186, 21, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 21, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4081283443820307232, 21, 0);
INSERT INTO public.fsm_agent_terms VALUES (4367600124212594443, 21, 0);
INSERT INTO public.fsm_agent_terms VALUES (-3718162446501288585, 21, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7994939286496032349, 21, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1655506888475141658, 21, 0);
INSERT INTO public.fsm_agent_terms VALUES (-3120562051877055134, 21, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1639645626140893089, 21, 0);
INSERT INTO public.fsm_agent_terms VALUES (6108387044098634090, 22, 0);
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 22, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 22, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 22, 0);
INSERT INTO public.fsm_agent_terms VALUES (4367600124212594443, 22, 0);
INSERT INTO public.fsm_agent_terms VALUES (5839898426547271622, 22, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4517662480630672852, 22, 0);
INSERT INTO public.fsm_agent_terms VALUES (500136974031349708, 22, 0);
INSERT INTO public.fsm_agent_terms VALUES (4735077468464118935, 22, 0);
INSERT INTO public.fsm_agent_terms VALUES (-3585670881353647838, 22, 0);
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 23, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 23, 0);
INSERT INTO public.fsm_agent_terms VALUES (3548040342891049572, 23, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 23, 0);
INSERT INTO public.fsm_agent_terms VALUES (1820453921878960675, 23, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7142068313673234865, 23, 0);
INSERT INTO public.fsm_agent_terms VALUES (5163035413644019914, 23, 0);
INSERT INTO public.fsm_agent_terms VALUES (-9096912733447774776, 23, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8159905137875119760, 24, 0);
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 24, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 24, 0);
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 25, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8000994377023609754, 25, 0);
INSERT INTO public.fsm_agent_terms VALUES (-6298573038144541352, 25, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8515507276416749794, 25, 0);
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
INSERT INTO public.fsm_agent_terms VALUES (4475427833252384721, 29, 0);
INSERT INTO public.fsm_agent_terms VALUES (1867528499140058276, 29, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8000994377023609754, 29, 0);
INSERT INTO public.fsm_agent_terms VALUES (8972173440013077942, 29, 0);
INSERT INTO public.fsm_agent_terms VALUES (7606883665164711988, 29, 0);
INSERT INTO public.fsm_agent_terms VALUES (974087452660790946, 29, 0);
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 30, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 30, 0);
INSERT INTO public.fsm_agent_terms VALUES (5345015096558619907, 30, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 30, 0);
INSERT INTO public.fsm_agent_terms VALUES (7434103873174441964, 30, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1655506888475141658, 30, 0);
INSERT INTO public.fsm_agent_terms VALUES (-93218054019484887, 30, 0);
INSERT INTO public.fsm_agent_terms VALUES (6650333909646963638, 30, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2254614252650249897, 30, 0);
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 31, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 31, 0);
INSERT INTO public.fsm_agent_terms VALUES (3548040342891049572, 31, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 31, 0);
INSERT INTO public.fsm_agent_terms VALUES (1820453921878960675, 31, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7142068313673234865, 31, 0);
INSERT INTO public.fsm_agent_terms VALUES (5163035413644019914, 31, 0);
INSERT INTO public.fsm_agent_terms VALUES (-9096912733447774776, 31, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8447465090746050144, 32, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8969579373272748507, 32, 0);
INSERT INTO public.fsm_agent_terms VALUES (6536201907933021149, 32, 0);
INSERT INTO public.fsm_agent_terms VALUES (2971551409986043280, 32, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7139068956526302185, 32, 0);
INSERT INTO public.fsm_agent_terms VALUES (8408691076614458597, 32, 0);
INSERT INTO public.fsm_agent_terms VALUES (1019902197608823796, 33, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8447465090746050144, 33, 0);
INSERT INTO public.fsm_agent_terms VALUES (6536201907933021149, 33, 0);
INSERT INTO public.fsm_agent_terms VALUES (2971551409986043280, 33, 0);
INSERT INTO public.fsm_agent_terms VALUES (8408691076614458597, 33, 0);
INSERT INTO public.fsm_agent_terms VALUES (3905859609474492340, 33, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8447465090746050144, 34, 0);
INSERT INTO public.fsm_agent_terms VALUES (6536201907933021149, 34, 0);
INSERT INTO public.fsm_agent_terms VALUES (2971551409986043280, 34, 0);
INSERT INTO public.fsm_agent_terms VALUES (8408691076614458597, 34, 0);
INSERT INTO public.fsm_agent_terms VALUES (6228275135006729402, 34, 0);
INSERT INTO public.fsm_agent_terms VALUES (3905859609474492340, 34, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2548525194316522774, 34, 0);
INSERT INTO public.fsm_agent_terms VALUES (4942198896291333454, 35, 0);
INSERT INTO public.fsm_agent_terms VALUES (-3575326726358820895, 35, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2195884386883232271, 35, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5811482071611769456, 35, 0);
INSERT INTO public.fsm_agent_terms VALUES (1616318077750239713, 35, 0);
INSERT INTO public.fsm_agent_terms VALUES (5194427532465221086, 35, 0);
INSERT INTO public.fsm_agent_terms VALUES (5728156793166482304, 35, 0);
INSERT INTO public.fsm_agent_terms VALUES (659639924552064348, 35, 0);
INSERT INTO public.fsm_agent_terms VALUES (1189067711776042685, 35, 0);
INSERT INTO public.fsm_agent_terms VALUES (46456251168951671, 35, 0);
INSERT INTO public.fsm_agent_terms VALUES (8606780034541249437, 35, 0);
INSERT INTO public.fsm_agent_terms VALUES (6487111011392988064, 35, 0);
INSERT INTO public.fsm_agent_terms VALUES (5653826480421279176, 35, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5103251561423663428, 35, 0);
INSERT INTO public.fsm_agent_terms VALUES (6349786758855502735, 35, 0);
INSERT INTO public.fsm_agent_terms VALUES (-211024227576186952, 35, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1742085073084057279, 35, 0);
INSERT INTO public.fsm_agent_terms VALUES (4500667888221982298, 35, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1203561780038096192, 35, 0);
INSERT INTO public.fsm_agent_terms VALUES (-101860256135719671, 35, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4906008860533906885, 35, 0);
INSERT INTO public.fsm_agent_terms VALUES (1184424336371377995, 35, 0);
INSERT INTO public.fsm_agent_terms VALUES (6414711871301008308, 35, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2830618388250313547, 35, 0);
INSERT INTO public.fsm_agent_terms VALUES (8106864144302282271, 35, 0);
INSERT INTO public.fsm_agent_terms VALUES (1945900767249128981, 36, 0);
INSERT INTO public.fsm_agent_terms VALUES (-3575326726358820895, 36, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2195884386883232271, 36, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5811482071611769456, 36, 0);
INSERT INTO public.fsm_agent_terms VALUES (4942198896291333454, 37, 0);
INSERT INTO public.fsm_agent_terms VALUES (3433949602615584282, 37, 0);
INSERT INTO public.fsm_agent_terms VALUES (-3575326726358820895, 37, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2195884386883232271, 37, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5811482071611769456, 37, 0);
INSERT INTO public.fsm_agent_terms VALUES (6349786758855502735, 37, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4365529784843272816, 38, 0);
INSERT INTO public.fsm_agent_terms VALUES (1566689823556982931, 38, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1810829958238722654, 38, 0);
INSERT INTO public.fsm_agent_terms VALUES (817648129950076180, 38, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5762759991354605848, 38, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7583136181259766839, 38, 0);
INSERT INTO public.fsm_agent_terms VALUES (-6643225327098085073, 38, 0);
INSERT INTO public.fsm_agent_terms VALUES (8652760373223580491, 38, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1975470138679202586, 38, 0);
INSERT INTO public.fsm_agent_terms VALUES (8098840144796024936, 38, 0);
INSERT INTO public.fsm_agent_terms VALUES (6069674980231582498, 38, 0);
INSERT INTO public.fsm_agent_terms VALUES (2181756551661778739, 38, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8124205801464598424, 38, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2830625832077476089, 39, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4365529784843272816, 39, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1810829958238722654, 39, 0);
INSERT INTO public.fsm_agent_terms VALUES (817648129950076180, 39, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7583136181259766839, 39, 0);
INSERT INTO public.fsm_agent_terms VALUES (-6782213110337834560, 39, 0);
INSERT INTO public.fsm_agent_terms VALUES (-6643225327098085073, 39, 0);
INSERT INTO public.fsm_agent_terms VALUES (8652760373223580491, 39, 0);
INSERT INTO public.fsm_agent_terms VALUES (1566689823556982931, 39, 0);
INSERT INTO public.fsm_agent_terms VALUES (8103368941452612356, 39, 0);
INSERT INTO public.fsm_agent_terms VALUES (5301587900360274018, 39, 0);
INSERT INTO public.fsm_agent_terms VALUES (-736675181671097145, 39, 0);
INSERT INTO public.fsm_agent_terms VALUES (5825428071186401627, 39, 0);
INSERT INTO public.fsm_agent_terms VALUES (5536027067193720208, 40, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1736323366656649355, 40, 0);
INSERT INTO public.fsm_agent_terms VALUES (5428235853078012372, 40, 0);
INSERT INTO public.fsm_agent_terms VALUES (5536027067193720208, 41, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1736323366656649355, 41, 0);
INSERT INTO public.fsm_agent_terms VALUES (5428235853078012372, 41, 0);
INSERT INTO public.fsm_agent_terms VALUES (2686307173126212971, 42, 0);
INSERT INTO public.fsm_agent_terms VALUES (5604932703617283762, 42, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1736323366656649355, 42, 0);
INSERT INTO public.fsm_agent_terms VALUES (3856544177882647087, 42, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5471459551832483630, 42, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7435465231545908255, 42, 0);
INSERT INTO public.fsm_agent_terms VALUES (4336502747663743283, 42, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5353845584683679899, 42, 0);
INSERT INTO public.fsm_agent_terms VALUES (5536027067193720208, 42, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5523174126222894800, 42, 0);
INSERT INTO public.fsm_agent_terms VALUES (748173222772258399, 42, 0);
INSERT INTO public.fsm_agent_terms VALUES (5428235853078012372, 42, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5652032319164702754, 42, 0);
INSERT INTO public.fsm_agent_terms VALUES (5536027067193720208, 43, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1446037011692401004, 43, 0);
INSERT INTO public.fsm_agent_terms VALUES (5428235853078012372, 43, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5471459551832483630, 44, 0);
INSERT INTO public.fsm_agent_terms VALUES (-6204179203938500012, 44, 0);
INSERT INTO public.fsm_agent_terms VALUES (5536027067193720208, 44, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1446037011692401004, 44, 0);
INSERT INTO public.fsm_agent_terms VALUES (5428235853078012372, 44, 0);
INSERT INTO public.fsm_agent_terms VALUES (5536027067193720208, 45, 0);
INSERT INTO public.fsm_agent_terms VALUES (7366731197520397359, 45, 0);
INSERT INTO public.fsm_agent_terms VALUES (5428235853078012372, 45, 0);
INSERT INTO public.fsm_agent_terms VALUES (7366731197520397359, 46, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5471459551832483630, 46, 0);
INSERT INTO public.fsm_agent_terms VALUES (-6204179203938500012, 46, 0);
INSERT INTO public.fsm_agent_terms VALUES (5536027067193720208, 46, 0);
INSERT INTO public.fsm_agent_terms VALUES (5428235853078012372, 46, 0);
INSERT INTO public.fsm_agent_terms VALUES (5536027067193720208, 47, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2523960338912720459, 47, 0);
INSERT INTO public.fsm_agent_terms VALUES (5428235853078012372, 47, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2523960338912720459, 48, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5471459551832483630, 48, 0);
INSERT INTO public.fsm_agent_terms VALUES (-6204179203938500012, 48, 0);
INSERT INTO public.fsm_agent_terms VALUES (5536027067193720208, 48, 0);
INSERT INTO public.fsm_agent_terms VALUES (5997670523954404271, 48, 0);
INSERT INTO public.fsm_agent_terms VALUES (5428235853078012372, 48, 0);
INSERT INTO public.fsm_agent_terms VALUES (406203145879309277, 44, 0);
INSERT INTO public.fsm_agent_terms VALUES (2686307173126212971, 49, 0);
INSERT INTO public.fsm_agent_terms VALUES (5604932703617283762, 49, 0);
INSERT INTO public.fsm_agent_terms VALUES (3856544177882647087, 49, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5471459551832483630, 49, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7435465231545908255, 49, 0);
INSERT INTO public.fsm_agent_terms VALUES (4336502747663743283, 49, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5353845584683679899, 49, 0);
INSERT INTO public.fsm_agent_terms VALUES (5536027067193720208, 49, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1446037011692401004, 49, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5523174126222894800, 49, 0);
INSERT INTO public.fsm_agent_terms VALUES (748173222772258399, 49, 0);
INSERT INTO public.fsm_agent_terms VALUES (5428235853078012372, 49, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5652032319164702754, 49, 0);
INSERT INTO public.fsm_agent_terms VALUES (5536027067193720208, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (5428235853078012372, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (5981763496293521158, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (5124998872635960626, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (-3611607526902980887, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (-700231813936337892, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (5997670523954404271, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (406203145879309277, 46, 0);
INSERT INTO public.fsm_agent_terms VALUES (3991129313383855973, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4394135754295403637, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (766197565091184016, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (6827528860657359735, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (4787480696191601469, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (8248458203144510230, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4633325740745687575, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (1693978545330575220, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (8153492267158595935, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2399407812591491642, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (6967670936637366847, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (2033347882218504587, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5899926169661790637, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (8153492267158595935, 52, 0);
INSERT INTO public.fsm_agent_terms VALUES (766197565091184016, 52, 0);
INSERT INTO public.fsm_agent_terms VALUES (2033347882218504587, 52, 0);
INSERT INTO public.fsm_agent_terms VALUES (8153492267158595935, 53, 0);
INSERT INTO public.fsm_agent_terms VALUES (766197565091184016, 53, 0);
INSERT INTO public.fsm_agent_terms VALUES (2033347882218504587, 53, 0);
INSERT INTO public.fsm_agent_terms VALUES (-955709615521963918, 52, 0);
INSERT INTO public.fsm_agent_terms VALUES (-449758886546257053, 52, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4191535974871869884, 52, 0);
INSERT INTO public.fsm_agent_terms VALUES (7335017138133353162, 52, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8217849345018750117, 52, 0);
INSERT INTO public.fsm_agent_terms VALUES (8905256100993932089, 52, 0);
INSERT INTO public.fsm_agent_terms VALUES (1049145411586670963, 52, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8217849345018750117, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (-955709615521963918, 53, 0);
INSERT INTO public.fsm_agent_terms VALUES (-449758886546257053, 53, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4191535974871869884, 53, 0);
INSERT INTO public.fsm_agent_terms VALUES (7335017138133353162, 53, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8217849345018750117, 53, 0);
INSERT INTO public.fsm_agent_terms VALUES (8905256100993932089, 53, 0);
INSERT INTO public.fsm_agent_terms VALUES (1049145411586670963, 53, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8615478398262026812, 54, 0);
INSERT INTO public.fsm_agent_terms VALUES (-449758886546257053, 54, 0);
INSERT INTO public.fsm_agent_terms VALUES (8248458203144510230, 54, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4394135754295403637, 54, 0);
INSERT INTO public.fsm_agent_terms VALUES (766197565091184016, 54, 0);
INSERT INTO public.fsm_agent_terms VALUES (3985434824538683497, 54, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8217849345018750117, 54, 0);
INSERT INTO public.fsm_agent_terms VALUES (192555124243287220, 54, 0);
INSERT INTO public.fsm_agent_terms VALUES (1775285855357788084, 54, 0);
INSERT INTO public.fsm_agent_terms VALUES (-449758886546257053, 55, 0);
INSERT INTO public.fsm_agent_terms VALUES (8248458203144510230, 55, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4394135754295403637, 55, 0);
INSERT INTO public.fsm_agent_terms VALUES (766197565091184016, 55, 0);
INSERT INTO public.fsm_agent_terms VALUES (3985434824538683497, 55, 0);
INSERT INTO public.fsm_agent_terms VALUES (6404063810208913607, 55, 0);
INSERT INTO public.fsm_agent_terms VALUES (-3151910869019902462, 55, 0);
INSERT INTO public.fsm_agent_terms VALUES (192555124243287220, 55, 0);
INSERT INTO public.fsm_agent_terms VALUES (1775285855357788084, 55, 0);
INSERT INTO public.fsm_agent_terms VALUES (-449758886546257053, 56, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4128851642902068581, 56, 0);
INSERT INTO public.fsm_agent_terms VALUES (8248458203144510230, 56, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4394135754295403637, 56, 0);
INSERT INTO public.fsm_agent_terms VALUES (766197565091184016, 56, 0);
INSERT INTO public.fsm_agent_terms VALUES (3985434824538683497, 56, 0);
INSERT INTO public.fsm_agent_terms VALUES (-3151910869019902462, 56, 0);
INSERT INTO public.fsm_agent_terms VALUES (192555124243287220, 56, 0);
INSERT INTO public.fsm_agent_terms VALUES (1775285855357788084, 56, 0);
INSERT INTO public.fsm_agent_terms VALUES (4654432901472631854, 57, 0);
INSERT INTO public.fsm_agent_terms VALUES (6002796556876200751, 57, 0);
INSERT INTO public.fsm_agent_terms VALUES (1449902717291429264, 57, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4041842847418260461, 57, 0);
INSERT INTO public.fsm_agent_terms VALUES (6584390540595995337, 57, 0);
INSERT INTO public.fsm_agent_terms VALUES (2375761652090691007, 57, 0);
INSERT INTO public.fsm_agent_terms VALUES (6364930695493339941, 57, 0);
INSERT INTO public.fsm_agent_terms VALUES (-429285643477719024, 57, 0);
INSERT INTO public.fsm_agent_terms VALUES (8779772407509855044, 57, 0);
INSERT INTO public.fsm_agent_terms VALUES (-6168866355055363432, 57, 0);
INSERT INTO public.fsm_agent_terms VALUES (4654432901472631854, 58, 0);
INSERT INTO public.fsm_agent_terms VALUES (-3373572112618034779, 58, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5785497773237412063, 58, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4341096520501798835, 58, 0);
INSERT INTO public.fsm_agent_terms VALUES (6002796556876200751, 58, 0);
INSERT INTO public.fsm_agent_terms VALUES (1449902717291429264, 58, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8884263190521189572, 58, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4041842847418260461, 58, 0);
INSERT INTO public.fsm_agent_terms VALUES (-6168866355055363432, 58, 0);
INSERT INTO public.fsm_agent_terms VALUES (7419308855226494752, 58, 0);
INSERT INTO public.fsm_agent_terms VALUES (-429285643477719024, 58, 0);
INSERT INTO public.fsm_agent_terms VALUES (8232498263496880921, 58, 0);
INSERT INTO public.fsm_agent_terms VALUES (6584390540595995337, 58, 0);
INSERT INTO public.fsm_agent_terms VALUES (2638220242731721116, 58, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5880665926121628178, 58, 0);
INSERT INTO public.fsm_agent_terms VALUES (6364930695493339941, 58, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4740742766446025370, 58, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2230379953949535694, 59, 0);
INSERT INTO public.fsm_agent_terms VALUES (-14576730475364976, 59, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7921499959975679883, 59, 0);
INSERT INTO public.fsm_agent_terms VALUES (6126842910536870853, 59, 0);
INSERT INTO public.fsm_agent_terms VALUES (8590518972286219678, 59, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2543086370678397241, 59, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1073371366274878320, 59, 0);
INSERT INTO public.fsm_agent_terms VALUES (8516696793409306338, 59, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4404622275583513957, 59, 0);
INSERT INTO public.fsm_agent_terms VALUES (7343225367309083036, 59, 0);
INSERT INTO public.fsm_agent_terms VALUES (3311276784637797006, 59, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7622188860733218781, 59, 0);
INSERT INTO public.fsm_agent_terms VALUES (4459198366467534032, 59, 0);
INSERT INTO public.fsm_agent_terms VALUES (-6846461269398055714, 59, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2230379953949535694, 60, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2543086370678397241, 60, 0);
INSERT INTO public.fsm_agent_terms VALUES (-14576730475364976, 60, 0);
INSERT INTO public.fsm_agent_terms VALUES (6126842910536870853, 60, 0);
INSERT INTO public.fsm_agent_terms VALUES (-6846461269398055714, 60, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1185586630684775271, 60, 0);
INSERT INTO public.fsm_agent_terms VALUES (8583826453790908747, 60, 0);
INSERT INTO public.fsm_agent_terms VALUES (6051547877707417636, 60, 0);
INSERT INTO public.fsm_agent_terms VALUES (8048393270256394600, 60, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1090719778541423801, 60, 0);
INSERT INTO public.fsm_agent_terms VALUES (7998481739930589259, 60, 0);
INSERT INTO public.fsm_agent_terms VALUES (7998481739930589259, 59, 0);
INSERT INTO public.fsm_agent_terms VALUES (8876198429260448509, 61, 0);
INSERT INTO public.fsm_agent_terms VALUES (8937172490281592421, 61, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5728233639718144099, 61, 0);
INSERT INTO public.fsm_agent_terms VALUES (4055167111782414587, 61, 0);
INSERT INTO public.fsm_agent_terms VALUES (3385262160521676265, 61, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5101599060168961949, 61, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8496987733229077104, 61, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5061458471379705717, 61, 0);
INSERT INTO public.fsm_agent_terms VALUES (919146975498590770, 61, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2658887771472272757, 61, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8945944997053753027, 61, 0);
INSERT INTO public.fsm_agent_terms VALUES (2307769411871295510, 61, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5162516565761740614, 61, 0);
INSERT INTO public.fsm_agent_terms VALUES (7627270478587461008, 63, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7876130918271185143, 63, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4854010429368502232, 63, 0);
INSERT INTO public.fsm_agent_terms VALUES (2470411777444015343, 63, 0);
INSERT INTO public.fsm_agent_terms VALUES (6127944253859027714, 63, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4723403183445917287, 63, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2825638722410239065, 63, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5548548537839254047, 63, 0);
INSERT INTO public.fsm_agent_terms VALUES (3108020365596527393, 63, 0);
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 64, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1032585551228235546, 64, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 64, 0);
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
INSERT INTO public.fsm_agent_timelines VALUES (8710653321410933984, 1767225600, 45);
INSERT INTO public.fsm_agent_timelines VALUES (4716650647394350280, 1767225600, 52);
INSERT INTO public.fsm_agent_timelines VALUES (-760219165066037250, 1767225600, 52);
INSERT INTO public.fsm_agent_usage VALUES ('costs', 1767225600, 59, 3, 'spender', 'ann', '{"team":"a"}', 0, 0, 0, 0, 1);
INSERT INTO public.fsm_agent_usage VALUES ('costs', 1767225600, 59, 8, 'spender', 'ann', '{"team":"a"}', 7, 3, 0, 250000000000, 0);
INSERT INTO public.fsm_agent_usage VALUES ('costs', 1767225600, 59, 14, 'spender', 'ann', '{"team":"a"}', 7, 3, 0, 250000000000, 0);
INSERT INTO public.fsm_agent_usage VALUES ('costs', 1767225600, 60, 4, 'writer', 'ann', '{"team":"a"}', 0, 0, 0, 0, 1);
INSERT INTO public.fsm_agent_version VALUES ('0012');
SELECT pg_catalog.setval('public.fsm_agent_actions_pk_seq', 52, true);
SELECT pg_catalog.setval('public.fsm_agent_grants_pk_seq', 2, true);
SELECT pg_catalog.setval('public.fsm_agent_memories_pk_seq', 2, true);
SELECT pg_catalog.setval('public.fsm_agent_outbox_pk_seq', 1, true);
SELECT pg_catalog.setval('public.fsm_agent_records_pk_seq', 8, true);
SELECT pg_catalog.setval('public.fsm_agent_runs_pk_seq', 64, true);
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
ALTER TABLE ONLY public.fsm_agent_usage
    ADD CONSTRAINT fsm_agent_usage_pkey PRIMARY KEY (tenant, at, run_pk, version);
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
CREATE INDEX fsm_agent_usage_user ON public.fsm_agent_usage USING btree (user_id, tenant) WHERE (user_id IS NOT NULL);
