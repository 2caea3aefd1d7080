import path from "node:path";

/**
 * ESLint listeners that call `visit` for each import of one of the project's own files, of whatever form.
 * @param {import("eslint").Rule.RuleContext} context
 * @param {(file: string, node: import("eslint").Rule.Node) => void} visit Gets the imported file's absolute path.
 * @returns {import("eslint").Rule.RuleListener}
 */
export function onImports(context, visit) {
  return {
    /** @param {import("eslint").Rule.Node & { source?: { value?: unknown } | null }} node */
    "ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration, TSImportType"(node) {
      const specifier = node.source?.value;
      if (typeof specifier !== "string" || !specifier.startsWith(".")) return;
      visit(path.resolve(path.dirname(context.filename), specifier), node);
    },
  };
}
