// The page must stay small enough to open quickly on a phone's connection.
import assert from "node:assert/strict";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import test from "node:test";

import { buildDir } from "./support/process.ts";
import { Server } from "./support/server.ts";

const maxBytes = 300_000;
// Other tests check that the page fetches these only when they are needed.
const lazyFiles = ["export.js", "achievement_icons.json"];

test("the server sends all that the lobby and a game need in under 300 kB", async (t) => {
  const { httpPort: port } = await Server.start(t);
  const names = fs.readdirSync(path.join(buildDir, "page"));
  assert(names.includes("warren.js") && names.includes("icons.json"));
  let bytes = 0;
  for (const name of names.filter((it) => !lazyFiles.includes(it))) {
    const headers = { "accept-encoding": "gzip" };
    const reply = await new Promise<http.IncomingMessage>((resolve, reject) =>
      http
        .get({ host: "127.0.0.1", port, path: `/${name}`, headers, agent: false }, resolve)
        .on("error", reject),
    );
    assert.equal(reply.statusCode, 200, name);
    for await (const piece of reply) bytes += (piece as Buffer).length;
  }
  assert(bytes < maxBytes, `${bytes} bytes`);
});
