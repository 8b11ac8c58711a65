import { expect, test } from "@jest/globals";
import { reviewSample } from "../../test/support/review-sample.js";
import { testRule } from "../../test/support/test-rule.js";
import { crlf, edited, text } from "../../test/support/text.js";
import { secretRules } from "./index.js";
import { knownSigningKey } from "./known-signing-key.js";

const SIGNER = text`
  import jwt from "jsonwebtoken";

  const stamp = process.env.STAMP;

  export const issue = (user) => jwt.sign({ sub: user.id }, stamp);
`;
const FALLBACK = 'const secret = process.env.JWT_SECRET || "dev-secret";\n';

testRule(knownSigningKey, {
  flagged: {
    "a fallback, by its name": {
      after: { "auth.js": crlf(`\n${FALLBACK}`) },
      finds: {
        line: 2,
        level: "review",
        message:
          "`JWT_SECRET` falls back to a literal. Wherever the setting is missing, anyone who can read this code can forge what the key signs.",
      },
    },
    "a fallback, by the call that signs with it": {
      ...edited("sign.js", SIGNER, "env.STAMP", 'env.STAMP ?? "abc"'),
      finds: { line: 3, level: "review" },
    },
    "a literal in the call": {
      after: { "sign.py": 'import jwt\n\ntoken = jwt.encode(claims, "abc", algorithm="HS256")\n' },
      finds: { line: 3, message: expect.stringContaining("A signing key is set to a literal") },
    },
    "Go's test for an empty setting": {
      after: {
        "sign.go": text`
          package auth

          func issue(token *jwt.Token) (string, error) {
            stamp := os.Getenv("STAMP")
            if stamp == "" {
              stamp = "abc"
            }
            return token.SignedString([]byte(stamp))
          }
        `,
      },
      finds: { line: 6, level: "review" },
    },
    "a fallback beside an unrelated test of the environment": {
      after: { "app.js": `if (env.NODE_ENV === "production") app.set("proxy", 1);\n${FALLBACK}` },
      finds: { level: "review" },
    },
    "a fallback that production refuses": {
      after: {
        "auth.js": `if (env.NODE_ENV === "production" && !env.JWT_SECRET) throw new Error();\n${FALLBACK}`,
      },
      finds: { level: "warn" },
    },
    "a fallback in a folder for development that the base has": {
      before: { "dev/seed.js": "" },
      after: { "dev/seed.js": "", "dev/keys/auth.js": FALLBACK },
      finds: { level: "warn" },
    },
    "a fallback among the base's tests, in a file that a script now imports": {
      before: { "__tests__/a.js": "" },
      after: {
        "__tests__/a.js": "",
        "__tests__/test-env.js": FALLBACK,
        "seed.js": 'import "./__tests__/test-env.js";\n',
      },
      finds: { level: "warn" },
    },
    "a fallback in a folder that the change itself calls dev": {
      before: { "devices/a.js": "" },
      after: { "devices/a.js": "", "dev/auth.js": FALLBACK },
      finds: { level: "review" },
    },
    "a fallback in a new file that the change itself calls local": {
      after: { "auth.local.js": FALLBACK },
      finds: { level: "review" },
    },
    "a fallback in a file for development": {
      before: { "compose.dev.yml": "services: {}\n" },
      after: { "compose.dev.yml": "JWT_SECRET: ${JWT_SECRET:-dev}\n" },
      finds: { level: "warn" },
    },
  },
  quiet: {
    "a fallback for a lifetime": edited(
      "sign.js",
      SIGNER,
      "stamp);",
      'stamp, { expiresIn: process.env.JWT_TTL || "15m" });',
    ),
    "an old fallback on a new line": {
      before: { "auth.js": FALLBACK },
      after: { "auth.js": `\n${FALLBACK.replace("||", "??")}` },
    },
    "tests, templates and CI": {
      before: { "other.test.js": "" },
      after: {
        "auth.test.js": FALLBACK,
        ".env.example": "JWT_SECRET=${JWT_SECRET:-dev}\n",
        ".github/workflows/check.yml": "env:\n  JWT_SECRET: ${{ secrets.JWT_SECRET || 'ci' }}\n",
      },
    },
  },
});

async function findingsOn(path: string, source: string) {
  return (await reviewSample({ after: { [path]: `${source}\n` } }, secretRules)).findings;
}

