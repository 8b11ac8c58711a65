// The sorts of source that no analysis covers. A row goes when an analysis for it comes.
import type { RuleFamily } from "../../core/rule.js";

export interface UncoveredKind {
  name: string;
  lacks: RuleFamily[];
  /** File names, as globs that match in any folder. */
  files: string[];
  /** What a script's first line may name. */
  interpreter?: RegExp;
}

const language = (name: string, extensions: string, interpreter?: RegExp): UncoveredKind => ({
  name,
  lacks: ["code", "integrity"],
  files: extensions.split(" ").map((extension) => `*.${extension}`),
  interpreter,
});

const packaging = (name: string, files: string): UncoveredKind => ({
  name,
  lacks: ["supply-chain"],
  files: files.split(" "),
});

/** The first row that matches counts. */
export const UNCOVERED_KINDS: readonly UncoveredKind[] = [
  packaging("Bundler", "Gemfile Gemfile.lock *.gemspec"),
  packaging("Cargo", "Cargo.toml Cargo.lock"),
  packaging("CocoaPods", "Podfile Podfile.lock *.podspec"),
  packaging("Composer", "composer.json composer.lock"),
  packaging("Deno", "deno.json deno.jsonc deno.lock"),
  packaging("Gradle", "*.gradle *.gradle.kts *.versions.toml gradle-wrapper.properties"),
  packaging("Maven", "pom.xml"),
  packaging("Mix", "mix.exs mix.lock"),
  packaging("MSBuild", "*.csproj *.fsproj *.vbproj *.props *.targets nuget.config"),
  packaging("pub", "pubspec.yaml pubspec.lock"),
  packaging("Swift packages", "Package.swift Package.resolved"),
  {
    name: "CI other than GitHub's",
    lacks: ["workflow", "shell"],
    files: [
      "{.gitlab-ci,.travis,.drone,azure-pipelines,bitbucket-pipelines,cloudbuild}.{yml,yaml}",
      "{.circleci,.buildkite}/*.{yml,yaml}",
      "Jenkinsfile",
    ],
  },
  { name: "batch files", lacks: ["shell"], files: ["*.{bat,cmd}"] },
  { name: "fish", lacks: ["shell"], files: ["*.fish"], interpreter: /\bfish\b/ },
  { name: "PowerShell", lacks: ["shell"], files: ["*.{ps1,psm1}"], interpreter: /\bpwsh\b/ },
  { name: "task runners", lacks: ["shell"], files: ["justfile", "Taskfile.{yml,yaml}"] },
  {
    name: "compiled code",
    lacks: ["code"],
    files: ["*.{exe,dll,so,dylib,a,o,class,jar,war,pyc,whl,wasm,node,vsix,apk}"],
  },
  {
    name: "templates",
    lacks: ["code"],
    files: [
      "*.{html,htm,ejs,hbs,handlebars,mustache,njk,pug,liquid,j2,jinja,jinja2,gohtml,tmpl,templ}",
      "*.{erb,haml,slim,twig,jsp,cshtml,razor,heex,eex}",
    ],
  },
  { name: "SQL", lacks: ["code"], files: ["*.sql"] },
  { name: "Terraform", lacks: ["code"], files: ["*.{tf,tofu,hcl}"] },
  { name: "Bicep", lacks: ["code"], files: ["*.bicep"] },
  language("Assembly", "asm s"),
  language("Astro", "astro"),
  language("C", "c h"),
  language("C#", "cs csx"),
  language("C++", "cc cpp cxx hh hpp hxx cu ino"),
  language("Clojure", "clj cljs cljc"),
  language("CMake", "cmake"),
  language("CoffeeScript", "coffee"),
  language("Crystal", "cr"),
  language("Cython", "pyx"),
  language("Dart", "dart"),
  language("Elixir", "ex exs", /\belixir\b/),
  language("Elm", "elm"),
  language("Erlang", "erl hrl"),
  language("F#", "fs fsx"),
  language("Fortran", "f f90 f95"),
  language("GDScript", "gd"),
  language("Gleam", "gleam"),
  language("Groovy", "groovy"),
  language("Haskell", "hs"),
  language("Java", "java"),
  language("Julia", "jl"),
  language("Kotlin", "kt kts"),
  language("Lisp", "lisp el scm rkt"),
  language("Lua", "lua luau", /\blua\b/),
  language("Nim", "nim"),
  language("Nix", "nix"),
  language("notebooks", "ipynb"),
  language("Objective-C", "m mm"),
  language("OCaml", "ml mli"),
  language("Pascal", "pas"),
  language("Perl", "pl pm", /\bperl\b/),
  language("PHP", "php phtml", /\bphp\b/),
  language("R", "r rmd", /\bRscript\b/),
  language("Ruby", "rb rake ru", /\bruby\b/),
  language("Rust", "rs"),
  language("Scala", "scala sc sbt"),
  language("Solidity", "sol"),
  language("Svelte", "svelte"),
  language("Swift", "swift", /\bswift\b/),
  language("Tcl", "tcl"),
  language("Verilog", "v sv vhd vhdl"),
  language("Vim script", "vim"),
  language("Visual Basic", "vb vbs"),
  language("Vue", "vue"),
  language("Zig", "zig"),
];
