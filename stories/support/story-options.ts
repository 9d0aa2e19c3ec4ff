/** For a story with no controls and a great many nodes, where an automatic audit takes seconds. */
export const showcase = {
  parameters: { controls: { disable: true }, options: { layout: { showPanel: false } } },
  globals: { a11y: { manual: true } },
};

export const withPanel = { options: { layout: { showPanel: true } } };

export const slider = (min: number, max: number, step: number) =>
  ({ control: { type: 'range', min, max, step } }) as const;
