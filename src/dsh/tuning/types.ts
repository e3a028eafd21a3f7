// The private shapes in dsh that tuning reaches into.

export type Chunk = { type: string } & Record<string, unknown>;
export type Chunks = AsyncIterable<Chunk>;

/** Gives the `meta` that is logged with a call's result. The model never sees it. */
export type Present = (args: unknown, value: object) => object;

export interface Tool {
  name: string;
  output: { presentationMeta?: Present };
}

export interface DomainSpec {
  name: string;
  version: number;
  tables: { sessions: { valueSchema: { parse(record: unknown): unknown } } };
}

export interface StorageUnit {
  putRecord(table: string, key: string, record: unknown): Promise<void>;
  close(): Promise<void>;
}
