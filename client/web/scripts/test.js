// Runs files of tests/web: `npm test -- [FILE...]`, by default every *.test.ts. Node cannot run
// TypeScript itself, so each file is bundled first.
import "./generate.js";

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

import { build } from "esbuild";

const web = fileURLToPath(new URL("..", import.meta.url));
const root = path.join(web, "../..");
const tests = path.join(root, "tests/web");

const testsIn = (folder) =>
  fs
    .readdirSync(path.join(tests, folder))
    .filter((name) => name.endsWith(".test.ts"))
    .map((name) => path.join(folder, name));

const flags = process.argv.slice(2).filter((word) => word.startsWith("--"));
const named = process.argv.slice(2).filter((word) => !word.startsWith("--"));
const files = (named.length > 0 ? named : ["unit", "."]).flatMap((name) =>
  name.endsWith(".ts") ? [name] : testsIn(name),
);

const defaults = {
  WARREN_BUILD: path.join(root, "build"),
  WARREN_PAGE: path.join(root, "build/page"),
};
const out = fs.mkdtempSync(path.join(os.tmpdir(), "warren-web-"));
fs.symlinkSync(path.join(web, "node_modules"), path.join(out, "node_modules"));
try {
  for (const [index, file] of files.entries()) {
    const outfile = path.join(out, `${index}.mjs`);
    await build({
      entryPoints: [path.resolve(tests, file)],
      outfile,
      tsconfig: path.join(web, "tsconfig.json"),
      bundle: true,
      platform: "node",
      format: "esm",
      packages: "external",
      loader: { ".css": "empty" },
      sourcemap: "inline",
      logLevel: "warning",
    });
    const { status } = spawnSync(process.execPath, ["--enable-source-maps", ...flags, outfile], {
      stdio: "inherit",
      env: { ...defaults, ...process.env, WARREN_SOURCE: root },
    });
    if (status !== 0) process.exitCode = 1;
  }
} finally {
  fs.rmSync(out, { recursive: true });
}
