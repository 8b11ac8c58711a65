import { expect, test } from "@jest/globals";
import { Document } from "../../core/document.js";
import { parseProgram } from "../languages/parse.js";
import type { TypeDefinition, TypeReference } from "./types.js";

const parse = async (path: string, source: string) =>
  (await parseProgram(new Document(path, `${source}\n`)))!;

/** A type's structure in one spelling for all languages, such as `list<db.Row>`. */
function outline(type: TypeReference | null | undefined): string {
  if (!type) return "none";
  const args = type.args.length > 0 ? `<${type.args.map(outline).join(", ")}>` : "";
  return (type.name ?? type.form) + args;
}

function outlineDefinition({ supertypes, fields }: TypeDefinition): string[] {
  return [
    ...supertypes.map(outline),
    ...fields.map(({ name, type }) => `${name}: ${outline(type)}`),
  ];
}

const DECLARATIONS: Record<string, (type: string) => string> = {
  "a.ts": (type) => `function f(a: ${type} = b): ${type} { let c: ${type}; }`,
  "a.py": (type) => `def f(a: ${type} = b) -> ${type}:\n  c: ${type}`,
  "a.go": (type) => `package a\nfunc f(a ${type}) ${type} { var c ${type} }`,
};

test.each([
  ["a.ts", "string", "string"],
  ["a.ts", "Promise<db.Row[]>", "Promise<list<db.Row>>"],
  ["a.ts", "Store | null | undefined", "union<Store, null, undefined>"],
  ["a.ts", "readonly Row[]", "list<Row>"],
  ["a.ts", "[A, B]", "tuple<A, B>"],
  ["a.ts", "(a: A) => B", "function<B>"],
  ["a.ts", "{ port: number }", "other"],
  ["a.py", "db.Store", "db.Store"],
  ["a.py", '"Store"', "Store"],
  ["a.py", "dict[str, list[db.Row]]", "dict<str, list<db.Row>>"],
  ["a.py", 'typing.Optional["Store"]', "typing.Optional<Store>"],
  ["a.py", "A | list[B] | None", "union<A, list<B>, None>"],
  ["a.py", "list[A] | None", "union<list<A>, None>"],
  ["a.py", "Annotated[A, Depends(b)]", "Annotated<A, other>"],
  ["a.go", "*http.Request", "http.Request"],
  ["a.go", "map[string][]*Row", "map<string, list<Row>>"],
  ["a.go", "*cache.Of[string, Row]", "cache.Of<string, Row>"],
  ["a.go", "func(A) (B, error)", "function<tuple<B, error>>"],
  ["a.go", "chan int", "other"],
])("%s: `%s` on a parameter, a result and a variable", async (path, written, expected) => {
  const program = await parse(path, DECLARATIONS[path]!(written));
  const { parameters, returns } = program.all("function")[0]!;
  for (const type of [parameters[0]?.type, returns, program.all("assign")[0]?.type])
    expect([outline(type), type?.text]).toEqual([expected, written]);
});

test.each([
  ["a.js", "function f() {}", "none"],
  ["a.go", "func f() (a, b int, err error) {}", "tuple<int, int, error>"],
  ["a.go", "func f() (s *Store) {}", "Store"],
])("%s: the result of `%s`", async (path, source, expected) => {
  expect(outline((await parse(path, source)).all("function")[0]?.returns)).toBe(expected);
});

test.each([
  [
    "a.ts",
    "abstract class A extends b.B<T> implements C, D { e: E; #f = 1; abstract g(): G; h() {} }",
    ["b.B<T>", "C", "D", "e: E", "f: none", "g: function<G>"],
  ],
  [
    "a.ts",
    "class A { constructor(private b: B, @Inject() readonly c: C = d, @Inject() e: E) {} }",
    ["b: B", "c: C"],
  ],
  [
    "a.py",
    "class A(b.B, Generic[T], metaclass=M):\n  c: C\n  d = 1\n  def e(self): pass",
    ["b.B", "Generic<T>", "c: C", "d: none"],
  ],
])("%s: the supertypes and fields of `%s`", async (path, source, expected) => {
  expect((await parse(path, source)).all("class").map(outlineDefinition)).toEqual([expected]);
});

test.each([
  ["a.ts", "interface A extends B { c?: C; d(): D }", "interface", ["B", "c: C", "d: function<D>"]],
  ["a.ts", "export type A = { b: B }", "alias", ["b: B"]],
  ["a.ts", "type A = B & { get c(): C; set c(to) }", "alias", ["B", "c: C"]],
  ["a.ts", "type A = B[]", "alias", ["list<B>"]],
  ["a.go", "type A struct { *b.B; c, d C `e` }", "struct", ["b.B", "B: b.B", "c: C", "d: C"]],
  ["a.go", "type A interface { io.Closer; B() *C }", "interface", ["io.Closer", "B: function<C>"]],
  ["a.go", "type A []B", "derived", ["list<B>"]],
  ["a.go", "type ( A = b.B )", "alias", ["b.B"]],
])("%s: `%s` defines a type and no variable", async (path, source, form, expected) => {
  const program = await parse(path, source);
  expect(program.all("type")).toMatchObject([{ name: "A", form }]);
  expect(program.all("type").map(outlineDefinition)).toEqual([expected]);
  expect(program.topLevelVariable("A")).toBeNull();
});

test("a TypeScript namespace names its block, and a description of a module does not", async () => {
  const program = await parse("a.ts", 'namespace A.B {} declare module "c" {} declare global {}');
  const names = program.all("block").flatMap(({ namespace }) => namespace ?? []);
  expect(names).toEqual(["A.B"]);
});

test("a Go file names its package", async () => {
  expect((await parse("a.go", "// Docs\npackage store")).root.namespace).toBe("store");
});
