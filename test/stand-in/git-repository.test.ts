import { afterEach, expect, test } from "@jest/globals";
import { GitRepository } from "./git-repository.js";

const created: GitRepository[] = [];

function createRepository() {
  const git = new GitRepository();
  created.push(git);
  return git;
}

afterEach(() => created.splice(0).forEach((git) => git.remove()));

test("writes every kind of entry under awkward names", () => {
  const git = createRepository();
  git.commit({ files: { "gone.txt": "old" } });
  git.commit({
    files: {
      'a dir/"é"\n.txt': Buffer.from([0, 255]),
      "gone.txt": null,
      link: { symlink: "run.sh" },
      "run.sh": { executable: "true" },
      vendor: { submodule: "1".repeat(40) },
    },
  });
  const entries = git.text(["ls-tree", "-rz", "main"]).split("\0").filter(Boolean);
  expect(entries.map((entry) => entry.replace(/ .*\t/, " "))).toEqual([
    '100644 a dir/"é"\n.txt',
    "120000 link",
    "100755 run.sh",
    "160000 vendor",
  ]);
});

test("gives the same commit ids on every run", () => {
  const build = () => createRepository().commitAll([{ files: { a: "1" } }, { files: { a: "2" } }]);
  expect(build()).toEqual(build());
});

test("merges the content of both parents", () => {
  const git = createRepository();
  const [, topic, main] = git.commitAll([
    { files: { a: "1" } },
    { branch: "topic", files: { b: "1" } },
    { files: { c: "1" } },
    { branch: "topic", merge: ["main"] },
  ]);
  expect(git.text(["log", "-1", "--format=%P", "topic"])).toBe(`${topic} ${main}`);
  expect(git.text(["ls-tree", "--name-only", "topic"])).toBe("a\nb\nc");
});

test("rewrites a branch from a start point, or from nothing", () => {
  const git = createRepository();
  git.commitAll([{ files: { a: "1" } }, { branch: "topic", files: { b: "1" } }]);
  git.commit({ branch: "topic", from: "main", files: { c: "1" } });
  expect(git.text(["ls-tree", "--name-only", "topic"])).toBe("a\nc");
  git.commit({ branch: "topic", from: null, files: { d: "1" } });
  expect(git.text(["ls-tree", "--name-only", "topic"])).toBe("d");
});
