import { blocks, heading, type Content } from "./markdown.ts";

/** A page of the site, whether hand-written or generated. */
export interface Document {
  /** From the site's root, such as `/reference/cli.md`. */
  path: string;
  title: string;
  /** Describes it in llms.txt. A generated page also opens with it. */
  summary?: string;
  /** The file or folder that it is made from. On the site, a link to that leads here. */
  source?: string;
  text: string;
}

export interface Page extends Omit<Document, "text"> {
  body: Content[];
}

/** A group in the sidebar. */
export interface Section<Entry = Page> {
  title: string;
  pages: Entry[];
}

export const render = ({ body, ...page }: Page): Document => ({
  ...page,
  text: `${blocks(heading(1, page.title), page.summary, ...body).source}\n`,
});
