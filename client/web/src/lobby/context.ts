// What every page of the lobby works with, and the hooks by which one asks the server for its data.
import { useEffect, useState } from "preact/hooks";

import { Refusal_Reason, type Welcome } from "#proto/wire_pb.ts";

import type { Navigation } from "../app/navigation.ts";
import { isRefusal, problemOf, Refused } from "../connection/requests.ts";
import { useTask } from "../widgets/use_task.tsx";
import type { LobbySession } from "./lobby_session.ts";

export interface LobbyProps {
  lobby: LobbySession;
  navigation: Navigation;
  welcome: Welcome;
}

/**
 * Asks when the page opens, when `key` changes, and again after a reconnection or a sign-in. With
 * `refreshMs` it also asks that long after each reply, while the page is in sight.
 */
export function useReply<Reply>(
  lobby: LobbySession,
  key: string,
  ask: () => Promise<Reply>,
  refreshMs = 0,
) {
  const [state, setState] = useState<{ key?: string; reply?: Reply; problem?: string }>({});
  useEffect(() => {
    let isCurrent = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    function onFailure(error: unknown) {
      if (!isCurrent || !(error instanceof Refused)) return;
      // A passing fault does not take away what is on the page.
      const isPassing = isRefusal(error, Refusal_Reason.UNAVAILABLE, Refusal_Reason.TOO_FAST);
      setState((old) => ({
        key,
        problem: problemOf(error),
        reply: isPassing && old.key === key ? old.reply : undefined,
      }));
    }
    async function load(mayAsk: boolean) {
      if (mayAsk) await ask().then((reply) => isCurrent && setState({ key, reply }), onFailure);
      if (isCurrent && refreshMs) timer = setTimeout(() => void load(!document.hidden), refreshMs);
    }
    void load(true);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [key, lobby.generation]);
  const { reply, problem = "" } = state.key === key ? state : {};
  return { reply, problem, setReply: (reply: Reply) => setState({ key, reply }) };
}

/** A list that the server sends a page at a time. `askOlder` is given the last page's `older`. */
export function usePages<Page extends { older: string }>(
  first: Page,
  askOlder: (older: string) => Promise<Page>,
) {
  const [later, setLater] = useState({ after: "", pages: [] as Page[] });
  const task = useTask();
  // If the first page has moved on, the later ones no longer join up with it.
  const kept = later.after === first.older ? later.pages : [];
  const { older } = kept.at(-1) ?? first;
  const load = async () =>
    setLater({ after: first.older, pages: [...kept, await askOlder(older)] });
  return { pages: [first, ...kept], hasMore: older !== "", task, loadMore: () => task.run(load) };
}
