// The lint rules of the page and its tests. `npm run lint` runs them from the project's root.
import js from "@eslint/js";
import ts from "typescript-eslint";

const markupSinks = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  { ignores: ["client/web/generated"] },
  js.configs.recommended,
  { languageOptions: { globals: { console: "readonly", process: "readonly", URL: "readonly" } } },
  ...ts.configs.recommendedTypeChecked.map((config) => ({ ...config, files: ["**/*.ts?(x)"] })),
  {
    files: ["**/*.ts?(x)"],
    languageOptions: { parserOptions: { project: "../../tests/web/tsconfig.json" } },
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-restricted-properties": ["error", ...markupSinks.map((property) => ({ property }))],
      "no-restricted-syntax": ["error", "JSXAttribute[name.name='dangerouslySetInnerHTML']"],
      "@typescript-eslint/no-floating-promises": [
        "error",
        {
          allowForKnownSafeCalls: [
            { from: "package", package: "node:test", name: ["test", "describe", "it"] },
          ],
        },
      ],
    },
  },
];
