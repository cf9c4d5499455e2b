// Saving what a list has as a file.

import { announce } from "./dom.js";
import { utc } from "./format.js";
import { taskButton } from "./loading.js";
import { save } from "./widgets.js";

/**
 * @param {string} label
 * @param {string} name Such as `audit.csv`. The time is added.
 * @param {HTMLElement} outcome Shows a failure.
 * @param {() => Promise<Blob>} fetchFile
 */
export function exportButton(label, name, outcome, fetchFile) {
  return taskButton(label, outcome, async () => {
    const stamped = `trigate-${name.replace(".", `-${utc(Date.now()).replace(" ", "T").replace(/[-:]/g, "")}Z.`)}`;
    save(stamped, await fetchFile());
    announce(`Exported ${stamped}`);
  });
}
