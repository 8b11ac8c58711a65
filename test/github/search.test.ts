// Searches through GitHub, and compares the answers with git's.
import { createGzip, gzipSync } from "node:zlib";
import { Readable } from "node:stream";
import { afterEach, describe, expect, test } from "@jest/globals";
import { FileStore } from "../../core/file-store.js";
import { LIMITS, type SearchLimits } from "../../core/limits.js";
import { Repository as Clone } from "../../git/repository.js";
import { GitSource } from "../../git/source.js";
import { GitHubSource } from "../../github/source.js";
import type { Files } from "../stand-in/index.js";
import { startProxy } from "../stand-in/proxy.js";
import { Scene } from "../support/on-github.js";

const TARBALL = { path: /\/tarball\// };
const DOWNLOAD = { path: /^\/_codeload\// };
const BLOB = { path: /\/git\/blobs\// };
const QUERY = { path: "/graphql" };

function change(
  scene: Scene,
  before: Files,
  after: Files = {},
  limits: Partial<SearchLimits> = {},
) {
  const repository = scene.github.createRepository({ files: before, isPrivate: true });
  const base = repository.tip();
  const head = repository.commit({ branch: "work", files: after });
  const name = { owner: repository.owner.login, repo: repository.name };
  const source = new GitHubSource(scene.client(repository), name, {
    searchLimits: { ...LIMITS.search, ...limits },
  });
  const store = new FileStore(source);
  const search = (word: string, commit = head) => store.search(commit, base, word);
  async function searchClone(word: string, commit = head) {
    const clone = new GitSource(await Clone.open(repository.storage.git.path));
    return new FileStore(clone).search(commit, base, word);
  }
  return { repository, base, head, store, search, searchClone };
}

function numbered(count: number, file: (index: number) => [string, string | Buffer]): Files {
  return Object.fromEntries(Array.from({ length: count }, (_, index) => file(index)));
}

describe.each(["github.com", "Enterprise Server"] as const)("on %s", (edition) => {
  const scene = new Scene(edition);

  test("the archive comes once, only for a search, and no token follows its redirect", async () => {
    const { base, head, store, search } = change(scene, { "a.js": "pay()" }, { "b.js": "pay(1)" });
    await Promise.all([store.listTree(head), store.read({ commit: head, path: "a.js" })]);
    expect(scene.github.requestsTo(TARBALL)).toEqual([]);

    const found = await Promise.all([search("pay"), search("pay", base), search("ship")]);
    expect(found.map(({ paths }) => paths)).toEqual([["a.js", "b.js"], ["a.js"], []]);
    expect((await search("(1)")).paths).toEqual(["b.js"]);
    expect(scene.github.requestsTo(TARBALL)).toMatchObject([
      { path: expect.stringContaining(base) },
    ]);
    const downloads = scene.github.requestsTo(DOWNLOAD);
    expect(downloads.map(({ headers }) => headers.authorization)).toEqual([undefined]);
  });
});

describe("a search", () => {
  const scene = new Scene();
  const LATIN_1 = Buffer.from("pay(café)", "latin1");
  const padded = (size: number) => "pay".padEnd(size, "\n");

  /** Files that are found, and files that are not. */
  const SAMPLES: Record<string, [found: Files, passedOver?: Files]> = {
    "binary files": [{ "text.png": "pay" }, { "a.js": "pay\0", late: `${padded(9000)}\0` }],
    "large files": [
      { largest: padded(LIMITS.search.fileBytes) },
      { larger: padded(LIMITS.search.fileBytes + 1) },
    ],
    "links and submodules": [
      { pay: "pay", run: { executable: "pay" } },
      { link: { symlink: "pay" }, module: { submodule: "1".repeat(40) } },
    ],
    "odd names": [
      Object.fromEntries(
        ["-e", "a:b", 'a "b"\n*.js', "ü/ß", "__proto__/a", "..a", `${"long/".repeat(60)}a`].map(
          (name, index) => [name, `pay ${index}`],
        ),
      ),
    ],
    "other encodings": [{ latin: LATIN_1, marked: "\uFEFFpay", crlf: "a\r\npay\r\n" }],
    "letter case": [{ a: "repayment" }, { b: "Pay", empty: "" }],
    "attributes that hide files": [
      { "hidden/a.js": "pay 1", "b.js": "pay 2", "hidden/latin": LATIN_1 },
      { ".gitattributes": "hidden export-ignore\n* binary -diff\n", "hidden/logo": "pay\0" },
    ],
    "attributes that rewrite files": [
      { "a.js": "$Format:%H$ pay\n", "b.js": "$Id$ pay\n" },
      { ".gitattributes": "*.js export-subst ident\n", "c.js": "$Format:p%x61y$\n" },
    ],
  };

  describe.each(["base", "change"])("finds the same as git, where the %s has", (place) => {
    test.each(Object.entries(SAMPLES))("%s", async (_, [found, passedOver]) => {
      const files = { ...found, ...passedOver };
      const { search, searchClone } =
        place === "base" ? change(scene, files) : change(scene, { other: "" }, files);
      const expected = { paths: Object.keys(found).sort(), problem: null };
      expect(await search("pay")).toEqual(expected);
      expect(await searchClone("pay")).toEqual(expected);
    });
  });

  test.each(["-e", "a.c", "[x]", "é", "one\ntwo", "\\d", " $(b)"])(
    "takes %j as plain text",
    async (word) => {
      const { search, searchClone } = change(scene, { a: `<${word}>`, b: "abc x 1 one\n\ntwo e" });
      expect([(await search(word)).paths, (await searchClone(word)).paths]).toEqual([["a"], ["a"]]);
    },
  );

  test("sees the head as the base with the change laid over it", async () => {
    const { base, search } = change(
      scene,
      { kept: "pay 1", deleted: "pay 2", edited: "pay 3", old: "pay 4" },
      { deleted: null, edited: "ship", old: null, renamed: "pay 4", added: "pay 5" },
    );
    expect((await search("pay")).paths).toEqual(["added", "kept", "renamed"]);
    expect((await search("pay", base)).paths).toEqual(["deleted", "edited", "kept", "old"]);
  });

  test("takes five requests for 300 files, even with converted line ends, and none to read them", async () => {
    const files = numbered(300, (index) => [`f${index}.js`, `pay(${index})\n`]);
    const { head, store, search } = change(
      scene,
      { ...files, ".gitattributes": "* text eol=crlf\n" },
      { "new.js": "pay()\n" },
    );
    const { paths } = await search("pay");
    const documents = await Promise.all(
      (paths ?? []).map((path) => store.read({ commit: head, path })),
    );
    expect([documents.length, documents[0]?.rawText]).toEqual([301, "pay(0)\n"]);
    // Two trees, the archive with its redirect, and the changed file.
    expect(scene.github.requests).toHaveLength(5);
    expect(scene.github.requestsTo(QUERY)).toHaveLength(1);
  });

  test("waits out a rate limit", async () => {
    const { search } = change(scene, { a: "pay" });
    scene.github.faults.secondaryLimit(TARBALL);
    expect(await search("pay")).toEqual({ paths: ["a"], problem: null });
  });

  test("follows a renamed repository's redirect with the token", async () => {
    const { repository, base, search } = change(scene, { a: "pay" });
    const location = `${repository.apiUrl}/tarball/${base}`;
    scene.github.faults.answer(TARBALL, { status: 301, headers: { location } });
    expect(await search("pay")).toEqual({ paths: ["a"], problem: null });
  });

  describe("behind a proxy", () => {
    afterEach(() => {
      delete process.env.http_proxy;
      delete process.env.no_proxy;
    });

    test("chooses the proxy for each host", async () => {
      const api = new URL(scene.github.url);
      const proxy = await startProxy(Number(api.port));
      Object.assign(process.env, { http_proxy: proxy.url, no_proxy: api.host });
      const found = await change(scene, { a: "pay" }).search("pay").finally(proxy.close);
      expect(found.paths).toEqual(["a"]);
      expect(proxy.carried).toEqual([expect.stringContaining("/_codeload/")]);
    });
  });

  describe("gives no answer, but a reason and a next step,", () => {
    const IGNORED = { ".gitattributes": "* export-ignore\n" };
    const three = numbered(3, (index) => [`f${index}`, `pay ${index}`.padEnd(1024)]);
    const notUtf8 = numbered(3, (index) => [`f${index}`, Buffer.from([0xe9, 0x61 + index])]);
    const refusal = (reason: string) => ({
      paths: null,
      problem: expect.stringMatching(`${reason}.* Run \`remit review\` on a clone.$`),
    });

    test.each<[string, Files, Partial<SearchLimits>, string]>([
      ["much text", three, { textBytes: 2048 }, "more than 2 kB of text"],
      ["many files left out", { ...three, ...IGNORED }, { fetchedFiles: 2 }, "More than 2 files"],
      ["large files left out", { ...three, ...IGNORED }, { fetchedBytes: 2048 }, "or 2 kB are"],
      ["files to fetch singly", { ...notUtf8, ...IGNORED }, { singleFetches: 2 }, "not UTF-8"],
    ])("with %s", async (_, files, limits, reason) => {
      expect(await change(scene, files, {}, limits).search("pay")).toEqual(refusal(reason));
      expect(scene.github.requestsTo(BLOB)).toEqual([]);
    });

    test("without a download, where the tree is too large", async () => {
      const large = change(scene, three, {}, { repositoryBytes: 2048 });
      expect(await large.search("pay")).toEqual(refusal("over the limit of 2 kB"));
      expect(scene.github.requestsTo(TARBALL)).toEqual([]);
    });

    test("where the change adds too many copies of a file", async () => {
      const text = "pay".padEnd(8 * 1024);
      const copies = numbered(4, (index) => [`copy${index}`, text]);
      const { search } = change(scene, { text }, copies, { repositoryBytes: 32 * 1024 });
      expect(await search("pay")).toEqual(refusal("over the limit of 32 kB"));
    });

    test("without a download, where the tree is cut short", async () => {
      scene.github.limits.treeEntries = 1;
      const wide = change(
        scene,
        numbered(61, (index) => [`d${index}/f`, "pay"]),
      );
      expect(await wide.search("pay")).toEqual(refusal("too many files"));
      expect(scene.github.requestsTo(TARBALL)).toEqual([]);
    });

    const redirectTo = (location: string) => () =>
      new Response(null, { status: 302, headers: { location } });
    /** The start of an archive, and then nothing. */
    const stalled = () =>
      new Response(
        new ReadableStream({ start: (stream) => stream.enqueue(gzipSync("a").subarray(0, 10)) }),
      );
    /** Never an entry, and never the end. */
    function endless() {
      const blocks = function* () {
        for (;;) yield Buffer.alloc(1024 * 1024, "a");
      };
      return new Response(Readable.toWeb(Readable.from(blocks()).pipe(createGzip())));
    }

    test.each<[string, () => Response, Partial<SearchLimits>, string]>([
      ["is refused", () => new Response(null, { status: 403 }), {}, "answered with status 403"],
      ["is a web page", () => new Response("<html>"), {}, "damaged or cut short"],
      ["ends early", () => new Response(gzipSync("a")), {}, "damaged or cut short"],
      ["stalls", stalled, { seconds: 0.3 }, "(took more than 0.3 s|could not be reached)"],
      ["never ends", endless, { repositoryBytes: 2 ** 21 }, "unpacks to more than 2 MB"],
      ["redirects in a circle", redirectTo("/_codeload/again"), {}, "too many redirects"],
      ["redirects away from the web", redirectTo("data:,a"), {}, "without HTTPS"],
    ])("where the download %s", async (_, response, limits, reason) => {
      const { search } = change(scene, { a: "pay" }, {}, limits);
      scene.github.faults.respond(DOWNLOAD, response, { times: Infinity });
      const found = await search("pay");
      expect(found).toEqual(refusal(reason));
      expect(found.problem).not.toContain("token=");
    });

    test("where the rate limit lasts, and does not ask again", async () => {
      const { base, search } = change(scene, { a: "pay" });
      scene.github.faults.secondaryLimit(TARBALL, { retryAfter: 3600 });
      for (const found of [await search("pay"), await search("ship", base)])
        expect(found).toEqual(refusal("the rate limit is used up"));
      expect(scene.github.requestsTo(TARBALL)).toHaveLength(1);
    });
  });
});
