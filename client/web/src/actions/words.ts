// Small helpers for putting sentences together, and for searching them.

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "Ada", "Ada and Bo", "Ada, Bo and Cy". */
export function joinWithAnd(names: readonly string[]): string {
  return names.length < 2 ? names.join("") : `${names.slice(0, -1).join(", ")} and ${names.at(-1)}`;
}

/** "1 turn", "3 turns". */
/** "4,846", as the server writes numbers. */
export const grouped = (count: number | bigint): string => count.toLocaleString("en-GB");

export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** Joins the sentences that are not empty. */
export function sentences(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}

/** Whether every word of `search` occurs in `text`, ignoring case. */
export function matches(text: string, search: string): boolean {
  const folded = text.toLowerCase();
  return search
    .toLowerCase()
    .split(" ")
    .every((word) => folded.includes(word));
}
