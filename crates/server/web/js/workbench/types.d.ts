import type { Contents, Name, Request, ResistanceCheck, Start, StartInput } from "../../types/protocol";
import type { Remark } from "../editor/types";

export type Topic = Extract<Request, { request: "describe" }>["kind"];

export interface Findings {
  count: number;
  texts: string[];
  remarks: Remark[];
}

/** The pack as it was last saved. */
export interface Draft {
  number: number;
  /** The number of the last draft that had no faults, or 0. */
  loaded: number;
  /** The pack's path. There is none until a pack is put on the Workbench. */
  place: string | null;
  pack: Contents | null;
  /** What is played when nothing is named. */
  usual: Start | null;
  /** The columns and rows of a side's field. */
  field: [number, number] | null;
  faults: Findings;
  warnings: Findings;
}

export interface Wanted {
  start?: StartInput;
  game?: string;
}

export interface Replayed {
  steps: number;
  kept: number;
  refusal: string | null;
  divergence: { step: number; label: string | null; before: string[]; after: string[] } | null;
}

export interface Seated {
  id: string | null;
  replayed: Replayed | null;
  failure: string | null;
}

export interface Entry extends Name {
  kind: Topic;
  id: string;
  bearer?: "object" | "party" | "floor" | "air" | "card";
  /** What the pack mostly applies a modifier as. */
  role?: "buff" | "debuff";
  sort?: "member" | "fighter" | "object";
}

export interface Trial {
  /** From 0 to 1. */
  chance: number;
  is_rough: boolean;
  amount: number | null;
  turns: number | null;
  check: ResistanceCheck | null;
}

export interface DebuffRow {
  modifier: string;
  skill: string;
  creature: string;
  varies: boolean;
  cells: (Trial | null)[];
}

export interface DebuffGrid {
  creatures: string[];
  traits: Record<string, string>;
  rows: DebuffRow[];
  is_cut: boolean;
}

export type TabName = "edit" | "grid" | "table" | "codex" | "debuffs";

/** How one tab leads to another. */
export interface Ways {
  choose: (name: TabName) => void;
  play: (start: Start) => Promise<void>;
}

export type Follower = (draft: Draft) => unknown;

/** One tab of the page. Unless it gives a follower, it is drawn again, with a new signal, whenever new rules have loaded. */
export type Tab = (root: HTMLElement, draft: Draft, signal: AbortSignal, ways: Ways) => Promise<Follower | void>;
