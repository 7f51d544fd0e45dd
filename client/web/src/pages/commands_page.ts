// The main menu: every command, to be tapped or found by its name.
import { heading, menu, type Outcome, type Row, runVerb } from "../actions/prompt.ts";
import type { UiContext } from "../actions/ui_context.ts";
import { matches } from "../actions/words.ts";
import { namedVerbs, type Topic, topics, type Verb, verbs } from "../input/verbs.ts";
import { orElse } from "./view_pages.ts";

// What has no button on the screen comes first.
const topicOrder: Topic[] = ["looking", "together", "dungeon", "acting", "items", "moving", "game"];

export function commandsPage(ui: UiContext): Outcome {
  const rowFor = (verb: Verb): Row => ({
    text: verbs[verb].label,
    tip: verbs[verb].help,
    key: ui.bindings.keysOf(verb)[0],
    choose: () => runVerb(verb),
  });
  function rows(typed: string): Row[] {
    const search = typed.trim().toLowerCase();
    const allowed = namedVerbs.filter(
      (verb) => ui.allows(verb) && verb !== "commands" && !(ui.usesTouch && verb === "count"),
    );
    if (search === "") {
      return topicOrder.flatMap((topic) => {
        const group = allowed.filter((verb) => verbs[verb].topic === topic);
        return group.length > 0 ? [heading(topics[topic]), ...group.map(rowFor)] : [];
      });
    }
    const found = allowed
      .filter((verb) => matches(`${verb} ${verbs[verb].label} ${verbs[verb].help}`, search))
      .sort(
        (a, b) => Number(b.startsWith(search)) - Number(a.startsWith(search)) || a.localeCompare(b),
      );
    return orElse(
      found.map((verb) => ({ ...rowFor(verb), detail: `#${verb}: ${verbs[verb].help}` })),
      "No command has those words.",
    );
  }
  return menu({ title: "Menu", shape: "tiles", typing: "search", rows });
}
