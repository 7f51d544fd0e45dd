// Small helpers for the DOM. Text is only ever set as text, never as markup.

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node|string)} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/**
 * @param {string} href
 * @param {string} text
 */
export function link(href, text) {
  const made = element("a", "", text);
  made.setAttribute("href", href);
  return made;
}

/** @param {string} text The message to show, or empty to hide the banner. */
export function showError(text) {
  byId("trouble").textContent = text;
  byId("trouble").hidden = text === "";
}
