"""An HTTP server on loopback that streams scripted replies in the providers' wire formats."""

import base64
import json
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

INPUT_TOKENS, OUTPUT_TOKENS = 11, 7


@dataclass
class Text:
    text: str

    def pieces(self):
        return self.text.splitlines(keepends=True)


@dataclass
class Thinking:
    text: str
    signature: str


@dataclass
class Call:
    id: str
    name: str
    args: str
    signature: str | None = None

    def pieces(self):
        return [self.args[:9], self.args[9:]]


@dataclass
class Picture:
    """An image that the model has made. Only Gemini's format has one."""

    data: bytes
    signature: str | None = None


class Stream:
    """A reply. Its text is sent a line at a time.

    `ending` is "stop", "length" or "filter"; or, with no last event, "closed" (the body ends in good
    order) or "dropped" (the connection breaks). `reason` replaces the finish reason of "stop", and `then`
    is one more event. With `cut`, only that share of the body is sent. `cached` tokens come from a cache,
    and `written` ones go into Anthropic's. `model` is the name in the reply. Only the chat format heeds
    `has_usage`.
    """

    def __init__(
        self,
        *parts,
        ending="stop",
        reason=None,
        then=None,
        cut=1,
        cached=0,
        written=0,
        model="m",
        has_usage=True,
    ):
        self.parts = [Text(part) if isinstance(part, str) else part for part in parts]
        self.ending, self.reason, self.then, self.cut, self.cached = ending, reason, then, cut, cached
        self.written, self.model, self.has_usage = written, model, has_usage
        self.has_calls = any(isinstance(part, Call) for part in parts)


@dataclass
class Refusal:
    status: int
    message: str = "no"
    code: str | None = None
    headers: dict = field(default_factory=dict)
    more: dict = field(default_factory=dict)  # other fields of the error


def chat_events(reply):
    head = {"id": "chatcmpl-1", "object": "chat.completion.chunk", "created": 1, "model": reply.model}

    def chunk(delta, finish=None):
        return {**head, "choices": [{"index": 0, "delta": delta, "finish_reason": finish}]}

    yield chunk({"role": "assistant"})
    for index, part in enumerate(reply.parts):
        if isinstance(part, Text):
            yield from (chunk({"content": piece}) for piece in part.pieces())
        elif isinstance(part, Thinking):
            yield chunk({"reasoning_content": part.text})
        else:
            opening = {"index": index, "id": part.id, "type": "function", "function": {"name": part.name}}
            yield chunk({"tool_calls": [opening]})
            for piece in part.pieces():
                yield chunk({"tool_calls": [{"index": index, "function": {"arguments": piece}}]})
    stop = reply.reason or ("tool_calls" if reply.has_calls else "stop")
    if finish := {"stop": stop, "length": "length", "filter": "content_filter"}.get(reply.ending):
        yield chunk({}, finish)
        usage = {"prompt_tokens": INPUT_TOKENS, "completion_tokens": OUTPUT_TOKENS, "total_tokens": 18}
        usage["prompt_tokens_details"] = {"cached_tokens": reply.cached}
        if reply.has_usage:
            yield {**head, "choices": [], "usage": usage}
        yield "[DONE]"


def responses_events(reply):
    head = {"id": "resp_1", "object": "response", "created_at": 1, "model": reply.model, "output": []}
    yield {"type": "response.created", "response": {**head, "status": "in_progress"}}
    for index, part in enumerate(reply.parts):
        if isinstance(part, Text):
            item = {"type": "message", "id": f"msg_{index}", "role": "assistant", "content": []}
            deltas = [("output_text", piece) for piece in part.pieces()]
            whole = {"content": [{"type": "output_text", "text": part.text, "annotations": []}]}
        elif isinstance(part, Thinking):
            item = {"type": "reasoning", "id": f"rs_{index}", "summary": []}
            deltas = [("reasoning_summary_text", part.text)]
            whole = {"encrypted_content": part.signature}
        else:
            item = {"type": "function_call", "id": f"fc_{index}", "call_id": part.id, "name": part.name}
            item["arguments"] = ""
            deltas = [("function_call_arguments", piece) for piece in part.pieces()]
            whole = {"arguments": part.args}
        place = {"output_index": index, "item_id": item["id"], "content_index": 0, "summary_index": 0}
        yield {"type": "response.output_item.added", "output_index": index, "item": item}
        for kind, piece in deltas:
            yield {"type": f"response.{kind}.delta", "delta": piece, **place}
        yield {"type": "response.output_item.done", "output_index": index, "item": item | whole}
    head["usage"] = {"input_tokens": INPUT_TOKENS, "output_tokens": OUTPUT_TOKENS, "total_tokens": 18}
    head["usage"]["input_tokens_details"] = {"cached_tokens": reply.cached}
    if reply.ending == "stop" and not reply.reason:
        yield {"type": "response.completed", "response": {**head, "status": "completed"}}
    elif reason := {"length": "max_output_tokens", "filter": "content_filter"}.get(
        reply.ending, reply.reason
    ):
        cut = {"status": "incomplete", "incomplete_details": {"reason": reason}}
        yield {"type": "response.incomplete", "response": head | cut}


