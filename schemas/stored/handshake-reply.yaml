# yaml-language-server: $schema=../meta/stored.schema.json
summary: The host's answer to a request, which ends the handshake. It has the service's result, or an error.
path: wire
version: 1
schema:
  type: object
  properties:
    result: { type: [object, "null"] }
    error:
      type: object
      required: [code, message]
      properties:
        code: { type: string }
        message: { type: string }
example:
  { error: { code: join_refused, message: Joining this host takes write access to its folder. } }
