"""Anthropic's messages, for a model that thinks unless it is told not to.

A thinking block is bound to the conversation before it, so an edit to that is refused.
"""

import json

from anthropic.types.beta.message_create_params import MessageCreateParamsStreaming

from .model import (
    Prompt,
    Refusal,
    Turn,
    by_name,
    new_id,
    pieces,
    require,
    require_known,
    seal,
    text_of,
    tokens,
    unseal,
)

FIELDS = MessageCreateParamsStreaming.__annotations__
# Clients look for these words, and then try again without the block.
STALE_THINKING = (
    "Invalid `signature` in `thinking` block. "
    "The block is bound to a different conversation."
)


def read(body):
    require_known(body, FIELDS, "field")
    require("thread" not in body, "this account may store no threads")
    turns = [Turn("system", text_of(body.get("system"), ["text"]))]
    for message in body["messages"]:
        role, blocks = message["role"], message["content"]
        require_known([role], ["system", "user", "assistant"], "role")
        require(blocks or role == "system", "a message must not be empty")
        if isinstance(blocks, str):
            blocks = [{"type": "text", "text": blocks}]
        if any(block["type"] == "tool_result" for block in blocks):
            role = "aside"
        for block in blocks:
            turns.append(turn(role, block, turns))
    is_forced = body.get("tool_choice", {}).get("type") in ("any", "tool")
    return Prompt(
        body,
        turns,
        tools=by_name([(t["name"], t["input_schema"]) for t in body.get("tools", [])]),
        wants_json="format" in body.get("output_config", {}),
        reasons=not is_forced and body.get("thinking", {}).get("type") != "disabled",
    )


def turn(role, block, earlier):
    match block["type"]:
        case "text":
            require(block["text"].strip(), "a text block must not be blank")
            return Turn(role, block["text"])
        case "thinking":
            thought = unseal(block["signature"], STALE_THINKING, binding(earlier))
            require(block["thinking"] in ("", thought), "thinking was modified")
            return Turn("reasoning", thought)
        case "tool_use":
            return Turn("call", json.dumps(block["input"], sort_keys=True), block["id"])
        case "tool_result":
            kinds = ["text", "search_result", "tool_reference"]
            text = text_of(block.get("content"), kinds)
            return Turn("result", text, block["tool_use_id"])
    raise Refusal(f"unknown block: {block}")


def binding(turns):
    return [turn for turn in turns if turn.role != "reasoning"]


def respond(prompt, reply, thought):
    content = []
    if prompt.reasons:
        is_shown = prompt.body.get("thinking", {}).get("display") != "omitted"
        block = {"type": "thinking", "thinking": thought if is_shown else ""}
        content.append(block | {"signature": seal(thought, binding(prompt.turns))})
    if reply.tool:
        call = {"type": "tool_use", "id": new_id("toolu"), "name": reply.tool}
        content.append(call | {"input": reply.arguments})
    else:
        content.append({"type": "text", "text": reply.text})
    return {
        "id": new_id("msg"),
        "type": "message",
        "role": "assistant",
        "model": prompt.body["model"],
        "content": content,
        "stop_reason": "tool_use" if reply.tool else "end_turn",
        "stop_sequence": None,
        "usage": {
            "input_tokens": tokens(prompt.body),
            "output_tokens": tokens(content),
        },
    }


def events(response):
    usage = response["usage"]
    begun = {"content": [], "stop_reason": None, "usage": usage | {"output_tokens": 1}}
    yield "message_start", {"message": response | begun}
    yield "ping", {}
    for index, block in enumerate(response["content"]):
        empty, deltas = split(block)
        yield "content_block_start", {"index": index, "content_block": block | empty}
        for delta in deltas:
            yield "content_block_delta", {"index": index, "delta": delta}
        yield "content_block_stop", {"index": index}
    stop = {"stop_reason": response["stop_reason"], "stop_sequence": None}
    yield "message_delta", {"delta": stop, "usage": usage}
    yield "message_stop", {}


def split(block):
    """Returns the fields with which a block starts, and the deltas that fill them."""

    def deltas(kind, name, text):
        return [{"type": f"{kind}_delta", name: piece} for piece in pieces(text)]

    match block:
        case {"type": "text", "text": text}:
            return {"text": ""}, deltas("text", "text", text)
        case {"type": "tool_use", "input": value}:
            text = json.dumps(value)
            return {"input": {}}, deltas("input_json", "partial_json", text)
        case {"type": "thinking", "thinking": text, "signature": signature}:
            last = {"type": "signature_delta", "signature": signature}
            empty = {"thinking": "", "signature": ""}
            return empty, [*deltas("thinking", "thinking", text), last]


def frames(_prompt, response):
    for kind, event in events(response):
        yield f"event: {kind}\ndata: {json.dumps({'type': kind} | event)}\n\n"
