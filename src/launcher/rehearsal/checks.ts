import type { Script } from "../../support/scripted-model/server.ts";
import { oneLine } from "../../support/text.ts";
import { insist, STEPS } from "./story.ts";

/** The script would go on to claim success whatever its tools did, so each result is checked. */
export function checkTool(index: number, output: string): void {
  const { call, shows = "" } = STEPS[index] ?? {};
  insist(
    output.includes(shows),
    `dsh's ${call?.name} tool should have shown "${shows}", and gave: ${oneLine(output, 500) || "nothing"}`,
  );
}

/** Some versions of dsh accept a switch and ignore it, so this goes by what the model was sent. */
export function checkModel({ requests }: Pick<Script, "requests">, chosen: string): string {
  const stray = requests.find(({ model }) => !`/${chosen}`.endsWith(`/${model}`));
  insist(requests[0], "No request reached the scripted model.");
  insist(!stray, `The session switched to ${chosen}, yet dsh asked for ${stray?.model}.`);
  return requests[0].model;
}
