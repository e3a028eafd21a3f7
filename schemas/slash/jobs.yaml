# yaml-language-server: $schema=../meta/slash-command.schema.json
name: jobs
summary: List the commands that are running, or stop one
description: The model is told of a stop at its next step. A calling agent can stop only what agents started.
input: { hint: "[stop <job> | stop all]", pattern: "stop\\s+\\S+" }
skipsQueue: true
examples: [/jobs, /jobs stop bash-9bfd, /jobs stop all]
