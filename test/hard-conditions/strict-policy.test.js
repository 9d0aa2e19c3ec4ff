import { expect } from 'chai';
import { allDrawn, mountOne, nextEvent, record, until } from '../support/page.js';
import { expectPictures, referencePictures } from './checks.js';
import { addAllKinds, TAGS } from './kinds.js';

describe("a page under default-src 'self' with Trusted Types", () => {
  let view, page, violations;
  beforeEach(async () => {
    const frame = mountOne(
      '<iframe src="/test/fixtures/strict.html" width="700" height="500"></iframe>',
    );
    await nextEvent(frame, 'load');
    ({ contentWindow: view, contentDocument: page } = frame);
    violations = record(view, 'securitypolicyviolation');
  });

  /** Violations are reported in order, so one made on purpose shows that there was none before it. */
  async function expectNoViolation() {
    expect(() => (page.createElement('p').innerHTML = 'markup')).to.throw();
    await until(() => violations.length > 0);
    expect(violations.map(({ effectiveDirective }) => effectiveDirective)).to.eql([
      'require-trusted-types-for',
    ]);
  }

  it('draws every kind, the editor, blur and a burst, and asks only its own origin', async () => {
    const elements = await addAllKinds(page.body, {}, page);
    const errors = elements.map((element) => record(element, 'error'));
    const editor = page.body.appendChild(page.createElement('emblem-editor'));
    await allDrawn([...elements, editor]);
    expectPictures(elements, await referencePictures());

    for (const element of elements) element.motionBlur = 0.5;
    Object.assign(elements[0], { wave: 1, primaryColor: 'var(--club, teal)' });
    await Promise.all([allDrawn(elements), ...elements.map((element) => element.toBlob())]);
    await elements[1].burst({ to: editor, amount: 2 });
    expect(errors.flat()).to.eql([]);
    await expectNoViolation();
    const requests = view.performance.getEntriesByType('resource');
    expect(requests.length).to.be.above(TAGS.length * 2);
    expect([...new Set(requests.map(({ name }) => new URL(name).origin))]).to.eql([
      location.origin,
    ]);
  });

  it('takes elements from another document', async () => {
    const elements = await addAllKinds(page.body);
    await allDrawn(elements);
    expectPictures(elements, await referencePictures());
    await expectNoViolation();
  });
});
