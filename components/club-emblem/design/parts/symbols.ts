import * as mdi from '@mdi/js';
import type { Logo } from '../../../../renderer/batches/emblem/artwork.js';

/** A path at any scale: it is measured and centred before use. */
export interface Charge {
  name: string;
  /** Empty while a registered file is loading. */
  path: string;
  /** Fills the path in place of the symbol colour. */
  logo?: Logo;
}

/** Append only: codes store positions in this list. */
export const SYMBOLS: readonly Charge[] = [
  { name: 'star', path: mdi.mdiStar },
  { name: 'crown', path: mdi.mdiCrown },
  { name: 'fleur-de-lis', path: mdi.mdiFleurDeLis },
  { name: 'anchor', path: mdi.mdiAnchor },
  { name: 'castle', path: mdi.mdiCastle },
  { name: 'tower', path: mdi.mdiChessRook },
  { name: 'knight', path: mdi.mdiChessKnight },
  { name: 'queen', path: mdi.mdiChessQueen },
  { name: 'swords', path: mdi.mdiSwordCross },
  { name: 'sword', path: mdi.mdiSword },
  { name: 'axe', path: mdi.mdiAxeBattle },
  { name: 'bow', path: mdi.mdiBowArrow },
  { name: 'pickaxe', path: mdi.mdiPickaxe },
  { name: 'anvil', path: mdi.mdiAnvil },
  { name: 'football', path: mdi.mdiSoccer },
  { name: 'basketball', path: mdi.mdiBasketball },
  { name: 'rugby', path: mdi.mdiFootball },
  { name: 'trophy', path: mdi.mdiTrophyVariant },
  { name: 'bolt', path: mdi.mdiLightningBolt },
  { name: 'flame', path: mdi.mdiFire },
  { name: 'sun', path: mdi.mdiWeatherSunny },
  { name: 'moon', path: mdi.mdiMoonWaningCrescent },
  { name: 'snowflake', path: mdi.mdiSnowflake },
  { name: 'mountain', path: mdi.mdiTerrain },
  { name: 'pine', path: mdi.mdiPineTree },
  { name: 'palm', path: mdi.mdiPalmTree },
  { name: 'maple', path: mdi.mdiLeafMaple },
  { name: 'clover', path: mdi.mdiClover },
  { name: 'tulip', path: mdi.mdiFlowerTulip },
  { name: 'wheat', path: mdi.mdiBarley },
  { name: 'paw', path: mdi.mdiPaw },
  { name: 'horse', path: mdi.mdiHorse },
  { name: 'unicorn', path: mdi.mdiUnicornVariant },
  { name: 'owl', path: mdi.mdiOwl },
  { name: 'bat', path: mdi.mdiBat },
  { name: 'bird', path: mdi.mdiBird },
  { name: 'spider', path: mdi.mdiSpider },
  { name: 'shark', path: mdi.mdiShark },
  { name: 'dolphin', path: mdi.mdiDolphin },
  { name: 'turtle', path: mdi.mdiTurtle },
  { name: 'kangaroo', path: mdi.mdiKangaroo },
  { name: 'skull', path: mdi.mdiSkull },
  { name: 'crossbones', path: mdi.mdiSkullCrossbones },
  { name: 'rocket', path: mdi.mdiRocketLaunch },
  { name: 'ship', path: mdi.mdiSailBoat },
  { name: 'helm', path: mdi.mdiShipWheel },
  { name: 'lighthouse', path: mdi.mdiLighthouse },
  { name: 'compass', path: mdi.mdiCompassRose },
  { name: 'cog', path: mdi.mdiCog },
  { name: 'heart', path: mdi.mdiHeart },
  { name: 'spade', path: mdi.mdiCardsSpade },
  { name: 'gem', path: mdi.mdiDiamondStone },
  { name: 'feather', path: mdi.mdiFeather },
  { name: 'horseshoe', path: mdi.mdiHorseshoe },
  { name: 'bell', path: mdi.mdiBell },
  { name: 'torch', path: mdi.mdiTorch },
];
