import { homedir } from "node:os";
import { isWithin, resolveLinksSync } from "../../support/paths.ts";
import { Repository } from "../changes/git/repository.ts";
import { Rules } from "../changes/scan/rules.ts";

/**
 * What has to be copied for the tests of `workspace` to run: its whole repository, since a package
 * needs the settings and dependencies above it. Some people keep their home in git, which is too much.
 */
export async function projectRootOf(workspace: string): Promise<string> {
  if (Repository.at(workspace)) return workspace;
  const root = (await Rules.above(workspace, Repository.at)).git?.repository.root;
  return root === undefined || isWithin(root, resolveLinksSync(homedir())) ? workspace : root;
}
