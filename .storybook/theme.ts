import { create } from 'storybook/theming';

export const theme = create({
  base: 'dark',
  brandTitle: 'onedraw',
  brandUrl: './',
  brandTarget: '_self',
  colorSecondary: '#4d8dff',
  appBg: '#0e1526',
  appContentBg: '#0e1526',
  appPreviewBg: '#0a0f1d',
  appBorderColor: '#232d45',
  barBg: '#0e1526',
});
