// The state of something that a button asks of the server: under way, or failed with a reason.
import "./widgets.css";

import { useState } from "preact/hooks";

import { problemOf } from "../connection/requests.ts";

export function useTask() {
  const [state, setState] = useState<{ isBusy: boolean; error?: unknown }>({ isBusy: false });
  function run(work: () => Promise<unknown>): void {
    if (state.isBusy) return;
    setState({ isBusy: true });
    work().then(
      () => setState({ isBusy: false }),
      (error: unknown) => setState({ isBusy: false, error }),
    );
  }
  /** Makes a form's onSubmit. */
  const submit = (work: () => Promise<unknown>) => (event: Event) => {
    event.preventDefault();
    run(work);
  };
  return { ...state, problem: state.error ? problemOf(state.error) : "", run, submit };
}

export function Problem({ text, onDismiss }: { text: string; onDismiss?: () => void }) {
  return text ? (
    <p class="problem" role="alert">
      {text}
      {onDismiss && (
        <button type="button" aria-label="Dismiss" onClick={onDismiss}>
          ×
        </button>
      )}
    </p>
  ) : null;
}
