// The front page: the list of games being played, and the scores.
import { byId, element, link, showError } from "./dom.js";

/**
 * These types follow wire.proto. Its 64-bit numbers arrive as strings in JSON.
 * @typedef {{name: string, connected: boolean, role: string, depth: number, turn: number,
 *   idle_seconds: number, watchers: number, milestone: string, recording: string}} Player
 * @typedef {{world: string, hidden: boolean, players: Player[]}} Game
 * @typedef {{name: string, role: string, cause: string, points: string, depth: string, won: boolean,
 *   ended: string, recording: string, is_recorded: boolean, quest: string, challenges: string[]}} Score
 * @typedef {{key: string, name: string}} Quest
 */

const refreshMs = 3000;
// The tabs that index.html has. Each quest's tabs follow them.
const fixedTabs = 3;

/** @param {number} seconds */
function idleText(seconds) {
  if (seconds < 5) return "";
  return seconds < 120 ? `${seconds} s` : `${Math.floor(seconds / 60)} min`;
}

/**
 * @param {Game} game
 * @param {Player} player
 */
function gameRow(game, player) {
  return element(
    "tr", "",
    element("td", "", player.recording ? link(`#/game/${player.recording}`, player.name) : player.name),
    element("td", "wide", game.world),
    element("td", "wide", player.role),
    element("td", "number", String(player.depth)),
    element("td", "number", String(player.turn)),
    element("td", "number wide", idleText(player.idle_seconds)),
    element("td", "number wide", String(player.watchers)),
    element("td", "", player.milestone),
  );
}

/** @param {Score} score */
function questText(score) {
  const challenges = score.challenges.map((key) => key.split("_").join(" ")).join(", ");
  return challenges ? `${score.quest}: ${challenges}` : score.quest;
}

/** @param {Score} score */
function scoreRow(score) {
  const links = [];
  if (score.is_recorded) links.push(link(`#/replay/${score.recording}`, "Replay"));
  if (score.recording) links.push(link(`games/${score.recording}.txt`, "Summary"));
  return element(
    "tr", "",
    element("td", "number", score.points),
    element("td", "", `${score.name} the ${score.role}`),
    element("td", score.won ? "yellow bold" : "", score.won ? score.cause : `${score.cause} on level ${score.depth}`),
    element("td", "", questText(score)),
    element("td", "wide", new Date(1000 * Number(score.ended)).toLocaleDateString()),
    element("td", "", ...links),
  );
}

/**
 * Sets the rows of a table body. Cells that have not changed are left alone, so that a link keeps
 * the focus and is not replaced while it is being tapped.
 * @param {string} id
 * @param {HTMLElement[]} rows
 */
function fill(id, rows) {
  const body = byId(id);
  rows.forEach((row, index) => {
    const old = body.children[index];
    if (!old) return body.append(row);
    [...row.children].forEach((cell, column) => {
      if (!cell.isEqualNode(old.children[column])) old.children[column].replaceWith(cell);
    });
  });
  while (body.children.length > rows.length) body.children[rows.length].remove();
}

/** @param {Game[]} games */
function showGames(games) {
  const playing = games.flatMap((game) =>
    game.players.filter((player) => player.connected).map((player) => ({ game, player })));
  const shown = playing.filter(({ game }) => !game.hidden);
  fill("games", shown.map(({ game, player }) => gameRow(game, player)));
  const hidden = playing.length - shown.length;
  byId("games-note").textContent =
    (playing.length === 0 ? "Nobody is playing just now." : "") +
    (hidden > 0 ? `Not shown: ${hidden} in private games or today's dungeon.` : "");
}

/** @param {Score[]} scores */
function showScores(scores) {
  fill("scores", scores.map(scoreRow));
  byId("scores-note").textContent = scores.length === 0 ? "No such game has ended yet." : "";
}

/**
 * Gives each quest a solo and a party tab, and marks the tab that is shown.
 * @param {Quest[]} quests
 * @param {string} table
 * @param {string} quest
 */
function showTabs(quests, table, quest) {
  const tabs = byId("tables");
  if (tabs.children.length === fixedTabs) {
    for (const { key, name } of quests)
      tabs.append(link(`#/scores/solo/${key}`, `${name}: solo`), link(`#/scores/party/${key}`, `${name}: party`));
  }
  const isRanked = table === "solo" || table === "party";
  const current = isRanked ? `#/scores/${table}/${quest || "classic"}` : `#/scores/${table}`;
  for (const tab of tabs.children) tab.toggleAttribute("aria-current", tab.getAttribute("href") === current);
}

/**
 * @param {string} path
 * @param {AbortSignal} signal
 */
async function fetchJson(path, signal) {
  const response = await fetch(path, { signal });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/**
 * Shows the games and one table of scores, and refreshes both until `signal` is aborted.
 * @param {string} table
 * @param {string} quest A quest's key, or empty for the server's default.
 * @param {AbortSignal} signal
 */
export async function showLists(table, quest, signal) {
  const path = (quest ? [table, quest] : [table]).map(encodeURIComponent).join("/");
  for (let isFirst = true; !signal.aborted; isFirst = false) {
    try {
      if (isFirst || !document.hidden) {
        showGames((await fetchJson("games.json", signal)).games);
        const scores = await fetchJson(`scores/${path}.json`, signal);
        showTabs(scores.quests, table, quest);
        showScores(scores.entries);
        showError("");
      }
    } catch (error) {
      const isReply = error instanceof Error && error.name === "Error";
      if (!signal.aborted) showError(isReply ? error.message : "The server cannot be reached.");
    }
    await new Promise((resolve) => setTimeout(resolve, refreshMs));
  }
}
