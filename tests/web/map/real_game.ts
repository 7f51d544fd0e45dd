// A real game, as the updates that its hero's player gets. A bot leads three of the server's
// companions on the short quest, and a watcher, who is sent the same updates, keeps them.
// The seed fixes the dungeon. The play differs a little from one run to the next.
import assert from "node:assert/strict";

import { type Update, Thing_Kind } from "#proto/view_pb.ts";
import { applyUpdate, noView } from "#web/view/patch.ts";
import type { View } from "#web/view/view.ts";

import { runWarren, type Scope } from "../support/process.ts";
import { Server } from "../support/server.ts";
import { TerminalPlayer } from "../support/terminal_player.ts";
import { serverFrame } from "./server_frame.ts";

const game = {
  world: "caves",
  role: "fighter",
  seed: "7",
  quest: "short",
  companions: ["wizard", "ranger", "alchemist"],
};

export interface RealGame {
  /** The first frame has the party's charter and a keyframe. Each later one has an update. */
  readonly frames: Uint8Array[];
  /** The view after each frame. */
  readonly views: View[];
}

export function hasFoeInSight({ things, squares }: View): boolean {
  return [...things.values()].some(
    ({ kind, square }) => kind === Thing_Kind.MONSTER && squares[square]!.inSight,
  );
}

function viewsOf(updates: readonly Update[]): View[] {
  let copy = noView;
  return updates.map((update) => (copy = applyUpdate(copy, update)).view);
}

/** Plays the game from its start until it has made `count` updates. */
export async function playRealGame(scope: Scope, count: number): Promise<RealGame> {
  const server = await Server.start(scope, { settings: "limits.commands_per_second = 100000" });
  const founder = new TerminalPlayer(scope, server, "Ada");
  const { recording, charter } = await founder.play(game);
  const watcher = new TerminalPlayer(scope, server, "");
  await watcher.ask({ watch: { recording } }, "update");
  await founder.process.stop();

  // Each of the bot's moves makes at least one update.
  const bot = ["--name", "Ada", "--world", game.world, "--moves", `${count}`];
  await runWarren(founder.home, ["bot", server.address, ...bot]);
  await watcher.ask({ ping: {} }, "pong");
  await watcher.process.stop();
  await server.stop();

  const updates = watcher.all("update").slice(0, count + 1);
  assert.equal(updates.length, count + 1, "the game ended early");
  const frames = updates.map((value) => serverFrame({ case: "update", value }));
  frames[0] = Buffer.concat([serverFrame({ case: "charter", value: charter! }), frames[0]!]);
  return { frames, views: viewsOf(updates) };
}
