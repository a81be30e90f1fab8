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
INSERT INTO public.fsm_agent_actions VALUES (2, '442c4a431afed08586bed9b418bcc341', '', 3, 'payer', 'approval', 'pay', 'approved', 0, '{"id":"442c4a431afed08586bed9b418bcc341","run_id":"done","agent":"payer","kind":"approval","status":"approved","tool":"pay","call_id":"call_af15ad276a85c161d07753c5","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"442c4a431afed08586bed9b418bcc341","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (3, '5afa322262f8a8c011fdfabd14502926', '', 4, 'payer', 'approval', 'pay', 'rejected', 0, '{"id":"5afa322262f8a8c011fdfabd14502926","run_id":"cancelled","agent":"payer","kind":"approval","status":"rejected","tool":"pay","call_id":"call_5d1b7c54fb538fb1f1ee0089","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"5afa322262f8a8c011fdfabd14502926","verdict":"reject","reason":"Not ours.","stop":true,"by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana","closed_because":"Not ours."}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (4, '2568c5f02b14ef718acadb825e85aaf0', '', 8, 'payer', 'approval', 'pay', 'approved', 0, '{"id":"2568c5f02b14ef718acadb825e85aaf0","run_id":"resuming","agent":"payer","kind":"approval","status":"approved","tool":"pay","call_id":"call_e94bb708b813c964e9f58771","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"2568c5f02b14ef718acadb825e85aaf0","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (5, '1c50b3bd0b6d984891a3d10698562ce2', '', 9, 'payer', 'approval', 'pay', 'approved', 0, '{"id":"1c50b3bd0b6d984891a3d10698562ce2","run_id":"held","agent":"payer","kind":"approval","status":"approved","tool":"pay","call_id":"call_19c591aedfe90c3d0109de5e","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"1c50b3bd0b6d984891a3d10698562ce2","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (6, 'a911bdf637acfd28144974197f645792', '', 10, 'payer', 'approval', 'pay', 'pending', 0, '{"id":"a911bdf637acfd28144974197f645792","run_id":"approval","agent":"payer","kind":"approval","tool":"pay","call_id":"call_02fabe73b18704613d217f26","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, -2908148825707779543);
INSERT INTO public.fsm_agent_actions VALUES (7, 'ba3471afd4582d7b1f6e39b66f86ee6b', '', 11, 'payer', 'approval', 'pay', 'pending', 0, '{"id":"ba3471afd4582d7b1f6e39b66f86ee6b","run_id":"expiring","agent":"payer","kind":"approval","tool":"pay","call_id":"call_9997996b787382fbfe43dac5","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, -2908148825707779543);
INSERT INTO public.fsm_agent_actions VALUES (8, 'e567415be6d0c95a091a2133de5a4e03', 'acme', 12, 'payer', 'approval', 'pay', 'pending', 0, '{"id":"e567415be6d0c95a091a2133de5a4e03","run_id":"approval","agent":"payer","tenant":"acme","kind":"approval","tool":"pay","call_id":"call_9bdf1cc065c425d9b7b89024","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, -2908148825707779543);
INSERT INTO public.fsm_agent_actions VALUES (9, 'a2d297ce0d65a6368f9bffdaf0322e36', '', 13, 'treasurer', 'approval', 'pay', 'pending', 0, '{"id":"a2d297ce0d65a6368f9bffdaf0322e36","run_id":"half-signed","agent":"treasurer","kind":"approval","tool":"pay","call_id":"call_89e94d34cce514558e9e1a1d","args":{"amount":"900"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0},{"roles":["finance"],"quorum":2}],"decisions":[{"action_id":"a2d297ce0d65a6368f9bffdaf0322e36","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, 7473701498765972384);
INSERT INTO public.fsm_agent_actions VALUES (11, '86f716c73597c6516df8aaf4b294187d', '', 14, 'treasurer', 'approval', 'pay', 'pending', 0, '{"id":"86f716c73597c6516df8aaf4b294187d","run_id":"edited","agent":"treasurer","kind":"approval","tool":"pay","call_id":"call_411b0b66927641c9aa295241","args":{"amount":"750"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0},{"roles":["finance"],"quorum":2}],"decisions":[{"action_id":"86f716c73597c6516df8aaf4b294187d","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","asked_at":"2026-01-01T00:00:00Z"}', 1767398400, 7473701498765972384);
INSERT INTO public.fsm_agent_actions VALUES (10, '07dcf895deb117a6535f9636ac45f805', '', 14, 'treasurer', 'approval', 'pay', 'withdrawn', 0, '{"id":"07dcf895deb117a6535f9636ac45f805","run_id":"edited","agent":"treasurer","kind":"approval","status":"withdrawn","tool":"pay","call_id":"call_411b0b66927641c9aa295241","args":{"amount":"900"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0},{"roles":["finance"],"quorum":2}],"decisions":[{"action_id":"07dcf895deb117a6535f9636ac45f805","verdict":"approve","args":{"amount":"750"},"by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana","closed_because":"dana changed its arguments, and action 86f716c73597c6516df8aaf4b294187d took its place","replaced_by":"86f716c73597c6516df8aaf4b294187d"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (12, '5886b91f02b112ab196c1eba9db216b5', '', 15, 'asker', 'question', 'ask_human', 'pending', 1, '{"id":"5886b91f02b112ab196c1eba9db216b5","run_id":"question","agent":"asker","kind":"question","tool":"ask_human","call_id":"call_eeef6b80bacd7969892d492c","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (13, 'f93200545f613eaa0e78bef6afc1e985', '', 16, 'wirer', 'in_doubt', 'wire', 'pending', 1, '{"id":"f93200545f613eaa0e78bef6afc1e985","run_id":"doubt","agent":"wirer","kind":"in_doubt","tool":"wire","call_id":"call_8f0d6d65fc3d6505deb354fe","args":{},"prompt":"It is unknown whether wire happened: InDoubt: the bank did not answer. Find out, and resolve this action.","started_by":"sam","doubt":{"about":"call","reason":"InDoubt: the bank did not answer","idempotency_key":"84211f8896bb609ed0105d02c23d1ae4","started_at":"2026-01-01T00:00:00Z","attempts":1},"created_at":"2026-01-01T00:00:00Z"}', NULL, 2776274805009371115);
INSERT INTO public.fsm_agent_actions VALUES (14, '1bb33a637afb73d00eadd49b8d9b5449', '', 17, 'sleeper', 'wait', 'nap', 'pending', 1, '{"id":"1bb33a637afb73d00eadd49b8d9b5449","run_id":"timer","agent":"sleeper","kind":"wait","tool":"nap","call_id":"call_856a883b9b25922589d1b449","args":{},"prompt":"Waiting for a timer.","started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-02T00:00:00Z"}', 1767312000, 5521284002845624282);
INSERT INTO public.fsm_agent_actions VALUES (15, '02dd4b0a840b5546917d5d5d926b5429', '', 18, 'biller', 'wait', 'invoice', 'pending', 1, '{"id":"02dd4b0a840b5546917d5d5d926b5429","run_id":"wait","agent":"biller","kind":"wait","tool":"invoice","call_id":"call_9b89e42c81c616e86d536d5a","args":{},"prompt":"Waiting for the signal paid.","started_by":"sam","signal":"paid","into":"payment","created_at":"2026-01-01T00:00:00Z"}', NULL, 5521284002845624282);
INSERT INTO public.fsm_agent_actions VALUES (16, '639db53280913f6c043ead8b3ed17b34', '', 19, 'boss', 'child', 'payer', 'pending', 1, '{"id":"639db53280913f6c043ead8b3ed17b34","run_id":"parent","agent":"boss","kind":"child","tool":"payer","call_id":"call_e4846ab2e270e87946755eec","args":{"input":"Pay it"},"prompt":"Agent payer is at work, in run fcb9fcc8ffca5de862dab0a8171ddd74.","started_by":"sam","child_id":"fcb9fcc8ffca5de862dab0a8171ddd74","created_at":"2026-01-01T00:00:00Z"}', NULL, -4640260518141316336);
INSERT INTO public.fsm_agent_actions VALUES (17, '3606b496cb36b9edd1cceaf05951eaeb', '', 20, 'payer', 'approval', 'pay', 'pending', 0, '{"id":"3606b496cb36b9edd1cceaf05951eaeb","run_id":"fcb9fcc8ffca5de862dab0a8171ddd74","agent":"payer","kind":"approval","tool":"pay","call_id":"call_b2bdd4f2c4e6eb03ea8bab2c","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, -2908148825707779543);
INSERT INTO public.fsm_agent_actions VALUES (18, '1308f95de32a6d4fb62084fca650712c', '', 21, 'writer', 'approval', 'review', 'pending', 0, '{"id":"1308f95de32a6d4fb62084fca650712c","run_id":"review","agent":"writer","kind":"approval","tool":"review","call_id":"review_3473beda80188754","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z"}', NULL, 1602510858948048843);
INSERT INTO public.fsm_agent_actions VALUES (19, '2bb2cd9edaee2bd4772504798807cd34', '', 22, 'form', 'approval', 'accept', 'pending', 1, '{"id":"2bb2cd9edaee2bd4772504798807cd34","run_id":"workflow","agent":"form","kind":"approval","tool":"accept","call_id":"call_f8ce3893182ed908f32375a7","args":{},"prompt":"Go from review to accepted?","json_schema":{"additionalProperties":false,"properties":{},"title":"_done","type":"object"},"policy":[{"roles":["finance"]}],"started_by":"sam","move":{"source":"review","dest":"accepted"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 3733854663571867177);
INSERT INTO public.fsm_agent_actions VALUES (20, '4475517642140e570a55f1e7ccec08b9', '', 23, 'traveller', 'question', 'ask_human', 'pending', 1, '{"id":"4475517642140e570a55f1e7ccec08b9","run_id":"undo-owed","agent":"traveller","kind":"question","tool":"ask_human","call_id":"call_24448c162ff9c14a9a7e9625","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (21, 'ad1a9e7b0a58de103d98e30c7c4e0012', '', 30, 'payer', 'approval', 'pay', 'pending', 0, '{"id":"ad1a9e7b0a58de103d98e30c7c4e0012","run_id":"untold","agent":"payer","kind":"approval","tool":"pay","call_id":"call_1b3978cfa0cc20560ff0a675","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, -2908148825707779543);
INSERT INTO public.fsm_agent_actions VALUES (22, 'dfd8f05c1e6e79b4975fa82499ba4a9e', '', 31, 'traveller', 'question', 'ask_human', 'pending', 1, '{"id":"dfd8f05c1e6e79b4975fa82499ba4a9e","run_id":"exported","agent":"traveller","kind":"question","tool":"ask_human","call_id":"call_78dd6e6b331501cb8189ba20","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (23, '808e46f50481b203ec9fea17c20b1033', 'calls', 32, 'tool:credit', 'approval', 'credit', 'pending', 0, '{"id":"808e46f50481b203ec9fea17c20b1033","run_id":"a3f98846879e01a02c38b29c1b8fe74d","agent":"tool:credit","tenant":"calls","labels":{"ticket":"waiting"},"kind":"approval","tool":"credit","call_id":"call_ae0d716d2ed35df6509a386d","args":{"amount":"20"},"prompt":"Run credit?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"credit","type":"object"},"policy":[{"when":"amount is over 5"}],"created_at":"2026-01-01T00:00:00Z"}', NULL, -134777552906748255);
INSERT INTO public.fsm_agent_actions VALUES (24, 'f6ad06ec462c9c07c6660e15304c018d', 'calls', 33, 'tool:credit', 'approval', 'credit', 'rejected', 0, '{"id":"f6ad06ec462c9c07c6660e15304c018d","run_id":"80fb6bf943468d73e4e64990191f9b61","agent":"tool:credit","tenant":"calls","labels":{"ticket":"rejected"},"kind":"approval","status":"rejected","tool":"credit","call_id":"call_ff270ecea8d6555a23de935f","args":{"amount":"20"},"prompt":"Run credit?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"credit","type":"object"},"policy":[{"when":"amount is over 5"}],"decisions":[{"action_id":"f6ad06ec462c9c07c6660e15304c018d","verdict":"reject","reason":"Not ours.","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana","closed_because":"Not ours."}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (33, '152e76443b691668ad40640de490a1b5', 'background', 48, 'chatter', 'approval', 'later', 'pending', 0, '{"id":"152e76443b691668ad40640de490a1b5","run_id":"866e87a8238ab4516b8e047874f156ee","agent":"chatter","tenant":"background","kind":"approval","tool":"later","call_id":"call_d41cffe8b6f5aca5542c4c88","args":{"what":"c"},"prompt":"Run later?","json_schema":{"additionalProperties":false,"properties":{"what":{"title":"What"}},"required":["what"],"title":"later","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}', NULL, 1602510858948048843);
INSERT INTO public.fsm_agent_actions VALUES (34, 'bf729c7c152e86580869364be6544174', 'background', 50, 'chatter', 'question', 'ask_human', 'pending', 0, '{"id":"bf729c7c152e86580869364be6544174","run_id":"asking","agent":"chatter","tenant":"background","kind":"question","tool":"ask_human","call_id":"call_197e57c3da1be86959a9580b","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (25, '45357f04fba8439e29d1f81cd719cc8b', 'calls', 34, 'tool:credit', 'approval', 'credit', 'approved', 0, '{"id":"45357f04fba8439e29d1f81cd719cc8b","run_id":"561ace39a3e9d27b1c3299df850f0105","agent":"tool:credit","tenant":"calls","labels":{"ticket":"edited"},"kind":"approval","status":"approved","tool":"credit","call_id":"call_be18dcbe8c941c1fa55baac5","args":{"amount":"10"},"proposed_args":{"amount":"20"},"prompt":"Run credit?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"credit","type":"object"},"policy":[{"when":"amount is over 5"}],"decisions":[{"action_id":"45357f04fba8439e29d1f81cd719cc8b","verdict":"approve","args":{"amount":"10"},"by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (26, 'dcaa4a7b7226b0c532075b935edb9144', 'grants', 35, 'tool:top_up', 'approval', 'top_up', 'approved', 1, '{"id":"dcaa4a7b7226b0c532075b935edb9144","run_id":"f4ab64029b2ae3c2a3f97e6590127b89","agent":"tool:top_up","tenant":"grants","kind":"approval","status":"approved","tool":"top_up","call_id":"call_378c1b9ae9f66e0a8ac7833b","args":{"amount":"60"},"prompt":"Run top_up?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"top_up","type":"object"},"policy":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}],"standing":[{"grant_id":"d28988a265e2496881dd43af4b33d37f","by":"dana","roles":["finance"],"used_at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (27, '44dd783577277e7502ebae298baf0aec', 'grants', 35, 'tool:top_up', 'in_doubt', 'top_up', 'pending', 1, '{"id":"44dd783577277e7502ebae298baf0aec","run_id":"f4ab64029b2ae3c2a3f97e6590127b89","agent":"tool:top_up","tenant":"grants","kind":"in_doubt","tool":"top_up","call_id":"call_378c1b9ae9f66e0a8ac7833b","args":{"amount":"60"},"prompt":"It is unknown whether top_up happened: InDoubt: the bank did not answer. Find out, and resolve this action.","policy":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}],"doubt":{"about":"call","reason":"InDoubt: the bank did not answer","idempotency_key":"a68159ef45322147567f625e8f9c06da","started_at":"2026-01-01T00:00:00Z","attempts":1,"approved_by":["dana"]},"created_at":"2026-01-01T00:00:00Z"}', NULL, 6743829659057334406);
INSERT INTO public.fsm_agent_actions VALUES (28, '802ff41c8c978ba0005b5edbc07576ea', 'grants', 37, 'tool:top_up', 'approval', 'top_up', 'pending', 1, '{"id":"802ff41c8c978ba0005b5edbc07576ea","run_id":"e18d20857c51ad93f4aa161fb7a4ad3e","agent":"tool:top_up","tenant":"grants","kind":"approval","tool":"top_up","call_id":"call_9b58198cb08ea20350473f03","args":{"amount":"70"},"prompt":"Run top_up?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"top_up","type":"object"},"policy":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}],"created_at":"2026-01-01T00:00:00Z"}', NULL, 1141761636687385198);
INSERT INTO public.fsm_agent_actions VALUES (29, '293da31f5acf04156818ebcceac0549f', 'files', 38, 'asker', 'question', 'ask_human', 'pending', 0, '{"id":"293da31f5acf04156818ebcceac0549f","run_id":"files","agent":"asker","tenant":"files","kind":"question","tool":"ask_human","call_id":"call_b445f79e1623b71b376393e0","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (30, '2dc1c1dc895ddbca3e7128d602acb400', 'files', 39, 'tool:archive', 'approval', 'archive', 'approved', 0, '{"id":"2dc1c1dc895ddbca3e7128d602acb400","run_id":"561ace39a3e9d27b1c3299df850f0105","agent":"tool:archive","tenant":"files","kind":"approval","status":"approved","tool":"archive","call_id":"call_ee5602ad6134763453cf0a10","args":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"proposed_args":{"scan":{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}},"prompt":"Run archive?","json_schema":{"additionalProperties":false,"properties":{"scan":{"description":"The handle of a file in this conversation. It begins with file_.","format":"file","title":"Scan","type":"string"}},"required":["scan"],"title":"archive","type":"object"},"policy":[{}],"decisions":[{"action_id":"2dc1c1dc895ddbca3e7128d602acb400","verdict":"approve","args":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana","files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}],"proposed_files":[{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}]}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (31, '1273997d36af76c00e3d08acaf5f446d', 'background', 44, 'chatter', 'approval', 'later', 'approved', 0, '{"id":"1273997d36af76c00e3d08acaf5f446d","run_id":"f100e91b9fe3ef5fcaab8432d104400e","agent":"chatter","tenant":"background","kind":"approval","status":"approved","tool":"later","call_id":"call_16aa388d7c402b7a5126ced3","args":{"what":"a"},"prompt":"Run later?","json_schema":{"additionalProperties":false,"properties":{"what":{"title":"What"}},"required":["what"],"title":"later","type":"object"},"policy":[{}],"decisions":[{"action_id":"1273997d36af76c00e3d08acaf5f446d","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (32, 'd390e1b6cf41d04b5d1bc800ced101cb', 'background', 46, 'chatter', 'approval', 'later', 'rejected', 0, '{"id":"d390e1b6cf41d04b5d1bc800ced101cb","run_id":"65ca44e932422646f81eea6376d4d73d","agent":"chatter","tenant":"background","kind":"approval","status":"rejected","tool":"later","call_id":"call_688903d359389d70c92714c2","args":{"what":"b"},"prompt":"Run later?","json_schema":{"additionalProperties":false,"properties":{"what":{"title":"What"}},"required":["what"],"title":"later","type":"object"},"policy":[{}],"decisions":[{"action_id":"d390e1b6cf41d04b5d1bc800ced101cb","verdict":"reject","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (35, 'd9c9103bb8f47fab4cbbef8aa9f9dc02', 'parallel', 51, 'team', 'child', 'writer', 'pending', 1, '{"id":"d9c9103bb8f47fab4cbbef8aa9f9dc02","run_id":"team","agent":"team","tenant":"parallel","kind":"child","tool":"writer","call_id":"call_bab73a36f8a55e72f30893b2","args":{"input":"Write"},"prompt":"Agent writer is at work, in run 4415530cd1b8f6018c6d8930af84f321.","child_id":"4415530cd1b8f6018c6d8930af84f321","created_at":"2026-01-01T00:00:00Z"}', NULL, -4640260518141316336);
INSERT INTO public.fsm_agent_actions VALUES (36, '4428f5434418f4cfd8296e34284383e8', 'parallel', 51, 'team', 'child', 'writer', 'pending', 1, '{"id":"4428f5434418f4cfd8296e34284383e8","run_id":"team","agent":"team","tenant":"parallel","kind":"child","tool":"writer","call_id":"call_4fe1de7ecd0d9f45bdfa3924","args":{"input":"Write"},"prompt":"Agent writer is at work, in run 291a3cb3fb658b9b7d10f58cbe17487c.","child_id":"291a3cb3fb658b9b7d10f58cbe17487c","created_at":"2026-01-01T00:00:00Z"}', NULL, -4640260518141316336);
INSERT INTO public.fsm_agent_actions VALUES (37, '5fdf553f9bbea7daf04e1a1e918c37ea', 'parallel', 52, 'writer', 'approval', 'review', 'pending', 0, '{"id":"5fdf553f9bbea7daf04e1a1e918c37ea","run_id":"4415530cd1b8f6018c6d8930af84f321","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_ad545845406fa76a","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}', NULL, 1602510858948048843);
INSERT INTO public.fsm_agent_actions VALUES (38, 'c8acae7abd5059a15e7256a4a50b5008', 'parallel', 53, 'writer', 'approval', 'review', 'pending', 0, '{"id":"c8acae7abd5059a15e7256a4a50b5008","run_id":"291a3cb3fb658b9b7d10f58cbe17487c","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_f1f943d38a0079cb","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}', NULL, 1602510858948048843);
INSERT INTO public.fsm_agent_actions VALUES (40, '2559359fbf2013251800ebadbb3235f5', 'parallel', 54, 'change', 'approval', 'legal', 'pending', 0, '{"id":"2559359fbf2013251800ebadbb3235f5","run_id":"forked","agent":"change","tenant":"parallel","kind":"approval","tool":"legal","call_id":"branch_legal:call_868afccf95dfeb71ee2c29e7","args":{"what":"forked"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"branch":{"name":"legal","tool":"review","call_id":"call_868afccf95dfeb71ee2c29e7","stage":"new"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 5005229490464354604);
INSERT INTO public.fsm_agent_actions VALUES (39, '437e798d7eae9cdd8c1b8af5da92b873', 'parallel', 54, 'change', 'approval', 'review', 'approved', 0, '{"id":"437e798d7eae9cdd8c1b8af5da92b873","run_id":"forked","agent":"change","tenant":"parallel","kind":"approval","status":"approved","tool":"review","call_id":"call_868afccf95dfeb71ee2c29e7","args":{"what":"forked"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"437e798d7eae9cdd8c1b8af5da92b873","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (41, 'eb2b4b093039b4985594ba385d543962', 'parallel', 55, 'change', 'approval', 'review', 'approved', 0, '{"id":"eb2b4b093039b4985594ba385d543962","run_id":"rolling back","agent":"change","tenant":"parallel","kind":"approval","status":"approved","tool":"review","call_id":"call_4d6e749a7bc081448efcaec9","args":{"what":"rolling back"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"eb2b4b093039b4985594ba385d543962","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (42, '45559dcaf33cfd12dcaea2d239c94b42', 'parallel', 55, 'change', 'approval', 'legal', 'rejected', 0, '{"id":"45559dcaf33cfd12dcaea2d239c94b42","run_id":"rolling back","agent":"change","tenant":"parallel","kind":"approval","status":"rejected","tool":"legal","call_id":"branch_legal:call_4d6e749a7bc081448efcaec9","args":{"what":"rolling back"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"decisions":[{"action_id":"45559dcaf33cfd12dcaea2d239c94b42","verdict":"reject","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"branch":{"name":"legal","tool":"review","call_id":"call_4d6e749a7bc081448efcaec9","stage":"new"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (43, '070c8bc583a29ff8bef1a94a8620efcf', 'parallel', 56, 'change', 'approval', 'review', 'approved', 0, '{"id":"070c8bc583a29ff8bef1a94a8620efcf","run_id":"rolled back","agent":"change","tenant":"parallel","kind":"approval","status":"approved","tool":"review","call_id":"call_3dd5dbcfa8b04764a82fda92","args":{"what":"rolled back"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"070c8bc583a29ff8bef1a94a8620efcf","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (44, '2c9c819e2c6c4d98bd0c3368b56ed212', 'parallel', 56, 'change', 'approval', 'legal', 'rejected', 0, '{"id":"2c9c819e2c6c4d98bd0c3368b56ed212","run_id":"rolled back","agent":"change","tenant":"parallel","kind":"approval","status":"rejected","tool":"legal","call_id":"branch_legal:call_3dd5dbcfa8b04764a82fda92","args":{"what":"rolled back"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"decisions":[{"action_id":"2c9c819e2c6c4d98bd0c3368b56ed212","verdict":"reject","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"branch":{"name":"legal","tool":"review","call_id":"call_3dd5dbcfa8b04764a82fda92","stage":"new"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (45, '07adecd772f8b0d169a61730149bbf00', 'costs', 57, 'spender', 'child', 'writer', 'pending', 1, '{"id":"07adecd772f8b0d169a61730149bbf00","run_id":"spender","agent":"spender","tenant":"costs","labels":{"team":"a"},"kind":"child","tool":"writer","call_id":"call_b7912001b55cdee23123e86a","args":{"input":"Write"},"prompt":"Agent writer is at work, in run b674f1de2791c973c276d2fb7ec9f98b.","child_id":"b674f1de2791c973c276d2fb7ec9f98b","created_at":"2026-01-01T00:00:00Z"}', NULL, -4640260518141316336);
INSERT INTO public.fsm_agent_actions VALUES (46, '3f9fd41b92183e3b2d9a53d25db27f2d', 'costs', 58, 'writer', 'approval', 'review', 'pending', 0, '{"id":"3f9fd41b92183e3b2d9a53d25db27f2d","run_id":"b674f1de2791c973c276d2fb7ec9f98b","agent":"writer","tenant":"costs","labels":{"team":"a"},"kind":"approval","tool":"review","call_id":"review_cbcbe02243df4805","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}', NULL, 1602510858948048843);
INSERT INTO public.fsm_agent_actions VALUES (47, '0589e653d64372c7e1387ba96d4330d5', 'scheduled', 59, 'asker', 'question', 'ask_human', 'pending', 0, '{"id":"0589e653d64372c7e1387ba96d4330d5","run_id":"87a9b21b152c5d92b95b8f29e7c85a1e","agent":"asker","tenant":"scheduled","labels":{"schedule":"weekly","scheduled_for":"2025-12-29T09:00:00+01:00"},"kind":"question","tool":"ask_human","call_id":"call_faab2aed811aed0ceb0f1dd5","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (49, '809789d208951469c28960dfc5e48b57', 'sealed', 61, 'payer', 'approval', 'pay', 'approved', 0, '{"id":"809789d208951469c28960dfc5e48b57","run_id":"approved","agent":"payer","tenant":"sealed","kind":"approval","status":"approved","tool":"pay","call_id":"call_697c3c7fb3ee023bfa40d048","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"809789d208951469c28960dfc5e48b57","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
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
INSERT INTO public.fsm_agent_grants VALUES (1, 'd28988a265e2496881dd43af4b33d37f', 'grants', 'top_up', 'dana', '', '', 1767830400, '{"id":"d28988a265e2496881dd43af4b33d37f","tool":"top_up","by":"dana","roles":["finance"],"tenant":"grants","where":{"amount":{"le":60}},"total":{"amount":"99.50"},"uses":5,"created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-08T00:00:00Z","used":1,"spent":{"amount":"60"}}');
INSERT INTO public.fsm_agent_grants VALUES (2, 'a2a98479f5d24400b6747cba2d217ff9', 'sealed', 'other', 'dana', '', '', 1767225600, '{"id":"a2a98479f5d24400b6747cba2d217ff9","tool":"other","by":"dana","roles":["finance"],"tenant":"sealed","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-08T00:00:00Z","revoked_at":"2026-01-01T00:00:00Z","revoked_by":"dana"}');
INSERT INTO public.fsm_agent_journal VALUES (4294967298, 2, 'claim', 'idle', 'running', 1762041600, NULL, NULL, '', NULL, 817969235, NULL);
INSERT INTO public.fsm_agent_journal VALUES (4294967297, 1, 'start', NULL, 'idle', 1762041600, NULL, NULL, '', NULL, 817969235, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (4294967299, 3, 'recover', 'running', 'idle', 1767225600, NULL, NULL, '', NULL, -1105871277, NULL);
INSERT INTO public.fsm_agent_journal VALUES (4294967300, 4, 'late_result', 'idle', 'idle', 1767225600, NULL, NULL, 'a driver outlived its lease, so the run keeps a longer one', NULL, 1652618290, NULL);
INSERT INTO public.fsm_agent_journal VALUES (6442450946, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -488439119, NULL);
INSERT INTO public.fsm_agent_journal VALUES (6442450945, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -488439119, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (6442450948, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '442c4a431afed08586bed9b418bcc341', '', NULL, -1699229835, NULL);
INSERT INTO public.fsm_agent_journal VALUES (6442450947, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -1699229835, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_af15ad276a85c161d07753c5","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_af15ad276a85c161d07753c5"],"opened":["442c4a431afed08586bed9b418bcc341"]}');
INSERT INTO public.fsm_agent_journal VALUES (6442450950, 6, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling pay', NULL, 1807780219, '{"started":[["call_af15ad276a85c161d07753c5","306d75dc1621b699","3c9425d8521174400f2bc5cf84c96b50"]]}');
INSERT INTO public.fsm_agent_journal VALUES (6442450949, 5, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '442c4a431afed08586bed9b418bcc341', 'approved pay', NULL, 1807780219, '{"closed":["442c4a431afed08586bed9b418bcc341"]}');
INSERT INTO public.fsm_agent_journal VALUES (6442450951, 7, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'pay returned', NULL, 2003237890, '{"messages":[{"role":"tool","content":"paid","call_id":"call_af15ad276a85c161d07753c5"}]}');
INSERT INTO public.fsm_agent_journal VALUES (6442450952, 8, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -1427418588, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"paid"}],"output":"paid"}');
INSERT INTO public.fsm_agent_journal VALUES (8589934594, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -29912753, NULL);
INSERT INTO public.fsm_agent_journal VALUES (8589934593, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -29912753, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (8589934596, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '5afa322262f8a8c011fdfabd14502926', '', NULL, 561621425, NULL);
INSERT INTO public.fsm_agent_journal VALUES (8589934595, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 561621425, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_5d1b7c54fb538fb1f1ee0089","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_5d1b7c54fb538fb1f1ee0089"],"opened":["5afa322262f8a8c011fdfabd14502926"]}');
INSERT INTO public.fsm_agent_journal VALUES (8589934598, 6, 'cancel', 'resuming', 'cancelled', 1767225600, 'dana', NULL, 'Not ours.', NULL, 629543226, NULL);
INSERT INTO public.fsm_agent_journal VALUES (8589934597, 5, 'reject', 'awaiting_input', 'resuming', 1767225600, 'dana', '5afa322262f8a8c011fdfabd14502926', 'rejected pay; reason: Not ours.', NULL, 629543226, '{"closed":["5afa322262f8a8c011fdfabd14502926"],"messages":[{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again. Their reason: Not ours.","call_id":"call_5d1b7c54fb538fb1f1ee0089","is_error":true}]}');
INSERT INTO public.fsm_agent_journal VALUES (10737418242, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1222165954, NULL);
INSERT INTO public.fsm_agent_journal VALUES (10737418241, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1222165954, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (10737418243, 3, 'fail', 'running', 'failed', 1767225600, NULL, NULL, 'the model is unavailable', NULL, 1173291053, '{"error":"the model is unavailable"}');
INSERT INTO public.fsm_agent_journal VALUES (12884901890, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 319022680, NULL);
INSERT INTO public.fsm_agent_journal VALUES (12884901889, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 319022680, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (12884901891, 3, 'defer', 'running', 'idle', 1767225600, NULL, NULL, 'trying the model again in 60.0 s: the model is unavailable', NULL, 341418166, NULL);
INSERT INTO public.fsm_agent_journal VALUES (15032385537, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1709495066, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (17179869186, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 947696907, NULL);
INSERT INTO public.fsm_agent_journal VALUES (17179869185, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 947696907, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (17179869188, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '2568c5f02b14ef718acadb825e85aaf0', '', NULL, 677515200, NULL);
INSERT INTO public.fsm_agent_journal VALUES (17179869187, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 677515200, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_e94bb708b813c964e9f58771","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_e94bb708b813c964e9f58771"],"opened":["2568c5f02b14ef718acadb825e85aaf0"]}');
INSERT INTO public.fsm_agent_journal VALUES (17179869189, 5, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '2568c5f02b14ef718acadb825e85aaf0', 'approved pay', NULL, 1786441138, '{"closed":["2568c5f02b14ef718acadb825e85aaf0"]}');
INSERT INTO public.fsm_agent_journal VALUES (19327352834, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 427350836, NULL);
INSERT INTO public.fsm_agent_journal VALUES (19327352833, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 427350836, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (19327352836, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '1c50b3bd0b6d984891a3d10698562ce2', '', NULL, 914164479, NULL);
INSERT INTO public.fsm_agent_journal VALUES (19327352835, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 914164479, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_19c591aedfe90c3d0109de5e","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_19c591aedfe90c3d0109de5e"],"opened":["1c50b3bd0b6d984891a3d10698562ce2"]}');
INSERT INTO public.fsm_agent_journal VALUES (19327352837, 5, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '1c50b3bd0b6d984891a3d10698562ce2', 'approved pay', NULL, 1704854394, '{"closed":["1c50b3bd0b6d984891a3d10698562ce2"]}');
INSERT INTO public.fsm_agent_journal VALUES (19327352838, 6, 'hold', 'resuming', 'resuming', 1767225600, NULL, NULL, '', NULL, 752627897, NULL);
INSERT INTO public.fsm_agent_journal VALUES (21474836482, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1390504252, NULL);
INSERT INTO public.fsm_agent_journal VALUES (21474836481, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -1390504252, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (21474836484, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'a911bdf637acfd28144974197f645792', '', NULL, -278592906, NULL);
INSERT INTO public.fsm_agent_journal VALUES (21474836483, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -278592906, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_02fabe73b18704613d217f26","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_02fabe73b18704613d217f26"],"opened":["a911bdf637acfd28144974197f645792"]}');
INSERT INTO public.fsm_agent_journal VALUES (23622320130, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 2050879387, NULL);
INSERT INTO public.fsm_agent_journal VALUES (23622320129, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 2050879387, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (23622320132, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'ba3471afd4582d7b1f6e39b66f86ee6b', '', NULL, -729917209, NULL);
INSERT INTO public.fsm_agent_journal VALUES (23622320131, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -729917209, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_9997996b787382fbfe43dac5","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_9997996b787382fbfe43dac5"],"opened":["ba3471afd4582d7b1f6e39b66f86ee6b"]}');
INSERT INTO public.fsm_agent_journal VALUES (25769803778, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1092533251, NULL);
INSERT INTO public.fsm_agent_journal VALUES (25769803777, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -1092533251, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (25769803780, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'e567415be6d0c95a091a2133de5a4e03', '', NULL, -97131094, NULL);
INSERT INTO public.fsm_agent_journal VALUES (25769803779, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -97131094, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_9bdf1cc065c425d9b7b89024","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_9bdf1cc065c425d9b7b89024"],"opened":["e567415be6d0c95a091a2133de5a4e03"]}');
INSERT INTO public.fsm_agent_journal VALUES (27917287426, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -106265057, NULL);
INSERT INTO public.fsm_agent_journal VALUES (27917287425, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -106265057, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (27917287428, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'a2d297ce0d65a6368f9bffdaf0322e36', '', NULL, 1364780839, NULL);
INSERT INTO public.fsm_agent_journal VALUES (27917287427, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 1364780839, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_89e94d34cce514558e9e1a1d","name":"pay","args":{"amount":"900"}}]}],"gated":["call_89e94d34cce514558e9e1a1d"],"opened":["a2d297ce0d65a6368f9bffdaf0322e36"]}');
INSERT INTO public.fsm_agent_journal VALUES (27917287429, 5, 'approve', 'awaiting_input', 'awaiting_input', 1767225600, 'dana', 'a2d297ce0d65a6368f9bffdaf0322e36', 'voted for pay, which still needs finance', NULL, 398081625, '{"voted":["a2d297ce0d65a6368f9bffdaf0322e36"]}');
INSERT INTO public.fsm_agent_journal VALUES (30064771074, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 2141384588, NULL);
INSERT INTO public.fsm_agent_journal VALUES (30064771073, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 2141384588, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (30064771076, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '07dcf895deb117a6535f9636ac45f805', '', NULL, 512438690, NULL);
INSERT INTO public.fsm_agent_journal VALUES (30064771075, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 512438690, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_411b0b66927641c9aa295241","name":"pay","args":{"amount":"900"}}]}],"gated":["call_411b0b66927641c9aa295241"],"opened":["07dcf895deb117a6535f9636ac45f805"]}');
INSERT INTO public.fsm_agent_journal VALUES (30064771077, 5, 'approve', 'awaiting_input', 'awaiting_input', 1767225600, 'dana', '07dcf895deb117a6535f9636ac45f805', 'changed amount from "900" to "750"; voted for pay, which still needs finance', NULL, -326368610, '{"edits":[["call_411b0b66927641c9aa295241","A person (dana) changed amount from \"900\" to \"750\" before approving, and the call ran with that change. Do not repeat it with the original arguments."]],"closed":["07dcf895deb117a6535f9636ac45f805"],"gated":["call_411b0b66927641c9aa295241"],"opened":["86f716c73597c6516df8aaf4b294187d"],"voted":["86f716c73597c6516df8aaf4b294187d"]}');
INSERT INTO public.fsm_agent_journal VALUES (32212254722, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 281743220, NULL);
INSERT INTO public.fsm_agent_journal VALUES (32212254721, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 281743220, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (32212254723, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, 178661957, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_eeef6b80bacd7969892d492c","name":"ask_human","args":{"question":"Go on?"}}]}],"also_started":["call_eeef6b80bacd7969892d492c"]}');
INSERT INTO public.fsm_agent_journal VALUES (32212254725, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '5886b91f02b112ab196c1eba9db216b5', '', NULL, 1154552217, NULL);
INSERT INTO public.fsm_agent_journal VALUES (32212254724, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, 1154552217, '{"opened":["5886b91f02b112ab196c1eba9db216b5"]}');
INSERT INTO public.fsm_agent_journal VALUES (34359738370, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1740807963, NULL);
INSERT INTO public.fsm_agent_journal VALUES (34359738369, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 1740807963, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (34359738371, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling wire', NULL, -1899802049, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_8f0d6d65fc3d6505deb354fe","name":"wire"}]}],"started":[["call_8f0d6d65fc3d6505deb354fe","ec560728c74d500e","eee887aeba6562e634a82ee1c62a31ba"]]}');
INSERT INTO public.fsm_agent_journal VALUES (34359738373, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'f93200545f613eaa0e78bef6afc1e985', '', NULL, 966354914, NULL);
INSERT INTO public.fsm_agent_journal VALUES (34359738372, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'no outcome from wire: InDoubt: the bank did not answer; wire is in doubt: InDoubt: the bank did not answer', NULL, 966354914, '{"tracebacks":[["call_8f0d6d65fc3d6505deb354fe","wire","Traceback (most recent call last):\n  File \"fsm_agent/runtime/tool_calls.py\", line 123, in attempt\n    value = await _final_value(host, await host.call(partial(bound, **given)))\n                                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"fsm_agent/runtime/hosts.py\", line 255, in call\n    result = function()\n             ^^^^^^^^^^\n  File \"tests/support/frozen.py\", line 87, in wire\n    raise InDoubt(\"the bank did not answer\")\nInDoubt: the bank did not answer"]],"opened":["f93200545f613eaa0e78bef6afc1e985"]}');
INSERT INTO public.fsm_agent_journal VALUES (36507222018, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1578252636, NULL);
INSERT INTO public.fsm_agent_journal VALUES (36507222017, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 1578252636, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (36507222019, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling nap', NULL, -152152865, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_856a883b9b25922589d1b449","name":"nap"}]}],"started":[["call_856a883b9b25922589d1b449","965fdf4be120e395","f793735781a28bdb802649139db97d4a"]]}');
INSERT INTO public.fsm_agent_journal VALUES (36507222021, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '1bb33a637afb73d00eadd49b8d9b5449', '', NULL, -458476412, NULL);
INSERT INTO public.fsm_agent_journal VALUES (36507222020, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'nap waits', NULL, -458476412, '{"opened":["1bb33a637afb73d00eadd49b8d9b5449"]}');
INSERT INTO public.fsm_agent_journal VALUES (38654705666, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1098757332, NULL);
INSERT INTO public.fsm_agent_journal VALUES (38654705665, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 1098757332, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (38654705667, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling invoice', NULL, 1895284526, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_9b89e42c81c616e86d536d5a","name":"invoice"}]}],"started":[["call_9b89e42c81c616e86d536d5a","2f1df26b5fdee676","f065edec1375f6213114ecb35372a371"]]}');
INSERT INTO public.fsm_agent_journal VALUES (38654705669, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '02dd4b0a840b5546917d5d5d926b5429', '', NULL, -609261716, NULL);
INSERT INTO public.fsm_agent_journal VALUES (38654705668, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'invoice waits', NULL, -609261716, '{"opened":["02dd4b0a840b5546917d5d5d926b5429"]}');
INSERT INTO public.fsm_agent_journal VALUES (40802189314, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1673881379, NULL);
INSERT INTO public.fsm_agent_journal VALUES (40802189313, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -1673881379, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (40802189316, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '639db53280913f6c043ead8b3ed17b34', 'calling payer', NULL, 1479683767, '{"started":[["call_e4846ab2e270e87946755eec","4258c13788bb8c50","c0f22cd0cb3dc8fa6dfff9b74739cc70"]],"opened":["639db53280913f6c043ead8b3ed17b34"]}');
INSERT INTO public.fsm_agent_journal VALUES (40802189315, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 1479683767, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_e4846ab2e270e87946755eec","name":"payer","args":{"input":"Pay it"}}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (42949672961, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 1479683767, '{"input":"Pay it","messages":[{"role":"user","content":"Pay it"}]}');
INSERT INTO public.fsm_agent_journal VALUES (42949672962, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -125076796, NULL);
INSERT INTO public.fsm_agent_journal VALUES (42949672964, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '3606b496cb36b9edd1cceaf05951eaeb', '', NULL, 1840797953, NULL);
INSERT INTO public.fsm_agent_journal VALUES (42949672963, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 1840797953, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_b2bdd4f2c4e6eb03ea8bab2c","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_b2bdd4f2c4e6eb03ea8bab2c"],"opened":["3606b496cb36b9edd1cceaf05951eaeb"]}');
INSERT INTO public.fsm_agent_journal VALUES (40802189317, 5, 'child', 'awaiting_input', 'awaiting_input', 1767225600, NULL, '639db53280913f6c043ead8b3ed17b34', 'payer waits for pay', NULL, 1840797953, NULL);
INSERT INTO public.fsm_agent_journal VALUES (45097156610, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1937389870, NULL);
INSERT INTO public.fsm_agent_journal VALUES (45097156609, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -1937389870, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (45097156612, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '1308f95de32a6d4fb62084fca650712c', '', NULL, 259979466, '{"gated":["review_3473beda80188754"],"opened":["1308f95de32a6d4fb62084fca650712c"]}');
INSERT INTO public.fsm_agent_journal VALUES (45097156611, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 259979466, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"A draft."}]}');
INSERT INTO public.fsm_agent_journal VALUES (47244640258, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, 'calling submit', 'draft', 269465978, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_223853b84cc43d4e3f61a656","name":"submit"}]}],"also_started":["call_223853b84cc43d4e3f61a656"]}');
INSERT INTO public.fsm_agent_journal VALUES (47244640257, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', 'draft', 269465978, '{"input":"Go","vars":[[["what"],"taxi"]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (47244640260, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '2bb2cd9edaee2bd4772504798807cd34', '', 'review', -1835772699, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_f8ce3893182ed908f32375a7","name":"accept"}]}],"gated":["call_f8ce3893182ed908f32375a7"],"opened":["2bb2cd9edaee2bd4772504798807cd34"]}');
INSERT INTO public.fsm_agent_journal VALUES (47244640259, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'submit returned; stage draft → review', 'review', -1835772699, '{"messages":[{"role":"tool","content":"Done.","call_id":"call_223853b84cc43d4e3f61a656"}],"moves":[["submit","draft","review"]]}');
INSERT INTO public.fsm_agent_journal VALUES (49392123906, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -575815850, NULL);
INSERT INTO public.fsm_agent_journal VALUES (49392123905, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -575815850, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (49392123907, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling book', NULL, 226094055, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_ee7b0f10cacdfa601d1cbcfe","name":"book","args":{"what":"hotel"}}]}],"started":[["call_ee7b0f10cacdfa601d1cbcfe","a92944eefe1690e2","8da3372249a48fcf2bb2c38ac9c93c28"]]}');
INSERT INTO public.fsm_agent_journal VALUES (49392123908, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'book returned', NULL, 1353758834, '{"deeds":[{"id":"cafdc3aea3f10f7d","tool":"book","stage":null,"given":{"what":"hotel"},"args":{"what":"hotel"},"result":"B-17"}],"messages":[{"role":"tool","content":"B-17","call_id":"call_ee7b0f10cacdfa601d1cbcfe"}]}');
INSERT INTO public.fsm_agent_journal VALUES (49392123909, 5, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, -993456621, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_24448c162ff9c14a9a7e9625","name":"ask_human","args":{"question":"Go on?"}}]}],"also_started":["call_24448c162ff9c14a9a7e9625"]}');
INSERT INTO public.fsm_agent_journal VALUES (49392123911, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '4475517642140e570a55f1e7ccec08b9', '', NULL, 872029365, NULL);
INSERT INTO public.fsm_agent_journal VALUES (49392123910, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, 872029365, '{"opened":["4475517642140e570a55f1e7ccec08b9"]}');
INSERT INTO public.fsm_agent_journal VALUES (51539607553, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 761166780, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (51539607554, 2, 'steer', 'idle', 'idle', 1767225600, NULL, NULL, '', NULL, -1794343453, '{"queue":[["steering","f86ec477d6cf2dbe","Be quick ☃\u0000"]]}');
INSERT INTO public.fsm_agent_journal VALUES (51539607555, 3, 'follow_up', 'idle', 'idle', 1767225600, NULL, NULL, '', NULL, 1382121349, '{"queue":[["follow_ups","77dbb1f1ff20a36d","And then?"]]}');
INSERT INTO public.fsm_agent_journal VALUES (51539607556, 4, 'signal', 'idle', 'idle', 1767225600, NULL, NULL, 'signal paid', NULL, 1709888661, '{"queue":[["signals","ca2f463e497c4909","[\"paid\",{\"amount\":120}]"]]}');
INSERT INTO public.fsm_agent_journal VALUES (53687091202, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 754037864, NULL);
INSERT INTO public.fsm_agent_journal VALUES (53687091201, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 754037864, '{"input":"Add tea","messages":[{"role":"user","content":"Add tea"}]}');
INSERT INTO public.fsm_agent_journal VALUES (53687091203, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling add_to_cart', NULL, 2057085610, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_9f755e3e1028bb7f3a9e2b9d","name":"add_to_cart","args":{"item":"tea"}}]}],"started":[["call_9f755e3e1028bb7f3a9e2b9d","38152941339fa508","9d0a31cb0f95d8c8740dc62486a90d3c"]]}');
INSERT INTO public.fsm_agent_journal VALUES (53687091204, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'add_to_cart returned', NULL, -220747929, '{"messages":[{"role":"tool","content":"added","call_id":"call_9f755e3e1028bb7f3a9e2b9d"}]}');
INSERT INTO public.fsm_agent_journal VALUES (53687091205, 5, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -1168596797, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Noted."}],"output":"Noted."}');
INSERT INTO public.fsm_agent_journal VALUES (55834574850, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1351798220, NULL);
INSERT INTO public.fsm_agent_journal VALUES (55834574849, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1351798220, '{"input":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? ","messages":[{"role":"user","content":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? "}]}');
INSERT INTO public.fsm_agent_journal VALUES (55834574851, 3, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -794654761, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Noted."}],"output":"Noted."}');
INSERT INTO public.fsm_agent_journal VALUES (57982058498, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -654913277, NULL);
INSERT INTO public.fsm_agent_journal VALUES (57982058497, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -654913277, '{"input":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? ","messages":[{"role":"user","content":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? "}]}');
INSERT INTO public.fsm_agent_journal VALUES (57982058499, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, '6 message(s) left the context window', NULL, 1350122675, '{"summary":{"text":"SUMMARY: a parcel is late."}}');
INSERT INTO public.fsm_agent_journal VALUES (57982058500, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 2120872698, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Noted."}],"output":"Noted."}');
INSERT INTO public.fsm_agent_journal VALUES (60129542146, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1361823034, NULL);
INSERT INTO public.fsm_agent_journal VALUES (73014444036, 4, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling credit', NULL, 35954529, '{"started":[["call_be18dcbe8c941c1fa55baac5","cf8c51b1aca6e026","ab108513551f760d36b40c700b0120c9"]]}');
INSERT INTO public.fsm_agent_journal VALUES (60129542145, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1361823034, '{"input":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? ","messages":[{"role":"user","content":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? "}]}');
INSERT INTO public.fsm_agent_journal VALUES (60129542147, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, '2 message(s) left the context window', NULL, 404082271, '{"summary":{"text":"SUMMARY: a parcel is late."}}');
INSERT INTO public.fsm_agent_journal VALUES (60129542148, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 2143354571, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Noted."}],"output":"Noted."}');
INSERT INTO public.fsm_agent_journal VALUES (62277025794, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -398352652, NULL);
INSERT INTO public.fsm_agent_journal VALUES (62277025793, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -398352652, '{"input":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? ","messages":[{"role":"user","content":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? "}]}');
INSERT INTO public.fsm_agent_journal VALUES (62277025795, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, '2 message(s) left the context window', NULL, 1148523590, '{"summary":{"text":"SUMMARY: a parcel is late."}}');
INSERT INTO public.fsm_agent_journal VALUES (62277025796, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 552130032, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Noted."}],"output":"Noted."}');
INSERT INTO public.fsm_agent_journal VALUES (64424509442, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 723207482, NULL);
INSERT INTO public.fsm_agent_journal VALUES (64424509441, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 723207482, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (64424509444, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'ad1a9e7b0a58de103d98e30c7c4e0012', '', NULL, -1502765404, NULL);
INSERT INTO public.fsm_agent_journal VALUES (64424509443, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -1502765404, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_1b3978cfa0cc20560ff0a675","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_1b3978cfa0cc20560ff0a675"],"opened":["ad1a9e7b0a58de103d98e30c7c4e0012"]}');
INSERT INTO public.fsm_agent_journal VALUES (66571993090, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1332816804, NULL);
INSERT INTO public.fsm_agent_journal VALUES (66571993089, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 1332816804, '{"input":"Go","vars":[[["budget"],300]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (66571993091, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling book', NULL, -511284947, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_12a7afa6264ba19947089d3b","name":"book","args":{"what":"hotel"}}]}],"started":[["call_12a7afa6264ba19947089d3b","7325f988a7a060a1","8da3372249a48fcf2bb2c38ac9c93c28"]]}');
INSERT INTO public.fsm_agent_journal VALUES (66571993092, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'book returned', NULL, -1968443604, '{"deeds":[{"id":"44b087cf41c6b22d","tool":"book","stage":null,"given":{"what":"hotel"},"args":{"what":"hotel"},"result":"B-17"}],"messages":[{"role":"tool","content":"B-17","call_id":"call_12a7afa6264ba19947089d3b"}]}');
INSERT INTO public.fsm_agent_journal VALUES (66571993093, 5, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, 1161680548, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_78dd6e6b331501cb8189ba20","name":"ask_human","args":{"question":"Go on?"}}]}],"also_started":["call_78dd6e6b331501cb8189ba20"]}');
INSERT INTO public.fsm_agent_journal VALUES (66571993095, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'dfd8f05c1e6e79b4975fa82499ba4a9e', '', NULL, 817470990, NULL);
INSERT INTO public.fsm_agent_journal VALUES (66571993094, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, 817470990, '{"opened":["dfd8f05c1e6e79b4975fa82499ba4a9e"]}');
INSERT INTO public.fsm_agent_journal VALUES (66571993096, 8, 'follow_up', 'awaiting_input', 'awaiting_input', 1767225600, NULL, NULL, '', NULL, -1330832236, '{"queue":[["follow_ups","963044ca66dbf9dd","And then?"]]}');
INSERT INTO public.fsm_agent_journal VALUES (68719476738, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, '808e46f50481b203ec9fea17c20b1033', '', NULL, -1413500896, NULL);
INSERT INTO public.fsm_agent_journal VALUES (68719476737, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1413500896, '{"submission":{"key":"waiting","tool":"credit"},"messages":[{"role":"assistant","calls":[{"id":"call_ae0d716d2ed35df6509a386d","name":"credit","args":{"amount":"20"}}]}],"gated":["call_ae0d716d2ed35df6509a386d"],"opened":["808e46f50481b203ec9fea17c20b1033"],"input":{"amount":"20"}}');
INSERT INTO public.fsm_agent_journal VALUES (70866960386, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, 'f6ad06ec462c9c07c6660e15304c018d', '', NULL, -1496257902, NULL);
INSERT INTO public.fsm_agent_journal VALUES (70866960385, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1496257902, '{"submission":{"key":"rejected","tool":"credit"},"messages":[{"role":"assistant","calls":[{"id":"call_ff270ecea8d6555a23de935f","name":"credit","args":{"amount":"20"}}]}],"gated":["call_ff270ecea8d6555a23de935f"],"opened":["f6ad06ec462c9c07c6660e15304c018d"],"input":{"amount":"20"}}');
INSERT INTO public.fsm_agent_journal VALUES (70866960388, 4, 'stop', 'resuming', 'cancelled', 1767225600, NULL, NULL, '', NULL, 554597113, NULL);
INSERT INTO public.fsm_agent_journal VALUES (70866960387, 3, 'reject', 'awaiting_input', 'resuming', 1767225600, 'dana', 'f6ad06ec462c9c07c6660e15304c018d', 'rejected credit; reason: Not ours.', NULL, 554597113, '{"closed":["f6ad06ec462c9c07c6660e15304c018d"],"messages":[{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again. Their reason: Not ours.","call_id":"call_ff270ecea8d6555a23de935f","is_error":true}],"submission":{"key":"rejected","tool":"credit","status":"rejected","error":"dana rejected it: Not ours."}}');
INSERT INTO public.fsm_agent_journal VALUES (73014444034, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, '45357f04fba8439e29d1f81cd719cc8b', '', NULL, 819237721, NULL);
INSERT INTO public.fsm_agent_journal VALUES (73014444033, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 819237721, '{"submission":{"key":"edited","tool":"credit"},"messages":[{"role":"assistant","calls":[{"id":"call_be18dcbe8c941c1fa55baac5","name":"credit","args":{"amount":"20"}}]}],"gated":["call_be18dcbe8c941c1fa55baac5"],"opened":["45357f04fba8439e29d1f81cd719cc8b"],"input":{"amount":"20"}}');
INSERT INTO public.fsm_agent_journal VALUES (73014444035, 3, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '45357f04fba8439e29d1f81cd719cc8b', 'changed amount from "20" to "10"; approved credit', NULL, 473644330, '{"edits":[["call_be18dcbe8c941c1fa55baac5","A person (dana) changed amount from \"20\" to \"10\" before approving, and the call ran with that change. Do not repeat it with the original arguments."]],"closed":["45357f04fba8439e29d1f81cd719cc8b"]}');
INSERT INTO public.fsm_agent_journal VALUES (73014444038, 6, 'finish', 'running', 'done', 1767225600, NULL, NULL, '', NULL, 699220140, NULL);
INSERT INTO public.fsm_agent_journal VALUES (73014444037, 5, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'credit returned', NULL, 699220140, '{"output":"credited 10","messages":[{"role":"tool","content":"credited 10\n\n[A person (dana) changed amount from \"20\" to \"10\" before approving, and the call ran with that change. Do not repeat it with the original arguments.]","call_id":"call_be18dcbe8c941c1fa55baac5"}],"submission":{"key":"edited","tool":"credit","status":"done","args":{"amount":"10"},"approved_by":["dana"],"edit":"A person (dana) changed amount from \"20\" to \"10\" before approving, and the call ran with that change. Do not repeat it with the original arguments."}}');
INSERT INTO public.fsm_agent_journal VALUES (75161927682, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, 'top_up is covered by the grant of dana; calling top_up', NULL, 1475849237, '{"opened":["dcaa4a7b7226b0c532075b935edb9144"],"closed":["dcaa4a7b7226b0c532075b935edb9144"],"started":[["call_378c1b9ae9f66e0a8ac7833b","272c8c83d499b8d2","a77a410706f0d32e57c45b451e167233"]]}');
INSERT INTO public.fsm_agent_journal VALUES (75161927681, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1475849237, '{"submission":{"key":"doubt","tool":"top_up"},"messages":[{"role":"assistant","calls":[{"id":"call_378c1b9ae9f66e0a8ac7833b","name":"top_up","args":{"amount":60}}]}],"input":{"amount":"60"}}');
INSERT INTO public.fsm_agent_journal VALUES (75161927684, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '44dd783577277e7502ebae298baf0aec', '', NULL, -1181015594, NULL);
INSERT INTO public.fsm_agent_journal VALUES (75161927683, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'no outcome from top_up: InDoubt: the bank did not answer; top_up is in doubt: InDoubt: the bank did not answer', NULL, -1181015594, '{"tracebacks":[["call_378c1b9ae9f66e0a8ac7833b","top_up","Traceback (most recent call last):\n  File \"fsm_agent/runtime/tool_calls.py\", line 123, in attempt\n    value = await _final_value(host, await host.call(partial(bound, **given)))\n                                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"fsm_agent/runtime/hosts.py\", line 255, in call\n    result = function()\n             ^^^^^^^^^^\n  File \"tests/support/frozen.py\", line 62, in top_up\n    raise InDoubt(\"the bank did not answer\")\nInDoubt: the bank did not answer"]],"opened":["44dd783577277e7502ebae298baf0aec"]}');
INSERT INTO public.fsm_agent_journal VALUES (77309411329, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 2095032729, '{"submission":{"key":"ready","tool":"top_up"},"messages":[{"role":"assistant","calls":[{"id":"call_9c247b7bed324c4f03e7b6c6","name":"top_up","args":{"amount":30}}]}],"input":{"amount":"30"}}');
INSERT INTO public.fsm_agent_journal VALUES (79456894978, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, '802ff41c8c978ba0005b5edbc07576ea', '', NULL, 1384332658, NULL);
INSERT INTO public.fsm_agent_journal VALUES (79456894977, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1384332658, '{"submission":{"key":"routed","tool":"top_up"},"messages":[{"role":"assistant","calls":[{"id":"call_9b58198cb08ea20350473f03","name":"top_up","args":{"amount":70}}]}],"gated":["call_9b58198cb08ea20350473f03"],"opened":["802ff41c8c978ba0005b5edbc07576ea"],"input":{"amount":"70"}}');
INSERT INTO public.fsm_agent_journal VALUES (81604378626, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 298535740, NULL);
INSERT INTO public.fsm_agent_journal VALUES (81604378625, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 298535740, '{"input":["Go",{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}],"files":[{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}],"messages":[{"role":"user","content":"Go","files":[{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (81604378627, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, -1446056622, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_b445f79e1623b71b376393e0","name":"ask_human","args":{"question":"Go on?"}}]}],"also_started":["call_b445f79e1623b71b376393e0"]}');
INSERT INTO public.fsm_agent_journal VALUES (81604378629, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '293da31f5acf04156818ebcceac0549f', '', NULL, -1239612233, NULL);
INSERT INTO public.fsm_agent_journal VALUES (81604378628, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, -1239612233, '{"opened":["293da31f5acf04156818ebcceac0549f"]}');
INSERT INTO public.fsm_agent_journal VALUES (81604378630, 6, 'follow_up', 'awaiting_input', 'awaiting_input', 1767225600, NULL, NULL, '', NULL, 458720167, '{"files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}],"queue":[["follow_ups","01af634886d125bf",{"role":"user","content":"And this.","files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}]}]]}');
INSERT INTO public.fsm_agent_journal VALUES (83751862274, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, '2dc1c1dc895ddbca3e7128d602acb400', '', NULL, 1045183890, NULL);
INSERT INTO public.fsm_agent_journal VALUES (83751862273, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1045183890, '{"files":[{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}],"submission":{"key":"edited","tool":"archive"},"messages":[{"role":"assistant","calls":[{"id":"call_ee5602ad6134763453cf0a10","name":"archive","args":{"scan":{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}}}]}],"gated":["call_ee5602ad6134763453cf0a10"],"opened":["2dc1c1dc895ddbca3e7128d602acb400"],"input":{"scan":{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}}}');
INSERT INTO public.fsm_agent_journal VALUES (83751862275, 3, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '2dc1c1dc895ddbca3e7128d602acb400', 'changed scan from {"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5} to {"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}; approved archive', NULL, 202625629, '{"files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}],"edits":[["call_ee5602ad6134763453cf0a10","A person (dana) changed scan from {\"digest\":\"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e\",\"media_type\":\"text/plain\",\"name\":\"first.txt\",\"size\":5} to {\"digest\":\"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4\",\"media_type\":\"text/plain\",\"name\":\"second.txt\",\"size\":6} before approving, and the call ran with that change. Do not repeat it with the original arguments."]],"closed":["2dc1c1dc895ddbca3e7128d602acb400"]}');
INSERT INTO public.fsm_agent_journal VALUES (85899345922, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -547982660, NULL);
INSERT INTO public.fsm_agent_journal VALUES (85899345921, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -547982660, '{"input":"unasked","messages":[{"role":"user","content":"unasked"}]}');
INSERT INTO public.fsm_agent_journal VALUES (85899345923, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling later; later waits in the background, in run 589cd7e0ec03cb64cd437ea4a129e51a', NULL, 78581263, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_fa9060f71bf78ab3841680a7","name":"later","args":{"what":"unasked"}}]},{"role":"tool","content":"The call has not happened yet. It waits in the background, for approval if it needs that, and you will be told its outcome. Go on with the conversation, and do not make the call again.","call_id":"call_fa9060f71bf78ab3841680a7"}],"started":[["call_fa9060f71bf78ab3841680a7","c5cf40c60fe9f7bd","72f13d7a50d1bcf3298f309b507f4e6b"]]}');
INSERT INTO public.fsm_agent_journal VALUES (88046829569, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 78581263, '{"submission":{"key":"background/6c35961557eb04797817e284a2bbc48e","tool":"later"},"messages":[{"role":"assistant","calls":[{"id":"call_00652b3c66e6351eb58e5576","name":"later","args":{"what":"unasked"}}]}],"input":{"what":"unasked"}}');
INSERT INTO public.fsm_agent_journal VALUES (85899345924, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 1898550824, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (88046829570, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, 'calling later', NULL, 971401198, '{"started":[["call_00652b3c66e6351eb58e5576","3a50b0df66e5c08f","72f13d7a50d1bcf3298f309b507f4e6b"]]}');
INSERT INTO public.fsm_agent_journal VALUES (88046829572, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, '', NULL, -1084144515, '{"queue":[["follow_ups","e3d2268373fbc41c",{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"unasked\"}: done]\ndid unasked","outcome":{"run_id":"589cd7e0ec03cb64cd437ea4a129e51a","call_id":"call_fa9060f71bf78ab3841680a7","tool":"later","status":"done"}}]]}');
INSERT INTO public.fsm_agent_journal VALUES (88046829571, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'later returned', NULL, -1084144515, '{"output":"did unasked","messages":[{"role":"tool","content":"did unasked","call_id":"call_00652b3c66e6351eb58e5576"}],"submission":{"key":"background/6c35961557eb04797817e284a2bbc48e","tool":"later","status":"done"}}');
INSERT INTO public.fsm_agent_journal VALUES (88046829573, 5, 'forward', 'done', 'done', 1767225600, NULL, NULL, '', NULL, -1084144515, '{"queue":[["follow_ups",0,1]]}');
INSERT INTO public.fsm_agent_journal VALUES (90194313217, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1084144515, '{"input":"[The outcome of the background call of later with {\"what\":\"unasked\"}: done]\ndid unasked","messages":[{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"unasked\"}: done]\ndid unasked","outcome":{"run_id":"589cd7e0ec03cb64cd437ea4a129e51a","call_id":"call_fa9060f71bf78ab3841680a7","tool":"later","status":"done"}}]}');
INSERT INTO public.fsm_agent_journal VALUES (90194313218, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1474658802, NULL);
INSERT INTO public.fsm_agent_journal VALUES (90194313219, 3, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -1117670422, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (92341796866, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1000805598, NULL);
INSERT INTO public.fsm_agent_journal VALUES (92341796865, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1000805598, '{"input":"a","messages":[{"role":"user","content":"a"}]}');
INSERT INTO public.fsm_agent_journal VALUES (92341796867, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling later; later waits in the background, in run f100e91b9fe3ef5fcaab8432d104400e', NULL, -566148968, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_7f348a8e1e9d6e57337e2392","name":"later","args":{"what":"a"}}]},{"role":"tool","content":"The call has not happened yet. It waits in the background, for approval if it needs that, and you will be told its outcome. Go on with the conversation, and do not make the call again.","call_id":"call_7f348a8e1e9d6e57337e2392"}],"started":[["call_7f348a8e1e9d6e57337e2392","0dfe92868dfee237","65d396397de31708ecd0d34d0f09a981"]]}');
INSERT INTO public.fsm_agent_journal VALUES (94489280514, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, '1273997d36af76c00e3d08acaf5f446d', '', NULL, -566148968, NULL);
INSERT INTO public.fsm_agent_journal VALUES (94489280513, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -566148968, '{"submission":{"key":"background/046fb3cde605d4b742c59a9f09d70712","tool":"later"},"messages":[{"role":"assistant","calls":[{"id":"call_16aa388d7c402b7a5126ced3","name":"later","args":{"what":"a"}}]}],"gated":["call_16aa388d7c402b7a5126ced3"],"opened":["1273997d36af76c00e3d08acaf5f446d"],"input":{"what":"a"}}');
INSERT INTO public.fsm_agent_journal VALUES (92341796868, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -810844757, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (96636764162, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1784347016, NULL);
INSERT INTO public.fsm_agent_journal VALUES (96636764161, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1784347016, '{"input":"b","messages":[{"role":"user","content":"b"}]}');
INSERT INTO public.fsm_agent_journal VALUES (96636764163, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling later; later waits in the background, in run 65ca44e932422646f81eea6376d4d73d', NULL, -1988058836, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_0b7eeb313e70d0ba6a4596ee","name":"later","args":{"what":"b"}}]},{"role":"tool","content":"The call has not happened yet. It waits in the background, for approval if it needs that, and you will be told its outcome. Go on with the conversation, and do not make the call again.","call_id":"call_0b7eeb313e70d0ba6a4596ee"}],"started":[["call_0b7eeb313e70d0ba6a4596ee","46754a3b57549f3b","d29efb88a6557a2d90c657de9b430aab"]]}');
INSERT INTO public.fsm_agent_journal VALUES (98784247810, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, 'd390e1b6cf41d04b5d1bc800ced101cb', '', NULL, -1988058836, NULL);
INSERT INTO public.fsm_agent_journal VALUES (98784247809, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1988058836, '{"submission":{"key":"background/3cfa6438638d5e5c036be5d64bfd2ce8","tool":"later"},"messages":[{"role":"assistant","calls":[{"id":"call_688903d359389d70c92714c2","name":"later","args":{"what":"b"}}]}],"gated":["call_688903d359389d70c92714c2"],"opened":["d390e1b6cf41d04b5d1bc800ced101cb"],"input":{"what":"b"}}');
INSERT INTO public.fsm_agent_journal VALUES (96636764164, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 865124632, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (100931731458, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -121674077, NULL);
INSERT INTO public.fsm_agent_journal VALUES (100931731457, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -121674077, '{"input":"c","messages":[{"role":"user","content":"c"}]}');
INSERT INTO public.fsm_agent_journal VALUES (100931731459, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling later; later waits in the background, in run 866e87a8238ab4516b8e047874f156ee', NULL, -1107339504, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_4f0f890af1c7bf76a10b5e1a","name":"later","args":{"what":"c"}}]},{"role":"tool","content":"The call has not happened yet. It waits in the background, for approval if it needs that, and you will be told its outcome. Go on with the conversation, and do not make the call again.","call_id":"call_4f0f890af1c7bf76a10b5e1a"}],"started":[["call_4f0f890af1c7bf76a10b5e1a","8d084956a4d24c3a","e59468edf1239ff86c217ff4dba112e4"]]}');
INSERT INTO public.fsm_agent_journal VALUES (103079215106, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, '152e76443b691668ad40640de490a1b5', '', NULL, -1107339504, NULL);
INSERT INTO public.fsm_agent_journal VALUES (103079215105, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1107339504, '{"submission":{"key":"background/2f01b449d7aa37a32679764f2e3176cd","tool":"later"},"messages":[{"role":"assistant","calls":[{"id":"call_d41cffe8b6f5aca5542c4c88","name":"later","args":{"what":"c"}}]}],"gated":["call_d41cffe8b6f5aca5542c4c88"],"opened":["152e76443b691668ad40640de490a1b5"],"input":{"what":"c"}}');
INSERT INTO public.fsm_agent_journal VALUES (100931731460, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -2137748725, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (94489280516, 4, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling later', NULL, 479168557, '{"started":[["call_16aa388d7c402b7a5126ced3","64970c9055a3eaa5","65d396397de31708ecd0d34d0f09a981"]]}');
INSERT INTO public.fsm_agent_journal VALUES (94489280515, 3, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '1273997d36af76c00e3d08acaf5f446d', 'approved later', NULL, 479168557, '{"closed":["1273997d36af76c00e3d08acaf5f446d"]}');
INSERT INTO public.fsm_agent_journal VALUES (94489280518, 6, 'finish', 'running', 'done', 1767225600, NULL, NULL, '', NULL, 538909769, '{"queue":[["follow_ups","9812944224794a3f",{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"a\"}: done]\ndid a","outcome":{"run_id":"f100e91b9fe3ef5fcaab8432d104400e","call_id":"call_7f348a8e1e9d6e57337e2392","tool":"later","status":"done"}}]]}');
INSERT INTO public.fsm_agent_journal VALUES (94489280517, 5, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'later returned', NULL, 538909769, '{"output":"did a","messages":[{"role":"tool","content":"did a","call_id":"call_16aa388d7c402b7a5126ced3"}],"submission":{"key":"background/046fb3cde605d4b742c59a9f09d70712","tool":"later","status":"done","approved_by":["dana"]}}');
INSERT INTO public.fsm_agent_journal VALUES (94489280519, 7, 'forward', 'done', 'done', 1767225600, NULL, NULL, '', NULL, 538909769, '{"queue":[["follow_ups",0,1]]}');
INSERT INTO public.fsm_agent_journal VALUES (105226698753, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 538909769, '{"input":"[The outcome of the background call of later with {\"what\":\"a\"}: done]\ndid a","messages":[{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"a\"}: done]\ndid a","outcome":{"run_id":"f100e91b9fe3ef5fcaab8432d104400e","call_id":"call_7f348a8e1e9d6e57337e2392","tool":"later","status":"done"}}]}');
INSERT INTO public.fsm_agent_journal VALUES (105226698754, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 2109666868, NULL);
INSERT INTO public.fsm_agent_journal VALUES (105226698755, 3, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -913529369, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (107374182402, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1686117077, NULL);
INSERT INTO public.fsm_agent_journal VALUES (107374182401, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1686117077, '{"input":"Ask","messages":[{"role":"user","content":"Ask"}]}');
INSERT INTO public.fsm_agent_journal VALUES (107374182403, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, -357300007, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_197e57c3da1be86959a9580b","name":"ask_human","args":{"question":"Go on?"}}]}],"also_started":["call_197e57c3da1be86959a9580b"]}');
INSERT INTO public.fsm_agent_journal VALUES (107374182405, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'bf729c7c152e86580869364be6544174', '', NULL, -925596722, NULL);
INSERT INTO public.fsm_agent_journal VALUES (107374182404, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, -925596722, '{"opened":["bf729c7c152e86580869364be6544174"]}');
INSERT INTO public.fsm_agent_journal VALUES (98784247812, 4, 'stop', 'resuming', 'cancelled', 1767225600, NULL, NULL, '', NULL, -26316030, '{"queue":[["follow_ups","74a190e51e5297c0",{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"b\"}: rejected]\nA person (dana) declined this call. Nothing ran. Do not ask for the same again.","is_error":true,"outcome":{"run_id":"65ca44e932422646f81eea6376d4d73d","call_id":"call_0b7eeb313e70d0ba6a4596ee","tool":"later","status":"rejected"}}]]}');
INSERT INTO public.fsm_agent_journal VALUES (98784247811, 3, 'reject', 'awaiting_input', 'resuming', 1767225600, 'dana', 'd390e1b6cf41d04b5d1bc800ced101cb', 'rejected later', NULL, -26316030, '{"closed":["d390e1b6cf41d04b5d1bc800ced101cb"],"messages":[{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again.","call_id":"call_688903d359389d70c92714c2","is_error":true}],"submission":{"key":"background/3cfa6438638d5e5c036be5d64bfd2ce8","tool":"later","status":"rejected","error":"dana rejected it."}}');
INSERT INTO public.fsm_agent_journal VALUES (98784247813, 5, 'forward', 'cancelled', 'cancelled', 1767225600, NULL, NULL, '', NULL, -26316030, '{"queue":[["follow_ups",0,1]]}');
INSERT INTO public.fsm_agent_journal VALUES (107374182406, 6, 'outcome', 'awaiting_input', 'awaiting_input', 1767225600, NULL, NULL, 'the background call of later is rejected', NULL, -26316030, '{"queue":[["follow_ups","ca1c1f05224fb51b",{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"b\"}: rejected]\nA person (dana) declined this call. Nothing ran. Do not ask for the same again.","is_error":true,"outcome":{"run_id":"65ca44e932422646f81eea6376d4d73d","call_id":"call_0b7eeb313e70d0ba6a4596ee","tool":"later","status":"rejected"}}]]}');
INSERT INTO public.fsm_agent_journal VALUES (109521666050, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1653344906, NULL);
INSERT INTO public.fsm_agent_journal VALUES (109521666049, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1653344906, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (109521666052, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'd9c9103bb8f47fab4cbbef8aa9f9dc02', 'calling writer; calling writer', NULL, 1726900247, '{"started":[["call_bab73a36f8a55e72f30893b2","b0734be683807462","32a5383108763b8211643a33a40b275f"],["call_4fe1de7ecd0d9f45bdfa3924","f20f5b257554c29f","32a5383108763b8211643a33a40b275f"]],"opened":["d9c9103bb8f47fab4cbbef8aa9f9dc02","4428f5434418f4cfd8296e34284383e8"]}');
INSERT INTO public.fsm_agent_journal VALUES (109521666051, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 1726900247, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_bab73a36f8a55e72f30893b2","name":"writer","args":{"input":"Write"}},{"id":"call_4fe1de7ecd0d9f45bdfa3924","name":"writer","args":{"input":"Write"}}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (111669149697, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1726900247, '{"input":"Write","messages":[{"role":"user","content":"Write"}]}');
INSERT INTO public.fsm_agent_journal VALUES (113816633345, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1726900247, '{"input":"Write","messages":[{"role":"user","content":"Write"}]}');
INSERT INTO public.fsm_agent_journal VALUES (111669149698, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 847199425, NULL);
INSERT INTO public.fsm_agent_journal VALUES (113816633346, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 604326726, NULL);
INSERT INTO public.fsm_agent_journal VALUES (111669149700, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '5fdf553f9bbea7daf04e1a1e918c37ea', '', NULL, -1080511905, '{"gated":["review_ad545845406fa76a"],"opened":["5fdf553f9bbea7daf04e1a1e918c37ea"]}');
INSERT INTO public.fsm_agent_journal VALUES (111669149699, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -1080511905, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"A draft."}]}');
INSERT INTO public.fsm_agent_journal VALUES (109521666053, 5, 'child', 'awaiting_input', 'awaiting_input', 1767225600, NULL, 'd9c9103bb8f47fab4cbbef8aa9f9dc02', 'writer waits for review', NULL, -1080511905, NULL);
INSERT INTO public.fsm_agent_journal VALUES (113816633348, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'c8acae7abd5059a15e7256a4a50b5008', '', NULL, -459878124, '{"gated":["review_f1f943d38a0079cb"],"opened":["c8acae7abd5059a15e7256a4a50b5008"]}');
INSERT INTO public.fsm_agent_journal VALUES (113816633347, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -459878124, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"A draft."}]}');
INSERT INTO public.fsm_agent_journal VALUES (109521666054, 6, 'child', 'awaiting_input', 'awaiting_input', 1767225600, NULL, '4428f5434418f4cfd8296e34284383e8', 'writer waits for review', NULL, -459878124, NULL);
INSERT INTO public.fsm_agent_journal VALUES (115964116995, 3, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '437e798d7eae9cdd8c1b8af5da92b873', '', 'new', 914738405, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_868afccf95dfeb71ee2c29e7","name":"review","args":{"what":"forked"}}]}],"gated":["call_868afccf95dfeb71ee2c29e7"],"opened":["437e798d7eae9cdd8c1b8af5da92b873"]}');
INSERT INTO public.fsm_agent_journal VALUES (115964116994, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', 'new', 914738405, NULL);
INSERT INTO public.fsm_agent_journal VALUES (115964116993, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', 'new', 914738405, '{"input":"Go","vars":[[["what"],"forked"]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (115964116997, 5, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling review; calling window', 'new', 205841269, '{"also_started":["call_868afccf95dfeb71ee2c29e7"],"parallel":[{"call_id":"call_868afccf95dfeb71ee2c29e7","given":{"what":"forked"},"args":{"what":"forked"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"}}],"gated":["branch_legal:call_868afccf95dfeb71ee2c29e7"],"opened":["2559359fbf2013251800ebadbb3235f5"],"started":[["branch_window:call_868afccf95dfeb71ee2c29e7","5c88642366656ffd","46972c16a5c64ec09e0dbb45e017f0f9"]]}');
INSERT INTO public.fsm_agent_journal VALUES (115964116996, 4, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '437e798d7eae9cdd8c1b8af5da92b873', 'approved review', 'new', 205841269, '{"closed":["437e798d7eae9cdd8c1b8af5da92b873"]}');
INSERT INTO public.fsm_agent_journal VALUES (115964116999, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '2559359fbf2013251800ebadbb3235f5', '', 'new', -1770791946, NULL);
INSERT INTO public.fsm_agent_journal VALUES (115964116998, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'window returned', 'new', -1770791946, '{"deeds":[{"id":"c731e9dab10370a3","tool":"window","stage":null,"given":{"what":"forked"},"args":{"what":"forked"},"result":"forked","policy":[{"branch":"its edge"}],"branch":{"name":"window","tool":"review","call_id":"call_868afccf95dfeb71ee2c29e7","stage":"new"}}],"vars":[[["window"],"forked"]],"early":[{"role":"tool","content":"forked","call_id":"branch_window:call_868afccf95dfeb71ee2c29e7"}]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600643, 3, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'eb2b4b093039b4985594ba385d543962', '', 'new', -199566481, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_4d6e749a7bc081448efcaec9","name":"review","args":{"what":"rolling back"}}]}],"gated":["call_4d6e749a7bc081448efcaec9"],"opened":["eb2b4b093039b4985594ba385d543962"]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600642, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', 'new', -199566481, NULL);
INSERT INTO public.fsm_agent_journal VALUES (118111600641, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', 'new', -199566481, '{"input":"Go","vars":[[["what"],"rolling back"]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600645, 5, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling review; calling window', 'new', -625424061, '{"also_started":["call_4d6e749a7bc081448efcaec9"],"parallel":[{"call_id":"call_4d6e749a7bc081448efcaec9","given":{"what":"rolling back"},"args":{"what":"rolling back"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"}}],"gated":["branch_legal:call_4d6e749a7bc081448efcaec9"],"opened":["45559dcaf33cfd12dcaea2d239c94b42"],"started":[["branch_window:call_4d6e749a7bc081448efcaec9","2a459f330795d05a","e49320eb2fd1f5c31bb77d0814cc7d68"]]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600644, 4, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', 'eb2b4b093039b4985594ba385d543962', 'approved review', 'new', -625424061, '{"closed":["eb2b4b093039b4985594ba385d543962"]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600647, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '45559dcaf33cfd12dcaea2d239c94b42', '', 'new', 1234694829, NULL);
INSERT INTO public.fsm_agent_journal VALUES (118111600646, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'window returned', 'new', 1234694829, '{"deeds":[{"id":"7902d13b74b53e85","tool":"window","stage":null,"given":{"what":"rolling back"},"args":{"what":"rolling back"},"result":"rolling back","policy":[{"branch":"its edge"}],"branch":{"name":"window","tool":"review","call_id":"call_4d6e749a7bc081448efcaec9","stage":"new"}}],"vars":[[["window"],"rolling back"]],"early":[{"role":"tool","content":"rolling back","call_id":"branch_window:call_4d6e749a7bc081448efcaec9"}]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600648, 8, 'reject', 'awaiting_input', 'resuming', 1767225600, 'dana', '45559dcaf33cfd12dcaea2d239c94b42', 'rejected legal; review is rolled back', 'new', 1589784908, '{"closed":["45559dcaf33cfd12dcaea2d239c94b42"],"parallel":[{"call_id":"call_4d6e749a7bc081448efcaec9","given":{"what":"rolling back"},"args":{"what":"rolling back"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"},"declined":"legal"}],"early":[{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again.","call_id":"branch_legal:call_4d6e749a7bc081448efcaec9","is_error":true}]}');
INSERT INTO public.fsm_agent_journal VALUES (120259084291, 3, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '070c8bc583a29ff8bef1a94a8620efcf', '', 'new', -1358085930, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_3dd5dbcfa8b04764a82fda92","name":"review","args":{"what":"rolled back"}}]}],"gated":["call_3dd5dbcfa8b04764a82fda92"],"opened":["070c8bc583a29ff8bef1a94a8620efcf"]}');
INSERT INTO public.fsm_agent_journal VALUES (120259084290, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', 'new', -1358085930, NULL);
INSERT INTO public.fsm_agent_journal VALUES (120259084289, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', 'new', -1358085930, '{"input":"Go","vars":[[["what"],"rolled back"]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (120259084293, 5, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling review; calling window', 'new', -1173728466, '{"also_started":["call_3dd5dbcfa8b04764a82fda92"],"parallel":[{"call_id":"call_3dd5dbcfa8b04764a82fda92","given":{"what":"rolled back"},"args":{"what":"rolled back"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"}}],"gated":["branch_legal:call_3dd5dbcfa8b04764a82fda92"],"opened":["2c9c819e2c6c4d98bd0c3368b56ed212"],"started":[["branch_window:call_3dd5dbcfa8b04764a82fda92","ef292a06799216bb","87379b0bf9bd76685beed91d6dc4984b"]]}');
INSERT INTO public.fsm_agent_journal VALUES (120259084292, 4, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '070c8bc583a29ff8bef1a94a8620efcf', 'approved review', 'new', -1173728466, '{"closed":["070c8bc583a29ff8bef1a94a8620efcf"]}');
INSERT INTO public.fsm_agent_journal VALUES (120259084295, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '2c9c819e2c6c4d98bd0c3368b56ed212', '', 'new', 1019470190, NULL);
INSERT INTO public.fsm_agent_journal VALUES (120259084294, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'window returned', 'new', 1019470190, '{"deeds":[{"id":"da21dbcee23f2a95","tool":"window","stage":null,"given":{"what":"rolled back"},"args":{"what":"rolled back"},"result":"rolled back","policy":[{"branch":"its edge"}],"branch":{"name":"window","tool":"review","call_id":"call_3dd5dbcfa8b04764a82fda92","stage":"new"}}],"vars":[[["window"],"rolled back"]],"early":[{"role":"tool","content":"rolled back","call_id":"branch_window:call_3dd5dbcfa8b04764a82fda92"}]}');
INSERT INTO public.fsm_agent_journal VALUES (120259084297, 9, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling undo_window', 'new', 996885450, '{"also_started":["undo_da21dbcee23f2a95"]}');
INSERT INTO public.fsm_agent_journal VALUES (120259084296, 8, 'reject', 'awaiting_input', 'resuming', 1767225600, 'dana', '2c9c819e2c6c4d98bd0c3368b56ed212', 'rejected legal; review is rolled back', 'new', 996885450, '{"closed":["2c9c819e2c6c4d98bd0c3368b56ed212"],"parallel":[{"call_id":"call_3dd5dbcfa8b04764a82fda92","given":{"what":"rolled back"},"args":{"what":"rolled back"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"},"declined":"legal"}],"early":[{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again.","call_id":"branch_legal:call_3dd5dbcfa8b04764a82fda92","is_error":true}]}');
INSERT INTO public.fsm_agent_journal VALUES (120259084299, 11, 'finish', 'running', 'done', 1767225600, NULL, NULL, '', 'dropped', -372309941, '{"output":"dropped"}');
INSERT INTO public.fsm_agent_journal VALUES (120259084298, 10, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'undo_window returned; window is undone; stage new → dropped', 'dropped', -372309941, '{"rolled_back":["da21dbcee23f2a95"],"undone":["da21dbcee23f2a95"],"early":[{"role":"tool","content":"The call ran, and was undone.","call_id":"branch_window:call_3dd5dbcfa8b04764a82fda92","is_error":true}],"messages":[{"role":"tool","content":"Branch legal did not succeed: A person (dana) declined this call. Nothing ran. Do not ask for the same again.\nWhat became of the branches: {\"window\":\"The call ran, and was undone.\"}","call_id":"call_3dd5dbcfa8b04764a82fda92","is_error":true}],"moves":[["review","new","dropped"]]}');
INSERT INTO public.fsm_agent_journal VALUES (122406567938, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1670176329, NULL);
INSERT INTO public.fsm_agent_journal VALUES (122406567937, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1670176329, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (122406567939, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling idle', NULL, -1723375079, '{"spent":[[1,0,0,0,0,0,1]],"messages":[{"role":"assistant","calls":[{"id":"call_3ff2935687dccdafd2a3fa48","name":"idle"}]}],"started":[["call_3ff2935687dccdafd2a3fa48","ee9389e13631dc07","dc409b4ea73dc8244cad6e794853254e"]]}');
INSERT INTO public.fsm_agent_journal VALUES (122406567941, 5, 'fail', 'running', 'failed', 1767225600, NULL, NULL, 'the run cannot keep to its cost_budget=0.25, since the price of a model call is unknown, and a retry now would make another unpriced call. Give the model a price first (update genai-prices, or have the model report Usage(cost=)), or use a token_budget instead; retry it to go on', NULL, 343459708, '{"error":"the run cannot keep to its cost_budget=0.25, since the price of a model call is unknown, and a retry now would make another unpriced call. Give the model a price first (update genai-prices, or have the model report Usage(cost=)), or use a token_budget instead; retry it to go on"}');
INSERT INTO public.fsm_agent_journal VALUES (122406567940, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'idle returned', NULL, 343459708, '{"messages":[{"role":"tool","call_id":"call_3ff2935687dccdafd2a3fa48"}]}');
INSERT INTO public.fsm_agent_journal VALUES (122406567943, 7, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1969860768, NULL);
INSERT INTO public.fsm_agent_journal VALUES (122406567942, 6, 'retry', 'failed', 'idle', 1767225600, NULL, NULL, '', NULL, -1969860768, NULL);
INSERT INTO public.fsm_agent_journal VALUES (122406567944, 8, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling idle', NULL, 809471529, '{"spent":[[1,7,3,0,250000000000,10,0]],"messages":[{"role":"assistant","calls":[{"id":"call_417c639dd2951e5a3bbd45a9","name":"idle"}]}],"started":[["call_417c639dd2951e5a3bbd45a9","7f8dc3454621c46f","dc409b4ea73dc8244cad6e794853254e"]]}');
INSERT INTO public.fsm_agent_journal VALUES (122406567946, 10, 'fail', 'running', 'failed', 1767225600, NULL, NULL, 'the run used $0.25 of its cost_budget=0.25; retry it to go on', NULL, 338394387, '{"error":"the run used $0.25 of its cost_budget=0.25; retry it to go on"}');
INSERT INTO public.fsm_agent_journal VALUES (122406567945, 9, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'idle returned', NULL, 338394387, '{"messages":[{"role":"tool","call_id":"call_417c639dd2951e5a3bbd45a9"}]}');
INSERT INTO public.fsm_agent_journal VALUES (122406567948, 12, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1860764059, NULL);
INSERT INTO public.fsm_agent_journal VALUES (122406567947, 11, 'retry', 'failed', 'idle', 1767225600, NULL, NULL, '', NULL, -1860764059, NULL);
INSERT INTO public.fsm_agent_journal VALUES (122406567950, 14, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '07adecd772f8b0d169a61730149bbf00', 'calling writer', NULL, 1653831936, '{"started":[["call_b7912001b55cdee23123e86a","7edbff3a52ac13b7","32a5383108763b8211643a33a40b275f"]],"opened":["07adecd772f8b0d169a61730149bbf00"]}');
INSERT INTO public.fsm_agent_journal VALUES (122406567949, 13, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 1653831936, '{"spent":[[1,7,3,0,250000000000,10,0]],"messages":[{"role":"assistant","calls":[{"id":"call_b7912001b55cdee23123e86a","name":"writer","args":{"input":"Write"}}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (124554051585, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1653831936, '{"input":"Write","messages":[{"role":"user","content":"Write"}]}');
INSERT INTO public.fsm_agent_journal VALUES (124554051586, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1219764882, NULL);
INSERT INTO public.fsm_agent_journal VALUES (124554051588, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '3f9fd41b92183e3b2d9a53d25db27f2d', '', NULL, -805163464, '{"gated":["review_cbcbe02243df4805"],"opened":["3f9fd41b92183e3b2d9a53d25db27f2d"]}');
INSERT INTO public.fsm_agent_journal VALUES (124554051587, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -805163464, '{"spent":[[1,0,0,0,0,0,1]],"messages":[{"role":"assistant","content":"A draft."}]}');
INSERT INTO public.fsm_agent_journal VALUES (122406567951, 15, 'child', 'awaiting_input', 'awaiting_input', 1767225600, NULL, '07adecd772f8b0d169a61730149bbf00', 'writer waits for review', NULL, -805163464, '{"spent":[[0,0,0,0,0,0,1]]}');
INSERT INTO public.fsm_agent_journal VALUES (126701535233, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1818599715, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (126701535234, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1693992841, NULL);
INSERT INTO public.fsm_agent_journal VALUES (126701535235, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, 1031769650, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_faab2aed811aed0ceb0f1dd5","name":"ask_human","args":{"question":"Go on?"}}]}],"also_started":["call_faab2aed811aed0ceb0f1dd5"]}');
INSERT INTO public.fsm_agent_journal VALUES (126701535237, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '0589e653d64372c7e1387ba96d4330d5', '', NULL, -14296739, NULL);
INSERT INTO public.fsm_agent_journal VALUES (126701535236, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, -14296739, '{"opened":["0589e653d64372c7e1387ba96d4330d5"]}');
INSERT INTO public.fsm_agent_journal VALUES (130996502530, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1210609843, NULL);
INSERT INTO public.fsm_agent_journal VALUES (130996502529, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -1210609843, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (130996502532, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '809789d208951469c28960dfc5e48b57', '', NULL, -591911575, NULL);
INSERT INTO public.fsm_agent_journal VALUES (130996502531, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -591911575, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_697c3c7fb3ee023bfa40d048","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_697c3c7fb3ee023bfa40d048"],"opened":["809789d208951469c28960dfc5e48b57"]}');
INSERT INTO public.fsm_agent_journal VALUES (130996502534, 6, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling pay', NULL, 255550755, '{"started":[["call_697c3c7fb3ee023bfa40d048","fe31fa22ad830ff0","3c9425d8521174400f2bc5cf84c96b50"]]}');
INSERT INTO public.fsm_agent_journal VALUES (130996502533, 5, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '809789d208951469c28960dfc5e48b57', 'approved pay', NULL, 255550755, '{"closed":["809789d208951469c28960dfc5e48b57"]}');
INSERT INTO public.fsm_agent_journal VALUES (130996502535, 7, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'pay returned', NULL, -948643017, '{"messages":[{"role":"tool","content":"paid","call_id":"call_697c3c7fb3ee023bfa40d048"}]}');
INSERT INTO public.fsm_agent_journal VALUES (130996502536, 8, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 772930921, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"paid"}],"output":"paid"}');
INSERT INTO public.fsm_agent_journal VALUES (133143986178, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 2113523128, NULL);
INSERT INTO public.fsm_agent_journal VALUES (133143986177, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 2113523128, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (133143986179, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling charge', NULL, -74313962, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_52905944ee05ad3fe18b7e8d","name":"charge"}]}],"started":[["call_52905944ee05ad3fe18b7e8d","038d41f8e43fd9fd","4c42bd3aad10fef38ada396be511cb56"]]}');
INSERT INTO public.fsm_agent_keys VALUES ('', 'request-1', '2ed411483ee6834144bb574a2f0b0c1a', 'approval', NULL);
INSERT INTO public.fsm_agent_keys VALUES ('', 'message-1', '46d3c6b045e546d7016c208e8e95da72', 'queues', 24);
INSERT INTO public.fsm_agent_labels VALUES ('calls', '657361d924303210ab6230e3e301ac5a', 'runs', 32);
INSERT INTO public.fsm_agent_labels VALUES ('calls', '657361d924303210ab6230e3e301ac5a', 'actions', 23);
INSERT INTO public.fsm_agent_labels VALUES ('calls', '657361d924303210ab6230e3e301ac5a', 'pending', 23);
INSERT INTO public.fsm_agent_labels VALUES ('calls', '52908f5d91fb638e1b883007b1ee524c', 'runs', 33);
INSERT INTO public.fsm_agent_labels VALUES ('calls', '52908f5d91fb638e1b883007b1ee524c', 'actions', 24);
INSERT INTO public.fsm_agent_labels VALUES ('calls', '2a9246b165af8f9fce8fe55e0f8b3563', 'runs', 34);
INSERT INTO public.fsm_agent_labels VALUES ('calls', '2a9246b165af8f9fce8fe55e0f8b3563', 'actions', 25);
INSERT INTO public.fsm_agent_labels VALUES ('costs', '46a06d34c440aa68f53e2c1ca2a7b461', 'runs', 57);
INSERT INTO public.fsm_agent_labels VALUES ('costs', '46a06d34c440aa68f53e2c1ca2a7b461', 'actions', 45);
INSERT INTO public.fsm_agent_labels VALUES ('costs', '46a06d34c440aa68f53e2c1ca2a7b461', 'pending', 45);
INSERT INTO public.fsm_agent_labels VALUES ('costs', '46a06d34c440aa68f53e2c1ca2a7b461', 'runs', 58);
INSERT INTO public.fsm_agent_labels VALUES ('costs', '46a06d34c440aa68f53e2c1ca2a7b461', 'actions', 46);
INSERT INTO public.fsm_agent_labels VALUES ('costs', '46a06d34c440aa68f53e2c1ca2a7b461', 'pending', 46);
INSERT INTO public.fsm_agent_labels VALUES ('scheduled', '1341f47bc9fa3eeb6622787882e0bba8', 'runs', 59);
INSERT INTO public.fsm_agent_labels VALUES ('scheduled', '1b56947fe65ec2cd9703afe3e23ccd8d', 'runs', 59);
INSERT INTO public.fsm_agent_labels VALUES ('scheduled', '1b56947fe65ec2cd9703afe3e23ccd8d', 'actions', 47);
INSERT INTO public.fsm_agent_labels VALUES ('scheduled', '1b56947fe65ec2cd9703afe3e23ccd8d', 'pending', 47);
INSERT INTO public.fsm_agent_labels VALUES ('scheduled', '1341f47bc9fa3eeb6622787882e0bba8', 'actions', 47);
INSERT INTO public.fsm_agent_labels VALUES ('scheduled', '1341f47bc9fa3eeb6622787882e0bba8', 'pending', 47);
INSERT INTO public.fsm_agent_memories VALUES (1, '', 'user:ann', '3aa157fb9560', 1, 1767225600, NULL, '"Prefers green tea."', '{0.15811388,0,0,0,0.7905694,0.15811388,0.15811388,0,0,0,0,0,0,0.15811388,0,0,0,0.47434166,0.15811388,0.15811388,0,0,0,0,0,0}');
INSERT INTO public.fsm_agent_memories VALUES (2, '', 'user:ann', '2f332fcc2f96', 1, 1767225600, NULL, '"Owns a dog."', '{0.37796447,0,0,0.37796447,0,0,0.37796447,0,0,0,0,0,0,0.37796447,0.37796447,0,0,0,0.37796447,0,0,0,0.37796447,0,0,0}');
INSERT INTO public.fsm_agent_outbox VALUES (1, 0, '', 'ad1a9e7b0a58de103d98e30c7c4e0012', 1767225601, 1, '{"id":"ad1a9e7b0a58de103d98e30c7c4e0012","run_id":"untold","agent":"payer","kind":"approval","tool":"pay","call_id":"call_1b3978cfa0cc20560ff0a675","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}');
INSERT INTO public.fsm_agent_records VALUES (1, '60e3da9d21b6b3396ae042f9aca9076e', 'sealed', 1767225600, 60, NULL, '{"id":"60e3da9d21b6b3396ae042f9aca9076e","tenant":"sealed","idempotency_key":"f3fe13a288ec9c8b15e8f5d95e04538c","by":"dana","roles":["finance"],"event":"approve","tool":"pay","action_id":"9f3c5e45a41dac261ac4cc0f36a0893f","kind":"approval","status":"approved","at":"2026-01-01T00:00:00Z","run_id":"erased","agent":"payer","content":"9ab41c89e52644cdf55522391c7b9d1a0dceb560fc253f20a4a2c8eee309d178"}', 'PEyqRyf_.MEUCIQCnOCz4hADovIV5DgymMJGDFY1khuJeCrnngNjShNhJFwIgYWM5GBpCZq28PLbn5+W9/Sb6+sPIqWAC5YxfhUgaehk=', NULL, 1);
INSERT INTO public.fsm_agent_records VALUES (2, '65de50da092718bc45f64d4e4a47c80e', 'sealed', 1767225600, 60, NULL, '{"id":"65de50da092718bc45f64d4e4a47c80e","tenant":"sealed","approved_by":["dana"],"event":"start","tool":"pay","action_id":"9f3c5e45a41dac261ac4cc0f36a0893f","idempotency_key":"f3fe13a288ec9c8b15e8f5d95e04538c","attempt":1,"at":"2026-01-01T00:00:00Z","run_id":"erased","agent":"payer","content":"5c0c565042cd2f2260a6e98235c8794fcc8a94e64563b7d97214f317aeaf314d"}', 'PEyqRyf_.MEYCIQD2LvZKXLNRIYjbMZqpSTq9uL8Ct5o2vBAbAjK9wXLkcwIhAM4XY31cEtn9zse/73CsKNQsqX6/9ilTlJ/l5BMNtJzO', NULL, 1);
INSERT INTO public.fsm_agent_records VALUES (3, 'a0fcbb55ad4b0f05e9dddeee88c46994', 'sealed', 1767225600, 60, NULL, '{"id":"a0fcbb55ad4b0f05e9dddeee88c46994","tenant":"sealed","status":"done","event":"outcome","tool":"pay","action_id":"9f3c5e45a41dac261ac4cc0f36a0893f","idempotency_key":"f3fe13a288ec9c8b15e8f5d95e04538c","attempt":1,"at":"2026-01-01T00:00:00Z","run_id":"erased","agent":"payer","content":"620a7127287bafc5fc015ae9b4184a719c48b58e7a15e560491ed372f128d646"}', 'PEyqRyf_.MEYCIQDqZR+k2qeFOzQpFpYAxH+wXltUJK/66GDTtYCMzCXcwgIhAKdJYEcQlvhnGPtR794YJbMmsd7hz5V7B/TfaGMtIVx4', NULL, 1);
INSERT INTO public.fsm_agent_records VALUES (4, 'c3234252d9fb0b4e9c7863dd779d6054', 'sealed', 1767225600, 61, NULL, '{"id":"c3234252d9fb0b4e9c7863dd779d6054","tenant":"sealed","idempotency_key":"371cd3c7b87f4212195666c64d62b230","by":"dana","roles":["finance"],"event":"approve","tool":"pay","action_id":"809789d208951469c28960dfc5e48b57","kind":"approval","status":"approved","at":"2026-01-01T00:00:00Z","run_id":"approved","agent":"payer","content":"8ee0119cbb215e1919165c2bdcd193e3d3f22c88bab8321f56d58412adea17d6"}', 'PEyqRyf_.MEQCIGOIutBoQlibu8kksNxJH1ibfoAk55OvGzCLMDbJf4YCAiBPUf5DE9Ny+jFu3kLwD4lnMjklHdUkio82TGeIcNadtg==', '{"salt":"5be7a9fe760cb20b25f85c0851aa8cfd","prompt":"Run pay?","args":{"amount":"49.90"},"policy":["anyone"],"asked_at":"2026-01-01T00:00:00Z","started_by":"sam","action":"a40fcc9117b3d85b3b63bbcfd20bd355"}', 2);
INSERT INTO public.fsm_agent_records VALUES (5, '5a5ecabc037aab05a11d67e84679a4a3', 'sealed', 1767225600, 61, NULL, '{"id":"5a5ecabc037aab05a11d67e84679a4a3","tenant":"sealed","approved_by":["dana"],"event":"start","tool":"pay","action_id":"809789d208951469c28960dfc5e48b57","idempotency_key":"371cd3c7b87f4212195666c64d62b230","attempt":1,"at":"2026-01-01T00:00:00Z","run_id":"approved","agent":"payer","content":"3bc140a52231ac29282f8f8b3f674acd97cad557dc8c525aa3d784df62c7bcbe"}', 'PEyqRyf_.MEUCIHeQqPXjjiBefvn7XBzX/WaT2upapAkW5pztl+EE+rnPAiEAoSokmB4o35cgPWQfcIIUEKWGHUNR3xzTWPzrwfVFERA=', '{"salt":"0be49ddb1f7f82d19c8e46b4e0185bc4","args":{"amount":"49.90"},"started_by":"sam"}', 2);
INSERT INTO public.fsm_agent_records VALUES (6, '2fa13f43687bdcdfde40e8ec71680f4b', 'sealed', 1767225600, 61, NULL, '{"id":"2fa13f43687bdcdfde40e8ec71680f4b","tenant":"sealed","status":"done","event":"outcome","tool":"pay","action_id":"809789d208951469c28960dfc5e48b57","idempotency_key":"371cd3c7b87f4212195666c64d62b230","attempt":1,"at":"2026-01-01T00:00:00Z","run_id":"approved","agent":"payer","content":"ebd011a10155cc1184c609c8c4bcc7d7c3b7d22c096ecb4927429077f6637c29"}', 'PEyqRyf_.MEUCICBRhITWsgEzZfH8OI7BmfGYKpX2c2gO04FOgTBTrbfBAiEAiwdmxEvorALb4XgYIwt2erplxumtYdMquPbDzmExxqY=', '{"salt":"7d0651a477e435379bf37ce237c60dab","result":"paid","started_by":"sam"}', 2);
INSERT INTO public.fsm_agent_records VALUES (7, '41a3246d2cd5623736f9913e01a6c3b6', 'sealed', 1767225600, NULL, 'a2a98479f5d24400b6747cba2d217ff9', '{"id":"41a3246d2cd5623736f9913e01a6c3b6","tenant":"sealed","event":"grant","at":"2026-01-01T00:00:00Z","tool":"other","grant_id":"a2a98479f5d24400b6747cba2d217ff9","by":"dana","roles":["finance"],"content":"1527d597ca6c0e9c35d3541ddebbc23d29e6fd611aed1e24e6f10395d0a94557"}', 'PEyqRyf_.MEUCIBDoe/lxqbY3DB7kNRbOtUpk34YpeobZkoeLrvDV/19tAiEAzQj51lLFD68x5TDsM3kXLfNcTmWBmDrMsitjowfLR18=', '{"salt":"52dca6be05fdd62b36feaa62a5bd34f5","terms":"calls of other","expires_at":"2026-01-08T00:00:00Z","grant":"ee0cb66cf6fd8fdc9e8f5700f9e0e55f"}', 2);
INSERT INTO public.fsm_agent_records VALUES (8, 'b3636b0a9a6095638f9527ef86a933a2', 'sealed', 1767225600, NULL, 'a2a98479f5d24400b6747cba2d217ff9', '{"id":"b3636b0a9a6095638f9527ef86a933a2","tenant":"sealed","event":"revoke","at":"2026-01-01T00:00:00Z","tool":"other","grant_id":"a2a98479f5d24400b6747cba2d217ff9","by":"dana","roles":["finance"],"content":"50562fb5a7c7b2b58dbcb8b050ad3f188f905f5a1eb66bd77d2b0b63049bc7bb"}', 'PEyqRyf_.MEYCIQDjJPRpk0GIQYEvxa22UbEXgK5X74fVEgj4vK1hMWYDMAIhAP56V80/VqeyIUu3A5MG8ynxWlU3DWpl0xYEFD+Xk+Lm', '{"salt":"8379963d4b2f545b7e663634b45835fb","terms":"calls of other","expires_at":"2026-01-08T00:00:00Z","grant":"c60ac15eb520cf4e59069a839db830da"}', 2);
INSERT INTO public.fsm_agent_runs VALUES (3, 'done', '', 'payer', 'done', 8, 2, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","deciders":["dana"],"effects":3,"turn":2}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (2, 'stalled', 'stalls', 'slow', 'idle', 4, 2, 1767225600, '{"created_at":1762041600.0,"updated_at":1767225600.0,"fingerprint":"aac1711ba6bdbfe6ec54aca1f3e87063","effects":1,"stalls":1,"next_claim":"recover"}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (1, 'removed', '', '', 'removed', 8, 2, NULL, '', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (4, 'cancelled', '', 'payer', 'cancelled', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","deciders":["dana"],"effects":1,"ending":"cancelled","turn":1}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (5, 'failed', '', 'fragile', 'failed', 3, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"34ff6ea015972c396f08650c49469bd4","effects":1,"model_failures":1,"ending":"failed","error":"the model is unavailable"}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (20, 'fcb9fcc8ffca5de862dab0a8171ddd74', '', 'payer', 'awaiting_input', 4, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","started_by":"sam","parent":{"run_id":"parent","root_id":"parent","root_pk":19,"depth":1},"calls":[{"id":"call_b2bdd4f2c4e6eb03ea8bab2c","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"3606b496cb36b9edd1cceaf05951eaeb","run_id":"fcb9fcc8ffca5de862dab0a8171ddd74","agent":"payer","kind":"approval","tool":"pay","call_id":"call_b2bdd4f2c4e6eb03ea8bab2c","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1}', NULL, 'parent', 19, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (19, 'parent', '', 'boss', 'awaiting_input', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"8f9bcf93aefc381db1db5139efd18b32","started_by":"sam","calls":[{"id":"call_e4846ab2e270e87946755eec","tool":"payer","given":{"input":"Pay it"},"args":{"input":"Pay it"},"vetted":true,"child":"payer","action":{"id":"639db53280913f6c043ead8b3ed17b34","run_id":"parent","agent":"boss","kind":"child","tool":"payer","call_id":"call_e4846ab2e270e87946755eec","args":{"input":"Pay it"},"prompt":"Agent payer is at work, in run fcb9fcc8ffca5de862dab0a8171ddd74.","started_by":"sam","child_id":"fcb9fcc8ffca5de862dab0a8171ddd74","created_at":"2026-01-01T00:00:00Z"},"key":"a991932be0eb6db429b05d9bc0dcae02","attempt":1,"started_at":1767225600.0,"below":[{"id":"3606b496cb36b9edd1cceaf05951eaeb","run_id":"fcb9fcc8ffca5de862dab0a8171ddd74","agent":"payer","kind":"approval","tool":"pay","call_id":"call_b2bdd4f2c4e6eb03ea8bab2c","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}]}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (21, 'review', '', 'writer', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"e1a14df509f760630cd1bff489b995d5","started_by":"sam","calls":[{"id":"review_3473beda80188754","tool":"review","given":{"output":"A draft."},"args":{"output":"A draft."},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"1308f95de32a6d4fb62084fca650712c","run_id":"review","agent":"writer","kind":"approval","tool":"review","call_id":"review_3473beda80188754","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z"},"reviews":true,"gated":true,"vars_shown":"44136fa355b3678a1146ad16f7e8649e"}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (6, 'backing-off', '', 'flaky', 'idle', 3, 1, 1766620800, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"d1dad91daea83d065b1d215576b2f0ee","effects":1,"model_failures":1,"not_before":1767225660.0}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (7, 'queued', '', 'payer', 'idle', 1, 0, 1766620800, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","next_claim":"start"}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (9, 'held', '', 'payer', 'resuming', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","deciders":["dana"],"calls":[{"id":"call_19c591aedfe90c3d0109de5e","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"1c50b3bd0b6d984891a3d10698562ce2","run_id":"held","agent":"payer","kind":"approval","status":"approved","tool":"pay","call_id":"call_19c591aedfe90c3d0109de5e","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"1c50b3bd0b6d984891a3d10698562ce2","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"gated":true,"votes":[{"name":"dana","roles":["finance"]}]}],"held":true,"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (10, 'approval', '', 'payer', 'awaiting_input', 4, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","calls":[{"id":"call_02fabe73b18704613d217f26","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"a911bdf637acfd28144974197f645792","run_id":"approval","agent":"payer","kind":"approval","tool":"pay","call_id":"call_02fabe73b18704613d217f26","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (11, 'expiring', '', 'payer', 'awaiting_input', 4, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","calls":[{"id":"call_9997996b787382fbfe43dac5","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"ba3471afd4582d7b1f6e39b66f86ee6b","run_id":"expiring","agent":"payer","kind":"approval","tool":"pay","call_id":"call_9997996b787382fbfe43dac5","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (12, 'approval', 'acme', 'payer', 'awaiting_input', 4, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","calls":[{"id":"call_9bdf1cc065c425d9b7b89024","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"e567415be6d0c95a091a2133de5a4e03","run_id":"approval","agent":"payer","tenant":"acme","kind":"approval","tool":"pay","call_id":"call_9bdf1cc065c425d9b7b89024","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (41, '589cd7e0ec03cb64cd437ea4a129e51a', 'background', 'chatter', 'done', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","session_id":"s","submission":{"key":"background/6c35961557eb04797817e284a2bbc48e","tool":"later","status":"done"},"background_call":{"run_id":"589cd7e0ec03cb64cd437ea4a129e51a","caller_id":"ce6760a16160485e86c390218ea424bd","call_id":"call_fa9060f71bf78ab3841680a7","tool":"later","digests":["72f13d7a50d1bcf3298f309b507f4e6b","6eaba7afbe0e377dd54cfa956110b0a1"],"agent":"chatter"},"effects":1,"automatic":true}', NULL, NULL, 41, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (40, 'ce6760a16160485e86c390218ea424bd', 'background', 'chatter', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"f4e2486c055a8da8bfb6b254a0dc689a","session_id":"s","background":[{"run_id":"589cd7e0ec03cb64cd437ea4a129e51a","caller_id":"ce6760a16160485e86c390218ea424bd","call_id":"call_fa9060f71bf78ab3841680a7","tool":"later","digests":["72f13d7a50d1bcf3298f309b507f4e6b","6eaba7afbe0e377dd54cfa956110b0a1"],"agent":"chatter"}],"effects":3,"turn":2}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (42, '573c79a383f43823f496b796a2b9a2db', 'background', 'chatter', 'done', 3, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","session_id":"s","unattended":1,"effects":1,"turn":1}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (43, '78f5b1a50fe84105859008e4037c25cd', 'background', 'chatter', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"82d9dab2de46aba78871415fbda08863","session_id":"s","background":[{"run_id":"f100e91b9fe3ef5fcaab8432d104400e","caller_id":"78f5b1a50fe84105859008e4037c25cd","call_id":"call_7f348a8e1e9d6e57337e2392","tool":"later","digests":["65d396397de31708ecd0d34d0f09a981","3b8a3a8c3a6be28676734ad6f8645d7c"],"agent":"chatter"}],"effects":3,"turn":2}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (13, 'half-signed', '', 'treasurer', 'awaiting_input', 5, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b3e311820a7eab0409938545edc42287","started_by":"sam","deciders":["dana"],"calls":[{"id":"call_89e94d34cce514558e9e1a1d","tool":"pay","given":{"amount":"900"},"args":{"amount":"900"},"vetted":true,"action":{"id":"a2d297ce0d65a6368f9bffdaf0322e36","run_id":"half-signed","agent":"treasurer","kind":"approval","tool":"pay","call_id":"call_89e94d34cce514558e9e1a1d","args":{"amount":"900"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0},{"roles":["finance"],"quorum":2}],"decisions":[{"action_id":"a2d297ce0d65a6368f9bffdaf0322e36","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (14, 'edited', '', 'treasurer', 'awaiting_input', 5, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b3e311820a7eab0409938545edc42287","started_by":"sam","deciders":["dana"],"calls":[{"id":"call_411b0b66927641c9aa295241","tool":"pay","given":{"amount":"750"},"args":{"amount":"750"},"vetted":true,"action":{"id":"86f716c73597c6516df8aaf4b294187d","run_id":"edited","agent":"treasurer","kind":"approval","tool":"pay","call_id":"call_411b0b66927641c9aa295241","args":{"amount":"750"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0},{"roles":["finance"],"quorum":2}],"decisions":[{"action_id":"86f716c73597c6516df8aaf4b294187d","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","asked_at":"2026-01-01T00:00:00Z"},"gated":true,"edit":"A person (dana) changed amount from \"900\" to \"750\" before approving, and the call ran with that change. Do not repeat it with the original arguments."}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (16, 'doubt', '', 'wirer', 'awaiting_input', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5ffd3e88ec9a6ba6a7373298eea036e5","started_by":"sam","calls":[{"id":"call_8f0d6d65fc3d6505deb354fe","tool":"wire","vetted":true,"action":{"id":"f93200545f613eaa0e78bef6afc1e985","run_id":"doubt","agent":"wirer","kind":"in_doubt","tool":"wire","call_id":"call_8f0d6d65fc3d6505deb354fe","args":{},"prompt":"It is unknown whether wire happened: InDoubt: the bank did not answer. Find out, and resolve this action.","started_by":"sam","doubt":{"about":"call","reason":"InDoubt: the bank did not answer","idempotency_key":"84211f8896bb609ed0105d02c23d1ae4","started_at":"2026-01-01T00:00:00Z","attempts":1},"created_at":"2026-01-01T00:00:00Z"},"key":"84211f8896bb609ed0105d02c23d1ae4","attempt":1,"started_at":1767225600.0,"recoveries":1,"last_error":"InDoubt: the bank did not answer","lost":[2],"unknown":true}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (15, 'question', '', 'asker', 'awaiting_input', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b1821e1ecfac76cd3a950bbe6dbf4011","started_by":"sam","calls":[{"id":"call_eeef6b80bacd7969892d492c","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"5886b91f02b112ab196c1eba9db216b5","run_id":"question","agent":"asker","kind":"question","tool":"ask_human","call_id":"call_eeef6b80bacd7969892d492c","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"},"key":"f69e98c4182764e96f7ad5b0b6162a51","attempt":1,"started_at":1767225600.0}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (17, 'timer', '', 'sleeper', 'awaiting_input', 5, 1, 1767312000, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"2e55fbb262866969611372e69bbec2ba","started_by":"sam","calls":[{"id":"call_856a883b9b25922589d1b449","tool":"nap","vetted":true,"action":{"id":"1bb33a637afb73d00eadd49b8d9b5449","run_id":"timer","agent":"sleeper","kind":"wait","tool":"nap","call_id":"call_856a883b9b25922589d1b449","args":{},"prompt":"Waiting for a timer.","started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-02T00:00:00Z"},"key":"4dfe227eb3b854013da86c887bff8027","attempt":1,"started_at":1767225600.0}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (18, 'wait', '', 'biller', 'awaiting_input', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"ca12f0bd25a5e00f178af8401ee13d0a","started_by":"sam","calls":[{"id":"call_9b89e42c81c616e86d536d5a","tool":"invoice","vetted":true,"action":{"id":"02dd4b0a840b5546917d5d5d926b5429","run_id":"wait","agent":"biller","kind":"wait","tool":"invoice","call_id":"call_9b89e42c81c616e86d536d5a","args":{},"prompt":"Waiting for the signal paid.","started_by":"sam","signal":"paid","into":"payment","created_at":"2026-01-01T00:00:00Z"},"key":"b19ea0363fb2d9ccf6d1744cf8dcff37","attempt":1,"started_at":1767225600.0}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (22, 'workflow', '', 'form', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"3b2d08df691fff655ce051013488ca65","started_by":"sam","calls":[{"id":"call_f8ce3893182ed908f32375a7","tool":"accept","vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"2bb2cd9edaee2bd4772504798807cd34","run_id":"workflow","agent":"form","kind":"approval","tool":"accept","call_id":"call_f8ce3893182ed908f32375a7","args":{},"prompt":"Go from review to accepted?","json_schema":{"additionalProperties":false,"properties":{},"title":"_done","type":"object"},"policy":[{"roles":["finance"]}],"started_by":"sam","move":{"source":"review","dest":"accepted"},"created_at":"2026-01-01T00:00:00Z"},"move":{"source":"review","dest":"accepted"},"gated":true,"vars_shown":"e1af9d0a69b18aefa736e31c9646b153"}],"effects":1,"turn":2,"stage":"review","automatic":true}', 'review', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (25, 'chat-0', '', 'shop', 'done', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"cf3b0da64d39ec70d2074c60b863b93d","session_id":"chat","user":"ann","effects":3,"turn":2}', NULL, NULL, NULL, 'chat', 'ann', 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (23, 'undo-owed', '', 'traveller', 'awaiting_input', 7, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"c0042f8d938fd3d5e1806b32a225899d","started_by":"sam","calls":[{"id":"call_24448c162ff9c14a9a7e9625","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"4475517642140e570a55f1e7ccec08b9","run_id":"undo-owed","agent":"traveller","kind":"question","tool":"ask_human","call_id":"call_24448c162ff9c14a9a7e9625","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"},"key":"28cd1d24ad60d6473bb28f509fe88cef","attempt":1,"started_at":1767225600.0}],"effects":4,"turn":2}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (26, 'chat-1', '', 'shop', 'done', 3, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"7f93ebdb27b380f1ae8eddf6402b300c","session_id":"chat","user":"ann","effects":1,"turn":1}', NULL, NULL, NULL, 'chat', 'ann', 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (27, 'chat-2', '', 'shop', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"7f93ebdb27b380f1ae8eddf6402b300c","session_id":"chat","user":"ann","effects":2,"turn":1,"cut":{"run_pk":27,"index":0,"summary_pk":27}}', NULL, NULL, NULL, 'chat', 'ann', 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (31, 'exported', '', 'traveller', 'awaiting_input', 8, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"34c6eee9d0b4458fb837f357993310b4","started_by":"sam","calls":[{"id":"call_78dd6e6b331501cb8189ba20","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"dfd8f05c1e6e79b4975fa82499ba4a9e","run_id":"exported","agent":"traveller","kind":"question","tool":"ask_human","call_id":"call_78dd6e6b331501cb8189ba20","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"},"key":"963605df272ee63c4a2d7c5f978007cb","attempt":1,"started_at":1767225600.0}],"follow_ups":["And then?"],"effects":4,"turn":2}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (28, 'chat-3', '', 'shop', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"7f93ebdb27b380f1ae8eddf6402b300c","session_id":"chat","user":"ann","effects":2,"turn":1,"cut":{"run_pk":28,"index":0,"summary_pk":28},"first_cut":{"run_pk":27,"index":0,"summary_pk":27}}', NULL, NULL, NULL, 'chat', 'ann', 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (29, 'chat-4', '', 'shop', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"7f93ebdb27b380f1ae8eddf6402b300c","session_id":"chat","user":"ann","effects":2,"turn":1,"cut":{"run_pk":29,"index":0,"summary_pk":29},"first_cut":{"run_pk":28,"index":0,"summary_pk":28}}', NULL, NULL, NULL, 'chat', 'ann', 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (30, 'untold', '', 'payer', 'awaiting_input', 4, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","calls":[{"id":"call_1b3978cfa0cc20560ff0a675","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"ad1a9e7b0a58de103d98e30c7c4e0012","run_id":"untold","agent":"payer","kind":"approval","tool":"pay","call_id":"call_1b3978cfa0cc20560ff0a675","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1,"receivers":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (24, 'queues', '', 'biller', 'idle', 4, 0, 1766620800, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"ca12f0bd25a5e00f178af8401ee13d0a","steering":["Be quick ☃\u0000"],"follow_ups":["And then?"],"signals":["[\"paid\",{\"amount\":120}]"],"next_claim":"start"}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (32, 'a3f98846879e01a02c38b29c1b8fe74d', 'calls', 'tool:credit', 'awaiting_input', 2, 0, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b49f77e07de91525edae3d81452ae0d8","labels":{"ticket":"waiting"},"submission":{"key":"waiting","tool":"credit"},"calls":[{"id":"call_ae0d716d2ed35df6509a386d","tool":"credit","given":{"amount":"20"},"args":{"amount":"20"},"vetted":true,"action":{"id":"808e46f50481b203ec9fea17c20b1033","run_id":"a3f98846879e01a02c38b29c1b8fe74d","agent":"tool:credit","tenant":"calls","labels":{"ticket":"waiting"},"kind":"approval","tool":"credit","call_id":"call_ae0d716d2ed35df6509a386d","args":{"amount":"20"},"prompt":"Run credit?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"credit","type":"object"},"policy":[{"when":"amount is over 5"}],"created_at":"2026-01-01T00:00:00Z"},"gated":true}],"next_claim":"start","automatic":true}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (33, '80fb6bf943468d73e4e64990191f9b61', 'calls', 'tool:credit', 'cancelled', 4, 0, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b49f77e07de91525edae3d81452ae0d8","deciders":["dana"],"labels":{"ticket":"rejected"},"submission":{"key":"rejected","tool":"credit","status":"rejected","error":"dana rejected it: Not ours."},"next_claim":"start","ending":"cancelled","automatic":true}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (34, '561ace39a3e9d27b1c3299df850f0105', 'calls', 'tool:credit', 'done', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b49f77e07de91525edae3d81452ae0d8","deciders":["dana"],"labels":{"ticket":"edited"},"submission":{"key":"edited","tool":"credit","status":"done","args":{"amount":"10"},"approved_by":["dana"],"edit":"A person (dana) changed amount from \"20\" to \"10\" before approving, and the call ran with that change. Do not repeat it with the original arguments."},"effects":1,"automatic":true}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (45, 'fb030db0403f4ff7b0b537a9f086d188', 'background', 'chatter', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"f1db27671288914e21b884393a65e869","session_id":"s","background":[{"run_id":"f100e91b9fe3ef5fcaab8432d104400e","caller_id":"78f5b1a50fe84105859008e4037c25cd","call_id":"call_7f348a8e1e9d6e57337e2392","tool":"later","digests":["65d396397de31708ecd0d34d0f09a981","3b8a3a8c3a6be28676734ad6f8645d7c"],"agent":"chatter"},{"run_id":"65ca44e932422646f81eea6376d4d73d","caller_id":"fb030db0403f4ff7b0b537a9f086d188","call_id":"call_0b7eeb313e70d0ba6a4596ee","tool":"later","digests":["d29efb88a6557a2d90c657de9b430aab","5a6a02570e4354e687b2fa217343dfa6"],"agent":"chatter"}],"effects":3,"turn":2}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (35, 'f4ab64029b2ae3c2a3f97e6590127b89', 'grants', 'tool:top_up', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"13f4d852393e1aa85b71e7186bc5172b","deciders":["dana"],"submission":{"key":"doubt","tool":"top_up"},"calls":[{"id":"call_378c1b9ae9f66e0a8ac7833b","tool":"top_up","given":{"amount":60},"args":{"amount":"60"},"vetted":true,"action":{"id":"44dd783577277e7502ebae298baf0aec","run_id":"f4ab64029b2ae3c2a3f97e6590127b89","agent":"tool:top_up","tenant":"grants","kind":"in_doubt","tool":"top_up","call_id":"call_378c1b9ae9f66e0a8ac7833b","args":{"amount":"60"},"prompt":"It is unknown whether top_up happened: InDoubt: the bank did not answer. Find out, and resolve this action.","policy":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}],"doubt":{"about":"call","reason":"InDoubt: the bank did not answer","idempotency_key":"a68159ef45322147567f625e8f9c06da","started_at":"2026-01-01T00:00:00Z","attempts":1,"approved_by":["dana"]},"created_at":"2026-01-01T00:00:00Z"},"votes":[{"name":"dana","roles":["finance"],"grant_id":"d28988a265e2496881dd43af4b33d37f"}],"grants":["d28988a265e2496881dd43af4b33d37f"],"draws":[{"grant_id":"d28988a265e2496881dd43af4b33d37f","granted_at":"2026-01-01T00:00:00Z","amounts":{"amount":"60"}}],"key":"a68159ef45322147567f625e8f9c06da","attempt":1,"started_at":1767225600.0,"recoveries":1,"last_error":"InDoubt: the bank did not answer","lost":[1],"unknown":true}],"effects":1,"automatic":true}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (36, '15ca3928db54b868426577295e67ed30', 'grants', 'tool:top_up', 'idle', 1, 0, 1767225600, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"2a5c04025784eef44eab74bfde1c4b28","submission":{"key":"ready","tool":"top_up"},"calls":[{"id":"call_9c247b7bed324c4f03e7b6c6","tool":"top_up","given":{"amount":30},"args":{"amount":"30"},"vetted":true,"votes":[{"name":"dana","roles":["finance"],"grant_id":"d28988a265e2496881dd43af4b33d37f"}],"grants":["d28988a265e2496881dd43af4b33d37f"]}],"next_claim":"start","automatic":true}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (37, 'e18d20857c51ad93f4aa161fb7a4ad3e', 'grants', 'tool:top_up', 'awaiting_input', 2, 0, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"9c55035aa0af614eee8fd1ee13106dde","submission":{"key":"routed","tool":"top_up"},"calls":[{"id":"call_9b58198cb08ea20350473f03","tool":"top_up","given":{"amount":70},"args":{"amount":"70"},"vetted":true,"action":{"id":"802ff41c8c978ba0005b5edbc07576ea","run_id":"e18d20857c51ad93f4aa161fb7a4ad3e","agent":"tool:top_up","tenant":"grants","kind":"approval","tool":"top_up","call_id":"call_9b58198cb08ea20350473f03","args":{"amount":"70"},"prompt":"Run top_up?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"top_up","type":"object"},"policy":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}],"created_at":"2026-01-01T00:00:00Z"},"gated":true,"routes":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}]}],"next_claim":"start","automatic":true}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (38, 'files', 'files', 'asker', 'awaiting_input', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"7b03c69ab4076b46043f4bf53fffebf2","calls":[{"id":"call_b445f79e1623b71b376393e0","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"293da31f5acf04156818ebcceac0549f","run_id":"files","agent":"asker","tenant":"files","kind":"question","tool":"ask_human","call_id":"call_b445f79e1623b71b376393e0","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"created_at":"2026-01-01T00:00:00Z"},"key":"d7be26784c795f4dc95ed0ad4cc2693f","attempt":1,"started_at":1767225600.0}],"follow_ups":[{"role":"user","content":"And this.","files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}]}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (48, '866e87a8238ab4516b8e047874f156ee', 'background', 'chatter', 'awaiting_input', 2, 0, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","session_id":"s","submission":{"key":"background/2f01b449d7aa37a32679764f2e3176cd","tool":"later"},"background_call":{"run_id":"866e87a8238ab4516b8e047874f156ee","caller_id":"5ded5bfefad24aa78a9c4351eeb304fb","call_id":"call_4f0f890af1c7bf76a10b5e1a","tool":"later","digests":["e59468edf1239ff86c217ff4dba112e4","b98cdeed4c8c74e12af4398c11ae7866"],"agent":"chatter"},"calls":[{"id":"call_d41cffe8b6f5aca5542c4c88","tool":"later","given":{"what":"c"},"args":{"what":"c"},"vetted":true,"action":{"id":"152e76443b691668ad40640de490a1b5","run_id":"866e87a8238ab4516b8e047874f156ee","agent":"chatter","tenant":"background","kind":"approval","tool":"later","call_id":"call_d41cffe8b6f5aca5542c4c88","args":{"what":"c"},"prompt":"Run later?","json_schema":{"additionalProperties":false,"properties":{"what":{"title":"What"}},"required":["what"],"title":"later","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"},"gated":true}],"next_claim":"start","automatic":true}', NULL, NULL, 48, 's', NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (49, '12dae93761216bc656ff3c407952eeb9', 'background', 'chatter', 'done', 3, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","session_id":"s","background":[{"run_id":"65ca44e932422646f81eea6376d4d73d","caller_id":"fb030db0403f4ff7b0b537a9f086d188","call_id":"call_0b7eeb313e70d0ba6a4596ee","tool":"later","digests":["d29efb88a6557a2d90c657de9b430aab","5a6a02570e4354e687b2fa217343dfa6"],"agent":"chatter"},{"run_id":"866e87a8238ab4516b8e047874f156ee","caller_id":"5ded5bfefad24aa78a9c4351eeb304fb","call_id":"call_4f0f890af1c7bf76a10b5e1a","tool":"later","digests":["e59468edf1239ff86c217ff4dba112e4","b98cdeed4c8c74e12af4398c11ae7866"],"agent":"chatter"}],"unattended":1,"effects":1,"turn":1}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (39, '561ace39a3e9d27b1c3299df850f0105', 'files', 'tool:archive', 'resuming', 3, 0, 1767225600, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"6f1db0dc0d86327ed34695e1c5579793","deciders":["dana"],"submission":{"key":"edited","tool":"archive"},"calls":[{"id":"call_ee5602ad6134763453cf0a10","tool":"archive","given":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"args":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"vetted":true,"action":{"id":"2dc1c1dc895ddbca3e7128d602acb400","run_id":"561ace39a3e9d27b1c3299df850f0105","agent":"tool:archive","tenant":"files","kind":"approval","status":"approved","tool":"archive","call_id":"call_ee5602ad6134763453cf0a10","args":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"proposed_args":{"scan":{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}},"prompt":"Run archive?","json_schema":{"additionalProperties":false,"properties":{"scan":{"description":"The handle of a file in this conversation. It begins with file_.","format":"file","title":"Scan","type":"string"}},"required":["scan"],"title":"archive","type":"object"},"policy":[{}],"decisions":[{"action_id":"2dc1c1dc895ddbca3e7128d602acb400","verdict":"approve","args":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana","files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}],"proposed_files":[{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}]},"gated":true,"votes":[{"name":"dana","roles":["finance"]}],"edit":"A person (dana) changed scan from {\"digest\":\"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e\",\"media_type\":\"text/plain\",\"name\":\"first.txt\",\"size\":5} to {\"digest\":\"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4\",\"media_type\":\"text/plain\",\"name\":\"second.txt\",\"size\":6} before approving, and the call ran with that change. Do not repeat it with the original arguments.","unchecked":["scan"]}],"next_claim":"start","automatic":true}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (47, '5ded5bfefad24aa78a9c4351eeb304fb', 'background', 'chatter', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"6f941d2f0193d64ee637e35a49d592b5","session_id":"s","background":[{"run_id":"f100e91b9fe3ef5fcaab8432d104400e","caller_id":"78f5b1a50fe84105859008e4037c25cd","call_id":"call_7f348a8e1e9d6e57337e2392","tool":"later","digests":["65d396397de31708ecd0d34d0f09a981","3b8a3a8c3a6be28676734ad6f8645d7c"],"agent":"chatter"},{"run_id":"65ca44e932422646f81eea6376d4d73d","caller_id":"fb030db0403f4ff7b0b537a9f086d188","call_id":"call_0b7eeb313e70d0ba6a4596ee","tool":"later","digests":["d29efb88a6557a2d90c657de9b430aab","5a6a02570e4354e687b2fa217343dfa6"],"agent":"chatter"},{"run_id":"866e87a8238ab4516b8e047874f156ee","caller_id":"5ded5bfefad24aa78a9c4351eeb304fb","call_id":"call_4f0f890af1c7bf76a10b5e1a","tool":"later","digests":["e59468edf1239ff86c217ff4dba112e4","b98cdeed4c8c74e12af4398c11ae7866"],"agent":"chatter"}],"effects":3,"turn":2}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (50, 'asking', 'background', 'chatter', 'awaiting_input', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"c0aa8f8057bfbe4c20cb535536cbffd9","session_id":"s","background":[{"run_id":"65ca44e932422646f81eea6376d4d73d","caller_id":"fb030db0403f4ff7b0b537a9f086d188","call_id":"call_0b7eeb313e70d0ba6a4596ee","tool":"later","digests":["d29efb88a6557a2d90c657de9b430aab","5a6a02570e4354e687b2fa217343dfa6"],"agent":"chatter"},{"run_id":"866e87a8238ab4516b8e047874f156ee","caller_id":"5ded5bfefad24aa78a9c4351eeb304fb","call_id":"call_4f0f890af1c7bf76a10b5e1a","tool":"later","digests":["e59468edf1239ff86c217ff4dba112e4","b98cdeed4c8c74e12af4398c11ae7866"],"agent":"chatter"}],"calls":[{"id":"call_197e57c3da1be86959a9580b","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"bf729c7c152e86580869364be6544174","run_id":"asking","agent":"chatter","tenant":"background","kind":"question","tool":"ask_human","call_id":"call_197e57c3da1be86959a9580b","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"created_at":"2026-01-01T00:00:00Z"},"key":"533b22f4fa8c49f1d57550db591bbefc","attempt":1,"started_at":1767225600.0}],"follow_ups":[{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"b\"}: rejected]\nA person (dana) declined this call. Nothing ran. Do not ask for the same again.","is_error":true,"outcome":{"run_id":"65ca44e932422646f81eea6376d4d73d","call_id":"call_0b7eeb313e70d0ba6a4596ee","tool":"later","status":"rejected"}}],"effects":2,"turn":1}', NULL, NULL, NULL, 's', NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (44, 'f100e91b9fe3ef5fcaab8432d104400e', 'background', 'chatter', 'done', 7, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","deciders":["dana"],"session_id":"s","submission":{"key":"background/046fb3cde605d4b742c59a9f09d70712","tool":"later","status":"done","approved_by":["dana"]},"background_call":{"run_id":"f100e91b9fe3ef5fcaab8432d104400e","caller_id":"78f5b1a50fe84105859008e4037c25cd","call_id":"call_7f348a8e1e9d6e57337e2392","tool":"later","digests":["65d396397de31708ecd0d34d0f09a981","3b8a3a8c3a6be28676734ad6f8645d7c"],"agent":"chatter"},"effects":1,"automatic":true}', NULL, NULL, 44, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (54, 'forked', 'parallel', 'change', 'awaiting_input', 7, 2, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"af0c415360d6dfb8dcd38cdba44b3abf","deciders":["dana"],"calls":[{"id":"call_868afccf95dfeb71ee2c29e7","tool":"review","given":{"what":"forked"},"args":{"what":"forked"},"vetted":true,"safety":{"has_branches":true},"action":{"id":"437e798d7eae9cdd8c1b8af5da92b873","run_id":"forked","agent":"change","tenant":"parallel","kind":"approval","status":"approved","tool":"review","call_id":"call_868afccf95dfeb71ee2c29e7","args":{"what":"forked"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"437e798d7eae9cdd8c1b8af5da92b873","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"branching":true,"move":{"source":"new","dest":"made","on_reject":"dropped"},"gated":true,"votes":[{"name":"dana","roles":["finance"]}],"key":"6469b58636ae400b5b18bc5a3d5ed85c","attempt":1,"started_at":1767225600.0},{"id":"branch_window:call_868afccf95dfeb71ee2c29e7","tool":"window","given":{"what":"forked"},"args":{"what":"forked"},"vetted":true,"safety":{"undoable":true},"branch":{"name":"window","tool":"review","call_id":"call_868afccf95dfeb71ee2c29e7","stage":"new"},"inherited":[{"branch":"its edge"}],"key":"172da0b4653a27e51a39bff04530ec8c","attempt":1,"started_at":1767225600.0,"deed_id":"c731e9dab10370a3","result":{"role":"tool","content":"forked","call_id":"branch_window:call_868afccf95dfeb71ee2c29e7"},"journalled":true},{"id":"branch_legal:call_868afccf95dfeb71ee2c29e7","tool":"legal","given":{"what":"forked"},"args":{"what":"forked"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"2559359fbf2013251800ebadbb3235f5","run_id":"forked","agent":"change","tenant":"parallel","kind":"approval","tool":"legal","call_id":"branch_legal:call_868afccf95dfeb71ee2c29e7","args":{"what":"forked"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"branch":{"name":"legal","tool":"review","call_id":"call_868afccf95dfeb71ee2c29e7","stage":"new"},"created_at":"2026-01-01T00:00:00Z"},"branch":{"name":"legal","tool":"review","call_id":"call_868afccf95dfeb71ee2c29e7","stage":"new"},"gated":true,"inherited":[{"branch":"its edge"}]}],"effects":2,"turn":1,"stage":"new","automatic":true}', 'new', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (46, '65ca44e932422646f81eea6376d4d73d', 'background', 'chatter', 'cancelled', 5, 0, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","deciders":["dana"],"session_id":"s","submission":{"key":"background/3cfa6438638d5e5c036be5d64bfd2ce8","tool":"later","status":"rejected","error":"dana rejected it."},"background_call":{"run_id":"65ca44e932422646f81eea6376d4d73d","caller_id":"fb030db0403f4ff7b0b537a9f086d188","call_id":"call_0b7eeb313e70d0ba6a4596ee","tool":"later","digests":["d29efb88a6557a2d90c657de9b430aab","5a6a02570e4354e687b2fa217343dfa6"],"agent":"chatter"},"next_claim":"start","ending":"cancelled","automatic":true}', NULL, NULL, 46, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (56, 'rolled back', 'parallel', 'change', 'done', 11, 3, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"d8a7be200b16f3e12f4789233cf78566","deciders":["dana"],"effects":3,"turn":1,"stage":"dropped","automatic":true}', 'dropped', NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (58, 'b674f1de2791c973c276d2fb7ec9f98b', 'costs', 'writer', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","parent":{"run_id":"spender","root_id":"spender","root_pk":57,"depth":1,"has_cost_budget":true},"user":"ann","labels":{"team":"a"},"calls":[{"id":"review_cbcbe02243df4805","tool":"review","given":{"output":"A draft."},"args":{"output":"A draft."},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"3f9fd41b92183e3b2d9a53d25db27f2d","run_id":"b674f1de2791c973c276d2fb7ec9f98b","agent":"writer","tenant":"costs","labels":{"team":"a"},"kind":"approval","tool":"review","call_id":"review_cbcbe02243df4805","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"},"reviews":true,"gated":true,"vars_shown":"44136fa355b3678a1146ad16f7e8649e"}],"effects":1,"turn":1,"tokenless":1}', NULL, 'spender', 57, NULL, 'ann', NULL);
INSERT INTO public.fsm_agent_runs VALUES (57, 'spender', 'costs', 'spender', 'awaiting_input', 15, 3, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"d29656dc690616bf93353def48e83eb5","user":"ann","labels":{"team":"a"},"calls":[{"id":"call_b7912001b55cdee23123e86a","tool":"writer","given":{"input":"Write"},"args":{"input":"Write"},"vetted":true,"child":"writer","action":{"id":"07adecd772f8b0d169a61730149bbf00","run_id":"spender","agent":"spender","tenant":"costs","labels":{"team":"a"},"kind":"child","tool":"writer","call_id":"call_b7912001b55cdee23123e86a","args":{"input":"Write"},"prompt":"Agent writer is at work, in run b674f1de2791c973c276d2fb7ec9f98b.","child_id":"b674f1de2791c973c276d2fb7ec9f98b","created_at":"2026-01-01T00:00:00Z"},"key":"c7ab8f0dc0f8910be20dd4f90d3ee3db","attempt":1,"started_at":1767225600.0,"below":[{"id":"3f9fd41b92183e3b2d9a53d25db27f2d","run_id":"b674f1de2791c973c276d2fb7ec9f98b","agent":"writer","tenant":"costs","labels":{"team":"a"},"kind":"approval","tool":"review","call_id":"review_cbcbe02243df4805","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}],"child_tokens":[0,0,0,0,0,1]}],"effects":6,"turn":3,"input_tokens":14,"output_tokens":6,"cost":500000000000,"priced":20,"tokenless":2,"turn_base":2,"token_base":10,"cost_base":250000000000,"unpriced_base":1}', NULL, NULL, NULL, NULL, 'ann', NULL);
INSERT INTO public.fsm_agent_runs VALUES (52, '4415530cd1b8f6018c6d8930af84f321', 'parallel', 'writer', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","parent":{"run_id":"team","root_id":"team","root_pk":51,"depth":1},"calls":[{"id":"review_ad545845406fa76a","tool":"review","given":{"output":"A draft."},"args":{"output":"A draft."},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"5fdf553f9bbea7daf04e1a1e918c37ea","run_id":"4415530cd1b8f6018c6d8930af84f321","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_ad545845406fa76a","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"},"reviews":true,"gated":true,"vars_shown":"44136fa355b3678a1146ad16f7e8649e"}],"effects":1,"turn":1}', NULL, 'team', 51, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (53, '291a3cb3fb658b9b7d10f58cbe17487c', 'parallel', 'writer', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","parent":{"run_id":"team","root_id":"team","root_pk":51,"depth":1},"calls":[{"id":"review_f1f943d38a0079cb","tool":"review","given":{"output":"A draft."},"args":{"output":"A draft."},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"c8acae7abd5059a15e7256a4a50b5008","run_id":"291a3cb3fb658b9b7d10f58cbe17487c","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_f1f943d38a0079cb","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"},"reviews":true,"gated":true,"vars_shown":"44136fa355b3678a1146ad16f7e8649e"}],"effects":1,"turn":1}', NULL, 'team', 51, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (62, 'running', '', 'charger', 'running', 3, 1, 1767225630, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"367efa9e0e68deb9abce8d42a2d5204e","calls":[{"id":"call_52905944ee05ad3fe18b7e8d","tool":"charge","vetted":true,"safety":{"idempotent":true},"key":"8cdbb81b75ebe8d27f9b25424be805a8","attempt":1,"started_at":1767225600.0,"flight":2}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (51, 'team', 'parallel', 'team', 'awaiting_input', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"4f8906cf3a4f109f8c00f6b7dcc297d1","calls":[{"id":"call_bab73a36f8a55e72f30893b2","tool":"writer","given":{"input":"Write"},"args":{"input":"Write"},"vetted":true,"child":"writer","safety":{"parallel":true},"action":{"id":"d9c9103bb8f47fab4cbbef8aa9f9dc02","run_id":"team","agent":"team","tenant":"parallel","kind":"child","tool":"writer","call_id":"call_bab73a36f8a55e72f30893b2","args":{"input":"Write"},"prompt":"Agent writer is at work, in run 4415530cd1b8f6018c6d8930af84f321.","child_id":"4415530cd1b8f6018c6d8930af84f321","created_at":"2026-01-01T00:00:00Z"},"key":"15617ca37f5cae8c5e60fbb306e312ae","attempt":1,"started_at":1767225600.0,"below":[{"id":"5fdf553f9bbea7daf04e1a1e918c37ea","run_id":"4415530cd1b8f6018c6d8930af84f321","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_ad545845406fa76a","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}]},{"id":"call_4fe1de7ecd0d9f45bdfa3924","tool":"writer","given":{"input":"Write"},"args":{"input":"Write"},"vetted":true,"child":"writer","safety":{"parallel":true},"action":{"id":"4428f5434418f4cfd8296e34284383e8","run_id":"team","agent":"team","tenant":"parallel","kind":"child","tool":"writer","call_id":"call_4fe1de7ecd0d9f45bdfa3924","args":{"input":"Write"},"prompt":"Agent writer is at work, in run 291a3cb3fb658b9b7d10f58cbe17487c.","child_id":"291a3cb3fb658b9b7d10f58cbe17487c","created_at":"2026-01-01T00:00:00Z"},"key":"58ac601c8ae3b490a37a3fe0a1f0c3be","attempt":1,"started_at":1767225600.0,"below":[{"id":"c8acae7abd5059a15e7256a4a50b5008","run_id":"291a3cb3fb658b9b7d10f58cbe17487c","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_f1f943d38a0079cb","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}]}],"effects":3,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (8, 'resuming', '', 'payer', 'resuming', 5, 1, 1766620800, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","deciders":["dana"],"calls":[{"id":"call_e94bb708b813c964e9f58771","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"2568c5f02b14ef718acadb825e85aaf0","run_id":"resuming","agent":"payer","kind":"approval","status":"approved","tool":"pay","call_id":"call_e94bb708b813c964e9f58771","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"2568c5f02b14ef718acadb825e85aaf0","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"gated":true,"votes":[{"name":"dana","roles":["finance"]}]}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (55, 'rolling back', 'parallel', 'change', 'resuming', 8, 2, 1766620800, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"f8fea1e52b2a93aeab2fb76e9e96f41e","deciders":["dana"],"calls":[{"id":"call_4d6e749a7bc081448efcaec9","tool":"review","given":{"what":"rolling back"},"args":{"what":"rolling back"},"vetted":true,"safety":{"has_branches":true},"action":{"id":"eb2b4b093039b4985594ba385d543962","run_id":"rolling back","agent":"change","tenant":"parallel","kind":"approval","status":"approved","tool":"review","call_id":"call_4d6e749a7bc081448efcaec9","args":{"what":"rolling back"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"eb2b4b093039b4985594ba385d543962","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"move":{"source":"new","dest":"made","on_reject":"dropped"},"gated":true,"votes":[{"name":"dana","roles":["finance"]}],"key":"2829f2616bcc4c1fc3b7158f76a7e8f3","attempt":1,"started_at":1767225600.0,"cause":"legal"},{"id":"branch_window:call_4d6e749a7bc081448efcaec9","tool":"window","given":{"what":"rolling back"},"args":{"what":"rolling back"},"vetted":true,"safety":{"undoable":true},"branch":{"name":"window","tool":"review","call_id":"call_4d6e749a7bc081448efcaec9","stage":"new"},"inherited":[{"branch":"its edge"}],"key":"ea8789c845b728eb6f3a17655efad78b","attempt":1,"started_at":1767225600.0,"deed_id":"7902d13b74b53e85","result":{"role":"tool","content":"rolling back","call_id":"branch_window:call_4d6e749a7bc081448efcaec9"},"journalled":true},{"id":"branch_legal:call_4d6e749a7bc081448efcaec9","tool":"legal","given":{"what":"rolling back"},"args":{"what":"rolling back"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"45559dcaf33cfd12dcaea2d239c94b42","run_id":"rolling back","agent":"change","tenant":"parallel","kind":"approval","status":"rejected","tool":"legal","call_id":"branch_legal:call_4d6e749a7bc081448efcaec9","args":{"what":"rolling back"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"decisions":[{"action_id":"45559dcaf33cfd12dcaea2d239c94b42","verdict":"reject","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"branch":{"name":"legal","tool":"review","call_id":"call_4d6e749a7bc081448efcaec9","stage":"new"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"branch":{"name":"legal","tool":"review","call_id":"call_4d6e749a7bc081448efcaec9","stage":"new"},"gated":true,"inherited":[{"branch":"its edge"}],"result":{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again.","call_id":"branch_legal:call_4d6e749a7bc081448efcaec9","is_error":true},"declined":true,"journalled":true},{"id":"undo_7902d13b74b53e85","tool":"undo_window","given":{"what":"rolling back"},"args":{"what":"rolling back"},"undoes":{"id":"7902d13b74b53e85","tool":"window","stage":null,"given":{"what":"rolling back"},"args":{"what":"rolling back"},"result":"rolling back","policy":[{"branch":"its edge"}],"branch":{"name":"window","tool":"review","call_id":"call_4d6e749a7bc081448efcaec9","stage":"new"}}}],"effects":2,"turn":1,"stage":"new","automatic":true}', 'new', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (59, '87a9b21b152c5d92b95b8f29e7c85a1e', 'scheduled', 'asker', 'awaiting_input', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"d2a518fe4f9d988fd3124ec6fc1de42d","labels":{"schedule":"weekly","scheduled_for":"2025-12-29T09:00:00+01:00"},"calls":[{"id":"call_faab2aed811aed0ceb0f1dd5","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"0589e653d64372c7e1387ba96d4330d5","run_id":"87a9b21b152c5d92b95b8f29e7c85a1e","agent":"asker","tenant":"scheduled","labels":{"schedule":"weekly","scheduled_for":"2025-12-29T09:00:00+01:00"},"kind":"question","tool":"ask_human","call_id":"call_faab2aed811aed0ceb0f1dd5","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"created_at":"2026-01-01T00:00:00Z"},"key":"fa7733b1ff7f382b59e1717a16f21f24","attempt":1,"started_at":1767225600.0}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (60, 'erased', 'sealed', '', 'removed', 8, 2, NULL, '', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (61, 'approved', 'sealed', 'payer', 'done', 8, 2, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","deciders":["dana"],"effects":3,"turn":2,"evidence_since":1767225600.0}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_seals VALUES (1, 'eyJhbGciOiJFUzI1NiIsInR5cCI6ImZzbS1hZ2VudC1zZWFsIiwia2lkIjoiUEV5cVJ5Zl9ldUkzUFlkdmtFVHVqdzVtaTEtLWFSdGQ2QXZySWszRU1wcyJ9.eyJudW1iZXIiOjEsInByZXZpb3VzIjoiIiwiZW50cmllcyI6IjAzZDgyYzk1ZmM2YzYzODAzY2NmZGQ5MzhkNTE2OWVlZjgwOWEwMDA1YTQ0ZDdmMWYyMTEyOWJlMTNhNjZmNGIiLCJjb3VudCI6MywiaWF0IjoxNzY3MjI1NjAwfQ.3LZnHbGTHiMg81THvaNY7wwg5kYgRpak6MR-5CIGqiSAxEwHnFoGH1MYxeHBJF85F-hBKmR5VbVOYvvzRJxfaw', '1 29df4c698a7592a291d9f986f2b1f6d98afbd7c75eaa3bbe82925cdb33a4d424 524ad4f835278698
2 bd9bfb6b4e8ac6cb9d8cff73e0c110ea25e14a120e56f3ae13115b1b9fc081fa e7fa8723549da316
3 97c58ea20490c0583942c5f96889c22491ede6c7e5455d192beedc76bddbfde7 fb3343f6c7e9a076
');
INSERT INTO public.fsm_agent_seals VALUES (2, 'eyJhbGciOiJFUzI1NiIsInR5cCI6ImZzbS1hZ2VudC1zZWFsIiwia2lkIjoiUEV5cVJ5Zl9ldUkzUFlkdmtFVHVqdzVtaTEtLWFSdGQ2QXZySWszRU1wcyJ9.eyJudW1iZXIiOjIsInByZXZpb3VzIjoiODJiOTc4MmViOWRlMWM5NDNkMDdhMmJkYTlkYmI4N2UxNDgyMjMyNmU4ZDM2YTkyYjU5Yzc3ZjdmZjk5MjlmMiIsImVudHJpZXMiOiIwNTY0YjcyZWYyM2E3YmFkODdjZmVhYjhiNWQxZDcwZDZkMzNlMDM3MTI0NWE0MzM5ZmQ0OTg2YzRiYmE0ZmJiIiwiY291bnQiOjUsImlhdCI6MTc2NzIyNTYwMH0.-4GbLjqrC3eUP_Eodk1mRZ7w1yMQXRi_oQqdynzDLd2RKo4MOoarpTaAI_-lFax-oRrXpLbQgNZ9I09v0oJL-g', '4 c68fbadac83c3deef17925cb997ee283a14b48d5fa39dfb1877c48c75dd6623a 4e88a2e0f5fddf9b
5 3319df58e94bd0662959d17c588ff7af29238f8c7cdb60a864eeeb292b5a6117 b8dc9489283e148a
6 cde686477d6f618a2bcf6681695927f00412b7fb1a86640c9e8fe477565e740e 232127f7ebadf2e6
7 3a7e9c56c74905b6ae6c20cacb4c5c3fc124fe20998c53cbc1146a499c46a48e fd24dfe17c15bae3
8 5a4f38c7d71f90b41fc5405f79b986824951fa103ea5eeabbfcbd36a30ca33c2 1c64d1242caba198
');
INSERT INTO public.fsm_agent_sessions VALUES ('', 'chat', 'ann', 29, 1767225600);
INSERT INTO public.fsm_agent_sessions VALUES ('background', 's', NULL, 50, 1767225600);
INSERT INTO public.fsm_agent_shared VALUES ('', '', 'orders', 1, '1');
INSERT INTO public.fsm_agent_shared VALUES ('', 'session:chat', 'vars', 1, '{"cart":["tea"]}');
INSERT INTO public.fsm_agent_shared VALUES ('scheduled', 'library', 'worker_seen', 2, '1767225600.0');
INSERT INTO public.fsm_agent_shared VALUES ('scheduled', 'schedules', 'weekly', 2, '{"salt":"8ded794dc08240f0bcc3d4eb65180ec4","seen":{"f8447749989d017ddee1b042febdc764":1767225600.0},"definition":"f8447749989d017ddee1b042febdc764","agent":"asker","cron":"0 9 * * mon","timezone":"Europe/Berlin","through":1767225600.0,"next":1767600000.0,"last":1766995200.0,"last_run_id":"87a9b21b152c5d92b95b8f29e7c85a1e"}');
INSERT INTO public.fsm_agent_shared VALUES ('sealed', '', 'kept', 1, '{"public_key":"-----BEGIN PUBLIC KEY-----\nMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE6TXYt0f0tGMoPSOnaE18pA/0I9BX\nU1L496vCbtiATJKjdXVBjG1Gd1L/685mVJqg5FR3FrEY+Ijid7spfmTrXA==\n-----END PUBLIC KEY-----\n","seals":["eyJhbGciOiJFUzI1NiIsInR5cCI6ImZzbS1hZ2VudC1zZWFsIiwia2lkIjoiUEV5cVJ5Zl9ldUkzUFlkdmtFVHVqdzVtaTEtLWFSdGQ2QXZySWszRU1wcyJ9.eyJudW1iZXIiOjEsInByZXZpb3VzIjoiIiwiZW50cmllcyI6IjAzZDgyYzk1ZmM2YzYzODAzY2NmZGQ5MzhkNTE2OWVlZjgwOWEwMDA1YTQ0ZDdmMWYyMTEyOWJlMTNhNjZmNGIiLCJjb3VudCI6MywiaWF0IjoxNzY3MjI1NjAwfQ.3LZnHbGTHiMg81THvaNY7wwg5kYgRpak6MR-5CIGqiSAxEwHnFoGH1MYxeHBJF85F-hBKmR5VbVOYvvzRJxfaw","eyJhbGciOiJFUzI1NiIsInR5cCI6ImZzbS1hZ2VudC1zZWFsIiwia2lkIjoiUEV5cVJ5Zl9ldUkzUFlkdmtFVHVqdzVtaTEtLWFSdGQ2QXZySWszRU1wcyJ9.eyJudW1iZXIiOjIsInByZXZpb3VzIjoiODJiOTc4MmViOWRlMWM5NDNkMDdhMmJkYTlkYmI4N2UxNDgyMjMyNmU4ZDM2YTkyYjU5Yzc3ZjdmZjk5MjlmMiIsImVudHJpZXMiOiIwNTY0YjcyZWYyM2E3YmFkODdjZmVhYjhiNWQxZDcwZDZkMzNlMDM3MTI0NWE0MzM5ZmQ0OTg2YzRiYmE0ZmJiIiwiY291bnQiOjUsImlhdCI6MTc2NzIyNTYwMH0.-4GbLjqrC3eUP_Eodk1mRZ7w1yMQXRi_oQqdynzDLd2RKo4MOoarpTaAI_-lFax-oRrXpLbQgNZ9I09v0oJL-g"]}');
INSERT INTO public.fsm_agent_shared VALUES ('', '', 'key of the charge', 1, '"8cdbb81b75ebe8d27f9b25424be805a8"');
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
INSERT INTO public.fsm_agent_terms VALUES (-2550007830735057447, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (5345015096558619907, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (-3307399552732410435, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2043240436801378724, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (8972173440013077942, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (-93218054019484887, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (6650333909646963638, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5261128935378532010, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (-6766446097786825566, 19, 0);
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
INSERT INTO public.fsm_agent_terms VALUES (-7583136181259766839, 38, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5762759991354605848, 38, 0);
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
INSERT INTO public.fsm_agent_terms VALUES (-5519864094772948401, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (4787480696191601469, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (8248458203144510230, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8485632764765117440, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4633325740745687575, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (1693978545330575220, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (8153492267158595935, 51, 0);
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
INSERT INTO public.fsm_agent_terms VALUES (-2230379953949535694, 57, 0);
INSERT INTO public.fsm_agent_terms VALUES (-14576730475364976, 57, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7921499959975679883, 57, 0);
INSERT INTO public.fsm_agent_terms VALUES (6126842910536870853, 57, 0);
INSERT INTO public.fsm_agent_terms VALUES (8590518972286219678, 57, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2543086370678397241, 57, 0);
INSERT INTO public.fsm_agent_terms VALUES (8516696793409306338, 57, 0);
INSERT INTO public.fsm_agent_terms VALUES (2087607642008143483, 57, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4404622275583513957, 57, 0);
INSERT INTO public.fsm_agent_terms VALUES (7343225367309083036, 57, 0);
INSERT INTO public.fsm_agent_terms VALUES (3311276784637797006, 57, 0);
INSERT INTO public.fsm_agent_terms VALUES (4459198366467534032, 57, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1073371366274878320, 57, 0);
INSERT INTO public.fsm_agent_terms VALUES (-6846461269398055714, 57, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2230379953949535694, 58, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2543086370678397241, 58, 0);
INSERT INTO public.fsm_agent_terms VALUES (-14576730475364976, 58, 0);
INSERT INTO public.fsm_agent_terms VALUES (6126842910536870853, 58, 0);
INSERT INTO public.fsm_agent_terms VALUES (-6846461269398055714, 58, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1185586630684775271, 58, 0);
INSERT INTO public.fsm_agent_terms VALUES (8583826453790908747, 58, 0);
INSERT INTO public.fsm_agent_terms VALUES (6051547877707417636, 58, 0);
INSERT INTO public.fsm_agent_terms VALUES (8048393270256394600, 58, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1090719778541423801, 58, 0);
INSERT INTO public.fsm_agent_terms VALUES (7998481739930589259, 58, 0);
INSERT INTO public.fsm_agent_terms VALUES (7998481739930589259, 57, 0);
INSERT INTO public.fsm_agent_terms VALUES (8876198429260448509, 59, 0);
INSERT INTO public.fsm_agent_terms VALUES (8937172490281592421, 59, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5728233639718144099, 59, 0);
INSERT INTO public.fsm_agent_terms VALUES (4055167111782414587, 59, 0);
INSERT INTO public.fsm_agent_terms VALUES (3385262160521676265, 59, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5101599060168961949, 59, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8496987733229077104, 59, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5061458471379705717, 59, 0);
INSERT INTO public.fsm_agent_terms VALUES (919146975498590770, 59, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2658887771472272757, 59, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8945944997053753027, 59, 0);
INSERT INTO public.fsm_agent_terms VALUES (2307769411871295510, 59, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5162516565761740614, 59, 0);
INSERT INTO public.fsm_agent_terms VALUES (7627270478587461008, 61, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7876130918271185143, 61, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4854010429368502232, 61, 0);
INSERT INTO public.fsm_agent_terms VALUES (2470411777444015343, 61, 0);
INSERT INTO public.fsm_agent_terms VALUES (6127944253859027714, 61, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4723403183445917287, 61, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2825638722410239065, 61, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5548548537839254047, 61, 0);
INSERT INTO public.fsm_agent_terms VALUES (3108020365596527393, 61, 0);
INSERT INTO public.fsm_agent_terms VALUES (9045304517838994832, 62, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1032585551228235546, 62, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 62, 0);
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
INSERT INTO public.fsm_agent_timelines VALUES (4716650647394350280, 1767225600, 49);
INSERT INTO public.fsm_agent_timelines VALUES (-760219165066037250, 1767225600, 49);
INSERT INTO public.fsm_agent_usage VALUES ('costs', 1767225600, 57, 3, 'spender', 'ann', '{"team":"a"}', 0, 0, 0, 0, 1);
INSERT INTO public.fsm_agent_usage VALUES ('costs', 1767225600, 57, 8, 'spender', 'ann', '{"team":"a"}', 7, 3, 0, 250000000000, 0);
INSERT INTO public.fsm_agent_usage VALUES ('costs', 1767225600, 57, 14, 'spender', 'ann', '{"team":"a"}', 7, 3, 0, 250000000000, 0);
INSERT INTO public.fsm_agent_usage VALUES ('costs', 1767225600, 58, 4, 'writer', 'ann', '{"team":"a"}', 0, 0, 0, 0, 1);
INSERT INTO public.fsm_agent_version VALUES ('0012');
SELECT pg_catalog.setval('public.fsm_agent_actions_pk_seq', 49, true);
SELECT pg_catalog.setval('public.fsm_agent_grants_pk_seq', 2, true);
SELECT pg_catalog.setval('public.fsm_agent_memories_pk_seq', 2, true);
SELECT pg_catalog.setval('public.fsm_agent_outbox_pk_seq', 1, true);
SELECT pg_catalog.setval('public.fsm_agent_records_pk_seq', 8, true);
SELECT pg_catalog.setval('public.fsm_agent_runs_pk_seq', 62, true);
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
