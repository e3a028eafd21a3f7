import type { SettingKey } from "../../generated/settings.gen.ts";

export interface Argument {
  name: string;
  /** Its name in the command's options. */
  field: string;
  required?: boolean;
  choices?: string[];
}

export interface Flag {
  field: string;
  type: "boolean" | "string" | "number";
  short?: string;
  choices?: string[];
  multiple?: boolean;
  default?: string | number;
}

/** A row of the generated dispatcher. */
export interface Command<Options> {
  words: string[];
  help: string;
  arguments: Argument[];
  trailing?: Argument;
  flags: Record<string, Flag>;
  settingFlags: Record<string, { key: SettingKey; type: "boolean" | "string"; multiple?: boolean }>;
  /** `run` resolves to the exit code. Commands load on demand, so that none slows another's start. */
  load(): Promise<{ run: (options: Options) => Promise<number> }>;
}
