// What every page of the lobby works with, and the hook by which one asks the server for its data.
import { useEffect, useState } from "preact/hooks";

import type { Welcome } from "#proto/wire_pb.ts";

import type { Navigation } from "../app/navigation.ts";
import { problemOf, Refused } from "../connection/requests.ts";
import type { LobbySession } from "./lobby_session.ts";

export interface LobbyProps {
  lobby: LobbySession;
  navigation: Navigation;
  welcome: Welcome;
}

/** Asks when the page opens, when `key` changes, and again after a reconnection or a sign-in. */
export function useReply<Reply>(lobby: LobbySession, key: string, ask: () => Promise<Reply>) {
  const [state, setState] = useState<{ key?: string; reply?: Reply; problem?: string }>({});
  useEffect(() => {
    let isCurrent = true;
    ask().then(
      (reply) => isCurrent && setState({ key, reply }),
      (error) =>
        isCurrent && error instanceof Refused && setState({ key, problem: problemOf(error) }),
    );
    return () => void (isCurrent = false);
  }, [key, lobby.generation]);
  const { reply, problem = "" } = state.key === key ? state : {};
  return { reply, problem, setReply: (reply: Reply) => setState({ key, reply }) };
}
