// Aiming: where the cursor starts, what the preview shows, and which keys and taps shoot.
import assert from "node:assert/strict";
import { test } from "node:test";

import {
  AbilityEntry_Aim as AimAt,
  Impact,
  Targeting_Roll as Roll,
  Targeting_Shape as Shape,
} from "#proto/character_pb.ts";
import { ItemEntry_Family as Family, ItemEntry_Needs as Needs } from "#proto/view_pb.ts";

import { Scene } from "../support/scene.ts";

const arrows = {
  letter: "a",
  name: "arrow",
  family: Family.WEAPON,
  properties: ["quivered"],
  thrownDamage: 4,
  throwing: { shape: Shape.BOLT, range: 5, roll: Roll.MISSILE, accuracy: 5 },
};
const wand = {
  letter: "w",
  name: "wand of fire",
  family: Family.WAND,
  needs: Needs.DIRECTION,
  targeting: { shape: Shape.RAY, range: 6 },
};
const armed = (picture: string) => new Scene(picture, { pack: { entries: [arrows, wand] } });

function withAbility(picture: string, shape: Shape, range: number, more = {}): Scene {
  const entry = {
    key: "spark",
    name: "Spark",
    aim: AimAt.FOE,
    targeting: { shape, range },
    ...more,
  };
  return new Scene(picture, { abilities: { count: 1, entries: [entry] } });
}

test("the aim starts on a foe that is awake, and gives the chance to hit", () => {
  const scene = armed("z@..o");
  scene.press("f");
  assert.equal(scene.question?.heading, "Fire at: orc");
  assert.deepEqual(scene.question.details, ["75% to hit, about 4 damage."]);
  assert.equal(scene.highlighted, "z@***");
  assert.deepEqual(scene.press("f"), { action: { fireAt: 4 } });
});

test("Tab and Shift-Tab go round the targets, with those out of reach last", () => {
  const scene = armed("n......@.o.z");
  scene.press("f");
  const names = ["Tab", "Tab", "Tab", "Shift-Tab"].map((key) => {
    scene.press(key);
    return scene.question?.heading;
  });
  const newt = "Fire at: newt (out of reach; range 5)";
  assert.deepEqual(names, ["Fire at: zombie", newt, "Fire at: orc", newt]);
  assert.equal(scene.press("Enter"), "That is out of reach.");
});

test("a direction fires at once, until the cursor is freed", () => {
  const scene = armed("@..o");
  assert.deepEqual(scene.press("f", "j"), { action: { fire: "S" } });
  assert.deepEqual(scene.press("f", "*", "h", "Enter"), { action: { fireAt: 2 } });
});

test("a tap shoots only at a square whose preview has been seen", () => {
  const scene = armed("n..@.o");
  scene.press("f");
  assert.equal(scene.tap(0), "open");
  assert.equal(scene.question?.heading, "Fire at: newt");
  assert.deepEqual(scene.tap(0), { action: { fireAt: 0 } });
});

test("a repeated shot follows its foe, though another is nearer", () => {
  const scene = armed("..n.@..o");
  scene.press("f", "Tab", "Enter");
  scene.draw("...n@.o.");
  assert.deepEqual(scene.press("X"), { action: { fireAt: 6 } });
  scene.draw("....@...");
  assert.equal(scene.press("Ctrl-A"), "No foe is in reach.");
});

test("a peaceful monster in the line of fire is asked about, also when the shot is repeated", () => {
  const scene = armed("@p.o");
  for (const keys of [["f", "Enter"], ["X"]]) {
    scene.press(...keys);
    assert.equal(scene.question?.heading, "The peaceful priest is in the line of fire. Go ahead?");
    assert.deepEqual(scene.press("y"), { action: { fireAt: 3 } });
  }
});

test("a ray glances off a flat wall, and is asked about if it would come back", () => {
  const scene = armed("####### ....... o...... @...... #######");
  scene.press("z", "w", "*", "l");
  assert.equal(scene.highlighted, "####### ..*.... o*.*... @...*.. #######");
  scene.press("Escape", "z", "w", "k");
  assert.equal(scene.question?.heading, "The ray would bounce back at you. Go ahead?");
});

test("a line that runs between two squares passes on the side that is open", () => {
  const scene = armed("@.. .#o");
  scene.press("f");
  assert.equal(scene.highlighted, "@*. .#*");
});

test("a cone covers 45 degrees to each side, and names who else it reaches", () => {
  const scene = withAbility("..n. .... @o.. .... ....", Shape.CONE, 2, { damage: 3 });
  scene.press("m", "a");
  assert.equal(scene.highlighted, "..*. .**. @**. .**. ..*.");
  assert.deepEqual(scene.question?.details, ["100% to hit, about 3 damage. Also reaches newt."]);
  assert.deepEqual(scene.press("m"), { action: { ability: { key: "spark", square: 161 } } });
});

test("a burst shows its area, and waits for Enter", () => {
  const scene = withAbility(".@o.", Shape.BURST, 1, { aim: AimAt.NOTHING });
  scene.press("m", "a");
  assert.equal(scene.highlighted, "***.");
  assert.deepEqual(scene.press("Enter"), { action: { ability: { key: "spark" } } });
});

test("the aim prefers a foe with an opening, and counts it in the damage", () => {
  const scene = withAbility("n@..o", Shape.CREATURE, 6, { damage: 5, impacts: 1 << Impact.SHOCK });
  const openings = [{ name: "Conduction", impact: Impact.SHOCK, damagePercent: 200 }];
  const { kind, name, glyph } = scene.view.things.get(4)!;
  scene.change({ things: [{ square: 4, kind, name, glyph, openings }] });
  scene.press("m", "a");
  assert.deepEqual(scene.question?.details, ["100% to hit, about 10 damage, takes Conduction!"]);
});

test("an ability for allies starts on whoever is most hurt", () => {
  const scene = withAbility("@.B", Shape.CREATURE, 6, { aim: AimAt.ALLY, healing: 6 });
  scene.change({ party: { companions: [{ name: "Bo", hp: 3, maxHp: 9 }] } });
  scene.press("m", "a");
  assert.equal(scene.question?.heading, "Spark at: Bo");
  assert.deepEqual(scene.question.details, ["Heals about 6."]);
});

test("an ability that is not ready says why", () => {
  const scene = withAbility("@o", Shape.CREATURE, 1);
  scene.change({ abilities: { count: 1, readiness: [{ turnsLeft: 3, unavailable: "Not yet." }] } });
  assert.equal(scene.press("m", "a"), "Spark: 3 turns left. Not yet.");
});
