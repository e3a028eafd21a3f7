# yaml-language-server: $schema=../meta/stored.schema.json
summary: The extra folders that each session was last opened with, for listings. It grants no access.
path: extra-folders.json
version: 1
schema:
  type: object
  required: [sessions]
  properties:
    sessions:
      description: The latest changed last.
      type: array
      items:
        type: object
        required: [id, folders]
        properties:
          id: { type: string }
          folders: { type: array, items: { type: string } }
example:
  sessions: [{ id: session-1, folders: [/work/library] }]
