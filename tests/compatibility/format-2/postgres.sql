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
INSERT INTO public.fsm_agent_actions VALUES (2, '96ed0d3f7a4c0007098406287cc4ec82', '', 3, 'payer', 'approval', 'pay', 'approved', 0, '{"id":"96ed0d3f7a4c0007098406287cc4ec82","run_id":"done","agent":"payer","kind":"approval","status":"approved","tool":"pay","call_id":"call_a30ab18f9f312e94f0107236","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"96ed0d3f7a4c0007098406287cc4ec82","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (3, '5c268fe6938a862e8b6a2a6c7cf8f9de', '', 4, 'payer', 'approval', 'pay', 'rejected', 0, '{"id":"5c268fe6938a862e8b6a2a6c7cf8f9de","run_id":"cancelled","agent":"payer","kind":"approval","status":"rejected","tool":"pay","call_id":"call_32a700e5e9961beebe0a83bd","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"5c268fe6938a862e8b6a2a6c7cf8f9de","verdict":"reject","reason":"Not ours.","stop":true,"by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana","closed_because":"Not ours."}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (4, '594bfeb1928ee333d638d069b4c483f3', '', 8, 'payer', 'approval', 'pay', 'approved', 0, '{"id":"594bfeb1928ee333d638d069b4c483f3","run_id":"resuming","agent":"payer","kind":"approval","status":"approved","tool":"pay","call_id":"call_bc1335f2f54c6b88af0db1cc","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"594bfeb1928ee333d638d069b4c483f3","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (5, '874f4e8c5a3308d35ebd46a2611d86c2', '', 9, 'payer', 'approval', 'pay', 'approved', 0, '{"id":"874f4e8c5a3308d35ebd46a2611d86c2","run_id":"held","agent":"payer","kind":"approval","status":"approved","tool":"pay","call_id":"call_0b30488b7fdadea7aa3efe3d","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"874f4e8c5a3308d35ebd46a2611d86c2","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (6, '94466e100a250d725b5df798ba640117', '', 10, 'payer', 'approval', 'pay', 'pending', 0, '{"id":"94466e100a250d725b5df798ba640117","run_id":"approval","agent":"payer","kind":"approval","tool":"pay","call_id":"call_d08b4918e1d2454c7cdecd89","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, -2908148825707779543);
INSERT INTO public.fsm_agent_actions VALUES (7, 'eb4d16cefa1b30b1cace17d1d98a5509', '', 11, 'payer', 'approval', 'pay', 'pending', 0, '{"id":"eb4d16cefa1b30b1cace17d1d98a5509","run_id":"expiring","agent":"payer","kind":"approval","tool":"pay","call_id":"call_5943d6c9b62fae5b3467c896","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, -2908148825707779543);
INSERT INTO public.fsm_agent_actions VALUES (8, 'b716f811fc54bb3eb81900926f1825cd', 'acme', 12, 'payer', 'approval', 'pay', 'pending', 0, '{"id":"b716f811fc54bb3eb81900926f1825cd","run_id":"approval","agent":"payer","tenant":"acme","kind":"approval","tool":"pay","call_id":"call_ffece27de3f9a1c4c16862dc","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, -2908148825707779543);
INSERT INTO public.fsm_agent_actions VALUES (9, '584ae2376d2e250d353b14adcd3c38ae', '', 13, 'treasurer', 'approval', 'pay', 'pending', 0, '{"id":"584ae2376d2e250d353b14adcd3c38ae","run_id":"half-signed","agent":"treasurer","kind":"approval","tool":"pay","call_id":"call_e4820824c1c5ea5802b68c17","args":{"amount":"900"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0},{"roles":["finance"],"quorum":2}],"decisions":[{"action_id":"584ae2376d2e250d353b14adcd3c38ae","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, 7473701498765972384);
INSERT INTO public.fsm_agent_actions VALUES (11, '6ee26e0227ffce139ba049f8cef969b1', '', 14, 'treasurer', 'approval', 'pay', 'pending', 0, '{"id":"6ee26e0227ffce139ba049f8cef969b1","run_id":"edited","agent":"treasurer","kind":"approval","tool":"pay","call_id":"call_2a2e3d387679937a76c7e7ef","args":{"amount":"750"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0},{"roles":["finance"],"quorum":2}],"decisions":[{"action_id":"6ee26e0227ffce139ba049f8cef969b1","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","asked_at":"2026-01-01T00:00:00Z"}', 1767398400, 7473701498765972384);
INSERT INTO public.fsm_agent_actions VALUES (10, 'b567bec16041094381e321075f9b322b', '', 14, 'treasurer', 'approval', 'pay', 'withdrawn', 0, '{"id":"b567bec16041094381e321075f9b322b","run_id":"edited","agent":"treasurer","kind":"approval","status":"withdrawn","tool":"pay","call_id":"call_2a2e3d387679937a76c7e7ef","args":{"amount":"900"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0},{"roles":["finance"],"quorum":2}],"decisions":[{"action_id":"b567bec16041094381e321075f9b322b","verdict":"approve","args":{"amount":"750"},"by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana","closed_because":"dana changed its arguments, and action 6ee26e0227ffce139ba049f8cef969b1 took its place","replaced_by":"6ee26e0227ffce139ba049f8cef969b1"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (12, '3bcb5394a75dc5d7c9b51e42392ed1e6', '', 15, 'asker', 'question', 'ask_human', 'pending', 1, '{"id":"3bcb5394a75dc5d7c9b51e42392ed1e6","run_id":"question","agent":"asker","kind":"question","tool":"ask_human","call_id":"call_ace4cfb93d292342f76e8860","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (13, '9cfdde1367819c61bbc8a815238557a0', '', 16, 'wirer', 'in_doubt', 'wire', 'pending', 1, '{"id":"9cfdde1367819c61bbc8a815238557a0","run_id":"doubt","agent":"wirer","kind":"in_doubt","tool":"wire","call_id":"call_0e049555ff93e02d64399c31","args":{},"prompt":"It is unknown whether wire happened: InDoubt: the bank did not answer. Find out, and resolve this action.","started_by":"sam","doubt":{"about":"call","reason":"InDoubt: the bank did not answer","idempotency_key":"6cfe9f9ad64e44afd0a25317d491f900","started_at":"2026-01-01T00:00:00Z","attempts":1},"created_at":"2026-01-01T00:00:00Z"}', NULL, 2776274805009371115);
INSERT INTO public.fsm_agent_actions VALUES (14, '406dd029dd50c138cda3a79874fd2e2c', '', 17, 'sleeper', 'wait', 'nap', 'pending', 1, '{"id":"406dd029dd50c138cda3a79874fd2e2c","run_id":"timer","agent":"sleeper","kind":"wait","tool":"nap","call_id":"call_0f88fd983a5db470b4428d28","args":{},"prompt":"Waiting for a timer.","started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-02T00:00:00Z"}', 1767312000, 5521284002845624282);
INSERT INTO public.fsm_agent_actions VALUES (15, '17be8414b72a146f2b3b5a523b0d7efa', '', 18, 'biller', 'wait', 'invoice', 'pending', 1, '{"id":"17be8414b72a146f2b3b5a523b0d7efa","run_id":"wait","agent":"biller","kind":"wait","tool":"invoice","call_id":"call_45782a3ed79bb689d84ff263","args":{},"prompt":"Waiting for the signal paid.","started_by":"sam","signal":"paid","into":"payment","created_at":"2026-01-01T00:00:00Z"}', NULL, 5521284002845624282);
INSERT INTO public.fsm_agent_actions VALUES (16, 'a9a534d473440261f2e87a08c007ecdf', '', 19, 'boss', 'child', 'payer', 'pending', 1, '{"id":"a9a534d473440261f2e87a08c007ecdf","run_id":"parent","agent":"boss","kind":"child","tool":"payer","call_id":"call_e974dbeb0935263e838b2f07","args":{"input":"Pay it"},"prompt":"Agent payer is at work, in run c3e10c403d7ba269634046074f1ff262.","started_by":"sam","child_id":"c3e10c403d7ba269634046074f1ff262","created_at":"2026-01-01T00:00:00Z"}', NULL, -4640260518141316336);
INSERT INTO public.fsm_agent_actions VALUES (17, '7fdab1eee80a179fb892fa0b5d40bc56', '', 20, 'payer', 'approval', 'pay', 'pending', 0, '{"id":"7fdab1eee80a179fb892fa0b5d40bc56","run_id":"c3e10c403d7ba269634046074f1ff262","agent":"payer","kind":"approval","tool":"pay","call_id":"call_546e33bf59f03cfa7a1875db","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, -2908148825707779543);
INSERT INTO public.fsm_agent_actions VALUES (18, '0609204af19c7a2b5e219b59a259e56a', '', 21, 'writer', 'approval', 'review', 'pending', 0, '{"id":"0609204af19c7a2b5e219b59a259e56a","run_id":"review","agent":"writer","kind":"approval","tool":"review","call_id":"review_ed2076dc698300b8","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z"}', NULL, 1602510858948048843);
INSERT INTO public.fsm_agent_actions VALUES (19, 'cc069e14a07f3fdb3673c8eeaf3cdcce', '', 22, 'form', 'approval', 'accept', 'pending', 1, '{"id":"cc069e14a07f3fdb3673c8eeaf3cdcce","run_id":"workflow","agent":"form","kind":"approval","tool":"accept","call_id":"call_0d9f286c8eca1f8deec316b8","args":{},"prompt":"Go from review to accepted?","json_schema":{"additionalProperties":false,"properties":{},"title":"_done","type":"object"},"policy":[{"roles":["finance"]}],"started_by":"sam","move":{"source":"review","dest":"accepted"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 3733854663571867177);
INSERT INTO public.fsm_agent_actions VALUES (20, '264e201b24d8c082691eba54f377e259', '', 23, 'traveller', 'question', 'ask_human', 'pending', 1, '{"id":"264e201b24d8c082691eba54f377e259","run_id":"undo-owed","agent":"traveller","kind":"question","tool":"ask_human","call_id":"call_a66a1587e07a9a66f94b5e11","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (21, '08df9e6609493bdea18f9f9401f8918d', '', 30, 'payer', 'approval', 'pay', 'pending', 0, '{"id":"08df9e6609493bdea18f9f9401f8918d","run_id":"untold","agent":"payer","kind":"approval","tool":"pay","call_id":"call_d298b941a85b31ae616beb2e","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, -2908148825707779543);
INSERT INTO public.fsm_agent_actions VALUES (22, 'e44e0bc12612ccf4a33d67e9fcc04693', '', 31, 'traveller', 'question', 'ask_human', 'pending', 1, '{"id":"e44e0bc12612ccf4a33d67e9fcc04693","run_id":"exported","agent":"traveller","kind":"question","tool":"ask_human","call_id":"call_95458abc0efb45da3a5936ee","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (23, 'c2168002e931c6488a2ed88a6297e5cf', 'calls', 32, 'tool:credit', 'approval', 'credit', 'pending', 0, '{"id":"c2168002e931c6488a2ed88a6297e5cf","run_id":"a3f98846879e01a02c38b29c1b8fe74d","agent":"tool:credit","tenant":"calls","labels":{"ticket":"waiting"},"kind":"approval","tool":"credit","call_id":"call_6c6d1967b0d4c2dbaf686518","args":{"amount":"20"},"prompt":"Run credit?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"credit","type":"object"},"policy":[{"when":"amount is over 5"}],"created_at":"2026-01-01T00:00:00Z"}', NULL, -134777552906748255);
INSERT INTO public.fsm_agent_actions VALUES (24, '79c9ee8045476555a6a53000f62083b7', 'calls', 33, 'tool:credit', 'approval', 'credit', 'rejected', 0, '{"id":"79c9ee8045476555a6a53000f62083b7","run_id":"80fb6bf943468d73e4e64990191f9b61","agent":"tool:credit","tenant":"calls","labels":{"ticket":"rejected"},"kind":"approval","status":"rejected","tool":"credit","call_id":"call_28654b60c445af2d788ed758","args":{"amount":"20"},"prompt":"Run credit?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"credit","type":"object"},"policy":[{"when":"amount is over 5"}],"decisions":[{"action_id":"79c9ee8045476555a6a53000f62083b7","verdict":"reject","reason":"Not ours.","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana","closed_because":"Not ours."}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (33, '6770409b0b1b2360792ca9beeafac0d5', 'background', 48, 'chatter', 'approval', 'later', 'pending', 0, '{"id":"6770409b0b1b2360792ca9beeafac0d5","run_id":"7680d9ba1a533a774cd51b562100224b","agent":"chatter","tenant":"background","kind":"approval","tool":"later","call_id":"call_de9c6c6edb5e65b3d2050898","args":{"what":"c"},"prompt":"Run later?","json_schema":{"additionalProperties":false,"properties":{"what":{"title":"What"}},"required":["what"],"title":"later","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}', NULL, 1602510858948048843);
INSERT INTO public.fsm_agent_actions VALUES (34, '328b61c502287d5ccbad317734301293', 'background', 50, 'chatter', 'question', 'ask_human', 'pending', 0, '{"id":"328b61c502287d5ccbad317734301293","run_id":"asking","agent":"chatter","tenant":"background","kind":"question","tool":"ask_human","call_id":"call_0dc3c5dab5ab22d345cf9fbb","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (25, '62ce76d90dc7172b36ef3df33214d70b', 'calls', 34, 'tool:credit', 'approval', 'credit', 'approved', 0, '{"id":"62ce76d90dc7172b36ef3df33214d70b","run_id":"561ace39a3e9d27b1c3299df850f0105","agent":"tool:credit","tenant":"calls","labels":{"ticket":"edited"},"kind":"approval","status":"approved","tool":"credit","call_id":"call_8095d48ba19919d7a2a7cf76","args":{"amount":"10"},"proposed_args":{"amount":"20"},"prompt":"Run credit?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"credit","type":"object"},"policy":[{"when":"amount is over 5"}],"decisions":[{"action_id":"62ce76d90dc7172b36ef3df33214d70b","verdict":"approve","args":{"amount":"10"},"by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (26, '9f850bff0129529480ea5b4e53792e82', 'grants', 35, 'tool:top_up', 'approval', 'top_up', 'approved', 1, '{"id":"9f850bff0129529480ea5b4e53792e82","run_id":"f4ab64029b2ae3c2a3f97e6590127b89","agent":"tool:top_up","tenant":"grants","kind":"approval","status":"approved","tool":"top_up","call_id":"call_fefea8c8754d38be7fdf4851","args":{"amount":"60"},"prompt":"Run top_up?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"top_up","type":"object"},"policy":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}],"standing":[{"grant_id":"4cc867aca7884c0aa33d89b0caeea939","by":"dana","roles":["finance"],"used_at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (27, 'ad0b4ec3ea15d46316c92cee799359b8', 'grants', 35, 'tool:top_up', 'in_doubt', 'top_up', 'pending', 1, '{"id":"ad0b4ec3ea15d46316c92cee799359b8","run_id":"f4ab64029b2ae3c2a3f97e6590127b89","agent":"tool:top_up","tenant":"grants","kind":"in_doubt","tool":"top_up","call_id":"call_fefea8c8754d38be7fdf4851","args":{"amount":"60"},"prompt":"It is unknown whether top_up happened: InDoubt: the bank did not answer. Find out, and resolve this action.","policy":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}],"doubt":{"about":"call","reason":"InDoubt: the bank did not answer","idempotency_key":"09daac0abc4128d0e6b1940eaf14495b","started_at":"2026-01-01T00:00:00Z","attempts":1,"approved_by":["dana"]},"created_at":"2026-01-01T00:00:00Z"}', NULL, 6743829659057334406);
INSERT INTO public.fsm_agent_actions VALUES (28, 'a31816aee467034528805db9cbde1332', 'grants', 37, 'tool:top_up', 'approval', 'top_up', 'pending', 1, '{"id":"a31816aee467034528805db9cbde1332","run_id":"e18d20857c51ad93f4aa161fb7a4ad3e","agent":"tool:top_up","tenant":"grants","kind":"approval","tool":"top_up","call_id":"call_def52db750176eb3ee79ed02","args":{"amount":"70"},"prompt":"Run top_up?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"top_up","type":"object"},"policy":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}],"created_at":"2026-01-01T00:00:00Z"}', NULL, 1141761636687385198);
INSERT INTO public.fsm_agent_actions VALUES (29, '4c08a2065859ddb827268a972865a4e7', 'files', 38, 'asker', 'question', 'ask_human', 'pending', 0, '{"id":"4c08a2065859ddb827268a972865a4e7","run_id":"files","agent":"asker","tenant":"files","kind":"question","tool":"ask_human","call_id":"call_42980c2ba6d897fcc9c7e7dd","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (30, '5d989107d99191797c53282921cfe39a', 'files', 39, 'tool:archive', 'approval', 'archive', 'approved', 0, '{"id":"5d989107d99191797c53282921cfe39a","run_id":"561ace39a3e9d27b1c3299df850f0105","agent":"tool:archive","tenant":"files","kind":"approval","status":"approved","tool":"archive","call_id":"call_f821e124871d80e64b849225","args":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"proposed_args":{"scan":{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}},"prompt":"Run archive?","json_schema":{"additionalProperties":false,"properties":{"scan":{"description":"The handle of a file in this conversation. It begins with file_.","format":"file","title":"Scan","type":"string"}},"required":["scan"],"title":"archive","type":"object"},"policy":[{}],"decisions":[{"action_id":"5d989107d99191797c53282921cfe39a","verdict":"approve","args":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana","files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}],"proposed_files":[{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}]}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (31, 'f4633cc5ada959799be250dbc42e43c3', 'background', 44, 'chatter', 'approval', 'later', 'approved', 0, '{"id":"f4633cc5ada959799be250dbc42e43c3","run_id":"ee2656fd9369f59c46e7aba6be359b71","agent":"chatter","tenant":"background","kind":"approval","status":"approved","tool":"later","call_id":"call_a203b79eaee9177a0d8b422a","args":{"what":"a"},"prompt":"Run later?","json_schema":{"additionalProperties":false,"properties":{"what":{"title":"What"}},"required":["what"],"title":"later","type":"object"},"policy":[{}],"decisions":[{"action_id":"f4633cc5ada959799be250dbc42e43c3","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (32, 'c92bcb5291a5798055aaeca2e6be91dd', 'background', 46, 'chatter', 'approval', 'later', 'rejected', 0, '{"id":"c92bcb5291a5798055aaeca2e6be91dd","run_id":"ed55752cfdf53f43ed21358ccb179545","agent":"chatter","tenant":"background","kind":"approval","status":"rejected","tool":"later","call_id":"call_2f335c4b9777bd1cde48b95a","args":{"what":"b"},"prompt":"Run later?","json_schema":{"additionalProperties":false,"properties":{"what":{"title":"What"}},"required":["what"],"title":"later","type":"object"},"policy":[{}],"decisions":[{"action_id":"c92bcb5291a5798055aaeca2e6be91dd","verdict":"reject","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (35, 'd0f0791af55727501a8a7b288c8c1bf9', 'parallel', 51, 'team', 'child', 'writer', 'pending', 1, '{"id":"d0f0791af55727501a8a7b288c8c1bf9","run_id":"team","agent":"team","tenant":"parallel","kind":"child","tool":"writer","call_id":"call_fe1353206b588d4312a4284e","args":{"input":"Write"},"prompt":"Agent writer is at work, in run 9082c79003a4818f03cb9e4854116aee.","child_id":"9082c79003a4818f03cb9e4854116aee","created_at":"2026-01-01T00:00:00Z"}', NULL, -4640260518141316336);
INSERT INTO public.fsm_agent_actions VALUES (36, '5dd49e61896c18e3c44af040cee74018', 'parallel', 51, 'team', 'child', 'writer', 'pending', 1, '{"id":"5dd49e61896c18e3c44af040cee74018","run_id":"team","agent":"team","tenant":"parallel","kind":"child","tool":"writer","call_id":"call_b9646686d06858ae2edd7963","args":{"input":"Write"},"prompt":"Agent writer is at work, in run dc7bcc836790e58e72a563f0eb435dd1.","child_id":"dc7bcc836790e58e72a563f0eb435dd1","created_at":"2026-01-01T00:00:00Z"}', NULL, -4640260518141316336);
INSERT INTO public.fsm_agent_actions VALUES (37, 'd91e363d52f042df204afb89ab9bedb0', 'parallel', 52, 'writer', 'approval', 'review', 'pending', 0, '{"id":"d91e363d52f042df204afb89ab9bedb0","run_id":"9082c79003a4818f03cb9e4854116aee","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_8e8a0f0089986b11","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}', NULL, 1602510858948048843);
INSERT INTO public.fsm_agent_actions VALUES (38, '664d584b545b8c81ae931da1c09d9512', 'parallel', 53, 'writer', 'approval', 'review', 'pending', 0, '{"id":"664d584b545b8c81ae931da1c09d9512","run_id":"dc7bcc836790e58e72a563f0eb435dd1","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_8840c2022ad24477","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}', NULL, 1602510858948048843);
INSERT INTO public.fsm_agent_actions VALUES (40, 'ee229586653c490d53d0ffa744a1987f', 'parallel', 54, 'change', 'approval', 'legal', 'pending', 0, '{"id":"ee229586653c490d53d0ffa744a1987f","run_id":"forked","agent":"change","tenant":"parallel","kind":"approval","tool":"legal","call_id":"branch_legal:call_f76e894faf22145eb8f10cf8","args":{"what":"forked"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"branch":{"name":"legal","tool":"review","call_id":"call_f76e894faf22145eb8f10cf8","stage":"new"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 5005229490464354604);
INSERT INTO public.fsm_agent_actions VALUES (39, 'd07799545da2f0ffa30557468d8d3093', 'parallel', 54, 'change', 'approval', 'review', 'approved', 0, '{"id":"d07799545da2f0ffa30557468d8d3093","run_id":"forked","agent":"change","tenant":"parallel","kind":"approval","status":"approved","tool":"review","call_id":"call_f76e894faf22145eb8f10cf8","args":{"what":"forked"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"d07799545da2f0ffa30557468d8d3093","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (41, '034b1ac54e440fa6b075394e22c3d173', 'parallel', 55, 'change', 'approval', 'review', 'approved', 0, '{"id":"034b1ac54e440fa6b075394e22c3d173","run_id":"rolling back","agent":"change","tenant":"parallel","kind":"approval","status":"approved","tool":"review","call_id":"call_ce130c774582d05df8c62b11","args":{"what":"rolling back"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"034b1ac54e440fa6b075394e22c3d173","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (42, '16b96aaeac1d06602e684f921dfe5932', 'parallel', 55, 'change', 'approval', 'legal', 'rejected', 0, '{"id":"16b96aaeac1d06602e684f921dfe5932","run_id":"rolling back","agent":"change","tenant":"parallel","kind":"approval","status":"rejected","tool":"legal","call_id":"branch_legal:call_ce130c774582d05df8c62b11","args":{"what":"rolling back"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"decisions":[{"action_id":"16b96aaeac1d06602e684f921dfe5932","verdict":"reject","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"branch":{"name":"legal","tool":"review","call_id":"call_ce130c774582d05df8c62b11","stage":"new"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (43, '47f40c36c0264ea70642211f1173650c', 'parallel', 56, 'change', 'approval', 'review', 'approved', 0, '{"id":"47f40c36c0264ea70642211f1173650c","run_id":"rolled back","agent":"change","tenant":"parallel","kind":"approval","status":"approved","tool":"review","call_id":"call_8d2f32a1d750f2a1e4ae5551","args":{"what":"rolled back"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"47f40c36c0264ea70642211f1173650c","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (44, 'a0fc71e8d5d3e08f111cfe180b8fc5d5', 'parallel', 56, 'change', 'approval', 'legal', 'rejected', 0, '{"id":"a0fc71e8d5d3e08f111cfe180b8fc5d5","run_id":"rolled back","agent":"change","tenant":"parallel","kind":"approval","status":"rejected","tool":"legal","call_id":"branch_legal:call_8d2f32a1d750f2a1e4ae5551","args":{"what":"rolled back"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"decisions":[{"action_id":"a0fc71e8d5d3e08f111cfe180b8fc5d5","verdict":"reject","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"branch":{"name":"legal","tool":"review","call_id":"call_8d2f32a1d750f2a1e4ae5551","stage":"new"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (46, '07ac81fe3d8212db75560d28a0d1268e', 'forks', 57, 'change', 'approval', 'legal', 'pending', 0, '{"id":"07ac81fe3d8212db75560d28a0d1268e","run_id":"source","agent":"change","tenant":"forks","kind":"approval","tool":"legal","call_id":"branch_legal:call_edd6c93f1721559f3fb6c963","args":{"what":"copied"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"started_by":"sam","branch":{"name":"legal","tool":"review","call_id":"call_edd6c93f1721559f3fb6c963","stage":"new"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 5005229490464354604);
INSERT INTO public.fsm_agent_actions VALUES (45, 'f24ee08f1c48d0201ff43198293dbd23', 'forks', 57, 'change', 'approval', 'review', 'approved', 0, '{"id":"f24ee08f1c48d0201ff43198293dbd23","run_id":"source","agent":"change","tenant":"forks","kind":"approval","status":"approved","tool":"review","call_id":"call_edd6c93f1721559f3fb6c963","args":{"what":"copied"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"f24ee08f1c48d0201ff43198293dbd23","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (47, 'e04aa1af9b8187c98696ce8de1bd56c1', 'forks', 58, 'change', 'approval', 'legal', 'pending', 0, '{"id":"e04aa1af9b8187c98696ce8de1bd56c1","run_id":"fork","agent":"change","tenant":"forks","kind":"approval","tool":"legal","call_id":"branch_legal:call_edd6c93f1721559f3fb6c963","args":{"what":"copied"},"prompt":"Run legal? This also stands for the approval of its edge.","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]},{"branch":"its edge"}],"started_by":"sam","branch":{"name":"legal","tool":"review","call_id":"call_edd6c93f1721559f3fb6c963","stage":"new"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 7118468158716330091);
INSERT INTO public.fsm_agent_actions VALUES (48, '049110171644b38748b7463ee40dbbd5', 'costs', 59, 'spender', 'child', 'writer', 'pending', 1, '{"id":"049110171644b38748b7463ee40dbbd5","run_id":"spender","agent":"spender","tenant":"costs","labels":{"team":"a"},"kind":"child","tool":"writer","call_id":"call_32735bb9404f03ff77a58a38","args":{"input":"Write"},"prompt":"Agent writer is at work, in run 95b8ec7d449c2b425f19e48f66a3c5ab.","child_id":"95b8ec7d449c2b425f19e48f66a3c5ab","created_at":"2026-01-01T00:00:00Z"}', NULL, -4640260518141316336);
INSERT INTO public.fsm_agent_actions VALUES (49, '91953fe7b2df70b74a45d20428d8f235', 'costs', 60, 'writer', 'approval', 'review', 'pending', 0, '{"id":"91953fe7b2df70b74a45d20428d8f235","run_id":"95b8ec7d449c2b425f19e48f66a3c5ab","agent":"writer","tenant":"costs","labels":{"team":"a"},"kind":"approval","tool":"review","call_id":"review_5c4aee8d09eb24c8","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}', NULL, 1602510858948048843);
INSERT INTO public.fsm_agent_actions VALUES (50, '13ff066a97a66a834bc5cd7ba6cc9cc7', 'scheduled', 61, 'asker', 'question', 'ask_human', 'pending', 0, '{"id":"13ff066a97a66a834bc5cd7ba6cc9cc7","run_id":"8646dd6a627d53a2a99213ec52a15e6b","agent":"asker","tenant":"scheduled","labels":{"schedule":"weekly","scheduled_for":"2025-12-29T09:00:00+01:00"},"kind":"question","tool":"ask_human","call_id":"call_161178eecf0ce7bb76b69473","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (52, 'a567d52dd82344ecb7ee8687e7c8f948', 'sealed', 63, 'payer', 'approval', 'pay', 'approved', 0, '{"id":"a567d52dd82344ecb7ee8687e7c8f948","run_id":"approved","agent":"payer","tenant":"sealed","kind":"approval","status":"approved","tool":"pay","call_id":"call_801b372b2b842d7add9f9987","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"a567d52dd82344ecb7ee8687e7c8f948","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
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
INSERT INTO public.fsm_agent_grants VALUES (1, '4cc867aca7884c0aa33d89b0caeea939', 'grants', 'top_up', 'dana', '', '', 1767830400, '{"id":"4cc867aca7884c0aa33d89b0caeea939","tool":"top_up","by":"dana","roles":["finance"],"tenant":"grants","where":{"amount":{"le":60}},"total":{"amount":"99.50"},"uses":5,"created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-08T00:00:00Z","used":1,"spent":{"amount":"60"}}');
INSERT INTO public.fsm_agent_grants VALUES (2, 'f999d5d28caf4bb482c464fbd6aac375', 'sealed', 'other', 'dana', '', '', 1767225600, '{"id":"f999d5d28caf4bb482c464fbd6aac375","tool":"other","by":"dana","roles":["finance"],"tenant":"sealed","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-08T00:00:00Z","revoked_at":"2026-01-01T00:00:00Z","revoked_by":"dana"}');
INSERT INTO public.fsm_agent_journal VALUES (4294967298, 2, 'claim', 'idle', 'running', 1762041600, NULL, NULL, '', NULL, -1856408675, NULL);
INSERT INTO public.fsm_agent_journal VALUES (4294967297, 1, 'start', NULL, 'idle', 1762041600, NULL, NULL, '', NULL, -1856408675, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (4294967299, 3, 'recover', 'running', 'idle', 1767225600, NULL, NULL, '', NULL, -888489957, NULL);
INSERT INTO public.fsm_agent_journal VALUES (4294967300, 4, 'late_result', 'idle', 'idle', 1767225600, NULL, NULL, 'a driver outlived its lease, so the run keeps a longer one', NULL, 1619751013, NULL);
INSERT INTO public.fsm_agent_journal VALUES (6442450946, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1885698998, NULL);
INSERT INTO public.fsm_agent_journal VALUES (6442450945, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -1885698998, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (6442450948, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '96ed0d3f7a4c0007098406287cc4ec82', '', NULL, 510690606, NULL);
INSERT INTO public.fsm_agent_journal VALUES (6442450947, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 510690606, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_a30ab18f9f312e94f0107236","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_a30ab18f9f312e94f0107236"],"opened":["96ed0d3f7a4c0007098406287cc4ec82"]}');
INSERT INTO public.fsm_agent_journal VALUES (6442450950, 6, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling pay', NULL, 1954268306, '{"started":[["call_a30ab18f9f312e94f0107236","1d6c1a4f94c0811a","3c9425d8521174400f2bc5cf84c96b50"]]}');
INSERT INTO public.fsm_agent_journal VALUES (6442450949, 5, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '96ed0d3f7a4c0007098406287cc4ec82', 'approved pay', NULL, 1954268306, '{"closed":["96ed0d3f7a4c0007098406287cc4ec82"]}');
INSERT INTO public.fsm_agent_journal VALUES (6442450951, 7, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'pay returned', NULL, 1932595011, '{"messages":[{"role":"tool","content":"paid","call_id":"call_a30ab18f9f312e94f0107236"}]}');
INSERT INTO public.fsm_agent_journal VALUES (6442450952, 8, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 1877445281, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"paid"}],"output":"paid"}');
INSERT INTO public.fsm_agent_journal VALUES (8589934594, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1118446107, NULL);
INSERT INTO public.fsm_agent_journal VALUES (8589934593, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -1118446107, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (8589934596, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '5c268fe6938a862e8b6a2a6c7cf8f9de', '', NULL, 234088322, NULL);
INSERT INTO public.fsm_agent_journal VALUES (8589934595, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 234088322, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_32a700e5e9961beebe0a83bd","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_32a700e5e9961beebe0a83bd"],"opened":["5c268fe6938a862e8b6a2a6c7cf8f9de"]}');
INSERT INTO public.fsm_agent_journal VALUES (8589934598, 6, 'cancel', 'resuming', 'cancelled', 1767225600, 'dana', NULL, 'Not ours.', NULL, 1155629499, NULL);
INSERT INTO public.fsm_agent_journal VALUES (8589934597, 5, 'reject', 'awaiting_input', 'resuming', 1767225600, 'dana', '5c268fe6938a862e8b6a2a6c7cf8f9de', 'rejected pay; reason: Not ours.', NULL, 1155629499, '{"closed":["5c268fe6938a862e8b6a2a6c7cf8f9de"],"messages":[{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again. Their reason: Not ours.","call_id":"call_32a700e5e9961beebe0a83bd","is_error":true}]}');
INSERT INTO public.fsm_agent_journal VALUES (10737418242, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -365792120, NULL);
INSERT INTO public.fsm_agent_journal VALUES (10737418241, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -365792120, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (10737418243, 3, 'fail', 'running', 'failed', 1767225600, NULL, NULL, 'the model is unavailable', NULL, 456502429, '{"error":"the model is unavailable"}');
INSERT INTO public.fsm_agent_journal VALUES (12884901890, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1198568952, NULL);
INSERT INTO public.fsm_agent_journal VALUES (12884901889, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1198568952, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (12884901891, 3, 'defer', 'running', 'idle', 1767225600, NULL, NULL, 'trying the model again in 60.0 s: the model is unavailable', NULL, -1103710165, NULL);
INSERT INTO public.fsm_agent_journal VALUES (15032385537, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1054275831, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (17179869186, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -458909715, NULL);
INSERT INTO public.fsm_agent_journal VALUES (17179869185, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -458909715, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (17179869188, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '594bfeb1928ee333d638d069b4c483f3', '', NULL, 689519837, NULL);
INSERT INTO public.fsm_agent_journal VALUES (17179869187, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 689519837, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_bc1335f2f54c6b88af0db1cc","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_bc1335f2f54c6b88af0db1cc"],"opened":["594bfeb1928ee333d638d069b4c483f3"]}');
INSERT INTO public.fsm_agent_journal VALUES (17179869189, 5, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '594bfeb1928ee333d638d069b4c483f3', 'approved pay', NULL, -993315334, '{"closed":["594bfeb1928ee333d638d069b4c483f3"]}');
INSERT INTO public.fsm_agent_journal VALUES (19327352834, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1916868805, NULL);
INSERT INTO public.fsm_agent_journal VALUES (19327352833, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -1916868805, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (19327352836, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '874f4e8c5a3308d35ebd46a2611d86c2', '', NULL, -330187871, NULL);
INSERT INTO public.fsm_agent_journal VALUES (19327352835, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -330187871, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_0b30488b7fdadea7aa3efe3d","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_0b30488b7fdadea7aa3efe3d"],"opened":["874f4e8c5a3308d35ebd46a2611d86c2"]}');
INSERT INTO public.fsm_agent_journal VALUES (19327352837, 5, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '874f4e8c5a3308d35ebd46a2611d86c2', 'approved pay', NULL, 422374604, '{"closed":["874f4e8c5a3308d35ebd46a2611d86c2"]}');
INSERT INTO public.fsm_agent_journal VALUES (19327352838, 6, 'hold', 'resuming', 'resuming', 1767225600, NULL, NULL, '', NULL, 1988220847, NULL);
INSERT INTO public.fsm_agent_journal VALUES (21474836482, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1508390853, NULL);
INSERT INTO public.fsm_agent_journal VALUES (21474836481, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 1508390853, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (21474836484, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '94466e100a250d725b5df798ba640117', '', NULL, -840765089, NULL);
INSERT INTO public.fsm_agent_journal VALUES (21474836483, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -840765089, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_d08b4918e1d2454c7cdecd89","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_d08b4918e1d2454c7cdecd89"],"opened":["94466e100a250d725b5df798ba640117"]}');
INSERT INTO public.fsm_agent_journal VALUES (23622320130, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1958520052, NULL);
INSERT INTO public.fsm_agent_journal VALUES (23622320129, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -1958520052, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (23622320132, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'eb4d16cefa1b30b1cace17d1d98a5509', '', NULL, 189524117, NULL);
INSERT INTO public.fsm_agent_journal VALUES (23622320131, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 189524117, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_5943d6c9b62fae5b3467c896","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_5943d6c9b62fae5b3467c896"],"opened":["eb4d16cefa1b30b1cace17d1d98a5509"]}');
INSERT INTO public.fsm_agent_journal VALUES (25769803778, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -58789232, NULL);
INSERT INTO public.fsm_agent_journal VALUES (25769803777, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -58789232, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (25769803780, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'b716f811fc54bb3eb81900926f1825cd', '', NULL, -1523413682, NULL);
INSERT INTO public.fsm_agent_journal VALUES (25769803779, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -1523413682, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_ffece27de3f9a1c4c16862dc","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_ffece27de3f9a1c4c16862dc"],"opened":["b716f811fc54bb3eb81900926f1825cd"]}');
INSERT INTO public.fsm_agent_journal VALUES (27917287426, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1821224199, NULL);
INSERT INTO public.fsm_agent_journal VALUES (27917287425, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -1821224199, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (27917287428, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '584ae2376d2e250d353b14adcd3c38ae', '', NULL, -1453731953, NULL);
INSERT INTO public.fsm_agent_journal VALUES (27917287427, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -1453731953, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_e4820824c1c5ea5802b68c17","name":"pay","args":{"amount":"900"}}]}],"gated":["call_e4820824c1c5ea5802b68c17"],"opened":["584ae2376d2e250d353b14adcd3c38ae"]}');
INSERT INTO public.fsm_agent_journal VALUES (27917287429, 5, 'approve', 'awaiting_input', 'awaiting_input', 1767225600, 'dana', '584ae2376d2e250d353b14adcd3c38ae', 'voted for pay, which still needs finance', NULL, 1012479415, '{"voted":["584ae2376d2e250d353b14adcd3c38ae"]}');
INSERT INTO public.fsm_agent_journal VALUES (30064771074, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1333174989, NULL);
INSERT INTO public.fsm_agent_journal VALUES (30064771073, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -1333174989, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (30064771076, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'b567bec16041094381e321075f9b322b', '', NULL, -252873472, NULL);
INSERT INTO public.fsm_agent_journal VALUES (30064771075, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -252873472, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_2a2e3d387679937a76c7e7ef","name":"pay","args":{"amount":"900"}}]}],"gated":["call_2a2e3d387679937a76c7e7ef"],"opened":["b567bec16041094381e321075f9b322b"]}');
INSERT INTO public.fsm_agent_journal VALUES (30064771077, 5, 'approve', 'awaiting_input', 'awaiting_input', 1767225600, 'dana', 'b567bec16041094381e321075f9b322b', 'changed amount from "900" to "750"; voted for pay, which still needs finance', NULL, 1626054330, '{"edits":[["call_2a2e3d387679937a76c7e7ef","A person (dana) changed amount from \"900\" to \"750\" before approving, and the call ran with that change. Do not repeat it with the original arguments."]],"closed":["b567bec16041094381e321075f9b322b"],"gated":["call_2a2e3d387679937a76c7e7ef"],"opened":["6ee26e0227ffce139ba049f8cef969b1"],"voted":["6ee26e0227ffce139ba049f8cef969b1"]}');
INSERT INTO public.fsm_agent_journal VALUES (32212254722, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -120767893, NULL);
INSERT INTO public.fsm_agent_journal VALUES (32212254721, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -120767893, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (32212254723, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, -1401594985, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_ace4cfb93d292342f76e8860","name":"ask_human","args":{"question":"Go on?"}}]}],"also_started":["call_ace4cfb93d292342f76e8860"]}');
INSERT INTO public.fsm_agent_journal VALUES (32212254725, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '3bcb5394a75dc5d7c9b51e42392ed1e6', '', NULL, 362519568, NULL);
INSERT INTO public.fsm_agent_journal VALUES (32212254724, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, 362519568, '{"opened":["3bcb5394a75dc5d7c9b51e42392ed1e6"]}');
INSERT INTO public.fsm_agent_journal VALUES (34359738370, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 2019517606, NULL);
INSERT INTO public.fsm_agent_journal VALUES (34359738369, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 2019517606, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (34359738371, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling wire', NULL, -2115344413, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_0e049555ff93e02d64399c31","name":"wire"}]}],"started":[["call_0e049555ff93e02d64399c31","d348b2cf4e0be906","eee887aeba6562e634a82ee1c62a31ba"]]}');
INSERT INTO public.fsm_agent_journal VALUES (34359738373, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '9cfdde1367819c61bbc8a815238557a0', '', NULL, -1368601339, NULL);
INSERT INTO public.fsm_agent_journal VALUES (34359738372, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'no outcome from wire: InDoubt: the bank did not answer; wire is in doubt: InDoubt: the bank did not answer', NULL, -1368601339, '{"tracebacks":[["call_0e049555ff93e02d64399c31","wire","Traceback (most recent call last):\n  File \"fsm_agent/runtime/tool_calls.py\", line 127, in attempt\n    value = await _final_value(host, await host.call(partial(bound, **given)))\n                                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"fsm_agent/runtime/hosts.py\", line 252, in call\n    result = function()\n             ^^^^^^^^^^\n  File \"tests/support/frozen.py\", line 87, in wire\n    raise InDoubt(\"the bank did not answer\")\nInDoubt: the bank did not answer"]],"opened":["9cfdde1367819c61bbc8a815238557a0"]}');
INSERT INTO public.fsm_agent_journal VALUES (36507222018, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1202242983, NULL);
INSERT INTO public.fsm_agent_journal VALUES (36507222017, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 1202242983, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (36507222019, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling nap', NULL, -23069848, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_0f88fd983a5db470b4428d28","name":"nap"}]}],"started":[["call_0f88fd983a5db470b4428d28","cf82b1388d2486d1","f793735781a28bdb802649139db97d4a"]]}');
INSERT INTO public.fsm_agent_journal VALUES (36507222021, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '406dd029dd50c138cda3a79874fd2e2c', '', NULL, -2040835463, NULL);
INSERT INTO public.fsm_agent_journal VALUES (36507222020, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'nap waits', NULL, -2040835463, '{"opened":["406dd029dd50c138cda3a79874fd2e2c"]}');
INSERT INTO public.fsm_agent_journal VALUES (38654705666, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1303596688, NULL);
INSERT INTO public.fsm_agent_journal VALUES (38654705665, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 1303596688, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (38654705667, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling invoice', NULL, -1899394290, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_45782a3ed79bb689d84ff263","name":"invoice"}]}],"started":[["call_45782a3ed79bb689d84ff263","b27c39f75979da43","f065edec1375f6213114ecb35372a371"]]}');
INSERT INTO public.fsm_agent_journal VALUES (38654705669, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '17be8414b72a146f2b3b5a523b0d7efa', '', NULL, -497933266, NULL);
INSERT INTO public.fsm_agent_journal VALUES (38654705668, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'invoice waits', NULL, -497933266, '{"opened":["17be8414b72a146f2b3b5a523b0d7efa"]}');
INSERT INTO public.fsm_agent_journal VALUES (40802189314, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 344555893, NULL);
INSERT INTO public.fsm_agent_journal VALUES (40802189313, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 344555893, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (40802189316, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'a9a534d473440261f2e87a08c007ecdf', 'calling payer', NULL, -1875213629, '{"started":[["call_e974dbeb0935263e838b2f07","e8a65ee237bc68bf","c0f22cd0cb3dc8fa6dfff9b74739cc70"]],"opened":["a9a534d473440261f2e87a08c007ecdf"]}');
INSERT INTO public.fsm_agent_journal VALUES (40802189315, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -1875213629, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_e974dbeb0935263e838b2f07","name":"payer","args":{"input":"Pay it"}}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (42949672961, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -1875213629, '{"input":"Pay it","messages":[{"role":"user","content":"Pay it"}]}');
INSERT INTO public.fsm_agent_journal VALUES (42949672962, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 401575191, NULL);
INSERT INTO public.fsm_agent_journal VALUES (42949672964, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '7fdab1eee80a179fb892fa0b5d40bc56', '', NULL, 337164991, NULL);
INSERT INTO public.fsm_agent_journal VALUES (42949672963, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 337164991, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_546e33bf59f03cfa7a1875db","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_546e33bf59f03cfa7a1875db"],"opened":["7fdab1eee80a179fb892fa0b5d40bc56"]}');
INSERT INTO public.fsm_agent_journal VALUES (40802189317, 5, 'child', 'awaiting_input', 'awaiting_input', 1767225600, NULL, 'a9a534d473440261f2e87a08c007ecdf', 'payer waits for pay', NULL, 337164991, NULL);
INSERT INTO public.fsm_agent_journal VALUES (45097156610, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1837995194, NULL);
INSERT INTO public.fsm_agent_journal VALUES (45097156609, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 1837995194, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (45097156612, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '0609204af19c7a2b5e219b59a259e56a', '', NULL, -1360928143, '{"gated":["review_ed2076dc698300b8"],"opened":["0609204af19c7a2b5e219b59a259e56a"]}');
INSERT INTO public.fsm_agent_journal VALUES (45097156611, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -1360928143, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"A draft."}]}');
INSERT INTO public.fsm_agent_journal VALUES (47244640258, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, 'calling submit', 'draft', 2147292424, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_b91e0ef82ba7bcd1196a744c","name":"submit"}]}],"also_started":["call_b91e0ef82ba7bcd1196a744c"]}');
INSERT INTO public.fsm_agent_journal VALUES (47244640257, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', 'draft', 2147292424, '{"input":"Go","vars":[[["what"],"taxi"]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (47244640260, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'cc069e14a07f3fdb3673c8eeaf3cdcce', '', 'review', -1240162697, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_0d9f286c8eca1f8deec316b8","name":"accept"}]}],"gated":["call_0d9f286c8eca1f8deec316b8"],"opened":["cc069e14a07f3fdb3673c8eeaf3cdcce"]}');
INSERT INTO public.fsm_agent_journal VALUES (47244640259, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'submit returned; stage draft → review', 'review', -1240162697, '{"messages":[{"role":"tool","content":"Done.","call_id":"call_b91e0ef82ba7bcd1196a744c"}],"moves":[["submit","draft","review"]]}');
INSERT INTO public.fsm_agent_journal VALUES (49392123906, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 39889393, NULL);
INSERT INTO public.fsm_agent_journal VALUES (49392123905, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 39889393, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (49392123907, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling book', NULL, -2094372627, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_b14478248bb57c0c485246ad","name":"book","args":{"what":"hotel"}}]}],"started":[["call_b14478248bb57c0c485246ad","f84412bad1272e86","8da3372249a48fcf2bb2c38ac9c93c28"]]}');
INSERT INTO public.fsm_agent_journal VALUES (49392123908, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'book returned', NULL, -1998130229, '{"deeds":[{"id":"5fc1835b041ce9cd","tool":"book","stage":null,"given":{"what":"hotel"},"args":{"what":"hotel"},"result":"B-17"}],"messages":[{"role":"tool","content":"B-17","call_id":"call_b14478248bb57c0c485246ad"}]}');
INSERT INTO public.fsm_agent_journal VALUES (49392123909, 5, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, -539854609, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_a66a1587e07a9a66f94b5e11","name":"ask_human","args":{"question":"Go on?"}}]}],"also_started":["call_a66a1587e07a9a66f94b5e11"]}');
INSERT INTO public.fsm_agent_journal VALUES (49392123911, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '264e201b24d8c082691eba54f377e259', '', NULL, 550371237, NULL);
INSERT INTO public.fsm_agent_journal VALUES (49392123910, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, 550371237, '{"opened":["264e201b24d8c082691eba54f377e259"]}');
INSERT INTO public.fsm_agent_journal VALUES (51539607553, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -894023128, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (51539607554, 2, 'steer', 'idle', 'idle', 1767225600, NULL, NULL, '', NULL, 310643346, '{"queue":[["steering","b07ce7b301e2175b","Be quick ☃\u0000"]]}');
INSERT INTO public.fsm_agent_journal VALUES (51539607555, 3, 'follow_up', 'idle', 'idle', 1767225600, NULL, NULL, '', NULL, 817822605, '{"queue":[["follow_ups","3dd238e11bbdbbae","And then?"]]}');
INSERT INTO public.fsm_agent_journal VALUES (51539607556, 4, 'signal', 'idle', 'idle', 1767225600, NULL, NULL, 'signal paid', NULL, 14974415, '{"queue":[["signals","c085096a01b12e7e","[\"paid\",{\"amount\":120}]"]]}');
INSERT INTO public.fsm_agent_journal VALUES (53687091202, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -557714263, NULL);
INSERT INTO public.fsm_agent_journal VALUES (53687091201, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -557714263, '{"input":"Add tea","messages":[{"role":"user","content":"Add tea"}]}');
INSERT INTO public.fsm_agent_journal VALUES (53687091203, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling add_to_cart', NULL, -2119716125, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_d479c1c4f7616de64db470c5","name":"add_to_cart","args":{"item":"tea"}}]}],"started":[["call_d479c1c4f7616de64db470c5","a3fcfc0531d1cd2d","9d0a31cb0f95d8c8740dc62486a90d3c"]]}');
INSERT INTO public.fsm_agent_journal VALUES (53687091204, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'add_to_cart returned', NULL, 1181897493, '{"messages":[{"role":"tool","content":"added","call_id":"call_d479c1c4f7616de64db470c5"}]}');
INSERT INTO public.fsm_agent_journal VALUES (53687091205, 5, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -1065659130, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Noted."}],"output":"Noted."}');
INSERT INTO public.fsm_agent_journal VALUES (55834574850, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -988275024, NULL);
INSERT INTO public.fsm_agent_journal VALUES (55834574849, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -988275024, '{"input":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? ","messages":[{"role":"user","content":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? "}]}');
INSERT INTO public.fsm_agent_journal VALUES (55834574851, 3, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -949165106, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Noted."}],"output":"Noted."}');
INSERT INTO public.fsm_agent_journal VALUES (57982058498, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1894976426, NULL);
INSERT INTO public.fsm_agent_journal VALUES (57982058497, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1894976426, '{"input":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? ","messages":[{"role":"user","content":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? "}]}');
INSERT INTO public.fsm_agent_journal VALUES (57982058499, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, '6 message(s) left the context window', NULL, -434114564, '{"summary":{"text":"SUMMARY: a parcel is late."}}');
INSERT INTO public.fsm_agent_journal VALUES (57982058500, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -832124168, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Noted."}],"output":"Noted."}');
INSERT INTO public.fsm_agent_journal VALUES (60129542146, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -2136219662, NULL);
INSERT INTO public.fsm_agent_journal VALUES (73014444036, 4, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling credit', NULL, 549944805, '{"started":[["call_8095d48ba19919d7a2a7cf76","3607257226294628","ab108513551f760d36b40c700b0120c9"]]}');
INSERT INTO public.fsm_agent_journal VALUES (60129542145, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -2136219662, '{"input":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? ","messages":[{"role":"user","content":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? "}]}');
INSERT INTO public.fsm_agent_journal VALUES (60129542147, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, '2 message(s) left the context window', NULL, 422286673, '{"summary":{"text":"SUMMARY: a parcel is late."}}');
INSERT INTO public.fsm_agent_journal VALUES (60129542148, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -827641095, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Noted."}],"output":"Noted."}');
INSERT INTO public.fsm_agent_journal VALUES (62277025794, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 831734560, NULL);
INSERT INTO public.fsm_agent_journal VALUES (62277025793, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 831734560, '{"input":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? ","messages":[{"role":"user","content":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? "}]}');
INSERT INTO public.fsm_agent_journal VALUES (62277025795, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, '2 message(s) left the context window', NULL, -376877243, '{"summary":{"text":"SUMMARY: a parcel is late."}}');
INSERT INTO public.fsm_agent_journal VALUES (62277025796, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 316012435, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Noted."}],"output":"Noted."}');
INSERT INTO public.fsm_agent_journal VALUES (64424509442, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1961752502, NULL);
INSERT INTO public.fsm_agent_journal VALUES (64424509441, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 1961752502, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (64424509444, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '08df9e6609493bdea18f9f9401f8918d', '', NULL, -1341987667, NULL);
INSERT INTO public.fsm_agent_journal VALUES (64424509443, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -1341987667, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_d298b941a85b31ae616beb2e","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_d298b941a85b31ae616beb2e"],"opened":["08df9e6609493bdea18f9f9401f8918d"]}');
INSERT INTO public.fsm_agent_journal VALUES (66571993090, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1572885691, NULL);
INSERT INTO public.fsm_agent_journal VALUES (66571993089, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -1572885691, '{"input":"Go","vars":[[["budget"],300]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (66571993091, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling book', NULL, -1243022723, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_1082e0312bdca33cd7c303e7","name":"book","args":{"what":"hotel"}}]}],"started":[["call_1082e0312bdca33cd7c303e7","aaef0111d10a60fc","8da3372249a48fcf2bb2c38ac9c93c28"]]}');
INSERT INTO public.fsm_agent_journal VALUES (66571993092, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'book returned', NULL, 281481550, '{"deeds":[{"id":"78589f605414f60e","tool":"book","stage":null,"given":{"what":"hotel"},"args":{"what":"hotel"},"result":"B-17"}],"messages":[{"role":"tool","content":"B-17","call_id":"call_1082e0312bdca33cd7c303e7"}]}');
INSERT INTO public.fsm_agent_journal VALUES (66571993093, 5, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, 736813658, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_95458abc0efb45da3a5936ee","name":"ask_human","args":{"question":"Go on?"}}]}],"also_started":["call_95458abc0efb45da3a5936ee"]}');
INSERT INTO public.fsm_agent_journal VALUES (66571993095, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'e44e0bc12612ccf4a33d67e9fcc04693', '', NULL, 1628398119, NULL);
INSERT INTO public.fsm_agent_journal VALUES (66571993094, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, 1628398119, '{"opened":["e44e0bc12612ccf4a33d67e9fcc04693"]}');
INSERT INTO public.fsm_agent_journal VALUES (66571993096, 8, 'follow_up', 'awaiting_input', 'awaiting_input', 1767225600, NULL, NULL, '', NULL, -2051561853, '{"queue":[["follow_ups","b4d453dbf64656cc","And then?"]]}');
INSERT INTO public.fsm_agent_journal VALUES (68719476738, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, 'c2168002e931c6488a2ed88a6297e5cf', '', NULL, 1877902098, NULL);
INSERT INTO public.fsm_agent_journal VALUES (68719476737, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1877902098, '{"submission":{"key":"waiting","tool":"credit"},"messages":[{"role":"assistant","calls":[{"id":"call_6c6d1967b0d4c2dbaf686518","name":"credit","args":{"amount":"20"}}]}],"gated":["call_6c6d1967b0d4c2dbaf686518"],"opened":["c2168002e931c6488a2ed88a6297e5cf"],"input":{"amount":"20"}}');
INSERT INTO public.fsm_agent_journal VALUES (70866960386, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, '79c9ee8045476555a6a53000f62083b7', '', NULL, -514606396, NULL);
INSERT INTO public.fsm_agent_journal VALUES (70866960385, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -514606396, '{"submission":{"key":"rejected","tool":"credit"},"messages":[{"role":"assistant","calls":[{"id":"call_28654b60c445af2d788ed758","name":"credit","args":{"amount":"20"}}]}],"gated":["call_28654b60c445af2d788ed758"],"opened":["79c9ee8045476555a6a53000f62083b7"],"input":{"amount":"20"}}');
INSERT INTO public.fsm_agent_journal VALUES (70866960388, 4, 'stop', 'resuming', 'cancelled', 1767225600, NULL, NULL, '', NULL, 260975286, NULL);
INSERT INTO public.fsm_agent_journal VALUES (70866960387, 3, 'reject', 'awaiting_input', 'resuming', 1767225600, 'dana', '79c9ee8045476555a6a53000f62083b7', 'rejected credit; reason: Not ours.', NULL, 260975286, '{"closed":["79c9ee8045476555a6a53000f62083b7"],"messages":[{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again. Their reason: Not ours.","call_id":"call_28654b60c445af2d788ed758","is_error":true}],"submission":{"key":"rejected","tool":"credit","status":"rejected","error":"dana rejected it: Not ours."}}');
INSERT INTO public.fsm_agent_journal VALUES (73014444034, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, '62ce76d90dc7172b36ef3df33214d70b', '', NULL, 87772209, NULL);
INSERT INTO public.fsm_agent_journal VALUES (73014444033, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 87772209, '{"submission":{"key":"edited","tool":"credit"},"messages":[{"role":"assistant","calls":[{"id":"call_8095d48ba19919d7a2a7cf76","name":"credit","args":{"amount":"20"}}]}],"gated":["call_8095d48ba19919d7a2a7cf76"],"opened":["62ce76d90dc7172b36ef3df33214d70b"],"input":{"amount":"20"}}');
INSERT INTO public.fsm_agent_journal VALUES (73014444035, 3, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '62ce76d90dc7172b36ef3df33214d70b', 'changed amount from "20" to "10"; approved credit', NULL, -1298132470, '{"edits":[["call_8095d48ba19919d7a2a7cf76","A person (dana) changed amount from \"20\" to \"10\" before approving, and the call ran with that change. Do not repeat it with the original arguments."]],"closed":["62ce76d90dc7172b36ef3df33214d70b"]}');
INSERT INTO public.fsm_agent_journal VALUES (73014444038, 6, 'finish', 'running', 'done', 1767225600, NULL, NULL, '', NULL, 62884090, NULL);
INSERT INTO public.fsm_agent_journal VALUES (73014444037, 5, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'credit returned', NULL, 62884090, '{"output":"credited 10","messages":[{"role":"tool","content":"credited 10\n\n[A person (dana) changed amount from \"20\" to \"10\" before approving, and the call ran with that change. Do not repeat it with the original arguments.]","call_id":"call_8095d48ba19919d7a2a7cf76"}],"submission":{"key":"edited","tool":"credit","status":"done","args":{"amount":"10"},"approved_by":["dana"],"edit":"A person (dana) changed amount from \"20\" to \"10\" before approving, and the call ran with that change. Do not repeat it with the original arguments."}}');
INSERT INTO public.fsm_agent_journal VALUES (75161927682, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, 'top_up is covered by the grant of dana; calling top_up', NULL, -1189205977, '{"opened":["9f850bff0129529480ea5b4e53792e82"],"closed":["9f850bff0129529480ea5b4e53792e82"],"started":[["call_fefea8c8754d38be7fdf4851","61ac31141d167e08","a77a410706f0d32e57c45b451e167233"]]}');
INSERT INTO public.fsm_agent_journal VALUES (75161927681, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1189205977, '{"submission":{"key":"doubt","tool":"top_up"},"messages":[{"role":"assistant","calls":[{"id":"call_fefea8c8754d38be7fdf4851","name":"top_up","args":{"amount":60}}]}],"input":{"amount":"60"}}');
INSERT INTO public.fsm_agent_journal VALUES (75161927684, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'ad0b4ec3ea15d46316c92cee799359b8', '', NULL, 430266670, NULL);
INSERT INTO public.fsm_agent_journal VALUES (75161927683, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'no outcome from top_up: InDoubt: the bank did not answer; top_up is in doubt: InDoubt: the bank did not answer', NULL, 430266670, '{"tracebacks":[["call_fefea8c8754d38be7fdf4851","top_up","Traceback (most recent call last):\n  File \"fsm_agent/runtime/tool_calls.py\", line 127, in attempt\n    value = await _final_value(host, await host.call(partial(bound, **given)))\n                                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"fsm_agent/runtime/hosts.py\", line 252, in call\n    result = function()\n             ^^^^^^^^^^\n  File \"tests/support/frozen.py\", line 62, in top_up\n    raise InDoubt(\"the bank did not answer\")\nInDoubt: the bank did not answer"]],"opened":["ad0b4ec3ea15d46316c92cee799359b8"]}');
INSERT INTO public.fsm_agent_journal VALUES (77309411329, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -328428762, '{"submission":{"key":"ready","tool":"top_up"},"messages":[{"role":"assistant","calls":[{"id":"call_8e824a41d8307575e210b754","name":"top_up","args":{"amount":30}}]}],"input":{"amount":"30"}}');
INSERT INTO public.fsm_agent_journal VALUES (79456894978, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, 'a31816aee467034528805db9cbde1332', '', NULL, 530272414, NULL);
INSERT INTO public.fsm_agent_journal VALUES (79456894977, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 530272414, '{"submission":{"key":"routed","tool":"top_up"},"messages":[{"role":"assistant","calls":[{"id":"call_def52db750176eb3ee79ed02","name":"top_up","args":{"amount":70}}]}],"gated":["call_def52db750176eb3ee79ed02"],"opened":["a31816aee467034528805db9cbde1332"],"input":{"amount":"70"}}');
INSERT INTO public.fsm_agent_journal VALUES (81604378626, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1481662863, NULL);
INSERT INTO public.fsm_agent_journal VALUES (81604378625, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1481662863, '{"input":["Go",{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}],"files":[{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}],"messages":[{"role":"user","content":"Go","files":[{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (81604378627, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, -1109616490, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_42980c2ba6d897fcc9c7e7dd","name":"ask_human","args":{"question":"Go on?"}}]}],"also_started":["call_42980c2ba6d897fcc9c7e7dd"]}');
INSERT INTO public.fsm_agent_journal VALUES (81604378629, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '4c08a2065859ddb827268a972865a4e7', '', NULL, 968896375, NULL);
INSERT INTO public.fsm_agent_journal VALUES (81604378628, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, 968896375, '{"opened":["4c08a2065859ddb827268a972865a4e7"]}');
INSERT INTO public.fsm_agent_journal VALUES (81604378630, 6, 'follow_up', 'awaiting_input', 'awaiting_input', 1767225600, NULL, NULL, '', NULL, -1635847491, '{"files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}],"queue":[["follow_ups","c389ccca302e6bcd",{"role":"user","content":"And this.","files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}]}]]}');
INSERT INTO public.fsm_agent_journal VALUES (83751862274, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, '5d989107d99191797c53282921cfe39a', '', NULL, -956594191, NULL);
INSERT INTO public.fsm_agent_journal VALUES (83751862273, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -956594191, '{"files":[{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}],"submission":{"key":"edited","tool":"archive"},"messages":[{"role":"assistant","calls":[{"id":"call_f821e124871d80e64b849225","name":"archive","args":{"scan":{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}}}]}],"gated":["call_f821e124871d80e64b849225"],"opened":["5d989107d99191797c53282921cfe39a"],"input":{"scan":{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}}}');
INSERT INTO public.fsm_agent_journal VALUES (83751862275, 3, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '5d989107d99191797c53282921cfe39a', 'changed scan from {"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5} to {"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}; approved archive', NULL, -706609596, '{"files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}],"edits":[["call_f821e124871d80e64b849225","A person (dana) changed scan from {\"digest\":\"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e\",\"media_type\":\"text/plain\",\"name\":\"first.txt\",\"size\":5} to {\"digest\":\"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4\",\"media_type\":\"text/plain\",\"name\":\"second.txt\",\"size\":6} before approving, and the call ran with that change. Do not repeat it with the original arguments."]],"closed":["5d989107d99191797c53282921cfe39a"]}');
INSERT INTO public.fsm_agent_journal VALUES (85899345922, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -801232552, NULL);
INSERT INTO public.fsm_agent_journal VALUES (85899345921, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -801232552, '{"input":"unasked","messages":[{"role":"user","content":"unasked"}]}');
INSERT INTO public.fsm_agent_journal VALUES (85899345923, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling later; later waits in the background, in run 9d97c55aaad15419d8ad114627aa553a', NULL, -1911909367, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_0516ff471558caeef4b49e07","name":"later","args":{"what":"unasked"}}]},{"role":"tool","content":"The call has not happened yet. It waits in the background, for approval if it needs that, and you will be told its outcome. Go on with the conversation, and do not make the call again.","call_id":"call_0516ff471558caeef4b49e07"}],"started":[["call_0516ff471558caeef4b49e07","d3cfc2689d3690d1","72f13d7a50d1bcf3298f309b507f4e6b"]]}');
INSERT INTO public.fsm_agent_journal VALUES (88046829569, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1911909367, '{"submission":{"key":"background/6a93f6428bcdd78488cb8a964b8240b8","tool":"later"},"messages":[{"role":"assistant","calls":[{"id":"call_bbb6fb48355013085c71e41d","name":"later","args":{"what":"unasked"}}]}],"input":{"what":"unasked"}}');
INSERT INTO public.fsm_agent_journal VALUES (85899345924, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 266410987, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (88046829570, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, 'calling later', NULL, -13903144, '{"started":[["call_bbb6fb48355013085c71e41d","aa4bb8150a924e28","72f13d7a50d1bcf3298f309b507f4e6b"]]}');
INSERT INTO public.fsm_agent_journal VALUES (88046829572, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, '', NULL, -1384167769, '{"queue":[["follow_ups","ba364cd7cd0172e0",{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"unasked\"}: done]\ndid unasked","outcome":{"run_id":"9d97c55aaad15419d8ad114627aa553a","call_id":"call_0516ff471558caeef4b49e07","tool":"later","status":"done"}}]]}');
INSERT INTO public.fsm_agent_journal VALUES (88046829571, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'later returned', NULL, -1384167769, '{"output":"did unasked","messages":[{"role":"tool","content":"did unasked","call_id":"call_bbb6fb48355013085c71e41d"}],"submission":{"key":"background/6a93f6428bcdd78488cb8a964b8240b8","tool":"later","status":"done"}}');
INSERT INTO public.fsm_agent_journal VALUES (88046829573, 5, 'forward', 'done', 'done', 1767225600, NULL, NULL, '', NULL, -1384167769, '{"queue":[["follow_ups",0,1]]}');
INSERT INTO public.fsm_agent_journal VALUES (90194313217, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1384167769, '{"input":"[The outcome of the background call of later with {\"what\":\"unasked\"}: done]\ndid unasked","messages":[{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"unasked\"}: done]\ndid unasked","outcome":{"run_id":"9d97c55aaad15419d8ad114627aa553a","call_id":"call_0516ff471558caeef4b49e07","tool":"later","status":"done"}}]}');
INSERT INTO public.fsm_agent_journal VALUES (90194313218, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -726306196, NULL);
INSERT INTO public.fsm_agent_journal VALUES (90194313219, 3, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -1424080742, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (92341796866, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1152004759, NULL);
INSERT INTO public.fsm_agent_journal VALUES (92341796865, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1152004759, '{"input":"a","messages":[{"role":"user","content":"a"}]}');
INSERT INTO public.fsm_agent_journal VALUES (92341796867, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling later; later waits in the background, in run ee2656fd9369f59c46e7aba6be359b71', NULL, 1026178916, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_87e7f0fde4af2ed8a573b311","name":"later","args":{"what":"a"}}]},{"role":"tool","content":"The call has not happened yet. It waits in the background, for approval if it needs that, and you will be told its outcome. Go on with the conversation, and do not make the call again.","call_id":"call_87e7f0fde4af2ed8a573b311"}],"started":[["call_87e7f0fde4af2ed8a573b311","ead7331f901fc67d","65d396397de31708ecd0d34d0f09a981"]]}');
INSERT INTO public.fsm_agent_journal VALUES (94489280514, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, 'f4633cc5ada959799be250dbc42e43c3', '', NULL, 1026178916, NULL);
INSERT INTO public.fsm_agent_journal VALUES (94489280513, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1026178916, '{"submission":{"key":"background/18cbab74fda1a8147fdbdb8d40834601","tool":"later"},"messages":[{"role":"assistant","calls":[{"id":"call_a203b79eaee9177a0d8b422a","name":"later","args":{"what":"a"}}]}],"gated":["call_a203b79eaee9177a0d8b422a"],"opened":["f4633cc5ada959799be250dbc42e43c3"],"input":{"what":"a"}}');
INSERT INTO public.fsm_agent_journal VALUES (92341796868, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 1959629624, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (96636764162, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1839574480, NULL);
INSERT INTO public.fsm_agent_journal VALUES (96636764161, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1839574480, '{"input":"b","messages":[{"role":"user","content":"b"}]}');
INSERT INTO public.fsm_agent_journal VALUES (96636764163, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling later; later waits in the background, in run ed55752cfdf53f43ed21358ccb179545', NULL, 1755887849, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_01fbb4d7534fa4ed5fbba105","name":"later","args":{"what":"b"}}]},{"role":"tool","content":"The call has not happened yet. It waits in the background, for approval if it needs that, and you will be told its outcome. Go on with the conversation, and do not make the call again.","call_id":"call_01fbb4d7534fa4ed5fbba105"}],"started":[["call_01fbb4d7534fa4ed5fbba105","21fec0c3fc88618f","d29efb88a6557a2d90c657de9b430aab"]]}');
INSERT INTO public.fsm_agent_journal VALUES (98784247810, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, 'c92bcb5291a5798055aaeca2e6be91dd', '', NULL, 1755887849, NULL);
INSERT INTO public.fsm_agent_journal VALUES (98784247809, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1755887849, '{"submission":{"key":"background/4eafbc5013b3cc9eba875a0c272df4d3","tool":"later"},"messages":[{"role":"assistant","calls":[{"id":"call_2f335c4b9777bd1cde48b95a","name":"later","args":{"what":"b"}}]}],"gated":["call_2f335c4b9777bd1cde48b95a"],"opened":["c92bcb5291a5798055aaeca2e6be91dd"],"input":{"what":"b"}}');
INSERT INTO public.fsm_agent_journal VALUES (96636764164, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 1988608273, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (100931731458, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 11726635, NULL);
INSERT INTO public.fsm_agent_journal VALUES (100931731457, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 11726635, '{"input":"c","messages":[{"role":"user","content":"c"}]}');
INSERT INTO public.fsm_agent_journal VALUES (100931731459, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling later; later waits in the background, in run 7680d9ba1a533a774cd51b562100224b', NULL, 1640788341, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_0623917fe2114ba0ff4e35f0","name":"later","args":{"what":"c"}}]},{"role":"tool","content":"The call has not happened yet. It waits in the background, for approval if it needs that, and you will be told its outcome. Go on with the conversation, and do not make the call again.","call_id":"call_0623917fe2114ba0ff4e35f0"}],"started":[["call_0623917fe2114ba0ff4e35f0","d76311957bda5f36","e59468edf1239ff86c217ff4dba112e4"]]}');
INSERT INTO public.fsm_agent_journal VALUES (103079215106, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, '6770409b0b1b2360792ca9beeafac0d5', '', NULL, 1640788341, NULL);
INSERT INTO public.fsm_agent_journal VALUES (103079215105, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1640788341, '{"submission":{"key":"background/9c3ca831050d4390d37870b5e80c2bcb","tool":"later"},"messages":[{"role":"assistant","calls":[{"id":"call_de9c6c6edb5e65b3d2050898","name":"later","args":{"what":"c"}}]}],"gated":["call_de9c6c6edb5e65b3d2050898"],"opened":["6770409b0b1b2360792ca9beeafac0d5"],"input":{"what":"c"}}');
INSERT INTO public.fsm_agent_journal VALUES (100931731460, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 167399958, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (94489280516, 4, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling later', NULL, 2032882796, '{"started":[["call_a203b79eaee9177a0d8b422a","5fa4318e2f13891e","65d396397de31708ecd0d34d0f09a981"]]}');
INSERT INTO public.fsm_agent_journal VALUES (94489280515, 3, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', 'f4633cc5ada959799be250dbc42e43c3', 'approved later', NULL, 2032882796, '{"closed":["f4633cc5ada959799be250dbc42e43c3"]}');
INSERT INTO public.fsm_agent_journal VALUES (94489280518, 6, 'finish', 'running', 'done', 1767225600, NULL, NULL, '', NULL, -1229758761, '{"queue":[["follow_ups","e514be2829e8a6ec",{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"a\"}: done]\ndid a","outcome":{"run_id":"ee2656fd9369f59c46e7aba6be359b71","call_id":"call_87e7f0fde4af2ed8a573b311","tool":"later","status":"done"}}]]}');
INSERT INTO public.fsm_agent_journal VALUES (94489280517, 5, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'later returned', NULL, -1229758761, '{"output":"did a","messages":[{"role":"tool","content":"did a","call_id":"call_a203b79eaee9177a0d8b422a"}],"submission":{"key":"background/18cbab74fda1a8147fdbdb8d40834601","tool":"later","status":"done","approved_by":["dana"]}}');
INSERT INTO public.fsm_agent_journal VALUES (94489280519, 7, 'forward', 'done', 'done', 1767225600, NULL, NULL, '', NULL, -1229758761, '{"queue":[["follow_ups",0,1]]}');
INSERT INTO public.fsm_agent_journal VALUES (105226698753, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1229758761, '{"input":"[The outcome of the background call of later with {\"what\":\"a\"}: done]\ndid a","messages":[{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"a\"}: done]\ndid a","outcome":{"run_id":"ee2656fd9369f59c46e7aba6be359b71","call_id":"call_87e7f0fde4af2ed8a573b311","tool":"later","status":"done"}}]}');
INSERT INTO public.fsm_agent_journal VALUES (105226698754, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 874560015, NULL);
INSERT INTO public.fsm_agent_journal VALUES (105226698755, 3, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 1870504910, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (107374182402, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1988203469, NULL);
INSERT INTO public.fsm_agent_journal VALUES (107374182401, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1988203469, '{"input":"Ask","messages":[{"role":"user","content":"Ask"}]}');
INSERT INTO public.fsm_agent_journal VALUES (107374182403, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, -193210392, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_0dc3c5dab5ab22d345cf9fbb","name":"ask_human","args":{"question":"Go on?"}}]}],"also_started":["call_0dc3c5dab5ab22d345cf9fbb"]}');
INSERT INTO public.fsm_agent_journal VALUES (107374182405, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '328b61c502287d5ccbad317734301293', '', NULL, 658635803, NULL);
INSERT INTO public.fsm_agent_journal VALUES (107374182404, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, 658635803, '{"opened":["328b61c502287d5ccbad317734301293"]}');
INSERT INTO public.fsm_agent_journal VALUES (98784247812, 4, 'stop', 'resuming', 'cancelled', 1767225600, NULL, NULL, '', NULL, -330144082, '{"queue":[["follow_ups","18996d7b8c12e799",{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"b\"}: rejected]\nA person (dana) declined this call. Nothing ran. Do not ask for the same again.","is_error":true,"outcome":{"run_id":"ed55752cfdf53f43ed21358ccb179545","call_id":"call_01fbb4d7534fa4ed5fbba105","tool":"later","status":"rejected"}}]]}');
INSERT INTO public.fsm_agent_journal VALUES (98784247811, 3, 'reject', 'awaiting_input', 'resuming', 1767225600, 'dana', 'c92bcb5291a5798055aaeca2e6be91dd', 'rejected later', NULL, -330144082, '{"closed":["c92bcb5291a5798055aaeca2e6be91dd"],"messages":[{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again.","call_id":"call_2f335c4b9777bd1cde48b95a","is_error":true}],"submission":{"key":"background/4eafbc5013b3cc9eba875a0c272df4d3","tool":"later","status":"rejected","error":"dana rejected it."}}');
INSERT INTO public.fsm_agent_journal VALUES (98784247813, 5, 'forward', 'cancelled', 'cancelled', 1767225600, NULL, NULL, '', NULL, -330144082, '{"queue":[["follow_ups",0,1]]}');
INSERT INTO public.fsm_agent_journal VALUES (107374182406, 6, 'outcome', 'awaiting_input', 'awaiting_input', 1767225600, NULL, NULL, 'the background call of later is rejected', NULL, -330144082, '{"queue":[["follow_ups","cdb05a21ed8c3074",{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"b\"}: rejected]\nA person (dana) declined this call. Nothing ran. Do not ask for the same again.","is_error":true,"outcome":{"run_id":"ed55752cfdf53f43ed21358ccb179545","call_id":"call_01fbb4d7534fa4ed5fbba105","tool":"later","status":"rejected"}}]]}');
INSERT INTO public.fsm_agent_journal VALUES (109521666050, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1248599252, NULL);
INSERT INTO public.fsm_agent_journal VALUES (109521666049, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1248599252, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (109521666052, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'd0f0791af55727501a8a7b288c8c1bf9', 'calling writer; calling writer', NULL, -49598435, '{"started":[["call_fe1353206b588d4312a4284e","0cb70f82a789b187","32a5383108763b8211643a33a40b275f"],["call_b9646686d06858ae2edd7963","af95c09a980d119b","32a5383108763b8211643a33a40b275f"]],"opened":["d0f0791af55727501a8a7b288c8c1bf9","5dd49e61896c18e3c44af040cee74018"]}');
INSERT INTO public.fsm_agent_journal VALUES (109521666051, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -49598435, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_fe1353206b588d4312a4284e","name":"writer","args":{"input":"Write"}},{"id":"call_b9646686d06858ae2edd7963","name":"writer","args":{"input":"Write"}}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (111669149697, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -49598435, '{"input":"Write","messages":[{"role":"user","content":"Write"}]}');
INSERT INTO public.fsm_agent_journal VALUES (113816633345, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -49598435, '{"input":"Write","messages":[{"role":"user","content":"Write"}]}');
INSERT INTO public.fsm_agent_journal VALUES (111669149698, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1353526712, NULL);
INSERT INTO public.fsm_agent_journal VALUES (113816633346, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1147487012, NULL);
INSERT INTO public.fsm_agent_journal VALUES (111669149700, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'd91e363d52f042df204afb89ab9bedb0', '', NULL, 1618613457, '{"gated":["review_8e8a0f0089986b11"],"opened":["d91e363d52f042df204afb89ab9bedb0"]}');
INSERT INTO public.fsm_agent_journal VALUES (111669149699, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 1618613457, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"A draft."}]}');
INSERT INTO public.fsm_agent_journal VALUES (109521666053, 5, 'child', 'awaiting_input', 'awaiting_input', 1767225600, NULL, 'd0f0791af55727501a8a7b288c8c1bf9', 'writer waits for review', NULL, 1618613457, NULL);
INSERT INTO public.fsm_agent_journal VALUES (113816633348, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '664d584b545b8c81ae931da1c09d9512', '', NULL, 815575855, '{"gated":["review_8840c2022ad24477"],"opened":["664d584b545b8c81ae931da1c09d9512"]}');
INSERT INTO public.fsm_agent_journal VALUES (113816633347, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 815575855, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"A draft."}]}');
INSERT INTO public.fsm_agent_journal VALUES (109521666054, 6, 'child', 'awaiting_input', 'awaiting_input', 1767225600, NULL, '5dd49e61896c18e3c44af040cee74018', 'writer waits for review', NULL, 815575855, NULL);
INSERT INTO public.fsm_agent_journal VALUES (115964116995, 3, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'd07799545da2f0ffa30557468d8d3093', '', 'new', -2092054044, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_f76e894faf22145eb8f10cf8","name":"review","args":{"what":"forked"}}]}],"gated":["call_f76e894faf22145eb8f10cf8"],"opened":["d07799545da2f0ffa30557468d8d3093"]}');
INSERT INTO public.fsm_agent_journal VALUES (115964116994, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', 'new', -2092054044, NULL);
INSERT INTO public.fsm_agent_journal VALUES (115964116993, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', 'new', -2092054044, '{"input":"Go","vars":[[["what"],"forked"]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (115964116997, 5, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling review; calling window', 'new', -1261423592, '{"approved_edges":[["new","review"]],"also_started":["call_f76e894faf22145eb8f10cf8"],"parallel":[{"call_id":"call_f76e894faf22145eb8f10cf8","given":{"what":"forked"},"args":{"what":"forked"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"}}],"gated":["branch_legal:call_f76e894faf22145eb8f10cf8"],"opened":["ee229586653c490d53d0ffa744a1987f"],"started":[["branch_window:call_f76e894faf22145eb8f10cf8","b3350d83364b11a4","46972c16a5c64ec09e0dbb45e017f0f9"]]}');
INSERT INTO public.fsm_agent_journal VALUES (115964116996, 4, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', 'd07799545da2f0ffa30557468d8d3093', 'approved review', 'new', -1261423592, '{"closed":["d07799545da2f0ffa30557468d8d3093"]}');
INSERT INTO public.fsm_agent_journal VALUES (115964116999, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'ee229586653c490d53d0ffa744a1987f', '', 'new', 1112104128, NULL);
INSERT INTO public.fsm_agent_journal VALUES (115964116998, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'window returned', 'new', 1112104128, '{"deeds":[{"id":"f2ae98c13158e025","tool":"window","stage":null,"given":{"what":"forked"},"args":{"what":"forked"},"result":"forked","policy":[{"branch":"its edge"}],"branch":{"name":"window","tool":"review","call_id":"call_f76e894faf22145eb8f10cf8","stage":"new"}}],"vars":[[["window"],"forked"]],"early":[{"role":"tool","content":"forked","call_id":"branch_window:call_f76e894faf22145eb8f10cf8"}]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600643, 3, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '034b1ac54e440fa6b075394e22c3d173', '', 'new', 292575397, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_ce130c774582d05df8c62b11","name":"review","args":{"what":"rolling back"}}]}],"gated":["call_ce130c774582d05df8c62b11"],"opened":["034b1ac54e440fa6b075394e22c3d173"]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600642, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', 'new', 292575397, NULL);
INSERT INTO public.fsm_agent_journal VALUES (118111600641, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', 'new', 292575397, '{"input":"Go","vars":[[["what"],"rolling back"]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600645, 5, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling review; calling window', 'new', -1015935968, '{"approved_edges":[["new","review"]],"also_started":["call_ce130c774582d05df8c62b11"],"parallel":[{"call_id":"call_ce130c774582d05df8c62b11","given":{"what":"rolling back"},"args":{"what":"rolling back"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"}}],"gated":["branch_legal:call_ce130c774582d05df8c62b11"],"opened":["16b96aaeac1d06602e684f921dfe5932"],"started":[["branch_window:call_ce130c774582d05df8c62b11","0c4f963eaae1da78","e49320eb2fd1f5c31bb77d0814cc7d68"]]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600644, 4, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '034b1ac54e440fa6b075394e22c3d173', 'approved review', 'new', -1015935968, '{"closed":["034b1ac54e440fa6b075394e22c3d173"]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600647, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '16b96aaeac1d06602e684f921dfe5932', '', 'new', 1095817761, NULL);
INSERT INTO public.fsm_agent_journal VALUES (118111600646, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'window returned', 'new', 1095817761, '{"deeds":[{"id":"fbe4872c3d78e41b","tool":"window","stage":null,"given":{"what":"rolling back"},"args":{"what":"rolling back"},"result":"rolling back","policy":[{"branch":"its edge"}],"branch":{"name":"window","tool":"review","call_id":"call_ce130c774582d05df8c62b11","stage":"new"}}],"vars":[[["window"],"rolling back"]],"early":[{"role":"tool","content":"rolling back","call_id":"branch_window:call_ce130c774582d05df8c62b11"}]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600648, 8, 'reject', 'awaiting_input', 'resuming', 1767225600, 'dana', '16b96aaeac1d06602e684f921dfe5932', 'rejected legal; review is rolled back', 'new', -230019519, '{"closed":["16b96aaeac1d06602e684f921dfe5932"],"parallel":[{"call_id":"call_ce130c774582d05df8c62b11","given":{"what":"rolling back"},"args":{"what":"rolling back"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"},"declined":"legal"}],"early":[{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again.","call_id":"branch_legal:call_ce130c774582d05df8c62b11","is_error":true}]}');
INSERT INTO public.fsm_agent_journal VALUES (120259084291, 3, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '47f40c36c0264ea70642211f1173650c', '', 'new', -1567513567, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_8d2f32a1d750f2a1e4ae5551","name":"review","args":{"what":"rolled back"}}]}],"gated":["call_8d2f32a1d750f2a1e4ae5551"],"opened":["47f40c36c0264ea70642211f1173650c"]}');
INSERT INTO public.fsm_agent_journal VALUES (120259084290, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', 'new', -1567513567, NULL);
INSERT INTO public.fsm_agent_journal VALUES (120259084289, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', 'new', -1567513567, '{"input":"Go","vars":[[["what"],"rolled back"]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (120259084293, 5, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling review; calling window', 'new', 1383881485, '{"approved_edges":[["new","review"]],"also_started":["call_8d2f32a1d750f2a1e4ae5551"],"parallel":[{"call_id":"call_8d2f32a1d750f2a1e4ae5551","given":{"what":"rolled back"},"args":{"what":"rolled back"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"}}],"gated":["branch_legal:call_8d2f32a1d750f2a1e4ae5551"],"opened":["a0fc71e8d5d3e08f111cfe180b8fc5d5"],"started":[["branch_window:call_8d2f32a1d750f2a1e4ae5551","7369bb219262c5ea","87379b0bf9bd76685beed91d6dc4984b"]]}');
INSERT INTO public.fsm_agent_journal VALUES (120259084292, 4, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '47f40c36c0264ea70642211f1173650c', 'approved review', 'new', 1383881485, '{"closed":["47f40c36c0264ea70642211f1173650c"]}');
INSERT INTO public.fsm_agent_journal VALUES (120259084295, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'a0fc71e8d5d3e08f111cfe180b8fc5d5', '', 'new', 1760632168, NULL);
INSERT INTO public.fsm_agent_journal VALUES (120259084294, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'window returned', 'new', 1760632168, '{"deeds":[{"id":"5cff9da129ce0dc3","tool":"window","stage":null,"given":{"what":"rolled back"},"args":{"what":"rolled back"},"result":"rolled back","policy":[{"branch":"its edge"}],"branch":{"name":"window","tool":"review","call_id":"call_8d2f32a1d750f2a1e4ae5551","stage":"new"}}],"vars":[[["window"],"rolled back"]],"early":[{"role":"tool","content":"rolled back","call_id":"branch_window:call_8d2f32a1d750f2a1e4ae5551"}]}');
INSERT INTO public.fsm_agent_journal VALUES (120259084297, 9, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling undo_window', 'new', 1676177867, '{"also_started":["undo_5cff9da129ce0dc3"]}');
INSERT INTO public.fsm_agent_journal VALUES (120259084296, 8, 'reject', 'awaiting_input', 'resuming', 1767225600, 'dana', 'a0fc71e8d5d3e08f111cfe180b8fc5d5', 'rejected legal; review is rolled back', 'new', 1676177867, '{"closed":["a0fc71e8d5d3e08f111cfe180b8fc5d5"],"parallel":[{"call_id":"call_8d2f32a1d750f2a1e4ae5551","given":{"what":"rolled back"},"args":{"what":"rolled back"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"},"declined":"legal"}],"early":[{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again.","call_id":"branch_legal:call_8d2f32a1d750f2a1e4ae5551","is_error":true}]}');
INSERT INTO public.fsm_agent_journal VALUES (120259084299, 11, 'finish', 'running', 'done', 1767225600, NULL, NULL, '', 'dropped', -1654068657, '{"output":"dropped"}');
INSERT INTO public.fsm_agent_journal VALUES (120259084298, 10, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'undo_window returned; window is undone; stage new → dropped', 'dropped', -1654068657, '{"rolled_back":["5cff9da129ce0dc3"],"undone":["5cff9da129ce0dc3"],"early":[{"role":"tool","content":"The call ran, and was undone.","call_id":"branch_window:call_8d2f32a1d750f2a1e4ae5551","is_error":true}],"messages":[{"role":"tool","content":"Branch legal did not succeed: A person (dana) declined this call. Nothing ran. Do not ask for the same again.\nWhat became of the branches: {\"window\":\"The call ran, and was undone.\"}","call_id":"call_8d2f32a1d750f2a1e4ae5551","is_error":true}],"moves":[["review","new","dropped"]]}');
INSERT INTO public.fsm_agent_journal VALUES (122406567939, 3, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'f24ee08f1c48d0201ff43198293dbd23', '', 'new', 14708829, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_edd6c93f1721559f3fb6c963","name":"review","args":{"what":"copied"}}]}],"gated":["call_edd6c93f1721559f3fb6c963"],"opened":["f24ee08f1c48d0201ff43198293dbd23"]}');
INSERT INTO public.fsm_agent_journal VALUES (122406567938, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', 'new', 14708829, NULL);
INSERT INTO public.fsm_agent_journal VALUES (122406567937, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', 'new', 14708829, '{"input":"Go","vars":[[["what"],"copied"]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (122406567941, 5, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling review; calling window', 'new', -1937649696, '{"approved_edges":[["new","review"]],"also_started":["call_edd6c93f1721559f3fb6c963"],"parallel":[{"call_id":"call_edd6c93f1721559f3fb6c963","given":{"what":"copied"},"args":{"what":"copied"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"}}],"gated":["branch_legal:call_edd6c93f1721559f3fb6c963"],"opened":["07ac81fe3d8212db75560d28a0d1268e"],"started":[["branch_window:call_edd6c93f1721559f3fb6c963","c555242dd28079da","1ba4da00e9f19cd856bcf7da9c85c984"]]}');
INSERT INTO public.fsm_agent_journal VALUES (122406567940, 4, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', 'f24ee08f1c48d0201ff43198293dbd23', 'approved review', 'new', -1937649696, '{"closed":["f24ee08f1c48d0201ff43198293dbd23"]}');
INSERT INTO public.fsm_agent_journal VALUES (122406567943, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '07ac81fe3d8212db75560d28a0d1268e', '', 'new', -2089143041, NULL);
INSERT INTO public.fsm_agent_journal VALUES (122406567942, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'window returned', 'new', -2089143041, '{"deeds":[{"id":"ab068d629cb7ac57","tool":"window","stage":null,"given":{"what":"copied"},"args":{"what":"copied"},"result":"copied","policy":[{"branch":"its edge"}],"branch":{"name":"window","tool":"review","call_id":"call_edd6c93f1721559f3fb6c963","stage":"new"}}],"vars":[[["window"],"copied"]],"early":[{"role":"tool","content":"copied","call_id":"branch_window:call_edd6c93f1721559f3fb6c963"}]}');
INSERT INTO public.fsm_agent_journal VALUES (124554051585, 1, 'restore', NULL, 'awaiting_input', 1767225600, NULL, NULL, 'to version 7 of run source', 'new', -1965096705, '{"skipped":0,"keep":0,"messages":[{"role":"user","content":"Go"},{"role":"assistant","calls":[{"id":"call_edd6c93f1721559f3fb6c963","name":"review","args":{"what":"copied"}}]}],"vars":[[["what"],"copied"],[["window"],"copied"]],"executions":[{"id":"c555242dd28079da","call_id":"branch_window:call_edd6c93f1721559f3fb6c963","tool":"window","digests":["1ba4da00e9f19cd856bcf7da9c85c984"],"result":"copied"}],"passed":[],"approved_edges":[["new","review"]],"spent":[[1,0,0,0]],"bases":[0,0],"gated":["call_edd6c93f1721559f3fb6c963","branch_legal:call_edd6c93f1721559f3fb6c963","branch_legal:call_edd6c93f1721559f3fb6c963","branch_legal:call_edd6c93f1721559f3fb6c963"],"opened":["e04aa1af9b8187c98696ce8de1bd56c1"],"parallel":[{"call_id":"call_edd6c93f1721559f3fb6c963","given":{"what":"copied"},"args":{"what":"copied"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"}}],"early":[{"role":"tool","content":"copied","call_id":"branch_window:call_edd6c93f1721559f3fb6c963"}],"input":"Go","output":null}');
INSERT INTO public.fsm_agent_journal VALUES (126701535234, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -906600695, NULL);
INSERT INTO public.fsm_agent_journal VALUES (126701535233, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -906600695, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (126701535235, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling idle', NULL, 1733197991, '{"spent":[[1,0,0,0,0,0,1]],"messages":[{"role":"assistant","calls":[{"id":"call_1f4b3111fc6239a78971bfff","name":"idle"}]}],"started":[["call_1f4b3111fc6239a78971bfff","0443e3f7daf9a787","dc409b4ea73dc8244cad6e794853254e"]]}');
INSERT INTO public.fsm_agent_journal VALUES (126701535237, 5, 'fail', 'running', 'failed', 1767225600, NULL, NULL, 'the run cannot keep to its cost_budget=0.25, since the price of a model call is unknown. If the model still has no price, first give it one (update genai-prices, or have the model report Usage(cost=)), or use a token_budget instead; retry it to go on', NULL, 2132754034, '{"error":"the run cannot keep to its cost_budget=0.25, since the price of a model call is unknown. If the model still has no price, first give it one (update genai-prices, or have the model report Usage(cost=)), or use a token_budget instead; retry it to go on"}');
INSERT INTO public.fsm_agent_journal VALUES (126701535236, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'idle returned', NULL, 2132754034, '{"messages":[{"role":"tool","call_id":"call_1f4b3111fc6239a78971bfff"}]}');
INSERT INTO public.fsm_agent_journal VALUES (126701535239, 7, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 297758914, NULL);
INSERT INTO public.fsm_agent_journal VALUES (126701535238, 6, 'retry', 'failed', 'idle', 1767225600, NULL, NULL, '', NULL, 297758914, NULL);
INSERT INTO public.fsm_agent_journal VALUES (126701535240, 8, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling idle', NULL, 291664109, '{"spent":[[1,7,3,0,250000000000,10,0]],"messages":[{"role":"assistant","calls":[{"id":"call_4311ad421e103bc7e863dd81","name":"idle"}]}],"started":[["call_4311ad421e103bc7e863dd81","2074e0bd4ad23820","dc409b4ea73dc8244cad6e794853254e"]]}');
INSERT INTO public.fsm_agent_journal VALUES (126701535242, 10, 'fail', 'running', 'failed', 1767225600, NULL, NULL, 'the run used $0.25 of its cost_budget=0.25; retry it to go on', NULL, -377187645, '{"error":"the run used $0.25 of its cost_budget=0.25; retry it to go on"}');
INSERT INTO public.fsm_agent_journal VALUES (126701535241, 9, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'idle returned', NULL, -377187645, '{"messages":[{"role":"tool","call_id":"call_4311ad421e103bc7e863dd81"}]}');
INSERT INTO public.fsm_agent_journal VALUES (126701535244, 12, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1618548148, NULL);
INSERT INTO public.fsm_agent_journal VALUES (126701535243, 11, 'retry', 'failed', 'idle', 1767225600, NULL, NULL, '', NULL, 1618548148, NULL);
INSERT INTO public.fsm_agent_journal VALUES (126701535246, 14, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '049110171644b38748b7463ee40dbbd5', 'calling writer', NULL, -1857698772, '{"started":[["call_32735bb9404f03ff77a58a38","d58153ce2138bbfc","32a5383108763b8211643a33a40b275f"]],"opened":["049110171644b38748b7463ee40dbbd5"]}');
INSERT INTO public.fsm_agent_journal VALUES (126701535245, 13, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -1857698772, '{"spent":[[1,7,3,0,250000000000,10,0]],"messages":[{"role":"assistant","calls":[{"id":"call_32735bb9404f03ff77a58a38","name":"writer","args":{"input":"Write"}}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (128849018881, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1857698772, '{"input":"Write","messages":[{"role":"user","content":"Write"}]}');
INSERT INTO public.fsm_agent_journal VALUES (128849018882, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1074323209, NULL);
INSERT INTO public.fsm_agent_journal VALUES (128849018884, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '91953fe7b2df70b74a45d20428d8f235', '', NULL, 557781820, '{"gated":["review_5c4aee8d09eb24c8"],"opened":["91953fe7b2df70b74a45d20428d8f235"]}');
INSERT INTO public.fsm_agent_journal VALUES (128849018883, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 557781820, '{"spent":[[1,0,0,0,0,0,1]],"messages":[{"role":"assistant","content":"A draft."}]}');
INSERT INTO public.fsm_agent_journal VALUES (126701535247, 15, 'child', 'awaiting_input', 'awaiting_input', 1767225600, NULL, '049110171644b38748b7463ee40dbbd5', 'writer waits for review', NULL, 557781820, '{"spent":[[0,0,0,0,0,0,1]]}');
INSERT INTO public.fsm_agent_journal VALUES (130996502529, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 246162327, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (130996502530, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 309058740, NULL);
INSERT INTO public.fsm_agent_journal VALUES (130996502531, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, 44931875, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_161178eecf0ce7bb76b69473","name":"ask_human","args":{"question":"Go on?"}}]}],"also_started":["call_161178eecf0ce7bb76b69473"]}');
INSERT INTO public.fsm_agent_journal VALUES (130996502533, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '13ff066a97a66a834bc5cd7ba6cc9cc7', '', NULL, 122739978, NULL);
INSERT INTO public.fsm_agent_journal VALUES (130996502532, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, 122739978, '{"opened":["13ff066a97a66a834bc5cd7ba6cc9cc7"]}');
INSERT INTO public.fsm_agent_journal VALUES (137438953474, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1980489189, NULL);
INSERT INTO public.fsm_agent_journal VALUES (135291469826, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -610559767, NULL);
INSERT INTO public.fsm_agent_journal VALUES (135291469825, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -610559767, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (135291469828, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'a567d52dd82344ecb7ee8687e7c8f948', '', NULL, 232855302, NULL);
INSERT INTO public.fsm_agent_journal VALUES (135291469827, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 232855302, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_801b372b2b842d7add9f9987","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_801b372b2b842d7add9f9987"],"opened":["a567d52dd82344ecb7ee8687e7c8f948"]}');
INSERT INTO public.fsm_agent_journal VALUES (135291469830, 6, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling pay', NULL, 491793885, '{"started":[["call_801b372b2b842d7add9f9987","36a670c126b32121","3c9425d8521174400f2bc5cf84c96b50"]]}');
INSERT INTO public.fsm_agent_journal VALUES (135291469829, 5, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', 'a567d52dd82344ecb7ee8687e7c8f948', 'approved pay', NULL, 491793885, '{"closed":["a567d52dd82344ecb7ee8687e7c8f948"]}');
INSERT INTO public.fsm_agent_journal VALUES (135291469831, 7, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'pay returned', NULL, 2055366686, '{"messages":[{"role":"tool","content":"paid","call_id":"call_801b372b2b842d7add9f9987"}]}');
INSERT INTO public.fsm_agent_journal VALUES (135291469832, 8, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -1092299432, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"paid"}],"output":"paid"}');
INSERT INTO public.fsm_agent_journal VALUES (137438953473, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1980489189, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (137438953475, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling charge', NULL, 736973057, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_cc579f293275897bb85ff459","name":"charge"}]}],"started":[["call_cc579f293275897bb85ff459","c2a07721f39655af","4c42bd3aad10fef38ada396be511cb56"]]}');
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
INSERT INTO public.fsm_agent_outbox VALUES (1, 0, '', '08df9e6609493bdea18f9f9401f8918d', 1767225601, 1, '{"id":"08df9e6609493bdea18f9f9401f8918d","run_id":"untold","agent":"payer","kind":"approval","tool":"pay","call_id":"call_d298b941a85b31ae616beb2e","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}');
INSERT INTO public.fsm_agent_records VALUES (1, '4dd02ec96487f27ce7b1d29a51ea4cce', 'sealed', 1767225600, 62, NULL, '{"id":"4dd02ec96487f27ce7b1d29a51ea4cce","tenant":"sealed","idempotency_key":"77823ea48ccea62535446a79af075430","by":"dana","roles":["finance"],"event":"approve","tool":"pay","action_id":"ec06653434bf8a7e8870073b8ce19c7f","kind":"approval","status":"approved","at":"2026-01-01T00:00:00Z","run_id":"erased","agent":"payer","content":"d28792a7df4de7938884dc99a5fc21b51960ea59461ba9355a353782f1d0bfcd"}', 'JInIbtK-.MEQCIHp9/77PwK124TSY6cM9WlgnuudoCp266v2QWVIdB+OtAiAtJ3fFrKtmmcag4xlZiPey5tcZ8BmacFz8JPX19bFa0Q==', NULL, 1);
INSERT INTO public.fsm_agent_records VALUES (2, '47039d7ae1e18e336557eaaf3268b3df', 'sealed', 1767225600, 62, NULL, '{"id":"47039d7ae1e18e336557eaaf3268b3df","tenant":"sealed","approved_by":["dana"],"event":"start","tool":"pay","action_id":"ec06653434bf8a7e8870073b8ce19c7f","idempotency_key":"77823ea48ccea62535446a79af075430","attempt":1,"at":"2026-01-01T00:00:00Z","run_id":"erased","agent":"payer","content":"9b92c30f6d9e1f0da0626982319bd906ff587d4488a61d8b9fd3b0777701690c"}', 'JInIbtK-.MEUCIQC9VAmpd6hpCqo2Cl0RTTUdIOXjfrWOrYQCKPP6D3GZzgIgY8QtLTJyLA3XP7wiofKG3aUBWk/0wPWfVgJ9jFTqUUE=', NULL, 1);
INSERT INTO public.fsm_agent_records VALUES (3, 'aed7662c16ad551f37c7e39232e5f910', 'sealed', 1767225600, 62, NULL, '{"id":"aed7662c16ad551f37c7e39232e5f910","tenant":"sealed","status":"done","event":"outcome","tool":"pay","action_id":"ec06653434bf8a7e8870073b8ce19c7f","idempotency_key":"77823ea48ccea62535446a79af075430","attempt":1,"at":"2026-01-01T00:00:00Z","run_id":"erased","agent":"payer","content":"a7a08d9451e020906b8337ae2e7df56746f1533c43602517a53899bbe52ba259"}', 'JInIbtK-.MEYCIQD8FMSWgFFNqENxnkQJE+1NTXM8PlTS/ay/bXSLSJcoqwIhAOOVFUNNHwV8/C9B0OJ0KJ7lbL6Y1hRqWcrrGn0cHqrA', NULL, 1);
INSERT INTO public.fsm_agent_records VALUES (4, '8a23a2164e1e4421edcfec186c825e03', 'sealed', 1767225600, 63, NULL, '{"id":"8a23a2164e1e4421edcfec186c825e03","tenant":"sealed","idempotency_key":"6c63ae589d1e52d9c4342df748a1c6d2","by":"dana","roles":["finance"],"event":"approve","tool":"pay","action_id":"a567d52dd82344ecb7ee8687e7c8f948","kind":"approval","status":"approved","at":"2026-01-01T00:00:00Z","run_id":"approved","agent":"payer","content":"c79057c188a2fe3f81e57a87dc59efc8a42a485c7e54f27a3193a91597af1e0c"}', 'JInIbtK-.MEQCIF3u1KuapjmADgQU8arqblx6LtEs/+t5BFs7gfEh7bdMAiBBBYpb0bzDQy99WWbRREkBYnkHz72n3a3g/wvEUgIu4Q==', '{"salt":"0a5102f89f364365e648b3cecfa3ebf4","prompt":"Run pay?","args":{"amount":"49.90"},"policy":["anyone"],"asked_at":"2026-01-01T00:00:00Z","started_by":"sam","action":"070a0f7e6b072bd8a69f9b4a149374b5"}', 2);
INSERT INTO public.fsm_agent_records VALUES (5, '92dad6f3913f97c6d4d9b520f12930c7', 'sealed', 1767225600, 63, NULL, '{"id":"92dad6f3913f97c6d4d9b520f12930c7","tenant":"sealed","approved_by":["dana"],"event":"start","tool":"pay","action_id":"a567d52dd82344ecb7ee8687e7c8f948","idempotency_key":"6c63ae589d1e52d9c4342df748a1c6d2","attempt":1,"at":"2026-01-01T00:00:00Z","run_id":"approved","agent":"payer","content":"2ea8eabf7086c0feaf17ddb4439c2d23982f528154b05ce7dbabb41b59e08a6d"}', 'JInIbtK-.MEUCIQCTU+UUY18x1kMpfb6hPhU/KWeIoYF+LF2vSQdt2cVRjgIgYSIyNYh5ktwoF8t3ClB2WOWUAl4QVXmNth+o4W8Q1Rc=', '{"salt":"7ee28026e1d43db33385797ed5a0998d","args":{"amount":"49.90"},"started_by":"sam"}', 2);
INSERT INTO public.fsm_agent_records VALUES (6, '6723f338d4627ff42d1c51296e98d4e2', 'sealed', 1767225600, 63, NULL, '{"id":"6723f338d4627ff42d1c51296e98d4e2","tenant":"sealed","status":"done","event":"outcome","tool":"pay","action_id":"a567d52dd82344ecb7ee8687e7c8f948","idempotency_key":"6c63ae589d1e52d9c4342df748a1c6d2","attempt":1,"at":"2026-01-01T00:00:00Z","run_id":"approved","agent":"payer","content":"44e7b003396ba58b5b34fbeee2214f3936dae7e95af9eaff1aef57073df73156"}', 'JInIbtK-.MEQCIFyLsoDtkGrCXFvmks1wXcrjJmEZ0WzOok0iCGv0B5gEAiBaomFxgUB52Oo0ClBJuWrsCr+68ykkg6qFgDfwFrXwig==', '{"salt":"20157f5c5084dfe5b42e44571b9357d6","result":"paid","started_by":"sam"}', 2);
INSERT INTO public.fsm_agent_records VALUES (7, '151242b4ea5050cb8bdc2c22879563cb', 'sealed', 1767225600, NULL, 'f999d5d28caf4bb482c464fbd6aac375', '{"id":"151242b4ea5050cb8bdc2c22879563cb","tenant":"sealed","event":"grant","at":"2026-01-01T00:00:00Z","tool":"other","grant_id":"f999d5d28caf4bb482c464fbd6aac375","by":"dana","roles":["finance"],"content":"3fbb1db717318b59385e767a80f9c0ffdf53fc80e94539a4ecbcf34b4e8e2614"}', 'JInIbtK-.MEQCIH1Raqhvf+T6aZjVqx6J2L/bBbUr6u8pV5G81Jxax/FYAiAF5XLY4/MWAneWLgF1Yz7m0xpqHFialHeBawL36y7T/w==', '{"salt":"57ba06069a1dfe8c80a1efc57f531cff","terms":"calls of other","expires_at":"2026-01-08T00:00:00Z","grant":"77c0019251dcf567214d4d30745c5b85"}', 2);
INSERT INTO public.fsm_agent_records VALUES (8, '3adcd5ddbb5e5a53968013e1a9fa5d12', 'sealed', 1767225600, NULL, 'f999d5d28caf4bb482c464fbd6aac375', '{"id":"3adcd5ddbb5e5a53968013e1a9fa5d12","tenant":"sealed","event":"revoke","at":"2026-01-01T00:00:00Z","tool":"other","grant_id":"f999d5d28caf4bb482c464fbd6aac375","by":"dana","roles":["finance"],"content":"6d67822074d4691a2044a480966ce0fb7acc7903716d7f1f408f9dcb1655a754"}', 'JInIbtK-.MEQCIHzxs4WGYAVpFY2J1iO6GMnpnwN628s47QOPHq9dIbM6AiADiRDRC8pBIAWNu5xO0RWqGzpSkdw3j7Zh/DAlmjPE2Q==', '{"salt":"8716af847e0e34974936430b670ec633","terms":"calls of other","expires_at":"2026-01-08T00:00:00Z","grant":"10eb2e496dd00bd23d4a876ef09d6ebd"}', 2);
INSERT INTO public.fsm_agent_runs VALUES (3, 'done', '', 'payer', 'done', 8, 2, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","deciders":["dana"],"effects":3,"turn":2}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (2, 'stalled', 'stalls', 'slow', 'idle', 4, 2, 1767225600, '{"created_at":1762041600.0,"updated_at":1767225600.0,"fingerprint":"aac1711ba6bdbfe6ec54aca1f3e87063","effects":1,"stalls":1,"next_claim":"recover"}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (1, 'removed', '', '', 'removed', 8, 2, NULL, '', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (4, 'cancelled', '', 'payer', 'cancelled', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","deciders":["dana"],"effects":1,"ending":"cancelled","turn":1}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (5, 'failed', '', 'fragile', 'failed', 3, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"34ff6ea015972c396f08650c49469bd4","effects":1,"model_failures":1,"ending":"failed","error":"the model is unavailable"}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (20, 'c3e10c403d7ba269634046074f1ff262', '', 'payer', 'awaiting_input', 4, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","started_by":"sam","parent":{"run_id":"parent","root_id":"parent","root_pk":19,"depth":1},"calls":[{"id":"call_546e33bf59f03cfa7a1875db","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"7fdab1eee80a179fb892fa0b5d40bc56","run_id":"c3e10c403d7ba269634046074f1ff262","agent":"payer","kind":"approval","tool":"pay","call_id":"call_546e33bf59f03cfa7a1875db","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1}', NULL, 'parent', 19, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (19, 'parent', '', 'boss', 'awaiting_input', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"8f9bcf93aefc381db1db5139efd18b32","started_by":"sam","calls":[{"id":"call_e974dbeb0935263e838b2f07","tool":"payer","given":{"input":"Pay it"},"args":{"input":"Pay it"},"vetted":true,"child":"payer","action":{"id":"a9a534d473440261f2e87a08c007ecdf","run_id":"parent","agent":"boss","kind":"child","tool":"payer","call_id":"call_e974dbeb0935263e838b2f07","args":{"input":"Pay it"},"prompt":"Agent payer is at work, in run c3e10c403d7ba269634046074f1ff262.","started_by":"sam","child_id":"c3e10c403d7ba269634046074f1ff262","created_at":"2026-01-01T00:00:00Z"},"key":"bffb0b2952e966a70319a474ccb8d765","attempt":1,"started_at":1767225600.0,"below":[{"id":"7fdab1eee80a179fb892fa0b5d40bc56","run_id":"c3e10c403d7ba269634046074f1ff262","agent":"payer","kind":"approval","tool":"pay","call_id":"call_546e33bf59f03cfa7a1875db","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}]}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (21, 'review', '', 'writer', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"e1a14df509f760630cd1bff489b995d5","started_by":"sam","calls":[{"id":"review_ed2076dc698300b8","tool":"review","given":{"output":"A draft."},"args":{"output":"A draft."},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"0609204af19c7a2b5e219b59a259e56a","run_id":"review","agent":"writer","kind":"approval","tool":"review","call_id":"review_ed2076dc698300b8","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z"},"reviews":true,"gated":true,"vars_shown":"44136fa355b3678a1146ad16f7e8649e"}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (6, 'backing-off', '', 'flaky', 'idle', 3, 1, 1766620800, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"d1dad91daea83d065b1d215576b2f0ee","effects":1,"model_failures":1,"not_before":1767225660.0}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (7, 'queued', '', 'payer', 'idle', 1, 0, 1766620800, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","next_claim":"start"}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (9, 'held', '', 'payer', 'resuming', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","deciders":["dana"],"calls":[{"id":"call_0b30488b7fdadea7aa3efe3d","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"874f4e8c5a3308d35ebd46a2611d86c2","run_id":"held","agent":"payer","kind":"approval","status":"approved","tool":"pay","call_id":"call_0b30488b7fdadea7aa3efe3d","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"874f4e8c5a3308d35ebd46a2611d86c2","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"gated":true,"votes":[{"name":"dana","roles":["finance"]}]}],"held":true,"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (10, 'approval', '', 'payer', 'awaiting_input', 4, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","calls":[{"id":"call_d08b4918e1d2454c7cdecd89","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"94466e100a250d725b5df798ba640117","run_id":"approval","agent":"payer","kind":"approval","tool":"pay","call_id":"call_d08b4918e1d2454c7cdecd89","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (11, 'expiring', '', 'payer', 'awaiting_input', 4, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","calls":[{"id":"call_5943d6c9b62fae5b3467c896","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"eb4d16cefa1b30b1cace17d1d98a5509","run_id":"expiring","agent":"payer","kind":"approval","tool":"pay","call_id":"call_5943d6c9b62fae5b3467c896","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (12, 'approval', 'acme', 'payer', 'awaiting_input', 4, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","calls":[{"id":"call_ffece27de3f9a1c4c16862dc","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"b716f811fc54bb3eb81900926f1825cd","run_id":"approval","agent":"payer","tenant":"acme","kind":"approval","tool":"pay","call_id":"call_ffece27de3f9a1c4c16862dc","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (41, '9d97c55aaad15419d8ad114627aa553a', 'background', 'chatter', 'done', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","session_id":"s","submission":{"key":"background/6a93f6428bcdd78488cb8a964b8240b8","tool":"later","status":"done"},"background_call":{"run_id":"9d97c55aaad15419d8ad114627aa553a","caller_id":"2b3787b4d02b48b582653b34c8da3003","call_id":"call_0516ff471558caeef4b49e07","tool":"later","digests":["72f13d7a50d1bcf3298f309b507f4e6b","6eaba7afbe0e377dd54cfa956110b0a1"],"agent":"chatter"},"effects":1,"automatic":true}', NULL, NULL, 41, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (40, '2b3787b4d02b48b582653b34c8da3003', 'background', 'chatter', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"f4e2486c055a8da8bfb6b254a0dc689a","session_id":"s","background":[{"run_id":"9d97c55aaad15419d8ad114627aa553a","caller_id":"2b3787b4d02b48b582653b34c8da3003","call_id":"call_0516ff471558caeef4b49e07","tool":"later","digests":["72f13d7a50d1bcf3298f309b507f4e6b","6eaba7afbe0e377dd54cfa956110b0a1"],"agent":"chatter"}],"effects":3,"turn":2}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (42, '6badd1125ec6ca8e886569e5737220a8', 'background', 'chatter', 'done', 3, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","session_id":"s","unattended":1,"effects":1,"turn":1}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (43, '6238d13361244f2190d8f3e95187e997', 'background', 'chatter', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"82d9dab2de46aba78871415fbda08863","session_id":"s","background":[{"run_id":"ee2656fd9369f59c46e7aba6be359b71","caller_id":"6238d13361244f2190d8f3e95187e997","call_id":"call_87e7f0fde4af2ed8a573b311","tool":"later","digests":["65d396397de31708ecd0d34d0f09a981","3b8a3a8c3a6be28676734ad6f8645d7c"],"agent":"chatter"}],"effects":3,"turn":2}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (13, 'half-signed', '', 'treasurer', 'awaiting_input', 5, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b3e311820a7eab0409938545edc42287","started_by":"sam","deciders":["dana"],"calls":[{"id":"call_e4820824c1c5ea5802b68c17","tool":"pay","given":{"amount":"900"},"args":{"amount":"900"},"vetted":true,"action":{"id":"584ae2376d2e250d353b14adcd3c38ae","run_id":"half-signed","agent":"treasurer","kind":"approval","tool":"pay","call_id":"call_e4820824c1c5ea5802b68c17","args":{"amount":"900"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0},{"roles":["finance"],"quorum":2}],"decisions":[{"action_id":"584ae2376d2e250d353b14adcd3c38ae","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (14, 'edited', '', 'treasurer', 'awaiting_input', 5, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b3e311820a7eab0409938545edc42287","started_by":"sam","deciders":["dana"],"calls":[{"id":"call_2a2e3d387679937a76c7e7ef","tool":"pay","given":{"amount":"750"},"args":{"amount":"750"},"vetted":true,"action":{"id":"6ee26e0227ffce139ba049f8cef969b1","run_id":"edited","agent":"treasurer","kind":"approval","tool":"pay","call_id":"call_2a2e3d387679937a76c7e7ef","args":{"amount":"750"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0},{"roles":["finance"],"quorum":2}],"decisions":[{"action_id":"6ee26e0227ffce139ba049f8cef969b1","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","asked_at":"2026-01-01T00:00:00Z"},"gated":true,"edit":"A person (dana) changed amount from \"900\" to \"750\" before approving, and the call ran with that change. Do not repeat it with the original arguments."}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (16, 'doubt', '', 'wirer', 'awaiting_input', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5ffd3e88ec9a6ba6a7373298eea036e5","started_by":"sam","calls":[{"id":"call_0e049555ff93e02d64399c31","tool":"wire","vetted":true,"action":{"id":"9cfdde1367819c61bbc8a815238557a0","run_id":"doubt","agent":"wirer","kind":"in_doubt","tool":"wire","call_id":"call_0e049555ff93e02d64399c31","args":{},"prompt":"It is unknown whether wire happened: InDoubt: the bank did not answer. Find out, and resolve this action.","started_by":"sam","doubt":{"about":"call","reason":"InDoubt: the bank did not answer","idempotency_key":"6cfe9f9ad64e44afd0a25317d491f900","started_at":"2026-01-01T00:00:00Z","attempts":1},"created_at":"2026-01-01T00:00:00Z"},"key":"6cfe9f9ad64e44afd0a25317d491f900","attempt":1,"started_at":1767225600.0,"recoveries":1,"last_error":"InDoubt: the bank did not answer","lost":[2],"unknown":true}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (15, 'question', '', 'asker', 'awaiting_input', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b1821e1ecfac76cd3a950bbe6dbf4011","started_by":"sam","calls":[{"id":"call_ace4cfb93d292342f76e8860","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"3bcb5394a75dc5d7c9b51e42392ed1e6","run_id":"question","agent":"asker","kind":"question","tool":"ask_human","call_id":"call_ace4cfb93d292342f76e8860","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"},"key":"ce0f387a1bcb68411f920922a20b31cf","attempt":1,"started_at":1767225600.0}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (17, 'timer', '', 'sleeper', 'awaiting_input', 5, 1, 1767312000, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"2e55fbb262866969611372e69bbec2ba","started_by":"sam","calls":[{"id":"call_0f88fd983a5db470b4428d28","tool":"nap","vetted":true,"action":{"id":"406dd029dd50c138cda3a79874fd2e2c","run_id":"timer","agent":"sleeper","kind":"wait","tool":"nap","call_id":"call_0f88fd983a5db470b4428d28","args":{},"prompt":"Waiting for a timer.","started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-02T00:00:00Z"},"key":"9e0e53bfc3cfd96088ef65c7ef248e99","attempt":1,"started_at":1767225600.0}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (18, 'wait', '', 'biller', 'awaiting_input', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"ca12f0bd25a5e00f178af8401ee13d0a","started_by":"sam","calls":[{"id":"call_45782a3ed79bb689d84ff263","tool":"invoice","vetted":true,"action":{"id":"17be8414b72a146f2b3b5a523b0d7efa","run_id":"wait","agent":"biller","kind":"wait","tool":"invoice","call_id":"call_45782a3ed79bb689d84ff263","args":{},"prompt":"Waiting for the signal paid.","started_by":"sam","signal":"paid","into":"payment","created_at":"2026-01-01T00:00:00Z"},"key":"b89ccca2c9d98c232fdc83d651170e9a","attempt":1,"started_at":1767225600.0}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (22, 'workflow', '', 'form', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"3b2d08df691fff655ce051013488ca65","started_by":"sam","calls":[{"id":"call_0d9f286c8eca1f8deec316b8","tool":"accept","vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"cc069e14a07f3fdb3673c8eeaf3cdcce","run_id":"workflow","agent":"form","kind":"approval","tool":"accept","call_id":"call_0d9f286c8eca1f8deec316b8","args":{},"prompt":"Go from review to accepted?","json_schema":{"additionalProperties":false,"properties":{},"title":"_done","type":"object"},"policy":[{"roles":["finance"]}],"started_by":"sam","move":{"source":"review","dest":"accepted"},"created_at":"2026-01-01T00:00:00Z"},"move":{"source":"review","dest":"accepted"},"gated":true,"vars_shown":"e1af9d0a69b18aefa736e31c9646b153"}],"effects":1,"turn":2,"stage":"review","automatic":true}', 'review', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (25, 'chat-0', '', 'shop', 'done', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"cf3b0da64d39ec70d2074c60b863b93d","session_id":"chat","user":"ann","effects":3,"turn":2}', NULL, NULL, NULL, 'chat', 'ann', 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (23, 'undo-owed', '', 'traveller', 'awaiting_input', 7, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"c0042f8d938fd3d5e1806b32a225899d","started_by":"sam","calls":[{"id":"call_a66a1587e07a9a66f94b5e11","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"264e201b24d8c082691eba54f377e259","run_id":"undo-owed","agent":"traveller","kind":"question","tool":"ask_human","call_id":"call_a66a1587e07a9a66f94b5e11","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"},"key":"683f9456213c0686f2226a3a75862665","attempt":1,"started_at":1767225600.0}],"effects":4,"turn":2}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (26, 'chat-1', '', 'shop', 'done', 3, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"7f93ebdb27b380f1ae8eddf6402b300c","session_id":"chat","user":"ann","effects":1,"turn":1}', NULL, NULL, NULL, 'chat', 'ann', 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (27, 'chat-2', '', 'shop', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"7f93ebdb27b380f1ae8eddf6402b300c","session_id":"chat","user":"ann","effects":2,"turn":1,"cut":{"run_pk":27,"index":0,"summary_pk":27}}', NULL, NULL, NULL, 'chat', 'ann', 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (31, 'exported', '', 'traveller', 'awaiting_input', 8, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"34c6eee9d0b4458fb837f357993310b4","started_by":"sam","calls":[{"id":"call_95458abc0efb45da3a5936ee","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"e44e0bc12612ccf4a33d67e9fcc04693","run_id":"exported","agent":"traveller","kind":"question","tool":"ask_human","call_id":"call_95458abc0efb45da3a5936ee","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"},"key":"5424e185b8004f591f30b61b1d8cf91b","attempt":1,"started_at":1767225600.0}],"follow_ups":["And then?"],"effects":4,"turn":2}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (28, 'chat-3', '', 'shop', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"7f93ebdb27b380f1ae8eddf6402b300c","session_id":"chat","user":"ann","effects":2,"turn":1,"cut":{"run_pk":28,"index":0,"summary_pk":28},"first_cut":{"run_pk":27,"index":0,"summary_pk":27}}', NULL, NULL, NULL, 'chat', 'ann', 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (29, 'chat-4', '', 'shop', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"7f93ebdb27b380f1ae8eddf6402b300c","session_id":"chat","user":"ann","effects":2,"turn":1,"cut":{"run_pk":29,"index":0,"summary_pk":29},"first_cut":{"run_pk":28,"index":0,"summary_pk":28}}', NULL, NULL, NULL, 'chat', 'ann', 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (30, 'untold', '', 'payer', 'awaiting_input', 4, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","calls":[{"id":"call_d298b941a85b31ae616beb2e","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"08df9e6609493bdea18f9f9401f8918d","run_id":"untold","agent":"payer","kind":"approval","tool":"pay","call_id":"call_d298b941a85b31ae616beb2e","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1,"receivers":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (24, 'queues', '', 'biller', 'idle', 4, 0, 1766620800, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"ca12f0bd25a5e00f178af8401ee13d0a","steering":["Be quick ☃\u0000"],"follow_ups":["And then?"],"signals":["[\"paid\",{\"amount\":120}]"],"next_claim":"start"}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (32, 'a3f98846879e01a02c38b29c1b8fe74d', 'calls', 'tool:credit', 'awaiting_input', 2, 0, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b49f77e07de91525edae3d81452ae0d8","labels":{"ticket":"waiting"},"submission":{"key":"waiting","tool":"credit"},"calls":[{"id":"call_6c6d1967b0d4c2dbaf686518","tool":"credit","given":{"amount":"20"},"args":{"amount":"20"},"vetted":true,"action":{"id":"c2168002e931c6488a2ed88a6297e5cf","run_id":"a3f98846879e01a02c38b29c1b8fe74d","agent":"tool:credit","tenant":"calls","labels":{"ticket":"waiting"},"kind":"approval","tool":"credit","call_id":"call_6c6d1967b0d4c2dbaf686518","args":{"amount":"20"},"prompt":"Run credit?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"credit","type":"object"},"policy":[{"when":"amount is over 5"}],"created_at":"2026-01-01T00:00:00Z"},"gated":true}],"next_claim":"start","automatic":true}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (33, '80fb6bf943468d73e4e64990191f9b61', 'calls', 'tool:credit', 'cancelled', 4, 0, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b49f77e07de91525edae3d81452ae0d8","deciders":["dana"],"labels":{"ticket":"rejected"},"submission":{"key":"rejected","tool":"credit","status":"rejected","error":"dana rejected it: Not ours."},"next_claim":"start","ending":"cancelled","automatic":true}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (34, '561ace39a3e9d27b1c3299df850f0105', 'calls', 'tool:credit', 'done', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b49f77e07de91525edae3d81452ae0d8","deciders":["dana"],"labels":{"ticket":"edited"},"submission":{"key":"edited","tool":"credit","status":"done","args":{"amount":"10"},"approved_by":["dana"],"edit":"A person (dana) changed amount from \"20\" to \"10\" before approving, and the call ran with that change. Do not repeat it with the original arguments."},"effects":1,"automatic":true}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (45, '7e752c49cb694eec97549d9736d9d993', 'background', 'chatter', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"f1db27671288914e21b884393a65e869","session_id":"s","background":[{"run_id":"ee2656fd9369f59c46e7aba6be359b71","caller_id":"6238d13361244f2190d8f3e95187e997","call_id":"call_87e7f0fde4af2ed8a573b311","tool":"later","digests":["65d396397de31708ecd0d34d0f09a981","3b8a3a8c3a6be28676734ad6f8645d7c"],"agent":"chatter"},{"run_id":"ed55752cfdf53f43ed21358ccb179545","caller_id":"7e752c49cb694eec97549d9736d9d993","call_id":"call_01fbb4d7534fa4ed5fbba105","tool":"later","digests":["d29efb88a6557a2d90c657de9b430aab","5a6a02570e4354e687b2fa217343dfa6"],"agent":"chatter"}],"effects":3,"turn":2}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (35, 'f4ab64029b2ae3c2a3f97e6590127b89', 'grants', 'tool:top_up', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"13f4d852393e1aa85b71e7186bc5172b","deciders":["dana"],"submission":{"key":"doubt","tool":"top_up"},"calls":[{"id":"call_fefea8c8754d38be7fdf4851","tool":"top_up","given":{"amount":60},"args":{"amount":"60"},"vetted":true,"action":{"id":"ad0b4ec3ea15d46316c92cee799359b8","run_id":"f4ab64029b2ae3c2a3f97e6590127b89","agent":"tool:top_up","tenant":"grants","kind":"in_doubt","tool":"top_up","call_id":"call_fefea8c8754d38be7fdf4851","args":{"amount":"60"},"prompt":"It is unknown whether top_up happened: InDoubt: the bank did not answer. Find out, and resolve this action.","policy":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}],"doubt":{"about":"call","reason":"InDoubt: the bank did not answer","idempotency_key":"09daac0abc4128d0e6b1940eaf14495b","started_at":"2026-01-01T00:00:00Z","attempts":1,"approved_by":["dana"]},"created_at":"2026-01-01T00:00:00Z"},"votes":[{"name":"dana","roles":["finance"],"grant_id":"4cc867aca7884c0aa33d89b0caeea939"}],"grants":["4cc867aca7884c0aa33d89b0caeea939"],"draws":[{"grant_id":"4cc867aca7884c0aa33d89b0caeea939","granted_at":"2026-01-01T00:00:00Z","amounts":{"amount":"60"}}],"key":"09daac0abc4128d0e6b1940eaf14495b","attempt":1,"started_at":1767225600.0,"recoveries":1,"last_error":"InDoubt: the bank did not answer","lost":[1],"unknown":true}],"effects":1,"automatic":true}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (36, '15ca3928db54b868426577295e67ed30', 'grants', 'tool:top_up', 'idle', 1, 0, 1767225600, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"2a5c04025784eef44eab74bfde1c4b28","submission":{"key":"ready","tool":"top_up"},"calls":[{"id":"call_8e824a41d8307575e210b754","tool":"top_up","given":{"amount":30},"args":{"amount":"30"},"vetted":true,"votes":[{"name":"dana","roles":["finance"],"grant_id":"4cc867aca7884c0aa33d89b0caeea939"}],"grants":["4cc867aca7884c0aa33d89b0caeea939"]}],"next_claim":"start","automatic":true}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (37, 'e18d20857c51ad93f4aa161fb7a4ad3e', 'grants', 'tool:top_up', 'awaiting_input', 2, 0, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"9c55035aa0af614eee8fd1ee13106dde","submission":{"key":"routed","tool":"top_up"},"calls":[{"id":"call_def52db750176eb3ee79ed02","tool":"top_up","given":{"amount":70},"args":{"amount":"70"},"vetted":true,"action":{"id":"a31816aee467034528805db9cbde1332","run_id":"e18d20857c51ad93f4aa161fb7a4ad3e","agent":"tool:top_up","tenant":"grants","kind":"approval","tool":"top_up","call_id":"call_def52db750176eb3ee79ed02","args":{"amount":"70"},"prompt":"Run top_up?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"top_up","type":"object"},"policy":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}],"created_at":"2026-01-01T00:00:00Z"},"gated":true,"routes":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}]}],"next_claim":"start","automatic":true}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (38, 'files', 'files', 'asker', 'awaiting_input', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"7b03c69ab4076b46043f4bf53fffebf2","calls":[{"id":"call_42980c2ba6d897fcc9c7e7dd","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"4c08a2065859ddb827268a972865a4e7","run_id":"files","agent":"asker","tenant":"files","kind":"question","tool":"ask_human","call_id":"call_42980c2ba6d897fcc9c7e7dd","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"created_at":"2026-01-01T00:00:00Z"},"key":"751192eada911f4650566d4127817d34","attempt":1,"started_at":1767225600.0}],"follow_ups":[{"role":"user","content":"And this.","files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}]}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (48, '7680d9ba1a533a774cd51b562100224b', 'background', 'chatter', 'awaiting_input', 2, 0, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","session_id":"s","submission":{"key":"background/9c3ca831050d4390d37870b5e80c2bcb","tool":"later"},"background_call":{"run_id":"7680d9ba1a533a774cd51b562100224b","caller_id":"3f33ec99b4d34315bdf937cbd6937e7a","call_id":"call_0623917fe2114ba0ff4e35f0","tool":"later","digests":["e59468edf1239ff86c217ff4dba112e4","b98cdeed4c8c74e12af4398c11ae7866"],"agent":"chatter"},"calls":[{"id":"call_de9c6c6edb5e65b3d2050898","tool":"later","given":{"what":"c"},"args":{"what":"c"},"vetted":true,"action":{"id":"6770409b0b1b2360792ca9beeafac0d5","run_id":"7680d9ba1a533a774cd51b562100224b","agent":"chatter","tenant":"background","kind":"approval","tool":"later","call_id":"call_de9c6c6edb5e65b3d2050898","args":{"what":"c"},"prompt":"Run later?","json_schema":{"additionalProperties":false,"properties":{"what":{"title":"What"}},"required":["what"],"title":"later","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"},"gated":true}],"next_claim":"start","automatic":true}', NULL, NULL, 48, 's', NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (49, '539c0890f09bb50108d517f420a6d584', 'background', 'chatter', 'done', 3, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","session_id":"s","background":[{"run_id":"ed55752cfdf53f43ed21358ccb179545","caller_id":"7e752c49cb694eec97549d9736d9d993","call_id":"call_01fbb4d7534fa4ed5fbba105","tool":"later","digests":["d29efb88a6557a2d90c657de9b430aab","5a6a02570e4354e687b2fa217343dfa6"],"agent":"chatter"},{"run_id":"7680d9ba1a533a774cd51b562100224b","caller_id":"3f33ec99b4d34315bdf937cbd6937e7a","call_id":"call_0623917fe2114ba0ff4e35f0","tool":"later","digests":["e59468edf1239ff86c217ff4dba112e4","b98cdeed4c8c74e12af4398c11ae7866"],"agent":"chatter"}],"unattended":1,"effects":1,"turn":1}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (39, '561ace39a3e9d27b1c3299df850f0105', 'files', 'tool:archive', 'resuming', 3, 0, 1767225600, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"6f1db0dc0d86327ed34695e1c5579793","deciders":["dana"],"submission":{"key":"edited","tool":"archive"},"calls":[{"id":"call_f821e124871d80e64b849225","tool":"archive","given":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"args":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"vetted":true,"action":{"id":"5d989107d99191797c53282921cfe39a","run_id":"561ace39a3e9d27b1c3299df850f0105","agent":"tool:archive","tenant":"files","kind":"approval","status":"approved","tool":"archive","call_id":"call_f821e124871d80e64b849225","args":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"proposed_args":{"scan":{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}},"prompt":"Run archive?","json_schema":{"additionalProperties":false,"properties":{"scan":{"description":"The handle of a file in this conversation. It begins with file_.","format":"file","title":"Scan","type":"string"}},"required":["scan"],"title":"archive","type":"object"},"policy":[{}],"decisions":[{"action_id":"5d989107d99191797c53282921cfe39a","verdict":"approve","args":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana","files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}],"proposed_files":[{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}]},"gated":true,"votes":[{"name":"dana","roles":["finance"]}],"edit":"A person (dana) changed scan from {\"digest\":\"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e\",\"media_type\":\"text/plain\",\"name\":\"first.txt\",\"size\":5} to {\"digest\":\"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4\",\"media_type\":\"text/plain\",\"name\":\"second.txt\",\"size\":6} before approving, and the call ran with that change. Do not repeat it with the original arguments.","unchecked":["scan"]}],"next_claim":"start","automatic":true}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (47, '3f33ec99b4d34315bdf937cbd6937e7a', 'background', 'chatter', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"6f941d2f0193d64ee637e35a49d592b5","session_id":"s","background":[{"run_id":"ee2656fd9369f59c46e7aba6be359b71","caller_id":"6238d13361244f2190d8f3e95187e997","call_id":"call_87e7f0fde4af2ed8a573b311","tool":"later","digests":["65d396397de31708ecd0d34d0f09a981","3b8a3a8c3a6be28676734ad6f8645d7c"],"agent":"chatter"},{"run_id":"ed55752cfdf53f43ed21358ccb179545","caller_id":"7e752c49cb694eec97549d9736d9d993","call_id":"call_01fbb4d7534fa4ed5fbba105","tool":"later","digests":["d29efb88a6557a2d90c657de9b430aab","5a6a02570e4354e687b2fa217343dfa6"],"agent":"chatter"},{"run_id":"7680d9ba1a533a774cd51b562100224b","caller_id":"3f33ec99b4d34315bdf937cbd6937e7a","call_id":"call_0623917fe2114ba0ff4e35f0","tool":"later","digests":["e59468edf1239ff86c217ff4dba112e4","b98cdeed4c8c74e12af4398c11ae7866"],"agent":"chatter"}],"effects":3,"turn":2}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (50, 'asking', 'background', 'chatter', 'awaiting_input', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"c0aa8f8057bfbe4c20cb535536cbffd9","session_id":"s","background":[{"run_id":"ed55752cfdf53f43ed21358ccb179545","caller_id":"7e752c49cb694eec97549d9736d9d993","call_id":"call_01fbb4d7534fa4ed5fbba105","tool":"later","digests":["d29efb88a6557a2d90c657de9b430aab","5a6a02570e4354e687b2fa217343dfa6"],"agent":"chatter"},{"run_id":"7680d9ba1a533a774cd51b562100224b","caller_id":"3f33ec99b4d34315bdf937cbd6937e7a","call_id":"call_0623917fe2114ba0ff4e35f0","tool":"later","digests":["e59468edf1239ff86c217ff4dba112e4","b98cdeed4c8c74e12af4398c11ae7866"],"agent":"chatter"}],"calls":[{"id":"call_0dc3c5dab5ab22d345cf9fbb","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"328b61c502287d5ccbad317734301293","run_id":"asking","agent":"chatter","tenant":"background","kind":"question","tool":"ask_human","call_id":"call_0dc3c5dab5ab22d345cf9fbb","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"created_at":"2026-01-01T00:00:00Z"},"key":"87e5deacc4f55b8348d74e9fb0763813","attempt":1,"started_at":1767225600.0}],"follow_ups":[{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"b\"}: rejected]\nA person (dana) declined this call. Nothing ran. Do not ask for the same again.","is_error":true,"outcome":{"run_id":"ed55752cfdf53f43ed21358ccb179545","call_id":"call_01fbb4d7534fa4ed5fbba105","tool":"later","status":"rejected"}}],"effects":2,"turn":1}', NULL, NULL, NULL, 's', NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (44, 'ee2656fd9369f59c46e7aba6be359b71', 'background', 'chatter', 'done', 7, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","deciders":["dana"],"session_id":"s","submission":{"key":"background/18cbab74fda1a8147fdbdb8d40834601","tool":"later","status":"done","approved_by":["dana"]},"background_call":{"run_id":"ee2656fd9369f59c46e7aba6be359b71","caller_id":"6238d13361244f2190d8f3e95187e997","call_id":"call_87e7f0fde4af2ed8a573b311","tool":"later","digests":["65d396397de31708ecd0d34d0f09a981","3b8a3a8c3a6be28676734ad6f8645d7c"],"agent":"chatter"},"effects":1,"automatic":true}', NULL, NULL, 44, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (54, 'forked', 'parallel', 'change', 'awaiting_input', 7, 2, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"af0c415360d6dfb8dcd38cdba44b3abf","deciders":["dana"],"calls":[{"id":"call_f76e894faf22145eb8f10cf8","tool":"review","given":{"what":"forked"},"args":{"what":"forked"},"vetted":true,"safety":{"has_branches":true},"action":{"id":"d07799545da2f0ffa30557468d8d3093","run_id":"forked","agent":"change","tenant":"parallel","kind":"approval","status":"approved","tool":"review","call_id":"call_f76e894faf22145eb8f10cf8","args":{"what":"forked"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"d07799545da2f0ffa30557468d8d3093","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"branching":true,"move":{"source":"new","dest":"made","on_reject":"dropped"},"gated":true,"votes":[{"name":"dana","roles":["finance"]}],"key":"c3eb05824e7e018fd24f0555908d136f","attempt":1,"started_at":1767225600.0},{"id":"branch_window:call_f76e894faf22145eb8f10cf8","tool":"window","given":{"what":"forked"},"args":{"what":"forked"},"vetted":true,"safety":{"undoable":true},"branch":{"name":"window","tool":"review","call_id":"call_f76e894faf22145eb8f10cf8","stage":"new"},"inherited":[{"branch":"its edge"}],"key":"7292f3347e0787f8f0afcf07c4dc52de","attempt":1,"started_at":1767225600.0,"deed_id":"f2ae98c13158e025","result":{"role":"tool","content":"forked","call_id":"branch_window:call_f76e894faf22145eb8f10cf8"},"journalled":true},{"id":"branch_legal:call_f76e894faf22145eb8f10cf8","tool":"legal","given":{"what":"forked"},"args":{"what":"forked"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"ee229586653c490d53d0ffa744a1987f","run_id":"forked","agent":"change","tenant":"parallel","kind":"approval","tool":"legal","call_id":"branch_legal:call_f76e894faf22145eb8f10cf8","args":{"what":"forked"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"branch":{"name":"legal","tool":"review","call_id":"call_f76e894faf22145eb8f10cf8","stage":"new"},"created_at":"2026-01-01T00:00:00Z"},"branch":{"name":"legal","tool":"review","call_id":"call_f76e894faf22145eb8f10cf8","stage":"new"},"gated":true,"inherited":[{"branch":"its edge"}]}],"effects":2,"turn":1,"stage":"new","automatic":true}', 'new', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (46, 'ed55752cfdf53f43ed21358ccb179545', 'background', 'chatter', 'cancelled', 5, 0, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","deciders":["dana"],"session_id":"s","submission":{"key":"background/4eafbc5013b3cc9eba875a0c272df4d3","tool":"later","status":"rejected","error":"dana rejected it."},"background_call":{"run_id":"ed55752cfdf53f43ed21358ccb179545","caller_id":"7e752c49cb694eec97549d9736d9d993","call_id":"call_01fbb4d7534fa4ed5fbba105","tool":"later","digests":["d29efb88a6557a2d90c657de9b430aab","5a6a02570e4354e687b2fa217343dfa6"],"agent":"chatter"},"next_claim":"start","ending":"cancelled","automatic":true}', NULL, NULL, 46, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (56, 'rolled back', 'parallel', 'change', 'done', 11, 3, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"d8a7be200b16f3e12f4789233cf78566","deciders":["dana"],"effects":3,"turn":1,"stage":"dropped","automatic":true}', 'dropped', NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (57, 'source', 'forks', 'change', 'awaiting_input', 7, 2, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"804e47d921364309a9827bbeea8a76c0","started_by":"sam","deciders":["dana"],"calls":[{"id":"call_edd6c93f1721559f3fb6c963","tool":"review","given":{"what":"copied"},"args":{"what":"copied"},"vetted":true,"safety":{"has_branches":true},"action":{"id":"f24ee08f1c48d0201ff43198293dbd23","run_id":"source","agent":"change","tenant":"forks","kind":"approval","status":"approved","tool":"review","call_id":"call_edd6c93f1721559f3fb6c963","args":{"what":"copied"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"f24ee08f1c48d0201ff43198293dbd23","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"branching":true,"move":{"source":"new","dest":"made","on_reject":"dropped"},"gated":true,"votes":[{"name":"dana","roles":["finance"]}],"key":"cad646ea7a4dd0b07a022fe3a4da0962","attempt":1,"started_at":1767225600.0},{"id":"branch_window:call_edd6c93f1721559f3fb6c963","tool":"window","given":{"what":"copied"},"args":{"what":"copied"},"vetted":true,"safety":{"undoable":true},"branch":{"name":"window","tool":"review","call_id":"call_edd6c93f1721559f3fb6c963","stage":"new"},"inherited":[{"branch":"its edge"}],"key":"b90b83aab97ee7eb710f2be9b9683b19","attempt":1,"started_at":1767225600.0,"deed_id":"ab068d629cb7ac57","result":{"role":"tool","content":"copied","call_id":"branch_window:call_edd6c93f1721559f3fb6c963"},"journalled":true},{"id":"branch_legal:call_edd6c93f1721559f3fb6c963","tool":"legal","given":{"what":"copied"},"args":{"what":"copied"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"07ac81fe3d8212db75560d28a0d1268e","run_id":"source","agent":"change","tenant":"forks","kind":"approval","tool":"legal","call_id":"branch_legal:call_edd6c93f1721559f3fb6c963","args":{"what":"copied"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"started_by":"sam","branch":{"name":"legal","tool":"review","call_id":"call_edd6c93f1721559f3fb6c963","stage":"new"},"created_at":"2026-01-01T00:00:00Z"},"branch":{"name":"legal","tool":"review","call_id":"call_edd6c93f1721559f3fb6c963","stage":"new"},"gated":true,"inherited":[{"branch":"its edge"}]}],"effects":2,"turn":1,"stage":"new","automatic":true}', 'new', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (58, 'fork', 'forks', 'change', 'awaiting_input', 1, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","started_by":"sam","calls":[{"id":"call_edd6c93f1721559f3fb6c963","tool":"review","given":{"what":"copied"},"args":{"what":"copied"},"vetted":true,"branching":true,"move":{"source":"new","dest":"made","on_reject":"dropped"},"gated":true,"attempt":1},{"id":"branch_window:call_edd6c93f1721559f3fb6c963","tool":"window","given":{"what":"copied"},"args":{"what":"copied"},"vetted":true,"branch":{"name":"window","tool":"review","call_id":"call_edd6c93f1721559f3fb6c963","stage":"new"},"result":{"role":"tool","content":"copied","call_id":"branch_window:call_edd6c93f1721559f3fb6c963"},"journalled":true},{"id":"branch_legal:call_edd6c93f1721559f3fb6c963","tool":"legal","given":{"what":"copied"},"args":{"what":"copied"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"e04aa1af9b8187c98696ce8de1bd56c1","run_id":"fork","agent":"change","tenant":"forks","kind":"approval","tool":"legal","call_id":"branch_legal:call_edd6c93f1721559f3fb6c963","args":{"what":"copied"},"prompt":"Run legal? This also stands for the approval of its edge.","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]},{"branch":"its edge"}],"started_by":"sam","branch":{"name":"legal","tool":"review","call_id":"call_edd6c93f1721559f3fb6c963","stage":"new"},"created_at":"2026-01-01T00:00:00Z"},"branch":{"name":"legal","tool":"review","call_id":"call_edd6c93f1721559f3fb6c963","stage":"new"},"gated":true,"vars_shown":"8f35b8696b7a2ca46a0e355cd3cf297b"}],"turn":1,"stage":"new","unproven":true,"approved_elsewhere":[["new","review"]],"automatic":true}', 'new', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (52, '9082c79003a4818f03cb9e4854116aee', 'parallel', 'writer', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","parent":{"run_id":"team","root_id":"team","root_pk":51,"depth":1},"calls":[{"id":"review_8e8a0f0089986b11","tool":"review","given":{"output":"A draft."},"args":{"output":"A draft."},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"d91e363d52f042df204afb89ab9bedb0","run_id":"9082c79003a4818f03cb9e4854116aee","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_8e8a0f0089986b11","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"},"reviews":true,"gated":true,"vars_shown":"44136fa355b3678a1146ad16f7e8649e"}],"effects":1,"turn":1}', NULL, 'team', 51, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (53, 'dc7bcc836790e58e72a563f0eb435dd1', 'parallel', 'writer', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","parent":{"run_id":"team","root_id":"team","root_pk":51,"depth":1},"calls":[{"id":"review_8840c2022ad24477","tool":"review","given":{"output":"A draft."},"args":{"output":"A draft."},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"664d584b545b8c81ae931da1c09d9512","run_id":"dc7bcc836790e58e72a563f0eb435dd1","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_8840c2022ad24477","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"},"reviews":true,"gated":true,"vars_shown":"44136fa355b3678a1146ad16f7e8649e"}],"effects":1,"turn":1}', NULL, 'team', 51, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (51, 'team', 'parallel', 'team', 'awaiting_input', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"4f8906cf3a4f109f8c00f6b7dcc297d1","calls":[{"id":"call_fe1353206b588d4312a4284e","tool":"writer","given":{"input":"Write"},"args":{"input":"Write"},"vetted":true,"child":"writer","safety":{"parallel":true},"action":{"id":"d0f0791af55727501a8a7b288c8c1bf9","run_id":"team","agent":"team","tenant":"parallel","kind":"child","tool":"writer","call_id":"call_fe1353206b588d4312a4284e","args":{"input":"Write"},"prompt":"Agent writer is at work, in run 9082c79003a4818f03cb9e4854116aee.","child_id":"9082c79003a4818f03cb9e4854116aee","created_at":"2026-01-01T00:00:00Z"},"key":"4aecf1a85274dec1d204d5cc9c2b2ef2","attempt":1,"started_at":1767225600.0,"below":[{"id":"d91e363d52f042df204afb89ab9bedb0","run_id":"9082c79003a4818f03cb9e4854116aee","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_8e8a0f0089986b11","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}]},{"id":"call_b9646686d06858ae2edd7963","tool":"writer","given":{"input":"Write"},"args":{"input":"Write"},"vetted":true,"child":"writer","safety":{"parallel":true},"action":{"id":"5dd49e61896c18e3c44af040cee74018","run_id":"team","agent":"team","tenant":"parallel","kind":"child","tool":"writer","call_id":"call_b9646686d06858ae2edd7963","args":{"input":"Write"},"prompt":"Agent writer is at work, in run dc7bcc836790e58e72a563f0eb435dd1.","child_id":"dc7bcc836790e58e72a563f0eb435dd1","created_at":"2026-01-01T00:00:00Z"},"key":"fd2e3eb09c6da35bab118f28340c56a2","attempt":1,"started_at":1767225600.0,"below":[{"id":"664d584b545b8c81ae931da1c09d9512","run_id":"dc7bcc836790e58e72a563f0eb435dd1","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_8840c2022ad24477","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}]}],"effects":3,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (60, '95b8ec7d449c2b425f19e48f66a3c5ab', 'costs', 'writer', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","parent":{"run_id":"spender","root_id":"spender","root_pk":59,"depth":1,"has_cost_budget":true},"user":"ann","labels":{"team":"a"},"calls":[{"id":"review_5c4aee8d09eb24c8","tool":"review","given":{"output":"A draft."},"args":{"output":"A draft."},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"91953fe7b2df70b74a45d20428d8f235","run_id":"95b8ec7d449c2b425f19e48f66a3c5ab","agent":"writer","tenant":"costs","labels":{"team":"a"},"kind":"approval","tool":"review","call_id":"review_5c4aee8d09eb24c8","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"},"reviews":true,"gated":true,"vars_shown":"44136fa355b3678a1146ad16f7e8649e"}],"effects":1,"turn":1,"tokenless":1}', NULL, 'spender', 59, NULL, 'ann', NULL);
INSERT INTO public.fsm_agent_runs VALUES (59, 'spender', 'costs', 'spender', 'awaiting_input', 15, 3, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"d29656dc690616bf93353def48e83eb5","user":"ann","labels":{"team":"a"},"calls":[{"id":"call_32735bb9404f03ff77a58a38","tool":"writer","given":{"input":"Write"},"args":{"input":"Write"},"vetted":true,"child":"writer","action":{"id":"049110171644b38748b7463ee40dbbd5","run_id":"spender","agent":"spender","tenant":"costs","labels":{"team":"a"},"kind":"child","tool":"writer","call_id":"call_32735bb9404f03ff77a58a38","args":{"input":"Write"},"prompt":"Agent writer is at work, in run 95b8ec7d449c2b425f19e48f66a3c5ab.","child_id":"95b8ec7d449c2b425f19e48f66a3c5ab","created_at":"2026-01-01T00:00:00Z"},"key":"646f8c49781035558f2e804a33bd4b35","attempt":1,"started_at":1767225600.0,"below":[{"id":"91953fe7b2df70b74a45d20428d8f235","run_id":"95b8ec7d449c2b425f19e48f66a3c5ab","agent":"writer","tenant":"costs","labels":{"team":"a"},"kind":"approval","tool":"review","call_id":"review_5c4aee8d09eb24c8","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}],"child_tokens":[0,0,0,0,0,1]}],"effects":6,"turn":3,"input_tokens":14,"output_tokens":6,"cost":500000000000,"priced":20,"tokenless":2,"turn_base":2,"token_base":10,"cost_base":250000000000,"unpriced_base":1}', NULL, NULL, NULL, NULL, 'ann', NULL);
INSERT INTO public.fsm_agent_runs VALUES (8, 'resuming', '', 'payer', 'resuming', 5, 1, 1766620800, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","deciders":["dana"],"calls":[{"id":"call_bc1335f2f54c6b88af0db1cc","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"594bfeb1928ee333d638d069b4c483f3","run_id":"resuming","agent":"payer","kind":"approval","status":"approved","tool":"pay","call_id":"call_bc1335f2f54c6b88af0db1cc","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"594bfeb1928ee333d638d069b4c483f3","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"gated":true,"votes":[{"name":"dana","roles":["finance"]}]}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (55, 'rolling back', 'parallel', 'change', 'resuming', 8, 2, 1766620800, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"f8fea1e52b2a93aeab2fb76e9e96f41e","deciders":["dana"],"calls":[{"id":"call_ce130c774582d05df8c62b11","tool":"review","given":{"what":"rolling back"},"args":{"what":"rolling back"},"vetted":true,"safety":{"has_branches":true},"action":{"id":"034b1ac54e440fa6b075394e22c3d173","run_id":"rolling back","agent":"change","tenant":"parallel","kind":"approval","status":"approved","tool":"review","call_id":"call_ce130c774582d05df8c62b11","args":{"what":"rolling back"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"034b1ac54e440fa6b075394e22c3d173","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"move":{"source":"new","dest":"made","on_reject":"dropped"},"gated":true,"votes":[{"name":"dana","roles":["finance"]}],"key":"6679b2d88872973d7abcd021bc102a25","attempt":1,"started_at":1767225600.0,"cause":"legal"},{"id":"branch_window:call_ce130c774582d05df8c62b11","tool":"window","given":{"what":"rolling back"},"args":{"what":"rolling back"},"vetted":true,"safety":{"undoable":true},"branch":{"name":"window","tool":"review","call_id":"call_ce130c774582d05df8c62b11","stage":"new"},"inherited":[{"branch":"its edge"}],"key":"eea022a85d6787bc171d56e5f531a26a","attempt":1,"started_at":1767225600.0,"deed_id":"fbe4872c3d78e41b","result":{"role":"tool","content":"rolling back","call_id":"branch_window:call_ce130c774582d05df8c62b11"},"journalled":true},{"id":"branch_legal:call_ce130c774582d05df8c62b11","tool":"legal","given":{"what":"rolling back"},"args":{"what":"rolling back"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"16b96aaeac1d06602e684f921dfe5932","run_id":"rolling back","agent":"change","tenant":"parallel","kind":"approval","status":"rejected","tool":"legal","call_id":"branch_legal:call_ce130c774582d05df8c62b11","args":{"what":"rolling back"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"decisions":[{"action_id":"16b96aaeac1d06602e684f921dfe5932","verdict":"reject","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"branch":{"name":"legal","tool":"review","call_id":"call_ce130c774582d05df8c62b11","stage":"new"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"branch":{"name":"legal","tool":"review","call_id":"call_ce130c774582d05df8c62b11","stage":"new"},"gated":true,"inherited":[{"branch":"its edge"}],"result":{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again.","call_id":"branch_legal:call_ce130c774582d05df8c62b11","is_error":true},"declined":true,"journalled":true},{"id":"undo_fbe4872c3d78e41b","tool":"undo_window","given":{"what":"rolling back"},"args":{"what":"rolling back"},"undoes":{"id":"fbe4872c3d78e41b","tool":"window","stage":null,"given":{"what":"rolling back"},"args":{"what":"rolling back"},"result":"rolling back","policy":[{"branch":"its edge"}],"branch":{"name":"window","tool":"review","call_id":"call_ce130c774582d05df8c62b11","stage":"new"}}}],"effects":2,"turn":1,"stage":"new","automatic":true}', 'new', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (61, '8646dd6a627d53a2a99213ec52a15e6b', 'scheduled', 'asker', 'awaiting_input', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"d2a518fe4f9d988fd3124ec6fc1de42d","labels":{"schedule":"weekly","scheduled_for":"2025-12-29T09:00:00+01:00"},"calls":[{"id":"call_161178eecf0ce7bb76b69473","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"13ff066a97a66a834bc5cd7ba6cc9cc7","run_id":"8646dd6a627d53a2a99213ec52a15e6b","agent":"asker","tenant":"scheduled","labels":{"schedule":"weekly","scheduled_for":"2025-12-29T09:00:00+01:00"},"kind":"question","tool":"ask_human","call_id":"call_161178eecf0ce7bb76b69473","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"created_at":"2026-01-01T00:00:00Z"},"key":"887c2e13efc1b465d9e7a1a21a3d2037","attempt":1,"started_at":1767225600.0}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (64, 'running', '', 'charger', 'running', 3, 1, 1767225630, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"367efa9e0e68deb9abce8d42a2d5204e","calls":[{"id":"call_cc579f293275897bb85ff459","tool":"charge","vetted":true,"safety":{"idempotent":true},"key":"29647e342e5cbca378a38eb6ee2f1836","attempt":1,"started_at":1767225600.0,"flight":2}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (62, 'erased', 'sealed', '', 'removed', 8, 2, NULL, '', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (63, 'approved', 'sealed', 'payer', 'done', 8, 2, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","deciders":["dana"],"effects":3,"turn":2,"evidence_since":1767225600.0}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_seals VALUES (1, 'eyJhbGciOiJFUzI1NiIsInR5cCI6ImZzbS1hZ2VudC1zZWFsIiwia2lkIjoiSkluSWJ0Sy1wQlFyQzFrLWZncHA3NTM2RkRtTGg4ejRuMFhzMk5pUV95NCJ9.eyJudW1iZXIiOjEsInByZXZpb3VzIjoiIiwiZW50cmllcyI6IjRiMmNkOGFjNDdmOWIxNzg0NDdkMWEzMDBlNmM2NGFiMTkyNjc3MzIwNTcwNTAzZTRmMDNhZjY3NGI1NTA3YzEiLCJjb3VudCI6MywiaWF0IjoxNzY3MjI1NjAwfQ.zqUNLRUgOxcqBqQ5l7GVFBNctYjYgU4wmxUxc_qRVSb2T3dLGfy6g8B4PwCJ-NT58Z69cmEPGEmX1HOrlJMr7Q', '1 88f9fae7387604b95e96965e5f5c166f8de47819488311594144784c30909e13 68a2c4ef8ec50899
2 eb82d3ab0d05163cdc7ee04f1d8abccdead65259f24c755d021efeb13eace9f8 32ca2a4646342fad
3 860e2584b9eeff3757503f69e3d55969882ed8f69ee4fd46ed4ffcb7e7467dd7 08abef63baa8e422
');
INSERT INTO public.fsm_agent_seals VALUES (2, 'eyJhbGciOiJFUzI1NiIsInR5cCI6ImZzbS1hZ2VudC1zZWFsIiwia2lkIjoiSkluSWJ0Sy1wQlFyQzFrLWZncHA3NTM2RkRtTGg4ejRuMFhzMk5pUV95NCJ9.eyJudW1iZXIiOjIsInByZXZpb3VzIjoiMDc0OGY0M2JlNGE5NzYzZWViMmM2NGViNWZiMTFiYjEzMTE0MjNiYmNlODI4ZTZkMjY2NGQ4N2IwMjJkYzM1OCIsImVudHJpZXMiOiIxODI3ZjAyN2I5ZTY1ODc0NThkOWNkY2UxY2U3M2U1OGRjMzk5NWUzMzgzZGVhYjBjMDllN2ZkZTY1Mzc4N2IyIiwiY291bnQiOjUsImlhdCI6MTc2NzIyNTYwMH0.J6-NQC5b-OnlbjzZcn5bQbcwmLL1t0fVKvZlYptzxYbHzxdnBbzuoN_th9azMoNw_m-VbDInocgBRzafOXp0OA', '4 8f4fe7d6973f6626b9f2f99a1beb82629d0471ddbc9be6689287f5e2c09c1e1b 5885b689c352de39
5 33cd2f73af33544c930d4c28d60b970baef17f93cd77222109dd5ae61ae02ce5 8b4bd82f934fec46
6 f5a7b7ee867b8cab71793098521914c0ad8d7e2a3f510097a77f024b31bed156 2ced63144eae8c2a
7 fa9a8c7104986b284636baef816fb435c741b3ee961c5957a59b12eadb30d38c 4afef5b8c528cb14
8 54afe1f790ad8f1e292eb91107a0d8b88567db9828dbc469a7c1055abb22ba92 339aad9b3a6160c1
');
INSERT INTO public.fsm_agent_sessions VALUES ('', 'chat', 'ann', 29, 1767225600);
INSERT INTO public.fsm_agent_sessions VALUES ('background', 's', NULL, 50, 1767225600);
INSERT INTO public.fsm_agent_shared VALUES ('', '', 'orders', 1, '1');
INSERT INTO public.fsm_agent_shared VALUES ('', 'session:chat', 'vars', 1, '{"cart":["tea"]}');
INSERT INTO public.fsm_agent_shared VALUES ('scheduled', 'library', 'worker_seen', 2, '1767225600.0');
INSERT INTO public.fsm_agent_shared VALUES ('scheduled', 'schedules', 'weekly', 2, '{"salt":"7ef0f04c44504295a718d5f429681991","seen":{"f8447749989d017ddee1b042febdc764":1767225600.0},"definition":"f8447749989d017ddee1b042febdc764","agent":"asker","cron":"0 9 * * mon","timezone":"Europe/Berlin","through":1767225600.0,"next":1767600000.0,"last":1766995200.0,"last_run_id":"8646dd6a627d53a2a99213ec52a15e6b"}');
INSERT INTO public.fsm_agent_shared VALUES ('sealed', '', 'kept', 1, '{"public_key":"-----BEGIN PUBLIC KEY-----\nMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEykShGsyQ937n3rJ6WyKwWrFr+Pil\n0vEpkgnSfXQwL0r9EQLlyPdZXzf2efRMnXbI3CgDHxIvcLd4Ks2f50pYsw==\n-----END PUBLIC KEY-----\n","seals":["eyJhbGciOiJFUzI1NiIsInR5cCI6ImZzbS1hZ2VudC1zZWFsIiwia2lkIjoiSkluSWJ0Sy1wQlFyQzFrLWZncHA3NTM2RkRtTGg4ejRuMFhzMk5pUV95NCJ9.eyJudW1iZXIiOjEsInByZXZpb3VzIjoiIiwiZW50cmllcyI6IjRiMmNkOGFjNDdmOWIxNzg0NDdkMWEzMDBlNmM2NGFiMTkyNjc3MzIwNTcwNTAzZTRmMDNhZjY3NGI1NTA3YzEiLCJjb3VudCI6MywiaWF0IjoxNzY3MjI1NjAwfQ.zqUNLRUgOxcqBqQ5l7GVFBNctYjYgU4wmxUxc_qRVSb2T3dLGfy6g8B4PwCJ-NT58Z69cmEPGEmX1HOrlJMr7Q","eyJhbGciOiJFUzI1NiIsInR5cCI6ImZzbS1hZ2VudC1zZWFsIiwia2lkIjoiSkluSWJ0Sy1wQlFyQzFrLWZncHA3NTM2RkRtTGg4ejRuMFhzMk5pUV95NCJ9.eyJudW1iZXIiOjIsInByZXZpb3VzIjoiMDc0OGY0M2JlNGE5NzYzZWViMmM2NGViNWZiMTFiYjEzMTE0MjNiYmNlODI4ZTZkMjY2NGQ4N2IwMjJkYzM1OCIsImVudHJpZXMiOiIxODI3ZjAyN2I5ZTY1ODc0NThkOWNkY2UxY2U3M2U1OGRjMzk5NWUzMzgzZGVhYjBjMDllN2ZkZTY1Mzc4N2IyIiwiY291bnQiOjUsImlhdCI6MTc2NzIyNTYwMH0.J6-NQC5b-OnlbjzZcn5bQbcwmLL1t0fVKvZlYptzxYbHzxdnBbzuoN_th9azMoNw_m-VbDInocgBRzafOXp0OA"]}');
INSERT INTO public.fsm_agent_shared VALUES ('', '', 'key of the charge', 1, '"29647e342e5cbca378a38eb6ee2f1836"');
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
INSERT INTO public.fsm_agent_terms VALUES (-4837436665346755118, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (5345015096558619907, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (-3307399552732410435, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2043240436801378724, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (8972173440013077942, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (-93218054019484887, 19, 0);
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
INSERT INTO public.fsm_agent_terms VALUES (4787480696191601469, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (5269108851571520161, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (8248458203144510230, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4633325740745687575, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (1693978545330575220, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (8153492267158595935, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (6967670936637366847, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (17015976939548596, 51, 0);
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
INSERT INTO public.fsm_agent_terms VALUES (-6846461269398055714, 59, 0);
INSERT INTO public.fsm_agent_terms VALUES (8516696793409306338, 59, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4404622275583513957, 59, 0);
INSERT INTO public.fsm_agent_terms VALUES (7343225367309083036, 59, 0);
INSERT INTO public.fsm_agent_terms VALUES (3311276784637797006, 59, 0);
INSERT INTO public.fsm_agent_terms VALUES (4459198366467534032, 59, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1073371366274878320, 59, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4722663018557534350, 59, 0);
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
