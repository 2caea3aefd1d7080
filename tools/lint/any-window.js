const domClass =
  /^((HTML|SVG)\w*Element|Element|Node|Text|Document(Fragment)?|ShadowRoot|\w*Event(Target)?|File|Window)$/;
const creates = /^(create(Element(NS)?|TextNode|DocumentFragment)|importNode)$/;

/**
 * @param {import("eslint").Rule.Node} identifier
 * @returns {boolean} Whether it is the object of a call that only makes a node, which any window can then adopt.
 */
function onlyCreates({ parent }) {
  return (
    parent?.type === "MemberExpression" && parent.property.type === "Identifier" && creates.test(parent.property.name)
  );
}

/**
 * An ESLint rule, for code that must also work in one of v14's detached windows.
 * @type {import("eslint").Rule.RuleModule}
 */
export const anyWindow = {
  meta: {
    type: "problem",
    schema: [],
    messages: {
      instance: "In a detached window, nothing is an instance of the main window's {{name}}. Use matches or nodeType.",
      page: "{{name}} is always the main one. Use an element's ownerDocument, or src/foundry/detached-windows.ts.",
    },
  },
  create(context) {
    /** @type {(node: import("eslint").Rule.Node, name: string) => boolean} */
    const isGlobal = (node, name) => {
      /** @type {import("eslint").Scope.Scope | null} */
      let scope = context.sourceCode.getScope(node);
      for (; scope; scope = scope.upper) if (scope.set.get(name)?.defs.length) return false;
      return true;
    };
    return {
      BinaryExpression(node) {
        if (node.operator !== "instanceof" || node.right.type !== "Identifier") return;
        const { name } = node.right;
        if (domClass.test(name) && isGlobal(node, name))
          context.report({ node, messageId: "instance", data: { name } });
      },
      MemberExpression(node) {
        const { object, property } = node;
        if (object.type !== "Identifier" || property.type !== "Identifier" || object.name !== "globalThis") return;
        const { name } = property;
        if (name === "document" && !onlyCreates(node)) context.report({ node, messageId: "page", data: { name } });
      },
      Program(program) {
        const scope = context.sourceCode.getScope(program);
        const references = [...scope.through, ...scope.variables.flatMap((each) => each.references)];
        for (const { identifier } of references) {
          const node = /** @type {import("eslint").Rule.Node} */ (identifier);
          const { name } = identifier;
          if ((name !== "document" && name !== "window") || onlyCreates(node)) continue;
          context.report({ node, messageId: "page", data: { name } });
        }
      },
    };
  },
};
