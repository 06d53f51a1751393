// Patterns are relative to the project's root, from which scripts/test runs ESLint.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".*/"] },
  js.configs.recommended,
  { files: ["src/**"], languageOptions: { globals: globals.browser } },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
