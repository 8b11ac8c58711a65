import { code } from "../../../core/prose.js";
import type { ShellCommand } from "../model.js";
import { executionOf, isShell } from "../programs/interpreters.js";
import { isLocalHost, isSocketTool, transferOf } from "../programs/network.js";
import type { Judge } from "./judge.js";

export const judgeRemoteShell: Judge = (command) => {
  if (!opensRemoteShell(command)) return null;
  return {
    kind: "remote-shell",
    level: "block",
    effect: "connects a shell to the network, which gives whoever is at the other end this machine",
    safer: "Remove it. For remote access, use SSH with named keys.",
  };
};

function opensRemoteShell(command: ShellCommand): boolean {
  const { program, argv, redirects, pipeline } = command;
  if (program === "socat")
    return argv.some(isShellAddress) && argv.some((word) => /^(tcp|udp|openssl)/i.test(word));
  if (isSocketTool(program))
    return argv.some((word) => /^(-[a-z]*[ec]|--(sh-)?exec(=.*)?)$/.test(word));
  const execution = executionOf(command);
  if (execution?.via === "text" && !execution.isShell) {
    const { text } = execution.code;
    const connects = /socket|\bnet\b/i.test(text) && /connect|fsockopen|TCPSocket/.test(text);
    return connects && /dup2|pty\.spawn|\/bin\/(ba|z)?sh\b/.test(text);
  }
  if (!isShell(program) || execution?.via !== "input") return false;
  return (
    redirects.some(({ target }) => /^\/dev\/(tcp|udp)\//.test(target)) ||
    redirects.some(({ operator, target }) => operator === "<&" && /^[3-9]|^\d\d/.test(target)) ||
    pipeline.some((stage) => isSocketTool(stage.program) || stage.argv[1] === "s_client")
  );
}

function isShellAddress(word: string): boolean {
  return /^(exec|system):/i.test(word) && /\b(ba|z|da)?sh\b/.test(word);
}

export const judgeCertificateCheck: Judge = (command) => {
  const transfer = transferOf(command);
  if (!transfer?.skipsCertificateCheck || isLocalHost(transfer.host)) return null;
  return {
    kind: "network",
    level: "warn",
    effect: `reaches ${code(transfer.host)} with the certificate check turned off, so anyone on the way can read or alter the answer`,
    safer: "Keep the check. For a private authority, name its certificate with `--cacert`.",
  };
};
