# yaml-language-server: $schema=../meta/command.schema.json
name: doctor
summary: Check the installation, and try real turns on your dsh.
description: The turns use a scripted model and a scratch home, so they cost nothing. With `--dsh`, that dsh has to pass the trial, and no other takes its place. The exit code is 1 if a check fails.
flags:
  json: { type: boolean, summary: Print JSON. }
  try-key:
    { type: boolean, summary: "Also try your key against DeepSeek, with a request for one token." }
settings: [dsh]
