// The real terminal client, or another program, on a screen of 80x24 in a tmux server of its own.
import { execFileSync } from "node:child_process";
import path from "node:path";

import { eventually, onPath, program, type Scope, tempHome } from "./process.ts";

export class TmuxTerminal {
  private readonly home = tempHome();

  constructor(scope: Scope, words: string[], file = program("warren")) {
    this.tmux("new-session", "-d", "-x", "80", "-y", "24", file, ...words);
    scope.after(() => this.tmux("kill-server"));
  }

  get screen(): string {
    return this.tmux("capture-pane", "-p");
  }

  /** Presses one key, by tmux's name for it. */
  press(key: string): void {
    this.tmux("send-keys", key);
  }

  type(text: string): void {
    this.tmux("send-keys", "-l", text);
  }

  async shows(pattern: RegExp): Promise<void> {
    await eventually(() => pattern.test(this.screen), `${pattern}`).catch((cause: unknown) => {
      throw new Error(`The terminal shows:\n${this.screen}`, { cause });
    });
  }

  /** Waits until the program has given its window this name. */
  async isNamed(name: string): Promise<void> {
    await eventually(() => this.tmux("display-message", "-p", "#W").trim() === name);
  }

  private tmux(...words: string[]): string {
    const env = { PATH: process.env.PATH, HOME: this.home, LANG: "C.UTF-8" };
    const own = ["-S", path.join(this.home, "tmux"), "-f", "/dev/null"];
    return execFileSync(onPath("tmux"), [...own, ...words], { env, encoding: "utf8" });
  }
}
