// The hook by which a page names the browser's tab.
import { useLayoutEffect } from "preact/hooks";

import { serverName } from "../connection/server_name.ts";
import { useStore } from "./use_store.ts";

export function useTitle(title: string): void {
  const { shown } = useStore(serverName);
  useLayoutEffect(() => {
    document.title = title ? `${title} · ${shown}` : shown;
  }, [title, shown]);
}
