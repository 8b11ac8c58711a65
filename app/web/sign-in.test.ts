import { afterEach, beforeEach, expect, test } from "@jest/globals";
import { QueueSite } from "../../test/support/queue-site.js";
import { formOf, Visitor, wordsOf } from "../../test/support/visitor.js";
import { unseal } from "./secrets.js";
import { HOUR } from "./time.js";

let site: QueueSite;
let visitor: Visitor;

beforeEach(async () => {
  site = await QueueSite.start();
  site.github.oauth.browseAs("maintainer");
  visitor = new Visitor(site.url);
});
afterEach(() => site.close());

const sessions = () => site.storage.db.selectFrom("sessions").selectAll().execute();

/** Goes as far as GitHub's answer, and returns the address that it sends the browser back to. */
async function beginSignIn(who: Visitor, query = ""): Promise<string> {
  const toGitHub = await who.send(`/sign-in${query}`);
  return (await who.send(toGitHub.headers.get("location")!)).headers.get("location")!;
}

test("signing in leads back to the page that was asked for", async () => {
  const asked = await visitor.get("/insights?days=7");
  expect(asked.status).toBe(401);
  const page = await visitor.get(/href="(\/sign-in[^"]*)"/.exec(asked.text)![1]);
  expect(wordsOf(page)).toContain("in the last 7 days");
  expect(site.github.requestsTo({ path: "/authorize" })[0].query).toMatchObject({
    code_challenge_method: "S256",
  });
});

test.each([
  "https://elsewhere.invalid/",
  "//elsewhere.invalid/",
  "/\\elsewhere.invalid/",
  "/.//elsewhere.invalid/",
  "javascript:alert(1)",
  "http://[",
])("it never leads on to %s", async (next) => {
  const back = await beginSignIn(visitor, `?next=${encodeURIComponent(next)}`);
  const location = (await visitor.send(back)).headers.get("location")!;
  expect(new URL(location, site.url).origin).toBe(site.url);
});

test("a sign-in that was begun in another browser is refused", async () => {
  const back = await beginSignIn(new Visitor(site.url));
  expect((await visitor.get(back)).status).toBe(400);
  await beginSignIn(visitor);
  expect((await visitor.get(back)).status).toBe(400);
  expect(await sessions()).toEqual([]);
});

test("declining on GitHub is explained", async () => {
  site.github.oauth.browseAs(undefined);
  expect(wordsOf(await visitor.get("/sign-in"))).toContain("GitHub did not authorise Remit");
});

test("the store holds neither the cookie nor the token", async () => {
  await visitor.get("/sign-in");
  const cookie = visitor.cookies.get("remit-session")!;
  const [row] = await sessions();
  const token = unseal(row.sealed, cookie);
  expect(site.github.tokens.find(token)?.account.login).toBe("maintainer");
  expect(JSON.stringify(row)).not.toContain(cookie);
  expect(JSON.stringify(row)).not.toContain(token);
  expect(() => unseal(row.sealed, row.id_hash)).toThrow();
});

test("over HTTPS, cookies are bound to the host and hidden from scripts", async () => {
  const secure = await QueueSite.start(undefined, "https://remit.invalid");
  try {
    secure.github.oauth.browseAs("maintainer");
    const person = new Visitor(secure.url);
    const { pathname, search } = new URL(await beginSignIn(person));
    expect((await person.send(pathname + search)).headers.getSetCookie().at(-1)).toMatch(
      /^__Host-remit-session=[\w-]{43}; Max-Age=28800; Path=\/; HttpOnly; Secure; SameSite=Lax$/,
    );
  } finally {
    await secure.close();
  }
});

test("a session ends after eight hours", async () => {
  await visitor.get("/sign-in");
  site.clockAheadMs = 7.9 * HOUR;
  expect((await visitor.get("/")).status).toBe(200);
  site.clockAheadMs = 8 * HOUR;
  expect((await visitor.get("/")).status).toBe(401);
});

test("signing out needs the form's token, and makes the cookie worthless", async () => {
  const form = formOf(await visitor.get("/sign-in"), "Sign out");
  const cookie = visitor.cookies.get("remit-session")!;
  expect((await visitor.post("/sign-out", {})).status).toBe(403);
  expect(wordsOf(await visitor.post("/sign-out", form))).toContain("You are signed out");
  visitor.cookies.set("remit-session", cookie);
  expect((await visitor.get("/")).status).toBe(401);
});

test("withdrawing the authorisation on GitHub ends the session", async () => {
  await visitor.get("/sign-in");
  site.github.oauth.revoke("maintainer");
  site.clockAheadMs = HOUR;
  expect((await visitor.get("/")).status).toBe(401);
  expect(await sessions()).toEqual([]);
});

test("every kind of answer forbids scripts, framing and storing", async () => {
  const answers = [await visitor.get("/"), await visitor.get("/sign-in")];
  answers.push(await visitor.get("/missing"), await visitor.get("/export/queue.csv"));
  for (const { headers } of answers) {
    expect(Object.fromEntries(headers)).toMatchObject({
      "content-security-policy":
        "default-src 'none'; style-src 'self'; img-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
      "x-content-type-options": "nosniff",
      "cache-control": "no-store",
    });
  }
});
