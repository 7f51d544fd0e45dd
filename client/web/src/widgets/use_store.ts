// The hook by which a component follows a Store.
import { useLayoutEffect, useState } from "preact/hooks";

import type { Store } from "../connection/store.ts";

/** Renders the component again whenever the store changes, and returns the store. */
export function useStore<Followed extends Store>(store: Followed): Followed {
  const [, redraw] = useState({});
  const rendered = store.version;
  useLayoutEffect(() => {
    if (store.version !== rendered) redraw({});
    return store.subscribe(() => redraw({}));
  }, [store]);
  return store;
}
