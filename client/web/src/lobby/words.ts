// The lobby's words for games, heroes and times.
import type { GameList_Game, Welcome } from "#proto/wire_pb.ts";

/** "Short quest: Darkness, Famine". A key that the server no longer offers stands for itself. */
export function describeQuest(welcome: Welcome, quest: string, challenges: string[]): string {
  const nameIn = (offers: { key: string; name: string }[]) => (key: string) =>
    offers.find((offer) => offer.key === key)?.name ?? key.replaceAll("_", " ");
  const names = challenges.map(nameIn(welcome.challenges)).join(", ");
  return [nameIn(welcome.quests)(quest), names].filter(Boolean).join(": ");
}

/** "Ada (level 3) and Bo (level 2, away)". */
export function describePlayers({ players }: GameList_Game): string {
  const described = players.map(({ name, depth, connected, isBot }) => {
    const notes = [isBot && "bot", depth > 0 && `level ${depth}`, !connected && "away"].filter(
      Boolean,
    );
    return notes.length > 0 ? `${name} (${notes.join(", ")})` : name;
  });
  return new Intl.ListFormat("en-GB").format(described);
}

export function describeIdleness(seconds: number): string {
  if (seconds < 5) return "";
  if (seconds < 120) return `idle ${seconds} s`;
  return seconds < 7_200
    ? `idle ${Math.floor(seconds / 60)} min`
    : `idle ${Math.floor(seconds / 3_600)} h`;
}

export function dateOf(unixSeconds: bigint): string {
  return new Date(1000 * Number(unixSeconds)).toLocaleDateString(undefined, {
    dateStyle: "medium",
  });
}
