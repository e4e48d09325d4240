// What the host sends. It leaves out a text that is empty and a flag that is false.

export interface Control {
  text: string;
  note?: string;
  caption?: string;
  icon?: string;
  /** The enemy's that it is aimed at. */
  letter?: string;
  /** The number of the section that it leads to. */
  section?: number;
  spoken?: string;
  /** The text in two words. */
  terse?: string;
  /** Why it is out of reach. */
  obstacle?: string;
  /** Whose answer must come first. */
  wait?: string;
  /** Why the player is asked before it is done. */
  warning?: string;
  selected?: boolean;
  /** Whether two taps in a row are meant. */
  repeats?: boolean;
  /** A control runs a command, opens a list, enters a die's face or seats a hero. */
  command?: string;
  opens?: string;
  face?: string;
  profession?: string;
  name?: string;
}

export interface Part {
  type: "heading" | "text" | "line" | "bonus" | "moves" | "tiles" | "plan" | "surroundings";
  text: string;
  name?: string;
  detail?: string;
  controls: Control[];
}

/** Where the page goes once a command is done. */
export type Then = "play" | "back" | "stay";

export interface List {
  title: string;
  then: Then;
  parts: Part[];
}

export interface Piece {
  shape: "die" | "obstacle" | "card";
  face?: string;
  note?: string;
  spoken?: string;
  decisive?: boolean;
  dropped?: boolean;
}

export interface Verdict {
  caption?: string;
  headline: string;
  reason?: string;
  tone?: "good" | "bad";
  lines: { kind: "main" | "other" | "prose"; text: string }[];
  pieces: Piece[];
}

export interface Step {
  number: number;
  time: number;
  brief: string;
  brief_spoken: string;
  spoken: string;
  is_question?: boolean;
  /** The ids of heroes. */
  concerns: number[];
  hurts: number[];
}

export interface Card {
  id: number;
  name: string;
  marks?: string;
  emblem?: string;
  health: number;
  full: number;
  chips: Control[];
  spoken: string;
  is_taken?: boolean;
  /** The section that they stand in, and an enemy's next move. */
  place?: string;
  intention?: string;
  /** An enemy's letter, its attack, and the hero whom that is meant for. */
  letter?: string;
  attack?: string;
  aim?: string;
}

/** An id of 0 is an empty space. The circle is its centre and its radius. */
export interface Figure {
  id: number;
  circle: number[];
  mark?: string;
  emblem?: string;
  is_enemy?: boolean;
  is_down?: boolean;
}

export interface Section {
  number: number;
  name: string;
  tasks?: string;
  box: number[];
  is_hidden?: boolean;
  is_goal?: boolean;
  figures: Figure[];
}

export interface PlanLink {
  points: number[];
  middle: number[];
  label?: string;
  is_closed?: boolean;
  is_one_sided?: boolean;
}

/** The numbers of the sections that a hero is in and sees. */
export interface Outlook {
  hero: number;
  here: number;
  seen: number[];
}

export interface Plan {
  name: string;
  size: number[];
  sections: Section[];
  links: PlanLink[];
  /** Of whoever is next. */
  outlook?: Outlook;
}

export interface Table {
  plan?: Plan;
  game: string;
  revision: number;
  steps: Step[];
  place?: string;
  objective?: string;
  dials: Control[];
  story?: string;
  recap?: string;
  turn?: string;
  heroes: Card[];
  enemies: Card[];
}

export interface Own {
  /** These two repeat what was asked for. */
  list: string;
  bonus: number;
  lists: Record<string, List | undefined>;
  /** The latest step that concerns the hero. */
  last?: Step & { story?: string; verdict: Verdict };
  id?: number;
  /** The revision at which the hero sat down. */
  seated?: number;
  outlook?: Outlook;
  is_due?: boolean;
  may_undo?: boolean;
  /** What the hero is asked, with the choices, as it is spoken. */
  question?: string;
  suggested?: Control;
  reroll?: Control;
  /** The kind to begin with when no move is suggested. */
  likely?: string;
  kinds?: Control[];
  picks_card?: boolean;
  n_faces?: number;
}

export interface Update {
  table: Table;
  own: Own;
}

export interface Answer {
  ok: boolean;
  error?: string;
}
