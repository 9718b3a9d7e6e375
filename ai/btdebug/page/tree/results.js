// What each node did on the tick on show, as far as it has been stepped through.
/** @import {Mind, NodeState, ServiceState, Shape} from "../protocol.js" */
/** @import {TreeNode} from "./model.js" */
import { state } from "../state.js";

export class Results {
  /** @param {Mind | undefined} mind */
  constructor(mind) {
    this.mind = mind;
    this.nodes = mind?.nodes ?? [];
    const steps = mind?.steps ?? [];
    this.count = state.step === null ? 0 : Math.min(state.step + 1, steps.length);
    this.step = this.count > 0 ? steps[this.count - 1] : undefined;
    /** Services tick after the tree, so theirs is news from the future until the last steps. */
    this.served = new Set(steps.slice(0, this.count).filter((step) => step.kind === "served").map((step) => step.service));
    if (!this.step) return;
    this.nodes = this.nodes.map(({ ran }) => ({ ran, halted: -1 }));
    for (const { kind, node, result, why } of steps.slice(0, this.count)) {
      if (kind !== "served") Object.assign(this.nodes[node], { result: result ?? "visiting", why });
    }
  }

  /** @param {TreeNode} node @returns {NodeState | undefined} */
  of(node) {
    return node.origin === this.mind?.tree ? this.nodes[node.index] : undefined;
  }

  /** @param {TreeNode} service @returns {ServiceState | undefined} */
  service(service) {
    return service.origin === this.mind?.tree ? this.mind.services?.[service.index] : undefined;
  }

  /** Returns the class that gives a node its colour. @param {TreeNode} node */
  tone(node) {
    const found = this.of(node);
    return found?.result ?? (found?.active ? "running" : "unvisited");
  }

  /** Reports whether the step on show is about a node. @param {TreeNode} node */
  at(node) {
    const served = this.step?.kind === "served";
    return node.origin === this.mind?.tree && served === (node.kind === "service") && node.index === (served ? this.step?.service : this.step?.node);
  }

  /** Tells the step on show. @param {Shape} shape */
  narrate(shape) {
    if (!this.step) return "";
    const { kind, node, service, result, why } = this.step;
    if (kind === "served") return `the service ${shape.services?.[service].name} ticks: ${why}`;
    const deed = { entered: "starts", resumed: "is ticked again", halted: "is halted" }[kind] ?? `returns ${result}`;
    return `${shape.nodes[node].name} ${deed}${why ? `: ${why}` : ""}`;
  }
}
