// Generated from schemas/mappings/updates.yaml by `npm run generate`. Do not edit.

import type { SessionEvent } from "../events.gen.ts";
import type { SessionView } from "../../handlers/acp/session-view.ts";
import { showPrompt } from "../../handlers/mappings/show-prompt.ts";
import { showJobEnd } from "../../handlers/mappings/show-job-end.ts";
import { streamDelta } from "../../handlers/mappings/stream-delta.ts";
import { commitMessage } from "../../handlers/mappings/commit-message.ts";
import { commitAttempt } from "../../handlers/mappings/commit-attempt.ts";
import { showRetry } from "../../handlers/mappings/show-retry.ts";
import { openCall } from "../../handlers/mappings/open-call.ts";
import { closeCall } from "../../handlers/mappings/close-call.ts";
import { openInnerCall } from "../../handlers/mappings/open-inner-call.ts";
import { closeInnerCall } from "../../handlers/mappings/close-inner-call.ts";
import { locateEdit } from "../../handlers/mappings/locate-edit.ts";
import { trackJob } from "../../handlers/mappings/track-job.ts";
import { streamOutput } from "../../handlers/mappings/stream-output.ts";
import { settleJob } from "../../handlers/mappings/settle-job.ts";
import { abandonCards } from "../../handlers/mappings/abandon-cards.ts";
import { changeDirectory } from "../../handlers/mappings/change-directory.ts";
import { adoptChild } from "../../handlers/mappings/adopt-child.ts";
import { followChild } from "../../handlers/mappings/follow-child.ts";
import { clearPlan } from "../../handlers/mappings/clear-plan.ts";
import { endTurn } from "../../handlers/mappings/end-turn.ts";
import { showCommand } from "../../handlers/mappings/show-command.ts";
import { showCommandReply } from "../../handlers/mappings/show-command-reply.ts";
import { failCompaction } from "../../handlers/mappings/fail-compaction.ts";
import { showUsage } from "../../handlers/mappings/show-usage.ts";
import { showPickers } from "../../handlers/mappings/show-pickers.ts";

export function project({ type, data }: SessionEvent, view: SessionView): void {
  switch (type) {
    case "user/message":
      if (data.source?.kind === "user") {
        showPrompt(data, view);
      }
      if (data.source?.kind === "tool-jobs") {
        showJobEnd(data, view);
      }
      if (data.source?.kind === "goal") {
        view.send({
          sessionUpdate: "notice",
          severity: "info",
          title: `Goal round ${data.source?.round ?? ""}`,
        });
      }
      return;
    case "bridge/delta":
      streamDelta(data, view);
      return;
    case "assistant/message":
      commitMessage(data, view);
      return;
    case "assistant/attempt":
      commitAttempt(data, view);
      return;
    case "llm/retry":
      showRetry(data, view);
      return;
    case "tool/call":
      openCall(data, view);
      return;
    case "tool/result":
      closeCall(data, view);
      return;
    case "tool/ptc-dispatch-start":
      openInnerCall(data, view);
      return;
    case "tool/ptc-dispatch":
      closeInnerCall(data, view);
      return;
    case "bridge/edit":
      locateEdit(data, view);
      return;
    case "job/registered":
      trackJob(data, view);
      return;
    case "bridge/output":
      streamOutput(data, view);
      return;
    case "job/settled":
      settleJob(data, view);
      return;
    case "session/end-seed":
      abandonCards(data, view);
      return;
    case "working-directory/change":
      changeDirectory(data, view);
      return;
    case "subagent/catalog":
      adoptChild(data, view);
      return;
    case "bridge/child":
      followChild(data, view);
      return;
    case "turn/start":
      clearPlan(data, view);
      return;
    case "turn/end":
      endTurn(data, view);
      return;
    case "todo/write":
      view.send({
        sessionUpdate: "plan",
        entries: data.todos.map((item) => ({
          content: item.content,
          status: item.status,
          priority: "medium",
        })),
      });
      return;
    case "session/title":
      view.send({ sessionUpdate: "session_info_update", title: data.title });
      return;
    case "command/run":
      showCommand(data, view);
      return;
    case "command/done":
      showCommandReply(data, view);
      return;
    case "compaction/start":
      view.send({
        sessionUpdate: "compaction_update",
        compactionId: data.compactionId,
        status: "in_progress",
      });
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
      failCompaction(data, view);
      return;
    case "bridge/notice":
      view.send({
        sessionUpdate: "notice",
        severity: "warning",
        title: data.title,
        description: data.description,
      });
      return;
    case "bridge/usage":
      showUsage(data, view);
      return;
    case "bridge/pickers":
      showPickers(data, view);
      return;
    case "bridge/commands":
      view.send({ sessionUpdate: "available_commands_update", availableCommands: data.commands });
      return;
  }
}
