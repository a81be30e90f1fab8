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
INSERT INTO public.fsm_agent_actions VALUES (2, '8039a437115f86dfa4db67dcde82ef4e', '', 2, 'payer', 'approval', 'pay', 'approved', 0, '{"id":"8039a437115f86dfa4db67dcde82ef4e","run_id":"done","agent":"payer","kind":"approval","status":"approved","tool":"pay","call_id":"call_f78abeaf4d98b88a028117f1","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"8039a437115f86dfa4db67dcde82ef4e","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (3, 'd139072381178b017f5a1c6afd1f8b45', '', 3, 'payer', 'approval', 'pay', 'rejected', 0, '{"id":"d139072381178b017f5a1c6afd1f8b45","run_id":"cancelled","agent":"payer","kind":"approval","status":"rejected","tool":"pay","call_id":"call_075f917663129dcea7e5639c","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"d139072381178b017f5a1c6afd1f8b45","verdict":"reject","reason":"Not ours.","stop":true,"by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana","closed_because":"Not ours."}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (4, '6c994de4129eda67f34ba3eaa3a22122', '', 7, 'payer', 'approval', 'pay', 'approved', 0, '{"id":"6c994de4129eda67f34ba3eaa3a22122","run_id":"resuming","agent":"payer","kind":"approval","status":"approved","tool":"pay","call_id":"call_b04ef080034353809e74540c","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"6c994de4129eda67f34ba3eaa3a22122","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (5, '12702cc75e4106087fe16e7d49d4327e', '', 8, 'payer', 'approval', 'pay', 'approved', 0, '{"id":"12702cc75e4106087fe16e7d49d4327e","run_id":"held","agent":"payer","kind":"approval","status":"approved","tool":"pay","call_id":"call_bc5e4d0e2a65f8f832d2fd4e","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"12702cc75e4106087fe16e7d49d4327e","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (6, '804714e698dedd8028e18fd76e41e386', '', 9, 'payer', 'approval', 'pay', 'pending', 0, '{"id":"804714e698dedd8028e18fd76e41e386","run_id":"approval","agent":"payer","kind":"approval","tool":"pay","call_id":"call_3e3b5eb21665c4bd33174200","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, -2908148825707779543);
INSERT INTO public.fsm_agent_actions VALUES (7, '168c13698dbf94c251f6b1e229e3372e', '', 10, 'payer', 'approval', 'pay', 'pending', 0, '{"id":"168c13698dbf94c251f6b1e229e3372e","run_id":"expiring","agent":"payer","kind":"approval","tool":"pay","call_id":"call_c5c6ffb02f6c73f6d77ec042","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, -2908148825707779543);
INSERT INTO public.fsm_agent_actions VALUES (8, 'bb71dd8ba281cbcd385e419d4d87c121', 'acme', 11, 'payer', 'approval', 'pay', 'pending', 0, '{"id":"bb71dd8ba281cbcd385e419d4d87c121","run_id":"approval","agent":"payer","tenant":"acme","kind":"approval","tool":"pay","call_id":"call_344d50471cdbc74ef9b7bb82","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, -2908148825707779543);
INSERT INTO public.fsm_agent_actions VALUES (9, '771d98f7bf67c42e77e3ddf1e6c5f7c4', '', 12, 'treasurer', 'approval', 'pay', 'pending', 0, '{"id":"771d98f7bf67c42e77e3ddf1e6c5f7c4","run_id":"half-signed","agent":"treasurer","kind":"approval","tool":"pay","call_id":"call_0687a10fcf6b29aa4511922b","args":{"amount":"900"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0},{"roles":["finance"],"quorum":2}],"decisions":[{"action_id":"771d98f7bf67c42e77e3ddf1e6c5f7c4","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, 7473701498765972384);
INSERT INTO public.fsm_agent_actions VALUES (11, '026be9a76c73cd2821c7c854f96345c7', '', 13, 'treasurer', 'approval', 'pay', 'pending', 0, '{"id":"026be9a76c73cd2821c7c854f96345c7","run_id":"edited","agent":"treasurer","kind":"approval","tool":"pay","call_id":"call_f8176a0133e77df0efea5d96","args":{"amount":"750"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0},{"roles":["finance"],"quorum":2}],"decisions":[{"action_id":"026be9a76c73cd2821c7c854f96345c7","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","asked_at":"2026-01-01T00:00:00Z"}', 1767398400, 7473701498765972384);
INSERT INTO public.fsm_agent_actions VALUES (10, '4bf0d3f26223e5fe6431560f242e080a', '', 13, 'treasurer', 'approval', 'pay', 'withdrawn', 0, '{"id":"4bf0d3f26223e5fe6431560f242e080a","run_id":"edited","agent":"treasurer","kind":"approval","status":"withdrawn","tool":"pay","call_id":"call_f8176a0133e77df0efea5d96","args":{"amount":"900"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0},{"roles":["finance"],"quorum":2}],"decisions":[{"action_id":"4bf0d3f26223e5fe6431560f242e080a","verdict":"approve","args":{"amount":"750"},"by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana","closed_because":"dana changed its arguments, and action 026be9a76c73cd2821c7c854f96345c7 took its place","replaced_by":"026be9a76c73cd2821c7c854f96345c7"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (12, '84deab37993cee0e6bfe90c8dc768574', '', 14, 'asker', 'question', 'ask_human', 'pending', 1, '{"id":"84deab37993cee0e6bfe90c8dc768574","run_id":"question","agent":"asker","kind":"question","tool":"ask_human","call_id":"call_812711fa892091b5a8763b6b","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (13, '94d5c7822e4f1d83e53043f7581d2ae1', '', 15, 'wirer', 'in_doubt', 'wire', 'pending', 1, '{"id":"94d5c7822e4f1d83e53043f7581d2ae1","run_id":"doubt","agent":"wirer","kind":"in_doubt","tool":"wire","call_id":"call_9b51c716d01fd102766c8113","args":{},"prompt":"It is unknown whether wire happened: InDoubt: the bank did not answer. Find out, and resolve this action.","started_by":"sam","doubt":{"about":"call","reason":"InDoubt: the bank did not answer","idempotency_key":"120b7b6513619d492e19d80683dcc34e","started_at":"2026-01-01T00:00:00Z","attempts":1},"created_at":"2026-01-01T00:00:00Z"}', NULL, 2776274805009371115);
INSERT INTO public.fsm_agent_actions VALUES (14, 'fdc8a2b330843346d9ca649093f729b5', '', 16, 'sleeper', 'wait', 'nap', 'pending', 1, '{"id":"fdc8a2b330843346d9ca649093f729b5","run_id":"timer","agent":"sleeper","kind":"wait","tool":"nap","call_id":"call_0646b37c10cf1bc7f05b3101","args":{},"prompt":"Waiting for a timer.","started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-02T00:00:00Z"}', 1767312000, 5521284002845624282);
INSERT INTO public.fsm_agent_actions VALUES (15, '05a235ecc55e78fe78b100e1c64bab3c', '', 17, 'biller', 'wait', 'invoice', 'pending', 1, '{"id":"05a235ecc55e78fe78b100e1c64bab3c","run_id":"wait","agent":"biller","kind":"wait","tool":"invoice","call_id":"call_0c8918dafa99582ae1d1b2e8","args":{},"prompt":"Waiting for the signal paid.","started_by":"sam","signal":"paid","into":"payment","created_at":"2026-01-01T00:00:00Z"}', NULL, 5521284002845624282);
INSERT INTO public.fsm_agent_actions VALUES (16, '6812cc5ca777b263af62d87a463a9d9b', '', 18, 'boss', 'child', 'payer', 'pending', 1, '{"id":"6812cc5ca777b263af62d87a463a9d9b","run_id":"parent","agent":"boss","kind":"child","tool":"payer","call_id":"call_e224624d87b4c74863f472bf","args":{"input":"Pay it"},"prompt":"Agent payer is at work, in run 386820ad2e87cf32955a6411bd65be8d.","started_by":"sam","child_id":"386820ad2e87cf32955a6411bd65be8d","created_at":"2026-01-01T00:00:00Z"}', NULL, -4640260518141316336);
INSERT INTO public.fsm_agent_actions VALUES (17, 'cc404d41141470a34a8dbf10fcbbaf3c', '', 19, 'payer', 'approval', 'pay', 'pending', 0, '{"id":"cc404d41141470a34a8dbf10fcbbaf3c","run_id":"386820ad2e87cf32955a6411bd65be8d","agent":"payer","kind":"approval","tool":"pay","call_id":"call_71efb3413032e78e08f41711","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, -2908148825707779543);
INSERT INTO public.fsm_agent_actions VALUES (18, '09899d882ac11989a2436ac13c2605ef', '', 20, 'writer', 'approval', 'review', 'pending', 0, '{"id":"09899d882ac11989a2436ac13c2605ef","run_id":"review","agent":"writer","kind":"approval","tool":"review","call_id":"review_36b825c447a17209","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z"}', NULL, 1602510858948048843);
INSERT INTO public.fsm_agent_actions VALUES (19, '152d4188c122c85a815a971a108fc853', '', 21, 'form', 'approval', 'accept', 'pending', 1, '{"id":"152d4188c122c85a815a971a108fc853","run_id":"workflow","agent":"form","kind":"approval","tool":"accept","call_id":"call_f496e0a9f6943fc58fc30f35","args":{},"prompt":"Go from review to accepted?","json_schema":{"additionalProperties":false,"properties":{},"title":"_done","type":"object"},"policy":[{"roles":["finance"]}],"started_by":"sam","move":{"source":"review","dest":"accepted"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 3733854663571867177);
INSERT INTO public.fsm_agent_actions VALUES (20, '4bab65232766e64a6e8c2d040b19ea4b', '', 22, 'traveller', 'question', 'ask_human', 'pending', 1, '{"id":"4bab65232766e64a6e8c2d040b19ea4b","run_id":"undo-owed","agent":"traveller","kind":"question","tool":"ask_human","call_id":"call_f19fddb33d909fd96b6d0bcc","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (21, 'd7066a5a66eb300dd0f08929ef4d2089', '', 29, 'payer', 'approval', 'pay', 'pending', 0, '{"id":"d7066a5a66eb300dd0f08929ef4d2089","run_id":"untold","agent":"payer","kind":"approval","tool":"pay","call_id":"call_48bb98d9e144d872bbfd4c9a","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, -2908148825707779543);
INSERT INTO public.fsm_agent_actions VALUES (22, '5e0012686cdf2f1e09cb0e152fb9e0e9', '', 30, 'traveller', 'question', 'ask_human', 'pending', 1, '{"id":"5e0012686cdf2f1e09cb0e152fb9e0e9","run_id":"exported","agent":"traveller","kind":"question","tool":"ask_human","call_id":"call_1dbac3d1bac8b5a61cc62ba8","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (23, 'd3eb2e8064438088720c35b64d4db64d', 'calls', 31, 'tool:credit', 'approval', 'credit', 'pending', 0, '{"id":"d3eb2e8064438088720c35b64d4db64d","run_id":"a3f98846879e01a02c38b29c1b8fe74d","agent":"tool:credit","tenant":"calls","labels":{"ticket":"waiting"},"kind":"approval","tool":"credit","call_id":"call_6ae34646f71471b030b8f9d2","args":{"amount":"20"},"prompt":"Run credit?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"credit","type":"object"},"policy":[{"when":"amount is over 5"}],"created_at":"2026-01-01T00:00:00Z"}', NULL, -134777552906748255);
INSERT INTO public.fsm_agent_actions VALUES (24, '675841ecfec32c2a472e66df1c46dc98', 'calls', 32, 'tool:credit', 'approval', 'credit', 'rejected', 0, '{"id":"675841ecfec32c2a472e66df1c46dc98","run_id":"80fb6bf943468d73e4e64990191f9b61","agent":"tool:credit","tenant":"calls","labels":{"ticket":"rejected"},"kind":"approval","status":"rejected","tool":"credit","call_id":"call_76ed8733731eeb7d8721c663","args":{"amount":"20"},"prompt":"Run credit?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"credit","type":"object"},"policy":[{"when":"amount is over 5"}],"decisions":[{"action_id":"675841ecfec32c2a472e66df1c46dc98","verdict":"reject","reason":"Not ours.","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana","closed_because":"Not ours."}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (33, 'b31e12f4d6a3521d79c9559e757ce44c', 'background', 47, 'chatter', 'approval', 'later', 'pending', 0, '{"id":"b31e12f4d6a3521d79c9559e757ce44c","run_id":"05c7d676e0cb68b6252325eef1a00d0e","agent":"chatter","tenant":"background","kind":"approval","tool":"later","call_id":"call_617f5a7e0b870025b5ad671f","args":{"what":"c"},"prompt":"Run later?","json_schema":{"additionalProperties":false,"properties":{"what":{"title":"What"}},"required":["what"],"title":"later","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}', NULL, 1602510858948048843);
INSERT INTO public.fsm_agent_actions VALUES (34, 'ed7cc586f16f7f436a30469dd3d56165', 'background', 49, 'chatter', 'question', 'ask_human', 'pending', 0, '{"id":"ed7cc586f16f7f436a30469dd3d56165","run_id":"asking","agent":"chatter","tenant":"background","kind":"question","tool":"ask_human","call_id":"call_53d477065f68dccd286a4607","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (25, 'a4966eba2a5013b87da81e87342b4fd0', 'calls', 33, 'tool:credit', 'approval', 'credit', 'approved', 0, '{"id":"a4966eba2a5013b87da81e87342b4fd0","run_id":"561ace39a3e9d27b1c3299df850f0105","agent":"tool:credit","tenant":"calls","labels":{"ticket":"edited"},"kind":"approval","status":"approved","tool":"credit","call_id":"call_654f55aed27e14ebf42a8def","args":{"amount":"10"},"proposed_args":{"amount":"20"},"prompt":"Run credit?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"credit","type":"object"},"policy":[{"when":"amount is over 5"}],"decisions":[{"action_id":"a4966eba2a5013b87da81e87342b4fd0","verdict":"approve","args":{"amount":"10"},"by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (26, 'f6996a470730368ca8cb13c24b4b066d', 'grants', 34, 'tool:top_up', 'approval', 'top_up', 'approved', 1, '{"id":"f6996a470730368ca8cb13c24b4b066d","run_id":"f4ab64029b2ae3c2a3f97e6590127b89","agent":"tool:top_up","tenant":"grants","kind":"approval","status":"approved","tool":"top_up","call_id":"call_229e2dafc3f6bf3ce846e07e","args":{"amount":"60"},"prompt":"Run top_up?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"top_up","type":"object"},"policy":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}],"standing":[{"grant_id":"3d8c3e221f0144b798bd2b81f83bca80","by":"dana","roles":["finance"],"used_at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (27, '7c918d6afc39e073ef959c4cea8a92d4', 'grants', 34, 'tool:top_up', 'in_doubt', 'top_up', 'pending', 1, '{"id":"7c918d6afc39e073ef959c4cea8a92d4","run_id":"f4ab64029b2ae3c2a3f97e6590127b89","agent":"tool:top_up","tenant":"grants","kind":"in_doubt","tool":"top_up","call_id":"call_229e2dafc3f6bf3ce846e07e","args":{"amount":"60"},"prompt":"It is unknown whether top_up happened: InDoubt: the bank did not answer. Find out, and resolve this action.","policy":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}],"doubt":{"about":"call","reason":"InDoubt: the bank did not answer","idempotency_key":"c086e1adebb54841b550990d6e097c60","started_at":"2026-01-01T00:00:00Z","attempts":1,"approved_by":["dana"]},"created_at":"2026-01-01T00:00:00Z"}', NULL, 6743829659057334406);
INSERT INTO public.fsm_agent_actions VALUES (28, 'eb6bd497ea6a7e899fe05f9beefa3e44', 'grants', 36, 'tool:top_up', 'approval', 'top_up', 'pending', 1, '{"id":"eb6bd497ea6a7e899fe05f9beefa3e44","run_id":"e18d20857c51ad93f4aa161fb7a4ad3e","agent":"tool:top_up","tenant":"grants","kind":"approval","tool":"top_up","call_id":"call_2ce83ed0a25c0a2a7557f37d","args":{"amount":"70"},"prompt":"Run top_up?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"top_up","type":"object"},"policy":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}],"created_at":"2026-01-01T00:00:00Z"}', NULL, 1141761636687385198);
INSERT INTO public.fsm_agent_actions VALUES (29, '4b779ea9b7a183bde0d4ca745a010a0c', 'files', 37, 'asker', 'question', 'ask_human', 'pending', 0, '{"id":"4b779ea9b7a183bde0d4ca745a010a0c","run_id":"files","agent":"asker","tenant":"files","kind":"question","tool":"ask_human","call_id":"call_41c51f2f7149812028bf93e5","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (30, 'c93a8e5ddd8ed82c2a4168f147d6d42b', 'files', 38, 'tool:archive', 'approval', 'archive', 'approved', 0, '{"id":"c93a8e5ddd8ed82c2a4168f147d6d42b","run_id":"561ace39a3e9d27b1c3299df850f0105","agent":"tool:archive","tenant":"files","kind":"approval","status":"approved","tool":"archive","call_id":"call_761fbae26a56d3f5ab9bc47d","args":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"proposed_args":{"scan":{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}},"prompt":"Run archive?","json_schema":{"additionalProperties":false,"properties":{"scan":{"description":"The handle of a file in this conversation. It begins with file_.","format":"file","title":"Scan","type":"string"}},"required":["scan"],"title":"archive","type":"object"},"policy":[{}],"decisions":[{"action_id":"c93a8e5ddd8ed82c2a4168f147d6d42b","verdict":"approve","args":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana","files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}],"proposed_files":[{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}]}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (31, '1dd277087cf9bb9ad84292bfbb60a85f', 'background', 43, 'chatter', 'approval', 'later', 'approved', 0, '{"id":"1dd277087cf9bb9ad84292bfbb60a85f","run_id":"90015b1eb89c5c2f3fcee3eed585ad67","agent":"chatter","tenant":"background","kind":"approval","status":"approved","tool":"later","call_id":"call_946f7c019cd42e8409020acb","args":{"what":"a"},"prompt":"Run later?","json_schema":{"additionalProperties":false,"properties":{"what":{"title":"What"}},"required":["what"],"title":"later","type":"object"},"policy":[{}],"decisions":[{"action_id":"1dd277087cf9bb9ad84292bfbb60a85f","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (32, '9f115561f1b016c37d3fdf601373590f', 'background', 45, 'chatter', 'approval', 'later', 'rejected', 0, '{"id":"9f115561f1b016c37d3fdf601373590f","run_id":"a43172b1521b7f33a984e17fb12a03db","agent":"chatter","tenant":"background","kind":"approval","status":"rejected","tool":"later","call_id":"call_3f1ae618298f06e18faea6ef","args":{"what":"b"},"prompt":"Run later?","json_schema":{"additionalProperties":false,"properties":{"what":{"title":"What"}},"required":["what"],"title":"later","type":"object"},"policy":[{}],"decisions":[{"action_id":"9f115561f1b016c37d3fdf601373590f","verdict":"reject","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (35, '5cb730c16a1014603039af731a33476c', 'parallel', 50, 'team', 'child', 'writer', 'pending', 1, '{"id":"5cb730c16a1014603039af731a33476c","run_id":"team","agent":"team","tenant":"parallel","kind":"child","tool":"writer","call_id":"call_6815f27261186c65a0728a7c","args":{"input":"Write"},"prompt":"Agent writer is at work, in run c07a4140bf6a88bc1f3a72c2665bd91a.","child_id":"c07a4140bf6a88bc1f3a72c2665bd91a","created_at":"2026-01-01T00:00:00Z"}', NULL, -4640260518141316336);
INSERT INTO public.fsm_agent_actions VALUES (36, '19583fa82e652cb5d7633c2564f73dca', 'parallel', 50, 'team', 'child', 'writer', 'pending', 1, '{"id":"19583fa82e652cb5d7633c2564f73dca","run_id":"team","agent":"team","tenant":"parallel","kind":"child","tool":"writer","call_id":"call_e214dc2da058777686dafc61","args":{"input":"Write"},"prompt":"Agent writer is at work, in run 9c74d84fafd431dc6ac6491390f95aa8.","child_id":"9c74d84fafd431dc6ac6491390f95aa8","created_at":"2026-01-01T00:00:00Z"}', NULL, -4640260518141316336);
INSERT INTO public.fsm_agent_actions VALUES (37, '07497486a374d6b335c60a8cb75edfa1', 'parallel', 51, 'writer', 'approval', 'review', 'pending', 0, '{"id":"07497486a374d6b335c60a8cb75edfa1","run_id":"c07a4140bf6a88bc1f3a72c2665bd91a","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_0f3713a495b19adc","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}', NULL, 1602510858948048843);
INSERT INTO public.fsm_agent_actions VALUES (38, 'cf422a929b4008cc9eb551e54d348a94', 'parallel', 52, 'writer', 'approval', 'review', 'pending', 0, '{"id":"cf422a929b4008cc9eb551e54d348a94","run_id":"9c74d84fafd431dc6ac6491390f95aa8","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_d67d0f04b661428a","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}', NULL, 1602510858948048843);
INSERT INTO public.fsm_agent_actions VALUES (40, '7df452492f57b8b7f38cee2ff7235ba5', 'parallel', 53, 'change', 'approval', 'legal', 'pending', 0, '{"id":"7df452492f57b8b7f38cee2ff7235ba5","run_id":"forked","agent":"change","tenant":"parallel","kind":"approval","tool":"legal","call_id":"branch_legal:call_b07c8116a17980c94079d3c7","args":{"what":"forked"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"branch":{"name":"legal","tool":"review","call_id":"call_b07c8116a17980c94079d3c7","stage":"new"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 5005229490464354604);
INSERT INTO public.fsm_agent_actions VALUES (39, '2f4d4ac7bd84cc1dbc79ab6fd47f338b', 'parallel', 53, 'change', 'approval', 'review', 'approved', 0, '{"id":"2f4d4ac7bd84cc1dbc79ab6fd47f338b","run_id":"forked","agent":"change","tenant":"parallel","kind":"approval","status":"approved","tool":"review","call_id":"call_b07c8116a17980c94079d3c7","args":{"what":"forked"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"2f4d4ac7bd84cc1dbc79ab6fd47f338b","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (41, 'ec11c702a312e0161ceef9aef49d69b9', 'parallel', 54, 'change', 'approval', 'review', 'approved', 0, '{"id":"ec11c702a312e0161ceef9aef49d69b9","run_id":"rolling back","agent":"change","tenant":"parallel","kind":"approval","status":"approved","tool":"review","call_id":"call_620bf2791a8a2c7b19f9d1fa","args":{"what":"rolling back"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"ec11c702a312e0161ceef9aef49d69b9","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (42, 'ff3b94ea1ef5d5d98c4ec8422ef1fe62', 'parallel', 54, 'change', 'approval', 'legal', 'rejected', 0, '{"id":"ff3b94ea1ef5d5d98c4ec8422ef1fe62","run_id":"rolling back","agent":"change","tenant":"parallel","kind":"approval","status":"rejected","tool":"legal","call_id":"branch_legal:call_620bf2791a8a2c7b19f9d1fa","args":{"what":"rolling back"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"decisions":[{"action_id":"ff3b94ea1ef5d5d98c4ec8422ef1fe62","verdict":"reject","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"branch":{"name":"legal","tool":"review","call_id":"call_620bf2791a8a2c7b19f9d1fa","stage":"new"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (43, '2cbaf9c51d876aea097c4658514bc062', 'parallel', 55, 'change', 'approval', 'review', 'approved', 0, '{"id":"2cbaf9c51d876aea097c4658514bc062","run_id":"rolled back","agent":"change","tenant":"parallel","kind":"approval","status":"approved","tool":"review","call_id":"call_0d55c5c918d82949194dd416","args":{"what":"rolled back"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"2cbaf9c51d876aea097c4658514bc062","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (44, 'dc0acc67f47b21d4b0df8e36bdc550c7', 'parallel', 55, 'change', 'approval', 'legal', 'rejected', 0, '{"id":"dc0acc67f47b21d4b0df8e36bdc550c7","run_id":"rolled back","agent":"change","tenant":"parallel","kind":"approval","status":"rejected","tool":"legal","call_id":"branch_legal:call_0d55c5c918d82949194dd416","args":{"what":"rolled back"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"decisions":[{"action_id":"dc0acc67f47b21d4b0df8e36bdc550c7","verdict":"reject","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"branch":{"name":"legal","tool":"review","call_id":"call_0d55c5c918d82949194dd416","stage":"new"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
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
INSERT INTO public.fsm_agent_grants VALUES (1, '3d8c3e221f0144b798bd2b81f83bca80', 'grants', 'top_up', 'dana', '', '', 1767830400, '{"id":"3d8c3e221f0144b798bd2b81f83bca80","tool":"top_up","by":"dana","roles":["finance"],"tenant":"grants","where":{"amount":{"le":60}},"total":{"amount":"99.50"},"uses":5,"created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-08T00:00:00Z","used":1,"spent":{"amount":"60"}}');
INSERT INTO public.fsm_agent_journal VALUES (4294967298, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1139706020, NULL);
INSERT INTO public.fsm_agent_journal VALUES (4294967297, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 1139706020, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (4294967300, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '8039a437115f86dfa4db67dcde82ef4e', '', NULL, 85889531, NULL);
INSERT INTO public.fsm_agent_journal VALUES (4294967299, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 85889531, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_f78abeaf4d98b88a028117f1","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_f78abeaf4d98b88a028117f1"],"opened":["8039a437115f86dfa4db67dcde82ef4e"]}');
INSERT INTO public.fsm_agent_journal VALUES (4294967302, 6, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling pay', NULL, -1064229625, '{"started":[["call_f78abeaf4d98b88a028117f1","6ffba53d1a22b0b9","3c9425d8521174400f2bc5cf84c96b50"]]}');
INSERT INTO public.fsm_agent_journal VALUES (4294967301, 5, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '8039a437115f86dfa4db67dcde82ef4e', 'approved pay', NULL, -1064229625, '{"closed":["8039a437115f86dfa4db67dcde82ef4e"]}');
INSERT INTO public.fsm_agent_journal VALUES (4294967303, 7, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'pay returned', NULL, 1604861100, '{"messages":[{"role":"tool","content":"paid","call_id":"call_f78abeaf4d98b88a028117f1"}]}');
INSERT INTO public.fsm_agent_journal VALUES (4294967304, 8, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -786961049, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"paid"}],"output":"paid"}');
INSERT INTO public.fsm_agent_journal VALUES (6442450946, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1774332853, NULL);
INSERT INTO public.fsm_agent_journal VALUES (6442450945, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -1774332853, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (6442450948, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'd139072381178b017f5a1c6afd1f8b45', '', NULL, 643883709, NULL);
INSERT INTO public.fsm_agent_journal VALUES (6442450947, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 643883709, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_075f917663129dcea7e5639c","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_075f917663129dcea7e5639c"],"opened":["d139072381178b017f5a1c6afd1f8b45"]}');
INSERT INTO public.fsm_agent_journal VALUES (6442450950, 6, 'cancel', 'resuming', 'cancelled', 1767225600, 'dana', NULL, 'Not ours.', NULL, 891536732, NULL);
INSERT INTO public.fsm_agent_journal VALUES (6442450949, 5, 'reject', 'awaiting_input', 'resuming', 1767225600, 'dana', 'd139072381178b017f5a1c6afd1f8b45', 'rejected pay; reason: Not ours.', NULL, 891536732, '{"closed":["d139072381178b017f5a1c6afd1f8b45"],"messages":[{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again. Their reason: Not ours.","call_id":"call_075f917663129dcea7e5639c","is_error":true}]}');
INSERT INTO public.fsm_agent_journal VALUES (8589934594, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1344656886, NULL);
INSERT INTO public.fsm_agent_journal VALUES (8589934593, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1344656886, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (8589934595, 3, 'fail', 'running', 'failed', 1767225600, NULL, NULL, 'the model is unavailable', NULL, 628453582, '{"error":"the model is unavailable"}');
INSERT INTO public.fsm_agent_journal VALUES (10737418242, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -49870480, NULL);
INSERT INTO public.fsm_agent_journal VALUES (10737418241, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -49870480, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (10737418243, 3, 'defer', 'running', 'idle', 1767225600, NULL, NULL, 'trying the model again in 60.0 s: the model is unavailable', NULL, 600860621, NULL);
INSERT INTO public.fsm_agent_journal VALUES (12884901889, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1254546112, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (15032385538, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 122203315, NULL);
INSERT INTO public.fsm_agent_journal VALUES (15032385537, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 122203315, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (15032385540, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '6c994de4129eda67f34ba3eaa3a22122', '', NULL, 1847749565, NULL);
INSERT INTO public.fsm_agent_journal VALUES (15032385539, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 1847749565, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_b04ef080034353809e74540c","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_b04ef080034353809e74540c"],"opened":["6c994de4129eda67f34ba3eaa3a22122"]}');
INSERT INTO public.fsm_agent_journal VALUES (15032385541, 5, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '6c994de4129eda67f34ba3eaa3a22122', 'approved pay', NULL, -933355509, '{"closed":["6c994de4129eda67f34ba3eaa3a22122"]}');
INSERT INTO public.fsm_agent_journal VALUES (17179869186, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1020696957, NULL);
INSERT INTO public.fsm_agent_journal VALUES (17179869185, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 1020696957, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (17179869188, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '12702cc75e4106087fe16e7d49d4327e', '', NULL, -257767052, NULL);
INSERT INTO public.fsm_agent_journal VALUES (17179869187, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -257767052, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_bc5e4d0e2a65f8f832d2fd4e","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_bc5e4d0e2a65f8f832d2fd4e"],"opened":["12702cc75e4106087fe16e7d49d4327e"]}');
INSERT INTO public.fsm_agent_journal VALUES (17179869189, 5, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '12702cc75e4106087fe16e7d49d4327e', 'approved pay', NULL, 250995360, '{"closed":["12702cc75e4106087fe16e7d49d4327e"]}');
INSERT INTO public.fsm_agent_journal VALUES (17179869190, 6, 'hold', 'resuming', 'resuming', 1767225600, NULL, NULL, '', NULL, 1266376593, NULL);
INSERT INTO public.fsm_agent_journal VALUES (19327352834, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -738591120, NULL);
INSERT INTO public.fsm_agent_journal VALUES (19327352833, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -738591120, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (19327352836, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '804714e698dedd8028e18fd76e41e386', '', NULL, 1721894485, NULL);
INSERT INTO public.fsm_agent_journal VALUES (19327352835, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 1721894485, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_3e3b5eb21665c4bd33174200","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_3e3b5eb21665c4bd33174200"],"opened":["804714e698dedd8028e18fd76e41e386"]}');
INSERT INTO public.fsm_agent_journal VALUES (21474836482, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -689525346, NULL);
INSERT INTO public.fsm_agent_journal VALUES (21474836481, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -689525346, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (21474836484, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '168c13698dbf94c251f6b1e229e3372e', '', NULL, -2132775255, NULL);
INSERT INTO public.fsm_agent_journal VALUES (57982058498, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1747397253, NULL);
INSERT INTO public.fsm_agent_journal VALUES (21474836483, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -2132775255, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_c5c6ffb02f6c73f6d77ec042","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_c5c6ffb02f6c73f6d77ec042"],"opened":["168c13698dbf94c251f6b1e229e3372e"]}');
INSERT INTO public.fsm_agent_journal VALUES (23622320130, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -930945387, NULL);
INSERT INTO public.fsm_agent_journal VALUES (23622320129, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -930945387, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (23622320132, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'bb71dd8ba281cbcd385e419d4d87c121', '', NULL, -623387456, NULL);
INSERT INTO public.fsm_agent_journal VALUES (23622320131, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -623387456, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_344d50471cdbc74ef9b7bb82","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_344d50471cdbc74ef9b7bb82"],"opened":["bb71dd8ba281cbcd385e419d4d87c121"]}');
INSERT INTO public.fsm_agent_journal VALUES (25769803778, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -34199136, NULL);
INSERT INTO public.fsm_agent_journal VALUES (25769803777, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -34199136, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (25769803780, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '771d98f7bf67c42e77e3ddf1e6c5f7c4', '', NULL, -1729950144, NULL);
INSERT INTO public.fsm_agent_journal VALUES (25769803779, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -1729950144, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_0687a10fcf6b29aa4511922b","name":"pay","args":{"amount":"900"}}]}],"gated":["call_0687a10fcf6b29aa4511922b"],"opened":["771d98f7bf67c42e77e3ddf1e6c5f7c4"]}');
INSERT INTO public.fsm_agent_journal VALUES (25769803781, 5, 'approve', 'awaiting_input', 'awaiting_input', 1767225600, 'dana', '771d98f7bf67c42e77e3ddf1e6c5f7c4', 'voted for pay, which still needs finance', NULL, 2086879317, '{"voted":["771d98f7bf67c42e77e3ddf1e6c5f7c4"]}');
INSERT INTO public.fsm_agent_journal VALUES (27917287426, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1404178644, NULL);
INSERT INTO public.fsm_agent_journal VALUES (27917287425, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -1404178644, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (27917287428, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '4bf0d3f26223e5fe6431560f242e080a', '', NULL, 956908368, NULL);
INSERT INTO public.fsm_agent_journal VALUES (27917287427, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 956908368, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_f8176a0133e77df0efea5d96","name":"pay","args":{"amount":"900"}}]}],"gated":["call_f8176a0133e77df0efea5d96"],"opened":["4bf0d3f26223e5fe6431560f242e080a"]}');
INSERT INTO public.fsm_agent_journal VALUES (27917287429, 5, 'approve', 'awaiting_input', 'awaiting_input', 1767225600, 'dana', '4bf0d3f26223e5fe6431560f242e080a', 'changed amount from "900" to "750"; voted for pay, which still needs finance', NULL, -2092924480, '{"edits":[["call_f8176a0133e77df0efea5d96","A person (dana) changed amount from \"900\" to \"750\" before approving, and the call ran with that change. Do not repeat it with the original arguments."]],"closed":["4bf0d3f26223e5fe6431560f242e080a"],"gated":["call_f8176a0133e77df0efea5d96"],"opened":["026be9a76c73cd2821c7c854f96345c7"],"voted":["026be9a76c73cd2821c7c854f96345c7"]}');
INSERT INTO public.fsm_agent_journal VALUES (30064771074, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -900409404, NULL);
INSERT INTO public.fsm_agent_journal VALUES (30064771073, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -900409404, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (30064771075, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, 2070454023, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_812711fa892091b5a8763b6b","name":"ask_human","args":{"question":"Go on?"}}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (30064771077, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '84deab37993cee0e6bfe90c8dc768574', '', NULL, 294163967, NULL);
INSERT INTO public.fsm_agent_journal VALUES (30064771076, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, 294163967, '{"opened":["84deab37993cee0e6bfe90c8dc768574"]}');
INSERT INTO public.fsm_agent_journal VALUES (32212254722, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 787704952, NULL);
INSERT INTO public.fsm_agent_journal VALUES (32212254721, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 787704952, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (32212254723, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling wire', NULL, 1704887774, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_9b51c716d01fd102766c8113","name":"wire"}]}],"started":[["call_9b51c716d01fd102766c8113","3b55c398b7f208a2","eee887aeba6562e634a82ee1c62a31ba"]]}');
INSERT INTO public.fsm_agent_journal VALUES (32212254725, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '94d5c7822e4f1d83e53043f7581d2ae1', '', NULL, -1447219027, NULL);
INSERT INTO public.fsm_agent_journal VALUES (32212254724, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'no outcome from wire: InDoubt: the bank did not answer; wire is in doubt: InDoubt: the bank did not answer', NULL, -1447219027, '{"opened":["94d5c7822e4f1d83e53043f7581d2ae1"]}');
INSERT INTO public.fsm_agent_journal VALUES (34359738370, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -911806099, NULL);
INSERT INTO public.fsm_agent_journal VALUES (34359738369, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -911806099, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (34359738371, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling nap', NULL, -1306735196, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_0646b37c10cf1bc7f05b3101","name":"nap"}]}],"started":[["call_0646b37c10cf1bc7f05b3101","20b8ce1060ced332","f793735781a28bdb802649139db97d4a"]]}');
INSERT INTO public.fsm_agent_journal VALUES (34359738373, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'fdc8a2b330843346d9ca649093f729b5', '', NULL, -932795281, NULL);
INSERT INTO public.fsm_agent_journal VALUES (34359738372, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'nap waits', NULL, -932795281, '{"opened":["fdc8a2b330843346d9ca649093f729b5"]}');
INSERT INTO public.fsm_agent_journal VALUES (36507222018, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1647656211, NULL);
INSERT INTO public.fsm_agent_journal VALUES (36507222017, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -1647656211, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (36507222019, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling invoice', NULL, -935619567, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_0c8918dafa99582ae1d1b2e8","name":"invoice"}]}],"started":[["call_0c8918dafa99582ae1d1b2e8","bc56c383470ea681","f065edec1375f6213114ecb35372a371"]]}');
INSERT INTO public.fsm_agent_journal VALUES (36507222021, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '05a235ecc55e78fe78b100e1c64bab3c', '', NULL, -1737940428, NULL);
INSERT INTO public.fsm_agent_journal VALUES (36507222020, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'invoice waits', NULL, -1737940428, '{"opened":["05a235ecc55e78fe78b100e1c64bab3c"]}');
INSERT INTO public.fsm_agent_journal VALUES (38654705666, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -23643340, NULL);
INSERT INTO public.fsm_agent_journal VALUES (38654705665, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -23643340, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (38654705668, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '6812cc5ca777b263af62d87a463a9d9b', 'calling payer', NULL, -2039404023, '{"started":[["call_e224624d87b4c74863f472bf","e3c92f3af2a1610e","c0f22cd0cb3dc8fa6dfff9b74739cc70"]],"opened":["6812cc5ca777b263af62d87a463a9d9b"]}');
INSERT INTO public.fsm_agent_journal VALUES (38654705667, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -2039404023, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_e224624d87b4c74863f472bf","name":"payer","args":{"input":"Pay it"}}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (40802189313, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -2039404023, '{"input":"Pay it","messages":[{"role":"user","content":"Pay it"}]}');
INSERT INTO public.fsm_agent_journal VALUES (40802189314, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1609641767, NULL);
INSERT INTO public.fsm_agent_journal VALUES (40802189316, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'cc404d41141470a34a8dbf10fcbbaf3c', '', NULL, 1989979499, NULL);
INSERT INTO public.fsm_agent_journal VALUES (55834574852, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -176673880, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Noted."}],"output":"Noted."}');
INSERT INTO public.fsm_agent_journal VALUES (40802189315, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 1989979499, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_71efb3413032e78e08f41711","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_71efb3413032e78e08f41711"],"opened":["cc404d41141470a34a8dbf10fcbbaf3c"]}');
INSERT INTO public.fsm_agent_journal VALUES (38654705669, 5, 'child', 'awaiting_input', 'awaiting_input', 1767225600, NULL, '6812cc5ca777b263af62d87a463a9d9b', 'payer waits for pay', NULL, 1989979499, NULL);
INSERT INTO public.fsm_agent_journal VALUES (42949672962, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 275678667, NULL);
INSERT INTO public.fsm_agent_journal VALUES (42949672961, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 275678667, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (42949672964, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '09899d882ac11989a2436ac13c2605ef', '', NULL, 165697211, '{"gated":["review_36b825c447a17209"],"opened":["09899d882ac11989a2436ac13c2605ef"]}');
INSERT INTO public.fsm_agent_journal VALUES (42949672963, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 165697211, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"A draft."}]}');
INSERT INTO public.fsm_agent_journal VALUES (45097156610, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, 'calling submit', 'draft', -278521248, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_fc2ec3dc911a01a7631b39f1","name":"submit"}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (45097156609, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', 'draft', -278521248, '{"input":"Go","vars":[[["what"],"taxi"]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (45097156612, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '152d4188c122c85a815a971a108fc853', '', 'review', -703849619, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_f496e0a9f6943fc58fc30f35","name":"accept"}]}],"gated":["call_f496e0a9f6943fc58fc30f35"],"opened":["152d4188c122c85a815a971a108fc853"]}');
INSERT INTO public.fsm_agent_journal VALUES (45097156611, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'submit returned; stage draft → review', 'review', -703849619, '{"messages":[{"role":"tool","content":"Done.","call_id":"call_fc2ec3dc911a01a7631b39f1"}],"moves":[["submit","draft","review"]]}');
INSERT INTO public.fsm_agent_journal VALUES (47244640258, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1259482425, NULL);
INSERT INTO public.fsm_agent_journal VALUES (47244640257, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -1259482425, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (47244640259, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling book', NULL, -1697159857, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_6805f1255daf044181f92453","name":"book","args":{"what":"hotel"}}]}],"started":[["call_6805f1255daf044181f92453","d531d3e4c76d150c","8da3372249a48fcf2bb2c38ac9c93c28"]]}');
INSERT INTO public.fsm_agent_journal VALUES (47244640260, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'book returned', NULL, 1601322166, '{"deeds":[{"id":"e124f3b451be768a","tool":"book","stage":null,"given":{"what":"hotel"},"args":{"what":"hotel"},"result":"B-17"}],"messages":[{"role":"tool","content":"B-17","call_id":"call_6805f1255daf044181f92453"}]}');
INSERT INTO public.fsm_agent_journal VALUES (47244640261, 5, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, 350117996, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_f19fddb33d909fd96b6d0bcc","name":"ask_human","args":{"question":"Go on?"}}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (47244640263, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '4bab65232766e64a6e8c2d040b19ea4b', '', NULL, -1803535603, NULL);
INSERT INTO public.fsm_agent_journal VALUES (47244640262, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, -1803535603, '{"opened":["4bab65232766e64a6e8c2d040b19ea4b"]}');
INSERT INTO public.fsm_agent_journal VALUES (49392123905, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1583081001, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (49392123906, 2, 'steer', 'idle', 'idle', 1767225600, NULL, NULL, '', NULL, 1834758665, '{"queue":[["steering","fe1a6695c6d2cbc3","Be quick ☃\u0000"]]}');
INSERT INTO public.fsm_agent_journal VALUES (49392123907, 3, 'follow_up', 'idle', 'idle', 1767225600, NULL, NULL, '', NULL, -334255761, '{"queue":[["follow_ups","78279287db7a76b8","And then?"]]}');
INSERT INTO public.fsm_agent_journal VALUES (49392123908, 4, 'signal', 'idle', 'idle', 1767225600, NULL, NULL, 'signal paid', NULL, 1917401016, '{"queue":[["signals","1ee62d3f0196c478","[\"paid\",{\"amount\":120}]"]]}');
INSERT INTO public.fsm_agent_journal VALUES (51539607554, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1982552551, NULL);
INSERT INTO public.fsm_agent_journal VALUES (51539607553, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1982552551, '{"input":"Add tea","messages":[{"role":"user","content":"Add tea"}]}');
INSERT INTO public.fsm_agent_journal VALUES (51539607555, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling add_to_cart', NULL, -180014017, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_6818ffe540807d7b98642b59","name":"add_to_cart","args":{"item":"tea"}}]}],"started":[["call_6818ffe540807d7b98642b59","4cde027194d254eb","9d0a31cb0f95d8c8740dc62486a90d3c"]]}');
INSERT INTO public.fsm_agent_journal VALUES (51539607556, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'add_to_cart returned', NULL, -60352796, '{"messages":[{"role":"tool","content":"added","call_id":"call_6818ffe540807d7b98642b59"}]}');
INSERT INTO public.fsm_agent_journal VALUES (51539607557, 5, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 712469736, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Noted."}],"output":"Noted."}');
INSERT INTO public.fsm_agent_journal VALUES (53687091202, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1617875639, NULL);
INSERT INTO public.fsm_agent_journal VALUES (53687091201, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1617875639, '{"input":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? ","messages":[{"role":"user","content":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? "}]}');
INSERT INTO public.fsm_agent_journal VALUES (53687091203, 3, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 1295839091, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Noted."}],"output":"Noted."}');
INSERT INTO public.fsm_agent_journal VALUES (55834574850, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 693569257, NULL);
INSERT INTO public.fsm_agent_journal VALUES (55834574849, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 693569257, '{"input":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? ","messages":[{"role":"user","content":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? "}]}');
INSERT INTO public.fsm_agent_journal VALUES (55834574851, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, '6 message(s) left the context window', NULL, 1112858706, '{"summary":{"text":"SUMMARY: a parcel is late."}}');
INSERT INTO public.fsm_agent_journal VALUES (57982058497, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1747397253, '{"input":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? ","messages":[{"role":"user","content":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? "}]}');
INSERT INTO public.fsm_agent_journal VALUES (57982058499, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, '2 message(s) left the context window', NULL, -1228511597, '{"summary":{"text":"SUMMARY: a parcel is late."}}');
INSERT INTO public.fsm_agent_journal VALUES (57982058500, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -1336002718, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Noted."}],"output":"Noted."}');
INSERT INTO public.fsm_agent_journal VALUES (60129542146, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 225098878, NULL);
INSERT INTO public.fsm_agent_journal VALUES (60129542145, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 225098878, '{"input":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? ","messages":[{"role":"user","content":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? "}]}');
INSERT INTO public.fsm_agent_journal VALUES (60129542147, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, '2 message(s) left the context window', NULL, -1416893832, '{"summary":{"text":"SUMMARY: a parcel is late."}}');
INSERT INTO public.fsm_agent_journal VALUES (60129542148, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 437078602, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Noted."}],"output":"Noted."}');
INSERT INTO public.fsm_agent_journal VALUES (62277025794, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1462649923, NULL);
INSERT INTO public.fsm_agent_journal VALUES (62277025793, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -1462649923, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (62277025796, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'd7066a5a66eb300dd0f08929ef4d2089', '', NULL, -2123993976, NULL);
INSERT INTO public.fsm_agent_journal VALUES (62277025795, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -2123993976, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_48bb98d9e144d872bbfd4c9a","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_48bb98d9e144d872bbfd4c9a"],"opened":["d7066a5a66eb300dd0f08929ef4d2089"]}');
INSERT INTO public.fsm_agent_journal VALUES (64424509442, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -222146178, NULL);
INSERT INTO public.fsm_agent_journal VALUES (64424509441, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -222146178, '{"input":"Go","vars":[[["budget"],300]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (64424509443, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling book', NULL, 1138909446, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_8b23ca9c746a1234b0839149","name":"book","args":{"what":"hotel"}}]}],"started":[["call_8b23ca9c746a1234b0839149","66fa4832cc6ff19b","8da3372249a48fcf2bb2c38ac9c93c28"]]}');
INSERT INTO public.fsm_agent_journal VALUES (64424509444, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'book returned', NULL, -1498355322, '{"deeds":[{"id":"9e5e5d0563d6879d","tool":"book","stage":null,"given":{"what":"hotel"},"args":{"what":"hotel"},"result":"B-17"}],"messages":[{"role":"tool","content":"B-17","call_id":"call_8b23ca9c746a1234b0839149"}]}');
INSERT INTO public.fsm_agent_journal VALUES (64424509445, 5, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, -308973721, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_1dbac3d1bac8b5a61cc62ba8","name":"ask_human","args":{"question":"Go on?"}}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (64424509447, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '5e0012686cdf2f1e09cb0e152fb9e0e9', '', NULL, -162453100, NULL);
INSERT INTO public.fsm_agent_journal VALUES (64424509446, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, -162453100, '{"opened":["5e0012686cdf2f1e09cb0e152fb9e0e9"]}');
INSERT INTO public.fsm_agent_journal VALUES (64424509448, 8, 'follow_up', 'awaiting_input', 'awaiting_input', 1767225600, NULL, NULL, '', NULL, -905852448, '{"queue":[["follow_ups","0154a53f9bf18151","And then?"]]}');
INSERT INTO public.fsm_agent_journal VALUES (66571993090, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, 'd3eb2e8064438088720c35b64d4db64d', '', NULL, -1620729323, NULL);
INSERT INTO public.fsm_agent_journal VALUES (66571993089, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1620729323, '{"submission":{"key":"waiting","tool":"credit"},"messages":[{"role":"assistant","calls":[{"id":"call_6ae34646f71471b030b8f9d2","name":"credit","args":{"amount":"20"}}]}],"gated":["call_6ae34646f71471b030b8f9d2"],"opened":["d3eb2e8064438088720c35b64d4db64d"],"input":{"amount":"20"}}');
INSERT INTO public.fsm_agent_journal VALUES (68719476738, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, '675841ecfec32c2a472e66df1c46dc98', '', NULL, -1282184424, NULL);
INSERT INTO public.fsm_agent_journal VALUES (68719476737, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1282184424, '{"submission":{"key":"rejected","tool":"credit"},"messages":[{"role":"assistant","calls":[{"id":"call_76ed8733731eeb7d8721c663","name":"credit","args":{"amount":"20"}}]}],"gated":["call_76ed8733731eeb7d8721c663"],"opened":["675841ecfec32c2a472e66df1c46dc98"],"input":{"amount":"20"}}');
INSERT INTO public.fsm_agent_journal VALUES (68719476740, 4, 'stop', 'resuming', 'cancelled', 1767225600, NULL, NULL, '', NULL, 28079771, NULL);
INSERT INTO public.fsm_agent_journal VALUES (68719476739, 3, 'reject', 'awaiting_input', 'resuming', 1767225600, 'dana', '675841ecfec32c2a472e66df1c46dc98', 'rejected credit; reason: Not ours.', NULL, 28079771, '{"closed":["675841ecfec32c2a472e66df1c46dc98"],"messages":[{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again. Their reason: Not ours.","call_id":"call_76ed8733731eeb7d8721c663","is_error":true}],"submission":{"key":"rejected","tool":"credit","status":"rejected","error":"dana rejected it: Not ours."}}');
INSERT INTO public.fsm_agent_journal VALUES (70866960386, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, 'a4966eba2a5013b87da81e87342b4fd0', '', NULL, 645134456, NULL);
INSERT INTO public.fsm_agent_journal VALUES (70866960385, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 645134456, '{"submission":{"key":"edited","tool":"credit"},"messages":[{"role":"assistant","calls":[{"id":"call_654f55aed27e14ebf42a8def","name":"credit","args":{"amount":"20"}}]}],"gated":["call_654f55aed27e14ebf42a8def"],"opened":["a4966eba2a5013b87da81e87342b4fd0"],"input":{"amount":"20"}}');
INSERT INTO public.fsm_agent_journal VALUES (70866960387, 3, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', 'a4966eba2a5013b87da81e87342b4fd0', 'changed amount from "20" to "10"; approved credit', NULL, 2018949934, '{"edits":[["call_654f55aed27e14ebf42a8def","A person (dana) changed amount from \"20\" to \"10\" before approving, and the call ran with that change. Do not repeat it with the original arguments."]],"closed":["a4966eba2a5013b87da81e87342b4fd0"]}');
INSERT INTO public.fsm_agent_journal VALUES (103079215106, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1450530972, NULL);
INSERT INTO public.fsm_agent_journal VALUES (70866960388, 4, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling credit', NULL, -1460940745, '{"started":[["call_654f55aed27e14ebf42a8def","c3c3abb1ef100256","ab108513551f760d36b40c700b0120c9"]]}');
INSERT INTO public.fsm_agent_journal VALUES (70866960390, 6, 'finish', 'running', 'done', 1767225600, NULL, NULL, '', NULL, 1509676872, NULL);
INSERT INTO public.fsm_agent_journal VALUES (70866960389, 5, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'credit returned', NULL, 1509676872, '{"output":"credited 10","messages":[{"role":"tool","content":"credited 10\n\n[A person (dana) changed amount from \"20\" to \"10\" before approving, and the call ran with that change. Do not repeat it with the original arguments.]","call_id":"call_654f55aed27e14ebf42a8def"}],"submission":{"key":"edited","tool":"credit","status":"done","args":{"amount":"10"},"approved_by":["dana"],"edit":"A person (dana) changed amount from \"20\" to \"10\" before approving, and the call ran with that change. Do not repeat it with the original arguments."}}');
INSERT INTO public.fsm_agent_journal VALUES (73014444034, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, 'top_up is covered by the grant of dana; calling top_up', NULL, 1223656714, '{"opened":["f6996a470730368ca8cb13c24b4b066d"],"closed":["f6996a470730368ca8cb13c24b4b066d"],"started":[["call_229e2dafc3f6bf3ce846e07e","35ef0b92b1f8a747","a77a410706f0d32e57c45b451e167233"]]}');
INSERT INTO public.fsm_agent_journal VALUES (73014444033, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1223656714, '{"submission":{"key":"doubt","tool":"top_up"},"messages":[{"role":"assistant","calls":[{"id":"call_229e2dafc3f6bf3ce846e07e","name":"top_up","args":{"amount":60}}]}],"input":{"amount":"60"}}');
INSERT INTO public.fsm_agent_journal VALUES (73014444036, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '7c918d6afc39e073ef959c4cea8a92d4', '', NULL, -950538220, NULL);
INSERT INTO public.fsm_agent_journal VALUES (73014444035, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'no outcome from top_up: InDoubt: the bank did not answer; top_up is in doubt: InDoubt: the bank did not answer', NULL, -950538220, '{"opened":["7c918d6afc39e073ef959c4cea8a92d4"]}');
INSERT INTO public.fsm_agent_journal VALUES (75161927681, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -842050917, '{"submission":{"key":"ready","tool":"top_up"},"messages":[{"role":"assistant","calls":[{"id":"call_5993b23732edf0100a83efde","name":"top_up","args":{"amount":30}}]}],"input":{"amount":"30"}}');
INSERT INTO public.fsm_agent_journal VALUES (77309411330, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, 'eb6bd497ea6a7e899fe05f9beefa3e44', '', NULL, 1056174537, NULL);
INSERT INTO public.fsm_agent_journal VALUES (77309411329, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1056174537, '{"submission":{"key":"routed","tool":"top_up"},"messages":[{"role":"assistant","calls":[{"id":"call_2ce83ed0a25c0a2a7557f37d","name":"top_up","args":{"amount":70}}]}],"gated":["call_2ce83ed0a25c0a2a7557f37d"],"opened":["eb6bd497ea6a7e899fe05f9beefa3e44"],"input":{"amount":"70"}}');
INSERT INTO public.fsm_agent_journal VALUES (79456894978, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -544458821, NULL);
INSERT INTO public.fsm_agent_journal VALUES (79456894977, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -544458821, '{"input":["Go",{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}],"files":[{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}],"messages":[{"role":"user","content":"Go","files":[{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (79456894979, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, -1742875205, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_41c51f2f7149812028bf93e5","name":"ask_human","args":{"question":"Go on?"}}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (79456894981, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '4b779ea9b7a183bde0d4ca745a010a0c', '', NULL, -1374855395, NULL);
INSERT INTO public.fsm_agent_journal VALUES (79456894980, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, -1374855395, '{"opened":["4b779ea9b7a183bde0d4ca745a010a0c"]}');
INSERT INTO public.fsm_agent_journal VALUES (79456894982, 6, 'follow_up', 'awaiting_input', 'awaiting_input', 1767225600, NULL, NULL, '', NULL, -1765405707, '{"files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}],"queue":[["follow_ups","0a17207813cd14e7",{"role":"user","content":"And this.","files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}]}]]}');
INSERT INTO public.fsm_agent_journal VALUES (81604378626, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, 'c93a8e5ddd8ed82c2a4168f147d6d42b', '', NULL, 1275651445, NULL);
INSERT INTO public.fsm_agent_journal VALUES (81604378625, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1275651445, '{"files":[{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}],"submission":{"key":"edited","tool":"archive"},"messages":[{"role":"assistant","calls":[{"id":"call_761fbae26a56d3f5ab9bc47d","name":"archive","args":{"scan":{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}}}]}],"gated":["call_761fbae26a56d3f5ab9bc47d"],"opened":["c93a8e5ddd8ed82c2a4168f147d6d42b"],"input":{"scan":{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}}}');
INSERT INTO public.fsm_agent_journal VALUES (81604378627, 3, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', 'c93a8e5ddd8ed82c2a4168f147d6d42b', 'changed scan from {"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5} to {"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}; approved archive', NULL, 145611016, '{"files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}],"edits":[["call_761fbae26a56d3f5ab9bc47d","A person (dana) changed scan from {\"digest\":\"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e\",\"media_type\":\"text/plain\",\"name\":\"first.txt\",\"size\":5} to {\"digest\":\"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4\",\"media_type\":\"text/plain\",\"name\":\"second.txt\",\"size\":6} before approving, and the call ran with that change. Do not repeat it with the original arguments."]],"closed":["c93a8e5ddd8ed82c2a4168f147d6d42b"]}');
INSERT INTO public.fsm_agent_journal VALUES (83751862274, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1577674312, NULL);
INSERT INTO public.fsm_agent_journal VALUES (83751862273, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1577674312, '{"input":"unasked","messages":[{"role":"user","content":"unasked"}]}');
INSERT INTO public.fsm_agent_journal VALUES (83751862275, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling later; later waits in the background, in run 6d54288885385295c578c41409bce312', NULL, -145838492, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_282cc579a26ee58b08c22e95","name":"later","args":{"what":"unasked"}}]},{"role":"tool","content":"The call has not happened yet. It waits in the background, for approval if it needs that, and you will be told its outcome. Go on with the conversation, and do not make the call again.","call_id":"call_282cc579a26ee58b08c22e95"}],"started":[["call_282cc579a26ee58b08c22e95","a64d3c4b072523c3","72f13d7a50d1bcf3298f309b507f4e6b"]]}');
INSERT INTO public.fsm_agent_journal VALUES (85899345921, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -145838492, '{"submission":{"key":"background/0df1e5bc4668f207ec52a963e5e81cc6","tool":"later"},"messages":[{"role":"assistant","calls":[{"id":"call_221d785cfb45505c9a51a0d1","name":"later","args":{"what":"unasked"}}]}],"input":{"what":"unasked"}}');
INSERT INTO public.fsm_agent_journal VALUES (83751862276, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -1993109799, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (85899345922, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, 'calling later', NULL, 1183919508, '{"started":[["call_221d785cfb45505c9a51a0d1","fa698e864f02bad7","72f13d7a50d1bcf3298f309b507f4e6b"]]}');
INSERT INTO public.fsm_agent_journal VALUES (85899345924, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, '', NULL, 887305080, '{"queue":[["follow_ups","8138217f62f49d04",{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"unasked\"}: done]\ndid unasked","outcome":{"run_id":"6d54288885385295c578c41409bce312","call_id":"call_282cc579a26ee58b08c22e95","tool":"later","status":"done"}}]]}');
INSERT INTO public.fsm_agent_journal VALUES (85899345923, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'later returned', NULL, 887305080, '{"output":"did unasked","messages":[{"role":"tool","content":"did unasked","call_id":"call_221d785cfb45505c9a51a0d1"}],"submission":{"key":"background/0df1e5bc4668f207ec52a963e5e81cc6","tool":"later","status":"done"}}');
INSERT INTO public.fsm_agent_journal VALUES (85899345925, 5, 'forward', 'done', 'done', 1767225600, NULL, NULL, '', NULL, 887305080, '{"queue":[["follow_ups",0,1]]}');
INSERT INTO public.fsm_agent_journal VALUES (88046829569, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 887305080, '{"input":"[The outcome of the background call of later with {\"what\":\"unasked\"}: done]\ndid unasked","messages":[{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"unasked\"}: done]\ndid unasked","outcome":{"run_id":"6d54288885385295c578c41409bce312","call_id":"call_282cc579a26ee58b08c22e95","tool":"later","status":"done"}}]}');
INSERT INTO public.fsm_agent_journal VALUES (88046829570, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 575166431, NULL);
INSERT INTO public.fsm_agent_journal VALUES (88046829571, 3, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -688415836, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (90194313218, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 230922379, NULL);
INSERT INTO public.fsm_agent_journal VALUES (90194313217, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 230922379, '{"input":"a","messages":[{"role":"user","content":"a"}]}');
INSERT INTO public.fsm_agent_journal VALUES (90194313219, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling later; later waits in the background, in run 90015b1eb89c5c2f3fcee3eed585ad67', NULL, 1552166824, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_717d906801e1fdcb50b24756","name":"later","args":{"what":"a"}}]},{"role":"tool","content":"The call has not happened yet. It waits in the background, for approval if it needs that, and you will be told its outcome. Go on with the conversation, and do not make the call again.","call_id":"call_717d906801e1fdcb50b24756"}],"started":[["call_717d906801e1fdcb50b24756","da2ad13771f09f42","65d396397de31708ecd0d34d0f09a981"]]}');
INSERT INTO public.fsm_agent_journal VALUES (92341796866, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, '1dd277087cf9bb9ad84292bfbb60a85f', '', NULL, 1552166824, NULL);
INSERT INTO public.fsm_agent_journal VALUES (92341796865, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1552166824, '{"submission":{"key":"background/7e97a8a75f142d3003591764d7adaa8e","tool":"later"},"messages":[{"role":"assistant","calls":[{"id":"call_946f7c019cd42e8409020acb","name":"later","args":{"what":"a"}}]}],"gated":["call_946f7c019cd42e8409020acb"],"opened":["1dd277087cf9bb9ad84292bfbb60a85f"],"input":{"what":"a"}}');
INSERT INTO public.fsm_agent_journal VALUES (90194313220, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -1341526679, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (94489280514, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 2041880733, NULL);
INSERT INTO public.fsm_agent_journal VALUES (94489280513, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 2041880733, '{"input":"b","messages":[{"role":"user","content":"b"}]}');
INSERT INTO public.fsm_agent_journal VALUES (94489280515, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling later; later waits in the background, in run a43172b1521b7f33a984e17fb12a03db', NULL, 1997854365, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_7195c37876cb3b2c5567150b","name":"later","args":{"what":"b"}}]},{"role":"tool","content":"The call has not happened yet. It waits in the background, for approval if it needs that, and you will be told its outcome. Go on with the conversation, and do not make the call again.","call_id":"call_7195c37876cb3b2c5567150b"}],"started":[["call_7195c37876cb3b2c5567150b","8b8b504681fe2a74","d29efb88a6557a2d90c657de9b430aab"]]}');
INSERT INTO public.fsm_agent_journal VALUES (96636764162, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, '9f115561f1b016c37d3fdf601373590f', '', NULL, 1997854365, NULL);
INSERT INTO public.fsm_agent_journal VALUES (96636764161, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1997854365, '{"submission":{"key":"background/17a8e94d2d4628c716e5bf36921df2fa","tool":"later"},"messages":[{"role":"assistant","calls":[{"id":"call_3f1ae618298f06e18faea6ef","name":"later","args":{"what":"b"}}]}],"gated":["call_3f1ae618298f06e18faea6ef"],"opened":["9f115561f1b016c37d3fdf601373590f"],"input":{"what":"b"}}');
INSERT INTO public.fsm_agent_journal VALUES (94489280516, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -197726138, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (98784247810, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -546596606, NULL);
INSERT INTO public.fsm_agent_journal VALUES (98784247809, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -546596606, '{"input":"c","messages":[{"role":"user","content":"c"}]}');
INSERT INTO public.fsm_agent_journal VALUES (98784247811, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling later; later waits in the background, in run 05c7d676e0cb68b6252325eef1a00d0e', NULL, -32829666, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_8c3dcbe8aa307c8d1fdbd894","name":"later","args":{"what":"c"}}]},{"role":"tool","content":"The call has not happened yet. It waits in the background, for approval if it needs that, and you will be told its outcome. Go on with the conversation, and do not make the call again.","call_id":"call_8c3dcbe8aa307c8d1fdbd894"}],"started":[["call_8c3dcbe8aa307c8d1fdbd894","8f8835833da0ef35","e59468edf1239ff86c217ff4dba112e4"]]}');
INSERT INTO public.fsm_agent_journal VALUES (100931731458, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, 'b31e12f4d6a3521d79c9559e757ce44c', '', NULL, -32829666, NULL);
INSERT INTO public.fsm_agent_journal VALUES (100931731457, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -32829666, '{"submission":{"key":"background/cc19e1719651ffbe987d4a684ed0fca2","tool":"later"},"messages":[{"role":"assistant","calls":[{"id":"call_617f5a7e0b870025b5ad671f","name":"later","args":{"what":"c"}}]}],"gated":["call_617f5a7e0b870025b5ad671f"],"opened":["b31e12f4d6a3521d79c9559e757ce44c"],"input":{"what":"c"}}');
INSERT INTO public.fsm_agent_journal VALUES (98784247812, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -1077579507, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (92341796868, 4, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling later', NULL, -255971463, '{"started":[["call_946f7c019cd42e8409020acb","59831a5ef49ea5be","65d396397de31708ecd0d34d0f09a981"]]}');
INSERT INTO public.fsm_agent_journal VALUES (92341796867, 3, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '1dd277087cf9bb9ad84292bfbb60a85f', 'approved later', NULL, -255971463, '{"closed":["1dd277087cf9bb9ad84292bfbb60a85f"]}');
INSERT INTO public.fsm_agent_journal VALUES (92341796870, 6, 'finish', 'running', 'done', 1767225600, NULL, NULL, '', NULL, 542132900, '{"queue":[["follow_ups","59c1df9e7bee0301",{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"a\"}: done]\ndid a","outcome":{"run_id":"90015b1eb89c5c2f3fcee3eed585ad67","call_id":"call_717d906801e1fdcb50b24756","tool":"later","status":"done"}}]]}');
INSERT INTO public.fsm_agent_journal VALUES (92341796869, 5, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'later returned', NULL, 542132900, '{"output":"did a","messages":[{"role":"tool","content":"did a","call_id":"call_946f7c019cd42e8409020acb"}],"submission":{"key":"background/7e97a8a75f142d3003591764d7adaa8e","tool":"later","status":"done","approved_by":["dana"]}}');
INSERT INTO public.fsm_agent_journal VALUES (92341796871, 7, 'forward', 'done', 'done', 1767225600, NULL, NULL, '', NULL, 542132900, '{"queue":[["follow_ups",0,1]]}');
INSERT INTO public.fsm_agent_journal VALUES (103079215105, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 542132900, '{"input":"[The outcome of the background call of later with {\"what\":\"a\"}: done]\ndid a","messages":[{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"a\"}: done]\ndid a","outcome":{"run_id":"90015b1eb89c5c2f3fcee3eed585ad67","call_id":"call_717d906801e1fdcb50b24756","tool":"later","status":"done"}}]}');
INSERT INTO public.fsm_agent_journal VALUES (103079215107, 3, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 1221719292, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (105226698754, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1591806232, NULL);
INSERT INTO public.fsm_agent_journal VALUES (105226698753, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1591806232, '{"input":"Ask","messages":[{"role":"user","content":"Ask"}]}');
INSERT INTO public.fsm_agent_journal VALUES (105226698755, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, 606585164, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_53d477065f68dccd286a4607","name":"ask_human","args":{"question":"Go on?"}}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (105226698757, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'ed7cc586f16f7f436a30469dd3d56165', '', NULL, 1442396594, NULL);
INSERT INTO public.fsm_agent_journal VALUES (105226698756, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, 1442396594, '{"opened":["ed7cc586f16f7f436a30469dd3d56165"]}');
INSERT INTO public.fsm_agent_journal VALUES (96636764164, 4, 'stop', 'resuming', 'cancelled', 1767225600, NULL, NULL, '', NULL, 43049054, '{"queue":[["follow_ups","d6e9c4501aaa4609",{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"b\"}: rejected]\nA person (dana) declined this call. Nothing ran. Do not ask for the same again.","is_error":true,"outcome":{"run_id":"a43172b1521b7f33a984e17fb12a03db","call_id":"call_7195c37876cb3b2c5567150b","tool":"later","status":"rejected"}}]]}');
INSERT INTO public.fsm_agent_journal VALUES (96636764163, 3, 'reject', 'awaiting_input', 'resuming', 1767225600, 'dana', '9f115561f1b016c37d3fdf601373590f', 'rejected later', NULL, 43049054, '{"closed":["9f115561f1b016c37d3fdf601373590f"],"messages":[{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again.","call_id":"call_3f1ae618298f06e18faea6ef","is_error":true}],"submission":{"key":"background/17a8e94d2d4628c716e5bf36921df2fa","tool":"later","status":"rejected","error":"dana rejected it."}}');
INSERT INTO public.fsm_agent_journal VALUES (96636764165, 5, 'forward', 'cancelled', 'cancelled', 1767225600, NULL, NULL, '', NULL, 43049054, '{"queue":[["follow_ups",0,1]]}');
INSERT INTO public.fsm_agent_journal VALUES (105226698758, 6, 'outcome', 'awaiting_input', 'awaiting_input', 1767225600, NULL, NULL, 'the background call of later is rejected', NULL, 43049054, '{"queue":[["follow_ups","eb3f580e96446553",{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"b\"}: rejected]\nA person (dana) declined this call. Nothing ran. Do not ask for the same again.","is_error":true,"outcome":{"run_id":"a43172b1521b7f33a984e17fb12a03db","call_id":"call_7195c37876cb3b2c5567150b","tool":"later","status":"rejected"}}]]}');
INSERT INTO public.fsm_agent_journal VALUES (107374182402, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -873822616, NULL);
INSERT INTO public.fsm_agent_journal VALUES (107374182401, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -873822616, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (107374182404, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '5cb730c16a1014603039af731a33476c', 'calling writer; calling writer', NULL, 1778454328, '{"started":[["call_6815f27261186c65a0728a7c","591cb63f26b20fcf","32a5383108763b8211643a33a40b275f"],["call_e214dc2da058777686dafc61","f5dcba97a238b5c9","32a5383108763b8211643a33a40b275f"]],"opened":["5cb730c16a1014603039af731a33476c","19583fa82e652cb5d7633c2564f73dca"]}');
INSERT INTO public.fsm_agent_journal VALUES (107374182403, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 1778454328, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_6815f27261186c65a0728a7c","name":"writer","args":{"input":"Write"}},{"id":"call_e214dc2da058777686dafc61","name":"writer","args":{"input":"Write"}}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (109521666049, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1778454328, '{"input":"Write","messages":[{"role":"user","content":"Write"}]}');
INSERT INTO public.fsm_agent_journal VALUES (111669149697, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1778454328, '{"input":"Write","messages":[{"role":"user","content":"Write"}]}');
INSERT INTO public.fsm_agent_journal VALUES (109521666050, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1899764347, NULL);
INSERT INTO public.fsm_agent_journal VALUES (111669149698, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 500374670, NULL);
INSERT INTO public.fsm_agent_journal VALUES (109521666052, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '07497486a374d6b335c60a8cb75edfa1', '', NULL, -1218488008, '{"gated":["review_0f3713a495b19adc"],"opened":["07497486a374d6b335c60a8cb75edfa1"]}');
INSERT INTO public.fsm_agent_journal VALUES (109521666051, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -1218488008, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"A draft."}]}');
INSERT INTO public.fsm_agent_journal VALUES (107374182405, 5, 'child', 'awaiting_input', 'awaiting_input', 1767225600, NULL, '5cb730c16a1014603039af731a33476c', 'writer waits for review', NULL, -1218488008, NULL);
INSERT INTO public.fsm_agent_journal VALUES (111669149700, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'cf422a929b4008cc9eb551e54d348a94', '', NULL, -944037953, '{"gated":["review_d67d0f04b661428a"],"opened":["cf422a929b4008cc9eb551e54d348a94"]}');
INSERT INTO public.fsm_agent_journal VALUES (111669149699, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -944037953, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"A draft."}]}');
INSERT INTO public.fsm_agent_journal VALUES (107374182406, 6, 'child', 'awaiting_input', 'awaiting_input', 1767225600, NULL, '19583fa82e652cb5d7633c2564f73dca', 'writer waits for review', NULL, -944037953, NULL);
INSERT INTO public.fsm_agent_journal VALUES (113816633347, 3, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '2f4d4ac7bd84cc1dbc79ab6fd47f338b', '', 'new', -735691669, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_b07c8116a17980c94079d3c7","name":"review","args":{"what":"forked"}}]}],"gated":["call_b07c8116a17980c94079d3c7"],"opened":["2f4d4ac7bd84cc1dbc79ab6fd47f338b"]}');
INSERT INTO public.fsm_agent_journal VALUES (113816633346, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', 'new', -735691669, NULL);
INSERT INTO public.fsm_agent_journal VALUES (113816633345, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', 'new', -735691669, '{"input":"Go","vars":[[["what"],"forked"]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (113816633349, 5, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling review; calling window', 'new', -799878398, '{"parallel":[{"call_id":"call_b07c8116a17980c94079d3c7","given":{"what":"forked"},"args":{"what":"forked"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"}}],"gated":["branch_legal:call_b07c8116a17980c94079d3c7"],"opened":["7df452492f57b8b7f38cee2ff7235ba5"],"started":[["branch_window:call_b07c8116a17980c94079d3c7","d9b7ed736b0a9bee","46972c16a5c64ec09e0dbb45e017f0f9"]]}');
INSERT INTO public.fsm_agent_journal VALUES (113816633348, 4, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '2f4d4ac7bd84cc1dbc79ab6fd47f338b', 'approved review', 'new', -799878398, '{"closed":["2f4d4ac7bd84cc1dbc79ab6fd47f338b"]}');
INSERT INTO public.fsm_agent_journal VALUES (113816633351, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '7df452492f57b8b7f38cee2ff7235ba5', '', 'new', 969785311, NULL);
INSERT INTO public.fsm_agent_journal VALUES (113816633350, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'window returned', 'new', 969785311, '{"deeds":[{"id":"1b32a12da8039ff8","tool":"window","stage":null,"given":{"what":"forked"},"args":{"what":"forked"},"result":"forked","policy":[{}],"branch":{"name":"window","tool":"review","call_id":"call_b07c8116a17980c94079d3c7","stage":"new"}}],"vars":[[["window"],"forked"]],"early":[{"role":"tool","content":"forked","call_id":"branch_window:call_b07c8116a17980c94079d3c7"}]}');
INSERT INTO public.fsm_agent_journal VALUES (115964116995, 3, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'ec11c702a312e0161ceef9aef49d69b9', '', 'new', -800054153, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_620bf2791a8a2c7b19f9d1fa","name":"review","args":{"what":"rolling back"}}]}],"gated":["call_620bf2791a8a2c7b19f9d1fa"],"opened":["ec11c702a312e0161ceef9aef49d69b9"]}');
INSERT INTO public.fsm_agent_journal VALUES (115964116994, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', 'new', -800054153, NULL);
INSERT INTO public.fsm_agent_journal VALUES (115964116993, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', 'new', -800054153, '{"input":"Go","vars":[[["what"],"rolling back"]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (115964116997, 5, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling review; calling window', 'new', 2029162895, '{"parallel":[{"call_id":"call_620bf2791a8a2c7b19f9d1fa","given":{"what":"rolling back"},"args":{"what":"rolling back"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"}}],"gated":["branch_legal:call_620bf2791a8a2c7b19f9d1fa"],"opened":["ff3b94ea1ef5d5d98c4ec8422ef1fe62"],"started":[["branch_window:call_620bf2791a8a2c7b19f9d1fa","e4778b2ba0594f3e","e49320eb2fd1f5c31bb77d0814cc7d68"]]}');
INSERT INTO public.fsm_agent_journal VALUES (115964116996, 4, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', 'ec11c702a312e0161ceef9aef49d69b9', 'approved review', 'new', 2029162895, '{"closed":["ec11c702a312e0161ceef9aef49d69b9"]}');
INSERT INTO public.fsm_agent_journal VALUES (115964116999, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'ff3b94ea1ef5d5d98c4ec8422ef1fe62', '', 'new', 1432971719, NULL);
INSERT INTO public.fsm_agent_journal VALUES (115964116998, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'window returned', 'new', 1432971719, '{"deeds":[{"id":"7ef2d253bae0561f","tool":"window","stage":null,"given":{"what":"rolling back"},"args":{"what":"rolling back"},"result":"rolling back","policy":[{}],"branch":{"name":"window","tool":"review","call_id":"call_620bf2791a8a2c7b19f9d1fa","stage":"new"}}],"vars":[[["window"],"rolling back"]],"early":[{"role":"tool","content":"rolling back","call_id":"branch_window:call_620bf2791a8a2c7b19f9d1fa"}]}');
INSERT INTO public.fsm_agent_journal VALUES (115964117000, 8, 'reject', 'awaiting_input', 'resuming', 1767225600, 'dana', 'ff3b94ea1ef5d5d98c4ec8422ef1fe62', 'rejected legal; review is rolled back', 'new', 766607309, '{"closed":["ff3b94ea1ef5d5d98c4ec8422ef1fe62"],"parallel":[{"call_id":"call_620bf2791a8a2c7b19f9d1fa","given":{"what":"rolling back"},"args":{"what":"rolling back"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"},"declined":"legal"}],"early":[{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again.","call_id":"branch_legal:call_620bf2791a8a2c7b19f9d1fa","is_error":true}]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600643, 3, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '2cbaf9c51d876aea097c4658514bc062', '', 'new', 768036213, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_0d55c5c918d82949194dd416","name":"review","args":{"what":"rolled back"}}]}],"gated":["call_0d55c5c918d82949194dd416"],"opened":["2cbaf9c51d876aea097c4658514bc062"]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600642, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', 'new', 768036213, NULL);
INSERT INTO public.fsm_agent_journal VALUES (118111600641, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', 'new', 768036213, '{"input":"Go","vars":[[["what"],"rolled back"]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600645, 5, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling review; calling window', 'new', -2009149665, '{"parallel":[{"call_id":"call_0d55c5c918d82949194dd416","given":{"what":"rolled back"},"args":{"what":"rolled back"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"}}],"gated":["branch_legal:call_0d55c5c918d82949194dd416"],"opened":["dc0acc67f47b21d4b0df8e36bdc550c7"],"started":[["branch_window:call_0d55c5c918d82949194dd416","7501e7c02b67a8dc","87379b0bf9bd76685beed91d6dc4984b"]]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600644, 4, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '2cbaf9c51d876aea097c4658514bc062', 'approved review', 'new', -2009149665, '{"closed":["2cbaf9c51d876aea097c4658514bc062"]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600647, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'dc0acc67f47b21d4b0df8e36bdc550c7', '', 'new', -28767146, NULL);
INSERT INTO public.fsm_agent_journal VALUES (118111600646, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'window returned', 'new', -28767146, '{"deeds":[{"id":"ed725d60aaaa9b89","tool":"window","stage":null,"given":{"what":"rolled back"},"args":{"what":"rolled back"},"result":"rolled back","policy":[{}],"branch":{"name":"window","tool":"review","call_id":"call_0d55c5c918d82949194dd416","stage":"new"}}],"vars":[[["window"],"rolled back"]],"early":[{"role":"tool","content":"rolled back","call_id":"branch_window:call_0d55c5c918d82949194dd416"}]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600649, 9, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling undo_window', 'new', -1447478137, NULL);
INSERT INTO public.fsm_agent_journal VALUES (118111600648, 8, 'reject', 'awaiting_input', 'resuming', 1767225600, 'dana', 'dc0acc67f47b21d4b0df8e36bdc550c7', 'rejected legal; review is rolled back', 'new', -1447478137, '{"closed":["dc0acc67f47b21d4b0df8e36bdc550c7"],"parallel":[{"call_id":"call_0d55c5c918d82949194dd416","given":{"what":"rolled back"},"args":{"what":"rolled back"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"},"declined":"legal"}],"early":[{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again.","call_id":"branch_legal:call_0d55c5c918d82949194dd416","is_error":true}]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600651, 11, 'finish', 'running', 'done', 1767225600, NULL, NULL, '', 'dropped', 100152104, '{"output":"dropped"}');
INSERT INTO public.fsm_agent_journal VALUES (118111600650, 10, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'undo_window returned; window is undone; stage new → dropped', 'dropped', 100152104, '{"rolled_back":["ed725d60aaaa9b89"],"undone":["ed725d60aaaa9b89"],"early":[{"role":"tool","content":"The call ran, and was undone.","call_id":"branch_window:call_0d55c5c918d82949194dd416","is_error":true}],"messages":[{"role":"tool","content":"Branch legal did not succeed: A person (dana) declined this call. Nothing ran. Do not ask for the same again.\nWhat became of the branches: {\"window\":\"The call ran, and was undone.\"}","call_id":"call_0d55c5c918d82949194dd416","is_error":true}],"moves":[["review","new","dropped"]]}');
INSERT INTO public.fsm_agent_journal VALUES (120259084290, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1644527281, NULL);
INSERT INTO public.fsm_agent_journal VALUES (120259084289, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1644527281, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (120259084291, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling charge', NULL, 1568378134, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_b4455ac8803125bc5ad72767","name":"charge"}]}],"started":[["call_b4455ac8803125bc5ad72767","e59f2968cde423f9","4c42bd3aad10fef38ada396be511cb56"]]}');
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
INSERT INTO public.fsm_agent_outbox VALUES (1, 0, '', 'd7066a5a66eb300dd0f08929ef4d2089', 1767225601, 1, '{"id":"d7066a5a66eb300dd0f08929ef4d2089","run_id":"untold","agent":"payer","kind":"approval","tool":"pay","call_id":"call_48bb98d9e144d872bbfd4c9a","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}');
INSERT INTO public.fsm_agent_runs VALUES (7, 'resuming', '', 'payer', 'resuming', 5, 1, 1767225600, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","deciders":["dana"],"calls":[{"id":"call_b04ef080034353809e74540c","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"6c994de4129eda67f34ba3eaa3a22122","run_id":"resuming","agent":"payer","kind":"approval","status":"approved","tool":"pay","call_id":"call_b04ef080034353809e74540c","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"6c994de4129eda67f34ba3eaa3a22122","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"gated":true,"votes":[{"name":"dana","roles":["finance"]}]}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (2, 'done', '', 'payer', 'done', 8, 2, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","deciders":["dana"],"effects":3,"turn":2}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (1, 'removed', '', '', 'removed', 8, 2, NULL, '', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (3, 'cancelled', '', 'payer', 'cancelled', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","deciders":["dana"],"effects":1,"ending":"cancelled","turn":1}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (4, 'failed', '', 'fragile', 'failed', 3, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"34ff6ea015972c396f08650c49469bd4","effects":1,"model_failures":1,"ending":"failed","error":"the model is unavailable"}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (5, 'backing-off', '', 'flaky', 'idle', 3, 1, 1767225660, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"d1dad91daea83d065b1d215576b2f0ee","effects":1,"model_failures":1,"not_before":1767225660.0}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (6, 'queued', '', 'payer', 'idle', 1, 0, 1767225600, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","next_claim":"start"}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (8, 'held', '', 'payer', 'resuming', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","deciders":["dana"],"calls":[{"id":"call_bc5e4d0e2a65f8f832d2fd4e","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"12702cc75e4106087fe16e7d49d4327e","run_id":"held","agent":"payer","kind":"approval","status":"approved","tool":"pay","call_id":"call_bc5e4d0e2a65f8f832d2fd4e","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"12702cc75e4106087fe16e7d49d4327e","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"gated":true,"votes":[{"name":"dana","roles":["finance"]}]}],"held":true,"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (9, 'approval', '', 'payer', 'awaiting_input', 4, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","calls":[{"id":"call_3e3b5eb21665c4bd33174200","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"804714e698dedd8028e18fd76e41e386","run_id":"approval","agent":"payer","kind":"approval","tool":"pay","call_id":"call_3e3b5eb21665c4bd33174200","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (10, 'expiring', '', 'payer', 'awaiting_input', 4, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","calls":[{"id":"call_c5c6ffb02f6c73f6d77ec042","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"168c13698dbf94c251f6b1e229e3372e","run_id":"expiring","agent":"payer","kind":"approval","tool":"pay","call_id":"call_c5c6ffb02f6c73f6d77ec042","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (11, 'approval', 'acme', 'payer', 'awaiting_input', 4, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","calls":[{"id":"call_344d50471cdbc74ef9b7bb82","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"bb71dd8ba281cbcd385e419d4d87c121","run_id":"approval","agent":"payer","tenant":"acme","kind":"approval","tool":"pay","call_id":"call_344d50471cdbc74ef9b7bb82","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (12, 'half-signed', '', 'treasurer', 'awaiting_input', 5, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b3e311820a7eab0409938545edc42287","started_by":"sam","deciders":["dana"],"calls":[{"id":"call_0687a10fcf6b29aa4511922b","tool":"pay","given":{"amount":"900"},"args":{"amount":"900"},"vetted":true,"action":{"id":"771d98f7bf67c42e77e3ddf1e6c5f7c4","run_id":"half-signed","agent":"treasurer","kind":"approval","tool":"pay","call_id":"call_0687a10fcf6b29aa4511922b","args":{"amount":"900"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0},{"roles":["finance"],"quorum":2}],"decisions":[{"action_id":"771d98f7bf67c42e77e3ddf1e6c5f7c4","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (13, 'edited', '', 'treasurer', 'awaiting_input', 5, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b3e311820a7eab0409938545edc42287","started_by":"sam","deciders":["dana"],"calls":[{"id":"call_f8176a0133e77df0efea5d96","tool":"pay","given":{"amount":"750"},"args":{"amount":"750"},"vetted":true,"action":{"id":"026be9a76c73cd2821c7c854f96345c7","run_id":"edited","agent":"treasurer","kind":"approval","tool":"pay","call_id":"call_f8176a0133e77df0efea5d96","args":{"amount":"750"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0},{"roles":["finance"],"quorum":2}],"decisions":[{"action_id":"026be9a76c73cd2821c7c854f96345c7","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","asked_at":"2026-01-01T00:00:00Z"},"gated":true,"edit":"A person (dana) changed amount from \"900\" to \"750\" before approving, and the call ran with that change. Do not repeat it with the original arguments."}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (17, 'wait', '', 'biller', 'awaiting_input', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"ca12f0bd25a5e00f178af8401ee13d0a","started_by":"sam","calls":[{"id":"call_0c8918dafa99582ae1d1b2e8","tool":"invoice","vetted":true,"action":{"id":"05a235ecc55e78fe78b100e1c64bab3c","run_id":"wait","agent":"biller","kind":"wait","tool":"invoice","call_id":"call_0c8918dafa99582ae1d1b2e8","args":{},"prompt":"Waiting for the signal paid.","started_by":"sam","signal":"paid","into":"payment","created_at":"2026-01-01T00:00:00Z"},"key":"c25b3069656fd6a2f1ac4bd4faa513a4","attempt":1,"started_at":1767225600.0}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (14, 'question', '', 'asker', 'awaiting_input', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b1821e1ecfac76cd3a950bbe6dbf4011","started_by":"sam","calls":[{"id":"call_812711fa892091b5a8763b6b","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"84deab37993cee0e6bfe90c8dc768574","run_id":"question","agent":"asker","kind":"question","tool":"ask_human","call_id":"call_812711fa892091b5a8763b6b","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"},"key":"62e502b99fd30432342fe802b838c3f6","attempt":1,"started_at":1767225600.0}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (15, 'doubt', '', 'wirer', 'awaiting_input', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5ffd3e88ec9a6ba6a7373298eea036e5","started_by":"sam","calls":[{"id":"call_9b51c716d01fd102766c8113","tool":"wire","vetted":true,"action":{"id":"94d5c7822e4f1d83e53043f7581d2ae1","run_id":"doubt","agent":"wirer","kind":"in_doubt","tool":"wire","call_id":"call_9b51c716d01fd102766c8113","args":{},"prompt":"It is unknown whether wire happened: InDoubt: the bank did not answer. Find out, and resolve this action.","started_by":"sam","doubt":{"about":"call","reason":"InDoubt: the bank did not answer","idempotency_key":"120b7b6513619d492e19d80683dcc34e","started_at":"2026-01-01T00:00:00Z","attempts":1},"created_at":"2026-01-01T00:00:00Z"},"key":"120b7b6513619d492e19d80683dcc34e","attempt":1,"started_at":1767225600.0,"recoveries":1,"last_error":"InDoubt: the bank did not answer","lost":[2],"unknown":true}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (16, 'timer', '', 'sleeper', 'awaiting_input', 5, 1, 1767312000, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"2e55fbb262866969611372e69bbec2ba","started_by":"sam","calls":[{"id":"call_0646b37c10cf1bc7f05b3101","tool":"nap","vetted":true,"action":{"id":"fdc8a2b330843346d9ca649093f729b5","run_id":"timer","agent":"sleeper","kind":"wait","tool":"nap","call_id":"call_0646b37c10cf1bc7f05b3101","args":{},"prompt":"Waiting for a timer.","started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-02T00:00:00Z"},"key":"1648aa987246cae85c98ff9306eb167e","attempt":1,"started_at":1767225600.0}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (48, '8f0c99689f751a0647feeae95bb33501', 'background', 'chatter', 'done', 3, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","session_id":"s","background":[{"run_id":"a43172b1521b7f33a984e17fb12a03db","caller_id":"8d7f254bed154dfc83ccf19fcf483247","call_id":"call_7195c37876cb3b2c5567150b","tool":"later","digests":["d29efb88a6557a2d90c657de9b430aab","5a6a02570e4354e687b2fa217343dfa6"],"agent":"chatter"},{"run_id":"05c7d676e0cb68b6252325eef1a00d0e","caller_id":"cb525cc4c5774b74b4b5f9474a30d87e","call_id":"call_8c3dcbe8aa307c8d1fdbd894","tool":"later","digests":["e59468edf1239ff86c217ff4dba112e4","b98cdeed4c8c74e12af4398c11ae7866"],"agent":"chatter"}],"unattended":1,"effects":1,"turn":1}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (19, '386820ad2e87cf32955a6411bd65be8d', '', 'payer', 'awaiting_input', 4, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","started_by":"sam","parent":{"run_id":"parent","root_id":"parent","root_pk":18,"depth":1},"calls":[{"id":"call_71efb3413032e78e08f41711","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"cc404d41141470a34a8dbf10fcbbaf3c","run_id":"386820ad2e87cf32955a6411bd65be8d","agent":"payer","kind":"approval","tool":"pay","call_id":"call_71efb3413032e78e08f41711","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1}', NULL, 'parent', 18, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (18, 'parent', '', 'boss', 'awaiting_input', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"8f9bcf93aefc381db1db5139efd18b32","started_by":"sam","calls":[{"id":"call_e224624d87b4c74863f472bf","tool":"payer","given":{"input":"Pay it"},"args":{"input":"Pay it"},"vetted":true,"child":"payer","action":{"id":"6812cc5ca777b263af62d87a463a9d9b","run_id":"parent","agent":"boss","kind":"child","tool":"payer","call_id":"call_e224624d87b4c74863f472bf","args":{"input":"Pay it"},"prompt":"Agent payer is at work, in run 386820ad2e87cf32955a6411bd65be8d.","started_by":"sam","child_id":"386820ad2e87cf32955a6411bd65be8d","created_at":"2026-01-01T00:00:00Z"},"key":"6c075d83e6fa8d7b4a677d0685b5bc67","attempt":1,"started_at":1767225600.0,"below":[{"id":"cc404d41141470a34a8dbf10fcbbaf3c","run_id":"386820ad2e87cf32955a6411bd65be8d","agent":"payer","kind":"approval","tool":"pay","call_id":"call_71efb3413032e78e08f41711","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}],"child_tokens":[0,0,0]}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (20, 'review', '', 'writer', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"e1a14df509f760630cd1bff489b995d5","started_by":"sam","calls":[{"id":"review_36b825c447a17209","tool":"review","given":{"output":"A draft."},"args":{"output":"A draft."},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"09899d882ac11989a2436ac13c2605ef","run_id":"review","agent":"writer","kind":"approval","tool":"review","call_id":"review_36b825c447a17209","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z"},"reviews":true,"gated":true,"vars_shown":"44136fa355b3678a1146ad16f7e8649e"}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (22, 'undo-owed', '', 'traveller', 'awaiting_input', 7, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"c0042f8d938fd3d5e1806b32a225899d","started_by":"sam","calls":[{"id":"call_f19fddb33d909fd96b6d0bcc","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"4bab65232766e64a6e8c2d040b19ea4b","run_id":"undo-owed","agent":"traveller","kind":"question","tool":"ask_human","call_id":"call_f19fddb33d909fd96b6d0bcc","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"},"key":"9ab6bb8e44195eb45cfb45db426cfd76","attempt":1,"started_at":1767225600.0}],"effects":4,"turn":2}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (21, 'workflow', '', 'form', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"3b2d08df691fff655ce051013488ca65","started_by":"sam","calls":[{"id":"call_f496e0a9f6943fc58fc30f35","tool":"accept","vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"152d4188c122c85a815a971a108fc853","run_id":"workflow","agent":"form","kind":"approval","tool":"accept","call_id":"call_f496e0a9f6943fc58fc30f35","args":{},"prompt":"Go from review to accepted?","json_schema":{"additionalProperties":false,"properties":{},"title":"_done","type":"object"},"policy":[{"roles":["finance"]}],"started_by":"sam","move":{"source":"review","dest":"accepted"},"created_at":"2026-01-01T00:00:00Z"},"move":{"source":"review","dest":"accepted"},"gated":true,"vars_shown":"e1af9d0a69b18aefa736e31c9646b153"}],"effects":1,"turn":2,"stage":"review","automatic":true}', 'review', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (23, 'queues', '', 'biller', 'idle', 4, 0, 1767225600, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"ca12f0bd25a5e00f178af8401ee13d0a","steering":["Be quick ☃\u0000"],"follow_ups":["And then?"],"signals":["[\"paid\",{\"amount\":120}]"],"next_claim":"start"}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (25, 'chat-1', '', 'shop', 'done', 3, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"7f93ebdb27b380f1ae8eddf6402b300c","session_id":"chat","user":"ann","effects":1,"turn":1}', NULL, NULL, NULL, 'chat', 'ann', 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (24, 'chat-0', '', 'shop', 'done', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"cf3b0da64d39ec70d2074c60b863b93d","session_id":"chat","user":"ann","effects":3,"turn":2}', NULL, NULL, NULL, 'chat', 'ann', 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (26, 'chat-2', '', 'shop', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"7f93ebdb27b380f1ae8eddf6402b300c","session_id":"chat","user":"ann","effects":2,"turn":1,"cut":{"run_pk":26,"index":0,"summary_pk":26}}', NULL, NULL, NULL, 'chat', 'ann', 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (27, 'chat-3', '', 'shop', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"7f93ebdb27b380f1ae8eddf6402b300c","session_id":"chat","user":"ann","effects":2,"turn":1,"cut":{"run_pk":27,"index":0,"summary_pk":27},"first_cut":{"run_pk":26,"index":0,"summary_pk":26}}', NULL, NULL, NULL, 'chat', 'ann', 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (28, 'chat-4', '', 'shop', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"7f93ebdb27b380f1ae8eddf6402b300c","session_id":"chat","user":"ann","effects":2,"turn":1,"cut":{"run_pk":28,"index":0,"summary_pk":28},"first_cut":{"run_pk":27,"index":0,"summary_pk":27}}', NULL, NULL, NULL, 'chat', 'ann', 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (29, 'untold', '', 'payer', 'awaiting_input', 4, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","calls":[{"id":"call_48bb98d9e144d872bbfd4c9a","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"d7066a5a66eb300dd0f08929ef4d2089","run_id":"untold","agent":"payer","kind":"approval","tool":"pay","call_id":"call_48bb98d9e144d872bbfd4c9a","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1,"receivers":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (30, 'exported', '', 'traveller', 'awaiting_input', 8, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"34c6eee9d0b4458fb837f357993310b4","started_by":"sam","calls":[{"id":"call_1dbac3d1bac8b5a61cc62ba8","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"5e0012686cdf2f1e09cb0e152fb9e0e9","run_id":"exported","agent":"traveller","kind":"question","tool":"ask_human","call_id":"call_1dbac3d1bac8b5a61cc62ba8","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"},"key":"f7fc793b36b2b9fa0e9f6eb449693607","attempt":1,"started_at":1767225600.0}],"follow_ups":["And then?"],"effects":4,"turn":2}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (31, 'a3f98846879e01a02c38b29c1b8fe74d', 'calls', 'tool:credit', 'awaiting_input', 2, 0, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b49f77e07de91525edae3d81452ae0d8","labels":{"ticket":"waiting"},"submission":{"key":"waiting","tool":"credit"},"calls":[{"id":"call_6ae34646f71471b030b8f9d2","tool":"credit","given":{"amount":"20"},"args":{"amount":"20"},"vetted":true,"action":{"id":"d3eb2e8064438088720c35b64d4db64d","run_id":"a3f98846879e01a02c38b29c1b8fe74d","agent":"tool:credit","tenant":"calls","labels":{"ticket":"waiting"},"kind":"approval","tool":"credit","call_id":"call_6ae34646f71471b030b8f9d2","args":{"amount":"20"},"prompt":"Run credit?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"credit","type":"object"},"policy":[{"when":"amount is over 5"}],"created_at":"2026-01-01T00:00:00Z"},"gated":true}],"next_claim":"start","automatic":true}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (32, '80fb6bf943468d73e4e64990191f9b61', 'calls', 'tool:credit', 'cancelled', 4, 0, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b49f77e07de91525edae3d81452ae0d8","deciders":["dana"],"labels":{"ticket":"rejected"},"submission":{"key":"rejected","tool":"credit","status":"rejected","error":"dana rejected it: Not ours."},"next_claim":"start","ending":"cancelled","automatic":true}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (33, '561ace39a3e9d27b1c3299df850f0105', 'calls', 'tool:credit', 'done', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b49f77e07de91525edae3d81452ae0d8","deciders":["dana"],"labels":{"ticket":"edited"},"submission":{"key":"edited","tool":"credit","status":"done","args":{"amount":"10"},"approved_by":["dana"],"edit":"A person (dana) changed amount from \"20\" to \"10\" before approving, and the call ran with that change. Do not repeat it with the original arguments."},"effects":1,"automatic":true}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (34, 'f4ab64029b2ae3c2a3f97e6590127b89', 'grants', 'tool:top_up', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"13f4d852393e1aa85b71e7186bc5172b","deciders":["dana"],"submission":{"key":"doubt","tool":"top_up"},"calls":[{"id":"call_229e2dafc3f6bf3ce846e07e","tool":"top_up","given":{"amount":60},"args":{"amount":"60"},"vetted":true,"action":{"id":"7c918d6afc39e073ef959c4cea8a92d4","run_id":"f4ab64029b2ae3c2a3f97e6590127b89","agent":"tool:top_up","tenant":"grants","kind":"in_doubt","tool":"top_up","call_id":"call_229e2dafc3f6bf3ce846e07e","args":{"amount":"60"},"prompt":"It is unknown whether top_up happened: InDoubt: the bank did not answer. Find out, and resolve this action.","policy":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}],"doubt":{"about":"call","reason":"InDoubt: the bank did not answer","idempotency_key":"c086e1adebb54841b550990d6e097c60","started_at":"2026-01-01T00:00:00Z","attempts":1,"approved_by":["dana"]},"created_at":"2026-01-01T00:00:00Z"},"votes":[{"name":"dana","roles":["finance"],"grant_id":"3d8c3e221f0144b798bd2b81f83bca80"}],"grants":["3d8c3e221f0144b798bd2b81f83bca80"],"draws":[{"grant_id":"3d8c3e221f0144b798bd2b81f83bca80","granted_at":"2026-01-01T00:00:00Z","amounts":{"amount":"60"}}],"key":"c086e1adebb54841b550990d6e097c60","attempt":1,"started_at":1767225600.0,"recoveries":1,"last_error":"InDoubt: the bank did not answer","lost":[1],"unknown":true}],"effects":1,"automatic":true}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (35, '15ca3928db54b868426577295e67ed30', 'grants', 'tool:top_up', 'idle', 1, 0, 1767225600, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"2a5c04025784eef44eab74bfde1c4b28","submission":{"key":"ready","tool":"top_up"},"calls":[{"id":"call_5993b23732edf0100a83efde","tool":"top_up","given":{"amount":30},"args":{"amount":"30"},"vetted":true,"votes":[{"name":"dana","roles":["finance"],"grant_id":"3d8c3e221f0144b798bd2b81f83bca80"}],"grants":["3d8c3e221f0144b798bd2b81f83bca80"]}],"next_claim":"start","automatic":true}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (36, 'e18d20857c51ad93f4aa161fb7a4ad3e', 'grants', 'tool:top_up', 'awaiting_input', 2, 0, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"9c55035aa0af614eee8fd1ee13106dde","submission":{"key":"routed","tool":"top_up"},"calls":[{"id":"call_2ce83ed0a25c0a2a7557f37d","tool":"top_up","given":{"amount":70},"args":{"amount":"70"},"vetted":true,"action":{"id":"eb6bd497ea6a7e899fe05f9beefa3e44","run_id":"e18d20857c51ad93f4aa161fb7a4ad3e","agent":"tool:top_up","tenant":"grants","kind":"approval","tool":"top_up","call_id":"call_2ce83ed0a25c0a2a7557f37d","args":{"amount":"70"},"prompt":"Run top_up?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"top_up","type":"object"},"policy":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}],"created_at":"2026-01-01T00:00:00Z"},"gated":true,"routes":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}]}],"next_claim":"start","automatic":true}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (37, 'files', 'files', 'asker', 'awaiting_input', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"7b03c69ab4076b46043f4bf53fffebf2","calls":[{"id":"call_41c51f2f7149812028bf93e5","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"4b779ea9b7a183bde0d4ca745a010a0c","run_id":"files","agent":"asker","tenant":"files","kind":"question","tool":"ask_human","call_id":"call_41c51f2f7149812028bf93e5","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"created_at":"2026-01-01T00:00:00Z"},"key":"d87966ca2cde263e9398b2c9a4e53028","attempt":1,"started_at":1767225600.0}],"follow_ups":[{"role":"user","content":"And this.","files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}]}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (38, '561ace39a3e9d27b1c3299df850f0105', 'files', 'tool:archive', 'resuming', 3, 0, 1767225600, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"6f1db0dc0d86327ed34695e1c5579793","deciders":["dana"],"submission":{"key":"edited","tool":"archive"},"calls":[{"id":"call_761fbae26a56d3f5ab9bc47d","tool":"archive","given":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"args":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"vetted":true,"action":{"id":"c93a8e5ddd8ed82c2a4168f147d6d42b","run_id":"561ace39a3e9d27b1c3299df850f0105","agent":"tool:archive","tenant":"files","kind":"approval","status":"approved","tool":"archive","call_id":"call_761fbae26a56d3f5ab9bc47d","args":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"proposed_args":{"scan":{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}},"prompt":"Run archive?","json_schema":{"additionalProperties":false,"properties":{"scan":{"description":"The handle of a file in this conversation. It begins with file_.","format":"file","title":"Scan","type":"string"}},"required":["scan"],"title":"archive","type":"object"},"policy":[{}],"decisions":[{"action_id":"c93a8e5ddd8ed82c2a4168f147d6d42b","verdict":"approve","args":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana","files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}],"proposed_files":[{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}]},"gated":true,"votes":[{"name":"dana","roles":["finance"]}],"edit":"A person (dana) changed scan from {\"digest\":\"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e\",\"media_type\":\"text/plain\",\"name\":\"first.txt\",\"size\":5} to {\"digest\":\"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4\",\"media_type\":\"text/plain\",\"name\":\"second.txt\",\"size\":6} before approving, and the call ran with that change. Do not repeat it with the original arguments.","unchecked":["scan"]}],"next_claim":"start","automatic":true}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (40, '6d54288885385295c578c41409bce312', 'background', 'chatter', 'done', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","session_id":"s","submission":{"key":"background/0df1e5bc4668f207ec52a963e5e81cc6","tool":"later","status":"done"},"background_call":{"run_id":"6d54288885385295c578c41409bce312","caller_id":"b55978d8b0f248f984cb2af79c2bd7db","call_id":"call_282cc579a26ee58b08c22e95","tool":"later","digests":["72f13d7a50d1bcf3298f309b507f4e6b","6eaba7afbe0e377dd54cfa956110b0a1"],"agent":"chatter"},"effects":1,"automatic":true}', NULL, NULL, 40, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (39, 'b55978d8b0f248f984cb2af79c2bd7db', 'background', 'chatter', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"f4e2486c055a8da8bfb6b254a0dc689a","session_id":"s","background":[{"run_id":"6d54288885385295c578c41409bce312","caller_id":"b55978d8b0f248f984cb2af79c2bd7db","call_id":"call_282cc579a26ee58b08c22e95","tool":"later","digests":["72f13d7a50d1bcf3298f309b507f4e6b","6eaba7afbe0e377dd54cfa956110b0a1"],"agent":"chatter"}],"effects":3,"turn":2}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (45, 'a43172b1521b7f33a984e17fb12a03db', 'background', 'chatter', 'cancelled', 5, 0, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","deciders":["dana"],"session_id":"s","submission":{"key":"background/17a8e94d2d4628c716e5bf36921df2fa","tool":"later","status":"rejected","error":"dana rejected it."},"background_call":{"run_id":"a43172b1521b7f33a984e17fb12a03db","caller_id":"8d7f254bed154dfc83ccf19fcf483247","call_id":"call_7195c37876cb3b2c5567150b","tool":"later","digests":["d29efb88a6557a2d90c657de9b430aab","5a6a02570e4354e687b2fa217343dfa6"],"agent":"chatter"},"next_claim":"start","ending":"cancelled","automatic":true}', NULL, NULL, 45, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (41, '85af37d58cacda659304253d47a0f469', 'background', 'chatter', 'done', 3, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","session_id":"s","unattended":1,"effects":1,"turn":1}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (42, '6bef081169b049c79e9cfbde9a520642', 'background', 'chatter', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"82d9dab2de46aba78871415fbda08863","session_id":"s","background":[{"run_id":"90015b1eb89c5c2f3fcee3eed585ad67","caller_id":"6bef081169b049c79e9cfbde9a520642","call_id":"call_717d906801e1fdcb50b24756","tool":"later","digests":["65d396397de31708ecd0d34d0f09a981","3b8a3a8c3a6be28676734ad6f8645d7c"],"agent":"chatter"}],"effects":3,"turn":2}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (44, '8d7f254bed154dfc83ccf19fcf483247', 'background', 'chatter', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"f1db27671288914e21b884393a65e869","session_id":"s","background":[{"run_id":"90015b1eb89c5c2f3fcee3eed585ad67","caller_id":"6bef081169b049c79e9cfbde9a520642","call_id":"call_717d906801e1fdcb50b24756","tool":"later","digests":["65d396397de31708ecd0d34d0f09a981","3b8a3a8c3a6be28676734ad6f8645d7c"],"agent":"chatter"},{"run_id":"a43172b1521b7f33a984e17fb12a03db","caller_id":"8d7f254bed154dfc83ccf19fcf483247","call_id":"call_7195c37876cb3b2c5567150b","tool":"later","digests":["d29efb88a6557a2d90c657de9b430aab","5a6a02570e4354e687b2fa217343dfa6"],"agent":"chatter"}],"effects":3,"turn":2}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (52, '9c74d84fafd431dc6ac6491390f95aa8', 'parallel', 'writer', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","parent":{"run_id":"team","root_id":"team","root_pk":50,"depth":1},"calls":[{"id":"review_d67d0f04b661428a","tool":"review","given":{"output":"A draft."},"args":{"output":"A draft."},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"cf422a929b4008cc9eb551e54d348a94","run_id":"9c74d84fafd431dc6ac6491390f95aa8","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_d67d0f04b661428a","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"},"reviews":true,"gated":true,"vars_shown":"44136fa355b3678a1146ad16f7e8649e"}],"effects":1,"turn":1}', NULL, 'team', 50, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (51, 'c07a4140bf6a88bc1f3a72c2665bd91a', 'parallel', 'writer', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","parent":{"run_id":"team","root_id":"team","root_pk":50,"depth":1},"calls":[{"id":"review_0f3713a495b19adc","tool":"review","given":{"output":"A draft."},"args":{"output":"A draft."},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"07497486a374d6b335c60a8cb75edfa1","run_id":"c07a4140bf6a88bc1f3a72c2665bd91a","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_0f3713a495b19adc","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"},"reviews":true,"gated":true,"vars_shown":"44136fa355b3678a1146ad16f7e8649e"}],"effects":1,"turn":1}', NULL, 'team', 50, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (46, 'cb525cc4c5774b74b4b5f9474a30d87e', 'background', 'chatter', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"6f941d2f0193d64ee637e35a49d592b5","session_id":"s","background":[{"run_id":"90015b1eb89c5c2f3fcee3eed585ad67","caller_id":"6bef081169b049c79e9cfbde9a520642","call_id":"call_717d906801e1fdcb50b24756","tool":"later","digests":["65d396397de31708ecd0d34d0f09a981","3b8a3a8c3a6be28676734ad6f8645d7c"],"agent":"chatter"},{"run_id":"a43172b1521b7f33a984e17fb12a03db","caller_id":"8d7f254bed154dfc83ccf19fcf483247","call_id":"call_7195c37876cb3b2c5567150b","tool":"later","digests":["d29efb88a6557a2d90c657de9b430aab","5a6a02570e4354e687b2fa217343dfa6"],"agent":"chatter"},{"run_id":"05c7d676e0cb68b6252325eef1a00d0e","caller_id":"cb525cc4c5774b74b4b5f9474a30d87e","call_id":"call_8c3dcbe8aa307c8d1fdbd894","tool":"later","digests":["e59468edf1239ff86c217ff4dba112e4","b98cdeed4c8c74e12af4398c11ae7866"],"agent":"chatter"}],"effects":3,"turn":2}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (54, 'rolling back', 'parallel', 'change', 'resuming', 8, 2, 1767225600, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"f8fea1e52b2a93aeab2fb76e9e96f41e","deciders":["dana"],"calls":[{"id":"call_620bf2791a8a2c7b19f9d1fa","tool":"review","given":{"what":"rolling back"},"args":{"what":"rolling back"},"vetted":true,"safety":{"has_branches":true},"action":{"id":"ec11c702a312e0161ceef9aef49d69b9","run_id":"rolling back","agent":"change","tenant":"parallel","kind":"approval","status":"approved","tool":"review","call_id":"call_620bf2791a8a2c7b19f9d1fa","args":{"what":"rolling back"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"ec11c702a312e0161ceef9aef49d69b9","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"move":{"source":"new","dest":"made","on_reject":"dropped"},"gated":true,"votes":[{"name":"dana","roles":["finance"]}],"key":"d165e768fa66630e00fa4fbc0bc02bf8","attempt":1,"started_at":1767225600.0,"cause":"legal"},{"id":"branch_window:call_620bf2791a8a2c7b19f9d1fa","tool":"window","given":{"what":"rolling back"},"args":{"what":"rolling back"},"vetted":true,"safety":{"undoable":true},"branch":{"name":"window","tool":"review","call_id":"call_620bf2791a8a2c7b19f9d1fa","stage":"new"},"inherited":[{}],"key":"a11ab4779eee248281ab7bee50b01d44","attempt":1,"started_at":1767225600.0,"deed_id":"7ef2d253bae0561f","result":{"role":"tool","content":"rolling back","call_id":"branch_window:call_620bf2791a8a2c7b19f9d1fa"},"journalled":true},{"id":"branch_legal:call_620bf2791a8a2c7b19f9d1fa","tool":"legal","given":{"what":"rolling back"},"args":{"what":"rolling back"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"ff3b94ea1ef5d5d98c4ec8422ef1fe62","run_id":"rolling back","agent":"change","tenant":"parallel","kind":"approval","status":"rejected","tool":"legal","call_id":"branch_legal:call_620bf2791a8a2c7b19f9d1fa","args":{"what":"rolling back"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"decisions":[{"action_id":"ff3b94ea1ef5d5d98c4ec8422ef1fe62","verdict":"reject","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"branch":{"name":"legal","tool":"review","call_id":"call_620bf2791a8a2c7b19f9d1fa","stage":"new"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"branch":{"name":"legal","tool":"review","call_id":"call_620bf2791a8a2c7b19f9d1fa","stage":"new"},"gated":true,"inherited":[{}],"result":{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again.","call_id":"branch_legal:call_620bf2791a8a2c7b19f9d1fa","is_error":true},"declined":true,"journalled":true},{"id":"undo_7ef2d253bae0561f","tool":"undo_window","given":{"what":"rolling back"},"args":{"what":"rolling back"},"undoes":{"id":"7ef2d253bae0561f","tool":"window","stage":null,"given":{"what":"rolling back"},"args":{"what":"rolling back"},"result":"rolling back","policy":[{}],"branch":{"name":"window","tool":"review","call_id":"call_620bf2791a8a2c7b19f9d1fa","stage":"new"}}}],"effects":2,"turn":1,"stage":"new","automatic":true}', 'new', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (55, 'rolled back', 'parallel', 'change', 'done', 11, 3, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"d8a7be200b16f3e12f4789233cf78566","deciders":["dana"],"effects":3,"turn":1,"stage":"dropped","automatic":true}', 'dropped', NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (56, 'running', '', 'charger', 'running', 3, 1, 1767225630, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"367efa9e0e68deb9abce8d42a2d5204e","calls":[{"id":"call_b4455ac8803125bc5ad72767","tool":"charge","vetted":true,"safety":{"idempotent":true},"key":"ba8ee387858e53eb73caec9b64063b78","attempt":1,"started_at":1767225600.0,"flight":2}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (43, '90015b1eb89c5c2f3fcee3eed585ad67', 'background', 'chatter', 'done', 7, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","deciders":["dana"],"session_id":"s","submission":{"key":"background/7e97a8a75f142d3003591764d7adaa8e","tool":"later","status":"done","approved_by":["dana"]},"background_call":{"run_id":"90015b1eb89c5c2f3fcee3eed585ad67","caller_id":"6bef081169b049c79e9cfbde9a520642","call_id":"call_717d906801e1fdcb50b24756","tool":"later","digests":["65d396397de31708ecd0d34d0f09a981","3b8a3a8c3a6be28676734ad6f8645d7c"],"agent":"chatter"},"effects":1,"automatic":true}', NULL, NULL, 43, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (47, '05c7d676e0cb68b6252325eef1a00d0e', 'background', 'chatter', 'awaiting_input', 2, 0, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","session_id":"s","submission":{"key":"background/cc19e1719651ffbe987d4a684ed0fca2","tool":"later"},"background_call":{"run_id":"05c7d676e0cb68b6252325eef1a00d0e","caller_id":"cb525cc4c5774b74b4b5f9474a30d87e","call_id":"call_8c3dcbe8aa307c8d1fdbd894","tool":"later","digests":["e59468edf1239ff86c217ff4dba112e4","b98cdeed4c8c74e12af4398c11ae7866"],"agent":"chatter"},"calls":[{"id":"call_617f5a7e0b870025b5ad671f","tool":"later","given":{"what":"c"},"args":{"what":"c"},"vetted":true,"action":{"id":"b31e12f4d6a3521d79c9559e757ce44c","run_id":"05c7d676e0cb68b6252325eef1a00d0e","agent":"chatter","tenant":"background","kind":"approval","tool":"later","call_id":"call_617f5a7e0b870025b5ad671f","args":{"what":"c"},"prompt":"Run later?","json_schema":{"additionalProperties":false,"properties":{"what":{"title":"What"}},"required":["what"],"title":"later","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"},"gated":true}],"next_claim":"start","automatic":true}', NULL, NULL, 47, 's', NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (49, 'asking', 'background', 'chatter', 'awaiting_input', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"c0aa8f8057bfbe4c20cb535536cbffd9","session_id":"s","background":[{"run_id":"a43172b1521b7f33a984e17fb12a03db","caller_id":"8d7f254bed154dfc83ccf19fcf483247","call_id":"call_7195c37876cb3b2c5567150b","tool":"later","digests":["d29efb88a6557a2d90c657de9b430aab","5a6a02570e4354e687b2fa217343dfa6"],"agent":"chatter"},{"run_id":"05c7d676e0cb68b6252325eef1a00d0e","caller_id":"cb525cc4c5774b74b4b5f9474a30d87e","call_id":"call_8c3dcbe8aa307c8d1fdbd894","tool":"later","digests":["e59468edf1239ff86c217ff4dba112e4","b98cdeed4c8c74e12af4398c11ae7866"],"agent":"chatter"}],"calls":[{"id":"call_53d477065f68dccd286a4607","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"ed7cc586f16f7f436a30469dd3d56165","run_id":"asking","agent":"chatter","tenant":"background","kind":"question","tool":"ask_human","call_id":"call_53d477065f68dccd286a4607","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"created_at":"2026-01-01T00:00:00Z"},"key":"462edeb554766b26a440384602c28fd8","attempt":1,"started_at":1767225600.0}],"follow_ups":[{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"b\"}: rejected]\nA person (dana) declined this call. Nothing ran. Do not ask for the same again.","is_error":true,"outcome":{"run_id":"a43172b1521b7f33a984e17fb12a03db","call_id":"call_7195c37876cb3b2c5567150b","tool":"later","status":"rejected"}}],"effects":2,"turn":1}', NULL, NULL, NULL, 's', NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (53, 'forked', 'parallel', 'change', 'awaiting_input', 7, 2, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"af0c415360d6dfb8dcd38cdba44b3abf","deciders":["dana"],"calls":[{"id":"call_b07c8116a17980c94079d3c7","tool":"review","given":{"what":"forked"},"args":{"what":"forked"},"vetted":true,"safety":{"has_branches":true},"action":{"id":"2f4d4ac7bd84cc1dbc79ab6fd47f338b","run_id":"forked","agent":"change","tenant":"parallel","kind":"approval","status":"approved","tool":"review","call_id":"call_b07c8116a17980c94079d3c7","args":{"what":"forked"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"2f4d4ac7bd84cc1dbc79ab6fd47f338b","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"branching":true,"move":{"source":"new","dest":"made","on_reject":"dropped"},"gated":true,"votes":[{"name":"dana","roles":["finance"]}],"key":"5e51e8706c503c8d24ca4062660edddf","attempt":1,"started_at":1767225600.0},{"id":"branch_window:call_b07c8116a17980c94079d3c7","tool":"window","given":{"what":"forked"},"args":{"what":"forked"},"vetted":true,"safety":{"undoable":true},"branch":{"name":"window","tool":"review","call_id":"call_b07c8116a17980c94079d3c7","stage":"new"},"inherited":[{}],"key":"f910584850a6c993ebf2817b5db13786","attempt":1,"started_at":1767225600.0,"deed_id":"1b32a12da8039ff8","result":{"role":"tool","content":"forked","call_id":"branch_window:call_b07c8116a17980c94079d3c7"},"journalled":true},{"id":"branch_legal:call_b07c8116a17980c94079d3c7","tool":"legal","given":{"what":"forked"},"args":{"what":"forked"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"7df452492f57b8b7f38cee2ff7235ba5","run_id":"forked","agent":"change","tenant":"parallel","kind":"approval","tool":"legal","call_id":"branch_legal:call_b07c8116a17980c94079d3c7","args":{"what":"forked"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"branch":{"name":"legal","tool":"review","call_id":"call_b07c8116a17980c94079d3c7","stage":"new"},"created_at":"2026-01-01T00:00:00Z"},"branch":{"name":"legal","tool":"review","call_id":"call_b07c8116a17980c94079d3c7","stage":"new"},"gated":true,"inherited":[{}]}],"effects":2,"turn":1,"stage":"new","automatic":true}', 'new', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (50, 'team', 'parallel', 'team', 'awaiting_input', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"4f8906cf3a4f109f8c00f6b7dcc297d1","calls":[{"id":"call_6815f27261186c65a0728a7c","tool":"writer","given":{"input":"Write"},"args":{"input":"Write"},"vetted":true,"child":"writer","safety":{"parallel":true},"action":{"id":"5cb730c16a1014603039af731a33476c","run_id":"team","agent":"team","tenant":"parallel","kind":"child","tool":"writer","call_id":"call_6815f27261186c65a0728a7c","args":{"input":"Write"},"prompt":"Agent writer is at work, in run c07a4140bf6a88bc1f3a72c2665bd91a.","child_id":"c07a4140bf6a88bc1f3a72c2665bd91a","created_at":"2026-01-01T00:00:00Z"},"key":"9e04571abe180d4961a36f057bf6f726","attempt":1,"started_at":1767225600.0,"below":[{"id":"07497486a374d6b335c60a8cb75edfa1","run_id":"c07a4140bf6a88bc1f3a72c2665bd91a","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_0f3713a495b19adc","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}],"child_tokens":[0,0,0]},{"id":"call_e214dc2da058777686dafc61","tool":"writer","given":{"input":"Write"},"args":{"input":"Write"},"vetted":true,"child":"writer","safety":{"parallel":true},"action":{"id":"19583fa82e652cb5d7633c2564f73dca","run_id":"team","agent":"team","tenant":"parallel","kind":"child","tool":"writer","call_id":"call_e214dc2da058777686dafc61","args":{"input":"Write"},"prompt":"Agent writer is at work, in run 9c74d84fafd431dc6ac6491390f95aa8.","child_id":"9c74d84fafd431dc6ac6491390f95aa8","created_at":"2026-01-01T00:00:00Z"},"key":"22ccea7d15cca2f4ce26c0e8c26eba19","attempt":1,"started_at":1767225600.0,"below":[{"id":"cf422a929b4008cc9eb551e54d348a94","run_id":"9c74d84fafd431dc6ac6491390f95aa8","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_d67d0f04b661428a","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}],"child_tokens":[0,0,0]}],"effects":3,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_sessions VALUES ('', 'chat', 'ann', 28, 1767225600);
INSERT INTO public.fsm_agent_sessions VALUES ('background', 's', NULL, 49, 1767225600);
INSERT INTO public.fsm_agent_shared VALUES ('', '', 'orders', 1, '1');
INSERT INTO public.fsm_agent_shared VALUES ('', 'session:chat', 'vars', 1, '{"cart":["tea"]}');
INSERT INTO public.fsm_agent_shared VALUES ('', '', 'key of the charge', 1, '"ba8ee387858e53eb73caec9b64063b78"');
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
INSERT INTO public.fsm_agent_terms VALUES (6650333909646963638, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (-5261128935378532010, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2550007830735057447, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7616588703016330225, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (5345015096558619907, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (6650333909646963638, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2043240436801378724, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (7434103873174441964, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1655506888475141658, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (-93218054019484887, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2254614252650249897, 19, 0);
INSERT INTO public.fsm_agent_terms VALUES (-1655506888475141658, 18, 0);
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
INSERT INTO public.fsm_agent_terms VALUES (974087452660790946, 24, 0);
INSERT INTO public.fsm_agent_terms VALUES (-6298573038144541352, 24, 0);
INSERT INTO public.fsm_agent_terms VALUES (-8515507276416749794, 24, 0);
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
INSERT INTO public.fsm_agent_terms VALUES (5194427532465221086, 34, 0);
INSERT INTO public.fsm_agent_terms VALUES (1616318077750239713, 34, 0);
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
INSERT INTO public.fsm_agent_terms VALUES (-3911235737781773945, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (4787480696191601469, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (8248458203144510230, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4633325740745687575, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (1693978545330575220, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (8153492267158595935, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (6967670936637366847, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (2033347882218504587, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7645222881552608019, 50, 0);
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
