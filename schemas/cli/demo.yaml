# yaml-language-server: $schema=../meta/command.schema.json
name: demo
summary: Watch dsh fix a failing test. It needs no key.
description: The model is a script, and all the rest is real. It runs in a scratch folder, which is removed afterwards.
settings: [dsh]
