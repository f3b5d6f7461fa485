// Run from the top of the project, so that the theme's and the benchmark's scripts are linted too.
import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  js.configs.recommended,
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
  { files: ["**/*.js"], languageOptions: { globals: globals.browser, sourceType: "script" } },
  {
    files: ["**/*.ts"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  {
    files: ["**/*.ts"],
    ignores: ["**/python/boot.ts"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: "ImportExpression:not(CallExpression[callee.name='loadScript'] *)",
          message: "Import through loadScript, which watches the download.",
        },
      ],
    },
  },
  {
    files: ["**/*.ts"],
    ignores: ["**/fetching.ts", "**/python/boot.ts"],
    rules: { "no-restricted-globals": ["error", { name: "fetch", message: "Use fetching.ts, which has the watchdog." }] },
  },
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
);
