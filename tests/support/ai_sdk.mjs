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

async function open({ api, id, headers, body, automatic, follows }) {
  const history = await fetch(`${api}/${encodeURIComponent(id)}`, { headers });
  const { messages = [] } = await history.json();
  const state = new State(messages.length ? await ai.validateUIMessages({ messages }) : []);
  const chat = new Chat({
    id,
    state,
    transport: new ai.DefaultChatTransport({ api, headers, body }),
    sendAutomaticallyWhen: automatic ? ai.lastAssistantMessageIsCompleteWithApprovalResponses : undefined,
    // This is the recipe in docs/chat.md.
    onFinish: ({ message, isError, isAbort }) => {
      if (follows && message.metadata?.waiting && !isError && !isAbort) {
        chat.resumeStream({ headers: { prefer: "wait=60" } });
      }
    },
  });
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
