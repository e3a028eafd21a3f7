# yaml-language-server: $schema=../meta/dsh-surface.schema.json
imports:
  /src/dsh/api/context.ts: [RawAgent]

services:
  attachments.saveFile:
    use: Stores an attachment that the model is to open with its tools.
    type: "(file: { data: Uint8Array; name: string }) => Promise<{}>"
  systemPrompt.section:
    use: Adds a client's system prompt.
    without: A client's system prompt is refused.
    type: "(section: { name: string; order: number; text: string; interpolate: false }) => () => void"
  systemPrompt.assemble:
    use: Finds out whether a preset's system prompt can be added to.
    without: A client's system prompt is refused.
    type: "(context: { scope: RawAgent; agent: RawAgent }) => Promise<{ sections: { name: string }[] }>"
