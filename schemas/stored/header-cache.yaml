# yaml-language-server: $schema=../meta/stored.schema.json
summary: The header of each of dsh's logs, by the session's id and the file's identity. It is rebuilt if it is lost or damaged.
path: headers.json
version: 1
schema:
  type: object
  required: [headers]
  properties:
    headers: { type: object, additionalProperties: { $ref: "#/$defs/Heading" } }
$defs:
  Heading:
    type: object
    required: [createdAt]
    properties:
      cwd: { type: string }
      createdAt: { type: number }
      origin: { type: string }
example:
  headers:
    "session-1:8127:1767225600000": { cwd: /work/shop, createdAt: 1767225600000 }
