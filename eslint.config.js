import { fileURLToPath } from "node:url";
import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import ts from "typescript-eslint";
import { anyWindow } from "./tools/lint/any-window.js";
import { deprecatedGlobals } from "./tools/lint/deprecated-globals.js";
import { layerOrder } from "./tools/lint/layer-order.js";
import { filesInCircles, noCircles } from "./tools/lint/no-circles.js";

const pure = "The rules are pure: take dice faces and times as arguments.";

export default defineConfig(
  globalIgnores(["dist/", ".playground/", "test-results/"]),
  js.configs.recommended,
  ts.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      // tsc reports undefined names, and knows each folder's globals.
      "no-undef": "off",
      "@typescript-eslint/no-explicit-any": "error",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      "@typescript-eslint/no-empty-object-type": ["error", { allowInterfaces: "with-single-extends" }],
      "@typescript-eslint/no-namespace": ["error", { allowDeclarations: true }],
    },
  },
  {
    files: ["{src,playground,tools,packs}/**/*.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  {
    files: ["src/**/*.ts"],
    languageOptions: { globals: { window: "readonly" } },
    plugins: { tirada: { rules: { "any-window": anyWindow, "layer-order": layerOrder, "no-circles": noCircles } } },
    // ESLint's cache is dropped when a setting changes. Otherwise a file would keep its error after another broke the circle.
    settings: { filesInCircles: filesInCircles(fileURLToPath(new URL("src", import.meta.url))) },
    rules: {
      "tirada/any-window": "error",
      "tirada/layer-order": "error",
      "tirada/no-circles": "error",
      "no-restricted-syntax": [
        "error",
        {
          selector:
            "TSAsExpression > TSAsExpression.expression > :matches(TSUnknownKeyword, TSNeverKeyword).typeAnnotation",
          message: "This cast switches the compiler off, where no real Foundry can catch a mistake. Declare the type.",
        },
      ],
      "no-restricted-globals": ["error", { globals: deprecatedGlobals, checkGlobalObject: true }],
      "no-restricted-imports": ["error", { name: "handlebars", message: "Foundry supplies the global Handlebars." }],
      "no-restricted-properties": ["error", { object: "foundry", property: "appv1", message: "Use ApplicationV2." }],
    },
  },
  // The version adapter and the sheet base class bridge what Foundry's types lack, and give the reason for each cast.
  { files: ["src/foundry/version.ts", "src/foundry/sheets/sheet-base.ts"], rules: { "no-restricted-syntax": "off" } },
  // The self-test listens for errors, which reach the main window from wherever its scripts run.
  { files: ["src/foundry/detached-windows.ts", "src/self-test/run-story.ts"], rules: { "tirada/any-window": "off" } },
  {
    files: ["src/engine/**/*.ts", "src/**/rules/**/*.ts"],
    rules: {
      "no-restricted-globals": ["error", { name: "Date", message: pure }],
      "no-restricted-properties": ["error", { object: "Math", property: "random", message: pure }],
    },
  },
);
