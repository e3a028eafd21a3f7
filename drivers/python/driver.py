"""An editor with no window, on the Python SDK. It shows what the SDK has parsed."""

import asyncio
import json
import sys
from collections import defaultdict
from importlib.metadata import version
from pathlib import Path

import acp
from acp import schema

PACKAGE = "agent-client-protocol"
CAPABILITIES = {
    "fs": {"readTextFile": True, "writeTextFile": True},
    "elicitation": {"form": {}},
    "session": {"notices": {}, "compaction": {}},
    "plan": {},
    "subagents": {},
    "_meta": {"terminal_output": True},
}
TEXTS = {
    "user_message_chunk": ("user", "prompts"),
    "agent_message_chunk": ("agent", "answer"),
    "agent_thought_chunk": ("thought", "thought"),
}
# The SDK's method for each action, and what the agent must have advertised for it.
REQUESTS = {
    "new": ("new_session", ""),
    "load": ("load_session", "loadSession"),
    "resume": ("resume_session", "sessionCapabilities.resume"),
    "fork": ("fork_session", "sessionCapabilities.fork"),
    "list": ("list_sessions", "sessionCapabilities.list"),
    "close": ("close_session", "sessionCapabilities.close"),
    "delete": ("delete_session", "sessionCapabilities.delete"),
    "rename": ("set_session_title", "sessionCapabilities.title"),
    "set_mode": ("set_session_mode", ""),
    "set_option": ("set_config_option", ""),
    "sign_in": ("authenticate", ""),
    "sign_out": ("logout", "auth.logout"),
    "account": ("auth_status", "auth.status"),
}


def plain(model):
    return model.model_dump(mode="json", by_alias=True, exclude_none=True) if model else {}


def diffs_in(content):
    return [item for item in content if item["type"] == "diff"]


class Thread:
    def __init__(self):
        self.view = {"order": [], "prompts": "", "answer": "", "thought": "", "notices": []}
        self.cards, self.plans, self.compactions, self.subagents = {}, {}, {}, {}
        self.requests = {"permissions": [], "forms": []}

    def apply(self, update):
        match kind := update["sessionUpdate"]:
            case _ if kind in TEXTS:
                self.add_text(*TEXTS[kind], update["content"].get("text", ""))
            case "tool_call":
                self.view["order"].append("tool")
                self.cards[update["toolCallId"]] = {"status": "pending", "terminal": ""}
                self.update_card(update)
            case "tool_call_update" if update["toolCallId"] in self.cards:
                self.update_card(update)
            case "plan":
                self.view["plan"] = update["entries"]
            case "plan_update":
                self.plans[update["plan"]["planId"]] = update["plan"].get("entries", [])
            case "plan_removed":
                self.plans.pop(update["planId"], None)
            case "available_commands_update":
                self.view["commands"] = [command["name"] for command in update["availableCommands"]]
            case "current_mode_update":
                self.view["mode"] = update["currentModeId"]
            case "config_option_update":
                self.set_pickers(update)
            case "session_info_update" if "title" in update:
                self.view["title"] = update["title"]
            case "usage_update":
                self.view["usage"] = update
            case "notice":
                self.view["notices"].append(update["title"])
            case "compaction_update":
                self.compactions[update["compactionId"]] = update["status"]
            case "subagent_update" if "title" in update:
                self.subagents[update["sessionId"]] = update["title"]

    def add_text(self, role, field, text):
        if self.view["order"][-1:] != [role]:
            self.view["order"].append(role)
        self.view[field] += text

    def update_card(self, update):
        card, meta = self.cards[update["toolCallId"]], update.get("_meta", {})
        card.update({key: update[key] for key in ("title", "kind", "status", "locations") if key in update})
        if "content" in update:
            card["text"] = "".join(item.get("content", {}).get("text", "") for item in update["content"])
            card["diffs"] = diffs_in(update["content"])
        card["terminal"] += meta.get("terminal_output", {}).get("data", "")
        if end := meta.get("terminal_exit"):
            card["exit"] = end.get("signal") or end.get("exit_code")

    def set_pickers(self, state):
        if "modes" in state:
            self.view["mode"] = state["modes"]["currentModeId"]
        if "configOptions" in state:
            self.view["options"] = [{"id": o["id"], "value": o["currentValue"]} for o in state["configOptions"]]

    async def ask(self, kind, shown):
        request = (shown, asyncio.get_running_loop().create_future())
        self.requests[kind].append(request)
        try:
            return await request[1]
        finally:
            self.requests[kind].remove(request)

    def look(self):
        return self.view | {
            "plan": self.view.get("plan") or [entry for plan in self.plans.values() for entry in plan],
            "cards": list(self.cards.values()),
            "compactions": list(self.compactions.values()),
            "subagents": list(self.subagents.values()),
            "permissions": [shown for shown, _ in self.requests["permissions"]],
            "form": next((shown for shown, _ in self.requests["forms"]), None),
        }


