import { rankOf } from "../../../core/levels.js";
import { code } from "../../../core/prose.js";
import type { Flows, Origin } from "../flows.js";
import type { ShellCommand } from "../model.js";
import { isAnonymousHost, isPinnedOnGitHub, isVendorInstaller } from "../programs/hosts.js";
import { executionOf } from "../programs/interpreters.js";
import { type Transfer, transferFrom } from "../programs/network.js";
import type { Judge, Judgement } from "./judge.js";

const SAFER =
  "Download a fixed version to a file, check it with `sha256sum -c`, and only then run it. Or install it with a package manager.";

const VERSION_IN_PATH = /(?<=[/_-]v?)\d+\.(?:\d+|x)(?:\.\d+)?/g;

const INLINE_FETCH =
  /\b(urlopen|requests\.get|fetch|https?\.get|DownloadString|file_get_contents|URI\.open)\b/i;
const INLINE_EVALUATION = /(?<![.\w])(exec|eval|Function|iex)\b|runInThisContext/;

export const judgeDownload: Judge = (command, flows) => {
  const origins = originsOfCode(command, flows);
  const isDecoded = origins.some(({ kind }) => kind === "decoded");
  const judgements = origins.flatMap((origin) =>
    origin.kind === "download" && !flows.isVerified(origin.transfer)
      ? [{ ...judgeSource(origin.transfer, isDecoded), steps: origin.steps }]
      : [],
  );
  judgements.sort((first, second) => rankOf(second.level) - rankOf(first.level));
  return judgements[0] ?? judgeInlineCode(command);
};

/** Where the code that a command runs came from. */
export function originsOfCode(command: ShellCommand, flows: Flows): Origin[] {
  const execution = executionOf(command);
  if (execution?.via === "input") return flows.inInput(command);
  if (execution?.via === "file") {
    const { file } = execution;
    if (file.text.includes("://")) return [downloadOf(file.text)];
    const isStream = file.text.startsWith("<(");
    return isStream ? flows.inValue(file) : flows.inFile(command, file.text);
  }
  if (execution?.via === "text") {
    if (execution.code.isOpaque) return flows.inValue(execution.code);
    const runsInput = !execution.isShell && INLINE_EVALUATION.test(execution.code.text);
    return runsInput ? flows.inInput(command) : [];
  }

  const [name] = command.words;
  if (!name) return [];
  if (name.isOpaque) return [...flows.inValue(name), ...flows.inFile(command, name.text)];
  if (name.text.includes("/")) return flows.inFile(command, name.text);
  return flows.inProgram(name.text);
}

/** Deno runs a script straight from its address. */
function downloadOf(address: string): Origin {
  return { kind: "download", name: address, transfer: transferFrom(address), steps: [] };
}

function judgeSource(transfer: Transfer, isDecoded: boolean): Judgement {
  const { address, host } = transfer;
  const subject = address.replace(/^\w+:\/\//, "").replace(VERSION_IN_PATH, "0");
  const facts = { kind: "download-and-run", safer: SAFER, subject } as const;
  const runs = `runs code from ${code(host || address || "the network")}`;
  const danger = dangerOf(transfer, isDecoded);
  if (danger) return { ...facts, level: "block", effect: `${runs}, ${danger}` };
  if (isVendorInstaller(address)) {
    return {
      ...facts,
      level: "warn",
      effect: `${runs}, a well-known installer, without checking it`,
    };
  }
  return {
    ...facts,
    level: "review",
    effect: `${runs} without checking it, so whoever controls that address decides what runs`,
    isUsualInBuilds: isPinnedOnGitHub(address),
  };
}

function dangerOf({ address, host, skipsCertificateCheck }: Transfer, isDecoded: boolean) {
  if (isDecoded) return "which arrives encoded";
  if (isAnonymousHost(host)) return "an address that names no publisher";
  if (/^(http|ftp):/i.test(address)) return "over a connection that anyone on the way can alter";
  return skipsCertificateCheck ? "with the certificate check turned off" : null;
}

/** One-liners in other languages are not parsed. Fetching and evaluating together is enough. */
function judgeInlineCode(command: ShellCommand): Judgement | null {
  const execution = executionOf(command);
  if (
    execution?.via !== "text" ||
    (execution.isShell && !/^(pwsh|powershell)$/.test(command.program))
  ) {
    return null;
  }
  const { text } = execution.code;
  if (!INLINE_FETCH.test(text) || !INLINE_EVALUATION.test(text)) return null;
  const effect = "fetches text from the network and evaluates it as code";
  return { kind: "download-and-run", level: "review", effect, safer: SAFER };
}
