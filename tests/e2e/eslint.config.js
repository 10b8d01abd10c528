// Patterns are relative to the project's root, where `.ci/run javascript` runs eslint.

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "target/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  // tsc checks the names of the page and its worker, against the browser's types and globals.d.ts.
  { files: ["assets/**"], rules: { "no-undef": "off" } },
  { files: ["assets/page/*.js"], languageOptions: { sourceType: "script" }, rules: { "no-unused-vars": ["error", { vars: "local" }] } },
  // These run in Node, and hand some of their functions to a page.
  { files: ["tests/**", "scripts/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
