// A host has the variables of whichever client started it, and dsh would hand those to every process.
import type { Members } from "../agent/members.ts";
import { exactly, variablesOf, type Variables } from "../agent/variables.ts";
import type { DshContext } from "../api/context.ts";
import { wrap } from "../api/wrap.ts";

/** Enough for a program to start, and nothing that one client has and another lacks. */
const BASIC_NAME =
  /^(PATH|PATHEXT|HOME|USER(NAME|PROFILE)?|LANG|TE?MP|SYSTEM(ROOT|DRIVE)|WINDIR|COMSPEC|(LOCAL)?APPDATA)$/i;

const basicVariables = () =>
  Object.fromEntries(
    Object.entries(process.env).filter(([name]) => BASIC_NAME.test(name)),
  ) as Variables;

/**
 * Gives commands and terminals exactly the variables of their run. Install it before other wrappers
 * of these methods, so that what they add goes on top. Work that no client began gets only the basics
 * in our own profile. In the user's own dsh it keeps that dsh's variables.
 */
export function useRunVariables(
  ctx: DshContext,
  members: Members,
  { home, isOwnProfile }: { home: string; isOwnProfile: boolean },
): void {
  function variables(): Variables | undefined {
    const member = members.acting;
    if (member?.run.client) return member.access.env;
    return isOwnProfile ? basicVariables() : undefined;
  }

  const withVariables = <Spec extends { env?: Partial<Variables> }>(spec: Spec): Spec => {
    const ofRun = variables();
    return ofRun ? { ...spec, env: { ...exactly(variablesOf(home, ofRun)), ...spec.env } } : spec;
  };
  wrap(ctx, "subprocess.spawn", (spawn) => (spec) => spawn(withVariables(spec)));
  wrap(ctx, "subprocess.spawnTerminal", (spawn) => (spec) => spawn(withVariables(spec)));
}
