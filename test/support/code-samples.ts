/** Small programs around a few lines of a test's own. Each gives the files of one side of a change. */

type Files = Record<string, string>;

const indented = (lines: string[], margin: string) => lines.map((line) => margin + line).join("\n");

const NODE_IMPORTS =
  'import { exec, execFile, spawn } from "node:child_process"; import fs from "node:fs"; import path from "node:path";';
const PYTHON_IMPORTS =
  "import os, pickle, re, requests, shlex, subprocess, yaml; from pathlib import Path";

/** The lines of the test start at this line in each of the programs. */
export const BODY_LINE = 4;

export function expressRoute(...lines: string[]): Files {
  return {
    "src/app.js": `${NODE_IMPORTS}\nconst ROOT = path.resolve("data");\napp.post("/run", async (req, res) => {\n${indented(lines, "  ")}\n});\n`,
  };
}

export function mcpTool(...lines: string[]): Files {
  const schema = '{ name: z.string(), count: z.number(), mode: z.enum(["a", "b"]) }';
  return {
    "src/server.ts": `${NODE_IMPORTS}\nconst ROOT = path.resolve("data");\nserver.tool("run", ${schema}, async ({ name, count, mode }) => {\n${indented(lines, "  ")}\n});\n`,
  };
}

export function libraryFunction(...lines: string[]): Files {
  return {
    "src/index.js": `${NODE_IMPORTS}\nconst ROOT = path.resolve("data");\nexport function run(input, target) {\n${indented(lines, "  ")}\n}\n`,
  };
}

export function flaskView(...lines: string[]): Files {
  return {
    "shop/views.py": `${PYTHON_IMPORTS}; from flask import redirect, render_template_string, request\n@app.get("/run")\ndef run():\n${indented(lines, "    ")}\n`,
  };
}

export function pythonTool(...lines: string[]): Files {
  return {
    "shop/server.py": `${PYTHON_IMPORTS}\n@mcp.tool()\ndef run(name: str, count: int):\n${indented(lines, "    ")}\n`,
  };
}

export function goHandler(...lines: string[]): Files {
  const imports =
    'import ("encoding/json"; "fmt"; "html"; "net/http"; "os"; "os/exec"; "path/filepath"; "strconv"; "strings")';
  return {
    "api/run.go": `package api\n${imports}\nfunc Run(w http.ResponseWriter, r *http.Request) {\n${indented(lines, "\t")}\n}\n`,
  };
}

export function file(path: string, ...lines: string[]): Files {
  return { [path]: `${lines.join("\n")}\n` };
}
