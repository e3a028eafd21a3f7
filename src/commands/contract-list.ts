import { CASES } from "./contract/catalogue.ts";
import { outliveReader } from "./contract/report/stdout.ts";
import { featuresTemplate } from "./contract/run/features.ts";
import type { ContractListOptions } from "../generated/command-options.gen.ts";

export async function run({ json, features }: ContractListOptions): Promise<number> {
  outliveReader();
  const width = Math.max(...CASES.map(({ id }) => id.length));
  if (features) console.log(featuresTemplate(features));
  else if (json) console.log(JSON.stringify(CASES, undefined, 2));
  else {
    for (const { id, level, summary } of CASES) {
      console.log(`${id.padEnd(width)}  ${level.padEnd(13)}  ${summary}`);
    }
  }
  return 0;
}
