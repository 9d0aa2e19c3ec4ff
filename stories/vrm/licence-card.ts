import { html, nothing } from 'lit';
import type { SkinnedAvatar } from '../../components/index.js';

const WORDS = {
  onlyAuthor: 'Only its author',
  onlySeparatelyLicensedPerson: 'Those licensed',
  everyone: 'Anyone',
  personalNonProfit: 'No',
  personalProfit: 'By individuals',
  corporation: 'By anyone',
  required: 'Required',
  unnecessary: 'Not needed',
  prohibited: 'No',
  allowModification: 'For your own use',
  allowModificationRedistribution: 'Yes, and shared',
};

export function licenceCard({ vrmMeta: meta }: SkinnedAvatar) {
  if (!meta) return nothing;
  const link = meta.licenseUrl || meta.otherLicenseUrl;
  const terms = {
    'Worn by': WORDS[meta.avatarPermission],
    'Commercial use': WORDS[meta.commercialUsage],
    Changes: WORDS[meta.modification],
    Credit: WORDS[meta.creditNotation],
  };
  return html`<section class="licence" aria-label="Licence">
    <p>
      <b>${meta.name}</b> by ${meta.authors.join(', ')} · VRM ${meta.specVersion}
      ${link ? html`· <a href=${link} target="_blank" rel="noreferrer">Licence</a>` : nothing}
    </p>
    <dl>
      ${Object.entries(terms).map(
        ([term, value]) =>
          html`<div>
            <dt>${term}</dt>
            <dd>${value}</dd>
          </div>`,
      )}
    </dl>
  </section>`;
}
