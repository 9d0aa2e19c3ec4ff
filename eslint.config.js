import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import { configs as lit } from 'eslint-plugin-lit';
import { configs as wc } from 'eslint-plugin-wc';
import globals from 'globals';
import typescript from 'typescript-eslint';

const restrict = (...patterns) => ({
  '@typescript-eslint/no-restricted-imports': ['error', { patterns }],
});
const noPixi = { regex: '^pixi\\.js', message: 'Only renderer/ imports Pixi.' };
const noComponents = {
  regex: '/components/|^lit',
  message: 'Imports go one way: components, renderer, shaders.',
};

export default defineConfig(
  globalIgnores(['dist', 'storybook-static', '.cache', 'bench/results']),
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['test/**'], languageOptions: { globals: globals.mocha } },
  {
    files: ['**/*.ts'],
    extends: [
      typescript.configs.recommendedTypeChecked,
      lit['flat/recommended'],
      wc['flat/recommended'],
    ],
    languageOptions: { parserOptions: { projectService: true } },
  },
  {
    files: ['components/**/*.ts'],
    rules: restrict(noPixi, {
      regex: '/renderer/',
      allowTypeImports: true,
      message: 'Components reach the renderer by dynamic import().',
    }),
  },
  // It passes on two helpers for other people's batches, neither of which loads Pixi.
  { files: ['components/classes.ts'], rules: restrict(noPixi) },
  {
    files: ['renderer/**/*.ts'],
    ignores: ['renderer/pixi.ts'],
    rules: restrict(noComponents, {
      ...noPixi,
      allowTypeImports: true,
      message: "Take Pixi's classes from renderer/pixi.ts, or in a batch from gpu.pixi.",
    }),
  },
  { files: ['renderer/pixi.ts'], rules: restrict(noComponents) },
  {
    files: ['shaders/**/*.ts'],
    rules: restrict({ regex: '^(?!\\./)', message: 'Shaders import nothing from outside.' }),
  },
);
