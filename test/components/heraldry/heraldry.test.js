import { expect } from 'chai';
import { parse, toSvg } from '../../../components/club-emblem/design/index.ts';
import '../../../components/club-emblem/register.ts';
import { credits } from '../../../components/heraldry/register.ts';
import { crest, redShape } from '../../support/crests.js';
import { glCalls } from '../../support/gl-spy.js';
import { allDrawn } from '../../support/page.js';
import { difference, pictureOf, rasterise } from '../../support/pixels.js';

describe('the heraldry pack', () => {
  it('draws every beast as its SVG does, in one draw', async () => {
    const names = credits.map(({ name }) => name);
    expect(names).to.include.members(['lion', 'eagle', 'wolf', 'dragon', 'bear', 'bull']);
    const emblems = names.map((symbol) => crest({ symbol }));
    expect((await glCalls(() => allDrawn(emblems))).draws).to.equal(1);
    for (const emblem of emblems) {
      expect(parse(emblem.code).symbol).to.equal(emblem.symbol);
      expect((await redShape(emblem)).area, emblem.symbol).to.be.above(3000);
      const written = await rasterise(toSvg(emblem.code), 256, 2);
      expect(difference(pictureOf(emblem), written).share, emblem.symbol).to.be.below(0.003);
    }
  });

  it('has every drawing credited to its author in NOTICES.md', async () => {
    const rows = (await (await fetch('/NOTICES.md')).text()).split('\n');
    for (const { title, author } of credits) {
      expect(
        rows.find((row) => row.includes(`\`${title}\``)),
        title,
      ).to.include(author);
    }
  });
});
