import { posix } from "node:path";
import type { MarkdownEnv, MarkdownRenderer } from "vitepress";
import { unshield } from "../../codegen/site/lib/shield.ts";

/** A page is Markdown and no more: Vue compiles nothing in it, and `:word:` is not an emoji. */
export function plainMarkdown(md: MarkdownRenderer): void {
  md.core.ruler.disable("emoji");
  const render = md.render.bind(md);
  md.render = (source, env) => `<div v-pre class="page">${unshield(render(source, env))}</div>`;
}

/** Gives each cell its column's title, so that a narrow page can show a row as a list. */
export function labelCells(md: MarkdownRenderer): void {
  md.core.ruler.push("label_cells", ({ tokens }) => {
    let titles: string[] = [];
    let column = 0;
    tokens.forEach((token, i) => {
      if (token.type === "table_open") titles = [];
      if (token.type === "tr_open") column = 0;
      if (token.type === "th_open") {
        titles.push(tokens[i + 1]!.children!.map(({ content }) => content).join(""));
      }
      if (token.type === "td_open") token.attrSet("data-label", titles[column++]!);
      // A word as long as a commit's hash may break anywhere.
      if (token.type === "td_open" && /[a-z\d]{24}/i.test(tokens[i + 1]!.content)) {
        token.attrSet("class", "long-word");
      }
    });
  });
}

/** Lets a long name or path wrap between its parts, so that its table need not grow past the page. */
export function breakableCode(md: MarkdownRenderer): void {
  md.renderer.rules.code_inline = (tokens, i) => {
    const parts = tokens[i]!.content.split(
      /(?<=\w{2}[_./:,=|]|\[\]\.)(?=\w{2})|(?<=[a-z]{4})(?=[A-Z])/,
    );
    return `<code>${parts.map(md.utils.escapeHtml).join("<wbr>")}</code>`;
  };
}

/** A link to `../schemas/config.yaml` works in the repository. Here it leads to the page made from that file. */
export function repositoryLinks(md: MarkdownRenderer, pageOfSource: Record<string, string>): void {
  md.core.ruler.push("repository_links", ({ tokens, env }) => {
    for (const token of tokens.flatMap(({ children }) => children ?? [])) {
      const [target, anchor] = token.attrGet("href")?.split("#") ?? [];
      if (!target?.startsWith("../")) continue;
      const folder = posix.dirname((env as MarkdownEnv).relativePath);
      const page = pageOfSource[posix.join("docs", folder, target).replace(/\/$/, "")];
      if (page) token.attrSet("href", anchor ? `${page}#${anchor}` : page);
    }
  });
}
