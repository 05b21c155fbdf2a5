import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";

// These were written before there was a linter. Every other file is linted.
const OLDER = [
  "templates/report/table.js",
  ...`arrows card-form conflict deck dom editor gallery importing main messages moves notices
    own-copy play printing reading server simulating spread story table tasks unsaved words`
    .split(/\s+/)
    .map((name) => `templates/workshop/${name}.js`),
];

export default defineConfig([
  globalIgnores([".venv/", "build/", ...OLDER]),
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: ["error", "smart"],
      "no-var": "error",
      "prefer-const": ["error", { destructuring: "all" }],
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Users' text must stay text. Build elements with h().",
        })),
      ],
    },
  },
]);
