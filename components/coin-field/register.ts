import { define } from '../base/define.js';
import { CoinField } from './coin-field.js';

define('coin-field', CoinField);

export * from '../base/page-controls.js';
export { CoinField };
