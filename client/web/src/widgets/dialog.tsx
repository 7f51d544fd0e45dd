// A modal dialog. The browser keeps the focus inside it, and gives the focus back afterwards.
import "./widgets.css";

import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  title: string;
  /** Without this, only the dialog's own buttons lead out of it. */
  onClose?: () => void;
  class?: string;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, class: extra = "", children }: Props) {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current!;
    dialog.showModal();
    return () => dialog.close();
  }, []);
  return (
    <dialog
      ref={element}
      class={`dialog ${extra}`}
      aria-labelledby={titleId}
      onKeyDown={(event) => {
        // Keys in a dialog are not commands for the screen behind it.
        event.stopPropagation();
        if (event.key !== "Escape") return;
        event.preventDefault();
        onClose?.();
      }}
      onCancel={(event) => {
        event.preventDefault();
        onClose?.();
      }}
      onClick={(event) => event.target === element.current && onClose?.()}
    >
      <div class="dialog-body">
        <h2 id={titleId}>{title}</h2>
        {children}
        {onClose && (
          <button type="button" class="dialog-close" aria-label="Close" onClick={onClose}>
            ×
          </button>
        )}
      </div>
    </dialog>
  );
}
