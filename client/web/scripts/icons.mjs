// Writes the outline of each picture that built-in content or the page names. Those that only
// achievements need go to achievement_icons.json, and the rest to icons.json.
import { readdir, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";
import svgpath from "svgpath";

const require = createRequire(import.meta.url);
const contentFolder = fileURLToPath(new URL("../../../server/content", import.meta.url));
const achievementsFile = "achievements.toml";
const sourceFolder = fileURLToPath(new URL("../src", import.meta.url));

// The package's pictures are 512 units wide. Whole numbers on a grid of half that still look smooth
// at the largest zoom. `iconGrid` in src/icons/outlines.ts must agree.
const scale = 0.5;

/** Returns the first group of each match of `pattern` in the files whose names end with `suffix`. */
async function namesIn(folder, suffix, pattern) {
  const names = [];
  for (const file of await readdir(folder, { recursive: true })) {
    if (!file.endsWith(suffix)) continue;
    const text = await readFile(path.join(folder, file), "utf8");
    for (const [, name] of text.matchAll(pattern)) names.push({ name, file });
  }
  return names;
}

/** How far a simpler curve may stray from the one that it replaces, in units of the grid. */
const tolerance = 0.5;

/** Replaces a cubic curve with a line or a quadratic curve, if that looks the same. */
function simplified([command, ...numbers], _, x0, y0) {
  if (command !== "C") return undefined;
  const [x1, y1, x2, y2, x3, y3] = numbers;
  const chord = Math.hypot(x3 - x0, y3 - y0);
  const offChord = (x, y) => Math.abs((x - x0) * (y3 - y0) - (y - y0) * (x3 - x0)) / chord;
  if (Math.max(offChord(x1, y1), offChord(x2, y2)) < tolerance) return [["L", x3, y3]];
  const twist = Math.hypot(x3 - 3 * x2 + 3 * x1 - x0, y3 - 3 * y2 + 3 * y1 - y0);
  if ((twist * Math.sqrt(3)) / 36 >= tolerance) return undefined;
  return [["Q", (3 * (x1 + x2) - x0 - x3) / 4, (3 * (y1 + y2) - y0 - y3) / 4, x3, y3]];
}

function shortOutline(body) {
  const outline = [...body.matchAll(/ d="([^"]*)"/g)].map(([, data]) => data).join("");
  return svgpath(outline)
    .scale(scale)
    .abs()
    .unshort()
    .iterate(simplified)
    .round(0)
    .rel()
    .toString();
}

/** Throws if a name is not that of a picture in the package. */
export async function writeIcons(outDir) {
  const { icons } = require("@iconify-json/game-icons/icons.json");
  const wanted = [
    ...(await namesIn(contentFolder, ".toml", /^icon = "(.*)"/gm)),
    ...(await namesIn(sourceFolder, "_icons.ts", /[:=] "([a-z0-9-]+)"/g)),
    ...(await namesIn(sourceFolder, ".tsx", /<Icon\s+name="([^"]+)"/g)),
  ];
  const unknown = wanted.find(({ name }) => !Object.hasOwn(icons, name));
  if (unknown) throw new Error(`${unknown.file}: there is no icon "${unknown.name}"`);
  const forPlay = new Set(
    wanted.filter(({ file }) => file !== achievementsFile).map(({ name }) => name),
  );
  const others = new Set(wanted.map(({ name }) => name).filter((name) => !forPlay.has(name)));
  for (const [file, names] of [
    ["icons.json", forPlay],
    ["achievement_icons.json", others],
  ]) {
    const outlines = [...names].map((name) => [name, shortOutline(icons[name].body)]);
    await writeFile(path.join(outDir, file), JSON.stringify(Object.fromEntries(outlines)));
  }
}
