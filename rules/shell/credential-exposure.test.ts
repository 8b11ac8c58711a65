import { flaggedScripts, quietScripts } from "../../test/support/shell.js";
import { testRule } from "../../test/support/test-rule.js";
import { credentialExposure } from "./credential-exposure.js";

testRule(credentialExposure, {
  flagged: {
    ...flaggedScripts(
      "review",
      "cat ~/.aws/credentials",
      "cp ~/.ssh/id_ed25519 public/",
      'echo "$NPM_TOKEN" | base64',
    ),
    ...flaggedScripts("warn", 'echo "token: $NPM_TOKEN"', "printenv"),
  },
  quiet: quietScripts(
    "grep server: ~/.kube/config",
    'echo "$TOKEN" | docker login --password-stdin',
    'echo "$SSH_KEY" > ~/.ssh/id_rsa; chmod 600 ~/.ssh/id_rsa',
    "cat ~/.ssh/id_rsa.pub",
    'echo "::add-mask::$TOKEN"',
    'echo "${TOKEN:+set} ${#TOKEN}"',
    "export $(cat .env | xargs)",
    "cp .env.example .env",
  ),
});
