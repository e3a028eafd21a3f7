# yaml-language-server: $schema=../meta/command.schema.json
name: contract list
summary: List the contract cases.
flags:
  json: { summary: "Print an array of the cases, with their conversations.", type: boolean }
  features:
    {
      summary: "Print a features file with every action and view field of a protocol, explained.",
      type: string,
      choices: [acp, mcp],
    }
