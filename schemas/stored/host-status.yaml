# yaml-language-server: $schema=../meta/stored.schema.json
summary: The result of the service `status`. It may come from a host of another release.
path: wire
version: 1
schema:
  type: object
  required: [version, shared, startedAt, clients, sessions]
  properties:
    version: { description: Of dsh-bridge., type: string }
    shared: { type: boolean }
    startedAt: { type: string }
    identity:
      description: A digest of each part of the identity that its launchers agree on.
      type: object
      additionalProperties: { type: string }
    dsh: { $ref: "#/$defs/RunningDsh" }
    clients:
      type: array
      items:
        type: object
        required: [name, protocol]
        properties:
          name: { type: string }
          protocol: { type: string }
    sessions:
      type: array
      items:
        type: object
        required: [id, cwd, running]
        properties:
          id: { type: string }
          cwd: { type: string }
          title: { type: string }
          running: { type: boolean }
          jobs:
            type: array
            items:
              type: object
              required: [id, label]
              properties: { id: { type: string }, label: { type: string } }
$defs:
  RunningDsh:
    description: The dsh that a launcher started.
    type: object
    required: [version, path, sharesHome]
    properties:
      version: { type: string }
      path: { type: string }
      notice:
        description: Why it is not simply the user's own dsh, in their own home.
        type: string
      sharesHome:
        description: Whether another version of dsh uses the same sessions.
        type: boolean
example:
  version: 0.1.0
  shared: true
  startedAt: 2027-01-04T09:00:00.000Z
  clients: [{ name: zed, protocol: acp }]
  sessions: [{ id: session-1, cwd: /home/me/project, running: false }]
