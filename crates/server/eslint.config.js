import js from "@eslint/js";
import globals from "globals";

/** Each of these would let a pack's text become markup. */
const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Build elements with h().",
}));

export default [
  { ignores: ["**/dist/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-var": "error",
      "prefer-const": "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  {
    files: ["**/web/**", "**/js/src/**"],
    languageOptions: { globals: globals.browser },
    rules: { "no-restricted-properties": ["error", ...markup] },
  },
  {
    // A test runs in Node, and the functions that it hands to the page run in the browser.
    files: ["browser/**", "benches/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: { "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }] },
  },
  { files: ["**/tools/**", "**/js/{src,test}/**", "**/site/*.js"], languageOptions: { globals: globals.node } },
];
