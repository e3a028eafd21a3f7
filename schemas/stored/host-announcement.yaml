# yaml-language-server: $schema=../meta/stored.schema.json
summary: Written by a host once it listens, and removed with its folder when it ends.
path: hosts/<id>/host.json
version: 1
schema:
  type: object
  required: [pid]
  properties:
    pid: { type: integer, minimum: 1 }
example: { pid: 4242 }
