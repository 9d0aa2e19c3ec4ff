import { html, render } from 'lit';
import { keepFresh } from '../support/readout.js';
import './blendshape-options.css';
import { choice } from './fields.js';
import { SHAPE_NAMES, type Shape } from './mascot/expressions.js';
import { mascot } from './mascots.js';
import { memoryChart } from './memory-chart.js';

const EVERY_SHAPE = SHAPE_NAMES.join(' ');

/** Attribute values. `null` is no attribute. */
const OPTIONS: Record<string, (string | null)[]> = {
  'blendshape-keep': [null, EVERY_SHAPE, 'smile', 'none'],
  'blendshape-normals': [null, 'none'],
  'blendshape-epsilon': [null, '0.001', '0.005'],
  'blendshape-layout': [null, 'split', 'merged'],
};

function createSubject(name: string, colour: string, options: Record<string, string>) {
  const avatar = Object.assign(document.createElement('skinned-avatar'), {
    className: 'spotlit',
    alt: name,
    framing: 'face',
    animationName: 'Idle',
    cameraOrbit: '0deg 86deg 85%',
    cameraControls: true,
    loading: 'eager',
  });
  for (const [option, value] of Object.entries(options)) avatar.setAttribute(option, value);
  void mascot({ detail: 2 }).then((file) => (avatar.src = file));
  return { name, colour, avatar };
}

export function blendshapeOptions(): HTMLElement {
  const page = Object.assign(document.createElement('main'), { className: 'page options' });
  const subjects = [
    createSubject('Fox A', '#f3c64e', { 'blendshape-keep': EVERY_SHAPE }),
    createSubject('Fox B', '#5ad1e6', {
      'blendshape-normals': 'none',
    }),
  ];
  let shape: Shape | null = 'smile';

  /** Every shape is held, so that the clip's own face uploads nothing. */
  function pose() {
    for (const { avatar } of subjects)
      avatar.shapes = Object.fromEntries(
        avatar.availableShapes.map((name) => [name, Number(name === shape)]),
      );
    show();
  }

  function card({ name, colour, avatar }: (typeof subjects)[number]) {
    const set = (option: string, value: string | null) => {
      if (value) avatar.setAttribute(option, value);
      else avatar.removeAttribute(option);
      pose();
    };
    const stripped = shape && avatar.duration > 0 && !avatar.availableShapes.includes(shape);
    return html`<section class="panel subject" aria-label=${name}>
      <h2 style="color: ${colour}">
        ${name} <small>${stripped ? `${shape} is stripped` : ''}</small>
      </h2>
      ${avatar}
      ${Object.entries(OPTIONS).map(([option, values]) =>
        choice(
          option,
          values,
          avatar.getAttribute(option),
          (value) => set(option, value),
          (value) => (value === EVERY_SHAPE ? `all ${SHAPE_NAMES.length}` : (value ?? 'default')),
        ),
      )}
    </section>`;
  }

  function show() {
    const choose = (chosen: typeof shape) => {
      shape = chosen;
      pose();
    };
    const template = html`<header>
        <div>
          <h1>What a face costs</h1>
          <p>
            One model, two sets of options. By default a shape reaches the GPU when it is first
            used.
          </p>
        </div>
        <render-stats compact></render-stats>
      </header>
      ${choice('Shape', [null, ...SHAPE_NAMES], shape, choose, (name) => name ?? 'at rest')}
      <div class="comparison">
        ${subjects.map(card)}
        <section class="panel chart">
          ${memoryChart(subjects.map(({ avatar, ...series }) => ({ ...series, report: avatar.memoryReport() })))}
        </section>
      </div>`;
    render(template, page);
  }

  page.addEventListener('load', pose, { capture: true });
  keepFresh(page, () => {
    show();
  });
  show();
  return page;
}
