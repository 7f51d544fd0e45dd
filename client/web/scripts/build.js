// Builds the page as one flat folder: `npm run build -- [OUT_DIR]`, by default build/page.
import "./generate.js";

import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

import { build } from "esbuild";

const web = fileURLToPath(new URL("..", import.meta.url));
const out = path.resolve(process.argv[2] ?? path.join(web, "../../build/page"));

const iconCredit = `Pictures from game-icons.net, CC-BY-3.0

By Lorc, Delapouite and the other artists of https://game-icons.net, under
https://creativecommons.org/licenses/by/3.0/. Warren simplifies and colours them.`;

// The licences of the bundled libraries ask that their notices go with every copy.
function licences(inputs) {
  const folders = inputs.map((file) => /^node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0]);
  return [...new Set(folders)]
    .filter((folder) => folder !== undefined)
    .map((folder) => {
      const read = (name) => fs.readFileSync(path.join(web, folder, name), "utf8");
      const { name, version, license } = JSON.parse(read("package.json"));
      const file = fs.readdirSync(path.join(web, folder)).find((name) => /^licen[cs]e/i.test(name));
      const notices = file
        ? [read(file)]
        : inputs
            .filter((input) => input.startsWith(`${folder}/`))
            .map((input) => fs.readFileSync(path.join(web, input), "utf8"))
            .map((source) => /^(\/\/.*\n)*/.exec(source)[0].replace(/^\/\/ ?/gm, ""));
      return `${name} ${version}, ${license}\n\n${[...new Set(notices)].join("\n").trim()}`;
    })
    .sort();
}

// The exporter is a bundle of its own. esbuild's splitting would also move the code that both use to
// a third file, which would add a round trip to every first load.
const lazyExport = {
  name: "lazy export",
  setup({ onResolve }) {
    onResolve({ filter: /\/export\.ts$/ }, ({ kind }) =>
      kind === "dynamic-import" ? { path: "./export.js", external: true } : undefined,
    );
  },
};

fs.mkdirSync(out, { recursive: true });
const { metafile } = await build({
  absWorkingDir: web,
  entryPoints: { warren: "src/main.tsx", export: "src/export/export.ts" },
  plugins: [lazyExport],
  outdir: out,
  bundle: true,
  minify: true,
  format: "esm",
  target: ["es2022", "safari15.4"],
  legalComments: "none",
  metafile: true,
  logLevel: "warning",
}).catch(() => process.exit(1));

const credits = [iconCredit, ...licences(Object.keys(metafile.inputs))];
fs.writeFileSync(path.join(out, "credits.txt"), `${credits.join(`\n\n${"=".repeat(80)}\n`)}\n`);
for (const name of fs.readdirSync(path.join(web, "static"))) {
  fs.copyFileSync(path.join(web, "static", name), path.join(out, name));
}
const icons = path.join(web, "scripts/icons.mjs");
if (fs.existsSync(icons)) await (await import(icons)).writeIcons(out);
fs.writeFileSync(`${out}.stamp`, "");
