import { readFile, stat } from "node:fs/promises";
import type { ToolCall } from "../../dsh/agent/supervisor.ts";
import { logFailure } from "../../support/log.ts";
import { plainText } from "../../support/plain-text.ts";
import type { ProjectRules } from "./project-rules.ts";
import type { Approval, FileChange, Offer, Reply } from "./requests.ts";
import { covers, describeRule, foldersIn, rulesFor, subjectOf, type Rule } from "./rules.ts";
import { argumentOf, argumentText, pathOf } from "./tools.ts";

const LARGEST_FILE_SHOWN = 32 * 1024 * 1024;

const FULL_ACCESS: Offer = {
  id: "allow_full_access",
  label: "Allow once with full access",
  isLasting: false,
};

export interface ApprovalQuestion {
  call: ToolCall;
  /** dsh's reason for asking. */
  reason: string | undefined;
  /** The wider sandbox that this request is for. */
  access: string | undefined;
  cwd: string;
  /** The workspace's real folders, the session's own first. */
  roots: string[];
  project: ProjectRules;
  /** Set if the call changes protected files, and says why that needs approval. No rule covers it. */
  warning?: string;
  /** Folders that would do instead of full access. */
  folders?: string[];
  /** Whether the call is a command that this platform cannot keep from dsh's keys. */
  exposesKeys?: boolean;
}

/** An allowed call has `folders` if it may write only in those, in place of the access that it asked for. */
export type Decision = Reply & { folders?: string[] };

/** A lasting offer. */
interface Choice extends Offer {
  rules: Rule[];
  isKept: boolean;
}

/** What one client has allowed in one session. dsh knows only "once", so lasting grants are kept here. */
export class Approvals {
  rules: Rule[] = [];
  /** `ask` mode and the sandbox may both ask about one call. Each has the access that the person saw. */
  readonly #approved = new WeakMap<ToolCall, { access: string | undefined; decision: Decision }>();

  /** The folders that it has added to the workspace. */
  get folders(): string[] {
    return foldersIn(this.rules);
  }

  async decide(
    question: ApprovalQuestion,
    ask: (approval: Approval) => Promise<Reply>,
  ): Promise<Decision> {
    const { call, access, cwd, roots, project, warning } = question;
    const earlier = this.#approved.get(call);
    if (earlier && earlier.access === access) return earlier.decision;
    const subject = await subjectOf(call, access, cwd, roots);
    // A damaged file allows nothing. /rules reports it.
    const kept = await project.list().catch(logFailure("reading the project's rules"));
    const isCovered = [...this.rules, ...(kept ?? [])].some((rule) => covers(rule, subject));
    if (isCovered && !warning && !question.exposesKeys) return { kind: "allowed" };

    // A file tool changes one file, whatever access it has.
    const folders = subject.command ? question.folders : undefined;
    const choices = warning ? [] : choicesFor(question, folders ? [] : rulesFor(subject));
    const reply = await ask({
      call,
      reason:
        [warning, argumentText(call.args.justification)].filter(Boolean).join(" ") ||
        question.reason,
      access,
      folders,
      change: await changeOf(call, cwd),
      offers: [
        ...choices.map(({ id, label, isLasting }) => ({ id, label, isLasting })),
        ...(folders ? [FULL_ACCESS] : []),
      ],
    });
    if (reply.kind !== "allowed") return reply;
    const choice = choices.find(({ id }) => id === reply.offer);
    for (const rule of choice?.rules ?? []) {
      if (choice!.isKept) await project.add(rule);
      else this.rules.push(rule);
    }
    const decision = { ...reply, folders: reply.offer === FULL_ACCESS.id ? undefined : folders };
    this.#approved.set(call, { access, decision });
    return decision;
  }
}

/** Each rule for the session, and the widest also for the project. */
function choicesFor(
  { roots, cwd, folders, exposesKeys }: ApprovalQuestion,
  fitting: Rule[],
): Choice[] {
  const rules: Rule[] = exposesKeys ? [{ kind: "keys" }] : fitting;
  const inSession = rules.map((rule) => [rule]);
  if (folders) inSession.push(folders.map((path) => ({ kind: "folder", path })));
  const choice = (id: string, covered: Rule[], isKept: boolean): Choice => {
    const what = covered.map((rule) => describeRule(rule, roots[0] ?? cwd)).join(" and ");
    const label = `Always allow ${what} ${isKept ? "in this project" : "until you close this session"}`;
    return { id, label, isLasting: true, rules: covered, isKept };
  };
  const widest = rules.at(-1);
  // A file outside the project, or a tool with any arguments and full access, is too much to allow and forget.
  const canBeKept = widest && widest.kind !== "file" && !(widest.kind === "tool" && widest.access);
  return [
    ...inSession.map((covered, index) =>
      choice(index === 0 ? "allow_always" : `allow_always_${covered[0]!.kind}`, covered, false),
    ),
    ...(canBeKept || folders ? [choice("allow_in_project", inSession.at(-1)!, true)] : []),
  ];
}

/** The file as it is on disk, and as the call would leave it. */
async function changeOf(call: ToolCall, cwd: string): Promise<FileChange | undefined> {
  const path = pathOf(call, cwd);
  const oldText = argumentOf(call, "oldText");
  const newText = argumentOf(call, "newText");
  if (path === undefined || newText === undefined) return undefined;
  const file = await stat(path).catch(() => undefined);
  const isShown = file?.isFile() && file.size <= LARGEST_FILE_SHOWN;
  // An edit keeps the file's line ends and byte order mark, so they are no part of its diff.
  const before = isShown ? await readFile(path, "utf8").then(plainText, () => null) : null;
  if (oldText === undefined) return { path, before, after: newText };
  if (!oldText || !before?.includes(oldText)) return { path, before: oldText, after: newText };
  const after = call.args.replace_all
    ? before.replaceAll(oldText, () => newText)
    : before.replace(oldText, () => newText);
  return { path, before, after };
}
