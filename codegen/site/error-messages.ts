// Reads each error's messages from the source, so that a search for a pasted message finds its code.
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Node, Project, SyntaxKind } from "ts-morph";
import { ROOT } from "../lib/output.ts";

/** Stands for a part that is known only when the error happens. */
const GAP = "…";
const MOST_VARIANTS = 4;

export function errorMessages(): Map<string, string[]> {
  const project = new Project({ useInMemoryFileSystem: true });
  const found = globSync("src/**/*.ts", { cwd: ROOT, exclude: ["src/generated"] })
    .sort()
    .map((file) => ({ file, text: readFileSync(join(ROOT, file), "utf8") }))
    .filter(({ text }) => text.includes("new BridgeError("))
    .flatMap(({ file, text }) =>
      project.createSourceFile(file, text).getDescendantsOfKind(SyntaxKind.NewExpression),
    )
    .filter((call) => call.getExpression().getText() === "BridgeError")
    .flatMap((call) => {
      const [codes = [], messages = []] = call.getArguments().slice(0, 2).map(textsOf);
      return codes.flatMap((code) => messages.map((message) => ({ code, message })));
    })
    .map(({ code, message }) => ({ code, message: message.replace(/…(\s*…)+/g, GAP) }))
    .filter(({ message }) => /\w+ \w+/.test(message));
  return new Map(
    [...Map.groupBy(found, ({ code }) => code)].map(([code, rows]) => [
      code,
      [...new Set(rows.map(({ message }) => message))],
    ]),
  );
}

/** What an expression can evaluate to, as far as its own file tells. */
function textsOf(node: Node | undefined): string[] {
  if (Node.isStringLiteral(node) || Node.isNoSubstitutionTemplateLiteral(node)) {
    return [node.getLiteralText()];
  }
  if (Node.isTemplateExpression(node)) {
    const spans = node
      .getTemplateSpans()
      .flatMap((span) => [textsOf(span.getExpression()), [span.getLiteral().getLiteralText()]]);
    return joined([[node.getHead().getLiteralText()], ...spans]);
  }
  if (Node.isBinaryExpression(node) && node.getOperatorToken().getText() === "+") {
    return joined([textsOf(node.getLeft()), textsOf(node.getRight())]);
  }
  if (Node.isConditionalExpression(node)) {
    return [node.getWhenTrue(), node.getWhenFalse()].flatMap(textsOf);
  }
  if (Node.isParenthesizedExpression(node)) return textsOf(node.getExpression());
  const value = Node.isIdentifier(node) && constantValue(node);
  return value ? textsOf(value) : [GAP];
}

const joined = (parts: string[][]): string[] =>
  parts.reduce((starts, ends) =>
    starts.flatMap((start) => ends.map((end) => start + end)).slice(0, MOST_VARIANTS),
  );

function constantValue(name: Node): Node | undefined {
  return name
    .getAncestors()
    .filter((scope) => Node.isBlock(scope) || Node.isSourceFile(scope))
    .map((scope) => scope.getVariableDeclaration(name.getText()))
    .find((declaration) => declaration?.getVariableStatement()?.getDeclarationKind() === "const")
    ?.getInitializer();
}
