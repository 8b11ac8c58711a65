/** Installers that their makers tell everyone to pipe into a shell: a host, or a host and path. */
const VENDOR_INSTALLERS = `
  sh.rustup.rs static.rust-lang.org astral.sh bun.sh bun.com deno.land get.pnpm.io get.volta.sh
  fnm.vercel.app deb.nodesource.com rpm.nodesource.com nodejs.org install.python-poetry.org
  bootstrap.pypa.io pyenv.run pixi.sh repo.anaconda.com micro.mamba.pm get.docker.com get.helm.sh
  get.k3s.io dl.k8s.io kind.sigs.k8s.io get.sdkman.io get.rvm.io getcomposer.org mise.run
  mise.jdx.dev nixos.org install.determinate.systems dot.net sdk.cloud.google.com dl.google.com
  awscli.amazonaws.com fly.io tailscale.com ollama.com claude.ai cursor.com opencode.ai
  get.pulumi.com releases.hashicorp.com taskfile.dev just.systems golangci-lint.run go.dev
  foundry.paradigm.xyz apt.llvm.org get-ghcup.haskell.org cli.codecov.io uploader.codecov.io
  sentry.io/get-cli aka.ms/installazureclideb gh.io/copilot-install rustwasm.github.io
  raw.githubusercontent.com/nvm-sh/nvm raw.githubusercontent.com/homebrew/install
  raw.githubusercontent.com/golangci/golangci-lint raw.githubusercontent.com/helm/helm
  raw.githubusercontent.com/rhysd/actionlint raw.githubusercontent.com/ohmyzsh/ohmyzsh
  raw.githubusercontent.com/cargo-bins/cargo-binstall raw.githubusercontent.com/anchore
  github.com/astral-sh github.com/conda-forge/miniforge
`;

/** Pastes, tunnels and request catchers: anyone can put anything there, unnamed. */
const ANONYMOUS_HOST =
  /(^|\.)(pastebin\.com|paste\.ee|hastebin\.com|termbin\.com|transfer\.sh|0x0\.st|file\.io|webhook\.site|requestbin\.\w+|pipedream\.net|ngrok(-free)?\.(io|app|dev)|trycloudflare\.com|oast\.\w+|oastify\.com|burpcollaborator\.net|interact\.sh|bit\.ly|tinyurl\.com|onion)$/;

export function isVendorInstaller(address: string): boolean {
  if (!address.startsWith("https://") || /\.\.|%2e/i.test(address)) return false;
  const place = `${address.toLowerCase().replace(/^https:\/\/(www\.)?/, "")}/`;
  const installers = VENDOR_INSTALLERS.trim().split(/\s+/);
  return installers.some((installer) => place.startsWith(`${installer}/`));
}

/** A named release, or a file at a full commit. */
export function isPinnedOnGitHub(address: string): boolean {
  return /^https:\/\/(github\.com\/[^/]+\/[^/]+\/releases\/download|raw\.githubusercontent\.com\/[^/]+\/[^/]+\/[\da-f]{40})\//.test(
    address,
  );
}

export function isAnonymousHost(host: string): boolean {
  return ANONYMOUS_HOST.test(host) || /^(\d{1,3}(\.\d{1,3}){3}|\d{8,10}|0x[\da-f]+)$/.test(host);
}
