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
INSERT INTO public.fsm_agent_actions VALUES (2, '182430981865b5909b908b470e6b05cb', '', 2, 'payer', 'approval', 'pay', 'approved', 0, '{"id":"182430981865b5909b908b470e6b05cb","run_id":"done","agent":"payer","kind":"approval","status":"approved","tool":"pay","call_id":"call_5b84821bcc3d116357b19d79","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"182430981865b5909b908b470e6b05cb","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (3, '8a722d6025bc1f4fb9e8a4934518454a', '', 3, 'payer', 'approval', 'pay', 'rejected', 0, '{"id":"8a722d6025bc1f4fb9e8a4934518454a","run_id":"cancelled","agent":"payer","kind":"approval","status":"rejected","tool":"pay","call_id":"call_d60efc898b99565d4b14f6b6","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"8a722d6025bc1f4fb9e8a4934518454a","verdict":"reject","reason":"Not ours.","stop":true,"by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana","closed_because":"Not ours."}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (4, 'e75dc6dcad7de7e18651908bd4752bc2', '', 7, 'payer', 'approval', 'pay', 'approved', 0, '{"id":"e75dc6dcad7de7e18651908bd4752bc2","run_id":"resuming","agent":"payer","kind":"approval","status":"approved","tool":"pay","call_id":"call_58b7b4a97bc272492901773e","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"e75dc6dcad7de7e18651908bd4752bc2","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (5, 'da25001206fbc5dffdfee393ad803883', '', 8, 'payer', 'approval', 'pay', 'approved', 0, '{"id":"da25001206fbc5dffdfee393ad803883","run_id":"held","agent":"payer","kind":"approval","status":"approved","tool":"pay","call_id":"call_a114b170c2ff65dc9a8bf03d","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"da25001206fbc5dffdfee393ad803883","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (6, '649d172685bd57d0f1f264225fed1bc8', '', 9, 'payer', 'approval', 'pay', 'pending', 0, '{"id":"649d172685bd57d0f1f264225fed1bc8","run_id":"approval","agent":"payer","kind":"approval","tool":"pay","call_id":"call_04c6ebdb6f89335ac8d1f6ce","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, -2908148825707779543);
INSERT INTO public.fsm_agent_actions VALUES (7, '000a7f867ba4069feefed4d7f9fb7ccb', '', 10, 'payer', 'approval', 'pay', 'pending', 0, '{"id":"000a7f867ba4069feefed4d7f9fb7ccb","run_id":"expiring","agent":"payer","kind":"approval","tool":"pay","call_id":"call_a7f3a5dc32a161f164d86bb6","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, -2908148825707779543);
INSERT INTO public.fsm_agent_actions VALUES (8, '465a3ae5fe027d4ed562b7369f79ec8e', 'acme', 11, 'payer', 'approval', 'pay', 'pending', 0, '{"id":"465a3ae5fe027d4ed562b7369f79ec8e","run_id":"approval","agent":"payer","tenant":"acme","kind":"approval","tool":"pay","call_id":"call_e0e757a78e2162a311cdeb29","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, -2908148825707779543);
INSERT INTO public.fsm_agent_actions VALUES (9, 'edc60f6692317c2b1754f9250ea34181', '', 12, 'treasurer', 'approval', 'pay', 'pending', 0, '{"id":"edc60f6692317c2b1754f9250ea34181","run_id":"half-signed","agent":"treasurer","kind":"approval","tool":"pay","call_id":"call_88f82ab31763354cbd6a2fb0","args":{"amount":"900"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0},{"roles":["finance"],"quorum":2}],"decisions":[{"action_id":"edc60f6692317c2b1754f9250ea34181","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, 7473701498765972384);
INSERT INTO public.fsm_agent_actions VALUES (11, '4c3ac894556de61be73a95ec3fcec707', '', 13, 'treasurer', 'approval', 'pay', 'pending', 0, '{"id":"4c3ac894556de61be73a95ec3fcec707","run_id":"edited","agent":"treasurer","kind":"approval","tool":"pay","call_id":"call_308825b7e8ff3847009b8ed3","args":{"amount":"750"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0},{"roles":["finance"],"quorum":2}],"decisions":[{"action_id":"4c3ac894556de61be73a95ec3fcec707","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","asked_at":"2026-01-01T00:00:00Z"}', 1767398400, 7473701498765972384);
INSERT INTO public.fsm_agent_actions VALUES (10, '34eddd7f779a2562abb12b0442ce69ac', '', 13, 'treasurer', 'approval', 'pay', 'withdrawn', 0, '{"id":"34eddd7f779a2562abb12b0442ce69ac","run_id":"edited","agent":"treasurer","kind":"approval","status":"withdrawn","tool":"pay","call_id":"call_308825b7e8ff3847009b8ed3","args":{"amount":"900"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0},{"roles":["finance"],"quorum":2}],"decisions":[{"action_id":"34eddd7f779a2562abb12b0442ce69ac","verdict":"approve","args":{"amount":"750"},"by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana","closed_because":"dana changed its arguments, and action 4c3ac894556de61be73a95ec3fcec707 took its place","replaced_by":"4c3ac894556de61be73a95ec3fcec707"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (12, '3ca360153409fb26db19840178ba1678', '', 14, 'asker', 'question', 'ask_human', 'pending', 1, '{"id":"3ca360153409fb26db19840178ba1678","run_id":"question","agent":"asker","kind":"question","tool":"ask_human","call_id":"call_dbf5e8d2eab92ee61a0c8eeb","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (13, 'b43895c20dd7198b24675527bf998e31', '', 15, 'wirer', 'in_doubt', 'wire', 'pending', 1, '{"id":"b43895c20dd7198b24675527bf998e31","run_id":"doubt","agent":"wirer","kind":"in_doubt","tool":"wire","call_id":"call_f2d5be2b786e223ce0c61441","args":{},"prompt":"It is unknown whether wire happened: InDoubt: the bank did not answer. Find out, and resolve this action.","started_by":"sam","doubt":{"about":"call","reason":"InDoubt: the bank did not answer","idempotency_key":"24e32639ba1b81fb58a6eaf514d8a95a","started_at":"2026-01-01T00:00:00Z","attempts":1},"created_at":"2026-01-01T00:00:00Z"}', NULL, 2776274805009371115);
INSERT INTO public.fsm_agent_actions VALUES (14, '679dd330a467191bb64088690cc3b4e2', '', 16, 'sleeper', 'wait', 'nap', 'pending', 1, '{"id":"679dd330a467191bb64088690cc3b4e2","run_id":"timer","agent":"sleeper","kind":"wait","tool":"nap","call_id":"call_6d59bdee12051a18a5576797","args":{},"prompt":"Waiting for a timer.","started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-02T00:00:00Z"}', 1767312000, 5521284002845624282);
INSERT INTO public.fsm_agent_actions VALUES (15, 'ae9050202300745f0f3a2361b8c6d9f7', '', 17, 'biller', 'wait', 'invoice', 'pending', 1, '{"id":"ae9050202300745f0f3a2361b8c6d9f7","run_id":"wait","agent":"biller","kind":"wait","tool":"invoice","call_id":"call_189335edf78dff5f1fd4b71b","args":{},"prompt":"Waiting for the signal paid.","started_by":"sam","signal":"paid","into":"payment","created_at":"2026-01-01T00:00:00Z"}', NULL, 5521284002845624282);
INSERT INTO public.fsm_agent_actions VALUES (16, 'c3aa842bccb5ea94b6e4b2c412854e6b', '', 18, 'boss', 'child', 'payer', 'pending', 1, '{"id":"c3aa842bccb5ea94b6e4b2c412854e6b","run_id":"parent","agent":"boss","kind":"child","tool":"payer","call_id":"call_7386df70d28ef7e8122a8391","args":{"input":"Pay it"},"prompt":"Agent payer is at work, in run f0039974b0e038458a90784a0348b06a.","started_by":"sam","child_id":"f0039974b0e038458a90784a0348b06a","created_at":"2026-01-01T00:00:00Z"}', NULL, -4640260518141316336);
INSERT INTO public.fsm_agent_actions VALUES (17, '3532805391545bd5c05fd764267cbf1d', '', 19, 'payer', 'approval', 'pay', 'pending', 0, '{"id":"3532805391545bd5c05fd764267cbf1d","run_id":"f0039974b0e038458a90784a0348b06a","agent":"payer","kind":"approval","tool":"pay","call_id":"call_10fed879fbae8c4a6376d0ef","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, -2908148825707779543);
INSERT INTO public.fsm_agent_actions VALUES (18, 'ea026c2e747ee49da7d9e11a5223b007', '', 20, 'writer', 'approval', 'review', 'pending', 0, '{"id":"ea026c2e747ee49da7d9e11a5223b007","run_id":"review","agent":"writer","kind":"approval","tool":"review","call_id":"review_d6ae4aa1bcec9537","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z"}', NULL, 1602510858948048843);
INSERT INTO public.fsm_agent_actions VALUES (19, '174822edc1977643cbed29ae54b168f5', '', 21, 'form', 'approval', 'accept', 'pending', 1, '{"id":"174822edc1977643cbed29ae54b168f5","run_id":"workflow","agent":"form","kind":"approval","tool":"accept","call_id":"call_0dc35a3719b87b97755c05b7","args":{},"prompt":"Go from review to accepted?","json_schema":{"additionalProperties":false,"properties":{},"title":"_done","type":"object"},"policy":[{"roles":["finance"]}],"started_by":"sam","move":{"source":"review","dest":"accepted"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 3733854663571867177);
INSERT INTO public.fsm_agent_actions VALUES (20, '732a2fa112d8d24122a9f3afe82d8401', '', 22, 'traveller', 'question', 'ask_human', 'pending', 1, '{"id":"732a2fa112d8d24122a9f3afe82d8401","run_id":"undo-owed","agent":"traveller","kind":"question","tool":"ask_human","call_id":"call_441df1496fa71cb58e3e0f20","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (21, '42a02b0b0dd9b7435e0365f39a038686', '', 29, 'payer', 'approval', 'pay', 'pending', 0, '{"id":"42a02b0b0dd9b7435e0365f39a038686","run_id":"untold","agent":"payer","kind":"approval","tool":"pay","call_id":"call_4db4a9649813a648f8f806ff","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, -2908148825707779543);
INSERT INTO public.fsm_agent_actions VALUES (22, '697156177d50129ac7d19cf3ffb0a34a', '', 30, 'traveller', 'question', 'ask_human', 'pending', 1, '{"id":"697156177d50129ac7d19cf3ffb0a34a","run_id":"exported","agent":"traveller","kind":"question","tool":"ask_human","call_id":"call_83be6842c8907614d57a3a77","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (23, '7e3c4968a1b53e90845fb71d23f243b6', 'calls', 31, 'tool:credit', 'approval', 'credit', 'pending', 0, '{"id":"7e3c4968a1b53e90845fb71d23f243b6","run_id":"a3f98846879e01a02c38b29c1b8fe74d","agent":"tool:credit","tenant":"calls","labels":{"ticket":"waiting"},"kind":"approval","tool":"credit","call_id":"call_49a8d05ac2eb1872c49bef1b","args":{"amount":"20"},"prompt":"Run credit?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"credit","type":"object"},"policy":[{"when":"amount is over 5"}],"created_at":"2026-01-01T00:00:00Z"}', NULL, -134777552906748255);
INSERT INTO public.fsm_agent_actions VALUES (24, 'e30695bf29593de70bc4785bd8a64480', 'calls', 32, 'tool:credit', 'approval', 'credit', 'rejected', 0, '{"id":"e30695bf29593de70bc4785bd8a64480","run_id":"80fb6bf943468d73e4e64990191f9b61","agent":"tool:credit","tenant":"calls","labels":{"ticket":"rejected"},"kind":"approval","status":"rejected","tool":"credit","call_id":"call_efb61a0fdd24d3fb2f1c1184","args":{"amount":"20"},"prompt":"Run credit?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"credit","type":"object"},"policy":[{"when":"amount is over 5"}],"decisions":[{"action_id":"e30695bf29593de70bc4785bd8a64480","verdict":"reject","reason":"Not ours.","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana","closed_because":"Not ours."}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (33, '382d5a32926ea2a4bcbb34993916ad18', 'background', 47, 'chatter', 'approval', 'later', 'pending', 0, '{"id":"382d5a32926ea2a4bcbb34993916ad18","run_id":"34c537c5648ab67bac7c5b745013d8e4","agent":"chatter","tenant":"background","kind":"approval","tool":"later","call_id":"call_9f5aa8cf00178a787272cc0d","args":{"what":"c"},"prompt":"Run later?","json_schema":{"additionalProperties":false,"properties":{"what":{"title":"What"}},"required":["what"],"title":"later","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}', NULL, 1602510858948048843);
INSERT INTO public.fsm_agent_actions VALUES (34, 'ea18a10442efca5a83cbbdf0ac8fa1b3', 'background', 49, 'chatter', 'question', 'ask_human', 'pending', 0, '{"id":"ea18a10442efca5a83cbbdf0ac8fa1b3","run_id":"asking","agent":"chatter","tenant":"background","kind":"question","tool":"ask_human","call_id":"call_7e0d3d7163c9a9d4b0239309","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (25, 'e3e4b40d30413226827b7abf7d13a461', 'calls', 33, 'tool:credit', 'approval', 'credit', 'approved', 0, '{"id":"e3e4b40d30413226827b7abf7d13a461","run_id":"561ace39a3e9d27b1c3299df850f0105","agent":"tool:credit","tenant":"calls","labels":{"ticket":"edited"},"kind":"approval","status":"approved","tool":"credit","call_id":"call_9a2f0203acec384310493a66","args":{"amount":"10"},"proposed_args":{"amount":"20"},"prompt":"Run credit?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"credit","type":"object"},"policy":[{"when":"amount is over 5"}],"decisions":[{"action_id":"e3e4b40d30413226827b7abf7d13a461","verdict":"approve","args":{"amount":"10"},"by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (26, '1dd9ac67efa9bd815a75deb0663c7248', 'grants', 34, 'tool:top_up', 'approval', 'top_up', 'approved', 1, '{"id":"1dd9ac67efa9bd815a75deb0663c7248","run_id":"f4ab64029b2ae3c2a3f97e6590127b89","agent":"tool:top_up","tenant":"grants","kind":"approval","status":"approved","tool":"top_up","call_id":"call_a2e96a4173e3f58c449e0b29","args":{"amount":"60"},"prompt":"Run top_up?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"top_up","type":"object"},"policy":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}],"standing":[{"grant_id":"0dd98d6918a241cb8bfe11cd0d228ee3","by":"dana","roles":["finance"],"used_at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (27, '96a61ba730a80be52e2139a19640e4a9', 'grants', 34, 'tool:top_up', 'in_doubt', 'top_up', 'pending', 1, '{"id":"96a61ba730a80be52e2139a19640e4a9","run_id":"f4ab64029b2ae3c2a3f97e6590127b89","agent":"tool:top_up","tenant":"grants","kind":"in_doubt","tool":"top_up","call_id":"call_a2e96a4173e3f58c449e0b29","args":{"amount":"60"},"prompt":"It is unknown whether top_up happened: InDoubt: the bank did not answer. Find out, and resolve this action.","policy":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}],"doubt":{"about":"call","reason":"InDoubt: the bank did not answer","idempotency_key":"158a38a8a77ab1fd59ed8718fcecf931","started_at":"2026-01-01T00:00:00Z","attempts":1,"approved_by":["dana"]},"created_at":"2026-01-01T00:00:00Z"}', NULL, 6743829659057334406);
INSERT INTO public.fsm_agent_actions VALUES (28, '245a3188f29ffd562257df7b75cda62a', 'grants', 36, 'tool:top_up', 'approval', 'top_up', 'pending', 1, '{"id":"245a3188f29ffd562257df7b75cda62a","run_id":"e18d20857c51ad93f4aa161fb7a4ad3e","agent":"tool:top_up","tenant":"grants","kind":"approval","tool":"top_up","call_id":"call_81290abcfa73aec06e80cd30","args":{"amount":"70"},"prompt":"Run top_up?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"top_up","type":"object"},"policy":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}],"created_at":"2026-01-01T00:00:00Z"}', NULL, 1141761636687385198);
INSERT INTO public.fsm_agent_actions VALUES (29, '52fe00f4e96fea48cf5010c45d299053', 'files', 37, 'asker', 'question', 'ask_human', 'pending', 0, '{"id":"52fe00f4e96fea48cf5010c45d299053","run_id":"files","agent":"asker","tenant":"files","kind":"question","tool":"ask_human","call_id":"call_88ad591b71bec11a7b323933","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (30, '7eac611e15934cc10adbade2825dd80f', 'files', 38, 'tool:archive', 'approval', 'archive', 'approved', 0, '{"id":"7eac611e15934cc10adbade2825dd80f","run_id":"561ace39a3e9d27b1c3299df850f0105","agent":"tool:archive","tenant":"files","kind":"approval","status":"approved","tool":"archive","call_id":"call_f794d23c81d56557a4b1bc74","args":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"proposed_args":{"scan":{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}},"prompt":"Run archive?","json_schema":{"additionalProperties":false,"properties":{"scan":{"description":"The handle of a file in this conversation. It begins with file_.","format":"file","title":"Scan","type":"string"}},"required":["scan"],"title":"archive","type":"object"},"policy":[{}],"decisions":[{"action_id":"7eac611e15934cc10adbade2825dd80f","verdict":"approve","args":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana","files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}],"proposed_files":[{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}]}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (31, '18b77d82948d95bb4169967d9cd286b4', 'background', 43, 'chatter', 'approval', 'later', 'approved', 0, '{"id":"18b77d82948d95bb4169967d9cd286b4","run_id":"7e1c64466df5a1829b2f924265efa4f8","agent":"chatter","tenant":"background","kind":"approval","status":"approved","tool":"later","call_id":"call_6ad4f036d2d2db538490c6ec","args":{"what":"a"},"prompt":"Run later?","json_schema":{"additionalProperties":false,"properties":{"what":{"title":"What"}},"required":["what"],"title":"later","type":"object"},"policy":[{}],"decisions":[{"action_id":"18b77d82948d95bb4169967d9cd286b4","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (32, '6f830f281740effdf02958e86557e619', 'background', 45, 'chatter', 'approval', 'later', 'rejected', 0, '{"id":"6f830f281740effdf02958e86557e619","run_id":"c4780e398d3f49709a664f0a6ec46919","agent":"chatter","tenant":"background","kind":"approval","status":"rejected","tool":"later","call_id":"call_8da987443d719b58113559ba","args":{"what":"b"},"prompt":"Run later?","json_schema":{"additionalProperties":false,"properties":{"what":{"title":"What"}},"required":["what"],"title":"later","type":"object"},"policy":[{}],"decisions":[{"action_id":"6f830f281740effdf02958e86557e619","verdict":"reject","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (35, '66283edd97383c3f4cc71656399c3709', 'parallel', 50, 'team', 'child', 'writer', 'pending', 1, '{"id":"66283edd97383c3f4cc71656399c3709","run_id":"team","agent":"team","tenant":"parallel","kind":"child","tool":"writer","call_id":"call_1105e652c13106c3e12bb5f7","args":{"input":"Write"},"prompt":"Agent writer is at work, in run 5875ab1a93e602903f29d989256a48f3.","child_id":"5875ab1a93e602903f29d989256a48f3","created_at":"2026-01-01T00:00:00Z"}', NULL, -4640260518141316336);
INSERT INTO public.fsm_agent_actions VALUES (36, '7be44dd9edc86e772b4cdfff7b0d1641', 'parallel', 50, 'team', 'child', 'writer', 'pending', 1, '{"id":"7be44dd9edc86e772b4cdfff7b0d1641","run_id":"team","agent":"team","tenant":"parallel","kind":"child","tool":"writer","call_id":"call_0591b7152832db5f54439023","args":{"input":"Write"},"prompt":"Agent writer is at work, in run 900c43440db5099600bed79ab02b797f.","child_id":"900c43440db5099600bed79ab02b797f","created_at":"2026-01-01T00:00:00Z"}', NULL, -4640260518141316336);
INSERT INTO public.fsm_agent_actions VALUES (37, '479e2b2db5a0496ed3f47e62e072270e', 'parallel', 51, 'writer', 'approval', 'review', 'pending', 0, '{"id":"479e2b2db5a0496ed3f47e62e072270e","run_id":"5875ab1a93e602903f29d989256a48f3","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_81700fa05b698ff0","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}', NULL, 1602510858948048843);
INSERT INTO public.fsm_agent_actions VALUES (38, '9bfc6142037e5cdf277d8511a9461657', 'parallel', 52, 'writer', 'approval', 'review', 'pending', 0, '{"id":"9bfc6142037e5cdf277d8511a9461657","run_id":"900c43440db5099600bed79ab02b797f","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_f00feba772fa3876","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}', NULL, 1602510858948048843);
INSERT INTO public.fsm_agent_actions VALUES (40, '7a5a4bb3580f79513d629603e311f2ce', 'parallel', 53, 'change', 'approval', 'legal', 'pending', 0, '{"id":"7a5a4bb3580f79513d629603e311f2ce","run_id":"forked","agent":"change","tenant":"parallel","kind":"approval","tool":"legal","call_id":"branch_legal:call_5525c199ce87f97239ef26fc","args":{"what":"forked"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"branch":{"name":"legal","tool":"review","call_id":"call_5525c199ce87f97239ef26fc","stage":"new"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 5005229490464354604);
INSERT INTO public.fsm_agent_actions VALUES (39, 'c8148799f9ed56ca5ce3b5c2d7e04c1f', 'parallel', 53, 'change', 'approval', 'review', 'approved', 0, '{"id":"c8148799f9ed56ca5ce3b5c2d7e04c1f","run_id":"forked","agent":"change","tenant":"parallel","kind":"approval","status":"approved","tool":"review","call_id":"call_5525c199ce87f97239ef26fc","args":{"what":"forked"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"c8148799f9ed56ca5ce3b5c2d7e04c1f","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (41, '129166b0158f4606b9755888e1edac69', 'parallel', 54, 'change', 'approval', 'review', 'approved', 0, '{"id":"129166b0158f4606b9755888e1edac69","run_id":"rolling back","agent":"change","tenant":"parallel","kind":"approval","status":"approved","tool":"review","call_id":"call_499dfc32db75443be5a1a90c","args":{"what":"rolling back"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"129166b0158f4606b9755888e1edac69","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (42, 'a9491e02dbbfed3ea7e56415764dc6a7', 'parallel', 54, 'change', 'approval', 'legal', 'rejected', 0, '{"id":"a9491e02dbbfed3ea7e56415764dc6a7","run_id":"rolling back","agent":"change","tenant":"parallel","kind":"approval","status":"rejected","tool":"legal","call_id":"branch_legal:call_499dfc32db75443be5a1a90c","args":{"what":"rolling back"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"decisions":[{"action_id":"a9491e02dbbfed3ea7e56415764dc6a7","verdict":"reject","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"branch":{"name":"legal","tool":"review","call_id":"call_499dfc32db75443be5a1a90c","stage":"new"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (43, '0a654f6ea5d4f85fb467564c367ebfbb', 'parallel', 55, 'change', 'approval', 'review', 'approved', 0, '{"id":"0a654f6ea5d4f85fb467564c367ebfbb","run_id":"rolled back","agent":"change","tenant":"parallel","kind":"approval","status":"approved","tool":"review","call_id":"call_5f2da3f2fde61d7ee3484fd9","args":{"what":"rolled back"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"0a654f6ea5d4f85fb467564c367ebfbb","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (44, 'd3045e74c8b19f3b4c6cdf13f9eafb17', 'parallel', 55, 'change', 'approval', 'legal', 'rejected', 0, '{"id":"d3045e74c8b19f3b4c6cdf13f9eafb17","run_id":"rolled back","agent":"change","tenant":"parallel","kind":"approval","status":"rejected","tool":"legal","call_id":"branch_legal:call_5f2da3f2fde61d7ee3484fd9","args":{"what":"rolled back"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"decisions":[{"action_id":"d3045e74c8b19f3b4c6cdf13f9eafb17","verdict":"reject","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"branch":{"name":"legal","tool":"review","call_id":"call_5f2da3f2fde61d7ee3484fd9","stage":"new"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (46, '9b6871f2ab30be00ebff0cb22186abb1', 'sealed', 57, 'payer', 'approval', 'pay', 'approved', 0, '{"id":"9b6871f2ab30be00ebff0cb22186abb1","run_id":"approved","agent":"payer","tenant":"sealed","kind":"approval","status":"approved","tool":"pay","call_id":"call_34607f220559c0488d14d0ad","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"9b6871f2ab30be00ebff0cb22186abb1","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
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
INSERT INTO public.fsm_agent_grants VALUES (1, '0dd98d6918a241cb8bfe11cd0d228ee3', 'grants', 'top_up', 'dana', '', '', 1767830400, '{"id":"0dd98d6918a241cb8bfe11cd0d228ee3","tool":"top_up","by":"dana","roles":["finance"],"tenant":"grants","where":{"amount":{"le":60}},"total":{"amount":"99.50"},"uses":5,"created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-08T00:00:00Z","used":1,"spent":{"amount":"60"}}');
INSERT INTO public.fsm_agent_grants VALUES (2, '69a5557fdbd34f889a89cfe06e5c6463', 'sealed', 'other', 'dana', '', '', 1767225600, '{"id":"69a5557fdbd34f889a89cfe06e5c6463","tool":"other","by":"dana","roles":["finance"],"tenant":"sealed","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-08T00:00:00Z","revoked_at":"2026-01-01T00:00:00Z","revoked_by":"dana"}');
INSERT INTO public.fsm_agent_journal VALUES (4294967298, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1437919720, NULL);
INSERT INTO public.fsm_agent_journal VALUES (4294967297, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -1437919720, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (4294967300, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '182430981865b5909b908b470e6b05cb', '', NULL, 245697315, NULL);
INSERT INTO public.fsm_agent_journal VALUES (4294967299, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 245697315, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_5b84821bcc3d116357b19d79","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_5b84821bcc3d116357b19d79"],"opened":["182430981865b5909b908b470e6b05cb"]}');
INSERT INTO public.fsm_agent_journal VALUES (4294967302, 6, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling pay', NULL, 521205371, '{"started":[["call_5b84821bcc3d116357b19d79","68006ef92646028d","3c9425d8521174400f2bc5cf84c96b50"]]}');
INSERT INTO public.fsm_agent_journal VALUES (4294967301, 5, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '182430981865b5909b908b470e6b05cb', 'approved pay', NULL, 521205371, '{"closed":["182430981865b5909b908b470e6b05cb"]}');
INSERT INTO public.fsm_agent_journal VALUES (4294967303, 7, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'pay returned', NULL, -2145192744, '{"messages":[{"role":"tool","content":"paid","call_id":"call_5b84821bcc3d116357b19d79"}]}');
INSERT INTO public.fsm_agent_journal VALUES (4294967304, 8, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -606984653, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"paid"}],"output":"paid"}');
INSERT INTO public.fsm_agent_journal VALUES (6442450946, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 115907050, NULL);
INSERT INTO public.fsm_agent_journal VALUES (6442450945, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 115907050, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (6442450948, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '8a722d6025bc1f4fb9e8a4934518454a', '', NULL, -518991405, NULL);
INSERT INTO public.fsm_agent_journal VALUES (6442450947, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -518991405, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_d60efc898b99565d4b14f6b6","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_d60efc898b99565d4b14f6b6"],"opened":["8a722d6025bc1f4fb9e8a4934518454a"]}');
INSERT INTO public.fsm_agent_journal VALUES (6442450950, 6, 'cancel', 'resuming', 'cancelled', 1767225600, 'dana', NULL, 'Not ours.', NULL, 1291327209, NULL);
INSERT INTO public.fsm_agent_journal VALUES (6442450949, 5, 'reject', 'awaiting_input', 'resuming', 1767225600, 'dana', '8a722d6025bc1f4fb9e8a4934518454a', 'rejected pay; reason: Not ours.', NULL, 1291327209, '{"closed":["8a722d6025bc1f4fb9e8a4934518454a"],"messages":[{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again. Their reason: Not ours.","call_id":"call_d60efc898b99565d4b14f6b6","is_error":true}]}');
INSERT INTO public.fsm_agent_journal VALUES (8589934594, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1563382823, NULL);
INSERT INTO public.fsm_agent_journal VALUES (8589934593, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1563382823, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (8589934595, 3, 'fail', 'running', 'failed', 1767225600, NULL, NULL, 'the model is unavailable', NULL, -1241417867, '{"error":"the model is unavailable"}');
INSERT INTO public.fsm_agent_journal VALUES (10737418242, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 45141311, NULL);
INSERT INTO public.fsm_agent_journal VALUES (10737418241, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 45141311, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (10737418243, 3, 'defer', 'running', 'idle', 1767225600, NULL, NULL, 'trying the model again in 60.0 s: the model is unavailable', NULL, -1586600204, NULL);
INSERT INTO public.fsm_agent_journal VALUES (12884901889, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 138716030, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (15032385538, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1495657572, NULL);
INSERT INTO public.fsm_agent_journal VALUES (15032385537, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -1495657572, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (15032385540, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'e75dc6dcad7de7e18651908bd4752bc2', '', NULL, 1879021950, NULL);
INSERT INTO public.fsm_agent_journal VALUES (15032385539, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 1879021950, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_58b7b4a97bc272492901773e","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_58b7b4a97bc272492901773e"],"opened":["e75dc6dcad7de7e18651908bd4752bc2"]}');
INSERT INTO public.fsm_agent_journal VALUES (15032385541, 5, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', 'e75dc6dcad7de7e18651908bd4752bc2', 'approved pay', NULL, 1585106415, '{"closed":["e75dc6dcad7de7e18651908bd4752bc2"]}');
INSERT INTO public.fsm_agent_journal VALUES (17179869186, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1345235667, NULL);
INSERT INTO public.fsm_agent_journal VALUES (17179869185, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -1345235667, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (17179869188, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'da25001206fbc5dffdfee393ad803883', '', NULL, 646395069, NULL);
INSERT INTO public.fsm_agent_journal VALUES (17179869187, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 646395069, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_a114b170c2ff65dc9a8bf03d","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_a114b170c2ff65dc9a8bf03d"],"opened":["da25001206fbc5dffdfee393ad803883"]}');
INSERT INTO public.fsm_agent_journal VALUES (17179869189, 5, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', 'da25001206fbc5dffdfee393ad803883', 'approved pay', NULL, 1548358291, '{"closed":["da25001206fbc5dffdfee393ad803883"]}');
INSERT INTO public.fsm_agent_journal VALUES (17179869190, 6, 'hold', 'resuming', 'resuming', 1767225600, NULL, NULL, '', NULL, -70218347, NULL);
INSERT INTO public.fsm_agent_journal VALUES (19327352834, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1335568800, NULL);
INSERT INTO public.fsm_agent_journal VALUES (19327352833, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -1335568800, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (19327352836, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '649d172685bd57d0f1f264225fed1bc8', '', NULL, 937752218, NULL);
INSERT INTO public.fsm_agent_journal VALUES (19327352835, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 937752218, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_04c6ebdb6f89335ac8d1f6ce","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_04c6ebdb6f89335ac8d1f6ce"],"opened":["649d172685bd57d0f1f264225fed1bc8"]}');
INSERT INTO public.fsm_agent_journal VALUES (21474836482, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1474908701, NULL);
INSERT INTO public.fsm_agent_journal VALUES (21474836481, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -1474908701, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (21474836484, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '000a7f867ba4069feefed4d7f9fb7ccb', '', NULL, -705846568, NULL);
INSERT INTO public.fsm_agent_journal VALUES (57982058498, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 192619070, NULL);
INSERT INTO public.fsm_agent_journal VALUES (21474836483, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -705846568, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_a7f3a5dc32a161f164d86bb6","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_a7f3a5dc32a161f164d86bb6"],"opened":["000a7f867ba4069feefed4d7f9fb7ccb"]}');
INSERT INTO public.fsm_agent_journal VALUES (23622320130, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1768647577, NULL);
INSERT INTO public.fsm_agent_journal VALUES (23622320129, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -1768647577, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (23622320132, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '465a3ae5fe027d4ed562b7369f79ec8e', '', NULL, 379709391, NULL);
INSERT INTO public.fsm_agent_journal VALUES (23622320131, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 379709391, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_e0e757a78e2162a311cdeb29","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_e0e757a78e2162a311cdeb29"],"opened":["465a3ae5fe027d4ed562b7369f79ec8e"]}');
INSERT INTO public.fsm_agent_journal VALUES (25769803778, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1105745654, NULL);
INSERT INTO public.fsm_agent_journal VALUES (25769803777, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -1105745654, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (25769803780, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'edc60f6692317c2b1754f9250ea34181', '', NULL, -697753443, NULL);
INSERT INTO public.fsm_agent_journal VALUES (25769803779, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -697753443, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_88f82ab31763354cbd6a2fb0","name":"pay","args":{"amount":"900"}}]}],"gated":["call_88f82ab31763354cbd6a2fb0"],"opened":["edc60f6692317c2b1754f9250ea34181"]}');
INSERT INTO public.fsm_agent_journal VALUES (25769803781, 5, 'approve', 'awaiting_input', 'awaiting_input', 1767225600, 'dana', 'edc60f6692317c2b1754f9250ea34181', 'voted for pay, which still needs finance', NULL, -1023886119, '{"voted":["edc60f6692317c2b1754f9250ea34181"]}');
INSERT INTO public.fsm_agent_journal VALUES (27917287426, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 819839558, NULL);
INSERT INTO public.fsm_agent_journal VALUES (27917287425, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 819839558, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (27917287428, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '34eddd7f779a2562abb12b0442ce69ac', '', NULL, 799499393, NULL);
INSERT INTO public.fsm_agent_journal VALUES (27917287427, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 799499393, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_308825b7e8ff3847009b8ed3","name":"pay","args":{"amount":"900"}}]}],"gated":["call_308825b7e8ff3847009b8ed3"],"opened":["34eddd7f779a2562abb12b0442ce69ac"]}');
INSERT INTO public.fsm_agent_journal VALUES (27917287429, 5, 'approve', 'awaiting_input', 'awaiting_input', 1767225600, 'dana', '34eddd7f779a2562abb12b0442ce69ac', 'changed amount from "900" to "750"; voted for pay, which still needs finance', NULL, 1168173066, '{"edits":[["call_308825b7e8ff3847009b8ed3","A person (dana) changed amount from \"900\" to \"750\" before approving, and the call ran with that change. Do not repeat it with the original arguments."]],"closed":["34eddd7f779a2562abb12b0442ce69ac"],"gated":["call_308825b7e8ff3847009b8ed3"],"opened":["4c3ac894556de61be73a95ec3fcec707"],"voted":["4c3ac894556de61be73a95ec3fcec707"]}');
INSERT INTO public.fsm_agent_journal VALUES (30064771074, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 81035972, NULL);
INSERT INTO public.fsm_agent_journal VALUES (30064771073, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 81035972, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (30064771075, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, 1946671601, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_dbf5e8d2eab92ee61a0c8eeb","name":"ask_human","args":{"question":"Go on?"}}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (30064771077, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '3ca360153409fb26db19840178ba1678', '', NULL, -1462210440, NULL);
INSERT INTO public.fsm_agent_journal VALUES (30064771076, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, -1462210440, '{"opened":["3ca360153409fb26db19840178ba1678"]}');
INSERT INTO public.fsm_agent_journal VALUES (32212254722, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1016381590, NULL);
INSERT INTO public.fsm_agent_journal VALUES (32212254721, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 1016381590, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (32212254723, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling wire', NULL, 2035656254, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_f2d5be2b786e223ce0c61441","name":"wire"}]}],"started":[["call_f2d5be2b786e223ce0c61441","6aa6abcaaff6f6e6","eee887aeba6562e634a82ee1c62a31ba"]]}');
INSERT INTO public.fsm_agent_journal VALUES (32212254725, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'b43895c20dd7198b24675527bf998e31', '', NULL, 483597973, NULL);
INSERT INTO public.fsm_agent_journal VALUES (32212254724, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'no outcome from wire: InDoubt: the bank did not answer; wire is in doubt: InDoubt: the bank did not answer', NULL, 483597973, '{"opened":["b43895c20dd7198b24675527bf998e31"]}');
INSERT INTO public.fsm_agent_journal VALUES (34359738370, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 968132573, NULL);
INSERT INTO public.fsm_agent_journal VALUES (34359738369, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 968132573, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (34359738371, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling nap', NULL, 1970881351, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_6d59bdee12051a18a5576797","name":"nap"}]}],"started":[["call_6d59bdee12051a18a5576797","301291c4c0b6a0d6","f793735781a28bdb802649139db97d4a"]]}');
INSERT INTO public.fsm_agent_journal VALUES (34359738373, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '679dd330a467191bb64088690cc3b4e2', '', NULL, 704582115, NULL);
INSERT INTO public.fsm_agent_journal VALUES (34359738372, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'nap waits', NULL, 704582115, '{"opened":["679dd330a467191bb64088690cc3b4e2"]}');
INSERT INTO public.fsm_agent_journal VALUES (36507222018, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1020560547, NULL);
INSERT INTO public.fsm_agent_journal VALUES (36507222017, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 1020560547, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (36507222019, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling invoice', NULL, -958658855, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_189335edf78dff5f1fd4b71b","name":"invoice"}]}],"started":[["call_189335edf78dff5f1fd4b71b","01b520124ecfe9cb","f065edec1375f6213114ecb35372a371"]]}');
INSERT INTO public.fsm_agent_journal VALUES (36507222021, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'ae9050202300745f0f3a2361b8c6d9f7', '', NULL, -2027673714, NULL);
INSERT INTO public.fsm_agent_journal VALUES (36507222020, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'invoice waits', NULL, -2027673714, '{"opened":["ae9050202300745f0f3a2361b8c6d9f7"]}');
INSERT INTO public.fsm_agent_journal VALUES (38654705666, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1145437566, NULL);
INSERT INTO public.fsm_agent_journal VALUES (38654705665, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -1145437566, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (38654705668, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'c3aa842bccb5ea94b6e4b2c412854e6b', 'calling payer', NULL, 1712262749, '{"started":[["call_7386df70d28ef7e8122a8391","47fac0a65c6a854c","c0f22cd0cb3dc8fa6dfff9b74739cc70"]],"opened":["c3aa842bccb5ea94b6e4b2c412854e6b"]}');
INSERT INTO public.fsm_agent_journal VALUES (38654705667, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 1712262749, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_7386df70d28ef7e8122a8391","name":"payer","args":{"input":"Pay it"}}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (40802189313, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 1712262749, '{"input":"Pay it","messages":[{"role":"user","content":"Pay it"}]}');
INSERT INTO public.fsm_agent_journal VALUES (40802189314, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1411817286, NULL);
INSERT INTO public.fsm_agent_journal VALUES (40802189316, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '3532805391545bd5c05fd764267cbf1d', '', NULL, 1808770208, NULL);
INSERT INTO public.fsm_agent_journal VALUES (55834574852, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -863703869, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Noted."}],"output":"Noted."}');
INSERT INTO public.fsm_agent_journal VALUES (40802189315, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 1808770208, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_10fed879fbae8c4a6376d0ef","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_10fed879fbae8c4a6376d0ef"],"opened":["3532805391545bd5c05fd764267cbf1d"]}');
INSERT INTO public.fsm_agent_journal VALUES (38654705669, 5, 'child', 'awaiting_input', 'awaiting_input', 1767225600, NULL, 'c3aa842bccb5ea94b6e4b2c412854e6b', 'payer waits for pay', NULL, 1808770208, NULL);
INSERT INTO public.fsm_agent_journal VALUES (42949672962, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 827795555, NULL);
INSERT INTO public.fsm_agent_journal VALUES (42949672961, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 827795555, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (42949672964, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'ea026c2e747ee49da7d9e11a5223b007', '', NULL, -748619753, '{"gated":["review_d6ae4aa1bcec9537"],"opened":["ea026c2e747ee49da7d9e11a5223b007"]}');
INSERT INTO public.fsm_agent_journal VALUES (42949672963, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -748619753, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"A draft."}]}');
INSERT INTO public.fsm_agent_journal VALUES (45097156610, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, 'calling submit', 'draft', 17295530, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_81d4514393bfbe22e96360ff","name":"submit"}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (45097156609, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', 'draft', 17295530, '{"input":"Go","vars":[[["what"],"taxi"]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (45097156612, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '174822edc1977643cbed29ae54b168f5', '', 'review', 283318517, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_0dc35a3719b87b97755c05b7","name":"accept"}]}],"gated":["call_0dc35a3719b87b97755c05b7"],"opened":["174822edc1977643cbed29ae54b168f5"]}');
INSERT INTO public.fsm_agent_journal VALUES (45097156611, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'submit returned; stage draft → review', 'review', 283318517, '{"messages":[{"role":"tool","content":"Done.","call_id":"call_81d4514393bfbe22e96360ff"}],"moves":[["submit","draft","review"]]}');
INSERT INTO public.fsm_agent_journal VALUES (47244640258, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1658879410, NULL);
INSERT INTO public.fsm_agent_journal VALUES (47244640257, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 1658879410, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (47244640259, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling book', NULL, 425345986, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_0df157947923baf13ca37baf","name":"book","args":{"what":"hotel"}}]}],"started":[["call_0df157947923baf13ca37baf","89f0a9e40fff229d","8da3372249a48fcf2bb2c38ac9c93c28"]]}');
INSERT INTO public.fsm_agent_journal VALUES (47244640260, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'book returned', NULL, 1358996774, '{"deeds":[{"id":"0dfc2628d1f70ed3","tool":"book","stage":null,"given":{"what":"hotel"},"args":{"what":"hotel"},"result":"B-17"}],"messages":[{"role":"tool","content":"B-17","call_id":"call_0df157947923baf13ca37baf"}]}');
INSERT INTO public.fsm_agent_journal VALUES (47244640261, 5, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, -436241474, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_441df1496fa71cb58e3e0f20","name":"ask_human","args":{"question":"Go on?"}}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (47244640263, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '732a2fa112d8d24122a9f3afe82d8401', '', NULL, 1078407132, NULL);
INSERT INTO public.fsm_agent_journal VALUES (47244640262, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, 1078407132, '{"opened":["732a2fa112d8d24122a9f3afe82d8401"]}');
INSERT INTO public.fsm_agent_journal VALUES (49392123905, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1087467301, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (49392123906, 2, 'steer', 'idle', 'idle', 1767225600, NULL, NULL, '', NULL, -1295203, '{"queue":[["steering","7c26c645fa80086b","Be quick ☃\u0000"]]}');
INSERT INTO public.fsm_agent_journal VALUES (49392123907, 3, 'follow_up', 'idle', 'idle', 1767225600, NULL, NULL, '', NULL, 33487270, '{"queue":[["follow_ups","0f93d979b0ebb50b","And then?"]]}');
INSERT INTO public.fsm_agent_journal VALUES (49392123908, 4, 'signal', 'idle', 'idle', 1767225600, NULL, NULL, 'signal paid', NULL, -325910469, '{"queue":[["signals","47e5351bebe80e56","[\"paid\",{\"amount\":120}]"]]}');
INSERT INTO public.fsm_agent_journal VALUES (51539607554, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -813515155, NULL);
INSERT INTO public.fsm_agent_journal VALUES (51539607553, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -813515155, '{"input":"Add tea","messages":[{"role":"user","content":"Add tea"}]}');
INSERT INTO public.fsm_agent_journal VALUES (51539607555, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling add_to_cart', NULL, -607260697, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_672685f590484a1fed04b83d","name":"add_to_cart","args":{"item":"tea"}}]}],"started":[["call_672685f590484a1fed04b83d","65d506cbb8dec89b","9d0a31cb0f95d8c8740dc62486a90d3c"]]}');
INSERT INTO public.fsm_agent_journal VALUES (51539607556, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'add_to_cart returned', NULL, 1579942641, '{"messages":[{"role":"tool","content":"added","call_id":"call_672685f590484a1fed04b83d"}]}');
INSERT INTO public.fsm_agent_journal VALUES (51539607557, 5, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -768370994, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Noted."}],"output":"Noted."}');
INSERT INTO public.fsm_agent_journal VALUES (53687091202, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1331096342, NULL);
INSERT INTO public.fsm_agent_journal VALUES (53687091201, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1331096342, '{"input":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? ","messages":[{"role":"user","content":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? "}]}');
INSERT INTO public.fsm_agent_journal VALUES (53687091203, 3, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 2077241667, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Noted."}],"output":"Noted."}');
INSERT INTO public.fsm_agent_journal VALUES (55834574850, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 935699868, NULL);
INSERT INTO public.fsm_agent_journal VALUES (55834574849, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 935699868, '{"input":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? ","messages":[{"role":"user","content":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? "}]}');
INSERT INTO public.fsm_agent_journal VALUES (55834574851, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, '6 message(s) left the context window', NULL, -869874435, '{"summary":{"text":"SUMMARY: a parcel is late."}}');
INSERT INTO public.fsm_agent_journal VALUES (57982058497, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 192619070, '{"input":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? ","messages":[{"role":"user","content":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? "}]}');
INSERT INTO public.fsm_agent_journal VALUES (57982058499, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, '2 message(s) left the context window', NULL, 558240307, '{"summary":{"text":"SUMMARY: a parcel is late."}}');
INSERT INTO public.fsm_agent_journal VALUES (57982058500, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -957745767, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Noted."}],"output":"Noted."}');
INSERT INTO public.fsm_agent_journal VALUES (60129542146, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1690856466, NULL);
INSERT INTO public.fsm_agent_journal VALUES (60129542145, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1690856466, '{"input":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? ","messages":[{"role":"user","content":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? "}]}');
INSERT INTO public.fsm_agent_journal VALUES (60129542147, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, '2 message(s) left the context window', NULL, -516245847, '{"summary":{"text":"SUMMARY: a parcel is late."}}');
INSERT INTO public.fsm_agent_journal VALUES (60129542148, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -816324607, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Noted."}],"output":"Noted."}');
INSERT INTO public.fsm_agent_journal VALUES (62277025794, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1817875111, NULL);
INSERT INTO public.fsm_agent_journal VALUES (62277025793, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 1817875111, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (62277025796, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '42a02b0b0dd9b7435e0365f39a038686', '', NULL, 1000191776, NULL);
INSERT INTO public.fsm_agent_journal VALUES (62277025795, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 1000191776, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_4db4a9649813a648f8f806ff","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_4db4a9649813a648f8f806ff"],"opened":["42a02b0b0dd9b7435e0365f39a038686"]}');
INSERT INTO public.fsm_agent_journal VALUES (64424509442, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -785756892, NULL);
INSERT INTO public.fsm_agent_journal VALUES (64424509441, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -785756892, '{"input":"Go","vars":[[["budget"],300]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (64424509443, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling book', NULL, 640374535, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_0342c1fc37fd46fbac40b80e","name":"book","args":{"what":"hotel"}}]}],"started":[["call_0342c1fc37fd46fbac40b80e","d8d76162c7c9d4d3","8da3372249a48fcf2bb2c38ac9c93c28"]]}');
INSERT INTO public.fsm_agent_journal VALUES (64424509444, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'book returned', NULL, -621762679, '{"deeds":[{"id":"b760a5ec60659c80","tool":"book","stage":null,"given":{"what":"hotel"},"args":{"what":"hotel"},"result":"B-17"}],"messages":[{"role":"tool","content":"B-17","call_id":"call_0342c1fc37fd46fbac40b80e"}]}');
INSERT INTO public.fsm_agent_journal VALUES (64424509445, 5, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, -1092816526, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_83be6842c8907614d57a3a77","name":"ask_human","args":{"question":"Go on?"}}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (64424509447, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '697156177d50129ac7d19cf3ffb0a34a', '', NULL, 1093324910, NULL);
INSERT INTO public.fsm_agent_journal VALUES (64424509446, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, 1093324910, '{"opened":["697156177d50129ac7d19cf3ffb0a34a"]}');
INSERT INTO public.fsm_agent_journal VALUES (64424509448, 8, 'follow_up', 'awaiting_input', 'awaiting_input', 1767225600, NULL, NULL, '', NULL, -478293537, '{"queue":[["follow_ups","e7f211d593c9421f","And then?"]]}');
INSERT INTO public.fsm_agent_journal VALUES (66571993090, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, '7e3c4968a1b53e90845fb71d23f243b6', '', NULL, -949183808, NULL);
INSERT INTO public.fsm_agent_journal VALUES (66571993089, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -949183808, '{"submission":{"key":"waiting","tool":"credit"},"messages":[{"role":"assistant","calls":[{"id":"call_49a8d05ac2eb1872c49bef1b","name":"credit","args":{"amount":"20"}}]}],"gated":["call_49a8d05ac2eb1872c49bef1b"],"opened":["7e3c4968a1b53e90845fb71d23f243b6"],"input":{"amount":"20"}}');
INSERT INTO public.fsm_agent_journal VALUES (68719476738, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, 'e30695bf29593de70bc4785bd8a64480', '', NULL, -2145127244, NULL);
INSERT INTO public.fsm_agent_journal VALUES (68719476737, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -2145127244, '{"submission":{"key":"rejected","tool":"credit"},"messages":[{"role":"assistant","calls":[{"id":"call_efb61a0fdd24d3fb2f1c1184","name":"credit","args":{"amount":"20"}}]}],"gated":["call_efb61a0fdd24d3fb2f1c1184"],"opened":["e30695bf29593de70bc4785bd8a64480"],"input":{"amount":"20"}}');
INSERT INTO public.fsm_agent_journal VALUES (68719476740, 4, 'stop', 'resuming', 'cancelled', 1767225600, NULL, NULL, '', NULL, 1920309396, NULL);
INSERT INTO public.fsm_agent_journal VALUES (68719476739, 3, 'reject', 'awaiting_input', 'resuming', 1767225600, 'dana', 'e30695bf29593de70bc4785bd8a64480', 'rejected credit; reason: Not ours.', NULL, 1920309396, '{"closed":["e30695bf29593de70bc4785bd8a64480"],"messages":[{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again. Their reason: Not ours.","call_id":"call_efb61a0fdd24d3fb2f1c1184","is_error":true}],"submission":{"key":"rejected","tool":"credit","status":"rejected","error":"dana rejected it: Not ours."}}');
INSERT INTO public.fsm_agent_journal VALUES (70866960386, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, 'e3e4b40d30413226827b7abf7d13a461', '', NULL, -1720586267, NULL);
INSERT INTO public.fsm_agent_journal VALUES (70866960385, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1720586267, '{"submission":{"key":"edited","tool":"credit"},"messages":[{"role":"assistant","calls":[{"id":"call_9a2f0203acec384310493a66","name":"credit","args":{"amount":"20"}}]}],"gated":["call_9a2f0203acec384310493a66"],"opened":["e3e4b40d30413226827b7abf7d13a461"],"input":{"amount":"20"}}');
INSERT INTO public.fsm_agent_journal VALUES (70866960387, 3, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', 'e3e4b40d30413226827b7abf7d13a461', 'changed amount from "20" to "10"; approved credit', NULL, 1227525094, '{"edits":[["call_9a2f0203acec384310493a66","A person (dana) changed amount from \"20\" to \"10\" before approving, and the call ran with that change. Do not repeat it with the original arguments."]],"closed":["e3e4b40d30413226827b7abf7d13a461"]}');
INSERT INTO public.fsm_agent_journal VALUES (103079215106, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -555923212, NULL);
INSERT INTO public.fsm_agent_journal VALUES (70866960388, 4, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling credit', NULL, -329120641, '{"started":[["call_9a2f0203acec384310493a66","2f6caf8ebd1a134a","ab108513551f760d36b40c700b0120c9"]]}');
INSERT INTO public.fsm_agent_journal VALUES (70866960390, 6, 'finish', 'running', 'done', 1767225600, NULL, NULL, '', NULL, 1398359311, NULL);
INSERT INTO public.fsm_agent_journal VALUES (70866960389, 5, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'credit returned', NULL, 1398359311, '{"output":"credited 10","messages":[{"role":"tool","content":"credited 10\n\n[A person (dana) changed amount from \"20\" to \"10\" before approving, and the call ran with that change. Do not repeat it with the original arguments.]","call_id":"call_9a2f0203acec384310493a66"}],"submission":{"key":"edited","tool":"credit","status":"done","args":{"amount":"10"},"approved_by":["dana"],"edit":"A person (dana) changed amount from \"20\" to \"10\" before approving, and the call ran with that change. Do not repeat it with the original arguments."}}');
INSERT INTO public.fsm_agent_journal VALUES (73014444034, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, 'top_up is covered by the grant of dana; calling top_up', NULL, -855945247, '{"opened":["1dd9ac67efa9bd815a75deb0663c7248"],"closed":["1dd9ac67efa9bd815a75deb0663c7248"],"started":[["call_a2e96a4173e3f58c449e0b29","fb07cca984ca1559","a77a410706f0d32e57c45b451e167233"]]}');
INSERT INTO public.fsm_agent_journal VALUES (73014444033, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -855945247, '{"submission":{"key":"doubt","tool":"top_up"},"messages":[{"role":"assistant","calls":[{"id":"call_a2e96a4173e3f58c449e0b29","name":"top_up","args":{"amount":60}}]}],"input":{"amount":"60"}}');
INSERT INTO public.fsm_agent_journal VALUES (73014444036, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '96a61ba730a80be52e2139a19640e4a9', '', NULL, -1244351075, NULL);
INSERT INTO public.fsm_agent_journal VALUES (73014444035, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'no outcome from top_up: InDoubt: the bank did not answer; top_up is in doubt: InDoubt: the bank did not answer', NULL, -1244351075, '{"opened":["96a61ba730a80be52e2139a19640e4a9"]}');
INSERT INTO public.fsm_agent_journal VALUES (75161927681, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1355839862, '{"submission":{"key":"ready","tool":"top_up"},"messages":[{"role":"assistant","calls":[{"id":"call_1f17cbfdb01d2c23d9769fbd","name":"top_up","args":{"amount":30}}]}],"input":{"amount":"30"}}');
INSERT INTO public.fsm_agent_journal VALUES (77309411330, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, '245a3188f29ffd562257df7b75cda62a', '', NULL, -746354941, NULL);
INSERT INTO public.fsm_agent_journal VALUES (77309411329, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -746354941, '{"submission":{"key":"routed","tool":"top_up"},"messages":[{"role":"assistant","calls":[{"id":"call_81290abcfa73aec06e80cd30","name":"top_up","args":{"amount":70}}]}],"gated":["call_81290abcfa73aec06e80cd30"],"opened":["245a3188f29ffd562257df7b75cda62a"],"input":{"amount":"70"}}');
INSERT INTO public.fsm_agent_journal VALUES (79456894978, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1367850395, NULL);
INSERT INTO public.fsm_agent_journal VALUES (79456894977, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1367850395, '{"input":["Go",{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}],"files":[{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}],"messages":[{"role":"user","content":"Go","files":[{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (79456894979, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, 1697949521, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_88ad591b71bec11a7b323933","name":"ask_human","args":{"question":"Go on?"}}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (79456894981, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '52fe00f4e96fea48cf5010c45d299053', '', NULL, -1712648438, NULL);
INSERT INTO public.fsm_agent_journal VALUES (79456894980, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, -1712648438, '{"opened":["52fe00f4e96fea48cf5010c45d299053"]}');
INSERT INTO public.fsm_agent_journal VALUES (79456894982, 6, 'follow_up', 'awaiting_input', 'awaiting_input', 1767225600, NULL, NULL, '', NULL, 2012607575, '{"files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}],"queue":[["follow_ups","4d61696d45cdba49",{"role":"user","content":"And this.","files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}]}]]}');
INSERT INTO public.fsm_agent_journal VALUES (81604378626, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, '7eac611e15934cc10adbade2825dd80f', '', NULL, 1766762610, NULL);
INSERT INTO public.fsm_agent_journal VALUES (81604378625, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1766762610, '{"files":[{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}],"submission":{"key":"edited","tool":"archive"},"messages":[{"role":"assistant","calls":[{"id":"call_f794d23c81d56557a4b1bc74","name":"archive","args":{"scan":{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}}}]}],"gated":["call_f794d23c81d56557a4b1bc74"],"opened":["7eac611e15934cc10adbade2825dd80f"],"input":{"scan":{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}}}');
INSERT INTO public.fsm_agent_journal VALUES (81604378627, 3, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '7eac611e15934cc10adbade2825dd80f', 'changed scan from {"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5} to {"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}; approved archive', NULL, 18237518, '{"files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}],"edits":[["call_f794d23c81d56557a4b1bc74","A person (dana) changed scan from {\"digest\":\"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e\",\"media_type\":\"text/plain\",\"name\":\"first.txt\",\"size\":5} to {\"digest\":\"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4\",\"media_type\":\"text/plain\",\"name\":\"second.txt\",\"size\":6} before approving, and the call ran with that change. Do not repeat it with the original arguments."]],"closed":["7eac611e15934cc10adbade2825dd80f"]}');
INSERT INTO public.fsm_agent_journal VALUES (83751862274, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1564660911, NULL);
INSERT INTO public.fsm_agent_journal VALUES (83751862273, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1564660911, '{"input":"unasked","messages":[{"role":"user","content":"unasked"}]}');
INSERT INTO public.fsm_agent_journal VALUES (83751862275, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling later; later waits in the background, in run 005f6f97fad6e67eea8b17296010a473', NULL, -1783116146, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_0e69b8857d2d806b5bb713e0","name":"later","args":{"what":"unasked"}}]},{"role":"tool","content":"The call has not happened yet. It waits in the background, for approval if it needs that, and you will be told its outcome. Go on with the conversation, and do not make the call again.","call_id":"call_0e69b8857d2d806b5bb713e0"}],"started":[["call_0e69b8857d2d806b5bb713e0","399c16f518e4095f","72f13d7a50d1bcf3298f309b507f4e6b"]]}');
INSERT INTO public.fsm_agent_journal VALUES (85899345921, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1783116146, '{"submission":{"key":"background/73f57cc44b3ba964e1be50c3e9144657","tool":"later"},"messages":[{"role":"assistant","calls":[{"id":"call_cfdc5344316e306dbf7b434e","name":"later","args":{"what":"unasked"}}]}],"input":{"what":"unasked"}}');
INSERT INTO public.fsm_agent_journal VALUES (83751862276, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 1517084452, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (85899345922, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, 'calling later', NULL, 1967446528, '{"started":[["call_cfdc5344316e306dbf7b434e","1243a98de839a499","72f13d7a50d1bcf3298f309b507f4e6b"]]}');
INSERT INTO public.fsm_agent_journal VALUES (85899345924, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, '', NULL, -140866983, '{"queue":[["follow_ups","7ec3d830768ffb0b",{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"unasked\"}: done]\ndid unasked","outcome":{"run_id":"005f6f97fad6e67eea8b17296010a473","call_id":"call_0e69b8857d2d806b5bb713e0","tool":"later","status":"done"}}]]}');
INSERT INTO public.fsm_agent_journal VALUES (85899345923, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'later returned', NULL, -140866983, '{"output":"did unasked","messages":[{"role":"tool","content":"did unasked","call_id":"call_cfdc5344316e306dbf7b434e"}],"submission":{"key":"background/73f57cc44b3ba964e1be50c3e9144657","tool":"later","status":"done"}}');
INSERT INTO public.fsm_agent_journal VALUES (85899345925, 5, 'forward', 'done', 'done', 1767225600, NULL, NULL, '', NULL, -140866983, '{"queue":[["follow_ups",0,1]]}');
INSERT INTO public.fsm_agent_journal VALUES (88046829569, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -140866983, '{"input":"[The outcome of the background call of later with {\"what\":\"unasked\"}: done]\ndid unasked","messages":[{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"unasked\"}: done]\ndid unasked","outcome":{"run_id":"005f6f97fad6e67eea8b17296010a473","call_id":"call_0e69b8857d2d806b5bb713e0","tool":"later","status":"done"}}]}');
INSERT INTO public.fsm_agent_journal VALUES (88046829570, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 190479352, NULL);
INSERT INTO public.fsm_agent_journal VALUES (88046829571, 3, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 335663012, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (90194313218, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1294478428, NULL);
INSERT INTO public.fsm_agent_journal VALUES (90194313217, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1294478428, '{"input":"a","messages":[{"role":"user","content":"a"}]}');
INSERT INTO public.fsm_agent_journal VALUES (90194313219, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling later; later waits in the background, in run 7e1c64466df5a1829b2f924265efa4f8', NULL, -111116197, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_29f8bd69ea529892e43cd150","name":"later","args":{"what":"a"}}]},{"role":"tool","content":"The call has not happened yet. It waits in the background, for approval if it needs that, and you will be told its outcome. Go on with the conversation, and do not make the call again.","call_id":"call_29f8bd69ea529892e43cd150"}],"started":[["call_29f8bd69ea529892e43cd150","dfd6fc0f52ee11f4","65d396397de31708ecd0d34d0f09a981"]]}');
INSERT INTO public.fsm_agent_journal VALUES (92341796866, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, '18b77d82948d95bb4169967d9cd286b4', '', NULL, -111116197, NULL);
INSERT INTO public.fsm_agent_journal VALUES (92341796865, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -111116197, '{"submission":{"key":"background/02118bee15bffcb0dfd69dc3d81e8bb8","tool":"later"},"messages":[{"role":"assistant","calls":[{"id":"call_6ad4f036d2d2db538490c6ec","name":"later","args":{"what":"a"}}]}],"gated":["call_6ad4f036d2d2db538490c6ec"],"opened":["18b77d82948d95bb4169967d9cd286b4"],"input":{"what":"a"}}');
INSERT INTO public.fsm_agent_journal VALUES (90194313220, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 728098789, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (94489280514, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1476317823, NULL);
INSERT INTO public.fsm_agent_journal VALUES (94489280513, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1476317823, '{"input":"b","messages":[{"role":"user","content":"b"}]}');
INSERT INTO public.fsm_agent_journal VALUES (94489280515, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling later; later waits in the background, in run c4780e398d3f49709a664f0a6ec46919', NULL, 1260417186, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_c8ffa4937dcba7a58d448a12","name":"later","args":{"what":"b"}}]},{"role":"tool","content":"The call has not happened yet. It waits in the background, for approval if it needs that, and you will be told its outcome. Go on with the conversation, and do not make the call again.","call_id":"call_c8ffa4937dcba7a58d448a12"}],"started":[["call_c8ffa4937dcba7a58d448a12","7ec0adceaa849e0b","d29efb88a6557a2d90c657de9b430aab"]]}');
INSERT INTO public.fsm_agent_journal VALUES (96636764162, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, '6f830f281740effdf02958e86557e619', '', NULL, 1260417186, NULL);
INSERT INTO public.fsm_agent_journal VALUES (96636764161, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1260417186, '{"submission":{"key":"background/6735c6cc61117d7e51bb8c99438b7474","tool":"later"},"messages":[{"role":"assistant","calls":[{"id":"call_8da987443d719b58113559ba","name":"later","args":{"what":"b"}}]}],"gated":["call_8da987443d719b58113559ba"],"opened":["6f830f281740effdf02958e86557e619"],"input":{"what":"b"}}');
INSERT INTO public.fsm_agent_journal VALUES (94489280516, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 615547577, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (98784247810, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1076695617, NULL);
INSERT INTO public.fsm_agent_journal VALUES (98784247809, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1076695617, '{"input":"c","messages":[{"role":"user","content":"c"}]}');
INSERT INTO public.fsm_agent_journal VALUES (98784247811, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling later; later waits in the background, in run 34c537c5648ab67bac7c5b745013d8e4', NULL, -1168120912, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_29e432dee95e4381a0729da7","name":"later","args":{"what":"c"}}]},{"role":"tool","content":"The call has not happened yet. It waits in the background, for approval if it needs that, and you will be told its outcome. Go on with the conversation, and do not make the call again.","call_id":"call_29e432dee95e4381a0729da7"}],"started":[["call_29e432dee95e4381a0729da7","72b818641cfc7d14","e59468edf1239ff86c217ff4dba112e4"]]}');
INSERT INTO public.fsm_agent_journal VALUES (100931731458, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, '382d5a32926ea2a4bcbb34993916ad18', '', NULL, -1168120912, NULL);
INSERT INTO public.fsm_agent_journal VALUES (100931731457, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1168120912, '{"submission":{"key":"background/acf2922610516d9ec579883999095ffe","tool":"later"},"messages":[{"role":"assistant","calls":[{"id":"call_9f5aa8cf00178a787272cc0d","name":"later","args":{"what":"c"}}]}],"gated":["call_9f5aa8cf00178a787272cc0d"],"opened":["382d5a32926ea2a4bcbb34993916ad18"],"input":{"what":"c"}}');
INSERT INTO public.fsm_agent_journal VALUES (98784247812, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -798632098, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (92341796868, 4, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling later', NULL, 1005127623, '{"started":[["call_6ad4f036d2d2db538490c6ec","5b87ac39b3af09f9","65d396397de31708ecd0d34d0f09a981"]]}');
INSERT INTO public.fsm_agent_journal VALUES (92341796867, 3, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '18b77d82948d95bb4169967d9cd286b4', 'approved later', NULL, 1005127623, '{"closed":["18b77d82948d95bb4169967d9cd286b4"]}');
INSERT INTO public.fsm_agent_journal VALUES (92341796870, 6, 'finish', 'running', 'done', 1767225600, NULL, NULL, '', NULL, 506585147, '{"queue":[["follow_ups","f90dd169c5776714",{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"a\"}: done]\ndid a","outcome":{"run_id":"7e1c64466df5a1829b2f924265efa4f8","call_id":"call_29f8bd69ea529892e43cd150","tool":"later","status":"done"}}]]}');
INSERT INTO public.fsm_agent_journal VALUES (92341796869, 5, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'later returned', NULL, 506585147, '{"output":"did a","messages":[{"role":"tool","content":"did a","call_id":"call_6ad4f036d2d2db538490c6ec"}],"submission":{"key":"background/02118bee15bffcb0dfd69dc3d81e8bb8","tool":"later","status":"done","approved_by":["dana"]}}');
INSERT INTO public.fsm_agent_journal VALUES (92341796871, 7, 'forward', 'done', 'done', 1767225600, NULL, NULL, '', NULL, 506585147, '{"queue":[["follow_ups",0,1]]}');
INSERT INTO public.fsm_agent_journal VALUES (103079215105, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 506585147, '{"input":"[The outcome of the background call of later with {\"what\":\"a\"}: done]\ndid a","messages":[{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"a\"}: done]\ndid a","outcome":{"run_id":"7e1c64466df5a1829b2f924265efa4f8","call_id":"call_29f8bd69ea529892e43cd150","tool":"later","status":"done"}}]}');
INSERT INTO public.fsm_agent_journal VALUES (103079215107, 3, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -252427331, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (105226698754, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1256802103, NULL);
INSERT INTO public.fsm_agent_journal VALUES (105226698753, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1256802103, '{"input":"Ask","messages":[{"role":"user","content":"Ask"}]}');
INSERT INTO public.fsm_agent_journal VALUES (105226698755, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, -1952539500, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_7e0d3d7163c9a9d4b0239309","name":"ask_human","args":{"question":"Go on?"}}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (105226698757, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'ea18a10442efca5a83cbbdf0ac8fa1b3', '', NULL, -912014725, NULL);
INSERT INTO public.fsm_agent_journal VALUES (105226698756, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, -912014725, '{"opened":["ea18a10442efca5a83cbbdf0ac8fa1b3"]}');
INSERT INTO public.fsm_agent_journal VALUES (96636764164, 4, 'stop', 'resuming', 'cancelled', 1767225600, NULL, NULL, '', NULL, -1461827273, '{"queue":[["follow_ups","613975d311e28ada",{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"b\"}: rejected]\nA person (dana) declined this call. Nothing ran. Do not ask for the same again.","is_error":true,"outcome":{"run_id":"c4780e398d3f49709a664f0a6ec46919","call_id":"call_c8ffa4937dcba7a58d448a12","tool":"later","status":"rejected"}}]]}');
INSERT INTO public.fsm_agent_journal VALUES (96636764163, 3, 'reject', 'awaiting_input', 'resuming', 1767225600, 'dana', '6f830f281740effdf02958e86557e619', 'rejected later', NULL, -1461827273, '{"closed":["6f830f281740effdf02958e86557e619"],"messages":[{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again.","call_id":"call_8da987443d719b58113559ba","is_error":true}],"submission":{"key":"background/6735c6cc61117d7e51bb8c99438b7474","tool":"later","status":"rejected","error":"dana rejected it."}}');
INSERT INTO public.fsm_agent_journal VALUES (96636764165, 5, 'forward', 'cancelled', 'cancelled', 1767225600, NULL, NULL, '', NULL, -1461827273, '{"queue":[["follow_ups",0,1]]}');
INSERT INTO public.fsm_agent_journal VALUES (105226698758, 6, 'outcome', 'awaiting_input', 'awaiting_input', 1767225600, NULL, NULL, 'the background call of later is rejected', NULL, -1461827273, '{"queue":[["follow_ups","58195a10f71c25e0",{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"b\"}: rejected]\nA person (dana) declined this call. Nothing ran. Do not ask for the same again.","is_error":true,"outcome":{"run_id":"c4780e398d3f49709a664f0a6ec46919","call_id":"call_c8ffa4937dcba7a58d448a12","tool":"later","status":"rejected"}}]]}');
INSERT INTO public.fsm_agent_journal VALUES (107374182402, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -276282319, NULL);
INSERT INTO public.fsm_agent_journal VALUES (107374182401, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -276282319, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (107374182404, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '66283edd97383c3f4cc71656399c3709', 'calling writer; calling writer', NULL, -137685808, '{"started":[["call_1105e652c13106c3e12bb5f7","765a34a51eaed513","32a5383108763b8211643a33a40b275f"],["call_0591b7152832db5f54439023","2e3150fd739d0c0d","32a5383108763b8211643a33a40b275f"]],"opened":["66283edd97383c3f4cc71656399c3709","7be44dd9edc86e772b4cdfff7b0d1641"]}');
INSERT INTO public.fsm_agent_journal VALUES (107374182403, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -137685808, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_1105e652c13106c3e12bb5f7","name":"writer","args":{"input":"Write"}},{"id":"call_0591b7152832db5f54439023","name":"writer","args":{"input":"Write"}}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (109521666049, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -137685808, '{"input":"Write","messages":[{"role":"user","content":"Write"}]}');
INSERT INTO public.fsm_agent_journal VALUES (111669149697, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -137685808, '{"input":"Write","messages":[{"role":"user","content":"Write"}]}');
INSERT INTO public.fsm_agent_journal VALUES (109521666050, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 520369711, NULL);
INSERT INTO public.fsm_agent_journal VALUES (111669149698, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1355861863, NULL);
INSERT INTO public.fsm_agent_journal VALUES (109521666052, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '479e2b2db5a0496ed3f47e62e072270e', '', NULL, -1309439316, '{"gated":["review_81700fa05b698ff0"],"opened":["479e2b2db5a0496ed3f47e62e072270e"]}');
INSERT INTO public.fsm_agent_journal VALUES (109521666051, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -1309439316, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"A draft."}]}');
INSERT INTO public.fsm_agent_journal VALUES (107374182405, 5, 'child', 'awaiting_input', 'awaiting_input', 1767225600, NULL, '66283edd97383c3f4cc71656399c3709', 'writer waits for review', NULL, -1309439316, NULL);
INSERT INTO public.fsm_agent_journal VALUES (111669149700, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '9bfc6142037e5cdf277d8511a9461657', '', NULL, -846562209, '{"gated":["review_f00feba772fa3876"],"opened":["9bfc6142037e5cdf277d8511a9461657"]}');
INSERT INTO public.fsm_agent_journal VALUES (111669149699, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -846562209, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"A draft."}]}');
INSERT INTO public.fsm_agent_journal VALUES (107374182406, 6, 'child', 'awaiting_input', 'awaiting_input', 1767225600, NULL, '7be44dd9edc86e772b4cdfff7b0d1641', 'writer waits for review', NULL, -846562209, NULL);
INSERT INTO public.fsm_agent_journal VALUES (113816633347, 3, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'c8148799f9ed56ca5ce3b5c2d7e04c1f', '', 'new', 1369760095, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_5525c199ce87f97239ef26fc","name":"review","args":{"what":"forked"}}]}],"gated":["call_5525c199ce87f97239ef26fc"],"opened":["c8148799f9ed56ca5ce3b5c2d7e04c1f"]}');
INSERT INTO public.fsm_agent_journal VALUES (113816633346, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', 'new', 1369760095, NULL);
INSERT INTO public.fsm_agent_journal VALUES (113816633345, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', 'new', 1369760095, '{"input":"Go","vars":[[["what"],"forked"]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (113816633349, 5, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling review; calling window', 'new', 446521125, '{"parallel":[{"call_id":"call_5525c199ce87f97239ef26fc","given":{"what":"forked"},"args":{"what":"forked"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"}}],"gated":["branch_legal:call_5525c199ce87f97239ef26fc"],"opened":["7a5a4bb3580f79513d629603e311f2ce"],"started":[["branch_window:call_5525c199ce87f97239ef26fc","c6db7a962951e119","46972c16a5c64ec09e0dbb45e017f0f9"]]}');
INSERT INTO public.fsm_agent_journal VALUES (113816633348, 4, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', 'c8148799f9ed56ca5ce3b5c2d7e04c1f', 'approved review', 'new', 446521125, '{"closed":["c8148799f9ed56ca5ce3b5c2d7e04c1f"]}');
INSERT INTO public.fsm_agent_journal VALUES (113816633351, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '7a5a4bb3580f79513d629603e311f2ce', '', 'new', -357928015, NULL);
INSERT INTO public.fsm_agent_journal VALUES (113816633350, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'window returned', 'new', -357928015, '{"deeds":[{"id":"9316a9f41648c1a2","tool":"window","stage":null,"given":{"what":"forked"},"args":{"what":"forked"},"result":"forked","policy":[{"branch":"its edge"}],"branch":{"name":"window","tool":"review","call_id":"call_5525c199ce87f97239ef26fc","stage":"new"}}],"vars":[[["window"],"forked"]],"early":[{"role":"tool","content":"forked","call_id":"branch_window:call_5525c199ce87f97239ef26fc"}]}');
INSERT INTO public.fsm_agent_journal VALUES (115964116995, 3, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '129166b0158f4606b9755888e1edac69', '', 'new', -398830526, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_499dfc32db75443be5a1a90c","name":"review","args":{"what":"rolling back"}}]}],"gated":["call_499dfc32db75443be5a1a90c"],"opened":["129166b0158f4606b9755888e1edac69"]}');
INSERT INTO public.fsm_agent_journal VALUES (115964116994, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', 'new', -398830526, NULL);
INSERT INTO public.fsm_agent_journal VALUES (115964116993, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', 'new', -398830526, '{"input":"Go","vars":[[["what"],"rolling back"]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (115964116997, 5, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling review; calling window', 'new', -57046418, '{"parallel":[{"call_id":"call_499dfc32db75443be5a1a90c","given":{"what":"rolling back"},"args":{"what":"rolling back"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"}}],"gated":["branch_legal:call_499dfc32db75443be5a1a90c"],"opened":["a9491e02dbbfed3ea7e56415764dc6a7"],"started":[["branch_window:call_499dfc32db75443be5a1a90c","2da3c3ae68b90f3d","e49320eb2fd1f5c31bb77d0814cc7d68"]]}');
INSERT INTO public.fsm_agent_journal VALUES (115964116996, 4, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '129166b0158f4606b9755888e1edac69', 'approved review', 'new', -57046418, '{"closed":["129166b0158f4606b9755888e1edac69"]}');
INSERT INTO public.fsm_agent_journal VALUES (115964116999, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'a9491e02dbbfed3ea7e56415764dc6a7', '', 'new', -359121041, NULL);
INSERT INTO public.fsm_agent_journal VALUES (115964116998, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'window returned', 'new', -359121041, '{"deeds":[{"id":"771f0d7b2eca122d","tool":"window","stage":null,"given":{"what":"rolling back"},"args":{"what":"rolling back"},"result":"rolling back","policy":[{"branch":"its edge"}],"branch":{"name":"window","tool":"review","call_id":"call_499dfc32db75443be5a1a90c","stage":"new"}}],"vars":[[["window"],"rolling back"]],"early":[{"role":"tool","content":"rolling back","call_id":"branch_window:call_499dfc32db75443be5a1a90c"}]}');
INSERT INTO public.fsm_agent_journal VALUES (115964117000, 8, 'reject', 'awaiting_input', 'resuming', 1767225600, 'dana', 'a9491e02dbbfed3ea7e56415764dc6a7', 'rejected legal; review is rolled back', 'new', -2112642027, '{"closed":["a9491e02dbbfed3ea7e56415764dc6a7"],"parallel":[{"call_id":"call_499dfc32db75443be5a1a90c","given":{"what":"rolling back"},"args":{"what":"rolling back"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"},"declined":"legal"}],"early":[{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again.","call_id":"branch_legal:call_499dfc32db75443be5a1a90c","is_error":true}]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600643, 3, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '0a654f6ea5d4f85fb467564c367ebfbb', '', 'new', 1711938173, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_5f2da3f2fde61d7ee3484fd9","name":"review","args":{"what":"rolled back"}}]}],"gated":["call_5f2da3f2fde61d7ee3484fd9"],"opened":["0a654f6ea5d4f85fb467564c367ebfbb"]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600642, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', 'new', 1711938173, NULL);
INSERT INTO public.fsm_agent_journal VALUES (118111600641, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', 'new', 1711938173, '{"input":"Go","vars":[[["what"],"rolled back"]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600645, 5, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling review; calling window', 'new', -575053377, '{"parallel":[{"call_id":"call_5f2da3f2fde61d7ee3484fd9","given":{"what":"rolled back"},"args":{"what":"rolled back"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"}}],"gated":["branch_legal:call_5f2da3f2fde61d7ee3484fd9"],"opened":["d3045e74c8b19f3b4c6cdf13f9eafb17"],"started":[["branch_window:call_5f2da3f2fde61d7ee3484fd9","f3e5cbedbe7352a4","87379b0bf9bd76685beed91d6dc4984b"]]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600644, 4, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '0a654f6ea5d4f85fb467564c367ebfbb', 'approved review', 'new', -575053377, '{"closed":["0a654f6ea5d4f85fb467564c367ebfbb"]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600647, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'd3045e74c8b19f3b4c6cdf13f9eafb17', '', 'new', -348665854, NULL);
INSERT INTO public.fsm_agent_journal VALUES (118111600646, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'window returned', 'new', -348665854, '{"deeds":[{"id":"081aa62d4e724001","tool":"window","stage":null,"given":{"what":"rolled back"},"args":{"what":"rolled back"},"result":"rolled back","policy":[{"branch":"its edge"}],"branch":{"name":"window","tool":"review","call_id":"call_5f2da3f2fde61d7ee3484fd9","stage":"new"}}],"vars":[[["window"],"rolled back"]],"early":[{"role":"tool","content":"rolled back","call_id":"branch_window:call_5f2da3f2fde61d7ee3484fd9"}]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600649, 9, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling undo_window', 'new', 456131342, NULL);
INSERT INTO public.fsm_agent_journal VALUES (118111600648, 8, 'reject', 'awaiting_input', 'resuming', 1767225600, 'dana', 'd3045e74c8b19f3b4c6cdf13f9eafb17', 'rejected legal; review is rolled back', 'new', 456131342, '{"closed":["d3045e74c8b19f3b4c6cdf13f9eafb17"],"parallel":[{"call_id":"call_5f2da3f2fde61d7ee3484fd9","given":{"what":"rolled back"},"args":{"what":"rolled back"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"},"declined":"legal"}],"early":[{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again.","call_id":"branch_legal:call_5f2da3f2fde61d7ee3484fd9","is_error":true}]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600651, 11, 'finish', 'running', 'done', 1767225600, NULL, NULL, '', 'dropped', -1379394850, '{"output":"dropped"}');
INSERT INTO public.fsm_agent_journal VALUES (118111600650, 10, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'undo_window returned; window is undone; stage new → dropped', 'dropped', -1379394850, '{"rolled_back":["081aa62d4e724001"],"undone":["081aa62d4e724001"],"early":[{"role":"tool","content":"The call ran, and was undone.","call_id":"branch_window:call_5f2da3f2fde61d7ee3484fd9","is_error":true}],"messages":[{"role":"tool","content":"Branch legal did not succeed: A person (dana) declined this call. Nothing ran. Do not ask for the same again.\nWhat became of the branches: {\"window\":\"The call ran, and was undone.\"}","call_id":"call_5f2da3f2fde61d7ee3484fd9","is_error":true}],"moves":[["review","new","dropped"]]}');
INSERT INTO public.fsm_agent_journal VALUES (122406567938, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -305226764, NULL);
INSERT INTO public.fsm_agent_journal VALUES (122406567937, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -305226764, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (122406567940, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '9b6871f2ab30be00ebff0cb22186abb1', '', NULL, -1429024666, NULL);
INSERT INTO public.fsm_agent_journal VALUES (124554051586, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 494822023, NULL);
INSERT INTO public.fsm_agent_journal VALUES (124554051585, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 494822023, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (124554051587, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling charge', NULL, 1420316525, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_95cc02b534e62f66e0560e1d","name":"charge"}]}],"started":[["call_95cc02b534e62f66e0560e1d","e0260064c0ddfb43","4c42bd3aad10fef38ada396be511cb56"]]}');
INSERT INTO public.fsm_agent_journal VALUES (122406567939, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -1429024666, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_34607f220559c0488d14d0ad","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_34607f220559c0488d14d0ad"],"opened":["9b6871f2ab30be00ebff0cb22186abb1"]}');
INSERT INTO public.fsm_agent_journal VALUES (122406567942, 6, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling pay', NULL, 1962711170, '{"started":[["call_34607f220559c0488d14d0ad","b06cdab53df7d368","3c9425d8521174400f2bc5cf84c96b50"]]}');
INSERT INTO public.fsm_agent_journal VALUES (122406567941, 5, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '9b6871f2ab30be00ebff0cb22186abb1', 'approved pay', NULL, 1962711170, '{"closed":["9b6871f2ab30be00ebff0cb22186abb1"]}');
INSERT INTO public.fsm_agent_journal VALUES (122406567943, 7, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'pay returned', NULL, -248546659, '{"messages":[{"role":"tool","content":"paid","call_id":"call_34607f220559c0488d14d0ad"}]}');
INSERT INTO public.fsm_agent_journal VALUES (122406567944, 8, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 358224084, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"paid"}],"output":"paid"}');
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
INSERT INTO public.fsm_agent_outbox VALUES (1, 0, '', '42a02b0b0dd9b7435e0365f39a038686', 1767225601, 1, '{"id":"42a02b0b0dd9b7435e0365f39a038686","run_id":"untold","agent":"payer","kind":"approval","tool":"pay","call_id":"call_4db4a9649813a648f8f806ff","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}');
INSERT INTO public.fsm_agent_records VALUES (1, '064e9523d57dd1ce2a89ac6db12fc93d', 'sealed', 1767225600, 56, NULL, '{"id":"064e9523d57dd1ce2a89ac6db12fc93d","tenant":"sealed","idempotency_key":"cce08be095087c77318ac19784f8ec78","by":"dana","roles":["finance"],"event":"approve","tool":"pay","action_id":"29d4964eb0682966eeba106bebb483be","kind":"approval","status":"approved","at":"2026-01-01T00:00:00Z","run_id":"erased","agent":"payer","content":"7e97c9aa5e1ed88941893cddd9b05e5b9d943ed4c0dd0ff8b30d9ea1ef224321"}', 'yX-9XGgA.MEUCIQC7iyiGjacaWqrayFYky6Z6tacCkge1HiYGW2+qADCLrwIgUzMipLtG7pjLhnR5Uye+Y33kks+UVhqIu++n+fwkUoM=', NULL, 1);
INSERT INTO public.fsm_agent_records VALUES (2, '429809fe90e5c7d72e03c89bdf807979', 'sealed', 1767225600, 56, NULL, '{"id":"429809fe90e5c7d72e03c89bdf807979","tenant":"sealed","approved_by":["dana"],"event":"start","tool":"pay","action_id":"29d4964eb0682966eeba106bebb483be","idempotency_key":"cce08be095087c77318ac19784f8ec78","attempt":1,"at":"2026-01-01T00:00:00Z","run_id":"erased","agent":"payer","content":"f4b901b869570ff9575fc4c60a7c42038f8a72b70feac0b733b7f3b80fcb410f"}', 'yX-9XGgA.MEUCIQD3owG8fxk6A0LkbKHZmaR6nEI+etX6sry+ReUSZLzRqAIgVyrlfUtPjlOJ0dSOtjUil7dJMb/SFc/m4JsSEkLjYA8=', NULL, 1);
INSERT INTO public.fsm_agent_records VALUES (3, '5a5778f0837e4c736a262505989cc354', 'sealed', 1767225600, 56, NULL, '{"id":"5a5778f0837e4c736a262505989cc354","tenant":"sealed","status":"done","event":"outcome","tool":"pay","action_id":"29d4964eb0682966eeba106bebb483be","idempotency_key":"cce08be095087c77318ac19784f8ec78","attempt":1,"at":"2026-01-01T00:00:00Z","run_id":"erased","agent":"payer","content":"14ceab6dc38957ace7ae96d8f031fe41fa938d7203753f46877f2ef36709cf90"}', 'yX-9XGgA.MEUCIQDV2qHq5oAHYDDLos/yRstMA2UW4OSQPJaPXX/WoFvvHwIgNh+SkTm7mMpTf39KSmPGue3GlWygNdq0vbT+QGqBTxw=', NULL, 1);
INSERT INTO public.fsm_agent_records VALUES (4, '36e7ecbb702cf6bf87ed5cfdee42f4fa', 'sealed', 1767225600, 57, NULL, '{"id":"36e7ecbb702cf6bf87ed5cfdee42f4fa","tenant":"sealed","idempotency_key":"19e3a17db53384bdbb9778dea4947ca0","by":"dana","roles":["finance"],"event":"approve","tool":"pay","action_id":"9b6871f2ab30be00ebff0cb22186abb1","kind":"approval","status":"approved","at":"2026-01-01T00:00:00Z","run_id":"approved","agent":"payer","content":"45c89e4737c3b6a62cbb24b66fbefe081ab6795686dc86e17c9e596d2824e309"}', 'yX-9XGgA.MEYCIQC/KzY6Ihj8v2rJAEGyWrORiMFvRqtXyGXFnEJFe5sy8wIhAMz+nEwoV6/LSb9wPlp47vz4cwA+rLUChjHgGc2ofopg', '{"salt":"a1c5dd453285b9c8b21c194115897cb7","prompt":"Run pay?","args":{"amount":"49.90"},"policy":["anyone"],"asked_at":"2026-01-01T00:00:00Z","started_by":"sam","action":"4274e05110b119f4db7d599c6b40a3cc"}', 2);
INSERT INTO public.fsm_agent_records VALUES (5, 'cfbd2cd6d4c24575dffd1f11a6d43251', 'sealed', 1767225600, 57, NULL, '{"id":"cfbd2cd6d4c24575dffd1f11a6d43251","tenant":"sealed","approved_by":["dana"],"event":"start","tool":"pay","action_id":"9b6871f2ab30be00ebff0cb22186abb1","idempotency_key":"19e3a17db53384bdbb9778dea4947ca0","attempt":1,"at":"2026-01-01T00:00:00Z","run_id":"approved","agent":"payer","content":"41d86a5555127faad05d740fed97c34cc7fe1991d76fb5c7f546d064cc1a6247"}', 'yX-9XGgA.MEQCIAW8oMRdOjIFTqyFC51Ltj/9V2dY5ZDOGZroh5lUO6/JAiB6ktBFwbhHW79KdceHXuDpxHRJ0320Dx85u2x1tdIJ8w==', '{"salt":"d09ede831efa56b522cb2eac6ecfc1f9","args":{"amount":"49.90"},"started_by":"sam"}', 2);
INSERT INTO public.fsm_agent_records VALUES (6, '19802a41128e16a65a7e5aa5e3c77970', 'sealed', 1767225600, 57, NULL, '{"id":"19802a41128e16a65a7e5aa5e3c77970","tenant":"sealed","status":"done","event":"outcome","tool":"pay","action_id":"9b6871f2ab30be00ebff0cb22186abb1","idempotency_key":"19e3a17db53384bdbb9778dea4947ca0","attempt":1,"at":"2026-01-01T00:00:00Z","run_id":"approved","agent":"payer","content":"08cce9d6249191e1a19a239f7d732d436e77b4be1ce94e21bd7b20226d3f50d3"}', 'yX-9XGgA.MEUCIEQDOAtRTLrBG0eg2NsFtcBKV7ZiScrAJyO+6HpF9JWUAiEArv4biwHaqcMyanj8FGqVzQhcgDiTqua9QH4UhPy3U6A=', '{"salt":"5ec710aad08ff68f6fe6b2ac1b9b85d7","result":"paid","started_by":"sam"}', 2);
INSERT INTO public.fsm_agent_records VALUES (7, '7ba6baaeb8f17921f1f2c4bcc7209d2b', 'sealed', 1767225600, NULL, '69a5557fdbd34f889a89cfe06e5c6463', '{"id":"7ba6baaeb8f17921f1f2c4bcc7209d2b","tenant":"sealed","event":"grant","at":"2026-01-01T00:00:00Z","tool":"other","grant_id":"69a5557fdbd34f889a89cfe06e5c6463","by":"dana","roles":["finance"],"content":"1fa60ee04505faff67f13b7ce5141ab4bc1c9d08dcde82c4940f17fb5b1a8e1f"}', 'yX-9XGgA.MEQCIAScHikUcxvhbLNKev5mjKSZW5ZDflhKFuARuN+DHnzeAiBrUcqw1K8vBcRla0buRR4Vq5ZMelV8eT1Ke0F3nx0L1w==', '{"salt":"90e0f1d95367502c2bf152233c9a325e","terms":"calls of other","expires_at":"2026-01-08T00:00:00Z","grant":"5f1bae305e71fe4e38e35bf881a6e61c"}', 2);
INSERT INTO public.fsm_agent_records VALUES (8, '017ead0842dc0def092f4895da9c9514', 'sealed', 1767225600, NULL, '69a5557fdbd34f889a89cfe06e5c6463', '{"id":"017ead0842dc0def092f4895da9c9514","tenant":"sealed","event":"revoke","at":"2026-01-01T00:00:00Z","tool":"other","grant_id":"69a5557fdbd34f889a89cfe06e5c6463","by":"dana","roles":["finance"],"content":"9194649fce3da44116f5770488a88723bc52f161c6d889ab263fb7404b47927d"}', 'yX-9XGgA.MEQCHxorVYeJ898lg9Dy6u4DgNotwJKENy+xwkhl7GecuT0CIQCVIbXJLIRnYseNKqHyJqgmAWuNYcrui2m8eGRBJRDSaQ==', '{"salt":"e6f9ac3e4bc53de9cedd9bf2a1444ff4","terms":"calls of other","expires_at":"2026-01-08T00:00:00Z","grant":"4f20b1cc32c4d398098cc8ce492fb42b"}', 2);
INSERT INTO public.fsm_agent_runs VALUES (7, 'resuming', '', 'payer', 'resuming', 5, 1, 1767225600, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","deciders":["dana"],"calls":[{"id":"call_58b7b4a97bc272492901773e","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"e75dc6dcad7de7e18651908bd4752bc2","run_id":"resuming","agent":"payer","kind":"approval","status":"approved","tool":"pay","call_id":"call_58b7b4a97bc272492901773e","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"e75dc6dcad7de7e18651908bd4752bc2","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"gated":true,"votes":[{"name":"dana","roles":["finance"]}]}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (2, 'done', '', 'payer', 'done', 8, 2, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","deciders":["dana"],"effects":3,"turn":2}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (1, 'removed', '', '', 'removed', 8, 2, NULL, '', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (3, 'cancelled', '', 'payer', 'cancelled', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","deciders":["dana"],"effects":1,"ending":"cancelled","turn":1}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (4, 'failed', '', 'fragile', 'failed', 3, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"34ff6ea015972c396f08650c49469bd4","effects":1,"model_failures":1,"ending":"failed","error":"the model is unavailable"}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (5, 'backing-off', '', 'flaky', 'idle', 3, 1, 1767225660, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"d1dad91daea83d065b1d215576b2f0ee","effects":1,"model_failures":1,"not_before":1767225660.0}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (6, 'queued', '', 'payer', 'idle', 1, 0, 1767225600, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","next_claim":"start"}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (8, 'held', '', 'payer', 'resuming', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","deciders":["dana"],"calls":[{"id":"call_a114b170c2ff65dc9a8bf03d","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"da25001206fbc5dffdfee393ad803883","run_id":"held","agent":"payer","kind":"approval","status":"approved","tool":"pay","call_id":"call_a114b170c2ff65dc9a8bf03d","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"da25001206fbc5dffdfee393ad803883","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"gated":true,"votes":[{"name":"dana","roles":["finance"]}]}],"held":true,"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (9, 'approval', '', 'payer', 'awaiting_input', 4, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","calls":[{"id":"call_04c6ebdb6f89335ac8d1f6ce","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"649d172685bd57d0f1f264225fed1bc8","run_id":"approval","agent":"payer","kind":"approval","tool":"pay","call_id":"call_04c6ebdb6f89335ac8d1f6ce","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (10, 'expiring', '', 'payer', 'awaiting_input', 4, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","calls":[{"id":"call_a7f3a5dc32a161f164d86bb6","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"000a7f867ba4069feefed4d7f9fb7ccb","run_id":"expiring","agent":"payer","kind":"approval","tool":"pay","call_id":"call_a7f3a5dc32a161f164d86bb6","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (11, 'approval', 'acme', 'payer', 'awaiting_input', 4, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","calls":[{"id":"call_e0e757a78e2162a311cdeb29","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"465a3ae5fe027d4ed562b7369f79ec8e","run_id":"approval","agent":"payer","tenant":"acme","kind":"approval","tool":"pay","call_id":"call_e0e757a78e2162a311cdeb29","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (12, 'half-signed', '', 'treasurer', 'awaiting_input', 5, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b3e311820a7eab0409938545edc42287","started_by":"sam","deciders":["dana"],"calls":[{"id":"call_88f82ab31763354cbd6a2fb0","tool":"pay","given":{"amount":"900"},"args":{"amount":"900"},"vetted":true,"action":{"id":"edc60f6692317c2b1754f9250ea34181","run_id":"half-signed","agent":"treasurer","kind":"approval","tool":"pay","call_id":"call_88f82ab31763354cbd6a2fb0","args":{"amount":"900"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0},{"roles":["finance"],"quorum":2}],"decisions":[{"action_id":"edc60f6692317c2b1754f9250ea34181","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (13, 'edited', '', 'treasurer', 'awaiting_input', 5, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b3e311820a7eab0409938545edc42287","started_by":"sam","deciders":["dana"],"calls":[{"id":"call_308825b7e8ff3847009b8ed3","tool":"pay","given":{"amount":"750"},"args":{"amount":"750"},"vetted":true,"action":{"id":"4c3ac894556de61be73a95ec3fcec707","run_id":"edited","agent":"treasurer","kind":"approval","tool":"pay","call_id":"call_308825b7e8ff3847009b8ed3","args":{"amount":"750"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0},{"roles":["finance"],"quorum":2}],"decisions":[{"action_id":"4c3ac894556de61be73a95ec3fcec707","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","asked_at":"2026-01-01T00:00:00Z"},"gated":true,"edit":"A person (dana) changed amount from \"900\" to \"750\" before approving, and the call ran with that change. Do not repeat it with the original arguments."}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (17, 'wait', '', 'biller', 'awaiting_input', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"ca12f0bd25a5e00f178af8401ee13d0a","started_by":"sam","calls":[{"id":"call_189335edf78dff5f1fd4b71b","tool":"invoice","vetted":true,"action":{"id":"ae9050202300745f0f3a2361b8c6d9f7","run_id":"wait","agent":"biller","kind":"wait","tool":"invoice","call_id":"call_189335edf78dff5f1fd4b71b","args":{},"prompt":"Waiting for the signal paid.","started_by":"sam","signal":"paid","into":"payment","created_at":"2026-01-01T00:00:00Z"},"key":"cd5a28cd0cb3e6af53f40ee59320aba7","attempt":1,"started_at":1767225600.0}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (14, 'question', '', 'asker', 'awaiting_input', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b1821e1ecfac76cd3a950bbe6dbf4011","started_by":"sam","calls":[{"id":"call_dbf5e8d2eab92ee61a0c8eeb","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"3ca360153409fb26db19840178ba1678","run_id":"question","agent":"asker","kind":"question","tool":"ask_human","call_id":"call_dbf5e8d2eab92ee61a0c8eeb","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"},"key":"f6b2202c24478cbbc994600e117c9b88","attempt":1,"started_at":1767225600.0}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (15, 'doubt', '', 'wirer', 'awaiting_input', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5ffd3e88ec9a6ba6a7373298eea036e5","started_by":"sam","calls":[{"id":"call_f2d5be2b786e223ce0c61441","tool":"wire","vetted":true,"action":{"id":"b43895c20dd7198b24675527bf998e31","run_id":"doubt","agent":"wirer","kind":"in_doubt","tool":"wire","call_id":"call_f2d5be2b786e223ce0c61441","args":{},"prompt":"It is unknown whether wire happened: InDoubt: the bank did not answer. Find out, and resolve this action.","started_by":"sam","doubt":{"about":"call","reason":"InDoubt: the bank did not answer","idempotency_key":"24e32639ba1b81fb58a6eaf514d8a95a","started_at":"2026-01-01T00:00:00Z","attempts":1},"created_at":"2026-01-01T00:00:00Z"},"key":"24e32639ba1b81fb58a6eaf514d8a95a","attempt":1,"started_at":1767225600.0,"recoveries":1,"last_error":"InDoubt: the bank did not answer","lost":[2],"unknown":true}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (16, 'timer', '', 'sleeper', 'awaiting_input', 5, 1, 1767312000, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"2e55fbb262866969611372e69bbec2ba","started_by":"sam","calls":[{"id":"call_6d59bdee12051a18a5576797","tool":"nap","vetted":true,"action":{"id":"679dd330a467191bb64088690cc3b4e2","run_id":"timer","agent":"sleeper","kind":"wait","tool":"nap","call_id":"call_6d59bdee12051a18a5576797","args":{},"prompt":"Waiting for a timer.","started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-02T00:00:00Z"},"key":"92dd94fd15f4839f922acd1d60a26b92","attempt":1,"started_at":1767225600.0}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (48, 'f5c6b315855041dd28a4ca2efea3378e', 'background', 'chatter', 'done', 3, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","session_id":"s","background":[{"run_id":"c4780e398d3f49709a664f0a6ec46919","caller_id":"f0e48f37daa94817967346b3d77cdc73","call_id":"call_c8ffa4937dcba7a58d448a12","tool":"later","digests":["d29efb88a6557a2d90c657de9b430aab","5a6a02570e4354e687b2fa217343dfa6"],"agent":"chatter"},{"run_id":"34c537c5648ab67bac7c5b745013d8e4","caller_id":"1a738664a14348c9a0964d6056f695bb","call_id":"call_29e432dee95e4381a0729da7","tool":"later","digests":["e59468edf1239ff86c217ff4dba112e4","b98cdeed4c8c74e12af4398c11ae7866"],"agent":"chatter"}],"unattended":1,"effects":1,"turn":1}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (19, 'f0039974b0e038458a90784a0348b06a', '', 'payer', 'awaiting_input', 4, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","started_by":"sam","parent":{"run_id":"parent","root_id":"parent","root_pk":18,"depth":1},"calls":[{"id":"call_10fed879fbae8c4a6376d0ef","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"3532805391545bd5c05fd764267cbf1d","run_id":"f0039974b0e038458a90784a0348b06a","agent":"payer","kind":"approval","tool":"pay","call_id":"call_10fed879fbae8c4a6376d0ef","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1}', NULL, 'parent', 18, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (18, 'parent', '', 'boss', 'awaiting_input', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"8f9bcf93aefc381db1db5139efd18b32","started_by":"sam","calls":[{"id":"call_7386df70d28ef7e8122a8391","tool":"payer","given":{"input":"Pay it"},"args":{"input":"Pay it"},"vetted":true,"child":"payer","action":{"id":"c3aa842bccb5ea94b6e4b2c412854e6b","run_id":"parent","agent":"boss","kind":"child","tool":"payer","call_id":"call_7386df70d28ef7e8122a8391","args":{"input":"Pay it"},"prompt":"Agent payer is at work, in run f0039974b0e038458a90784a0348b06a.","started_by":"sam","child_id":"f0039974b0e038458a90784a0348b06a","created_at":"2026-01-01T00:00:00Z"},"key":"a5702f2fe5158befbd827c287e2f8a63","attempt":1,"started_at":1767225600.0,"below":[{"id":"3532805391545bd5c05fd764267cbf1d","run_id":"f0039974b0e038458a90784a0348b06a","agent":"payer","kind":"approval","tool":"pay","call_id":"call_10fed879fbae8c4a6376d0ef","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}],"child_tokens":[0,0,0]}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (20, 'review', '', 'writer', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"e1a14df509f760630cd1bff489b995d5","started_by":"sam","calls":[{"id":"review_d6ae4aa1bcec9537","tool":"review","given":{"output":"A draft."},"args":{"output":"A draft."},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"ea026c2e747ee49da7d9e11a5223b007","run_id":"review","agent":"writer","kind":"approval","tool":"review","call_id":"review_d6ae4aa1bcec9537","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z"},"reviews":true,"gated":true,"vars_shown":"44136fa355b3678a1146ad16f7e8649e"}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (22, 'undo-owed', '', 'traveller', 'awaiting_input', 7, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"c0042f8d938fd3d5e1806b32a225899d","started_by":"sam","calls":[{"id":"call_441df1496fa71cb58e3e0f20","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"732a2fa112d8d24122a9f3afe82d8401","run_id":"undo-owed","agent":"traveller","kind":"question","tool":"ask_human","call_id":"call_441df1496fa71cb58e3e0f20","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"},"key":"625eb748d8d124d1b1c4d67fef5d6204","attempt":1,"started_at":1767225600.0}],"effects":4,"turn":2}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (21, 'workflow', '', 'form', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"3b2d08df691fff655ce051013488ca65","started_by":"sam","calls":[{"id":"call_0dc35a3719b87b97755c05b7","tool":"accept","vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"174822edc1977643cbed29ae54b168f5","run_id":"workflow","agent":"form","kind":"approval","tool":"accept","call_id":"call_0dc35a3719b87b97755c05b7","args":{},"prompt":"Go from review to accepted?","json_schema":{"additionalProperties":false,"properties":{},"title":"_done","type":"object"},"policy":[{"roles":["finance"]}],"started_by":"sam","move":{"source":"review","dest":"accepted"},"created_at":"2026-01-01T00:00:00Z"},"move":{"source":"review","dest":"accepted"},"gated":true,"vars_shown":"e1af9d0a69b18aefa736e31c9646b153"}],"effects":1,"turn":2,"stage":"review","automatic":true}', 'review', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (23, 'queues', '', 'biller', 'idle', 4, 0, 1767225600, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"ca12f0bd25a5e00f178af8401ee13d0a","steering":["Be quick ☃\u0000"],"follow_ups":["And then?"],"signals":["[\"paid\",{\"amount\":120}]"],"next_claim":"start"}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (25, 'chat-1', '', 'shop', 'done', 3, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"7f93ebdb27b380f1ae8eddf6402b300c","session_id":"chat","user":"ann","effects":1,"turn":1}', NULL, NULL, NULL, 'chat', 'ann', 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (24, 'chat-0', '', 'shop', 'done', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"cf3b0da64d39ec70d2074c60b863b93d","session_id":"chat","user":"ann","effects":3,"turn":2}', NULL, NULL, NULL, 'chat', 'ann', 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (26, 'chat-2', '', 'shop', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"7f93ebdb27b380f1ae8eddf6402b300c","session_id":"chat","user":"ann","effects":2,"turn":1,"cut":{"run_pk":26,"index":0,"summary_pk":26}}', NULL, NULL, NULL, 'chat', 'ann', 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (27, 'chat-3', '', 'shop', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"7f93ebdb27b380f1ae8eddf6402b300c","session_id":"chat","user":"ann","effects":2,"turn":1,"cut":{"run_pk":27,"index":0,"summary_pk":27},"first_cut":{"run_pk":26,"index":0,"summary_pk":26}}', NULL, NULL, NULL, 'chat', 'ann', 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (28, 'chat-4', '', 'shop', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"7f93ebdb27b380f1ae8eddf6402b300c","session_id":"chat","user":"ann","effects":2,"turn":1,"cut":{"run_pk":28,"index":0,"summary_pk":28},"first_cut":{"run_pk":27,"index":0,"summary_pk":27}}', NULL, NULL, NULL, 'chat', 'ann', 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (29, 'untold', '', 'payer', 'awaiting_input', 4, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","calls":[{"id":"call_4db4a9649813a648f8f806ff","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"42a02b0b0dd9b7435e0365f39a038686","run_id":"untold","agent":"payer","kind":"approval","tool":"pay","call_id":"call_4db4a9649813a648f8f806ff","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1,"receivers":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (30, 'exported', '', 'traveller', 'awaiting_input', 8, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"34c6eee9d0b4458fb837f357993310b4","started_by":"sam","calls":[{"id":"call_83be6842c8907614d57a3a77","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"697156177d50129ac7d19cf3ffb0a34a","run_id":"exported","agent":"traveller","kind":"question","tool":"ask_human","call_id":"call_83be6842c8907614d57a3a77","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"},"key":"1c5ab9a98f5e2b529c371eed214a28c5","attempt":1,"started_at":1767225600.0}],"follow_ups":["And then?"],"effects":4,"turn":2}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (31, 'a3f98846879e01a02c38b29c1b8fe74d', 'calls', 'tool:credit', 'awaiting_input', 2, 0, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b49f77e07de91525edae3d81452ae0d8","labels":{"ticket":"waiting"},"submission":{"key":"waiting","tool":"credit"},"calls":[{"id":"call_49a8d05ac2eb1872c49bef1b","tool":"credit","given":{"amount":"20"},"args":{"amount":"20"},"vetted":true,"action":{"id":"7e3c4968a1b53e90845fb71d23f243b6","run_id":"a3f98846879e01a02c38b29c1b8fe74d","agent":"tool:credit","tenant":"calls","labels":{"ticket":"waiting"},"kind":"approval","tool":"credit","call_id":"call_49a8d05ac2eb1872c49bef1b","args":{"amount":"20"},"prompt":"Run credit?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"credit","type":"object"},"policy":[{"when":"amount is over 5"}],"created_at":"2026-01-01T00:00:00Z"},"gated":true}],"next_claim":"start","automatic":true}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (32, '80fb6bf943468d73e4e64990191f9b61', 'calls', 'tool:credit', 'cancelled', 4, 0, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b49f77e07de91525edae3d81452ae0d8","deciders":["dana"],"labels":{"ticket":"rejected"},"submission":{"key":"rejected","tool":"credit","status":"rejected","error":"dana rejected it: Not ours."},"next_claim":"start","ending":"cancelled","automatic":true}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (33, '561ace39a3e9d27b1c3299df850f0105', 'calls', 'tool:credit', 'done', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b49f77e07de91525edae3d81452ae0d8","deciders":["dana"],"labels":{"ticket":"edited"},"submission":{"key":"edited","tool":"credit","status":"done","args":{"amount":"10"},"approved_by":["dana"],"edit":"A person (dana) changed amount from \"20\" to \"10\" before approving, and the call ran with that change. Do not repeat it with the original arguments."},"effects":1,"automatic":true}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (34, 'f4ab64029b2ae3c2a3f97e6590127b89', 'grants', 'tool:top_up', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"13f4d852393e1aa85b71e7186bc5172b","deciders":["dana"],"submission":{"key":"doubt","tool":"top_up"},"calls":[{"id":"call_a2e96a4173e3f58c449e0b29","tool":"top_up","given":{"amount":60},"args":{"amount":"60"},"vetted":true,"action":{"id":"96a61ba730a80be52e2139a19640e4a9","run_id":"f4ab64029b2ae3c2a3f97e6590127b89","agent":"tool:top_up","tenant":"grants","kind":"in_doubt","tool":"top_up","call_id":"call_a2e96a4173e3f58c449e0b29","args":{"amount":"60"},"prompt":"It is unknown whether top_up happened: InDoubt: the bank did not answer. Find out, and resolve this action.","policy":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}],"doubt":{"about":"call","reason":"InDoubt: the bank did not answer","idempotency_key":"158a38a8a77ab1fd59ed8718fcecf931","started_at":"2026-01-01T00:00:00Z","attempts":1,"approved_by":["dana"]},"created_at":"2026-01-01T00:00:00Z"},"votes":[{"name":"dana","roles":["finance"],"grant_id":"0dd98d6918a241cb8bfe11cd0d228ee3"}],"grants":["0dd98d6918a241cb8bfe11cd0d228ee3"],"draws":[{"grant_id":"0dd98d6918a241cb8bfe11cd0d228ee3","granted_at":"2026-01-01T00:00:00Z","amounts":{"amount":"60"}}],"key":"158a38a8a77ab1fd59ed8718fcecf931","attempt":1,"started_at":1767225600.0,"recoveries":1,"last_error":"InDoubt: the bank did not answer","lost":[1],"unknown":true}],"effects":1,"automatic":true}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (35, '15ca3928db54b868426577295e67ed30', 'grants', 'tool:top_up', 'idle', 1, 0, 1767225600, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"2a5c04025784eef44eab74bfde1c4b28","submission":{"key":"ready","tool":"top_up"},"calls":[{"id":"call_1f17cbfdb01d2c23d9769fbd","tool":"top_up","given":{"amount":30},"args":{"amount":"30"},"vetted":true,"votes":[{"name":"dana","roles":["finance"],"grant_id":"0dd98d6918a241cb8bfe11cd0d228ee3"}],"grants":["0dd98d6918a241cb8bfe11cd0d228ee3"]}],"next_claim":"start","automatic":true}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (36, 'e18d20857c51ad93f4aa161fb7a4ad3e', 'grants', 'tool:top_up', 'awaiting_input', 2, 0, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"9c55035aa0af614eee8fd1ee13106dde","submission":{"key":"routed","tool":"top_up"},"calls":[{"id":"call_81290abcfa73aec06e80cd30","tool":"top_up","given":{"amount":70},"args":{"amount":"70"},"vetted":true,"action":{"id":"245a3188f29ffd562257df7b75cda62a","run_id":"e18d20857c51ad93f4aa161fb7a4ad3e","agent":"tool:top_up","tenant":"grants","kind":"approval","tool":"top_up","call_id":"call_81290abcfa73aec06e80cd30","args":{"amount":"70"},"prompt":"Run top_up?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"top_up","type":"object"},"policy":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}],"created_at":"2026-01-01T00:00:00Z"},"gated":true,"routes":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}]}],"next_claim":"start","automatic":true}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (37, 'files', 'files', 'asker', 'awaiting_input', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"7b03c69ab4076b46043f4bf53fffebf2","calls":[{"id":"call_88ad591b71bec11a7b323933","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"52fe00f4e96fea48cf5010c45d299053","run_id":"files","agent":"asker","tenant":"files","kind":"question","tool":"ask_human","call_id":"call_88ad591b71bec11a7b323933","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"created_at":"2026-01-01T00:00:00Z"},"key":"31246a040429c4017f73e14f9d18682d","attempt":1,"started_at":1767225600.0}],"follow_ups":[{"role":"user","content":"And this.","files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}]}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (38, '561ace39a3e9d27b1c3299df850f0105', 'files', 'tool:archive', 'resuming', 3, 0, 1767225600, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"6f1db0dc0d86327ed34695e1c5579793","deciders":["dana"],"submission":{"key":"edited","tool":"archive"},"calls":[{"id":"call_f794d23c81d56557a4b1bc74","tool":"archive","given":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"args":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"vetted":true,"action":{"id":"7eac611e15934cc10adbade2825dd80f","run_id":"561ace39a3e9d27b1c3299df850f0105","agent":"tool:archive","tenant":"files","kind":"approval","status":"approved","tool":"archive","call_id":"call_f794d23c81d56557a4b1bc74","args":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"proposed_args":{"scan":{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}},"prompt":"Run archive?","json_schema":{"additionalProperties":false,"properties":{"scan":{"description":"The handle of a file in this conversation. It begins with file_.","format":"file","title":"Scan","type":"string"}},"required":["scan"],"title":"archive","type":"object"},"policy":[{}],"decisions":[{"action_id":"7eac611e15934cc10adbade2825dd80f","verdict":"approve","args":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana","files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}],"proposed_files":[{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}]},"gated":true,"votes":[{"name":"dana","roles":["finance"]}],"edit":"A person (dana) changed scan from {\"digest\":\"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e\",\"media_type\":\"text/plain\",\"name\":\"first.txt\",\"size\":5} to {\"digest\":\"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4\",\"media_type\":\"text/plain\",\"name\":\"second.txt\",\"size\":6} before approving, and the call ran with that change. Do not repeat it with the original arguments.","unchecked":["scan"]}],"next_claim":"start","automatic":true}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (40, '005f6f97fad6e67eea8b17296010a473', 'background', 'chatter', 'done', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","session_id":"s","submission":{"key":"background/73f57cc44b3ba964e1be50c3e9144657","tool":"later","status":"done"},"background_call":{"run_id":"005f6f97fad6e67eea8b17296010a473","caller_id":"ef016c6ef7f14ceabc905bb2a38103d8","call_id":"call_0e69b8857d2d806b5bb713e0","tool":"later","digests":["72f13d7a50d1bcf3298f309b507f4e6b","6eaba7afbe0e377dd54cfa956110b0a1"],"agent":"chatter"},"effects":1,"automatic":true}', NULL, NULL, 40, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (39, 'ef016c6ef7f14ceabc905bb2a38103d8', 'background', 'chatter', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"f4e2486c055a8da8bfb6b254a0dc689a","session_id":"s","background":[{"run_id":"005f6f97fad6e67eea8b17296010a473","caller_id":"ef016c6ef7f14ceabc905bb2a38103d8","call_id":"call_0e69b8857d2d806b5bb713e0","tool":"later","digests":["72f13d7a50d1bcf3298f309b507f4e6b","6eaba7afbe0e377dd54cfa956110b0a1"],"agent":"chatter"}],"effects":3,"turn":2}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (45, 'c4780e398d3f49709a664f0a6ec46919', 'background', 'chatter', 'cancelled', 5, 0, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","deciders":["dana"],"session_id":"s","submission":{"key":"background/6735c6cc61117d7e51bb8c99438b7474","tool":"later","status":"rejected","error":"dana rejected it."},"background_call":{"run_id":"c4780e398d3f49709a664f0a6ec46919","caller_id":"f0e48f37daa94817967346b3d77cdc73","call_id":"call_c8ffa4937dcba7a58d448a12","tool":"later","digests":["d29efb88a6557a2d90c657de9b430aab","5a6a02570e4354e687b2fa217343dfa6"],"agent":"chatter"},"next_claim":"start","ending":"cancelled","automatic":true}', NULL, NULL, 45, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (41, 'a1ce1fcbe452a1f02bccfbb80eba68ac', 'background', 'chatter', 'done', 3, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","session_id":"s","unattended":1,"effects":1,"turn":1}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (42, 'f497946a283341df9975fcf26bc26348', 'background', 'chatter', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"82d9dab2de46aba78871415fbda08863","session_id":"s","background":[{"run_id":"7e1c64466df5a1829b2f924265efa4f8","caller_id":"f497946a283341df9975fcf26bc26348","call_id":"call_29f8bd69ea529892e43cd150","tool":"later","digests":["65d396397de31708ecd0d34d0f09a981","3b8a3a8c3a6be28676734ad6f8645d7c"],"agent":"chatter"}],"effects":3,"turn":2}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (44, 'f0e48f37daa94817967346b3d77cdc73', 'background', 'chatter', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"f1db27671288914e21b884393a65e869","session_id":"s","background":[{"run_id":"7e1c64466df5a1829b2f924265efa4f8","caller_id":"f497946a283341df9975fcf26bc26348","call_id":"call_29f8bd69ea529892e43cd150","tool":"later","digests":["65d396397de31708ecd0d34d0f09a981","3b8a3a8c3a6be28676734ad6f8645d7c"],"agent":"chatter"},{"run_id":"c4780e398d3f49709a664f0a6ec46919","caller_id":"f0e48f37daa94817967346b3d77cdc73","call_id":"call_c8ffa4937dcba7a58d448a12","tool":"later","digests":["d29efb88a6557a2d90c657de9b430aab","5a6a02570e4354e687b2fa217343dfa6"],"agent":"chatter"}],"effects":3,"turn":2}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (52, '900c43440db5099600bed79ab02b797f', 'parallel', 'writer', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","parent":{"run_id":"team","root_id":"team","root_pk":50,"depth":1},"calls":[{"id":"review_f00feba772fa3876","tool":"review","given":{"output":"A draft."},"args":{"output":"A draft."},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"9bfc6142037e5cdf277d8511a9461657","run_id":"900c43440db5099600bed79ab02b797f","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_f00feba772fa3876","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"},"reviews":true,"gated":true,"vars_shown":"44136fa355b3678a1146ad16f7e8649e"}],"effects":1,"turn":1}', NULL, 'team', 50, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (51, '5875ab1a93e602903f29d989256a48f3', 'parallel', 'writer', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","parent":{"run_id":"team","root_id":"team","root_pk":50,"depth":1},"calls":[{"id":"review_81700fa05b698ff0","tool":"review","given":{"output":"A draft."},"args":{"output":"A draft."},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"479e2b2db5a0496ed3f47e62e072270e","run_id":"5875ab1a93e602903f29d989256a48f3","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_81700fa05b698ff0","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"},"reviews":true,"gated":true,"vars_shown":"44136fa355b3678a1146ad16f7e8649e"}],"effects":1,"turn":1}', NULL, 'team', 50, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (46, '1a738664a14348c9a0964d6056f695bb', 'background', 'chatter', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"6f941d2f0193d64ee637e35a49d592b5","session_id":"s","background":[{"run_id":"7e1c64466df5a1829b2f924265efa4f8","caller_id":"f497946a283341df9975fcf26bc26348","call_id":"call_29f8bd69ea529892e43cd150","tool":"later","digests":["65d396397de31708ecd0d34d0f09a981","3b8a3a8c3a6be28676734ad6f8645d7c"],"agent":"chatter"},{"run_id":"c4780e398d3f49709a664f0a6ec46919","caller_id":"f0e48f37daa94817967346b3d77cdc73","call_id":"call_c8ffa4937dcba7a58d448a12","tool":"later","digests":["d29efb88a6557a2d90c657de9b430aab","5a6a02570e4354e687b2fa217343dfa6"],"agent":"chatter"},{"run_id":"34c537c5648ab67bac7c5b745013d8e4","caller_id":"1a738664a14348c9a0964d6056f695bb","call_id":"call_29e432dee95e4381a0729da7","tool":"later","digests":["e59468edf1239ff86c217ff4dba112e4","b98cdeed4c8c74e12af4398c11ae7866"],"agent":"chatter"}],"effects":3,"turn":2}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (54, 'rolling back', 'parallel', 'change', 'resuming', 8, 2, 1767225600, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"f8fea1e52b2a93aeab2fb76e9e96f41e","deciders":["dana"],"calls":[{"id":"call_499dfc32db75443be5a1a90c","tool":"review","given":{"what":"rolling back"},"args":{"what":"rolling back"},"vetted":true,"safety":{"has_branches":true},"action":{"id":"129166b0158f4606b9755888e1edac69","run_id":"rolling back","agent":"change","tenant":"parallel","kind":"approval","status":"approved","tool":"review","call_id":"call_499dfc32db75443be5a1a90c","args":{"what":"rolling back"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"129166b0158f4606b9755888e1edac69","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"move":{"source":"new","dest":"made","on_reject":"dropped"},"gated":true,"votes":[{"name":"dana","roles":["finance"]}],"key":"9b19c33c0bd34fb58086dcb8029c0e27","attempt":1,"started_at":1767225600.0,"cause":"legal"},{"id":"branch_window:call_499dfc32db75443be5a1a90c","tool":"window","given":{"what":"rolling back"},"args":{"what":"rolling back"},"vetted":true,"safety":{"undoable":true},"branch":{"name":"window","tool":"review","call_id":"call_499dfc32db75443be5a1a90c","stage":"new"},"inherited":[{"branch":"its edge"}],"key":"5cfd4a4e02d3843628d5bd751c77d7f4","attempt":1,"started_at":1767225600.0,"deed_id":"771f0d7b2eca122d","result":{"role":"tool","content":"rolling back","call_id":"branch_window:call_499dfc32db75443be5a1a90c"},"journalled":true},{"id":"branch_legal:call_499dfc32db75443be5a1a90c","tool":"legal","given":{"what":"rolling back"},"args":{"what":"rolling back"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"a9491e02dbbfed3ea7e56415764dc6a7","run_id":"rolling back","agent":"change","tenant":"parallel","kind":"approval","status":"rejected","tool":"legal","call_id":"branch_legal:call_499dfc32db75443be5a1a90c","args":{"what":"rolling back"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"decisions":[{"action_id":"a9491e02dbbfed3ea7e56415764dc6a7","verdict":"reject","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"branch":{"name":"legal","tool":"review","call_id":"call_499dfc32db75443be5a1a90c","stage":"new"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"branch":{"name":"legal","tool":"review","call_id":"call_499dfc32db75443be5a1a90c","stage":"new"},"gated":true,"inherited":[{"branch":"its edge"}],"result":{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again.","call_id":"branch_legal:call_499dfc32db75443be5a1a90c","is_error":true},"declined":true,"journalled":true},{"id":"undo_771f0d7b2eca122d","tool":"undo_window","given":{"what":"rolling back"},"args":{"what":"rolling back"},"undoes":{"id":"771f0d7b2eca122d","tool":"window","stage":null,"given":{"what":"rolling back"},"args":{"what":"rolling back"},"result":"rolling back","policy":[{"branch":"its edge"}],"branch":{"name":"window","tool":"review","call_id":"call_499dfc32db75443be5a1a90c","stage":"new"}}}],"effects":2,"turn":1,"stage":"new","automatic":true}', 'new', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (55, 'rolled back', 'parallel', 'change', 'done', 11, 3, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"d8a7be200b16f3e12f4789233cf78566","deciders":["dana"],"effects":3,"turn":1,"stage":"dropped","automatic":true}', 'dropped', NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (58, 'running', '', 'charger', 'running', 3, 1, 1767225630, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"367efa9e0e68deb9abce8d42a2d5204e","calls":[{"id":"call_95cc02b534e62f66e0560e1d","tool":"charge","vetted":true,"safety":{"idempotent":true},"key":"d17b23bc884ec3588ea007e35b8be10e","attempt":1,"started_at":1767225600.0,"flight":2}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (43, '7e1c64466df5a1829b2f924265efa4f8', 'background', 'chatter', 'done', 7, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","deciders":["dana"],"session_id":"s","submission":{"key":"background/02118bee15bffcb0dfd69dc3d81e8bb8","tool":"later","status":"done","approved_by":["dana"]},"background_call":{"run_id":"7e1c64466df5a1829b2f924265efa4f8","caller_id":"f497946a283341df9975fcf26bc26348","call_id":"call_29f8bd69ea529892e43cd150","tool":"later","digests":["65d396397de31708ecd0d34d0f09a981","3b8a3a8c3a6be28676734ad6f8645d7c"],"agent":"chatter"},"effects":1,"automatic":true}', NULL, NULL, 43, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (47, '34c537c5648ab67bac7c5b745013d8e4', 'background', 'chatter', 'awaiting_input', 2, 0, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","session_id":"s","submission":{"key":"background/acf2922610516d9ec579883999095ffe","tool":"later"},"background_call":{"run_id":"34c537c5648ab67bac7c5b745013d8e4","caller_id":"1a738664a14348c9a0964d6056f695bb","call_id":"call_29e432dee95e4381a0729da7","tool":"later","digests":["e59468edf1239ff86c217ff4dba112e4","b98cdeed4c8c74e12af4398c11ae7866"],"agent":"chatter"},"calls":[{"id":"call_9f5aa8cf00178a787272cc0d","tool":"later","given":{"what":"c"},"args":{"what":"c"},"vetted":true,"action":{"id":"382d5a32926ea2a4bcbb34993916ad18","run_id":"34c537c5648ab67bac7c5b745013d8e4","agent":"chatter","tenant":"background","kind":"approval","tool":"later","call_id":"call_9f5aa8cf00178a787272cc0d","args":{"what":"c"},"prompt":"Run later?","json_schema":{"additionalProperties":false,"properties":{"what":{"title":"What"}},"required":["what"],"title":"later","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"},"gated":true}],"next_claim":"start","automatic":true}', NULL, NULL, 47, 's', NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (49, 'asking', 'background', 'chatter', 'awaiting_input', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"c0aa8f8057bfbe4c20cb535536cbffd9","session_id":"s","background":[{"run_id":"c4780e398d3f49709a664f0a6ec46919","caller_id":"f0e48f37daa94817967346b3d77cdc73","call_id":"call_c8ffa4937dcba7a58d448a12","tool":"later","digests":["d29efb88a6557a2d90c657de9b430aab","5a6a02570e4354e687b2fa217343dfa6"],"agent":"chatter"},{"run_id":"34c537c5648ab67bac7c5b745013d8e4","caller_id":"1a738664a14348c9a0964d6056f695bb","call_id":"call_29e432dee95e4381a0729da7","tool":"later","digests":["e59468edf1239ff86c217ff4dba112e4","b98cdeed4c8c74e12af4398c11ae7866"],"agent":"chatter"}],"calls":[{"id":"call_7e0d3d7163c9a9d4b0239309","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"ea18a10442efca5a83cbbdf0ac8fa1b3","run_id":"asking","agent":"chatter","tenant":"background","kind":"question","tool":"ask_human","call_id":"call_7e0d3d7163c9a9d4b0239309","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"created_at":"2026-01-01T00:00:00Z"},"key":"907aff811153d81a8ac4281d0680be49","attempt":1,"started_at":1767225600.0}],"follow_ups":[{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"b\"}: rejected]\nA person (dana) declined this call. Nothing ran. Do not ask for the same again.","is_error":true,"outcome":{"run_id":"c4780e398d3f49709a664f0a6ec46919","call_id":"call_c8ffa4937dcba7a58d448a12","tool":"later","status":"rejected"}}],"effects":2,"turn":1}', NULL, NULL, NULL, 's', NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (53, 'forked', 'parallel', 'change', 'awaiting_input', 7, 2, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"af0c415360d6dfb8dcd38cdba44b3abf","deciders":["dana"],"calls":[{"id":"call_5525c199ce87f97239ef26fc","tool":"review","given":{"what":"forked"},"args":{"what":"forked"},"vetted":true,"safety":{"has_branches":true},"action":{"id":"c8148799f9ed56ca5ce3b5c2d7e04c1f","run_id":"forked","agent":"change","tenant":"parallel","kind":"approval","status":"approved","tool":"review","call_id":"call_5525c199ce87f97239ef26fc","args":{"what":"forked"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"c8148799f9ed56ca5ce3b5c2d7e04c1f","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"branching":true,"move":{"source":"new","dest":"made","on_reject":"dropped"},"gated":true,"votes":[{"name":"dana","roles":["finance"]}],"key":"3018facec237a90ac758245abbd6ab6a","attempt":1,"started_at":1767225600.0},{"id":"branch_window:call_5525c199ce87f97239ef26fc","tool":"window","given":{"what":"forked"},"args":{"what":"forked"},"vetted":true,"safety":{"undoable":true},"branch":{"name":"window","tool":"review","call_id":"call_5525c199ce87f97239ef26fc","stage":"new"},"inherited":[{"branch":"its edge"}],"key":"85ada368cd5f5208a3a590a0d15fc548","attempt":1,"started_at":1767225600.0,"deed_id":"9316a9f41648c1a2","result":{"role":"tool","content":"forked","call_id":"branch_window:call_5525c199ce87f97239ef26fc"},"journalled":true},{"id":"branch_legal:call_5525c199ce87f97239ef26fc","tool":"legal","given":{"what":"forked"},"args":{"what":"forked"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"7a5a4bb3580f79513d629603e311f2ce","run_id":"forked","agent":"change","tenant":"parallel","kind":"approval","tool":"legal","call_id":"branch_legal:call_5525c199ce87f97239ef26fc","args":{"what":"forked"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"branch":{"name":"legal","tool":"review","call_id":"call_5525c199ce87f97239ef26fc","stage":"new"},"created_at":"2026-01-01T00:00:00Z"},"branch":{"name":"legal","tool":"review","call_id":"call_5525c199ce87f97239ef26fc","stage":"new"},"gated":true,"inherited":[{"branch":"its edge"}]}],"effects":2,"turn":1,"stage":"new","automatic":true}', 'new', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (50, 'team', 'parallel', 'team', 'awaiting_input', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"4f8906cf3a4f109f8c00f6b7dcc297d1","calls":[{"id":"call_1105e652c13106c3e12bb5f7","tool":"writer","given":{"input":"Write"},"args":{"input":"Write"},"vetted":true,"child":"writer","safety":{"parallel":true},"action":{"id":"66283edd97383c3f4cc71656399c3709","run_id":"team","agent":"team","tenant":"parallel","kind":"child","tool":"writer","call_id":"call_1105e652c13106c3e12bb5f7","args":{"input":"Write"},"prompt":"Agent writer is at work, in run 5875ab1a93e602903f29d989256a48f3.","child_id":"5875ab1a93e602903f29d989256a48f3","created_at":"2026-01-01T00:00:00Z"},"key":"52dbade8d17d1f2d49d2c21095a49361","attempt":1,"started_at":1767225600.0,"below":[{"id":"479e2b2db5a0496ed3f47e62e072270e","run_id":"5875ab1a93e602903f29d989256a48f3","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_81700fa05b698ff0","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}],"child_tokens":[0,0,0]},{"id":"call_0591b7152832db5f54439023","tool":"writer","given":{"input":"Write"},"args":{"input":"Write"},"vetted":true,"child":"writer","safety":{"parallel":true},"action":{"id":"7be44dd9edc86e772b4cdfff7b0d1641","run_id":"team","agent":"team","tenant":"parallel","kind":"child","tool":"writer","call_id":"call_0591b7152832db5f54439023","args":{"input":"Write"},"prompt":"Agent writer is at work, in run 900c43440db5099600bed79ab02b797f.","child_id":"900c43440db5099600bed79ab02b797f","created_at":"2026-01-01T00:00:00Z"},"key":"164fb19848c29221bea50e5786578a29","attempt":1,"started_at":1767225600.0,"below":[{"id":"9bfc6142037e5cdf277d8511a9461657","run_id":"900c43440db5099600bed79ab02b797f","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_f00feba772fa3876","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}],"child_tokens":[0,0,0]}],"effects":3,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (57, 'approved', 'sealed', 'payer', 'done', 8, 2, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","deciders":["dana"],"effects":3,"turn":2,"evidence_since":1767225600.0}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (56, 'erased', 'sealed', '', 'removed', 8, 2, NULL, '', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_seals VALUES (1, 'eyJhbGciOiJFUzI1NiIsInR5cCI6ImZzbS1hZ2VudC1zZWFsIiwia2lkIjoieVgtOVhHZ0FsS1hfSGJCMWIzbF9jX1VNM2V6aTN1Zkh0Zm9ZVF9qbDlMMCJ9.eyJudW1iZXIiOjEsInByZXZpb3VzIjoiIiwiZW50cmllcyI6ImUzNWJjNGU4NzJhMjE5ZWJjYTIzM2MzMDQwYzQ4ZDdlZjY0ODRhZDE2YzRjNzIyNGEzOWE3ODI4NjI2MDY0NjgiLCJjb3VudCI6MywiaWF0IjoxNzY3MjI1NjAwfQ.ekmw--VFR9LxxKappPTAXzfRoy45usIvMIRMpd6vHvrVIk695qC8-UxQ9jLiCc1u7QcAOI2xEmSOl5Am9-h-hA', '1 06717d7cfddbaf44269824a880a5e996b08fa407985296d1bc182644fd51efc9 fa95c62b93232686
2 8c1356f36a468582d4c71a6cee221b552cc003f12de7e1e12dcf92cade3f7ca7 3d60a39235c04da7
3 e2de674ad54b8fbe95ebe6f071ec6d8b4a33951fae0277fce2c6ccbd83ee530f f5b627f4c26931e4
');
INSERT INTO public.fsm_agent_seals VALUES (2, 'eyJhbGciOiJFUzI1NiIsInR5cCI6ImZzbS1hZ2VudC1zZWFsIiwia2lkIjoieVgtOVhHZ0FsS1hfSGJCMWIzbF9jX1VNM2V6aTN1Zkh0Zm9ZVF9qbDlMMCJ9.eyJudW1iZXIiOjIsInByZXZpb3VzIjoiYTBhOTdhNGJlNDE4YTU1NjgwZDYyZTdlNjc5ZTZmOGYzMjY2YjQzY2M4YThiYWE4MzY5ZWE4MDQ1NTJjMTQ3OSIsImVudHJpZXMiOiJkNzhmYjRkOTNjODFkZmI1YWQ0NGIyZjcyZmFlYzc4NjI3MTk2MDhjOWM4N2FhZjZiNjIzYTgyZTVlZjYxMTJiIiwiY291bnQiOjUsImlhdCI6MTc2NzIyNTYwMH0.vKARMkZAcutQ6xOW1PeRl0vge4m4mCFjvknEm_BAQjNim_WsQ_NkP2In5fXYDvH1M4XH3GDDk-lGz1WBtC7yJg', '4 583b78da9beb565ce9f70dd2e97dcd45b7c1eb6354e58dfef41806414e731b09 81eb107e7a8a2982
5 28371f60095f41bb2c6276c7b5be7c01c4d6094f1efe13bf23218aa6a41b2524 8479710184c303ba
6 c5dbbcb6c895010ed2edf4cdec8a56c268cd2c00b2bf8042cf6f62155be03023 29667b95cf3944f7
7 8a4bc5025e0516ed7fcb25072e492368ad788e69a8655ce728a0be0b2afc3762 c74729b4d67cdf55
8 2ad68dbafa117de89c9eccf86a181c6779a5d35e546f5ca7b92b445536adf1ba ef3839ce838a321c
');
INSERT INTO public.fsm_agent_sessions VALUES ('', 'chat', 'ann', 28, 1767225600);
INSERT INTO public.fsm_agent_sessions VALUES ('background', 's', NULL, 49, 1767225600);
INSERT INTO public.fsm_agent_shared VALUES ('', '', 'orders', 1, '1');
INSERT INTO public.fsm_agent_shared VALUES ('', 'session:chat', 'vars', 1, '{"cart":["tea"]}');
INSERT INTO public.fsm_agent_shared VALUES ('sealed', '', 'kept', 1, '{"public_key":"-----BEGIN PUBLIC KEY-----\nMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEgd70dz2K6xVfir8YhPTpFIcviV8+\nILbpr+DUf6iWV4B40W7aaqkcwPMRVpbJEHNgYQ6jcAEzEC/K8YkHvTxcJg==\n-----END PUBLIC KEY-----\n","seals":["eyJhbGciOiJFUzI1NiIsInR5cCI6ImZzbS1hZ2VudC1zZWFsIiwia2lkIjoieVgtOVhHZ0FsS1hfSGJCMWIzbF9jX1VNM2V6aTN1Zkh0Zm9ZVF9qbDlMMCJ9.eyJudW1iZXIiOjEsInByZXZpb3VzIjoiIiwiZW50cmllcyI6ImUzNWJjNGU4NzJhMjE5ZWJjYTIzM2MzMDQwYzQ4ZDdlZjY0ODRhZDE2YzRjNzIyNGEzOWE3ODI4NjI2MDY0NjgiLCJjb3VudCI6MywiaWF0IjoxNzY3MjI1NjAwfQ.ekmw--VFR9LxxKappPTAXzfRoy45usIvMIRMpd6vHvrVIk695qC8-UxQ9jLiCc1u7QcAOI2xEmSOl5Am9-h-hA","eyJhbGciOiJFUzI1NiIsInR5cCI6ImZzbS1hZ2VudC1zZWFsIiwia2lkIjoieVgtOVhHZ0FsS1hfSGJCMWIzbF9jX1VNM2V6aTN1Zkh0Zm9ZVF9qbDlMMCJ9.eyJudW1iZXIiOjIsInByZXZpb3VzIjoiYTBhOTdhNGJlNDE4YTU1NjgwZDYyZTdlNjc5ZTZmOGYzMjY2YjQzY2M4YThiYWE4MzY5ZWE4MDQ1NTJjMTQ3OSIsImVudHJpZXMiOiJkNzhmYjRkOTNjODFkZmI1YWQ0NGIyZjcyZmFlYzc4NjI3MTk2MDhjOWM4N2FhZjZiNjIzYTgyZTVlZjYxMTJiIiwiY291bnQiOjUsImlhdCI6MTc2NzIyNTYwMH0.vKARMkZAcutQ6xOW1PeRl0vge4m4mCFjvknEm_BAQjNim_WsQ_NkP2In5fXYDvH1M4XH3GDDk-lGz1WBtC7yJg"]}');
INSERT INTO public.fsm_agent_shared VALUES ('', '', 'key of the charge', 1, '"d17b23bc884ec3588ea007e35b8be10e"');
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
INSERT INTO public.fsm_agent_terms VALUES (-2043240436801378724, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (8972173440013077942, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (-93218054019484887, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4313822358985085371, 18, 0);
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
INSERT INTO public.fsm_agent_terms VALUES (1693978545330575220, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (8153492267158595935, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (6967670936637366847, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7222431505175574584, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (6952491562915969866, 50, 0);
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
