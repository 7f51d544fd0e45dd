// Headless Chromium, through chromedriver's WebDriver protocol, and the programs that it looks at.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createInterface } from "node:readline";

const patienceMs = 60000;

// It resolves to the first value that is truthy.
export async function eventually(what, attempt) {
  for (const end = Date.now() + patienceMs; Date.now() < end; ) {
    const value = await attempt();
    if (value) return value;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  throw new Error(`waited in vain for ${what}`);
}

export class Program {
  constructor(command, args, env) {
    this.lines = [];
    this.process = spawn(command, args, { env, stdio: ["pipe", "pipe", "ignore"] });
    this.ended = once(this.process, "exit");
    createInterface({ input: this.process.stdout }).on("line", (line) => this.lines.push(line));
  }

  printed(pattern) {
    return eventually(pattern, () => this.lines.map((line) => pattern.exec(line)).find(Boolean));
  }

  say(message) {
    this.process.stdin.write(`${JSON.stringify(message)}\n`);
  }

  stop() {
    this.process.kill();
    return this.ended;
  }
}

export class Browser {
  async start(profile) {
    this.driver = new Program("chromedriver", ["--port=0"], process.env);
    const [, port] = await this.driver.printed(/successfully on port (\d+)/);
    this.url = `http://127.0.0.1:${port}/session`;
    const args = [
      "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
      "--disable-background-networking", "--disable-component-update", "--disable-dev-shm-usage",
      `--user-data-dir=${profile}`,
      ...(process.getuid() === 0 ? ["--no-sandbox"] : []),
    ];
    const alwaysMatch = { "goog:chromeOptions": { args }, "goog:loggingPrefs": { browser: "SEVERE" } };
    this.url += `/${(await this.call("", { capabilities: { alwaysMatch } })).sessionId}`;
  }

  async stop() {
    await fetch(this.url, { method: "DELETE" }).finally(() => this.driver.stop());
  }

  async call(path, body) {
    const response = await fetch(this.url + path, body && { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.message}`);
    return value;
  }

  run(script, ...args) {
    return this.call("/execute/sync", { script, args });
  }

  resize(width, height, mobile) {
    const params = { width, height, mobile, deviceScaleFactor: mobile ? 2 : 1 };
    return this.call("/goog/cdp/execute", { cmd: "Emulation.setDeviceMetricsOverride", params });
  }

  text(id) {
    return this.run("return document.getElementById(arguments[0]).textContent", id);
  }

  async shows(id, text) {
    await eventually(text, async () => (await this.text(id)).includes(text)).catch(async (error) => {
      throw new Error(`${error.message}, in: ${await this.text(id)}`);
    });
  }

  async click(text) {
    const value = `//*[(self::a or self::button) and normalize-space() = "${text}"]`;
    const found = await this.call("/element", { using: "xpath", value });
    await this.call(`/element/${Object.values(found)[0]}/click`, {});
  }

  press(keys) {
    const actions = [...keys].flatMap((value) => [{ type: "keyDown", value }, { type: "keyUp", value }]);
    return this.call("/actions", { actions: [{ type: "key", id: "keys", actions }] });
  }

  // Only if WARREN_SCREENSHOTS names a folder.
  async photograph(name) {
    const folder = process.env.WARREN_SCREENSHOTS;
    if (folder) writeFileSync(`${folder}/${name}.png`, await this.call("/screenshot"), "base64");
  }
}
