"""Runs one prompt with the Python SDK, and prints each update as the SDK parsed it."""

import asyncio
import logging
import os
import sys

import acp
from acp import schema

logging.basicConfig(level=logging.WARNING)


class Client:
    async def session_update(self, session_id, update, **_):
        print(update.model_dump_json(by_alias=True, exclude_none=True))

    async def request_permission(self, options, **_):
        allowed = schema.AllowedOutcome(outcome="selected", option_id=options[0].option_id)
        return schema.RequestPermissionResponse(outcome=allowed)


async def main(cwd, prompt, *command):
    async with acp.spawn_agent_process(Client(), *command, env=dict(os.environ)) as (agent, _):
        await agent.initialize(protocol_version=1)
        session = await agent.new_session(cwd=cwd, mcp_servers=[])
        text = schema.TextContentBlock(type="text", text=prompt)
        response = await agent.prompt(session_id=session.session_id, prompt=[text])
        assert response.stop_reason == "end_turn", response


asyncio.run(main(*sys.argv[1:]))
