// The hook by which a page names the browser's tab.
import { useLayoutEffect } from "preact/hooks";

export function useTitle(title: string): void {
  useLayoutEffect(() => {
    document.title = title ? `${title} · Warren` : "Warren";
  }, [title]);
}
