/** The keys and places that lead to a value. A definition's is its section and its id. */
export type Path = string[];

export type Value = string | number | boolean | Value[] | Table;
export interface Table {
  [key: string]: Value | undefined;
}

/** One way that the loader lets a value be written. */
export type Shape = PlainShape | { is: "cell" } | { is: "list" | "entries"; shapes: Shape[] } | { is: "table"; form: string };

export type PlainShape =
  | { is: "text" | "truth" | "number" | "formula" }
  | { is: "whole"; least: number; most: number }
  | { is: "word"; words: string[] }
  | { is: "id"; of: string };

/** One control for a value. A table with a `principal` can be written as that key's value alone. */
export type Way =
  | { is: "plain"; shapes: PlainShape[] }
  | { is: "cell" }
  | { is: "list" | "entries"; shapes: Shape[] }
  | { is: "table"; form: string; principal?: string };

export interface Key {
  name: string;
  meaning: string;
  shapes: Shape[];
  is_required: boolean;
}

export interface Part {
  summary: string;
  keys: Key[];
  /** What any other key is, where the pack can declare some. */
  others: string | null;
}

export interface Form extends Part {
  /** The key whose word picks one of the `cases`, as `do` does. */
  switch: string;
  cases: Record<string, Part | undefined>;
}

export interface Outline {
  sections: Key[];
  forms: Record<string, Form>;
}

export interface Entry {
  id: string;
  name?: string;
  icon?: string;
  is_own: boolean;
}

export interface Contents {
  sections: Record<string, Entry[] | undefined>;
  can_undo: boolean;
  can_redo: boolean;
}

export interface Borrowed {
  path: Path;
  from: "like" | "pack" | "workbook" | "override";
  name: string;
}

/** A definition or settings, with all that is inherited filled in. */
export interface Page {
  path: Path;
  value: Value;
  borrowed: Borrowed[];
  files: string[];
  /** It changes when any of the values does. Settings that no file has yet have none. */
  stamp: string | null;
  text?: string[];
}

export type Edit = { path: Path } & (
  | { do: "set" | "create"; value: Value }
  | { do: "remove" }
  | { do: "swap"; places: [number, number] }
  | { do: "copy" | "rename"; to: string }
  | { do: "cook"; recipe: string; using: [Path, string][] }
);

export interface Remark {
  path: Path | null;
  message: string;
  hint: string | null;
}

export type Blank = { of: "value" | "keys"; path: Path } | { of: "formula"; path: Path; before: string };

export interface Duel {
  user: string;
  target: string;
  named: Record<string, number>;
}

export interface Tried {
  faults: Omit<Remark, "path">[];
  worked: { value: string | null; rolls: boolean; named: string[] } | null;
}

export interface Recipe {
  path: Path;
  name: string;
  text: string[];
  needs: { path: Path; by: Path[] }[];
}

export type Beginning = "blank" | { bundled: string } | { rpgmaker: Record<string, string> };

/** One line of a list to pick from. */
export interface Choice {
  value: string;
  label?: string;
  hint?: string;
  picture?: () => Node;
}
