# yaml-language-server: $schema=../meta/mcp-tool.schema.json
name: dsh_get_changes
title: Get the changes
description: >-
  Get a patch of what a session, or one turn of it, changed on disk with any tool, command or
  subagent. Ignored files are left out unless a file tool wrote them. `git apply` takes the patch.
essential: Get the diff of all that a session changed.
effect: reads
input:
  required: [session_id]
  properties:
    session_id: { $ref: SessionId }
    turn: { $ref: TurnNumber, description: "Only this turn. By default, the whole session." }
    request_id:
      {
        $ref: RequestId,
        description: "In place of `turn`: all the turns that this message led to.",
      }
    max_chars:
      {
        type: integer,
        minimum: 200,
        maximum: 40000,
        default: 16000,
        description: The most diff to return at once.,
      }
    cursor:
      {
        type: string,
        pattern: "^\\d+:\\d+$",
        essential: true,
        description: The next_cursor of the page before.,
      }
output:
  include: [ChangedFiles]
  properties:
    session_id: { $ref: ItsSessionId }
    diff: { type: string, essential: true, description: The pages join into one diff. }
    diff_root:
      {
        type: string,
        description: "Where the patch's paths start: the top of the repository, or else the workspace.",
      }
    next_cursor: { $ref: NextCursor, essential: true }
    has_more: { $ref: HasMore }
errors: [session_not_found, turn_not_found, request_not_found]
examples:
  - given: turn
    arguments: { session_id: $session }
    result:
      files_changed: [{ path: hello.txt, change: created }]
      diff: "diff --git a/hello.txt b/hello.txt\nnew file mode 100644\n--- /dev/null\n+++ b/hello.txt\n@@ -0,0 +1,1 @@\n+Hello\n"
      has_more: false
