"""Runs a task with the Python SDK and prints each result as a line of JSON.

Usage: python-client.py WORKSPACE MESSAGE (URL TOKEN | -- COMMAND...)
"""

import asyncio
import json
import os
import sys

from mcp import Client, StdioServerParameters
from mcp.client.stdio import stdio_client
from mcp.client.streamable_http import create_mcp_http_client, streamable_http_client


def transport(first, *rest):
    if first == "--":
        return stdio_client(StdioServerParameters(command=rest[0], args=list(rest[1:]), env=dict(os.environ)))
    return streamable_http_client(first, http_client=create_mcp_http_client({"Authorization": f"Bearer {rest[0]}"}))


async def main(workspace, message, *server):
    async with Client(transport(*server)) as client:

        async def call(name, **arguments):
            result = await client.call_tool(name, arguments)
            assert not result.is_error, result.content
            print(json.dumps(result.structured_content))
            return result.structured_content

        await client.list_tools()
        asked = await call("dsh_run", workspace=workspace, message=message)
        session_id = asked["session_id"]
        call_id = asked["pending_questions"][0]["call_id"]
        answers = [{"id": "colour", "selected": ["Blue"]}]
        await call("dsh_answer_question", session_id=session_id, call_id=call_id, answers=answers)
        await call("dsh_wait", session_id=session_id, since=asked["cursor"])
        await call("dsh_get_changes", session_id=session_id)


asyncio.run(main(*sys.argv[1:]))
