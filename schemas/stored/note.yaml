# yaml-language-server: $schema=../meta/stored.schema.json
summary: An event that a replay needs and dsh does not log, such as the end of a command's output. Each line of the file is one.
path: notes/<session id>.v1.jsonl
version: 1
schema:
  type: object
  required: [after, event]
  properties:
    after:
      { description: "The `seq` of the logged event that came just before, or -1.", type: integer }
    event:
      description: One of schemas/dsh/events.yaml.
      type: object
      required: [type, data]
      properties: { type: { type: string }, data: { type: object } }
example:
  after: 17
  event: { type: bridge/output, data: { jobId: bash-1, text: "3 passed\n" } }
