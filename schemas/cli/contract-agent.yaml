# yaml-language-server: $schema=../meta/command.schema.json
name: contract agent
summary: Be an ACP agent that plays contract cases as slash commands, with no driver.
description: Add it to an editor as an agent. `/report` says what the wire has shown.
flags:
  connect:
    {
      summary: Relay stdio to a running `contract run`. Drivers are given this form.,
      type: string,
      value: socket,
    }
