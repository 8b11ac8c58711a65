// An ESLint rule that keeps what is known of a language or an ecosystem inside its own folder.
// Elsewhere, `language.id === "go"` and `FIXES[language.id]` would silently miss the next language.
import { readdirSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";

const ANALYSIS = fileURLToPath(new URL("../analysis", import.meta.url));
const REGISTRIES = ["languages", "ecosystems"];

const NAMES = new Set(
  REGISTRIES.flatMap((registry) =>
    readdirSync(join(ANALYSIS, registry), { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => name),
  ),
);

/** For a file in the folder of a language or an ecosystem, that folder: `languages/go`. */
function ownFolderOf(file) {
  const [registry, name, ...rest] = relative(ANALYSIS, file).split(sep);
  return REGISTRIES.includes(registry) && rest.length > 0 ? `${registry}/${name}` : null;
}

const unwrapped = (node) =>
  /^(Chain|TSNonNull)Expression$/.test(node.type) ? node.expression : node;

/** The last name in `a`, `a.b`, `a?.b` or `a.b()`. */
function lastNameOf(written) {
  const node = unwrapped(written);
  if (node.type === "CallExpression") return lastNameOf(node.callee);
  return (node.type === "MemberExpression" ? node.property.name : node.name) ?? "";
}

/** `language.id`, `languageOf(file)?.id`, `entry.ecosystem.id`. */
function isId(written) {
  const node = unwrapped(written);
  return (
    node.type === "MemberExpression" &&
    node.property.name === "id" &&
    /language|ecosystem/i.test(lastNameOf(node.object))
  );
}

/** A program may be called "go" or "npm" too, so the other side must look like a language. */
function comparesName(subject, other) {
  if (typeof other?.value !== "string") return false;
  const mayBeName = /^id$|(language|ecosystem)(id|name)?$/i.test(lastNameOf(subject));
  return isId(subject) || (mayBeName && NAMES.has(other.value));
}

export const languageNames = {
  meta: {
    type: "problem",
    schema: [],
    messages: {
      name: "Do not branch on the name of a language or an ecosystem. Add a member to its interface: see docs/extending.md.",
      folder: "Only its registry may import analysis/{{folder}}/. Use a member of its interface.",
    },
  },
  create(context) {
    const own = ownFolderOf(context.filename);
    const reportIf = (isBranch, node) => {
      if (isBranch && own === null) context.report({ node, messageId: "name" });
    };
    const checkImport = ({ source }) => {
      if (!source?.value?.startsWith(".")) return;
      const folder = ownFolderOf(resolve(dirname(context.filename), source.value));
      if (folder === null || folder === own) return;
      // Go's imports need go.mod, and setup.py needs Python's grammar. Neither is shared code.
      if (own !== null && dirname(own) !== dirname(folder)) return;
      if (context.filename !== join(ANALYSIS, dirname(folder), "index.ts"))
        context.report({ node: source, messageId: "folder", data: { folder } });
    };
    return {
      "BinaryExpression[operator=/^[!=]==?$/]": (node) =>
        reportIf(comparesName(node.left, node.right) || comparesName(node.right, node.left), node),
      SwitchCase: (node) => reportIf(comparesName(node.parent.discriminant, node.test), node),
      "MemberExpression[computed=true]": (node) => reportIf(isId(node.property), node),
      "CallExpression[callee.property.name=/^(includes|has|test)$/]": (node) =>
        reportIf(node.arguments.some(isId), node),
      "ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration":
        checkImport,
    };
  },
};
