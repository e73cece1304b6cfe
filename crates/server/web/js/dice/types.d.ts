/** What the routes under `api/dice` give. See docs/dice-api.md. */

export interface System {
  id: string;
  name: string;
  /** Its name in the other language, and its reading. */
  aliases: string[];
  example: string | null;
  help: string;
}

export interface Catalog {
  systems: System[];
  tables: { id: string; name: string; dice: string }[];
}

export interface Order {
  system: string;
  command: string;
}

export interface Die {
  kind: "normal" | "tens_d10" | "d9" | "fudge";
  sides: number;
  value: number;
}

/** How a typed line was taken. `command` comes with `comment`, and is the line without it. */
export interface Remarks {
  command?: string;
  comment?: string;
  hint?: string;
}

export interface Roll extends Remarks {
  text: string;
  rands: Die[];
  /** The places in `rands` of Fudge dice. */
  fudge?: number[];
  value: string | null;
  verdict?: string | null;
  secret?: boolean;
  success?: boolean;
  failure?: boolean;
  critical?: boolean;
  fumble?: boolean;
}

/** `fraction` is `null` if it is too long to read. */
export interface Quantity {
  decimal: number;
  fraction: string | null;
}

export interface Odds extends Remarks {
  outcomes: [value: string, chance: number][];
  fractions: [exactly: string, atLeast: string, atMost: string][] | null;
  mean: Quantity | null;
  verdicts: [text: string, chance: Quantity][];
  entries: [text: string, chance: Quantity][];
  cut_off: number;
  note: string | null;
  sampled: number | null;
}

export interface Table {
  /** Of every table in the file. */
  names: string[];
  name: string;
  dice: string;
  /** What the dice were guessed from, if the file does not name them. */
  guess: string | null;
  /** What the file was read as, if it is not Unicode. */
  encoding: string | null;
  /** `in_all` is the chance of every row with that text. */
  rows: { from: number; to: number; text: string; chance: Quantity | null; in_all: Quantity | null }[];
  rows_left_out: number;
}
