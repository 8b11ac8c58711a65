import { file } from "../../test/support/code-samples.js";
import { testRule } from "../../test/support/test-rule.js";
import { unsafeExtraction } from "./unsafe-extraction.js";

testRule(unsafeExtraction, {
  flagged: {
    "all members, listed": {
      after: file(
        "a.py",
        "import tarfile",
        "tar = tarfile.open(name)",
        "tar.extractall(members=tar.getmembers())",
      ),
      finds: { level: "review" },
    },
    extractall: {
      after: file(
        "a.py",
        "import tarfile",
        "with tarfile.open(source) as archive:",
        "    archive.extractall(target)",
      ),
      finds: { suggestion: '    archive.extractall(target, filter="data")' },
    },
    preservePaths: {
      after: file("a.js", 'require("tar").x({ file, preservePaths: true });'),
      finds: { level: "review" },
    },
  },
  quiet: {
    "a filter": {
      after: file(
        "a.py",
        "import tarfile",
        "with tarfile.open(source) as archive:",
        '    archive.extractall(target, filter="data")',
      ),
    },
    "zipfile, which cleans names": {
      after: file("a.py", "import zipfile", "zipfile.ZipFile(source).extractall(target)"),
    },
  },
});
