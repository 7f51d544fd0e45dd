// Builds the protocol's actions, and reads and replaces their aim.
import { create, type MessageInitShape } from "@bufbuild/protobuf";
import { type Action, ActionSchema, Direction } from "#proto/action_pb.ts";

/** Where something is aimed: in one of the eight directions, or at any square. */
export type Aim = { readonly direction: Direction } | { readonly square: number };

export const goldLetter = "$";

export function action(kind: NonNullable<MessageInitShape<typeof ActionSchema>["kind"]>): Action {
  return create(ActionSchema, { kind } as MessageInitShape<typeof ActionSchema>);
}

export const moveAction = (way: Direction) => action({ case: "move", value: way });
export const fightAction = (way: Direction) => action({ case: "fight", value: way });
export const fireAction = () => action({ case: "fire", value: Direction.N });
export const abilityAction = (key: string) => action({ case: "ability", value: { key } });

export function aimOf({ kind }: Action): Aim | undefined {
  if (kind.case === "fire") return { direction: kind.value };
  if (kind.case === "fireAt") return { square: kind.value };
  if (kind.case !== "hurl" && kind.case !== "use" && kind.case !== "ability") return undefined;
  const { square, direction } = kind.value;
  if (square !== undefined) return { square };
  return direction === Direction.DIRECTION_UNSPECIFIED ? undefined : { direction };
}

/** No aim means the hero's own square, which is possible only for a wand or an ability. */
export function withAim(original: Action, aim: Aim | undefined): Action {
  const { kind } = original;
  if (kind.case === "ability")
    return action({ case: "ability", value: { key: kind.value.key, ...aim } });
  if (kind.case === "use" || kind.case === "hurl")
    return action({ case: kind.case, value: { letter: kind.value.letter, ...aim } });
  if (!aim || (kind.case !== "fire" && kind.case !== "fireAt")) return original;
  return "square" in aim
    ? action({ case: "fireAt", value: aim.square })
    : action({ case: "fire", value: aim.direction });
}
