// Explains its child when a mouse is over it, the keyboard's focus is in it, or a finger holds it.
import "./widgets.css";

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

const delayMs = 350;
const margin = 6;

interface Props {
  /** A function is called only while the tooltip is shown. */
  text: string | undefined | (() => string);
  children: ComponentChildren;
}

export function Tooltip({ text, children }: Props) {
  const [isShown, setShown] = useState(false);
  const anchor = useRef<HTMLSpanElement>(null);
  const tip = useRef<HTMLSpanElement>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>();
  const wasHeld = useRef(false);

  function hide() {
    clearTimeout(timer.current);
    setShown(false);
  }
  function showSoon(event: PointerEvent) {
    clearTimeout(timer.current);
    wasHeld.current = false;
    timer.current = setTimeout(() => {
      wasHeld.current = event.pointerType === "touch";
      setShown(true);
    }, delayMs);
  }
  useEffect(() => () => clearTimeout(timer.current), []);
  // A mouse that rests on a button must not keep its tooltip over what the keyboard opens.
  useEffect(() => {
    if (!isShown) return;
    addEventListener("keydown", hide, true);
    return () => removeEventListener("keydown", hide, true);
  }, [isShown]);
  useLayoutEffect(() => {
    // Measuring makes the browser lay the page out, so a hidden tooltip must not do it.
    if (!tip.current) return;
    const target = anchor.current?.firstElementChild?.getBoundingClientRect();
    if (!target) return;
    const { width, height } = tip.current.getBoundingClientRect();
    const left = Math.min(target.x + (target.width - width) / 2, innerWidth - width - margin);
    const above = target.top - height - margin;
    tip.current.style.left = `${Math.max(left, margin)}px`;
    tip.current.style.top = `${above >= 0 ? above : target.bottom + margin}px`;
  });
  const shownText = isShown && (typeof text === "function" ? text() : text);
  return (
    <span
      ref={anchor}
      class="tooltip-anchor"
      onPointerOver={showSoon}
      onPointerOut={hide}
      onFocusIn={(event) => setShown((event.target as Element).matches(":focus-visible"))}
      onFocusOut={hide}
      onContextMenu={(event) => wasHeld.current && event.preventDefault()}
      onClickCapture={(event) => {
        // A finger that was held to read about a button does not press it.
        if (wasHeld.current) event.stopPropagation();
        wasHeld.current = false;
        hide();
      }}
    >
      {children}
      {shownText && (
        <span ref={tip} class="tooltip" role="tooltip">
          {shownText}
        </span>
      )}
    </span>
  );
}
