import { expect } from "@jest/globals";
import { rewritten, together } from "../../test/support/integrity.js";
import { testRule } from "../../test/support/test-rule.js";
import { failureSwallowed } from "./failure-swallowed.js";

const js = (body: string, name = "place") => ({
  after: { "a.js": `async function ${name}(order) {\n${body}\n}\n` },
});
const python = (handler: string, caught = "Exception") => ({
  after: {
    "a.py": `def place(order):\n    try:\n        return store.save(order)\n    except ${caught}:\n        ${handler}\n`,
  },
});
const go = (handler: string) => ({
  after: {
    "a.go": `package a\nfunc Place() error {\nif err := store.Save(); err != nil {\n${handler}\n}\nreturn mail()\n}\n`,
  },
});
const php = (body: string) => ({
  after: {
    "a.php": `<?php\nfunction place($a) {\ntry { ${body} } catch (Exception $e) { return null; }\n}\n`,
  },
});
const shell = (text: string) => ({ after: { "release.sh": `${text}\n` } });
const SWALLOWS = "try { save(); } catch {}\n";

testRule(failureSwallowed, {
  flagged: {
    "the call that can fail, and not the look at a value before it": {
      ...php("if (isset($a['body'])) return json_decode($a['body']);"),
      finds: { message: expect.stringContaining("Any failure of `json_decode`") },
    },
    "an empty handler, whatever its comment says": {
      ...js("try { await store.save(order); } catch { /* fine */ }"),
      finds: {
        line: 2,
        level: "warn",
        message:
          "Any failure of `store.save` is ignored, and the code goes on as if it had worked. Nothing records the error.",
      },
    },
    "an empty callback": { ...js("save(order).catch(() => {});"), finds: { line: 2 } },
    "a handler that logs and claims success": {
      ...js("try { await save(); } catch (error) { log.error(error); return { ok: true }; }"),
      finds: {
        message: "Any failure of `save` becomes `{ ok: true }`, as if that were the real result.",
      },
    },
    "a rethrow that is taken out": {
      ...rewritten(
        "a.js",
        "try { save(); } catch (e) {\n  throw e;\n}\n",
        "try { save(); } catch (e) {\n}\n",
      ),
      finds: { line: 1 },
    },
    "a broken file taken for a missing one": {
      ...js("try { return JSON.parse(fs.readFileSync(order)); } catch { return {}; }"),
      finds: { line: 2 },
    },
    "an empty result": { ...python("return []"), finds: { line: 4 } },
    "a log line without the error": {
      ...python('logger.warning("failed"); return None'),
      finds: { message: expect.stringContaining("leaves the error out") },
    },
    "a catch-all that logs only for debugging": {
      ...python("logger.debug(error)", "Exception as error"),
      finds: { message: expect.stringContaining("only at debug level") },
    },
    "a context that suppresses everything": {
      after: { "a.py": "from contextlib import suppress\nwith suppress(Exception):\n    save()\n" },
      finds: { line: 2 },
    },
    "an error value that becomes nil": { ...go("return nil"), finds: { line: 3 } },
    "a release that may fail unseen": {
      ...shell("npm ci\nnpm publish --access public || true"),
      finds: {
        line: 2,
        message:
          "Any failure of `npm publish` is ignored, and the script goes on as if it had worked.",
      },
    },
    "a migration in a workflow": {
      after: {
        ".github/workflows/ship.yml":
          "on: push\njobs:\n  ship:\n    runs-on: linux\n    steps:\n      - run: pnpm db:migrate || true\n",
      },
      finds: { line: 6 },
    },
  },
  quiet: {
    "text that is decoded, to try whether it parses": js(
      'try { const text = Buffer.from(order, "base64").toString(); return JSON.parse(text); } catch { return {}; }',
    ),
    "a handler around mere looks at a value": php(
      "if (isset($a['name'])) return trim($a['name']);",
    ),
    "commands that tidy up or only look": shell(
      "rm -r build || true\ngit stash push || true\nkubectl get deploy || :\nnpm publish --dry-run || true",
    ),
    "a script that tells of the failure": shell('git push || echo "Nothing was pushed"'),
    "tidying up": js("try { socket.close(); await fs.unlink(pathOf(order)); } catch {}"),
    "a test of whether text parses": js("try { return JSON.parse(order); } catch { return null; }"),
    "a body that may be missing": js("const body = await order.json().catch(() => ({}));"),
    "a function that promises not to fail": js(SWALLOWS, "trySave"),
    "a file that may be missing": js("try { text = await fs.readFile(order); } catch {}"),
    "a predicate": js("try { await ping(); } catch { return null; }", "isOnline"),
    "a default that stays": js("let url = order.url;\ntry { url = await discover(); } catch {}"),
    "a result that says whether it worked": {
      after: {
        "a.py":
          "def place():\n    try:\n        save()\n        return True\n    except Exception:\n        return False\n",
      },
    },
    "a second result that says so": go('return "", false'),
    "a test of whether a buffer parses": js(
      "try { return JSON.parse(order.soFar()); } catch { return null; }",
    ),
    "a second attempt": js("try { return await fast(); } catch {}\nreturn slow();"),
    "a failure that is reported": js("try { save(); } catch { return { ok: false }; }"),
    "a failure that is shown": js('try { save(); } catch { toast("Not saved"); }'),
    "an expected kind of failure": python("pass", "FileNotFoundError"),
    "a logged error": python('logger.exception("failed"); return None'),
    "an error value that is returned": go("return err"),
    "a file that has the habit": rewritten("a.js", SWALLOWS.repeat(3), SWALLOWS.repeat(4)),
    "an edit to what an old handler guards": rewritten(
      "a.js",
      SWALLOWS,
      SWALLOWS.replace("save", "send"),
    ),
    "a move": together(rewritten("a.js", `a();\n${SWALLOWS}`, "a();\n"), {
      after: { "b.js": SWALLOWS },
    }),
    "an example": { after: { "examples/a.js": SWALLOWS } },
    "a test": rewritten("a.test.js", "a();\n", SWALLOWS),
  },
});
