import * as PIXI from 'pixi.js';

Object.assign(window, { PIXI, loadOnedraw: () => import('onedraw') });
