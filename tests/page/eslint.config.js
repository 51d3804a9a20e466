// ESLint sees only files below its working folder, so it runs from the top of the repository.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["src/page/*.js"],
    // Relatives keep their phones for a long time.
    languageOptions: { ecmaVersion: 2020, sourceType: "script", globals: globals.browser },
    rules: {
      "no-eval": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML", "write"].map((property) => ({
          property,
          message: "The name and the message must stay text.",
        })),
      ],
    },
  },
  {
    files: ["tests/page/*.js"],
    // Some of their functions run in the browser.
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
