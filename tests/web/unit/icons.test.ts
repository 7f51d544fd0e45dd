// The pictures that are bundled with the page.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { flameIcons, mapIcons, patternIcons } from "#web/map/pattern_icons.ts";

import { bundledIcons } from "../map/open_stage.ts";

const files = await bundledIcons();
const outlinesIn = (file: string) => JSON.parse(files.get(file)!) as Record<string, string>;
const outlines = outlinesIn("/icons.json");
const folder = path.join(process.env.WARREN_SOURCE ?? "", "server/content");
const allTables = fs
  .readdirSync(folder)
  .filter((file) => file.endsWith(".toml"))
  .flatMap((file) => fs.readFileSync(path.join(folder, file), "utf8").split(/^(?=\[)/m));
const achievements = allTables.filter((table) => table.startsWith("[achievement."));
const tables = allTables.filter((table) => !achievements.includes(table));

const valueIn = (table: string, key: string) =>
  new RegExp(`^${key}\\s*=\\s*["'](.*)["']`, "m").exec(table)?.[1];

// The tests of the rules check that every built-in definition names an icon.
test("every icon that content or the map names is bundled", () => {
  const named = tables.flatMap((table) => valueIn(table, "icon") ?? []);
  assert.ok(named.length > 500);
  const own = [...Object.values(mapIcons), ...Object.values(patternIcons), ...flameIcons];
  for (const name of [...named, ...own]) assert.match(outlines[name] ?? "", /^M\d/i, name);
});

test("each achievement's icon is in just one of the two files", () => {
  const later = outlinesIn("/achievement_icons.json");
  const named = achievements.flatMap((table) => valueIn(table, "icon") ?? []);
  assert.ok(named.length >= 40 && Object.keys(later).length > 0);
  for (const name of named) assert.notEqual(name in outlines, name in later, name);
});

test("two species look alike only if their ranks are far apart", () => {
  const seen = new Map<string, { table: string; rank: number }[]>();
  for (const table of tables.filter((text) => text.startsWith("[species."))) {
    const look = `${valueIn(table, "icon") ?? ""} ${valueIn(table, "colour") ?? "plain"}`;
    const rank = Number(/^rank = (\d+)/m.exec(table)?.[1]);
    const alike = seen.get(look) ?? [];
    for (const other of alike) assert.ok(Math.abs(other.rank - rank) >= 8, table + other.table);
    seen.set(look, [...alike, { table, rank }]);
  }
  assert.ok(seen.size > 100);
});