class Editor:
    def __init__(self):
        self.view = {"connection": "starting"}
        self.threads = defaultdict(Thread)
        self.tasks = []

    async def session_update(self, session_id, update, **_):
        self.threads[session_id].apply(plain(update))

    async def auth_status_update(self, state, **_):
        self.view["account"] = state

    async def request_permission(self, session_id, tool_call, options, **_):
        thread, call = self.threads[session_id], plain(tool_call)
        shown = {
            "title": call.get("title") or thread.cards.get(call["toolCallId"], {}).get("title"),
            "options": [option.name for option in options],
            "diffs": diffs_in(call.get("content", [])),
        }
        return {"outcome": await thread.ask("permissions", shown)}

    async def create_elicitation(self, message, mode, **_):
        form = plain(mode)
        shown = {"message": message, "fields": list(form["requestedSchema"]["properties"])}
        return await self.threads[form["sessionId"]].ask("forms", shown)

    async def read_text_file(self, path, line=None, limit=None, **_):
        lines = Path(path).read_text("utf-8").splitlines(keepends=True)[(line or 1) - 1 :]
        return {"content": "".join(lines[:limit])}

    async def write_text_file(self, path, content, **_):
        Path(path).write_text(content, "utf-8")
        return {}

    async def start(self, command, cwd):
        self.cwd = cwd
        async with acp.spawn_agent_process(self, *command, cwd=cwd, use_unstable_protocol=True) as (self.agent, process):
            try:
                hello = await self.agent.initialize(
                    acp.PROTOCOL_VERSION,
                    schema.ClientCapabilities.model_validate(CAPABILITIES),
                    schema.Implementation(name=f"{PACKAGE} (Python)", version=version(PACKAGE)),
                )
                self.offers = plain(hello.agent_capabilities)
                if hello.protocol_version == acp.PROTOCOL_VERSION:
                    self.view["connection"] = "ready"
                    await process.wait()
            finally:
                self.view["connection"] = "closed"

    async def request(self, action, **fields):
        method, gate = REQUESTS[action]
        offer = self.offers
        for key in filter(None, gate.split(".")):
            offer = offer.get(key, False) if offer else False
        if offer is False:
            raise RuntimeError(f"The agent does not advertise {gate}.")
        return plain(await getattr(self.agent, method)(**fields))

    async def act(self, action, fields):
        session_id = fields.get("session_id")
        thread = self.threads[session_id]
        match action:
            case "start":
                await self.start(**fields)
            case "new" | "load" | "resume" | "fork":
                if action == "load":
                    del self.threads[session_id]
                response = await self.request(action, cwd=self.cwd, mcp_servers=[], **fields)
                thread = self.threads[response.get("sessionId", session_id)]
                thread.set_pickers(response)
                thread.view["turn"] = "idle"
            case "prompt":
                thread.add_text("user", "prompts", fields["text"])
                thread.view["turn"] = "running"
                block = schema.TextContentBlock(type="text", text=fields["text"])
                try:
                    thread.view["turn"] = (await self.agent.prompt(session_id, [block])).stop_reason
                except Exception:
                    thread.view["turn"] = "failed"
                    raise
            case "cancel":
                await self.agent.cancel(session_id)
                for _, answer in thread.requests["permissions"]:
                    answer.set_result({"outcome": "cancelled"})
            case "choose":
                choice = {"outcome": "selected", "optionId": fields["option_id"]}
                thread.requests["permissions"][0][1].set_result(choice)
            case "submit":
                thread.requests["forms"][0][1].set_result({"action": "accept", "content": fields["content"]})
            case "decline":
                thread.requests["forms"][0][1].set_result({"action": "decline"})
            case "list":
                self.view["history"], page = [], {"nextCursor": None}
                while "nextCursor" in page:
                    page = await self.request("list", cursor=page["nextCursor"])
                    self.view["history"] += [session.get("title") for session in page["sessions"]]
            case "account":
                self.view["account"] = (await self.request(action))["state"]
            case _:
                thread.set_pickers(await self.request(action, **fields))
                if action == "set_mode":
                    thread.view["mode"] = fields["mode_id"]

    async def act_or_show_error(self, action, fields):
        try:
            await self.act(action, {key.replace("Id", "_id"): value for key, value in fields.items()})
        except Exception as error:
            self.view["error"] = str(error)


async def main():
    while line := await asyncio.to_thread(sys.stdin.buffer.readline):
        fields, reply = json.loads(line), {}
        action = fields.pop("do")
        if action == "start":
            editor = Editor()
        if action == "look":
            reply = editor.view | editor.threads[fields["sessionId"]].look()
        elif action == "stop":
            for task in editor.tasks:
                task.cancel()
        else:
            editor.tasks.append(asyncio.create_task(editor.act_or_show_error(action, fields)))
        print(json.dumps(reply), flush=True)


asyncio.run(main())
