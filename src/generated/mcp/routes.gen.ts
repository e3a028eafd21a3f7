// Generated from schemas/mcp/ by `npm run generate`. Do not edit.

import { answerQuestion } from "../../handlers/mcp/tools/answer-question.ts";
import { applyChanges } from "../../handlers/mcp/tools/apply-changes.ts";
import { archiveSession } from "../../handlers/mcp/tools/archive-session.ts";
import { createSession } from "../../handlers/mcp/tools/create-session.ts";
import { discardChanges } from "../../handlers/mcp/tools/discard-changes.ts";
import { getChanges } from "../../handlers/mcp/tools/get-changes.ts";
import { getMessages } from "../../handlers/mcp/tools/get-messages.ts";
import { getQuestions } from "../../handlers/mcp/tools/get-questions.ts";
import { getSession } from "../../handlers/mcp/tools/get-session.ts";
import { getStatus } from "../../handlers/mcp/tools/get-status.ts";
import { getTurnResult } from "../../handlers/mcp/tools/get-turn-result.ts";
import { listClientSessions } from "../../handlers/mcp/tools/list-client-sessions.ts";
import { listModels } from "../../handlers/mcp/tools/list-models.ts";
import { listModes } from "../../handlers/mcp/tools/list-modes.ts";
import { listPermissions } from "../../handlers/mcp/tools/list-permissions.ts";
import { listSessions } from "../../handlers/mcp/tools/list-sessions.ts";
import { listWorkspaces } from "../../handlers/mcp/tools/list-workspaces.ts";
import { removeWorkspace } from "../../handlers/mcp/tools/remove-workspace.ts";
import { run } from "../../handlers/mcp/tools/run.ts";
import { sendMessage } from "../../handlers/mcp/tools/send-message.ts";
import { setMode } from "../../handlers/mcp/tools/set-mode.ts";
import { setModel } from "../../handlers/mcp/tools/set-model.ts";
import { setPermission } from "../../handlers/mcp/tools/set-permission.ts";
import { stopClientSessions } from "../../handlers/mcp/tools/stop-client-sessions.ts";
import { stopSession } from "../../handlers/mcp/tools/stop-session.ts";
import { wait } from "../../handlers/mcp/tools/wait.ts";
import { watch } from "../../handlers/mcp/tools/watch.ts";
import { route } from "../../handlers/mcp/route.ts";

export const ROUTES = new Map([
  route("dsh_answer_question", answerQuestion),
  route("dsh_apply_changes", applyChanges),
  route("dsh_archive_session", archiveSession),
  route("dsh_create_session", createSession),
  route("dsh_discard_changes", discardChanges),
  route("dsh_get_changes", getChanges),
  route("dsh_get_messages", getMessages),
  route("dsh_get_questions", getQuestions),
  route("dsh_get_session", getSession),
  route("dsh_get_status", getStatus),
  route("dsh_get_turn_result", getTurnResult),
  route("dsh_list_client_sessions", listClientSessions),
  route("dsh_list_models", listModels),
  route("dsh_list_modes", listModes),
  route("dsh_list_permissions", listPermissions),
  route("dsh_list_sessions", listSessions),
  route("dsh_list_workspaces", listWorkspaces),
  route("dsh_remove_workspace", removeWorkspace),
  route("dsh_run", run),
  route("dsh_send_message", sendMessage),
  route("dsh_set_mode", setMode),
  route("dsh_set_model", setModel),
  route("dsh_set_permission", setPermission),
  route("dsh_stop_client_sessions", stopClientSessions),
  route("dsh_stop_session", stopSession),
  route("dsh_wait", wait),
  route("dsh_watch", watch),
]);
