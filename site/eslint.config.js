import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["loader.js"], languageOptions: { globals: globals.browser } },
  // Tests and the benchmark run in Node, and send functions to the page.
  { ignores: ["loader.js"], languageOptions: { globals: { ...globals.node, ...globals.browser, gpscope: "readonly", baseline: "readonly" } } },
];
