// Chooses whom to watch from the list of games.
import type { GameList } from "#proto/wire_pb.ts";

import type { View } from "../view/view.ts";

// Automatic switching does not flit between games that are about as interesting as each other.
const minGainInInterest = 15;

export interface Hero {
  readonly player: string;
  readonly world: string;
}

export interface Candidate extends Hero {
  readonly interest: number;
}

export const isSameHero = (a: Hero | undefined, b: Hero): boolean =>
  a?.player === b.player && a.world === b.world;

/** The heroes who are being played and may be watched, those of `firstWorld` first. */
export function candidatesIn(list: GameList, firstWorld = ""): Candidate[] {
  return list.games
    .filter(({ hidden }) => !hidden)
    .sort((a, b) => Number(b.world === firstWorld) - Number(a.world === firstWorld))
    .flatMap(({ world, players }) =>
      players
        .filter(({ connected }) => connected)
        .map(({ name, interest }) => ({ player: name, world, interest })),
    );
}

export function nextGame(all: Candidate[], current: Hero | undefined): Candidate | undefined {
  return all[(all.findIndex((one) => isSameHero(current, one)) + 1) % all.length];
}

export function bestGame(all: Candidate[], current: Hero | undefined): Candidate | undefined {
  const [best] = [...all].sort((a, b) => b.interest - a.interest);
  const shown = all.find((one) => isSameHero(current, one));
  return best && shown && best.interest - shown.interest < minGainInInterest ? shown : best;
}

/** The next hero of the party, in the order of their names. */
export function nextHero({ companions, status }: View): Hero | undefined {
  const names = companions.map(({ name }) => name).sort();
  const player = names.find((name) => name > status.name) ?? names[0];
  return player ? { player, world: status.world } : undefined;
}
