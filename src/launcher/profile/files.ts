import { join } from "node:path";
import { PROFILE_NAME } from "../../dsh/api/home.ts";

export { PROFILE_NAME };
const PATCH = "cordis.patch.yml";

export const profilePath = (home: string, ...names: string[]): string =>
  join(home, "profiles", PROFILE_NAME, ...names);

/** The user's own layer of our profile. */
export const ownPatchFile = (home: string): string => profilePath(home, PATCH);

/** The layers that go over ours. */
export const userPatchFiles = (home: string): string[] => [ownPatchFile(home), join(home, PATCH)];

/** Where dsh's own apps save their settings. The later one wins. */
export const appPatchFiles = (home: string): string[] =>
  ["desktop", "web"].map((app) => join(home, "profiles", app, PATCH));

/** What dsh reads only while it boots. Credentials are not here: a running dsh follows them. */
export const configurationFiles = (home: string): string[] => [
  profilePath(home, "package.json"),
  profilePath(home, "pnpm-lock.yaml"),
  join(home, ".env"),
  ...userPatchFiles(home),
  ...appPatchFiles(home),
];
