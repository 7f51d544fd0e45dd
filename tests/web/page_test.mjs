// The page in real Chromium, against a real server, behind a proxy that gives it a path of its own.
import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer, connect } from "node:net";
import { tmpdir } from "node:os";
import test from "node:test";

import { Browser, Program, eventually } from "./browser.mjs";

const bin = process.env.WARREN_BIN || "build/bin";
const left = "\uE012";
const escape = "\uE00C";

// Each connection has one request, so only its first bytes need changing.
async function startProxy(port) {
  const proxy = createServer((browser) => {
    browser.on("error", () => browser.destroy());
    browser.once("data", (first) => {
      const request = first.toString("latin1");
      if (!request.startsWith("GET /warren/")) return browser.end("HTTP/1.1 404 Not Found\r\n\r\n");
      const server = connect(port, "127.0.0.1").on("error", () => browser.destroy());
      server.write(request.replace("/warren/", "/"), "latin1");
      browser.pipe(server).pipe(browser);
    });
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return proxy;
}

async function tryThePage(t, { browser, ada, join, url }) {
  await t.test("lists a game, and loads nothing from elsewhere", async () => {
    await browser.resize(1280, 800, false);
    await browser.call("/url", { url });
    await browser.shows("games", "reached level");
    assert.match(await browser.text("games"), /^Adacavesfighter/);
    const loaded = await browser.run("return performance.getEntriesByType('resource').map((r) => r.name)");
    assert.deepEqual(loaded.filter((name) => !name.startsWith(url)), []);
  });

  let turn = 0;
  await t.test("shows it live", async () => {
    await browser.click("Ada");
    await browser.shows("screen", "Watching Ada in caves.");
    turn = Number(/T:(\d+)/.exec(await browser.text("screen"))[1]);
    ada.say({ command: { action: { search: {} } } });
    await browser.shows("screen", `T:${turn + 1} `);
  });

  await t.test("shows markup in chat as text", async () => {
    const markup = "<img src=x onerror=alert(1)><b>勇者</b> &amp;";
    const cy = join("Cy");
    cy.say({ watch: { player: "Ada" } });
    cy.say({ say: { text: markup } });
    await browser.shows("screen", `Cy (watching): ${markup}`);
    assert.equal(await browser.run("return document.querySelectorAll('img, b').length"), 0);
    await browser.photograph("desktop-live");
  });

  await t.test("rewinds by key and by button, and returns to now", async () => {
    await browser.press(left);
    await browser.shows("screen", `T:${turn} `);
    await browser.click("Start");
    await browser.shows("screen", "T:1 ");
    await browser.press("t50\n");
    await browser.shows("screen", "T:50 ");
    await browser.press("i");
    await browser.shows("screen", "Pack: weight");
    await browser.press(escape);
    await browser.click("Now");
    await browser.shows("screen", "Watching Ada");
  });

  await t.test("fits a phone, upright and on its side", async () => {
    for (const [name, width, height] of [["phone-side", 844, 390], ["phone-live", 390, 844]]) {
      await browser.resize(width, height, true);
      await eventually("the screen to fit", () => browser.run(`
        const screen = document.getElementById("screen");
        const stage = document.getElementById("stage").getBoundingClientRect();
        const box = screen.getBoundingClientRect();
        return document.documentElement.scrollWidth <= arguments[0] && box.bottom <= stage.bottom + 1 &&
          box.height > stage.height * 0.8 && screen.firstChild.scrollWidth <= arguments[0] + 1;`, width));
      await browser.shows("screen", "Dlvl:");
      await browser.photograph(name);
    }
    await browser.click("Zoom");
    assert.ok(await browser.run("return document.getElementById('screen').clientWidth > 700"));
    await browser.photograph("phone-zoomed");
  });

  await t.test("lists the game's score, and replays and downloads it", async () => {
    ada.say({ command: { abandon: {} } });
    await browser.shows("screen", "Here lies Ada");
    await browser.press("q");
    await browser.shows("scores", "Gave up on level");
    await browser.shows("games-note", "Nobody is playing");
    join("Bo").say({ play: { world: "den", role: "wizard" } });
    await browser.shows("games", "Bo");
    await browser.photograph("phone-lists");
    await browser.resize(1280, 800, false);
    await browser.photograph("desktop-lists");
    await browser.click("Replay");
    await browser.shows("screen", "Playing 1x");
    const file = await fetch(await browser.run("return document.getElementById('download').href"));
    assert.match(await file.text(), /^Warren recording 1\n/);
    assert.deepEqual(await browser.call("/se/log", { type: "browser" }), []);
  });

  await t.test("explains a link to nothing", async () => {
    await browser.call("/url", { url: `${url}#/game/0123456789abcdef0123` });
    await browser.shows("trouble", "no such recording");
  });
}

test("the page", async (t) => {
  const home = mkdtempSync(`${tmpdir()}/warren-`);
  const programs = [];
  const start = (name, ...args) => {
    programs.push(new Program(`${bin}/${name}`, args, { HOME: home }));
    return programs[programs.length - 1];
  };
  const browser = new Browser();
  let proxy;
  try {
    writeFileSync(`${home}/settings.toml`, "http = '127.0.0.1:0'\nlimits.free_megabytes = 0");
    const server = start("warren-server", "serve", "--listen", "127.0.0.1:0", "--config", `${home}/settings.toml`);
    const [, address] = await server.printed(/^listening on (.*)/);
    proxy = await startProxy(Number((await server.printed(/^web page on .*:(\d+)\//))[1]));
    await start("warren", "bot", address, "--name", "Ada", "--world", "caves", "--seed", "1", "--moves", "700").ended;
    const join = (name) => start("warren", "pipe", address, "--name", name);
    const ada = join("Ada");
    ada.say({ play: { world: "caves" } });
    await browser.start(`${home}/chromium`);
    await tryThePage(t, { browser, ada, join, url: `http://127.0.0.1:${proxy.address().port}/warren/` });
  } finally {
    if (browser.url) await browser.stop();
    await Promise.all(programs.map((program) => program.stop()));
    if (proxy) proxy.close();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
});
