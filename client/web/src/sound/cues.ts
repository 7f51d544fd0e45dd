// Which sounds a change of view calls for.
import { Status_Standing } from "#proto/view_pb.ts";
import { changesBetween } from "../map/changes.ts";
import type { View } from "../view/view.ts";
import type { Sound } from "./sounds.ts";

export function soundsFor(before: View, after: View): Sound[] {
  const was = before.status;
  const now = after.status;
  // A first view, or one of another hero, is no news.
  if (was.name !== now.name || was.world !== now.world) return [];
  const sounds: Sound[] = [];
  if (now.level > was.level) sounds.push("levelGained");
  if (now.hp < was.hp) sounds.push("hurt");
  else if (changesBetween(before, after).hits.some((hit) => !hit.isOnHero)) sounds.push("blow");
  if (was.standing === Status_Standing.WAITING && now.standing === Status_Standing.TO_MOVE)
    sounds.push("yourMove");
  return sounds;
}
