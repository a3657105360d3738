import js from "@eslint/js";
import globals from "globals";

// The paths are from the top of the checkout.
export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      curly: "error",
      eqeqeq: "error",
      "no-eval": "error",
      "no-shadow": "error",
      "prefer-const": "error",
      // Users' text must stay text.
      "no-restricted-properties": [
        "error",
        { property: "innerHTML" },
        { property: "outerHTML" },
        { property: "insertAdjacentHTML" },
      ],
    },
  },
  { files: ["tests/**", "tools/**"], languageOptions: { globals: globals.node } },
];
