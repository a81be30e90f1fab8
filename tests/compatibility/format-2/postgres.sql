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
INSERT INTO public.fsm_agent_actions VALUES (2, 'ed332fb99f19ae81f8bac0fa31c7e114', '', 3, 'payer', 'approval', 'pay', 'approved', 0, '{"id":"ed332fb99f19ae81f8bac0fa31c7e114","run_id":"done","agent":"payer","kind":"approval","status":"approved","tool":"pay","call_id":"call_09112bee2cc82da386d713f3","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"ed332fb99f19ae81f8bac0fa31c7e114","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (3, '539a724c1b9f4f51d586be4894322f47', '', 4, 'payer', 'approval', 'pay', 'rejected', 0, '{"id":"539a724c1b9f4f51d586be4894322f47","run_id":"cancelled","agent":"payer","kind":"approval","status":"rejected","tool":"pay","call_id":"call_63969f66ad19eb33a9e54053","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"539a724c1b9f4f51d586be4894322f47","verdict":"reject","reason":"Not ours.","stop":true,"by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana","closed_because":"Not ours."}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (4, '31e9136dca36872186729badbb767c55', '', 8, 'payer', 'approval', 'pay', 'approved', 0, '{"id":"31e9136dca36872186729badbb767c55","run_id":"resuming","agent":"payer","kind":"approval","status":"approved","tool":"pay","call_id":"call_1e3ac6df015d8ffb6209e390","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"31e9136dca36872186729badbb767c55","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (5, 'd34441cf7ff14f39370c0c157dcfbc4c', '', 9, 'payer', 'approval', 'pay', 'approved', 0, '{"id":"d34441cf7ff14f39370c0c157dcfbc4c","run_id":"held","agent":"payer","kind":"approval","status":"approved","tool":"pay","call_id":"call_b25e3553f04bee5a0fd666a9","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"d34441cf7ff14f39370c0c157dcfbc4c","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (6, '078606ef7be903f12e034fcb76b6e353', '', 10, 'payer', 'approval', 'pay', 'pending', 0, '{"id":"078606ef7be903f12e034fcb76b6e353","run_id":"approval","agent":"payer","kind":"approval","tool":"pay","call_id":"call_ef273a3b6930dd57a7988f07","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, -2908148825707779543);
INSERT INTO public.fsm_agent_actions VALUES (7, '6a9ba26dbaf3006bb4256fb7df39eda5', '', 11, 'payer', 'approval', 'pay', 'pending', 0, '{"id":"6a9ba26dbaf3006bb4256fb7df39eda5","run_id":"expiring","agent":"payer","kind":"approval","tool":"pay","call_id":"call_3bfc5980dacf7bea99e46d87","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, -2908148825707779543);
INSERT INTO public.fsm_agent_actions VALUES (8, 'd69336c366262265de98940b27bdedab', 'acme', 12, 'payer', 'approval', 'pay', 'pending', 0, '{"id":"d69336c366262265de98940b27bdedab","run_id":"approval","agent":"payer","tenant":"acme","kind":"approval","tool":"pay","call_id":"call_b8ae89346a9cedc45f1794e3","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, -2908148825707779543);
INSERT INTO public.fsm_agent_actions VALUES (9, '70af258b9c8920227689b1d993142328', '', 13, 'treasurer', 'approval', 'pay', 'pending', 0, '{"id":"70af258b9c8920227689b1d993142328","run_id":"half-signed","agent":"treasurer","kind":"approval","tool":"pay","call_id":"call_96ffbb181a19ce45f2fae35f","args":{"amount":"900"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0},{"roles":["finance"],"quorum":2}],"decisions":[{"action_id":"70af258b9c8920227689b1d993142328","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, 7473701498765972384);
INSERT INTO public.fsm_agent_actions VALUES (11, 'df23fc9d2436d68a628f070f21fc7f4c', '', 14, 'treasurer', 'approval', 'pay', 'pending', 0, '{"id":"df23fc9d2436d68a628f070f21fc7f4c","run_id":"edited","agent":"treasurer","kind":"approval","tool":"pay","call_id":"call_c26b2a601ebcc68d94f51355","args":{"amount":"750"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0},{"roles":["finance"],"quorum":2}],"decisions":[{"action_id":"df23fc9d2436d68a628f070f21fc7f4c","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","asked_at":"2026-01-01T00:00:00Z"}', 1767398400, 7473701498765972384);
INSERT INTO public.fsm_agent_actions VALUES (10, '90e37e0b5f2ac2beb7c962bf8f02c66d', '', 14, 'treasurer', 'approval', 'pay', 'withdrawn', 0, '{"id":"90e37e0b5f2ac2beb7c962bf8f02c66d","run_id":"edited","agent":"treasurer","kind":"approval","status":"withdrawn","tool":"pay","call_id":"call_c26b2a601ebcc68d94f51355","args":{"amount":"900"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0},{"roles":["finance"],"quorum":2}],"decisions":[{"action_id":"90e37e0b5f2ac2beb7c962bf8f02c66d","verdict":"approve","args":{"amount":"750"},"by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana","closed_because":"dana changed its arguments, and action df23fc9d2436d68a628f070f21fc7f4c took its place","replaced_by":"df23fc9d2436d68a628f070f21fc7f4c"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (12, '11d9ccfa6b77fbe23c152e3740d7b983', '', 15, 'asker', 'question', 'ask_human', 'pending', 1, '{"id":"11d9ccfa6b77fbe23c152e3740d7b983","run_id":"question","agent":"asker","kind":"question","tool":"ask_human","call_id":"call_b3ba199a84a7f534a0411d8c","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (13, 'ec4817b60277e1956e0ff26fc302aef2', '', 16, 'wirer', 'in_doubt', 'wire', 'pending', 1, '{"id":"ec4817b60277e1956e0ff26fc302aef2","run_id":"doubt","agent":"wirer","kind":"in_doubt","tool":"wire","call_id":"call_05c82c54eee29a8966b61108","args":{},"prompt":"It is unknown whether wire happened: InDoubt: the bank did not answer. Find out, and resolve this action.","started_by":"sam","doubt":{"about":"call","reason":"InDoubt: the bank did not answer","idempotency_key":"11059bc31fa3c9dd39cda59e88c9cef6","started_at":"2026-01-01T00:00:00Z","attempts":1},"created_at":"2026-01-01T00:00:00Z"}', NULL, 2776274805009371115);
INSERT INTO public.fsm_agent_actions VALUES (14, '07fc76f215768c3c3cdcfdc013ae0528', '', 17, 'sleeper', 'wait', 'nap', 'pending', 1, '{"id":"07fc76f215768c3c3cdcfdc013ae0528","run_id":"timer","agent":"sleeper","kind":"wait","tool":"nap","call_id":"call_7125548b151150687d3641e3","args":{},"prompt":"Waiting for a timer.","started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-02T00:00:00Z"}', 1767312000, 5521284002845624282);
INSERT INTO public.fsm_agent_actions VALUES (15, '9932fe46359c1dae221994ec663e56c3', '', 18, 'biller', 'wait', 'invoice', 'pending', 1, '{"id":"9932fe46359c1dae221994ec663e56c3","run_id":"wait","agent":"biller","kind":"wait","tool":"invoice","call_id":"call_50e16cd72c871f7c33315941","args":{},"prompt":"Waiting for the signal paid.","started_by":"sam","signal":"paid","into":"payment","created_at":"2026-01-01T00:00:00Z"}', NULL, 5521284002845624282);
INSERT INTO public.fsm_agent_actions VALUES (16, '786fe11764b1d21e2480f06a097e7a91', '', 19, 'boss', 'child', 'payer', 'pending', 1, '{"id":"786fe11764b1d21e2480f06a097e7a91","run_id":"parent","agent":"boss","kind":"child","tool":"payer","call_id":"call_3a2d998ffe1fc8ea50ba2722","args":{"input":"Pay it"},"prompt":"Agent payer is at work, in run 4da150d48f5f2230c02abf5cc5f9f11d.","started_by":"sam","child_id":"4da150d48f5f2230c02abf5cc5f9f11d","created_at":"2026-01-01T00:00:00Z"}', NULL, -4640260518141316336);
INSERT INTO public.fsm_agent_actions VALUES (17, '9920b61f5efa2764f1d0d32ca6a5801b', '', 20, 'payer', 'approval', 'pay', 'pending', 0, '{"id":"9920b61f5efa2764f1d0d32ca6a5801b","run_id":"4da150d48f5f2230c02abf5cc5f9f11d","agent":"payer","kind":"approval","tool":"pay","call_id":"call_0456fe58c071e4c48adf8abc","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, -2908148825707779543);
INSERT INTO public.fsm_agent_actions VALUES (18, '53a1f10e24ba007bffabd74b1b6e0e84', '', 21, 'writer', 'approval', 'review', 'pending', 0, '{"id":"53a1f10e24ba007bffabd74b1b6e0e84","run_id":"review","agent":"writer","kind":"approval","tool":"review","call_id":"review_b22d23091335c3b3","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z"}', NULL, 1602510858948048843);
INSERT INTO public.fsm_agent_actions VALUES (19, '667fa3789e95b339c3dfd35f4966bf66', '', 22, 'form', 'approval', 'accept', 'pending', 1, '{"id":"667fa3789e95b339c3dfd35f4966bf66","run_id":"workflow","agent":"form","kind":"approval","tool":"accept","call_id":"call_40e18337c29147ed813a4df9","args":{},"prompt":"Go from review to accepted?","json_schema":{"additionalProperties":false,"properties":{},"title":"_done","type":"object"},"policy":[{"roles":["finance"]}],"started_by":"sam","move":{"source":"review","dest":"accepted"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 3733854663571867177);
INSERT INTO public.fsm_agent_actions VALUES (20, 'fe299202150c05a1af4d9c66cafdb52b', '', 23, 'traveller', 'question', 'ask_human', 'pending', 1, '{"id":"fe299202150c05a1af4d9c66cafdb52b","run_id":"undo-owed","agent":"traveller","kind":"question","tool":"ask_human","call_id":"call_6aeeee691b834ef1cf1fad04","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (21, 'ef037bcf194c562faa8f2df46a0c5133', '', 30, 'payer', 'approval', 'pay', 'pending', 0, '{"id":"ef037bcf194c562faa8f2df46a0c5133","run_id":"untold","agent":"payer","kind":"approval","tool":"pay","call_id":"call_84ec341086573c97a2307218","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, -2908148825707779543);
INSERT INTO public.fsm_agent_actions VALUES (22, '385c7eaaa6b5269d08f818e3095dba6b', '', 31, 'traveller', 'question', 'ask_human', 'pending', 1, '{"id":"385c7eaaa6b5269d08f818e3095dba6b","run_id":"exported","agent":"traveller","kind":"question","tool":"ask_human","call_id":"call_3efdebe246315b3fb186f3d1","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (23, 'c74d2b9239e41434f604be4eea5b2400', 'calls', 32, 'tool:credit', 'approval', 'credit', 'pending', 0, '{"id":"c74d2b9239e41434f604be4eea5b2400","run_id":"a3f98846879e01a02c38b29c1b8fe74d","agent":"tool:credit","tenant":"calls","labels":{"ticket":"waiting"},"kind":"approval","tool":"credit","call_id":"call_6cffb98a68023084421a47af","args":{"amount":"20"},"prompt":"Run credit?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"credit","type":"object"},"policy":[{"when":"amount is over 5"}],"created_at":"2026-01-01T00:00:00Z"}', NULL, -134777552906748255);
INSERT INTO public.fsm_agent_actions VALUES (24, 'c8c5bf646c320cc8509e796f406f1d70', 'calls', 33, 'tool:credit', 'approval', 'credit', 'rejected', 0, '{"id":"c8c5bf646c320cc8509e796f406f1d70","run_id":"80fb6bf943468d73e4e64990191f9b61","agent":"tool:credit","tenant":"calls","labels":{"ticket":"rejected"},"kind":"approval","status":"rejected","tool":"credit","call_id":"call_10cf22bf3fe126fff02d2dc6","args":{"amount":"20"},"prompt":"Run credit?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"credit","type":"object"},"policy":[{"when":"amount is over 5"}],"decisions":[{"action_id":"c8c5bf646c320cc8509e796f406f1d70","verdict":"reject","reason":"Not ours.","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana","closed_because":"Not ours."}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (33, '4371e3b2c0f8b774749d4112af2e62dc', 'background', 48, 'chatter', 'approval', 'later', 'pending', 0, '{"id":"4371e3b2c0f8b774749d4112af2e62dc","run_id":"815bb9720ce9c86309920362030a32fd","agent":"chatter","tenant":"background","kind":"approval","tool":"later","call_id":"call_c986561be3b932eda7aafa9b","args":{"what":"c"},"prompt":"Run later?","json_schema":{"additionalProperties":false,"properties":{"what":{"title":"What"}},"required":["what"],"title":"later","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}', NULL, 1602510858948048843);
INSERT INTO public.fsm_agent_actions VALUES (34, '7e63ddefd7aa0470d9d8eddf5b43ad91', 'background', 50, 'chatter', 'question', 'ask_human', 'pending', 0, '{"id":"7e63ddefd7aa0470d9d8eddf5b43ad91","run_id":"asking","agent":"chatter","tenant":"background","kind":"question","tool":"ask_human","call_id":"call_c7f799a75ff1519be3abcd35","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (25, '44840276143c1d3ffa60e722cf9ef649', 'calls', 34, 'tool:credit', 'approval', 'credit', 'approved', 0, '{"id":"44840276143c1d3ffa60e722cf9ef649","run_id":"561ace39a3e9d27b1c3299df850f0105","agent":"tool:credit","tenant":"calls","labels":{"ticket":"edited"},"kind":"approval","status":"approved","tool":"credit","call_id":"call_f991a35bf1fc4407c7986070","args":{"amount":"10"},"proposed_args":{"amount":"20"},"prompt":"Run credit?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"credit","type":"object"},"policy":[{"when":"amount is over 5"}],"decisions":[{"action_id":"44840276143c1d3ffa60e722cf9ef649","verdict":"approve","args":{"amount":"10"},"by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (26, '24b9d156f6e477e417737e774d5c5b99', 'grants', 35, 'tool:top_up', 'approval', 'top_up', 'approved', 1, '{"id":"24b9d156f6e477e417737e774d5c5b99","run_id":"f4ab64029b2ae3c2a3f97e6590127b89","agent":"tool:top_up","tenant":"grants","kind":"approval","status":"approved","tool":"top_up","call_id":"call_a3fa7d30c28f3a7d27facb77","args":{"amount":"60"},"prompt":"Run top_up?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"top_up","type":"object"},"policy":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}],"standing":[{"grant_id":"aceffea436514c1196c15d8930aefedc","by":"dana","roles":["finance"],"used_at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (27, 'c97396863474935411aea63f6f8e79b2', 'grants', 35, 'tool:top_up', 'in_doubt', 'top_up', 'pending', 1, '{"id":"c97396863474935411aea63f6f8e79b2","run_id":"f4ab64029b2ae3c2a3f97e6590127b89","agent":"tool:top_up","tenant":"grants","kind":"in_doubt","tool":"top_up","call_id":"call_a3fa7d30c28f3a7d27facb77","args":{"amount":"60"},"prompt":"It is unknown whether top_up happened: InDoubt: the bank did not answer. Find out, and resolve this action.","policy":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}],"doubt":{"about":"call","reason":"InDoubt: the bank did not answer","idempotency_key":"a54efdb2eabbc17bd28cacd29110d55e","started_at":"2026-01-01T00:00:00Z","attempts":1,"approved_by":["dana"]},"created_at":"2026-01-01T00:00:00Z"}', NULL, 6743829659057334406);
INSERT INTO public.fsm_agent_actions VALUES (28, '5837c151400ffd6b0019fb235a709906', 'grants', 37, 'tool:top_up', 'approval', 'top_up', 'pending', 1, '{"id":"5837c151400ffd6b0019fb235a709906","run_id":"e18d20857c51ad93f4aa161fb7a4ad3e","agent":"tool:top_up","tenant":"grants","kind":"approval","tool":"top_up","call_id":"call_47e65dc3b71dacfa6b271740","args":{"amount":"70"},"prompt":"Run top_up?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"top_up","type":"object"},"policy":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}],"created_at":"2026-01-01T00:00:00Z"}', NULL, 1141761636687385198);
INSERT INTO public.fsm_agent_actions VALUES (29, 'b5b149be880ff8c27c55aca597b572e3', 'files', 38, 'asker', 'question', 'ask_human', 'pending', 0, '{"id":"b5b149be880ff8c27c55aca597b572e3","run_id":"files","agent":"asker","tenant":"files","kind":"question","tool":"ask_human","call_id":"call_b97025ada8bd16d04a8f87db","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (30, 'c4e6c607f0c992d45976d4d455e728ce', 'files', 39, 'tool:archive', 'approval', 'archive', 'approved', 0, '{"id":"c4e6c607f0c992d45976d4d455e728ce","run_id":"561ace39a3e9d27b1c3299df850f0105","agent":"tool:archive","tenant":"files","kind":"approval","status":"approved","tool":"archive","call_id":"call_3f93869514b58641ebef03a8","args":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"proposed_args":{"scan":{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}},"prompt":"Run archive?","json_schema":{"additionalProperties":false,"properties":{"scan":{"description":"The handle of a file in this conversation. It begins with file_.","format":"file","title":"Scan","type":"string"}},"required":["scan"],"title":"archive","type":"object"},"policy":[{}],"decisions":[{"action_id":"c4e6c607f0c992d45976d4d455e728ce","verdict":"approve","args":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana","files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}],"proposed_files":[{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}]}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (31, 'd24e7a70c4d7b0da73f4341866a999f0', 'background', 44, 'chatter', 'approval', 'later', 'approved', 0, '{"id":"d24e7a70c4d7b0da73f4341866a999f0","run_id":"844d5ac988f0be5fc89f209c7540a5cb","agent":"chatter","tenant":"background","kind":"approval","status":"approved","tool":"later","call_id":"call_ef31362c444f4f2ce55c11b1","args":{"what":"a"},"prompt":"Run later?","json_schema":{"additionalProperties":false,"properties":{"what":{"title":"What"}},"required":["what"],"title":"later","type":"object"},"policy":[{}],"decisions":[{"action_id":"d24e7a70c4d7b0da73f4341866a999f0","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (32, 'cc5f73c31e9a20fc5d99dc3f664a6750', 'background', 46, 'chatter', 'approval', 'later', 'rejected', 0, '{"id":"cc5f73c31e9a20fc5d99dc3f664a6750","run_id":"0c1a8fbdd899307c20741dd44b2ca62b","agent":"chatter","tenant":"background","kind":"approval","status":"rejected","tool":"later","call_id":"call_360430dc389e64ae6cc27dec","args":{"what":"b"},"prompt":"Run later?","json_schema":{"additionalProperties":false,"properties":{"what":{"title":"What"}},"required":["what"],"title":"later","type":"object"},"policy":[{}],"decisions":[{"action_id":"cc5f73c31e9a20fc5d99dc3f664a6750","verdict":"reject","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (35, 'd4d2b1450486529dd8a1d3a802f55e85', 'parallel', 51, 'team', 'child', 'writer', 'pending', 1, '{"id":"d4d2b1450486529dd8a1d3a802f55e85","run_id":"team","agent":"team","tenant":"parallel","kind":"child","tool":"writer","call_id":"call_df36eef48ae5a0422aa820cd","args":{"input":"Write"},"prompt":"Agent writer is at work, in run da661d2e457609d3eaf3d8c456c2a7c1.","child_id":"da661d2e457609d3eaf3d8c456c2a7c1","created_at":"2026-01-01T00:00:00Z"}', NULL, -4640260518141316336);
INSERT INTO public.fsm_agent_actions VALUES (36, 'cc98b4ae9cdf1d6252549a9783849af0', 'parallel', 51, 'team', 'child', 'writer', 'pending', 1, '{"id":"cc98b4ae9cdf1d6252549a9783849af0","run_id":"team","agent":"team","tenant":"parallel","kind":"child","tool":"writer","call_id":"call_c12059824ba118db82100ff1","args":{"input":"Write"},"prompt":"Agent writer is at work, in run 8ad14df6c0bee0edb80c8f9ee07b6410.","child_id":"8ad14df6c0bee0edb80c8f9ee07b6410","created_at":"2026-01-01T00:00:00Z"}', NULL, -4640260518141316336);
INSERT INTO public.fsm_agent_actions VALUES (37, 'a1e5992172a397ba148ec7b9ff4e45e8', 'parallel', 52, 'writer', 'approval', 'review', 'pending', 0, '{"id":"a1e5992172a397ba148ec7b9ff4e45e8","run_id":"da661d2e457609d3eaf3d8c456c2a7c1","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_75efa3290964c6ad","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}', NULL, 1602510858948048843);
INSERT INTO public.fsm_agent_actions VALUES (38, 'ffad6eb73d2cf106223e8f72193e120d', 'parallel', 53, 'writer', 'approval', 'review', 'pending', 0, '{"id":"ffad6eb73d2cf106223e8f72193e120d","run_id":"8ad14df6c0bee0edb80c8f9ee07b6410","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_74bdea7ab2c31bd9","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}', NULL, 1602510858948048843);
INSERT INTO public.fsm_agent_actions VALUES (40, 'fd5bc60393103e79b9a8b38d7037732d', 'parallel', 54, 'change', 'approval', 'legal', 'pending', 0, '{"id":"fd5bc60393103e79b9a8b38d7037732d","run_id":"forked","agent":"change","tenant":"parallel","kind":"approval","tool":"legal","call_id":"branch_legal:call_e01906cd25cc181d4486ff7e","args":{"what":"forked"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"branch":{"name":"legal","tool":"review","call_id":"call_e01906cd25cc181d4486ff7e","stage":"new"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 5005229490464354604);
INSERT INTO public.fsm_agent_actions VALUES (39, '927a9c63f83de4f2a7652aff43e6c639', 'parallel', 54, 'change', 'approval', 'review', 'approved', 0, '{"id":"927a9c63f83de4f2a7652aff43e6c639","run_id":"forked","agent":"change","tenant":"parallel","kind":"approval","status":"approved","tool":"review","call_id":"call_e01906cd25cc181d4486ff7e","args":{"what":"forked"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"927a9c63f83de4f2a7652aff43e6c639","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (41, '95df2f037a4db1183ab547bdeab43d9d', 'parallel', 55, 'change', 'approval', 'review', 'approved', 0, '{"id":"95df2f037a4db1183ab547bdeab43d9d","run_id":"rolling back","agent":"change","tenant":"parallel","kind":"approval","status":"approved","tool":"review","call_id":"call_af24685b851bda5b7582f58c","args":{"what":"rolling back"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"95df2f037a4db1183ab547bdeab43d9d","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (42, '53e185a16b1d8a9de3337121f09a21e8', 'parallel', 55, 'change', 'approval', 'legal', 'rejected', 0, '{"id":"53e185a16b1d8a9de3337121f09a21e8","run_id":"rolling back","agent":"change","tenant":"parallel","kind":"approval","status":"rejected","tool":"legal","call_id":"branch_legal:call_af24685b851bda5b7582f58c","args":{"what":"rolling back"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"decisions":[{"action_id":"53e185a16b1d8a9de3337121f09a21e8","verdict":"reject","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"branch":{"name":"legal","tool":"review","call_id":"call_af24685b851bda5b7582f58c","stage":"new"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (43, 'f8db7656558fb192b701052758fcf730', 'parallel', 56, 'change', 'approval', 'review', 'approved', 0, '{"id":"f8db7656558fb192b701052758fcf730","run_id":"rolled back","agent":"change","tenant":"parallel","kind":"approval","status":"approved","tool":"review","call_id":"call_c1a58cef34ef9eaf567c0a0b","args":{"what":"rolled back"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"f8db7656558fb192b701052758fcf730","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (44, '3ac3854de147c522a1783dd69e3eefea', 'parallel', 56, 'change', 'approval', 'legal', 'rejected', 0, '{"id":"3ac3854de147c522a1783dd69e3eefea","run_id":"rolled back","agent":"change","tenant":"parallel","kind":"approval","status":"rejected","tool":"legal","call_id":"branch_legal:call_c1a58cef34ef9eaf567c0a0b","args":{"what":"rolled back"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"decisions":[{"action_id":"3ac3854de147c522a1783dd69e3eefea","verdict":"reject","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"branch":{"name":"legal","tool":"review","call_id":"call_c1a58cef34ef9eaf567c0a0b","stage":"new"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (45, '9f6cda233163b3ae331323655c50f883', 'costs', 57, 'spender', 'child', 'writer', 'pending', 1, '{"id":"9f6cda233163b3ae331323655c50f883","run_id":"spender","agent":"spender","tenant":"costs","labels":{"team":"a"},"kind":"child","tool":"writer","call_id":"call_a5bffdbd0b0a8467cc4b88d4","args":{"input":"Write"},"prompt":"Agent writer is at work, in run 6a1d7bafdbfb24f1fe931a570d3a9ed2.","child_id":"6a1d7bafdbfb24f1fe931a570d3a9ed2","created_at":"2026-01-01T00:00:00Z"}', NULL, -4640260518141316336);
INSERT INTO public.fsm_agent_actions VALUES (46, '86a507508e534834997759f584cde2f1', 'costs', 58, 'writer', 'approval', 'review', 'pending', 0, '{"id":"86a507508e534834997759f584cde2f1","run_id":"6a1d7bafdbfb24f1fe931a570d3a9ed2","agent":"writer","tenant":"costs","labels":{"team":"a"},"kind":"approval","tool":"review","call_id":"review_1a9f32172be25443","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}', NULL, 1602510858948048843);
INSERT INTO public.fsm_agent_actions VALUES (47, '73069e360f9204c83fab820f7c395947', 'scheduled', 59, 'asker', 'question', 'ask_human', 'pending', 0, '{"id":"73069e360f9204c83fab820f7c395947","run_id":"a43591c39ad356eda214efef715cd45f","agent":"asker","tenant":"scheduled","labels":{"schedule":"weekly","scheduled_for":"2025-12-29T09:00:00+01:00"},"kind":"question","tool":"ask_human","call_id":"call_6b8d5ff84acc1c7c2945b6a1","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (49, '16fe4509a52f4dc7ed93f6360048b098', 'sealed', 61, 'payer', 'approval', 'pay', 'approved', 0, '{"id":"16fe4509a52f4dc7ed93f6360048b098","run_id":"approved","agent":"payer","tenant":"sealed","kind":"approval","status":"approved","tool":"pay","call_id":"call_98dd68337fbb77194361b027","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"16fe4509a52f4dc7ed93f6360048b098","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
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
INSERT INTO public.fsm_agent_grants VALUES (1, 'aceffea436514c1196c15d8930aefedc', 'grants', 'top_up', 'dana', '', '', 1767830400, '{"id":"aceffea436514c1196c15d8930aefedc","tool":"top_up","by":"dana","roles":["finance"],"tenant":"grants","where":{"amount":{"le":60}},"total":{"amount":"99.50"},"uses":5,"created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-08T00:00:00Z","used":1,"spent":{"amount":"60"}}');
INSERT INTO public.fsm_agent_grants VALUES (2, 'e230ab50d8794610bb05780160ee0811', 'sealed', 'other', 'dana', '', '', 1767225600, '{"id":"e230ab50d8794610bb05780160ee0811","tool":"other","by":"dana","roles":["finance"],"tenant":"sealed","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-08T00:00:00Z","revoked_at":"2026-01-01T00:00:00Z","revoked_by":"dana"}');
INSERT INTO public.fsm_agent_journal VALUES (4294967298, 2, 'claim', 'idle', 'running', 1762041600, NULL, NULL, '', NULL, -1152980008, NULL);
INSERT INTO public.fsm_agent_journal VALUES (4294967297, 1, 'start', NULL, 'idle', 1762041600, NULL, NULL, '', NULL, -1152980008, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (4294967299, 3, 'recover', 'running', 'idle', 1767225600, NULL, NULL, '', NULL, 1151909433, NULL);
INSERT INTO public.fsm_agent_journal VALUES (4294967300, 4, 'late_result', 'idle', 'idle', 1767225600, NULL, NULL, 'a driver outlived its lease, so the run keeps a longer one', NULL, -562480981, NULL);
INSERT INTO public.fsm_agent_journal VALUES (6442450946, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1431500796, NULL);
INSERT INTO public.fsm_agent_journal VALUES (6442450945, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -1431500796, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (6442450948, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'ed332fb99f19ae81f8bac0fa31c7e114', '', NULL, 192325793, NULL);
INSERT INTO public.fsm_agent_journal VALUES (6442450947, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 192325793, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_09112bee2cc82da386d713f3","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_09112bee2cc82da386d713f3"],"opened":["ed332fb99f19ae81f8bac0fa31c7e114"]}');
INSERT INTO public.fsm_agent_journal VALUES (6442450950, 6, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling pay', NULL, -2049240852, '{"started":[["call_09112bee2cc82da386d713f3","9ea87503742f27d5","3c9425d8521174400f2bc5cf84c96b50"]]}');
INSERT INTO public.fsm_agent_journal VALUES (6442450949, 5, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', 'ed332fb99f19ae81f8bac0fa31c7e114', 'approved pay', NULL, -2049240852, '{"closed":["ed332fb99f19ae81f8bac0fa31c7e114"]}');
INSERT INTO public.fsm_agent_journal VALUES (6442450951, 7, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'pay returned', NULL, 172512888, '{"messages":[{"role":"tool","content":"paid","call_id":"call_09112bee2cc82da386d713f3"}]}');
INSERT INTO public.fsm_agent_journal VALUES (6442450952, 8, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 362205905, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"paid"}],"output":"paid"}');
INSERT INTO public.fsm_agent_journal VALUES (8589934594, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1178912818, NULL);
INSERT INTO public.fsm_agent_journal VALUES (8589934593, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 1178912818, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (8589934596, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '539a724c1b9f4f51d586be4894322f47', '', NULL, -1825941661, NULL);
INSERT INTO public.fsm_agent_journal VALUES (8589934595, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -1825941661, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_63969f66ad19eb33a9e54053","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_63969f66ad19eb33a9e54053"],"opened":["539a724c1b9f4f51d586be4894322f47"]}');
INSERT INTO public.fsm_agent_journal VALUES (8589934598, 6, 'cancel', 'resuming', 'cancelled', 1767225600, 'dana', NULL, 'Not ours.', NULL, -1009830244, NULL);
INSERT INTO public.fsm_agent_journal VALUES (8589934597, 5, 'reject', 'awaiting_input', 'resuming', 1767225600, 'dana', '539a724c1b9f4f51d586be4894322f47', 'rejected pay; reason: Not ours.', NULL, -1009830244, '{"closed":["539a724c1b9f4f51d586be4894322f47"],"messages":[{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again. Their reason: Not ours.","call_id":"call_63969f66ad19eb33a9e54053","is_error":true}]}');
INSERT INTO public.fsm_agent_journal VALUES (10737418242, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 408635285, NULL);
INSERT INTO public.fsm_agent_journal VALUES (10737418241, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 408635285, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (10737418243, 3, 'fail', 'running', 'failed', 1767225600, NULL, NULL, 'the model is unavailable', NULL, 1960127976, '{"error":"the model is unavailable"}');
INSERT INTO public.fsm_agent_journal VALUES (12884901890, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1097433221, NULL);
INSERT INTO public.fsm_agent_journal VALUES (12884901889, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1097433221, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (12884901891, 3, 'defer', 'running', 'idle', 1767225600, NULL, NULL, 'trying the model again in 60.0 s: the model is unavailable', NULL, 319381040, NULL);
INSERT INTO public.fsm_agent_journal VALUES (15032385537, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1046024574, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (17179869186, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1760731532, NULL);
INSERT INTO public.fsm_agent_journal VALUES (17179869185, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 1760731532, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (17179869188, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '31e9136dca36872186729badbb767c55', '', NULL, 680653478, NULL);
INSERT INTO public.fsm_agent_journal VALUES (17179869187, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 680653478, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_1e3ac6df015d8ffb6209e390","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_1e3ac6df015d8ffb6209e390"],"opened":["31e9136dca36872186729badbb767c55"]}');
INSERT INTO public.fsm_agent_journal VALUES (17179869189, 5, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '31e9136dca36872186729badbb767c55', 'approved pay', NULL, -986681886, '{"closed":["31e9136dca36872186729badbb767c55"]}');
INSERT INTO public.fsm_agent_journal VALUES (19327352834, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 2090356013, NULL);
INSERT INTO public.fsm_agent_journal VALUES (19327352833, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 2090356013, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (19327352836, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'd34441cf7ff14f39370c0c157dcfbc4c', '', NULL, 390450617, NULL);
INSERT INTO public.fsm_agent_journal VALUES (19327352835, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 390450617, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_b25e3553f04bee5a0fd666a9","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_b25e3553f04bee5a0fd666a9"],"opened":["d34441cf7ff14f39370c0c157dcfbc4c"]}');
INSERT INTO public.fsm_agent_journal VALUES (19327352837, 5, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', 'd34441cf7ff14f39370c0c157dcfbc4c', 'approved pay', NULL, -934167286, '{"closed":["d34441cf7ff14f39370c0c157dcfbc4c"]}');
INSERT INTO public.fsm_agent_journal VALUES (19327352838, 6, 'hold', 'resuming', 'resuming', 1767225600, NULL, NULL, '', NULL, 2126084493, NULL);
INSERT INTO public.fsm_agent_journal VALUES (21474836482, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 186569011, NULL);
INSERT INTO public.fsm_agent_journal VALUES (21474836481, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 186569011, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (21474836484, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '078606ef7be903f12e034fcb76b6e353', '', NULL, -965950433, NULL);
INSERT INTO public.fsm_agent_journal VALUES (21474836483, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -965950433, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_ef273a3b6930dd57a7988f07","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_ef273a3b6930dd57a7988f07"],"opened":["078606ef7be903f12e034fcb76b6e353"]}');
INSERT INTO public.fsm_agent_journal VALUES (23622320130, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -522591786, NULL);
INSERT INTO public.fsm_agent_journal VALUES (23622320129, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -522591786, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (23622320132, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '6a9ba26dbaf3006bb4256fb7df39eda5', '', NULL, 1432319675, NULL);
INSERT INTO public.fsm_agent_journal VALUES (23622320131, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 1432319675, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_3bfc5980dacf7bea99e46d87","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_3bfc5980dacf7bea99e46d87"],"opened":["6a9ba26dbaf3006bb4256fb7df39eda5"]}');
INSERT INTO public.fsm_agent_journal VALUES (25769803778, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1764701604, NULL);
INSERT INTO public.fsm_agent_journal VALUES (25769803777, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 1764701604, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (25769803780, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'd69336c366262265de98940b27bdedab', '', NULL, 1658781272, NULL);
INSERT INTO public.fsm_agent_journal VALUES (25769803779, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 1658781272, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_b8ae89346a9cedc45f1794e3","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_b8ae89346a9cedc45f1794e3"],"opened":["d69336c366262265de98940b27bdedab"]}');
INSERT INTO public.fsm_agent_journal VALUES (27917287426, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -940556795, NULL);
INSERT INTO public.fsm_agent_journal VALUES (27917287425, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -940556795, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (27917287428, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '70af258b9c8920227689b1d993142328', '', NULL, -1954484129, NULL);
INSERT INTO public.fsm_agent_journal VALUES (27917287427, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -1954484129, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_96ffbb181a19ce45f2fae35f","name":"pay","args":{"amount":"900"}}]}],"gated":["call_96ffbb181a19ce45f2fae35f"],"opened":["70af258b9c8920227689b1d993142328"]}');
INSERT INTO public.fsm_agent_journal VALUES (27917287429, 5, 'approve', 'awaiting_input', 'awaiting_input', 1767225600, 'dana', '70af258b9c8920227689b1d993142328', 'voted for pay, which still needs finance', NULL, -594877958, '{"voted":["70af258b9c8920227689b1d993142328"]}');
INSERT INTO public.fsm_agent_journal VALUES (30064771074, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1314809762, NULL);
INSERT INTO public.fsm_agent_journal VALUES (30064771073, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -1314809762, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (30064771076, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '90e37e0b5f2ac2beb7c962bf8f02c66d', '', NULL, 1920422776, NULL);
INSERT INTO public.fsm_agent_journal VALUES (30064771075, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 1920422776, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_c26b2a601ebcc68d94f51355","name":"pay","args":{"amount":"900"}}]}],"gated":["call_c26b2a601ebcc68d94f51355"],"opened":["90e37e0b5f2ac2beb7c962bf8f02c66d"]}');
INSERT INTO public.fsm_agent_journal VALUES (30064771077, 5, 'approve', 'awaiting_input', 'awaiting_input', 1767225600, 'dana', '90e37e0b5f2ac2beb7c962bf8f02c66d', 'changed amount from "900" to "750"; voted for pay, which still needs finance', NULL, 638990659, '{"edits":[["call_c26b2a601ebcc68d94f51355","A person (dana) changed amount from \"900\" to \"750\" before approving, and the call ran with that change. Do not repeat it with the original arguments."]],"closed":["90e37e0b5f2ac2beb7c962bf8f02c66d"],"gated":["call_c26b2a601ebcc68d94f51355"],"opened":["df23fc9d2436d68a628f070f21fc7f4c"],"voted":["df23fc9d2436d68a628f070f21fc7f4c"]}');
INSERT INTO public.fsm_agent_journal VALUES (32212254722, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 89143374, NULL);
INSERT INTO public.fsm_agent_journal VALUES (32212254721, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 89143374, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (32212254723, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, -1380220513, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_b3ba199a84a7f534a0411d8c","name":"ask_human","args":{"question":"Go on?"}}]}],"also_started":["call_b3ba199a84a7f534a0411d8c"]}');
INSERT INTO public.fsm_agent_journal VALUES (32212254725, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '11d9ccfa6b77fbe23c152e3740d7b983', '', NULL, 799529053, NULL);
INSERT INTO public.fsm_agent_journal VALUES (32212254724, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, 799529053, '{"opened":["11d9ccfa6b77fbe23c152e3740d7b983"]}');
INSERT INTO public.fsm_agent_journal VALUES (34359738370, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 85261777, NULL);
INSERT INTO public.fsm_agent_journal VALUES (34359738369, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 85261777, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (34359738371, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling wire', NULL, 706479517, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_05c82c54eee29a8966b61108","name":"wire"}]}],"started":[["call_05c82c54eee29a8966b61108","107ac0eb218027cd","eee887aeba6562e634a82ee1c62a31ba"]]}');
INSERT INTO public.fsm_agent_journal VALUES (34359738373, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'ec4817b60277e1956e0ff26fc302aef2', '', NULL, 596922947, NULL);
INSERT INTO public.fsm_agent_journal VALUES (34359738372, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'no outcome from wire: InDoubt: the bank did not answer; wire is in doubt: InDoubt: the bank did not answer', NULL, 596922947, '{"tracebacks":[["call_05c82c54eee29a8966b61108","wire","Traceback (most recent call last):\n  File \"/tmp/wt/w-lead/fsm_agent/runtime/tool_calls.py\", line 123, in attempt\n    value = await _final_value(host, await host.call(partial(bound, **given)))\n                                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/tmp/wt/w-lead/fsm_agent/runtime/hosts.py\", line 255, in call\n    result = function()\n             ^^^^^^^^^^\n  File \"/tmp/wt/w-lead/tests/support/frozen.py\", line 85, in wire\n    raise InDoubt(\"the bank did not answer\")\nInDoubt: the bank did not answer"]],"opened":["ec4817b60277e1956e0ff26fc302aef2"]}');
INSERT INTO public.fsm_agent_journal VALUES (36507222018, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -668296508, NULL);
INSERT INTO public.fsm_agent_journal VALUES (36507222017, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -668296508, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (36507222019, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling nap', NULL, -2072802693, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_7125548b151150687d3641e3","name":"nap"}]}],"started":[["call_7125548b151150687d3641e3","6902b23a004c4e16","f793735781a28bdb802649139db97d4a"]]}');
INSERT INTO public.fsm_agent_journal VALUES (36507222021, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '07fc76f215768c3c3cdcfdc013ae0528', '', NULL, -1038495885, NULL);
INSERT INTO public.fsm_agent_journal VALUES (36507222020, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'nap waits', NULL, -1038495885, '{"opened":["07fc76f215768c3c3cdcfdc013ae0528"]}');
INSERT INTO public.fsm_agent_journal VALUES (38654705666, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 907336730, NULL);
INSERT INTO public.fsm_agent_journal VALUES (38654705665, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 907336730, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (38654705667, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling invoice', NULL, 402554966, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_50e16cd72c871f7c33315941","name":"invoice"}]}],"started":[["call_50e16cd72c871f7c33315941","32952aad467404f7","f065edec1375f6213114ecb35372a371"]]}');
INSERT INTO public.fsm_agent_journal VALUES (38654705669, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '9932fe46359c1dae221994ec663e56c3', '', NULL, -1171023058, NULL);
INSERT INTO public.fsm_agent_journal VALUES (38654705668, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'invoice waits', NULL, -1171023058, '{"opened":["9932fe46359c1dae221994ec663e56c3"]}');
INSERT INTO public.fsm_agent_journal VALUES (40802189314, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -531198977, NULL);
INSERT INTO public.fsm_agent_journal VALUES (40802189313, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -531198977, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (40802189316, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '786fe11764b1d21e2480f06a097e7a91', 'calling payer', NULL, -2013108453, '{"started":[["call_3a2d998ffe1fc8ea50ba2722","357902064ed80511","c0f22cd0cb3dc8fa6dfff9b74739cc70"]],"opened":["786fe11764b1d21e2480f06a097e7a91"]}');
INSERT INTO public.fsm_agent_journal VALUES (40802189315, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -2013108453, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_3a2d998ffe1fc8ea50ba2722","name":"payer","args":{"input":"Pay it"}}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (42949672961, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -2013108453, '{"input":"Pay it","messages":[{"role":"user","content":"Pay it"}]}');
INSERT INTO public.fsm_agent_journal VALUES (42949672962, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -161637053, NULL);
INSERT INTO public.fsm_agent_journal VALUES (42949672964, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '9920b61f5efa2764f1d0d32ca6a5801b', '', NULL, -1609405958, NULL);
INSERT INTO public.fsm_agent_journal VALUES (42949672963, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -1609405958, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_0456fe58c071e4c48adf8abc","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_0456fe58c071e4c48adf8abc"],"opened":["9920b61f5efa2764f1d0d32ca6a5801b"]}');
INSERT INTO public.fsm_agent_journal VALUES (40802189317, 5, 'child', 'awaiting_input', 'awaiting_input', 1767225600, NULL, '786fe11764b1d21e2480f06a097e7a91', 'payer waits for pay', NULL, -1609405958, NULL);
INSERT INTO public.fsm_agent_journal VALUES (45097156610, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 431962958, NULL);
INSERT INTO public.fsm_agent_journal VALUES (45097156609, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 431962958, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (45097156612, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '53a1f10e24ba007bffabd74b1b6e0e84', '', NULL, -161937567, '{"gated":["review_b22d23091335c3b3"],"opened":["53a1f10e24ba007bffabd74b1b6e0e84"]}');
INSERT INTO public.fsm_agent_journal VALUES (45097156611, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -161937567, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"A draft."}]}');
INSERT INTO public.fsm_agent_journal VALUES (47244640258, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, 'calling submit', 'draft', -885191513, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_fbb86f0b3fa79bdbe3384d27","name":"submit"}]}],"also_started":["call_fbb86f0b3fa79bdbe3384d27"]}');
INSERT INTO public.fsm_agent_journal VALUES (47244640257, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', 'draft', -885191513, '{"input":"Go","vars":[[["what"],"taxi"]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (47244640260, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '667fa3789e95b339c3dfd35f4966bf66', '', 'review', 1325094274, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_40e18337c29147ed813a4df9","name":"accept"}]}],"gated":["call_40e18337c29147ed813a4df9"],"opened":["667fa3789e95b339c3dfd35f4966bf66"]}');
INSERT INTO public.fsm_agent_journal VALUES (47244640259, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'submit returned; stage draft → review', 'review', 1325094274, '{"messages":[{"role":"tool","content":"Done.","call_id":"call_fbb86f0b3fa79bdbe3384d27"}],"moves":[["submit","draft","review"]]}');
INSERT INTO public.fsm_agent_journal VALUES (49392123906, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1456847565, NULL);
INSERT INTO public.fsm_agent_journal VALUES (49392123905, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -1456847565, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (49392123907, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling book', NULL, -243825462, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_a6b0ed06291bc70f522ba2c5","name":"book","args":{"what":"hotel"}}]}],"started":[["call_a6b0ed06291bc70f522ba2c5","5a8eadc7cbde22ee","8da3372249a48fcf2bb2c38ac9c93c28"]]}');
INSERT INTO public.fsm_agent_journal VALUES (49392123908, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'book returned', NULL, 1658877246, '{"deeds":[{"id":"7d6799df2d393e3a","tool":"book","stage":null,"given":{"what":"hotel"},"args":{"what":"hotel"},"result":"B-17"}],"messages":[{"role":"tool","content":"B-17","call_id":"call_a6b0ed06291bc70f522ba2c5"}]}');
INSERT INTO public.fsm_agent_journal VALUES (49392123909, 5, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, -1695978384, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_6aeeee691b834ef1cf1fad04","name":"ask_human","args":{"question":"Go on?"}}]}],"also_started":["call_6aeeee691b834ef1cf1fad04"]}');
INSERT INTO public.fsm_agent_journal VALUES (49392123911, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'fe299202150c05a1af4d9c66cafdb52b', '', NULL, 1891067802, NULL);
INSERT INTO public.fsm_agent_journal VALUES (49392123910, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, 1891067802, '{"opened":["fe299202150c05a1af4d9c66cafdb52b"]}');
INSERT INTO public.fsm_agent_journal VALUES (51539607553, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 258379488, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (51539607554, 2, 'steer', 'idle', 'idle', 1767225600, NULL, NULL, '', NULL, -551553818, '{"queue":[["steering","2801b2351e3e89a3","Be quick ☃\u0000"]]}');
INSERT INTO public.fsm_agent_journal VALUES (51539607555, 3, 'follow_up', 'idle', 'idle', 1767225600, NULL, NULL, '', NULL, 1624234411, '{"queue":[["follow_ups","6ebae15afcbbb998","And then?"]]}');
INSERT INTO public.fsm_agent_journal VALUES (51539607556, 4, 'signal', 'idle', 'idle', 1767225600, NULL, NULL, 'signal paid', NULL, -185041542, '{"queue":[["signals","518c14c51d098696","[\"paid\",{\"amount\":120}]"]]}');
INSERT INTO public.fsm_agent_journal VALUES (53687091202, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1271793747, NULL);
INSERT INTO public.fsm_agent_journal VALUES (53687091201, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1271793747, '{"input":"Add tea","messages":[{"role":"user","content":"Add tea"}]}');
INSERT INTO public.fsm_agent_journal VALUES (53687091203, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling add_to_cart', NULL, 666076116, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_878492f03190932ff29d424a","name":"add_to_cart","args":{"item":"tea"}}]}],"started":[["call_878492f03190932ff29d424a","ae6c79543b7c10c1","9d0a31cb0f95d8c8740dc62486a90d3c"]]}');
INSERT INTO public.fsm_agent_journal VALUES (53687091204, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'add_to_cart returned', NULL, 1273350833, '{"messages":[{"role":"tool","content":"added","call_id":"call_878492f03190932ff29d424a"}]}');
INSERT INTO public.fsm_agent_journal VALUES (53687091205, 5, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -804940278, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Noted."}],"output":"Noted."}');
INSERT INTO public.fsm_agent_journal VALUES (55834574850, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1303544955, NULL);
INSERT INTO public.fsm_agent_journal VALUES (55834574849, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1303544955, '{"input":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? ","messages":[{"role":"user","content":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? "}]}');
INSERT INTO public.fsm_agent_journal VALUES (55834574851, 3, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -1434425163, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Noted."}],"output":"Noted."}');
INSERT INTO public.fsm_agent_journal VALUES (57982058498, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -800781503, NULL);
INSERT INTO public.fsm_agent_journal VALUES (57982058497, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -800781503, '{"input":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? ","messages":[{"role":"user","content":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? "}]}');
INSERT INTO public.fsm_agent_journal VALUES (57982058499, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, '6 message(s) left the context window', NULL, 211934292, '{"summary":{"text":"SUMMARY: a parcel is late."}}');
INSERT INTO public.fsm_agent_journal VALUES (57982058500, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 456865183, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Noted."}],"output":"Noted."}');
INSERT INTO public.fsm_agent_journal VALUES (60129542146, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1497133030, NULL);
INSERT INTO public.fsm_agent_journal VALUES (73014444036, 4, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling credit', NULL, -63991646, '{"started":[["call_f991a35bf1fc4407c7986070","e22743272233173f","ab108513551f760d36b40c700b0120c9"]]}');
INSERT INTO public.fsm_agent_journal VALUES (60129542145, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1497133030, '{"input":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? ","messages":[{"role":"user","content":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? "}]}');
INSERT INTO public.fsm_agent_journal VALUES (60129542147, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, '2 message(s) left the context window', NULL, -822568798, '{"summary":{"text":"SUMMARY: a parcel is late."}}');
INSERT INTO public.fsm_agent_journal VALUES (60129542148, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 1417406658, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Noted."}],"output":"Noted."}');
INSERT INTO public.fsm_agent_journal VALUES (62277025794, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1247581808, NULL);
INSERT INTO public.fsm_agent_journal VALUES (62277025793, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1247581808, '{"input":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? ","messages":[{"role":"user","content":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? "}]}');
INSERT INTO public.fsm_agent_journal VALUES (62277025795, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, '2 message(s) left the context window', NULL, -1635599972, '{"summary":{"text":"SUMMARY: a parcel is late."}}');
INSERT INTO public.fsm_agent_journal VALUES (62277025796, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -869795548, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Noted."}],"output":"Noted."}');
INSERT INTO public.fsm_agent_journal VALUES (64424509442, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 2084688366, NULL);
INSERT INTO public.fsm_agent_journal VALUES (64424509441, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 2084688366, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (64424509444, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'ef037bcf194c562faa8f2df46a0c5133', '', NULL, -85176083, NULL);
INSERT INTO public.fsm_agent_journal VALUES (64424509443, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -85176083, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_84ec341086573c97a2307218","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_84ec341086573c97a2307218"],"opened":["ef037bcf194c562faa8f2df46a0c5133"]}');
INSERT INTO public.fsm_agent_journal VALUES (66571993090, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1918127173, NULL);
INSERT INTO public.fsm_agent_journal VALUES (66571993089, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 1918127173, '{"input":"Go","vars":[[["budget"],300]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (66571993091, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling book', NULL, 87970992, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_96ccc1c384b193f39ea2fa45","name":"book","args":{"what":"hotel"}}]}],"started":[["call_96ccc1c384b193f39ea2fa45","f4e0bc4bd4fef337","8da3372249a48fcf2bb2c38ac9c93c28"]]}');
INSERT INTO public.fsm_agent_journal VALUES (66571993092, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'book returned', NULL, -1004624696, '{"deeds":[{"id":"08207a1bf50fd78f","tool":"book","stage":null,"given":{"what":"hotel"},"args":{"what":"hotel"},"result":"B-17"}],"messages":[{"role":"tool","content":"B-17","call_id":"call_96ccc1c384b193f39ea2fa45"}]}');
INSERT INTO public.fsm_agent_journal VALUES (66571993093, 5, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, 1816527106, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_3efdebe246315b3fb186f3d1","name":"ask_human","args":{"question":"Go on?"}}]}],"also_started":["call_3efdebe246315b3fb186f3d1"]}');
INSERT INTO public.fsm_agent_journal VALUES (66571993095, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '385c7eaaa6b5269d08f818e3095dba6b', '', NULL, -565568016, NULL);
INSERT INTO public.fsm_agent_journal VALUES (66571993094, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, -565568016, '{"opened":["385c7eaaa6b5269d08f818e3095dba6b"]}');
INSERT INTO public.fsm_agent_journal VALUES (66571993096, 8, 'follow_up', 'awaiting_input', 'awaiting_input', 1767225600, NULL, NULL, '', NULL, 108608519, '{"queue":[["follow_ups","5dc07bbfd699b8d4","And then?"]]}');
INSERT INTO public.fsm_agent_journal VALUES (68719476738, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, 'c74d2b9239e41434f604be4eea5b2400', '', NULL, 1335266264, NULL);
INSERT INTO public.fsm_agent_journal VALUES (68719476737, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1335266264, '{"submission":{"key":"waiting","tool":"credit"},"messages":[{"role":"assistant","calls":[{"id":"call_6cffb98a68023084421a47af","name":"credit","args":{"amount":"20"}}]}],"gated":["call_6cffb98a68023084421a47af"],"opened":["c74d2b9239e41434f604be4eea5b2400"],"input":{"amount":"20"}}');
INSERT INTO public.fsm_agent_journal VALUES (70866960386, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, 'c8c5bf646c320cc8509e796f406f1d70', '', NULL, 1510715098, NULL);
INSERT INTO public.fsm_agent_journal VALUES (70866960385, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1510715098, '{"submission":{"key":"rejected","tool":"credit"},"messages":[{"role":"assistant","calls":[{"id":"call_10cf22bf3fe126fff02d2dc6","name":"credit","args":{"amount":"20"}}]}],"gated":["call_10cf22bf3fe126fff02d2dc6"],"opened":["c8c5bf646c320cc8509e796f406f1d70"],"input":{"amount":"20"}}');
INSERT INTO public.fsm_agent_journal VALUES (70866960388, 4, 'stop', 'resuming', 'cancelled', 1767225600, NULL, NULL, '', NULL, 1134568040, NULL);
INSERT INTO public.fsm_agent_journal VALUES (70866960387, 3, 'reject', 'awaiting_input', 'resuming', 1767225600, 'dana', 'c8c5bf646c320cc8509e796f406f1d70', 'rejected credit; reason: Not ours.', NULL, 1134568040, '{"closed":["c8c5bf646c320cc8509e796f406f1d70"],"messages":[{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again. Their reason: Not ours.","call_id":"call_10cf22bf3fe126fff02d2dc6","is_error":true}],"submission":{"key":"rejected","tool":"credit","status":"rejected","error":"dana rejected it: Not ours."}}');
INSERT INTO public.fsm_agent_journal VALUES (73014444034, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, '44840276143c1d3ffa60e722cf9ef649', '', NULL, 1853578446, NULL);
INSERT INTO public.fsm_agent_journal VALUES (73014444033, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1853578446, '{"submission":{"key":"edited","tool":"credit"},"messages":[{"role":"assistant","calls":[{"id":"call_f991a35bf1fc4407c7986070","name":"credit","args":{"amount":"20"}}]}],"gated":["call_f991a35bf1fc4407c7986070"],"opened":["44840276143c1d3ffa60e722cf9ef649"],"input":{"amount":"20"}}');
INSERT INTO public.fsm_agent_journal VALUES (73014444035, 3, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '44840276143c1d3ffa60e722cf9ef649', 'changed amount from "20" to "10"; approved credit', NULL, 329179759, '{"edits":[["call_f991a35bf1fc4407c7986070","A person (dana) changed amount from \"20\" to \"10\" before approving, and the call ran with that change. Do not repeat it with the original arguments."]],"closed":["44840276143c1d3ffa60e722cf9ef649"]}');
INSERT INTO public.fsm_agent_journal VALUES (73014444038, 6, 'finish', 'running', 'done', 1767225600, NULL, NULL, '', NULL, -1382023820, NULL);
INSERT INTO public.fsm_agent_journal VALUES (73014444037, 5, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'credit returned', NULL, -1382023820, '{"output":"credited 10","messages":[{"role":"tool","content":"credited 10\n\n[A person (dana) changed amount from \"20\" to \"10\" before approving, and the call ran with that change. Do not repeat it with the original arguments.]","call_id":"call_f991a35bf1fc4407c7986070"}],"submission":{"key":"edited","tool":"credit","status":"done","args":{"amount":"10"},"approved_by":["dana"],"edit":"A person (dana) changed amount from \"20\" to \"10\" before approving, and the call ran with that change. Do not repeat it with the original arguments."}}');
INSERT INTO public.fsm_agent_journal VALUES (75161927682, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, 'top_up is covered by the grant of dana; calling top_up', NULL, 369965181, '{"opened":["24b9d156f6e477e417737e774d5c5b99"],"closed":["24b9d156f6e477e417737e774d5c5b99"],"started":[["call_a3fa7d30c28f3a7d27facb77","35057d9d87b0aecb","a77a410706f0d32e57c45b451e167233"]]}');
INSERT INTO public.fsm_agent_journal VALUES (75161927681, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 369965181, '{"submission":{"key":"doubt","tool":"top_up"},"messages":[{"role":"assistant","calls":[{"id":"call_a3fa7d30c28f3a7d27facb77","name":"top_up","args":{"amount":60}}]}],"input":{"amount":"60"}}');
INSERT INTO public.fsm_agent_journal VALUES (75161927684, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'c97396863474935411aea63f6f8e79b2', '', NULL, 1903186909, NULL);
INSERT INTO public.fsm_agent_journal VALUES (75161927683, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'no outcome from top_up: InDoubt: the bank did not answer; top_up is in doubt: InDoubt: the bank did not answer', NULL, 1903186909, '{"tracebacks":[["call_a3fa7d30c28f3a7d27facb77","top_up","Traceback (most recent call last):\n  File \"/tmp/wt/w-lead/fsm_agent/runtime/tool_calls.py\", line 123, in attempt\n    value = await _final_value(host, await host.call(partial(bound, **given)))\n                                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"/tmp/wt/w-lead/fsm_agent/runtime/hosts.py\", line 255, in call\n    result = function()\n             ^^^^^^^^^^\n  File \"/tmp/wt/w-lead/tests/support/frozen.py\", line 60, in top_up\n    raise InDoubt(\"the bank did not answer\")\nInDoubt: the bank did not answer"]],"opened":["c97396863474935411aea63f6f8e79b2"]}');
INSERT INTO public.fsm_agent_journal VALUES (77309411329, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 908074597, '{"submission":{"key":"ready","tool":"top_up"},"messages":[{"role":"assistant","calls":[{"id":"call_344f9dcf48059af5b85cd65d","name":"top_up","args":{"amount":30}}]}],"input":{"amount":"30"}}');
INSERT INTO public.fsm_agent_journal VALUES (79456894978, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, '5837c151400ffd6b0019fb235a709906', '', NULL, 278232080, NULL);
INSERT INTO public.fsm_agent_journal VALUES (79456894977, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 278232080, '{"submission":{"key":"routed","tool":"top_up"},"messages":[{"role":"assistant","calls":[{"id":"call_47e65dc3b71dacfa6b271740","name":"top_up","args":{"amount":70}}]}],"gated":["call_47e65dc3b71dacfa6b271740"],"opened":["5837c151400ffd6b0019fb235a709906"],"input":{"amount":"70"}}');
INSERT INTO public.fsm_agent_journal VALUES (81604378626, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -601068496, NULL);
INSERT INTO public.fsm_agent_journal VALUES (81604378625, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -601068496, '{"input":["Go",{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}],"files":[{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}],"messages":[{"role":"user","content":"Go","files":[{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (81604378627, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, 2127942757, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_b97025ada8bd16d04a8f87db","name":"ask_human","args":{"question":"Go on?"}}]}],"also_started":["call_b97025ada8bd16d04a8f87db"]}');
INSERT INTO public.fsm_agent_journal VALUES (81604378629, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'b5b149be880ff8c27c55aca597b572e3', '', NULL, 1677955680, NULL);
INSERT INTO public.fsm_agent_journal VALUES (81604378628, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, 1677955680, '{"opened":["b5b149be880ff8c27c55aca597b572e3"]}');
INSERT INTO public.fsm_agent_journal VALUES (81604378630, 6, 'follow_up', 'awaiting_input', 'awaiting_input', 1767225600, NULL, NULL, '', NULL, -2014099634, '{"files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}],"queue":[["follow_ups","07a1f9839f70f46d",{"role":"user","content":"And this.","files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}]}]]}');
INSERT INTO public.fsm_agent_journal VALUES (83751862274, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, 'c4e6c607f0c992d45976d4d455e728ce', '', NULL, 1840651189, NULL);
INSERT INTO public.fsm_agent_journal VALUES (83751862273, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1840651189, '{"files":[{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}],"submission":{"key":"edited","tool":"archive"},"messages":[{"role":"assistant","calls":[{"id":"call_3f93869514b58641ebef03a8","name":"archive","args":{"scan":{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}}}]}],"gated":["call_3f93869514b58641ebef03a8"],"opened":["c4e6c607f0c992d45976d4d455e728ce"],"input":{"scan":{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}}}');
INSERT INTO public.fsm_agent_journal VALUES (83751862275, 3, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', 'c4e6c607f0c992d45976d4d455e728ce', 'changed scan from {"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5} to {"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}; approved archive', NULL, -1521880371, '{"files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}],"edits":[["call_3f93869514b58641ebef03a8","A person (dana) changed scan from {\"digest\":\"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e\",\"media_type\":\"text/plain\",\"name\":\"first.txt\",\"size\":5} to {\"digest\":\"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4\",\"media_type\":\"text/plain\",\"name\":\"second.txt\",\"size\":6} before approving, and the call ran with that change. Do not repeat it with the original arguments."]],"closed":["c4e6c607f0c992d45976d4d455e728ce"]}');
INSERT INTO public.fsm_agent_journal VALUES (85899345922, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -835485109, NULL);
INSERT INTO public.fsm_agent_journal VALUES (85899345921, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -835485109, '{"input":"unasked","messages":[{"role":"user","content":"unasked"}]}');
INSERT INTO public.fsm_agent_journal VALUES (85899345923, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling later; later waits in the background, in run cd653befde9307ea18b339831e78b126', NULL, -238111702, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_7ebd3fdee935d86e34bac4e3","name":"later","args":{"what":"unasked"}}]},{"role":"tool","content":"The call has not happened yet. It waits in the background, for approval if it needs that, and you will be told its outcome. Go on with the conversation, and do not make the call again.","call_id":"call_7ebd3fdee935d86e34bac4e3"}],"started":[["call_7ebd3fdee935d86e34bac4e3","f994a7068a383ffd","72f13d7a50d1bcf3298f309b507f4e6b"]]}');
INSERT INTO public.fsm_agent_journal VALUES (88046829569, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -238111702, '{"submission":{"key":"background/84e5c9be8e96bc429ab06d784ff3b66c","tool":"later"},"messages":[{"role":"assistant","calls":[{"id":"call_9fffae50711a6f35f2d00d5f","name":"later","args":{"what":"unasked"}}]}],"input":{"what":"unasked"}}');
INSERT INTO public.fsm_agent_journal VALUES (85899345924, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -842146924, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (88046829570, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, 'calling later', NULL, 110958904, '{"started":[["call_9fffae50711a6f35f2d00d5f","5e474cd854068762","72f13d7a50d1bcf3298f309b507f4e6b"]]}');
INSERT INTO public.fsm_agent_journal VALUES (88046829572, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, '', NULL, -874175202, '{"queue":[["follow_ups","0a92183529d9fb51",{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"unasked\"}: done]\ndid unasked","outcome":{"run_id":"cd653befde9307ea18b339831e78b126","call_id":"call_7ebd3fdee935d86e34bac4e3","tool":"later","status":"done"}}]]}');
INSERT INTO public.fsm_agent_journal VALUES (88046829571, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'later returned', NULL, -874175202, '{"output":"did unasked","messages":[{"role":"tool","content":"did unasked","call_id":"call_9fffae50711a6f35f2d00d5f"}],"submission":{"key":"background/84e5c9be8e96bc429ab06d784ff3b66c","tool":"later","status":"done"}}');
INSERT INTO public.fsm_agent_journal VALUES (88046829573, 5, 'forward', 'done', 'done', 1767225600, NULL, NULL, '', NULL, -874175202, '{"queue":[["follow_ups",0,1]]}');
INSERT INTO public.fsm_agent_journal VALUES (90194313217, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -874175202, '{"input":"[The outcome of the background call of later with {\"what\":\"unasked\"}: done]\ndid unasked","messages":[{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"unasked\"}: done]\ndid unasked","outcome":{"run_id":"cd653befde9307ea18b339831e78b126","call_id":"call_7ebd3fdee935d86e34bac4e3","tool":"later","status":"done"}}]}');
INSERT INTO public.fsm_agent_journal VALUES (90194313218, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -393707085, NULL);
INSERT INTO public.fsm_agent_journal VALUES (90194313219, 3, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -1039330468, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (92341796866, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -499790313, NULL);
INSERT INTO public.fsm_agent_journal VALUES (92341796865, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -499790313, '{"input":"a","messages":[{"role":"user","content":"a"}]}');
INSERT INTO public.fsm_agent_journal VALUES (92341796867, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling later; later waits in the background, in run 844d5ac988f0be5fc89f209c7540a5cb', NULL, -1292592478, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_9d2f56b2a429660519810e8b","name":"later","args":{"what":"a"}}]},{"role":"tool","content":"The call has not happened yet. It waits in the background, for approval if it needs that, and you will be told its outcome. Go on with the conversation, and do not make the call again.","call_id":"call_9d2f56b2a429660519810e8b"}],"started":[["call_9d2f56b2a429660519810e8b","4de11decd25c9614","65d396397de31708ecd0d34d0f09a981"]]}');
INSERT INTO public.fsm_agent_journal VALUES (94489280514, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, 'd24e7a70c4d7b0da73f4341866a999f0', '', NULL, -1292592478, NULL);
INSERT INTO public.fsm_agent_journal VALUES (94489280513, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1292592478, '{"submission":{"key":"background/9c4c338a5bb3356db71a3e74dd633866","tool":"later"},"messages":[{"role":"assistant","calls":[{"id":"call_ef31362c444f4f2ce55c11b1","name":"later","args":{"what":"a"}}]}],"gated":["call_ef31362c444f4f2ce55c11b1"],"opened":["d24e7a70c4d7b0da73f4341866a999f0"],"input":{"what":"a"}}');
INSERT INTO public.fsm_agent_journal VALUES (92341796868, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 894329985, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (96636764162, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1584554109, NULL);
INSERT INTO public.fsm_agent_journal VALUES (96636764161, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1584554109, '{"input":"b","messages":[{"role":"user","content":"b"}]}');
INSERT INTO public.fsm_agent_journal VALUES (96636764163, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling later; later waits in the background, in run 0c1a8fbdd899307c20741dd44b2ca62b', NULL, 1140077878, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_a5e69f0b1fa92b15bc4eae0d","name":"later","args":{"what":"b"}}]},{"role":"tool","content":"The call has not happened yet. It waits in the background, for approval if it needs that, and you will be told its outcome. Go on with the conversation, and do not make the call again.","call_id":"call_a5e69f0b1fa92b15bc4eae0d"}],"started":[["call_a5e69f0b1fa92b15bc4eae0d","d84fee9e5092fb3c","d29efb88a6557a2d90c657de9b430aab"]]}');
INSERT INTO public.fsm_agent_journal VALUES (98784247810, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, 'cc5f73c31e9a20fc5d99dc3f664a6750', '', NULL, 1140077878, NULL);
INSERT INTO public.fsm_agent_journal VALUES (98784247809, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1140077878, '{"submission":{"key":"background/9227c314e28d3e7a90a277975f39166b","tool":"later"},"messages":[{"role":"assistant","calls":[{"id":"call_360430dc389e64ae6cc27dec","name":"later","args":{"what":"b"}}]}],"gated":["call_360430dc389e64ae6cc27dec"],"opened":["cc5f73c31e9a20fc5d99dc3f664a6750"],"input":{"what":"b"}}');
INSERT INTO public.fsm_agent_journal VALUES (96636764164, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 1746716243, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (100931731458, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -626482726, NULL);
INSERT INTO public.fsm_agent_journal VALUES (100931731457, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -626482726, '{"input":"c","messages":[{"role":"user","content":"c"}]}');
INSERT INTO public.fsm_agent_journal VALUES (100931731459, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling later; later waits in the background, in run 815bb9720ce9c86309920362030a32fd', NULL, -1004398559, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_011038e18adfb0142a2ce41b","name":"later","args":{"what":"c"}}]},{"role":"tool","content":"The call has not happened yet. It waits in the background, for approval if it needs that, and you will be told its outcome. Go on with the conversation, and do not make the call again.","call_id":"call_011038e18adfb0142a2ce41b"}],"started":[["call_011038e18adfb0142a2ce41b","d5069abc2546fb0b","e59468edf1239ff86c217ff4dba112e4"]]}');
INSERT INTO public.fsm_agent_journal VALUES (103079215106, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, '4371e3b2c0f8b774749d4112af2e62dc', '', NULL, -1004398559, NULL);
INSERT INTO public.fsm_agent_journal VALUES (103079215105, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1004398559, '{"submission":{"key":"background/48df623a04f12d6290375ef559c48436","tool":"later"},"messages":[{"role":"assistant","calls":[{"id":"call_c986561be3b932eda7aafa9b","name":"later","args":{"what":"c"}}]}],"gated":["call_c986561be3b932eda7aafa9b"],"opened":["4371e3b2c0f8b774749d4112af2e62dc"],"input":{"what":"c"}}');
INSERT INTO public.fsm_agent_journal VALUES (100931731460, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 1162383696, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (94489280516, 4, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling later', NULL, -323706193, '{"started":[["call_ef31362c444f4f2ce55c11b1","7c310a78a7a04af0","65d396397de31708ecd0d34d0f09a981"]]}');
INSERT INTO public.fsm_agent_journal VALUES (94489280515, 3, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', 'd24e7a70c4d7b0da73f4341866a999f0', 'approved later', NULL, -323706193, '{"closed":["d24e7a70c4d7b0da73f4341866a999f0"]}');
INSERT INTO public.fsm_agent_journal VALUES (94489280518, 6, 'finish', 'running', 'done', 1767225600, NULL, NULL, '', NULL, -1972181747, '{"queue":[["follow_ups","34fc7974793624cc",{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"a\"}: done]\ndid a","outcome":{"run_id":"844d5ac988f0be5fc89f209c7540a5cb","call_id":"call_9d2f56b2a429660519810e8b","tool":"later","status":"done"}}]]}');
INSERT INTO public.fsm_agent_journal VALUES (94489280517, 5, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'later returned', NULL, -1972181747, '{"output":"did a","messages":[{"role":"tool","content":"did a","call_id":"call_ef31362c444f4f2ce55c11b1"}],"submission":{"key":"background/9c4c338a5bb3356db71a3e74dd633866","tool":"later","status":"done","approved_by":["dana"]}}');
INSERT INTO public.fsm_agent_journal VALUES (94489280519, 7, 'forward', 'done', 'done', 1767225600, NULL, NULL, '', NULL, -1972181747, '{"queue":[["follow_ups",0,1]]}');
INSERT INTO public.fsm_agent_journal VALUES (105226698753, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1972181747, '{"input":"[The outcome of the background call of later with {\"what\":\"a\"}: done]\ndid a","messages":[{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"a\"}: done]\ndid a","outcome":{"run_id":"844d5ac988f0be5fc89f209c7540a5cb","call_id":"call_9d2f56b2a429660519810e8b","tool":"later","status":"done"}}]}');
INSERT INTO public.fsm_agent_journal VALUES (105226698754, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -703855208, NULL);
INSERT INTO public.fsm_agent_journal VALUES (105226698755, 3, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -384119368, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (107374182402, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -620776494, NULL);
INSERT INTO public.fsm_agent_journal VALUES (107374182401, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -620776494, '{"input":"Ask","messages":[{"role":"user","content":"Ask"}]}');
INSERT INTO public.fsm_agent_journal VALUES (107374182403, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, 702085414, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_c7f799a75ff1519be3abcd35","name":"ask_human","args":{"question":"Go on?"}}]}],"also_started":["call_c7f799a75ff1519be3abcd35"]}');
INSERT INTO public.fsm_agent_journal VALUES (107374182405, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '7e63ddefd7aa0470d9d8eddf5b43ad91', '', NULL, -1437288873, NULL);
INSERT INTO public.fsm_agent_journal VALUES (107374182404, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, -1437288873, '{"opened":["7e63ddefd7aa0470d9d8eddf5b43ad91"]}');
INSERT INTO public.fsm_agent_journal VALUES (98784247812, 4, 'stop', 'resuming', 'cancelled', 1767225600, NULL, NULL, '', NULL, 791126143, '{"queue":[["follow_ups","6fa0684ec4818043",{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"b\"}: rejected]\nA person (dana) declined this call. Nothing ran. Do not ask for the same again.","is_error":true,"outcome":{"run_id":"0c1a8fbdd899307c20741dd44b2ca62b","call_id":"call_a5e69f0b1fa92b15bc4eae0d","tool":"later","status":"rejected"}}]]}');
INSERT INTO public.fsm_agent_journal VALUES (98784247811, 3, 'reject', 'awaiting_input', 'resuming', 1767225600, 'dana', 'cc5f73c31e9a20fc5d99dc3f664a6750', 'rejected later', NULL, 791126143, '{"closed":["cc5f73c31e9a20fc5d99dc3f664a6750"],"messages":[{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again.","call_id":"call_360430dc389e64ae6cc27dec","is_error":true}],"submission":{"key":"background/9227c314e28d3e7a90a277975f39166b","tool":"later","status":"rejected","error":"dana rejected it."}}');
INSERT INTO public.fsm_agent_journal VALUES (98784247813, 5, 'forward', 'cancelled', 'cancelled', 1767225600, NULL, NULL, '', NULL, 791126143, '{"queue":[["follow_ups",0,1]]}');
INSERT INTO public.fsm_agent_journal VALUES (107374182406, 6, 'outcome', 'awaiting_input', 'awaiting_input', 1767225600, NULL, NULL, 'the background call of later is rejected', NULL, 791126143, '{"queue":[["follow_ups","a511215b8346c346",{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"b\"}: rejected]\nA person (dana) declined this call. Nothing ran. Do not ask for the same again.","is_error":true,"outcome":{"run_id":"0c1a8fbdd899307c20741dd44b2ca62b","call_id":"call_a5e69f0b1fa92b15bc4eae0d","tool":"later","status":"rejected"}}]]}');
INSERT INTO public.fsm_agent_journal VALUES (109521666050, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1998116644, NULL);
INSERT INTO public.fsm_agent_journal VALUES (109521666049, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1998116644, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (109521666052, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'd4d2b1450486529dd8a1d3a802f55e85', 'calling writer; calling writer', NULL, -23988986, '{"started":[["call_df36eef48ae5a0422aa820cd","175611be288b1da4","32a5383108763b8211643a33a40b275f"],["call_c12059824ba118db82100ff1","6bdaa14fbd476390","32a5383108763b8211643a33a40b275f"]],"opened":["d4d2b1450486529dd8a1d3a802f55e85","cc98b4ae9cdf1d6252549a9783849af0"]}');
INSERT INTO public.fsm_agent_journal VALUES (109521666051, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -23988986, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_df36eef48ae5a0422aa820cd","name":"writer","args":{"input":"Write"}},{"id":"call_c12059824ba118db82100ff1","name":"writer","args":{"input":"Write"}}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (111669149697, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -23988986, '{"input":"Write","messages":[{"role":"user","content":"Write"}]}');
INSERT INTO public.fsm_agent_journal VALUES (113816633345, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -23988986, '{"input":"Write","messages":[{"role":"user","content":"Write"}]}');
INSERT INTO public.fsm_agent_journal VALUES (111669149698, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 213796814, NULL);
INSERT INTO public.fsm_agent_journal VALUES (113816633346, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1404074527, NULL);
INSERT INTO public.fsm_agent_journal VALUES (111669149700, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'a1e5992172a397ba148ec7b9ff4e45e8', '', NULL, 1154674733, '{"gated":["review_75efa3290964c6ad"],"opened":["a1e5992172a397ba148ec7b9ff4e45e8"]}');
INSERT INTO public.fsm_agent_journal VALUES (111669149699, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 1154674733, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"A draft."}]}');
INSERT INTO public.fsm_agent_journal VALUES (109521666053, 5, 'child', 'awaiting_input', 'awaiting_input', 1767225600, NULL, 'd4d2b1450486529dd8a1d3a802f55e85', 'writer waits for review', NULL, 1154674733, NULL);
INSERT INTO public.fsm_agent_journal VALUES (113816633348, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'ffad6eb73d2cf106223e8f72193e120d', '', NULL, 104720250, '{"gated":["review_74bdea7ab2c31bd9"],"opened":["ffad6eb73d2cf106223e8f72193e120d"]}');
INSERT INTO public.fsm_agent_journal VALUES (113816633347, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 104720250, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"A draft."}]}');
INSERT INTO public.fsm_agent_journal VALUES (109521666054, 6, 'child', 'awaiting_input', 'awaiting_input', 1767225600, NULL, 'cc98b4ae9cdf1d6252549a9783849af0', 'writer waits for review', NULL, 104720250, NULL);
INSERT INTO public.fsm_agent_journal VALUES (115964116995, 3, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '927a9c63f83de4f2a7652aff43e6c639', '', 'new', -171725406, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_e01906cd25cc181d4486ff7e","name":"review","args":{"what":"forked"}}]}],"gated":["call_e01906cd25cc181d4486ff7e"],"opened":["927a9c63f83de4f2a7652aff43e6c639"]}');
INSERT INTO public.fsm_agent_journal VALUES (115964116994, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', 'new', -171725406, NULL);
INSERT INTO public.fsm_agent_journal VALUES (115964116993, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', 'new', -171725406, '{"input":"Go","vars":[[["what"],"forked"]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (115964116997, 5, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling review; calling window', 'new', 531943590, '{"also_started":["call_e01906cd25cc181d4486ff7e"],"parallel":[{"call_id":"call_e01906cd25cc181d4486ff7e","given":{"what":"forked"},"args":{"what":"forked"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"}}],"gated":["branch_legal:call_e01906cd25cc181d4486ff7e"],"opened":["fd5bc60393103e79b9a8b38d7037732d"],"started":[["branch_window:call_e01906cd25cc181d4486ff7e","be3cb6535274fb7a","46972c16a5c64ec09e0dbb45e017f0f9"]]}');
INSERT INTO public.fsm_agent_journal VALUES (115964116996, 4, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '927a9c63f83de4f2a7652aff43e6c639', 'approved review', 'new', 531943590, '{"closed":["927a9c63f83de4f2a7652aff43e6c639"]}');
INSERT INTO public.fsm_agent_journal VALUES (115964116999, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'fd5bc60393103e79b9a8b38d7037732d', '', 'new', -1208359596, NULL);
INSERT INTO public.fsm_agent_journal VALUES (115964116998, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'window returned', 'new', -1208359596, '{"deeds":[{"id":"fe20c8ea70dd24db","tool":"window","stage":null,"given":{"what":"forked"},"args":{"what":"forked"},"result":"forked","policy":[{"branch":"its edge"}],"branch":{"name":"window","tool":"review","call_id":"call_e01906cd25cc181d4486ff7e","stage":"new"}}],"vars":[[["window"],"forked"]],"early":[{"role":"tool","content":"forked","call_id":"branch_window:call_e01906cd25cc181d4486ff7e"}]}');
INSERT INTO public.fsm_agent_journal VALUES (122406567942, 6, 'retry', 'failed', 'idle', 1767225600, NULL, NULL, '', NULL, 492974734, NULL);
INSERT INTO public.fsm_agent_journal VALUES (118111600643, 3, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '95df2f037a4db1183ab547bdeab43d9d', '', 'new', -2032142817, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_af24685b851bda5b7582f58c","name":"review","args":{"what":"rolling back"}}]}],"gated":["call_af24685b851bda5b7582f58c"],"opened":["95df2f037a4db1183ab547bdeab43d9d"]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600642, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', 'new', -2032142817, NULL);
INSERT INTO public.fsm_agent_journal VALUES (118111600641, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', 'new', -2032142817, '{"input":"Go","vars":[[["what"],"rolling back"]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600645, 5, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling review; calling window', 'new', 980882334, '{"also_started":["call_af24685b851bda5b7582f58c"],"parallel":[{"call_id":"call_af24685b851bda5b7582f58c","given":{"what":"rolling back"},"args":{"what":"rolling back"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"}}],"gated":["branch_legal:call_af24685b851bda5b7582f58c"],"opened":["53e185a16b1d8a9de3337121f09a21e8"],"started":[["branch_window:call_af24685b851bda5b7582f58c","267df7b23281b626","e49320eb2fd1f5c31bb77d0814cc7d68"]]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600644, 4, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '95df2f037a4db1183ab547bdeab43d9d', 'approved review', 'new', 980882334, '{"closed":["95df2f037a4db1183ab547bdeab43d9d"]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600647, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '53e185a16b1d8a9de3337121f09a21e8', '', 'new', 1328366607, NULL);
INSERT INTO public.fsm_agent_journal VALUES (118111600646, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'window returned', 'new', 1328366607, '{"deeds":[{"id":"928090cae8a32679","tool":"window","stage":null,"given":{"what":"rolling back"},"args":{"what":"rolling back"},"result":"rolling back","policy":[{"branch":"its edge"}],"branch":{"name":"window","tool":"review","call_id":"call_af24685b851bda5b7582f58c","stage":"new"}}],"vars":[[["window"],"rolling back"]],"early":[{"role":"tool","content":"rolling back","call_id":"branch_window:call_af24685b851bda5b7582f58c"}]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600648, 8, 'reject', 'awaiting_input', 'resuming', 1767225600, 'dana', '53e185a16b1d8a9de3337121f09a21e8', 'rejected legal; review is rolled back', 'new', -950829473, '{"closed":["53e185a16b1d8a9de3337121f09a21e8"],"parallel":[{"call_id":"call_af24685b851bda5b7582f58c","given":{"what":"rolling back"},"args":{"what":"rolling back"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"},"declined":"legal"}],"early":[{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again.","call_id":"branch_legal:call_af24685b851bda5b7582f58c","is_error":true}]}');
INSERT INTO public.fsm_agent_journal VALUES (120259084291, 3, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'f8db7656558fb192b701052758fcf730', '', 'new', -1563949878, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_c1a58cef34ef9eaf567c0a0b","name":"review","args":{"what":"rolled back"}}]}],"gated":["call_c1a58cef34ef9eaf567c0a0b"],"opened":["f8db7656558fb192b701052758fcf730"]}');
INSERT INTO public.fsm_agent_journal VALUES (120259084290, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', 'new', -1563949878, NULL);
INSERT INTO public.fsm_agent_journal VALUES (120259084289, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', 'new', -1563949878, '{"input":"Go","vars":[[["what"],"rolled back"]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (120259084293, 5, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling review; calling window', 'new', 579420682, '{"also_started":["call_c1a58cef34ef9eaf567c0a0b"],"parallel":[{"call_id":"call_c1a58cef34ef9eaf567c0a0b","given":{"what":"rolled back"},"args":{"what":"rolled back"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"}}],"gated":["branch_legal:call_c1a58cef34ef9eaf567c0a0b"],"opened":["3ac3854de147c522a1783dd69e3eefea"],"started":[["branch_window:call_c1a58cef34ef9eaf567c0a0b","f213ddb4a5fed6fe","87379b0bf9bd76685beed91d6dc4984b"]]}');
INSERT INTO public.fsm_agent_journal VALUES (120259084292, 4, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', 'f8db7656558fb192b701052758fcf730', 'approved review', 'new', 579420682, '{"closed":["f8db7656558fb192b701052758fcf730"]}');
INSERT INTO public.fsm_agent_journal VALUES (120259084295, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '3ac3854de147c522a1783dd69e3eefea', '', 'new', 2141824514, NULL);
INSERT INTO public.fsm_agent_journal VALUES (120259084294, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'window returned', 'new', 2141824514, '{"deeds":[{"id":"50cac5259d728a3b","tool":"window","stage":null,"given":{"what":"rolled back"},"args":{"what":"rolled back"},"result":"rolled back","policy":[{"branch":"its edge"}],"branch":{"name":"window","tool":"review","call_id":"call_c1a58cef34ef9eaf567c0a0b","stage":"new"}}],"vars":[[["window"],"rolled back"]],"early":[{"role":"tool","content":"rolled back","call_id":"branch_window:call_c1a58cef34ef9eaf567c0a0b"}]}');
INSERT INTO public.fsm_agent_journal VALUES (120259084297, 9, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling undo_window', 'new', -1156446034, '{"also_started":["undo_50cac5259d728a3b"]}');
INSERT INTO public.fsm_agent_journal VALUES (120259084296, 8, 'reject', 'awaiting_input', 'resuming', 1767225600, 'dana', '3ac3854de147c522a1783dd69e3eefea', 'rejected legal; review is rolled back', 'new', -1156446034, '{"closed":["3ac3854de147c522a1783dd69e3eefea"],"parallel":[{"call_id":"call_c1a58cef34ef9eaf567c0a0b","given":{"what":"rolled back"},"args":{"what":"rolled back"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"},"declined":"legal"}],"early":[{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again.","call_id":"branch_legal:call_c1a58cef34ef9eaf567c0a0b","is_error":true}]}');
INSERT INTO public.fsm_agent_journal VALUES (120259084299, 11, 'finish', 'running', 'done', 1767225600, NULL, NULL, '', 'dropped', -830482422, '{"output":"dropped"}');
INSERT INTO public.fsm_agent_journal VALUES (120259084298, 10, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'undo_window returned; window is undone; stage new → dropped', 'dropped', -830482422, '{"rolled_back":["50cac5259d728a3b"],"undone":["50cac5259d728a3b"],"early":[{"role":"tool","content":"The call ran, and was undone.","call_id":"branch_window:call_c1a58cef34ef9eaf567c0a0b","is_error":true}],"messages":[{"role":"tool","content":"Branch legal did not succeed: A person (dana) declined this call. Nothing ran. Do not ask for the same again.\nWhat became of the branches: {\"window\":\"The call ran, and was undone.\"}","call_id":"call_c1a58cef34ef9eaf567c0a0b","is_error":true}],"moves":[["review","new","dropped"]]}');
INSERT INTO public.fsm_agent_journal VALUES (122406567938, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1599919669, NULL);
INSERT INTO public.fsm_agent_journal VALUES (122406567937, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1599919669, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (122406567939, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling idle', NULL, 1985717645, '{"spent":[[1,0,0,0,0,0,1]],"messages":[{"role":"assistant","calls":[{"id":"call_4dbca46f17c4caf517e57c27","name":"idle"}]}],"started":[["call_4dbca46f17c4caf517e57c27","030bd4eb6036db16","dc409b4ea73dc8244cad6e794853254e"]]}');
INSERT INTO public.fsm_agent_journal VALUES (122406567941, 5, 'fail', 'running', 'failed', 1767225600, NULL, NULL, 'the run cannot keep to its cost_budget=0.25, since the price of a model call is unknown (update genai-prices, have the model report Usage(cost=), or use a token_budget); retry it to go on', NULL, -862483321, '{"error":"the run cannot keep to its cost_budget=0.25, since the price of a model call is unknown (update genai-prices, have the model report Usage(cost=), or use a token_budget); retry it to go on"}');
INSERT INTO public.fsm_agent_journal VALUES (122406567940, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'idle returned', NULL, -862483321, '{"messages":[{"role":"tool","call_id":"call_4dbca46f17c4caf517e57c27"}]}');
INSERT INTO public.fsm_agent_journal VALUES (122406567943, 7, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 492974734, NULL);
INSERT INTO public.fsm_agent_journal VALUES (122406567944, 8, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling idle', NULL, -1531474862, '{"spent":[[1,7,3,0,250000000000,10,0]],"messages":[{"role":"assistant","calls":[{"id":"call_a3a4052fcf73324994cdab3a","name":"idle"}]}],"started":[["call_a3a4052fcf73324994cdab3a","cdd17d968f1427fa","dc409b4ea73dc8244cad6e794853254e"]]}');
INSERT INTO public.fsm_agent_journal VALUES (122406567946, 10, 'fail', 'running', 'failed', 1767225600, NULL, NULL, 'the run used $0.25 of its cost_budget=0.25; retry it to go on', NULL, -845490002, '{"error":"the run used $0.25 of its cost_budget=0.25; retry it to go on"}');
INSERT INTO public.fsm_agent_journal VALUES (122406567945, 9, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'idle returned', NULL, -845490002, '{"messages":[{"role":"tool","call_id":"call_a3a4052fcf73324994cdab3a"}]}');
INSERT INTO public.fsm_agent_journal VALUES (122406567948, 12, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 2102555969, NULL);
INSERT INTO public.fsm_agent_journal VALUES (122406567947, 11, 'retry', 'failed', 'idle', 1767225600, NULL, NULL, '', NULL, 2102555969, NULL);
INSERT INTO public.fsm_agent_journal VALUES (122406567950, 14, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '9f6cda233163b3ae331323655c50f883', 'calling writer', NULL, -1669341913, '{"started":[["call_a5bffdbd0b0a8467cc4b88d4","ae60e8d806c93c7d","32a5383108763b8211643a33a40b275f"]],"opened":["9f6cda233163b3ae331323655c50f883"]}');
INSERT INTO public.fsm_agent_journal VALUES (122406567949, 13, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -1669341913, '{"spent":[[1,7,3,0,250000000000,10,0]],"messages":[{"role":"assistant","calls":[{"id":"call_a5bffdbd0b0a8467cc4b88d4","name":"writer","args":{"input":"Write"}}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (124554051585, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1669341913, '{"input":"Write","messages":[{"role":"user","content":"Write"}]}');
INSERT INTO public.fsm_agent_journal VALUES (124554051586, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1974874134, NULL);
INSERT INTO public.fsm_agent_journal VALUES (124554051588, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '86a507508e534834997759f584cde2f1', '', NULL, -100399392, '{"gated":["review_1a9f32172be25443"],"opened":["86a507508e534834997759f584cde2f1"]}');
INSERT INTO public.fsm_agent_journal VALUES (124554051587, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -100399392, '{"spent":[[1,0,0,0,0,0,1]],"messages":[{"role":"assistant","content":"A draft."}]}');
INSERT INTO public.fsm_agent_journal VALUES (122406567951, 15, 'child', 'awaiting_input', 'awaiting_input', 1767225600, NULL, '9f6cda233163b3ae331323655c50f883', 'writer waits for review', NULL, -100399392, '{"spent":[[0,0,0,0,0,0,1]]}');
INSERT INTO public.fsm_agent_journal VALUES (126701535233, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -488829820, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (126701535234, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -2006808578, NULL);
INSERT INTO public.fsm_agent_journal VALUES (126701535235, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, 1374412698, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_6b8d5ff84acc1c7c2945b6a1","name":"ask_human","args":{"question":"Go on?"}}]}],"also_started":["call_6b8d5ff84acc1c7c2945b6a1"]}');
INSERT INTO public.fsm_agent_journal VALUES (126701535237, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '73069e360f9204c83fab820f7c395947', '', NULL, 1764482941, NULL);
INSERT INTO public.fsm_agent_journal VALUES (126701535236, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, 1764482941, '{"opened":["73069e360f9204c83fab820f7c395947"]}');
INSERT INTO public.fsm_agent_journal VALUES (130996502530, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -824537236, NULL);
INSERT INTO public.fsm_agent_journal VALUES (130996502529, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -824537236, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (130996502532, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '16fe4509a52f4dc7ed93f6360048b098', '', NULL, 236541239, NULL);
INSERT INTO public.fsm_agent_journal VALUES (130996502531, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 236541239, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_98dd68337fbb77194361b027","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_98dd68337fbb77194361b027"],"opened":["16fe4509a52f4dc7ed93f6360048b098"]}');
INSERT INTO public.fsm_agent_journal VALUES (130996502534, 6, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling pay', NULL, 2047541106, '{"started":[["call_98dd68337fbb77194361b027","3c4ead08e18747ec","3c9425d8521174400f2bc5cf84c96b50"]]}');
INSERT INTO public.fsm_agent_journal VALUES (130996502533, 5, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '16fe4509a52f4dc7ed93f6360048b098', 'approved pay', NULL, 2047541106, '{"closed":["16fe4509a52f4dc7ed93f6360048b098"]}');
INSERT INTO public.fsm_agent_journal VALUES (130996502535, 7, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'pay returned', NULL, 1510309414, '{"messages":[{"role":"tool","content":"paid","call_id":"call_98dd68337fbb77194361b027"}]}');
INSERT INTO public.fsm_agent_journal VALUES (130996502536, 8, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -1888919278, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"paid"}],"output":"paid"}');
INSERT INTO public.fsm_agent_journal VALUES (133143986178, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -86076111, NULL);
INSERT INTO public.fsm_agent_journal VALUES (133143986177, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -86076111, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (133143986179, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling charge', NULL, 765158600, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_748cb92a34dbae0aa2cd4b88","name":"charge"}]}],"started":[["call_748cb92a34dbae0aa2cd4b88","d2d3250fbf6a0f3e","4c42bd3aad10fef38ada396be511cb56"]]}');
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
INSERT INTO public.fsm_agent_outbox VALUES (1, 0, '', 'ef037bcf194c562faa8f2df46a0c5133', 1767225601, 1, '{"id":"ef037bcf194c562faa8f2df46a0c5133","run_id":"untold","agent":"payer","kind":"approval","tool":"pay","call_id":"call_84ec341086573c97a2307218","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}');
INSERT INTO public.fsm_agent_records VALUES (1, '5bacaefc86239c35e1adc1fd5646c300', 'sealed', 1767225600, 60, NULL, '{"id":"5bacaefc86239c35e1adc1fd5646c300","tenant":"sealed","idempotency_key":"1324172308e397adda46a8869462db39","by":"dana","roles":["finance"],"event":"approve","tool":"pay","action_id":"309b9f73d8637eb0a49995161ddef2c9","kind":"approval","status":"approved","at":"2026-01-01T00:00:00Z","run_id":"erased","agent":"payer","content":"9dc280b84573a41ad39ee1ebaf7c185c327206f2224e47ab95a0219dd26539f2"}', 'FVCUMZtS.MEUCIAsRxZm6jBf6a9/3OLq/mjPz+HoZqY8oBMKDA+Kw2u2YAiEAnZVjHN/HovmvuHaww3X5uC5AoaWM7tL/aMTMnR5oHYI=', NULL, 1);
INSERT INTO public.fsm_agent_records VALUES (2, 'bc2ee4f8360a6518552df3d8b5919284', 'sealed', 1767225600, 60, NULL, '{"id":"bc2ee4f8360a6518552df3d8b5919284","tenant":"sealed","approved_by":["dana"],"event":"start","tool":"pay","action_id":"309b9f73d8637eb0a49995161ddef2c9","idempotency_key":"1324172308e397adda46a8869462db39","attempt":1,"at":"2026-01-01T00:00:00Z","run_id":"erased","agent":"payer","content":"7fcbcaba7d95bdd7c64232e26bbd9dc22ccc0f1e157b0973c12d6da4eac09909"}', 'FVCUMZtS.MEUCIQC09zjq6wEuWqsY35+ZCndNoES70TEGVQCj/OxwC4EYFAIgRx5loXOCtjq1hHN5B6lOkhfHWTI15qYzsiunBjlhjwo=', NULL, 1);
INSERT INTO public.fsm_agent_records VALUES (3, 'cdfce31443cd0ece9c58b3f0efb50120', 'sealed', 1767225600, 60, NULL, '{"id":"cdfce31443cd0ece9c58b3f0efb50120","tenant":"sealed","status":"done","event":"outcome","tool":"pay","action_id":"309b9f73d8637eb0a49995161ddef2c9","idempotency_key":"1324172308e397adda46a8869462db39","attempt":1,"at":"2026-01-01T00:00:00Z","run_id":"erased","agent":"payer","content":"eec9ab19bb46b1125dae4aa8f445221c221b91076d34bd2ed1a515a6d604362b"}', 'FVCUMZtS.MEYCIQCS+cKnsOkbbyrFnMrNi6CmB7BNJcVSqnIIztFv8u76GQIhAMaJElkR08UkcasBCbjk7pynBIyO0V57H0lOuigYs19l', NULL, 1);
INSERT INTO public.fsm_agent_records VALUES (4, 'ae5d6441c42335040cd19605eb420bf9', 'sealed', 1767225600, 61, NULL, '{"id":"ae5d6441c42335040cd19605eb420bf9","tenant":"sealed","idempotency_key":"2dbdde40b74f97b854a121b2f651a449","by":"dana","roles":["finance"],"event":"approve","tool":"pay","action_id":"16fe4509a52f4dc7ed93f6360048b098","kind":"approval","status":"approved","at":"2026-01-01T00:00:00Z","run_id":"approved","agent":"payer","content":"360245821306a41500568017727819d1ebbac566f7adc0fdd8886eaf017246c2"}', 'FVCUMZtS.MEUCIQDlMDwyzkEopWrpQC+ujQvaPo3OTjd3Z3kZf23Q+7VwGAIgVwwGdhUPbuLdh3Ls0gEj1BrbLb9rLDUITuWJWmPPsyo=', '{"salt":"69bcdf1d8aab2bf5dde592bd069bc62e","prompt":"Run pay?","args":{"amount":"49.90"},"policy":["anyone"],"asked_at":"2026-01-01T00:00:00Z","started_by":"sam","action":"4dfb25acc392df01afc2d87cdbea19de"}', 2);
INSERT INTO public.fsm_agent_records VALUES (5, 'c0c71f3376a53203a29d86bbfe3c0179', 'sealed', 1767225600, 61, NULL, '{"id":"c0c71f3376a53203a29d86bbfe3c0179","tenant":"sealed","approved_by":["dana"],"event":"start","tool":"pay","action_id":"16fe4509a52f4dc7ed93f6360048b098","idempotency_key":"2dbdde40b74f97b854a121b2f651a449","attempt":1,"at":"2026-01-01T00:00:00Z","run_id":"approved","agent":"payer","content":"dfc591f850018bca332f426de71c1c3f238911c012c454532579ef24d7871439"}', 'FVCUMZtS.MEYCIQCv5B6HoMbHT9SCe1Kq16ZP1ovp/WbH2CreszUmHN8jBAIhAPXGGmP/gtxSjXdxAM2xStQ1QOXHrxe2osc2RIAOywCL', '{"salt":"055908e0344927b9891d00d3a9abf601","args":{"amount":"49.90"},"started_by":"sam"}', 2);
INSERT INTO public.fsm_agent_records VALUES (6, '596d9aa1c54d60991a368f94f560a33a', 'sealed', 1767225600, 61, NULL, '{"id":"596d9aa1c54d60991a368f94f560a33a","tenant":"sealed","status":"done","event":"outcome","tool":"pay","action_id":"16fe4509a52f4dc7ed93f6360048b098","idempotency_key":"2dbdde40b74f97b854a121b2f651a449","attempt":1,"at":"2026-01-01T00:00:00Z","run_id":"approved","agent":"payer","content":"4d37e6429648d97b37697653f2a3b6dae3294905aa3db87858e72c255f1c6d86"}', 'FVCUMZtS.MEUCIDHLFahtSTSvEapumVQL8DUBIGIyGLdnIxi9TXq4DUSbAiEAsogFnMFh5euNhZUyMunU9nJrhSWHyggB0+51jhqD7oQ=', '{"salt":"74d6c63831e1e7cd7adc773ffe340ea2","result":"paid","started_by":"sam"}', 2);
INSERT INTO public.fsm_agent_records VALUES (7, '56e3e50f9d7a37bb1b6aa402455dbdd6', 'sealed', 1767225600, NULL, 'e230ab50d8794610bb05780160ee0811', '{"id":"56e3e50f9d7a37bb1b6aa402455dbdd6","tenant":"sealed","event":"grant","at":"2026-01-01T00:00:00Z","tool":"other","grant_id":"e230ab50d8794610bb05780160ee0811","by":"dana","roles":["finance"],"content":"7d9b1e2a7382f0e63cef34e1ff93732ebe905a58ffc89c069b26d857b1fff047"}', 'FVCUMZtS.MEQCIC3iSnx71Wp2tRHsHkLuaiwKqxT1NJyH0gGI1ZeAfFR0AiA8P0xHjZq94B8IIK1fAiC4pZ/AD2r9u0t9N0zJ/MCF6w==', '{"salt":"f6fdb50c6e452f1a6474f8d754ff99b4","terms":"calls of other","expires_at":"2026-01-08T00:00:00Z","grant":"1f2346d88b19dde24d725fb629c43b30"}', 2);
INSERT INTO public.fsm_agent_records VALUES (8, '3bcc7a83ede56c307f81fd8203571b3f', 'sealed', 1767225600, NULL, 'e230ab50d8794610bb05780160ee0811', '{"id":"3bcc7a83ede56c307f81fd8203571b3f","tenant":"sealed","event":"revoke","at":"2026-01-01T00:00:00Z","tool":"other","grant_id":"e230ab50d8794610bb05780160ee0811","by":"dana","roles":["finance"],"content":"7f9db445635b863e973655a88c226b2438af078ccb1abdc73178fd93fdeede20"}', 'FVCUMZtS.MEUCIG1I+qwlADg1ncKC9fSEKkoClf4bz5uZGNvicDkyZmcTAiEA4eU5Q6DW8YfG3tCwuXvaISB8LOM5Tj0JGRZU9riGS9k=', '{"salt":"9f74569e31c44151229544d478788563","terms":"calls of other","expires_at":"2026-01-08T00:00:00Z","grant":"7e2098b9e5e3df8f1341a9a4d92696a9"}', 2);
INSERT INTO public.fsm_agent_runs VALUES (3, 'done', '', 'payer', 'done', 8, 2, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","deciders":["dana"],"effects":3,"turn":2}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (2, 'stalled', 'stalls', 'slow', 'idle', 4, 2, 1767225600, '{"created_at":1762041600.0,"updated_at":1767225600.0,"fingerprint":"aac1711ba6bdbfe6ec54aca1f3e87063","effects":1,"stalls":1,"next_claim":"recover"}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (1, 'removed', '', '', 'removed', 8, 2, NULL, '', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (4, 'cancelled', '', 'payer', 'cancelled', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","deciders":["dana"],"effects":1,"ending":"cancelled","turn":1}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (5, 'failed', '', 'fragile', 'failed', 3, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"34ff6ea015972c396f08650c49469bd4","effects":1,"model_failures":1,"ending":"failed","error":"the model is unavailable"}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (20, '4da150d48f5f2230c02abf5cc5f9f11d', '', 'payer', 'awaiting_input', 4, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","started_by":"sam","parent":{"run_id":"parent","root_id":"parent","root_pk":19,"depth":1},"calls":[{"id":"call_0456fe58c071e4c48adf8abc","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"9920b61f5efa2764f1d0d32ca6a5801b","run_id":"4da150d48f5f2230c02abf5cc5f9f11d","agent":"payer","kind":"approval","tool":"pay","call_id":"call_0456fe58c071e4c48adf8abc","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1}', NULL, 'parent', 19, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (19, 'parent', '', 'boss', 'awaiting_input', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"8f9bcf93aefc381db1db5139efd18b32","started_by":"sam","calls":[{"id":"call_3a2d998ffe1fc8ea50ba2722","tool":"payer","given":{"input":"Pay it"},"args":{"input":"Pay it"},"vetted":true,"child":"payer","action":{"id":"786fe11764b1d21e2480f06a097e7a91","run_id":"parent","agent":"boss","kind":"child","tool":"payer","call_id":"call_3a2d998ffe1fc8ea50ba2722","args":{"input":"Pay it"},"prompt":"Agent payer is at work, in run 4da150d48f5f2230c02abf5cc5f9f11d.","started_by":"sam","child_id":"4da150d48f5f2230c02abf5cc5f9f11d","created_at":"2026-01-01T00:00:00Z"},"key":"8167543616dfa6b2c68ec937936ecc44","attempt":1,"started_at":1767225600.0,"below":[{"id":"9920b61f5efa2764f1d0d32ca6a5801b","run_id":"4da150d48f5f2230c02abf5cc5f9f11d","agent":"payer","kind":"approval","tool":"pay","call_id":"call_0456fe58c071e4c48adf8abc","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}]}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (21, 'review', '', 'writer', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"e1a14df509f760630cd1bff489b995d5","started_by":"sam","calls":[{"id":"review_b22d23091335c3b3","tool":"review","given":{"output":"A draft."},"args":{"output":"A draft."},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"53a1f10e24ba007bffabd74b1b6e0e84","run_id":"review","agent":"writer","kind":"approval","tool":"review","call_id":"review_b22d23091335c3b3","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z"},"reviews":true,"gated":true,"vars_shown":"44136fa355b3678a1146ad16f7e8649e"}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (6, 'backing-off', '', 'flaky', 'idle', 3, 1, 1766620800, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"d1dad91daea83d065b1d215576b2f0ee","effects":1,"model_failures":1,"not_before":1767225660.0}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (7, 'queued', '', 'payer', 'idle', 1, 0, 1766620800, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","next_claim":"start"}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (9, 'held', '', 'payer', 'resuming', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","deciders":["dana"],"calls":[{"id":"call_b25e3553f04bee5a0fd666a9","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"d34441cf7ff14f39370c0c157dcfbc4c","run_id":"held","agent":"payer","kind":"approval","status":"approved","tool":"pay","call_id":"call_b25e3553f04bee5a0fd666a9","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"d34441cf7ff14f39370c0c157dcfbc4c","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"gated":true,"votes":[{"name":"dana","roles":["finance"]}]}],"held":true,"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (10, 'approval', '', 'payer', 'awaiting_input', 4, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","calls":[{"id":"call_ef273a3b6930dd57a7988f07","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"078606ef7be903f12e034fcb76b6e353","run_id":"approval","agent":"payer","kind":"approval","tool":"pay","call_id":"call_ef273a3b6930dd57a7988f07","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (11, 'expiring', '', 'payer', 'awaiting_input', 4, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","calls":[{"id":"call_3bfc5980dacf7bea99e46d87","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"6a9ba26dbaf3006bb4256fb7df39eda5","run_id":"expiring","agent":"payer","kind":"approval","tool":"pay","call_id":"call_3bfc5980dacf7bea99e46d87","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (12, 'approval', 'acme', 'payer', 'awaiting_input', 4, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","calls":[{"id":"call_b8ae89346a9cedc45f1794e3","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"d69336c366262265de98940b27bdedab","run_id":"approval","agent":"payer","tenant":"acme","kind":"approval","tool":"pay","call_id":"call_b8ae89346a9cedc45f1794e3","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (41, 'cd653befde9307ea18b339831e78b126', 'background', 'chatter', 'done', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","session_id":"s","submission":{"key":"background/84e5c9be8e96bc429ab06d784ff3b66c","tool":"later","status":"done"},"background_call":{"run_id":"cd653befde9307ea18b339831e78b126","caller_id":"b8baeec9b0454f829ae0d923c41ad840","call_id":"call_7ebd3fdee935d86e34bac4e3","tool":"later","digests":["72f13d7a50d1bcf3298f309b507f4e6b","6eaba7afbe0e377dd54cfa956110b0a1"],"agent":"chatter"},"effects":1,"automatic":true}', NULL, NULL, 41, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (40, 'b8baeec9b0454f829ae0d923c41ad840', 'background', 'chatter', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"f4e2486c055a8da8bfb6b254a0dc689a","session_id":"s","background":[{"run_id":"cd653befde9307ea18b339831e78b126","caller_id":"b8baeec9b0454f829ae0d923c41ad840","call_id":"call_7ebd3fdee935d86e34bac4e3","tool":"later","digests":["72f13d7a50d1bcf3298f309b507f4e6b","6eaba7afbe0e377dd54cfa956110b0a1"],"agent":"chatter"}],"effects":3,"turn":2}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (42, '4c2b9fd7854c860617c13d6dad9ede4e', 'background', 'chatter', 'done', 3, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","session_id":"s","unattended":1,"effects":1,"turn":1}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (43, '6637c4dd1d68403f9b4d8a72587fe792', 'background', 'chatter', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"82d9dab2de46aba78871415fbda08863","session_id":"s","background":[{"run_id":"844d5ac988f0be5fc89f209c7540a5cb","caller_id":"6637c4dd1d68403f9b4d8a72587fe792","call_id":"call_9d2f56b2a429660519810e8b","tool":"later","digests":["65d396397de31708ecd0d34d0f09a981","3b8a3a8c3a6be28676734ad6f8645d7c"],"agent":"chatter"}],"effects":3,"turn":2}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (13, 'half-signed', '', 'treasurer', 'awaiting_input', 5, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b3e311820a7eab0409938545edc42287","started_by":"sam","deciders":["dana"],"calls":[{"id":"call_96ffbb181a19ce45f2fae35f","tool":"pay","given":{"amount":"900"},"args":{"amount":"900"},"vetted":true,"action":{"id":"70af258b9c8920227689b1d993142328","run_id":"half-signed","agent":"treasurer","kind":"approval","tool":"pay","call_id":"call_96ffbb181a19ce45f2fae35f","args":{"amount":"900"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0},{"roles":["finance"],"quorum":2}],"decisions":[{"action_id":"70af258b9c8920227689b1d993142328","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (14, 'edited', '', 'treasurer', 'awaiting_input', 5, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b3e311820a7eab0409938545edc42287","started_by":"sam","deciders":["dana"],"calls":[{"id":"call_c26b2a601ebcc68d94f51355","tool":"pay","given":{"amount":"750"},"args":{"amount":"750"},"vetted":true,"action":{"id":"df23fc9d2436d68a628f070f21fc7f4c","run_id":"edited","agent":"treasurer","kind":"approval","tool":"pay","call_id":"call_c26b2a601ebcc68d94f51355","args":{"amount":"750"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0},{"roles":["finance"],"quorum":2}],"decisions":[{"action_id":"df23fc9d2436d68a628f070f21fc7f4c","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","asked_at":"2026-01-01T00:00:00Z"},"gated":true,"edit":"A person (dana) changed amount from \"900\" to \"750\" before approving, and the call ran with that change. Do not repeat it with the original arguments."}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (16, 'doubt', '', 'wirer', 'awaiting_input', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5ffd3e88ec9a6ba6a7373298eea036e5","started_by":"sam","calls":[{"id":"call_05c82c54eee29a8966b61108","tool":"wire","vetted":true,"action":{"id":"ec4817b60277e1956e0ff26fc302aef2","run_id":"doubt","agent":"wirer","kind":"in_doubt","tool":"wire","call_id":"call_05c82c54eee29a8966b61108","args":{},"prompt":"It is unknown whether wire happened: InDoubt: the bank did not answer. Find out, and resolve this action.","started_by":"sam","doubt":{"about":"call","reason":"InDoubt: the bank did not answer","idempotency_key":"11059bc31fa3c9dd39cda59e88c9cef6","started_at":"2026-01-01T00:00:00Z","attempts":1},"created_at":"2026-01-01T00:00:00Z"},"key":"11059bc31fa3c9dd39cda59e88c9cef6","attempt":1,"started_at":1767225600.0,"recoveries":1,"last_error":"InDoubt: the bank did not answer","lost":[2],"unknown":true}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (15, 'question', '', 'asker', 'awaiting_input', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b1821e1ecfac76cd3a950bbe6dbf4011","started_by":"sam","calls":[{"id":"call_b3ba199a84a7f534a0411d8c","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"11d9ccfa6b77fbe23c152e3740d7b983","run_id":"question","agent":"asker","kind":"question","tool":"ask_human","call_id":"call_b3ba199a84a7f534a0411d8c","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"},"key":"2f0fcb90403bc90caaf3f720e8303146","attempt":1,"started_at":1767225600.0}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (17, 'timer', '', 'sleeper', 'awaiting_input', 5, 1, 1767312000, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"2e55fbb262866969611372e69bbec2ba","started_by":"sam","calls":[{"id":"call_7125548b151150687d3641e3","tool":"nap","vetted":true,"action":{"id":"07fc76f215768c3c3cdcfdc013ae0528","run_id":"timer","agent":"sleeper","kind":"wait","tool":"nap","call_id":"call_7125548b151150687d3641e3","args":{},"prompt":"Waiting for a timer.","started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-02T00:00:00Z"},"key":"94fe7b8912bd7cf3f32bd7c35bd1e0ae","attempt":1,"started_at":1767225600.0}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (18, 'wait', '', 'biller', 'awaiting_input', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"ca12f0bd25a5e00f178af8401ee13d0a","started_by":"sam","calls":[{"id":"call_50e16cd72c871f7c33315941","tool":"invoice","vetted":true,"action":{"id":"9932fe46359c1dae221994ec663e56c3","run_id":"wait","agent":"biller","kind":"wait","tool":"invoice","call_id":"call_50e16cd72c871f7c33315941","args":{},"prompt":"Waiting for the signal paid.","started_by":"sam","signal":"paid","into":"payment","created_at":"2026-01-01T00:00:00Z"},"key":"484451cb0e50f0fbea9264f87fe1ac60","attempt":1,"started_at":1767225600.0}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (22, 'workflow', '', 'form', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"3b2d08df691fff655ce051013488ca65","started_by":"sam","calls":[{"id":"call_40e18337c29147ed813a4df9","tool":"accept","vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"667fa3789e95b339c3dfd35f4966bf66","run_id":"workflow","agent":"form","kind":"approval","tool":"accept","call_id":"call_40e18337c29147ed813a4df9","args":{},"prompt":"Go from review to accepted?","json_schema":{"additionalProperties":false,"properties":{},"title":"_done","type":"object"},"policy":[{"roles":["finance"]}],"started_by":"sam","move":{"source":"review","dest":"accepted"},"created_at":"2026-01-01T00:00:00Z"},"move":{"source":"review","dest":"accepted"},"gated":true,"vars_shown":"e1af9d0a69b18aefa736e31c9646b153"}],"effects":1,"turn":2,"stage":"review","automatic":true}', 'review', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (25, 'chat-0', '', 'shop', 'done', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"cf3b0da64d39ec70d2074c60b863b93d","session_id":"chat","user":"ann","effects":3,"turn":2}', NULL, NULL, NULL, 'chat', 'ann', 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (23, 'undo-owed', '', 'traveller', 'awaiting_input', 7, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"c0042f8d938fd3d5e1806b32a225899d","started_by":"sam","calls":[{"id":"call_6aeeee691b834ef1cf1fad04","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"fe299202150c05a1af4d9c66cafdb52b","run_id":"undo-owed","agent":"traveller","kind":"question","tool":"ask_human","call_id":"call_6aeeee691b834ef1cf1fad04","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"},"key":"cd4f8b9060c5da1fdd8eff165713b76c","attempt":1,"started_at":1767225600.0}],"effects":4,"turn":2}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (26, 'chat-1', '', 'shop', 'done', 3, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"7f93ebdb27b380f1ae8eddf6402b300c","session_id":"chat","user":"ann","effects":1,"turn":1}', NULL, NULL, NULL, 'chat', 'ann', 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (27, 'chat-2', '', 'shop', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"7f93ebdb27b380f1ae8eddf6402b300c","session_id":"chat","user":"ann","effects":2,"turn":1,"cut":{"run_pk":27,"index":0,"summary_pk":27}}', NULL, NULL, NULL, 'chat', 'ann', 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (31, 'exported', '', 'traveller', 'awaiting_input', 8, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"34c6eee9d0b4458fb837f357993310b4","started_by":"sam","calls":[{"id":"call_3efdebe246315b3fb186f3d1","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"385c7eaaa6b5269d08f818e3095dba6b","run_id":"exported","agent":"traveller","kind":"question","tool":"ask_human","call_id":"call_3efdebe246315b3fb186f3d1","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"},"key":"7193268c9fd55a4f6f5387a94b31ce57","attempt":1,"started_at":1767225600.0}],"follow_ups":["And then?"],"effects":4,"turn":2}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (28, 'chat-3', '', 'shop', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"7f93ebdb27b380f1ae8eddf6402b300c","session_id":"chat","user":"ann","effects":2,"turn":1,"cut":{"run_pk":28,"index":0,"summary_pk":28},"first_cut":{"run_pk":27,"index":0,"summary_pk":27}}', NULL, NULL, NULL, 'chat', 'ann', 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (29, 'chat-4', '', 'shop', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"7f93ebdb27b380f1ae8eddf6402b300c","session_id":"chat","user":"ann","effects":2,"turn":1,"cut":{"run_pk":29,"index":0,"summary_pk":29},"first_cut":{"run_pk":28,"index":0,"summary_pk":28}}', NULL, NULL, NULL, 'chat', 'ann', 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (30, 'untold', '', 'payer', 'awaiting_input', 4, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","calls":[{"id":"call_84ec341086573c97a2307218","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"ef037bcf194c562faa8f2df46a0c5133","run_id":"untold","agent":"payer","kind":"approval","tool":"pay","call_id":"call_84ec341086573c97a2307218","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1,"receivers":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (24, 'queues', '', 'biller', 'idle', 4, 0, 1766620800, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"ca12f0bd25a5e00f178af8401ee13d0a","steering":["Be quick ☃\u0000"],"follow_ups":["And then?"],"signals":["[\"paid\",{\"amount\":120}]"],"next_claim":"start"}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (32, 'a3f98846879e01a02c38b29c1b8fe74d', 'calls', 'tool:credit', 'awaiting_input', 2, 0, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b49f77e07de91525edae3d81452ae0d8","labels":{"ticket":"waiting"},"submission":{"key":"waiting","tool":"credit"},"calls":[{"id":"call_6cffb98a68023084421a47af","tool":"credit","given":{"amount":"20"},"args":{"amount":"20"},"vetted":true,"action":{"id":"c74d2b9239e41434f604be4eea5b2400","run_id":"a3f98846879e01a02c38b29c1b8fe74d","agent":"tool:credit","tenant":"calls","labels":{"ticket":"waiting"},"kind":"approval","tool":"credit","call_id":"call_6cffb98a68023084421a47af","args":{"amount":"20"},"prompt":"Run credit?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"credit","type":"object"},"policy":[{"when":"amount is over 5"}],"created_at":"2026-01-01T00:00:00Z"},"gated":true}],"next_claim":"start","automatic":true}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (33, '80fb6bf943468d73e4e64990191f9b61', 'calls', 'tool:credit', 'cancelled', 4, 0, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b49f77e07de91525edae3d81452ae0d8","deciders":["dana"],"labels":{"ticket":"rejected"},"submission":{"key":"rejected","tool":"credit","status":"rejected","error":"dana rejected it: Not ours."},"next_claim":"start","ending":"cancelled","automatic":true}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (34, '561ace39a3e9d27b1c3299df850f0105', 'calls', 'tool:credit', 'done', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b49f77e07de91525edae3d81452ae0d8","deciders":["dana"],"labels":{"ticket":"edited"},"submission":{"key":"edited","tool":"credit","status":"done","args":{"amount":"10"},"approved_by":["dana"],"edit":"A person (dana) changed amount from \"20\" to \"10\" before approving, and the call ran with that change. Do not repeat it with the original arguments."},"effects":1,"automatic":true}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (45, 'ac9a9ed00eb7497d81f6fd8e0a8d931c', 'background', 'chatter', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"f1db27671288914e21b884393a65e869","session_id":"s","background":[{"run_id":"844d5ac988f0be5fc89f209c7540a5cb","caller_id":"6637c4dd1d68403f9b4d8a72587fe792","call_id":"call_9d2f56b2a429660519810e8b","tool":"later","digests":["65d396397de31708ecd0d34d0f09a981","3b8a3a8c3a6be28676734ad6f8645d7c"],"agent":"chatter"},{"run_id":"0c1a8fbdd899307c20741dd44b2ca62b","caller_id":"ac9a9ed00eb7497d81f6fd8e0a8d931c","call_id":"call_a5e69f0b1fa92b15bc4eae0d","tool":"later","digests":["d29efb88a6557a2d90c657de9b430aab","5a6a02570e4354e687b2fa217343dfa6"],"agent":"chatter"}],"effects":3,"turn":2}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (35, 'f4ab64029b2ae3c2a3f97e6590127b89', 'grants', 'tool:top_up', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"13f4d852393e1aa85b71e7186bc5172b","deciders":["dana"],"submission":{"key":"doubt","tool":"top_up"},"calls":[{"id":"call_a3fa7d30c28f3a7d27facb77","tool":"top_up","given":{"amount":60},"args":{"amount":"60"},"vetted":true,"action":{"id":"c97396863474935411aea63f6f8e79b2","run_id":"f4ab64029b2ae3c2a3f97e6590127b89","agent":"tool:top_up","tenant":"grants","kind":"in_doubt","tool":"top_up","call_id":"call_a3fa7d30c28f3a7d27facb77","args":{"amount":"60"},"prompt":"It is unknown whether top_up happened: InDoubt: the bank did not answer. Find out, and resolve this action.","policy":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}],"doubt":{"about":"call","reason":"InDoubt: the bank did not answer","idempotency_key":"a54efdb2eabbc17bd28cacd29110d55e","started_at":"2026-01-01T00:00:00Z","attempts":1,"approved_by":["dana"]},"created_at":"2026-01-01T00:00:00Z"},"votes":[{"name":"dana","roles":["finance"],"grant_id":"aceffea436514c1196c15d8930aefedc"}],"grants":["aceffea436514c1196c15d8930aefedc"],"draws":[{"grant_id":"aceffea436514c1196c15d8930aefedc","granted_at":"2026-01-01T00:00:00Z","amounts":{"amount":"60"}}],"key":"a54efdb2eabbc17bd28cacd29110d55e","attempt":1,"started_at":1767225600.0,"recoveries":1,"last_error":"InDoubt: the bank did not answer","lost":[1],"unknown":true}],"effects":1,"automatic":true}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (36, '15ca3928db54b868426577295e67ed30', 'grants', 'tool:top_up', 'idle', 1, 0, 1767225600, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"2a5c04025784eef44eab74bfde1c4b28","submission":{"key":"ready","tool":"top_up"},"calls":[{"id":"call_344f9dcf48059af5b85cd65d","tool":"top_up","given":{"amount":30},"args":{"amount":"30"},"vetted":true,"votes":[{"name":"dana","roles":["finance"],"grant_id":"aceffea436514c1196c15d8930aefedc"}],"grants":["aceffea436514c1196c15d8930aefedc"]}],"next_claim":"start","automatic":true}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (37, 'e18d20857c51ad93f4aa161fb7a4ad3e', 'grants', 'tool:top_up', 'awaiting_input', 2, 0, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"9c55035aa0af614eee8fd1ee13106dde","submission":{"key":"routed","tool":"top_up"},"calls":[{"id":"call_47e65dc3b71dacfa6b271740","tool":"top_up","given":{"amount":70},"args":{"amount":"70"},"vetted":true,"action":{"id":"5837c151400ffd6b0019fb235a709906","run_id":"e18d20857c51ad93f4aa161fb7a4ad3e","agent":"tool:top_up","tenant":"grants","kind":"approval","tool":"top_up","call_id":"call_47e65dc3b71dacfa6b271740","args":{"amount":"70"},"prompt":"Run top_up?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"top_up","type":"object"},"policy":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}],"created_at":"2026-01-01T00:00:00Z"},"gated":true,"routes":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}]}],"next_claim":"start","automatic":true}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (38, 'files', 'files', 'asker', 'awaiting_input', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"7b03c69ab4076b46043f4bf53fffebf2","calls":[{"id":"call_b97025ada8bd16d04a8f87db","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"b5b149be880ff8c27c55aca597b572e3","run_id":"files","agent":"asker","tenant":"files","kind":"question","tool":"ask_human","call_id":"call_b97025ada8bd16d04a8f87db","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"created_at":"2026-01-01T00:00:00Z"},"key":"cdc6f64b38e9faacb54c6a6c095b0b67","attempt":1,"started_at":1767225600.0}],"follow_ups":[{"role":"user","content":"And this.","files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}]}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (48, '815bb9720ce9c86309920362030a32fd', 'background', 'chatter', 'awaiting_input', 2, 0, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","session_id":"s","submission":{"key":"background/48df623a04f12d6290375ef559c48436","tool":"later"},"background_call":{"run_id":"815bb9720ce9c86309920362030a32fd","caller_id":"19d8c66b8ee04e88bc351de3e71095b9","call_id":"call_011038e18adfb0142a2ce41b","tool":"later","digests":["e59468edf1239ff86c217ff4dba112e4","b98cdeed4c8c74e12af4398c11ae7866"],"agent":"chatter"},"calls":[{"id":"call_c986561be3b932eda7aafa9b","tool":"later","given":{"what":"c"},"args":{"what":"c"},"vetted":true,"action":{"id":"4371e3b2c0f8b774749d4112af2e62dc","run_id":"815bb9720ce9c86309920362030a32fd","agent":"chatter","tenant":"background","kind":"approval","tool":"later","call_id":"call_c986561be3b932eda7aafa9b","args":{"what":"c"},"prompt":"Run later?","json_schema":{"additionalProperties":false,"properties":{"what":{"title":"What"}},"required":["what"],"title":"later","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"},"gated":true}],"next_claim":"start","automatic":true}', NULL, NULL, 48, 's', NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (49, 'cf3fb61f7a71876091671c1ccd8832df', 'background', 'chatter', 'done', 3, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","session_id":"s","background":[{"run_id":"0c1a8fbdd899307c20741dd44b2ca62b","caller_id":"ac9a9ed00eb7497d81f6fd8e0a8d931c","call_id":"call_a5e69f0b1fa92b15bc4eae0d","tool":"later","digests":["d29efb88a6557a2d90c657de9b430aab","5a6a02570e4354e687b2fa217343dfa6"],"agent":"chatter"},{"run_id":"815bb9720ce9c86309920362030a32fd","caller_id":"19d8c66b8ee04e88bc351de3e71095b9","call_id":"call_011038e18adfb0142a2ce41b","tool":"later","digests":["e59468edf1239ff86c217ff4dba112e4","b98cdeed4c8c74e12af4398c11ae7866"],"agent":"chatter"}],"unattended":1,"effects":1,"turn":1}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (39, '561ace39a3e9d27b1c3299df850f0105', 'files', 'tool:archive', 'resuming', 3, 0, 1767225600, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"6f1db0dc0d86327ed34695e1c5579793","deciders":["dana"],"submission":{"key":"edited","tool":"archive"},"calls":[{"id":"call_3f93869514b58641ebef03a8","tool":"archive","given":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"args":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"vetted":true,"action":{"id":"c4e6c607f0c992d45976d4d455e728ce","run_id":"561ace39a3e9d27b1c3299df850f0105","agent":"tool:archive","tenant":"files","kind":"approval","status":"approved","tool":"archive","call_id":"call_3f93869514b58641ebef03a8","args":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"proposed_args":{"scan":{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}},"prompt":"Run archive?","json_schema":{"additionalProperties":false,"properties":{"scan":{"description":"The handle of a file in this conversation. It begins with file_.","format":"file","title":"Scan","type":"string"}},"required":["scan"],"title":"archive","type":"object"},"policy":[{}],"decisions":[{"action_id":"c4e6c607f0c992d45976d4d455e728ce","verdict":"approve","args":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana","files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}],"proposed_files":[{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}]},"gated":true,"votes":[{"name":"dana","roles":["finance"]}],"edit":"A person (dana) changed scan from {\"digest\":\"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e\",\"media_type\":\"text/plain\",\"name\":\"first.txt\",\"size\":5} to {\"digest\":\"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4\",\"media_type\":\"text/plain\",\"name\":\"second.txt\",\"size\":6} before approving, and the call ran with that change. Do not repeat it with the original arguments.","unchecked":["scan"]}],"next_claim":"start","automatic":true}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (47, '19d8c66b8ee04e88bc351de3e71095b9', 'background', 'chatter', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"6f941d2f0193d64ee637e35a49d592b5","session_id":"s","background":[{"run_id":"844d5ac988f0be5fc89f209c7540a5cb","caller_id":"6637c4dd1d68403f9b4d8a72587fe792","call_id":"call_9d2f56b2a429660519810e8b","tool":"later","digests":["65d396397de31708ecd0d34d0f09a981","3b8a3a8c3a6be28676734ad6f8645d7c"],"agent":"chatter"},{"run_id":"0c1a8fbdd899307c20741dd44b2ca62b","caller_id":"ac9a9ed00eb7497d81f6fd8e0a8d931c","call_id":"call_a5e69f0b1fa92b15bc4eae0d","tool":"later","digests":["d29efb88a6557a2d90c657de9b430aab","5a6a02570e4354e687b2fa217343dfa6"],"agent":"chatter"},{"run_id":"815bb9720ce9c86309920362030a32fd","caller_id":"19d8c66b8ee04e88bc351de3e71095b9","call_id":"call_011038e18adfb0142a2ce41b","tool":"later","digests":["e59468edf1239ff86c217ff4dba112e4","b98cdeed4c8c74e12af4398c11ae7866"],"agent":"chatter"}],"effects":3,"turn":2}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (50, 'asking', 'background', 'chatter', 'awaiting_input', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"c0aa8f8057bfbe4c20cb535536cbffd9","session_id":"s","background":[{"run_id":"0c1a8fbdd899307c20741dd44b2ca62b","caller_id":"ac9a9ed00eb7497d81f6fd8e0a8d931c","call_id":"call_a5e69f0b1fa92b15bc4eae0d","tool":"later","digests":["d29efb88a6557a2d90c657de9b430aab","5a6a02570e4354e687b2fa217343dfa6"],"agent":"chatter"},{"run_id":"815bb9720ce9c86309920362030a32fd","caller_id":"19d8c66b8ee04e88bc351de3e71095b9","call_id":"call_011038e18adfb0142a2ce41b","tool":"later","digests":["e59468edf1239ff86c217ff4dba112e4","b98cdeed4c8c74e12af4398c11ae7866"],"agent":"chatter"}],"calls":[{"id":"call_c7f799a75ff1519be3abcd35","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"7e63ddefd7aa0470d9d8eddf5b43ad91","run_id":"asking","agent":"chatter","tenant":"background","kind":"question","tool":"ask_human","call_id":"call_c7f799a75ff1519be3abcd35","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"created_at":"2026-01-01T00:00:00Z"},"key":"a08e9ecddf050a869703bdfa7457bb2e","attempt":1,"started_at":1767225600.0}],"follow_ups":[{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"b\"}: rejected]\nA person (dana) declined this call. Nothing ran. Do not ask for the same again.","is_error":true,"outcome":{"run_id":"0c1a8fbdd899307c20741dd44b2ca62b","call_id":"call_a5e69f0b1fa92b15bc4eae0d","tool":"later","status":"rejected"}}],"effects":2,"turn":1}', NULL, NULL, NULL, 's', NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (44, '844d5ac988f0be5fc89f209c7540a5cb', 'background', 'chatter', 'done', 7, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","deciders":["dana"],"session_id":"s","submission":{"key":"background/9c4c338a5bb3356db71a3e74dd633866","tool":"later","status":"done","approved_by":["dana"]},"background_call":{"run_id":"844d5ac988f0be5fc89f209c7540a5cb","caller_id":"6637c4dd1d68403f9b4d8a72587fe792","call_id":"call_9d2f56b2a429660519810e8b","tool":"later","digests":["65d396397de31708ecd0d34d0f09a981","3b8a3a8c3a6be28676734ad6f8645d7c"],"agent":"chatter"},"effects":1,"automatic":true}', NULL, NULL, 44, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (54, 'forked', 'parallel', 'change', 'awaiting_input', 7, 2, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"af0c415360d6dfb8dcd38cdba44b3abf","deciders":["dana"],"calls":[{"id":"call_e01906cd25cc181d4486ff7e","tool":"review","given":{"what":"forked"},"args":{"what":"forked"},"vetted":true,"safety":{"has_branches":true},"action":{"id":"927a9c63f83de4f2a7652aff43e6c639","run_id":"forked","agent":"change","tenant":"parallel","kind":"approval","status":"approved","tool":"review","call_id":"call_e01906cd25cc181d4486ff7e","args":{"what":"forked"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"927a9c63f83de4f2a7652aff43e6c639","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"branching":true,"move":{"source":"new","dest":"made","on_reject":"dropped"},"gated":true,"votes":[{"name":"dana","roles":["finance"]}],"key":"ba4808be04233d93d3e20cd7b714dc6a","attempt":1,"started_at":1767225600.0},{"id":"branch_window:call_e01906cd25cc181d4486ff7e","tool":"window","given":{"what":"forked"},"args":{"what":"forked"},"vetted":true,"safety":{"undoable":true},"branch":{"name":"window","tool":"review","call_id":"call_e01906cd25cc181d4486ff7e","stage":"new"},"inherited":[{"branch":"its edge"}],"key":"c950e91ff7ed264ba89ac472fd562553","attempt":1,"started_at":1767225600.0,"deed_id":"fe20c8ea70dd24db","result":{"role":"tool","content":"forked","call_id":"branch_window:call_e01906cd25cc181d4486ff7e"},"journalled":true},{"id":"branch_legal:call_e01906cd25cc181d4486ff7e","tool":"legal","given":{"what":"forked"},"args":{"what":"forked"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"fd5bc60393103e79b9a8b38d7037732d","run_id":"forked","agent":"change","tenant":"parallel","kind":"approval","tool":"legal","call_id":"branch_legal:call_e01906cd25cc181d4486ff7e","args":{"what":"forked"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"branch":{"name":"legal","tool":"review","call_id":"call_e01906cd25cc181d4486ff7e","stage":"new"},"created_at":"2026-01-01T00:00:00Z"},"branch":{"name":"legal","tool":"review","call_id":"call_e01906cd25cc181d4486ff7e","stage":"new"},"gated":true,"inherited":[{"branch":"its edge"}]}],"effects":2,"turn":1,"stage":"new","automatic":true}', 'new', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (46, '0c1a8fbdd899307c20741dd44b2ca62b', 'background', 'chatter', 'cancelled', 5, 0, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","deciders":["dana"],"session_id":"s","submission":{"key":"background/9227c314e28d3e7a90a277975f39166b","tool":"later","status":"rejected","error":"dana rejected it."},"background_call":{"run_id":"0c1a8fbdd899307c20741dd44b2ca62b","caller_id":"ac9a9ed00eb7497d81f6fd8e0a8d931c","call_id":"call_a5e69f0b1fa92b15bc4eae0d","tool":"later","digests":["d29efb88a6557a2d90c657de9b430aab","5a6a02570e4354e687b2fa217343dfa6"],"agent":"chatter"},"next_claim":"start","ending":"cancelled","automatic":true}', NULL, NULL, 46, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (56, 'rolled back', 'parallel', 'change', 'done', 11, 3, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"d8a7be200b16f3e12f4789233cf78566","deciders":["dana"],"effects":3,"turn":1,"stage":"dropped","automatic":true}', 'dropped', NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (58, '6a1d7bafdbfb24f1fe931a570d3a9ed2', 'costs', 'writer', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","parent":{"run_id":"spender","root_id":"spender","root_pk":57,"depth":1,"has_cost_budget":true},"user":"ann","labels":{"team":"a"},"calls":[{"id":"review_1a9f32172be25443","tool":"review","given":{"output":"A draft."},"args":{"output":"A draft."},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"86a507508e534834997759f584cde2f1","run_id":"6a1d7bafdbfb24f1fe931a570d3a9ed2","agent":"writer","tenant":"costs","labels":{"team":"a"},"kind":"approval","tool":"review","call_id":"review_1a9f32172be25443","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"},"reviews":true,"gated":true,"vars_shown":"44136fa355b3678a1146ad16f7e8649e"}],"effects":1,"turn":1,"tokenless":1}', NULL, 'spender', 57, NULL, 'ann', NULL);
INSERT INTO public.fsm_agent_runs VALUES (57, 'spender', 'costs', 'spender', 'awaiting_input', 15, 3, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"d29656dc690616bf93353def48e83eb5","user":"ann","labels":{"team":"a"},"calls":[{"id":"call_a5bffdbd0b0a8467cc4b88d4","tool":"writer","given":{"input":"Write"},"args":{"input":"Write"},"vetted":true,"child":"writer","action":{"id":"9f6cda233163b3ae331323655c50f883","run_id":"spender","agent":"spender","tenant":"costs","labels":{"team":"a"},"kind":"child","tool":"writer","call_id":"call_a5bffdbd0b0a8467cc4b88d4","args":{"input":"Write"},"prompt":"Agent writer is at work, in run 6a1d7bafdbfb24f1fe931a570d3a9ed2.","child_id":"6a1d7bafdbfb24f1fe931a570d3a9ed2","created_at":"2026-01-01T00:00:00Z"},"key":"1bdf4dc883c92c47c414a4aeca1a16c4","attempt":1,"started_at":1767225600.0,"below":[{"id":"86a507508e534834997759f584cde2f1","run_id":"6a1d7bafdbfb24f1fe931a570d3a9ed2","agent":"writer","tenant":"costs","labels":{"team":"a"},"kind":"approval","tool":"review","call_id":"review_1a9f32172be25443","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}],"child_tokens":[0,0,0,0,0,1]}],"effects":6,"turn":3,"input_tokens":14,"output_tokens":6,"cost":500000000000,"priced":20,"tokenless":2,"turn_base":2,"token_base":10,"cost_base":250000000000,"unpriced_base":1}', NULL, NULL, NULL, NULL, 'ann', NULL);
INSERT INTO public.fsm_agent_runs VALUES (52, 'da661d2e457609d3eaf3d8c456c2a7c1', 'parallel', 'writer', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","parent":{"run_id":"team","root_id":"team","root_pk":51,"depth":1},"calls":[{"id":"review_75efa3290964c6ad","tool":"review","given":{"output":"A draft."},"args":{"output":"A draft."},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"a1e5992172a397ba148ec7b9ff4e45e8","run_id":"da661d2e457609d3eaf3d8c456c2a7c1","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_75efa3290964c6ad","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"},"reviews":true,"gated":true,"vars_shown":"44136fa355b3678a1146ad16f7e8649e"}],"effects":1,"turn":1}', NULL, 'team', 51, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (53, '8ad14df6c0bee0edb80c8f9ee07b6410', 'parallel', 'writer', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","parent":{"run_id":"team","root_id":"team","root_pk":51,"depth":1},"calls":[{"id":"review_74bdea7ab2c31bd9","tool":"review","given":{"output":"A draft."},"args":{"output":"A draft."},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"ffad6eb73d2cf106223e8f72193e120d","run_id":"8ad14df6c0bee0edb80c8f9ee07b6410","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_74bdea7ab2c31bd9","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"},"reviews":true,"gated":true,"vars_shown":"44136fa355b3678a1146ad16f7e8649e"}],"effects":1,"turn":1}', NULL, 'team', 51, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (62, 'running', '', 'charger', 'running', 3, 1, 1767225630, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"367efa9e0e68deb9abce8d42a2d5204e","calls":[{"id":"call_748cb92a34dbae0aa2cd4b88","tool":"charge","vetted":true,"safety":{"idempotent":true},"key":"ee1422fdf9b3ce32d4dfd271332d0f17","attempt":1,"started_at":1767225600.0,"flight":2}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (51, 'team', 'parallel', 'team', 'awaiting_input', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"4f8906cf3a4f109f8c00f6b7dcc297d1","calls":[{"id":"call_df36eef48ae5a0422aa820cd","tool":"writer","given":{"input":"Write"},"args":{"input":"Write"},"vetted":true,"child":"writer","safety":{"parallel":true},"action":{"id":"d4d2b1450486529dd8a1d3a802f55e85","run_id":"team","agent":"team","tenant":"parallel","kind":"child","tool":"writer","call_id":"call_df36eef48ae5a0422aa820cd","args":{"input":"Write"},"prompt":"Agent writer is at work, in run da661d2e457609d3eaf3d8c456c2a7c1.","child_id":"da661d2e457609d3eaf3d8c456c2a7c1","created_at":"2026-01-01T00:00:00Z"},"key":"9c93f2fc7b1da6671db8de168e7b0954","attempt":1,"started_at":1767225600.0,"below":[{"id":"a1e5992172a397ba148ec7b9ff4e45e8","run_id":"da661d2e457609d3eaf3d8c456c2a7c1","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_75efa3290964c6ad","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}]},{"id":"call_c12059824ba118db82100ff1","tool":"writer","given":{"input":"Write"},"args":{"input":"Write"},"vetted":true,"child":"writer","safety":{"parallel":true},"action":{"id":"cc98b4ae9cdf1d6252549a9783849af0","run_id":"team","agent":"team","tenant":"parallel","kind":"child","tool":"writer","call_id":"call_c12059824ba118db82100ff1","args":{"input":"Write"},"prompt":"Agent writer is at work, in run 8ad14df6c0bee0edb80c8f9ee07b6410.","child_id":"8ad14df6c0bee0edb80c8f9ee07b6410","created_at":"2026-01-01T00:00:00Z"},"key":"e0dc46511ad92ee62f6fdb78aa80559b","attempt":1,"started_at":1767225600.0,"below":[{"id":"ffad6eb73d2cf106223e8f72193e120d","run_id":"8ad14df6c0bee0edb80c8f9ee07b6410","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_74bdea7ab2c31bd9","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}]}],"effects":3,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (8, 'resuming', '', 'payer', 'resuming', 5, 1, 1766620800, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","deciders":["dana"],"calls":[{"id":"call_1e3ac6df015d8ffb6209e390","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"31e9136dca36872186729badbb767c55","run_id":"resuming","agent":"payer","kind":"approval","status":"approved","tool":"pay","call_id":"call_1e3ac6df015d8ffb6209e390","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"31e9136dca36872186729badbb767c55","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"gated":true,"votes":[{"name":"dana","roles":["finance"]}]}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (55, 'rolling back', 'parallel', 'change', 'resuming', 8, 2, 1766620800, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"f8fea1e52b2a93aeab2fb76e9e96f41e","deciders":["dana"],"calls":[{"id":"call_af24685b851bda5b7582f58c","tool":"review","given":{"what":"rolling back"},"args":{"what":"rolling back"},"vetted":true,"safety":{"has_branches":true},"action":{"id":"95df2f037a4db1183ab547bdeab43d9d","run_id":"rolling back","agent":"change","tenant":"parallel","kind":"approval","status":"approved","tool":"review","call_id":"call_af24685b851bda5b7582f58c","args":{"what":"rolling back"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"95df2f037a4db1183ab547bdeab43d9d","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"move":{"source":"new","dest":"made","on_reject":"dropped"},"gated":true,"votes":[{"name":"dana","roles":["finance"]}],"key":"5cd7353476150134d47b0219e0e6b166","attempt":1,"started_at":1767225600.0,"cause":"legal"},{"id":"branch_window:call_af24685b851bda5b7582f58c","tool":"window","given":{"what":"rolling back"},"args":{"what":"rolling back"},"vetted":true,"safety":{"undoable":true},"branch":{"name":"window","tool":"review","call_id":"call_af24685b851bda5b7582f58c","stage":"new"},"inherited":[{"branch":"its edge"}],"key":"2643cd7abd2d7ef36c3b5ef4c965c125","attempt":1,"started_at":1767225600.0,"deed_id":"928090cae8a32679","result":{"role":"tool","content":"rolling back","call_id":"branch_window:call_af24685b851bda5b7582f58c"},"journalled":true},{"id":"branch_legal:call_af24685b851bda5b7582f58c","tool":"legal","given":{"what":"rolling back"},"args":{"what":"rolling back"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"53e185a16b1d8a9de3337121f09a21e8","run_id":"rolling back","agent":"change","tenant":"parallel","kind":"approval","status":"rejected","tool":"legal","call_id":"branch_legal:call_af24685b851bda5b7582f58c","args":{"what":"rolling back"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"decisions":[{"action_id":"53e185a16b1d8a9de3337121f09a21e8","verdict":"reject","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"branch":{"name":"legal","tool":"review","call_id":"call_af24685b851bda5b7582f58c","stage":"new"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"branch":{"name":"legal","tool":"review","call_id":"call_af24685b851bda5b7582f58c","stage":"new"},"gated":true,"inherited":[{"branch":"its edge"}],"result":{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again.","call_id":"branch_legal:call_af24685b851bda5b7582f58c","is_error":true},"declined":true,"journalled":true},{"id":"undo_928090cae8a32679","tool":"undo_window","given":{"what":"rolling back"},"args":{"what":"rolling back"},"undoes":{"id":"928090cae8a32679","tool":"window","stage":null,"given":{"what":"rolling back"},"args":{"what":"rolling back"},"result":"rolling back","policy":[{"branch":"its edge"}],"branch":{"name":"window","tool":"review","call_id":"call_af24685b851bda5b7582f58c","stage":"new"}}}],"effects":2,"turn":1,"stage":"new","automatic":true}', 'new', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (59, 'a43591c39ad356eda214efef715cd45f', 'scheduled', 'asker', 'awaiting_input', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"d2a518fe4f9d988fd3124ec6fc1de42d","labels":{"schedule":"weekly","scheduled_for":"2025-12-29T09:00:00+01:00"},"calls":[{"id":"call_6b8d5ff84acc1c7c2945b6a1","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"73069e360f9204c83fab820f7c395947","run_id":"a43591c39ad356eda214efef715cd45f","agent":"asker","tenant":"scheduled","labels":{"schedule":"weekly","scheduled_for":"2025-12-29T09:00:00+01:00"},"kind":"question","tool":"ask_human","call_id":"call_6b8d5ff84acc1c7c2945b6a1","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"created_at":"2026-01-01T00:00:00Z"},"key":"57683ab1507d467c47f7ef398bbcf605","attempt":1,"started_at":1767225600.0}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (60, 'erased', 'sealed', '', 'removed', 8, 2, NULL, '', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (61, 'approved', 'sealed', 'payer', 'done', 8, 2, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","deciders":["dana"],"effects":3,"turn":2,"evidence_since":1767225600.0}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_seals VALUES (1, 'eyJhbGciOiJFUzI1NiIsInR5cCI6ImZzbS1hZ2VudC1zZWFsIiwia2lkIjoiRlZDVU1adFNfSzVSLVhvNGtOUGxpdjJKN2ZZMHhfTFpVRm5Mek85eHdqbyJ9.eyJudW1iZXIiOjEsInByZXZpb3VzIjoiIiwiZW50cmllcyI6IjY3MzJkZjg5ODZjYzE2Zjc5ZmNiZjFlYTgyZDQ1M2EwZTY1NDdmY2ZjZDg5ZmVhMzczOGQyNWIwNjM2NTQ2NmEiLCJjb3VudCI6MywiaWF0IjoxNzY3MjI1NjAwfQ.rwnD9uwra-5Y1EPriYg-07lkMUqe0jKQFHsJnin6R3Wm_LVUhbT4m4UxhU8FGPKitLsy74OnJHWGnLQDwzSBVw', '1 a6dc57727598f9821e658df8085e68131a08ae2f269ee3ac61b2578e9127e2ad 50ee0f133abd205e
2 7d9516a0dc3966bd9268ca6519597a9e7733dfd2a8dfd4f20e481f03800fb2b5 3b8f7650720bea13
3 28d95c087fa707c8cdedcaf82c512f7c45734fa35402a2f55c8bd0828fdafa35 bfdb530b8a1f7d88
');
INSERT INTO public.fsm_agent_seals VALUES (2, 'eyJhbGciOiJFUzI1NiIsInR5cCI6ImZzbS1hZ2VudC1zZWFsIiwia2lkIjoiRlZDVU1adFNfSzVSLVhvNGtOUGxpdjJKN2ZZMHhfTFpVRm5Mek85eHdqbyJ9.eyJudW1iZXIiOjIsInByZXZpb3VzIjoiYzE3ODkyZWZhNGJkZDI0YWI0ZTU4ZTg4Y2U5MTIyZjFmMWU1ODEyYjBkMzI5Y2NlYmI0NDUwZjU2ZjBhNDU1MSIsImVudHJpZXMiOiIwNGIxYmJhMjY2ZTMyM2NmYzkyODRjNjRhMWYxMmRiMjU1NDMyOTc0YTc1MTA1OGUzNDliZmIzYTQ5NzQ5MzcyIiwiY291bnQiOjUsImlhdCI6MTc2NzIyNTYwMH0.7JAEoGpH01Xo5iWnHkqY3pC1Bn3zKWqnqsZvUjO22VCCGZJAsyepBs9zU_rMlPonQqbCPWNc1TVPkEBrZ7SjAA', '4 4ae2850e15e91986ccf84cf8ff7abffb6be69ec2459e47df1f09023074e11c19 ace94708e74a994f
5 a99affc8ca9a46dc869e80500abb779ad09aaa9d95f3b9ea098366f93eeb8ca7 84222b244cbf96a8
6 01cd83cb9550076c962d74b2962022cffa046610d3150e8c860bb0d7a3481258 a2fd87a75b6e8bb3
7 301aeaaf0ab5c6d153bff749b9e3eb79c0e36e1923cae9d646700c8576c72e5c b3a848565f295925
8 1ed832022b83d25068cb82ba9217546a9effe9ba052a02ba08c66c8d77356f0c 32547536f5f2d88a
');
INSERT INTO public.fsm_agent_sessions VALUES ('', 'chat', 'ann', 29, 1767225600);
INSERT INTO public.fsm_agent_sessions VALUES ('background', 's', NULL, 50, 1767225600);
INSERT INTO public.fsm_agent_shared VALUES ('', '', 'orders', 1, '1');
INSERT INTO public.fsm_agent_shared VALUES ('', 'session:chat', 'vars', 1, '{"cart":["tea"]}');
INSERT INTO public.fsm_agent_shared VALUES ('scheduled', 'library', 'worker_seen', 2, '1767225600.0');
INSERT INTO public.fsm_agent_shared VALUES ('scheduled', 'schedules', 'weekly', 2, '{"salt":"862b800915d247c9ac385beac437a3ef","seen":{"f8447749989d017ddee1b042febdc764":1767225600.0},"definition":"f8447749989d017ddee1b042febdc764","agent":"asker","cron":"0 9 * * mon","timezone":"Europe/Berlin","through":1767225600.0,"next":1767600000.0,"last":1766995200.0,"last_run_id":"a43591c39ad356eda214efef715cd45f"}');
INSERT INTO public.fsm_agent_shared VALUES ('sealed', '', 'kept', 1, '{"public_key":"-----BEGIN PUBLIC KEY-----\nMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEuzZ1FIBwGR4HYO9sw8jXRIEt1I5P\n+9ZdZqVw0DI632DIL88cWZlmVpO1BZu6ZlQ4FXUM3rsBymTmbo5CX10msQ==\n-----END PUBLIC KEY-----\n","seals":["eyJhbGciOiJFUzI1NiIsInR5cCI6ImZzbS1hZ2VudC1zZWFsIiwia2lkIjoiRlZDVU1adFNfSzVSLVhvNGtOUGxpdjJKN2ZZMHhfTFpVRm5Mek85eHdqbyJ9.eyJudW1iZXIiOjEsInByZXZpb3VzIjoiIiwiZW50cmllcyI6IjY3MzJkZjg5ODZjYzE2Zjc5ZmNiZjFlYTgyZDQ1M2EwZTY1NDdmY2ZjZDg5ZmVhMzczOGQyNWIwNjM2NTQ2NmEiLCJjb3VudCI6MywiaWF0IjoxNzY3MjI1NjAwfQ.rwnD9uwra-5Y1EPriYg-07lkMUqe0jKQFHsJnin6R3Wm_LVUhbT4m4UxhU8FGPKitLsy74OnJHWGnLQDwzSBVw","eyJhbGciOiJFUzI1NiIsInR5cCI6ImZzbS1hZ2VudC1zZWFsIiwia2lkIjoiRlZDVU1adFNfSzVSLVhvNGtOUGxpdjJKN2ZZMHhfTFpVRm5Mek85eHdqbyJ9.eyJudW1iZXIiOjIsInByZXZpb3VzIjoiYzE3ODkyZWZhNGJkZDI0YWI0ZTU4ZTg4Y2U5MTIyZjFmMWU1ODEyYjBkMzI5Y2NlYmI0NDUwZjU2ZjBhNDU1MSIsImVudHJpZXMiOiIwNGIxYmJhMjY2ZTMyM2NmYzkyODRjNjRhMWYxMmRiMjU1NDMyOTc0YTc1MTA1OGUzNDliZmIzYTQ5NzQ5MzcyIiwiY291bnQiOjUsImlhdCI6MTc2NzIyNTYwMH0.7JAEoGpH01Xo5iWnHkqY3pC1Bn3zKWqnqsZvUjO22VCCGZJAsyepBs9zU_rMlPonQqbCPWNc1TVPkEBrZ7SjAA"]}');
INSERT INTO public.fsm_agent_shared VALUES ('', '', 'key of the charge', 1, '"ee1422fdf9b3ce32d4dfd271332d0f17"');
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
INSERT INTO public.fsm_agent_terms VALUES (-5261128935378532010, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (6650333909646963638, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (827167025287193644, 19, 0);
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
INSERT INTO public.fsm_agent_terms VALUES (8248458203144510230, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4633325740745687575, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (1693978545330575220, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (-3826266827177149086, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (8153492267158595935, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (6967670936637366847, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (2033347882218504587, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5899926169661790637, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (-6266847321538145533, 51, 0);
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
INSERT INTO public.fsm_agent_terms VALUES (-6846461269398055714, 57, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1073371366274878320, 57, 0);
INSERT INTO public.fsm_agent_terms VALUES (8516696793409306338, 57, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4404622275583513957, 57, 0);
INSERT INTO public.fsm_agent_terms VALUES (7343225367309083036, 57, 0);
INSERT INTO public.fsm_agent_terms VALUES (3311276784637797006, 57, 0);
INSERT INTO public.fsm_agent_terms VALUES (4459198366467534032, 57, 0);
INSERT INTO public.fsm_agent_terms VALUES (2710574448933012255, 57, 0);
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
