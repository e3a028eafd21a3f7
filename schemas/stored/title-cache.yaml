# yaml-language-server: $schema=../meta/stored.schema.json
summary: What a listing shows of each session, by its id. It is rebuilt if it is lost or damaged.
path: titles.json
version: 1
schema:
  type: object
  required: [summaries]
  properties:
    summaries: { type: object, additionalProperties: { $ref: "#/$defs/Summary" } }
$defs:
  Summary:
    type: object
    required: [hasTurns]
    properties:
      revision: { description: How the log's file looked when it was read., type: string }
      title: { type: string }
      hasTurns: { type: boolean }
example:
  summaries:
    session-1: { revision: "8127:4096:1767225600000", title: Fix the cart, hasTurns: true }
