# yaml-language-server: $schema=../meta/command.schema.json
name: contract run
summary: Test a client through its driver, or an ACP agent.
description: Needs no dsh and no key. Exits with 0 if every case that ran passed, 1 on a failure or if nothing ran, and 2 on misuse.
flags:
  features:
    {
      summary: "What the driver can do and report. `contract list --features acp` prints the default.",
      type: string,
      value: file,
    }
  known-failures:
    { summary: "Ids of cases that still run, and have to fail.", type: string, value: file }
  case:
    {
      summary: "Only this case, or those under it, such as `permission`.",
      type: string,
      value: id,
      multiple: true,
    }
  slow: { summary: Also run the cases that take most of a minute., type: boolean }
  jobs: { summary: How many drivers run at once., type: number, value: count, default: 4 }
  timeout:
    {
      summary: How long a step may take. Starting a process gets four times that.,
      type: number,
      value: seconds,
      default: 5,
    }
  html: { summary: Write the report as one HTML file., type: string, value: file }
  junit: { summary: Write the report as JUnit XML., type: string, value: file }
  json: { summary: Write the outcomes as JSON., type: string, value: file }
  agent:
    {
      summary: "The command is an ACP agent, to be probed. Its model gets a few dozen short prompts.",
      type: boolean,
    }
  destructive:
    {
      summary: "With --agent, also probe `logout`, and `session/delete` with a bad id.",
      type: boolean,
    }
trailing: { name: command, summary: "The driver, or with --agent the agent.", required: true }
