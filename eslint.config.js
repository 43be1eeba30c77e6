import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

// .dependency-cruiser.js checks the direction of imports.
export default defineConfig(
  { ignores: ["dist", "build", "release", ".sandbox", "test-results", "playwright-report"] },
  js.configs.recommended,
  ts.configs.strict,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      "@typescript-eslint/no-namespace": ["error", { allowDeclarations: true }],
    },
  },
  {
    files: ["src/**/*.ts", "scripts/**/*.ts", "sandbox/**/*.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  {
    files: ["src/rules/**"],
    rules: {
      "no-restricted-syntax": [
        "error",
        { selector: "TryStatement", message: "Pauses and refusals unwind through rules, which must not catch them." },
      ],
      "no-restricted-properties": ["error", { object: "Math", property: "random", message: "Ask the table for dice." }],
    },
  },
  {
    files: ["src/foundry/**"],
    rules: {
      // Players often join over plain HTTP, where these do not exist.
      "no-restricted-properties": [
        "error",
        { object: "crypto", property: "randomUUID" },
        { object: "crypto", property: "subtle" },
        { object: "navigator", property: "locks" },
      ],
    },
  },
  { files: ["tests/**"], rules: { "@typescript-eslint/no-non-null-assertion": "off" } },
);
