// Generated from schemas/mcp/ by `npm run generate`. Do not edit.

import { describe, test } from "vitest";
import { playExamples, playRefusals, TRANSPORTS } from "../support/tool-contract.ts";

describe.each(TRANSPORTS)("over %s", (transport) => {
  test("dsh_answer_question gives the results of its examples", () =>
    playExamples(transport, "dsh_answer_question"));
  test("dsh_answer_question refuses each wrong argument by name", () =>
    playRefusals(transport, "dsh_answer_question"));
  test("dsh_apply_changes gives the results of its examples", () =>
    playExamples(transport, "dsh_apply_changes"));
  test("dsh_apply_changes refuses each wrong argument by name", () =>
    playRefusals(transport, "dsh_apply_changes"));
  test("dsh_archive_session gives the results of its examples", () =>
    playExamples(transport, "dsh_archive_session"));
  test("dsh_archive_session refuses each wrong argument by name", () =>
    playRefusals(transport, "dsh_archive_session"));
  test("dsh_create_session gives the results of its examples", () =>
    playExamples(transport, "dsh_create_session"));
  test("dsh_create_session refuses each wrong argument by name", () =>
    playRefusals(transport, "dsh_create_session"));
  test("dsh_discard_changes gives the results of its examples", () =>
    playExamples(transport, "dsh_discard_changes"));
  test("dsh_discard_changes refuses each wrong argument by name", () =>
    playRefusals(transport, "dsh_discard_changes"));
  test("dsh_get_changes gives the results of its examples", () =>
    playExamples(transport, "dsh_get_changes"));
  test("dsh_get_changes refuses each wrong argument by name", () =>
    playRefusals(transport, "dsh_get_changes"));
  test("dsh_get_messages gives the results of its examples", () =>
    playExamples(transport, "dsh_get_messages"));
  test("dsh_get_messages refuses each wrong argument by name", () =>
    playRefusals(transport, "dsh_get_messages"));
  test("dsh_get_questions gives the results of its examples", () =>
    playExamples(transport, "dsh_get_questions"));
  test("dsh_get_questions refuses each wrong argument by name", () =>
    playRefusals(transport, "dsh_get_questions"));
  test("dsh_get_session gives the results of its examples", () =>
    playExamples(transport, "dsh_get_session"));
  test("dsh_get_session refuses each wrong argument by name", () =>
    playRefusals(transport, "dsh_get_session"));
  test("dsh_get_status gives the results of its examples", () =>
    playExamples(transport, "dsh_get_status"));
  test("dsh_get_status refuses each wrong argument by name", () =>
    playRefusals(transport, "dsh_get_status"));
  test("dsh_get_turn_result gives the results of its examples", () =>
    playExamples(transport, "dsh_get_turn_result"));
  test("dsh_get_turn_result refuses each wrong argument by name", () =>
    playRefusals(transport, "dsh_get_turn_result"));
  test("dsh_list_client_sessions gives the results of its examples", () =>
    playExamples(transport, "dsh_list_client_sessions"));
  test("dsh_list_client_sessions refuses each wrong argument by name", () =>
    playRefusals(transport, "dsh_list_client_sessions"));
  test("dsh_list_models gives the results of its examples", () =>
    playExamples(transport, "dsh_list_models"));
  test("dsh_list_models refuses each wrong argument by name", () =>
    playRefusals(transport, "dsh_list_models"));
  test("dsh_list_modes gives the results of its examples", () =>
    playExamples(transport, "dsh_list_modes"));
  test("dsh_list_modes refuses each wrong argument by name", () =>
    playRefusals(transport, "dsh_list_modes"));
  test("dsh_list_permissions gives the results of its examples", () =>
    playExamples(transport, "dsh_list_permissions"));
  test("dsh_list_permissions refuses each wrong argument by name", () =>
    playRefusals(transport, "dsh_list_permissions"));
  test("dsh_list_sessions gives the results of its examples", () =>
    playExamples(transport, "dsh_list_sessions"));
  test("dsh_list_sessions refuses each wrong argument by name", () =>
    playRefusals(transport, "dsh_list_sessions"));
  test("dsh_list_workspaces gives the results of its examples", () =>
    playExamples(transport, "dsh_list_workspaces"));
  test("dsh_list_workspaces refuses each wrong argument by name", () =>
    playRefusals(transport, "dsh_list_workspaces"));
  test("dsh_remove_workspace gives the results of its examples", () =>
    playExamples(transport, "dsh_remove_workspace"));
  test("dsh_remove_workspace refuses each wrong argument by name", () =>
    playRefusals(transport, "dsh_remove_workspace"));
  test("dsh_run gives the results of its examples", () => playExamples(transport, "dsh_run"));
  test("dsh_run refuses each wrong argument by name", () => playRefusals(transport, "dsh_run"));
  test("dsh_send_message gives the results of its examples", () =>
    playExamples(transport, "dsh_send_message"));
  test("dsh_send_message refuses each wrong argument by name", () =>
    playRefusals(transport, "dsh_send_message"));
  test("dsh_set_mode gives the results of its examples", () =>
    playExamples(transport, "dsh_set_mode"));
  test("dsh_set_mode refuses each wrong argument by name", () =>
    playRefusals(transport, "dsh_set_mode"));
  test("dsh_set_model gives the results of its examples", () =>
    playExamples(transport, "dsh_set_model"));
  test("dsh_set_model refuses each wrong argument by name", () =>
    playRefusals(transport, "dsh_set_model"));
  test("dsh_set_permission gives the results of its examples", () =>
    playExamples(transport, "dsh_set_permission"));
  test("dsh_set_permission refuses each wrong argument by name", () =>
    playRefusals(transport, "dsh_set_permission"));
  test("dsh_stop_client_sessions gives the results of its examples", () =>
    playExamples(transport, "dsh_stop_client_sessions"));
  test("dsh_stop_client_sessions refuses each wrong argument by name", () =>
    playRefusals(transport, "dsh_stop_client_sessions"));
  test("dsh_stop_session gives the results of its examples", () =>
    playExamples(transport, "dsh_stop_session"));
  test("dsh_stop_session refuses each wrong argument by name", () =>
    playRefusals(transport, "dsh_stop_session"));
  test("dsh_wait gives the results of its examples", () => playExamples(transport, "dsh_wait"));
  test("dsh_wait refuses each wrong argument by name", () => playRefusals(transport, "dsh_wait"));
  test("dsh_watch gives the results of its examples", () => playExamples(transport, "dsh_watch"));
  test("dsh_watch refuses each wrong argument by name", () => playRefusals(transport, "dsh_watch"));
});
