# yaml-language-server: $schema=../meta/stored.schema.json
summary: What the user has always allowed in one project.
path: rules/<key of the project's folder>.json
version: 1
schema:
  type: object
  required: [project, rules]
  properties:
    project: { type: string, description: "The project's folder, or its main checkout." }
    rules: { type: array, items: { $ref: "#/$defs/Rule" } }
$defs:
  RuleAccess:
    type: string
    description: The wider sandbox that the rule allows. A rule covers only calls that ask for exactly this.
  Rule:
    oneOf:
      - description: Plain bash commands that start with these words, run in the workspace.
        type: object
        required: [kind, words]
        properties:
          kind: { const: prefix }
          words: { type: array, minItems: 1, items: { type: string } }
          access: { $ref: "#/$defs/RuleAccess" }
      - description: One exact command, in a folder that is relative to the session's.
        type: object
        required: [kind, tool, text, folder]
        properties:
          kind: { const: command }
          tool: { type: string }
          text: { type: string }
          folder: { type: string }
          access: { $ref: "#/$defs/RuleAccess" }
      - description: Edits to one file, or writing in one folder.
        type: object
        required: [kind, path]
        properties:
          kind: { enum: [file, folder] }
          path: { type: string }
          access: { $ref: "#/$defs/RuleAccess" }
      - description: One tool, with any arguments.
        type: object
        required: [kind, tool]
        properties:
          kind: { const: tool }
          tool: { type: string }
          access: { $ref: "#/$defs/RuleAccess" }
      - description: All edits in the workspace but those to protected files; or commands on a platform that cannot hide dsh's keys.
        type: object
        required: [kind]
        properties:
          kind: { enum: [edits, keys] }
          access: { $ref: "#/$defs/RuleAccess" }
example:
  project: /home/me/shop
  rules: [{ kind: prefix, words: [npm, test] }, { kind: edits }]
