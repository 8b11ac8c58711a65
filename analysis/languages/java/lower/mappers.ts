/**
 * MyBatis runs the query in a mapper's annotation, and pastes in each `${name}` as text. Such a
 * method has no body, so it is given one that the solver can follow:
 *
 *     @Select("SELECT * FROM stops ORDER BY ${column}")     mybatis.substitute(column)
 */
import { makeNode, type Node, type NodeOf, type Span } from "../../../syntax/tree.js";
import { descendantsOf, lastNameOf, stringOf } from "../../../syntax/walk.js";
import { calledNameOf } from "../called-name.js";

const QUERY = /^(Select|Insert|Update|Delete)$/;
/** MyBatis-Plus builds `ew` itself, with its values bound. */
const SUBSTITUTION = /\$\{(?!ew\.)(\w+)/g;

export function mapperBodyOf(
  annotations: Node[],
  parameters: NodeOf<"parameter">[],
): NodeOf<"block"> | null {
  const query = annotations.find((each) => QUERY.test(calledNameOf(each)));
  const body = (query ? descendantsOf(query) : []).flatMap((text) =>
    [...(stringOf(text)?.matchAll(SUBSTITUTION) ?? [])].flatMap(([, alias = ""]) => {
      const parameter = parameters.find((each) => aliasOf(each) === alias);
      return parameter ? substitution(text, lastNameOf(parameter.target) ?? "") : [];
    }),
  );
  return query && body.length > 0 ? makeNode("block", query, { body }) : null;
}

/** The name in its `@Param`, or else its own. */
function aliasOf({ decorators, target }: NodeOf<"parameter">): string | null {
  const annotation = decorators.find((each) => calledNameOf(each) === "Param");
  return annotation?.kind === "call" ? stringOf(annotation.args[0]) : lastNameOf(target);
}

function substitution(span: Span, name: string): Node {
  const object = makeNode("name", span, { name: "mybatis" });
  return makeNode("call", span, {
    callee: makeNode("member", span, { object, name: "substitute" }),
    args: [makeNode("name", span, { name })],
    form: "call",
  });
}
