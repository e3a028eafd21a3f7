import type { Prompt } from "../run/prompts.ts";
import type { Run } from "../run/run.ts";
import type { Session } from "../session/session.ts";
import { Task, type Terms } from "./task.ts";

/** By session, the terms of each prompt that has no outcome yet. */
const agreed = new WeakMap<Session, Map<string, Terms>>();

/** Call at once after submitting the prompt. A session that never has terms pays nothing for them. */
export function holdTo(session: Session, prompt: Prompt, terms: Terms): void {
  if (terms.budget.isUnlimited && !terms.verify && !terms.outputSchema) return;
  const byPrompt = agreed.get(session) ?? attach(session);
  byPrompt.set(prompt.id, terms);
  const forget = () => byPrompt.delete(prompt.id);
  prompt.outcome.then(forget, forget);
}

function attach(session: Session): Map<string, Terms> {
  const byPrompt = new Map<string, Terms>();
  const tasks = new WeakMap<Run, Task>();
  agreed.set(session, byPrompt);

  function taskOf({ origin }: Run): Task | undefined {
    const terms = tasks.has(origin) ? undefined : byPrompt.get(origin.messageIds[0] ?? "");
    if (terms) tasks.set(origin, new Task(session, origin, terms));
    return tasks.get(origin);
  }

  session.hooks.add({
    beforeStep: (run, lineage) => taskOf(run)?.beforeStep(run, lineage),
    onEvent: (event, lineage, run) => taskOf(run)?.onEvent(event, lineage),
    beforeOutcome: (run) => taskOf(run)?.beforeOutcome(run),
  });
  return byPrompt;
}
