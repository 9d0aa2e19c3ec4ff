import type { Alias, Vocabulary } from '../base/blendshapes/shape-library.js';

/** ARKit's 52 shapes, spelt as `plain()` has them, and the rest pose that trackers send with them. */
const TRACKED =
  /^(neutral|tongueout|jaw(forward|open|left|right)|mouth(close|funnel|pucker|left|right|(roll|shrug)(low|upp)er)|(browinnerup|cheekpuff)(left|right)?|(brow(down|outerup)|cheeksquint|nosesneer|eye(blink|squint|wide|look(up|down|in|out))|mouth(dimple|frown|press|smile|stretch|lowerdown|upperup))(left|right))$/;

/** Each mouth shape: its names as a viseme (Oculus, VRChat, VALID), and as ARKit weights. */
const MOUTHS: Record<string, [visemes: RegExp, recipe: Record<string, number>]> = {
  aa: [/^(v(iseme)?aa?|t?aeaah)$/, { jawopen: 0.6, mouthlowerdown: 0.25 }],
  ih: [
    /^(v(iseme)?ih?|t?tdih)$/,
    { jawopen: 0.12, mouthstretch: 0.3, mouthsmile: 0.3, mouthlowerdown: 0.35, mouthupperup: 0.2 },
  ],
  ou: [/^(v(iseme)?o?u|t?uwuh)$/, { jawopen: 0.12, mouthpucker: 0.8, mouthfunnel: 0.3 }],
  ee: [
    /^(v(iseme)?ee?|t?axeh)$/,
    { jawopen: 0.3, mouthstretch: 0.45, mouthsmile: 0.2, mouthlowerdown: 0.3 },
  ],
  oh: [/^(v(iseme)?oh?|t?aoah)$/, { jawopen: 0.4, mouthfunnel: 0.6, mouthpucker: 0.3 }],
};

/** A name without what exporters differ in: `face.eyeBlink_L` and `EyeBlinkLeft` come out the same. */
const plain = (name: string) =>
  name
    .trim()
    .toLowerCase()
    .replace(/[\W_]([lr])$/, (_, side) => (side === 'l' ? 'left' : 'right'))
    .replace(/^.*\.|[\W_]/gs, '');

/** Finds a face's shapes by a tracker's names, and by those of the five mouth shapes. */
export const faceAliases: Vocabulary = (names) => {
  const own = Map.groupBy(names, plain);
  /** A shape, or else its two halves. */
  const whole = (key: string) =>
    own.get(key) ?? ['left', 'right'].flatMap((side) => own.get(key + side) ?? []);
  const mixOf = (recipe: Record<string, number>) => ({
    mix: Object.fromEntries(
      Object.entries(recipe).flatMap(([key, share]) => whole(key).map((name) => [name, share])),
    ),
  });
  const find = (key: string): Alias | undefined => {
    if (TRACKED.test(key)) {
      const same = key === 'neutral' ? [] : whole(key);
      const unsplit = /^(browinnerup|cheekpuff)./.exec(key)?.[1];
      return unsplit && same.length === 0 && own.has(unsplit)
        ? mixOf({ [unsplit]: 0.5 })
        : { same };
    }
    if (!Object.hasOwn(MOUTHS, key)) return undefined;
    const [visemes, recipe] = MOUTHS[key];
    const same = names.filter((name) => visemes.test(plain(name)));
    if (same.length > 0) return { same };
    return own.has('jawopen') ? mixOf(recipe) : undefined;
  };
  const found = new Map<string, Alias>();
  return (typed) => {
    const key = plain(typed);
    const alias = names.length > 0 ? (found.get(key) ?? find(key)) : undefined;
    if (alias) found.set(key, alias);
    return alias;
  };
};
