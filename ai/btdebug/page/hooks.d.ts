// What a program's plug-in may export from plugin/plugin.js. Every part is optional.
// The page calls the functions whenever it draws, and they read what is on show through api.js.
import type { Child } from "./dom.js";
import type { Agent, Gone, Param, Sample, Scene, ServiceState } from "./protocol.js";

/** Colours are written "#rrggbb". */
export type Color = string;

export interface Plugin {
  /** The program's name, in the toolbar and the tab's title. */
  name?: string;
  words?: Partial<Words>;
  /** Is called once with an empty panel, and returns the function that draws it. */
  map?(panel: HTMLElement): () => void;
  /** Replaces the sentence above the tree. With undefined, the page writes its own. */
  headline?(): Headline | undefined;
  /** The timeline's rows below the behavior. */
  lanes?: Lane[];
  /** Sums up the samples in view, beside the timeline's heading. */
  summary?(samples: Sample[]): Summary;
  /** Describes the sample under the pointer. */
  tip?(sample: Sample): Child[];
  /** Buttons that change the watched agent: for real in the present, and as a what-if in the past. */
  actions?: Action[];
  /** A table for when no node is selected. */
  facts?(): { title: string; values: Record<string, unknown> } | undefined;
  /** Says why the whole tree stands still, if it does. */
  banner?(): Banner | undefined;
  /** How an agent looks in the list. */
  agentLook?(agent: Agent | Gone): AgentLook;
  /** Chooses whom to watch at first. */
  firstAgent?(scene: Scene): number | undefined;
  behaviorColor?(behavior: string): Color | undefined;
  serviceColor?(service: ServiceState): Color | undefined;
  /** More help for a parameter in the editor. */
  paramHelp?(param: Param): string | undefined;
}

export interface Words {
  /** "agent" */
  agent: string;
  /** "Agents" */
  agents: string;
  /** "left", as in "left at 0:12" */
  left: string;
  /** "program" */
  program: string;
  /** "Shared", above the keys of a parent blackboard */
  shared: string;
}

export interface Headline {
  question?: string;
  answer: string;
  detail?: string;
  color?: Color;
  /** The line below. */
  source?: Child[];
  /** The URL of a picture. */
  picture?: string;
  /** What stands at the right. */
  aside?: Child[];
}

export type Lane = { name: string } & (
  /** Stretches of equal text. The part after a colon goes where there is no room. */
  | { span(sample: Sample): Span | undefined }
  /** A diamond on each tick for which it is true. */
  | { mark(sample: Sample): boolean; color: Color }
  /** A curve. Its scale reaches `atLeast`, and leaves out rare peaks. */
  | { value(sample: Sample): number; color: Color; atLeast?: number }
);

export interface Banner { title: string; text: string; color: Color }
export interface Span { text: string; color: Color }
export interface Summary { title: string; count?: string; shares: { name: string; color: Color; share: number }[] }
export interface AgentLook { picture?: string; tag?: Span; meter?: { name: string; share: number }; numbered?: boolean }

export interface Action {
  id: string;
  text: string;
  title: string;
  color?: Color;
  /** Returns what to send to the program, and how a what-if's heading names it. */
  command(agent: number): { command: import("./protocol.js").Command; label: string };
}
