# yaml-language-server: $schema=../meta/command.schema.json
name: watch
summary: Show what a session is doing, until its work ends.
description: It only reads, so leaving with Ctrl-C stops nothing.
arguments:
  - name: session
    summary: "An id, as `status` shows. By default the latest session that is running, or else the latest."
flags:
  follow: { type: boolean, short: f, summary: "Stay for later messages too, until Ctrl-C." }
  json: { type: boolean, summary: Print each step as a line of JSON. }
settings: [dsh, share, profile]
