// The entry point. It shows what the URL names after its #: the lists, /best, /game/ID or
// /replay/ID.
import { byId, showError } from "./dom.js";
import { showLists } from "./lists.js";
import { showGame } from "./viewer.js";

let showing = new AbortController();

function route() {
  showing.abort();
  showing = new AbortController();
  showError("");
  const [, kind, name = "", quest = ""] = location.hash.split("/");
  const isGame = ["best", "game", "replay"].includes(kind);
  byId("lists").hidden = isGame;
  byId("viewer").hidden = !isGame;
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  if (isGame) {
    showGame({ recording: name, replay: kind === "replay" }, showing.signal);
  } else {
    showLists(name || "latest", quest, showing.signal);
  }
}

// If the browser denies the page local storage, the theme works but is not remembered.
function setUpTheme() {
  const choice = /** @type {HTMLSelectElement} */ (byId("theme"));
  const light = matchMedia("(prefers-color-scheme: light)");
  const apply = () => {
    const own = light.matches ? "light" : "dark";
    document.documentElement.dataset.theme = choice.value === "auto" ? own : choice.value;
  };
  light.addEventListener("change", apply);
  choice.addEventListener("change", () => {
    apply();
    choice.blur();
  });
  try {
    choice.value = localStorage.getItem("theme") || "auto";
    choice.addEventListener("change", () => localStorage.setItem("theme", choice.value));
  } catch (error) {
    choice.value = "auto";
  }
  apply();
}

setUpTheme();
window.addEventListener("hashchange", route);
route();
