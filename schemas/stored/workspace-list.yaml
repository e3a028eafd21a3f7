# yaml-language-server: $schema=../meta/stored.schema.json
summary: The folders that MCP clients have worked in, and the sessions that they have archived.
path: workspaces.json
version: 1
schema:
  type: object
  required: [workspaces, hidden, archived]
  properties:
    workspaces:
      description: The latest used first.
      type: array
      items:
        type: object
        required: [id, path, title, sessionIds]
        properties:
          id: { type: string }
          path: { type: string }
          title: { type: string }
          sessionIds: { type: array, items: { type: string } }
    hidden:
      description: The workspaces of dsh's web page that were removed here.
      type: array
      items: { type: string }
    archived: { type: array, items: { type: string } }
example:
  workspaces: [{ id: workspace-1, path: /work/shop, title: shop, sessionIds: [session-1] }]
  hidden: []
  archived: [session-1]
