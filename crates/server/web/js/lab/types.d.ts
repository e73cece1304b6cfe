import type { Start } from "../../types/protocol";

export type Question = "sim" | "compare" | "sweep" | "tune" | "worth" | "cards" | "difficulty";
export type Notable = "typical" | "best" | "worst" | "fault";
export type Bot = "search" | "casual" | "simple" | "rules" | "evasive" | "random";

export interface About {
  bots: Bot[];
  latest: string | null;
}

export interface Study {
  question: Question;
  pack: string;
  start?: Start;
  bot: string;
  right_bot?: string;
  measure?: string;
  runs?: number;
  seed?: string;
  party: string[];
  cards?: string[];
  set: string[];
  vary: string[];
  target?: number;
  levels?: string;
}

export type Job =
  | { state: "running"; done: number; planned: number; learning: number | null }
  | { state: "failed"; message: string }
  | { state: "done"; replays: Notable[] };
