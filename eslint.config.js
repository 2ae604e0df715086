import js from '@eslint/js';
import globals from 'globals';

const markupSinks = ['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({
  property,
  message: 'Build elements and set text, so that nothing a person typed can become markup.',
}));

export default [
  { ignores: ['**/target/', 'test-results/'] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
      'no-restricted-properties': ['error', ...markupSinks],
    },
  },
  { files: ['web/public/**', 'web/templates/**'], languageOptions: { globals: globals.browser } },
  {
    files: ['web/public/**'],
    ignores: ['web/public/js/storage.js', 'web/public/js/review/kept-list.js'],
    rules: { 'no-restricted-globals': ['error', 'localStorage', 'sessionStorage'] },
  },
  {
    // The server finds a page's modules and messages by reading them as text.
    files: ['web/public/**'],
    rules: {
      'no-restricted-syntax': ['error', ...[
        'ImportDeclaration > .source',
        'ImportExpression > .source',
        'CallExpression[callee.name=/^(t|rich)$/] > .arguments:first-child',
      ].map((place) => ({ selector: `${place}:not([raw=/^'/])`, message: 'Write it out, in single quotes.' }))],
    },
  },
  { ignores: ['web/public/**', 'web/templates/**'], languageOptions: { globals: globals.node } },
  // Functions given to `page.evaluate` run in the browser.
  { files: ['tests/browser/**', 'tests/engines/**', 'libs/wasm/tests/chromium.js'], languageOptions: { globals: globals.browser } },
];
