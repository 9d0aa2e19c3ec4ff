import type { SkinnedAvatar } from '../../components/index.js';

const MOUTHS: Record<string, string> = {
  a: 'aa',
  i: 'ih',
  y: 'ih',
  u: 'ou',
  w: 'ou',
  e: 'ee',
  o: 'oh',
};
const LETTERS_A_SECOND = 11;

const speeches = new WeakMap<SkinnedAvatar, number>();

/** Mouths some text, vowel by vowel. A real page would take these weights from its audio. */
export function say(avatar: SkinnedAvatar, text: string) {
  const mouths = [' ', ...text.toLowerCase()].map((letter) => MOUTHS[letter]);
  const start = performance.now();
  const frame = () => {
    const place = ((performance.now() - start) / 1000) * LETTERS_A_SECOND;
    const over = place > mouths.length + 1;
    const weights = Object.values(MOUTHS).map((name) => {
      const near = mouths.map((mouth, at) => (mouth === name ? 1 - Math.abs(place - at) / 1.3 : 0));
      return [name, over ? null : Math.max(0, ...near)] as const;
    });
    avatar.setShapes(Object.fromEntries(weights));
    if (!over) speeches.set(avatar, requestAnimationFrame(frame));
  };
  cancelAnimationFrame(speeches.get(avatar) ?? 0);
  frame();
}
