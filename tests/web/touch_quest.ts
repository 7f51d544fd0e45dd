// Wins the real short quest on a phone, by touch alone: `npm test -- touch_quest.ts`. It takes some
// minutes, so it is not one of the usual tests. WARREN_SEED chooses another dungeon.
import assert from "node:assert/strict";
import test from "node:test";

import { Status_Standing as Standing } from "#proto/view_pb.ts";
import { isFinished } from "#web/view/queries.ts";

import { openPage, phone, screenshot, startSite } from "./support/browser.ts";
import { TouchPlayer } from "./support/touch_player.ts";
import { TouchTactics } from "./support/touch_tactics.ts";

const maxMoves = 4000;
const maxWaitsInARow = 25;

test("a gentle short quest is won by touch alone, with two bots", async (t) => {
  const { url } = await startSite(t);
  const page = await openPage(t, url, { ...phone, reducedMotion: "reduce" });
  const ada = new TouchPlayer(page);
  await ada.found("Ada", "Fighter", "Short quest", process.env.WARREN_SEED ?? "1", {
    challenge: "Gentle",
    bots: ["healer", "ranger"],
  });
  const tactics = new TouchTactics(ada);
  const pictured = new Set<string>();
  try {
    for (let moves = 0, waits = 0; moves < maxMoves && !isFinished(ada.view); ++moves) {
      const tactic = await tactics.move();
      waits = tactic === "wait" ? waits + 1 : 0;
      assert.ok(waits < maxWaitsInARow, "the hero is stuck");
      const { depth, boss } = ada.view.status;
      const scene = boss.name ? `${depth}-boss-${boss.phase}` : `${depth}-${tactic}`;
      if (pictured.has(scene)) continue;
      pictured.add(scene);
      await screenshot(page, `quest-${scene}`);
    }
  } finally {
    await screenshot(page, "quest-end");
    const { depth, turn, level } = ada.view.status;
    t.diagnostic(`${ada.taps} taps, to depth ${depth}, turn ${turn} and experience level ${level}`);
    t.diagnostic([...tactics.counts].map(([name, count]) => `${name} ${count}`).join(", "));
  }
  assert.equal(ada.view.status.standing, Standing.WON, ada.view.messages.at(-1)?.text);
  await ada.tap(ada.button("See the ending"));
  await page.getByRole("dialog", { name: /has won!$/ }).waitFor();
  await screenshot(page, "quest-won");
});
