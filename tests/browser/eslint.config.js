import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["host-cli/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["tests/**", "**/*.cjs"], languageOptions: { globals: globals.node } },
];
