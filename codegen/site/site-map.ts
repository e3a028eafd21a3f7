import type { Section } from "./lib/page.ts";

export type Outline = Section<{ path: string; title: string }>;

/** What the generator tells VitePress's configuration, in docs/reference/site-map.json. */
export interface SiteMap {
  guides: Outline[];
  chinese: Outline[];
  reference: Outline[];
  /** The page that stands for a file or a folder of the repository. */
  pageOfSource: Record<string, string>;
}
