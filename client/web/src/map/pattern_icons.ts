// The icons of content that the map draws by code, or treats in a special way.

/** Ground with one of these icons is drawn as a pattern that covers its square. */
export const patternIcons = {
  grass: "grass",
  foliage: "high-grass",
  shallows: "waves",
  ice: "snowflake-2",
  thinIce: "cracked-glass",
  oil: "spill",
  ash: "powder",
  rubble: "stone-pile",
  cinders: "burning-embers",
  bones: "crossed-bones",
  planks: "planks",
  rails: "railway",
  cracks: "earth-crack",
  plate: "plain-square",
  pressedPlate: "square",
  stairs: "stairs",
  seamedWall: "stone-wall",
  crackedWall: "broken-wall",
} as const;

export const mapIcons = {
  fire: "flame",
  lever: "lever",
  fountain: "water-fountain",
  altar: "star-altar",
  grave: "tombstone",
  lock: "padlock",
  boulder: "stone-sphere",
  brazier: "brasero",
  barrel: "barrel",
  waterButt: "full-wood-bucket",
  keg: "unlit-bomb",
  iceBlock: "ice-cube",
  boss: "crown",
} as const;

/** These light the squares around them. */
export const flameIcons: ReadonlySet<string> = new Set([
  mapIcons.fire,
  mapIcons.brazier,
  "fire-bowl",
  "candle-light",
  "lantern-flame",
]);
