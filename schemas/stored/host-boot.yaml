# yaml-language-server: $schema=../meta/stored.schema.json
summary: >-
  Written by the launcher that starts a shared host. If that launcher is killed while dsh boots,
  the next one waits for this host, and does not start a second.
path: hosts/<id>/boot.json
version: 1
schema:
  type: object
  required: [target, startedAt]
  properties:
    target:
      description: The id of the process, or of its group with a minus sign.
      type: integer
    startedAt: { description: In milliseconds since 1970., type: number }
example: { target: -4242, startedAt: 1799053200000 }
