// Programs that a test starts, and waiting for what they do.
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export const sourceDir = process.env.WARREN_SOURCE!;
export const buildDir = process.env.WARREN_BUILD!;
export const program = (name: string): string => path.join(buildDir, "bin", name);

/** It is long, since tests share a machine with builds. Nothing that passes waits for it. */
export const patienceMs = Number(process.env.WARREN_PATIENCE_MS ?? 60_000);

/** A test's context, or anything else that runs clean-ups when it ends. */
export interface Scope {
  after(cleanUp: () => unknown): void;
}

/** Returns the first truthy result of `probe`. A probe that throws is tried again too. */
export async function eventually<Value>(
  probe: () => Value | Promise<Value>,
  what = probe.toString(),
): Promise<NonNullable<Value>> {
  let cause: unknown;
  for (const end = Date.now() + patienceMs; Date.now() < end; await sleep(25)) {
    try {
      const value = await probe();
      if (value) return value;
    } catch (error) {
      cause = error;
    }
  }
  throw new Error(`This never came true: ${what}`, { cause });
}

export function onPath(...names: string[]): string {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const found = names
    .flatMap((name) => folders.map((folder) => path.join(folder, name)))
    .find((file) => fs.existsSync(file));
  if (!found) throw new Error(`${names[0]} is not installed`);
  return found;
}

const homes: string[] = [];
const children = new Set<ChildProcessWithoutNullStreams>();
process.on("exit", () => {
  for (const child of children) child.kill("SIGKILL");
  for (const home of homes) fs.rmSync(home, { recursive: true, force: true, maxRetries: 3 });
});

/** A folder that is removed when the tests end. */
export function tempHome(): string {
  homes.push(fs.mkdtempSync(path.join(os.tmpdir(), "warren-home-")));
  return homes.at(-1)!;
}

export class Process {
  output = "";
  readonly child: ChildProcessWithoutNullStreams;
  /** Gives the exit code, which is null after a signal. */
  readonly ended: Promise<number | null>;

  /** The program sees `home` as the user's folder, and none of the user's own settings. */
  constructor(home: string, file: string, words: string[], user?: { uid: number; gid: number }) {
    const env = { PATH: process.env.PATH, HOME: home, LANG: "C.UTF-8" };
    this.child = spawn(file, words, { env, cwd: home, ...user });
    children.add(this.child);
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream.setEncoding("utf8").on("data", (text: string) => (this.output += text));
    }
    this.child.stdin.on("error", () => undefined);
    this.ended = once(this.child, "close").then(([code]) => code as number | null);
  }

  /** Waits for the program to print something, and returns the match. */
  async prints(pattern: RegExp): Promise<RegExpExecArray> {
    await eventually(() => pattern.test(this.output) || this.child.exitCode !== null, `${pattern}`);
    const match = pattern.exec(this.output);
    if (!match) throw new Error(`${this.child.spawnfile} ended early:\n${this.output}`);
    return match;
  }

  async stop(signal: NodeJS.Signals = "SIGKILL"): Promise<void> {
    this.child.kill(signal);
    await this.ended;
  }
}

/** Runs `warren` to its end, and returns what it printed. It throws if the program fails. */
export async function runWarren(home: string, words: string[], input = ""): Promise<string> {
  const warren = new Process(home, program("warren"), words);
  warren.child.stdin.end(input);
  if ((await warren.ended) !== 0) throw new Error(`warren ${words[0]}: ${warren.output}`);
  return warren.output;
}
