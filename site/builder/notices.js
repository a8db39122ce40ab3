// The notices that every shipped file carries.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { goRoot, moduleFolder } from "./go.js";
import { katexFolder } from "./math.js";

/** @param {string[]} dataNotices */
export function notices(dataNotices) {
  const licence = (/** @type {string} */ folder) => readFileSync(join(folder, "LICENSE"), "utf8").trim();
  const sections = [
    `Go (runtime, standard library and wasm_exec.js)\n\n${licence(goRoot())}`,
    `gonum\n\n${licence(moduleFolder("gonum.org/v1/gonum"))}`,
    `KaTeX (typeset formulas, style sheet and fonts)\n\n${licence(katexFolder)}`,
    ...dataNotices,
  ];
  return `gpscope contains the following work of others.\n\n${sections.map((text) => `${"=".repeat(60)}\n${text.trim()}\n`).join("\n")}`;
}
