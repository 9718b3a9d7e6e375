// What package btdebug sends and takes. A program may add fields of its own to Setting, Scene, Mind and Sample.

export interface Breakpoint {
  /** 0 stands for every agent that runs the tree. */
  agent: number;
  tree: string;
  service: boolean;
  index: number;
  name: string;
  /** A node's result, or the name of a service's status. */
  on: string;
  statusId?: string;
}
export interface Hit extends Breakpoint { tick: number; serial: number }
export interface Status {
  /** Differs from one process to the next. */
  game: number;
  run: number; first: number; last: number; live: boolean; paused: boolean;
  breakpoints?: Breakpoint[]; hit?: Hit; note?: string; viewsOnly?: boolean;
}

export interface Param {
  name: string; kind: string; doc: string; default: unknown;
  min?: number; max?: number; enum?: string[]; required?: boolean;
}
export interface Type { name: string; kind: string; doc: string; params: Param[] | null; weighted?: boolean; scored?: boolean }
export interface StatusName { id: string; name: string }
export interface Setting {
  protocol: number; title: string; ticksPerSecond: number; plugin: boolean; lead: number; types: Type[] | null;
  can: { run: boolean; edit: boolean; whatIf: boolean; save: boolean; profile: boolean };
  /** The statuses that each type of service can have. */
  statuses?: Record<string, StatusName[]>;
}

export interface Arg { name: string; value: unknown; isDefault: boolean }
export interface Origin { file: string; line: number; column: number }
export interface KeyUse { key: string; param: string; writes?: boolean }
export interface KeyInfo { name: string; type: string; doc?: string; local?: boolean }
export interface ServiceInfo {
  index: number; type: string; name: string; args?: Arg[] | null;
  before?: boolean; description?: string; keys?: KeyUse[]; origin?: Origin;
}
export interface NodeInfo extends ServiceInfo {
  parent: number; kind: string; children?: number[]; services?: number[];
  weight: number; score?: string; scoreKey?: string; scoreArgs?: Arg[]; haltFirst?: boolean;
}
export interface Shape { file: string; nodes: NodeInfo[]; services?: ServiceInfo[]; keys?: KeyInfo[] }

/** `ran` and `halted` are ticks ago, or -1 if it wasn't lately. */
export interface NodeState { result?: string; why?: string; active?: boolean; ran: number; halted: number; score?: number }
export interface ServiceState { status: string; statusId: string; statusName: string; why?: string; progress: number; active: boolean }
export interface Step { kind: string; node: number; service: number; result?: string; why?: string }
/** `agent` and `agentName` say whose node or service wrote a shared key. `index` is then in that agent's tree. */
export interface Writer { by: "node" | "service" | "program"; index: number; name: string; tick: number; agent?: number; agentName?: string }
export interface Entry {
  key: string; shared?: boolean; type?: string; default?: boolean; writer?: Writer;
  /** Empty for a key that was just deleted. */
  value: string;
  /** Ticks ago, or -1 if it wasn't lately. */
  changed: number;
  was?: string;
}
export interface Mind { tree: string; nodes: NodeState[]; services?: ServiceState[]; steps?: Step[]; board?: Entry[] }

export interface Agent { id: number; name: string; tree: string; behavior?: string }
export interface Gone { id: number; name: string; tick: number }
export interface Scene { agents?: Agent[]; count: number; matching: number; mind?: Mind }
export interface WhatIfStatus { fork: number; compared: number; parting?: { tick: number; what: string } }
export interface Frame {
  status: Status; tick: number; original?: Scene; other?: Scene; whatIf?: WhatIfStatus;
  shapes?: Record<string, Shape>; fallen?: Gone[]; hit?: Hit;
}

export interface Sample {
  behavior: string; leaf?: string; node: number; result?: string; reason?: string;
  /** These are of the node or the key that the request names. */
  nodeResult?: string; nodeWhy?: string; value?: string;
}
export interface Command { do: string; [field: string]: unknown }

export interface Cost { ticks: number; nanos: number; everRan: boolean }
export interface NodeCost extends Cost { successes: number; failures: number; halts: number; selfNanos: number }
export interface ServiceCost extends Cost { statuses?: StatusName[] | null }
export interface Profile { agents: number; ticks: number; nodes: NodeCost[] | null; services?: ServiceCost[] | null }
