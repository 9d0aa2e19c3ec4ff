/** Everything public, with no tag registered. */
export type * from '../renderer/contract.js';
export { QuadMesh } from '../renderer/quad-mesh.js';
export { VertexLayout } from '../renderer/vertex-layout.js';
export type { BlobOptions } from './base/blob-request.js';
export { OnedrawErrorEvent } from './base/events.js';
export { OnedrawElement, type Moment } from './base/onedraw-element.js';
export { OnedrawError } from './base/onedraw-error.js';
export * from './base/page-controls.js';
export type { BatchDefinition } from './base/stage/batch-registry.js';
export type { Settings } from './base/stage/settings.js';
export { ClubEmblem } from './club-emblem/club-emblem.js';
export type { Point, View } from './base/view.js';
export type { BurstOptions } from './coin-field/burst/burst.js';
export { CoinField, type Coin } from './coin-field/coin-field.js';
export type { CoinIds, NewCoins, Points } from './coin-field/coins/coin-input.js';
export type { BulkTraits, CoinTraits } from './coin-field/coins/coin-traits.js';
export { ArriveEvent, CollectEvent } from './coin-field/events.js';
