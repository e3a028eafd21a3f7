export const SECRET_NAME = /KEY|PASSWORD|SECRET|TOKEN/i;
const SECRET_SHAPE =
  /\bsk-[\w-]{8,}|(?<=\b(?:Bearer |(?:api[-_]?key|password|secret|token)["']? ?[:=] ?["']?))[^\s"',]{8,}/gi;

/** The part between `user:` and `@host`. */
const URL_PASSWORD = /(?<=:\/\/[^\s:/@]{0,256}:)[^\s/@]{1,1024}(?=@)/g;
const SHORTEST_SECRET = 8;
const MOST_REMEMBERED = 1000;

export const HIDDEN = "[hidden]";

const secretsIn = (env: NodeJS.ProcessEnv): string[] =>
  Object.entries(env).flatMap(([name, value = ""]) =>
    SECRET_NAME.test(name) && value.length >= SHORTEST_SECRET ? value : [],
  );

const redact = (text: string, secrets: string[]) =>
  secrets
    .reduce((rest, secret) => rest.replaceAll(secret, HIDDEN), text)
    .replace(URL_PASSWORD, HIDDEN)
    .replace(SECRET_SHAPE, HIDDEN);

/** Hides the values of secret-looking variables, passwords in URLs, and whatever is shaped like a key. */
export function redactor(env: NodeJS.ProcessEnv): (text: string) => string {
  const secrets = secretsIn(env);
  return (text) => redact(text, secrets);
}

/** Oldest first. A host has one log, and its clients and their MCP servers each bring their own secrets. */
const hiddenInLog = new Set<string>();

export function hideInLog(env: NodeJS.ProcessEnv): void {
  for (const secret of secretsIn(env)) {
    hiddenInLog.delete(secret);
    hiddenInLog.add(secret);
  }
  for (const secret of [...hiddenInLog].slice(0, -MOST_REMEMBERED)) hiddenInLog.delete(secret);
}

export const redactLog = (text: string): string => redact(text, [...hiddenInLog]);
