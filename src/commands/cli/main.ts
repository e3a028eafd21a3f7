import { COMMANDS, HELP } from "../../generated/commands.gen.ts";
import { VERSION } from "../../package.ts";
import { BridgeError } from "../../support/errors.ts";
import { log } from "../../support/log.ts";
import { redactor } from "../../support/secrets.ts";
import { parseOptions } from "./parse-options.ts";

async function main(args: string[]): Promise<number> {
  if (args[0] === "help") return main([...args.slice(1), "--help"]);
  const ownArgs = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  const has = (...flags: string[]) => flags.some((flag) => ownArgs.includes(flag));
  const [command] = COMMANDS.filter(({ words }) => words.every((word, i) => word === args[i])).sort(
    (a, b) => b.words.length - a.words.length,
  );

  // Paseo appends --version to the whole launch command.
  if (has("--version", "-v")) console.log(VERSION);
  else if (has("--help", "-h")) console.log(command?.help ?? HELP);
  else if (command) {
    const options = parseOptions(command, args.slice(command.words.length));
    return (await command.load()).run(options);
  } else {
    const problem =
      args.length === 0 ? "Name a command." : `'${ownArgs.join(" ")}' is not a command.`;
    throw new BridgeError("invalid_usage", `${problem}\n\n${HELP}`);
  }
  return 0;
}

function fail(error: unknown): number {
  const { code, message } = BridgeError.from(error);
  // It may quote a key that was typed in the wrong place, and editors keep stderr as a log.
  log(redactor(process.env)(message));
  return code === "invalid_usage" || code === "invalid_setting" ? 2 : 1;
}

void main(process.argv.slice(2))
  .catch(fail)
  .then((code) => (process.exitCode = code));
