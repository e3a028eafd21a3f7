// Generated from schemas/mappings/updates.yaml by `npm run generate`. Do not edit.

import type { SessionEvent } from "../events.gen.ts";
import type { SessionView } from "../../handlers/acp/session-view.ts";
import * as prompts from "../../handlers/mappings/prompts.ts";
import * as jobs from "../../handlers/mappings/jobs.ts";
import * as subagents from "../../handlers/mappings/subagents.ts";
import * as answers from "../../handlers/mappings/answers.ts";
import * as calls from "../../handlers/mappings/calls.ts";
import * as changes from "../../handlers/mappings/changes.ts";
import * as session from "../../handlers/mappings/session.ts";
import * as turns from "../../handlers/mappings/turns.ts";

export function project({ type, data }: SessionEvent, view: SessionView): void {
  switch (type) {
    case "user/message":
      if (data.source?.kind === "user") {
        prompts.showPrompt(data, view);
      }
      if (data.source?.kind === "dsh-bridge") {
        prompts.noteAttachments(data, view);
      }
      if (data.source?.kind === "tool-jobs") {
        jobs.showJobEnd(data, view);
      }
      if (data.source?.kind === "goal") {
        view.send({
          sessionUpdate: "notice",
          severity: "info",
          title: `Goal round ${data.source?.round ?? ""}`,
        });
      }
      if (view.capabilities.subagents) {
        subagents.showAgentMessage(data, view);
      }
      return;
    case "bridge/delta":
      answers.streamDelta(data, view);
      return;
    case "assistant/message":
      answers.commitMessage(data, view);
      return;
    case "assistant/attempt":
      answers.commitAttempt(data, view);
      return;
    case "llm/retry":
      answers.showRetry(data, view);
      return;
    case "tool/call":
      calls.openCall(data, view);
      return;
    case "tool/result":
      calls.closeCall(data, view);
      return;
    case "tool/ptc-dispatch-start":
      calls.openInnerCall(data, view);
      return;
    case "tool/ptc-dispatch":
      calls.closeInnerCall(data, view);
      return;
    case "bridge/edit":
      calls.locateEdit(data, view);
      return;
    case "bridge/verdict":
      calls.closeCheck(data, view);
      return;
    case "bridge/checkpoint":
      changes.showCheckpoint(data, view);
      return;
    case "job/registered":
      jobs.trackJob(data, view);
      return;
    case "bridge/output":
      jobs.streamOutput(data, view);
      return;
    case "job/settled":
      jobs.settleJob(data, view);
      return;
    case "session/end-seed":
      calls.abandonCards(data, view);
      return;
    case "working-directory/change":
      session.changeDirectory(data, view);
      return;
    case "subagent/catalog":
      subagents.adoptChild(data, view);
      return;
    case "bridge/child":
      subagents.followChild(data, view);
      return;
    case "turn/start":
      turns.clearFinishedTodos(data, view);
      return;
    case "turn/end":
      turns.endTurn(data, view);
      return;
    case "todo/write":
      turns.showTodos(data, view);
      return;
    case "session/title":
      view.send({ sessionUpdate: "session_info_update", title: data.title });
      return;
    case "command/run":
      prompts.showCommand(data, view);
      return;
    case "command/done":
      prompts.showCommandReply(data, view);
      return;
    case "bridge/reply":
      prompts.showOwnCommand(data, view);
      return;
    case "bridge/diffs":
      prompts.showDiffs(data, view);
      return;
    case "compaction/start":
      turns.startCompaction(data, view);
      return;
    case "compaction/summary":
      view.send({
        sessionUpdate: "compaction_update",
        compactionId: data.compactionId,
        status: "completed",
        summary: data.summary.map((item) => ({ type: "text", text: `${item.text ?? ""}` })),
      });
      return;
    case "compaction/end":
      turns.endCompaction(data, view);
      return;
    case "bridge/notice":
      view.send({
        sessionUpdate: "notice",
        severity: "warning",
        title: data.title,
        description: data.description,
      });
      return;
    case "bridge/stopped":
      jobs.showStoppedWork(data, view);
      return;
    case "bridge/damage":
      session.showDamage(data, view);
      return;
    case "bridge/usage":
      session.showUsage(data, view);
      return;
    case "bridge/pickers":
      session.showPickers(data, view);
      return;
    case "bridge/commands":
      view.send({ sessionUpdate: "available_commands_update", availableCommands: data.commands });
      return;
  }
}
