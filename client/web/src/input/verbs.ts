// Every command (verb) that a player can give, with its default keys. The names, keys and topics are
// those of client/config/bindings.cpp, and a test compares the two tables.
import { Direction } from "#proto/action_pb.ts";

export const topics = {
  moving: "Moving",
  acting: "Acting",
  items: "Items",
  looking: "Looking",
  dungeon: "The dungeon",
  together: "Together",
  game: "The game",
} as const;
export type Topic = keyof typeof topics;

export interface VerbEntry {
  readonly keys: readonly string[];
  readonly topic: Topic;
  /** The words on its button. */
  readonly label: string;
  readonly help: string;
}

function entry(keys: string, topic: Topic, label: string, help: string): VerbEntry {
  return { keys: keys === "" ? [] : keys.split(" "), topic, label, help };
}

// The first eight verbs are moves and the next eight are runs, each group in the order of Direction.
// prettier-ignore
export const verbs = {
  north: entry("k 8 Up", "moving", "North", "Move or attack north"),
  north_east: entry("u 9 PageUp", "moving", "North-east", "Move or attack north-east"),
  east: entry("l 6 Right", "moving", "East", "Move or attack east"),
  south_east: entry("n 3 PageDown", "moving", "South-east", "Move or attack south-east"),
  south: entry("j 2 Down", "moving", "South", "Move or attack south"),
  south_west: entry("b 1 End", "moving", "South-west", "Move or attack south-west"),
  west: entry("h 4 Left", "moving", "West", "Move or attack west"),
  north_west: entry("y 7 Home", "moving", "North-west", "Move or attack north-west"),
  run_north: entry("K Shift-Up", "moving", "Run north", "Run north"),
  run_north_east: entry("U Shift-PageUp", "moving", "Run north-east", "Run north-east"),
  run_east: entry("L Shift-Right", "moving", "Run east", "Run east"),
  run_south_east: entry("N Shift-PageDown", "moving", "Run south-east", "Run south-east"),
  run_south: entry("J Shift-Down", "moving", "Run south", "Run south"),
  run_south_west: entry("B Shift-End", "moving", "Run south-west", "Run south-west"),
  run_west: entry("H Shift-Left", "moving", "Run west", "Run west"),
  run_north_west: entry("Y Shift-Home", "moving", "Run north-west", "Run north-west"),
  run: entry("g G", "moving", "Run", "Run in the direction that you press next"),
  explore: entry("o v", "moving", "Explore", "Explore until something turns up"),
  travel: entry("_", "moving", "Travel", "Travel to a square that you choose"),
  up: entry("<", "moving", "Stairs up", "Take the stairs up, or walk to them"),
  down: entry(">", "moving", "Stairs", "Take the stairs down, or walk to them"),
  charge: entry("Tab", "acting", "Fight", "Fight the nearest foe: one blow, or one step towards it"),
  fight: entry("F -", "acting", "Attack a square", "Attack a square, even one that is peaceful"),
  abilities: entry("m", "acting", "Abilities", "Use one of your abilities, by its letter in the bar"),
  shoot_again: entry("X `", "acting", "Shoot again", "Repeat your last shot, at the same foe or else the nearest"),
  wait: entry(". 5 Centre", "acting", "Wait", "Wait a turn"),
  search: entry("s", "acting", "Search", "Search for secret doors and traps beside you"),
  rest: entry("Z", "acting", "Rest", "Rest until you are healed"),
  close: entry("c", "acting", "Close a door", "Close a door. To open or kick one, walk into it"),
  engrave: entry("E", "acting", "Write", "Write in the dust. Most monsters fear Elbereth"),
  pray: entry("Alt-p", "acting", "Pray", "Pray, which saves you near death if it is not too soon"),
  pay: entry("p", "acting", "Pay", "Pay a shopkeeper or guard, or donate to a priest"),
  chat: entry("Alt-c", "acting", "Talk", "Talk to a shopkeeper, priest or guard"),
  menu: entry("Enter", "acting", "Actions", "What can be done here"),
  count: entry("0", "acting", "Count", "Start a count: then 20 and the search key searches 20 times"),
  again: entry("Ctrl-A", "acting", "Repeat", "Repeat your last command"),
  pickup: entry(",", "items", "Pick up", "Pick up"),
  drop: entry("d", "items", "Drop", "Drop an item or gold. Digits first drop part of a stack"),
  wield: entry("w", "items", "Wield", "Wield a weapon"),
  wear: entry("W P", "items", "Put on", "Put on armour, a ring or an amulet"),
  takeoff: entry("T R", "items", "Take off", "Take something off"),
  quaff: entry("q", "items", "Drink", "Drink a potion, or from a fountain"),
  read: entry("r", "items", "Read", "Read a scroll"),
  eat: entry("e", "items", "Eat", "Eat"),
  zap: entry("z", "items", "Zap", "Zap a wand"),
  apply: entry("a", "items", "Use a tool", "Use a tool"),
  throw: entry("t", "items", "Throw", "Throw"),
  fire: entry("f", "items", "Fire", "Fire your best missile"),
  name: entry("C", "items", "Name an item", "Name an item, or its unknown kind"),
  sell: entry("$", "items", "Sell", "Sell, in a shop"),
  dip: entry("Alt-d", "items", "Dip", "Dip a weapon or missiles in a potion, to coat them"),
  offer: entry("Alt-o", "items", "Offer", "Offer a fresh corpse or an unknown item on an altar"),
  autopickup: entry("@", "items", "Pick-up rules", "Turn your pick-up rules off or on"),
  inventory: entry("i Ctrl-X", "looking", "Pack", "Your pack, and what can be done with each item"),
  character: entry("+ %", "looking", "Hero", "Your character sheet, and any talent that you may pick"),
  look: entry(";", "looking", "Look", "Look at any square, with a description"),
  here: entry(":", "looking", "Underfoot", "Say what is where you stand"),
  list: entry("/", "looking", "On this level", "List the monsters, items and traps on this level"),
  messages: entry("Ctrl-P", "looking", "Messages", "Past messages and chat"),
  help: entry("? F1", "looking", "Help", "How to play, with a search of commands, monsters and items"),
  options: entry("O", "looking", "Settings", "Pictures or letters, sound, pick-up rules and keys"),
  redraw: entry("Ctrl-L", "looking", "Centre the map", "Bring the map back to your hero"),
  overview: entry("Ctrl-O", "dungeon", "Dungeon", "All levels: travel to one, or leave the party a note"),
  find: entry("Ctrl-F", "dungeon", "Find an item", "Search the items that have been seen, and go to one"),
  discoveries: entry("\\", "dungeon", "Discoveries", "The kinds of item that the party has identified"),
  say: entry("\" '", "together", "Chat", "Chat: say something to the party"),
  ping: entry("!", "together", "Point", "Point out a square to the party"),
  party: entry("&", "together", "Party", "Each friend's place and pack; mute; the founder's powers"),
  invite: entry("I", "together", "Invite", "Invite a friend"),
  watchers: entry("V", "together", "Watchers", "Who is watching; invite, mute or bar; privacy and delay"),
  follow: entry("A", "together", "Follow", "Follow a friend, after fights and on stairs too"),
  hold: entry("=", "together", "Hold", "In a shared fight, wait until something changes for you"),
  raise: entry("M", "together", "Raise", "Raise a friend who is down, or go towards them"),
  give: entry("x", "together", "Give", "Hand over an item or gold, or offer it from afar"),
  accept: entry("Ctrl-T", "together", "Accept", "Take what a friend has offered you"),
  go_on: entry("Ctrl-G", "together", "Go on", "Go on without a friend who keeps you waiting"),
  catch_up: entry("Ctrl-R", "together", "Catch up", "Catch up with a party that has left you behind"),
  commands: entry("#", "game", "Menu", "Any command, by its name"),
  save: entry("S", "game", "Save and exit", "Save and exit"),
  lobby: entry("", "game", "Lobby", "Save and go to the lobby"),
  quit: entry("", "game", "Abandon", "Abandon this hero for good"),
};
export type Verb = keyof typeof verbs;

export const allVerbs = Object.keys(verbs) as Verb[];
/** Every verb but the moves and runs. */
export const namedVerbs = allVerbs.slice(16);

export function isVerb(name: string): name is Verb {
  return Object.hasOwn(verbs, name);
}

// prettier-ignore
const compass = [
  Direction.N, Direction.NE, Direction.E, Direction.SE, Direction.S, Direction.SW, Direction.W, Direction.NW,
];

/** Returns the direction of a move verb. */
export function stepOf(verb: Verb | undefined): Direction | undefined {
  return verb && compass[allVerbs.indexOf(verb)];
}

/** Returns the direction of a run verb. */
export function runOf(verb: Verb | undefined): Direction | undefined {
  return verb && compass[allVerbs.indexOf(verb) - compass.length];
}
