import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "prefer-const": "error" },
  },
  { files: ["**/{tests,benches}/**", "tools/*.js"], languageOptions: { globals: globals.node } },
  { files: ["**/site/{worker,service-worker,checker/*}.js"], languageOptions: { globals: globals.worker } },
];
