import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

const TEXT_STAYS_TEXT = {
  selector: "[name=/^(dangerouslySetInnerHTML|innerHTML)$/]",
  message: "Players' text must stay text.",
};

const LETTERS = "/[A-Za-z]/";
const READ = "/^(aria-(label|description|valuetext)|alt|blank|label|placeholder|title)$/";
const WORDS = `:matches(Literal[value=type(string)][value=${LETTERS}], TemplateLiteral:has(> TemplateElement[value.raw=${LETTERS}]))`;
const SHOWN = `:matches(JSXElement, JSXFragment, JSXAttribute[name.name=${READ}]) > JSXExpressionContainer`;
/** Words in JSX: as text, in an attribute that is read, or as either side of a condition. */
const NO_PROSE = [
  `JSXText[value=${LETTERS}]`,
  `JSXAttribute[name.name=${READ}] > ${WORDS}`,
  `${SHOWN} > ${WORDS}`,
  `${SHOWN} > :matches(ConditionalExpression, LogicalExpression) > ${WORDS}`,
  `${SHOWN} > ConditionalExpression > :matches(ConditionalExpression, LogicalExpression) > ${WORDS}`,
].map((selector) => ({ selector, message: "What a player reads comes from t() or rich()." }));

export default defineConfig(
  { ignores: ["src/protocol.ts"] },
  js.configs.recommended,
  { files: ["**/*.js"], languageOptions: { globals: { process: "readonly", URL: "readonly" } } },
  {
    files: ["src/**/*.{ts,tsx}"],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "no-restricted-syntax": ["error", TEXT_STAYS_TEXT, ...NO_PROSE],
    },
  },
  // The operator's page is in English.
  {
    files: ["src/operator/**", "src/games/Spectate.tsx"],
    rules: { "no-restricted-syntax": ["error", TEXT_STAYS_TEXT] },
  },
);
