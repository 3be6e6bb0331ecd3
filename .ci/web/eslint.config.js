import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  {
    // What reaches a browser is a classic script: a module cannot load from file://.
    ignores: [".ci/**", "**/*.cjs"],
    languageOptions: { sourceType: "script", globals: globals.browser },
  },
  // These are modules, which an export bundles.
  { files: ["**/live/web/**"], languageOptions: { sourceType: "module" } },
  { files: ["**/*.cjs"], languageOptions: { globals: globals.node } },
];
