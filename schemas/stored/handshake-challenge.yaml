# yaml-language-server: $schema=../meta/stored.schema.json
summary: >-
  The first line that a host sends to a launcher. The launcher proves that it may join by creating the file
  `proof-<challenge>` in the host's folder, which a sandboxed command cannot do.
path: wire
version: 1
schema:
  type: object
  required: [challenge]
  properties:
    challenge: { type: string, pattern: "^[0-9a-f-]{1,64}$" }
example: { challenge: 3b241101-e2bb-4255-8caf-4136c566a962 }
