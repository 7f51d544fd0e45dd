// A terminal's screen as a grid of cells, and the escape sequences that lead from one to the next.
import { eastAsianWidth } from "get-east-asian-width";

import { Colour } from "#proto/view_pb.ts";

import type { Theme } from "../app/theme.ts";

export const columns = 80;
export const rows = 24;

const emphasisCodes = {
  normal: "",
  dim: ";2",
  bold: ";1",
  reverse: ";7",
  underline: ";4",
  reverseUnderline: ";7;4",
};

export interface Style {
  readonly colour?: Colour;
  readonly emphasis?: keyof typeof emphasisCodes;
}

export interface Cell extends Style {
  /** Empty for the right half of a wide character. */
  readonly text: string;
}

// The terminal client's colour numbers from red to cyan. Plain and white are the terminal's default.
const palettes: Record<Theme, readonly number[]> = {
  dark: [203, 77, 178, 69, 170, 44],
  light: [160, 28, 130, 20, 127, 30],
  "colour-blind": [202, 39, 220, 63, 175, 123],
};

const blank: Cell = { text: " " };

/** A recording's texts must not reach a terminal as escape sequences, so controls become "?". */
export const printable = (text: string): string => text.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, "?");

/** Returns one text for each column. A combining mark stays with its letter. */
function cellTexts(text: string): string[] {
  if (/^[ -~]*$/.test(text)) return text.split("");
  return (printable(text).match(/\P{M}\p{M}*/gu) ?? []).flatMap((glyph) =>
    eastAsianWidth(glyph.codePointAt(0)!) === 2 ? [glyph, ""] : [glyph],
  );
}

export const widthOf = (text: string): number => cellTexts(text).length;

export class Screen {
  readonly cells = new Array<Cell>(columns * rows).fill(blank);

  /** Cuts the text at the right edge, and returns the column after its end. */
  write(x: number, y: number, text: string, { colour, emphasis }: Style = {}): number {
    const texts = cellTexts(text);
    const fitting = Math.min(texts.length, columns - x);
    const count = texts[fitting] === "" ? fitting - 1 : fitting;
    for (let at = 0; at < count; ++at) this.put(x + at, y, { text: texts[at]!, colour, emphasis });
    return x + Math.max(count, 0);
  }

  /** The cell's text must be printable, and one column wide. */
  put(x: number, y: number, cell: Cell): void {
    this.cells[y * columns + x] = cell;
  }
}

const isSameStyle = (a: Style, b: Style) => a.colour === b.colour && a.emphasis === b.emphasis;

export class AnsiPainter {
  private shown?: Screen;

  constructor(private readonly theme: Theme) {}

  /** Returns what changes the last screen into this one. */
  paint(screen: Screen): string {
    let output = this.shown ? "" : "\x1b[?25l\x1b[0m\x1b[H\x1b[2J";
    const before = this.shown ?? new Screen();
    let pen: Style | undefined;
    let cursor = -1;
    screen.cells.forEach((cell, at) => {
      const old = before.cells[at]!;
      if (cell.text === "" || (cell.text === old.text && isSameStyle(cell, old))) return;
      const [x, y] = [at % columns, Math.floor(at / columns)];
      if (at !== cursor || x === 0) output += `\x1b[${y + 1};${x + 1}H`;
      if (!pen || !isSameStyle(pen, cell)) output += this.codesFor((pen = cell));
      output += cell.text;
      // Terminals differ on widths, so the cursor is placed afresh after a wide character.
      cursor = at + 1;
    });
    this.shown = screen;
    return output;
  }

  /** Returns what leaves the terminal as it was found, below the last screen. */
  finish(): string {
    return `\x1b[0m\x1b[${rows};1H\x1b[?25h`;
  }

  private codesFor({ colour = Colour.PLAIN, emphasis = "normal" }: Style): string {
    const number = palettes[this.theme][colour - Colour.RED];
    return `\x1b[0${emphasisCodes[emphasis]}${number ? `;38;5;${number}` : ""}m`;
  }
}
