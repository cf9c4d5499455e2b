"""OpenAI's Responses, for an account that may store nothing."""

import json
import time

from openai.types.responses.response_create_params import ResponseCreateParamsStreaming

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

FIELDS = [*ResponseCreateParamsStreaming.__annotations__, "client_metadata"]
UNVERIFIED = "The encrypted content could not be verified."


def read(body):
    require_known(body, FIELDS, "field")
    require(body.get("store") is False, "store must be false")
    for name in ("previous_response_id", "conversation"):
        require(not body.get(name), f"{name} was not found: nothing is stored")
    items = body["input"]
    if isinstance(items, str):
        items = [{"role": "user", "content": items}]
    instructions = Turn("system", body.get("instructions") or "")
    return Prompt(
        body,
        turns=[instructions, *map(turn, items)],
        tools=by_name([tool for holder in [body, *items] for tool in tools(holder)]),
        wants_json=body.get("text", {}).get("format", {}).get("type", "text") != "text",
        reasons=True,
    )


def tools(holder):
    for tool in holder.get("tools") or []:
        match tool:
            case {"type": "namespace"}:
                yield from tools(tool)
            case {"type": "function" | "custom", "name": name}:
                yield name, tool.get("parameters") or {}
            case _:
                is_clients = tool.get("execution") == "client"
                require(is_clients, f"the provider would run {tool['type']} itself")


def turn(item):
    match item.get("type", "message"), item.get("role"):
        case "message", "assistant":
            return Turn("assistant", text_of(item["content"], ["output_text"]))
        case "message", "user":
            return Turn("user", text_of(item["content"], ["input_text"]))
        case "message", "system" | "developer":
            return Turn("system", text_of(item["content"], ["input_text"]))
        case "additional_tools", "developer":
            return Turn("system", "")
        case "reasoning", _:
            require(item.get("encrypted_content"), "reasoning has no encrypted_content")
            require("summary" in item, "reasoning has no summary")
            return Turn("reasoning", unseal(item["encrypted_content"], UNVERIFIED))
        case "function_call", _:
            return Turn("call", item["arguments"], item["call_id"])
        case "custom_tool_call", _:
            return Turn("call", item["input"], item["call_id"])
        case "function_call_output" | "custom_tool_call_output", _:
            text = text_of(item["output"], ["input_text"])
            return Turn("result", text, item["call_id"])
    raise Refusal(f"unknown item: {item}")


def respond(prompt, reply, thought):
    body = prompt.body
    reasoning = {"id": new_id("rs"), "type": "reasoning", "summary": []}
    reasoning["encrypted_content"] = seal(thought)
    output = [reasoning, output_item(reply) | {"status": "completed"}]
    return {
        "id": new_id("resp"),
        "object": "response",
        "created_at": int(time.time()),
        "status": "completed",
        "error": None,
        "incomplete_details": None,
        "model": body["model"],
        "instructions": body.get("instructions"),
        "output": output,
        "parallel_tool_calls": body.get("parallel_tool_calls", True),
        "store": False,
        "tool_choice": body.get("tool_choice", "auto"),
        "tools": body.get("tools", []),
        "usage": {
            "input_tokens": tokens(body),
            "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0},
            "output_tokens": tokens(output),
            "output_tokens_details": {"reasoning_tokens": tokens(thought)},
            "total_tokens": tokens(body) + tokens(output),
        },
    }


def output_item(reply):
    if not reply.tool:
        part = {"type": "output_text", "text": reply.text, "annotations": []}
        message = {"type": "message", "role": "assistant", "content": [part]}
        return message | {"id": new_id("msg")}
    call = {"call_id": new_id("call"), "name": reply.tool}
    if isinstance(reply.arguments, str):
        call |= {"id": new_id("ctc"), "type": "custom_tool_call"}
        return call | {"input": reply.arguments}
    call |= {"id": new_id("fc"), "type": "function_call"}
    return call | {"arguments": json.dumps(reply.arguments)}


def events(response):
    begun = response | {"status": "in_progress", "output": [], "usage": None}
    yield "created", {"response": begun}
    yield "in_progress", {"response": begun}
    for index, item in enumerate(response["output"]):
        for kind, event in item_events(item):
            yield kind, event | {"output_index": index}
        yield "output_item.done", {"output_index": index, "item": item}
    yield "completed", {"response": response}


def item_events(item):
    at = {"item_id": item["id"]}
    begun = item | {"status": "in_progress"}
    match item:
        case {"type": "reasoning"}:
            yield "output_item.added", {"item": item | {"encrypted_content": None}}
        case {"type": "message", "content": [part]}:
            at |= {"content_index": 0}
            yield "output_item.added", {"item": begun | {"content": []}}
            yield "content_part.added", at | {"part": part | {"text": ""}}
            yield from deltas("output_text", at | {"logprobs": []}, part, "text")
            yield "content_part.done", at | {"part": part}
        case {"type": kind}:
            name = "arguments" if kind == "function_call" else "input"
            yield "output_item.added", {"item": begun | {name: ""}}
            yield from deltas(f"{kind}_{name}", at, item, name)


def deltas(kind, at, holder, name):
    for piece in pieces(holder[name]):
        yield f"{kind}.delta", at | {"delta": piece}
    yield f"{kind}.done", at | {name: holder[name]}


def frames(_prompt, response):
    for number, (kind, event) in enumerate(events(response)):
        event = {"type": f"response.{kind}", "sequence_number": number} | event
        yield f"event: response.{kind}\ndata: {json.dumps(event)}\n\n"
