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
INSERT INTO public.fsm_agent_actions VALUES (2, 'f32b87ea744e4faf76d4e02dbd04be39', '', 3, 'payer', 'approval', 'pay', 'approved', 0, '{"id":"f32b87ea744e4faf76d4e02dbd04be39","run_id":"done","agent":"payer","kind":"approval","status":"approved","tool":"pay","call_id":"call_705f62934c2863887a444f05","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"f32b87ea744e4faf76d4e02dbd04be39","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (3, '6d737e81cf5c2918f417a823201f5a21', '', 4, 'payer', 'approval', 'pay', 'rejected', 0, '{"id":"6d737e81cf5c2918f417a823201f5a21","run_id":"cancelled","agent":"payer","kind":"approval","status":"rejected","tool":"pay","call_id":"call_14b1dce84e172e7fb2410cfe","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"6d737e81cf5c2918f417a823201f5a21","verdict":"reject","reason":"Not ours.","stop":true,"by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana","closed_because":"Not ours."}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (4, '7f1bccdef82ce830447457a8ef9cc1c9', '', 8, 'payer', 'approval', 'pay', 'approved', 0, '{"id":"7f1bccdef82ce830447457a8ef9cc1c9","run_id":"resuming","agent":"payer","kind":"approval","status":"approved","tool":"pay","call_id":"call_2c44473c95f091c13f9da141","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"7f1bccdef82ce830447457a8ef9cc1c9","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (5, '0471a844a15c804870b777c0787c1169', '', 9, 'payer', 'approval', 'pay', 'approved', 0, '{"id":"0471a844a15c804870b777c0787c1169","run_id":"held","agent":"payer","kind":"approval","status":"approved","tool":"pay","call_id":"call_34885d6d186329041211fba0","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"0471a844a15c804870b777c0787c1169","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (6, 'df43daeb063b393721ba4fd087a6838e', '', 10, 'payer', 'approval', 'pay', 'pending', 0, '{"id":"df43daeb063b393721ba4fd087a6838e","run_id":"approval","agent":"payer","kind":"approval","tool":"pay","call_id":"call_6486dbb0bd812a95ce1ae91b","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, -2908148825707779543);
INSERT INTO public.fsm_agent_actions VALUES (7, '1ea4191e4608eaea35e6167ddf12789d', '', 11, 'payer', 'approval', 'pay', 'pending', 0, '{"id":"1ea4191e4608eaea35e6167ddf12789d","run_id":"expiring","agent":"payer","kind":"approval","tool":"pay","call_id":"call_3d8368a8112091e3f38442ca","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, -2908148825707779543);
INSERT INTO public.fsm_agent_actions VALUES (8, '257b51951484636a5c5407a3dad231dd', 'acme', 12, 'payer', 'approval', 'pay', 'pending', 0, '{"id":"257b51951484636a5c5407a3dad231dd","run_id":"approval","agent":"payer","tenant":"acme","kind":"approval","tool":"pay","call_id":"call_4aa74d9c1f1494baf3cc7fc0","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, -2908148825707779543);
INSERT INTO public.fsm_agent_actions VALUES (9, 'd84c281448c3917a6d7983a3bd3d71c7', '', 13, 'treasurer', 'approval', 'pay', 'pending', 0, '{"id":"d84c281448c3917a6d7983a3bd3d71c7","run_id":"half-signed","agent":"treasurer","kind":"approval","tool":"pay","call_id":"call_aad1d90af06c00310baaa5da","args":{"amount":"900"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0},{"roles":["finance"],"quorum":2}],"decisions":[{"action_id":"d84c281448c3917a6d7983a3bd3d71c7","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, 7473701498765972384);
INSERT INTO public.fsm_agent_actions VALUES (11, '963a4adffa7fe09e7256c5cb167ea34e', '', 14, 'treasurer', 'approval', 'pay', 'pending', 0, '{"id":"963a4adffa7fe09e7256c5cb167ea34e","run_id":"edited","agent":"treasurer","kind":"approval","tool":"pay","call_id":"call_8656b360409e066253efadbc","args":{"amount":"750"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0},{"roles":["finance"],"quorum":2}],"decisions":[{"action_id":"963a4adffa7fe09e7256c5cb167ea34e","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","asked_at":"2026-01-01T00:00:00Z"}', 1767398400, 7473701498765972384);
INSERT INTO public.fsm_agent_actions VALUES (10, '0ec95c19cd468ef86fec94ec1dbfebb9', '', 14, 'treasurer', 'approval', 'pay', 'withdrawn', 0, '{"id":"0ec95c19cd468ef86fec94ec1dbfebb9","run_id":"edited","agent":"treasurer","kind":"approval","status":"withdrawn","tool":"pay","call_id":"call_8656b360409e066253efadbc","args":{"amount":"900"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0},{"roles":["finance"],"quorum":2}],"decisions":[{"action_id":"0ec95c19cd468ef86fec94ec1dbfebb9","verdict":"approve","args":{"amount":"750"},"by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana","closed_because":"dana changed its arguments, and action 963a4adffa7fe09e7256c5cb167ea34e took its place","replaced_by":"963a4adffa7fe09e7256c5cb167ea34e"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (12, 'cc3f14f4f45c369c791dd59c2b5d653d', '', 15, 'asker', 'question', 'ask_human', 'pending', 1, '{"id":"cc3f14f4f45c369c791dd59c2b5d653d","run_id":"question","agent":"asker","kind":"question","tool":"ask_human","call_id":"call_6486a6e7841cd4d5ddce87f5","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (13, '25b5033a6e3762788798f0e6460f7ead', '', 16, 'wirer', 'in_doubt', 'wire', 'pending', 1, '{"id":"25b5033a6e3762788798f0e6460f7ead","run_id":"doubt","agent":"wirer","kind":"in_doubt","tool":"wire","call_id":"call_1c34e55057f1c5283150ed5d","args":{},"prompt":"It is unknown whether wire happened: InDoubt: the bank did not answer. Find out, and resolve this action.","started_by":"sam","doubt":{"about":"call","reason":"InDoubt: the bank did not answer","idempotency_key":"f98ddc452f551247d713a261b97f8c8e","started_at":"2026-01-01T00:00:00Z","attempts":1},"created_at":"2026-01-01T00:00:00Z"}', NULL, 2776274805009371115);
INSERT INTO public.fsm_agent_actions VALUES (14, 'f45d4e01180b65525cefc095f3243021', '', 17, 'sleeper', 'wait', 'nap', 'pending', 1, '{"id":"f45d4e01180b65525cefc095f3243021","run_id":"timer","agent":"sleeper","kind":"wait","tool":"nap","call_id":"call_3f76697e378c93d0635a816b","args":{},"prompt":"Waiting for a timer.","started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-02T00:00:00Z"}', 1767312000, 5521284002845624282);
INSERT INTO public.fsm_agent_actions VALUES (15, 'fc2fddb4fe5b37b83b9748ac1789f1ba', '', 18, 'biller', 'wait', 'invoice', 'pending', 1, '{"id":"fc2fddb4fe5b37b83b9748ac1789f1ba","run_id":"wait","agent":"biller","kind":"wait","tool":"invoice","call_id":"call_4fecdd0fefff9dfebe6e5171","args":{},"prompt":"Waiting for the signal paid.","started_by":"sam","signal":"paid","into":"payment","created_at":"2026-01-01T00:00:00Z"}', NULL, 5521284002845624282);
INSERT INTO public.fsm_agent_actions VALUES (16, 'f6ca472b486f06531b83fca2039fc0a7', '', 19, 'boss', 'child', 'payer', 'pending', 1, '{"id":"f6ca472b486f06531b83fca2039fc0a7","run_id":"parent","agent":"boss","kind":"child","tool":"payer","call_id":"call_388b01058ea2abf1adb9abd5","args":{"input":"Pay it"},"prompt":"Agent payer is at work, in run 0cea6532ac0a63713c94db6f52998fa2.","started_by":"sam","child_id":"0cea6532ac0a63713c94db6f52998fa2","created_at":"2026-01-01T00:00:00Z"}', NULL, -4640260518141316336);
INSERT INTO public.fsm_agent_actions VALUES (17, 'be08361c6bb2dbba93a3caef8bfcb10d', '', 20, 'payer', 'approval', 'pay', 'pending', 0, '{"id":"be08361c6bb2dbba93a3caef8bfcb10d","run_id":"0cea6532ac0a63713c94db6f52998fa2","agent":"payer","kind":"approval","tool":"pay","call_id":"call_23102047e79cf11b910f1b62","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, -2908148825707779543);
INSERT INTO public.fsm_agent_actions VALUES (18, '931bff08f66d74da5ede4768740815ac', '', 21, 'writer', 'approval', 'review', 'pending', 0, '{"id":"931bff08f66d74da5ede4768740815ac","run_id":"review","agent":"writer","kind":"approval","tool":"review","call_id":"review_e35fd942aab30edb","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z"}', NULL, 1602510858948048843);
INSERT INTO public.fsm_agent_actions VALUES (19, '61fbbe058003c890a8d77dd30506aa42', '', 22, 'form', 'approval', 'accept', 'pending', 1, '{"id":"61fbbe058003c890a8d77dd30506aa42","run_id":"workflow","agent":"form","kind":"approval","tool":"accept","call_id":"call_12745b6a59aa9bb103e8f997","args":{},"prompt":"Go from review to accepted?","json_schema":{"additionalProperties":false,"properties":{},"title":"_done","type":"object"},"policy":[{"roles":["finance"]}],"started_by":"sam","move":{"source":"review","dest":"accepted"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 3733854663571867177);
INSERT INTO public.fsm_agent_actions VALUES (20, '4012980c11e2d51c9666bb6780670480', '', 23, 'traveller', 'question', 'ask_human', 'pending', 1, '{"id":"4012980c11e2d51c9666bb6780670480","run_id":"undo-owed","agent":"traveller","kind":"question","tool":"ask_human","call_id":"call_d63f7153e325914207cbc17e","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (21, '2fb1b15e90a531b97e66794f7fa7e914', '', 30, 'payer', 'approval', 'pay', 'pending', 0, '{"id":"2fb1b15e90a531b97e66794f7fa7e914","run_id":"untold","agent":"payer","kind":"approval","tool":"pay","call_id":"call_63077c34f8a5fb1544e65df5","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, -2908148825707779543);
INSERT INTO public.fsm_agent_actions VALUES (22, 'e31d93eb5d0683f95e899abbfcf50410', '', 31, 'traveller', 'question', 'ask_human', 'pending', 1, '{"id":"e31d93eb5d0683f95e899abbfcf50410","run_id":"exported","agent":"traveller","kind":"question","tool":"ask_human","call_id":"call_d0aa6ccfa1edaccd24bd4eb5","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (23, 'f46f953ade89219d754878115b241d69', 'calls', 32, 'tool:credit', 'approval', 'credit', 'pending', 0, '{"id":"f46f953ade89219d754878115b241d69","run_id":"a3f98846879e01a02c38b29c1b8fe74d","agent":"tool:credit","tenant":"calls","labels":{"ticket":"waiting"},"kind":"approval","tool":"credit","call_id":"call_08dad7c797081a49f216a806","args":{"amount":"20"},"prompt":"Run credit?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"credit","type":"object"},"policy":[{"when":"amount is over 5"}],"created_at":"2026-01-01T00:00:00Z"}', NULL, -134777552906748255);
INSERT INTO public.fsm_agent_actions VALUES (24, '79f88671d1d4e5e455e6e97f5fff147b', 'calls', 33, 'tool:credit', 'approval', 'credit', 'rejected', 0, '{"id":"79f88671d1d4e5e455e6e97f5fff147b","run_id":"80fb6bf943468d73e4e64990191f9b61","agent":"tool:credit","tenant":"calls","labels":{"ticket":"rejected"},"kind":"approval","status":"rejected","tool":"credit","call_id":"call_128cc31b2c82379ca633594c","args":{"amount":"20"},"prompt":"Run credit?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"credit","type":"object"},"policy":[{"when":"amount is over 5"}],"decisions":[{"action_id":"79f88671d1d4e5e455e6e97f5fff147b","verdict":"reject","reason":"Not ours.","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana","closed_because":"Not ours."}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (33, 'dd46f9b83a16469ea99450fd9814c03d', 'background', 48, 'chatter', 'approval', 'later', 'pending', 0, '{"id":"dd46f9b83a16469ea99450fd9814c03d","run_id":"b10f6b9c91165be04722a026ba727e96","agent":"chatter","tenant":"background","kind":"approval","tool":"later","call_id":"call_79a22fd79f7f591a016e688b","args":{"what":"c"},"prompt":"Run later?","json_schema":{"additionalProperties":false,"properties":{"what":{"title":"What"}},"required":["what"],"title":"later","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}', NULL, 1602510858948048843);
INSERT INTO public.fsm_agent_actions VALUES (34, 'e2eb32a8f1948fedd2b6381abbf65e97', 'background', 50, 'chatter', 'question', 'ask_human', 'pending', 0, '{"id":"e2eb32a8f1948fedd2b6381abbf65e97","run_id":"asking","agent":"chatter","tenant":"background","kind":"question","tool":"ask_human","call_id":"call_f5f267946a939292e44f35f0","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (25, '360447c92d442a70c7da7bdd2dfe29cf', 'calls', 34, 'tool:credit', 'approval', 'credit', 'approved', 0, '{"id":"360447c92d442a70c7da7bdd2dfe29cf","run_id":"561ace39a3e9d27b1c3299df850f0105","agent":"tool:credit","tenant":"calls","labels":{"ticket":"edited"},"kind":"approval","status":"approved","tool":"credit","call_id":"call_ae47fe7204d301f900ad3856","args":{"amount":"10"},"proposed_args":{"amount":"20"},"prompt":"Run credit?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"credit","type":"object"},"policy":[{"when":"amount is over 5"}],"decisions":[{"action_id":"360447c92d442a70c7da7bdd2dfe29cf","verdict":"approve","args":{"amount":"10"},"by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (26, '792a3a7a7340f9466306582a06046653', 'grants', 35, 'tool:top_up', 'approval', 'top_up', 'approved', 1, '{"id":"792a3a7a7340f9466306582a06046653","run_id":"f4ab64029b2ae3c2a3f97e6590127b89","agent":"tool:top_up","tenant":"grants","kind":"approval","status":"approved","tool":"top_up","call_id":"call_f5b2935e6c814cc9828cb763","args":{"amount":"60"},"prompt":"Run top_up?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"top_up","type":"object"},"policy":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}],"standing":[{"grant_id":"599243a00c2340f4b5f5dfae9ab33238","by":"dana","roles":["finance"],"used_at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (27, '50cd58c9cca3976486ee3f795dde3039', 'grants', 35, 'tool:top_up', 'in_doubt', 'top_up', 'pending', 1, '{"id":"50cd58c9cca3976486ee3f795dde3039","run_id":"f4ab64029b2ae3c2a3f97e6590127b89","agent":"tool:top_up","tenant":"grants","kind":"in_doubt","tool":"top_up","call_id":"call_f5b2935e6c814cc9828cb763","args":{"amount":"60"},"prompt":"It is unknown whether top_up happened: InDoubt: the bank did not answer. Find out, and resolve this action.","policy":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}],"doubt":{"about":"call","reason":"InDoubt: the bank did not answer","idempotency_key":"d27a7f385ba8e03b184521914ff9fd4e","started_at":"2026-01-01T00:00:00Z","attempts":1,"approved_by":["dana"]},"created_at":"2026-01-01T00:00:00Z"}', NULL, 6743829659057334406);
INSERT INTO public.fsm_agent_actions VALUES (28, '39d27280da917bc1ff45ecf7579ec596', 'grants', 37, 'tool:top_up', 'approval', 'top_up', 'pending', 1, '{"id":"39d27280da917bc1ff45ecf7579ec596","run_id":"e18d20857c51ad93f4aa161fb7a4ad3e","agent":"tool:top_up","tenant":"grants","kind":"approval","tool":"top_up","call_id":"call_fc98dca50cecd34f9131c40c","args":{"amount":"70"},"prompt":"Run top_up?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"top_up","type":"object"},"policy":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}],"created_at":"2026-01-01T00:00:00Z"}', NULL, 1141761636687385198);
INSERT INTO public.fsm_agent_actions VALUES (29, '875c93436e944b5ca2f6c2fe0c59e49d', 'files', 38, 'asker', 'question', 'ask_human', 'pending', 0, '{"id":"875c93436e944b5ca2f6c2fe0c59e49d","run_id":"files","agent":"asker","tenant":"files","kind":"question","tool":"ask_human","call_id":"call_0d9a8b9a8ddb10ecbf6ada5b","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (30, '95a5e71a685c3f3f3bfeae448c0e7706', 'files', 39, 'tool:archive', 'approval', 'archive', 'approved', 0, '{"id":"95a5e71a685c3f3f3bfeae448c0e7706","run_id":"561ace39a3e9d27b1c3299df850f0105","agent":"tool:archive","tenant":"files","kind":"approval","status":"approved","tool":"archive","call_id":"call_a078b5748335689251c98973","args":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"proposed_args":{"scan":{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}},"prompt":"Run archive?","json_schema":{"additionalProperties":false,"properties":{"scan":{"description":"The handle of a file in this conversation. It begins with file_.","format":"file","title":"Scan","type":"string"}},"required":["scan"],"title":"archive","type":"object"},"policy":[{}],"decisions":[{"action_id":"95a5e71a685c3f3f3bfeae448c0e7706","verdict":"approve","args":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana","files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}],"proposed_files":[{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}]}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (31, 'd4afe0476a55c7e8e5993f96560b332a', 'background', 44, 'chatter', 'approval', 'later', 'approved', 0, '{"id":"d4afe0476a55c7e8e5993f96560b332a","run_id":"22b703708e6408658b082982f4e8b293","agent":"chatter","tenant":"background","kind":"approval","status":"approved","tool":"later","call_id":"call_9f419095ace764abc4fbe6d3","args":{"what":"a"},"prompt":"Run later?","json_schema":{"additionalProperties":false,"properties":{"what":{"title":"What"}},"required":["what"],"title":"later","type":"object"},"policy":[{}],"decisions":[{"action_id":"d4afe0476a55c7e8e5993f96560b332a","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (32, 'e4cdf80cacf177e8b33732d5898f6ade', 'background', 46, 'chatter', 'approval', 'later', 'rejected', 0, '{"id":"e4cdf80cacf177e8b33732d5898f6ade","run_id":"2c91ae7268700188f86f67a70d0a304f","agent":"chatter","tenant":"background","kind":"approval","status":"rejected","tool":"later","call_id":"call_cbaa886e4f72efe6e4b98d0b","args":{"what":"b"},"prompt":"Run later?","json_schema":{"additionalProperties":false,"properties":{"what":{"title":"What"}},"required":["what"],"title":"later","type":"object"},"policy":[{}],"decisions":[{"action_id":"e4cdf80cacf177e8b33732d5898f6ade","verdict":"reject","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (35, 'b91931bacab80cb4e2ee7313257d7d69', 'parallel', 51, 'team', 'child', 'writer', 'pending', 1, '{"id":"b91931bacab80cb4e2ee7313257d7d69","run_id":"team","agent":"team","tenant":"parallel","kind":"child","tool":"writer","call_id":"call_556a01a52e902786aad4300e","args":{"input":"Write"},"prompt":"Agent writer is at work, in run 4a31a6a8c06f0d3e025ed962b3b10459.","child_id":"4a31a6a8c06f0d3e025ed962b3b10459","created_at":"2026-01-01T00:00:00Z"}', NULL, -4640260518141316336);
INSERT INTO public.fsm_agent_actions VALUES (36, '93dacdb27ca8e59be4bd969302e7f237', 'parallel', 51, 'team', 'child', 'writer', 'pending', 1, '{"id":"93dacdb27ca8e59be4bd969302e7f237","run_id":"team","agent":"team","tenant":"parallel","kind":"child","tool":"writer","call_id":"call_d9d0252bf89b02605e93f5fc","args":{"input":"Write"},"prompt":"Agent writer is at work, in run 3102cad9fe3267a721a4ff2ffe5f5ca8.","child_id":"3102cad9fe3267a721a4ff2ffe5f5ca8","created_at":"2026-01-01T00:00:00Z"}', NULL, -4640260518141316336);
INSERT INTO public.fsm_agent_actions VALUES (37, '1d1c9671dacf3f563b548d3af89987ff', 'parallel', 52, 'writer', 'approval', 'review', 'pending', 0, '{"id":"1d1c9671dacf3f563b548d3af89987ff","run_id":"4a31a6a8c06f0d3e025ed962b3b10459","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_b6efefd433f68662","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}', NULL, 1602510858948048843);
INSERT INTO public.fsm_agent_actions VALUES (38, 'fd23f9934af5ba9b4af39eb88ea79897', 'parallel', 53, 'writer', 'approval', 'review', 'pending', 0, '{"id":"fd23f9934af5ba9b4af39eb88ea79897","run_id":"3102cad9fe3267a721a4ff2ffe5f5ca8","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_5e20237248fab46c","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}', NULL, 1602510858948048843);
INSERT INTO public.fsm_agent_actions VALUES (40, '55acc1b69c35d05752811774d103651f', 'parallel', 54, 'change', 'approval', 'legal', 'pending', 0, '{"id":"55acc1b69c35d05752811774d103651f","run_id":"forked","agent":"change","tenant":"parallel","kind":"approval","tool":"legal","call_id":"branch_legal:call_349c70823d94c29a228239d4","args":{"what":"forked"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"branch":{"name":"legal","tool":"review","call_id":"call_349c70823d94c29a228239d4","stage":"new"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 5005229490464354604);
INSERT INTO public.fsm_agent_actions VALUES (39, '10a816fb7e00fd9c00f464ccd7d2a0b9', 'parallel', 54, 'change', 'approval', 'review', 'approved', 0, '{"id":"10a816fb7e00fd9c00f464ccd7d2a0b9","run_id":"forked","agent":"change","tenant":"parallel","kind":"approval","status":"approved","tool":"review","call_id":"call_349c70823d94c29a228239d4","args":{"what":"forked"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"10a816fb7e00fd9c00f464ccd7d2a0b9","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (41, '7046ccfc79a0aa28e89e7b566ace2ed3', 'parallel', 55, 'change', 'approval', 'review', 'approved', 0, '{"id":"7046ccfc79a0aa28e89e7b566ace2ed3","run_id":"rolling back","agent":"change","tenant":"parallel","kind":"approval","status":"approved","tool":"review","call_id":"call_003a1b294e250818baa2373c","args":{"what":"rolling back"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"7046ccfc79a0aa28e89e7b566ace2ed3","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (42, '9f16120791ac88989695c07762131ffe', 'parallel', 55, 'change', 'approval', 'legal', 'rejected', 0, '{"id":"9f16120791ac88989695c07762131ffe","run_id":"rolling back","agent":"change","tenant":"parallel","kind":"approval","status":"rejected","tool":"legal","call_id":"branch_legal:call_003a1b294e250818baa2373c","args":{"what":"rolling back"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"decisions":[{"action_id":"9f16120791ac88989695c07762131ffe","verdict":"reject","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"branch":{"name":"legal","tool":"review","call_id":"call_003a1b294e250818baa2373c","stage":"new"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (43, '3cc42f257a5caa7182c74354efc8324e', 'parallel', 56, 'change', 'approval', 'review', 'approved', 0, '{"id":"3cc42f257a5caa7182c74354efc8324e","run_id":"rolled back","agent":"change","tenant":"parallel","kind":"approval","status":"approved","tool":"review","call_id":"call_058f89890d4e16c6e3792f6d","args":{"what":"rolled back"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"3cc42f257a5caa7182c74354efc8324e","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (44, 'ec80e3018f70c1c24a124574c29363a9', 'parallel', 56, 'change', 'approval', 'legal', 'rejected', 0, '{"id":"ec80e3018f70c1c24a124574c29363a9","run_id":"rolled back","agent":"change","tenant":"parallel","kind":"approval","status":"rejected","tool":"legal","call_id":"branch_legal:call_058f89890d4e16c6e3792f6d","args":{"what":"rolled back"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"decisions":[{"action_id":"ec80e3018f70c1c24a124574c29363a9","verdict":"reject","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"branch":{"name":"legal","tool":"review","call_id":"call_058f89890d4e16c6e3792f6d","stage":"new"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (46, '8d3267e17146e1c4fdd0a3d9eea1ea6e', 'forks', 57, 'change', 'approval', 'legal', 'pending', 0, '{"id":"8d3267e17146e1c4fdd0a3d9eea1ea6e","run_id":"source","agent":"change","tenant":"forks","kind":"approval","tool":"legal","call_id":"branch_legal:call_2ee04c26145a81a457ba9ff0","args":{"what":"copied"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"started_by":"sam","branch":{"name":"legal","tool":"review","call_id":"call_2ee04c26145a81a457ba9ff0","stage":"new"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 5005229490464354604);
INSERT INTO public.fsm_agent_actions VALUES (45, 'ea51d8b4645cbea9adb53806afb399b5', 'forks', 57, 'change', 'approval', 'review', 'approved', 0, '{"id":"ea51d8b4645cbea9adb53806afb399b5","run_id":"source","agent":"change","tenant":"forks","kind":"approval","status":"approved","tool":"review","call_id":"call_2ee04c26145a81a457ba9ff0","args":{"what":"copied"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"ea51d8b4645cbea9adb53806afb399b5","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (47, 'b1b686ef0e741ff6a6a3fd6ba936107a', 'forks', 58, 'change', 'approval', 'legal', 'pending', 0, '{"id":"b1b686ef0e741ff6a6a3fd6ba936107a","run_id":"fork","agent":"change","tenant":"forks","kind":"approval","tool":"legal","call_id":"branch_legal:call_2ee04c26145a81a457ba9ff0","args":{"what":"copied"},"prompt":"Run legal? This also stands for the approval of its edge.","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]},{"branch":"its edge"}],"started_by":"sam","branch":{"name":"legal","tool":"review","call_id":"call_2ee04c26145a81a457ba9ff0","stage":"new"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 7118468158716330091);
INSERT INTO public.fsm_agent_actions VALUES (48, '640bed3c1246d34b07f628c1c0c0bb0a', 'costs', 59, 'spender', 'child', 'writer', 'pending', 1, '{"id":"640bed3c1246d34b07f628c1c0c0bb0a","run_id":"spender","agent":"spender","tenant":"costs","labels":{"team":"a"},"kind":"child","tool":"writer","call_id":"call_5d2ec3f47c5e0221f5ecf4d1","args":{"input":"Write"},"prompt":"Agent writer is at work, in run ddcaeacf8f183de10634150d02b742cc.","child_id":"ddcaeacf8f183de10634150d02b742cc","created_at":"2026-01-01T00:00:00Z"}', NULL, -4640260518141316336);
INSERT INTO public.fsm_agent_actions VALUES (49, '4ff0ee0e0ea126b651df6da9cf30e6ca', 'costs', 60, 'writer', 'approval', 'review', 'pending', 0, '{"id":"4ff0ee0e0ea126b651df6da9cf30e6ca","run_id":"ddcaeacf8f183de10634150d02b742cc","agent":"writer","tenant":"costs","labels":{"team":"a"},"kind":"approval","tool":"review","call_id":"review_e1e422ff6773bf44","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}', NULL, 1602510858948048843);
INSERT INTO public.fsm_agent_actions VALUES (50, '179880af83a37c184ea6707ee961fc79', 'scheduled', 61, 'asker', 'question', 'ask_human', 'pending', 0, '{"id":"179880af83a37c184ea6707ee961fc79","run_id":"1cdf16a8bf2752af92d8b3f876d5ef16","agent":"asker","tenant":"scheduled","labels":{"schedule":"weekly","scheduled_for":"2025-12-29T09:00:00+01:00"},"kind":"question","tool":"ask_human","call_id":"call_006aba4e6bab3e0d82db5594","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (52, '62888a22552b16171b4d8011156165a6', 'sealed', 63, 'payer', 'approval', 'pay', 'approved', 0, '{"id":"62888a22552b16171b4d8011156165a6","run_id":"approved","agent":"payer","tenant":"sealed","kind":"approval","status":"approved","tool":"pay","call_id":"call_0af8b0bbf445d238f7751087","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"62888a22552b16171b4d8011156165a6","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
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
INSERT INTO public.fsm_agent_grants VALUES (1, '599243a00c2340f4b5f5dfae9ab33238', 'grants', 'top_up', 'dana', '', '', 1767830400, '{"id":"599243a00c2340f4b5f5dfae9ab33238","tool":"top_up","by":"dana","roles":["finance"],"tenant":"grants","where":{"amount":{"le":60}},"total":{"amount":"99.50"},"uses":5,"created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-08T00:00:00Z","used":1,"spent":{"amount":"60"}}');
INSERT INTO public.fsm_agent_grants VALUES (2, 'df9ec69cc5ce4f57919b120a4a79c520', 'sealed', 'other', 'dana', '', '', 1767225600, '{"id":"df9ec69cc5ce4f57919b120a4a79c520","tool":"other","by":"dana","roles":["finance"],"tenant":"sealed","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-08T00:00:00Z","revoked_at":"2026-01-01T00:00:00Z","revoked_by":"dana"}');
INSERT INTO public.fsm_agent_journal VALUES (4294967298, 2, 'claim', 'idle', 'running', 1762041600, NULL, NULL, '', NULL, 1733859042, NULL);
INSERT INTO public.fsm_agent_journal VALUES (4294967297, 1, 'start', NULL, 'idle', 1762041600, NULL, NULL, '', NULL, 1733859042, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (4294967299, 3, 'recover', 'running', 'idle', 1767225600, NULL, NULL, '', NULL, 62990299, NULL);
INSERT INTO public.fsm_agent_journal VALUES (4294967300, 4, 'late_result', 'idle', 'idle', 1767225600, NULL, NULL, 'a driver outlived its lease, so the run keeps a longer one', NULL, -1447933582, NULL);
INSERT INTO public.fsm_agent_journal VALUES (6442450946, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 2069894673, NULL);
INSERT INTO public.fsm_agent_journal VALUES (6442450945, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 2069894673, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (6442450948, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'f32b87ea744e4faf76d4e02dbd04be39', '', NULL, 2042368578, NULL);
INSERT INTO public.fsm_agent_journal VALUES (6442450947, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 2042368578, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_705f62934c2863887a444f05","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_705f62934c2863887a444f05"],"opened":["f32b87ea744e4faf76d4e02dbd04be39"]}');
INSERT INTO public.fsm_agent_journal VALUES (6442450950, 6, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling pay', NULL, 1235346380, '{"started":[["call_705f62934c2863887a444f05","741c8f06ec14650f","3c9425d8521174400f2bc5cf84c96b50"]]}');
INSERT INTO public.fsm_agent_journal VALUES (6442450949, 5, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', 'f32b87ea744e4faf76d4e02dbd04be39', 'approved pay', NULL, 1235346380, '{"closed":["f32b87ea744e4faf76d4e02dbd04be39"]}');
INSERT INTO public.fsm_agent_journal VALUES (6442450951, 7, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'pay returned', NULL, -1031183995, '{"messages":[{"role":"tool","content":"paid","call_id":"call_705f62934c2863887a444f05"}]}');
INSERT INTO public.fsm_agent_journal VALUES (6442450952, 8, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -741665995, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"paid"}],"output":"paid"}');
INSERT INTO public.fsm_agent_journal VALUES (8589934594, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 130730832, NULL);
INSERT INTO public.fsm_agent_journal VALUES (8589934593, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 130730832, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (8589934596, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '6d737e81cf5c2918f417a823201f5a21', '', NULL, 101492165, NULL);
INSERT INTO public.fsm_agent_journal VALUES (8589934595, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 101492165, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_14b1dce84e172e7fb2410cfe","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_14b1dce84e172e7fb2410cfe"],"opened":["6d737e81cf5c2918f417a823201f5a21"]}');
INSERT INTO public.fsm_agent_journal VALUES (8589934598, 6, 'cancel', 'resuming', 'cancelled', 1767225600, 'dana', NULL, 'Not ours.', NULL, 1451914820, NULL);
INSERT INTO public.fsm_agent_journal VALUES (8589934597, 5, 'reject', 'awaiting_input', 'resuming', 1767225600, 'dana', '6d737e81cf5c2918f417a823201f5a21', 'rejected pay; reason: Not ours.', NULL, 1451914820, '{"closed":["6d737e81cf5c2918f417a823201f5a21"],"messages":[{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again. Their reason: Not ours.","call_id":"call_14b1dce84e172e7fb2410cfe","is_error":true}]}');
INSERT INTO public.fsm_agent_journal VALUES (10737418242, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 770574062, NULL);
INSERT INTO public.fsm_agent_journal VALUES (10737418241, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 770574062, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (10737418243, 3, 'fail', 'running', 'failed', 1767225600, NULL, NULL, 'the model is unavailable', NULL, -803290037, '{"error":"the model is unavailable"}');
INSERT INTO public.fsm_agent_journal VALUES (12884901890, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1190117680, NULL);
INSERT INTO public.fsm_agent_journal VALUES (12884901889, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1190117680, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (12884901891, 3, 'defer', 'running', 'idle', 1767225600, NULL, NULL, 'trying the model again in 60.0 s: the model is unavailable', NULL, -1643091334, NULL);
INSERT INTO public.fsm_agent_journal VALUES (15032385537, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1246932078, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (17179869186, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1095437039, NULL);
INSERT INTO public.fsm_agent_journal VALUES (17179869185, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -1095437039, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (17179869188, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '7f1bccdef82ce830447457a8ef9cc1c9', '', NULL, -1107832672, NULL);
INSERT INTO public.fsm_agent_journal VALUES (17179869187, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -1107832672, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_2c44473c95f091c13f9da141","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_2c44473c95f091c13f9da141"],"opened":["7f1bccdef82ce830447457a8ef9cc1c9"]}');
INSERT INTO public.fsm_agent_journal VALUES (17179869189, 5, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '7f1bccdef82ce830447457a8ef9cc1c9', 'approved pay', NULL, 1300317901, '{"closed":["7f1bccdef82ce830447457a8ef9cc1c9"]}');
INSERT INTO public.fsm_agent_journal VALUES (19327352834, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1269754249, NULL);
INSERT INTO public.fsm_agent_journal VALUES (19327352833, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 1269754249, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (19327352836, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '0471a844a15c804870b777c0787c1169', '', NULL, 1555725901, NULL);
INSERT INTO public.fsm_agent_journal VALUES (19327352835, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 1555725901, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_34885d6d186329041211fba0","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_34885d6d186329041211fba0"],"opened":["0471a844a15c804870b777c0787c1169"]}');
INSERT INTO public.fsm_agent_journal VALUES (19327352837, 5, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '0471a844a15c804870b777c0787c1169', 'approved pay', NULL, 415022312, '{"closed":["0471a844a15c804870b777c0787c1169"]}');
INSERT INTO public.fsm_agent_journal VALUES (19327352838, 6, 'hold', 'resuming', 'resuming', 1767225600, NULL, NULL, '', NULL, -426905259, NULL);
INSERT INTO public.fsm_agent_journal VALUES (21474836482, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -912972113, NULL);
INSERT INTO public.fsm_agent_journal VALUES (21474836481, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -912972113, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (21474836484, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'df43daeb063b393721ba4fd087a6838e', '', NULL, -696600168, NULL);
INSERT INTO public.fsm_agent_journal VALUES (21474836483, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -696600168, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_6486dbb0bd812a95ce1ae91b","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_6486dbb0bd812a95ce1ae91b"],"opened":["df43daeb063b393721ba4fd087a6838e"]}');
INSERT INTO public.fsm_agent_journal VALUES (23622320130, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1743456248, NULL);
INSERT INTO public.fsm_agent_journal VALUES (23622320129, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -1743456248, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (23622320132, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '1ea4191e4608eaea35e6167ddf12789d', '', NULL, 35382008, NULL);
INSERT INTO public.fsm_agent_journal VALUES (23622320131, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 35382008, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_3d8368a8112091e3f38442ca","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_3d8368a8112091e3f38442ca"],"opened":["1ea4191e4608eaea35e6167ddf12789d"]}');
INSERT INTO public.fsm_agent_journal VALUES (25769803778, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -932437850, NULL);
INSERT INTO public.fsm_agent_journal VALUES (25769803777, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -932437850, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (25769803780, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '257b51951484636a5c5407a3dad231dd', '', NULL, 1798676441, NULL);
INSERT INTO public.fsm_agent_journal VALUES (25769803779, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 1798676441, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_4aa74d9c1f1494baf3cc7fc0","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_4aa74d9c1f1494baf3cc7fc0"],"opened":["257b51951484636a5c5407a3dad231dd"]}');
INSERT INTO public.fsm_agent_journal VALUES (27917287426, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1228965402, NULL);
INSERT INTO public.fsm_agent_journal VALUES (27917287425, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 1228965402, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (27917287428, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'd84c281448c3917a6d7983a3bd3d71c7', '', NULL, 2044440110, NULL);
INSERT INTO public.fsm_agent_journal VALUES (27917287427, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 2044440110, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_aad1d90af06c00310baaa5da","name":"pay","args":{"amount":"900"}}]}],"gated":["call_aad1d90af06c00310baaa5da"],"opened":["d84c281448c3917a6d7983a3bd3d71c7"]}');
INSERT INTO public.fsm_agent_journal VALUES (27917287429, 5, 'approve', 'awaiting_input', 'awaiting_input', 1767225600, 'dana', 'd84c281448c3917a6d7983a3bd3d71c7', 'voted for pay, which still needs finance', NULL, -35675763, '{"voted":["d84c281448c3917a6d7983a3bd3d71c7"]}');
INSERT INTO public.fsm_agent_journal VALUES (30064771074, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -157550230, NULL);
INSERT INTO public.fsm_agent_journal VALUES (30064771073, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -157550230, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (30064771076, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '0ec95c19cd468ef86fec94ec1dbfebb9', '', NULL, 1262958831, NULL);
INSERT INTO public.fsm_agent_journal VALUES (30064771075, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 1262958831, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_8656b360409e066253efadbc","name":"pay","args":{"amount":"900"}}]}],"gated":["call_8656b360409e066253efadbc"],"opened":["0ec95c19cd468ef86fec94ec1dbfebb9"]}');
INSERT INTO public.fsm_agent_journal VALUES (30064771077, 5, 'approve', 'awaiting_input', 'awaiting_input', 1767225600, 'dana', '0ec95c19cd468ef86fec94ec1dbfebb9', 'changed amount from "900" to "750"; voted for pay, which still needs finance', NULL, 190016085, '{"edits":[["call_8656b360409e066253efadbc","A person (dana) changed amount from \"900\" to \"750\" before approving, and the call ran with that change. Do not repeat it with the original arguments."]],"closed":["0ec95c19cd468ef86fec94ec1dbfebb9"],"gated":["call_8656b360409e066253efadbc"],"opened":["963a4adffa7fe09e7256c5cb167ea34e"],"voted":["963a4adffa7fe09e7256c5cb167ea34e"]}');
INSERT INTO public.fsm_agent_journal VALUES (32212254722, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1970806313, NULL);
INSERT INTO public.fsm_agent_journal VALUES (32212254721, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -1970806313, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (32212254723, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, 1583088683, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_6486a6e7841cd4d5ddce87f5","name":"ask_human","args":{"question":"Go on?"}}]}],"also_started":["call_6486a6e7841cd4d5ddce87f5"]}');
INSERT INTO public.fsm_agent_journal VALUES (32212254725, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'cc3f14f4f45c369c791dd59c2b5d653d', '', NULL, -428045336, NULL);
INSERT INTO public.fsm_agent_journal VALUES (32212254724, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, -428045336, '{"opened":["cc3f14f4f45c369c791dd59c2b5d653d"]}');
INSERT INTO public.fsm_agent_journal VALUES (34359738370, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1130364433, NULL);
INSERT INTO public.fsm_agent_journal VALUES (34359738369, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -1130364433, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (34359738371, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling wire', NULL, -1520312104, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_1c34e55057f1c5283150ed5d","name":"wire"}]}],"started":[["call_1c34e55057f1c5283150ed5d","8651ebcd58f5ed4a","eee887aeba6562e634a82ee1c62a31ba"]]}');
INSERT INTO public.fsm_agent_journal VALUES (34359738373, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '25b5033a6e3762788798f0e6460f7ead', '', NULL, -1735626282, NULL);
INSERT INTO public.fsm_agent_journal VALUES (34359738372, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'no outcome from wire: InDoubt: the bank did not answer; wire is in doubt: InDoubt: the bank did not answer', NULL, -1735626282, '{"tracebacks":[["call_1c34e55057f1c5283150ed5d","wire","Traceback (most recent call last):\n  File \"fsm_agent/runtime/tool_calls.py\", line 127, in attempt\n    value = await _final_value(host, await host.call(partial(bound, **given)))\n                                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"fsm_agent/runtime/hosts.py\", line 252, in call\n    result = function()\n             ^^^^^^^^^^\n  File \"tests/support/frozen.py\", line 87, in wire\n    raise InDoubt(\"the bank did not answer\")\nInDoubt: the bank did not answer"]],"opened":["25b5033a6e3762788798f0e6460f7ead"]}');
INSERT INTO public.fsm_agent_journal VALUES (36507222018, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1786548735, NULL);
INSERT INTO public.fsm_agent_journal VALUES (36507222017, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 1786548735, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (36507222019, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling nap', NULL, -2111852009, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_3f76697e378c93d0635a816b","name":"nap"}]}],"started":[["call_3f76697e378c93d0635a816b","4552ed00d6028e96","f793735781a28bdb802649139db97d4a"]]}');
INSERT INTO public.fsm_agent_journal VALUES (36507222021, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'f45d4e01180b65525cefc095f3243021', '', NULL, -1848382198, NULL);
INSERT INTO public.fsm_agent_journal VALUES (36507222020, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'nap waits', NULL, -1848382198, '{"opened":["f45d4e01180b65525cefc095f3243021"]}');
INSERT INTO public.fsm_agent_journal VALUES (38654705666, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1068985481, NULL);
INSERT INTO public.fsm_agent_journal VALUES (38654705665, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 1068985481, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (38654705667, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling invoice', NULL, 1526070968, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_4fecdd0fefff9dfebe6e5171","name":"invoice"}]}],"started":[["call_4fecdd0fefff9dfebe6e5171","b368c4e09648ed4e","f065edec1375f6213114ecb35372a371"]]}');
INSERT INTO public.fsm_agent_journal VALUES (38654705669, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'fc2fddb4fe5b37b83b9748ac1789f1ba', '', NULL, 914178984, NULL);
INSERT INTO public.fsm_agent_journal VALUES (38654705668, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'invoice waits', NULL, 914178984, '{"opened":["fc2fddb4fe5b37b83b9748ac1789f1ba"]}');
INSERT INTO public.fsm_agent_journal VALUES (40802189314, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -863738204, NULL);
INSERT INTO public.fsm_agent_journal VALUES (40802189313, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -863738204, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (40802189316, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'f6ca472b486f06531b83fca2039fc0a7', 'calling payer', NULL, -1669783630, '{"started":[["call_388b01058ea2abf1adb9abd5","e39d77a06768b79b","c0f22cd0cb3dc8fa6dfff9b74739cc70"]],"opened":["f6ca472b486f06531b83fca2039fc0a7"]}');
INSERT INTO public.fsm_agent_journal VALUES (40802189315, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -1669783630, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_388b01058ea2abf1adb9abd5","name":"payer","args":{"input":"Pay it"}}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (42949672961, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -1669783630, '{"input":"Pay it","messages":[{"role":"user","content":"Pay it"}]}');
INSERT INTO public.fsm_agent_journal VALUES (42949672962, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 838238805, NULL);
INSERT INTO public.fsm_agent_journal VALUES (42949672964, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'be08361c6bb2dbba93a3caef8bfcb10d', '', NULL, 1397604892, NULL);
INSERT INTO public.fsm_agent_journal VALUES (42949672963, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 1397604892, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_23102047e79cf11b910f1b62","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_23102047e79cf11b910f1b62"],"opened":["be08361c6bb2dbba93a3caef8bfcb10d"]}');
INSERT INTO public.fsm_agent_journal VALUES (40802189317, 5, 'child', 'awaiting_input', 'awaiting_input', 1767225600, NULL, 'f6ca472b486f06531b83fca2039fc0a7', 'payer waits for pay', NULL, 1397604892, NULL);
INSERT INTO public.fsm_agent_journal VALUES (45097156610, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1868523671, NULL);
INSERT INTO public.fsm_agent_journal VALUES (45097156609, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 1868523671, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (45097156612, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '931bff08f66d74da5ede4768740815ac', '', NULL, -309018431, '{"gated":["review_e35fd942aab30edb"],"opened":["931bff08f66d74da5ede4768740815ac"]}');
INSERT INTO public.fsm_agent_journal VALUES (45097156611, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -309018431, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"A draft."}]}');
INSERT INTO public.fsm_agent_journal VALUES (47244640258, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, 'calling submit', 'draft', -348906458, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_07e3ad58c3ad19a69a7dc231","name":"submit"}]}],"also_started":["call_07e3ad58c3ad19a69a7dc231"]}');
INSERT INTO public.fsm_agent_journal VALUES (47244640257, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', 'draft', -348906458, '{"input":"Go","vars":[[["what"],"taxi"]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (47244640260, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '61fbbe058003c890a8d77dd30506aa42', '', 'review', -738215316, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_12745b6a59aa9bb103e8f997","name":"accept"}]}],"gated":["call_12745b6a59aa9bb103e8f997"],"opened":["61fbbe058003c890a8d77dd30506aa42"]}');
INSERT INTO public.fsm_agent_journal VALUES (47244640259, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'submit returned; stage draft → review', 'review', -738215316, '{"messages":[{"role":"tool","content":"Done.","call_id":"call_07e3ad58c3ad19a69a7dc231"}],"moves":[["submit","draft","review"]]}');
INSERT INTO public.fsm_agent_journal VALUES (49392123906, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 349987374, NULL);
INSERT INTO public.fsm_agent_journal VALUES (49392123905, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 349987374, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (49392123907, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling book', NULL, 1444420059, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_5456339d8dc68fdc7acd10c0","name":"book","args":{"what":"hotel"}}]}],"started":[["call_5456339d8dc68fdc7acd10c0","28493efcb025af26","8da3372249a48fcf2bb2c38ac9c93c28"]]}');
INSERT INTO public.fsm_agent_journal VALUES (49392123908, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'book returned', NULL, 981160972, '{"deeds":[{"id":"012dd2f9d41e4091","tool":"book","stage":null,"given":{"what":"hotel"},"args":{"what":"hotel"},"result":"B-17"}],"messages":[{"role":"tool","content":"B-17","call_id":"call_5456339d8dc68fdc7acd10c0"}]}');
INSERT INTO public.fsm_agent_journal VALUES (49392123909, 5, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, -950156619, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_d63f7153e325914207cbc17e","name":"ask_human","args":{"question":"Go on?"}}]}],"also_started":["call_d63f7153e325914207cbc17e"]}');
INSERT INTO public.fsm_agent_journal VALUES (49392123911, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '4012980c11e2d51c9666bb6780670480', '', NULL, 1860093622, NULL);
INSERT INTO public.fsm_agent_journal VALUES (49392123910, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, 1860093622, '{"opened":["4012980c11e2d51c9666bb6780670480"]}');
INSERT INTO public.fsm_agent_journal VALUES (51539607553, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1028646246, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (51539607554, 2, 'steer', 'idle', 'idle', 1767225600, NULL, NULL, '', NULL, 1805395293, '{"queue":[["steering","ef6aada1741eb0b6","Be quick ☃\u0000"]]}');
INSERT INTO public.fsm_agent_journal VALUES (51539607555, 3, 'follow_up', 'idle', 'idle', 1767225600, NULL, NULL, '', NULL, 1133458895, '{"queue":[["follow_ups","bd7af5139382b39d","And then?"]]}');
INSERT INTO public.fsm_agent_journal VALUES (51539607556, 4, 'signal', 'idle', 'idle', 1767225600, NULL, NULL, 'signal paid', NULL, -1916058046, '{"queue":[["signals","3688417ff6c62fe5","[\"paid\",{\"amount\":120}]"]]}');
INSERT INTO public.fsm_agent_journal VALUES (53687091202, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1908591993, NULL);
INSERT INTO public.fsm_agent_journal VALUES (53687091201, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1908591993, '{"input":"Add tea","messages":[{"role":"user","content":"Add tea"}]}');
INSERT INTO public.fsm_agent_journal VALUES (53687091203, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling add_to_cart', NULL, -978921220, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_a2ff059bbf86062da286fa10","name":"add_to_cart","args":{"item":"tea"}}]}],"started":[["call_a2ff059bbf86062da286fa10","8e4c36b53b7fa15b","9d0a31cb0f95d8c8740dc62486a90d3c"]]}');
INSERT INTO public.fsm_agent_journal VALUES (53687091204, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'add_to_cart returned', NULL, -299660929, '{"messages":[{"role":"tool","content":"added","call_id":"call_a2ff059bbf86062da286fa10"}]}');
INSERT INTO public.fsm_agent_journal VALUES (53687091205, 5, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 2094992182, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Noted."}],"output":"Noted."}');
INSERT INTO public.fsm_agent_journal VALUES (55834574850, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 24439399, NULL);
INSERT INTO public.fsm_agent_journal VALUES (55834574849, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 24439399, '{"input":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? ","messages":[{"role":"user","content":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? "}]}');
INSERT INTO public.fsm_agent_journal VALUES (55834574851, 3, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -127297984, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Noted."}],"output":"Noted."}');
INSERT INTO public.fsm_agent_journal VALUES (57982058498, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 333321645, NULL);
INSERT INTO public.fsm_agent_journal VALUES (57982058497, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 333321645, '{"input":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? ","messages":[{"role":"user","content":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? "}]}');
INSERT INTO public.fsm_agent_journal VALUES (57982058499, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, '6 message(s) left the context window', NULL, -797873555, '{"summary":{"text":"SUMMARY: a parcel is late."}}');
INSERT INTO public.fsm_agent_journal VALUES (57982058500, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 25899109, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Noted."}],"output":"Noted."}');
INSERT INTO public.fsm_agent_journal VALUES (60129542146, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -215909070, NULL);
INSERT INTO public.fsm_agent_journal VALUES (73014444036, 4, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling credit', NULL, -1000687316, '{"started":[["call_ae47fe7204d301f900ad3856","2802757cbbf55a51","ab108513551f760d36b40c700b0120c9"]]}');
INSERT INTO public.fsm_agent_journal VALUES (60129542145, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -215909070, '{"input":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? ","messages":[{"role":"user","content":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? "}]}');
INSERT INTO public.fsm_agent_journal VALUES (60129542147, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, '2 message(s) left the context window', NULL, 768855498, '{"summary":{"text":"SUMMARY: a parcel is late."}}');
INSERT INTO public.fsm_agent_journal VALUES (60129542148, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 1468874153, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Noted."}],"output":"Noted."}');
INSERT INTO public.fsm_agent_journal VALUES (62277025794, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 742000649, NULL);
INSERT INTO public.fsm_agent_journal VALUES (62277025793, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 742000649, '{"input":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? ","messages":[{"role":"user","content":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? "}]}');
INSERT INTO public.fsm_agent_journal VALUES (62277025795, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, '2 message(s) left the context window', NULL, -1899458148, '{"summary":{"text":"SUMMARY: a parcel is late."}}');
INSERT INTO public.fsm_agent_journal VALUES (62277025796, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -554691353, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Noted."}],"output":"Noted."}');
INSERT INTO public.fsm_agent_journal VALUES (64424509442, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 2105284058, NULL);
INSERT INTO public.fsm_agent_journal VALUES (64424509441, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 2105284058, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (64424509444, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '2fb1b15e90a531b97e66794f7fa7e914', '', NULL, -1184263084, NULL);
INSERT INTO public.fsm_agent_journal VALUES (64424509443, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -1184263084, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_63077c34f8a5fb1544e65df5","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_63077c34f8a5fb1544e65df5"],"opened":["2fb1b15e90a531b97e66794f7fa7e914"]}');
INSERT INTO public.fsm_agent_journal VALUES (66571993090, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -256418681, NULL);
INSERT INTO public.fsm_agent_journal VALUES (66571993089, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -256418681, '{"input":"Go","vars":[[["budget"],300]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (66571993091, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling book', NULL, 1924389855, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_623420830ac0b6f2f0661642","name":"book","args":{"what":"hotel"}}]}],"started":[["call_623420830ac0b6f2f0661642","48c5b00e8bc42e0d","8da3372249a48fcf2bb2c38ac9c93c28"]]}');
INSERT INTO public.fsm_agent_journal VALUES (66571993092, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'book returned', NULL, 1743242456, '{"deeds":[{"id":"25ab43bd403b714e","tool":"book","stage":null,"given":{"what":"hotel"},"args":{"what":"hotel"},"result":"B-17"}],"messages":[{"role":"tool","content":"B-17","call_id":"call_623420830ac0b6f2f0661642"}]}');
INSERT INTO public.fsm_agent_journal VALUES (66571993093, 5, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, -132376753, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_d0aa6ccfa1edaccd24bd4eb5","name":"ask_human","args":{"question":"Go on?"}}]}],"also_started":["call_d0aa6ccfa1edaccd24bd4eb5"]}');
INSERT INTO public.fsm_agent_journal VALUES (66571993095, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'e31d93eb5d0683f95e899abbfcf50410', '', NULL, 1123670670, NULL);
INSERT INTO public.fsm_agent_journal VALUES (66571993094, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, 1123670670, '{"opened":["e31d93eb5d0683f95e899abbfcf50410"]}');
INSERT INTO public.fsm_agent_journal VALUES (66571993096, 8, 'follow_up', 'awaiting_input', 'awaiting_input', 1767225600, NULL, NULL, '', NULL, 492998117, '{"queue":[["follow_ups","701dd3eb792c35cd","And then?"]]}');
INSERT INTO public.fsm_agent_journal VALUES (68719476738, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, 'f46f953ade89219d754878115b241d69', '', NULL, -1712231338, NULL);
INSERT INTO public.fsm_agent_journal VALUES (68719476737, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1712231338, '{"submission":{"key":"waiting","tool":"credit"},"messages":[{"role":"assistant","calls":[{"id":"call_08dad7c797081a49f216a806","name":"credit","args":{"amount":"20"}}]}],"gated":["call_08dad7c797081a49f216a806"],"opened":["f46f953ade89219d754878115b241d69"],"input":{"amount":"20"}}');
INSERT INTO public.fsm_agent_journal VALUES (70866960386, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, '79f88671d1d4e5e455e6e97f5fff147b', '', NULL, 2070067518, NULL);
INSERT INTO public.fsm_agent_journal VALUES (70866960385, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 2070067518, '{"submission":{"key":"rejected","tool":"credit"},"messages":[{"role":"assistant","calls":[{"id":"call_128cc31b2c82379ca633594c","name":"credit","args":{"amount":"20"}}]}],"gated":["call_128cc31b2c82379ca633594c"],"opened":["79f88671d1d4e5e455e6e97f5fff147b"],"input":{"amount":"20"}}');
INSERT INTO public.fsm_agent_journal VALUES (70866960388, 4, 'stop', 'resuming', 'cancelled', 1767225600, NULL, NULL, '', NULL, -2118394728, NULL);
INSERT INTO public.fsm_agent_journal VALUES (70866960387, 3, 'reject', 'awaiting_input', 'resuming', 1767225600, 'dana', '79f88671d1d4e5e455e6e97f5fff147b', 'rejected credit; reason: Not ours.', NULL, -2118394728, '{"closed":["79f88671d1d4e5e455e6e97f5fff147b"],"messages":[{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again. Their reason: Not ours.","call_id":"call_128cc31b2c82379ca633594c","is_error":true}],"submission":{"key":"rejected","tool":"credit","status":"rejected","error":"dana rejected it: Not ours."}}');
INSERT INTO public.fsm_agent_journal VALUES (73014444034, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, '360447c92d442a70c7da7bdd2dfe29cf', '', NULL, 109673253, NULL);
INSERT INTO public.fsm_agent_journal VALUES (73014444033, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 109673253, '{"submission":{"key":"edited","tool":"credit"},"messages":[{"role":"assistant","calls":[{"id":"call_ae47fe7204d301f900ad3856","name":"credit","args":{"amount":"20"}}]}],"gated":["call_ae47fe7204d301f900ad3856"],"opened":["360447c92d442a70c7da7bdd2dfe29cf"],"input":{"amount":"20"}}');
INSERT INTO public.fsm_agent_journal VALUES (73014444035, 3, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '360447c92d442a70c7da7bdd2dfe29cf', 'changed amount from "20" to "10"; approved credit', NULL, -1273618436, '{"edits":[["call_ae47fe7204d301f900ad3856","A person (dana) changed amount from \"20\" to \"10\" before approving, and the call ran with that change. Do not repeat it with the original arguments."]],"closed":["360447c92d442a70c7da7bdd2dfe29cf"]}');
INSERT INTO public.fsm_agent_journal VALUES (73014444038, 6, 'finish', 'running', 'done', 1767225600, NULL, NULL, '', NULL, 1876238581, NULL);
INSERT INTO public.fsm_agent_journal VALUES (73014444037, 5, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'credit returned', NULL, 1876238581, '{"output":"credited 10","messages":[{"role":"tool","content":"credited 10\n\n[A person (dana) changed amount from \"20\" to \"10\" before approving, and the call ran with that change. Do not repeat it with the original arguments.]","call_id":"call_ae47fe7204d301f900ad3856"}],"submission":{"key":"edited","tool":"credit","status":"done","args":{"amount":"10"},"approved_by":["dana"],"edit":"A person (dana) changed amount from \"20\" to \"10\" before approving, and the call ran with that change. Do not repeat it with the original arguments."}}');
INSERT INTO public.fsm_agent_journal VALUES (75161927682, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, 'top_up is covered by the grant of dana; calling top_up', NULL, 386621811, '{"opened":["792a3a7a7340f9466306582a06046653"],"closed":["792a3a7a7340f9466306582a06046653"],"started":[["call_f5b2935e6c814cc9828cb763","de4e7548cc6a3277","a77a410706f0d32e57c45b451e167233"]]}');
INSERT INTO public.fsm_agent_journal VALUES (75161927681, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 386621811, '{"submission":{"key":"doubt","tool":"top_up"},"messages":[{"role":"assistant","calls":[{"id":"call_f5b2935e6c814cc9828cb763","name":"top_up","args":{"amount":60}}]}],"input":{"amount":"60"}}');
INSERT INTO public.fsm_agent_journal VALUES (75161927684, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '50cd58c9cca3976486ee3f795dde3039', '', NULL, -1553990553, NULL);
INSERT INTO public.fsm_agent_journal VALUES (75161927683, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'no outcome from top_up: InDoubt: the bank did not answer; top_up is in doubt: InDoubt: the bank did not answer', NULL, -1553990553, '{"tracebacks":[["call_f5b2935e6c814cc9828cb763","top_up","Traceback (most recent call last):\n  File \"fsm_agent/runtime/tool_calls.py\", line 127, in attempt\n    value = await _final_value(host, await host.call(partial(bound, **given)))\n                                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"fsm_agent/runtime/hosts.py\", line 252, in call\n    result = function()\n             ^^^^^^^^^^\n  File \"tests/support/frozen.py\", line 62, in top_up\n    raise InDoubt(\"the bank did not answer\")\nInDoubt: the bank did not answer"]],"opened":["50cd58c9cca3976486ee3f795dde3039"]}');
INSERT INTO public.fsm_agent_journal VALUES (77309411329, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1517848312, '{"submission":{"key":"ready","tool":"top_up"},"messages":[{"role":"assistant","calls":[{"id":"call_eac97b702ea4f45eac784366","name":"top_up","args":{"amount":30}}]}],"input":{"amount":"30"}}');
INSERT INTO public.fsm_agent_journal VALUES (79456894978, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, '39d27280da917bc1ff45ecf7579ec596', '', NULL, 323659276, NULL);
INSERT INTO public.fsm_agent_journal VALUES (79456894977, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 323659276, '{"submission":{"key":"routed","tool":"top_up"},"messages":[{"role":"assistant","calls":[{"id":"call_fc98dca50cecd34f9131c40c","name":"top_up","args":{"amount":70}}]}],"gated":["call_fc98dca50cecd34f9131c40c"],"opened":["39d27280da917bc1ff45ecf7579ec596"],"input":{"amount":"70"}}');
INSERT INTO public.fsm_agent_journal VALUES (81604378626, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1832617205, NULL);
INSERT INTO public.fsm_agent_journal VALUES (81604378625, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1832617205, '{"input":["Go",{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}],"files":[{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}],"messages":[{"role":"user","content":"Go","files":[{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (81604378627, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, 701198017, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_0d9a8b9a8ddb10ecbf6ada5b","name":"ask_human","args":{"question":"Go on?"}}]}],"also_started":["call_0d9a8b9a8ddb10ecbf6ada5b"]}');
INSERT INTO public.fsm_agent_journal VALUES (81604378629, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '875c93436e944b5ca2f6c2fe0c59e49d', '', NULL, 2134228399, NULL);
INSERT INTO public.fsm_agent_journal VALUES (81604378628, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, 2134228399, '{"opened":["875c93436e944b5ca2f6c2fe0c59e49d"]}');
INSERT INTO public.fsm_agent_journal VALUES (81604378630, 6, 'follow_up', 'awaiting_input', 'awaiting_input', 1767225600, NULL, NULL, '', NULL, 248972245, '{"files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}],"queue":[["follow_ups","73b7f3139eab21b4",{"role":"user","content":"And this.","files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}]}]]}');
INSERT INTO public.fsm_agent_journal VALUES (83751862274, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, '95a5e71a685c3f3f3bfeae448c0e7706', '', NULL, 1851788634, NULL);
INSERT INTO public.fsm_agent_journal VALUES (83751862273, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1851788634, '{"files":[{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}],"submission":{"key":"edited","tool":"archive"},"messages":[{"role":"assistant","calls":[{"id":"call_a078b5748335689251c98973","name":"archive","args":{"scan":{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}}}]}],"gated":["call_a078b5748335689251c98973"],"opened":["95a5e71a685c3f3f3bfeae448c0e7706"],"input":{"scan":{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}}}');
INSERT INTO public.fsm_agent_journal VALUES (83751862275, 3, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '95a5e71a685c3f3f3bfeae448c0e7706', 'changed scan from {"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5} to {"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}; approved archive', NULL, -1646315113, '{"files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}],"edits":[["call_a078b5748335689251c98973","A person (dana) changed scan from {\"digest\":\"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e\",\"media_type\":\"text/plain\",\"name\":\"first.txt\",\"size\":5} to {\"digest\":\"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4\",\"media_type\":\"text/plain\",\"name\":\"second.txt\",\"size\":6} before approving, and the call ran with that change. Do not repeat it with the original arguments."]],"closed":["95a5e71a685c3f3f3bfeae448c0e7706"]}');
INSERT INTO public.fsm_agent_journal VALUES (85899345922, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 648896167, NULL);
INSERT INTO public.fsm_agent_journal VALUES (85899345921, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 648896167, '{"input":"unasked","messages":[{"role":"user","content":"unasked"}]}');
INSERT INTO public.fsm_agent_journal VALUES (85899345923, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling later; later waits in the background, in run 516c15dbbc840d008b480074fb062681', NULL, 602564678, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_24edc8aa400e8aa6a404ed8e","name":"later","args":{"what":"unasked"}}]},{"role":"tool","content":"The call has not happened yet. It waits in the background, for approval if it needs that, and you will be told its outcome. Go on with the conversation, and do not make the call again.","call_id":"call_24edc8aa400e8aa6a404ed8e"}],"started":[["call_24edc8aa400e8aa6a404ed8e","54d9054378b626e6","72f13d7a50d1bcf3298f309b507f4e6b"]]}');
INSERT INTO public.fsm_agent_journal VALUES (88046829569, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 602564678, '{"submission":{"key":"background/ba5a2e8a6e7823d150e1c1dddc85c9dd","tool":"later"},"messages":[{"role":"assistant","calls":[{"id":"call_f72e0ce4c81a5c21c8021ed5","name":"later","args":{"what":"unasked"}}]}],"input":{"what":"unasked"}}');
INSERT INTO public.fsm_agent_journal VALUES (85899345924, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -466642038, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (88046829570, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, 'calling later', NULL, -899116734, '{"started":[["call_f72e0ce4c81a5c21c8021ed5","9f09407a696d043e","72f13d7a50d1bcf3298f309b507f4e6b"]]}');
INSERT INTO public.fsm_agent_journal VALUES (88046829572, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, '', NULL, -87171208, '{"queue":[["follow_ups","9224bb118d322b70",{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"unasked\"}: done]\ndid unasked","outcome":{"run_id":"516c15dbbc840d008b480074fb062681","call_id":"call_24edc8aa400e8aa6a404ed8e","tool":"later","status":"done"}}]]}');
INSERT INTO public.fsm_agent_journal VALUES (88046829571, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'later returned', NULL, -87171208, '{"output":"did unasked","messages":[{"role":"tool","content":"did unasked","call_id":"call_f72e0ce4c81a5c21c8021ed5"}],"submission":{"key":"background/ba5a2e8a6e7823d150e1c1dddc85c9dd","tool":"later","status":"done"}}');
INSERT INTO public.fsm_agent_journal VALUES (88046829573, 5, 'forward', 'done', 'done', 1767225600, NULL, NULL, '', NULL, -87171208, '{"queue":[["follow_ups",0,1]]}');
INSERT INTO public.fsm_agent_journal VALUES (90194313217, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -87171208, '{"input":"[The outcome of the background call of later with {\"what\":\"unasked\"}: done]\ndid unasked","messages":[{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"unasked\"}: done]\ndid unasked","outcome":{"run_id":"516c15dbbc840d008b480074fb062681","call_id":"call_24edc8aa400e8aa6a404ed8e","tool":"later","status":"done"}}]}');
INSERT INTO public.fsm_agent_journal VALUES (90194313218, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -571605785, NULL);
INSERT INTO public.fsm_agent_journal VALUES (90194313219, 3, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -597708996, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (92341796866, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1181545586, NULL);
INSERT INTO public.fsm_agent_journal VALUES (92341796865, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1181545586, '{"input":"a","messages":[{"role":"user","content":"a"}]}');
INSERT INTO public.fsm_agent_journal VALUES (92341796867, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling later; later waits in the background, in run 22b703708e6408658b082982f4e8b293', NULL, 1502242040, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_b342da35528aa988057c97db","name":"later","args":{"what":"a"}}]},{"role":"tool","content":"The call has not happened yet. It waits in the background, for approval if it needs that, and you will be told its outcome. Go on with the conversation, and do not make the call again.","call_id":"call_b342da35528aa988057c97db"}],"started":[["call_b342da35528aa988057c97db","ec6f2102dc61ff50","65d396397de31708ecd0d34d0f09a981"]]}');
INSERT INTO public.fsm_agent_journal VALUES (94489280514, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, 'd4afe0476a55c7e8e5993f96560b332a', '', NULL, 1502242040, NULL);
INSERT INTO public.fsm_agent_journal VALUES (94489280513, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1502242040, '{"submission":{"key":"background/fecfe7290f13016d720d911147ec9b0c","tool":"later"},"messages":[{"role":"assistant","calls":[{"id":"call_9f419095ace764abc4fbe6d3","name":"later","args":{"what":"a"}}]}],"gated":["call_9f419095ace764abc4fbe6d3"],"opened":["d4afe0476a55c7e8e5993f96560b332a"],"input":{"what":"a"}}');
INSERT INTO public.fsm_agent_journal VALUES (92341796868, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 748361453, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (96636764162, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 803107548, NULL);
INSERT INTO public.fsm_agent_journal VALUES (96636764161, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 803107548, '{"input":"b","messages":[{"role":"user","content":"b"}]}');
INSERT INTO public.fsm_agent_journal VALUES (96636764163, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling later; later waits in the background, in run 2c91ae7268700188f86f67a70d0a304f', NULL, -504682571, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_c0e24bf72191d57725f8abe2","name":"later","args":{"what":"b"}}]},{"role":"tool","content":"The call has not happened yet. It waits in the background, for approval if it needs that, and you will be told its outcome. Go on with the conversation, and do not make the call again.","call_id":"call_c0e24bf72191d57725f8abe2"}],"started":[["call_c0e24bf72191d57725f8abe2","4e0eeae4c7e2d5e6","d29efb88a6557a2d90c657de9b430aab"]]}');
INSERT INTO public.fsm_agent_journal VALUES (98784247810, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, 'e4cdf80cacf177e8b33732d5898f6ade', '', NULL, -504682571, NULL);
INSERT INTO public.fsm_agent_journal VALUES (98784247809, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -504682571, '{"submission":{"key":"background/906188b0f8737dd4f96fa0a5d3c98c71","tool":"later"},"messages":[{"role":"assistant","calls":[{"id":"call_cbaa886e4f72efe6e4b98d0b","name":"later","args":{"what":"b"}}]}],"gated":["call_cbaa886e4f72efe6e4b98d0b"],"opened":["e4cdf80cacf177e8b33732d5898f6ade"],"input":{"what":"b"}}');
INSERT INTO public.fsm_agent_journal VALUES (96636764164, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 131833715, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (100931731458, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 947600697, NULL);
INSERT INTO public.fsm_agent_journal VALUES (100931731457, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 947600697, '{"input":"c","messages":[{"role":"user","content":"c"}]}');
INSERT INTO public.fsm_agent_journal VALUES (100931731459, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling later; later waits in the background, in run b10f6b9c91165be04722a026ba727e96', NULL, -1680832037, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_f8c867abe3a240ecc116e1a7","name":"later","args":{"what":"c"}}]},{"role":"tool","content":"The call has not happened yet. It waits in the background, for approval if it needs that, and you will be told its outcome. Go on with the conversation, and do not make the call again.","call_id":"call_f8c867abe3a240ecc116e1a7"}],"started":[["call_f8c867abe3a240ecc116e1a7","b2d1b4ea8a03b86f","e59468edf1239ff86c217ff4dba112e4"]]}');
INSERT INTO public.fsm_agent_journal VALUES (103079215106, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, 'dd46f9b83a16469ea99450fd9814c03d', '', NULL, -1680832037, NULL);
INSERT INTO public.fsm_agent_journal VALUES (103079215105, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1680832037, '{"submission":{"key":"background/21d8877e4cbc095b07d3820d4693e4a6","tool":"later"},"messages":[{"role":"assistant","calls":[{"id":"call_79a22fd79f7f591a016e688b","name":"later","args":{"what":"c"}}]}],"gated":["call_79a22fd79f7f591a016e688b"],"opened":["dd46f9b83a16469ea99450fd9814c03d"],"input":{"what":"c"}}');
INSERT INTO public.fsm_agent_journal VALUES (100931731460, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -96429474, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (94489280516, 4, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling later', NULL, 1709680352, '{"started":[["call_9f419095ace764abc4fbe6d3","8ce2bcaebcca23ee","65d396397de31708ecd0d34d0f09a981"]]}');
INSERT INTO public.fsm_agent_journal VALUES (94489280515, 3, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', 'd4afe0476a55c7e8e5993f96560b332a', 'approved later', NULL, 1709680352, '{"closed":["d4afe0476a55c7e8e5993f96560b332a"]}');
INSERT INTO public.fsm_agent_journal VALUES (94489280518, 6, 'finish', 'running', 'done', 1767225600, NULL, NULL, '', NULL, 723746990, '{"queue":[["follow_ups","a726197a64318e8d",{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"a\"}: done]\ndid a","outcome":{"run_id":"22b703708e6408658b082982f4e8b293","call_id":"call_b342da35528aa988057c97db","tool":"later","status":"done"}}]]}');
INSERT INTO public.fsm_agent_journal VALUES (94489280517, 5, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'later returned', NULL, 723746990, '{"output":"did a","messages":[{"role":"tool","content":"did a","call_id":"call_9f419095ace764abc4fbe6d3"}],"submission":{"key":"background/fecfe7290f13016d720d911147ec9b0c","tool":"later","status":"done","approved_by":["dana"]}}');
INSERT INTO public.fsm_agent_journal VALUES (94489280519, 7, 'forward', 'done', 'done', 1767225600, NULL, NULL, '', NULL, 723746990, '{"queue":[["follow_ups",0,1]]}');
INSERT INTO public.fsm_agent_journal VALUES (105226698753, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 723746990, '{"input":"[The outcome of the background call of later with {\"what\":\"a\"}: done]\ndid a","messages":[{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"a\"}: done]\ndid a","outcome":{"run_id":"22b703708e6408658b082982f4e8b293","call_id":"call_b342da35528aa988057c97db","tool":"later","status":"done"}}]}');
INSERT INTO public.fsm_agent_journal VALUES (105226698754, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 429895514, NULL);
INSERT INTO public.fsm_agent_journal VALUES (105226698755, 3, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 999337953, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (107374182402, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 2083671203, NULL);
INSERT INTO public.fsm_agent_journal VALUES (107374182401, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 2083671203, '{"input":"Ask","messages":[{"role":"user","content":"Ask"}]}');
INSERT INTO public.fsm_agent_journal VALUES (107374182403, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, -1039339942, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_f5f267946a939292e44f35f0","name":"ask_human","args":{"question":"Go on?"}}]}],"also_started":["call_f5f267946a939292e44f35f0"]}');
INSERT INTO public.fsm_agent_journal VALUES (107374182405, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'e2eb32a8f1948fedd2b6381abbf65e97', '', NULL, -1731723456, NULL);
INSERT INTO public.fsm_agent_journal VALUES (107374182404, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, -1731723456, '{"opened":["e2eb32a8f1948fedd2b6381abbf65e97"]}');
INSERT INTO public.fsm_agent_journal VALUES (98784247812, 4, 'stop', 'resuming', 'cancelled', 1767225600, NULL, NULL, '', NULL, -296285588, '{"queue":[["follow_ups","f9bc9c15dc052c68",{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"b\"}: rejected]\nA person (dana) declined this call. Nothing ran. Do not ask for the same again.","is_error":true,"outcome":{"run_id":"2c91ae7268700188f86f67a70d0a304f","call_id":"call_c0e24bf72191d57725f8abe2","tool":"later","status":"rejected"}}]]}');
INSERT INTO public.fsm_agent_journal VALUES (98784247811, 3, 'reject', 'awaiting_input', 'resuming', 1767225600, 'dana', 'e4cdf80cacf177e8b33732d5898f6ade', 'rejected later', NULL, -296285588, '{"closed":["e4cdf80cacf177e8b33732d5898f6ade"],"messages":[{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again.","call_id":"call_cbaa886e4f72efe6e4b98d0b","is_error":true}],"submission":{"key":"background/906188b0f8737dd4f96fa0a5d3c98c71","tool":"later","status":"rejected","error":"dana rejected it."}}');
INSERT INTO public.fsm_agent_journal VALUES (98784247813, 5, 'forward', 'cancelled', 'cancelled', 1767225600, NULL, NULL, '', NULL, -296285588, '{"queue":[["follow_ups",0,1]]}');
INSERT INTO public.fsm_agent_journal VALUES (107374182406, 6, 'outcome', 'awaiting_input', 'awaiting_input', 1767225600, NULL, NULL, 'the background call of later is rejected', NULL, -296285588, '{"queue":[["follow_ups","2c83eaf274b1670b",{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"b\"}: rejected]\nA person (dana) declined this call. Nothing ran. Do not ask for the same again.","is_error":true,"outcome":{"run_id":"2c91ae7268700188f86f67a70d0a304f","call_id":"call_c0e24bf72191d57725f8abe2","tool":"later","status":"rejected"}}]]}');
INSERT INTO public.fsm_agent_journal VALUES (109521666050, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -2087600204, NULL);
INSERT INTO public.fsm_agent_journal VALUES (109521666049, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -2087600204, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (109521666052, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'b91931bacab80cb4e2ee7313257d7d69', 'calling writer; calling writer', NULL, 167598030, '{"started":[["call_556a01a52e902786aad4300e","4cbd396b8d6f5c7c","32a5383108763b8211643a33a40b275f"],["call_d9d0252bf89b02605e93f5fc","55c4ed1a8ed729d4","32a5383108763b8211643a33a40b275f"]],"opened":["b91931bacab80cb4e2ee7313257d7d69","93dacdb27ca8e59be4bd969302e7f237"]}');
INSERT INTO public.fsm_agent_journal VALUES (109521666051, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 167598030, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_556a01a52e902786aad4300e","name":"writer","args":{"input":"Write"}},{"id":"call_d9d0252bf89b02605e93f5fc","name":"writer","args":{"input":"Write"}}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (111669149697, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 167598030, '{"input":"Write","messages":[{"role":"user","content":"Write"}]}');
INSERT INTO public.fsm_agent_journal VALUES (113816633345, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 167598030, '{"input":"Write","messages":[{"role":"user","content":"Write"}]}');
INSERT INTO public.fsm_agent_journal VALUES (111669149698, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 506576670, NULL);
INSERT INTO public.fsm_agent_journal VALUES (113816633346, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -34068981, NULL);
INSERT INTO public.fsm_agent_journal VALUES (111669149700, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '1d1c9671dacf3f563b548d3af89987ff', '', NULL, -872266154, '{"gated":["review_b6efefd433f68662"],"opened":["1d1c9671dacf3f563b548d3af89987ff"]}');
INSERT INTO public.fsm_agent_journal VALUES (111669149699, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -872266154, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"A draft."}]}');
INSERT INTO public.fsm_agent_journal VALUES (109521666053, 5, 'child', 'awaiting_input', 'awaiting_input', 1767225600, NULL, 'b91931bacab80cb4e2ee7313257d7d69', 'writer waits for review', NULL, -872266154, NULL);
INSERT INTO public.fsm_agent_journal VALUES (113816633348, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'fd23f9934af5ba9b4af39eb88ea79897', '', NULL, 250871646, '{"gated":["review_5e20237248fab46c"],"opened":["fd23f9934af5ba9b4af39eb88ea79897"]}');
INSERT INTO public.fsm_agent_journal VALUES (113816633347, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 250871646, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"A draft."}]}');
INSERT INTO public.fsm_agent_journal VALUES (109521666054, 6, 'child', 'awaiting_input', 'awaiting_input', 1767225600, NULL, '93dacdb27ca8e59be4bd969302e7f237', 'writer waits for review', NULL, 250871646, NULL);
INSERT INTO public.fsm_agent_journal VALUES (115964116995, 3, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '10a816fb7e00fd9c00f464ccd7d2a0b9', '', 'new', 600893943, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_349c70823d94c29a228239d4","name":"review","args":{"what":"forked"}}]}],"gated":["call_349c70823d94c29a228239d4"],"opened":["10a816fb7e00fd9c00f464ccd7d2a0b9"]}');
INSERT INTO public.fsm_agent_journal VALUES (115964116994, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', 'new', 600893943, NULL);
INSERT INTO public.fsm_agent_journal VALUES (115964116993, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', 'new', 600893943, '{"input":"Go","vars":[[["what"],"forked"]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (115964116997, 5, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling review; calling window', 'new', 1757154585, '{"met_rules":[["new","review","44136fa355b3678a1146ad16f7e8649e"]],"also_started":["call_349c70823d94c29a228239d4"],"parallel":[{"call_id":"call_349c70823d94c29a228239d4","given":{"what":"forked"},"args":{"what":"forked"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"}}],"gated":["branch_legal:call_349c70823d94c29a228239d4"],"opened":["55acc1b69c35d05752811774d103651f"],"started":[["branch_window:call_349c70823d94c29a228239d4","39def592b0ae616b","46972c16a5c64ec09e0dbb45e017f0f9"]]}');
INSERT INTO public.fsm_agent_journal VALUES (115964116996, 4, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '10a816fb7e00fd9c00f464ccd7d2a0b9', 'approved review', 'new', 1757154585, '{"closed":["10a816fb7e00fd9c00f464ccd7d2a0b9"]}');
INSERT INTO public.fsm_agent_journal VALUES (115964116999, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '55acc1b69c35d05752811774d103651f', '', 'new', -2046421933, NULL);
INSERT INTO public.fsm_agent_journal VALUES (115964116998, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'window returned', 'new', -2046421933, '{"deeds":[{"id":"59325b3b57e68848","tool":"window","stage":null,"given":{"what":"forked"},"args":{"what":"forked"},"result":"forked","policy":[{"branch":"its edge"}],"branch":{"name":"window","tool":"review","call_id":"call_349c70823d94c29a228239d4","stage":"new"}}],"vars":[[["window"],"forked"]],"early":[{"role":"tool","content":"forked","call_id":"branch_window:call_349c70823d94c29a228239d4"}]}');
INSERT INTO public.fsm_agent_journal VALUES (137438953474, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1283733446, NULL);
INSERT INTO public.fsm_agent_journal VALUES (118111600643, 3, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '7046ccfc79a0aa28e89e7b566ace2ed3', '', 'new', -703376798, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_003a1b294e250818baa2373c","name":"review","args":{"what":"rolling back"}}]}],"gated":["call_003a1b294e250818baa2373c"],"opened":["7046ccfc79a0aa28e89e7b566ace2ed3"]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600642, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', 'new', -703376798, NULL);
INSERT INTO public.fsm_agent_journal VALUES (118111600641, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', 'new', -703376798, '{"input":"Go","vars":[[["what"],"rolling back"]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600645, 5, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling review; calling window', 'new', 360853499, '{"met_rules":[["new","review","44136fa355b3678a1146ad16f7e8649e"]],"also_started":["call_003a1b294e250818baa2373c"],"parallel":[{"call_id":"call_003a1b294e250818baa2373c","given":{"what":"rolling back"},"args":{"what":"rolling back"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"}}],"gated":["branch_legal:call_003a1b294e250818baa2373c"],"opened":["9f16120791ac88989695c07762131ffe"],"started":[["branch_window:call_003a1b294e250818baa2373c","8246314e364982a6","e49320eb2fd1f5c31bb77d0814cc7d68"]]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600644, 4, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '7046ccfc79a0aa28e89e7b566ace2ed3', 'approved review', 'new', 360853499, '{"closed":["7046ccfc79a0aa28e89e7b566ace2ed3"]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600647, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '9f16120791ac88989695c07762131ffe', '', 'new', -483016389, NULL);
INSERT INTO public.fsm_agent_journal VALUES (118111600646, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'window returned', 'new', -483016389, '{"deeds":[{"id":"a27e1bcb859680c8","tool":"window","stage":null,"given":{"what":"rolling back"},"args":{"what":"rolling back"},"result":"rolling back","policy":[{"branch":"its edge"}],"branch":{"name":"window","tool":"review","call_id":"call_003a1b294e250818baa2373c","stage":"new"}}],"vars":[[["window"],"rolling back"]],"early":[{"role":"tool","content":"rolling back","call_id":"branch_window:call_003a1b294e250818baa2373c"}]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600648, 8, 'reject', 'awaiting_input', 'resuming', 1767225600, 'dana', '9f16120791ac88989695c07762131ffe', 'rejected legal; review is rolled back', 'new', -1095777534, '{"closed":["9f16120791ac88989695c07762131ffe"],"parallel":[{"call_id":"call_003a1b294e250818baa2373c","given":{"what":"rolling back"},"args":{"what":"rolling back"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"},"declined":"legal"}],"early":[{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again.","call_id":"branch_legal:call_003a1b294e250818baa2373c","is_error":true}]}');
INSERT INTO public.fsm_agent_journal VALUES (120259084291, 3, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '3cc42f257a5caa7182c74354efc8324e', '', 'new', -833899633, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_058f89890d4e16c6e3792f6d","name":"review","args":{"what":"rolled back"}}]}],"gated":["call_058f89890d4e16c6e3792f6d"],"opened":["3cc42f257a5caa7182c74354efc8324e"]}');
INSERT INTO public.fsm_agent_journal VALUES (120259084290, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', 'new', -833899633, NULL);
INSERT INTO public.fsm_agent_journal VALUES (120259084289, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', 'new', -833899633, '{"input":"Go","vars":[[["what"],"rolled back"]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (120259084293, 5, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling review; calling window', 'new', 407395220, '{"met_rules":[["new","review","44136fa355b3678a1146ad16f7e8649e"]],"also_started":["call_058f89890d4e16c6e3792f6d"],"parallel":[{"call_id":"call_058f89890d4e16c6e3792f6d","given":{"what":"rolled back"},"args":{"what":"rolled back"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"}}],"gated":["branch_legal:call_058f89890d4e16c6e3792f6d"],"opened":["ec80e3018f70c1c24a124574c29363a9"],"started":[["branch_window:call_058f89890d4e16c6e3792f6d","3ace494fc128115d","87379b0bf9bd76685beed91d6dc4984b"]]}');
INSERT INTO public.fsm_agent_journal VALUES (120259084292, 4, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '3cc42f257a5caa7182c74354efc8324e', 'approved review', 'new', 407395220, '{"closed":["3cc42f257a5caa7182c74354efc8324e"]}');
INSERT INTO public.fsm_agent_journal VALUES (120259084295, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'ec80e3018f70c1c24a124574c29363a9', '', 'new', -1834612899, NULL);
INSERT INTO public.fsm_agent_journal VALUES (120259084294, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'window returned', 'new', -1834612899, '{"deeds":[{"id":"b7b884676d739537","tool":"window","stage":null,"given":{"what":"rolled back"},"args":{"what":"rolled back"},"result":"rolled back","policy":[{"branch":"its edge"}],"branch":{"name":"window","tool":"review","call_id":"call_058f89890d4e16c6e3792f6d","stage":"new"}}],"vars":[[["window"],"rolled back"]],"early":[{"role":"tool","content":"rolled back","call_id":"branch_window:call_058f89890d4e16c6e3792f6d"}]}');
INSERT INTO public.fsm_agent_journal VALUES (120259084297, 9, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling undo_window', 'new', 176180017, '{"also_started":["undo_b7b884676d739537"]}');
INSERT INTO public.fsm_agent_journal VALUES (120259084296, 8, 'reject', 'awaiting_input', 'resuming', 1767225600, 'dana', 'ec80e3018f70c1c24a124574c29363a9', 'rejected legal; review is rolled back', 'new', 176180017, '{"closed":["ec80e3018f70c1c24a124574c29363a9"],"parallel":[{"call_id":"call_058f89890d4e16c6e3792f6d","given":{"what":"rolled back"},"args":{"what":"rolled back"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"},"declined":"legal"}],"early":[{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again.","call_id":"branch_legal:call_058f89890d4e16c6e3792f6d","is_error":true}]}');
INSERT INTO public.fsm_agent_journal VALUES (120259084299, 11, 'finish', 'running', 'done', 1767225600, NULL, NULL, '', 'dropped', 56008225, '{"output":"dropped"}');
INSERT INTO public.fsm_agent_journal VALUES (120259084298, 10, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'undo_window returned; window is undone; stage new → dropped', 'dropped', 56008225, '{"rolled_back":["b7b884676d739537"],"undone":["b7b884676d739537"],"early":[{"role":"tool","content":"The call ran, and was undone.","call_id":"branch_window:call_058f89890d4e16c6e3792f6d","is_error":true}],"messages":[{"role":"tool","content":"Branch legal did not succeed: A person (dana) declined this call. Nothing ran. Do not ask for the same again.\nWhat became of the branches: {\"window\":\"The call ran, and was undone.\"}","call_id":"call_058f89890d4e16c6e3792f6d","is_error":true}],"moves":[["review","new","dropped"]]}');
INSERT INTO public.fsm_agent_journal VALUES (122406567939, 3, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'ea51d8b4645cbea9adb53806afb399b5', '', 'new', 535883391, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_2ee04c26145a81a457ba9ff0","name":"review","args":{"what":"copied"}}]}],"gated":["call_2ee04c26145a81a457ba9ff0"],"opened":["ea51d8b4645cbea9adb53806afb399b5"]}');
INSERT INTO public.fsm_agent_journal VALUES (122406567938, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', 'new', 535883391, NULL);
INSERT INTO public.fsm_agent_journal VALUES (122406567937, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', 'new', 535883391, '{"input":"Go","vars":[[["what"],"copied"]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (122406567941, 5, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling review; calling window', 'new', -1939217133, '{"met_rules":[["new","review","44136fa355b3678a1146ad16f7e8649e"]],"also_started":["call_2ee04c26145a81a457ba9ff0"],"parallel":[{"call_id":"call_2ee04c26145a81a457ba9ff0","given":{"what":"copied"},"args":{"what":"copied"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"}}],"gated":["branch_legal:call_2ee04c26145a81a457ba9ff0"],"opened":["8d3267e17146e1c4fdd0a3d9eea1ea6e"],"started":[["branch_window:call_2ee04c26145a81a457ba9ff0","7f4f7077c7b5f80e","1ba4da00e9f19cd856bcf7da9c85c984"]]}');
INSERT INTO public.fsm_agent_journal VALUES (122406567940, 4, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', 'ea51d8b4645cbea9adb53806afb399b5', 'approved review', 'new', -1939217133, '{"closed":["ea51d8b4645cbea9adb53806afb399b5"]}');
INSERT INTO public.fsm_agent_journal VALUES (122406567943, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '8d3267e17146e1c4fdd0a3d9eea1ea6e', '', 'new', 849292044, NULL);
INSERT INTO public.fsm_agent_journal VALUES (122406567942, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'window returned', 'new', 849292044, '{"deeds":[{"id":"359ca7824deed7c4","tool":"window","stage":null,"given":{"what":"copied"},"args":{"what":"copied"},"result":"copied","policy":[{"branch":"its edge"}],"branch":{"name":"window","tool":"review","call_id":"call_2ee04c26145a81a457ba9ff0","stage":"new"}}],"vars":[[["window"],"copied"]],"early":[{"role":"tool","content":"copied","call_id":"branch_window:call_2ee04c26145a81a457ba9ff0"}]}');
INSERT INTO public.fsm_agent_journal VALUES (124554051585, 1, 'restore', NULL, 'awaiting_input', 1767225600, NULL, NULL, 'to version 7 of run source', 'new', -1808205793, '{"skipped":0,"keep":0,"messages":[{"role":"user","content":"Go"},{"role":"assistant","calls":[{"id":"call_2ee04c26145a81a457ba9ff0","name":"review","args":{"what":"copied"}}]}],"vars":[[["what"],"copied"],[["window"],"copied"]],"executions":[{"id":"7f4f7077c7b5f80e","call_id":"branch_window:call_2ee04c26145a81a457ba9ff0","tool":"window","digests":["1ba4da00e9f19cd856bcf7da9c85c984"],"result":"copied"}],"passed":[],"met_rules":[["new","review","44136fa355b3678a1146ad16f7e8649e"]],"spent":[[1,0,0,0]],"bases":[0,0],"gated":["call_2ee04c26145a81a457ba9ff0","branch_legal:call_2ee04c26145a81a457ba9ff0","branch_legal:call_2ee04c26145a81a457ba9ff0","branch_legal:call_2ee04c26145a81a457ba9ff0"],"opened":["b1b686ef0e741ff6a6a3fd6ba936107a"],"parallel":[{"call_id":"call_2ee04c26145a81a457ba9ff0","given":{"what":"copied"},"args":{"what":"copied"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"}}],"early":[{"role":"tool","content":"copied","call_id":"branch_window:call_2ee04c26145a81a457ba9ff0"}],"input":"Go","output":null}');
INSERT INTO public.fsm_agent_journal VALUES (126701535234, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1146239808, NULL);
INSERT INTO public.fsm_agent_journal VALUES (126701535233, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1146239808, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (126701535235, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling idle', NULL, 918384531, '{"spent":[[1,0,0,0,0,0,1]],"messages":[{"role":"assistant","calls":[{"id":"call_a67a854891c597735132f088","name":"idle"}]}],"started":[["call_a67a854891c597735132f088","279822af7f08a310","dc409b4ea73dc8244cad6e794853254e"]]}');
INSERT INTO public.fsm_agent_journal VALUES (126701535237, 5, 'fail', 'running', 'failed', 1767225600, NULL, NULL, 'the run cannot keep to its cost_budget=0.25, since the price of a model call is unknown. If the model still has no price, first give it one (update genai-prices, or have the model report Usage(cost=)), or use a token_budget instead; retry it to go on', NULL, -913711052, '{"error":"the run cannot keep to its cost_budget=0.25, since the price of a model call is unknown. If the model still has no price, first give it one (update genai-prices, or have the model report Usage(cost=)), or use a token_budget instead; retry it to go on"}');
INSERT INTO public.fsm_agent_journal VALUES (126701535236, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'idle returned', NULL, -913711052, '{"messages":[{"role":"tool","call_id":"call_a67a854891c597735132f088"}]}');
INSERT INTO public.fsm_agent_journal VALUES (126701535239, 7, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -488092206, NULL);
INSERT INTO public.fsm_agent_journal VALUES (126701535238, 6, 'retry', 'failed', 'idle', 1767225600, NULL, NULL, '', NULL, -488092206, NULL);
INSERT INTO public.fsm_agent_journal VALUES (126701535240, 8, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling idle', NULL, 1790614982, '{"spent":[[1,7,3,0,250000000000,10,0]],"messages":[{"role":"assistant","calls":[{"id":"call_a5a4e8aa2613591c71cbfa8f","name":"idle"}]}],"started":[["call_a5a4e8aa2613591c71cbfa8f","94a5f082ec78ea2f","dc409b4ea73dc8244cad6e794853254e"]]}');
INSERT INTO public.fsm_agent_journal VALUES (126701535242, 10, 'fail', 'running', 'failed', 1767225600, NULL, NULL, 'the run used $0.25 of its cost_budget=0.25; retry it to go on', NULL, 968164630, '{"error":"the run used $0.25 of its cost_budget=0.25; retry it to go on"}');
INSERT INTO public.fsm_agent_journal VALUES (126701535241, 9, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'idle returned', NULL, 968164630, '{"messages":[{"role":"tool","call_id":"call_a5a4e8aa2613591c71cbfa8f"}]}');
INSERT INTO public.fsm_agent_journal VALUES (126701535244, 12, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 944585438, NULL);
INSERT INTO public.fsm_agent_journal VALUES (126701535243, 11, 'retry', 'failed', 'idle', 1767225600, NULL, NULL, '', NULL, 944585438, NULL);
INSERT INTO public.fsm_agent_journal VALUES (126701535246, 14, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '640bed3c1246d34b07f628c1c0c0bb0a', 'calling writer', NULL, 136201390, '{"started":[["call_5d2ec3f47c5e0221f5ecf4d1","29cf9a9eced8474c","32a5383108763b8211643a33a40b275f"]],"opened":["640bed3c1246d34b07f628c1c0c0bb0a"]}');
INSERT INTO public.fsm_agent_journal VALUES (126701535245, 13, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 136201390, '{"spent":[[1,7,3,0,250000000000,10,0]],"messages":[{"role":"assistant","calls":[{"id":"call_5d2ec3f47c5e0221f5ecf4d1","name":"writer","args":{"input":"Write"}}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (128849018881, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 136201390, '{"input":"Write","messages":[{"role":"user","content":"Write"}]}');
INSERT INTO public.fsm_agent_journal VALUES (128849018882, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1843288763, NULL);
INSERT INTO public.fsm_agent_journal VALUES (128849018884, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '4ff0ee0e0ea126b651df6da9cf30e6ca', '', NULL, -1853249034, '{"gated":["review_e1e422ff6773bf44"],"opened":["4ff0ee0e0ea126b651df6da9cf30e6ca"]}');
INSERT INTO public.fsm_agent_journal VALUES (128849018883, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -1853249034, '{"spent":[[1,0,0,0,0,0,1]],"messages":[{"role":"assistant","content":"A draft."}]}');
INSERT INTO public.fsm_agent_journal VALUES (126701535247, 15, 'child', 'awaiting_input', 'awaiting_input', 1767225600, NULL, '640bed3c1246d34b07f628c1c0c0bb0a', 'writer waits for review', NULL, -1853249034, '{"spent":[[0,0,0,0,0,0,1]]}');
INSERT INTO public.fsm_agent_journal VALUES (130996502529, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 533587330, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (130996502530, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1308282446, NULL);
INSERT INTO public.fsm_agent_journal VALUES (130996502531, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, 646744399, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_006aba4e6bab3e0d82db5594","name":"ask_human","args":{"question":"Go on?"}}]}],"also_started":["call_006aba4e6bab3e0d82db5594"]}');
INSERT INTO public.fsm_agent_journal VALUES (130996502533, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '179880af83a37c184ea6707ee961fc79', '', NULL, 13387423, NULL);
INSERT INTO public.fsm_agent_journal VALUES (130996502532, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, 13387423, '{"opened":["179880af83a37c184ea6707ee961fc79"]}');
INSERT INTO public.fsm_agent_journal VALUES (135291469826, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -379352340, NULL);
INSERT INTO public.fsm_agent_journal VALUES (135291469825, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -379352340, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (135291469828, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '62888a22552b16171b4d8011156165a6', '', NULL, -1011323669, NULL);
INSERT INTO public.fsm_agent_journal VALUES (135291469827, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -1011323669, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_0af8b0bbf445d238f7751087","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_0af8b0bbf445d238f7751087"],"opened":["62888a22552b16171b4d8011156165a6"]}');
INSERT INTO public.fsm_agent_journal VALUES (135291469830, 6, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling pay', NULL, 475242615, '{"started":[["call_0af8b0bbf445d238f7751087","c8bd0e444f9e441d","3c9425d8521174400f2bc5cf84c96b50"]]}');
INSERT INTO public.fsm_agent_journal VALUES (135291469829, 5, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '62888a22552b16171b4d8011156165a6', 'approved pay', NULL, 475242615, '{"closed":["62888a22552b16171b4d8011156165a6"]}');
INSERT INTO public.fsm_agent_journal VALUES (135291469831, 7, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'pay returned', NULL, 1032948000, '{"messages":[{"role":"tool","content":"paid","call_id":"call_0af8b0bbf445d238f7751087"}]}');
INSERT INTO public.fsm_agent_journal VALUES (135291469832, 8, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -129030417, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"paid"}],"output":"paid"}');
INSERT INTO public.fsm_agent_journal VALUES (137438953473, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1283733446, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (137438953475, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling charge', NULL, 1950120871, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_fa2f50da29d242bb520850c0","name":"charge"}]}],"started":[["call_fa2f50da29d242bb520850c0","723dbb9969a3e2d5","4c42bd3aad10fef38ada396be511cb56"]]}');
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
INSERT INTO public.fsm_agent_outbox VALUES (1, 0, '', '2fb1b15e90a531b97e66794f7fa7e914', 1767225601, 1, '{"id":"2fb1b15e90a531b97e66794f7fa7e914","run_id":"untold","agent":"payer","kind":"approval","tool":"pay","call_id":"call_63077c34f8a5fb1544e65df5","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}');
INSERT INTO public.fsm_agent_records VALUES (1, 'c94cc5c723c58affbee05f6f647794f4', 'sealed', 1767225600, 62, NULL, '{"id":"c94cc5c723c58affbee05f6f647794f4","tenant":"sealed","idempotency_key":"cb3c81ac20fd60acc781d63ad86f4d8a","by":"dana","roles":["finance"],"event":"approve","tool":"pay","action_id":"ad34c69ae6dcba6b7e0f649c113964f9","kind":"approval","status":"approved","at":"2026-01-01T00:00:00Z","run_id":"erased","agent":"payer","content":"e0d458e6482e6c69d146feee5611211c19171e4668cb9d4f33cde08bca4dd3cc"}', 'QyyAoB-d.MEYCIQD8w1UP71qxA4K/m/vnUdqtrbP7bxtLxxoyBdz41RRa3QIhALjtNLQUVsr0ch1GnBfQMgHtIUMCHUYj43oRdP4srdTa', NULL, 1);
INSERT INTO public.fsm_agent_records VALUES (2, 'a8bb82053824d0865023b3e80c2eacfc', 'sealed', 1767225600, 62, NULL, '{"id":"a8bb82053824d0865023b3e80c2eacfc","tenant":"sealed","approved_by":["dana"],"event":"start","tool":"pay","action_id":"ad34c69ae6dcba6b7e0f649c113964f9","idempotency_key":"cb3c81ac20fd60acc781d63ad86f4d8a","attempt":1,"at":"2026-01-01T00:00:00Z","run_id":"erased","agent":"payer","content":"ef2a605feb7e2529db280d94b05e14644a9399f602962ef24637a06384fce506"}', 'QyyAoB-d.MEYCIQCeE9fX2lEEMFjzEQDFlJTCRvAUUKVkD9TpY1h7AC9ieQIhAMJfdou6foCQi7tpvJxrOxHe1LPnvx9q70iHqCKTUZgl', NULL, 1);
INSERT INTO public.fsm_agent_records VALUES (3, '7b1f8daff32b52b4e7ca2c13603d828e', 'sealed', 1767225600, 62, NULL, '{"id":"7b1f8daff32b52b4e7ca2c13603d828e","tenant":"sealed","status":"done","event":"outcome","tool":"pay","action_id":"ad34c69ae6dcba6b7e0f649c113964f9","idempotency_key":"cb3c81ac20fd60acc781d63ad86f4d8a","attempt":1,"at":"2026-01-01T00:00:00Z","run_id":"erased","agent":"payer","content":"18945dfbe14d235a91bef78328925797efb1825c81c660edf4f5b5b619eb653e"}', 'QyyAoB-d.MEYCIQCWTEV0ZD8jzmaVyF4rp+YZ0Mu76gWyIb7dHHLBvvDwyQIhAIjmfe8OLSVilJPH/S178/deYOm7XJcyAv+tXAhzvTjD', NULL, 1);
INSERT INTO public.fsm_agent_records VALUES (4, '31fa8a431d3e80e175f78217fafa25d7', 'sealed', 1767225600, 63, NULL, '{"id":"31fa8a431d3e80e175f78217fafa25d7","tenant":"sealed","idempotency_key":"3258e2bec2862e000802dbbc2fca8cc0","by":"dana","roles":["finance"],"event":"approve","tool":"pay","action_id":"62888a22552b16171b4d8011156165a6","kind":"approval","status":"approved","at":"2026-01-01T00:00:00Z","run_id":"approved","agent":"payer","content":"0984349015507da3b303d803bf0cc6e0b0bd02006e9c5ac1f97437f3c4bade86"}', 'QyyAoB-d.MEUCIBoILsTZEczAR+8RbDZRuENX850u9mBjtNz8uu4DGwqsAiEAlr6vQAcZI8gHOQOJj5FnCeV78wqEFnFO4oUdZTRGfMI=', '{"salt":"f9682ea2d2a5bdbd5503ab6cdd0c9b83","prompt":"Run pay?","args":{"amount":"49.90"},"policy":["anyone"],"asked_at":"2026-01-01T00:00:00Z","started_by":"sam","action":"db84535351c5fc383d56e1c5f3d4623a"}', 2);
INSERT INTO public.fsm_agent_records VALUES (5, 'd722537490be7a336c22335680e2bba3', 'sealed', 1767225600, 63, NULL, '{"id":"d722537490be7a336c22335680e2bba3","tenant":"sealed","approved_by":["dana"],"event":"start","tool":"pay","action_id":"62888a22552b16171b4d8011156165a6","idempotency_key":"3258e2bec2862e000802dbbc2fca8cc0","attempt":1,"at":"2026-01-01T00:00:00Z","run_id":"approved","agent":"payer","content":"6f9e787dcd574c9adb89d2af13bf127fcf02310ca42a1ae4c216c1a2b845f8be"}', 'QyyAoB-d.MEUCIQCYWHHrxm+kG8YgKda2tju1LMevteQkbL74EfKIBsgGdgIgB3bV/0VE0ULpRxSRaF6GE7dAEwLWFS+iwfSB134ckQE=', '{"salt":"a566578d5d37bfc3936a9b8f4bb308db","args":{"amount":"49.90"},"started_by":"sam"}', 2);
INSERT INTO public.fsm_agent_records VALUES (6, '277a76af6936400fcf2d5cde3e9c83dd', 'sealed', 1767225600, 63, NULL, '{"id":"277a76af6936400fcf2d5cde3e9c83dd","tenant":"sealed","status":"done","event":"outcome","tool":"pay","action_id":"62888a22552b16171b4d8011156165a6","idempotency_key":"3258e2bec2862e000802dbbc2fca8cc0","attempt":1,"at":"2026-01-01T00:00:00Z","run_id":"approved","agent":"payer","content":"1078681206c76301d450d26e8d6583633298346a0581b024d45e3b4f5a373e1a"}', 'QyyAoB-d.MEUCIQCSCfjkhL2juzYLLkGio0y9ZskrnA5blITwCtNhjWjdDAIgGR2haGTnNFbV5+JVV5Ub/Dafd91bJ0oFhvNHaaZ3jiI=', '{"salt":"e5706d02d461fc910de9e6bc4b13f4a3","result":"paid","started_by":"sam"}', 2);
INSERT INTO public.fsm_agent_records VALUES (7, 'bd9adf7824ecc6647275ef6b35fd0496', 'sealed', 1767225600, NULL, 'df9ec69cc5ce4f57919b120a4a79c520', '{"id":"bd9adf7824ecc6647275ef6b35fd0496","tenant":"sealed","event":"grant","at":"2026-01-01T00:00:00Z","tool":"other","grant_id":"df9ec69cc5ce4f57919b120a4a79c520","by":"dana","roles":["finance"],"content":"318dc4c53e6e5f5fbaa2e4f3d675b321bde9334bc4a436b65abc4e1a2e92e760"}', 'QyyAoB-d.MEUCIFI4OjiGMkis7T9gsI1Zqh6/K1MWp+l6G4eWddE/DhLYAiEA08eHIrqqBgvfm0NrmS1H97UgiVi1yh4xgN0KU0cNLaw=', '{"salt":"7a2d804c0d64f0f74275b3a290305e70","terms":"calls of other","expires_at":"2026-01-08T00:00:00Z","grant":"543e212ff507fc4634c969a1c96adf95"}', 2);
INSERT INTO public.fsm_agent_records VALUES (8, '859dc3e1ae1afb8d3696db096e317920', 'sealed', 1767225600, NULL, 'df9ec69cc5ce4f57919b120a4a79c520', '{"id":"859dc3e1ae1afb8d3696db096e317920","tenant":"sealed","event":"revoke","at":"2026-01-01T00:00:00Z","tool":"other","grant_id":"df9ec69cc5ce4f57919b120a4a79c520","by":"dana","roles":["finance"],"content":"b7a6a00e45aa37bff7f3efca025db042b75898d099a0b6b61a1a9d5757d07802"}', 'QyyAoB-d.MEUCIG/PYZTFaBQHAVJL2TapZuKQCSL5SG3rmWeTdQC4rRNXAiEAjXAxzZRdVcWbIKi/SoS49nCvT/MIWCbWlAoqPrHFkk0=', '{"salt":"84d9a629fbe61ea28ffe5e2755cbb6c4","terms":"calls of other","expires_at":"2026-01-08T00:00:00Z","grant":"4f6960097e0385c7fc00ed1d9cb68a12"}', 2);
INSERT INTO public.fsm_agent_runs VALUES (3, 'done', '', 'payer', 'done', 8, 2, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","deciders":["dana"],"effects":3,"turn":2}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (2, 'stalled', 'stalls', 'slow', 'idle', 4, 2, 1767225600, '{"created_at":1762041600.0,"updated_at":1767225600.0,"fingerprint":"aac1711ba6bdbfe6ec54aca1f3e87063","effects":1,"stalls":1,"next_claim":"recover"}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (1, 'removed', '', '', 'removed', 8, 2, NULL, '', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (4, 'cancelled', '', 'payer', 'cancelled', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","deciders":["dana"],"effects":1,"ending":"cancelled","turn":1}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (5, 'failed', '', 'fragile', 'failed', 3, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"34ff6ea015972c396f08650c49469bd4","effects":1,"model_failures":1,"ending":"failed","error":"the model is unavailable"}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (20, '0cea6532ac0a63713c94db6f52998fa2', '', 'payer', 'awaiting_input', 4, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","started_by":"sam","parent":{"run_id":"parent","root_id":"parent","root_pk":19,"depth":1},"calls":[{"id":"call_23102047e79cf11b910f1b62","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"be08361c6bb2dbba93a3caef8bfcb10d","run_id":"0cea6532ac0a63713c94db6f52998fa2","agent":"payer","kind":"approval","tool":"pay","call_id":"call_23102047e79cf11b910f1b62","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1}', NULL, 'parent', 19, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (19, 'parent', '', 'boss', 'awaiting_input', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"8f9bcf93aefc381db1db5139efd18b32","started_by":"sam","calls":[{"id":"call_388b01058ea2abf1adb9abd5","tool":"payer","given":{"input":"Pay it"},"args":{"input":"Pay it"},"vetted":true,"child":"payer","action":{"id":"f6ca472b486f06531b83fca2039fc0a7","run_id":"parent","agent":"boss","kind":"child","tool":"payer","call_id":"call_388b01058ea2abf1adb9abd5","args":{"input":"Pay it"},"prompt":"Agent payer is at work, in run 0cea6532ac0a63713c94db6f52998fa2.","started_by":"sam","child_id":"0cea6532ac0a63713c94db6f52998fa2","created_at":"2026-01-01T00:00:00Z"},"key":"273fadca0f9a443d93ac0bf20b566665","attempt":1,"started_at":1767225600.0,"below":[{"id":"be08361c6bb2dbba93a3caef8bfcb10d","run_id":"0cea6532ac0a63713c94db6f52998fa2","agent":"payer","kind":"approval","tool":"pay","call_id":"call_23102047e79cf11b910f1b62","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}]}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (21, 'review', '', 'writer', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"e1a14df509f760630cd1bff489b995d5","started_by":"sam","calls":[{"id":"review_e35fd942aab30edb","tool":"review","given":{"output":"A draft."},"args":{"output":"A draft."},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"931bff08f66d74da5ede4768740815ac","run_id":"review","agent":"writer","kind":"approval","tool":"review","call_id":"review_e35fd942aab30edb","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z"},"reviews":true,"gated":true,"vars_shown":"44136fa355b3678a1146ad16f7e8649e"}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (6, 'backing-off', '', 'flaky', 'idle', 3, 1, 1766620800, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"d1dad91daea83d065b1d215576b2f0ee","effects":1,"model_failures":1,"not_before":1767225660.0}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (7, 'queued', '', 'payer', 'idle', 1, 0, 1766620800, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","next_claim":"start"}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (9, 'held', '', 'payer', 'resuming', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","deciders":["dana"],"calls":[{"id":"call_34885d6d186329041211fba0","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"0471a844a15c804870b777c0787c1169","run_id":"held","agent":"payer","kind":"approval","status":"approved","tool":"pay","call_id":"call_34885d6d186329041211fba0","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"0471a844a15c804870b777c0787c1169","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"gated":true,"votes":[{"name":"dana","roles":["finance"]}]}],"held":true,"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (10, 'approval', '', 'payer', 'awaiting_input', 4, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","calls":[{"id":"call_6486dbb0bd812a95ce1ae91b","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"df43daeb063b393721ba4fd087a6838e","run_id":"approval","agent":"payer","kind":"approval","tool":"pay","call_id":"call_6486dbb0bd812a95ce1ae91b","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (11, 'expiring', '', 'payer', 'awaiting_input', 4, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","calls":[{"id":"call_3d8368a8112091e3f38442ca","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"1ea4191e4608eaea35e6167ddf12789d","run_id":"expiring","agent":"payer","kind":"approval","tool":"pay","call_id":"call_3d8368a8112091e3f38442ca","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (12, 'approval', 'acme', 'payer', 'awaiting_input', 4, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","calls":[{"id":"call_4aa74d9c1f1494baf3cc7fc0","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"257b51951484636a5c5407a3dad231dd","run_id":"approval","agent":"payer","tenant":"acme","kind":"approval","tool":"pay","call_id":"call_4aa74d9c1f1494baf3cc7fc0","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (41, '516c15dbbc840d008b480074fb062681', 'background', 'chatter', 'done', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","session_id":"s","submission":{"key":"background/ba5a2e8a6e7823d150e1c1dddc85c9dd","tool":"later","status":"done"},"background_call":{"run_id":"516c15dbbc840d008b480074fb062681","caller_id":"55ae08c6524048bba6a76ef53ecf1dd6","call_id":"call_24edc8aa400e8aa6a404ed8e","tool":"later","digests":["72f13d7a50d1bcf3298f309b507f4e6b","6eaba7afbe0e377dd54cfa956110b0a1"],"agent":"chatter"},"effects":1,"automatic":true}', NULL, NULL, 41, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (40, '55ae08c6524048bba6a76ef53ecf1dd6', 'background', 'chatter', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"f4e2486c055a8da8bfb6b254a0dc689a","session_id":"s","background":[{"run_id":"516c15dbbc840d008b480074fb062681","caller_id":"55ae08c6524048bba6a76ef53ecf1dd6","call_id":"call_24edc8aa400e8aa6a404ed8e","tool":"later","digests":["72f13d7a50d1bcf3298f309b507f4e6b","6eaba7afbe0e377dd54cfa956110b0a1"],"agent":"chatter"}],"effects":3,"turn":2}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (42, '0f528e3bdb3a8263522d9150127a6801', 'background', 'chatter', 'done', 3, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","session_id":"s","unattended":1,"effects":1,"turn":1}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (43, '26d20fa02c0a49ef9300882cdbdb98fb', 'background', 'chatter', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"82d9dab2de46aba78871415fbda08863","session_id":"s","background":[{"run_id":"22b703708e6408658b082982f4e8b293","caller_id":"26d20fa02c0a49ef9300882cdbdb98fb","call_id":"call_b342da35528aa988057c97db","tool":"later","digests":["65d396397de31708ecd0d34d0f09a981","3b8a3a8c3a6be28676734ad6f8645d7c"],"agent":"chatter"}],"effects":3,"turn":2}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (13, 'half-signed', '', 'treasurer', 'awaiting_input', 5, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b3e311820a7eab0409938545edc42287","started_by":"sam","deciders":["dana"],"calls":[{"id":"call_aad1d90af06c00310baaa5da","tool":"pay","given":{"amount":"900"},"args":{"amount":"900"},"vetted":true,"action":{"id":"d84c281448c3917a6d7983a3bd3d71c7","run_id":"half-signed","agent":"treasurer","kind":"approval","tool":"pay","call_id":"call_aad1d90af06c00310baaa5da","args":{"amount":"900"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0},{"roles":["finance"],"quorum":2}],"decisions":[{"action_id":"d84c281448c3917a6d7983a3bd3d71c7","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (14, 'edited', '', 'treasurer', 'awaiting_input', 5, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b3e311820a7eab0409938545edc42287","started_by":"sam","deciders":["dana"],"calls":[{"id":"call_8656b360409e066253efadbc","tool":"pay","given":{"amount":"750"},"args":{"amount":"750"},"vetted":true,"action":{"id":"963a4adffa7fe09e7256c5cb167ea34e","run_id":"edited","agent":"treasurer","kind":"approval","tool":"pay","call_id":"call_8656b360409e066253efadbc","args":{"amount":"750"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0},{"roles":["finance"],"quorum":2}],"decisions":[{"action_id":"963a4adffa7fe09e7256c5cb167ea34e","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","asked_at":"2026-01-01T00:00:00Z"},"gated":true,"edit":"A person (dana) changed amount from \"900\" to \"750\" before approving, and the call ran with that change. Do not repeat it with the original arguments."}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (16, 'doubt', '', 'wirer', 'awaiting_input', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5ffd3e88ec9a6ba6a7373298eea036e5","started_by":"sam","calls":[{"id":"call_1c34e55057f1c5283150ed5d","tool":"wire","vetted":true,"action":{"id":"25b5033a6e3762788798f0e6460f7ead","run_id":"doubt","agent":"wirer","kind":"in_doubt","tool":"wire","call_id":"call_1c34e55057f1c5283150ed5d","args":{},"prompt":"It is unknown whether wire happened: InDoubt: the bank did not answer. Find out, and resolve this action.","started_by":"sam","doubt":{"about":"call","reason":"InDoubt: the bank did not answer","idempotency_key":"f98ddc452f551247d713a261b97f8c8e","started_at":"2026-01-01T00:00:00Z","attempts":1},"created_at":"2026-01-01T00:00:00Z"},"key":"f98ddc452f551247d713a261b97f8c8e","attempt":1,"started_at":1767225600.0,"recoveries":1,"last_error":"InDoubt: the bank did not answer","lost":[2],"unknown":true}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (15, 'question', '', 'asker', 'awaiting_input', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b1821e1ecfac76cd3a950bbe6dbf4011","started_by":"sam","calls":[{"id":"call_6486a6e7841cd4d5ddce87f5","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"cc3f14f4f45c369c791dd59c2b5d653d","run_id":"question","agent":"asker","kind":"question","tool":"ask_human","call_id":"call_6486a6e7841cd4d5ddce87f5","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"},"key":"33ae68bda9aa49f6737a719a9e5113c1","attempt":1,"started_at":1767225600.0}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (17, 'timer', '', 'sleeper', 'awaiting_input', 5, 1, 1767312000, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"2e55fbb262866969611372e69bbec2ba","started_by":"sam","calls":[{"id":"call_3f76697e378c93d0635a816b","tool":"nap","vetted":true,"action":{"id":"f45d4e01180b65525cefc095f3243021","run_id":"timer","agent":"sleeper","kind":"wait","tool":"nap","call_id":"call_3f76697e378c93d0635a816b","args":{},"prompt":"Waiting for a timer.","started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-02T00:00:00Z"},"key":"7b875048a35adcae2eeb7bb8e6036abd","attempt":1,"started_at":1767225600.0}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (18, 'wait', '', 'biller', 'awaiting_input', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"ca12f0bd25a5e00f178af8401ee13d0a","started_by":"sam","calls":[{"id":"call_4fecdd0fefff9dfebe6e5171","tool":"invoice","vetted":true,"action":{"id":"fc2fddb4fe5b37b83b9748ac1789f1ba","run_id":"wait","agent":"biller","kind":"wait","tool":"invoice","call_id":"call_4fecdd0fefff9dfebe6e5171","args":{},"prompt":"Waiting for the signal paid.","started_by":"sam","signal":"paid","into":"payment","created_at":"2026-01-01T00:00:00Z"},"key":"324cdbc7a22991b1dcf45928630fea9c","attempt":1,"started_at":1767225600.0}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (22, 'workflow', '', 'form', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"3b2d08df691fff655ce051013488ca65","started_by":"sam","calls":[{"id":"call_12745b6a59aa9bb103e8f997","tool":"accept","vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"61fbbe058003c890a8d77dd30506aa42","run_id":"workflow","agent":"form","kind":"approval","tool":"accept","call_id":"call_12745b6a59aa9bb103e8f997","args":{},"prompt":"Go from review to accepted?","json_schema":{"additionalProperties":false,"properties":{},"title":"_done","type":"object"},"policy":[{"roles":["finance"]}],"started_by":"sam","move":{"source":"review","dest":"accepted"},"created_at":"2026-01-01T00:00:00Z"},"move":{"source":"review","dest":"accepted"},"gated":true,"vars_shown":"e1af9d0a69b18aefa736e31c9646b153"}],"effects":1,"turn":2,"stage":"review","automatic":true}', 'review', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (25, 'chat-0', '', 'shop', 'done', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"cf3b0da64d39ec70d2074c60b863b93d","session_id":"chat","user":"ann","effects":3,"turn":2}', NULL, NULL, NULL, 'chat', 'ann', 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (23, 'undo-owed', '', 'traveller', 'awaiting_input', 7, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"c0042f8d938fd3d5e1806b32a225899d","started_by":"sam","calls":[{"id":"call_d63f7153e325914207cbc17e","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"4012980c11e2d51c9666bb6780670480","run_id":"undo-owed","agent":"traveller","kind":"question","tool":"ask_human","call_id":"call_d63f7153e325914207cbc17e","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"},"key":"8153996a823047a33798ea253b31c0e5","attempt":1,"started_at":1767225600.0}],"effects":4,"turn":2}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (26, 'chat-1', '', 'shop', 'done', 3, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"7f93ebdb27b380f1ae8eddf6402b300c","session_id":"chat","user":"ann","effects":1,"turn":1}', NULL, NULL, NULL, 'chat', 'ann', 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (27, 'chat-2', '', 'shop', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"7f93ebdb27b380f1ae8eddf6402b300c","session_id":"chat","user":"ann","effects":2,"turn":1,"cut":{"run_pk":27,"index":0,"summary_pk":27}}', NULL, NULL, NULL, 'chat', 'ann', 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (31, 'exported', '', 'traveller', 'awaiting_input', 8, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"34c6eee9d0b4458fb837f357993310b4","started_by":"sam","calls":[{"id":"call_d0aa6ccfa1edaccd24bd4eb5","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"e31d93eb5d0683f95e899abbfcf50410","run_id":"exported","agent":"traveller","kind":"question","tool":"ask_human","call_id":"call_d0aa6ccfa1edaccd24bd4eb5","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"},"key":"92f4a7533e7da85bf82ace862307c191","attempt":1,"started_at":1767225600.0}],"follow_ups":["And then?"],"effects":4,"turn":2}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (28, 'chat-3', '', 'shop', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"7f93ebdb27b380f1ae8eddf6402b300c","session_id":"chat","user":"ann","effects":2,"turn":1,"cut":{"run_pk":28,"index":0,"summary_pk":28},"first_cut":{"run_pk":27,"index":0,"summary_pk":27}}', NULL, NULL, NULL, 'chat', 'ann', 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (29, 'chat-4', '', 'shop', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"7f93ebdb27b380f1ae8eddf6402b300c","session_id":"chat","user":"ann","effects":2,"turn":1,"cut":{"run_pk":29,"index":0,"summary_pk":29},"first_cut":{"run_pk":28,"index":0,"summary_pk":28}}', NULL, NULL, NULL, 'chat', 'ann', 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (30, 'untold', '', 'payer', 'awaiting_input', 4, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","calls":[{"id":"call_63077c34f8a5fb1544e65df5","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"2fb1b15e90a531b97e66794f7fa7e914","run_id":"untold","agent":"payer","kind":"approval","tool":"pay","call_id":"call_63077c34f8a5fb1544e65df5","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1,"receivers":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (24, 'queues', '', 'biller', 'idle', 4, 0, 1766620800, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"ca12f0bd25a5e00f178af8401ee13d0a","steering":["Be quick ☃\u0000"],"follow_ups":["And then?"],"signals":["[\"paid\",{\"amount\":120}]"],"next_claim":"start"}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (32, 'a3f98846879e01a02c38b29c1b8fe74d', 'calls', 'tool:credit', 'awaiting_input', 2, 0, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b49f77e07de91525edae3d81452ae0d8","labels":{"ticket":"waiting"},"submission":{"key":"waiting","tool":"credit"},"calls":[{"id":"call_08dad7c797081a49f216a806","tool":"credit","given":{"amount":"20"},"args":{"amount":"20"},"vetted":true,"action":{"id":"f46f953ade89219d754878115b241d69","run_id":"a3f98846879e01a02c38b29c1b8fe74d","agent":"tool:credit","tenant":"calls","labels":{"ticket":"waiting"},"kind":"approval","tool":"credit","call_id":"call_08dad7c797081a49f216a806","args":{"amount":"20"},"prompt":"Run credit?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"credit","type":"object"},"policy":[{"when":"amount is over 5"}],"created_at":"2026-01-01T00:00:00Z"},"gated":true}],"next_claim":"start","automatic":true}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (33, '80fb6bf943468d73e4e64990191f9b61', 'calls', 'tool:credit', 'cancelled', 4, 0, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b49f77e07de91525edae3d81452ae0d8","deciders":["dana"],"labels":{"ticket":"rejected"},"submission":{"key":"rejected","tool":"credit","status":"rejected","error":"dana rejected it: Not ours."},"next_claim":"start","ending":"cancelled","automatic":true}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (34, '561ace39a3e9d27b1c3299df850f0105', 'calls', 'tool:credit', 'done', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b49f77e07de91525edae3d81452ae0d8","deciders":["dana"],"labels":{"ticket":"edited"},"submission":{"key":"edited","tool":"credit","status":"done","args":{"amount":"10"},"approved_by":["dana"],"edit":"A person (dana) changed amount from \"20\" to \"10\" before approving, and the call ran with that change. Do not repeat it with the original arguments."},"effects":1,"automatic":true}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (45, '81d0d15dd90044228083088e597ffaea', 'background', 'chatter', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"f1db27671288914e21b884393a65e869","session_id":"s","background":[{"run_id":"22b703708e6408658b082982f4e8b293","caller_id":"26d20fa02c0a49ef9300882cdbdb98fb","call_id":"call_b342da35528aa988057c97db","tool":"later","digests":["65d396397de31708ecd0d34d0f09a981","3b8a3a8c3a6be28676734ad6f8645d7c"],"agent":"chatter"},{"run_id":"2c91ae7268700188f86f67a70d0a304f","caller_id":"81d0d15dd90044228083088e597ffaea","call_id":"call_c0e24bf72191d57725f8abe2","tool":"later","digests":["d29efb88a6557a2d90c657de9b430aab","5a6a02570e4354e687b2fa217343dfa6"],"agent":"chatter"}],"effects":3,"turn":2}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (35, 'f4ab64029b2ae3c2a3f97e6590127b89', 'grants', 'tool:top_up', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"13f4d852393e1aa85b71e7186bc5172b","deciders":["dana"],"submission":{"key":"doubt","tool":"top_up"},"calls":[{"id":"call_f5b2935e6c814cc9828cb763","tool":"top_up","given":{"amount":60},"args":{"amount":"60"},"vetted":true,"action":{"id":"50cd58c9cca3976486ee3f795dde3039","run_id":"f4ab64029b2ae3c2a3f97e6590127b89","agent":"tool:top_up","tenant":"grants","kind":"in_doubt","tool":"top_up","call_id":"call_f5b2935e6c814cc9828cb763","args":{"amount":"60"},"prompt":"It is unknown whether top_up happened: InDoubt: the bank did not answer. Find out, and resolve this action.","policy":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}],"doubt":{"about":"call","reason":"InDoubt: the bank did not answer","idempotency_key":"d27a7f385ba8e03b184521914ff9fd4e","started_at":"2026-01-01T00:00:00Z","attempts":1,"approved_by":["dana"]},"created_at":"2026-01-01T00:00:00Z"},"votes":[{"name":"dana","roles":["finance"],"grant_id":"599243a00c2340f4b5f5dfae9ab33238"}],"grants":["599243a00c2340f4b5f5dfae9ab33238"],"draws":[{"grant_id":"599243a00c2340f4b5f5dfae9ab33238","granted_at":"2026-01-01T00:00:00Z","amounts":{"amount":"60"}}],"key":"d27a7f385ba8e03b184521914ff9fd4e","attempt":1,"started_at":1767225600.0,"recoveries":1,"last_error":"InDoubt: the bank did not answer","lost":[1],"unknown":true}],"effects":1,"automatic":true}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (36, '15ca3928db54b868426577295e67ed30', 'grants', 'tool:top_up', 'idle', 1, 0, 1767225600, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"2a5c04025784eef44eab74bfde1c4b28","submission":{"key":"ready","tool":"top_up"},"calls":[{"id":"call_eac97b702ea4f45eac784366","tool":"top_up","given":{"amount":30},"args":{"amount":"30"},"vetted":true,"votes":[{"name":"dana","roles":["finance"],"grant_id":"599243a00c2340f4b5f5dfae9ab33238"}],"grants":["599243a00c2340f4b5f5dfae9ab33238"]}],"next_claim":"start","automatic":true}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (37, 'e18d20857c51ad93f4aa161fb7a4ad3e', 'grants', 'tool:top_up', 'awaiting_input', 2, 0, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"9c55035aa0af614eee8fd1ee13106dde","submission":{"key":"routed","tool":"top_up"},"calls":[{"id":"call_fc98dca50cecd34f9131c40c","tool":"top_up","given":{"amount":70},"args":{"amount":"70"},"vetted":true,"action":{"id":"39d27280da917bc1ff45ecf7579ec596","run_id":"e18d20857c51ad93f4aa161fb7a4ad3e","agent":"tool:top_up","tenant":"grants","kind":"approval","tool":"top_up","call_id":"call_fc98dca50cecd34f9131c40c","args":{"amount":"70"},"prompt":"Run top_up?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"top_up","type":"object"},"policy":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}],"created_at":"2026-01-01T00:00:00Z"},"gated":true,"routes":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}]}],"next_claim":"start","automatic":true}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (38, 'files', 'files', 'asker', 'awaiting_input', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"7b03c69ab4076b46043f4bf53fffebf2","calls":[{"id":"call_0d9a8b9a8ddb10ecbf6ada5b","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"875c93436e944b5ca2f6c2fe0c59e49d","run_id":"files","agent":"asker","tenant":"files","kind":"question","tool":"ask_human","call_id":"call_0d9a8b9a8ddb10ecbf6ada5b","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"created_at":"2026-01-01T00:00:00Z"},"key":"23a52c1e05d7924e8ca0c522ffb9c392","attempt":1,"started_at":1767225600.0}],"follow_ups":[{"role":"user","content":"And this.","files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}]}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (48, 'b10f6b9c91165be04722a026ba727e96', 'background', 'chatter', 'awaiting_input', 2, 0, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","session_id":"s","submission":{"key":"background/21d8877e4cbc095b07d3820d4693e4a6","tool":"later"},"background_call":{"run_id":"b10f6b9c91165be04722a026ba727e96","caller_id":"8d1a58a4b8124b41974ef5e6309844c4","call_id":"call_f8c867abe3a240ecc116e1a7","tool":"later","digests":["e59468edf1239ff86c217ff4dba112e4","b98cdeed4c8c74e12af4398c11ae7866"],"agent":"chatter"},"calls":[{"id":"call_79a22fd79f7f591a016e688b","tool":"later","given":{"what":"c"},"args":{"what":"c"},"vetted":true,"action":{"id":"dd46f9b83a16469ea99450fd9814c03d","run_id":"b10f6b9c91165be04722a026ba727e96","agent":"chatter","tenant":"background","kind":"approval","tool":"later","call_id":"call_79a22fd79f7f591a016e688b","args":{"what":"c"},"prompt":"Run later?","json_schema":{"additionalProperties":false,"properties":{"what":{"title":"What"}},"required":["what"],"title":"later","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"},"gated":true}],"next_claim":"start","automatic":true}', NULL, NULL, 48, 's', NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (49, '2494e9f3766c33f6bb79dab1a1d94ef0', 'background', 'chatter', 'done', 3, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","session_id":"s","background":[{"run_id":"2c91ae7268700188f86f67a70d0a304f","caller_id":"81d0d15dd90044228083088e597ffaea","call_id":"call_c0e24bf72191d57725f8abe2","tool":"later","digests":["d29efb88a6557a2d90c657de9b430aab","5a6a02570e4354e687b2fa217343dfa6"],"agent":"chatter"},{"run_id":"b10f6b9c91165be04722a026ba727e96","caller_id":"8d1a58a4b8124b41974ef5e6309844c4","call_id":"call_f8c867abe3a240ecc116e1a7","tool":"later","digests":["e59468edf1239ff86c217ff4dba112e4","b98cdeed4c8c74e12af4398c11ae7866"],"agent":"chatter"}],"unattended":1,"effects":1,"turn":1}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (39, '561ace39a3e9d27b1c3299df850f0105', 'files', 'tool:archive', 'resuming', 3, 0, 1767225600, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"6f1db0dc0d86327ed34695e1c5579793","deciders":["dana"],"submission":{"key":"edited","tool":"archive"},"calls":[{"id":"call_a078b5748335689251c98973","tool":"archive","given":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"args":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"vetted":true,"action":{"id":"95a5e71a685c3f3f3bfeae448c0e7706","run_id":"561ace39a3e9d27b1c3299df850f0105","agent":"tool:archive","tenant":"files","kind":"approval","status":"approved","tool":"archive","call_id":"call_a078b5748335689251c98973","args":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"proposed_args":{"scan":{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}},"prompt":"Run archive?","json_schema":{"additionalProperties":false,"properties":{"scan":{"description":"The handle of a file in this conversation. It begins with file_.","format":"file","title":"Scan","type":"string"}},"required":["scan"],"title":"archive","type":"object"},"policy":[{}],"decisions":[{"action_id":"95a5e71a685c3f3f3bfeae448c0e7706","verdict":"approve","args":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana","files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}],"proposed_files":[{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}]},"gated":true,"votes":[{"name":"dana","roles":["finance"]}],"edit":"A person (dana) changed scan from {\"digest\":\"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e\",\"media_type\":\"text/plain\",\"name\":\"first.txt\",\"size\":5} to {\"digest\":\"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4\",\"media_type\":\"text/plain\",\"name\":\"second.txt\",\"size\":6} before approving, and the call ran with that change. Do not repeat it with the original arguments.","unchecked":["scan"]}],"next_claim":"start","automatic":true}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (47, '8d1a58a4b8124b41974ef5e6309844c4', 'background', 'chatter', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"6f941d2f0193d64ee637e35a49d592b5","session_id":"s","background":[{"run_id":"22b703708e6408658b082982f4e8b293","caller_id":"26d20fa02c0a49ef9300882cdbdb98fb","call_id":"call_b342da35528aa988057c97db","tool":"later","digests":["65d396397de31708ecd0d34d0f09a981","3b8a3a8c3a6be28676734ad6f8645d7c"],"agent":"chatter"},{"run_id":"2c91ae7268700188f86f67a70d0a304f","caller_id":"81d0d15dd90044228083088e597ffaea","call_id":"call_c0e24bf72191d57725f8abe2","tool":"later","digests":["d29efb88a6557a2d90c657de9b430aab","5a6a02570e4354e687b2fa217343dfa6"],"agent":"chatter"},{"run_id":"b10f6b9c91165be04722a026ba727e96","caller_id":"8d1a58a4b8124b41974ef5e6309844c4","call_id":"call_f8c867abe3a240ecc116e1a7","tool":"later","digests":["e59468edf1239ff86c217ff4dba112e4","b98cdeed4c8c74e12af4398c11ae7866"],"agent":"chatter"}],"effects":3,"turn":2}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (50, 'asking', 'background', 'chatter', 'awaiting_input', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"c0aa8f8057bfbe4c20cb535536cbffd9","session_id":"s","background":[{"run_id":"2c91ae7268700188f86f67a70d0a304f","caller_id":"81d0d15dd90044228083088e597ffaea","call_id":"call_c0e24bf72191d57725f8abe2","tool":"later","digests":["d29efb88a6557a2d90c657de9b430aab","5a6a02570e4354e687b2fa217343dfa6"],"agent":"chatter"},{"run_id":"b10f6b9c91165be04722a026ba727e96","caller_id":"8d1a58a4b8124b41974ef5e6309844c4","call_id":"call_f8c867abe3a240ecc116e1a7","tool":"later","digests":["e59468edf1239ff86c217ff4dba112e4","b98cdeed4c8c74e12af4398c11ae7866"],"agent":"chatter"}],"calls":[{"id":"call_f5f267946a939292e44f35f0","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"e2eb32a8f1948fedd2b6381abbf65e97","run_id":"asking","agent":"chatter","tenant":"background","kind":"question","tool":"ask_human","call_id":"call_f5f267946a939292e44f35f0","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"created_at":"2026-01-01T00:00:00Z"},"key":"54393647fd1fd16ea58822f27e4f1c08","attempt":1,"started_at":1767225600.0}],"follow_ups":[{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"b\"}: rejected]\nA person (dana) declined this call. Nothing ran. Do not ask for the same again.","is_error":true,"outcome":{"run_id":"2c91ae7268700188f86f67a70d0a304f","call_id":"call_c0e24bf72191d57725f8abe2","tool":"later","status":"rejected"}}],"effects":2,"turn":1}', NULL, NULL, NULL, 's', NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (44, '22b703708e6408658b082982f4e8b293', 'background', 'chatter', 'done', 7, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","deciders":["dana"],"session_id":"s","submission":{"key":"background/fecfe7290f13016d720d911147ec9b0c","tool":"later","status":"done","approved_by":["dana"]},"background_call":{"run_id":"22b703708e6408658b082982f4e8b293","caller_id":"26d20fa02c0a49ef9300882cdbdb98fb","call_id":"call_b342da35528aa988057c97db","tool":"later","digests":["65d396397de31708ecd0d34d0f09a981","3b8a3a8c3a6be28676734ad6f8645d7c"],"agent":"chatter"},"effects":1,"automatic":true}', NULL, NULL, 44, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (54, 'forked', 'parallel', 'change', 'awaiting_input', 7, 2, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"af0c415360d6dfb8dcd38cdba44b3abf","deciders":["dana"],"calls":[{"id":"call_349c70823d94c29a228239d4","tool":"review","given":{"what":"forked"},"args":{"what":"forked"},"vetted":true,"safety":{"has_branches":true},"action":{"id":"10a816fb7e00fd9c00f464ccd7d2a0b9","run_id":"forked","agent":"change","tenant":"parallel","kind":"approval","status":"approved","tool":"review","call_id":"call_349c70823d94c29a228239d4","args":{"what":"forked"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"10a816fb7e00fd9c00f464ccd7d2a0b9","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"branching":true,"move":{"source":"new","dest":"made","on_reject":"dropped"},"gated":true,"votes":[{"name":"dana","roles":["finance"]}],"key":"f5a69b9d3a86e0349d3afcf8db38a6ef","attempt":1,"started_at":1767225600.0},{"id":"branch_window:call_349c70823d94c29a228239d4","tool":"window","given":{"what":"forked"},"args":{"what":"forked"},"vetted":true,"safety":{"undoable":true},"branch":{"name":"window","tool":"review","call_id":"call_349c70823d94c29a228239d4","stage":"new"},"inherited":[{"branch":"its edge"}],"key":"8245299e1d40ed5faf4be3602b9567cc","attempt":1,"started_at":1767225600.0,"deed_id":"59325b3b57e68848","result":{"role":"tool","content":"forked","call_id":"branch_window:call_349c70823d94c29a228239d4"},"journalled":true},{"id":"branch_legal:call_349c70823d94c29a228239d4","tool":"legal","given":{"what":"forked"},"args":{"what":"forked"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"55acc1b69c35d05752811774d103651f","run_id":"forked","agent":"change","tenant":"parallel","kind":"approval","tool":"legal","call_id":"branch_legal:call_349c70823d94c29a228239d4","args":{"what":"forked"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"branch":{"name":"legal","tool":"review","call_id":"call_349c70823d94c29a228239d4","stage":"new"},"created_at":"2026-01-01T00:00:00Z"},"branch":{"name":"legal","tool":"review","call_id":"call_349c70823d94c29a228239d4","stage":"new"},"gated":true,"inherited":[{"branch":"its edge"}]}],"effects":2,"turn":1,"stage":"new","met_rules":[["new","review","44136fa355b3678a1146ad16f7e8649e"]],"automatic":true}', 'new', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (46, '2c91ae7268700188f86f67a70d0a304f', 'background', 'chatter', 'cancelled', 5, 0, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","deciders":["dana"],"session_id":"s","submission":{"key":"background/906188b0f8737dd4f96fa0a5d3c98c71","tool":"later","status":"rejected","error":"dana rejected it."},"background_call":{"run_id":"2c91ae7268700188f86f67a70d0a304f","caller_id":"81d0d15dd90044228083088e597ffaea","call_id":"call_c0e24bf72191d57725f8abe2","tool":"later","digests":["d29efb88a6557a2d90c657de9b430aab","5a6a02570e4354e687b2fa217343dfa6"],"agent":"chatter"},"next_claim":"start","ending":"cancelled","automatic":true}', NULL, NULL, 46, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (59, 'spender', 'costs', 'spender', 'awaiting_input', 15, 3, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"d29656dc690616bf93353def48e83eb5","user":"ann","labels":{"team":"a"},"calls":[{"id":"call_5d2ec3f47c5e0221f5ecf4d1","tool":"writer","given":{"input":"Write"},"args":{"input":"Write"},"vetted":true,"child":"writer","action":{"id":"640bed3c1246d34b07f628c1c0c0bb0a","run_id":"spender","agent":"spender","tenant":"costs","labels":{"team":"a"},"kind":"child","tool":"writer","call_id":"call_5d2ec3f47c5e0221f5ecf4d1","args":{"input":"Write"},"prompt":"Agent writer is at work, in run ddcaeacf8f183de10634150d02b742cc.","child_id":"ddcaeacf8f183de10634150d02b742cc","created_at":"2026-01-01T00:00:00Z"},"key":"c0f4a7d9bd52ff2943dcd6f8e887c66f","attempt":1,"started_at":1767225600.0,"below":[{"id":"4ff0ee0e0ea126b651df6da9cf30e6ca","run_id":"ddcaeacf8f183de10634150d02b742cc","agent":"writer","tenant":"costs","labels":{"team":"a"},"kind":"approval","tool":"review","call_id":"review_e1e422ff6773bf44","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}],"child_tokens":[0,0,0,0,0,1]}],"effects":6,"turn":3,"input_tokens":14,"output_tokens":6,"cost":500000000000,"priced":20,"tokenless":2,"turn_base":2,"token_base":10,"cost_base":250000000000,"unpriced_base":1}', NULL, NULL, NULL, NULL, 'ann', NULL);
INSERT INTO public.fsm_agent_runs VALUES (52, '4a31a6a8c06f0d3e025ed962b3b10459', 'parallel', 'writer', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","parent":{"run_id":"team","root_id":"team","root_pk":51,"depth":1},"calls":[{"id":"review_b6efefd433f68662","tool":"review","given":{"output":"A draft."},"args":{"output":"A draft."},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"1d1c9671dacf3f563b548d3af89987ff","run_id":"4a31a6a8c06f0d3e025ed962b3b10459","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_b6efefd433f68662","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"},"reviews":true,"gated":true,"vars_shown":"44136fa355b3678a1146ad16f7e8649e"}],"effects":1,"turn":1}', NULL, 'team', 51, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (8, 'resuming', '', 'payer', 'resuming', 5, 1, 1766620800, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","deciders":["dana"],"calls":[{"id":"call_2c44473c95f091c13f9da141","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"7f1bccdef82ce830447457a8ef9cc1c9","run_id":"resuming","agent":"payer","kind":"approval","status":"approved","tool":"pay","call_id":"call_2c44473c95f091c13f9da141","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"7f1bccdef82ce830447457a8ef9cc1c9","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"gated":true,"votes":[{"name":"dana","roles":["finance"]}]}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (53, '3102cad9fe3267a721a4ff2ffe5f5ca8', 'parallel', 'writer', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","parent":{"run_id":"team","root_id":"team","root_pk":51,"depth":1},"calls":[{"id":"review_5e20237248fab46c","tool":"review","given":{"output":"A draft."},"args":{"output":"A draft."},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"fd23f9934af5ba9b4af39eb88ea79897","run_id":"3102cad9fe3267a721a4ff2ffe5f5ca8","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_5e20237248fab46c","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"},"reviews":true,"gated":true,"vars_shown":"44136fa355b3678a1146ad16f7e8649e"}],"effects":1,"turn":1}', NULL, 'team', 51, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (64, 'running', '', 'charger', 'running', 3, 1, 1767225630, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"367efa9e0e68deb9abce8d42a2d5204e","calls":[{"id":"call_fa2f50da29d242bb520850c0","tool":"charge","vetted":true,"safety":{"idempotent":true},"key":"fcbed15e59c5d168ea797f994824422b","attempt":1,"started_at":1767225600.0,"flight":2}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (63, 'approved', 'sealed', 'payer', 'done', 8, 2, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","deciders":["dana"],"effects":3,"turn":2,"evidence_since":1767225600.0}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (62, 'erased', 'sealed', '', 'removed', 8, 2, NULL, '', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (51, 'team', 'parallel', 'team', 'awaiting_input', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"4f8906cf3a4f109f8c00f6b7dcc297d1","calls":[{"id":"call_556a01a52e902786aad4300e","tool":"writer","given":{"input":"Write"},"args":{"input":"Write"},"vetted":true,"child":"writer","safety":{"parallel":true},"action":{"id":"b91931bacab80cb4e2ee7313257d7d69","run_id":"team","agent":"team","tenant":"parallel","kind":"child","tool":"writer","call_id":"call_556a01a52e902786aad4300e","args":{"input":"Write"},"prompt":"Agent writer is at work, in run 4a31a6a8c06f0d3e025ed962b3b10459.","child_id":"4a31a6a8c06f0d3e025ed962b3b10459","created_at":"2026-01-01T00:00:00Z"},"key":"f08f09463d638b27bd7ff7a06587cc6c","attempt":1,"started_at":1767225600.0,"below":[{"id":"1d1c9671dacf3f563b548d3af89987ff","run_id":"4a31a6a8c06f0d3e025ed962b3b10459","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_b6efefd433f68662","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}]},{"id":"call_d9d0252bf89b02605e93f5fc","tool":"writer","given":{"input":"Write"},"args":{"input":"Write"},"vetted":true,"child":"writer","safety":{"parallel":true},"action":{"id":"93dacdb27ca8e59be4bd969302e7f237","run_id":"team","agent":"team","tenant":"parallel","kind":"child","tool":"writer","call_id":"call_d9d0252bf89b02605e93f5fc","args":{"input":"Write"},"prompt":"Agent writer is at work, in run 3102cad9fe3267a721a4ff2ffe5f5ca8.","child_id":"3102cad9fe3267a721a4ff2ffe5f5ca8","created_at":"2026-01-01T00:00:00Z"},"key":"296da2e3b9340bc39a176c8cb4ee7c57","attempt":1,"started_at":1767225600.0,"below":[{"id":"fd23f9934af5ba9b4af39eb88ea79897","run_id":"3102cad9fe3267a721a4ff2ffe5f5ca8","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_5e20237248fab46c","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}]}],"effects":3,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (55, 'rolling back', 'parallel', 'change', 'resuming', 8, 2, 1766620800, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"f8fea1e52b2a93aeab2fb76e9e96f41e","deciders":["dana"],"calls":[{"id":"call_003a1b294e250818baa2373c","tool":"review","given":{"what":"rolling back"},"args":{"what":"rolling back"},"vetted":true,"safety":{"has_branches":true},"action":{"id":"7046ccfc79a0aa28e89e7b566ace2ed3","run_id":"rolling back","agent":"change","tenant":"parallel","kind":"approval","status":"approved","tool":"review","call_id":"call_003a1b294e250818baa2373c","args":{"what":"rolling back"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"7046ccfc79a0aa28e89e7b566ace2ed3","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"move":{"source":"new","dest":"made","on_reject":"dropped"},"gated":true,"votes":[{"name":"dana","roles":["finance"]}],"key":"b08870bf5f9791c556f1ffb86c747a10","attempt":1,"started_at":1767225600.0,"cause":"legal"},{"id":"branch_window:call_003a1b294e250818baa2373c","tool":"window","given":{"what":"rolling back"},"args":{"what":"rolling back"},"vetted":true,"safety":{"undoable":true},"branch":{"name":"window","tool":"review","call_id":"call_003a1b294e250818baa2373c","stage":"new"},"inherited":[{"branch":"its edge"}],"key":"7664417c6687e6b1ad5946b2619e1fd9","attempt":1,"started_at":1767225600.0,"deed_id":"a27e1bcb859680c8","result":{"role":"tool","content":"rolling back","call_id":"branch_window:call_003a1b294e250818baa2373c"},"journalled":true},{"id":"branch_legal:call_003a1b294e250818baa2373c","tool":"legal","given":{"what":"rolling back"},"args":{"what":"rolling back"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"9f16120791ac88989695c07762131ffe","run_id":"rolling back","agent":"change","tenant":"parallel","kind":"approval","status":"rejected","tool":"legal","call_id":"branch_legal:call_003a1b294e250818baa2373c","args":{"what":"rolling back"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"decisions":[{"action_id":"9f16120791ac88989695c07762131ffe","verdict":"reject","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"branch":{"name":"legal","tool":"review","call_id":"call_003a1b294e250818baa2373c","stage":"new"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"branch":{"name":"legal","tool":"review","call_id":"call_003a1b294e250818baa2373c","stage":"new"},"gated":true,"inherited":[{"branch":"its edge"}],"result":{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again.","call_id":"branch_legal:call_003a1b294e250818baa2373c","is_error":true},"declined":true,"journalled":true},{"id":"undo_a27e1bcb859680c8","tool":"undo_window","given":{"what":"rolling back"},"args":{"what":"rolling back"},"undoes":{"id":"a27e1bcb859680c8","tool":"window","stage":null,"given":{"what":"rolling back"},"args":{"what":"rolling back"},"result":"rolling back","policy":[{"branch":"its edge"}],"branch":{"name":"window","tool":"review","call_id":"call_003a1b294e250818baa2373c","stage":"new"}}}],"effects":2,"turn":1,"stage":"new","met_rules":[["new","review","44136fa355b3678a1146ad16f7e8649e"]],"automatic":true}', 'new', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (56, 'rolled back', 'parallel', 'change', 'done', 11, 3, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"d8a7be200b16f3e12f4789233cf78566","deciders":["dana"],"effects":3,"turn":1,"stage":"dropped","met_rules":[["new","review","44136fa355b3678a1146ad16f7e8649e"]],"automatic":true}', 'dropped', NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (57, 'source', 'forks', 'change', 'awaiting_input', 7, 2, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"804e47d921364309a9827bbeea8a76c0","started_by":"sam","deciders":["dana"],"calls":[{"id":"call_2ee04c26145a81a457ba9ff0","tool":"review","given":{"what":"copied"},"args":{"what":"copied"},"vetted":true,"safety":{"has_branches":true},"action":{"id":"ea51d8b4645cbea9adb53806afb399b5","run_id":"source","agent":"change","tenant":"forks","kind":"approval","status":"approved","tool":"review","call_id":"call_2ee04c26145a81a457ba9ff0","args":{"what":"copied"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"ea51d8b4645cbea9adb53806afb399b5","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"branching":true,"move":{"source":"new","dest":"made","on_reject":"dropped"},"gated":true,"votes":[{"name":"dana","roles":["finance"]}],"key":"9dd5d3672b964382ba68724a45556eea","attempt":1,"started_at":1767225600.0},{"id":"branch_window:call_2ee04c26145a81a457ba9ff0","tool":"window","given":{"what":"copied"},"args":{"what":"copied"},"vetted":true,"safety":{"undoable":true},"branch":{"name":"window","tool":"review","call_id":"call_2ee04c26145a81a457ba9ff0","stage":"new"},"inherited":[{"branch":"its edge"}],"key":"a8297964a18a2475be2f4906b328bca1","attempt":1,"started_at":1767225600.0,"deed_id":"359ca7824deed7c4","result":{"role":"tool","content":"copied","call_id":"branch_window:call_2ee04c26145a81a457ba9ff0"},"journalled":true},{"id":"branch_legal:call_2ee04c26145a81a457ba9ff0","tool":"legal","given":{"what":"copied"},"args":{"what":"copied"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"8d3267e17146e1c4fdd0a3d9eea1ea6e","run_id":"source","agent":"change","tenant":"forks","kind":"approval","tool":"legal","call_id":"branch_legal:call_2ee04c26145a81a457ba9ff0","args":{"what":"copied"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"started_by":"sam","branch":{"name":"legal","tool":"review","call_id":"call_2ee04c26145a81a457ba9ff0","stage":"new"},"created_at":"2026-01-01T00:00:00Z"},"branch":{"name":"legal","tool":"review","call_id":"call_2ee04c26145a81a457ba9ff0","stage":"new"},"gated":true,"inherited":[{"branch":"its edge"}]}],"effects":2,"turn":1,"stage":"new","met_rules":[["new","review","44136fa355b3678a1146ad16f7e8649e"]],"automatic":true}', 'new', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (58, 'fork', 'forks', 'change', 'awaiting_input', 1, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","started_by":"sam","calls":[{"id":"call_2ee04c26145a81a457ba9ff0","tool":"review","given":{"what":"copied"},"args":{"what":"copied"},"vetted":true,"branching":true,"move":{"source":"new","dest":"made","on_reject":"dropped"},"gated":true,"attempt":1},{"id":"branch_window:call_2ee04c26145a81a457ba9ff0","tool":"window","given":{"what":"copied"},"args":{"what":"copied"},"vetted":true,"branch":{"name":"window","tool":"review","call_id":"call_2ee04c26145a81a457ba9ff0","stage":"new"},"result":{"role":"tool","content":"copied","call_id":"branch_window:call_2ee04c26145a81a457ba9ff0"},"journalled":true},{"id":"branch_legal:call_2ee04c26145a81a457ba9ff0","tool":"legal","given":{"what":"copied"},"args":{"what":"copied"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"b1b686ef0e741ff6a6a3fd6ba936107a","run_id":"fork","agent":"change","tenant":"forks","kind":"approval","tool":"legal","call_id":"branch_legal:call_2ee04c26145a81a457ba9ff0","args":{"what":"copied"},"prompt":"Run legal? This also stands for the approval of its edge.","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]},{"branch":"its edge"}],"started_by":"sam","branch":{"name":"legal","tool":"review","call_id":"call_2ee04c26145a81a457ba9ff0","stage":"new"},"created_at":"2026-01-01T00:00:00Z"},"branch":{"name":"legal","tool":"review","call_id":"call_2ee04c26145a81a457ba9ff0","stage":"new"},"gated":true,"vars_shown":"8f35b8696b7a2ca46a0e355cd3cf297b"}],"turn":1,"stage":"new","unproven":true,"met_rules":[["new","review","44136fa355b3678a1146ad16f7e8649e"]],"automatic":true}', 'new', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (60, 'ddcaeacf8f183de10634150d02b742cc', 'costs', 'writer', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","parent":{"run_id":"spender","root_id":"spender","root_pk":59,"depth":1,"has_cost_budget":true},"user":"ann","labels":{"team":"a"},"calls":[{"id":"review_e1e422ff6773bf44","tool":"review","given":{"output":"A draft."},"args":{"output":"A draft."},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"4ff0ee0e0ea126b651df6da9cf30e6ca","run_id":"ddcaeacf8f183de10634150d02b742cc","agent":"writer","tenant":"costs","labels":{"team":"a"},"kind":"approval","tool":"review","call_id":"review_e1e422ff6773bf44","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"},"reviews":true,"gated":true,"vars_shown":"44136fa355b3678a1146ad16f7e8649e"}],"effects":1,"turn":1,"tokenless":1}', NULL, 'spender', 59, NULL, 'ann', NULL);
INSERT INTO public.fsm_agent_runs VALUES (61, '1cdf16a8bf2752af92d8b3f876d5ef16', 'scheduled', 'asker', 'awaiting_input', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"d2a518fe4f9d988fd3124ec6fc1de42d","labels":{"schedule":"weekly","scheduled_for":"2025-12-29T09:00:00+01:00"},"calls":[{"id":"call_006aba4e6bab3e0d82db5594","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"179880af83a37c184ea6707ee961fc79","run_id":"1cdf16a8bf2752af92d8b3f876d5ef16","agent":"asker","tenant":"scheduled","labels":{"schedule":"weekly","scheduled_for":"2025-12-29T09:00:00+01:00"},"kind":"question","tool":"ask_human","call_id":"call_006aba4e6bab3e0d82db5594","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"created_at":"2026-01-01T00:00:00Z"},"key":"5fc45377e56dddd29cfe21a6d93f1014","attempt":1,"started_at":1767225600.0}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_seals VALUES (1, 'eyJhbGciOiJFUzI1NiIsInR5cCI6ImZzbS1hZ2VudC1zZWFsIiwia2lkIjoiUXl5QW9CLWRVd1VHWlJsaW1ERzBWNWVleXpNM1JHUTVLQk8tOTRNczViQSJ9.eyJudW1iZXIiOjEsInByZXZpb3VzIjoiIiwiZW50cmllcyI6ImEyZWY5NTIzYzdjOGNhMjcwYjYzYjZhMmYxODgwNDYyYmYxY2M0NmM4NDdkMjMwMWYyZDBhYzc2MmU4YjAwZDgiLCJjb3VudCI6MywiaWF0IjoxNzY3MjI1NjAwfQ.rrKbnfMX0DunbYYUFglMlvrTPmIIGYYXjadHyr0woF9LAX777US48Cp1khdeT4UHJmvnuKMV_0E20_0NMekhjg', '1 107f82b83fe97b5feb160b04b971ee603a1f50b769621a89fa3e0012d6cc45b1 10737f270f25c800
2 bbaf28e193d7741b2eea69cf2aeb528b944b384f564d6ac94765f7ef23beb7a3 ebb24b75b1dd12b8
3 fa07c6a5154d219e4f0efb9a342b59dfbcfec49b9e6540d46f48853b1c7fcbbf 7ecfd9ac70ec0445
');
INSERT INTO public.fsm_agent_seals VALUES (2, 'eyJhbGciOiJFUzI1NiIsInR5cCI6ImZzbS1hZ2VudC1zZWFsIiwia2lkIjoiUXl5QW9CLWRVd1VHWlJsaW1ERzBWNWVleXpNM1JHUTVLQk8tOTRNczViQSJ9.eyJudW1iZXIiOjIsInByZXZpb3VzIjoiMzJmZjgxYThlMGE4NzY2ZTVkNGYxYWIyMmQ5ZGQ2ZTY5MzRlZjI5NGFhYjg4NGQxMjQ2NWU5MDgzMmY2ZTU5MSIsImVudHJpZXMiOiIwMzkzYThlNTdjZGYwNTM3YTA5YzIwNDViM2M1ZDllY2Q2OTIzZmZjNDJlNWIyZjZhOTU5YmU3YjY1MTY4YmY3IiwiY291bnQiOjUsImlhdCI6MTc2NzIyNTYwMH0.SI5XXjrOQUPsR6f6FvMpqmsV4D4hJoaweiuDNZeUBoPGxbsrW56Tq1tAKKx-rFh0bq31hLRTWgtWvv7ZuLPQcg', '4 707b3f6462e4d3519c61441708a7311ed4491ebdaa94fcd74b0517d381282d01 b76bf5bc108c3095
5 540af24a76c9fdc20fec85770d613549eaaf84e816100513c10104555073d1af 52bdddf476b2ba96
6 c2d27bb35257a29cbebaaf81c45c2137b1c68870cceaffe3b7a481024a630422 0a957b66491a92fc
7 082a52c3eec3f4b34c0c7d4abd9cbf273d5110f6ad37d3196393ac6663aaa741 a3cd5cc52cfa4233
8 285a8d8b4faae0dc803a8591079292e8f4ea62000be3700f2cfbf4151c34ef98 345ae69be1beeaf8
');
INSERT INTO public.fsm_agent_sessions VALUES ('', 'chat', 'ann', 29, 1767225600);
INSERT INTO public.fsm_agent_sessions VALUES ('background', 's', NULL, 50, 1767225600);
INSERT INTO public.fsm_agent_shared VALUES ('', '', 'orders', 1, '1');
INSERT INTO public.fsm_agent_shared VALUES ('', 'session:chat', 'vars', 1, '{"cart":["tea"]}');
INSERT INTO public.fsm_agent_shared VALUES ('scheduled', 'library', 'worker_seen', 2, '1767225600.0');
INSERT INTO public.fsm_agent_shared VALUES ('scheduled', 'schedules', 'weekly', 2, '{"salt":"fd01ab31a18a4dde850bce5164d29eb4","seen":{"f8447749989d017ddee1b042febdc764":1767225600.0},"definition":"f8447749989d017ddee1b042febdc764","agent":"asker","cron":"0 9 * * mon","timezone":"Europe/Berlin","through":1767225600.0,"next":1767600000.0,"last":1766995200.0,"last_run_id":"1cdf16a8bf2752af92d8b3f876d5ef16"}');
INSERT INTO public.fsm_agent_shared VALUES ('sealed', '', 'kept', 1, '{"public_key":"-----BEGIN PUBLIC KEY-----\nMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEm404fzuRfEyUefYUawQLI+mjdfG3\nZ8cs/EhymrNGlNFm3jzpUApQRdQAwAMe8jmuqA3IX1qTTif/DVdfCj91Kg==\n-----END PUBLIC KEY-----\n","seals":["eyJhbGciOiJFUzI1NiIsInR5cCI6ImZzbS1hZ2VudC1zZWFsIiwia2lkIjoiUXl5QW9CLWRVd1VHWlJsaW1ERzBWNWVleXpNM1JHUTVLQk8tOTRNczViQSJ9.eyJudW1iZXIiOjEsInByZXZpb3VzIjoiIiwiZW50cmllcyI6ImEyZWY5NTIzYzdjOGNhMjcwYjYzYjZhMmYxODgwNDYyYmYxY2M0NmM4NDdkMjMwMWYyZDBhYzc2MmU4YjAwZDgiLCJjb3VudCI6MywiaWF0IjoxNzY3MjI1NjAwfQ.rrKbnfMX0DunbYYUFglMlvrTPmIIGYYXjadHyr0woF9LAX777US48Cp1khdeT4UHJmvnuKMV_0E20_0NMekhjg","eyJhbGciOiJFUzI1NiIsInR5cCI6ImZzbS1hZ2VudC1zZWFsIiwia2lkIjoiUXl5QW9CLWRVd1VHWlJsaW1ERzBWNWVleXpNM1JHUTVLQk8tOTRNczViQSJ9.eyJudW1iZXIiOjIsInByZXZpb3VzIjoiMzJmZjgxYThlMGE4NzY2ZTVkNGYxYWIyMmQ5ZGQ2ZTY5MzRlZjI5NGFhYjg4NGQxMjQ2NWU5MDgzMmY2ZTU5MSIsImVudHJpZXMiOiIwMzkzYThlNTdjZGYwNTM3YTA5YzIwNDViM2M1ZDllY2Q2OTIzZmZjNDJlNWIyZjZhOTU5YmU3YjY1MTY4YmY3IiwiY291bnQiOjUsImlhdCI6MTc2NzIyNTYwMH0.SI5XXjrOQUPsR6f6FvMpqmsV4D4hJoaweiuDNZeUBoPGxbsrW56Tq1tAKKx-rFh0bq31hLRTWgtWvv7ZuLPQcg"]}');
INSERT INTO public.fsm_agent_shared VALUES ('', '', 'key of the charge', 1, '"fcbed15e59c5d168ea797f994824422b"');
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
INSERT INTO public.fsm_agent_terms VALUES (-5750041858858078312, 19, 0);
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
INSERT INTO public.fsm_agent_terms VALUES (5194427532465221086, 35, 0);
INSERT INTO public.fsm_agent_terms VALUES (1616318077750239713, 35, 0);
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
INSERT INTO public.fsm_agent_terms VALUES (4787480696191601469, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (8248458203144510230, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4633325740745687575, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (1693978545330575220, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (-9153614943184565299, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (8153492267158595935, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (6967670936637366847, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5899926169661790637, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (2033347882218504587, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (387318255591269855, 51, 0);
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
INSERT INTO public.fsm_agent_terms VALUES (8516696793409306338, 59, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4404622275583513957, 59, 0);
INSERT INTO public.fsm_agent_terms VALUES (7343225367309083036, 59, 0);
INSERT INTO public.fsm_agent_terms VALUES (3311276784637797006, 59, 0);
INSERT INTO public.fsm_agent_terms VALUES (4459198366467534032, 59, 0);
INSERT INTO public.fsm_agent_terms VALUES (8283272558256578874, 59, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1073371366274878320, 59, 0);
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
