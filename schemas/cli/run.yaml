# yaml-language-server: $schema=../meta/command.schema.json
name: run
summary: Hand dsh a task in this folder, and print its reply.
description: Progress goes to stderr. Exits with 0 if the work ended normally and passed its checks, 1 if not, and 2 on misuse.
arguments:
  - name: task
    summary: What dsh should do. Text on stdin is added to it, or is the task if this is left out.
flags:
  verify:
    { type: string, value: command, summary: "Run this when the work ends, and fail if it does." }
  retries:
    { type: number, value: count, summary: How many times a failed --verify goes back to dsh. }
  isolate:
    { type: boolean, summary: "Work in a copy of the project, for `apply` or `discard` to settle." }
  apply: { type: boolean, summary: Merge an isolated task into the project if it passes. }
  session: { type: string, value: id, short: s, summary: Continue this session. }
  file: { type: string, value: path, short: f, multiple: true, summary: Attach a file or an image. }
  title: { type: string, value: text, summary: The title of a new session. }
  output-schema:
    { type: string, value: file, summary: Print the answer as JSON that matches this JSON Schema. }
  wait-for-jobs:
    {
      type: boolean,
      summary: "Also wait for commands that dsh left running, which otherwise are stopped.",
    }
  json: { type: boolean, summary: Print the whole result as JSON. }
  quiet: { type: boolean, short: q, summary: Show no progress. }
settings:
  [
    max_steps,
    max_tokens,
    max_seconds,
    max_cost,
    model,
    provider,
    preset,
    permission_mode,
    max_permission,
    writable_folders,
    pass_env,
    dsh,
    share,
    profile,
  ]
