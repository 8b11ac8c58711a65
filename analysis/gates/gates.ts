import type { Scalar } from "../config/node.js";

export type Concern = "coverage" | "types" | "lint" | "tests";

interface GateFacts {
  concern: Concern;
  /** Matches a setting's key. Options of commands have the key `command.<option>`. */
  key: RegExp;
  /** Worth a glance, and no more. */
  isMinor?: boolean;
}

/** A setting with stronger and weaker values. */
export interface Dial extends GateFacts {
  /** Undefined for a value that cannot be judged. */
  strengthOf: (value: Scalar) => number | undefined;
  /** Leaving it out gives its strongest value, so that removing it is harmless. */
  isStrongByDefault?: boolean;
  /** A preset may supply it, so removing it proves little and adding it at zero switches it off. */
  isInherited?: boolean;
  /** `strict` switches it on too. */
  isPartOfStrict?: boolean;
}

/** A list of what is checked, or of what is let off. */
export interface List extends GateFacts {
  lists: "checked" | "exempt";
  /** Its items are patterns of files, which matter only if they match some. */
  ofFiles?: boolean;
}

export type Gate = Dial | List;

const SEVERITIES: Record<string, number> = {
  ...{ off: 0, none: 0, allow: 0, ignore: 0, false: 0, 0: 0 },
  ...{ info: 0.5, information: 0.5, warn: 1, warning: 1, 1: 1 },
  ...{ error: 2, deny: 2, true: 2, 2: 2 },
};
const PYRIGHT_MODES: Record<string, number> = { off: 0, basic: 1, standard: 2, strict: 3, all: 4 };
const SWITCH: Record<string, number> = { false: 0, no: 0, 0: 0, true: 1, yes: 1, 1: 1 };
const LAX_SWITCH: Record<string, number> = { false: 1, no: 1, 0: 1, true: 0, yes: 0, 1: 0 };

const ranked = (ranks: Record<string, number>) => (value: Scalar) => {
  const word = String(value).toLowerCase();
  return Object.hasOwn(ranks, word) ? ranks[word] : undefined;
};

function amount(value: Scalar): number | undefined {
  const number = value === true ? 100 : Number.parseFloat(String(value));
  return Number.isNaN(number) ? undefined : number;
}

const minimum = { strengthOf: amount };
const allowance = {
  strengthOf(value: Scalar) {
    const allowed = amount(value);
    return allowed === undefined ? undefined : -(allowed < 0 ? Number.MAX_VALUE : allowed);
  },
};
const strict = { strengthOf: ranked(SWITCH) };
const lax = { strengthOf: ranked(LAX_SWITCH), isStrongByDefault: true };
const onByDefault = { ...strict, isStrongByDefault: true };
const severity = { strengthOf: ranked(SEVERITIES), isInherited: true };
const checked = { lists: "checked" } as const;
const exempt = { lists: "exempt" } as const;
const checkedFiles = { ...checked, ofFiles: true };
const exemptFiles = { ...exempt, ofFiles: true };

type Row = [
  key: RegExp,
  kind: Omit<Dial, keyof GateFacts> | Omit<List, keyof GateFacts>,
  note?: "minor",
];

