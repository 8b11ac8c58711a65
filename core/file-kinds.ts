import { posix } from "node:path";
import { matchesAny } from "./glob.js";

/**
 * Each lockfile, and the manifests that it is made from. Scope also needs those of ecosystems that
 * nothing reads yet. A test in analysis/ecosystems/ checks that all which are read are named here.
 */
const LOCKFILES: Record<string, string[]> = {
  "package-lock.json": ["package.json"],
  "npm-shrinkwrap.json": ["package.json"],
  "yarn.lock": ["package.json"],
  "pnpm-lock.yaml": ["package.json", "pnpm-workspace.yaml"],
  "bun.lock": ["package.json"],
  "bun.lockb": ["package.json"],
  "deno.lock": ["deno.json", "deno.jsonc", "package.json"],
  "poetry.lock": ["pyproject.toml"],
  "uv.lock": ["pyproject.toml"],
  "pdm.lock": ["pyproject.toml"],
  "pipfile.lock": ["pipfile"],
  "go.sum": ["go.mod"],
  "go.work.sum": ["go.work", "go.mod"],
  "cargo.lock": ["cargo.toml"],
  "gemfile.lock": ["gemfile", "*.gemspec"],
  "composer.lock": ["composer.json"],
  "gradle.lockfile": ["*.gradle", "*.gradle.kts", "*.versions.toml"],
  "packages.lock.json": ["*.{csproj,fsproj,vbproj,props,targets}"],
  "mix.lock": ["mix.exs"],
  "pubspec.lock": ["pubspec.yaml"],
  "flake.lock": ["flake.nix"],
};

const MANIFESTS_OF = new Map(
  Object.entries(LOCKFILES).map(([lockfile, names]) => [lockfile, matchesAny(names)]),
);

const nameOf = (path: string) => posix.basename(path).toLowerCase();

export function isLockfile(path: string): boolean {
  return Object.hasOwn(LOCKFILES, nameOf(path));
}

/** These set versions for the projects around them, each of which has a lockfile of its own. */
const isCentralManifest = matchesAny(["**/*.{props,versions.toml}"]);

/** A workspace has one lockfile for the manifests in and under its folder. */
export function isManifestOf(lockfile: string, path: string): boolean {
  const folder = lockfile.slice(0, lockfile.lastIndexOf("/") + 1);
  const isInReach = path.startsWith(folder) || isCentralManifest(path);
  return isInReach && MANIFESTS_OF.get(nameOf(lockfile))?.(nameOf(path)) === true;
}

export const isManifest = matchesAny([
  ...new Set(Object.values(LOCKFILES).flatMap((names) => names.map((name) => `**/${name}`))),
  "**/{requirements,constraints}*.{txt,in}",
  "**/*[-_.]requirements.{txt,in}",
  "**/requirements/*.{txt,in}",
  "**/{setup.py,setup.cfg,pom.xml,packages.config,dotnet-tools.json,.mvn/extensions.xml}",
]);

export const isChangeset = matchesAny([
  "**/.changeset/*.md",
  "**/{changelog.d,newsfragments,.changes}/**",
  "**/{changelog,changes,history,news}{,.md,.rst,.txt}",
]);

export const isCiFile = matchesAny([
  ".github/{workflows,actions}/**",
  "{.circleci,.buildkite,.ci}/**",
  "{.gitlab-ci,.travis,azure-pipelines,bitbucket-pipelines}.{yml,yaml}",
  "**/Jenkinsfile",
]);

/** What agents take instructions or settings from. Editors' settings are not among them. */
export const isAgentFile = matchesAny([
  "**/.{amazonq,claude,codex,cursor,gemini,agents,devin,windsurf,kiro,roo,cline,clinerules,opencode,openhands,amp,factory,qwen,junie,pi,jules}/**",
  "**/{agents,agents.override,claude,claude.local,gemini,qwen,crush}.md",
  "**/{.mcp.json,.cursorrules,.clinerules,.roomodes,.aider.conf.yml,.aider.conf.yaml,opencode.json,opencode.jsonc}",
  "**/.{ai,aider,cline,codeium,cursor,devin,gemini,kiro,qwen,roo,windsurf}ignore",
  "**/.github/{command,commands}/**/*.md",
  "**/.github/{copilot-instructions.md,mcp.json}",
  "**/.github/{instructions,agents,prompts,skills,hooks,copilot}/**",
  "**/.vscode/mcp.json",
]);

/** The order in which to spend a limit: what runs by itself, with credentials, comes first. */
export function configurationFirst<File extends { path: string }>(files: readonly File[]): File[] {
  const first = new Set(
    files.filter(
      ({ path }) => isAgentFile(path) || isCiFile(path) || isManifest(path) || isSettings(path),
    ),
  );
  return [...first, ...files.filter((file) => !first.has(file))];
}

const isSettings = matchesAny([".*", ".*/*"]);

const isProse = matchesAny(["**/*.{md,mdx,rst,adoc}", "**/{docs,doc}/**"]);

/** Markdown that steers an agent is configuration, not documentation. */
export function isDocumentation(path: string): boolean {
  return isProse(path) && !isAgentFile(path) && !isCiFile(path) && !isManifest(path);
}

const BINARY_EXTENSIONS = [
  "png,jpg,jpeg,gif,webp,avif,ico,icns,bmp,tif,tiff,heic,psd,pdf",
  "mp3,mp4,m4a,mov,avi,mkv,webm,wav,ogg,flac,woff,woff2,ttf,otf,eot",
  "zip,gz,tgz,bz2,xz,zst,7z,rar,tar,jar,war,whl,vsix,apk,dmg,iso,deb,rpm,docx,xlsx,pptx",
  "exe,dll,so,dylib,a,o,class,pyc,wasm,node,bin,lockb,db,sqlite,sqlite3",
  "parquet,npy,npz,pkl,pt,pth.tar,onnx,safetensors,gguf,h5,glb",
];

export const isBinaryName = matchesAny([`**/*.{${BINARY_EXTENSIONS.join(",")}}`]);

/** What publishes, versions or deploys. Some of these are CI files too. */
export const isReleaseFile = matchesAny([
  ".github/workflows/*{release,publish,deploy}*",
  "**/{.releaserc*,release.config.*,.release-it.*,.goreleaser.*,goreleaser.*}",
  "**/{release-please-config.json,.release-please-manifest.json,.changeset/config.json}",
  ".github/{release,release-drafter}.{yml,yaml}",
]);

/** Pictures, fonts and the like, whose content says nothing in words. */
export const isMedia = matchesAny([
  "**/*.{png,jpg,jpeg,gif,webp,avif,ico,icns,bmp,svg,pdf,mp3,mp4,mov,webm,wav,woff,woff2,ttf,otf}",
]);

export const isTranslation = matchesAny([
  "**/{locale,locales,_locales,i18n,l10n,lang,translations,messages}/**/*.{json,yml,yaml,properties,toml,txt}",
  "**/*.{po,pot,xlf,xliff,arb,ftl,strings,nls.json}",
]);
