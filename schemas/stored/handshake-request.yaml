# yaml-language-server: $schema=../meta/stored.schema.json
summary: The launcher's answer to the challenge. It asks for one service, which then has the connection.
path: wire
version: 1
schema:
  type: object
  required: [service, params]
  properties:
    service: { description: "Such as `acp`, `mcp`, `status` or `stop`.", type: string }
    params: { type: object }
    launch: { $ref: "#/$defs/LaunchMessage" }
    identity:
      description: >-
        Everything in which launchers must agree to share a host, by the name of each part.
        A host that has another identity closes the connection. The launcher that started the host sends none.
      type: object
      additionalProperties: { type: string }
$defs:
  LaunchMessage:
    description: What one launcher brings to the host. It never reaches another launcher's sessions.
    type: object
    required: [settings, env, command]
    properties:
      settings: { description: "Its settings whose scope is `client`.", type: object }
      env:
        description: The client's whole environment, secrets included.
        type: object
        additionalProperties: { type: string }
      cwd:
        description: The launcher's working folder. A client that comes over HTTP has none.
        type: string
      command:
        description: The absolute command line that starts the CLI.
        type: array
        items: { type: string }
      commandEnv:
        description: What that command needs to find the same dsh.
        type: object
        additionalProperties: { type: string }
example:
  service: acp
  params: {}
  launch:
    settings: { permission_mode: ask }
    env: { PATH: /usr/bin }
    cwd: /home/me/project
    command: [/usr/bin/node, /usr/lib/node_modules/dsh-bridge/dist/cli.js]
  identity: { the variable HTTPS_PROXY: "http://proxy:3128" }
