// What the Go side sends and takes. Each type mirrors a struct in package debugger, mostly of the same name:
// Setting is levelInfo, Shape is treeInfo, Figure is sceneActor, Step is tickEvent and Entry is boardEntry.

export type Point = [number, number];
export type Area = [Point, Point];

export interface Breakpoint { enemy: number; tree: string; service: boolean; index: number; name: string; on: string }
export interface Hit extends Breakpoint { tick: number }
export interface Status {
  game: number; run: number; first: number; last: number; live: boolean; paused: boolean;
  breakpoints?: Breakpoint[]; hit?: Hit; note?: string; viewsOnly?: boolean;
}

export interface Param {
  name: string; kind: string; doc: string; default: unknown;
  min?: number; max?: number; enum?: string[]; required?: boolean;
}
export interface Type { name: string; kind: string; doc: string; params: Param[] | null; weighted?: boolean; scored?: boolean }
export interface Setting {
  title: string; lead: number; rows: string[]; doors?: Area[]; exits?: Area[]; ice?: Area[]; vents?: Area[];
  portraits: Record<string, string | null>; types: Type[]; abilities: Record<string, string[] | null>;
}

export interface Arg { name: string; value: unknown; isDefault: boolean }
export interface ServiceInfo { index: number; type: string; name: string; args?: Arg[] }
export interface NodeInfo extends ServiceInfo {
  kind: string; children?: number[]; services?: number[]; weight: number; score?: string; scoreKey?: string;
}
export interface Shape { file: string; nodes: NodeInfo[]; services?: ServiceInfo[]; subtrees: Record<number, string> }

export interface Verdict { state: string; status?: string; why?: string; node: number; service: number }
export interface NodeState { result?: string; why?: string; active?: boolean; ran: number; halted: number }
export interface ServiceState { status: string; why?: string; state: string; progress: number; active: boolean }
export interface Step { kind: string; node: number; service: number; result?: string; why?: string }
export interface Entry { key: string; shared?: boolean; value: string; changed: number; was?: string }
export interface Senses {
  mood: string; sees: boolean; distance: number; sight: number; range: number; leash: number; view: Point[];
  wall?: Point; path?: Point[]; patrol?: Point[]; aggro?: Point; lastKnown?: Point;
}
export interface Mind {
  tree: string; verdict: Verdict; nodes: NodeState[]; services?: ServiceState[]; steps?: Step[]; board?: Entry[];
  held?: { effect: string; seconds: number }; chill: number; senses: Senses;
}

export interface Figure {
  id: number; kind: string; at: Point; facing: Point; radius: number; health: number;
  behavior?: string; effect?: string; mood?: string;
}
export interface Shot { at: Point; velocity: Point; hostile?: boolean }
export interface Scene { player: Figure; enemies?: Figure[]; count: number; shots?: Shot[]; barrels?: Point[]; open?: boolean[]; mind?: Mind }
export interface Death { id: number; kind: string; tick: number }
export interface WhatIfStatus { fork: number; compared: number; parting?: { tick: number; what: string } }
export interface Frame {
  status: Status; tick: number; original?: Scene; other?: Scene; whatIf?: WhatIfStatus;
  shapes?: Record<string, Shape>; fallen?: Death[]; hit?: Hit;
}

export interface Sample { at: Point; speed: number; behavior: string; effect?: string; shot?: boolean; state: string; status?: string; why?: string }
export interface Command { do: "effect" | "trees" | "reload"; name?: string; enemy?: number; seconds?: number; files?: Record<string, string> }
export interface Review { problems?: { file: string; line: number; text: string }[]; files?: Record<string, string> }
