# yaml-language-server: $schema=../meta/stored.schema.json
summary: The port that MCP over HTTP last listened on, which is tried first next time.
path: mcp-http.json
version: 1
schema:
  type: object
  required: [port]
  properties:
    port: { type: integer, minimum: 0, maximum: 65535 }
example: { port: 41873 }
