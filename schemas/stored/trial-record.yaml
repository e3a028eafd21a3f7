# yaml-language-server: $schema=../meta/stored.schema.json
summary: Whether one installation of dsh may run. Deleting it only costs another trial.
path: trials/<hash>.json
version: 1
schema:
  type: object
  required: [verdict]
  properties:
    verdict: { $ref: "#/$defs/Verdict" }
$defs:
  Verdict:
    type: object
    properties:
      version: { description: Left out if that dsh gave none., type: string }
      fault: { description: "Why it may not run, in words that follow its name.", type: string }
      retryAt:
        description: For a fault that may only have been a busy machine, when to try again.
        type: number
      isOnTrial:
        description: In a scratch home where this dsh is being judged, so that no other may take its place.
        type: boolean
example:
  verdict: { version: 0.2.4, fault: "failed its trial at a slash command: /goal gave nothing." }
