#!/usr/bin/env node
import { runCompiled } from "./compiled.js";

const COMMAND = "./command.js";
const bundle = new URL(".", import.meta.url);

// The server starts once, and imports packages that a script cannot.
const isServer = process.argv[2] === "serve";
if (isServer || !runCompiled(bundle, COMMAND)) await import(new URL(COMMAND, bundle).href);