/** The first row whose key matches applies. Settings of one row can stand in for each other. */
const ROWS: Record<Concern, Row[]> = {
  coverage: [
    [
      /^(jest\..*coverageThreshold|vitest\..*coverage|nyc|command)\.(.*\.)?(lines|branches|functions|statements|100)$/,
      minimum,
    ],
    [/^(coverage\.report\.|command\.(cov-)?)fail[-_]under$/, minimum],
    [/^go-test-coverage\.(override\.)?threshold/, minimum],
    [/^codecov\.coverage\.status\..*\.target$/, minimum],
    [/^codecov\.coverage\.status\..*\.threshold$/, { ...allowance, isStrongByDefault: true }],
    [/^codecov\.coverage\.status\..*\.informational$/, lax],
    [/^codecov\.coverage\.status\.(project|patch)$/, { ...severity, isStrongByDefault: true }],
    [/^(nyc|command)\.check-?coverage$/i, strict],
    [
      /^(command\.coverage|jest\.collectCoverage|vitest\.test\.coverage\.enabled)$/,
      strict,
      "minor",
    ],
    [
      /^(jest\.coveragePathIgnorePatterns|vitest\.test\.coverage\.exclude|nyc\.exclude|coverage\.(run|report)\.omit|codecov\.ignore)$/,
      exemptFiles,
      "minor",
    ],
  ],
  types: [
    [/^(tsconfig\.compilerOptions|mypy(\..*)?|command)\.strict$/, { ...strict, isInherited: true }],
    [
      /^tsconfig\.compilerOptions\.(strict\w+|noImplicit(Any|This)|alwaysStrict|useUnknownInCatchVariables)$/,
      { ...strict, isInherited: true, isPartOfStrict: true },
    ],
    [
      /^tsconfig\.compilerOptions\.(noImplicit\w+|noUnchecked\w+|noUnused\w+|noFallthroughCasesInSwitch|noEmitOnError|exactOptionalPropertyTypes|checkJs)$/,
      strict,
    ],
    [
      /^tsconfig\.compilerOptions\.(noCheck|suppress\w+Errors|allowUn(reachableCode|usedLabels))$/,
      lax,
    ],
    [/^tsconfig\.exclude$/, exemptFiles, "minor"],
    [/^next\.typescript\.ignoreBuildErrors$/, lax],
    [/^nuxt\.typescript\.typeCheck$/, strict],
    [/^jest\..*\.diagnostics$/, onByDefault],
    [
      /^mypy\.(.*\.)?(disallow_\w+|warn_\w+|check_untyped_defs|strict_\w+|no_implicit_\w+)$/,
      { ...strict, isInherited: true, isPartOfStrict: true },
    ],
    [/^mypy\.(.*\.)?(ignore_errors|allow_untyped_\w+)$/, lax],
    [/^mypy\.ignore_missing_imports$/, lax, "minor"],
    [/^mypy\.(.*\.)?disable_error_code$/, exempt],
    [/^(mypy|pyright)\.(exclude|ignore)$/, exemptFiles, "minor"],
    [/^pyright\.typeCheckingMode$/, { strengthOf: ranked(PYRIGHT_MODES), isInherited: true }],
    [/^pyright\.(.*\.)?report\w+$/, severity],
  ],
  lint: [
    [/^eslint\.(overrides\.)?rules\.[^.]+$/, severity],
    [/^biome\.(overrides\.)?linter\.(rules\.)?(enabled|recommended)$/, onByDefault],
    [/^biome\.(overrides\.)?linter\.rules\.\w+\.\w+(\.level)?$/, severity],
    [/^(next\.eslint\.ignoreDuringBuilds|command\.no-lint)$/, lax],
    [/^command\.max-warnings$/, allowance],
    [/^(ruff(\.lint)?|flake8)\.(extend[-_])?select$/, checked],
    [/^(ruff(\.lint)?|flake8)\.(extend[-_])?ignore$/, exempt],
    [/^(ruff(\.lint)?|flake8)\.(extend[-_])?per[-_]file[-_]ignores/, exempt, "minor"],
    [/^pylint\..*\bdisable$/, exempt],
    [/^pylint\..*\bfail[-_]under$/, minimum],
    [/^golangci\.linters\.enable$/, checked],
    [/^golangci\.linters\.disable$/, exempt],
    [/^golangci\.(issues\.exclude-rules|linters\.exclusions\.rules)\.linters$/, exempt, "minor"],
    [/^golangci\.run\.(tests|issues-exit-code)$/, onByDefault],
    [/^pre-commit\.repos\.hooks\.id$/, checked, "minor"],
    [
      /^(eslint\.(ignores|ignorePatterns)|(ruff(\.lint)?|flake8)\.(extend[-_])?exclude)$/,
      exemptFiles,
      "minor",
    ],
  ],
  tests: [
    [
      /^(jest\.(projects\.)?(test|module)PathIgnorePatterns|vitest\.(.*\.)?test\.exclude|playwright\.testIgnore|mocha\.(ignore|exclude)|pytest\.(norecursedirs|collect_ignore(_glob)?))$/,
      exemptFiles,
    ],
    [
      /^(jest\.(projects\.)?(testMatch|roots)|vitest\.(.*\.)?test\.include|mocha\.spec|pytest\.(testpaths|python_files))$/,
      checkedFiles,
    ],
    [/^(vitest\.test\.testNamePattern|playwright\.grep(Invert)?|mocha\.f?grep)$/, exempt],
    [/^(jest|vitest\.test|command)\.passWithNoTests$/, lax, "minor"],
    [/^vitest\.test\.(dangerouslyIgnoreUnhandledErrors|allowOnly)$/, lax],
    [/^(playwright\.forbidOnly|mocha\.forbid-?[oO]nly|pytest\.xfail_strict)$/, strict, "minor"],
  ],
};

const GATES = Object.entries(ROWS).flatMap(([concern, rows]) =>
  rows.map(([key, kind, note]): Gate => ({
    ...kind,
    key,
    concern: concern as Concern,
    isMinor: note === "minor",
  })),
);

/** Real keys are far shorter. The cap keeps the cost of matching them flat. */
const LONGEST_KEY = 300;

export function gateOf(key: string): Gate | undefined {
  return key.length > LONGEST_KEY ? undefined : GATES.find((gate) => gate.key.test(key));
}
