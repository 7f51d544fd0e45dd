// An achievement with its picture.
import "./medal.css";

import type { ComponentChildren } from "preact";

import type { Achievement } from "#proto/club_pb.ts";

import { Icon } from "../icons/icon.tsx";

interface Props {
  achievement: Achievement;
  isEarned: boolean;
  /** A last line, such as when it was earned. */
  children?: ComponentChildren;
}

/** It is an item of a list with the class "medals". */
export function Medal({ achievement: { icon, name, about }, isEarned, children }: Props) {
  return (
    <li class="medal" data-earned={isEarned}>
      <span class="medal-picture">
        <Icon name={icon} glyph="★" />
      </span>
      <span>
        <strong>{name}</strong> <small>{about}</small> {children && <small>{children}</small>}
      </span>
    </li>
  );
}
