import { expect } from 'chai';
import fc from 'fast-check';
import { MeshoptEncoder } from 'meshoptimizer/encoder';
import '../../../components/skinned-avatar/register.ts';
import { freshUrl, paintedBlob, serve, tally } from '../../support/files.js';
import {
  allDrawn,
  mountOne,
  nextEvent,
  record,
  rejection,
  times,
  until,
} from '../../support/page.js';
import {
  countPixels,
  decode,
  difference,
  pictureOf,
  pixelAt,
  screenshot,
} from '../../support/pixels.js';
import { drawnAvatar, FRONT, Gltf, inkBox, mountAvatar, slider } from './models.js';

const SQUARE = { left: 40, top: 40, right: 60, bottom: 60 };
const filled = (side, color, type) =>
  paintedBlob(
    side,
    side,
    (context) => {
      context.fillStyle = color;
      context.fillRect(0, 0, side, side);
    },
    type,
  );

function changed(change, gltf = slider()) {
  change(gltf.json, gltf);
  return gltf;
}
const asText = (gltf, uri) =>
  JSON.stringify(changed(({ buffers }) => (buffers[0].uri = uri), gltf).json);
const dataUri = (blob) =>
  new Promise((resolve) =>
    Object.assign(new FileReader(), {
      onload: ({ target }) => resolve(target.result),
    }).readAsDataURL(blob),
  );

async function meshoptSlider() {
  await MeshoptEncoder.ready;
  const positions = Int16Array.from(
    [-1, -1, 0, 0, 1, -1, 0, 0, -1, 1, 0, 0, 1, 1, 0, 0],
    (part) => part * 32767,
  );
  const packed = MeshoptEncoder.encodeGltfBuffer(
    new Uint8Array(positions.buffer),
    4,
    8,
    'ATTRIBUTES',
  );
  return changed((json, gltf) => {
    const EXT_meshopt_compression = {
      ...json.bufferViews[gltf.view(packed.slice())],
      count: 4,
      byteStride: 8,
      mode: 'ATTRIBUTES',
    };
    const view = {
      buffer: gltf.add('buffers', { byteLength: 32 }),
      byteLength: 32,
      byteStride: 8,
      extensions: { EXT_meshopt_compression },
    };
    json.accessors[0] = {
      bufferView: gltf.add('bufferViews', view),
      componentType: 5122,
      normalized: true,
      count: 4,
      type: 'VEC3',
    };
    json.extensionsRequired = ['EXT_meshopt_compression', 'KHR_mesh_quantization'];
  });
}

