// Saving what a list has as a file.

import { announce } from "./dom.js";
import { utc } from "./format.js";
import { taskButton } from "./loading.js";
import { save, warnings } from "./widgets.js";

/** @import { Download } from "./api.js" */

/**
 * @param {string} label
 * @param {string} name Such as `audit.csv`. The time is added.
 * @param {HTMLElement} outcome Shows a failure, or why the file may not be what was meant.
 * @param {() => Promise<Download>} fetchFile
 */
export function exportButton(label, name, outcome, fetchFile) {
  return taskButton(label, outcome, async () => {
    const stamped = `trigate-${name.replace(".", `-${utc(Date.now()).replace(" ", "T").replace(/[-:]/g, "")}Z.`)}`;
    const file = await fetchFile();
    save(stamped, file.content);
    announce(`Exported ${stamped}`);
    return warnings(file.warnings);
  });
}
