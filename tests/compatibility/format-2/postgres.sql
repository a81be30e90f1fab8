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
INSERT INTO public.fsm_agent_actions VALUES (2, '1f678c271c8f96b228fe53394307c523', '', 2, 'payer', 'approval', 'pay', 'approved', 0, '{"id":"1f678c271c8f96b228fe53394307c523","run_id":"done","agent":"payer","kind":"approval","status":"approved","tool":"pay","call_id":"call_702bd6091f324bc2f85e891e","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"1f678c271c8f96b228fe53394307c523","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (3, 'e2d740032ce357eab5fa7298d8e2376a', '', 3, 'payer', 'approval', 'pay', 'rejected', 0, '{"id":"e2d740032ce357eab5fa7298d8e2376a","run_id":"cancelled","agent":"payer","kind":"approval","status":"rejected","tool":"pay","call_id":"call_8cc5cd78bd1d5ef6dcd050fc","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"e2d740032ce357eab5fa7298d8e2376a","verdict":"reject","reason":"Not ours.","stop":true,"by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana","closed_because":"Not ours."}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (4, '764a837bb48789a9884577b27129848b', '', 7, 'payer', 'approval', 'pay', 'approved', 0, '{"id":"764a837bb48789a9884577b27129848b","run_id":"resuming","agent":"payer","kind":"approval","status":"approved","tool":"pay","call_id":"call_a41772b9d95f48d38061e027","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"764a837bb48789a9884577b27129848b","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (5, '95bf56391f66e5c7d31869dc37d9a702', '', 8, 'payer', 'approval', 'pay', 'approved', 0, '{"id":"95bf56391f66e5c7d31869dc37d9a702","run_id":"held","agent":"payer","kind":"approval","status":"approved","tool":"pay","call_id":"call_c060dc0aa3f7862ed941dd82","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"95bf56391f66e5c7d31869dc37d9a702","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (6, '17d7176a47b0e869e181f4d1de037ea7', '', 9, 'payer', 'approval', 'pay', 'pending', 0, '{"id":"17d7176a47b0e869e181f4d1de037ea7","run_id":"approval","agent":"payer","kind":"approval","tool":"pay","call_id":"call_72fd436d40a9fca2b75d2ab5","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, -4423115339311018045);
INSERT INTO public.fsm_agent_actions VALUES (7, '776775d3b2fe8a5565f2258d29004f7d', '', 10, 'payer', 'approval', 'pay', 'pending', 0, '{"id":"776775d3b2fe8a5565f2258d29004f7d","run_id":"expiring","agent":"payer","kind":"approval","tool":"pay","call_id":"call_4c6807050e156b241cf7612b","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, -4423115339311018045);
INSERT INTO public.fsm_agent_actions VALUES (8, 'a79e236b3c8ca21a740a41392d44aca2', 'acme', 11, 'payer', 'approval', 'pay', 'pending', 0, '{"id":"a79e236b3c8ca21a740a41392d44aca2","run_id":"approval","agent":"payer","tenant":"acme","kind":"approval","tool":"pay","call_id":"call_30915c862ee259d15b3c48f9","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, -4423115339311018045);
INSERT INTO public.fsm_agent_actions VALUES (9, '23b7fc93f656397437e3b0406bc96251', '', 12, 'treasurer', 'approval', 'pay', 'pending', 0, '{"id":"23b7fc93f656397437e3b0406bc96251","run_id":"half-signed","agent":"treasurer","kind":"approval","tool":"pay","call_id":"call_72945c2c1cad577b46ff86c6","args":{"amount":"900"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0},{"roles":["finance"],"quorum":2}],"decisions":[{"action_id":"23b7fc93f656397437e3b0406bc96251","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, 2092818143487077618);
INSERT INTO public.fsm_agent_actions VALUES (11, '1ae2c0605ddd77060b7b343d0bcfcd2a', '', 13, 'treasurer', 'approval', 'pay', 'pending', 0, '{"id":"1ae2c0605ddd77060b7b343d0bcfcd2a","run_id":"edited","agent":"treasurer","kind":"approval","tool":"pay","call_id":"call_066740650c9f198e5f0a09d3","args":{"amount":"750"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0},{"roles":["finance"],"quorum":2}],"decisions":[{"action_id":"1ae2c0605ddd77060b7b343d0bcfcd2a","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","asked_at":"2026-01-01T00:00:00Z"}', 1767398400, 2092818143487077618);
INSERT INTO public.fsm_agent_actions VALUES (10, 'c6a7ebac7ac76b7e4be9f987501efd77', '', 13, 'treasurer', 'approval', 'pay', 'withdrawn', 0, '{"id":"c6a7ebac7ac76b7e4be9f987501efd77","run_id":"edited","agent":"treasurer","kind":"approval","status":"withdrawn","tool":"pay","call_id":"call_066740650c9f198e5f0a09d3","args":{"amount":"900"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0},{"roles":["finance"],"quorum":2}],"decisions":[{"action_id":"c6a7ebac7ac76b7e4be9f987501efd77","verdict":"approve","args":{"amount":"750"},"by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana","closed_because":"dana changed its arguments, and action 1ae2c0605ddd77060b7b343d0bcfcd2a took its place","replaced_by":"1ae2c0605ddd77060b7b343d0bcfcd2a"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (12, '54e1fd85b6cb5060ce70bbdc06cac98b', '', 14, 'asker', 'question', 'ask_human', 'pending', 1, '{"id":"54e1fd85b6cb5060ce70bbdc06cac98b","run_id":"question","agent":"asker","kind":"question","tool":"ask_human","call_id":"call_5eb6eee290272ef823b821fb","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (13, '67c94d80de1d1204be0dd407d8e09077', '', 15, 'wirer', 'in_doubt', 'wire', 'pending', 1, '{"id":"67c94d80de1d1204be0dd407d8e09077","run_id":"doubt","agent":"wirer","kind":"in_doubt","tool":"wire","call_id":"call_1c65c1f8f5cc2e4b2993eb20","args":{},"prompt":"It is unknown whether wire happened: InDoubt: the bank did not answer. Find out, and resolve this action.","started_by":"sam","doubt":{"about":"call","reason":"InDoubt: the bank did not answer","idempotency_key":"040aa21ac15f5ec5b438f4cd2b733d8d","started_at":"2026-01-01T00:00:00Z","attempts":1},"created_at":"2026-01-01T00:00:00Z"}', NULL, 2776274805009371115);
INSERT INTO public.fsm_agent_actions VALUES (14, '3bfaa659e81b20fbdc1d72a5f3386d11', '', 16, 'sleeper', 'wait', 'nap', 'pending', 1, '{"id":"3bfaa659e81b20fbdc1d72a5f3386d11","run_id":"timer","agent":"sleeper","kind":"wait","tool":"nap","call_id":"call_740791e79daa4666e7d485f2","args":{},"prompt":"Waiting for a timer.","started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-02T00:00:00Z"}', 1767312000, 5521284002845624282);
INSERT INTO public.fsm_agent_actions VALUES (15, '75440c58730310defb839268b0a67031', '', 17, 'biller', 'wait', 'invoice', 'pending', 1, '{"id":"75440c58730310defb839268b0a67031","run_id":"wait","agent":"biller","kind":"wait","tool":"invoice","call_id":"call_e5a5e50a5650977ca0a3590d","args":{},"prompt":"Waiting for the signal paid.","started_by":"sam","signal":"paid","into":"payment","created_at":"2026-01-01T00:00:00Z"}', NULL, 5521284002845624282);
INSERT INTO public.fsm_agent_actions VALUES (16, 'fd79f715e4ea290a32115d58be9cad3a', '', 18, 'boss', 'child', 'payer', 'pending', 1, '{"id":"fd79f715e4ea290a32115d58be9cad3a","run_id":"parent","agent":"boss","kind":"child","tool":"payer","call_id":"call_0189d459501fab6159f2ffa5","args":{"input":"Pay it"},"prompt":"Agent payer is at work, in run 2e3ad78eb57ba794048f6b3b90890cbf.","started_by":"sam","child_id":"2e3ad78eb57ba794048f6b3b90890cbf","created_at":"2026-01-01T00:00:00Z"}', NULL, -4640260518141316336);
INSERT INTO public.fsm_agent_actions VALUES (17, '57095e0d52a15cdd6c6a61a42e76cbfa', '', 19, 'payer', 'approval', 'pay', 'pending', 0, '{"id":"57095e0d52a15cdd6c6a61a42e76cbfa","run_id":"2e3ad78eb57ba794048f6b3b90890cbf","agent":"payer","kind":"approval","tool":"pay","call_id":"call_93b1beca500e3df79106a0f3","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, -4423115339311018045);
INSERT INTO public.fsm_agent_actions VALUES (18, 'e4be380c510089197e6270f7a67cb182', '', 20, 'writer', 'approval', 'review', 'pending', 0, '{"id":"e4be380c510089197e6270f7a67cb182","run_id":"review","agent":"writer","kind":"approval","tool":"review","call_id":"review_36c10671ce9b2f12","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z"}', NULL, -6011437749241860238);
INSERT INTO public.fsm_agent_actions VALUES (19, 'a23629a0a40f62a225c2291c46d3aee1', '', 21, 'form', 'approval', 'accept', 'pending', 1, '{"id":"a23629a0a40f62a225c2291c46d3aee1","run_id":"workflow","agent":"form","kind":"approval","tool":"accept","call_id":"call_1c2e95feba4cdb43c2df1419","args":{},"prompt":"Go from review to accepted?","json_schema":{"additionalProperties":false,"properties":{},"title":"_done","type":"object"},"policy":[{"roles":["finance"]}],"started_by":"sam","move":{"source":"review","dest":"accepted"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 4808106161691259462);
INSERT INTO public.fsm_agent_actions VALUES (20, 'd9f534b504b58045fe4c6a9874ad5407', '', 22, 'traveller', 'question', 'ask_human', 'pending', 1, '{"id":"d9f534b504b58045fe4c6a9874ad5407","run_id":"undo-owed","agent":"traveller","kind":"question","tool":"ask_human","call_id":"call_efa145e1abf85820ea40b7da","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (21, 'b27a91ef74ab18e764d9f56a5acd3253', '', 29, 'payer', 'approval', 'pay', 'pending', 0, '{"id":"b27a91ef74ab18e764d9f56a5acd3253","run_id":"untold","agent":"payer","kind":"approval","tool":"pay","call_id":"call_d6ebc98fa14230e3441603da","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}', 1767398400, -4423115339311018045);
INSERT INTO public.fsm_agent_actions VALUES (22, 'ae01b9f639e8e9cbb9871e0deb74c63d', '', 30, 'traveller', 'question', 'ask_human', 'pending', 1, '{"id":"ae01b9f639e8e9cbb9871e0deb74c63d","run_id":"exported","agent":"traveller","kind":"question","tool":"ask_human","call_id":"call_697dabd62f5b71bbe0cb9a62","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (23, '8122479018ec496e27badefe494fb18e', 'calls', 31, 'tool:credit', 'approval', 'credit', 'pending', 0, '{"id":"8122479018ec496e27badefe494fb18e","run_id":"a3f98846879e01a02c38b29c1b8fe74d","agent":"tool:credit","tenant":"calls","labels":{"ticket":"waiting"},"kind":"approval","tool":"credit","call_id":"call_f24aba7dc2c54a016ee0c65d","args":{"amount":"20"},"prompt":"Run credit?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"credit","type":"object"},"policy":[{"when":"amount is over 5"}],"created_at":"2026-01-01T00:00:00Z"}', NULL, -3133891804017716478);
INSERT INTO public.fsm_agent_actions VALUES (24, 'cd266838f8f85be093fb1412faac7a08', 'calls', 32, 'tool:credit', 'approval', 'credit', 'rejected', 0, '{"id":"cd266838f8f85be093fb1412faac7a08","run_id":"80fb6bf943468d73e4e64990191f9b61","agent":"tool:credit","tenant":"calls","labels":{"ticket":"rejected"},"kind":"approval","status":"rejected","tool":"credit","call_id":"call_391ba0a59206564799550831","args":{"amount":"20"},"prompt":"Run credit?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"credit","type":"object"},"policy":[{"when":"amount is over 5"}],"decisions":[{"action_id":"cd266838f8f85be093fb1412faac7a08","verdict":"reject","reason":"Not ours.","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana","closed_because":"Not ours."}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (33, '97a46ddd31f1f0f29e1ace4679a9e22c', 'background', 47, 'chatter', 'approval', 'later', 'pending', 0, '{"id":"97a46ddd31f1f0f29e1ace4679a9e22c","run_id":"498cfaefbbf61d33754d6c4ab92c1457","agent":"chatter","tenant":"background","kind":"approval","tool":"later","call_id":"call_9757ba0eb886cecd843d2500","args":{"what":"c"},"prompt":"Run later?","json_schema":{"additionalProperties":false,"properties":{"what":{"title":"What"}},"required":["what"],"title":"later","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}', NULL, -6011437749241860238);
INSERT INTO public.fsm_agent_actions VALUES (34, '523bc3373cacdacd2cb134eeba1f0aae', 'background', 49, 'chatter', 'question', 'ask_human', 'pending', 0, '{"id":"523bc3373cacdacd2cb134eeba1f0aae","run_id":"asking","agent":"chatter","tenant":"background","kind":"question","tool":"ask_human","call_id":"call_e959e6896f7f8abe21255490","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (25, '5f9de5cdf5bbf6f29b460d33f1e3c9b5', 'calls', 33, 'tool:credit', 'approval', 'credit', 'approved', 0, '{"id":"5f9de5cdf5bbf6f29b460d33f1e3c9b5","run_id":"561ace39a3e9d27b1c3299df850f0105","agent":"tool:credit","tenant":"calls","labels":{"ticket":"edited"},"kind":"approval","status":"approved","tool":"credit","call_id":"call_f96fb007e1d33ec7e9eb4b9c","args":{"amount":"10"},"proposed_args":{"amount":"20"},"prompt":"Run credit?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"credit","type":"object"},"policy":[{"when":"amount is over 5"}],"decisions":[{"action_id":"5f9de5cdf5bbf6f29b460d33f1e3c9b5","verdict":"approve","args":{"amount":"10"},"by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (26, '944498f48b3d93a84e7daba963f1e864', 'grants', 34, 'tool:top_up', 'approval', 'top_up', 'approved', 1, '{"id":"944498f48b3d93a84e7daba963f1e864","run_id":"f4ab64029b2ae3c2a3f97e6590127b89","agent":"tool:top_up","tenant":"grants","kind":"approval","status":"approved","tool":"top_up","call_id":"call_2b069a4d91cf5709ce5e7d82","args":{"amount":"60"},"prompt":"Run top_up?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"top_up","type":"object"},"policy":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}],"standing":[{"grant_id":"25df8e9c39ba4adea39067be8469f112","by":"dana","roles":["finance"],"used_at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (27, '317922190b98c56ef8c9feaa101c53ab', 'grants', 34, 'tool:top_up', 'in_doubt', 'top_up', 'pending', 1, '{"id":"317922190b98c56ef8c9feaa101c53ab","run_id":"f4ab64029b2ae3c2a3f97e6590127b89","agent":"tool:top_up","tenant":"grants","kind":"in_doubt","tool":"top_up","call_id":"call_2b069a4d91cf5709ce5e7d82","args":{"amount":"60"},"prompt":"It is unknown whether top_up happened: InDoubt: the bank did not answer. Find out, and resolve this action.","policy":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}],"doubt":{"about":"call","reason":"InDoubt: the bank did not answer","idempotency_key":"7d1ab8c18d81c30be6c267b2d9b2ff3a","started_at":"2026-01-01T00:00:00Z","attempts":1,"approved_by":["dana"]},"created_at":"2026-01-01T00:00:00Z"}', NULL, -2369389989269434238);
INSERT INTO public.fsm_agent_actions VALUES (28, 'a6a15d75be2e69e82936fbdb1f98be42', 'grants', 36, 'tool:top_up', 'approval', 'top_up', 'pending', 1, '{"id":"a6a15d75be2e69e82936fbdb1f98be42","run_id":"e18d20857c51ad93f4aa161fb7a4ad3e","agent":"tool:top_up","tenant":"grants","kind":"approval","tool":"top_up","call_id":"call_293ae4342d619ad020edb1f7","args":{"amount":"70"},"prompt":"Run top_up?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"top_up","type":"object"},"policy":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}],"created_at":"2026-01-01T00:00:00Z"}', NULL, 7029471302163941685);
INSERT INTO public.fsm_agent_actions VALUES (29, 'ff7e1ef1362ea58894a7cd0f027bf598', 'files', 37, 'asker', 'question', 'ask_human', 'pending', 0, '{"id":"ff7e1ef1362ea58894a7cd0f027bf598","run_id":"files","agent":"asker","tenant":"files","kind":"question","tool":"ask_human","call_id":"call_71d2a62c953f5a3ff2208697","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 6700637654610426330);
INSERT INTO public.fsm_agent_actions VALUES (30, '674b6efefe0445a5cf7919f9771d5c6d', 'files', 38, 'tool:archive', 'approval', 'archive', 'approved', 0, '{"id":"674b6efefe0445a5cf7919f9771d5c6d","run_id":"561ace39a3e9d27b1c3299df850f0105","agent":"tool:archive","tenant":"files","kind":"approval","status":"approved","tool":"archive","call_id":"call_2b38c18a7304665542670ec0","args":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"proposed_args":{"scan":{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}},"prompt":"Run archive?","json_schema":{"additionalProperties":false,"properties":{"scan":{"description":"The handle of a file in this conversation. It begins with file_.","format":"file","title":"Scan","type":"string"}},"required":["scan"],"title":"archive","type":"object"},"policy":[{}],"decisions":[{"action_id":"674b6efefe0445a5cf7919f9771d5c6d","verdict":"approve","args":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana","files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}],"proposed_files":[{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}]}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (31, '1623611aa98b0a5cf72b3758fd7739b1', 'background', 43, 'chatter', 'approval', 'later', 'approved', 0, '{"id":"1623611aa98b0a5cf72b3758fd7739b1","run_id":"40f5960603a5baf8f9f52d049d21cc97","agent":"chatter","tenant":"background","kind":"approval","status":"approved","tool":"later","call_id":"call_6bcd07a66027a509a1e1a771","args":{"what":"a"},"prompt":"Run later?","json_schema":{"additionalProperties":false,"properties":{"what":{"title":"What"}},"required":["what"],"title":"later","type":"object"},"policy":[{}],"decisions":[{"action_id":"1623611aa98b0a5cf72b3758fd7739b1","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (32, 'd1b492d7d8337e8c2fb0326ba0e76a0a', 'background', 45, 'chatter', 'approval', 'later', 'rejected', 0, '{"id":"d1b492d7d8337e8c2fb0326ba0e76a0a","run_id":"77cc3169b57f6bd5a10d4c50558631f5","agent":"chatter","tenant":"background","kind":"approval","status":"rejected","tool":"later","call_id":"call_839b3aa5e92f6e01aaaa7bdc","args":{"what":"b"},"prompt":"Run later?","json_schema":{"additionalProperties":false,"properties":{"what":{"title":"What"}},"required":["what"],"title":"later","type":"object"},"policy":[{}],"decisions":[{"action_id":"d1b492d7d8337e8c2fb0326ba0e76a0a","verdict":"reject","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (35, '3e7c467d6bc91698cba28a89d8684891', 'parallel', 50, 'team', 'child', 'writer', 'pending', 1, '{"id":"3e7c467d6bc91698cba28a89d8684891","run_id":"team","agent":"team","tenant":"parallel","kind":"child","tool":"writer","call_id":"call_4562c338a519d4c1c5e2fd76","args":{"input":"Write"},"prompt":"Agent writer is at work, in run 221044fce575b97a2c5132192ad17ea6.","child_id":"221044fce575b97a2c5132192ad17ea6","created_at":"2026-01-01T00:00:00Z"}', NULL, -4640260518141316336);
INSERT INTO public.fsm_agent_actions VALUES (36, '034f51791fc84e24d2a3764418f341c6', 'parallel', 50, 'team', 'child', 'writer', 'pending', 1, '{"id":"034f51791fc84e24d2a3764418f341c6","run_id":"team","agent":"team","tenant":"parallel","kind":"child","tool":"writer","call_id":"call_92cdbc2a3d25766f36489a43","args":{"input":"Write"},"prompt":"Agent writer is at work, in run e0b9b06892aec8f885a413fd84f6d5d1.","child_id":"e0b9b06892aec8f885a413fd84f6d5d1","created_at":"2026-01-01T00:00:00Z"}', NULL, -4640260518141316336);
INSERT INTO public.fsm_agent_actions VALUES (37, '5620787236975aa6edfda2681dc22f68', 'parallel', 51, 'writer', 'approval', 'review', 'pending', 0, '{"id":"5620787236975aa6edfda2681dc22f68","run_id":"221044fce575b97a2c5132192ad17ea6","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_cdefb6d8c026bf4d","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}', NULL, -6011437749241860238);
INSERT INTO public.fsm_agent_actions VALUES (38, '49c75b6df1ec16b4c0a862dd44f408a8', 'parallel', 52, 'writer', 'approval', 'review', 'pending', 0, '{"id":"49c75b6df1ec16b4c0a862dd44f408a8","run_id":"e0b9b06892aec8f885a413fd84f6d5d1","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_d23d63335e3d2b40","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}', NULL, -6011437749241860238);
INSERT INTO public.fsm_agent_actions VALUES (40, '0d5765e9676d298d0f8f3cf005e91a96', 'parallel', 53, 'change', 'approval', 'legal', 'pending', 0, '{"id":"0d5765e9676d298d0f8f3cf005e91a96","run_id":"forked","agent":"change","tenant":"parallel","kind":"approval","tool":"legal","call_id":"branch_legal:call_38fafc8008baeed1d66f6f28","args":{"what":"forked"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"branch":{"name":"legal","tool":"review","call_id":"call_38fafc8008baeed1d66f6f28","stage":"new"},"created_at":"2026-01-01T00:00:00Z"}', NULL, 8949788638532024018);
INSERT INTO public.fsm_agent_actions VALUES (39, 'eae1b5e152ed189944e28416ece3fbce', 'parallel', 53, 'change', 'approval', 'review', 'approved', 0, '{"id":"eae1b5e152ed189944e28416ece3fbce","run_id":"forked","agent":"change","tenant":"parallel","kind":"approval","status":"approved","tool":"review","call_id":"call_38fafc8008baeed1d66f6f28","args":{"what":"forked"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"eae1b5e152ed189944e28416ece3fbce","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (41, '4d778c8905956c4140e3ba64b56f8cb4', 'parallel', 54, 'change', 'approval', 'review', 'approved', 0, '{"id":"4d778c8905956c4140e3ba64b56f8cb4","run_id":"rolling back","agent":"change","tenant":"parallel","kind":"approval","status":"approved","tool":"review","call_id":"call_96dcf71bb28730006e28092c","args":{"what":"rolling back"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"4d778c8905956c4140e3ba64b56f8cb4","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (42, '0eaed77b01bbaec19178f7ff6a9a7ec8', 'parallel', 54, 'change', 'approval', 'legal', 'rejected', 0, '{"id":"0eaed77b01bbaec19178f7ff6a9a7ec8","run_id":"rolling back","agent":"change","tenant":"parallel","kind":"approval","status":"rejected","tool":"legal","call_id":"branch_legal:call_96dcf71bb28730006e28092c","args":{"what":"rolling back"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"decisions":[{"action_id":"0eaed77b01bbaec19178f7ff6a9a7ec8","verdict":"reject","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"branch":{"name":"legal","tool":"review","call_id":"call_96dcf71bb28730006e28092c","stage":"new"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (43, '57f9a812ea62ad3c577fbc0dd7149757', 'parallel', 55, 'change', 'approval', 'review', 'approved', 0, '{"id":"57f9a812ea62ad3c577fbc0dd7149757","run_id":"rolled back","agent":"change","tenant":"parallel","kind":"approval","status":"approved","tool":"review","call_id":"call_bca36de207ad460877929336","args":{"what":"rolled back"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"57f9a812ea62ad3c577fbc0dd7149757","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
INSERT INTO public.fsm_agent_actions VALUES (44, '6e69ee6ff632c976981703a3e23e5f99', 'parallel', 55, 'change', 'approval', 'legal', 'rejected', 0, '{"id":"6e69ee6ff632c976981703a3e23e5f99","run_id":"rolled back","agent":"change","tenant":"parallel","kind":"approval","status":"rejected","tool":"legal","call_id":"branch_legal:call_bca36de207ad460877929336","args":{"what":"rolled back"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"decisions":[{"action_id":"6e69ee6ff632c976981703a3e23e5f99","verdict":"reject","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"branch":{"name":"legal","tool":"review","call_id":"call_bca36de207ad460877929336","stage":"new"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"}', NULL, NULL);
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
INSERT INTO public.fsm_agent_grants VALUES (1, '25df8e9c39ba4adea39067be8469f112', 'grants', 'top_up', 'dana', '', '', 1767830400, '{"id":"25df8e9c39ba4adea39067be8469f112","tool":"top_up","by":"dana","roles":["finance"],"tenant":"grants","where":{"amount":{"le":60}},"total":{"amount":"99.50"},"uses":5,"created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-08T00:00:00Z","used":1,"spent":{"amount":"60"}}');
INSERT INTO public.fsm_agent_journal VALUES (4294967298, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -344139951, NULL);
INSERT INTO public.fsm_agent_journal VALUES (4294967297, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -344139951, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (4294967300, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '1f678c271c8f96b228fe53394307c523', '', NULL, 469189085, NULL);
INSERT INTO public.fsm_agent_journal VALUES (4294967299, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 469189085, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_702bd6091f324bc2f85e891e","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_702bd6091f324bc2f85e891e"],"opened":["1f678c271c8f96b228fe53394307c523"]}');
INSERT INTO public.fsm_agent_journal VALUES (4294967302, 6, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling pay', NULL, 1697557085, '{"started":[["call_702bd6091f324bc2f85e891e","8a8c38d9c3afa47e","3c9425d8521174400f2bc5cf84c96b50"]]}');
INSERT INTO public.fsm_agent_journal VALUES (4294967301, 5, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '1f678c271c8f96b228fe53394307c523', 'approved pay', NULL, 1697557085, '{"closed":["1f678c271c8f96b228fe53394307c523"]}');
INSERT INTO public.fsm_agent_journal VALUES (4294967303, 7, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'pay returned', NULL, -242114506, '{"messages":[{"role":"tool","content":"paid","call_id":"call_702bd6091f324bc2f85e891e"}]}');
INSERT INTO public.fsm_agent_journal VALUES (4294967304, 8, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -1511598110, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"paid"}],"output":"paid"}');
INSERT INTO public.fsm_agent_journal VALUES (6442450946, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -541993533, NULL);
INSERT INTO public.fsm_agent_journal VALUES (6442450945, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -541993533, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (6442450948, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'e2d740032ce357eab5fa7298d8e2376a', '', NULL, 2138058414, NULL);
INSERT INTO public.fsm_agent_journal VALUES (6442450947, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 2138058414, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_8cc5cd78bd1d5ef6dcd050fc","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_8cc5cd78bd1d5ef6dcd050fc"],"opened":["e2d740032ce357eab5fa7298d8e2376a"]}');
INSERT INTO public.fsm_agent_journal VALUES (6442450950, 6, 'cancel', 'resuming', 'cancelled', 1767225600, 'dana', NULL, 'Not ours.', NULL, -633167858, NULL);
INSERT INTO public.fsm_agent_journal VALUES (6442450949, 5, 'reject', 'awaiting_input', 'resuming', 1767225600, 'dana', 'e2d740032ce357eab5fa7298d8e2376a', 'rejected pay; reason: Not ours.', NULL, -633167858, '{"closed":["e2d740032ce357eab5fa7298d8e2376a"],"messages":[{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again. Their reason: Not ours.","call_id":"call_8cc5cd78bd1d5ef6dcd050fc","is_error":true}]}');
INSERT INTO public.fsm_agent_journal VALUES (8589934594, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1788735240, NULL);
INSERT INTO public.fsm_agent_journal VALUES (8589934593, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1788735240, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (8589934595, 3, 'fail', 'running', 'failed', 1767225600, NULL, NULL, 'the model is unavailable', NULL, 1778342145, '{"error":"the model is unavailable"}');
INSERT INTO public.fsm_agent_journal VALUES (10737418242, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1774592285, NULL);
INSERT INTO public.fsm_agent_journal VALUES (10737418241, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1774592285, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (10737418243, 3, 'defer', 'running', 'idle', 1767225600, NULL, NULL, 'trying the model again in 60.0 s: the model is unavailable', NULL, -1328747261, NULL);
INSERT INTO public.fsm_agent_journal VALUES (12884901889, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1964528158, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (15032385538, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1455980813, NULL);
INSERT INTO public.fsm_agent_journal VALUES (15032385537, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -1455980813, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (15032385540, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '764a837bb48789a9884577b27129848b', '', NULL, 1901671056, NULL);
INSERT INTO public.fsm_agent_journal VALUES (15032385539, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 1901671056, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_a41772b9d95f48d38061e027","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_a41772b9d95f48d38061e027"],"opened":["764a837bb48789a9884577b27129848b"]}');
INSERT INTO public.fsm_agent_journal VALUES (15032385541, 5, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '764a837bb48789a9884577b27129848b', 'approved pay', NULL, 1713453425, '{"closed":["764a837bb48789a9884577b27129848b"]}');
INSERT INTO public.fsm_agent_journal VALUES (17179869186, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -597014036, NULL);
INSERT INTO public.fsm_agent_journal VALUES (17179869185, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -597014036, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (17179869188, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '95bf56391f66e5c7d31869dc37d9a702', '', NULL, 2134079266, NULL);
INSERT INTO public.fsm_agent_journal VALUES (17179869187, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 2134079266, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_c060dc0aa3f7862ed941dd82","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_c060dc0aa3f7862ed941dd82"],"opened":["95bf56391f66e5c7d31869dc37d9a702"]}');
INSERT INTO public.fsm_agent_journal VALUES (17179869189, 5, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '95bf56391f66e5c7d31869dc37d9a702', 'approved pay', NULL, -193353127, '{"closed":["95bf56391f66e5c7d31869dc37d9a702"]}');
INSERT INTO public.fsm_agent_journal VALUES (17179869190, 6, 'hold', 'resuming', 'resuming', 1767225600, NULL, NULL, '', NULL, -242260416, NULL);
INSERT INTO public.fsm_agent_journal VALUES (19327352834, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -2036571531, NULL);
INSERT INTO public.fsm_agent_journal VALUES (19327352833, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -2036571531, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (19327352836, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '17d7176a47b0e869e181f4d1de037ea7', '', NULL, -146411787, NULL);
INSERT INTO public.fsm_agent_journal VALUES (19327352835, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -146411787, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_72fd436d40a9fca2b75d2ab5","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_72fd436d40a9fca2b75d2ab5"],"opened":["17d7176a47b0e869e181f4d1de037ea7"]}');
INSERT INTO public.fsm_agent_journal VALUES (21474836482, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1130884017, NULL);
INSERT INTO public.fsm_agent_journal VALUES (21474836481, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -1130884017, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (21474836484, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '776775d3b2fe8a5565f2258d29004f7d', '', NULL, -2145618785, NULL);
INSERT INTO public.fsm_agent_journal VALUES (57982058498, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 133132703, NULL);
INSERT INTO public.fsm_agent_journal VALUES (21474836483, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -2145618785, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_4c6807050e156b241cf7612b","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_4c6807050e156b241cf7612b"],"opened":["776775d3b2fe8a5565f2258d29004f7d"]}');
INSERT INTO public.fsm_agent_journal VALUES (23622320130, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1805790829, NULL);
INSERT INTO public.fsm_agent_journal VALUES (23622320129, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -1805790829, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (23622320132, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'a79e236b3c8ca21a740a41392d44aca2', '', NULL, -609524693, NULL);
INSERT INTO public.fsm_agent_journal VALUES (23622320131, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -609524693, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_30915c862ee259d15b3c48f9","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_30915c862ee259d15b3c48f9"],"opened":["a79e236b3c8ca21a740a41392d44aca2"]}');
INSERT INTO public.fsm_agent_journal VALUES (25769803778, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 621820211, NULL);
INSERT INTO public.fsm_agent_journal VALUES (25769803777, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 621820211, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (25769803780, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '23b7fc93f656397437e3b0406bc96251', '', NULL, -1014233643, NULL);
INSERT INTO public.fsm_agent_journal VALUES (25769803779, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -1014233643, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_72945c2c1cad577b46ff86c6","name":"pay","args":{"amount":"900"}}]}],"gated":["call_72945c2c1cad577b46ff86c6"],"opened":["23b7fc93f656397437e3b0406bc96251"]}');
INSERT INTO public.fsm_agent_journal VALUES (25769803781, 5, 'approve', 'awaiting_input', 'awaiting_input', 1767225600, 'dana', '23b7fc93f656397437e3b0406bc96251', 'voted for pay, which still needs finance', NULL, 175929901, '{"voted":["23b7fc93f656397437e3b0406bc96251"]}');
INSERT INTO public.fsm_agent_journal VALUES (27917287426, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 500558725, NULL);
INSERT INTO public.fsm_agent_journal VALUES (27917287425, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 500558725, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (27917287428, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'c6a7ebac7ac76b7e4be9f987501efd77', '', NULL, 1794009165, NULL);
INSERT INTO public.fsm_agent_journal VALUES (27917287427, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 1794009165, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_066740650c9f198e5f0a09d3","name":"pay","args":{"amount":"900"}}]}],"gated":["call_066740650c9f198e5f0a09d3"],"opened":["c6a7ebac7ac76b7e4be9f987501efd77"]}');
INSERT INTO public.fsm_agent_journal VALUES (27917287429, 5, 'approve', 'awaiting_input', 'awaiting_input', 1767225600, 'dana', 'c6a7ebac7ac76b7e4be9f987501efd77', 'changed amount from "900" to "750"; voted for pay, which still needs finance', NULL, -1908133968, '{"edits":[["call_066740650c9f198e5f0a09d3","A person (dana) changed amount from \"900\" to \"750\" before approving, and the call ran with that change. Do not repeat it with the original arguments."]],"closed":["c6a7ebac7ac76b7e4be9f987501efd77"],"gated":["call_066740650c9f198e5f0a09d3"],"opened":["1ae2c0605ddd77060b7b343d0bcfcd2a"],"voted":["1ae2c0605ddd77060b7b343d0bcfcd2a"]}');
INSERT INTO public.fsm_agent_journal VALUES (30064771074, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1414128279, NULL);
INSERT INTO public.fsm_agent_journal VALUES (30064771073, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 1414128279, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (30064771075, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, -241496904, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_5eb6eee290272ef823b821fb","name":"ask_human","args":{"question":"Go on?"}}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (30064771077, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '54e1fd85b6cb5060ce70bbdc06cac98b', '', NULL, 498901734, NULL);
INSERT INTO public.fsm_agent_journal VALUES (30064771076, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, 498901734, '{"opened":["54e1fd85b6cb5060ce70bbdc06cac98b"]}');
INSERT INTO public.fsm_agent_journal VALUES (32212254722, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1093712767, NULL);
INSERT INTO public.fsm_agent_journal VALUES (32212254721, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -1093712767, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (32212254723, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling wire', NULL, -1798845064, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_1c65c1f8f5cc2e4b2993eb20","name":"wire"}]}],"started":[["call_1c65c1f8f5cc2e4b2993eb20","2e0e7f8a4c57f724","eee887aeba6562e634a82ee1c62a31ba"]]}');
INSERT INTO public.fsm_agent_journal VALUES (32212254725, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '67c94d80de1d1204be0dd407d8e09077', '', NULL, -841894492, NULL);
INSERT INTO public.fsm_agent_journal VALUES (32212254724, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'no outcome from wire: InDoubt: the bank did not answer; wire is in doubt: InDoubt: the bank did not answer', NULL, -841894492, '{"opened":["67c94d80de1d1204be0dd407d8e09077"]}');
INSERT INTO public.fsm_agent_journal VALUES (34359738370, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 723379105, NULL);
INSERT INTO public.fsm_agent_journal VALUES (34359738369, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 723379105, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (34359738371, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling nap', NULL, -1056288670, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_740791e79daa4666e7d485f2","name":"nap"}]}],"started":[["call_740791e79daa4666e7d485f2","2badcb6e60f6a1c2","f793735781a28bdb802649139db97d4a"]]}');
INSERT INTO public.fsm_agent_journal VALUES (34359738373, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '3bfaa659e81b20fbdc1d72a5f3386d11', '', NULL, 106316460, NULL);
INSERT INTO public.fsm_agent_journal VALUES (34359738372, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'nap waits', NULL, 106316460, '{"opened":["3bfaa659e81b20fbdc1d72a5f3386d11"]}');
INSERT INTO public.fsm_agent_journal VALUES (36507222018, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 2122402255, NULL);
INSERT INTO public.fsm_agent_journal VALUES (36507222017, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 2122402255, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (36507222019, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling invoice', NULL, 947879439, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_e5a5e50a5650977ca0a3590d","name":"invoice"}]}],"started":[["call_e5a5e50a5650977ca0a3590d","daf799351aca62bf","f065edec1375f6213114ecb35372a371"]]}');
INSERT INTO public.fsm_agent_journal VALUES (36507222021, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '75440c58730310defb839268b0a67031', '', NULL, -514140957, NULL);
INSERT INTO public.fsm_agent_journal VALUES (36507222020, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'invoice waits', NULL, -514140957, '{"opened":["75440c58730310defb839268b0a67031"]}');
INSERT INTO public.fsm_agent_journal VALUES (38654705666, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 264177132, NULL);
INSERT INTO public.fsm_agent_journal VALUES (38654705665, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 264177132, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (38654705668, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'fd79f715e4ea290a32115d58be9cad3a', 'calling payer', NULL, -1422579247, '{"started":[["call_0189d459501fab6159f2ffa5","cf98cd30450569fc","c0f22cd0cb3dc8fa6dfff9b74739cc70"]],"opened":["fd79f715e4ea290a32115d58be9cad3a"]}');
INSERT INTO public.fsm_agent_journal VALUES (38654705667, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -1422579247, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_0189d459501fab6159f2ffa5","name":"payer","args":{"input":"Pay it"}}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (40802189313, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, -1422579247, '{"input":"Pay it","messages":[{"role":"user","content":"Pay it"}]}');
INSERT INTO public.fsm_agent_journal VALUES (40802189314, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1088601116, NULL);
INSERT INTO public.fsm_agent_journal VALUES (40802189316, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '57095e0d52a15cdd6c6a61a42e76cbfa', '', NULL, -321223558, NULL);
INSERT INTO public.fsm_agent_journal VALUES (55834574852, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -1143642242, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Noted."}],"output":"Noted."}');
INSERT INTO public.fsm_agent_journal VALUES (40802189315, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -321223558, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_93b1beca500e3df79106a0f3","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_93b1beca500e3df79106a0f3"],"opened":["57095e0d52a15cdd6c6a61a42e76cbfa"]}');
INSERT INTO public.fsm_agent_journal VALUES (38654705669, 5, 'child', 'awaiting_input', 'awaiting_input', 1767225600, NULL, 'fd79f715e4ea290a32115d58be9cad3a', 'payer waits for pay', NULL, -321223558, NULL);
INSERT INTO public.fsm_agent_journal VALUES (42949672962, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1332804495, NULL);
INSERT INTO public.fsm_agent_journal VALUES (42949672961, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 1332804495, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (42949672964, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'e4be380c510089197e6270f7a67cb182', '', NULL, -1079511394, '{"gated":["review_36c10671ce9b2f12"],"opened":["e4be380c510089197e6270f7a67cb182"]}');
INSERT INTO public.fsm_agent_journal VALUES (42949672963, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -1079511394, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"A draft."}]}');
INSERT INTO public.fsm_agent_journal VALUES (45097156610, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, 'calling submit', 'draft', 1653589796, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_f309d21bf6dcc7c883757e3b","name":"submit"}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (45097156609, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', 'draft', 1653589796, '{"input":"Go","vars":[[["what"],"taxi"]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (45097156612, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'a23629a0a40f62a225c2291c46d3aee1', '', 'review', -768981496, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_1c2e95feba4cdb43c2df1419","name":"accept"}]}],"gated":["call_1c2e95feba4cdb43c2df1419"],"opened":["a23629a0a40f62a225c2291c46d3aee1"]}');
INSERT INTO public.fsm_agent_journal VALUES (45097156611, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'submit returned; stage draft → review', 'review', -768981496, '{"messages":[{"role":"tool","content":"Done.","call_id":"call_f309d21bf6dcc7c883757e3b"}],"moves":[["submit","draft","review"]]}');
INSERT INTO public.fsm_agent_journal VALUES (47244640258, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1205422, NULL);
INSERT INTO public.fsm_agent_journal VALUES (47244640257, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 1205422, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (47244640259, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling book', NULL, 415427596, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_9d5b96e97cd02f2ab10500c5","name":"book","args":{"what":"hotel"}}]}],"started":[["call_9d5b96e97cd02f2ab10500c5","b03287fceb665067","8da3372249a48fcf2bb2c38ac9c93c28"]]}');
INSERT INTO public.fsm_agent_journal VALUES (47244640260, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'book returned', NULL, 558099409, '{"deeds":[{"id":"dd1e18dc7821c7b2","tool":"book","stage":null,"given":{"what":"hotel"},"args":{"what":"hotel"},"result":"B-17"}],"messages":[{"role":"tool","content":"B-17","call_id":"call_9d5b96e97cd02f2ab10500c5"}]}');
INSERT INTO public.fsm_agent_journal VALUES (47244640261, 5, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, -518741189, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_efa145e1abf85820ea40b7da","name":"ask_human","args":{"question":"Go on?"}}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (47244640263, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'd9f534b504b58045fe4c6a9874ad5407', '', NULL, -232192811, NULL);
INSERT INTO public.fsm_agent_journal VALUES (47244640262, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, -232192811, '{"opened":["d9f534b504b58045fe4c6a9874ad5407"]}');
INSERT INTO public.fsm_agent_journal VALUES (49392123905, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 821771334, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (49392123906, 2, 'steer', 'idle', 'idle', 1767225600, NULL, NULL, '', NULL, 376531344, '{"queue":[["steering","8ebb23978aec25ac","Be quick ☃\u0000"]]}');
INSERT INTO public.fsm_agent_journal VALUES (49392123907, 3, 'follow_up', 'idle', 'idle', 1767225600, NULL, NULL, '', NULL, 1806297366, '{"queue":[["follow_ups","bc2fd615ba5b2b36","And then?"]]}');
INSERT INTO public.fsm_agent_journal VALUES (49392123908, 4, 'signal', 'idle', 'idle', 1767225600, NULL, NULL, 'signal paid', NULL, 1093534707, '{"queue":[["signals","f942c327ade52a86","[\"paid\",{\"amount\":120}]"]]}');
INSERT INTO public.fsm_agent_journal VALUES (51539607554, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 16550690, NULL);
INSERT INTO public.fsm_agent_journal VALUES (51539607553, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 16550690, '{"input":"Add tea","messages":[{"role":"user","content":"Add tea"}]}');
INSERT INTO public.fsm_agent_journal VALUES (51539607555, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling add_to_cart', NULL, -1715814023, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_4d4455ac98d4442cdf356653","name":"add_to_cart","args":{"item":"tea"}}]}],"started":[["call_4d4455ac98d4442cdf356653","bdd17df25ce2a159","9d0a31cb0f95d8c8740dc62486a90d3c"]]}');
INSERT INTO public.fsm_agent_journal VALUES (51539607556, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'add_to_cart returned', NULL, -128160963, '{"messages":[{"role":"tool","content":"added","call_id":"call_4d4455ac98d4442cdf356653"}]}');
INSERT INTO public.fsm_agent_journal VALUES (51539607557, 5, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -1172118528, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Noted."}],"output":"Noted."}');
INSERT INTO public.fsm_agent_journal VALUES (53687091202, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 217303981, NULL);
INSERT INTO public.fsm_agent_journal VALUES (53687091201, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 217303981, '{"input":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? ","messages":[{"role":"user","content":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? "}]}');
INSERT INTO public.fsm_agent_journal VALUES (53687091203, 3, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -691571511, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Noted."}],"output":"Noted."}');
INSERT INTO public.fsm_agent_journal VALUES (55834574850, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1847382601, NULL);
INSERT INTO public.fsm_agent_journal VALUES (55834574849, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1847382601, '{"input":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? ","messages":[{"role":"user","content":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? "}]}');
INSERT INTO public.fsm_agent_journal VALUES (55834574851, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, '6 message(s) left the context window', NULL, 543597746, '{"summary":{"text":"SUMMARY: a parcel is late."}}');
INSERT INTO public.fsm_agent_journal VALUES (57982058497, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 133132703, '{"input":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? ","messages":[{"role":"user","content":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? "}]}');
INSERT INTO public.fsm_agent_journal VALUES (57982058499, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, '2 message(s) left the context window', NULL, -850246046, '{"summary":{"text":"SUMMARY: a parcel is late."}}');
INSERT INTO public.fsm_agent_journal VALUES (57982058500, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -1712965448, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Noted."}],"output":"Noted."}');
INSERT INTO public.fsm_agent_journal VALUES (60129542146, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -2072109830, NULL);
INSERT INTO public.fsm_agent_journal VALUES (60129542145, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -2072109830, '{"input":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? ","messages":[{"role":"user","content":"Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? Where is my parcel? "}]}');
INSERT INTO public.fsm_agent_journal VALUES (60129542147, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, '2 message(s) left the context window', NULL, -271635588, '{"summary":{"text":"SUMMARY: a parcel is late."}}');
INSERT INTO public.fsm_agent_journal VALUES (60129542148, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -798620104, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Noted."}],"output":"Noted."}');
INSERT INTO public.fsm_agent_journal VALUES (62277025794, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1273675943, NULL);
INSERT INTO public.fsm_agent_journal VALUES (62277025793, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 1273675943, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (62277025796, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'b27a91ef74ab18e764d9f56a5acd3253', '', NULL, -215589218, NULL);
INSERT INTO public.fsm_agent_journal VALUES (62277025795, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -215589218, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_d6ebc98fa14230e3441603da","name":"pay","args":{"amount":"49.90"}}]}],"gated":["call_d6ebc98fa14230e3441603da"],"opened":["b27a91ef74ab18e764d9f56a5acd3253"]}');
INSERT INTO public.fsm_agent_journal VALUES (64424509442, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 943747855, NULL);
INSERT INTO public.fsm_agent_journal VALUES (64424509441, 1, 'start', NULL, 'idle', 1767225600, 'sam', NULL, '', NULL, 943747855, '{"input":"Go","vars":[[["budget"],300]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (64424509443, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling book', NULL, -2101698096, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_6c98114922cf13a31682e4c6","name":"book","args":{"what":"hotel"}}]}],"started":[["call_6c98114922cf13a31682e4c6","7b07403b9e6eef9e","8da3372249a48fcf2bb2c38ac9c93c28"]]}');
INSERT INTO public.fsm_agent_journal VALUES (64424509444, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'book returned', NULL, 909200428, '{"deeds":[{"id":"97a94372dc6ad6e6","tool":"book","stage":null,"given":{"what":"hotel"},"args":{"what":"hotel"},"result":"B-17"}],"messages":[{"role":"tool","content":"B-17","call_id":"call_6c98114922cf13a31682e4c6"}]}');
INSERT INTO public.fsm_agent_journal VALUES (64424509445, 5, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, 502293657, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_697dabd62f5b71bbe0cb9a62","name":"ask_human","args":{"question":"Go on?"}}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (64424509447, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'ae01b9f639e8e9cbb9871e0deb74c63d', '', NULL, -949621508, NULL);
INSERT INTO public.fsm_agent_journal VALUES (64424509446, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, -949621508, '{"opened":["ae01b9f639e8e9cbb9871e0deb74c63d"]}');
INSERT INTO public.fsm_agent_journal VALUES (64424509448, 8, 'follow_up', 'awaiting_input', 'awaiting_input', 1767225600, NULL, NULL, '', NULL, -675215898, '{"queue":[["follow_ups","9312c179c26d1f28","And then?"]]}');
INSERT INTO public.fsm_agent_journal VALUES (66571993090, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, '8122479018ec496e27badefe494fb18e', '', NULL, -1889173864, NULL);
INSERT INTO public.fsm_agent_journal VALUES (66571993089, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1889173864, '{"submission":{"key":"waiting","tool":"credit"},"messages":[{"role":"assistant","calls":[{"id":"call_f24aba7dc2c54a016ee0c65d","name":"credit","args":{"amount":"20"}}]}],"gated":["call_f24aba7dc2c54a016ee0c65d"],"opened":["8122479018ec496e27badefe494fb18e"],"input":{"amount":"20"}}');
INSERT INTO public.fsm_agent_journal VALUES (68719476738, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, 'cd266838f8f85be093fb1412faac7a08', '', NULL, 1092269033, NULL);
INSERT INTO public.fsm_agent_journal VALUES (68719476737, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1092269033, '{"submission":{"key":"rejected","tool":"credit"},"messages":[{"role":"assistant","calls":[{"id":"call_391ba0a59206564799550831","name":"credit","args":{"amount":"20"}}]}],"gated":["call_391ba0a59206564799550831"],"opened":["cd266838f8f85be093fb1412faac7a08"],"input":{"amount":"20"}}');
INSERT INTO public.fsm_agent_journal VALUES (68719476740, 4, 'stop', 'resuming', 'cancelled', 1767225600, NULL, NULL, '', NULL, -1276480023, NULL);
INSERT INTO public.fsm_agent_journal VALUES (68719476739, 3, 'reject', 'awaiting_input', 'resuming', 1767225600, 'dana', 'cd266838f8f85be093fb1412faac7a08', 'rejected credit; reason: Not ours.', NULL, -1276480023, '{"closed":["cd266838f8f85be093fb1412faac7a08"],"messages":[{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again. Their reason: Not ours.","call_id":"call_391ba0a59206564799550831","is_error":true}],"submission":{"key":"rejected","tool":"credit","status":"rejected","error":"dana rejected it: Not ours."}}');
INSERT INTO public.fsm_agent_journal VALUES (70866960386, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, '5f9de5cdf5bbf6f29b460d33f1e3c9b5', '', NULL, -955658086, NULL);
INSERT INTO public.fsm_agent_journal VALUES (70866960385, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -955658086, '{"submission":{"key":"edited","tool":"credit"},"messages":[{"role":"assistant","calls":[{"id":"call_f96fb007e1d33ec7e9eb4b9c","name":"credit","args":{"amount":"20"}}]}],"gated":["call_f96fb007e1d33ec7e9eb4b9c"],"opened":["5f9de5cdf5bbf6f29b460d33f1e3c9b5"],"input":{"amount":"20"}}');
INSERT INTO public.fsm_agent_journal VALUES (70866960387, 3, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '5f9de5cdf5bbf6f29b460d33f1e3c9b5', 'changed amount from "20" to "10"; approved credit', NULL, -2020991298, '{"edits":[["call_f96fb007e1d33ec7e9eb4b9c","A person (dana) changed amount from \"20\" to \"10\" before approving, and the call ran with that change. Do not repeat it with the original arguments."]],"closed":["5f9de5cdf5bbf6f29b460d33f1e3c9b5"]}');
INSERT INTO public.fsm_agent_journal VALUES (103079215106, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1586066112, NULL);
INSERT INTO public.fsm_agent_journal VALUES (70866960388, 4, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling credit', NULL, 1230736873, '{"started":[["call_f96fb007e1d33ec7e9eb4b9c","07a5537786b6f21d","ab108513551f760d36b40c700b0120c9"]]}');
INSERT INTO public.fsm_agent_journal VALUES (70866960390, 6, 'finish', 'running', 'done', 1767225600, NULL, NULL, '', NULL, 927392907, NULL);
INSERT INTO public.fsm_agent_journal VALUES (70866960389, 5, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'credit returned', NULL, 927392907, '{"output":"credited 10","messages":[{"role":"tool","content":"credited 10\n\n[A person (dana) changed amount from \"20\" to \"10\" before approving, and the call ran with that change. Do not repeat it with the original arguments.]","call_id":"call_f96fb007e1d33ec7e9eb4b9c"}],"submission":{"key":"edited","tool":"credit","status":"done","args":{"amount":"10"},"approved_by":["dana"],"edit":"A person (dana) changed amount from \"20\" to \"10\" before approving, and the call ran with that change. Do not repeat it with the original arguments."}}');
INSERT INTO public.fsm_agent_journal VALUES (73014444034, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, 'top_up is covered by the grant of dana; calling top_up', NULL, 2031691758, '{"opened":["944498f48b3d93a84e7daba963f1e864"],"closed":["944498f48b3d93a84e7daba963f1e864"],"started":[["call_2b069a4d91cf5709ce5e7d82","be5d76adf9bea3f1","a77a410706f0d32e57c45b451e167233"]]}');
INSERT INTO public.fsm_agent_journal VALUES (73014444033, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 2031691758, '{"submission":{"key":"doubt","tool":"top_up"},"messages":[{"role":"assistant","calls":[{"id":"call_2b069a4d91cf5709ce5e7d82","name":"top_up","args":{"amount":60}}]}],"input":{"amount":"60"}}');
INSERT INTO public.fsm_agent_journal VALUES (73014444036, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '317922190b98c56ef8c9feaa101c53ab', '', NULL, -815051832, NULL);
INSERT INTO public.fsm_agent_journal VALUES (73014444035, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'no outcome from top_up: InDoubt: the bank did not answer; top_up is in doubt: InDoubt: the bank did not answer', NULL, -815051832, '{"opened":["317922190b98c56ef8c9feaa101c53ab"]}');
INSERT INTO public.fsm_agent_journal VALUES (75161927681, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1982152528, '{"submission":{"key":"ready","tool":"top_up"},"messages":[{"role":"assistant","calls":[{"id":"call_6538550ea0735753415b6dfa","name":"top_up","args":{"amount":30}}]}],"input":{"amount":"30"}}');
INSERT INTO public.fsm_agent_journal VALUES (77309411330, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, 'a6a15d75be2e69e82936fbdb1f98be42', '', NULL, 1369187794, NULL);
INSERT INTO public.fsm_agent_journal VALUES (77309411329, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1369187794, '{"submission":{"key":"routed","tool":"top_up"},"messages":[{"role":"assistant","calls":[{"id":"call_293ae4342d619ad020edb1f7","name":"top_up","args":{"amount":70}}]}],"gated":["call_293ae4342d619ad020edb1f7"],"opened":["a6a15d75be2e69e82936fbdb1f98be42"],"input":{"amount":"70"}}');
INSERT INTO public.fsm_agent_journal VALUES (79456894978, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -641755637, NULL);
INSERT INTO public.fsm_agent_journal VALUES (79456894977, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -641755637, '{"input":["Go",{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}],"files":[{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}],"messages":[{"role":"user","content":"Go","files":[{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (79456894979, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, 494936507, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_71d2a62c953f5a3ff2208697","name":"ask_human","args":{"question":"Go on?"}}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (79456894981, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'ff7e1ef1362ea58894a7cd0f027bf598', '', NULL, -1991332275, NULL);
INSERT INTO public.fsm_agent_journal VALUES (79456894980, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, -1991332275, '{"opened":["ff7e1ef1362ea58894a7cd0f027bf598"]}');
INSERT INTO public.fsm_agent_journal VALUES (79456894982, 6, 'follow_up', 'awaiting_input', 'awaiting_input', 1767225600, NULL, NULL, '', NULL, -169718412, '{"files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}],"queue":[["follow_ups","56c8a21d35a571cb",{"role":"user","content":"And this.","files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}]}]]}');
INSERT INTO public.fsm_agent_journal VALUES (81604378626, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, '674b6efefe0445a5cf7919f9771d5c6d', '', NULL, 990050963, NULL);
INSERT INTO public.fsm_agent_journal VALUES (81604378625, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 990050963, '{"files":[{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}],"submission":{"key":"edited","tool":"archive"},"messages":[{"role":"assistant","calls":[{"id":"call_2b38c18a7304665542670ec0","name":"archive","args":{"scan":{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}}}]}],"gated":["call_2b38c18a7304665542670ec0"],"opened":["674b6efefe0445a5cf7919f9771d5c6d"],"input":{"scan":{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}}}');
INSERT INTO public.fsm_agent_journal VALUES (81604378627, 3, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '674b6efefe0445a5cf7919f9771d5c6d', 'changed scan from {"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5} to {"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}; approved archive', NULL, 2105329362, '{"files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}],"edits":[["call_2b38c18a7304665542670ec0","A person (dana) changed scan from {\"digest\":\"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e\",\"media_type\":\"text/plain\",\"name\":\"first.txt\",\"size\":5} to {\"digest\":\"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4\",\"media_type\":\"text/plain\",\"name\":\"second.txt\",\"size\":6} before approving, and the call ran with that change. Do not repeat it with the original arguments."]],"closed":["674b6efefe0445a5cf7919f9771d5c6d"]}');
INSERT INTO public.fsm_agent_journal VALUES (83751862274, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1236406129, NULL);
INSERT INTO public.fsm_agent_journal VALUES (83751862273, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1236406129, '{"input":"unasked","messages":[{"role":"user","content":"unasked"}]}');
INSERT INTO public.fsm_agent_journal VALUES (83751862275, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling later; later waits in the background, in run 1fcb06881ea60cc6fcd978e7d44950fc', NULL, -296496212, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_7b0dd76d2cec2f268b19546e","name":"later","args":{"what":"unasked"}}]},{"role":"tool","content":"The call has not happened yet. It waits in the background, for approval if it needs that, and you will be told its outcome. Go on with the conversation, and do not make the call again.","call_id":"call_7b0dd76d2cec2f268b19546e"}],"started":[["call_7b0dd76d2cec2f268b19546e","fec83c7d996f0918","72f13d7a50d1bcf3298f309b507f4e6b"]]}');
INSERT INTO public.fsm_agent_journal VALUES (85899345921, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -296496212, '{"submission":{"key":"background/bb6b970aa4e3a8e7e3ab75004540734f","tool":"later"},"messages":[{"role":"assistant","calls":[{"id":"call_27582a647e80effe01797ff8","name":"later","args":{"what":"unasked"}}]}],"input":{"what":"unasked"}}');
INSERT INTO public.fsm_agent_journal VALUES (83751862276, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -240925833, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (85899345922, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, 'calling later', NULL, 1573802076, '{"started":[["call_27582a647e80effe01797ff8","dad8903a9f53083a","72f13d7a50d1bcf3298f309b507f4e6b"]]}');
INSERT INTO public.fsm_agent_journal VALUES (85899345924, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, '', NULL, 1989970074, '{"queue":[["follow_ups","3353ce9e0a9e3ebd",{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"unasked\"}: done]\ndid unasked","outcome":{"run_id":"1fcb06881ea60cc6fcd978e7d44950fc","call_id":"call_7b0dd76d2cec2f268b19546e","tool":"later","status":"done"}}]]}');
INSERT INTO public.fsm_agent_journal VALUES (85899345923, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'later returned', NULL, 1989970074, '{"output":"did unasked","messages":[{"role":"tool","content":"did unasked","call_id":"call_27582a647e80effe01797ff8"}],"submission":{"key":"background/bb6b970aa4e3a8e7e3ab75004540734f","tool":"later","status":"done"}}');
INSERT INTO public.fsm_agent_journal VALUES (85899345925, 5, 'forward', 'done', 'done', 1767225600, NULL, NULL, '', NULL, 1989970074, '{"queue":[["follow_ups",0,1]]}');
INSERT INTO public.fsm_agent_journal VALUES (88046829569, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1989970074, '{"input":"[The outcome of the background call of later with {\"what\":\"unasked\"}: done]\ndid unasked","messages":[{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"unasked\"}: done]\ndid unasked","outcome":{"run_id":"1fcb06881ea60cc6fcd978e7d44950fc","call_id":"call_7b0dd76d2cec2f268b19546e","tool":"later","status":"done"}}]}');
INSERT INTO public.fsm_agent_journal VALUES (88046829570, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -157705026, NULL);
INSERT INTO public.fsm_agent_journal VALUES (88046829571, 3, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 1402533730, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (90194313218, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1671563538, NULL);
INSERT INTO public.fsm_agent_journal VALUES (90194313217, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1671563538, '{"input":"a","messages":[{"role":"user","content":"a"}]}');
INSERT INTO public.fsm_agent_journal VALUES (90194313219, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling later; later waits in the background, in run 40f5960603a5baf8f9f52d049d21cc97', NULL, -827024340, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_5fb9733c412eb5de7b9a450c","name":"later","args":{"what":"a"}}]},{"role":"tool","content":"The call has not happened yet. It waits in the background, for approval if it needs that, and you will be told its outcome. Go on with the conversation, and do not make the call again.","call_id":"call_5fb9733c412eb5de7b9a450c"}],"started":[["call_5fb9733c412eb5de7b9a450c","92cea3b941518413","65d396397de31708ecd0d34d0f09a981"]]}');
INSERT INTO public.fsm_agent_journal VALUES (92341796866, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, '1623611aa98b0a5cf72b3758fd7739b1', '', NULL, -827024340, NULL);
INSERT INTO public.fsm_agent_journal VALUES (92341796865, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -827024340, '{"submission":{"key":"background/ef27e6a1dd0c88d40a33eec08d76096f","tool":"later"},"messages":[{"role":"assistant","calls":[{"id":"call_6bcd07a66027a509a1e1a771","name":"later","args":{"what":"a"}}]}],"gated":["call_6bcd07a66027a509a1e1a771"],"opened":["1623611aa98b0a5cf72b3758fd7739b1"],"input":{"what":"a"}}');
INSERT INTO public.fsm_agent_journal VALUES (90194313220, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, -1434296167, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (94489280514, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -954292381, NULL);
INSERT INTO public.fsm_agent_journal VALUES (94489280513, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -954292381, '{"input":"b","messages":[{"role":"user","content":"b"}]}');
INSERT INTO public.fsm_agent_journal VALUES (94489280515, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling later; later waits in the background, in run 77cc3169b57f6bd5a10d4c50558631f5', NULL, 1715681276, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_5812101d0615372297c354eb","name":"later","args":{"what":"b"}}]},{"role":"tool","content":"The call has not happened yet. It waits in the background, for approval if it needs that, and you will be told its outcome. Go on with the conversation, and do not make the call again.","call_id":"call_5812101d0615372297c354eb"}],"started":[["call_5812101d0615372297c354eb","fab5b7097b268e29","d29efb88a6557a2d90c657de9b430aab"]]}');
INSERT INTO public.fsm_agent_journal VALUES (96636764162, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, 'd1b492d7d8337e8c2fb0326ba0e76a0a', '', NULL, 1715681276, NULL);
INSERT INTO public.fsm_agent_journal VALUES (96636764161, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1715681276, '{"submission":{"key":"background/33051da181771e24d3aeb31d651a795a","tool":"later"},"messages":[{"role":"assistant","calls":[{"id":"call_839b3aa5e92f6e01aaaa7bdc","name":"later","args":{"what":"b"}}]}],"gated":["call_839b3aa5e92f6e01aaaa7bdc"],"opened":["d1b492d7d8337e8c2fb0326ba0e76a0a"],"input":{"what":"b"}}');
INSERT INTO public.fsm_agent_journal VALUES (94489280516, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 1940795036, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (98784247810, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -1648190200, NULL);
INSERT INTO public.fsm_agent_journal VALUES (98784247809, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1648190200, '{"input":"c","messages":[{"role":"user","content":"c"}]}');
INSERT INTO public.fsm_agent_journal VALUES (98784247811, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling later; later waits in the background, in run 498cfaefbbf61d33754d6c4ab92c1457', NULL, -1565029710, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_2f6d9472d3db52d1cecd9eac","name":"later","args":{"what":"c"}}]},{"role":"tool","content":"The call has not happened yet. It waits in the background, for approval if it needs that, and you will be told its outcome. Go on with the conversation, and do not make the call again.","call_id":"call_2f6d9472d3db52d1cecd9eac"}],"started":[["call_2f6d9472d3db52d1cecd9eac","5f54867f9112a2db","e59468edf1239ff86c217ff4dba112e4"]]}');
INSERT INTO public.fsm_agent_journal VALUES (100931731458, 2, 'pause', 'idle', 'awaiting_input', 1767225600, NULL, '97a46ddd31f1f0f29e1ace4679a9e22c', '', NULL, -1565029710, NULL);
INSERT INTO public.fsm_agent_journal VALUES (100931731457, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -1565029710, '{"submission":{"key":"background/7bbe2fa59261c51843c04139216831bd","tool":"later"},"messages":[{"role":"assistant","calls":[{"id":"call_9757ba0eb886cecd843d2500","name":"later","args":{"what":"c"}}]}],"gated":["call_9757ba0eb886cecd843d2500"],"opened":["97a46ddd31f1f0f29e1ace4679a9e22c"],"input":{"what":"c"}}');
INSERT INTO public.fsm_agent_journal VALUES (98784247812, 4, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 635727742, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (92341796868, 4, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling later', NULL, 1117418381, '{"started":[["call_6bcd07a66027a509a1e1a771","8f54be1065ab7f81","65d396397de31708ecd0d34d0f09a981"]]}');
INSERT INTO public.fsm_agent_journal VALUES (92341796867, 3, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '1623611aa98b0a5cf72b3758fd7739b1', 'approved later', NULL, 1117418381, '{"closed":["1623611aa98b0a5cf72b3758fd7739b1"]}');
INSERT INTO public.fsm_agent_journal VALUES (92341796870, 6, 'finish', 'running', 'done', 1767225600, NULL, NULL, '', NULL, 68740342, '{"queue":[["follow_ups","cb78a31710496f4b",{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"a\"}: done]\ndid a","outcome":{"run_id":"40f5960603a5baf8f9f52d049d21cc97","call_id":"call_5fb9733c412eb5de7b9a450c","tool":"later","status":"done"}}]]}');
INSERT INTO public.fsm_agent_journal VALUES (92341796869, 5, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'later returned', NULL, 68740342, '{"output":"did a","messages":[{"role":"tool","content":"did a","call_id":"call_6bcd07a66027a509a1e1a771"}],"submission":{"key":"background/ef27e6a1dd0c88d40a33eec08d76096f","tool":"later","status":"done","approved_by":["dana"]}}');
INSERT INTO public.fsm_agent_journal VALUES (92341796871, 7, 'forward', 'done', 'done', 1767225600, NULL, NULL, '', NULL, 68740342, '{"queue":[["follow_ups",0,1]]}');
INSERT INTO public.fsm_agent_journal VALUES (103079215105, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 68740342, '{"input":"[The outcome of the background call of later with {\"what\":\"a\"}: done]\ndid a","messages":[{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"a\"}: done]\ndid a","outcome":{"run_id":"40f5960603a5baf8f9f52d049d21cc97","call_id":"call_5fb9733c412eb5de7b9a450c","tool":"later","status":"done"}}]}');
INSERT INTO public.fsm_agent_journal VALUES (103079215107, 3, 'finish', 'running', 'done', 1767225600, NULL, NULL, 'the model replied', NULL, 189918339, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"Ok."}],"output":"Ok."}');
INSERT INTO public.fsm_agent_journal VALUES (105226698754, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -771174504, NULL);
INSERT INTO public.fsm_agent_journal VALUES (105226698753, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -771174504, '{"input":"Ask","messages":[{"role":"user","content":"Ask"}]}');
INSERT INTO public.fsm_agent_journal VALUES (105226698755, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling ask_human', NULL, -2057175214, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_e959e6896f7f8abe21255490","name":"ask_human","args":{"question":"Go on?"}}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (105226698757, 5, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '523bc3373cacdacd2cb134eeba1f0aae', '', NULL, 1326800760, NULL);
INSERT INTO public.fsm_agent_journal VALUES (105226698756, 4, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'ask_human asks a question', NULL, 1326800760, '{"opened":["523bc3373cacdacd2cb134eeba1f0aae"]}');
INSERT INTO public.fsm_agent_journal VALUES (96636764164, 4, 'stop', 'resuming', 'cancelled', 1767225600, NULL, NULL, '', NULL, 2000271381, '{"queue":[["follow_ups","df987b2b8595c795",{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"b\"}: rejected]\nA person (dana) declined this call. Nothing ran. Do not ask for the same again.","is_error":true,"outcome":{"run_id":"77cc3169b57f6bd5a10d4c50558631f5","call_id":"call_5812101d0615372297c354eb","tool":"later","status":"rejected"}}]]}');
INSERT INTO public.fsm_agent_journal VALUES (96636764163, 3, 'reject', 'awaiting_input', 'resuming', 1767225600, 'dana', 'd1b492d7d8337e8c2fb0326ba0e76a0a', 'rejected later', NULL, 2000271381, '{"closed":["d1b492d7d8337e8c2fb0326ba0e76a0a"],"messages":[{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again.","call_id":"call_839b3aa5e92f6e01aaaa7bdc","is_error":true}],"submission":{"key":"background/33051da181771e24d3aeb31d651a795a","tool":"later","status":"rejected","error":"dana rejected it."}}');
INSERT INTO public.fsm_agent_journal VALUES (96636764165, 5, 'forward', 'cancelled', 'cancelled', 1767225600, NULL, NULL, '', NULL, 2000271381, '{"queue":[["follow_ups",0,1]]}');
INSERT INTO public.fsm_agent_journal VALUES (105226698758, 6, 'outcome', 'awaiting_input', 'awaiting_input', 1767225600, NULL, NULL, 'the background call of later is rejected', NULL, 2000271381, '{"queue":[["follow_ups","809a9d0b353f6b65",{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"b\"}: rejected]\nA person (dana) declined this call. Nothing ran. Do not ask for the same again.","is_error":true,"outcome":{"run_id":"77cc3169b57f6bd5a10d4c50558631f5","call_id":"call_5812101d0615372297c354eb","tool":"later","status":"rejected"}}]]}');
INSERT INTO public.fsm_agent_journal VALUES (107374182402, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -610883775, NULL);
INSERT INTO public.fsm_agent_journal VALUES (107374182401, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -610883775, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (107374182404, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '3e7c467d6bc91698cba28a89d8684891', 'calling writer; calling writer', NULL, 1510944316, '{"started":[["call_4562c338a519d4c1c5e2fd76","80e0b04a562fa99c","32a5383108763b8211643a33a40b275f"],["call_92cdbc2a3d25766f36489a43","8162c4a89a421fc1","32a5383108763b8211643a33a40b275f"]],"opened":["3e7c467d6bc91698cba28a89d8684891","034f51791fc84e24d2a3764418f341c6"]}');
INSERT INTO public.fsm_agent_journal VALUES (107374182403, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 1510944316, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_4562c338a519d4c1c5e2fd76","name":"writer","args":{"input":"Write"}},{"id":"call_92cdbc2a3d25766f36489a43","name":"writer","args":{"input":"Write"}}]}]}');
INSERT INTO public.fsm_agent_journal VALUES (109521666049, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1510944316, '{"input":"Write","messages":[{"role":"user","content":"Write"}]}');
INSERT INTO public.fsm_agent_journal VALUES (111669149697, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, 1510944316, '{"input":"Write","messages":[{"role":"user","content":"Write"}]}');
INSERT INTO public.fsm_agent_journal VALUES (109521666050, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 563970478, NULL);
INSERT INTO public.fsm_agent_journal VALUES (111669149698, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, 1534893570, NULL);
INSERT INTO public.fsm_agent_journal VALUES (109521666052, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '5620787236975aa6edfda2681dc22f68', '', NULL, -893104026, '{"gated":["review_cdefb6d8c026bf4d"],"opened":["5620787236975aa6edfda2681dc22f68"]}');
INSERT INTO public.fsm_agent_journal VALUES (109521666051, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, -893104026, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"A draft."}]}');
INSERT INTO public.fsm_agent_journal VALUES (107374182405, 5, 'child', 'awaiting_input', 'awaiting_input', 1767225600, NULL, '3e7c467d6bc91698cba28a89d8684891', 'writer waits for review', NULL, -893104026, NULL);
INSERT INTO public.fsm_agent_journal VALUES (111669149700, 4, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '49c75b6df1ec16b4c0a862dd44f408a8', '', NULL, 767735492, '{"gated":["review_d23d63335e3d2b40"],"opened":["49c75b6df1ec16b4c0a862dd44f408a8"]}');
INSERT INTO public.fsm_agent_journal VALUES (111669149699, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied', NULL, 767735492, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","content":"A draft."}]}');
INSERT INTO public.fsm_agent_journal VALUES (107374182406, 6, 'child', 'awaiting_input', 'awaiting_input', 1767225600, NULL, '034f51791fc84e24d2a3764418f341c6', 'writer waits for review', NULL, 767735492, NULL);
INSERT INTO public.fsm_agent_journal VALUES (113816633347, 3, 'pause', 'running', 'awaiting_input', 1767225600, NULL, 'eae1b5e152ed189944e28416ece3fbce', '', 'new', 2090248778, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_38fafc8008baeed1d66f6f28","name":"review","args":{"what":"forked"}}]}],"gated":["call_38fafc8008baeed1d66f6f28"],"opened":["eae1b5e152ed189944e28416ece3fbce"]}');
INSERT INTO public.fsm_agent_journal VALUES (113816633346, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', 'new', 2090248778, NULL);
INSERT INTO public.fsm_agent_journal VALUES (113816633345, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', 'new', 2090248778, '{"input":"Go","vars":[[["what"],"forked"]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (113816633349, 5, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling review; calling window', 'new', 1068605274, '{"parallel":[{"call_id":"call_38fafc8008baeed1d66f6f28","given":{"what":"forked"},"args":{"what":"forked"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"}}],"gated":["branch_legal:call_38fafc8008baeed1d66f6f28"],"opened":["0d5765e9676d298d0f8f3cf005e91a96"],"started":[["branch_window:call_38fafc8008baeed1d66f6f28","9c4124b22eacbcee","46972c16a5c64ec09e0dbb45e017f0f9"]]}');
INSERT INTO public.fsm_agent_journal VALUES (113816633348, 4, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', 'eae1b5e152ed189944e28416ece3fbce', 'approved review', 'new', 1068605274, '{"closed":["eae1b5e152ed189944e28416ece3fbce"]}');
INSERT INTO public.fsm_agent_journal VALUES (113816633351, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '0d5765e9676d298d0f8f3cf005e91a96', '', 'new', 584756973, NULL);
INSERT INTO public.fsm_agent_journal VALUES (113816633350, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'window returned', 'new', 584756973, '{"deeds":[{"id":"49885e01ddafc6c1","tool":"window","stage":null,"given":{"what":"forked"},"args":{"what":"forked"},"result":"forked","policy":[{"branch":"its edge"}],"branch":{"name":"window","tool":"review","call_id":"call_38fafc8008baeed1d66f6f28","stage":"new"}}],"vars":[[["window"],"forked"]],"early":[{"role":"tool","content":"forked","call_id":"branch_window:call_38fafc8008baeed1d66f6f28"}]}');
INSERT INTO public.fsm_agent_journal VALUES (115964116995, 3, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '4d778c8905956c4140e3ba64b56f8cb4', '', 'new', -863792126, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_96dcf71bb28730006e28092c","name":"review","args":{"what":"rolling back"}}]}],"gated":["call_96dcf71bb28730006e28092c"],"opened":["4d778c8905956c4140e3ba64b56f8cb4"]}');
INSERT INTO public.fsm_agent_journal VALUES (115964116994, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', 'new', -863792126, NULL);
INSERT INTO public.fsm_agent_journal VALUES (115964116993, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', 'new', -863792126, '{"input":"Go","vars":[[["what"],"rolling back"]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (115964116997, 5, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling review; calling window', 'new', -1052099195, '{"parallel":[{"call_id":"call_96dcf71bb28730006e28092c","given":{"what":"rolling back"},"args":{"what":"rolling back"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"}}],"gated":["branch_legal:call_96dcf71bb28730006e28092c"],"opened":["0eaed77b01bbaec19178f7ff6a9a7ec8"],"started":[["branch_window:call_96dcf71bb28730006e28092c","665cfff637427b6f","e49320eb2fd1f5c31bb77d0814cc7d68"]]}');
INSERT INTO public.fsm_agent_journal VALUES (115964116996, 4, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '4d778c8905956c4140e3ba64b56f8cb4', 'approved review', 'new', -1052099195, '{"closed":["4d778c8905956c4140e3ba64b56f8cb4"]}');
INSERT INTO public.fsm_agent_journal VALUES (115964116999, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '0eaed77b01bbaec19178f7ff6a9a7ec8', '', 'new', -1417120853, NULL);
INSERT INTO public.fsm_agent_journal VALUES (115964116998, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'window returned', 'new', -1417120853, '{"deeds":[{"id":"e008082188d96eb1","tool":"window","stage":null,"given":{"what":"rolling back"},"args":{"what":"rolling back"},"result":"rolling back","policy":[{"branch":"its edge"}],"branch":{"name":"window","tool":"review","call_id":"call_96dcf71bb28730006e28092c","stage":"new"}}],"vars":[[["window"],"rolling back"]],"early":[{"role":"tool","content":"rolling back","call_id":"branch_window:call_96dcf71bb28730006e28092c"}]}');
INSERT INTO public.fsm_agent_journal VALUES (115964117000, 8, 'reject', 'awaiting_input', 'resuming', 1767225600, 'dana', '0eaed77b01bbaec19178f7ff6a9a7ec8', 'rejected legal; review is rolled back', 'new', -222443823, '{"closed":["0eaed77b01bbaec19178f7ff6a9a7ec8"],"parallel":[{"call_id":"call_96dcf71bb28730006e28092c","given":{"what":"rolling back"},"args":{"what":"rolling back"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"},"declined":"legal"}],"early":[{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again.","call_id":"branch_legal:call_96dcf71bb28730006e28092c","is_error":true}]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600643, 3, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '57f9a812ea62ad3c577fbc0dd7149757', '', 'new', -1113271686, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_bca36de207ad460877929336","name":"review","args":{"what":"rolled back"}}]}],"gated":["call_bca36de207ad460877929336"],"opened":["57f9a812ea62ad3c577fbc0dd7149757"]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600642, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', 'new', -1113271686, NULL);
INSERT INTO public.fsm_agent_journal VALUES (118111600641, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', 'new', -1113271686, '{"input":"Go","vars":[[["what"],"rolled back"]],"messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600645, 5, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling review; calling window', 'new', -210894102, '{"parallel":[{"call_id":"call_bca36de207ad460877929336","given":{"what":"rolled back"},"args":{"what":"rolled back"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"}}],"gated":["branch_legal:call_bca36de207ad460877929336"],"opened":["6e69ee6ff632c976981703a3e23e5f99"],"started":[["branch_window:call_bca36de207ad460877929336","f1d73f1e758a5fd4","87379b0bf9bd76685beed91d6dc4984b"]]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600644, 4, 'approve', 'awaiting_input', 'resuming', 1767225600, 'dana', '57f9a812ea62ad3c577fbc0dd7149757', 'approved review', 'new', -210894102, '{"closed":["57f9a812ea62ad3c577fbc0dd7149757"]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600647, 7, 'pause', 'running', 'awaiting_input', 1767225600, NULL, '6e69ee6ff632c976981703a3e23e5f99', '', 'new', -1172280842, NULL);
INSERT INTO public.fsm_agent_journal VALUES (118111600646, 6, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'window returned', 'new', -1172280842, '{"deeds":[{"id":"753a32f3cde08a01","tool":"window","stage":null,"given":{"what":"rolled back"},"args":{"what":"rolled back"},"result":"rolled back","policy":[{"branch":"its edge"}],"branch":{"name":"window","tool":"review","call_id":"call_bca36de207ad460877929336","stage":"new"}}],"vars":[[["window"],"rolled back"]],"early":[{"role":"tool","content":"rolled back","call_id":"branch_window:call_bca36de207ad460877929336"}]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600649, 9, 'claim', 'resuming', 'running', 1767225600, NULL, NULL, 'calling undo_window', 'new', 1236034386, NULL);
INSERT INTO public.fsm_agent_journal VALUES (118111600648, 8, 'reject', 'awaiting_input', 'resuming', 1767225600, 'dana', '6e69ee6ff632c976981703a3e23e5f99', 'rejected legal; review is rolled back', 'new', 1236034386, '{"closed":["6e69ee6ff632c976981703a3e23e5f99"],"parallel":[{"call_id":"call_bca36de207ad460877929336","given":{"what":"rolled back"},"args":{"what":"rolled back"},"branches":{"window":{"tool":"window","arguments":["what"]},"legal":{"tool":"legal","arguments":["what"]}},"move":{"source":"new","dest":"made","on_reject":"dropped"},"declined":"legal"}],"early":[{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again.","call_id":"branch_legal:call_bca36de207ad460877929336","is_error":true}]}');
INSERT INTO public.fsm_agent_journal VALUES (118111600651, 11, 'finish', 'running', 'done', 1767225600, NULL, NULL, '', 'dropped', 107568179, '{"output":"dropped"}');
INSERT INTO public.fsm_agent_journal VALUES (118111600650, 10, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'undo_window returned; window is undone; stage new → dropped', 'dropped', 107568179, '{"rolled_back":["753a32f3cde08a01"],"undone":["753a32f3cde08a01"],"early":[{"role":"tool","content":"The call ran, and was undone.","call_id":"branch_window:call_bca36de207ad460877929336","is_error":true}],"messages":[{"role":"tool","content":"Branch legal did not succeed: A person (dana) declined this call. Nothing ran. Do not ask for the same again.\nWhat became of the branches: {\"window\":\"The call ran, and was undone.\"}","call_id":"call_bca36de207ad460877929336","is_error":true}],"moves":[["review","new","dropped"]]}');
INSERT INTO public.fsm_agent_journal VALUES (120259084290, 2, 'claim', 'idle', 'running', 1767225600, NULL, NULL, '', NULL, -141633365, NULL);
INSERT INTO public.fsm_agent_journal VALUES (120259084289, 1, 'start', NULL, 'idle', 1767225600, NULL, NULL, '', NULL, -141633365, '{"input":"Go","messages":[{"role":"user","content":"Go"}]}');
INSERT INTO public.fsm_agent_journal VALUES (120259084291, 3, 'advance', 'running', 'running', 1767225600, NULL, NULL, 'the model replied; calling charge', NULL, -1009994838, '{"spent":[[1,0,0,0]],"messages":[{"role":"assistant","calls":[{"id":"call_5534b0bd20c5cc724917e874","name":"charge"}]}],"started":[["call_5534b0bd20c5cc724917e874","6c1ff6e8cc8f85e0","4c42bd3aad10fef38ada396be511cb56"]]}');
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
INSERT INTO public.fsm_agent_outbox VALUES (1, 0, '', 'b27a91ef74ab18e764d9f56a5acd3253', 1767225601, 1, '{"id":"b27a91ef74ab18e764d9f56a5acd3253","run_id":"untold","agent":"payer","kind":"approval","tool":"pay","call_id":"call_d6ebc98fa14230e3441603da","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}');
INSERT INTO public.fsm_agent_runs VALUES (7, 'resuming', '', 'payer', 'resuming', 5, 1, 1767225600, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","deciders":["dana"],"calls":[{"id":"call_a41772b9d95f48d38061e027","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"764a837bb48789a9884577b27129848b","run_id":"resuming","agent":"payer","kind":"approval","status":"approved","tool":"pay","call_id":"call_a41772b9d95f48d38061e027","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"764a837bb48789a9884577b27129848b","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"gated":true,"votes":[{"name":"dana","roles":["finance"]}]}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (2, 'done', '', 'payer', 'done', 8, 2, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","deciders":["dana"],"effects":3,"turn":2}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (1, 'removed', '', '', 'removed', 8, 2, NULL, '', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (3, 'cancelled', '', 'payer', 'cancelled', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","deciders":["dana"],"effects":1,"ending":"cancelled","turn":1}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (4, 'failed', '', 'fragile', 'failed', 3, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"34ff6ea015972c396f08650c49469bd4","effects":1,"model_failures":1,"ending":"failed","error":"the model is unavailable"}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (5, 'backing-off', '', 'flaky', 'idle', 3, 1, 1767225660, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"d1dad91daea83d065b1d215576b2f0ee","effects":1,"model_failures":1,"not_before":1767225660.0}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (6, 'queued', '', 'payer', 'idle', 1, 0, 1767225600, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","next_claim":"start"}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (8, 'held', '', 'payer', 'resuming', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","deciders":["dana"],"calls":[{"id":"call_c060dc0aa3f7862ed941dd82","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"95bf56391f66e5c7d31869dc37d9a702","run_id":"held","agent":"payer","kind":"approval","status":"approved","tool":"pay","call_id":"call_c060dc0aa3f7862ed941dd82","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"decisions":[{"action_id":"95bf56391f66e5c7d31869dc37d9a702","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"gated":true,"votes":[{"name":"dana","roles":["finance"]}]}],"held":true,"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (9, 'approval', '', 'payer', 'awaiting_input', 4, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","calls":[{"id":"call_72fd436d40a9fca2b75d2ab5","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"17d7176a47b0e869e181f4d1de037ea7","run_id":"approval","agent":"payer","kind":"approval","tool":"pay","call_id":"call_72fd436d40a9fca2b75d2ab5","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (10, 'expiring', '', 'payer', 'awaiting_input', 4, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","calls":[{"id":"call_4c6807050e156b241cf7612b","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"776775d3b2fe8a5565f2258d29004f7d","run_id":"expiring","agent":"payer","kind":"approval","tool":"pay","call_id":"call_4c6807050e156b241cf7612b","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (11, 'approval', 'acme', 'payer', 'awaiting_input', 4, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","calls":[{"id":"call_30915c862ee259d15b3c48f9","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"a79e236b3c8ca21a740a41392d44aca2","run_id":"approval","agent":"payer","tenant":"acme","kind":"approval","tool":"pay","call_id":"call_30915c862ee259d15b3c48f9","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (12, 'half-signed', '', 'treasurer', 'awaiting_input', 5, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b3e311820a7eab0409938545edc42287","started_by":"sam","deciders":["dana"],"calls":[{"id":"call_72945c2c1cad577b46ff86c6","tool":"pay","given":{"amount":"900"},"args":{"amount":"900"},"vetted":true,"action":{"id":"23b7fc93f656397437e3b0406bc96251","run_id":"half-signed","agent":"treasurer","kind":"approval","tool":"pay","call_id":"call_72945c2c1cad577b46ff86c6","args":{"amount":"900"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0},{"roles":["finance"],"quorum":2}],"decisions":[{"action_id":"23b7fc93f656397437e3b0406bc96251","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (13, 'edited', '', 'treasurer', 'awaiting_input', 5, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b3e311820a7eab0409938545edc42287","started_by":"sam","deciders":["dana"],"calls":[{"id":"call_066740650c9f198e5f0a09d3","tool":"pay","given":{"amount":"750"},"args":{"amount":"750"},"vetted":true,"action":{"id":"1ae2c0605ddd77060b7b343d0bcfcd2a","run_id":"edited","agent":"treasurer","kind":"approval","tool":"pay","call_id":"call_066740650c9f198e5f0a09d3","args":{"amount":"750"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0},{"roles":["finance"],"quorum":2}],"decisions":[{"action_id":"1ae2c0605ddd77060b7b343d0bcfcd2a","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z","asked_at":"2026-01-01T00:00:00Z"},"gated":true,"edit":"A person (dana) changed amount from \"900\" to \"750\" before approving, and the call ran with that change. Do not repeat it with the original arguments."}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (14, 'question', '', 'asker', 'awaiting_input', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b1821e1ecfac76cd3a950bbe6dbf4011","started_by":"sam","calls":[{"id":"call_5eb6eee290272ef823b821fb","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"54e1fd85b6cb5060ce70bbdc06cac98b","run_id":"question","agent":"asker","kind":"question","tool":"ask_human","call_id":"call_5eb6eee290272ef823b821fb","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"},"key":"e70f0cb6fb82b4278b072376e2622fab","attempt":1,"started_at":1767225600.0}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (17, 'wait', '', 'biller', 'awaiting_input', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"ca12f0bd25a5e00f178af8401ee13d0a","started_by":"sam","calls":[{"id":"call_e5a5e50a5650977ca0a3590d","tool":"invoice","vetted":true,"action":{"id":"75440c58730310defb839268b0a67031","run_id":"wait","agent":"biller","kind":"wait","tool":"invoice","call_id":"call_e5a5e50a5650977ca0a3590d","args":{},"prompt":"Waiting for the signal paid.","started_by":"sam","signal":"paid","into":"payment","created_at":"2026-01-01T00:00:00Z"},"key":"f7bab8fabdb9614a0be9188121a9f771","attempt":1,"started_at":1767225600.0}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (15, 'doubt', '', 'wirer', 'awaiting_input', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5ffd3e88ec9a6ba6a7373298eea036e5","started_by":"sam","calls":[{"id":"call_1c65c1f8f5cc2e4b2993eb20","tool":"wire","vetted":true,"action":{"id":"67c94d80de1d1204be0dd407d8e09077","run_id":"doubt","agent":"wirer","kind":"in_doubt","tool":"wire","call_id":"call_1c65c1f8f5cc2e4b2993eb20","args":{},"prompt":"It is unknown whether wire happened: InDoubt: the bank did not answer. Find out, and resolve this action.","started_by":"sam","doubt":{"about":"call","reason":"InDoubt: the bank did not answer","idempotency_key":"040aa21ac15f5ec5b438f4cd2b733d8d","started_at":"2026-01-01T00:00:00Z","attempts":1},"created_at":"2026-01-01T00:00:00Z"},"key":"040aa21ac15f5ec5b438f4cd2b733d8d","attempt":1,"started_at":1767225600.0,"recoveries":1,"last_error":"InDoubt: the bank did not answer","lost":[2],"unknown":true}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (16, 'timer', '', 'sleeper', 'awaiting_input', 5, 1, 1767312000, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"2e55fbb262866969611372e69bbec2ba","started_by":"sam","calls":[{"id":"call_740791e79daa4666e7d485f2","tool":"nap","vetted":true,"action":{"id":"3bfaa659e81b20fbdc1d72a5f3386d11","run_id":"timer","agent":"sleeper","kind":"wait","tool":"nap","call_id":"call_740791e79daa4666e7d485f2","args":{},"prompt":"Waiting for a timer.","started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-02T00:00:00Z"},"key":"71bcd8a795644b32e40a47087acc3b9e","attempt":1,"started_at":1767225600.0}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (48, '94c440b6bd3f437b9fce717dac84dd84', 'background', 'chatter', 'done', 3, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","session_id":"s","background":[{"run_id":"77cc3169b57f6bd5a10d4c50558631f5","caller_id":"b3996459e52f405bafd1395ba62f9fea","call_id":"call_5812101d0615372297c354eb","tool":"later","digests":["d29efb88a6557a2d90c657de9b430aab","5a6a02570e4354e687b2fa217343dfa6"],"agent":"chatter"},{"run_id":"498cfaefbbf61d33754d6c4ab92c1457","caller_id":"351ffe69d443495bbecbb301bcedab85","call_id":"call_2f6d9472d3db52d1cecd9eac","tool":"later","digests":["e59468edf1239ff86c217ff4dba112e4","b98cdeed4c8c74e12af4398c11ae7866"],"agent":"chatter"}],"unattended":1,"effects":1,"turn":1}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (19, '2e3ad78eb57ba794048f6b3b90890cbf', '', 'payer', 'awaiting_input', 4, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","started_by":"sam","parent":{"run_id":"parent","root_id":"parent","root_pk":18,"depth":1},"calls":[{"id":"call_93b1beca500e3df79106a0f3","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"57095e0d52a15cdd6c6a61a42e76cbfa","run_id":"2e3ad78eb57ba794048f6b3b90890cbf","agent":"payer","kind":"approval","tool":"pay","call_id":"call_93b1beca500e3df79106a0f3","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1}', NULL, 'parent', 18, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (18, 'parent', '', 'boss', 'awaiting_input', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"8f9bcf93aefc381db1db5139efd18b32","started_by":"sam","calls":[{"id":"call_0189d459501fab6159f2ffa5","tool":"payer","given":{"input":"Pay it"},"args":{"input":"Pay it"},"vetted":true,"child":"payer","action":{"id":"fd79f715e4ea290a32115d58be9cad3a","run_id":"parent","agent":"boss","kind":"child","tool":"payer","call_id":"call_0189d459501fab6159f2ffa5","args":{"input":"Pay it"},"prompt":"Agent payer is at work, in run 2e3ad78eb57ba794048f6b3b90890cbf.","started_by":"sam","child_id":"2e3ad78eb57ba794048f6b3b90890cbf","created_at":"2026-01-01T00:00:00Z"},"key":"8ff71f32917aee07a7e0779a7eec806b","attempt":1,"started_at":1767225600.0,"below":[{"id":"57095e0d52a15cdd6c6a61a42e76cbfa","run_id":"2e3ad78eb57ba794048f6b3b90890cbf","agent":"payer","kind":"approval","tool":"pay","call_id":"call_93b1beca500e3df79106a0f3","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"}],"child_tokens":[0,0,0]}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (20, 'review', '', 'writer', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"e1a14df509f760630cd1bff489b995d5","started_by":"sam","calls":[{"id":"review_36c10671ce9b2f12","tool":"review","given":{"output":"A draft."},"args":{"output":"A draft."},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"e4be380c510089197e6270f7a67cb182","run_id":"review","agent":"writer","kind":"approval","tool":"review","call_id":"review_36c10671ce9b2f12","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z"},"reviews":true,"gated":true,"vars_shown":"44136fa355b3678a1146ad16f7e8649e"}],"effects":1,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (22, 'undo-owed', '', 'traveller', 'awaiting_input', 7, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"c0042f8d938fd3d5e1806b32a225899d","started_by":"sam","calls":[{"id":"call_efa145e1abf85820ea40b7da","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"d9f534b504b58045fe4c6a9874ad5407","run_id":"undo-owed","agent":"traveller","kind":"question","tool":"ask_human","call_id":"call_efa145e1abf85820ea40b7da","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"},"key":"3e6afbfe792110b9909e3668f3244cae","attempt":1,"started_at":1767225600.0}],"effects":4,"turn":2}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (21, 'workflow', '', 'form', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"3b2d08df691fff655ce051013488ca65","started_by":"sam","calls":[{"id":"call_1c2e95feba4cdb43c2df1419","tool":"accept","vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"a23629a0a40f62a225c2291c46d3aee1","run_id":"workflow","agent":"form","kind":"approval","tool":"accept","call_id":"call_1c2e95feba4cdb43c2df1419","args":{},"prompt":"Go from review to accepted?","json_schema":{"additionalProperties":false,"properties":{},"title":"_done","type":"object"},"policy":[{"roles":["finance"]}],"started_by":"sam","move":{"source":"review","dest":"accepted"},"created_at":"2026-01-01T00:00:00Z"},"move":{"source":"review","dest":"accepted"},"gated":true,"vars_shown":"e1af9d0a69b18aefa736e31c9646b153"}],"effects":1,"turn":2,"stage":"review","automatic":true}', 'review', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (23, 'queues', '', 'biller', 'idle', 4, 0, 1767225600, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"ca12f0bd25a5e00f178af8401ee13d0a","steering":["Be quick ☃\u0000"],"follow_ups":["And then?"],"signals":["[\"paid\",{\"amount\":120}]"],"next_claim":"start"}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (25, 'chat-1', '', 'shop', 'done', 3, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"7f93ebdb27b380f1ae8eddf6402b300c","session_id":"chat","user":"ann","effects":1,"turn":1}', NULL, NULL, NULL, 'chat', 'ann', 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (24, 'chat-0', '', 'shop', 'done', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"cf3b0da64d39ec70d2074c60b863b93d","session_id":"chat","user":"ann","effects":3,"turn":2}', NULL, NULL, NULL, 'chat', 'ann', 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (26, 'chat-2', '', 'shop', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"7f93ebdb27b380f1ae8eddf6402b300c","session_id":"chat","user":"ann","effects":2,"turn":1,"cut":{"run_pk":26,"index":0,"summary_pk":26}}', NULL, NULL, NULL, 'chat', 'ann', 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (27, 'chat-3', '', 'shop', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"7f93ebdb27b380f1ae8eddf6402b300c","session_id":"chat","user":"ann","effects":2,"turn":1,"cut":{"run_pk":27,"index":0,"summary_pk":27},"first_cut":{"run_pk":26,"index":0,"summary_pk":26}}', NULL, NULL, NULL, 'chat', 'ann', 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (28, 'chat-4', '', 'shop', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"7f93ebdb27b380f1ae8eddf6402b300c","session_id":"chat","user":"ann","effects":2,"turn":1,"cut":{"run_pk":28,"index":0,"summary_pk":28},"first_cut":{"run_pk":27,"index":0,"summary_pk":27}}', NULL, NULL, NULL, 'chat', 'ann', 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (29, 'untold', '', 'payer', 'awaiting_input', 4, 1, 1767398400, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"5654581f22908eee3bdcee16999eb5e7","started_by":"sam","calls":[{"id":"call_d6ebc98fa14230e3441603da","tool":"pay","given":{"amount":"49.90"},"args":{"amount":"49.90"},"vetted":true,"action":{"id":"b27a91ef74ab18e764d9f56a5acd3253","run_id":"untold","agent":"payer","kind":"approval","tool":"pay","call_id":"call_d6ebc98fa14230e3441603da","args":{"amount":"49.90"},"prompt":"Run pay?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"pay","type":"object"},"policy":[{"editable":["amount"],"expires":172800.0}],"started_by":"sam","created_at":"2026-01-01T00:00:00Z","expires_at":"2026-01-03T00:00:00Z"},"gated":true}],"effects":1,"turn":1,"receivers":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (30, 'exported', '', 'traveller', 'awaiting_input', 8, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"34c6eee9d0b4458fb837f357993310b4","started_by":"sam","calls":[{"id":"call_697dabd62f5b71bbe0cb9a62","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"ae01b9f639e8e9cbb9871e0deb74c63d","run_id":"exported","agent":"traveller","kind":"question","tool":"ask_human","call_id":"call_697dabd62f5b71bbe0cb9a62","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"started_by":"sam","created_at":"2026-01-01T00:00:00Z"},"key":"b0412bd864165f289810a7d173b13746","attempt":1,"started_at":1767225600.0}],"follow_ups":["And then?"],"effects":4,"turn":2}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (31, 'a3f98846879e01a02c38b29c1b8fe74d', 'calls', 'tool:credit', 'awaiting_input', 2, 0, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b49f77e07de91525edae3d81452ae0d8","labels":{"ticket":"waiting"},"submission":{"key":"waiting","tool":"credit"},"calls":[{"id":"call_f24aba7dc2c54a016ee0c65d","tool":"credit","given":{"amount":"20"},"args":{"amount":"20"},"vetted":true,"action":{"id":"8122479018ec496e27badefe494fb18e","run_id":"a3f98846879e01a02c38b29c1b8fe74d","agent":"tool:credit","tenant":"calls","labels":{"ticket":"waiting"},"kind":"approval","tool":"credit","call_id":"call_f24aba7dc2c54a016ee0c65d","args":{"amount":"20"},"prompt":"Run credit?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"credit","type":"object"},"policy":[{"when":"amount is over 5"}],"created_at":"2026-01-01T00:00:00Z"},"gated":true}],"next_claim":"start","automatic":true}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (32, '80fb6bf943468d73e4e64990191f9b61', 'calls', 'tool:credit', 'cancelled', 4, 0, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b49f77e07de91525edae3d81452ae0d8","deciders":["dana"],"labels":{"ticket":"rejected"},"submission":{"key":"rejected","tool":"credit","status":"rejected","error":"dana rejected it: Not ours."},"next_claim":"start","ending":"cancelled","automatic":true}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (33, '561ace39a3e9d27b1c3299df850f0105', 'calls', 'tool:credit', 'done', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"b49f77e07de91525edae3d81452ae0d8","deciders":["dana"],"labels":{"ticket":"edited"},"submission":{"key":"edited","tool":"credit","status":"done","args":{"amount":"10"},"approved_by":["dana"],"edit":"A person (dana) changed amount from \"20\" to \"10\" before approving, and the call ran with that change. Do not repeat it with the original arguments."},"effects":1,"automatic":true}', NULL, NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (34, 'f4ab64029b2ae3c2a3f97e6590127b89', 'grants', 'tool:top_up', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"13f4d852393e1aa85b71e7186bc5172b","deciders":["dana"],"submission":{"key":"doubt","tool":"top_up"},"calls":[{"id":"call_2b069a4d91cf5709ce5e7d82","tool":"top_up","given":{"amount":60},"args":{"amount":"60"},"vetted":true,"action":{"id":"317922190b98c56ef8c9feaa101c53ab","run_id":"f4ab64029b2ae3c2a3f97e6590127b89","agent":"tool:top_up","tenant":"grants","kind":"in_doubt","tool":"top_up","call_id":"call_2b069a4d91cf5709ce5e7d82","args":{"amount":"60"},"prompt":"It is unknown whether top_up happened: InDoubt: the bank did not answer. Find out, and resolve this action.","policy":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}],"doubt":{"about":"call","reason":"InDoubt: the bank did not answer","idempotency_key":"7d1ab8c18d81c30be6c267b2d9b2ff3a","started_at":"2026-01-01T00:00:00Z","attempts":1,"approved_by":["dana"]},"created_at":"2026-01-01T00:00:00Z"},"votes":[{"name":"dana","roles":["finance"],"grant_id":"25df8e9c39ba4adea39067be8469f112"}],"grants":["25df8e9c39ba4adea39067be8469f112"],"draws":[{"grant_id":"25df8e9c39ba4adea39067be8469f112","granted_at":"2026-01-01T00:00:00Z","amounts":{"amount":"60"}}],"key":"7d1ab8c18d81c30be6c267b2d9b2ff3a","attempt":1,"started_at":1767225600.0,"recoveries":1,"last_error":"InDoubt: the bank did not answer","lost":[1],"unknown":true}],"effects":1,"automatic":true}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (35, '15ca3928db54b868426577295e67ed30', 'grants', 'tool:top_up', 'idle', 1, 0, 1767225600, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"2a5c04025784eef44eab74bfde1c4b28","submission":{"key":"ready","tool":"top_up"},"calls":[{"id":"call_6538550ea0735753415b6dfa","tool":"top_up","given":{"amount":30},"args":{"amount":"30"},"vetted":true,"votes":[{"name":"dana","roles":["finance"],"grant_id":"25df8e9c39ba4adea39067be8469f112"}],"grants":["25df8e9c39ba4adea39067be8469f112"]}],"next_claim":"start","automatic":true}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (36, 'e18d20857c51ad93f4aa161fb7a4ad3e', 'grants', 'tool:top_up', 'awaiting_input', 2, 0, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"9c55035aa0af614eee8fd1ee13106dde","submission":{"key":"routed","tool":"top_up"},"calls":[{"id":"call_293ae4342d619ad020edb1f7","tool":"top_up","given":{"amount":70},"args":{"amount":"70"},"vetted":true,"action":{"id":"a6a15d75be2e69e82936fbdb1f98be42","run_id":"e18d20857c51ad93f4aa161fb7a4ad3e","agent":"tool:top_up","tenant":"grants","kind":"approval","tool":"top_up","call_id":"call_293ae4342d619ad020edb1f7","args":{"amount":"70"},"prompt":"Run top_up?","json_schema":{"additionalProperties":false,"properties":{"amount":{"anyOf":[{"type":"number"},{"type":"string"}],"title":"Amount"}},"required":["amount"],"title":"top_up","type":"object"},"policy":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}],"created_at":"2026-01-01T00:00:00Z"},"gated":true,"routes":[{"people":["dana"],"routed":["people"],"routed_by":"32c0ffdb","separate":true,"exclude_requesters":true,"standing":true}]}],"next_claim":"start","automatic":true}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (37, 'files', 'files', 'asker', 'awaiting_input', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"7b03c69ab4076b46043f4bf53fffebf2","calls":[{"id":"call_71d2a62c953f5a3ff2208697","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"ff7e1ef1362ea58894a7cd0f027bf598","run_id":"files","agent":"asker","tenant":"files","kind":"question","tool":"ask_human","call_id":"call_71d2a62c953f5a3ff2208697","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"created_at":"2026-01-01T00:00:00Z"},"key":"424938548e599eaf104d24fabc2f7307","attempt":1,"started_at":1767225600.0}],"follow_ups":[{"role":"user","content":"And this.","files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}]}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (38, '561ace39a3e9d27b1c3299df850f0105', 'files', 'tool:archive', 'resuming', 3, 0, 1767225600, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"6f1db0dc0d86327ed34695e1c5579793","deciders":["dana"],"submission":{"key":"edited","tool":"archive"},"calls":[{"id":"call_2b38c18a7304665542670ec0","tool":"archive","given":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"args":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"vetted":true,"action":{"id":"674b6efefe0445a5cf7919f9771d5c6d","run_id":"561ace39a3e9d27b1c3299df850f0105","agent":"tool:archive","tenant":"files","kind":"approval","status":"approved","tool":"archive","call_id":"call_2b38c18a7304665542670ec0","args":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"proposed_args":{"scan":{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}},"prompt":"Run archive?","json_schema":{"additionalProperties":false,"properties":{"scan":{"description":"The handle of a file in this conversation. It begins with file_.","format":"file","title":"Scan","type":"string"}},"required":["scan"],"title":"archive","type":"object"},"policy":[{}],"decisions":[{"action_id":"674b6efefe0445a5cf7919f9771d5c6d","verdict":"approve","args":{"scan":{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}},"by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana","files":[{"digest":"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4","media_type":"text/plain","name":"second.txt","size":6}],"proposed_files":[{"digest":"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","media_type":"text/plain","name":"first.txt","size":5}]},"gated":true,"votes":[{"name":"dana","roles":["finance"]}],"edit":"A person (dana) changed scan from {\"digest\":\"a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e\",\"media_type\":\"text/plain\",\"name\":\"first.txt\",\"size\":5} to {\"digest\":\"16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4\",\"media_type\":\"text/plain\",\"name\":\"second.txt\",\"size\":6} before approving, and the call ran with that change. Do not repeat it with the original arguments.","unchecked":["scan"]}],"next_claim":"start","automatic":true}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (40, '1fcb06881ea60cc6fcd978e7d44950fc', 'background', 'chatter', 'done', 5, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","session_id":"s","submission":{"key":"background/bb6b970aa4e3a8e7e3ab75004540734f","tool":"later","status":"done"},"background_call":{"run_id":"1fcb06881ea60cc6fcd978e7d44950fc","caller_id":"5f21299e6d5c4622b316e749b2dc1c89","call_id":"call_7b0dd76d2cec2f268b19546e","tool":"later","digests":["72f13d7a50d1bcf3298f309b507f4e6b","6eaba7afbe0e377dd54cfa956110b0a1"],"agent":"chatter"},"effects":1,"automatic":true}', NULL, NULL, 40, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (39, '5f21299e6d5c4622b316e749b2dc1c89', 'background', 'chatter', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"f4e2486c055a8da8bfb6b254a0dc689a","session_id":"s","background":[{"run_id":"1fcb06881ea60cc6fcd978e7d44950fc","caller_id":"5f21299e6d5c4622b316e749b2dc1c89","call_id":"call_7b0dd76d2cec2f268b19546e","tool":"later","digests":["72f13d7a50d1bcf3298f309b507f4e6b","6eaba7afbe0e377dd54cfa956110b0a1"],"agent":"chatter"}],"effects":3,"turn":2}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (45, '77cc3169b57f6bd5a10d4c50558631f5', 'background', 'chatter', 'cancelled', 5, 0, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","deciders":["dana"],"session_id":"s","submission":{"key":"background/33051da181771e24d3aeb31d651a795a","tool":"later","status":"rejected","error":"dana rejected it."},"background_call":{"run_id":"77cc3169b57f6bd5a10d4c50558631f5","caller_id":"b3996459e52f405bafd1395ba62f9fea","call_id":"call_5812101d0615372297c354eb","tool":"later","digests":["d29efb88a6557a2d90c657de9b430aab","5a6a02570e4354e687b2fa217343dfa6"],"agent":"chatter"},"next_claim":"start","ending":"cancelled","automatic":true}', NULL, NULL, 45, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (41, 'd21dcf81565b6ae27ca296a00d895b57', 'background', 'chatter', 'done', 3, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","session_id":"s","unattended":1,"effects":1,"turn":1}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (42, 'd05ed7f261ca4ad39074d2dd67bef0b9', 'background', 'chatter', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"82d9dab2de46aba78871415fbda08863","session_id":"s","background":[{"run_id":"40f5960603a5baf8f9f52d049d21cc97","caller_id":"d05ed7f261ca4ad39074d2dd67bef0b9","call_id":"call_5fb9733c412eb5de7b9a450c","tool":"later","digests":["65d396397de31708ecd0d34d0f09a981","3b8a3a8c3a6be28676734ad6f8645d7c"],"agent":"chatter"}],"effects":3,"turn":2}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (44, 'b3996459e52f405bafd1395ba62f9fea', 'background', 'chatter', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"f1db27671288914e21b884393a65e869","session_id":"s","background":[{"run_id":"40f5960603a5baf8f9f52d049d21cc97","caller_id":"d05ed7f261ca4ad39074d2dd67bef0b9","call_id":"call_5fb9733c412eb5de7b9a450c","tool":"later","digests":["65d396397de31708ecd0d34d0f09a981","3b8a3a8c3a6be28676734ad6f8645d7c"],"agent":"chatter"},{"run_id":"77cc3169b57f6bd5a10d4c50558631f5","caller_id":"b3996459e52f405bafd1395ba62f9fea","call_id":"call_5812101d0615372297c354eb","tool":"later","digests":["d29efb88a6557a2d90c657de9b430aab","5a6a02570e4354e687b2fa217343dfa6"],"agent":"chatter"}],"effects":3,"turn":2}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (52, 'e0b9b06892aec8f885a413fd84f6d5d1', 'parallel', 'writer', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","parent":{"run_id":"team","root_id":"team","root_pk":50,"depth":1},"calls":[{"id":"review_d23d63335e3d2b40","tool":"review","given":{"output":"A draft."},"args":{"output":"A draft."},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"49c75b6df1ec16b4c0a862dd44f408a8","run_id":"e0b9b06892aec8f885a413fd84f6d5d1","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_d23d63335e3d2b40","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"},"reviews":true,"gated":true,"vars_shown":"44136fa355b3678a1146ad16f7e8649e"}],"effects":1,"turn":1}', NULL, 'team', 50, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (51, '221044fce575b97a2c5132192ad17ea6', 'parallel', 'writer', 'awaiting_input', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","parent":{"run_id":"team","root_id":"team","root_pk":50,"depth":1},"calls":[{"id":"review_cdefb6d8c026bf4d","tool":"review","given":{"output":"A draft."},"args":{"output":"A draft."},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"5620787236975aa6edfda2681dc22f68","run_id":"221044fce575b97a2c5132192ad17ea6","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_cdefb6d8c026bf4d","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"},"reviews":true,"gated":true,"vars_shown":"44136fa355b3678a1146ad16f7e8649e"}],"effects":1,"turn":1}', NULL, 'team', 50, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (46, '351ffe69d443495bbecbb301bcedab85', 'background', 'chatter', 'done', 4, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"6f941d2f0193d64ee637e35a49d592b5","session_id":"s","background":[{"run_id":"40f5960603a5baf8f9f52d049d21cc97","caller_id":"d05ed7f261ca4ad39074d2dd67bef0b9","call_id":"call_5fb9733c412eb5de7b9a450c","tool":"later","digests":["65d396397de31708ecd0d34d0f09a981","3b8a3a8c3a6be28676734ad6f8645d7c"],"agent":"chatter"},{"run_id":"77cc3169b57f6bd5a10d4c50558631f5","caller_id":"b3996459e52f405bafd1395ba62f9fea","call_id":"call_5812101d0615372297c354eb","tool":"later","digests":["d29efb88a6557a2d90c657de9b430aab","5a6a02570e4354e687b2fa217343dfa6"],"agent":"chatter"},{"run_id":"498cfaefbbf61d33754d6c4ab92c1457","caller_id":"351ffe69d443495bbecbb301bcedab85","call_id":"call_2f6d9472d3db52d1cecd9eac","tool":"later","digests":["e59468edf1239ff86c217ff4dba112e4","b98cdeed4c8c74e12af4398c11ae7866"],"agent":"chatter"}],"effects":3,"turn":2}', NULL, NULL, NULL, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (54, 'rolling back', 'parallel', 'change', 'resuming', 8, 2, 1767225600, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"f8fea1e52b2a93aeab2fb76e9e96f41e","deciders":["dana"],"calls":[{"id":"call_96dcf71bb28730006e28092c","tool":"review","given":{"what":"rolling back"},"args":{"what":"rolling back"},"vetted":true,"safety":{"has_branches":true},"action":{"id":"4d778c8905956c4140e3ba64b56f8cb4","run_id":"rolling back","agent":"change","tenant":"parallel","kind":"approval","status":"approved","tool":"review","call_id":"call_96dcf71bb28730006e28092c","args":{"what":"rolling back"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"4d778c8905956c4140e3ba64b56f8cb4","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"move":{"source":"new","dest":"made","on_reject":"dropped"},"gated":true,"votes":[{"name":"dana","roles":["finance"]}],"key":"09c1cc64bcb00f67fae5728f8efb74cd","attempt":1,"started_at":1767225600.0,"cause":"legal"},{"id":"branch_window:call_96dcf71bb28730006e28092c","tool":"window","given":{"what":"rolling back"},"args":{"what":"rolling back"},"vetted":true,"safety":{"undoable":true},"branch":{"name":"window","tool":"review","call_id":"call_96dcf71bb28730006e28092c","stage":"new"},"inherited":[{"branch":"its edge"}],"key":"670f2071b245cdba9c23bd33c06001fb","attempt":1,"started_at":1767225600.0,"deed_id":"e008082188d96eb1","result":{"role":"tool","content":"rolling back","call_id":"branch_window:call_96dcf71bb28730006e28092c"},"journalled":true},{"id":"branch_legal:call_96dcf71bb28730006e28092c","tool":"legal","given":{"what":"rolling back"},"args":{"what":"rolling back"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"0eaed77b01bbaec19178f7ff6a9a7ec8","run_id":"rolling back","agent":"change","tenant":"parallel","kind":"approval","status":"rejected","tool":"legal","call_id":"branch_legal:call_96dcf71bb28730006e28092c","args":{"what":"rolling back"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"decisions":[{"action_id":"0eaed77b01bbaec19178f7ff6a9a7ec8","verdict":"reject","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"branch":{"name":"legal","tool":"review","call_id":"call_96dcf71bb28730006e28092c","stage":"new"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"branch":{"name":"legal","tool":"review","call_id":"call_96dcf71bb28730006e28092c","stage":"new"},"gated":true,"inherited":[{"branch":"its edge"}],"result":{"role":"tool","content":"A person (dana) declined this call. Nothing ran. Do not ask for the same again.","call_id":"branch_legal:call_96dcf71bb28730006e28092c","is_error":true},"declined":true,"journalled":true},{"id":"undo_e008082188d96eb1","tool":"undo_window","given":{"what":"rolling back"},"args":{"what":"rolling back"},"undoes":{"id":"e008082188d96eb1","tool":"window","stage":null,"given":{"what":"rolling back"},"args":{"what":"rolling back"},"result":"rolling back","policy":[{"branch":"its edge"}],"branch":{"name":"window","tool":"review","call_id":"call_96dcf71bb28730006e28092c","stage":"new"}}}],"effects":2,"turn":1,"stage":"new","automatic":true}', 'new', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (55, 'rolled back', 'parallel', 'change', 'done', 11, 3, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"d8a7be200b16f3e12f4789233cf78566","deciders":["dana"],"effects":3,"turn":1,"stage":"dropped","automatic":true}', 'dropped', NULL, NULL, NULL, NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (56, 'running', '', 'charger', 'running', 3, 1, 1767225630, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"367efa9e0e68deb9abce8d42a2d5204e","calls":[{"id":"call_5534b0bd20c5cc724917e874","tool":"charge","vetted":true,"safety":{"idempotent":true},"key":"54e7f5dc61844e54bc7f339f4297f38d","attempt":1,"started_at":1767225600.0,"flight":2}],"effects":2,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (43, '40f5960603a5baf8f9f52d049d21cc97', 'background', 'chatter', 'done', 7, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","deciders":["dana"],"session_id":"s","submission":{"key":"background/ef27e6a1dd0c88d40a33eec08d76096f","tool":"later","status":"done","approved_by":["dana"]},"background_call":{"run_id":"40f5960603a5baf8f9f52d049d21cc97","caller_id":"d05ed7f261ca4ad39074d2dd67bef0b9","call_id":"call_5fb9733c412eb5de7b9a450c","tool":"later","digests":["65d396397de31708ecd0d34d0f09a981","3b8a3a8c3a6be28676734ad6f8645d7c"],"agent":"chatter"},"effects":1,"automatic":true}', NULL, NULL, 43, 's', NULL, 1767225600);
INSERT INTO public.fsm_agent_runs VALUES (47, '498cfaefbbf61d33754d6c4ab92c1457', 'background', 'chatter', 'awaiting_input', 2, 0, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"","session_id":"s","submission":{"key":"background/7bbe2fa59261c51843c04139216831bd","tool":"later"},"background_call":{"run_id":"498cfaefbbf61d33754d6c4ab92c1457","caller_id":"351ffe69d443495bbecbb301bcedab85","call_id":"call_2f6d9472d3db52d1cecd9eac","tool":"later","digests":["e59468edf1239ff86c217ff4dba112e4","b98cdeed4c8c74e12af4398c11ae7866"],"agent":"chatter"},"calls":[{"id":"call_9757ba0eb886cecd843d2500","tool":"later","given":{"what":"c"},"args":{"what":"c"},"vetted":true,"action":{"id":"97a46ddd31f1f0f29e1ace4679a9e22c","run_id":"498cfaefbbf61d33754d6c4ab92c1457","agent":"chatter","tenant":"background","kind":"approval","tool":"later","call_id":"call_9757ba0eb886cecd843d2500","args":{"what":"c"},"prompt":"Run later?","json_schema":{"additionalProperties":false,"properties":{"what":{"title":"What"}},"required":["what"],"title":"later","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"},"gated":true}],"next_claim":"start","automatic":true}', NULL, NULL, 47, 's', NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (49, 'asking', 'background', 'chatter', 'awaiting_input', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"c0aa8f8057bfbe4c20cb535536cbffd9","session_id":"s","background":[{"run_id":"77cc3169b57f6bd5a10d4c50558631f5","caller_id":"b3996459e52f405bafd1395ba62f9fea","call_id":"call_5812101d0615372297c354eb","tool":"later","digests":["d29efb88a6557a2d90c657de9b430aab","5a6a02570e4354e687b2fa217343dfa6"],"agent":"chatter"},{"run_id":"498cfaefbbf61d33754d6c4ab92c1457","caller_id":"351ffe69d443495bbecbb301bcedab85","call_id":"call_2f6d9472d3db52d1cecd9eac","tool":"later","digests":["e59468edf1239ff86c217ff4dba112e4","b98cdeed4c8c74e12af4398c11ae7866"],"agent":"chatter"}],"calls":[{"id":"call_e959e6896f7f8abe21255490","tool":"ask_human","given":{"question":"Go on?"},"args":{"question":"Go on?"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"523bc3373cacdacd2cb134eeba1f0aae","run_id":"asking","agent":"chatter","tenant":"background","kind":"question","tool":"ask_human","call_id":"call_e959e6896f7f8abe21255490","args":{"question":"Go on?"},"prompt":"Go on?","json_schema":{"type":"string"},"created_at":"2026-01-01T00:00:00Z"},"key":"b3d5ef670d1a978f0a325248fa751a5b","attempt":1,"started_at":1767225600.0}],"follow_ups":[{"role":"user","content":"[The outcome of the background call of later with {\"what\":\"b\"}: rejected]\nA person (dana) declined this call. Nothing ran. Do not ask for the same again.","is_error":true,"outcome":{"run_id":"77cc3169b57f6bd5a10d4c50558631f5","call_id":"call_5812101d0615372297c354eb","tool":"later","status":"rejected"}}],"effects":2,"turn":1}', NULL, NULL, NULL, 's', NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (53, 'forked', 'parallel', 'change', 'awaiting_input', 7, 2, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"af0c415360d6dfb8dcd38cdba44b3abf","deciders":["dana"],"calls":[{"id":"call_38fafc8008baeed1d66f6f28","tool":"review","given":{"what":"forked"},"args":{"what":"forked"},"vetted":true,"safety":{"has_branches":true},"action":{"id":"eae1b5e152ed189944e28416ece3fbce","run_id":"forked","agent":"change","tenant":"parallel","kind":"approval","status":"approved","tool":"review","call_id":"call_38fafc8008baeed1d66f6f28","args":{"what":"forked"},"prompt":"Run review?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{}],"decisions":[{"action_id":"eae1b5e152ed189944e28416ece3fbce","verdict":"approve","by":"dana","roles":["finance"],"at":"2026-01-01T00:00:00Z"}],"move":{"source":"new","dest":"made","on_reject":"dropped"},"created_at":"2026-01-01T00:00:00Z","closed_at":"2026-01-01T00:00:00Z","closed_by":"dana"},"branching":true,"move":{"source":"new","dest":"made","on_reject":"dropped"},"gated":true,"votes":[{"name":"dana","roles":["finance"]}],"key":"5784a0d6c6de24307e101c9eb41716cd","attempt":1,"started_at":1767225600.0},{"id":"branch_window:call_38fafc8008baeed1d66f6f28","tool":"window","given":{"what":"forked"},"args":{"what":"forked"},"vetted":true,"safety":{"undoable":true},"branch":{"name":"window","tool":"review","call_id":"call_38fafc8008baeed1d66f6f28","stage":"new"},"inherited":[{"branch":"its edge"}],"key":"1b9fc0fbcdc2bc3ff3cd23af46391a1d","attempt":1,"started_at":1767225600.0,"deed_id":"49885e01ddafc6c1","result":{"role":"tool","content":"forked","call_id":"branch_window:call_38fafc8008baeed1d66f6f28"},"journalled":true},{"id":"branch_legal:call_38fafc8008baeed1d66f6f28","tool":"legal","given":{"what":"forked"},"args":{"what":"forked"},"vetted":true,"safety":{"idempotent":true,"read_only":true},"action":{"id":"0d5765e9676d298d0f8f3cf005e91a96","run_id":"forked","agent":"change","tenant":"parallel","kind":"approval","tool":"legal","call_id":"branch_legal:call_38fafc8008baeed1d66f6f28","args":{"what":"forked"},"prompt":"Run legal?","json_schema":{"type":"object","additionalProperties":false,"required":["what"],"properties":{"what":{"title":"What"}}},"policy":[{"editable":[]}],"branch":{"name":"legal","tool":"review","call_id":"call_38fafc8008baeed1d66f6f28","stage":"new"},"created_at":"2026-01-01T00:00:00Z"},"branch":{"name":"legal","tool":"review","call_id":"call_38fafc8008baeed1d66f6f28","stage":"new"},"gated":true,"inherited":[{"branch":"its edge"}]}],"effects":2,"turn":1,"stage":"new","automatic":true}', 'new', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_runs VALUES (50, 'team', 'parallel', 'team', 'awaiting_input', 6, 1, NULL, '{"created_at":1767225600.0,"updated_at":1767225600.0,"fingerprint":"4f8906cf3a4f109f8c00f6b7dcc297d1","calls":[{"id":"call_4562c338a519d4c1c5e2fd76","tool":"writer","given":{"input":"Write"},"args":{"input":"Write"},"vetted":true,"child":"writer","safety":{"parallel":true},"action":{"id":"3e7c467d6bc91698cba28a89d8684891","run_id":"team","agent":"team","tenant":"parallel","kind":"child","tool":"writer","call_id":"call_4562c338a519d4c1c5e2fd76","args":{"input":"Write"},"prompt":"Agent writer is at work, in run 221044fce575b97a2c5132192ad17ea6.","child_id":"221044fce575b97a2c5132192ad17ea6","created_at":"2026-01-01T00:00:00Z"},"key":"7cb976d0e0ffd3b4390ee5afdf177b55","attempt":1,"started_at":1767225600.0,"below":[{"id":"5620787236975aa6edfda2681dc22f68","run_id":"221044fce575b97a2c5132192ad17ea6","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_cdefb6d8c026bf4d","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}],"child_tokens":[0,0,0]},{"id":"call_92cdbc2a3d25766f36489a43","tool":"writer","given":{"input":"Write"},"args":{"input":"Write"},"vetted":true,"child":"writer","safety":{"parallel":true},"action":{"id":"034f51791fc84e24d2a3764418f341c6","run_id":"team","agent":"team","tenant":"parallel","kind":"child","tool":"writer","call_id":"call_92cdbc2a3d25766f36489a43","args":{"input":"Write"},"prompt":"Agent writer is at work, in run e0b9b06892aec8f885a413fd84f6d5d1.","child_id":"e0b9b06892aec8f885a413fd84f6d5d1","created_at":"2026-01-01T00:00:00Z"},"key":"83cf8a4d4e5654b71d3c11dce6b17556","attempt":1,"started_at":1767225600.0,"below":[{"id":"49c75b6df1ec16b4c0a862dd44f408a8","run_id":"e0b9b06892aec8f885a413fd84f6d5d1","agent":"writer","tenant":"parallel","kind":"approval","tool":"review","call_id":"review_d23d63335e3d2b40","args":{"output":"A draft."},"prompt":"Give this answer?","rationale":"A draft.","json_schema":{"additionalProperties":false,"properties":{"output":{"title":"Output","type":"string"}},"required":["output"],"title":"review","type":"object"},"policy":[{}],"created_at":"2026-01-01T00:00:00Z"}],"child_tokens":[0,0,0]}],"effects":3,"turn":1}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.fsm_agent_sessions VALUES ('', 'chat', 'ann', 28, 1767225600);
INSERT INTO public.fsm_agent_sessions VALUES ('background', 's', NULL, 49, 1767225600);
INSERT INTO public.fsm_agent_shared VALUES ('', '', 'orders', 1, '1');
INSERT INTO public.fsm_agent_shared VALUES ('', 'session:chat', 'vars', 1, '{"cart":["tea"]}');
INSERT INTO public.fsm_agent_shared VALUES ('', '', 'key of the charge', 1, '"54e7f5dc61844e54bc7f339f4297f38d"');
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
INSERT INTO public.fsm_agent_terms VALUES (-1431780412834873883, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (-3041067650366965444, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (7116037704324427512, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (4987528701564032482, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (5075349809911831924, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (5345015096558619907, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (-3307399552732410435, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (-2043240436801378724, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (8972173440013077942, 18, 0);
INSERT INTO public.fsm_agent_terms VALUES (-93218054019484887, 18, 0);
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
INSERT INTO public.fsm_agent_terms VALUES (-5762759991354605848, 37, 0);
INSERT INTO public.fsm_agent_terms VALUES (-7583136181259766839, 37, 0);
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
INSERT INTO public.fsm_agent_terms VALUES (-1736323366656649355, 41, 0);
INSERT INTO public.fsm_agent_terms VALUES (5604932703617283762, 41, 0);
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
INSERT INTO public.fsm_agent_terms VALUES (-3902299482789847237, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (8248458203144510230, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4633325740745687575, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (1693978545330575220, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (8153492267158595935, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (-4132678669723737628, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (6967670936637366847, 50, 0);
INSERT INTO public.fsm_agent_terms VALUES (2033347882218504587, 50, 0);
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
