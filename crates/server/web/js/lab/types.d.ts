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
  party?: string[];
  cards?: string[];
  set?: string[];
  vary?: string[];
  target?: number;
  levels?: string;
  detail?: number;
  /** It runs beside any other job. */
  aside?: boolean;
}

export type Running = { state: "running"; done: number; planned: number; learning: number | null };
export type Ended = { state: "failed"; message: string } | { state: "done"; replays: Notable[] };
export type Job = Running | Ended;

export interface Named {
  id: string;
  name: string;
}

export type Choices = Record<"definitions" | "creatures" | "cards" | "measures", Named[]>;

export interface Stage {
  start: Start;
  name: string;
  party: Named[];
  uses_it: boolean;
}

export interface Subject {
  name: string;
  numbers: { path: string; name: string; value: string }[];
  starts: Stage[];
}

export interface Estimate {
  value: number;
  ci95: (number | null)[];
}

export interface Measure {
  id: string;
  is_rate: boolean;
}

/** Of a finding, only what the page reads is listed. */
interface Setup {
  pack: string;
  changes: string[];
  partial: boolean;
}

export interface Summary extends Setup {
  runs: number;
  win_rate: number;
  win_rate_ci95: number[];
  faults: number;
  first_fault: { cause: string } | null;
  round_limits: number;
  measures: (Measure & Estimate)[];
}

export interface Sweep extends Setup {
  finding: "sweep";
  measure: Measure;
  axes: { path: string }[];
  points: { values: string[]; summary: Summary }[];
}

export interface Tuning extends Setup {
  finding: "tune";
  path: string;
  measure: Measure;
  target: number;
  answer: { value: string; measured: Estimate } | null;
  reach: "confirmed" | "nearest" | "out_of_reach" | "no_effect" | null;
  answered: boolean;
}

export type Finding = Sweep | Tuning | (Summary & { finding: "sim" }) | { finding: Exclude<Question, "sim" | "sweep" | "tune"> };