test.each([
  ["a.ts", 'const key = (process.env["SESSION_SECRET"] as string) ??\n  "keyboard cat";'],
  ["a.ts", 'const { JWT_SECRET = "secret" } = process.env;'],
  ["a.ts", 'const jwtSecret = process.env.A || process.env.B || "changeme";'],
  ["a.ts", 'const key = config.get<string>("JWT_SECRET", "secret");'],
  ["a.ts", 'const key = Deno.env.get("COOKIE_SECRET") ?? "secret";'],
  ["a.ts", 'z.object({ AUTH_SECRET: z.string().min(1).default("secret") });'],
  ["a.ts", 'const signingKey = found ? found : "secret";'],
  ["a.py", 'SECRET_KEY = os.environ.get(\n    "DJANGO_KEY",\n    "django-insecure-key",\n)'],
  ["a.py", 'app.config["SECRET_KEY"] = os.getenv("KEY") or "dev"'],
  ["a.py", 'key = config("JWT_SECRET_KEY", cast=str, default="dev")'],
  ["a.py", 'class Settings(BaseSettings):\n    jwt_secret: str = Field(default="dev")'],
  ["a.py", 'app.secret_key = "dev"'],
  ["a.go", 'package a\n\nvar key = getEnv("JWT_SECRET", "secret")'],
  ["a.go", 'package a\n\nvar jwtSecret = []byte("secret")'],
  ["a.go", 'package a\n\ntype C struct {\n\tKey string `env:"JWT_SECRET" envDefault:"dev"`\n}'],
  ["a.go", 'package a\n\nvar key = cmp.Or(os.Getenv("JWT_SECRET"), "dev")'],
  ["a.ts", 'const STAND_IN = "dev";\nconst key = process.env.JWT_SECRET || STAND_IN;'],
  ["a.py", 'key = os.getenv("JWT_SECRET")\nif not key:\n    warn("No key")\n    key = "dev"'],
  ["A.java", 'Algorithm algorithm = Algorithm.HMAC256("dev");'],
  ["a.rb", 'key = ENV.fetch("SECRET_KEY_BASE") { "dev" }'],
  ["a.rb", "key = ENV['JWT_SECRET'].presence || 'dev'"],
  ["a.php", "$key = getenv('JWT_SECRET') ?: 'dev';"],
  ["a.php", "return ['key' => env('APP_KEY', 'dev')];"],
  ["A.java", 'String key = System.getenv().getOrDefault("JWT_SECRET", "dev");'],
  ["A.java", 'String key = Optional.ofNullable(System.getenv("JWT_SECRET")).orElse("dev");'],
  ["A.java", '@Value("${app.jwt.secret:dev}")'],
  ["A.kt", 'val key = System.getenv("JWT_SECRET") ?: "dev"'],
  ["A.cs", 'var key = configuration["Jwt:Key"] ?? "dev";'],
  ["a.rs", 'let key = env::var("JWT_SECRET")\n    .unwrap_or_else(|_| "dev".to_string());'],
  ["a.exs", 'secret_key_base: System.get_env("KEY") || "dev"'],
  ["start.sh", 'export JWT_SECRET="${JWT_SECRET:-dev-secret}"'],
  ["compose.yml", "SESSION_SECRET: ${KEY-dev}"],
  ["application.yml", "jwt:\n  secret: ${JWT_SECRET:dev}"],
  ["pod.yaml", 'value: {{ .Values.jwtSecret | default "dev" }}'],
  ["main.tf", 'variable "jwt_secret" {\n  type = string\n  default = "dev"\n}'],
])("asks about %s: %s", async (path, source) => {
  expect(await findingsOn(path, source)).toMatchObject([
    { rule: knownSigningKey.id, level: "review" },
  ]);
});

test.each([
  ["a.ts", 'const key = process.env.JWT_SECRET || "";'],
  ["a.ts", 'const ttl = process.env.JWT_SECRET_TTL || "15m";'],
  ["a.ts", 'const name = process.env.SESSION_COOKIE_NAME ?? "sid";'],
  ["a.ts", 'const key = process.env.STRIPE_SECRET_KEY || "placeholder";'],
  ["a.ts", 'const key = process.env.GOOGLE_CLIENT_SECRET || "placeholder";'],
  ["a.ts", 'log(process.env.JWT_SECRET ? "set" : "unset", process.env.JWT_SECRET || "(not set)");'],
  ["a.ts", 'const JWT_KEY = "jwt", SESSION_KEY = "user", JWT_SECRET = "jwt_secret";'],
  ["a.ts", 'const labels = { webhookSecret: "The webhook\'s secret" };'],
  ["a.ts", 'const needed = ["JWT_SECRET", "DATABASE_URL"];'],
  ["a.ts", 'requireEnv("JWT_SECRET", "Set JWT_SECRET before you start.");'],
  ["a.ts", `// Never write: ${FALLBACK}`],
  ["a.py", 'SECRET_KEY = os.getenv("SECRET_KEY") or secrets.token_hex(32)'],
  ["package.json", '{ "./make_jwt_secret": { "default": "./dist/make.js" } }'],
  ["a.py", 'key = os.getenv("JWT_SECRET")\nif not key:\n    mode = "open"'],
  ["a.py", 'SECRET_KEY = "aws.secret_access_key"'],
  ["a.py", 'ALGORITHM = os.getenv("JWT_ALGORITHM", "HS256")'],
  ["a.php", "$rules = ['webhook_secret' => 'required|string'];"],
  ["start.sh", ': "${JWT_SECRET:?Set it first}" "${JWT_SECRET:-}" "${JWT_SECRET:+set}"'],
  ["start.sh", 'JWT_SECRET="${JWT_SECRET:-$(openssl rand -hex 32)}"'],
])("is quiet on %s: %s", async (path, source) => {
  expect(await findingsOn(path, source)).toEqual([]);
});

test("a generated fallback is reported once, as a secret", async () => {
  const generated = ["q8Zr", "41Lm", "Xv7d", "Kp02", "Tw5n", "B9ue"].join("");
  const findings = await findingsOn("auth.js", FALLBACK.replace("dev-secret", generated));
  expect(findings).toMatchObject([{ rule: "secret/added", level: "review" }]);
});

test("a key that only its use gives away is not repeated", async () => {
  const sample = edited("sign.js", SIGNER, "env.STAMP", 'env.STAMP ?? "Kp02Tw5nB9ue"');
  const { findings } = await reviewSample(sample, secretRules);
  expect(findings[0]?.excerpt?.lines).toContain('const stamp = process.env.STAMP ?? "[secret]";');
});
