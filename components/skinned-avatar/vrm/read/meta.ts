import type { VrmMeta } from '../vrm-meta.js';
import type { Field } from './field.js';

const isLink = (text: string) => /^https?:\/\/\S+$/i.test(text);

export function readMeta(meta: Field, specVersion: VrmMeta['specVersion']): VrmMeta {
  const each = <const Key extends string, Value>(
    keys: readonly Key[],
    read: (field: Field) => Value,
  ) => Object.fromEntries(keys.map((key) => [key, read(meta.get(key))])) as Record<Key, Value>;
  /** The first is the strictest, and the default. */
  const oneOf = <const Word extends string>(key: string, ...words: Word[]) =>
    words.find((word) => word === meta.get(key).text) ?? words[0];
  const links = ['licenseUrl', 'otherLicenseUrl', 'otherPermissionUrl'] as const;
  const read = {
    specVersion,
    ...each(
      [
        'name',
        'version',
        'copyrightInformation',
        'contactInformation',
        'thirdPartyLicenses',
        'licenseName',
      ],
      ({ text }) => text,
    ),
    ...each(['authors', 'references'], ({ items }) =>
      Object.freeze(items.map(({ text }) => text).filter(Boolean)),
    ),
    ...each(links, ({ text }) => (isLink(text) ? text : '')),
    otherTerms: links
      .map((key) => meta.get(key).text)
      .filter((text) => text && !isLink(text))
      .join('\n'),
    avatarPermission: oneOf(
      'avatarPermission',
      'onlyAuthor',
      'onlySeparatelyLicensedPerson',
      'everyone',
    ),
    commercialUsage: oneOf('commercialUsage', 'personalNonProfit', 'personalProfit', 'corporation'),
    creditNotation: oneOf('creditNotation', 'required', 'unnecessary'),
    modification: oneOf(
      'modification',
      'prohibited',
      'allowModification',
      'allowModificationRedistribution',
    ),
    ...each(
      [
        'allowRedistribution',
        'allowExcessivelyViolentUsage',
        'allowExcessivelySexualUsage',
        'allowPoliticalOrReligiousUsage',
        'allowAntisocialOrHateUsage',
      ],
      ({ flag }) => flag,
    ),
  };
  return Object.freeze(read);
}
