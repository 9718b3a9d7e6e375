// What the page has on show, with Rimefall's own fields.
/** @import {Sample, Scene, Setting} from "./protocol.js" */
import * as page from "../api.js";

export const setting = () => /** @type {Setting | undefined} */ (page.setting());
export const scene = () => /** @type {Scene | undefined} */ (page.scene());

/** Returns the scene of the run that isn't on show, if there is a what-if. */
export function otherScene() {
  const { original, other } = page.frame() ?? {};
  return /** @type {Scene | undefined} */ (other && (page.showsWhatIf() ? original : other));
}

/** @param {number} tick @param {boolean} whatIf */
export const sampleAt = (tick, whatIf) => /** @type {Sample | null | undefined} */ (page.sampleAt(tick, whatIf));

/** Returns an enemy, by default the watched one, if it is alive and on the map. */
export function enemyOf(id = page.watchedId()) {
  return scene()?.enemies?.find((enemy) => enemy.id === id);
}

/** Returns the URL of a kind's picture. @param {string} kind */
export function portrait(kind) {
  const png = setting()?.portraits[kind];
  return png ? `data:image/png;base64,${png}` : "data:,";
}
