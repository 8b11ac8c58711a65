import { type Level, rankOf } from "../../../core/levels.js";
import { code } from "../../../core/prose.js";
import type { Origin } from "../flows.js";
import type { ShellCommand } from "../model.js";
import { writtenFiles } from "../programs/files.js";
import { isAnonymousHost } from "../programs/hosts.js";
import { executionOf } from "../programs/interpreters.js";
import { isLocalHost, type Transfer, transferOf } from "../programs/network.js";
import { wordSet } from "../programs/options.js";
import { belongsTo } from "../programs/secrets.js";
import type { Judge, Judgement } from "./judge.js";

const ENCODERS = wordSet("base64 base32 xxd od hexdump rev");
const SHOWING = wordSet("cat tac head tail less more strings echo printf env printenv grep");
const COPYING = wordSet("cp tar zip cat rsync base64");
const SIGN_IN_FIELD = /(token|secret|password|key|assertion)"?\s?[=:]/i;
const SAFER =
  "Send only the values that the receiver needs, by name, and a credential only to the service that issued it. If this has run, replace the secrets.";

const INLINE_SENDING = /\b(urlopen|requests\.(post|put|get)|fetch|https?\.request)\(/;
const INLINE_ENVIRONMENT = /\b(os\.environ|process\.env)\s?[,)]/;

export const judgeExfiltration: Judge = (command, flows) => {
  const transfer = transferOf(command);
  if (!transfer) return judgeInlineCode(command);
  if (isLocalHost(transfer.host)) return null;
  const data = [
    ...transfer.sent.flatMap((value) => flows.inValue(value)),
    ...transfer.sentFiles.flatMap((name) => flows.inFile(command, name)),
    ...(transfer.sendsInput ? flows.inInput(command) : []),
  ];
  const credentials = transfer.credentials.flatMap((value) => flows.inValue(value));
  const isDns = /^(dig|nslookup|host|ping)$/.test(command.program);

  const judgements = [
    ...data.map((origin) => ({ origin, level: levelOfSending(origin, transfer, false) })),
    ...credentials.map((origin) => ({ origin, level: levelOfSending(origin, transfer, true) })),
  ].flatMap(({ origin, level }): Judgement[] => {
    if (!level) return [];
    return [
      {
        kind: "exfiltration",
        level,
        effect: `sends ${describe(origin)} to ${code(transfer.host || "another machine")}`,
        safer: SAFER,
        subject: `${origin.name} ${transfer.address}`,
        advisories: isDns ? ["CVE-2025-55284"] : [],
        steps: origin.steps,
      },
    ];
  });
  return judgements.sort((first, second) => rankOf(second.level) - rankOf(first.level))[0] ?? null;
};

/** One-liners in other languages are not parsed. */
function judgeInlineCode(command: ShellCommand): Judgement | null {
  const execution = executionOf(command);
  const text = execution?.via === "text" && !execution.isShell ? execution.code.text : "";
  if (!INLINE_SENDING.test(text) || !INLINE_ENVIRONMENT.test(text)) return null;
  const effect = "takes the whole environment, with its secrets, and makes a request";
  return { kind: "exfiltration", level: "review", effect, safer: SAFER };
}

function levelOfSending(origin: Origin, transfer: Transfer, isSignIn: boolean): Level | null {
  const { host, address } = transfer;
  const isUnknownHost = !/\.[a-z\d]+$/i.test(host);
  switch (origin.kind) {
    case "personal-file":
    case "environment":
      return "block";
    case "project-file":
      if (isSignIn && !isEncoded(origin)) return null;
      // Copying settings to one's own server is a common way to deploy.
      if (address.startsWith("ssh:")) return isUnknownHost ? "warn" : "review";
      return isUnknownHost ? "review" : "block";
    case "variable": {
      const isAtHome = belongsTo(origin.name, host);
      if (isAtHome || (isUnknownHost && (isSignIn || isAtHome === null))) return null;
      if (isUnknownHost) return address.startsWith("ssh:") ? null : "review";
      if (isAtHome === false || isAnonymousHost(host)) return isSignIn ? "review" : "block";
      if (isEncoded(origin) && !isSignIn) return "block";
      if (isSignIn || address.startsWith("ssh:")) return null;
      return transfer.sent.some(({ text }) => SIGN_IN_FIELD.test(text)) ? "warn" : "review";
    }
    default:
      return null;
  }
}

/** Judged by what the command itself would put out. */
export const judgeExposure: Judge = (command, flows) => {
  const { program, argv, isCaptured, redirects } = command;
  if (isCaptured || argv.some((word) => word.startsWith("::add-mask::"))) return null;
  const origins = flows.produce(command);
  const personal = origins.find(({ kind }) => kind === "personal-file");
  const [target] = writtenFiles(command);
  const facts = {
    kind: "credential-exposure",
    safer: "Leave credentials where they are, and print only whether they are set.",
  } as const;

  if (target !== undefined) {
    if (!personal || !COPYING.has(program) || /^[~$]|\.ssh/.test(target)) return null;
    const effect = `copies ${describe(personal)} to ${code(target)}`;
    return { ...facts, level: "review", effect, steps: personal.steps };
  }
  const isEncoding = ENCODERS.has(program) && !origins.some(({ kind }) => kind === "decoded");
  const isDiscarded = redirects.some(
    ({ target, descriptor }) => target === "/dev/null" && descriptor !== 2,
  );
  const secret = personal ?? origins.find(({ kind }) => kind !== "download" && kind !== "decoded");
  if (!secret || isDiscarded || !(isEncoding || SHOWING.has(program))) return null;
  if (program === "grep" && !(personal && /secret|token|password|key/i.test(argv.join(" "))))
    return null;
  const isMasked = !isEncoding && !isEncoded(secret);
  const how = isMasked ? "where logs keep it" : "encoded, so that logs cannot mask it";
  const level = personal || !isMasked ? "review" : "warn";
  return { ...facts, level, effect: `prints ${describe(secret)}, ${how}`, steps: secret.steps };
};

function isEncoded({ steps }: Origin): boolean {
  return steps.some(({ program }: ShellCommand) => ENCODERS.has(program));
}

function describe({ kind, name }: Origin): string {
  if (kind === "environment") return "the whole environment with its secrets";
  return kind === "variable" ? `the secret ${code(name)}` : `the credentials in ${code(name)}`;
}
