const { configs } = require("@eslint/js");
const globals = require("globals");

module.exports = [
  { ignores: ["target", "crates/runner/languages"] },
  configs.recommended,
  { files: ["crates/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["**/*.cjs"], languageOptions: { globals: globals.node } },
];
