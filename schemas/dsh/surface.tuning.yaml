# yaml-language-server: $schema=../meta/dsh-surface.schema.json
# These only save time or memory. They apply on a tested dsh alone, and never beside dsh's web page.
imports:
  /src/dsh/api/context.ts: [Execution]
  /src/dsh/tuning/types.ts: [DomainSpec, StorageUnit, Tool]

services:
  tools.createSuccessResult:
    kind: tuning
    wrapped: true
    use: Bounds the time that dsh spends on the diff of a large edit.
    type: "(execution: Execution, tool: Tool, value: unknown) => unknown"
  storageDomain.open:
    kind: tuning
    wrapped: true
    use: Reads a session's cached totals when they are needed, and not all of them at boot.
    type: "(spec: DomainSpec) => Promise<unknown>"
  storageDomain.config:
    kind: tuning
    use: Finds where those totals are kept.
    type: "{ backend: string; routes: Record<string, string> }"
  storage.backend:
    kind: tuning
    use: Writes those totals.
    type: "{ get(name: string): { kv: { open(unit: object): Promise<StorageUnit> } } }"
  sessionPersistence.exists:
    kind: tuning
    wrapped: true
    use: Shortens the search of every project's folder for one log.
    type: "(path: string, ...rest: unknown[]) => Promise<unknown>"
  sessionPersistence.resolveGenerationInDirectory:
    kind: tuning
    wrapped: true
    use: Shortens the same search.
    type: "(path: string, ...rest: unknown[]) => Promise<unknown>"
  loader.await: { kind: tuning, use: Waits for rows that start late., type: "() => Promise<void>" }

profileRows:
  onDemand:
    kind: tuning
    use: Turned off until something configures them, since they are slow to load.
    ids: [llm-pi-ai, typert-loader, typert-gateway, remote-access]
  late:
    kind: tuning
    use: Started by the first slash command, or by a preset or plugin that waits for one of them.
    ids:
      - plugin-manager
      - config-editor
      - settings
      - otel
      - session-telemetry-otel
      - cordis-host-runner
      - cordis-inspect-providers
  afterBridge:
    kind: tuning
    use: Waits for the bridge, which keeps it from reading a file for every stored session.
    ids: [session-projection-cache]
