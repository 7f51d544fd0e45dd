// The tables of scores, and the summary of one finished game.
import { ListScores_Table } from "#proto/wire_pb.ts";

import { href } from "../app/routes.ts";
import { Problem } from "../widgets/use_task.tsx";
import { type LobbyProps, useReply } from "./context.ts";
import { GameRow } from "./game_row.tsx";
import { Page, Tabs } from "./parts.tsx";

// The keys are those of the routes /scores/TABLE.json.
const tables = [
  { key: "latest", title: "Latest", table: ListScores_Table.RECENT },
  { key: "solo", title: "Solo", table: ListScores_Table.SOLO, isByQuest: true },
  { key: "party", title: "Party", table: ListScores_Table.PARTY, isByQuest: true },
  { key: "daily", title: "Today", table: ListScores_Table.DAILY },
  { key: "party-daily", title: "Today, together", table: ListScores_Table.PARTY_DAILY },
];

interface Props extends LobbyProps {
  parts: readonly string[];
  /** The tables are those of bots, which have a route of their own. */
  bots: boolean;
}

export function ScoresPage({ parts, bots, ...props }: Props) {
  const { lobby, welcome } = props;
  const [named = "", namedQuest = ""] = parts;
  const day = /^\d{4}-\d\d-\d\d$/.test(named) ? named : "";
  const shown = tables.find(({ key }) => key === (day ? "daily" : named)) ?? tables[0]!;
  const quest = namedQuest || (shown.isByQuest ? "classic" : "");
  const page = bots ? "bot-scores" : "scores";
  const { reply, problem } = useReply(lobby, href(page, ...parts), () =>
    lobby.server.ask(
      { kind: { case: "listScores", value: { table: shown.table, day, quest, bots } } },
      "scoreList",
    ),
  );
  const tabQuest = quest || (welcome.quests[0]?.key ?? "");
  return (
    <Page title={`${bots ? "Bots' scores" : "Scores"}${day && ` of ${day}`}`}>
      <Tabs
        label="Tables"
        tabs={tables.map(({ key, title, isByQuest }) => [
          title,
          isByQuest ? href(page, key, tabQuest) : href(page, key),
          key === shown.key && !day,
        ])}
      />
      {shown.isByQuest && (
        <Tabs
          label="Quests"
          tabs={welcome.quests.map(({ key, name }) => [
            name,
            href(page, shown.key, key),
            key === quest,
          ])}
        />
      )}
      {shown.key !== "latest" && (
        <Tabs
          label="Players"
          tabs={[
            ["People", href("scores", ...parts), !bots],
            ["Bots", href("bot-scores", ...parts), bots],
          ]}
        />
      )}
      <Problem text={problem} />
      {reply?.entries.length === 0 && <p class="dim">No such game has ended yet.</p>}
      <ol class={`lobby-rows lobby-scores ${shown.key === "latest" ? "" : "ranked"}`}>
        {reply?.entries.map((score) => (
          <GameRow {...props} game={score} />
        ))}
      </ol>
    </Page>
  );
}

export function SummaryPage({ lobby, recording }: LobbyProps & { recording: string }) {
  const { reply, problem } = useReply(lobby, recording, () =>
    lobby.server.ask({ kind: { case: "getSummary", value: { recording } } }, "summary"),
  );
  return (
    <Page title="Summary">
      <Problem text={problem} />
      {reply && (
        <pre class="plain-text" tabIndex={0}>
          {reply.lines.join("\n")}
        </pre>
      )}
      <div class="buttons">
        <a class="button" href={href("replay", recording)}>
          Replay
        </a>
        <a class="button" href={href("scores")}>
          Scores
        </a>
      </div>
    </Page>
  );
}
