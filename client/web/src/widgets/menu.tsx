// A list of choices, for a tap, a click, the arrow keys or each choice's own key.
import "./widgets.css";

import type { ComponentChildren } from "preact";

export interface MenuItem {
  label: ComponentChildren;
  detail?: ComponentChildren;
  icon?: ComponentChildren;
  /** As KeyboardEvent.key names it. It works while the focus is in the menu. */
  key?: string;
  disabled?: boolean;
  onChoose: () => void;
}

export function Menu({ label, items }: { label: string; items: readonly MenuItem[] }) {
  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const chosen = items.find((item) => item.key === event.key && !item.disabled);
    const way = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!chosen && !way) return;
    event.preventDefault();
    if (chosen) return chosen.onChoose();
    const list = event.currentTarget as HTMLElement;
    const buttons = [...list.querySelectorAll<HTMLElement>("button:enabled")];
    const at = buttons.indexOf(document.activeElement as HTMLElement);
    buttons.at((at + way!) % buttons.length)?.focus();
  }
  return (
    <ul class="menu" aria-label={label} onKeyDown={onKeyDown}>
      {items.map((item) => (
        <li>
          <button type="button" disabled={item.disabled} onClick={item.onChoose}>
            {item.icon}
            <span class="menu-text">
              {item.label}
              {item.detail && <small>{item.detail}</small>}
            </span>
            {item.key && <kbd aria-hidden="true">{item.key}</kbd>}
          </button>
        </li>
      ))}
    </ul>
  );
}
