// Small questions about a view that several screens ask.
import { Status_Standing } from "#proto/view_pb.ts";

import type { View } from "./view.ts";

export function isFinished({ status }: View): boolean {
  return status.standing === Status_Standing.DEAD || status.standing === Status_Standing.WON;
}
