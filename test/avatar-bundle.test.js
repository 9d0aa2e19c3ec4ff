import { expect } from 'chai';
import { Gltf } from './components/skinned-avatar/gltf.js';
import { mountOne } from './support/page.js';
import { fetchedCode, gzippedSize } from './support/fetched-code.js';

describe("the built bundle's avatar", () => {
  const show = (gltf) =>
    Object.assign(mountOne('<skinned-avatar></skinned-avatar>'), { src: gltf.glb }).drawComplete;
  const hasVrmCode = async () => {
    const texts = await Promise.all(fetchedCode().map(async (url) => (await fetch(url)).text()));
    return texts.some((text) => /VRMC_springBone|shadingToony/.test(text));
  };

  it('takes at most 145 kB gzipped for a plain GLB, and fetches VRM code only for a VRM', async () => {
    await import('/dist/cdn/skinned-avatar.js');
    const gltf = new Gltf();
    gltf.show([gltf.sheet()]);
    await show(gltf);
    expect(await gzippedSize(fetchedCode())).to.be.within(50_000, 145_000);
    expect(await hasVrmCode()).to.equal(false);
    gltf.json.extensions = { VRMC_vrm: {} };
    await show(gltf);
    expect(await hasVrmCode()).to.equal(true);
  });
});
