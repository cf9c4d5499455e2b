"""Reads a history from standard input with an official SDK, and prints what it made of it.

Usage: read_messages.py openai|anthropic|langchain
"""

import json
import sys
from collections.abc import Iterator


def exhaust(value):
    """Pydantic checks an Iterable field only as it is iterated."""
    if isinstance(value, dict):
        return {key: exhaust(item) for key, item in value.items()}
    if isinstance(value, list | Iterator):
        return [exhaust(item) for item in value]
    return value


def validate(message_type, messages):
    from pydantic import TypeAdapter

    adapter = TypeAdapter(list[message_type])
    return exhaust(adapter.validate_python(messages))


def read(sdk, messages):
    if sdk == "openai":
        from openai.types.chat import ChatCompletionMessageParam

        return validate(ChatCompletionMessageParam, messages)
    if sdk == "anthropic":
        from anthropic.types import MessageParam

        return validate(MessageParam, messages)
    from langchain_core.messages import convert_to_messages

    return [message.model_dump() for message in convert_to_messages(messages)]


if __name__ == "__main__":
    json.dump(read(sys.argv[1], json.load(sys.stdin)), sys.stdout, default=repr)
