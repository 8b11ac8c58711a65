#!/usr/bin/env node
// Built as CommonJS, which Node starts several milliseconds sooner than a module.
import { pathToFileURL } from "node:url";
import { runCompiled } from "./compiled.js";

const COMMAND = "./command.js";
const bundle = new URL(".", pathToFileURL(__filename));

// The server starts once, and imports packages that a script cannot.
if (process.argv[2] === "serve") void import(new URL(COMMAND, bundle).href);
else runCompiled(bundle, COMMAND);
