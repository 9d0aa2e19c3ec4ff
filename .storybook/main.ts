import type { StorybookConfig } from '@storybook/web-components-vite';

/** Vite would find these only while the first story loads, and reload it or bundle Lit twice. */
const FOUND_LATE = [
  'pixi.js',
  'pixi.js/unsafe-eval',
  'lit/directive-helpers.js',
  'fzstd',
  'gl-matrix',
  'gl-matrix/esm/mat4.js',
  'gl-matrix/esm/quat.js',
  'gl-matrix/esm/vec3.js',
  '@gltf-transform/core',
  'meshoptimizer/decoder',
  'draco3dgltf/draco_decoder_gltf_nodejs.js',
];

export default {
  framework: '@storybook/web-components-vite',
  stories: ['../stories/**/*.stories.ts'],
  docs: { defaultName: 'Reference' },
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { sidebarOnboardingChecklist: false },

  viteFinal: (config) => ({
    ...config,
    assetsInclude: ['**/*.wasm'],
    optimizeDeps: {
      ...config.optimizeDeps,
      include: [...(config.optimizeDeps?.include ?? []), ...FOUND_LATE],
    },
  }),
} satisfies StorybookConfig;
