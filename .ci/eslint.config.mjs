import js from "@eslint/js";
import globals from "globals";

const asText = "Names from users' files must stay text: build elements, and set textContent.";
const onlyAPI = "A plug-in imports only api.js from the page.";

export default [
  { ignores: ["dist/", "**/wasm_exec.js"] },
  js.configs.recommended,
  { files: ["**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
  {
    // Rimefall's plug-in uses the page as any other program's would. It is served in the page's folder.
    files: ["game/internal/debugger/plugin/*.js"],
    rules: { "no-restricted-imports": ["error", { patterns: [{ regex: "^\\.\\./(?!api\\.js$)", message: onlyAPI }] }] },
  },
  {
    files: ["game/internal/debugger/plugin/*/*.js"],
    rules: { "no-restricted-imports": ["error", { patterns: [{ regex: "^\\.\\./\\.\\./(?!api\\.js$)", message: onlyAPI }] }] },
  },
  {
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property, message: asText })),
      ],
    },
  },
];