def anthropic_events(reply):
    message = {"id": "msg_1", "type": "message", "role": "assistant", "model": reply.model, "content": []}
    message["usage"] = {"input_tokens": INPUT_TOKENS - reply.cached - reply.written, "output_tokens": 0}
    message["usage"]["cache_read_input_tokens"] = reply.cached
    message["usage"]["cache_creation_input_tokens"] = reply.written
    yield {"type": "message_start", "message": message}
    for index, part in enumerate(reply.parts):
        if isinstance(part, Text):
            block = {"type": "text", "text": ""}
            deltas = [{"type": "text_delta", "text": piece} for piece in part.pieces()]
        elif isinstance(part, Thinking) and not part.text:
            block, deltas = {"type": "redacted_thinking", "data": part.signature}, []
        elif isinstance(part, Thinking):
            block = {"type": "thinking", "thinking": "", "signature": ""}
            deltas = [
                {"type": "thinking_delta", "thinking": part.text},
                {"type": "signature_delta", "signature": part.signature},
            ]
        else:
            block = {"type": "tool_use", "id": part.id, "name": part.name, "input": {}}
            deltas = [{"type": "input_json_delta", "partial_json": piece} for piece in part.pieces()]
        yield {"type": "content_block_start", "index": index, "content_block": block}
        yield from ({"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas)
        yield {"type": "content_block_stop", "index": index}
    stop = reply.reason or ("tool_use" if reply.has_calls else "end_turn")
    if reason := {"stop": stop, "length": "max_tokens", "filter": "refusal"}.get(reply.ending):
        usage = {"output_tokens": OUTPUT_TOKENS}
        yield {"type": "message_delta", "delta": {"stop_reason": reason}, "usage": usage}
        yield {"type": "message_stop"}


def google_events(reply):
    def chunk(part, **more):
        candidate = {"content": {"role": "model", "parts": [part]}, **more}
        usage = {"promptTokenCount": INPUT_TOKENS, "candidatesTokenCount": OUTPUT_TOKENS}
        usage["cachedContentTokenCount"] = reply.cached
        return {"candidates": [candidate], "modelVersion": reply.model, "usageMetadata": usage}

    for part in reply.parts:
        if isinstance(part, Text):
            yield from (chunk({"text": piece}) for piece in part.pieces())
        elif isinstance(part, Thinking):
            yield chunk({"text": part.text, "thought": True})
        elif isinstance(part, Picture):
            inline = {"mimeType": "image/png", "data": base64.b64encode(part.data).decode()}
            yield chunk({"inlineData": inline, "thoughtSignature": part.signature})
        else:
            call = {"id": part.id, "name": part.name, "args": json.loads(part.args)}
            yield chunk({"functionCall": call, "thoughtSignature": part.signature})
    if reason := {"stop": reply.reason or "STOP", "length": "MAX_TOKENS", "filter": "SAFETY"}.get(
        reply.ending
    ):
        yield chunk({"text": ""}, finishReason=reason)


FORMATS = {
    "/chat/completions": chat_events,
    "/responses": responses_events,
    "/messages": anthropic_events,
    ":streamGenerateContent": google_events,
}


def _as_text(event):
    if isinstance(event, str):
        return f"data: {event}\n\n"
    name = f"event: {event['type']}\n" if "type" in event else ""
    return f"{name}data: {json.dumps(event)}\n\n"


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        self.server.requests.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        self.server.connections.add(self.client_address)
        reply = self.server.replies.pop(0) if self.server.replies else Refusal(400, "the script has run out")
        if isinstance(reply, Refusal):
            self.refuse(reply)
        else:
            self.stream(reply)

    def refuse(self, refusal):
        error = {"message": refusal.message, "type": refusal.code, "code": refusal.code or refusal.status}
        error |= refusal.more
        body = json.dumps({"type": "error", "error": error}).encode()
        self.begin(refusal.status, "application/json", {"Content-Length": len(body), **refusal.headers})
        self.wfile.write(body)

    def stream(self, reply):
        path = self.path.partition("?")[0]
        (events,) = (events for suffix, events in FORMATS.items() if path.endswith(suffix))
        self.begin(200, "text/event-stream", {"Transfer-Encoding": "chunked"})
        texts = [_as_text(event) for event in [*events(reply), reply.then] if event]
        if reply.cut < 1:
            body = "".join(texts)
            texts = [body[: int(len(body) * reply.cut)]]
        for text in filter(None, texts):
            self.chunk(text)
        if reply.ending == "dropped":
            self.close_connection = True
        else:
            self.chunk("")

    def begin(self, status, content_type, headers):
        self.send_response(status)
        for name, value in {"Content-Type": content_type, **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()

    def chunk(self, text):
        data = text.encode()
        self.wfile.write(b"%x\r\n%s\r\n" % (len(data), data))

    def log_message(self, *args):
        pass


class ProviderServer(ThreadingHTTPServer):
    """Answers with what `script` was given, in the format of the path that was asked for.

    `requests` holds the bodies that it received, and `connections` where they came from.
    """

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.replies, self.requests, self.connections = [], [], set()

    def script(self, *replies):
        self.replies.extend(replies)

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *exc_info):
        self.shutdown()
        self.server_close()
