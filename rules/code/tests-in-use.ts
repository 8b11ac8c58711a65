import { findWorkingImporter } from "../../analysis/roles/uses.js";
import { FileRoles } from "../../core/file-roles.js";
import type { Flag } from "../../core/finding.js";
import { rankOf } from "../../core/levels.js";
import { code } from "../../core/prose.js";
import type { Rule } from "../../core/rule.js";

/**
 * A flaw in a test or fixture is only a warning, as such code does not ship. It does if working code
 * imports it, so then the flaw keeps its level. The repository is searched only if a level would rise.
 */
export function withTestsInUse(rule: Rule): Rule {
  if (!("checkFile" in rule)) return rule;
  const highestOf = (flags: Flag[]) =>
    Math.max(...flags.map(({ level = rule.level }) => rankOf(level)));
  return {
    ...rule,
    async checkFile(edit, context) {
      const { path } = edit.file;
      const { roles } = context;
      const lenient = await rule.checkFile(edit, context);
      const isTest = roles.is(path, "test", "fixture") && !roles.is(path, "generated", "vendored");
      if (lenient.length === 0 || !isTest) return lenient;

      const asWorking = new FileRoles(roles.names, new Map([[path, { roles: [], isInUse: true }]]));
      const strict = await rule.checkFile(edit, { ...context, roles: asWorking });
      if (highestOf(strict) <= highestOf(lenient)) return lenient;
      const importer = await findWorkingImporter(path, context);
      if (importer === null) return lenient;
      const reason = `This is not only test code: ${code(importer)} imports it.`;
      return strict.map((flag) => ({ ...flag, message: `${flag.message} ${reason}` }));
    },
  };
}
