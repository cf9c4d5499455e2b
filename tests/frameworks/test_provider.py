"""The scripted provider must refuse a broken history, or the other tests prove little."""

from urllib.error import HTTPError

import pytest
from gateway import request
from provider import API_KEY, CLAUDE, GPT, says
from provider.model import seal

USER = {"role": "user", "content": "Hello."}
CALL = {"type": "function_call", "call_id": "1", "name": "f", "arguments": "{}"}
RESULT = {"type": "function_call_output", "call_id": "1", "output": "Done."}
REASONING = {"type": "reasoning", "summary": []}
THINKING = {"type": "thinking", "thinking": "", "signature": seal("", "another chat")}


def responses(*items, **fields):
    return "responses", {"model": GPT, "store": False, "input": [USER, *items]} | fields


def messages(block):
    history = [USER, {"role": "assistant", "content": [block]}, USER]
    return "messages", {"model": CLAUDE, "messages": history}


REFUSED = {
    "store must be false": responses(store=True),
    "previous_response_id was not found": responses(previous_response_id="resp_1"),
    "unknown field": responses(trigate={}),
    "unknown item": responses({"type": "item_reference", "id": "msg_1"}),
    "would run web_search itself": responses(tools=[{"type": "web_search"}]),
    "have no result": responses(CALL),
    "has no call": responses(RESULT),
    "without its reasoning": responses(CALL, RESULT),
    "has no encrypted_content": responses(REASONING, CALL, RESULT),
    "bound to a different conversation": messages(THINKING),
    "unknown block": messages({"type": "output_text", "text": "Hello."}),
}


@pytest.mark.parametrize("reason", REFUSED)
def test_it_refuses(provider, reason):
    route, body = REFUSED[reason]
    provider.will(says("Hello."), says("Hello."))
    with pytest.raises(HTTPError, match=reason):
        request(f"{provider.url}/v1/{route}", API_KEY, body)
