"""The official MCP client, given only a URL, signs in by OAuth. It then calls a tool for each line of standard input.

Usage: sign_in_to_mcp.py URL USER

Each line that it prints has the tool's result, and the access token that the client holds.
"""

import asyncio
import json
import sys

import httpx2
from mcp import Client
from mcp.client.oauth import BrowserAuth, ServerSettings
from mcp.client.streamable_http import streamable_http_client


async def main(url, user):
    async def sign_in(start):
        async with httpx2.AsyncClient(
            trust_env=False, follow_redirects=True
        ) as browser:
            form = (await browser.get(start)).raise_for_status()
            (await browser.post(form.url, data={"sub": user})).raise_for_status()

    # The mock provider does not advertise PKCE.
    settings = {url: ServerSettings(assume_pkce_support=True)}
    auth = BrowserAuth("tests", open_url=sign_in, server_settings=settings)
    http = httpx2.AsyncClient(auth=auth, trust_env=False)
    async with http, Client(streamable_http_client(url, http_client=http)) as client:
        while line := await asyncio.to_thread(sys.stdin.readline):
            result = await client.call_tool(*json.loads(line))
            tokens = await auth.for_server(url).get_tokens()
            reply = {"result": result.structured_content, "token": tokens.access_token}
            print(json.dumps(reply), flush=True)


asyncio.run(main(*sys.argv[1:]))
