// Chats of the `ai` package, driven by lines of JSON. Each line names a chat, a method and its argument.
import { createRequire } from "node:module";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const ai = await import(pathToFileURL(createRequire(`${process.argv[2]}/`).resolve("ai")));

// This is the state that `useChat` keeps, without React.
class State {
  status = "ready";
  error = undefined;
  constructor(messages) {
    this.messages = messages;
  }
  snapshot = (value) => structuredClone(value);
  pushMessage = (message) => (this.messages = [...this.messages, structuredClone(message)]);
  popMessage = () => (this.messages = this.messages.slice(0, -1));
  replaceMessage = (index, message) => (this.messages = this.messages.with(index, structuredClone(message)));
}
class Chat extends ai.AbstractChat {}

async function open({ base, id, headers, automatic, recipe }) {
  const api = `${base}/api/chat`;
  const history = await fetch(`${api}/${encodeURIComponent(id)}`, { headers });
  const { messages = [] } = await history.json();
  const state = new State(messages.length ? await ai.validateUIMessages({ messages }) : []);
  if (recipe) return withRecipe(recipe, { base, id, headers, state });
  return new Chat({
    id,
    state,
    transport: new ai.DefaultChatTransport({ api, headers }),
    sendAutomaticallyWhen: automatic ? ai.lastAssistantMessageIsCompleteWithApprovalResponses : undefined,
  });
}

// Runs the chat recipe of docs/http.md. This stands in for the browser, and for the component's effect.
function withRecipe(recipe, { base, id, headers, state }) {
  let network = new AbortController();
  const browserFetch = (url, options = {}) => {
    const signal = AbortSignal.any([network.signal, options.signal].filter(Boolean));
    return fetch(base + url, { ...options, signal, headers: { ...headers, ...options.headers } });
  };
  class Transport extends ai.DefaultChatTransport {
    fetch = browserFetch;
  }
  const run = new Function("fetch", "DefaultChatTransport", `${recipe}; return { transport, follow, upload }`);
  const { transport, follow, upload } = run(browserFetch, Transport);
  const chat = Object.assign(new Chat({ id, state, transport }), {
    setMessages: (messages) => (state.messages = messages),
    goOffline: async () => network.abort(new TypeError("network error")),
    goOnline: async () => (network = new AbortController()),
    close: async () => (clearInterval(effect), following?.abort()),
    attach: async (name, size) => {
      const file = new File([new Uint8Array(size)], name);
      await chat.sendMessage({ files: [await upload(file)] });
    },
  });
  let following;
  const effect = setInterval(() => {
    const idle = state.status === "ready" || state.status === "error";
    if (idle && !following) follow(chat, (following = new AbortController()).signal);
    if (!idle) following = following?.abort();
  }, 1);
  return chat;
}

const chats = [];
for await (const line of createInterface({ input: process.stdin })) {
  const [number, method, ...args] = JSON.parse(line);
  if (method === "open") {
    chats[number] = Object.assign(await open(...args), { calls: 0 });
  } else if (method !== "look") {
    chats[number].calls++;
    chats[number][method](...args).finally(() => chats[number].calls--);
  }
  const { messages, status, error, calls } = chats[number];
  console.log(JSON.stringify({ messages, status, error: error?.message ?? null, busy: calls > 0 }));
}
process.exit();
