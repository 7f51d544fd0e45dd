// Builds the page of stage.tsx, serves it on loopback, and opens it.
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import type { AddressInfo } from "node:net";
import os from "node:os";
import path from "node:path";

import { build } from "esbuild";
import type { BrowserContextOptions, Page } from "playwright-core";

import { openPage } from "../support/browser.ts";
import type { Scope } from "../support/process.ts";

const root = process.env.WARREN_SOURCE ?? "";

const html = `<!doctype html><meta name="viewport" content="width=device-width,initial-scale=1">
<link rel="stylesheet" href="stage.css"><script type="module" src="stage.js"></script>`;

/** Returns the text of each file of icons by its path, as the page's build makes them. */
export async function bundledIcons(): Promise<Map<string, string>> {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "warren-icons-"));
  try {
    const script = (await import(path.join(root, "client/web/scripts/icons.mjs"))) as {
      writeIcons(folder: string): Promise<void>;
    };
    await script.writeIcons(folder);
    const read = (name: string) => fs.readFileSync(path.join(folder, name), "utf8");
    return new Map(fs.readdirSync(folder).map((name) => [`/${name}`, read(name)]));
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

async function buildFiles(): Promise<Map<string, string>> {
  const { outputFiles } = await build({
    entryPoints: [path.join(root, "tests/web/map/stage.tsx")],
    tsconfig: path.join(root, "client/web/tsconfig.json"),
    nodePaths: [path.join(root, "client/web/node_modules")],
    bundle: true,
    format: "esm",
    outdir: "/",
    write: false,
  });
  const built = outputFiles.map((file) => [file.path, file.text] as const);
  return new Map([...built, ["/", html], ...(await bundledIcons())]);
}

const types = new Map([
  [".js", "text/javascript"],
  [".css", "text/css"],
]);

let building: Promise<Map<string, string>> | undefined;

/** Returns the page's address. */
export async function serveStage(scope: Scope): Promise<string> {
  const files = await (building ??= buildFiles());
  const server = http.createServer(({ url = "" }, response) => {
    const type = types.get(path.extname(url)) ?? "text/html";
    response.setHeader("content-type", `${type}; charset=utf-8`).end(files.get(url));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  scope.after(() => {
    server.close();
  });
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

export async function openStage(scope: Scope, device: BrowserContextOptions): Promise<Page> {
  const page = await openPage(scope, await serveStage(scope), device);
  await page.evaluate(() => window.stage.ready);
  return page;
}
