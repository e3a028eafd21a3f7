# yaml-language-server: $schema=../meta/stored.schema.json
summary: An isolated task. While its work is unapplied, its copy of the project is in the folder of the same name.
path: isolated/<id>.json
version: 1
schema:
  type: object
  required: [sessionId, root, workspace, state, afterTurn]
  properties:
    sessionId: { type: string }
    root:
      {
        description: "What was copied: the workspace, or the repository that holds it.",
        type: string,
      }
    workspace: { description: The folder that the task was given., type: string }
    state: { enum: [unapplied, applied, discarded] }
    afterTurn:
      { description: The number of the last turn before the present copy was made., type: integer }
example:
  {
    sessionId: session-1,
    root: /work/shop,
    workspace: /work/shop/api,
    state: unapplied,
    afterTurn: 0,
  }
