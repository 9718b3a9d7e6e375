// The fields that package debugger adds to the page's setting, scene, mind and sample.
import type * as page from "../api.js";

export type Point = [number, number];
export type Area = [Point, Point];

export interface Setting extends page.Setting {
  rows: string[]; doors?: Area[]; exits?: Area[]; ice?: Area[]; vents?: Area[];
  portraits: Record<string, string | null>; abilities: Record<string, string[] | null>;
}

/** How the attack stands. `state` is a key of weaponStates, and `cause` is "unseen" when the enemy can't see the player. */
export interface Weapon { state: string; status?: string; why?: string; cause?: string }
export interface Verdict extends Weapon { node: number; service: number; seconds?: number }
export interface Senses {
  mood: string; sees: boolean; distance: number; sight: number; range: number; leash: number; view: Point[];
  wall?: Point; path?: Point[]; patrol?: Point[]; aggro?: Point; lastKnown?: Point;
}
/** `failed` names the test that dropped it. */
export interface Candidate { at: Point; score: number; failed?: string }
/** `winner` is an index into `candidates`, or -1. */
export interface PlaceQuery { name?: string; tick: number; candidates?: Candidate[]; winner: number }
export interface Mind extends page.Mind { verdict: Verdict; held?: { effect: string; seconds: number }; chill: number; senses: Senses; queries?: PlaceQuery[] }

export interface Figure {
  id: number; kind: string; at: Point; facing: Point; radius: number; health: number;
  behavior?: string; effect?: string; mood?: string;
}
export interface Shot { at: Point; velocity: Point; hostile?: boolean }
export interface Scene extends page.Scene { player: Figure; enemies?: Figure[]; shots?: Shot[]; barrels?: Point[]; open?: boolean[]; mind?: Mind }

/** `brief` is `why` without the numbers that change from tick to tick. */
export interface Sample extends page.Sample, Weapon { at: Point; speed: number; effect?: string; shot?: boolean; brief?: string }
