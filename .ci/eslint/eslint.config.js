// Paths are relative to the repository's root, where `make lint` runs ESLint.

import { readFileSync } from "node:fs";
import js from "@eslint/js";
import globals from "globals";

// The first release's files, which were written without ESLint. Every other file is checked.
const unlinted = readFileSync(new URL("unlinted.txt", import.meta.url), "utf8").match(/.+/g);

export default [
  { ignores: [".venv/", "**/build/", ...unlinted] },
  js.configs.recommended,
  { rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" } },
  { ignores: [".ci/**"], languageOptions: { globals: globals.browser } },
  { files: [".ci/**"], languageOptions: { globals: globals.node } },
];
