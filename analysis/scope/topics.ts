/** Whole words and phrases, as patterns, that show a task to call for a kind of work. */
const SIGNS = {
  ci: [
    "ci|cicd|continuous integration|workflows?|pipelines?|runners?|nightly|automat(e|ed|ion)",
    "gha|(github|gh) actions?|jenkins|circleci|dependabot|renovate|codeql|codecov|pre-?commit",
    "^build|(fix|failing|broken|speed up)( the)? builds?",
    "ワークフロー|工作流|워크플로",
  ],
  release: [
    "releas(e|es|ing)|publish(es|ing)?|deploy(s|ing|ments?)?|cd|bump|provenance",
    "goreleaser|changesets",
    "リリース|发布",
  ],
  agent: [
    "claude|copilot|cursor|codex|gemini|jules|devin|windsurf|agents?.md",
    "instructions?|guidelines?|guidance|skills?|(sub|coding |ai )agents?|[(]agents?[)]",
    "(agent|ai|mcp) (config|configuration|settings?|rules?|docs?|setup|hooks?|permissions?)",
  ],
  dependencies: [
    "deps?|dependenc(y|ies)|librar(y|ies)|lock ?files?|lock[.](json|yaml)|[a-z]{1,9}[.]lock",
    "bump(s|ed)?|(up|down)grad(e|es|ing)|pin(s|ned)?|update .{1,60}(v?[0-9][.][0-9]+|v[0-9]+|latest)",
    "audit|vulnerab(le|ility|ilities)|cve|ghsa|dedupe|mod tidy|npm|pnpm|yarn|poetry|uv",
    "依存|依赖",
  ],
  formatting: [
    "^style|^format|reformat(s|ted|ting)?|format(ted|ter|ting)|format (the |all )?(code|files)",
    "fmt|gofmt|gofumpt|prettier|biome|ruff|black|(es|ox)?lint(s|er|ing)?|editorconfig|gitattributes",
    "whitespace|indent(s|ation)?|line[- ]endings?|newlines?|crlf|eol|code style",
    "フォーマット|格式",
  ],
  docs: [
    "docs?|document(s|ed|ing|ation)?|readme|guides?|tutorials?|typos?|changelog",
    "comments|[jt]sdoc|docstrings?",
    "ドキュメント|文档",
  ],
  tests: ["tests?|testing|specs?|coverage|flaky|e2e", "テスト|测试"],
  /** Work that may reach any file, so that no file is out of place. */
  sweep: [
    "across|throughout|everywhere|codebase|code quality|moderni[sz]e|(re)?organi[sz]e|restructure",
    "(^|: )(clean ?up|tidy)(?!( up)? the )|dead code|unused (code|imports|exports|files|variables)",
    "(up|down)grade|bump|migrat(e|ion) ([^ ]{1,40} ){0,3}(to|from)|deprecat(e|ed|ions?)",
    "typos|spelling|lint(s|er|ing)?|fix ([^ ]{1,40} ){0,2}warnings",
    "(type|typescript|compile|compiler|build|mypy|tsc) (errors?|warnings?|checks?)",
    "(enable|enforce) ([^ ]{1,40} ){0,2}(strict|rules?|checks?|detector)",
    "(fix|repair)( the)?( failing| broken)? (ci|builds?|tests|checks)",
    "^merge|merge conflicts?|sync with|revert",
  ],
};

export type Topic = keyof typeof SIGNS;

/** "Fix typos in README" reaches one file only. */
const ONE_PLACE = /\bin (?:the )?`?(?:readme|[\w-]{1,80}(?:\/|\.[a-z]))/i;

export function speaksOf(text: string, topic: Topic): boolean {
  if (topic === "sweep" && ONE_PLACE.test(text)) return false;
  // Scripts that are written without spaces have no edges to their words.
  const edge = String.raw`(?:(?<!\w)|(?!\w))`;
  return new RegExp(`${edge}(?:${SIGNS[topic].join("|")})${edge}`, "im").test(text);
}
