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
ALTER TABLE ONLY public.fsm_agent_runs ALTER COLUMN pk SET DEFAULT nextval('public.fsm_agent_runs_pk_seq'::regclass);
INSERT INTO public.fsm_agent_actions VALUES (2, '43e010cc758250bf4175b1d3c980b08e', '', 2, 'payer', 'approval', 'pay', 'approved', 0, '{"id":"43e010cc758250bf4175b1d3c980b08e","run_id":"done","agent":"payer","kind":"approval","status":"approved","tool":"pay","call_id":"call_4b6fd15adbd59e7a333ef0a3","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"43e010cc758250bf4175b1d3c980b08e","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (3, 'c9fc0ea63a45d988edd2222922186ec9', '', 3, 'payer', 'approval', 'pay', 'rejected', 0, '{"id":"c9fc0ea63a45d988edd2222922186ec9","run_id":"cancelled","agent":"payer","kind":"approval","status":"rejected","tool":"pay","call_id":"call_868edea212e1743a1a835885","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"c9fc0ea63a45d988edd2222922186ec9","verdict":"reject","reason":"Not ours.","stop":true,"by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana","closed_because":"Not ours."}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (4, '4b72215b842870196f68169b12f656ff', '', 7, 'payer', 'approval', 'pay', 'approved', 0, '{"id":"4b72215b842870196f68169b12f656ff","run_id":"resuming","agent":"payer","kind":"approval","status":"approved","tool":"pay","call_id":"call_3da550d050df7a0182916b93","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"4b72215b842870196f68169b12f656ff","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (5, 'ca8d72c355a71165191408381245767a', '', 8, 'payer', 'approval', 'pay', 'approved', 0, '{"id":"ca8d72c355a71165191408381245767a","run_id":"held","agent":"payer","kind":"approval","status":"approved","tool":"pay","call_id":"call_2fd192e9fc7e5616362d093e","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"ca8d72c355a71165191408381245767a","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (6, 'b5c5f5d21f7e6ab993b03cf237731eb7', '', 9, 'payer', 'approval', 'pay', 'pending', 0, '{"id":"b5c5f5d21f7e6ab993b03cf237731eb7","run_id":"approval","agent":"payer","kind":"approval","tool":"pay","call_id":"call_827d8bdf7137a945d4312949","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, -2908148825707779543);
INSERT INTO public.fsm_agent_actions VALUES (7, '8f8e7f77f4e0312d609d0c52ee0afbab', '', 10, 'payer', 'approval', 'pay', 'pending', 0, '{"id":"8f8e7f77f4e0312d609d0c52ee0afbab","run_id":"expiring","agent":"payer","kind":"approval","tool":"pay","call_id":"call_3c67bfaf5168688c5c63cdac","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, -2908148825707779543);
INSERT INTO public.fsm_agent_actions VALUES (8, 'df45823ecb4e8d1e20bb186d93985bd9', 'acme', 11, 'payer', 'approval', 'pay', 'pending', 0, '{"id":"df45823ecb4e8d1e20bb186d93985bd9","run_id":"approval","agent":"payer","tenant":"acme","kind":"approval","tool":"pay","call_id":"call_1f8adfae0a64b9a15d364212","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, -2908148825707779543);
INSERT INTO public.fsm_agent_actions VALUES (9, '3dff173e1205f81806d1f68d7b352f48', '', 12, 'treasurer', 'approval', 'pay', 'pending', 0, '{"id":"3dff173e1205f81806d1f68d7b352f48","run_id":"half-signed","agent":"treasurer","kind":"approval","tool":"pay","call_id":"call_ff87eae0938f9b7ca1c3b6a5","args":{"amount":"900"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0},{"roles":["finance"],"quorum":2}],"decisions":[{"action_id":"3dff173e1205f81806d1f68d7b352f48","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, 7473701498765972384);
INSERT INTO public.fsm_agent_actions VALUES (11, 'e55c4d6323041d6f52a703ca5d60d182', '', 13, 'treasurer', 'approval', 'pay', 'pending', 0, '{"id":"e55c4d6323041d6f52a703ca5d60d182","run_id":"edited","agent":"treasurer","kind":"approval","tool":"pay","call_id":"call_41ec1f47418799abac37a5bd","args":{"amount":"750"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0},{"roles":["finance"],"quorum":2}],"decisions":[{"action_id":"e55c4d6323041d6f52a703ca5d60d182","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","asked_at":"2026-01-01T00:00:00Z"}', 1767398400, 7473701498765972384);
INSERT INTO public.fsm_agent_actions VALUES (10, '971425c11bafd10de6cfd0178bd1eb1f', '', 13, 'treasurer', 'approval', 'pay', 'withdrawn', 0, '{"id":"971425c11bafd10de6cfd0178bd1eb1f","run_id":"edited","agent":"treasurer","kind":"approval","status":"withdrawn","tool":"pay","call_id":"call_41ec1f47418799abac37a5bd","args":{"amount":"900"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0},{"roles":["finance"],"quorum":2}],"decisions":[{"action_id":"971425c11bafd10de6cfd0178bd1eb1f","verdict":"approve","args":{"amount":"750"},"by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana","closed_because":"dana changed its arguments, and action e55c4d6323041d6f52a703ca5d60d182 took its place","replaced_by":"e55c4d6323041d6f52a703ca5d60d182"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (12, 'fe809a03c27a7384264114f82c93882e', '', 14, 'asker', 'question', 'ask_human', 'pending', 1, '{"id":"fe809a03c27a7384264114f82c93882e","run_id":"question","agent":"asker","kind":"question","tool":"ask_human","call_id":"call_e0c258fa951e36532c03d713","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (13, '9bac8d9ba4c10845c207e51ecf661a29', '', 15, 'wirer', 'in_doubt', 'wire', 'pending', 1, '{"id":"9bac8d9ba4c10845c207e51ecf661a29","run_id":"doubt","agent":"wirer","kind":"in_doubt","tool":"wire","call_id":"call_eb68718bb53da43d572046bf","args":{},"prompt":"It is unknown whether wire happened: InDoubt: the bank did not answer. Find out, and resolve this action.","started_by":"sam","doubt":{"about":"call","reason":"InDoubt: the bank did not answer","idempotency_key":"d1ffa73b6e9ed83e72b4338e4de49d78","started_at":"2026-01-01T00:00:00Z","attempts":1},"created_at":"2026-01-01T00:00:00Z"}', NULL, 2776274805009371115);
INSERT INTO public.fsm_agent_actions VALUES (14, '0cb6620743f68ff34c5e6fcecc08809d', '', 16, 'sleeper', 'wait', 'nap', 'pending', 1, '{"id":"0cb6620743f68ff34c5e6fcecc08809d","run_id":"timer","agent":"sleeper","kind":"wait","tool":"nap","call_id":"call_f557c58682d2b8ef71530ea1","args":{},"prompt":"Waiting for a timer.","started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-02T00:00:00Z"}', 1767312000, 5521284002845624282);
INSERT INTO public.fsm_agent_actions VALUES (15, '8b9908ffed6e297697f10cd75eb20ce5', '', 17, 'biller', 'wait', 'invoice', 'pending', 1, '{"id":"8b9908ffed6e297697f10cd75eb20ce5","run_id":"wait","agent":"biller","kind":"wait","tool":"invoice","call_id":"call_889e3721cf76218adaf2165c","args":{},"prompt":"Waiting for the signal paid.","started_by":"sam","signal":"paid","into":"payment","created_at":"2026-01-01T00:00:00Z"}', NULL, 5521284002845624282);
INSERT INTO public.fsm_agent_actions VALUES (16, 'e523ff884fdc658cb408f7173e2e694e', '', 18, 'boss', 'child', 'payer', 'pending', 1, '{"id":"e523ff884fdc658cb408f7173e2e694e","run_id":"parent","agent":"boss","kind":"child","tool":"payer","call_id":"call_3f56dfe69b8f7d8bfea45674","args":{"input":"Pay it"},"prompt":"Agent payer is at work, in run 69265672db47e1a25003f9c294a98652.","started_by":"sam","child_id":"69265672db47e1a25003f9c294a98652","created_at":"2026-01-01T00:00:00Z"}', NULL, -4640260518141316336);
INSERT INTO public.fsm_agent_actions VALUES (17, '7b1ef006c1b5e8a8409221c79c412d31', '', 19, 'payer', 'approval', 'pay', 'pending', 0, '{"id":"7b1ef006c1b5e8a8409221c79c412d31","run_id":"69265672db47e1a25003f9c294a98652","agent":"payer","kind":"approval","tool":"pay","call_id":"call_565cf55a33b5233604b2caad","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, -2908148825707779543);
INSERT INTO public.fsm_agent_actions VALUES (18, '14f1dd3ce83a67728cc3d06b92e3c6df', '', 20, 'writer', 'approval', 'review', 'pending', 0, '{"id":"14f1dd3ce83a67728cc3d06b92e3c6df","run_id":"review","agent":"writer","kind":"approval","tool":"review","call_id":"review_3498c70805a2f092","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z"}', NULL, 1602510858948048843);
INSERT INTO public.fsm_agent_actions VALUES (19, 'b358a581576c58ffc7c86990d4997819', '', 21, 'form', 'approval', 'accept', 'pending', 1, '{"id":"b358a581576c58ffc7c86990d4997819","run_id":"workflow","agent":"form","kind":"approval","tool":"accept","call_id":"call_1f54322017f1987d96c3f2ed","args":{},"prompt":"Go from review to accepted?","json_schema":{"additionalProperties":false,"properties":{},"title":"_done","type":"object"},"policy":[{"roles":["finance"]}],"started_by":"sam","move":{"source":"review","dest":"accepted"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 3733854663571867177);
INSERT INTO public.fsm_agent_actions VALUES (20, '137af02626a584eac96dcb4e7324ca9e', '', 22, 'traveller', 'question', 'ask_human', 'pending', 1, '{"id":"137af02626a584eac96dcb4e7324ca9e","run_id":"undo-owed","agent":"traveller","kind":"question","tool":"ask_human","call_id":"call_20f5212cf7d62002c4606ae5","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (21, '467cacec67fb032f446dd11fc1557946', '', 29, 'payer', 'approval', 'pay', 'pending', 0, '{"id":"467cacec67fb032f446dd11fc1557946","run_id":"untold","agent":"payer","kind":"approval","tool":"pay","call_id":"call_a63811a4be3dbf0bcc567abf","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, -2908148825707779543);
INSERT INTO public.fsm_agent_actions VALUES (22, '2d75b4abda60e18cf4608652add530e4', '', 30, 'traveller', 'question', 'ask_human', 'pending', 1, '{"id":"2d75b4abda60e18cf4608652add530e4","run_id":"exported","agent":"traveller","kind":"question","tool":"ask_human","call_id":"call_0150552d8fd3b951514e8046","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (23, '2184d19cb0dae43cf0afe413a6bffe90', 'calls', 31, 'tool:credit', 'approval', 'credit', 'pending', 0, '{"id":"2184d19cb0dae43cf0afe413a6bffe90","run_id":"a3f98846879e01a02c38b29c1b8fe74d","agent":"tool:credit","tenant":"calls","labels":{"ticket":"waiting"},"kind":"approval","tool":"credit","call_id":"call_c1ac6c2875ed31b9ab4636e3","args":{"amount":"20"},"prompt":"Run credit?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"credit","type":"object"},"policy":[{"when":"amount is over 5"}],"created_at":"2026-01-01T00:00:00Z"}', NULL, -134777552906748255);
INSERT INTO public.fsm_agent_actions VALUES (24, 'bdac92eea5d32700607ec92253cbc23f', 'calls', 32, 'tool:credit', 'approval', 'credit', 'rejected', 0, '{"id":"bdac92eea5d32700607ec92253cbc23f","run_id":"80fb6bf943468d73e4e64990191f9b61","agent":"tool:credit","tenant":"calls","labels":{"ticket":"rejected"},"kind":"approval","status":"rejected","tool":"credit","call_id":"call_eb4497dee3690ed0a229b241","args":{"amount":"20"},"prompt":"Run credit?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"credit","type":"object"},"policy":[{"when":"amount is over 5"}],"decisions":[{"action_id":"bdac92eea5d32700607ec92253cbc23f","verdict":"reject","reason":"Not ours.","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana","closed_because":"Not ours."}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (33, '18e128c308668e06b01f5944d6c1558b', 'background', 47, 'chatter', 'approval', 'later', 'pending', 0, '{"id":"18e128c308668e06b01f5944d6c1558b","run_id":"1d8805bf1d448d9e0c42e35881b9533b","agent":"chatter","tenant":"background","kind":"approval","tool":"later","call_id":"call_8029603011958ae13c2979e1","args":{"what":"c"},"prompt":"Run later?","json_schema":{"additionalProperties":false,"properties":{"what":{"title":"What"}},"required":["what"],"title":"later","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}', NULL, 1602510858948048843);
INSERT INTO public.fsm_agent_actions VALUES (34, '3511d518047bed8fc953bccfefd1fc45', 'background', 49, 'chatter', 'question', 'ask_human', 'pending', 0, '{"id":"3511d518047bed8fc953bccfefd1fc45","run_id":"asking","agent":"chatter","tenant":"background","kind":"question","tool":"ask_human","call_id":"call_0846e8c7232b748108f02767","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (25, 'ee3f4c7f314a8ec4f45350e6d74b26bd', 'calls', 33, 'tool:credit', 'approval', 'credit', 'approved', 0, '{"id":"ee3f4c7f314a8ec4f45350e6d74b26bd","run_id":"561ace39a3e9d27b1c3299df850f0105","agent":"tool:credit","tenant":"calls","labels":{"ticket":"edited"},"kind":"approval","status":"approved","tool":"credit","call_id":"call_19976539bf07573d3d8c2978","args":{"amount":"10"},"proposed_args":{"amount":"20"},"prompt":"Run credit?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"credit","type":"object"},"policy":[{"when":"amount is over 5"}],"decisions":[{"action_id":"ee3f4c7f314a8ec4f45350e6d74b26bd","verdict":"approve","args":{"amount":"10"},"by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (26, '0f054455273ada5092269519c9294148', 'grants', 34, 'tool:top_up', 'approval', 'top_up', 'approved', 1, '{"id":"0f054455273ada5092269519c9294148","run_id":"f4ab64029b2ae3c2a3f97e6590127b89","agent":"tool:top_up","tenant":"grants","kind":"approval","status":"approved","tool":"top_up","call_id":"call_a55da7d359885f84fdf01fae","args":{"amount":"60"},"prompt":"Run top_up?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"top_up","type":"object"},"policy":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}],"standing":[{"grant_id":"19d8c4111360493c8377df3cca0bf97f","by":"dana","roles":["finance"],"used_at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (27, '4b16d3a48823f3a8c94821f5fb6e5212', 'grants', 34, 'tool:top_up', 'in_doubt', 'top_up', 'pending', 1, '{"id":"4b16d3a48823f3a8c94821f5fb6e5212","run_id":"f4ab64029b2ae3c2a3f97e6590127b89","agent":"tool:top_up","tenant":"grants","kind":"in_doubt","tool":"top_up","call_id":"call_a55da7d359885f84fdf01fae","args":{"amount":"60"},"prompt":"It is unknown whether top_up happened: InDoubt: the bank did not answer. Find out, and resolve this action.","policy":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}],"doubt":{"about":"call","reason":"InDoubt: the bank did not answer","idempotency_key":"8aa162bd36c118a72751879e56036d16","started_at":"2026-01-01T00:00:00Z","attempts":1,"approved_by":["dana"]},"created_at":"2026-01-01T00:00:00Z"}', NULL, 6743829659057334406);
INSERT INTO public.fsm_agent_actions VALUES (28, '921c5af5cfdb3dba8c7d2a2c777eafb7', 'grants', 36, 'tool:top_up', 'approval', 'top_up', 'pending', 1, '{"id":"921c5af5cfdb3dba8c7d2a2c777eafb7","run_id":"e18d20857c51ad93f4aa161fb7a4ad3e","agent":"tool:top_up","tenant":"grants","kind":"approval","tool":"top_up","call_id":"call_06fea27b5bf76dbe533c6767","args":{"amount":"70"},"prompt":"Run top_up?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"top_up","type":"object"},"policy":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}],"created_at":"2026-01-01T00:00:00Z"}', NULL, 1141761636687385198);
INSERT INTO public.fsm_agent_actions VALUES (29, '1b6e6c3f2a5e07d597d58867baf9e947', 'files', 37, 'asker', 'question', 'ask_human', 'pending', 0, '{"id":"1b6e6c3f2a5e07d597d58867baf9e947","run_id":"files","agent":"asker","tenant":"files","kind":"question","tool":"ask_human","call_id":"call_b4994658f6ea4b557374827d","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (30, '6d5f4b5ac22b71034c1cedefa173ef60', 'files', 38, 'tool:archive', 'approval', 'archive', 'approved', 0, '{"id":"6d5f4b5ac22b71034c1cedefa173ef60","run_id":"561ace39a3e9d27b1c3299df850f0105","agent":"tool:archive","tenant":"files","kind":"approval","status":"approved","tool":"archive","call_id":"call_36f46412500438918dfd4626","args":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"proposed_args":{"scan":{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}},"prompt":"Run archive?","json_schema":{"additionalProperties":false,"properties":{"scan":{"description":"The handle of a file in this conversation. It begins with file_.","format":"file","title":"Scan","type":"string"}},"required":["scan"],"title":"archive","type":"object"},"policy":[{}],"decisions":[{"action_id":"6d5f4b5ac22b71034c1cedefa173ef60","verdict":"approve","args":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana","files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}],"proposed_files":[{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}]}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (31, '5f001f425426196f7c6cadb65051c2f1', 'background', 43, 'chatter', 'approval', 'later', 'approved', 0, '{"id":"5f001f425426196f7c6cadb65051c2f1","run_id":"866df783ced6428d230f15e646cad762","agent":"chatter","tenant":"background","kind":"approval","status":"approved","tool":"later","call_id":"call_710c28097c236cb81b4e938c","args":{"what":"a"},"prompt":"Run later?","json_schema":{"additionalProperties":false,"properties":{"what":{"title":"What"}},"required":["what"],"title":"later","type":"object"},"policy":[{}],"decisions":[{"action_id":"5f001f425426196f7c6cadb65051c2f1","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (32, 'a40bb5dabdb3cb498d8c17f70f3938de', 'background', 45, 'chatter', 'approval', 'later', 'rejected', 0, '{"id":"a40bb5dabdb3cb498d8c17f70f3938de","run_id":"33553f3c8b81f0226d7808950618f6a1","agent":"chatter","tenant":"background","kind":"approval","status":"rejected","tool":"later","call_id":"call_c1b25b8cc54d6204d3a3b702","args":{"what":"b"},"prompt":"Run later?","json_schema":{"additionalProperties":false,"properties":{"what":{"title":"What"}},"required":["what"],"title":"later","type":"object"},"policy":[{}],"decisions":[{"action_id":"a40bb5dabdb3cb498d8c17f70f3938de","verdict":"reject","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (35, '563981c1b7a6880490830796efbb2f1a', 'parallel', 50, 'team', 'child', 'writer', 'pending', 1, '{"id":"563981c1b7a6880490830796efbb2f1a","run_id":"team","agent":"team","tenant":"parallel","kind":"child","tool":"writer","call_id":"call_f2d8e3394b6b7cf0e75fe288","args":{"input":"Write"},"prompt":"Agent writer is at work, in run 9f4e37283d3ef8631b444bbd9752b3dc.","child_id":"9f4e37283d3ef8631b444bbd9752b3dc","created_at":"2026-01-01T00:00:00Z"}', NULL, -4640260518141316336);
INSERT INTO public.fsm_agent_actions VALUES (36, 'b0c647a8e9e5239871a506217f1f442d', 'parallel', 50, 'team', 'child', 'writer', 'pending', 1, '{"id":"b0c647a8e9e5239871a506217f1f442d","run_id":"team","agent":"team","tenant":"parallel","kind":"child","tool":"writer","call_id":"call_af4d2e3e05dc6ba514e326cc","args":{"input":"Write"},"prompt":"Agent writer is at work, in run 2b9bfb52447479f1ac778baddec75efa.","child_id":"2b9bfb52447479f1ac778baddec75efa","created_at":"2026-01-01T00:00:00Z"}', NULL, -4640260518141316336);
INSERT INTO public.fsm_agent_actions VALUES (37, '4c9b10c2c7e01c9b630deed503646341', 'parallel', 51, 'writer', 'approval', 'review', 'pending', 0, '{"id":"4c9b10c2c7e01c9b630deed503646341","run_id":"9f4e37283d3ef8631b444bbd9752b3dc","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_56a982050690ab70","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}', NULL, 1602510858948048843);
INSERT INTO public.fsm_agent_actions VALUES (38, '51dc280af39a360008fcfb552fcf83a1', 'parallel', 52, 'writer', 'approval', 'review', 'pending', 0, '{"id":"51dc280af39a360008fcfb552fcf83a1","run_id":"2b9bfb52447479f1ac778baddec75efa","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_eed139265fa2c568","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}', NULL, 1602510858948048843);
INSERT INTO public.fsm_agent_actions VALUES (40, '98eb55670fe5f165bc0b8cd4ac70dc13', 'parallel', 53, 'change', 'approval', 'legal', 'pending', 0, '{"id":"98eb55670fe5f165bc0b8cd4ac70dc13","run_id":"forked","agent":"change","tenant":"parallel","kind":"approval","tool":"legal","call_id":"branch_legal:call_60e842fe8e613f7bc543b1e9","args":{"what":"forked"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"branch":{"name":"legal","tool":"review","call_id":"call_60e842fe8e613f7bc543b1e9","stage":"new"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 5005229490464354604);
INSERT INTO public.fsm_agent_actions VALUES (39, '9a19627b5a9fd095abdcd4cb10e8c344', 'parallel', 53, 'change', 'approval', 'review', 'approved', 0, '{"id":"9a19627b5a9fd095abdcd4cb10e8c344","run_id":"forked","agent":"change","tenant":"parallel","kind":"approval","status":"approved","tool":"review","call_id":"call_60e842fe8e613f7bc543b1e9","args":{"what":"forked"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"9a19627b5a9fd095abdcd4cb10e8c344","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (41, '054311733f595e181894896704ddf6e8', 'parallel', 54, 'change', 'approval', 'review', 'approved', 0, '{"id":"054311733f595e181894896704ddf6e8","run_id":"rolling back","agent":"change","tenant":"parallel","kind":"approval","status":"approved","tool":"review","call_id":"call_c68136c437726dde4837dd66","args":{"what":"rolling back"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"054311733f595e181894896704ddf6e8","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (42, 'a8a11f703565be5f7f27f002226e0963', 'parallel', 54, 'change', 'approval', 'legal', 'rejected', 0, '{"id":"a8a11f703565be5f7f27f002226e0963","run_id":"rolling back","agent":"change","tenant":"parallel","kind":"approval","status":"rejected","tool":"legal","call_id":"branch_legal:call_c68136c437726dde4837dd66","args":{"what":"rolling back"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"decisions":[{"action_id":"a8a11f703565be5f7f27f002226e0963","verdict":"reject","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"branch":{"name":"legal","tool":"review","call_id":"call_c68136c437726dde4837dd66","stage":"new"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (43, '2964814ac6f924c7d1b9aeaa85340533', 'parallel', 55, 'change', 'approval', 'review', 'approved', 0, '{"id":"2964814ac6f924c7d1b9aeaa85340533","run_id":"rolled back","agent":"change","tenant":"parallel","kind":"approval","status":"approved","tool":"review","call_id":"call_d8f2fc38a4448e182f541a54","args":{"what":"rolled back"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"2964814ac6f924c7d1b9aeaa85340533","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (44, 'f62af33723675fea2c3321a31aa7cd4e', 'parallel', 55, 'change', 'approval', 'legal', 'rejected', 0, '{"id":"f62af33723675fea2c3321a31aa7cd4e","run_id":"rolled back","agent":"change","tenant":"parallel","kind":"approval","status":"rejected","tool":"legal","call_id":"branch_legal:call_d8f2fc38a4448e182f541a54","args":{"what":"rolled back"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"decisions":[{"action_id":"f62af33723675fea2c3321a31aa7cd4e","verdict":"reject","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"branch":{"name":"legal","tool":"review","call_id":"call_d8f2fc38a4448e182f541a54","stage":"new"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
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
INSERT INTO public.fsm_agent_grants VALUES (1, '19d8c4111360493c8377df3cca0bf97f', 'grants', 'top_up', 'dana', '', '', 1767830400, '{"id":"19d8c4111360493c8377df3cca0bf97f","tool":"top_up","by":"dana","roles":["finance"],"tenant":"grants","where":{"amount":{"le":60}},"total":{"amount":"99.50"},"uses":5,"created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-08T00:00:00Z","used":1,"spent":{"amount":"60"}}');
INSERT INTO public.fsm_agent_journal VALUES (4294967298, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 59106107, NULL);
INSERT INTO public.fsm_agent_journal VALUES (4294967297, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 59106107, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (4294967300, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '43e010cc758250bf4175b1d3c980b08e', '', NULL, -1156563248, NULL);
INSERT INTO public.fsm_agent_journal VALUES (4294967299, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -1156563248, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_4b6fd15adbd59e7a333ef0a3","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_4b6fd15adbd59e7a333ef0a3"],"opened":["43e010cc758250bf4175b1d3c980b08e"]}');
INSERT INTO public.fsm_agent_journal VALUES (4294967302, 6, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling pay', NULL, -1537637119, '{"started":[["call_4b6fd15adbd59e7a333ef0a3","b9ffc49c89eec2b5","3c9425d8521174400f2bc5cf84c96b50"]]}');
INSERT INTO public.fsm_agent_journal VALUES (4294967301, 5, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '43e010cc758250bf4175b1d3c980b08e', 'approved pay', NULL, -1537637119, '{"closed":["43e010cc758250bf4175b1d3c980b08e"]}');
INSERT INTO public.fsm_agent_journal VALUES (4294967303, 7, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'pay returned', NULL, -1581232492, '{"messages":[{"role":"tool","content":"paid","call_id":"call_4b6fd15adbd59e7a333ef0a3"}]}');
INSERT INTO public.fsm_agent_journal VALUES (4294967304, 8, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 1478192243, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"paid"}],"output":"paid"}');
INSERT INTO public.fsm_agent_journal VALUES (6442450946, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1362964743, NULL);
INSERT INTO public.fsm_agent_journal VALUES (6442450945, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 1362964743, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (6442450948, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'c9fc0ea63a45d988edd2222922186ec9', '', NULL, -1654811414, NULL);
INSERT INTO public.fsm_agent_journal VALUES (6442450947, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -1654811414, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_868edea212e1743a1a835885","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_868edea212e1743a1a835885"],"opened":["c9fc0ea63a45d988edd2222922186ec9"]}');
INSERT INTO public.fsm_agent_journal VALUES (6442450950, 6, 'cancel', 'resuming', 'cancelled', 1767225600, 'dana', NULL, 'Not ours.', NULL, 1837526899, NULL);
INSERT INTO public.fsm_agent_journal VALUES (6442450949, 5, 'reject', 'awaiting_input', 'resuming', 1767225600, 'dana', 'c9fc0ea63a45d988edd2222922186ec9', 'rejected pay; reason: Not ours.', NULL, 1837526899, '{"closed":["c9fc0ea63a45d988edd2222922186ec9"],"messages":[{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again. Their reason: Not ours.","call_id":"call_868edea212e1743a1a835885","is_error":true}]}');
INSERT INTO public.fsm_agent_journal VALUES (8589934594, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 2093136076, NULL);
INSERT INTO public.fsm_agent_journal VALUES (8589934593, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 2093136076, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (8589934595, 3, 'fail', 'running', 'failed', 1767225600, NULL, NULL, 'the model is unavailable', NULL, 1224388685, '{"error":"the model is unavailable"}');
INSERT INTO public.fsm_agent_journal VALUES (10737418242, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 226826334, NULL);
INSERT INTO public.fsm_agent_journal VALUES (10737418241, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 226826334, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (10737418243, 3, 'defer', 'running', 'idle', 1767225600, NULL, NULL, 'trying the model again in 60.0 s: the model is unavailable', NULL, 229804613, NULL);
INSERT INTO public.fsm_agent_journal VALUES (12884901889, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 60038735, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (15032385538, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1526552289, NULL);
INSERT INTO public.fsm_agent_journal VALUES (15032385537, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -1526552289, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (15032385540, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '4b72215b842870196f68169b12f656ff', '', NULL, -49966547, NULL);
INSERT INTO public.fsm_agent_journal VALUES (15032385539, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -49966547, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_3da550d050df7a0182916b93","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_3da550d050df7a0182916b93"],"opened":["4b72215b842870196f68169b12f656ff"]}');
INSERT INTO public.fsm_agent_journal VALUES (15032385541, 5, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '4b72215b842870196f68169b12f656ff', 'approved pay', NULL, -608987976, '{"closed":["4b72215b842870196f68169b12f656ff"]}');
INSERT INTO public.fsm_agent_journal VALUES (17179869186, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -2074801127, NULL);
INSERT INTO public.fsm_agent_journal VALUES (17179869185, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -2074801127, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (17179869188, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'ca8d72c355a71165191408381245767a', '', NULL, 456546771, NULL);
INSERT INTO public.fsm_agent_journal VALUES (17179869187, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 456546771, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_2fd192e9fc7e5616362d093e","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_2fd192e9fc7e5616362d093e"],"opened":["ca8d72c355a71165191408381245767a"]}');
INSERT INTO public.fsm_agent_journal VALUES (17179869189, 5, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', 'ca8d72c355a71165191408381245767a', 'approved pay', NULL, -266109331, '{"closed":["ca8d72c355a71165191408381245767a"]}');
INSERT INTO public.fsm_agent_journal VALUES (17179869190, 6, 'hold', 'resuming', 'resuming', 1767225600, NULL, NULL, '', NULL, -1844167011, NULL);
INSERT INTO public.fsm_agent_journal VALUES (19327352834, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -793347850, NULL);
INSERT INTO public.fsm_agent_journal VALUES (19327352833, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -793347850, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (19327352836, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'b5c5f5d21f7e6ab993b03cf237731eb7', '', NULL, 736694981, NULL);
INSERT INTO public.fsm_agent_journal VALUES (19327352835, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 736694981, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_827d8bdf7137a945d4312949","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_827d8bdf7137a945d4312949"],"opened":["b5c5f5d21f7e6ab993b03cf237731eb7"]}');
INSERT INTO public.fsm_agent_journal VALUES (21474836482, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 145235170, NULL);
INSERT INTO public.fsm_agent_journal VALUES (21474836481, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 145235170, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (21474836484, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '8f8e7f77f4e0312d609d0c52ee0afbab', '', NULL, 1153172176, NULL);
INSERT INTO public.fsm_agent_journal VALUES (57982058498, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -2015329875, NULL);
INSERT INTO public.fsm_agent_journal VALUES (21474836483, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 1153172176, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_3c67bfaf5168688c5c63cdac","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_3c67bfaf5168688c5c63cdac"],"opened":["8f8e7f77f4e0312d609d0c52ee0afbab"]}');
INSERT INTO public.fsm_agent_journal VALUES (23622320130, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1045037043, NULL);
INSERT INTO public.fsm_agent_journal VALUES (23622320129, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -1045037043, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (23622320132, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'df45823ecb4e8d1e20bb186d93985bd9', '', NULL, 2052848060, NULL);
INSERT INTO public.fsm_agent_journal VALUES (23622320131, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 2052848060, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_1f8adfae0a64b9a15d364212","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_1f8adfae0a64b9a15d364212"],"opened":["df45823ecb4e8d1e20bb186d93985bd9"]}');
INSERT INTO public.fsm_agent_journal VALUES (25769803778, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1684079308, NULL);
INSERT INTO public.fsm_agent_journal VALUES (25769803777, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 1684079308, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (25769803780, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '3dff173e1205f81806d1f68d7b352f48', '', NULL, -820097174, NULL);
INSERT INTO public.fsm_agent_journal VALUES (25769803779, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -820097174, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_ff87eae0938f9b7ca1c3b6a5","name":"pay","args":{"amount":"900"}}]}],"gated":["call_ff87eae0938f9b7ca1c3b6a5"],"opened":["3dff173e1205f81806d1f68d7b352f48"]}');
INSERT INTO public.fsm_agent_journal VALUES (25769803781, 5, 'approve', 'awaiting_input', 'awaiting_input', 1767225600, 'dana', '3dff173e1205f81806d1f68d7b352f48', 'voted for pay, which still needs finance', NULL, -1208985277, '{"voted":["3dff173e1205f81806d1f68d7b352f48"]}');
INSERT INTO public.fsm_agent_journal VALUES (27917287426, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -126172217, NULL);
INSERT INTO public.fsm_agent_journal VALUES (27917287425, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -126172217, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (27917287428, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '971425c11bafd10de6cfd0178bd1eb1f', '', NULL, 2126648444, NULL);
INSERT INTO public.fsm_agent_journal VALUES (27917287427, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 2126648444, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_41ec1f47418799abac37a5bd","name":"pay","args":{"amount":"900"}}]}],"gated":["call_41ec1f47418799abac37a5bd"],"opened":["971425c11bafd10de6cfd0178bd1eb1f"]}');
INSERT INTO public.fsm_agent_journal VALUES (27917287429, 5, 'approve', 'awaiting_input', 'awaiting_input', 1767225600, 'dana', '971425c11bafd10de6cfd0178bd1eb1f', 'changed amount from "900" to "750"; voted for pay, which still needs finance', NULL, 447927448, '{"edits":[["call_41ec1f47418799abac37a5bd","A person (dana) changed amount from \"900\" to \"750\" before approving, and the call ran with that change. Do not repeat it with the original arguments."]],"closed":["971425c11bafd10de6cfd0178bd1eb1f"],"gated":["call_41ec1f47418799abac37a5bd"],"opened":["e55c4d6323041d6f52a703ca5d60d182"],"voted":["e55c4d6323041d6f52a703ca5d60d182"]}');
INSERT INTO public.fsm_agent_journal VALUES (30064771074, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 404741628, NULL);
INSERT INTO public.fsm_agent_journal VALUES (30064771073, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 404741628, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (30064771075, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, -1565008595, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_e0c258fa951e36532c03d713","name":"ask_human","args":{"question":"Go on?"}}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (30064771077, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'fe809a03c27a7384264114f82c93882e', '', NULL, 1847620711, NULL);
INSERT INTO public.fsm_agent_journal VALUES (30064771076, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, 1847620711, '{"opened":["fe809a03c27a7384264114f82c93882e"]}');
INSERT INTO public.fsm_agent_journal VALUES (32212254722, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1045415654, NULL);
INSERT INTO public.fsm_agent_journal VALUES (32212254721, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 1045415654, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (32212254723, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling wire', NULL, 446464734, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_eb68718bb53da43d572046bf","name":"wire"}]}],"started":[["call_eb68718bb53da43d572046bf","c024b671299fd15e","eee887aeba6562e634a82ee1c62a31ba"]]}');
INSERT INTO public.fsm_agent_journal VALUES (32212254725, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '9bac8d9ba4c10845c207e51ecf661a29', '', NULL, 809397478, NULL);
INSERT INTO public.fsm_agent_journal VALUES (32212254724, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'no outcome from wire: InDoubt: the bank did not answer; wire is in doubt: InDoubt: the bank did not answer', NULL, 809397478, '{"opened":["9bac8d9ba4c10845c207e51ecf661a29"]}');
INSERT INTO public.fsm_agent_journal VALUES (34359738370, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1914156292, NULL);
INSERT INTO public.fsm_agent_journal VALUES (34359738369, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 1914156292, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (34359738371, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling nap', NULL, 1255256716, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_f557c58682d2b8ef71530ea1","name":"nap"}]}],"started":[["call_f557c58682d2b8ef71530ea1","a1f49e401413b238","f793735781a28bdb802649139db97d4a"]]}');
INSERT INTO public.fsm_agent_journal VALUES (34359738373, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '0cb6620743f68ff34c5e6fcecc08809d', '', NULL, 1488842427, NULL);
INSERT INTO public.fsm_agent_journal VALUES (34359738372, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'nap waits', NULL, 1488842427, '{"opened":["0cb6620743f68ff34c5e6fcecc08809d"]}');
INSERT INTO public.fsm_agent_journal VALUES (36507222018, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -280019134, NULL);
INSERT INTO public.fsm_agent_journal VALUES (36507222017, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -280019134, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (36507222019, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling invoice', NULL, -2025103542, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_889e3721cf76218adaf2165c","name":"invoice"}]}],"started":[["call_889e3721cf76218adaf2165c","fbb694d67426e4b6","f065edec1375f6213114ecb35372a371"]]}');
INSERT INTO public.fsm_agent_journal VALUES (36507222021, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '8b9908ffed6e297697f10cd75eb20ce5', '', NULL, -1504953080, NULL);
INSERT INTO public.fsm_agent_journal VALUES (36507222020, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'invoice waits', NULL, -1504953080, '{"opened":["8b9908ffed6e297697f10cd75eb20ce5"]}');
INSERT INTO public.fsm_agent_journal VALUES (38654705666, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -808639155, NULL);
INSERT INTO public.fsm_agent_journal VALUES (38654705665, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -808639155, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (38654705668, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'e523ff884fdc658cb408f7173e2e694e', 'calling payer', NULL, -184274400, '{"started":[["call_3f56dfe69b8f7d8bfea45674","7677ca2a95031838","c0f22cd0cb3dc8fa6dfff9b74739cc70"]],"opened":["e523ff884fdc658cb408f7173e2e694e"]}');
INSERT INTO public.fsm_agent_journal VALUES (38654705667, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -184274400, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_3f56dfe69b8f7d8bfea45674","name":"payer","args":{"input":"Pay it"}}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (40802189313, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -184274400, '{"input":"Pay it","messages":[{"role":"user","content":"Pay it"}]}');
INSERT INTO public.fsm_agent_journal VALUES (40802189314, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -661468407, NULL);
INSERT INTO public.fsm_agent_journal VALUES (40802189316, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '7b1ef006c1b5e8a8409221c79c412d31', '', NULL, -112322686, NULL);
INSERT INTO public.fsm_agent_journal VALUES (55834574852, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -1147751892, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Noted."}],"output":"Noted."}');
INSERT INTO public.fsm_agent_journal VALUES (40802189315, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -112322686, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_565cf55a33b5233604b2caad","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_565cf55a33b5233604b2caad"],"opened":["7b1ef006c1b5e8a8409221c79c412d31"]}');
INSERT INTO public.fsm_agent_journal VALUES (38654705669, 5, 'child', 'awaiting_input', 'awaiting_input', 1767225600, NULL, 'e523ff884fdc658cb408f7173e2e694e', 'payer waits for pay', NULL, -112322686, NULL);
INSERT INTO public.fsm_agent_journal VALUES (42949672962, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 495394595, NULL);
INSERT INTO public.fsm_agent_journal VALUES (42949672961, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 495394595, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (42949672964, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '14f1dd3ce83a67728cc3d06b92e3c6df', '', NULL, -1494675952, '{"gated":["review_3498c70805a2f092"],"opened":["14f1dd3ce83a67728cc3d06b92e3c6df"]}');
INSERT INTO public.fsm_agent_journal VALUES (42949672963, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -1494675952, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"A draft."}]}');
INSERT INTO public.fsm_agent_journal VALUES (45097156610, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, 'calling submit', 'draft', 2585262, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_cce44557ebff221eaa67a0d6","name":"submit"}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (45097156609, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', 'draft', 2585262, '{"input":"Go","vars":[[["what"],"taxi"]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (45097156612, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'b358a581576c58ffc7c86990d4997819', '', 'review', -696521528, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_1f54322017f1987d96c3f2ed","name":"accept"}]}],"gated":["call_1f54322017f1987d96c3f2ed"],"opened":["b358a581576c58ffc7c86990d4997819"]}');
INSERT INTO public.fsm_agent_journal VALUES (45097156611, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'submit returned; stage draft → review', 'review', -696521528, '{"messages":[{"role":"tool","content":"Done.","call_id":"call_cce44557ebff221eaa67a0d6"}],"moves":[["submit","draft","review"]]}');
INSERT INTO public.fsm_agent_journal VALUES (47244640258, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 118576597, NULL);
INSERT INTO public.fsm_agent_journal VALUES (47244640257, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 118576597, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (47244640259, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling book', NULL, 851153801, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_a6f20ed198e28f2c43149dce","name":"book","args":{"what":"hotel"}}]}],"started":[["call_a6f20ed198e28f2c43149dce","082934268723e38f","8da3372249a48fcf2bb2c38ac9c93c28"]]}');
INSERT INTO public.fsm_agent_journal VALUES (47244640260, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'book returned', NULL, 2076054073, '{"deeds":[{"id":"11851af1b21ed260","tool":"book","stage":null,"given":{"what":"hotel"},"args":{"what":"hotel"},"result":"B-17"}],"messages":[{"role":"tool","content":"B-17","call_id":"call_a6f20ed198e28f2c43149dce"}]}');
INSERT INTO public.fsm_agent_journal VALUES (47244640261, 5, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, -1510596720, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_20f5212cf7d62002c4606ae5","name":"ask_human","args":{"question":"Go on?"}}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (47244640263, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '137af02626a584eac96dcb4e7324ca9e', '', NULL, 2074234760, NULL);
INSERT INTO public.fsm_agent_journal VALUES (47244640262, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, 2074234760, '{"opened":["137af02626a584eac96dcb4e7324ca9e"]}');
INSERT INTO public.fsm_agent_journal VALUES (49392123905, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -425105940, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (49392123906, 2, 'steer', 'idle', 'idle', 1767225600, NULL, NULL, '', NULL, -1928369855, '{"queue":[["steering","f422f121b4c556bb","Be quick ☃\u0000"]]}');
INSERT INTO public.fsm_agent_journal VALUES (49392123907, 3, 'follow_up', 'idle', 'idle', 1767225600, NULL, NULL, '', NULL, -1225206273, '{"queue":[["follow_ups","9bada0630a3ce4e1","And then?"]]}');
INSERT INTO public.fsm_agent_journal VALUES (49392123908, 4, 'signal', 'idle', 'idle', 1767225600, NULL, NULL, 'signal paid', NULL, 735737032, '{"queue":[["signals","f9d6497da8032b5d","[\"paid\",{\"amount\":120}]"]]}');
INSERT INTO public.fsm_agent_journal VALUES (51539607554, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 644723178, NULL);
INSERT INTO public.fsm_agent_journal VALUES (51539607553, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 644723178, '{"input":"Add tea","messages":[{"role":"user","content":"Add tea"}]}');
INSERT INTO public.fsm_agent_journal VALUES (51539607555, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling add_to_cart', NULL, 1138031646, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_bd9e49e852d2e02a4fc45e6a","name":"add_to_cart","args":{"item":"tea"}}]}],"started":[["call_bd9e49e852d2e02a4fc45e6a","22493b961b403f57","9d0a31cb0f95d8c8740dc62486a90d3c"]]}');
INSERT INTO public.fsm_agent_journal VALUES (51539607556, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'add_to_cart returned', NULL, 327917731, '{"messages":[{"role":"tool","content":"added","call_id":"call_bd9e49e852d2e02a4fc45e6a"}]}');
INSERT INTO public.fsm_agent_journal VALUES (51539607557, 5, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 1176253718, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Noted."}],"output":"Noted."}');
INSERT INTO public.fsm_agent_journal VALUES (53687091202, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1463677869, NULL);
INSERT INTO public.fsm_agent_journal VALUES (53687091201, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1463677869, '{"input":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? ","messages":[{"role":"user","content":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? "}]}');
INSERT INTO public.fsm_agent_journal VALUES (53687091203, 3, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -1614215273, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Noted."}],"output":"Noted."}');
INSERT INTO public.fsm_agent_journal VALUES (55834574850, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1968159903, NULL);
INSERT INTO public.fsm_agent_journal VALUES (55834574849, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1968159903, '{"input":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? ","messages":[{"role":"user","content":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? "}]}');
INSERT INTO public.fsm_agent_journal VALUES (55834574851, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, '6 message(s) left the context window', NULL, 489310067, '{"summary":{"text":"SUMMARY: a parcel is late."}}');
INSERT INTO public.fsm_agent_journal VALUES (57982058497, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -2015329875, '{"input":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? ","messages":[{"role":"user","content":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? "}]}');
INSERT INTO public.fsm_agent_journal VALUES (57982058499, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, '2 message(s) left the context window', NULL, 58423854, '{"summary":{"text":"SUMMARY: a parcel is late."}}');
INSERT INTO public.fsm_agent_journal VALUES (57982058500, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -1265689414, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Noted."}],"output":"Noted."}');
INSERT INTO public.fsm_agent_journal VALUES (60129542146, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1649027609, NULL);
INSERT INTO public.fsm_agent_journal VALUES (60129542145, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1649027609, '{"input":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? ","messages":[{"role":"user","content":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? "}]}');
INSERT INTO public.fsm_agent_journal VALUES (60129542147, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, '2 message(s) left the context window', NULL, -941868543, '{"summary":{"text":"SUMMARY: a parcel is late."}}');
INSERT INTO public.fsm_agent_journal VALUES (60129542148, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -1949961179, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Noted."}],"output":"Noted."}');
INSERT INTO public.fsm_agent_journal VALUES (62277025794, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 304173831, NULL);
INSERT INTO public.fsm_agent_journal VALUES (62277025793, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 304173831, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (62277025796, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '467cacec67fb032f446dd11fc1557946', '', NULL, -1741044536, NULL);
INSERT INTO public.fsm_agent_journal VALUES (62277025795, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -1741044536, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_a63811a4be3dbf0bcc567abf","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_a63811a4be3dbf0bcc567abf"],"opened":["467cacec67fb032f446dd11fc1557946"]}');
INSERT INTO public.fsm_agent_journal VALUES (64424509442, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 611029605, NULL);
INSERT INTO public.fsm_agent_journal VALUES (64424509441, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 611029605, '{"input":"Go","vars":[[["budget"],300]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (64424509443, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling book', NULL, -985158768, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_6f55b853d6b80aa3b5e95d34","name":"book","args":{"what":"hotel"}}]}],"started":[["call_6f55b853d6b80aa3b5e95d34","27b3d4828f63935f","8da3372249a48fcf2bb2c38ac9c93c28"]]}');
INSERT INTO public.fsm_agent_journal VALUES (64424509444, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'book returned', NULL, -368464726, '{"deeds":[{"id":"fb3bf9ede7865ace","tool":"book","stage":null,"given":{"what":"hotel"},"args":{"what":"hotel"},"result":"B-17"}],"messages":[{"role":"tool","content":"B-17","call_id":"call_6f55b853d6b80aa3b5e95d34"}]}');
INSERT INTO public.fsm_agent_journal VALUES (64424509445, 5, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, 47496020, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_0150552d8fd3b951514e8046","name":"ask_human","args":{"question":"Go on?"}}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (64424509447, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '2d75b4abda60e18cf4608652add530e4', '', NULL, 229748488, NULL);
INSERT INTO public.fsm_agent_journal VALUES (64424509446, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, 229748488, '{"opened":["2d75b4abda60e18cf4608652add530e4"]}');
INSERT INTO public.fsm_agent_journal VALUES (64424509448, 8, 'follow_up', 'awaiting_input', 'awaiting_input', 1767225600, NULL, NULL, '', NULL, 1192899587, '{"queue":[["follow_ups","b1edd5787b9c60f7","And then?"]]}');
INSERT INTO public.fsm_agent_journal VALUES (66571993090, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, '2184d19cb0dae43cf0afe413a6bffe90', '', NULL, -2052418093, NULL);
INSERT INTO public.fsm_agent_journal VALUES (66571993089, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -2052418093, '{"submission":{"key":"waiting","tool":"credit"},"messages":[{"role":"assistant","calls":[{"id":"call_c1ac6c2875ed31b9ab4636e3","name":"credit","args":{"amount":"20"}}]}],"gated":["call_c1ac6c2875ed31b9ab4636e3"],"opened":["2184d19cb0dae43cf0afe413a6bffe90"],"input":{"amount":"20"}}');
INSERT INTO public.fsm_agent_journal VALUES (68719476738, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, 'bdac92eea5d32700607ec92253cbc23f', '', NULL, 1552317708, NULL);
INSERT INTO public.fsm_agent_journal VALUES (68719476737, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1552317708, '{"submission":{"key":"rejected","tool":"credit"},"messages":[{"role":"assistant","calls":[{"id":"call_eb4497dee3690ed0a229b241","name":"credit","args":{"amount":"20"}}]}],"gated":["call_eb4497dee3690ed0a229b241"],"opened":["bdac92eea5d32700607ec92253cbc23f"],"input":{"amount":"20"}}');
INSERT INTO public.fsm_agent_journal VALUES (68719476740, 4, 'stop', 'resuming', 'cancelled', 1767225600, NULL, NULL, '', NULL, 581262682, NULL);
INSERT INTO public.fsm_agent_journal VALUES (68719476739, 3, 'reject', 'awaiting_input', 'resuming', 1767225600, 'dana', 'bdac92eea5d32700607ec92253cbc23f', 'rejected credit; reason: Not ours.', NULL, 581262682, '{"closed":["bdac92eea5d32700607ec92253cbc23f"],"messages":[{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again. Their reason: Not ours.","call_id":"call_eb4497dee3690ed0a229b241","is_error":true}],"submission":{"key":"rejected","tool":"credit","status":"rejected","error":"dana rejected it: Not ours."}}');
INSERT INTO public.fsm_agent_journal VALUES (70866960386, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, 'ee3f4c7f314a8ec4f45350e6d74b26bd', '', NULL, -1282476143, NULL);
INSERT INTO public.fsm_agent_journal VALUES (70866960385, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1282476143, '{"submission":{"key":"edited","tool":"credit"},"messages":[{"role":"assistant","calls":[{"id":"call_19976539bf07573d3d8c2978","name":"credit","args":{"amount":"20"}}]}],"gated":["call_19976539bf07573d3d8c2978"],"opened":["ee3f4c7f314a8ec4f45350e6d74b26bd"],"input":{"amount":"20"}}');
INSERT INTO public.fsm_agent_journal VALUES (70866960387, 3, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', 'ee3f4c7f314a8ec4f45350e6d74b26bd', 'changed amount from "20" to "10"; approved credit', NULL, 92751831, '{"edits":[["call_19976539bf07573d3d8c2978","A person (dana) changed amount from \"20\" to \"10\" before approving, and the call ran with that change. Do not repeat it with the original arguments."]],"closed":["ee3f4c7f314a8ec4f45350e6d74b26bd"]}');
INSERT INTO public.fsm_agent_journal VALUES (103079215106, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -495682559, NULL);
INSERT INTO public.fsm_agent_journal VALUES (70866960388, 4, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling credit', NULL, 987015561, '{"started":[["call_19976539bf07573d3d8c2978","01828dea054793bf","ab108513551f760d36b40c700b0120c9"]]}');
INSERT INTO public.fsm_agent_journal VALUES (70866960390, 6, 'finish', 'running', 'done', 1767225600, NULL, NULL, '', NULL, 1153245228, NULL);
INSERT INTO public.fsm_agent_journal VALUES (70866960389, 5, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'credit returned', NULL, 1153245228, '{"output":"credited 10","messages":[{"role":"tool","content":"credited 10\n\n[A person (dana) changed amount from \"20\" to \"10\" before approving, and the call ran with that change. Do not repeat it with the original arguments.]","call_id":"call_19976539bf07573d3d8c2978"}],"submission":{"key":"edited","tool":"credit","status":"done","args":{"amount":"10"},"approved_by":["dana"],"edit":"A person (dana) changed amount from \"20\" to \"10\" before approving, and the call ran with that change. Do not repeat it with the original arguments."}}');
INSERT INTO public.fsm_agent_journal VALUES (73014444034, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, 'top_up is covered by the grant of dana; calling top_up', NULL, -570961951, '{"opened":["0f054455273ada5092269519c9294148"],"closed":["0f054455273ada5092269519c9294148"],"started":[["call_a55da7d359885f84fdf01fae","f98694d3d0d48e43","a77a410706f0d32e57c45b451e167233"]]}');
INSERT INTO public.fsm_agent_journal VALUES (73014444033, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -570961951, '{"submission":{"key":"doubt","tool":"top_up"},"messages":[{"role":"assistant","calls":[{"id":"call_a55da7d359885f84fdf01fae","name":"top_up","args":{"amount":60}}]}],"input":{"amount":"60"}}');
INSERT INTO public.fsm_agent_journal VALUES (73014444036, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '4b16d3a48823f3a8c94821f5fb6e5212', '', NULL, 1983156310, NULL);
INSERT INTO public.fsm_agent_journal VALUES (73014444035, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'no outcome from top_up: InDoubt: the bank did not answer; top_up is in doubt: InDoubt: the bank did not answer', NULL, 1983156310, '{"opened":["4b16d3a48823f3a8c94821f5fb6e5212"]}');
INSERT INTO public.fsm_agent_journal VALUES (75161927681, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1372503309, '{"submission":{"key":"ready","tool":"top_up"},"messages":[{"role":"assistant","calls":[{"id":"call_541e5ac857b6d9e4673c276c","name":"top_up","args":{"amount":30}}]}],"input":{"amount":"30"}}');
INSERT INTO public.fsm_agent_journal VALUES (77309411330, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, '921c5af5cfdb3dba8c7d2a2c777eafb7', '', NULL, 703151099, NULL);
INSERT INTO public.fsm_agent_journal VALUES (77309411329, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 703151099, '{"submission":{"key":"routed","tool":"top_up"},"messages":[{"role":"assistant","calls":[{"id":"call_06fea27b5bf76dbe533c6767","name":"top_up","args":{"amount":70}}]}],"gated":["call_06fea27b5bf76dbe533c6767"],"opened":["921c5af5cfdb3dba8c7d2a2c777eafb7"],"input":{"amount":"70"}}');
INSERT INTO public.fsm_agent_journal VALUES (79456894978, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1104383215, NULL);
INSERT INTO public.fsm_agent_journal VALUES (79456894977, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1104383215, '{"input":["Go",{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}],"files":[{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}],"messages":[{"role":"user","content":"Go","files":[{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (79456894979, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, 651581637, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_b4994658f6ea4b557374827d","name":"ask_human","args":{"question":"Go on?"}}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (79456894981, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '1b6e6c3f2a5e07d597d58867baf9e947', '', NULL, 1447521959, NULL);
INSERT INTO public.fsm_agent_journal VALUES (79456894980, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, 1447521959, '{"opened":["1b6e6c3f2a5e07d597d58867baf9e947"]}');
INSERT INTO public.fsm_agent_journal VALUES (79456894982, 6, 'follow_up', 'awaiting_input', 'awaiting_input', 1767225600, NULL, NULL, '', NULL, -478706320, '{"files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}],"queue":[["follow_ups","58ed9105010e3de7",{"role":"user","content":"And this.","files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}]}]]}');
INSERT INTO public.fsm_agent_journal VALUES (81604378626, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, '6d5f4b5ac22b71034c1cedefa173ef60', '', NULL, -1438396534, NULL);
INSERT INTO public.fsm_agent_journal VALUES (81604378625, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1438396534, '{"files":[{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}],"submission":{"key":"edited","tool":"archive"},"messages":[{"role":"assistant","calls":[{"id":"call_36f46412500438918dfd4626","name":"archive","args":{"scan":{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}}}]}],"gated":["call_36f46412500438918dfd4626"],"opened":["6d5f4b5ac22b71034c1cedefa173ef60"],"input":{"scan":{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}}}');
INSERT INTO public.fsm_agent_journal VALUES (81604378627, 3, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '6d5f4b5ac22b71034c1cedefa173ef60', 'changed scan from {"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5} to {"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}; approved archive', NULL, 1522722624, '{"files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}],"edits":[["call_36f46412500438918dfd4626","A person (dana) changed scan from {\"digest\":\"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e\",\"media_type\":\"text/plain\",\"name\":\"first.txt\",\"size\":5} to {\"digest\":\"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4\",\"media_type\":\"text/plain\",\"name\":\"second.txt\",\"size\":6} before approving, and the call ran with that change. Do not repeat it with the original arguments."]],"closed":["6d5f4b5ac22b71034c1cedefa173ef60"]}');
INSERT INTO public.fsm_agent_journal VALUES (83751862274, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1611308205, NULL);
INSERT INTO public.fsm_agent_journal VALUES (83751862273, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1611308205, '{"input":"unasked","messages":[{"role":"user","content":"unasked"}]}');
INSERT INTO public.fsm_agent_journal VALUES (83751862275, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling later; later waits in the background, in run bfc023a390ee1887b849e2ebb06e4f1b', NULL, 1491330872, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_8150ebea97884cf38fef5514","name":"later","args":{"what":"unasked"}}]},{"role":"tool","content":"The call has not happened yet. It waits in the background, for approval if it needs that, and you will be told its outcome. Go on with the conversation, and do not make the call again.","call_id":"call_8150ebea97884cf38fef5514"}],"started":[["call_8150ebea97884cf38fef5514","b31f12d53bb08a34","72f13d7a50d1bcf3298f309b507f4e6b"]]}');
INSERT INTO public.fsm_agent_journal VALUES (85899345921, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1491330872, '{"submission":{"key":"background/4830972ef057b0887c101ec17135c6e1","tool":"later"},"messages":[{"role":"assistant","calls":[{"id":"call_3bca7bb121e2ff641e47a8a2","name":"later","args":{"what":"unasked"}}]}],"input":{"what":"unasked"}}');
INSERT INTO public.fsm_agent_journal VALUES (83751862276, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 1746869818, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (85899345922, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, 'calling later', NULL, 1237944077, '{"started":[["call_3bca7bb121e2ff641e47a8a2","3201720df6b4f323","72f13d7a50d1bcf3298f309b507f4e6b"]]}');
INSERT INTO public.fsm_agent_journal VALUES (85899345924, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, '', NULL, 1596678604, '{"queue":[["follow_ups","10ff837164e8e574",{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"unasked\"}: done]\ndid unasked","outcome":{"run_id":"bfc023a390ee1887b849e2ebb06e4f1b","call_id":"call_8150ebea97884cf38fef5514","tool":"later","status":"done"}}]]}');
INSERT INTO public.fsm_agent_journal VALUES (85899345923, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'later returned', NULL, 1596678604, '{"output":"did unasked","messages":[{"role":"tool","content":"did unasked","call_id":"call_3bca7bb121e2ff641e47a8a2"}],"submission":{"key":"background/4830972ef057b0887c101ec17135c6e1","tool":"later","status":"done"}}');
INSERT INTO public.fsm_agent_journal VALUES (85899345925, 5, 'forward', 'done', 'done', 1767225600, NULL, NULL, '', NULL, 1596678604, '{"queue":[["follow_ups",0,1]]}');
INSERT INTO public.fsm_agent_journal VALUES (88046829569, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1596678604, '{"input":"[The outcome of the background call of later with {\"what\":\"unasked\"}: done]\ndid unasked","messages":[{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"unasked\"}: done]\ndid unasked","outcome":{"run_id":"bfc023a390ee1887b849e2ebb06e4f1b","call_id":"call_8150ebea97884cf38fef5514","tool":"later","status":"done"}}]}');
INSERT INTO public.fsm_agent_journal VALUES (88046829570, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 685461386, NULL);
INSERT INTO public.fsm_agent_journal VALUES (88046829571, 3, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -1628918847, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (90194313218, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -530650174, NULL);
INSERT INTO public.fsm_agent_journal VALUES (90194313217, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -530650174, '{"input":"a","messages":[{"role":"user","content":"a"}]}');
INSERT INTO public.fsm_agent_journal VALUES (90194313219, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling later; later waits in the background, in run 866df783ced6428d230f15e646cad762', NULL, -1254661996, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_efab01d1307f4967ed43a0d1","name":"later","args":{"what":"a"}}]},{"role":"tool","content":"The call has not happened yet. It waits in the background, for approval if it needs that, and you will be told its outcome. Go on with the conversation, and do not make the call again.","call_id":"call_efab01d1307f4967ed43a0d1"}],"started":[["call_efab01d1307f4967ed43a0d1","3d53054d997a59e0","65d396397de31708ecd0d34d0f09a981"]]}');
INSERT INTO public.fsm_agent_journal VALUES (92341796866, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, '5f001f425426196f7c6cadb65051c2f1', '', NULL, -1254661996, NULL);
INSERT INTO public.fsm_agent_journal VALUES (92341796865, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1254661996, '{"submission":{"key":"background/a12edf3c5e3ec1dc15f62f41b38c6933","tool":"later"},"messages":[{"role":"assistant","calls":[{"id":"call_710c28097c236cb81b4e938c","name":"later","args":{"what":"a"}}]}],"gated":["call_710c28097c236cb81b4e938c"],"opened":["5f001f425426196f7c6cadb65051c2f1"],"input":{"what":"a"}}');
INSERT INTO public.fsm_agent_journal VALUES (90194313220, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -1294142570, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (94489280514, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1899448484, NULL);
INSERT INTO public.fsm_agent_journal VALUES (94489280513, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1899448484, '{"input":"b","messages":[{"role":"user","content":"b"}]}');
INSERT INTO public.fsm_agent_journal VALUES (94489280515, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling later; later waits in the background, in run 33553f3c8b81f0226d7808950618f6a1', NULL, 1549410785, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_139d4e48f05024630604de88","name":"later","args":{"what":"b"}}]},{"role":"tool","content":"The call has not happened yet. It waits in the background, for approval if it needs that, and you will be told its outcome. Go on with the conversation, and do not make the call again.","call_id":"call_139d4e48f05024630604de88"}],"started":[["call_139d4e48f05024630604de88","bcb1088fc9094ef4","d29efb88a6557a2d90c657de9b430aab"]]}');
INSERT INTO public.fsm_agent_journal VALUES (96636764162, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, 'a40bb5dabdb3cb498d8c17f70f3938de', '', NULL, 1549410785, NULL);
INSERT INTO public.fsm_agent_journal VALUES (96636764161, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1549410785, '{"submission":{"key":"background/40255863417d159cfcce6b2afe9b0514","tool":"later"},"messages":[{"role":"assistant","calls":[{"id":"call_c1b25b8cc54d6204d3a3b702","name":"later","args":{"what":"b"}}]}],"gated":["call_c1b25b8cc54d6204d3a3b702"],"opened":["a40bb5dabdb3cb498d8c17f70f3938de"],"input":{"what":"b"}}');
INSERT INTO public.fsm_agent_journal VALUES (94489280516, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -936028489, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (98784247810, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1354354390, NULL);
INSERT INTO public.fsm_agent_journal VALUES (98784247809, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1354354390, '{"input":"c","messages":[{"role":"user","content":"c"}]}');
INSERT INTO public.fsm_agent_journal VALUES (98784247811, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling later; later waits in the background, in run 1d8805bf1d448d9e0c42e35881b9533b', NULL, -312698645, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_d698d6ea4c7fe4d987b95a53","name":"later","args":{"what":"c"}}]},{"role":"tool","content":"The call has not happened yet. It waits in the background, for approval if it needs that, and you will be told its outcome. Go on with the conversation, and do not make the call again.","call_id":"call_d698d6ea4c7fe4d987b95a53"}],"started":[["call_d698d6ea4c7fe4d987b95a53","b6b50393010aa3b9","e59468edf1239ff86c217ff4dba112e4"]]}');
INSERT INTO public.fsm_agent_journal VALUES (100931731458, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, '18e128c308668e06b01f5944d6c1558b', '', NULL, -312698645, NULL);
INSERT INTO public.fsm_agent_journal VALUES (100931731457, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -312698645, '{"submission":{"key":"background/e1747260f33b94117113e7c1aedc6c5f","tool":"later"},"messages":[{"role":"assistant","calls":[{"id":"call_8029603011958ae13c2979e1","name":"later","args":{"what":"c"}}]}],"gated":["call_8029603011958ae13c2979e1"],"opened":["18e128c308668e06b01f5944d6c1558b"],"input":{"what":"c"}}');
INSERT INTO public.fsm_agent_journal VALUES (98784247812, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -2144775358, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (92341796868, 4, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling later', NULL, 1643902509, '{"started":[["call_710c28097c236cb81b4e938c","d66768a7d649d7ca","65d396397de31708ecd0d34d0f09a981"]]}');
INSERT INTO public.fsm_agent_journal VALUES (92341796867, 3, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '5f001f425426196f7c6cadb65051c2f1', 'approved later', NULL, 1643902509, '{"closed":["5f001f425426196f7c6cadb65051c2f1"]}');
INSERT INTO public.fsm_agent_journal VALUES (92341796870, 6, 'finish', 'running', 'done', 1767225600, NULL, NULL, '', NULL, -1804396482, '{"queue":[["follow_ups","75a4d315ea391ea1",{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"a\"}: done]\ndid a","outcome":{"run_id":"866df783ced6428d230f15e646cad762","call_id":"call_efab01d1307f4967ed43a0d1","tool":"later","status":"done"}}]]}');
INSERT INTO public.fsm_agent_journal VALUES (92341796869, 5, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'later returned', NULL, -1804396482, '{"output":"did a","messages":[{"role":"tool","content":"did a","call_id":"call_710c28097c236cb81b4e938c"}],"submission":{"key":"background/a12edf3c5e3ec1dc15f62f41b38c6933","tool":"later","status":"done","approved_by":["dana"]}}');
INSERT INTO public.fsm_agent_journal VALUES (92341796871, 7, 'forward', 'done', 'done', 1767225600, NULL, NULL, '', NULL, -1804396482, '{"queue":[["follow_ups",0,1]]}');
INSERT INTO public.fsm_agent_journal VALUES (103079215105, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1804396482, '{"input":"[The outcome of the background call of later with {\"what\":\"a\"}: done]\ndid a","messages":[{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"a\"}: done]\ndid a","outcome":{"run_id":"866df783ced6428d230f15e646cad762","call_id":"call_efab01d1307f4967ed43a0d1","tool":"later","status":"done"}}]}');
INSERT INTO public.fsm_agent_journal VALUES (103079215107, 3, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -1590707938, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (105226698754, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1520570485, NULL);
INSERT INTO public.fsm_agent_journal VALUES (105226698753, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1520570485, '{"input":"Ask","messages":[{"role":"user","content":"Ask"}]}');
INSERT INTO public.fsm_agent_journal VALUES (105226698755, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, 1797122389, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_0846e8c7232b748108f02767","name":"ask_human","args":{"question":"Go on?"}}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (105226698757, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '3511d518047bed8fc953bccfefd1fc45', '', NULL, 860788993, NULL);
INSERT INTO public.fsm_agent_journal VALUES (105226698756, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, 860788993, '{"opened":["3511d518047bed8fc953bccfefd1fc45"]}');
INSERT INTO public.fsm_agent_journal VALUES (96636764164, 4, 'stop', 'resuming', 'cancelled', 1767225600, NULL, NULL, '', NULL, -1118473726, '{"queue":[["follow_ups","0ba99b11fae244f2",{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"b\"}: rejected]\nA person (dana) declined this call. Nothing ran. Do not ask for the same again.","is_error":true,"outcome":{"run_id":"33553f3c8b81f0226d7808950618f6a1","call_id":"call_139d4e48f05024630604de88","tool":"later","status":"rejected"}}]]}');
INSERT INTO public.fsm_agent_journal VALUES (96636764163, 3, 'reject', 'awaiting_input', 'resuming', 1767225600, 'dana', 'a40bb5dabdb3cb498d8c17f70f3938de', 'rejected later', NULL, -1118473726, '{"closed":["a40bb5dabdb3cb498d8c17f70f3938de"],"messages":[{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again.","call_id":"call_c1b25b8cc54d6204d3a3b702","is_error":true}],"submission":{"key":"background/40255863417d159cfcce6b2afe9b0514","tool":"later","status":"rejected","error":"dana rejected it."}}');
INSERT INTO public.fsm_agent_journal VALUES (96636764165, 5, 'forward', 'cancelled', 'cancelled', 1767225600, NULL, NULL, '', NULL, -1118473726, '{"queue":[["follow_ups",0,1]]}');
INSERT INTO public.fsm_agent_journal VALUES (105226698758, 6, 'outcome', 'awaiting_input', 'awaiting_input', 1767225600, NULL, NULL, 'the background call of later is rejected', NULL, -1118473726, '{"queue":[["follow_ups","824959668e4162ce",{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"b\"}: rejected]\nA person (dana) declined this call. Nothing ran. Do not ask for the same again.","is_error":true,"outcome":{"run_id":"33553f3c8b81f0226d7808950618f6a1","call_id":"call_139d4e48f05024630604de88","tool":"later","status":"rejected"}}]]}');
INSERT INTO public.fsm_agent_journal VALUES (107374182402, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1900450429, NULL);
INSERT INTO public.fsm_agent_journal VALUES (107374182401, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1900450429, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (107374182404, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '563981c1b7a6880490830796efbb2f1a', 'calling writer; calling writer', NULL, -1741180179, '{"started":[["call_f2d8e3394b6b7cf0e75fe288","3358789ff8983178","32a5383108763b8211643a33a40b275f"],["call_af4d2e3e05dc6ba514e326cc","2b495bf89fda0ffb","32a5383108763b8211643a33a40b275f"]],"opened":["563981c1b7a6880490830796efbb2f1a","b0c647a8e9e5239871a506217f1f442d"]}');
INSERT INTO public.fsm_agent_journal VALUES (107374182403, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -1741180179, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_f2d8e3394b6b7cf0e75fe288","name":"writer","args":{"input":"Write"}},{"id":"call_af4d2e3e05dc6ba514e326cc","name":"writer","args":{"input":"Write"}}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (109521666049, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1741180179, '{"input":"Write","messages":[{"role":"user","content":"Write"}]}');
INSERT INTO public.fsm_agent_journal VALUES (111669149697, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1741180179, '{"input":"Write","messages":[{"role":"user","content":"Write"}]}');
INSERT INTO public.fsm_agent_journal VALUES (109521666050, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -398975372, NULL);
INSERT INTO public.fsm_agent_journal VALUES (111669149698, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -2015699394, NULL);
INSERT INTO public.fsm_agent_journal VALUES (109521666052, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '4c9b10c2c7e01c9b630deed503646341', '', NULL, -569364270, '{"gated":["review_56a982050690ab70"],"opened":["4c9b10c2c7e01c9b630deed503646341"]}');
INSERT INTO public.fsm_agent_journal VALUES (109521666051, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -569364270, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"A draft."}]}');
INSERT INTO public.fsm_agent_journal VALUES (107374182405, 5, 'child', 'awaiting_input', 'awaiting_input', 1767225600, NULL, '563981c1b7a6880490830796efbb2f1a', 'writer waits for review', NULL, -569364270, NULL);
INSERT INTO public.fsm_agent_journal VALUES (111669149700, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '51dc280af39a360008fcfb552fcf83a1', '', NULL, 409306743, '{"gated":["review_eed139265fa2c568"],"opened":["51dc280af39a360008fcfb552fcf83a1"]}');
INSERT INTO public.fsm_agent_journal VALUES (111669149699, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 409306743, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"A draft."}]}');
INSERT INTO public.fsm_agent_journal VALUES (107374182406, 6, 'child', 'awaiting_input', 'awaiting_input', 1767225600, NULL, 'b0c647a8e9e5239871a506217f1f442d', 'writer waits for review', NULL, 409306743, NULL);
INSERT INTO public.fsm_agent_journal VALUES (113816633347, 3, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '9a19627b5a9fd095abdcd4cb10e8c344', '', 'new', -1291945834, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_60e842fe8e613f7bc543b1e9","name":"review","args":{"what":"forked"}}]}],"gated":["call_60e842fe8e613f7bc543b1e9"],"opened":["9a19627b5a9fd095abdcd4cb10e8c344"]}');
INSERT INTO public.fsm_agent_journal VALUES (113816633346, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', 'new', -1291945834, NULL);
INSERT INTO public.fsm_agent_journal VALUES (113816633345, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', 'new', -1291945834, '{"input":"Go","vars":[[["what"],"forked"]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (113816633349, 5, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling review; calling window', 'new', -645065640, '{"parallel":[{"call_id":"call_60e842fe8e613f7bc543b1e9","given":{"what":"forked"},"args":{"what":"forked"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"}}],"gated":["branch_legal:call_60e842fe8e613f7bc543b1e9"],"opened":["98eb55670fe5f165bc0b8cd4ac70dc13"],"started":[["branch_window:call_60e842fe8e613f7bc543b1e9","580af6da1fc07bf4","46972c16a5c64ec09e0dbb45e017f0f9"]]}');
INSERT INTO public.fsm_agent_journal VALUES (113816633348, 4, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '9a19627b5a9fd095abdcd4cb10e8c344', 'approved review', 'new', -645065640, '{"closed":["9a19627b5a9fd095abdcd4cb10e8c344"]}');
INSERT INTO public.fsm_agent_journal VALUES (113816633351, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '98eb55670fe5f165bc0b8cd4ac70dc13', '', 'new', 746913880, NULL);
INSERT INTO public.fsm_agent_journal VALUES (113816633350, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'window returned', 'new', 746913880, '{"deeds":[{"id":"0246e97544eb4f71","tool":"window","stage":null,"given":{"what":"forked"},"args":{"what":"forked"},"result":"forked","policy":[{"branch":"its edge"}],"branch":{"name":"window","tool":"review","call_id":"call_60e842fe8e613f7bc543b1e9","stage":"new"}}],"vars":[[["window"],"forked"]],"early":[{"role":"tool","content":"forked","call_id":"branch_window:call_60e842fe8e613f7bc543b1e9"}]}');
INSERT INTO public.fsm_agent_journal VALUES (115964116995, 3, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '054311733f595e181894896704ddf6e8', '', 'new', -207763948, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_c68136c437726dde4837dd66","name":"review","args":{"what":"rolling back"}}]}],"gated":["call_c68136c437726dde4837dd66"],"opened":["054311733f595e181894896704ddf6e8"]}');
INSERT INTO public.fsm_agent_journal VALUES (115964116994, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', 'new', -207763948, NULL);
INSERT INTO public.fsm_agent_journal VALUES (115964116993, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', 'new', -207763948, '{"input":"Go","vars":[[["what"],"rolling back"]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (115964116997, 5, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling review; calling window', 'new', 672625918, '{"parallel":[{"call_id":"call_c68136c437726dde4837dd66","given":{"what":"rolling back"},"args":{"what":"rolling back"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"}}],"gated":["branch_legal:call_c68136c437726dde4837dd66"],"opened":["a8a11f703565be5f7f27f002226e0963"],"started":[["branch_window:call_c68136c437726dde4837dd66","d9c2fbead12f174d","e49320eb2fd1f5c31bb77d0814cc7d68"]]}');
INSERT INTO public.fsm_agent_journal VALUES (115964116996, 4, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '054311733f595e181894896704ddf6e8', 'approved review', 'new', 672625918, '{"closed":["054311733f595e181894896704ddf6e8"]}');
INSERT INTO public.fsm_agent_journal VALUES (115964116999, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'a8a11f703565be5f7f27f002226e0963', '', 'new', -1921587070, NULL);
INSERT INTO public.fsm_agent_journal VALUES (115964116998, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'window returned', 'new', -1921587070, '{"deeds":[{"id":"4688a1a134975732","tool":"window","stage":null,"given":{"what":"rolling back"},"args":{"what":"rolling back"},"result":"rolling back","policy":[{"branch":"its edge"}],"branch":{"name":"window","tool":"review","call_id":"call_c68136c437726dde4837dd66","stage":"new"}}],"vars":[[["window"],"rolling back"]],"early":[{"role":"tool","content":"rolling back","call_id":"branch_window:call_c68136c437726dde4837dd66"}]}');
INSERT INTO public.fsm_agent_journal VALUES (115964117000, 8, 'reject', 'awaiting_input', 'resuming', 1767225600, 'dana', 'a8a11f703565be5f7f27f002226e0963', 'rejected legal; review is rolled back', 'new', -2081351038, '{"closed":["a8a11f703565be5f7f27f002226e0963"],"parallel":[{"call_id":"call_c68136c437726dde4837dd66","given":{"what":"rolling back"},"args":{"what":"rolling back"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"},"declined":"legal"}],"early":[{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again.","call_id":"branch_legal:call_c68136c437726dde4837dd66","is_error":true}]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600643, 3, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '2964814ac6f924c7d1b9aeaa85340533', '', 'new', 1975857253, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_d8f2fc38a4448e182f541a54","name":"review","args":{"what":"rolled back"}}]}],"gated":["call_d8f2fc38a4448e182f541a54"],"opened":["2964814ac6f924c7d1b9aeaa85340533"]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600642, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', 'new', 1975857253, NULL);
INSERT INTO public.fsm_agent_journal VALUES (118111600641, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', 'new', 1975857253, '{"input":"Go","vars":[[["what"],"rolled back"]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600645, 5, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling review; calling window', 'new', -1823101234, '{"parallel":[{"call_id":"call_d8f2fc38a4448e182f541a54","given":{"what":"rolled back"},"args":{"what":"rolled back"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"}}],"gated":["branch_legal:call_d8f2fc38a4448e182f541a54"],"opened":["f62af33723675fea2c3321a31aa7cd4e"],"started":[["branch_window:call_d8f2fc38a4448e182f541a54","f3b9fbb9d6978798","87379b0bf9bd76685beed91d6dc4984b"]]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600644, 4, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '2964814ac6f924c7d1b9aeaa85340533', 'approved review', 'new', -1823101234, '{"closed":["2964814ac6f924c7d1b9aeaa85340533"]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600647, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'f62af33723675fea2c3321a31aa7cd4e', '', 'new', -303807818, NULL);
INSERT INTO public.fsm_agent_journal VALUES (118111600646, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'window returned', 'new', -303807818, '{"deeds":[{"id":"aa29cb1561dcf084","tool":"window","stage":null,"given":{"what":"rolled back"},"args":{"what":"rolled back"},"result":"rolled back","policy":[{"branch":"its edge"}],"branch":{"name":"window","tool":"review","call_id":"call_d8f2fc38a4448e182f541a54","stage":"new"}}],"vars":[[["window"],"rolled back"]],"early":[{"role":"tool","content":"rolled back","call_id":"branch_window:call_d8f2fc38a4448e182f541a54"}]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600649, 9, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling undo_window', 'new', 1325447721, NULL);
INSERT INTO public.fsm_agent_journal VALUES (118111600648, 8, 'reject', 'awaiting_input', 'resuming', 1767225600, 'dana', 'f62af33723675fea2c3321a31aa7cd4e', 'rejected legal; review is rolled back', 'new', 1325447721, '{"closed":["f62af33723675fea2c3321a31aa7cd4e"],"parallel":[{"call_id":"call_d8f2fc38a4448e182f541a54","given":{"what":"rolled back"},"args":{"what":"rolled back"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"},"declined":"legal"}],"early":[{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again.","call_id":"branch_legal:call_d8f2fc38a4448e182f541a54","is_error":true}]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600651, 11, 'finish', 'running', 'done', 1767225600, NULL, NULL, '', 'dropped', -599998530, '{"output":"dropped"}');
INSERT INTO public.fsm_agent_journal VALUES (118111600650, 10, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'undo_window returned; window is undone; stage new → dropped', 'dropped', -599998530, '{"rolled_back":["aa29cb1561dcf084"],"undone":["aa29cb1561dcf084"],"early":[{"role":"tool","content":"The call ran, and was undone.","call_id":"branch_window:call_d8f2fc38a4448e182f541a54","is_error":true}],"messages":[{"role":"tool","content":"Branch legal did not succeed: A person (dana) declined this call. Nothing ran. Do not ask for the same again.\nWhat became of the branches: {\"window\":\"The call ran, and was undone.\"}","call_id":"call_d8f2fc38a4448e182f541a54","is_error":true}],"moves":[["review","new","dropped"]]}');
INSERT INTO public.fsm_agent_journal VALUES (120259084290, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1643445678, NULL);
INSERT INTO public.fsm_agent_journal VALUES (120259084289, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1643445678, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (120259084291, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling charge', NULL, 194054161, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_c21c2237bb09c00a7bffd44c","name":"charge"}]}],"started":[["call_c21c2237bb09c00a7bffd44c","0d85207dfec1f93b","4c42bd3aad10fef38ada396be511cb56"]]}');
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
INSERT INTO public.fsm_agent_outbox VALUES (1, 0, '', '467cacec67fb032f446dd11fc1557946', 1767225601, 1, '{"id":"467cacec67fb032f446dd11fc1557946","run_id":"untold","agent":"payer","kind":"approval","tool":"pay","call_id":"call_a63811a4be3dbf0bcc567abf","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}');
INSERT INTO public.fsm_agent_runs VALUES (7, 'resuming', '', 'payer', 'resuming', 5, 1, 1767225600, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","deciders":["dana"],"calls":[{"id":"call_3da550d050df7a0182916b93","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"4b72215b842870196f68169b12f656ff","run_id":"resuming","agent":"payer","kind":"approval","status":"approved","tool":"pay","call_id":"call_3da550d050df7a0182916b93","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"4b72215b842870196f68169b12f656ff","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"gated":true,"votes":[{"name":"dana","roles":["finance"]}]}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (2, 'done', '', 'payer', 'done', 8, 2, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","deciders":["dana"],"effects":3,"turn":2}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (1, 'removed', '', '', 'removed', 8, 2, NULL, '', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (3, 'cancelled', '', 'payer', 'cancelled', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","deciders":["dana"],"effects":1,"ending":"cancelled","turn":1}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (4, 'failed', '', 'fragile', 'failed', 3, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"34ff6ea015972c396f08650c49469bd4","effects":1,"model_failures":1,"ending":"failed","error":"the model is unavailable"}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (5, 'backing-off', '', 'flaky', 'idle', 3, 1, 1767225660, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"d1dad91daea83d065b1d215576b2f0ee","effects":1,"model_failures":1,"not_before":1767225660.0}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (6, 'queued', '', 'payer', 'idle', 1, 0, 1767225600, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","next_claim":"start"}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (8, 'held', '', 'payer', 'resuming', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","deciders":["dana"],"calls":[{"id":"call_2fd192e9fc7e5616362d093e","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"ca8d72c355a71165191408381245767a","run_id":"held","agent":"payer","kind":"approval","status":"approved","tool":"pay","call_id":"call_2fd192e9fc7e5616362d093e","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"ca8d72c355a71165191408381245767a","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"gated":true,"votes":[{"name":"dana","roles":["finance"]}]}],"held":true,"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (9, 'approval', '', 'payer', 'awaiting_input', 4, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","calls":[{"id":"call_827d8bdf7137a945d4312949","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"b5c5f5d21f7e6ab993b03cf237731eb7","run_id":"approval","agent":"payer","kind":"approval","tool":"pay","call_id":"call_827d8bdf7137a945d4312949","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (10, 'expiring', '', 'payer', 'awaiting_input', 4, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","calls":[{"id":"call_3c67bfaf5168688c5c63cdac","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"8f8e7f77f4e0312d609d0c52ee0afbab","run_id":"expiring","agent":"payer","kind":"approval","tool":"pay","call_id":"call_3c67bfaf5168688c5c63cdac","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (11, 'approval', 'acme', 'payer', 'awaiting_input', 4, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","calls":[{"id":"call_1f8adfae0a64b9a15d364212","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"df45823ecb4e8d1e20bb186d93985bd9","run_id":"approval","agent":"payer","tenant":"acme","kind":"approval","tool":"pay","call_id":"call_1f8adfae0a64b9a15d364212","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (12, 'half-signed', '', 'treasurer', 'awaiting_input', 5, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b3e311820a7eab0409938545edc42287","started_by":"sam","deciders":["dana"],"calls":[{"id":"call_ff87eae0938f9b7ca1c3b6a5","tool":"pay","given":{"amount":"900"},"args":{"amount":"900"},"vetted":true,"action":{"id":"3dff173e1205f81806d1f68d7b352f48","run_id":"half-signed","agent":"treasurer","kind":"approval","tool":"pay","call_id":"call_ff87eae0938f9b7ca1c3b6a5","args":{"amount":"900"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0},{"roles":["finance"],"quorum":2}],"decisions":[{"action_id":"3dff173e1205f81806d1f68d7b352f48","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (13, 'edited', '', 'treasurer', 'awaiting_input', 5, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b3e311820a7eab0409938545edc42287","started_by":"sam","deciders":["dana"],"calls":[{"id":"call_41ec1f47418799abac37a5bd","tool":"pay","given":{"amount":"750"},"args":{"amount":"750"},"vetted":true,"action":{"id":"e55c4d6323041d6f52a703ca5d60d182","run_id":"edited","agent":"treasurer","kind":"approval","tool":"pay","call_id":"call_41ec1f47418799abac37a5bd","args":{"amount":"750"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0},{"roles":["finance"],"quorum":2}],"decisions":[{"action_id":"e55c4d6323041d6f52a703ca5d60d182","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","asked_at":"2026-01-01T00:00:00Z"},"gated":true,"edit":"A person (dana) changed amount from \"900\" to \"750\" before approving, and the call ran with that change. Do not repeat it with the original arguments."}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (17, 'wait', '', 'biller', 'awaiting_input', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"ca12f0bd25a5e00f178af8401ee13d0a","started_by":"sam","calls":[{"id":"call_889e3721cf76218adaf2165c","tool":"invoice","vetted":true,"action":{"id":"8b9908ffed6e297697f10cd75eb20ce5","run_id":"wait","agent":"biller","kind":"wait","tool":"invoice","call_id":"call_889e3721cf76218adaf2165c","args":{},"prompt":"Waiting for the signal paid.","started_by":"sam","signal":"paid","into":"payment","created_at":"2026-01-01T00:00:00Z"},"key":"aa625fb008c4d31ac0f54298d6eea912","attempt":1,"started_at":1767225600.0}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (14, 'question', '', 'asker', 'awaiting_input', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b1821e1ecfac76cd3a950bbe6dbf4011","started_by":"sam","calls":[{"id":"call_e0c258fa951e36532c03d713","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"fe809a03c27a7384264114f82c93882e","run_id":"question","agent":"asker","kind":"question","tool":"ask_human","call_id":"call_e0c258fa951e36532c03d713","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"},"key":"a0f6d381b9609078e6d88ef861fdea32","attempt":1,"started_at":1767225600.0}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (15, 'doubt', '', 'wirer', 'awaiting_input', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5ffd3e88ec9a6ba6a7373298eea036e5","started_by":"sam","calls":[{"id":"call_eb68718bb53da43d572046bf","tool":"wire","vetted":true,"action":{"id":"9bac8d9ba4c10845c207e51ecf661a29","run_id":"doubt","agent":"wirer","kind":"in_doubt","tool":"wire","call_id":"call_eb68718bb53da43d572046bf","args":{},"prompt":"It is unknown whether wire happened: InDoubt: the bank did not answer. Find out, and resolve this action.","started_by":"sam","doubt":{"about":"call","reason":"InDoubt: the bank did not answer","idempotency_key":"d1ffa73b6e9ed83e72b4338e4de49d78","started_at":"2026-01-01T00:00:00Z","attempts":1},"created_at":"2026-01-01T00:00:00Z"},"key":"d1ffa73b6e9ed83e72b4338e4de49d78","attempt":1,"started_at":1767225600.0,"recoveries":1,"last_error":"InDoubt: the bank did not answer","lost":[2],"unknown":true}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (16, 'timer', '', 'sleeper', 'awaiting_input', 5, 1, 1767312000, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"2e55fbb262866969611372e69bbec2ba","started_by":"sam","calls":[{"id":"call_f557c58682d2b8ef71530ea1","tool":"nap","vetted":true,"action":{"id":"0cb6620743f68ff34c5e6fcecc08809d","run_id":"timer","agent":"sleeper","kind":"wait","tool":"nap","call_id":"call_f557c58682d2b8ef71530ea1","args":{},"prompt":"Waiting for a timer.","started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-02T00:00:00Z"},"key":"79f6f43fbdd7e44a64d2125094985f65","attempt":1,"started_at":1767225600.0}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (48, '082e03279ececac3c85189fa3530946c', 'background', 'chatter', 'done', 3, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","session_id":"s","background":[{"run_id":"33553f3c8b81f0226d7808950618f6a1","caller_id":"05c7fb8c648741dbad24da5a85fa8e5e","call_id":"call_139d4e48f05024630604de88","tool":"later","digests":["d29efb88a6557a2d90c657de9b430aab","5a6a02570e4354e687b2fa217343dfa6"],"agent":"chatter"},{"run_id":"1d8805bf1d448d9e0c42e35881b9533b","caller_id":"a1ba4ded11754fc4923012aa416b03db","call_id":"call_d698d6ea4c7fe4d987b95a53","tool":"later","digests":["e59468edf1239ff86c217ff4dba112e4","b98cdeed4c8c74e12af4398c11ae7866"],"agent":"chatter"}],"unattended":1,"effects":1,"turn":1}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (19, '69265672db47e1a25003f9c294a98652', '', 'payer', 'awaiting_input', 4, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","started_by":"sam","parent":{"run_id":"parent","root_id":"parent","root_pk":18,"depth":1},"calls":[{"id":"call_565cf55a33b5233604b2caad","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"7b1ef006c1b5e8a8409221c79c412d31","run_id":"69265672db47e1a25003f9c294a98652","agent":"payer","kind":"approval","tool":"pay","call_id":"call_565cf55a33b5233604b2caad","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1}', NULL, 'parent', 18, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (18, 'parent', '', 'boss', 'awaiting_input', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"8f9bcf93aefc381db1db5139efd18b32","started_by":"sam","calls":[{"id":"call_3f56dfe69b8f7d8bfea45674","tool":"payer","given":{"input":"Pay it"},"args":{"input":"Pay it"},"vetted":true,"child":"payer","action":{"id":"e523ff884fdc658cb408f7173e2e694e","run_id":"parent","agent":"boss","kind":"child","tool":"payer","call_id":"call_3f56dfe69b8f7d8bfea45674","args":{"input":"Pay it"},"prompt":"Agent payer is at work, in run 69265672db47e1a25003f9c294a98652.","started_by":"sam","child_id":"69265672db47e1a25003f9c294a98652","created_at":"2026-01-01T00:00:00Z"},"key":"5a1f2c723ac796f4d0acfbc69688336d","attempt":1,"started_at":1767225600.0,"below":[{"id":"7b1ef006c1b5e8a8409221c79c412d31","run_id":"69265672db47e1a25003f9c294a98652","agent":"payer","kind":"approval","tool":"pay","call_id":"call_565cf55a33b5233604b2caad","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}],"child_tokens":[0,0,0]}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (20, 'review', '', 'writer', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"e1a14df509f760630cd1bff489b995d5","started_by":"sam","calls":[{"id":"review_3498c70805a2f092","tool":"review","given":{"output":"A draft."},"args":{"output":"A draft."},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"14f1dd3ce83a67728cc3d06b92e3c6df","run_id":"review","agent":"writer","kind":"approval","tool":"review","call_id":"review_3498c70805a2f092","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z"},"reviews":true,"gated":true,"vars_shown":"44136fa355b3678a1146ad16f7e8649e"}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (22, 'undo-owed', '', 'traveller', 'awaiting_input', 7, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"c0042f8d938fd3d5e1806b32a225899d","started_by":"sam","calls":[{"id":"call_20f5212cf7d62002c4606ae5","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"137af02626a584eac96dcb4e7324ca9e","run_id":"undo-owed","agent":"traveller","kind":"question","tool":"ask_human","call_id":"call_20f5212cf7d62002c4606ae5","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"},"key":"24e9f4916b21dbdd8d6a111aac085ed9","attempt":1,"started_at":1767225600.0}],"effects":4,"turn":2}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (21, 'workflow', '', 'form', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"3b2d08df691fff655ce051013488ca65","started_by":"sam","calls":[{"id":"call_1f54322017f1987d96c3f2ed","tool":"accept","vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"b358a581576c58ffc7c86990d4997819","run_id":"workflow","agent":"form","kind":"approval","tool":"accept","call_id":"call_1f54322017f1987d96c3f2ed","args":{},"prompt":"Go from review to accepted?","json_schema":{"additionalProperties":false,"properties":{},"title":"_done","type":"object"},"policy":[{"roles":["finance"]}],"started_by":"sam","move":{"source":"review","dest":"accepted"},"created_at":"2026-01-01T00:00:00Z"},"move":{"source":"review","dest":"accepted"},"gated":true,"vars_shown":"e1af9d0a69b18aefa736e31c9646b153"}],"effects":1,"turn":2,"stage":"review","automatic":true}', 'review', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (23, 'queues', '', 'biller', 'idle', 4, 0, 1767225600, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"ca12f0bd25a5e00f178af8401ee13d0a","steering":["Be quick ☃\u0000"],"follow_ups":["And then?"],"signals":["[\"paid\",{\"amount\":120}]"],"next_claim":"start"}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (25, 'chat-1', '', 'shop', 'done', 3, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"7f93ebdb27b380f1ae8eddf6402b300c","session_id":"chat","user":"ann","effects":1,"turn":1}', NULL, NULL, NULL, 'chat', 'ann', 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (24, 'chat-0', '', 'shop', 'done', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"cf3b0da64d39ec70d2074c60b863b93d","session_id":"chat","user":"ann","effects":3,"turn":2}', NULL, NULL, NULL, 'chat', 'ann', 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (26, 'chat-2', '', 'shop', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"7f93ebdb27b380f1ae8eddf6402b300c","session_id":"chat","user":"ann","effects":2,"turn":1,"cut":{"run_pk":26,"index":0,"summary_pk":26}}', NULL, NULL, NULL, 'chat', 'ann', 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (27, 'chat-3', '', 'shop', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"7f93ebdb27b380f1ae8eddf6402b300c","session_id":"chat","user":"ann","effects":2,"turn":1,"cut":{"run_pk":27,"index":0,"summary_pk":27},"first_cut":{"run_pk":26,"index":0,"summary_pk":26}}', NULL, NULL, NULL, 'chat', 'ann', 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (28, 'chat-4', '', 'shop', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"7f93ebdb27b380f1ae8eddf6402b300c","session_id":"chat","user":"ann","effects":2,"turn":1,"cut":{"run_pk":28,"index":0,"summary_pk":28},"first_cut":{"run_pk":27,"index":0,"summary_pk":27}}', NULL, NULL, NULL, 'chat', 'ann', 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (29, 'untold', '', 'payer', 'awaiting_input', 4, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","calls":[{"id":"call_a63811a4be3dbf0bcc567abf","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"467cacec67fb032f446dd11fc1557946","run_id":"untold","agent":"payer","kind":"approval","tool":"pay","call_id":"call_a63811a4be3dbf0bcc567abf","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1,"receivers":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (30, 'exported', '', 'traveller', 'awaiting_input', 8, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"34c6eee9d0b4458fb837f357993310b4","started_by":"sam","calls":[{"id":"call_0150552d8fd3b951514e8046","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"2d75b4abda60e18cf4608652add530e4","run_id":"exported","agent":"traveller","kind":"question","tool":"ask_human","call_id":"call_0150552d8fd3b951514e8046","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"},"key":"f6b1f863c7307f7e971cbeaaf822f4ca","attempt":1,"started_at":1767225600.0}],"follow_ups":["And then?"],"effects":4,"turn":2}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (31, 'a3f98846879e01a02c38b29c1b8fe74d', 'calls', 'tool:credit', 'awaiting_input', 2, 0, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b49f77e07de91525edae3d81452ae0d8","labels":{"ticket":"waiting"},"submission":{"key":"waiting","tool":"credit"},"calls":[{"id":"call_c1ac6c2875ed31b9ab4636e3","tool":"credit","given":{"amount":"20"},"args":{"amount":"20"},"vetted":true,"action":{"id":"2184d19cb0dae43cf0afe413a6bffe90","run_id":"a3f98846879e01a02c38b29c1b8fe74d","agent":"tool:credit","tenant":"calls","labels":{"ticket":"waiting"},"kind":"approval","tool":"credit","call_id":"call_c1ac6c2875ed31b9ab4636e3","args":{"amount":"20"},"prompt":"Run credit?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"credit","type":"object"},"policy":[{"when":"amount is over 5"}],"created_at":"2026-01-01T00:00:00Z"},"gated":true}],"next_claim":"start","automatic":true}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (32, '80fb6bf943468d73e4e64990191f9b61', 'calls', 'tool:credit', 'cancelled', 4, 0, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b49f77e07de91525edae3d81452ae0d8","deciders":["dana"],"labels":{"ticket":"rejected"},"submission":{"key":"rejected","tool":"credit","status":"rejected","error":"dana rejected it: Not ours."},"next_claim":"start","ending":"cancelled","automatic":true}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (33, '561ace39a3e9d27b1c3299df850f0105', 'calls', 'tool:credit', 'done', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b49f77e07de91525edae3d81452ae0d8","deciders":["dana"],"labels":{"ticket":"edited"},"submission":{"key":"edited","tool":"credit","status":"done","args":{"amount":"10"},"approved_by":["dana"],"edit":"A person (dana) changed amount from \"20\" to \"10\" before approving, and the call ran with that change. Do not repeat it with the original arguments."},"effects":1,"automatic":true}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (35, '15ca3928db54b868426577295e67ed30', 'grants', 'tool:top_up', 'idle', 1, 0, 1767225600, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"2a5c04025784eef44eab74bfde1c4b28","submission":{"key":"ready","tool":"top_up"},"calls":[{"id":"call_541e5ac857b6d9e4673c276c","tool":"top_up","given":{"amount":30},"args":{"amount":"30"},"vetted":true,"votes":[{"name":"dana","roles":["finance"],"grant_id":"19d8c4111360493c8377df3cca0bf97f"}],"grants":["19d8c4111360493c8377df3cca0bf97f"]}],"next_claim":"start","automatic":true}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (34, 'f4ab64029b2ae3c2a3f97e6590127b89', 'grants', 'tool:top_up', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"13f4d852393e1aa85b71e7186bc5172b","deciders":["dana"],"submission":{"key":"doubt","tool":"top_up"},"calls":[{"id":"call_a55da7d359885f84fdf01fae","tool":"top_up","given":{"amount":60},"args":{"amount":"60"},"vetted":true,"action":{"id":"4b16d3a48823f3a8c94821f5fb6e5212","run_id":"f4ab64029b2ae3c2a3f97e6590127b89","agent":"tool:top_up","tenant":"grants","kind":"in_doubt","tool":"top_up","call_id":"call_a55da7d359885f84fdf01fae","args":{"amount":"60"},"prompt":"It is unknown whether top_up happened: InDoubt: the bank did not answer. Find out, and resolve this action.","policy":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}],"doubt":{"about":"call","reason":"InDoubt: the bank did not answer","idempotency_key":"8aa162bd36c118a72751879e56036d16","started_at":"2026-01-01T00:00:00Z","attempts":1,"approved_by":["dana"]},"created_at":"2026-01-01T00:00:00Z"},"votes":[{"name":"dana","roles":["finance"],"grant_id":"19d8c4111360493c8377df3cca0bf97f"}],"grants":["19d8c4111360493c8377df3cca0bf97f"],"draws":[{"grant_id":"19d8c4111360493c8377df3cca0bf97f","granted_at":"2026-01-01T00:00:00Z","amounts":{"amount":"60"}}],"key":"8aa162bd36c118a72751879e56036d16","attempt":1,"started_at":1767225600.0,"recoveries":1,"last_error":"InDoubt: the bank did not answer","lost":[1],"unknown":true}],"effects":1,"automatic":true}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (36, 'e18d20857c51ad93f4aa161fb7a4ad3e', 'grants', 'tool:top_up', 'awaiting_input', 2, 0, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"9c55035aa0af614eee8fd1ee13106dde","submission":{"key":"routed","tool":"top_up"},"calls":[{"id":"call_06fea27b5bf76dbe533c6767","tool":"top_up","given":{"amount":70},"args":{"amount":"70"},"vetted":true,"action":{"id":"921c5af5cfdb3dba8c7d2a2c777eafb7","run_id":"e18d20857c51ad93f4aa161fb7a4ad3e","agent":"tool:top_up","tenant":"grants","kind":"approval","tool":"top_up","call_id":"call_06fea27b5bf76dbe533c6767","args":{"amount":"70"},"prompt":"Run top_up?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"top_up","type":"object"},"policy":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}],"created_at":"2026-01-01T00:00:00Z"},"gated":true,"routes":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}]}],"next_claim":"start","automatic":true}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (37, 'files', 'files', 'asker', 'awaiting_input', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"7b03c69ab4076b46043f4bf53fffebf2","calls":[{"id":"call_b4994658f6ea4b557374827d","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"1b6e6c3f2a5e07d597d58867baf9e947","run_id":"files","agent":"asker","tenant":"files","kind":"question","tool":"ask_human","call_id":"call_b4994658f6ea4b557374827d","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"created_at":"2026-01-01T00:00:00Z"},"key":"b0b71a1626e6e467bf9985336810e0a4","attempt":1,"started_at":1767225600.0}],"follow_ups":[{"role":"user","content":"And this.","files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}]}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (38, '561ace39a3e9d27b1c3299df850f0105', 'files', 'tool:archive', 'resuming', 3, 0, 1767225600, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"6f1db0dc0d86327ed34695e1c5579793","deciders":["dana"],"submission":{"key":"edited","tool":"archive"},"calls":[{"id":"call_36f46412500438918dfd4626","tool":"archive","given":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"args":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"vetted":true,"action":{"id":"6d5f4b5ac22b71034c1cedefa173ef60","run_id":"561ace39a3e9d27b1c3299df850f0105","agent":"tool:archive","tenant":"files","kind":"approval","status":"approved","tool":"archive","call_id":"call_36f46412500438918dfd4626","args":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"proposed_args":{"scan":{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}},"prompt":"Run archive?","json_schema":{"additionalProperties":false,"properties":{"scan":{"description":"The handle of a file in this conversation. It begins with file_.","format":"file","title":"Scan","type":"string"}},"required":["scan"],"title":"archive","type":"object"},"policy":[{}],"decisions":[{"action_id":"6d5f4b5ac22b71034c1cedefa173ef60","verdict":"approve","args":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana","files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}],"proposed_files":[{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}]},"gated":true,"votes":[{"name":"dana","roles":["finance"]}],"edit":"A person (dana) changed scan from {\"digest\":\"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e\",\"media_type\":\"text/plain\",\"name\":\"first.txt\",\"size\":5} to {\"digest\":\"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4\",\"media_type\":\"text/plain\",\"name\":\"second.txt\",\"size\":6} before approving, and the call ran with that change. Do not repeat it with the original arguments.","unchecked":["scan"]}],"next_claim":"start","automatic":true}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (40, 'bfc023a390ee1887b849e2ebb06e4f1b', 'background', 'chatter', 'done', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","session_id":"s","submission":{"key":"background/4830972ef057b0887c101ec17135c6e1","tool":"later","status":"done"},"background_call":{"run_id":"bfc023a390ee1887b849e2ebb06e4f1b","caller_id":"6a8e8fd3ed7947c4add6553c12d9a038","call_id":"call_8150ebea97884cf38fef5514","tool":"later","digests":["72f13d7a50d1bcf3298f309b507f4e6b","6eaba7afbe0e377dd54cfa956110b0a1"],"agent":"chatter"},"effects":1,"automatic":true}', NULL, NULL, 40, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (39, '6a8e8fd3ed7947c4add6553c12d9a038', 'background', 'chatter', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"f4e2486c055a8da8bfb6b254a0dc689a","session_id":"s","background":[{"run_id":"bfc023a390ee1887b849e2ebb06e4f1b","caller_id":"6a8e8fd3ed7947c4add6553c12d9a038","call_id":"call_8150ebea97884cf38fef5514","tool":"later","digests":["72f13d7a50d1bcf3298f309b507f4e6b","6eaba7afbe0e377dd54cfa956110b0a1"],"agent":"chatter"}],"effects":3,"turn":2}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (45, '33553f3c8b81f0226d7808950618f6a1', 'background', 'chatter', 'cancelled', 5, 0, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","deciders":["dana"],"session_id":"s","submission":{"key":"background/40255863417d159cfcce6b2afe9b0514","tool":"later","status":"rejected","error":"dana rejected it."},"background_call":{"run_id":"33553f3c8b81f0226d7808950618f6a1","caller_id":"05c7fb8c648741dbad24da5a85fa8e5e","call_id":"call_139d4e48f05024630604de88","tool":"later","digests":["d29efb88a6557a2d90c657de9b430aab","5a6a02570e4354e687b2fa217343dfa6"],"agent":"chatter"},"next_claim":"start","ending":"cancelled","automatic":true}', NULL, NULL, 45, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (41, '5958aaf086bb951592f881596c47c1e3', 'background', 'chatter', 'done', 3, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","session_id":"s","unattended":1,"effects":1,"turn":1}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (42, '6d9c3effef614ac5bdd104467531814b', 'background', 'chatter', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"82d9dab2de46aba78871415fbda08863","session_id":"s","background":[{"run_id":"866df783ced6428d230f15e646cad762","caller_id":"6d9c3effef614ac5bdd104467531814b","call_id":"call_efab01d1307f4967ed43a0d1","tool":"later","digests":["65d396397de31708ecd0d34d0f09a981","3b8a3a8c3a6be28676734ad6f8645d7c"],"agent":"chatter"}],"effects":3,"turn":2}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (44, '05c7fb8c648741dbad24da5a85fa8e5e', 'background', 'chatter', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"f1db27671288914e21b884393a65e869","session_id":"s","background":[{"run_id":"866df783ced6428d230f15e646cad762","caller_id":"6d9c3effef614ac5bdd104467531814b","call_id":"call_efab01d1307f4967ed43a0d1","tool":"later","digests":["65d396397de31708ecd0d34d0f09a981","3b8a3a8c3a6be28676734ad6f8645d7c"],"agent":"chatter"},{"run_id":"33553f3c8b81f0226d7808950618f6a1","caller_id":"05c7fb8c648741dbad24da5a85fa8e5e","call_id":"call_139d4e48f05024630604de88","tool":"later","digests":["d29efb88a6557a2d90c657de9b430aab","5a6a02570e4354e687b2fa217343dfa6"],"agent":"chatter"}],"effects":3,"turn":2}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (52, '2b9bfb52447479f1ac778baddec75efa', 'parallel', 'writer', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","parent":{"run_id":"team","root_id":"team","root_pk":50,"depth":1},"calls":[{"id":"review_eed139265fa2c568","tool":"review","given":{"output":"A draft."},"args":{"output":"A draft."},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"51dc280af39a360008fcfb552fcf83a1","run_id":"2b9bfb52447479f1ac778baddec75efa","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_eed139265fa2c568","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"},"reviews":true,"gated":true,"vars_shown":"44136fa355b3678a1146ad16f7e8649e"}],"effects":1,"turn":1}', NULL, 'team', 50, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (51, '9f4e37283d3ef8631b444bbd9752b3dc', 'parallel', 'writer', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","parent":{"run_id":"team","root_id":"team","root_pk":50,"depth":1},"calls":[{"id":"review_56a982050690ab70","tool":"review","given":{"output":"A draft."},"args":{"output":"A draft."},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"4c9b10c2c7e01c9b630deed503646341","run_id":"9f4e37283d3ef8631b444bbd9752b3dc","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_56a982050690ab70","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"},"reviews":true,"gated":true,"vars_shown":"44136fa355b3678a1146ad16f7e8649e"}],"effects":1,"turn":1}', NULL, 'team', 50, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (46, 'a1ba4ded11754fc4923012aa416b03db', 'background', 'chatter', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"6f941d2f0193d64ee637e35a49d592b5","session_id":"s","background":[{"run_id":"866df783ced6428d230f15e646cad762","caller_id":"6d9c3effef614ac5bdd104467531814b","call_id":"call_efab01d1307f4967ed43a0d1","tool":"later","digests":["65d396397de31708ecd0d34d0f09a981","3b8a3a8c3a6be28676734ad6f8645d7c"],"agent":"chatter"},{"run_id":"33553f3c8b81f0226d7808950618f6a1","caller_id":"05c7fb8c648741dbad24da5a85fa8e5e","call_id":"call_139d4e48f05024630604de88","tool":"later","digests":["d29efb88a6557a2d90c657de9b430aab","5a6a02570e4354e687b2fa217343dfa6"],"agent":"chatter"},{"run_id":"1d8805bf1d448d9e0c42e35881b9533b","caller_id":"a1ba4ded11754fc4923012aa416b03db","call_id":"call_d698d6ea4c7fe4d987b95a53","tool":"later","digests":["e59468edf1239ff86c217ff4dba112e4","b98cdeed4c8c74e12af4398c11ae7866"],"agent":"chatter"}],"effects":3,"turn":2}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (54, 'rolling back', 'parallel', 'change', 'resuming', 8, 2, 1767225600, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"f8fea1e52b2a93aeab2fb76e9e96f41e","deciders":["dana"],"calls":[{"id":"call_c68136c437726dde4837dd66","tool":"review","given":{"what":"rolling back"},"args":{"what":"rolling back"},"vetted":true,"safety":{"has_branches":true},"action":{"id":"054311733f595e181894896704ddf6e8","run_id":"rolling back","agent":"change","tenant":"parallel","kind":"approval","status":"approved","tool":"review","call_id":"call_c68136c437726dde4837dd66","args":{"what":"rolling back"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"054311733f595e181894896704ddf6e8","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"move":{"source":"new","dest":"made","on_reject":"dropped"},"gated":true,"votes":[{"name":"dana","roles":["finance"]}],"key":"4a3f5569ab73f4b746973f26233110b9","attempt":1,"started_at":1767225600.0,"cause":"legal"},{"id":"branch_window:call_c68136c437726dde4837dd66","tool":"window","given":{"what":"rolling back"},"args":{"what":"rolling back"},"vetted":true,"safety":{"undoable":true},"branch":{"name":"window","tool":"review","call_id":"call_c68136c437726dde4837dd66","stage":"new"},"inherited":[{"branch":"its edge"}],"key":"2458c585a514da1a130e3dc891cc283a","attempt":1,"started_at":1767225600.0,"deed_id":"4688a1a134975732","result":{"role":"tool","content":"rolling back","call_id":"branch_window:call_c68136c437726dde4837dd66"},"journalled":true},{"id":"branch_legal:call_c68136c437726dde4837dd66","tool":"legal","given":{"what":"rolling back"},"args":{"what":"rolling back"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"a8a11f703565be5f7f27f002226e0963","run_id":"rolling back","agent":"change","tenant":"parallel","kind":"approval","status":"rejected","tool":"legal","call_id":"branch_legal:call_c68136c437726dde4837dd66","args":{"what":"rolling back"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"decisions":[{"action_id":"a8a11f703565be5f7f27f002226e0963","verdict":"reject","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"branch":{"name":"legal","tool":"review","call_id":"call_c68136c437726dde4837dd66","stage":"new"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"branch":{"name":"legal","tool":"review","call_id":"call_c68136c437726dde4837dd66","stage":"new"},"gated":true,"inherited":[{"branch":"its edge"}],"result":{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again.","call_id":"branch_legal:call_c68136c437726dde4837dd66","is_error":true},"declined":true,"journalled":true},{"id":"undo_4688a1a134975732","tool":"undo_window","given":{"what":"rolling back"},"args":{"what":"rolling back"},"undoes":{"id":"4688a1a134975732","tool":"window","stage":null,"given":{"what":"rolling back"},"args":{"what":"rolling back"},"result":"rolling back","policy":[{"branch":"its edge"}],"branch":{"name":"window","tool":"review","call_id":"call_c68136c437726dde4837dd66","stage":"new"}}}],"effects":2,"turn":1,"stage":"new","automatic":true}', 'new', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (55, 'rolled back', 'parallel', 'change', 'done', 11, 3, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"d8a7be200b16f3e12f4789233cf78566","deciders":["dana"],"effects":3,"turn":1,"stage":"dropped","automatic":true}', 'dropped', NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (56, 'running', '', 'charger', 'running', 3, 1, 1767225630, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"367efa9e0e68deb9abce8d42a2d5204e","calls":[{"id":"call_c21c2237bb09c00a7bffd44c","tool":"charge","vetted":true,"safety":{"idempotent":true},"key":"3803a99c52ea047d8c0b5aa4d45bf430","attempt":1,"started_at":1767225600.0,"flight":2}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (43, '866df783ced6428d230f15e646cad762', 'background', 'chatter', 'done', 7, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","deciders":["dana"],"session_id":"s","submission":{"key":"background/a12edf3c5e3ec1dc15f62f41b38c6933","tool":"later","status":"done","approved_by":["dana"]},"background_call":{"run_id":"866df783ced6428d230f15e646cad762","caller_id":"6d9c3effef614ac5bdd104467531814b","call_id":"call_efab01d1307f4967ed43a0d1","tool":"later","digests":["65d396397de31708ecd0d34d0f09a981","3b8a3a8c3a6be28676734ad6f8645d7c"],"agent":"chatter"},"effects":1,"automatic":true}', NULL, NULL, 43, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (47, '1d8805bf1d448d9e0c42e35881b9533b', 'background', 'chatter', 'awaiting_input', 2, 0, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","session_id":"s","submission":{"key":"background/e1747260f33b94117113e7c1aedc6c5f","tool":"later"},"background_call":{"run_id":"1d8805bf1d448d9e0c42e35881b9533b","caller_id":"a1ba4ded11754fc4923012aa416b03db","call_id":"call_d698d6ea4c7fe4d987b95a53","tool":"later","digests":["e59468edf1239ff86c217ff4dba112e4","b98cdeed4c8c74e12af4398c11ae7866"],"agent":"chatter"},"calls":[{"id":"call_8029603011958ae13c2979e1","tool":"later","given":{"what":"c"},"args":{"what":"c"},"vetted":true,"action":{"id":"18e128c308668e06b01f5944d6c1558b","run_id":"1d8805bf1d448d9e0c42e35881b9533b","agent":"chatter","tenant":"background","kind":"approval","tool":"later","call_id":"call_8029603011958ae13c2979e1","args":{"what":"c"},"prompt":"Run later?","json_schema":{"additionalProperties":false,"properties":{"what":{"title":"What"}},"required":["what"],"title":"later","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"},"gated":true}],"next_claim":"start","automatic":true}', NULL, NULL, 47, 's', NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (49, 'asking', 'background', 'chatter', 'awaiting_input', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"c0aa8f8057bfbe4c20cb535536cbffd9","session_id":"s","background":[{"run_id":"33553f3c8b81f0226d7808950618f6a1","caller_id":"05c7fb8c648741dbad24da5a85fa8e5e","call_id":"call_139d4e48f05024630604de88","tool":"later","digests":["d29efb88a6557a2d90c657de9b430aab","5a6a02570e4354e687b2fa217343dfa6"],"agent":"chatter"},{"run_id":"1d8805bf1d448d9e0c42e35881b9533b","caller_id":"a1ba4ded11754fc4923012aa416b03db","call_id":"call_d698d6ea4c7fe4d987b95a53","tool":"later","digests":["e59468edf1239ff86c217ff4dba112e4","b98cdeed4c8c74e12af4398c11ae7866"],"agent":"chatter"}],"calls":[{"id":"call_0846e8c7232b748108f02767","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"3511d518047bed8fc953bccfefd1fc45","run_id":"asking","agent":"chatter","tenant":"background","kind":"question","tool":"ask_human","call_id":"call_0846e8c7232b748108f02767","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"created_at":"2026-01-01T00:00:00Z"},"key":"6d4d89830140faef11bc9dd1549bb785","attempt":1,"started_at":1767225600.0}],"follow_ups":[{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"b\"}: rejected]\nA person (dana) declined this call. Nothing ran. Do not ask for the same again.","is_error":true,"outcome":{"run_id":"33553f3c8b81f0226d7808950618f6a1","call_id":"call_139d4e48f05024630604de88","tool":"later","status":"rejected"}}],"effects":2,"turn":1}', NULL, NULL, NULL, 's', NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (53, 'forked', 'parallel', 'change', 'awaiting_input', 7, 2, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"af0c415360d6dfb8dcd38cdba44b3abf","deciders":["dana"],"calls":[{"id":"call_60e842fe8e613f7bc543b1e9","tool":"review","given":{"what":"forked"},"args":{"what":"forked"},"vetted":true,"safety":{"has_branches":true},"action":{"id":"9a19627b5a9fd095abdcd4cb10e8c344","run_id":"forked","agent":"change","tenant":"parallel","kind":"approval","status":"approved","tool":"review","call_id":"call_60e842fe8e613f7bc543b1e9","args":{"what":"forked"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"9a19627b5a9fd095abdcd4cb10e8c344","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"branching":true,"move":{"source":"new","dest":"made","on_reject":"dropped"},"gated":true,"votes":[{"name":"dana","roles":["finance"]}],"key":"dd4da8c259d9f32a73ce0b4c2ecb032a","attempt":1,"started_at":1767225600.0},{"id":"branch_window:call_60e842fe8e613f7bc543b1e9","tool":"window","given":{"what":"forked"},"args":{"what":"forked"},"vetted":true,"safety":{"undoable":true},"branch":{"name":"window","tool":"review","call_id":"call_60e842fe8e613f7bc543b1e9","stage":"new"},"inherited":[{"branch":"its edge"}],"key":"b7039512859a67009bbca954bce2dc7e","attempt":1,"started_at":1767225600.0,"deed_id":"0246e97544eb4f71","result":{"role":"tool","content":"forked","call_id":"branch_window:call_60e842fe8e613f7bc543b1e9"},"journalled":true},{"id":"branch_legal:call_60e842fe8e613f7bc543b1e9","tool":"legal","given":{"what":"forked"},"args":{"what":"forked"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"98eb55670fe5f165bc0b8cd4ac70dc13","run_id":"forked","agent":"change","tenant":"parallel","kind":"approval","tool":"legal","call_id":"branch_legal:call_60e842fe8e613f7bc543b1e9","args":{"what":"forked"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"branch":{"name":"legal","tool":"review","call_id":"call_60e842fe8e613f7bc543b1e9","stage":"new"},"created_at":"2026-01-01T00:00:00Z"},"branch":{"name":"legal","tool":"review","call_id":"call_60e842fe8e613f7bc543b1e9","stage":"new"},"gated":true,"inherited":[{"branch":"its edge"}]}],"effects":2,"turn":1,"stage":"new","automatic":true}', 'new', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (50, 'team', 'parallel', 'team', 'awaiting_input', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"4f8906cf3a4f109f8c00f6b7dcc297d1","calls":[{"id":"call_f2d8e3394b6b7cf0e75fe288","tool":"writer","given":{"input":"Write"},"args":{"input":"Write"},"vetted":true,"child":"writer","safety":{"parallel":true},"action":{"id":"563981c1b7a6880490830796efbb2f1a","run_id":"team","agent":"team","tenant":"parallel","kind":"child","tool":"writer","call_id":"call_f2d8e3394b6b7cf0e75fe288","args":{"input":"Write"},"prompt":"Agent writer is at work, in run 9f4e37283d3ef8631b444bbd9752b3dc.","child_id":"9f4e37283d3ef8631b444bbd9752b3dc","created_at":"2026-01-01T00:00:00Z"},"key":"9b3b2391c22d5e63d39687083205dc7e","attempt":1,"started_at":1767225600.0,"below":[{"id":"4c9b10c2c7e01c9b630deed503646341","run_id":"9f4e37283d3ef8631b444bbd9752b3dc","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_56a982050690ab70","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}],"child_tokens":[0,0,0]},{"id":"call_af4d2e3e05dc6ba514e326cc","tool":"writer","given":{"input":"Write"},"args":{"input":"Write"},"vetted":true,"child":"writer","safety":{"parallel":true},"action":{"id":"b0c647a8e9e5239871a506217f1f442d","run_id":"team","agent":"team","tenant":"parallel","kind":"child","tool":"writer","call_id":"call_af4d2e3e05dc6ba514e326cc","args":{"input":"Write"},"prompt":"Agent writer is at work, in run 2b9bfb52447479f1ac778baddec75efa.","child_id":"2b9bfb52447479f1ac778baddec75efa","created_at":"2026-01-01T00:00:00Z"},"key":"286649a3fc5c26468008f538323fd1de","attempt":1,"started_at":1767225600.0,"below":[{"id":"51dc280af39a360008fcfb552fcf83a1","run_id":"2b9bfb52447479f1ac778baddec75efa","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_eed139265fa2c568","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}],"child_tokens":[0,0,0]}],"effects":3,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_sessions VALUES ('', 'chat', 'ann', 28, 1767225600);
INSERT INTO public.fsm_agent_sessions VALUES ('background', 's', NULL, 49, 1767225600);
INSERT INTO public.fsm_agent_shared VALUES ('', '', 'orders', 1, '1');
INSERT INTO public.fsm_agent_shared VALUES ('', 'session:chat', 'vars', 1, '{"cart":["tea"]}');
INSERT INTO public.fsm_agent_shared VALUES ('', '', 'key of the charge', 1, '"3803a99c52ea047d8c0b5aa4d45bf430"');
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 2, 0);
INSERT INTO public.fsm_agent_terms VALUES (5345015096558619907, 2, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 2, 0);
INSERT INTO public.fsm_agent_terms VALUES (7434103873174441964, 2, 0);
INSERT INTO public.fsm_agent_terms VALUES (-93218054019484887, 2, 0);
INSERT INTO public.fsm_agent_terms VALUES (6650333909646963638, 2, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2254614252650249897, 2, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7625900921460880922, 2, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 3, 0);
INSERT INTO public.fsm_agent_terms VALUES (5345015096558619907, 3, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 3, 0);
INSERT INTO public.fsm_agent_terms VALUES (7434103873174441964, 3, 0);
INSERT INTO public.fsm_agent_terms VALUES (-93218054019484887, 3, 0);
INSERT INTO public.fsm_agent_terms VALUES (6650333909646963638, 3, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2254614252650249897, 3, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7625900921460880922, 3, 0);
INSERT INTO public.fsm_agent_terms VALUES (4881443037575182399, 4, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 4, 0);
INSERT INTO public.fsm_agent_terms VALUES (6407472388063025520, 5, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 5, 0);
INSERT INTO public.fsm_agent_terms VALUES (5345015096558619907, 6, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 6, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 7, 0);
INSERT INTO public.fsm_agent_terms VALUES (5345015096558619907, 7, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 7, 0);
INSERT INTO public.fsm_agent_terms VALUES (7434103873174441964, 7, 0);
INSERT INTO public.fsm_agent_terms VALUES (-93218054019484887, 7, 0);
INSERT INTO public.fsm_agent_terms VALUES (6650333909646963638, 7, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2254614252650249897, 7, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7625900921460880922, 7, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 8, 0);
INSERT INTO public.fsm_agent_terms VALUES (5345015096558619907, 8, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 8, 0);
INSERT INTO public.fsm_agent_terms VALUES (7434103873174441964, 8, 0);
INSERT INTO public.fsm_agent_terms VALUES (-93218054019484887, 8, 0);
INSERT INTO public.fsm_agent_terms VALUES (6650333909646963638, 8, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2254614252650249897, 8, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7625900921460880922, 8, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 9, 0);
INSERT INTO public.fsm_agent_terms VALUES (5345015096558619907, 9, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 9, 0);
INSERT INTO public.fsm_agent_terms VALUES (7434103873174441964, 9, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1655506888475141658, 9, 0);
INSERT INTO public.fsm_agent_terms VALUES (-93218054019484887, 9, 0);
INSERT INTO public.fsm_agent_terms VALUES (6650333909646963638, 9, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2254614252650249897, 9, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 10, 0);
INSERT INTO public.fsm_agent_terms VALUES (5345015096558619907, 10, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 10, 0);
INSERT INTO public.fsm_agent_terms VALUES (7434103873174441964, 10, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1655506888475141658, 10, 0);
INSERT INTO public.fsm_agent_terms VALUES (-93218054019484887, 10, 0);
INSERT INTO public.fsm_agent_terms VALUES (6650333909646963638, 10, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2254614252650249897, 10, 0);
INSERT INTO public.fsm_agent_terms VALUES (-419484949977273810, 11, 0);
INSERT INTO public.fsm_agent_terms VALUES (3036296738191757458, 11, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7916539161008206764, 11, 0);
INSERT INTO public.fsm_agent_terms VALUES (-3005438326910200062, 11, 0);
INSERT INTO public.fsm_agent_terms VALUES (-9153134211403455775, 11, 0);
INSERT INTO public.fsm_agent_terms VALUES (-762291484603189472, 11, 0);
INSERT INTO public.fsm_agent_terms VALUES (5634593797068148868, 11, 0);
INSERT INTO public.fsm_agent_terms VALUES (-650739006677392854, 11, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 12, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5924700481237347288, 12, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 12, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1655506888475141658, 12, 0);
INSERT INTO public.fsm_agent_terms VALUES (-93218054019484887, 12, 0);
INSERT INTO public.fsm_agent_terms VALUES (784650631267248037, 12, 0);
INSERT INTO public.fsm_agent_terms VALUES (6650333909646963638, 12, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7625900921460880922, 12, 0);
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
INSERT INTO public.fsm_agent_terms VALUES (-6232653289778773189, 14, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 14, 0);
INSERT INTO public.fsm_agent_terms VALUES (1820453921878960675, 14, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7142068313673234865, 14, 0);
INSERT INTO public.fsm_agent_terms VALUES (5163035413644019914, 14, 0);
INSERT INTO public.fsm_agent_terms VALUES (-9096912733447774776, 14, 0);
INSERT INTO public.fsm_agent_terms VALUES (-3891018092766593514, 15, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 15, 0);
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
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 16, 0);
INSERT INTO public.fsm_agent_terms VALUES (-967413219453814476, 16, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 16, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4081283443820307232, 16, 0);
INSERT INTO public.fsm_agent_terms VALUES (5254876516231722120, 16, 0);
INSERT INTO public.fsm_agent_terms VALUES (7524478417960519686, 16, 0);
INSERT INTO public.fsm_agent_terms VALUES (311090767133755357, 16, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5048440719527284619, 16, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8159905137875119760, 17, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 17, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 17, 0);
INSERT INTO public.fsm_agent_terms VALUES (5254876516231722120, 17, 0);
INSERT INTO public.fsm_agent_terms VALUES (7524478417960519686, 17, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2096550336369488628, 17, 0);
INSERT INTO public.fsm_agent_terms VALUES (-640278773354784208, 17, 0);
INSERT INTO public.fsm_agent_terms VALUES (3112848968228294959, 17, 0);
INSERT INTO public.fsm_agent_terms VALUES (5827061402484797491, 17, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (-3041067650366965444, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (4987528701564032482, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (5345015096558619907, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (-3307399552732410435, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2043240436801378724, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (8972173440013077942, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (-93218054019484887, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (1743201010361963583, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (6650333909646963638, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5261128935378532010, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2550007830735057447, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (5345015096558619907, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (6650333909646963638, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2043240436801378724, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (7434103873174441964, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1655506888475141658, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (-93218054019484887, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2254614252650249897, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1655506888475141658, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 20, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 20, 0);
INSERT INTO public.fsm_agent_terms VALUES (3683352032348778186, 20, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4081283443820307232, 20, 0);
INSERT INTO public.fsm_agent_terms VALUES (4367600124212594443, 20, 0);
INSERT INTO public.fsm_agent_terms VALUES (-3718162446501288585, 20, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7994939286496032349, 20, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1655506888475141658, 20, 0);
INSERT INTO public.fsm_agent_terms VALUES (-3120562051877055134, 20, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1639645626140893089, 20, 0);
INSERT INTO public.fsm_agent_terms VALUES (6108387044098634090, 21, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 21, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 21, 0);
INSERT INTO public.fsm_agent_terms VALUES (4367600124212594443, 21, 0);
INSERT INTO public.fsm_agent_terms VALUES (5839898426547271622, 21, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4517662480630672852, 21, 0);
INSERT INTO public.fsm_agent_terms VALUES (500136974031349708, 21, 0);
INSERT INTO public.fsm_agent_terms VALUES (4735077468464118935, 21, 0);
INSERT INTO public.fsm_agent_terms VALUES (-3585670881353647838, 21, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 22, 0);
INSERT INTO public.fsm_agent_terms VALUES (3548040342891049572, 22, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 22, 0);
INSERT INTO public.fsm_agent_terms VALUES (1820453921878960675, 22, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7142068313673234865, 22, 0);
INSERT INTO public.fsm_agent_terms VALUES (5163035413644019914, 22, 0);
INSERT INTO public.fsm_agent_terms VALUES (-9096912733447774776, 22, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8159905137875119760, 23, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 23, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8000994377023609754, 24, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8515507276416749794, 24, 0);
INSERT INTO public.fsm_agent_terms VALUES (-6298573038144541352, 24, 0);
INSERT INTO public.fsm_agent_terms VALUES (974087452660790946, 24, 0);
INSERT INTO public.fsm_agent_terms VALUES (4475427833252384721, 25, 0);
INSERT INTO public.fsm_agent_terms VALUES (1867528499140058276, 25, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8000994377023609754, 25, 0);
INSERT INTO public.fsm_agent_terms VALUES (8972173440013077942, 25, 0);
INSERT INTO public.fsm_agent_terms VALUES (7606883665164711988, 25, 0);
INSERT INTO public.fsm_agent_terms VALUES (974087452660790946, 25, 0);
INSERT INTO public.fsm_agent_terms VALUES (4475427833252384721, 26, 0);
INSERT INTO public.fsm_agent_terms VALUES (1867528499140058276, 26, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8000994377023609754, 26, 0);
INSERT INTO public.fsm_agent_terms VALUES (8972173440013077942, 26, 0);
INSERT INTO public.fsm_agent_terms VALUES (7606883665164711988, 26, 0);
INSERT INTO public.fsm_agent_terms VALUES (974087452660790946, 26, 0);
INSERT INTO public.fsm_agent_terms VALUES (4475427833252384721, 27, 0);
INSERT INTO public.fsm_agent_terms VALUES (1867528499140058276, 27, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8000994377023609754, 27, 0);
INSERT INTO public.fsm_agent_terms VALUES (8972173440013077942, 27, 0);
INSERT INTO public.fsm_agent_terms VALUES (7606883665164711988, 27, 0);
INSERT INTO public.fsm_agent_terms VALUES (974087452660790946, 27, 0);
INSERT INTO public.fsm_agent_terms VALUES (4475427833252384721, 28, 0);
INSERT INTO public.fsm_agent_terms VALUES (1867528499140058276, 28, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8000994377023609754, 28, 0);
INSERT INTO public.fsm_agent_terms VALUES (8972173440013077942, 28, 0);
INSERT INTO public.fsm_agent_terms VALUES (7606883665164711988, 28, 0);
INSERT INTO public.fsm_agent_terms VALUES (974087452660790946, 28, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 29, 0);
INSERT INTO public.fsm_agent_terms VALUES (5345015096558619907, 29, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 29, 0);
INSERT INTO public.fsm_agent_terms VALUES (7434103873174441964, 29, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1655506888475141658, 29, 0);
INSERT INTO public.fsm_agent_terms VALUES (-93218054019484887, 29, 0);
INSERT INTO public.fsm_agent_terms VALUES (6650333909646963638, 29, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2254614252650249897, 29, 0);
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
INSERT INTO public.fsm_agent_terms VALUES (-7139068956526302185, 31, 0);
INSERT INTO public.fsm_agent_terms VALUES (8408691076614458597, 31, 0);
INSERT INTO public.fsm_agent_terms VALUES (1019902197608823796, 32, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8447465090746050144, 32, 0);
INSERT INTO public.fsm_agent_terms VALUES (6536201907933021149, 32, 0);
INSERT INTO public.fsm_agent_terms VALUES (8408691076614458597, 32, 0);
INSERT INTO public.fsm_agent_terms VALUES (3905859609474492340, 32, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8447465090746050144, 33, 0);
INSERT INTO public.fsm_agent_terms VALUES (6536201907933021149, 33, 0);
INSERT INTO public.fsm_agent_terms VALUES (8408691076614458597, 33, 0);
INSERT INTO public.fsm_agent_terms VALUES (6228275135006729402, 33, 0);
INSERT INTO public.fsm_agent_terms VALUES (3905859609474492340, 33, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2548525194316522774, 33, 0);
INSERT INTO public.fsm_agent_terms VALUES (4942198896291333454, 34, 0);
INSERT INTO public.fsm_agent_terms VALUES (-3575326726358820895, 34, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2195884386883232271, 34, 0);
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
INSERT INTO public.fsm_agent_terms VALUES (4942198896291333454, 36, 0);
INSERT INTO public.fsm_agent_terms VALUES (3433949602615584282, 36, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2195884386883232271, 36, 0);
INSERT INTO public.fsm_agent_terms VALUES (-3575326726358820895, 36, 0);
INSERT INTO public.fsm_agent_terms VALUES (6349786758855502735, 36, 0);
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
INSERT INTO public.fsm_agent_terms VALUES (-1736323366656649355, 39, 0);
INSERT INTO public.fsm_agent_terms VALUES (5428235853078012372, 39, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1736323366656649355, 40, 0);
INSERT INTO public.fsm_agent_terms VALUES (5428235853078012372, 40, 0);
INSERT INTO public.fsm_agent_terms VALUES (2686307173126212971, 41, 0);
INSERT INTO public.fsm_agent_terms VALUES (5604932703617283762, 41, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1736323366656649355, 41, 0);
INSERT INTO public.fsm_agent_terms VALUES (3856544177882647087, 41, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5471459551832483630, 41, 0);
INSERT INTO public.fsm_agent_terms VALUES (4336502747663743283, 41, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5353845584683679899, 41, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7435465231545908255, 41, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5523174126222894800, 41, 0);
INSERT INTO public.fsm_agent_terms VALUES (748173222772258399, 41, 0);
INSERT INTO public.fsm_agent_terms VALUES (5428235853078012372, 41, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5652032319164702754, 41, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1446037011692401004, 42, 0);
INSERT INTO public.fsm_agent_terms VALUES (5428235853078012372, 42, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5471459551832483630, 43, 0);
INSERT INTO public.fsm_agent_terms VALUES (-6204179203938500012, 43, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1446037011692401004, 43, 0);
INSERT INTO public.fsm_agent_terms VALUES (5428235853078012372, 43, 0);
INSERT INTO public.fsm_agent_terms VALUES (7366731197520397359, 44, 0);
INSERT INTO public.fsm_agent_terms VALUES (5428235853078012372, 44, 0);
INSERT INTO public.fsm_agent_terms VALUES (7366731197520397359, 45, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5471459551832483630, 45, 0);
INSERT INTO public.fsm_agent_terms VALUES (-6204179203938500012, 45, 0);
INSERT INTO public.fsm_agent_terms VALUES (5428235853078012372, 45, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2523960338912720459, 46, 0);
INSERT INTO public.fsm_agent_terms VALUES (5428235853078012372, 46, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2523960338912720459, 47, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5471459551832483630, 47, 0);
INSERT INTO public.fsm_agent_terms VALUES (-6204179203938500012, 47, 0);
INSERT INTO public.fsm_agent_terms VALUES (5997670523954404271, 47, 0);
INSERT INTO public.fsm_agent_terms VALUES (5428235853078012372, 47, 0);
INSERT INTO public.fsm_agent_terms VALUES (406203145879309277, 43, 0);
INSERT INTO public.fsm_agent_terms VALUES (2686307173126212971, 48, 0);
INSERT INTO public.fsm_agent_terms VALUES (5604932703617283762, 48, 0);
INSERT INTO public.fsm_agent_terms VALUES (3856544177882647087, 48, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5471459551832483630, 48, 0);
INSERT INTO public.fsm_agent_terms VALUES (4336502747663743283, 48, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5353845584683679899, 48, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7435465231545908255, 48, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1446037011692401004, 48, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5523174126222894800, 48, 0);
INSERT INTO public.fsm_agent_terms VALUES (748173222772258399, 48, 0);
INSERT INTO public.fsm_agent_terms VALUES (5428235853078012372, 48, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5652032319164702754, 48, 0);
INSERT INTO public.fsm_agent_terms VALUES (5428235853078012372, 49, 0);
INSERT INTO public.fsm_agent_terms VALUES (5981763496293521158, 49, 0);
INSERT INTO public.fsm_agent_terms VALUES (5124998872635960626, 49, 0);
INSERT INTO public.fsm_agent_terms VALUES (-3611607526902980887, 49, 0);
INSERT INTO public.fsm_agent_terms VALUES (-700231813936337892, 49, 0);
INSERT INTO public.fsm_agent_terms VALUES (5997670523954404271, 49, 0);
INSERT INTO public.fsm_agent_terms VALUES (406203145879309277, 45, 0);
INSERT INTO public.fsm_agent_terms VALUES (3991129313383855973, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4394135754295403637, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (4787480696191601469, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (8248458203144510230, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4633325740745687575, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (3474862552815774004, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (1693978545330575220, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (8153492267158595935, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (6967670936637366847, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (2033347882218504587, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1781081296368361715, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5899926169661790637, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (8153492267158595935, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (2033347882218504587, 51, 0);
INSERT INTO public.fsm_agent_terms VALUES (8153492267158595935, 52, 0);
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
INSERT INTO public.fsm_agent_terms VALUES (3985434824538683497, 53, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8217849345018750117, 53, 0);
INSERT INTO public.fsm_agent_terms VALUES (192555124243287220, 53, 0);
INSERT INTO public.fsm_agent_terms VALUES (1775285855357788084, 53, 0);
INSERT INTO public.fsm_agent_terms VALUES (-449758886546257053, 54, 0);
INSERT INTO public.fsm_agent_terms VALUES (8248458203144510230, 54, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4394135754295403637, 54, 0);
INSERT INTO public.fsm_agent_terms VALUES (3985434824538683497, 54, 0);
INSERT INTO public.fsm_agent_terms VALUES (6404063810208913607, 54, 0);
INSERT INTO public.fsm_agent_terms VALUES (-3151910869019902462, 54, 0);
INSERT INTO public.fsm_agent_terms VALUES (192555124243287220, 54, 0);
INSERT INTO public.fsm_agent_terms VALUES (1775285855357788084, 54, 0);
INSERT INTO public.fsm_agent_terms VALUES (-449758886546257053, 55, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4128851642902068581, 55, 0);
INSERT INTO public.fsm_agent_terms VALUES (8248458203144510230, 55, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4394135754295403637, 55, 0);
INSERT INTO public.fsm_agent_terms VALUES (3985434824538683497, 55, 0);
INSERT INTO public.fsm_agent_terms VALUES (-3151910869019902462, 55, 0);
INSERT INTO public.fsm_agent_terms VALUES (192555124243287220, 55, 0);
INSERT INTO public.fsm_agent_terms VALUES (1775285855357788084, 55, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1032585551228235546, 56, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 56, 0);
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
INSERT INTO public.fsm_agent_version VALUES ('0006');
SELECT pg_catalog.setval('public.fsm_agent_actions_pk_seq', 44, true);
SELECT pg_catalog.setval('public.fsm_agent_grants_pk_seq', 1, true);
SELECT pg_catalog.setval('public.fsm_agent_memories_pk_seq', 2, true);
SELECT pg_catalog.setval('public.fsm_agent_outbox_pk_seq', 1, true);
SELECT pg_catalog.setval('public.fsm_agent_runs_pk_seq', 56, true);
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
ALTER TABLE ONLY public.fsm_agent_runs
    ADD CONSTRAINT fsm_agent_runs_pkey PRIMARY KEY (pk);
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
CREATE INDEX fsm_agent_memories_expiry ON public.fsm_agent_memories USING btree (expires_at) WHERE (expires_at IS NOT NULL);
CREATE UNIQUE INDEX fsm_agent_memories_id ON public.fsm_agent_memories USING btree (tenant, owner, id);
CREATE INDEX fsm_agent_memories_scan ON public.fsm_agent_memories USING btree (tenant, owner, embedder, pk);
CREATE INDEX fsm_agent_outbox_action ON public.fsm_agent_outbox USING btree (action_id);
CREATE INDEX fsm_agent_outbox_due ON public.fsm_agent_outbox USING btree (receiver, due_at);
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
