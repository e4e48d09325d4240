import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { "max-len": ["error", 120], eqeqeq: "error", "prefer-const": "error" },
  },
  // Televisions have old browsers.
  {
    files: ["ui/**"],
    languageOptions: { ecmaVersion: 2018 },
    rules: { "no-unused-vars": ["error", { caughtErrors: "none" }] },
  },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
