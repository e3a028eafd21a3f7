# yaml-language-server: $schema=../meta/stored.schema.json
summary: What the user was last told of why the pinned dsh runs, so that it is said once.
path: told.json
version: 1
schema:
  type: object
  required: [byProtocol]
  properties:
    byProtocol: { type: object, additionalProperties: { type: string } }
example:
  byProtocol: { acp: Your dsh 0.1.5 (/usr/local/bin/dsh) is too old. }
