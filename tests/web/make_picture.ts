// Remakes docs/browser.png, in which a party of three fights the first boss. It needs pngquant.
// From client/web: npm test -- make_picture.ts
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import type { JsonObject } from "@bufbuild/protobuf";

import {
  Legend_Entry_Mark as LegendMark,
  Status_Standing as Standing,
  Thing_Kind as Kind,
} from "#proto/view_pb.ts";
import { Answer_Outcome } from "#proto/wire_pb.ts";
import { fireAction } from "#web/actions/commands.ts";
import {
  entryIs,
  harmAt,
  hazardAt,
  isInAFight,
  isReady,
  knownFeatures,
  type Sighting,
  viewpoint,
  visibleThings,
} from "#web/actions/queries.ts";
import { abilityShot, shotOf } from "#web/actions/shot.ts";
import { canHitBreakable, foeInReach } from "#web/actions/targets.ts";
import { adjacent, allDirections, nearestDirection, stepDistance } from "#web/view/geometry.ts";
import type { View } from "#web/view/view.ts";

import { enterDungeon, inviteTo, openPage, startSite } from "./support/browser.ts";
import { PagePlayer } from "./support/page_player.ts";
import { eventually, onPath, sourceDir } from "./support/process.ts";
import { TerminalPlayer } from "./support/terminal_player.ts";

const maxBytes = 250_000;

// The boss's level comes first, and the heroes get the hit points to stand in its way.
const content = `
[region.thicket]
name = "the Burrows"
colour = "green"
patches = ["2d2+3 grass 22"]
boss = "old_tusker"
finale = "tuskers_thicket"

[quest.picture]
name = "Short quest"
says = "Win the Amulet from the last boss."
goal = "take"
small = true
stages = ["thicket 3", "cisterns 8"]
extra_hp = 40
monster_damage = 60
monsters = 0
wanderers = 0
no_pets = true

[remove]
trap = ["*"]
`;

/** A friend shoots a brazier over or uses an ability that hurts, and otherwise closes in. */
async function moveFriend(friend: TerminalPlayer): Promise<void> {
  const { view } = friend;
  if (view.status.standing !== Standing.TO_MOVE || !view.status.teamwork.sharedFoe) return;
  const entry = view.abilities.find((it) => isReady(it) && it.entry.damage > 0)?.entry;
  const square = entry && foeInReach(view, abilityShot(entry), undefined);
  const arrow = view.status.boss.name ? shotOf(view, fireAction()) : undefined;
  const brazier = arrow && knownFeatures(view).find((it) => canHitBreakable(view, arrow, it));
  let command: JsonObject = { charge: {} };
  if (entry && square) command = { action: { ability: { key: entry.key, square } } };
  if (brazier) command = { action: { fireAt: brazier } };
  const { outcome } = await friend.command(command);
  if (outcome !== Answer_Outcome.DONE) await friend.command({ action: { wait: {} } });
}

/** The page's hero explores, closes in, and strikes what is beside her, with a bash once it is hurt. */
function keysFor(view: View): string[] {
  const here = viewpoint(view);
  const [foe] = visibleThings(view, Kind.MONSTER);
  if (!foe) return ["o"];
  if (!adjacent(here, foe.square))
    return [view.status.hp * 2 > view.status.maxHp && !harmAt(view, here) ? "Tab" : "."];
  if (view.status.boss.hpPercent < 90 && isReady(view.abilities[0]!)) return ["m", "a", "Enter"];
  return ["kulnjbhy".charAt(allDirections.indexOf(nearestDirection(here, foe.square)))];
}

/** Flames and creatures near the hero make a picture, and the marks of a blow hide the floor. */
function meritOf(view: View): number {
  const hazards = view.squares.flatMap((_, square) => hazardAt(view, square) ?? []);
  const marks = hazards.filter((hazard) => entryIs(hazard, LegendMark.ANNOUNCED)).length;
  const flames = hazards.filter(({ name }) => name === "fire").length;
  const isNear = ({ square }: Sighting) => stepDistance(viewpoint(view), square) <= 8;
  const friends = visibleThings(view, Kind.COMPANION).filter(isNear).length;
  const foes = visibleThings(view, Kind.MONSTER).filter(isNear).length;
  const isUnderWay = view.status.boss.name !== "" && view.status.boss.hpPercent < 100;
  return isUnderWay && friends === 2 ? 10 + flames + 3 * foes - marks / 5 : 0;
}

test("docs/browser.png is remade", async (t) => {
  const { server, url } = await startSite(t, { content });
  const friends = [new TerminalPlayer(t, server, "Bo"), new TerminalPlayer(t, server, "Cy")];
  const seed = "2";
  await friends[0]!.play({ world: "caves", quest: "picture", role: "ranger", seed });
  await friends[1]!.play({ world: "caves", role: "wizard" });
  const page = await openPage(t, inviteTo(url, "caves"), {
    viewport: { width: 1280, height: 800 },
  });
  const ada = new PagePlayer(page);
  await enterDungeon(page, "Ada", "fighter");
  await page.mouse.move(140, 780);
  // This turns the tutorial and the hints off.
  await page.keyboard.type("Od");
  await page.keyboard.press("Escape");

  let best = { merit: 0, input: Buffer.alloc(0) as Buffer };
  const isOver = () =>
    ada.view.status.hp <= 0 || (best.merit > 0 && ada.view.status.boss.hpPercent < 20);
  for (let moves = 0; moves < 150 && !isOver(); ++moves) {
    const merit = meritOf(ada.view);
    if (merit > best.merit) {
      if (best.merit === 0)
        friends[0]!.send({ say: { text: "The grass is alight. Push it into the fire!" } });
      // The steps and blows of the round come to rest.
      await page.waitForTimeout(800);
      best = { merit, input: await page.screenshot() };
    }
    if (!isInAFight(ada.view))
      for (const friend of friends) await friend.command({ stayWith: "Ada" });
    for (const key of keysFor(ada.view)) await page.keyboard.press(key);
    if (await ada.button("Yes").isVisible()) await page.keyboard.press("y");
    await ada.settle();
    await eventually(async () => {
      for (const friend of friends) await moveFriend(friend);
      return ada.view.status.standing === Standing.TO_MOVE || ada.view.status.hp <= 0;
    });
  }

  assert.ok(best.merit > 0, "the party never fought the boss together");
  const { input } = best;
  const picture = execFileSync(onPath("pngquant"), ["--speed", "1", "--nofs", "--strip", "-"], {
    input,
  });
  assert.ok(picture.length < maxBytes, `it has ${picture.length} bytes`);
  fs.writeFileSync(path.join(sourceDir, "docs/browser.png"), picture);
});
