import axe from 'axe-core';
import { expect } from 'chai';
import '../../../components/club-emblem/register.ts';
import '../../../components/coin-field/register.ts';
import { formatBytes } from '../../../components/render-stats/figures.ts';
import { stats } from '../../../components/render-stats/register.ts';
import { glCalls, spyOn } from '../../support/gl-spy.js';
import { allDrawn, mount, mountOne, nextEvent, pause, record, until } from '../../support/page.js';
import { countPixels, pixelAt, screenshot } from '../../support/pixels.js';

const summaryOf = (panel) => panel.shadowRoot.querySelector('p').innerText.replace(/\s+/g, ' ');

const tableOf = (panel) =>
  Object.fromEntries(
    [...panel.shadowRoot.querySelectorAll('tr')].map(({ cells }) => {
      const [name, ...figures] = [...cells].map((cell) => cell.textContent.trim());
      return [name, figures];
    }),
  );

async function mountPanel(attributes = '') {
  const panel = mountOne(`<render-stats ${attributes}></render-stats>`);
  await panel.updateComplete;
  return panel;
}

const SCENE = `${'<club-emblem></club-emblem>'.repeat(3)}<coin-field count="50" paused></coin-field>`;

describe('<render-stats>', () => {
  it('shows zeros, and starts no renderer, on an empty page', async () => {
    const panel = await mountPanel();
    expect(summaryOf(panel)).to.equal('0 elements 0 draws 0.0 ms idle');
    expect(tableOf(panel).Total).to.eql(['0', '0', '0 B', '0 B']);
  });

  it('shows what reached WebGL, for each batch', async () => {
    const [panel, { children }] = [await mountPanel(), mount(SCENE)];
    await allDrawn(children);
    const calls = await glCalls(() => {
      for (const element of children) element.seed = 'another';
      return allDrawn(children);
    });
    await until(() => tableOf(panel).Total[2] === formatBytes(calls.uploadedBytes));
    const { emblem, coins, shared, Total } = tableOf(panel);
    expect([emblem[0], coins[0], Total[0]]).to.eql(['3', '1', '4']);
    expect(Number(Total[1]))
      .to.equal(calls.draws)
      .and.equal(+emblem[1] + +coins[1] + +shared[1]);
    expect(coins[3]).to.equal(formatBytes(stats().batches.coins.gpuBytes)).and.not.equal('0 B');
    expect(summaryOf(panel)).to.include(
      `4 elements ${calls.draws} draws ${stats().frameTime.toFixed(1)} ms`,
    );
  });

  it('gives a rate while something moves, and lets the page idle afterwards', async () => {
    const [panel, field] = [await mountPanel(), mountOne('<coin-field count="5"></coin-field>')];
    await until(() => / [1-9]\d* fps$/.test(summaryOf(panel)));
    field.paused = true;
    await until(() => summaryOf(panel).endsWith('idle'));
    expect(await glCalls(() => pause(1200))).to.include({ draws: 0, frameRequests: 0 });
  });

  it('stops reading once it is removed, and starts again when it is back', async () => {
    const panel = await mountPanel();
    const home = panel.parentElement;
    let readings = 0;
    spyOn(panel, 'requestUpdate', () => readings++);
    panel.remove();
    await pause(700);
    expect(readings).to.equal(0);
    home.append(panel);
    await until(() => readings > 1);
  });

  it('drops the table while it is compact', async () => {
    const panel = await mountPanel('compact');
    expect(tableOf(panel)).to.eql({});
    panel.compact = 'false';
    await panel.updateComplete;
    expect(tableOf(panel)).to.have.property('Total');
  });

  it('writes sizes in binary units', () => {
    const sizes = [0, 1023, 1024, 1536, 300 * 1024, 5 * 2 ** 20, 3 * 2 ** 30].map(formatBytes);
    expect(sizes).to.eql(['0 B', '1023 B', '1.0 KiB', '1.5 KiB', '300 KiB', '5.0 MiB', '3.0 GiB']);
  });

  it("takes the page's colours", async () => {
    const panel = await mountPanel(
      'style="background: #000; font-size: 20px; --render-stats-accent: #f0f"',
    );
    const picture = await screenshot(panel);
    expect(pixelAt(picture, 8, 40)).to.eql([0, 0, 0, 255]);
    expect(countPixels(picture, (red, green, blue) => red + blue - green > 450)).to.be.above(50);
  });

  for (const scheme of ['light', 'dark']) {
    it(`passes an accessibility audit when ${scheme}`, async () => {
      await allDrawn(mount(SCENE).children);
      const { violations } = await axe.run(await mountPanel(`style="color-scheme: ${scheme}"`));
      expect(violations.map(({ id }) => id)).to.eql([]);
    });
  }

  it("works under default-src 'self' with Trusted Types", async () => {
    const frame = mountOne('<iframe src="/test/fixtures/strict.html"></iframe>');
    await nextEvent(frame, 'load');
    const page = frame.contentDocument;
    const violations = record(page, 'securitypolicyviolation');
    const panel = page.createElement('render-stats');
    page.body.append(page.createElement('club-emblem'), panel);
    await until(() => tableOf(panel).emblem?.[0] === '1');
    expect(frame.contentWindow.getComputedStyle(panel).display).to.equal('inline-block');
    expect(violations).to.eql([]);
  });
});
