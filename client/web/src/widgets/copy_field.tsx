// Text to pass on, with a button that copies it.
import "./widgets.css";

import { useState } from "preact/hooks";

/** Returns false if the browser refused. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A page on plain HTTP has no navigator.clipboard, but may still copy what is selected.
    const focused = document.activeElement as HTMLElement | null;
    const field = Object.assign(document.createElement("textarea"), { value: text });
    field.className = "visually-hidden";
    (document.querySelector("dialog[open]") ?? document.body).append(field);
    field.select();
    const isCopied = document.execCommand("copy");
    field.remove();
    focused?.focus();
    return isCopied;
  }
}

export function CopyField({ label, text }: { label: string; text: string }) {
  const [result, setResult] = useState({ text: "", words: "" });
  async function copy() {
    setResult({ text, words: (await copyText(text)) ? "Copied" : "Select it to copy" });
  }
  return (
    <div class="copy-field" role="group" aria-label={label}>
      <code>{text}</code>
      <button type="button" aria-live="polite" onClick={() => void copy()}>
        {result.text === text ? result.words : "Copy"}
      </button>
    </div>
  );
}
