// Valid manifests and lockfiles, for the fuzzer to start from.
import { json, lines, text } from "../../support/text.js";

const HOST = "https://packages.invalid";

export const MANIFESTS: Record<string, string> = {
  "package.json": json({
    dependencies: { a: "^1.0.0", b: "npm:@c/d@2", e: `git+${HOST}/e#main` },
    overrides: { a: { b: "$b" } },
    scripts: { postinstall: "npm run build", build: "node a.js" },
  }),
  "pnpm-workspace.yaml": lines("catalog:", "  a: ^1.0.0", "overrides: { b>c: 2 }"),
  "pyproject.toml": text`
    [project]
    dependencies = ["a[b]>=1,<2; python_version > '3'", "c @ ${HOST}/c.zip"]
    [tool.poetry.dependencies]
    d = { git = "${HOST}/d", rev = "main" }
  `,
  Pipfile: lines("[packages]", 'a = "*"', 'b = { version = "==1", index = "c" }'),
  "setup.cfg": lines("[options]", "install_requires =", "  a>=1", "  b"),
  "setup.py": lines(
    'NEEDS = ["a>=1"]',
    'setup(install_requires=NEEDS, extras_require={"b": ["c"]})',
  ),
  "requirements.txt": lines(
    `-i ${HOST}`,
    "a==1 \\",
    "  --hash=sha256:00",
    `-e git+${HOST}/b#egg=b`,
  ),
  "go.mod": lines(
    "module a",
    "require (",
    "  b.invalid/c v1.0.0 // indirect",
    ")",
    "replace d => ../e",
  ),
  "pom.xml": text`
    <?xml version="1.0"?>
    <project xmlns="a"><!-- b -->
      <properties><c>1.0</c></properties>
      <dependencies><dependency>
        <groupId>a</groupId><artifactId><![CDATA[b]]></artifactId><version>\${c}</version>
      </dependency></dependencies>
      <repositories><repository><url>${HOST}?a&amp;b</url></repository></repositories>
    </project>
  `,
  "build.gradle": text`
    plugins { id "a.b" version "1" }
    def size = '1.0' /* a */
    repositories { maven { url = uri("${HOST}") } }
    dependencies {
      implementation("a:b:$size") { exclude group: 'c' }
      testImplementation group: 'd', name: 'e', version: "\${size}"
    }
    task run(type: Exec) { commandLine 'sh', '-c', """ls""" }
  `,
  "libs.versions.toml": lines(
    "[versions]",
    'a = "1"',
    "[libraries]",
    'b = { module = "c:d", version.ref = "a" }',
  ),
  "a.csproj": text`
    <Project Sdk="A/1.0">
      <PropertyGroup><Size>1.0</Size><RestoreSources>${HOST}</RestoreSources></PropertyGroup>
      <ItemGroup><PackageReference Include="A;B" Version="[$(Size),2)" /></ItemGroup>
      <Target Name="C" BeforeTargets="Build"><Exec Command="ls" /></Target>
    </Project>
  `,
  "packages.config": '<packages><package id="A" version="1.0" /></packages>',
  "dotnet-tools.json": json({ tools: { a: { version: "1.0" } } }),
  "Cargo.toml": text`
    [dependencies]
    a = "1"
    b = { package = "c", git = "${HOST}/c", branch = "main" }
    [target.'cfg(unix)'.dev-dependencies.d]
    workspace = true
    [patch.crates-io]
    a = { path = "../a" }
  `,
  "composer.json": json({
    require: { php: ">=8", "a/b": "^1 || dev-main as 2" },
    repositories: [{ type: "vcs", url: HOST }],
    scripts: { "post-install-cmd": ["@build"], build: "ls" },
  }),
  Gemfile: text`
    source "${HOST}"
    gem "a", "~> 1.0", ">= 1.0.1", require: false
    group(:test) { gem "b", git: "${HOST}/b", ref: "main" }
  `,
};

export const LOCKFILES: Record<string, string> = {
  "package-lock.json": json({
    packages: { "node_modules/a": { version: "1.0.0", resolved: HOST, integrity: "sha512-a" } },
    dependencies: { b: { version: "npm:c@1", dependencies: { d: { version: "1.0.0" } } } },
  }),
  "pnpm-lock.yaml": text`
    lockfileVersion: '9.0'
    packages:
      a@1.0.0:
        resolution: {integrity: sha512-a}
      /@b/c/1.0.0_d:
        resolution: {repo: ${HOST}/c, type: git}
  `,
  "yarn.lock": text`
    "a@npm:b@^1", a@1:
      version "1.0.0"
      resolved "${HOST}/b.tgz"
    "c@npm:1":
      resolution: "c@npm:1.0.0::__archiveUrl=a%2Fb"
  `,
  "bun.lock": json({ packages: { a: ["a@1.0.0", HOST, {}, "sha512-a"] } }),
  "uv.lock": text`
    [[package]]
    name = "a"
    version = "1.0"
    source = { registry = "${HOST}" }
    wheels = [{ url = "${HOST}/a.whl", hash = "sha256:00" }]
  `,
  "Pipfile.lock": json({ default: { a: { version: "==1", hashes: ["sha256:00"], git: HOST } } }),
  "go.sum": lines("a.invalid/b v1.0.0 h1:a=", "a.invalid/b v1.0.0/go.mod h1:b="),
  "gradle.lockfile": lines("# a", "a:b:1.0=runtime,test", "empty="),
  "packages.lock.json": json({
    dependencies: { net8: { A: { type: "Direct", resolved: "1.0", contentHash: "a" } } },
  }),
  "Cargo.lock": lines("[[package]]", 'name = "a"', 'version = "1.0.0"', `source = "git+${HOST}#0"`),
  "composer.lock": json({
    packages: [{ name: "a/b", version: "v1", dist: { url: HOST, shasum: "00" } }],
  }),
  "Gemfile.lock": text`
    GEM
      remote: ${HOST}/
      specs:
        a (1.0-java)
          b (>= 1)
    CHECKSUMS
      a (1.0-java) sha256=00
  `,
};
