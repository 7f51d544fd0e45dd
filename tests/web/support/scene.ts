// A view that is drawn as text, and the input layer of the play screen on top of it.
import { create, type MessageInitShape, toJson } from "@bufbuild/protobuf";

import { CharterSchema } from "#proto/party_pb.ts";
import { Terrain, Thing_Kind as Kind, ViewDiffSchema } from "#proto/view_pb.ts";
import { CommandSchema } from "#proto/wire_pb.ts";
import type { MapDisplay, Outcome } from "#web/actions/prompt.ts";
import { UiContext } from "#web/actions/ui_context.ts";
import { InputController } from "#web/playing/input_controller.ts";
import { emptyView, patch } from "#web/view/patch.ts";
import { mapWidth, type View } from "#web/view/view.ts";

type Diff = MessageInitShape<typeof ViewDiffSchema>;

const terrains: Record<string, Terrain> = {
  "#": Terrain.STONE,
  ">": Terrain.STAIRS_DOWN,
  ":": Terrain.CHASM,
};

const things: Record<string, { kind: Kind; name: string; asleep?: boolean }> = {
  "@": { kind: Kind.SELF, name: "Ada" },
  B: { kind: Kind.COMPANION, name: "Bo" },
  o: { kind: Kind.MONSTER, name: "orc" },
  n: { kind: Kind.MONSTER, name: "newt" },
  z: { kind: Kind.MONSTER, name: "zombie", asleep: true },
  p: { kind: Kind.PEACEFUL, name: "priest" },
  "^": { kind: Kind.TRAP, name: "pit" },
};

export class Scene {
  view: View = emptyView;
  readonly charter = create(CharterSchema);
  readonly ui: UiContext = new UiContext(this);
  readonly input = new InputController(this.ui, { digitsCount: () => false, onVerb() {} });
  private rows: string[] = [];

  constructor(picture: string, more: Diff = {}) {
    this.draw(picture);
    this.change({ status: { hp: 10, maxHp: 10, depth: 1, wholeStrength: 16 } });
    this.change(more);
  }

  /** Replaces the map. Every square that is not drawn is unexplored. */
  draw(picture: string): void {
    this.rows = picture.trim().split(/\s+/);
    const cells = this.rows.flatMap((row, y) =>
      [...row].map((glyph, x) => ({ glyph, square: y * mapWidth + x })),
    );
    this.change({ cleared: [...this.view.things.keys()] });
    this.change({
      squares: cells.map(({ glyph, square }) => ({
        first: square,
        count: 1,
        inSight: true,
        terrain: terrains[glyph] ?? Terrain.FLOOR,
      })),
      things: cells
        .filter(({ glyph }) => glyph in things)
        .map(({ glyph, square }) => ({ ...things[glyph], glyph, square, missileChance: 70 })),
    });
  }

  change(diff: Diff): void {
    this.view = patch(this.view, create(ViewDiffSchema, diff));
  }

  squareOf(glyph: string): number {
    const y = this.rows.findIndex((row) => row.includes(glyph));
    return y * mapWidth + this.rows[y]!.indexOf(glyph);
  }

  get question(): MapDisplay | undefined {
    return this.input.prompt?.is === "map" ? this.input.prompt.display() : undefined;
  }

  /** The picture, with a star on each square that the open question picks out. */
  get highlighted(): string {
    const squares = this.question?.highlights?.map(({ square }) => square) ?? [];
    const mark = (row: string, y: number) =>
      [...row].map((glyph, x) => (squares.includes(y * mapWidth + x) ? "*" : glyph)).join("");
    return this.rows.map(mark).join(" ");
  }

  /** Returns the command of the last key as JSON, its note, or "open" if a prompt is still open. */
  press(...names: string[]): unknown {
    return names.map((name) => this.play(this.input.outcomeOfKey({ name }))).at(-1);
  }

  tap(square: number): unknown {
    return this.play(this.input.outcomeOfTap(square));
  }

  private play(outcome: Outcome | undefined): unknown {
    const result = outcome && this.input.handle(outcome);
    if (result?.is === "command") return toJson(CommandSchema, result.command);
    return result?.is === "closed" ? result.note : result?.is;
  }
}
