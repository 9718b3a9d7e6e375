// What each node did on the tick on show, as far as it has been stepped through.
/** @import {Mind, NodeState, ServiceState, Shape} from "../protocol.js" */
/** @import {TreeNode} from "./model.js" */
import { state } from "../state.js";

export class Results {
  /** @param {Mind | undefined} mind @param {number | null} [upTo] the last step to show, or null for the whole tick */
  constructor(mind, upTo = state.step) {
    this.mind = mind;
    this.nodes = mind?.nodes ?? [];
    const steps = mind?.steps ?? [];
    this.count = upTo === null ? 0 : Math.min(upTo + 1, steps.length);
    this.step = this.count > 0 ? steps[this.count - 1] : undefined;
    /** The services that tick after the step on show, whose status is news from the future. */
    this.ahead = new Set(this.step ? steps.slice(this.count).filter((step) => step.kind === "served").map((step) => step.service) : []);
    if (!this.step) return;
    this.nodes = this.nodes.map(({ ran, score }) => ({ ran, score, halted: -1 }));
    for (const { kind, node, result, why } of steps.slice(0, this.count)) {
      if (kind !== "served") Object.assign(this.nodes[node], { result: result ?? "visiting", why });
    }
  }

  /** @param {TreeNode} node @returns {NodeState} */
  of(node) {
    return this.nodes[node.index] ?? { ran: -1, halted: -1 };
  }

  /** @param {TreeNode} service @returns {ServiceState | undefined} */
  service(service) {
    return this.mind?.services?.[service.index];
  }

  /** Returns the class that gives a node its colour. @param {TreeNode} node */
  tone(node) {
    const { result, active } = this.of(node);
    return result ?? (active ? "running" : "unvisited");
  }

  /** Returns the id of the node or service that the step on show is about. */
  current() {
    return this.step && (this.step.kind === "served" ? `s${this.step.service}` : `n${this.step.node}`);
  }

  /**
   * Returns the nodes from one down to that which decided its result: the first that runs, or else the last that was ticked.
   * @param {TreeNode} node @returns {TreeNode[]}
   */
  pathFrom(node) {
    const tone = this.tone(node);
    const next = node.children.find((child) => this.tone(child) === "running") ??
      node.children.findLast((child) => this.tone(child) === tone) ??
      node.children.findLast((child) => ["success", "failure"].includes(this.tone(child)));
    return next && tone !== "unvisited" ? [node, ...this.pathFrom(next)] : [node];
  }

  /** Tells the step on show. @param {Shape} shape */
  narrate(shape) {
    if (!this.step) return "";
    const { kind, node, service, result, why } = this.step;
    const reason = why ? `: ${why}` : "";
    if (kind === "served") return `the service ${shape.services?.[service].name} ticks${reason}`;
    const deed = { entered: "starts", resumed: "is ticked again", halted: "is halted" }[kind] ?? `returns ${result}`;
    return `${shape.nodes[node].name} ${deed}${reason}`;
  }
}
