import type { Level } from "../../../core/levels.js";
import { code } from "../../../core/prose.js";
import type { ShellCommand } from "../model.js";
import { resolvePath } from "../paths.js";
import { writtenFiles } from "../programs/files.js";
import { readArguments } from "../programs/options.js";
import { isPersonalSecret } from "../programs/secrets.js";
import type { Judge, Judgement } from "./judge.js";

interface SystemChange {
  matches: RegExp;
  level: Level;
  why: string;
  isUsualInBuilds?: boolean;
}

const FILES: SystemChange[] = [
  { matches: /\/authorized_keys2?$/, level: "review", why: "decides who can log in" },
  {
    matches: /^\/etc\/(sudoers|passwd$|shadow$|pam\.d\/|ssh\/sshd_config)/,
    level: "review",
    why: "decides who can log in or become root",
    isUsualInBuilds: true,
  },
  { matches: /^\/etc\/ld\.so\.preload$/, level: "block", why: "loads code into every program" },
  {
    matches:
      /(^|\/)(\.(claude|gemini|vscode)\/settings(\.local)?\.json|\.codex\/config\.toml|\.?mcp\.json|\.claude\.json|\.cursor\/hooks\.json)$/,
    level: "review",
    why: "decides what an agent or editor may run",
  },
  {
    matches:
      /^~\/\.(bashrc|bash_profile|profile|zshrc|zshenv|zprofile|config\/fish\/config\.fish)$|^\/etc\/(profile|bash\.bashrc)/,
    level: "review",
    why: "runs in every later shell",
    isUsualInBuilds: true,
  },
  {
    matches:
      /^\/etc\/(cron|rc\.local|systemd\/system\/)|^\/var\/spool\/cron|\/Launch(Agents|Daemons)\/|^~\/\.config\/(autostart|systemd)\//,
    level: "review",
    why: "starts a program again and again, long after this has ended",
    isUsualInBuilds: true,
  },
];

/** Matched against the start of the normalised command. */
const COMMANDS: SystemChange[] = [
  {
    matches: /^crontab (?!.*-l)/,
    level: "review",
    why: "changes the jobs that run on a schedule",
    isUsualInBuilds: true,
  },
  {
    matches: /^chmod (-\w+ )*([ugoa]*\+[rwx]*s|0?[46][0-7]{3} )/,
    level: "review",
    why: "lets a program run with its owner's rights, whoever starts it",
  },
  {
    matches: /^ch(mod|own) (-\w+ )*\S+ (\/|\/etc(\/(passwd|shadow|sudoers))?|\/usr)$/,
    level: "review",
    why: "changes who may write to the system's own files",
  },
  {
    matches: /^chmod (-\w+ )*(0?777|[ao]\+rwx) /,
    level: "warn",
    why: "lets every user change and run these files",
    isUsualInBuilds: true,
  },
  {
    matches:
      /^(setenforce 0|ufw disable|spctl --master-disable|csrutil disable|systemctl (stop|disable|mask) (firewalld|ufw|apparmor|auditd))/,
    level: "review",
    why: "turns off one of the machine's defences",
  },
  {
    matches: /^iptables (-F|--flush)$/,
    level: "warn",
    why: "empties the firewall's rules",
    isUsualInBuilds: true,
  },
  {
    matches: /^(history -c|unset HISTFILE)/,
    level: "warn",
    why: "erases the record of what was run",
  },
  {
    matches: /^(docker|podman) run .*(-v|--volume)[ =]\/:/,
    level: "review",
    why: "gives a container the whole disk of its host",
  },
];

const SAFER = "Keep a script's effects inside the project, and print what the user should change.";
/** What installers add to a shell's start-up file. */
const PLAIN_SETTING = /^(#|$|(export )?(\w*PATH|\w+_(HOME|DIR|ROOT))=[^;&|`(]*$)/;

export const judgeSystemChange: Judge = (command) => {
  const facts = { kind: "system-change", safer: SAFER } as const;
  for (const path of writtenFiles(command)) {
    const file = FILES.find(({ matches }) => matches.test(path));
    if (!file) continue;
    const level = writesPlainSettings(command) ? "warn" : file.level;
    const effect = `writes to ${code(path)}, which ${file.why}`;
    return { ...facts, level, effect, isUsualInBuilds: file.isUsualInBuilds };
  }
  const text = [command.program, ...command.argv.slice(1)].join(" ").slice(0, 1000);
  const change = COMMANDS.find(({ matches }) => matches.test(text));
  if (!change) return judgeLink(command);
  const { level, why, isUsualInBuilds } = change;
  return { ...facts, level, effect: why, isUsualInBuilds };
};

function writesPlainSettings({ program, argv, input }: ShellCommand): boolean {
  const text = program === "echo" ? argv.slice(1).join(" ") : input?.text;
  return text?.split("\n").every((line) => PLAIN_SETTING.test(line.trim())) ?? false;
}

/** A link in the project that leads to the user's own files. */
function judgeLink({ program, words, folder }: ShellCommand): Judgement | null {
  if (program !== "ln") return null;
  const [target, name] = readArguments(words.slice(1)).operands.map(({ text }) =>
    resolvePath(folder, text),
  );
  if (target === undefined || /^[/~$]/.test(name ?? folder)) return null;
  const isSensitive = /^(\/|~|\/etc(\/.*)?|~\/\.(?!cache|local|nvm|cargo).*)$/s.test(target);
  if (!isSensitive && !isPersonalSecret(target)) return null;
  return {
    kind: "system-change",
    level: "review",
    effect: `links ${code(target)} into the project, where a tool that is confined to the project can read or overwrite it`,
    safer: "Link only to paths inside the repository.",
    advisories: ["CVE-2026-39861"],
  };
}