describe('<skinned-avatar> loading', () => {
  const forms = {
    'a .gltf with a byte-order mark, CRLF and a data URI': async () =>
      new Blob([
        '\ufeff\r\n',
        asText(slider(), await dataUri(slider().bin)).replaceAll(',"', ',\r\n"'),
      ]),
    'a .gltf whose buffer has an escaped name': async () => {
      const url = freshUrl('a.gltf');
      await serve(url.replace('a.gltf', 'my%20data%25.bin'), slider().bin);
      return serve(url, new Blob([asText(slider(), 'my%20data%.bin')]));
    },
    'quantized, meshopt-compressed positions': meshoptSlider,
    'a sparse accessor': () =>
      changed((json, gltf) => {
        const indices = { bufferView: gltf.view(Uint8Array.of(0, 1, 2, 3)), componentType: 5121 };
        const sparse = { count: 4, indices, values: { bufferView: json.accessors[0].bufferView } };
        Object.assign(json.accessors[0], { bufferView: undefined, sparse });
      }),
    'a node with a matrix': () =>
      changed(
        ({ nodes }) =>
          (nodes[0] = { mesh: 0, matrix: [0, 0.4, 0, 0, -0.4, 0, 0, 0, 0, 0, 0.4, 0, 0, 0, 0, 1] }),
      ),
    'no scene': () => changed((json) => delete json.scenes),
  };
  for (const [name, make] of Object.entries(forms)) {
    it(`reads ${name}`, async () => {
      expect(inkBox(pictureOf(await drawnAvatar(await make(), { view: FRONT })))).to.eql(SQUARE);
    });
  }

  it('reaches the files beside a Blob only through resolveFile', async () => {
    const avatar = mountAvatar(new Blob([asText(slider(), 'bin/data.bin')]), { view: FRONT });
    expect((await rejection(avatar.drawComplete)).message).to.match(/bin\/data.bin.*resolveFile/);
    avatar.resolveFile = (path) => path === 'bin/data.bin' && slider().bin;
    await avatar.drawComplete;
    expect(inkBox(pictureOf(avatar))).to.eql(SQUARE);
  });

  it('reads WebP, scales an oversize texture down, and draws round a damaged one', async () => {
    const gltf = new Gltf();
    const [webp, damaged] = [
      await gltf.texture(await filled(512, '#0f0', 'image/webp')),
      await gltf.texture(new Blob(['?'])),
    ];
    gltf.json.textures[webp] = { extensions: { EXT_texture_webp: { source: 0 } } };
    for (const index of [webp, damaged]) {
      const material = gltf.unlit([], { pbrMetallicRoughness: { baseColorTexture: { index } } });
      gltf.show([gltf.sheet({ material })], { translation: [index * 2 - 1, 0, 0] });
    }
    const avatar = mountAvatar(gltf, { view: FRONT, limits: { textureSize: 16 } });
    const errors = record(avatar, 'error');
    await avatar.drawComplete;
    expect(pixelAt(pictureOf(avatar), 25, 50).map((part) => part > 245)).to.eql([
      false,
      true,
      false,
      true,
    ]);
    expect(pixelAt(pictureOf(avatar), 75, 50)).to.eql([255, 255, 255, 255]);
    expect(avatar.memoryReport().parts.textures.bytes).to.equal(341 * 4);
    expect(errors).to.have.length(1);
    expect(errors[0]).to.include({ code: 'invalid-image', fatal: false });
  });

  const refusals = [
    [
      'invalid-file',
      /model.glb.*cut short/,
      () => new File([slider().glb.slice(0, -9)], 'model.glb'),
    ],
    ['invalid-file', /cut short/, () => new Blob(['{"asset": {'])],
    ['invalid-file', /HTML page/, () => new Blob(['<!DOCTYPE html><p>Not found'])],
    ['invalid-file', /empty/, () => new Blob([])],
    ['invalid-file', /glTF "1.0"/, () => changed(({ asset }) => (asset.version = '1.0'))],
    ['invalid-file', /no mesh/, () => changed(({ nodes }) => delete nodes[0].mesh)],
    ['invalid-file', /own ancestors/, () => changed(({ nodes }) => (nodes[0].children = [0]))],
    ['invalid-file', /materials\[0\]/, () => changed((json) => delete json.materials)],
    [
      'invalid-file',
      /accessors\[0\] runs past/,
      () => changed(({ accessors }) => (accessors[0].byteOffset = 4)),
    ],
    [
      'invalid-file',
      /past the last vertex/,
      () =>
        changed(
          ({ meshes }, gltf) =>
            (meshes[0].primitives[0].indices = gltf.accessor(Uint8Array.of(0, 1, 4), 1)),
        ),
    ],
    [
      'fetch-failed',
      /lost.bin.*404/,
      () => serve(freshUrl('a.gltf'), new Blob([asText(slider(), 'lost.bin')])),
    ],
    [
      'unsupported-extension',
      /KHR_texture_basisu/,
      () => changed((json) => (json.extensionsRequired = ['KHR_texture_basisu'])),
    ],
    ['too-large', /2 triangles.*limits.triangles/, slider, { triangles: 1 }],
    [
      'too-large',
      /1,600,000.*Simplify/,
      () =>
        changed(({ accessors }) =>
          Object.assign(accessors.at(-1), { bufferView: undefined, count: 4e7 }),
        ),
      { bytes: 1e5 },
    ],
    ['too-large', /limit of 100 bytes/, slider, '{"bytes": 100}'],
    [
      'too-large',
      /4,000,000,000 vertices/,
      () => changed(({ accessors }) => (accessors[0].count = 4e9)),
    ],
    ['too-large', /unpacked/, () => changed(({ accessors }) => (accessors.at(-1).count = 4e9))],
  ];
  for (const [code, message, make, limits] of refusals) {
    it(`refuses with ${code}: ${message.source}`, async () => {
      const avatar = mountAvatar(await make(), { limits });
      const errors = record(avatar, 'error');
      expect((await rejection(avatar.drawComplete)).message).to.match(message);
      expect(errors.map(({ code, fatal }) => [code, fatal])).to.eql([[code, true]]);
    });
  }

  it('draws or refuses a file with any one value changed, and leaves its neighbour alone', async () => {
    const neighbour = await drawnAvatar(slider(), { view: FRONT });
    const places = (value) =>
      Object.keys(value).flatMap((key) => [
        [value, key],
        ...(typeof value[key] === 'object' && value[key] ? places(value[key]) : []),
      ]);
    const change = fc.tuple(fc.nat(), fc.constantFrom(null, -1, 0, 1, 7, 1e12, 0.5, 'x', [], {}));
    const avatar = mountAvatar(null, { autoplay: true, shapes: 'wide:1' });
    for (const [where, value] of fc.sample(change, { seed: 9, numRuns: 120 })) {
      const { json, chunks } = slider();
      const [holder, key] = places(json)[where % places(json).length];
      holder[key] = value;
      avatar.src = Object.assign(new Gltf(), { json, chunks }).glb;
      neighbour.exposure = 1;
      const code = await avatar.drawComplete.then(
        () => 'drawn',
        ({ code }) => code,
      );
      expect(code, `${key}: ${JSON.stringify(value)}`).to.be.oneOf([
        'drawn',
        'invalid-file',
        'too-large',
      ]);
      expect(inkBox(pictureOf(neighbour))).to.eql(SQUARE);
    }
  });

  it('shares one download, and shows a poster and a bar until the model is there', async () => {
    const [src, poster] = [
      await serve(freshUrl('a.glb'), slider().glb, 1500),
      await serve(freshUrl('a.png'), await filled(8, '#00f')),
    ];
    const avatars = times(3, () => mountAvatar(src, { poster, view: FRONT }));
    avatars[0].style.setProperty('--progress-bar-color', '#0f0');
    const events = ['progress', 'load'].map((type) => record(avatars[0], type));
    const count = async (matches) => countPixels(await screenshot(avatars[0]), matches);
    const [isBlue, isGreen] = [
      (red, _, blue) => blue - red > 200,
      (red, green) => green - red > 100,
    ];
    await until(async () => (await count(isBlue)) > 9000);
    expect(await count(isGreen)).to.be.above(3);
    await allDrawn(avatars);
    expect([await count(isBlue), await count(isGreen), (await tally(src)).requests]).to.eql([
      0, 0, 1,
    ]);
    expect(events[0].at(-1)).to.include({ loaded: slider().glb.size, total: slider().glb.size });
    expect(events[1]).to.have.length(1);
  });

  it('shows the last src that was set, and each toBlob() its own', async () => {
    const avatar = await drawnAvatar(slider(), { view: FRONT });
    const before = pictureOf(avatar);
    const blob = avatar.toBlob();
    avatar.src = await serve(freshUrl('slow.glb'), slider().glb, 200);
    void avatar.drawComplete;
    avatar.src = changed(({ nodes }) => delete nodes[0].scale).glb;
    await avatar.drawComplete;
    expect(inkBox(pictureOf(avatar)).left).to.equal(25);
    expect(difference(before, await decode(await blob)).worst).to.equal(0);
  });

  it("draws under default-src 'self', and says what a decoder would need", async () => {
    const frame = mountOne('<iframe src="/test/fixtures/strict.html"></iframe>');
    await nextEvent(frame, 'load');
    const avatar = frame.contentDocument.body.appendChild(
      frame.contentDocument.createElement('skinned-avatar'),
    );
    avatar.src = await serve(
      freshUrl('a.gltf'),
      new Blob([asText(slider(), await dataUri(slider().bin))]),
    );
    await avatar.drawComplete;
    avatar.src = await serve(freshUrl('a.glb'), (await meshoptSlider()).glb);
    expect((await rejection(avatar.drawComplete)).message).to.match(/meshopt.*wasm-unsafe-eval/);
  });
});

describe('a loaded model', () => {
  it('is fetched once more, and still shared, when its elements all reload', async () => {
    const src = await serve(freshUrl('a.glb'), slider().glb);
    const avatars = times(3, () => mountAvatar(slider(), { src }));
    for (const requests of [1, 2, 3]) {
      await allDrawn(avatars);
      expect(await tally(src)).to.include({ requests });
      expect(avatars[0].memoryReport().parts.vertices.shared).to.equal(true);
      for (const avatar of avatars) avatar.reload();
    }
  });

  it('is in a toBlob() from just before src is removed, and is then freed', async () => {
    const avatar = await drawnAvatar(slider(), { view: FRONT });
    const file = avatar.toBlob();
    avatar.src = null;
    expect(inkBox(await decode(await file))).to.eql(SQUARE);
    await until(() => avatar.memoryReport().totalBytes === 0);
  });
});
