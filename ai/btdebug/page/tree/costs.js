// The profile of the tree on show: what its nodes cost over all agents, and which never ran.
/** @import {Cost, NodeCost, Profile} from "../protocol.js" */
/** @import {TreeNode} from "./model.js" */
import { ask, link, redraw, scene, showError, state } from "../state.js";
import { shownTree } from "./model.js";

const checkEvery = 100; // ms
const fetchEvery = 1000;

/** @type {{key: string, at: number, profile?: Profile, total: number}} */
let latest = { key: "", at: 0, total: 0 };

const shownKey = () => `${state.status.game}/${state.status.run}/${scene()?.mind?.tree}`;

export async function startProfileFeed() {
  for (;;) {
    const stale = latest.key !== shownKey() || (performance.now() - latest.at > fetchEvery && !document.hidden);
    if (stale && link.open && state.setting?.can.profile && shownTree()) await fetchProfile();
    await new Promise((resolve) => setTimeout(resolve, checkEvery));
  }
}

async function fetchProfile() {
  const key = shownKey();
  // A failure is the frame's to report. Here it only means trying again.
  const fetched = /** @type {Profile | undefined} */ (await ask("profile", { tree: scene()?.mind?.tree }).catch(() => undefined));
  const times = [...(fetched?.nodes ?? []).map((node) => node.selfNanos), ...(fetched?.services ?? []).map((service) => service.nanos)];
  latest = { key, at: performance.now(), profile: fetched, total: times.reduce((sum, nanos) => sum + nanos, 0) };
  redraw();
}

export function toggleProfile() {
  state.profiling = !state.profiling && Boolean(state.setting?.can.profile);
  redraw();
}

export function resetProfile() {
  ask("resetProfile").then(fetchProfile, showError);
}

export function profile() {
  return latest.key === shownKey() ? latest.profile : undefined;
}

/** Returns the time that the tree and its services have taken, in nanoseconds. */
export function totalNanos() {
  return latest.total;
}

/** @param {TreeNode} node @returns {(Cost & Partial<NodeCost>) | undefined} */
export function costOf(node) {
  return (node.kind === "service" ? profile()?.services : profile()?.nodes)?.[node.index];
}

/** Returns the share of the tree's time that goes to a node with all below it. @param {TreeNode} node */
export function shareOf(node) {
  return Math.min((costOf(node)?.nanos ?? 0) / (latest.total || 1), 1);
}

/** Returns the share of the tree's time that a node itself takes. @param {TreeNode} node */
export function ownShareOf(node) {
  const cost = costOf(node);
  return (cost?.selfNanos ?? cost?.nanos ?? 0) / (latest.total || 1);
}

/** Reports whether no agent has ever ticked a node, although some have ticked its tree. @param {TreeNode} node */
export function neverRan(node) {
  const runsNow = node.kind !== "service" && scene()?.mind?.nodes?.[node.index]?.result; // the profile is up to a second old
  return !runsNow && costOf(node)?.everRan === false && Boolean(profile()?.nodes?.[0].everRan);
}

/** Reports whether a node is the top of a branch that never ran. @param {TreeNode} node */
export function startsUnusedBranch(node) {
  return neverRan(node) && !(node.parent && neverRan(node.parent));
}

export function unusedBranches() {
  return shownTree()?.all.filter(startsUnusedBranch) ?? [];
}
