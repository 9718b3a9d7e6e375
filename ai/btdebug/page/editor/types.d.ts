// What the editor and the Go side send each other. Part and TreeDocument mirror package treefile,
// Param and Type package bt, and the rest the files edit*.go of package btdebug.

export interface Part {
  key?: string; shape: "null" | "scalar" | "list" | "mapping"; text?: string; parts?: Part[];
  above?: string[]; after?: string; inline?: boolean; quoted?: boolean; line?: number; layout?: { column?: number };
  /** Of a node or a service. Only the page knows it. */
  id?: string;
}
export interface TreeDocument { root: Part; head?: string[]; tail?: string[] }

export interface Param {
  name: string; kind: string; doc?: string; default?: unknown; min?: number; max?: number; enum?: string[];
  required?: boolean; fixed?: boolean; wordIsKey?: boolean; fields?: Param[]; item?: Param;
}
export interface Type {
  name: string; kind: string; doc: string; params: Param[] | null; weighted?: boolean; scored?: boolean; concurrent?: boolean; builtIn?: boolean;
}
export interface KeyInfo { name: string; type: string; doc?: string }
export interface Setup { types: Type[]; keys?: KeyInfo[]; dir: string; drafts?: Record<string, Draft>; draftsProblem?: string }

/** A file as it is on disk or, if it isn't there, as the program runs it. */
export interface Source {
  key: string; path: string; revision: string; running?: string; onDisk?: boolean; canSave?: boolean; document?: TreeDocument; text?: string;
}
export interface Written { text: string; revision: string }
export interface Problem {
  key: string; line: number; way: number[] | null; text: string; warning?: boolean;
  /** The page finds these by the way: the id of the node, and the keys that lead from it to the value. */
  node?: string; keys?: string[];
}
export interface Check { written: Record<string, Written>; problems: Problem[] }

/** The edits of one file. It is stored as it is. */
export interface Draft {
  version: 1;
  /** The revision that it began from, or "" for a new file, and that revision's document. */
  base: string; original?: TreeDocument;
  document: TreeDocument;
  /** The revisions of it that were applied, and the last one that was downloaded. */
  applied: string[]; downloaded?: string;
}

/** What the editor needs of the page that it is in. */
export interface Host {
  ask(request: Record<string, unknown>): Promise<unknown>;
  isConnected(): boolean;
  /** These are missing where there is no program, or it can't do that. */
  apply?: (files: Record<string, string>) => Promise<void>;
  tryOut?: (files: Record<string, string>, label: string) => Promise<void>;
  close?: () => void;
  paramHelp?: (param: Param) => string | undefined;
}

/** A node or a service, with its place in the tree. */
export interface Entry { node: Part; id: string; parent?: Entry; isService: boolean; depth: number; index: number }
export type Place = "before" | "after" | "into" | "wrap";
export interface Spot { id: string; place: Place }
