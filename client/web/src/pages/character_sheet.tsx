// The character sheet, the choice of a talent, and what a friend carries and can do.
import { abilityRow } from "../actions/abilities.ts";
import { action } from "../actions/commands.ts";
import { describeGoal, describeLevel, describeNumbers } from "../actions/descriptions.ts";
import { byFamily, itemRow } from "../actions/item_lists.ts";
import {
  act,
  closed,
  heading,
  lettered,
  menu,
  type Outcome,
  type Row,
  rowsOf,
} from "../actions/prompt.ts";
import { verbRow } from "../actions/square_menu.ts";
import { notSentNotice, type UiContext } from "../actions/ui_context.ts";
import { capitalised, counted, joinWithAnd, sentences } from "../actions/words.ts";
import type { View } from "../view/view.ts";

export const loadingRow: Row = { text: "Asking the server...", tone: "dim" };

function Numbers({ view: { status, character } }: { view: View }) {
  const numbers = {
    "Hit points": `${status.hp} of ${status.maxHp}`,
    Level: status.level,
    Experience: status.experience,
    Strength: status.strength,
    "Armour class": status.armourClass,
    "A blow": character.blowDamage > 0 ? `about ${character.blowDamage}` : "unknown",
    Weight: `${status.burden} of ${status.capacity}`,
    Gold: status.gold,
    Virtue: status.virtue,
    Place: describeLevel(status),
    Turn: status.turn,
    Condition: status.condition || "well",
  };
  return (
    <>
      {character.about && <p class="dim">{character.about}</p>}
      <dl class="numbers">
        {Object.entries(numbers).map(([name, value]) => (
          <div>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function heroRows({ abilities, character: { talents, choices, nextChoiceLevel } }: View): Row[] {
  return rowsOf(
    abilities.length > 0 && {
      ...heading("Abilities"),
      detail: "They recover while you fight or move on, and not while you rest.",
    },
    ...abilities.map((it) => ({
      ...abilityRow(it),
      detail: sentences(it.entry.about, describeNumbers(it.entry)),
    })),
    talents.length + choices + nextChoiceLevel > 0 && heading("Talents"),
    ...talents.map(({ name, about, level }) => ({
      text: name,
      detail: about,
      aside: level > 0 ? `Level ${level}` : "",
    })),
    choices > 0 && { text: `${counted(choices, "talent")} to pick now.`, tone: "good" },
    nextChoiceLevel > 0 && {
      text: `The next choice comes at level ${nextChoiceLevel}.`,
      tone: "dim",
    },
  );
}

export function questRows(view: View): Row[] {
  const { quest, region } = view.status;
  return rowsOf(
    heading(capitalised(quest.name) || "The quest"),
    { text: describeGoal(view) },
    quest.challenges.length > 0 && { text: `Challenges: ${joinWithAnd(quest.challenges)}.` },
    region.name !== "" && { text: `You are in ${region.name}. ${region.rule}` },
  );
}

export function characterSheet(ui: UiContext): Outcome {
  const { name, alignment, role } = ui.view.status;
  return menu({
    title: `${name}, the ${alignment} ${role}`,
    shape: "page",
    body: () => <Numbers view={ui.view} />,
    rows: () =>
      rowsOf(
        ui.canPickTalent && verbRow(ui, "character", "Pick a talent"),
        ...heroRows(ui.view),
        ...questRows(ui.view),
      ),
  });
}

export function talentMenu(ui: UiContext): Outcome {
  const { choices } = ui.view.character;
  const offerRows = () =>
    ui.view.character.offers.map(({ key, name, about }) => ({
      text: name,
      detail: about,
      icon: { name: "upgrade" },
      choose: () => act(action({ case: "learn", value: key })),
    }));
  return menu({
    title: `Pick a talent${choices > 1 ? ` (1 of ${choices} choices)` : ""}`,
    shape: "cards",
    body: () => <p class="dim">It is for good, and takes no time. Close this to put it off.</p>,
    rows: () => [
      ...lettered(offerRows()),
      verbRow(ui, "character", "See your character sheet first", () => characterSheet(ui)),
    ],
    onKey: (key) => (ui.bindings.verbOf(key) === "character" ? characterSheet(ui) : undefined),
  });
}

export function friendPage(ui: UiContext, name: string): Outcome {
  if (!ui.askToInspect(name)) return closed(notSentNotice);
  const rowsFor = (view: View) => [
    heading(view.pack.length === 0 ? "An empty pack" : "Pack"),
    ...byFamily(view.pack).map((item) => ({ ...itemRow(item), detail: "" })),
    ...heroRows(view),
  ];
  return menu({
    title: `What ${name} carries and can do`,
    shape: "page",
    body: () => ui.inspected && <Numbers view={ui.inspected} />,
    rows: () => (ui.inspected ? rowsFor(ui.inspected) : [loadingRow]),
  });
}
