// Generated from schemas/mcp/shared/clients.yaml by `npm run generate`. Do not edit.

export interface ClientLimits {
  name?: string;
  from_version?: string;
  wait_seconds: number;
  result_bytes?: number;
}

/** The last row has no name, and stands for every other client. */
export const CLIENT_LIMITS: ClientLimits[] = [
  { name: "claude-code", wait_seconds: 110, result_bytes: 48000 },
  { name: "codex-mcp-client", from_version: "0.177.0", wait_seconds: 240, result_bytes: 10000 },
  { name: "codex-mcp-client", wait_seconds: 50, result_bytes: 10000 },
  { name: "opencode", from_version: "1.19.0", wait_seconds: 120, result_bytes: 48000 },
  { wait_seconds: 50 },
];
