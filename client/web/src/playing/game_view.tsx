// A game as a watcher sees it: the map, the hero, the party and the log. It fills its parent and takes
// no keys. A square, the pack and the character sheet can be looked at, and nothing can be done.
import "./playing.css";

import { useImperativeHandle, useMemo, useRef, useState } from "preact/hooks";

import type { Flight } from "#proto/view_pb.ts";
import type { Chat } from "#proto/wire_pb.ts";

import type { Lore } from "../actions/lore.ts";
import type { MenuPrompt, Outcome } from "../actions/prompt.ts";
import { squareMenu } from "../actions/square_menu.ts";
import { chatText, UiContext } from "../actions/ui_context.ts";
import { preferences } from "../app/preferences.ts";
import { Icon } from "../icons/icon.tsx";
import { type MapControls, MapView } from "../map/map_view.tsx";
import { Minimap } from "../map/minimap.tsx";
import { characterSheet } from "../pages/character_sheet.tsx";
import { historyPage, levelPage, packPage } from "../pages/view_pages.ts";
import type { View } from "../view/view.ts";
import { useStore } from "../widgets/use_store.ts";
import { hudIcons } from "./hud_icons.ts";
import { BossBar, HeroCard, InView, Log, Party, Place, tooltipFor } from "./panels.tsx";
import { MenuDialog } from "./prompt_views.tsx";

export interface GameViewProps {
  readonly view: View;
  readonly flights?: readonly Flight[];
  /** The latest chat, oldest first. Each line is added to the log once. */
  readonly chat?: readonly Chat[];
  /** The entries of the reply to GetLore, for describing monsters and items. */
  readonly lore?: Lore;
  /** Is given a function that opens a page, for the keys of the screen that holds this. */
  readonly pages?: { current: ((label: PageLabel) => void) | null };
}

const pages = [
  { label: "Pack", icon: hudIcons.inventory, open: packPage },
  { label: "Level", icon: hudIcons.look, open: levelPage },
  { label: "Messages", icon: hudIcons.say, open: historyPage },
] as const;
type PageLabel = (typeof pages)[number]["label"];

function useWatchersContext({ view, chat = [], lore = [] }: GameViewProps): UiContext {
  const { source, ui, logged } = useMemo(() => {
    const source = { view };
    return { source, ui: new UiContext(source), logged: new WeakSet<Chat>() };
  }, []);
  const before = source.view.status;
  if (view.status.turn < before.turn || view.status.name !== before.name) ui.clearMessages();
  source.view = view;
  ui.lore = lore;
  ui.appendNewMessages();
  for (const line of chat.filter((it) => !logged.has(it))) {
    logged.add(line);
    ui.addChat(chatText(line));
  }
  return ui;
}

export function GameView(props: GameViewProps) {
  const { view, flights } = props;
  const { ascii, animation } = useStore(preferences).values;
  const ui = useWatchersContext(props);
  const map = useRef<MapControls>(null);
  const [open, setOpen] = useState<{ prompt?: MenuPrompt; typed: string; number: number }>({
    typed: "",
    number: 0,
  });
  function choose(decide: () => Outcome) {
    const outcome = decide();
    setOpen({
      prompt: outcome.is === "menu" ? outcome : undefined,
      typed: "",
      number: open.number + 1,
    });
  }
  const showPage = (label: PageLabel) =>
    choose(() => pages.find((it) => it.label === label)!.open(ui));
  useImperativeHandle(props.pages ?? null, () => showPage);
  const look = (square: number) => choose(() => squareMenu(ui, square));
  function showFriend(name: string) {
    const square = [...view.things].find(([, thing]) => thing.name === name)?.[0];
    map.current?.centreOn(square);
  }
  return (
    <div class="game watched" data-touch={ui.usesTouch}>
      <div class="side">
        <HeroCard view={view} onChoose={() => choose(() => characterSheet(ui))} />
        <Party view={view} onChoose={showFriend} />
        <InView ui={ui} onChoose={look} />
        <Log lines={ui.history} />
      </div>
      <Place view={view} />
      <nav class="toolbar" aria-label="Pages">
        {pages.map(({ label, icon }) => (
          <button type="button" onClick={() => showPage(label)}>
            <Icon name={icon} />
            <span class="label">{label}</span>
          </button>
        ))}
      </nav>
      <div class="stage">
        <MapView
          view={view}
          flights={flights}
          ascii={ascii}
          animation={animation}
          controls={map}
          onTap={look}
          onHold={look}
          describe={(square) => tooltipFor(ui, square)}
        />
        <div class="minimap-frame">
          <Minimap view={view} onTap={(square) => map.current?.centreOn(square)} />
        </div>
        <div class="stage-top">
          <BossBar boss={view.status.boss} />
        </div>
      </div>
      {open.prompt && (
        <MenuDialog
          key={open.number}
          prompt={open.prompt}
          typed={open.typed}
          usesTouch={ui.usesTouch}
          choose={choose}
          onType={(typed) => setOpen({ ...open, typed })}
        />
      )}
    </div>
  );
}
