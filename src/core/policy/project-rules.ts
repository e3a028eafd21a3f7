import { bridgePath } from "../../dsh/api/home.ts";
import { projectOf } from "../../dsh/sandbox/project.ts";
import { keyOf } from "../../dsh/sandbox/programs.ts";
import {
  projectRulesFormat,
  type ProjectRules as Stored,
  type Rule,
} from "../../generated/stored/project-rules.gen.ts";
import { resolveLinksSync } from "../../support/paths.ts";
import { StateFile } from "../../support/state-file.ts";

const MOST_RULES = 500;

const isSameRule = (a: Rule, b: Rule): boolean => JSON.stringify(a) === JSON.stringify(b);

/** The rules kept for a project and its git worktrees. They are in the bridge's folder, which no agent can write. */
export class ProjectRules {
  readonly project: string;
  readonly #file: StateFile<Stored>;

  constructor(home: string, folder: string) {
    this.project = projectOf(home, resolveLinksSync(folder));
    const path = bridgePath(home, "rules", `${keyOf(this.project)}.json`);
    this.#file = new StateFile(path, projectRulesFormat);
  }

  /** Read at each call, since another host may have removed one. */
  async list(): Promise<Rule[]> {
    return (await this.#file.read())?.rules ?? [];
  }

  add(rule: Rule): Promise<void> {
    return this.#change((rules) =>
      [...rules.filter((one) => !isSameRule(one, rule)), rule].slice(-MOST_RULES),
    );
  }

  remove(rule: Rule): Promise<void> {
    return this.#change((rules) => rules.filter((one) => !isSameRule(one, rule)));
  }

  /** Works on a damaged file too. */
  clear(): Promise<void> {
    return this.#file.remove();
  }

  async #change(change: (rules: Rule[]) => Rule[]): Promise<void> {
    await this.#file.update((stored) => ({
      project: this.project,
      rules: change(stored?.rules ?? []),
    }));
  }
}
