// The host's packages that the bridge imports. They are peers: at run time each is the host's own copy.

declare module "@deepseek-ai/dsh-agent" {
  export function installModelSelection(agentCtx: unknown, selection: { current: unknown }): void;
}

declare module "@deepseek-ai/dsh-app-boot" {
  export interface Row {
    name: string;
    disabled?: unknown;
    config?: unknown;
  }
  export function resolveBundleDir(bin: string, name: string, anchor: string, dir: string): string;
  export function readProfileManifest(bin: string, dir: string): { dsh: { bundle: unknown } };
  export function bundlePatchPaths(dir: string, bundle: unknown): string[];
  export function loadOverlayPatches(bin: string, file: string): unknown[];
  export function loadOptionalPatches(bin: string, file: string): unknown[] | undefined;
  export function composeEntries(layers: unknown[][]): Row[];
}

declare module "@deepseek-ai/dsh-llm" {
  export function createUserMessage<Input extends object>(input: Input): Input & { id: string };
}

declare module "@deepseek-ai/dsh-mcp-client" {
  export const name: string;
  export const inject: string[];
  export function Config(config: object): object;
  export function apply(ctx: unknown, config: unknown): Promise<void>;
}

declare module "@deepseek-ai/dsh-session" {
  export const KNOWN_SESSION_EVENT_TYPES: ReadonlySet<string>;
  export function decodeSeqRanges(ranges: unknown): number[];
  export function interruptedTurnClosers<Event>(events: readonly Event[]): Event[];
  export function buildForkSeed<Event>(events: readonly Event[], boundary: number): Event[];
}

declare module "@deepseek-ai/dsh-user-questions" {
  export class UserQuestionError extends Error {
    constructor(message: string, code: string);
  }
}

declare module "@deepseek-ai/dsh-tool-ask-user" {
  export function apply(ctx: unknown): void;
}

declare module "@deepseek-ai/schemastery" {
  interface Schema {
    default(value: unknown): Schema;
    description(text: string): Schema;
    max(limit: number): Schema;
    min(limit: number): Schema;
    pattern(pattern: RegExp): Schema;
    required(): Schema;
    role(name: "secret"): Schema;
    step(size: number): Schema;
  }
  const z: Record<"boolean" | "number" | "string", () => Schema> & {
    array(item: Schema): Schema;
    dict(value: Schema): Schema;
    object(fields: Record<string, Schema>): Schema;
    union(values: string[]): Schema;
  };
  export default z;
}
