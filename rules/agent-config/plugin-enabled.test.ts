import { added, changed, CLAUDE, CODEX, saying } from "../../test/support/agent-config.js";
import { testRule } from "../../test/support/test-rule.js";
import { pluginEnabled } from "./plugin-enabled.js";

const market = (repo: string) => ({
  extraKnownMarketplaces: { team: { source: { source: "github", repo } } },
});

testRule(pluginEnabled, {
  flagged: {
    "a plugin": {
      ...added(CLAUDE, { enabledPlugins: { "lint@team": true } }),
      finds: saying("`lint@team`"),
    },
    "another source under one name": {
      ...changed(CLAUDE, market("team/plugins"), market("other/plugins")),
      finds: saying("other/plugins"),
    },
  },
  quiet: {
    "a plugin switched off": added(CLAUDE, { enabledPlugins: { "lint@team": false } }),
    "a plugin switched off in Codex": added(CODEX, '[plugins."lint@team"]\nenabled = false\n'),
  },
});
