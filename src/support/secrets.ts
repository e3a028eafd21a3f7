export const SECRET_NAME = /KEY|PASSWORD|SECRET|TOKEN/i;
const SECRET_SHAPE =
  /\bsk-[\w-]{8,}|(?<=\b(?:Bearer |(?:api[-_]?key|password|secret|token)["']? ?[:=] ?["']?))[^\s"',]{8,}/gi;

export const HIDDEN = "[hidden]";

/** Hides the values of secret-looking variables, and whatever is shaped like a key. */
export function redactor(env: NodeJS.ProcessEnv): (text: string) => string {
  const secrets = Object.entries(env).flatMap(([name, value = ""]) =>
    SECRET_NAME.test(name) && value.length >= 8 ? value : [],
  );
  return (text) =>
    secrets
      .reduce((rest, secret) => rest.replaceAll(secret, HIDDEN), text)
      .replace(SECRET_SHAPE, HIDDEN);
}
