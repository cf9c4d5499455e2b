"""OpenAI's chat completions. Only DeepSeek's models show their reasoning here."""

import json
import time

from openai.types.chat.completion_create_params import CompletionCreateParamsStreaming

from .model import (
    Prompt,
    Turn,
    by_name,
    new_id,
    pieces,
    require,
    require_known,
    text_of,
    tokens,
)

FIELDS = CompletionCreateParamsStreaming.__annotations__


def read(body):
    require_known(body, FIELDS, "field")
    require(body.get("stream") or not body.get("stream_options"), "not a stream")
    functions = [tool["function"] for tool in body.get("tools") or []]
    return Prompt(
        body,
        turns=[turn for message in body["messages"] for turn in turns(message)],
        tools=by_name([(tool["name"], tool["parameters"]) for tool in functions]),
        wants_json=body.get("response_format", {}).get("type", "text") != "text",
        reasons=body["model"].startswith("deepseek"),
    )


def turns(message):
    role = message["role"]
    require_known([role], ["system", "developer", "user", "assistant", "tool"], "role")
    text = text_of(message.get("content"), ["text"])
    if message.get("reasoning_content") is not None:
        yield Turn("reasoning", message["reasoning_content"])
    if role == "tool":
        yield Turn("result", text, message["tool_call_id"])
    else:
        yield Turn("system" if role == "developer" else role, text)
    for call in message.get("tool_calls") or []:
        yield Turn("call", call["function"]["arguments"], call["id"])


def respond(prompt, reply, thought):
    message = {"role": "assistant", "content": reply.text or None, "refusal": None}
    if prompt.reasons:
        message["reasoning_content"] = thought
    if reply.tool:
        function = {"name": reply.tool, "arguments": json.dumps(reply.arguments)}
        call = {"id": new_id("call"), "type": "function", "function": function}
        message["tool_calls"] = [call]
    finish_reason = "tool_calls" if reply.tool else "stop"
    return {
        "id": new_id("chatcmpl"),
        "object": "chat.completion",
        "created": int(time.time()),
        "model": prompt.body["model"],
        "choices": [{"index": 0, "message": message, "finish_reason": finish_reason}],
        "usage": {
            "prompt_tokens": tokens(prompt.body),
            "completion_tokens": tokens(message),
            "total_tokens": tokens(prompt.body) + tokens(message),
        },
    }


def events(prompt, response):
    [choice] = response["choices"]
    message = choice["message"]
    empty = response | {"object": "chat.completion.chunk", "choices": [], "usage": None}

    def chunk(finish_reason=None, **delta):
        choices = [{"index": 0, "delta": delta, "finish_reason": finish_reason}]
        return empty | {"choices": choices}

    yield chunk(role="assistant", content="")
    for name in ("reasoning_content", "content"):
        for piece in pieces(message.get(name) or ""):
            yield chunk(**{name: piece})
    for call in message.get("tool_calls", []):
        opening = {"index": 0, "function": call["function"] | {"arguments": ""}}
        yield chunk(tool_calls=[call | opening])
        for piece in pieces(call["function"]["arguments"]):
            yield chunk(tool_calls=[{"index": 0, "function": {"arguments": piece}}])
    yield chunk(choice["finish_reason"])
    if (prompt.body.get("stream_options") or {}).get("include_usage"):
        yield empty | {"usage": response["usage"]}


def frames(prompt, response):
    for event in events(prompt, response):
        yield f"data: {json.dumps(event)}\n\n"
    yield "data: [DONE]\n\n"
