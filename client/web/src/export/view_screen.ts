// Draws a view on a terminal's screen: messages, the map, abilities, the status, and who is in view.
import { Colour, Plight, Thing_Kind as Kind } from "#proto/view_pb.ts";

import { describePlight, describeThing } from "../actions/descriptions.ts";
import { isReady, visibleThings } from "../actions/queries.ts";
import { capitalised, counted } from "../actions/words.ts";
import { isFinished } from "../view/queries.ts";
import { mapHeight, mapWidth, type View } from "../view/view.ts";
import { type Cell, columns, Screen, type Style, widthOf } from "./cells.ts";
import { cellAt, thingCell } from "./map_cells.ts";

// The map's first and last rows are nearly always rock, so messages and abilities lie under them.
const mapTop = 1;
const messageRows = 2;
const barRow = mapHeight;
const lingeringTurns = 5;

const dim: Style = { emphasis: "dim" };
const alarming: Style = { colour: Colour.RED, emphasis: "bold" };

function healthStyle(hp: number, maxHp: number): Style {
  if (3 * hp < maxHp) return alarming;
  return 3 * hp < 2 * maxHp ? { colour: Colour.YELLOW } : {};
}

/** Writes each group of cells that fits whole, with a gap after it. */
function drawGroups(screen: Screen, row: number, groups: Cell[][]): void {
  let x = 0;
  for (const group of groups) {
    if (x + widthOf(group.map(({ text }) => text).join("")) >= columns) continue;
    for (const { text, ...style } of group) x = screen.write(x, row, text, style);
    x += 2;
  }
}

// The messages of the last few turns stay on, dimmed. If there are too many, the oldest are left out.
function drawMessages(screen: Screen, { messages, status }: View): void {
  const lines: Cell[][] = [];
  let used = columns;
  let lastTurn: number | undefined;
  for (const { text, turn } of messages.filter((it) => status.turn - it.turn <= lingeringTurns)) {
    if (turn !== lastTurn) used = columns;
    lastTurn = turn;
    for (const word of text.split(" ")) {
      const width = widthOf(word);
      if (used + width > columns) {
        lines.push([]);
        used = 0;
      }
      lines.at(-1)?.push({ text: `${word} `, ...(turn === status.turn ? {} : dim) });
      used += width + 1;
    }
  }
  lines.slice(-messageRows).forEach((words, row) => {
    words.reduce((x, { text, ...style }) => screen.write(x, row, text, style), 0);
  });
}

function drawMap(screen: Screen, view: View): void {
  for (let square = 0; square < view.squares.length; ++square) {
    const cell = cellAt(view, square);
    if (!cell) continue;
    const [x, y] = [square % mapWidth, mapTop + Math.floor(square / mapWidth)];
    const isCovered = screen.cells[y * columns + x]!.text !== " ";
    if (!isCovered || view.things.has(square)) screen.put(x, y, cell);
  }
}

function abilityGroups({ abilities }: View): Cell[][] {
  return abilities.map((ability) => {
    const { entry, turnsLeft } = ability;
    return isReady(ability)
      ? [{ text: entry.name, colour: Colour.CYAN, emphasis: "bold" }]
      : [{ text: `${entry.name}(${turnsLeft || "-"})`, ...dim }];
  });
}

function statusGroups({ status }: View): Cell[][] {
  const { name, depth, branch, hp, maxHp, strength, armourClass, level, experience } = status;
  const numbers = ` St:${strength} AC:${armourClass} Xp:${level}/${experience} $:${status.gold} T:${status.turn}`;
  return [
    [{ text: name, emphasis: "bold" }],
    [
      { text: `Dlvl:${depth}${branch === 0 ? "" : "b"} ` },
      { text: `HP:${hp}(${maxHp})`, ...healthStyle(hp, maxHp) },
      { text: numbers },
    ],
    [{ text: capitalised(status.region.name), colour: status.region.colour }],
  ];
}

function lastLineGroups(view: View): Cell[][] {
  const { status, ending, companions } = view;
  if (isFinished(view)) {
    const parts = [`${counted(ending.score, "point")}.`, `${ending.cause}.`];
    return parts.map((text) => [{ text, colour: Colour.YELLOW, emphasis: "bold" }]);
  }
  const { boss, condition } = status;
  const groups: Cell[][] = condition ? [[{ text: condition, ...alarming }]] : [];
  if (boss.name) {
    const text = `${capitalised(boss.name)} ${boss.hpPercent}%`;
    groups.push([{ text, colour: Colour.MAGENTA, emphasis: "bold" }]);
  }
  for (const other of companions) {
    const health =
      other.plight === Plight.NO_PLIGHT
        ? { text: `${other.hp}/${other.maxHp}`, ...healthStyle(other.hp, other.maxHp) }
        : { text: describePlight(other), ...alarming };
    groups.push([{ text: `${other.name} `, colour: Colour.CYAN }, health]);
  }
  for (const { thing } of visibleThings(view, Kind.MONSTER))
    groups.push([thingCell(view, thing), { text: ` ${describeThing(thing)}` }]);
  return groups;
}

export function screenOf(view: View): Screen {
  const screen = new Screen();
  drawMessages(screen, view);
  drawGroups(screen, barRow, abilityGroups(view));
  drawMap(screen, view);
  drawGroups(screen, barRow + 1, statusGroups(view));
  drawGroups(screen, barRow + 2, lastLineGroups(view));
  return screen;
}
