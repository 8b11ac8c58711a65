import { flaggedScripts, quietScripts } from "../../test/support/shell.js";
import { testRule } from "../../test/support/test-rule.js";
import { systemChange } from "./system-change.js";

testRule(systemChange, {
  flagged: {
    ...flaggedScripts(
      "review",
      "cat key.pub >> ~/.ssh/authorized_keys",
      "echo './agent &' | tee -a \"$HOME/.bashrc\"",
      "echo '* * * * * ./job' | crontab -",
      "chmod u+s ./tool",
      "echo '{}' > .claude/settings.json",
      "ln -s ~/.ssh keys",
      "sudo ufw disable",
    ),
    ...flaggedScripts(
      "warn",
      "echo 'export PATH=$HOME/bin:$PATH' >> ~/.zshrc",
      "chmod -R 777 cache",
      "iptables -F; iptables -P OUTPUT DROP",
    ),
  },
  quiet: quietScripts(
    "ln -s ../shared packages/app/shared",
    'ln -s "$PWD/bin/tool" /usr/local/bin/tool',
    "sudo apt-get install -y jq",
    "crontab -l",
    "chmod 755 run.sh",
  ),
});
