import { html, render } from 'lit';
import type { MotionMode } from '../../components/index.js';
import '../skinned-avatar/avatars.css';
import { choice } from '../skinned-avatar/fields.js';
import { everyFrame, prefersStillness } from '../support/every-frame.js';
import './motion.css';
import { SUBJECTS } from './subjects.js';

const MODES: MotionMode[] = ['off', 'camera', 'auto', 'always', 'zero'];
const VIEWS = {
  Picture: {
    motionBlur: 0,
    debugView: 'none',
    key: 'Writing vectors leaves the picture as it is.',
  },
  Blur: {
    motionBlur: 1,
    debugView: 'none',
    key: 'With motion-blur="1", what has a vector smears.',
  },
  Vectors: {
    motionBlur: 0,
    debugView: 'motion',
    key: 'With debug-view="motion", hue is direction and grey is still.',
  },
} as const;
type View = keyof typeof VIEWS;

export function motionModes(): HTMLElement {
  const page = Object.assign(document.createElement('main'), { className: 'page motion' });
  const rows = SUBJECTS.map((subject) => ({ ...subject, cast: MODES.map(() => subject.create()) }));
  const everyone = rows.flatMap(({ cast }) => cast);
  let playing = !prefersStillness();
  let view: View = 'Vectors';
  let time = 0;

  // Every element is paused and follows this one clock, so that the columns move in step.
  for (const { cast } of rows)
    cast.forEach(({ element }, at) =>
      Object.assign(element, { motionVectors: MODES[at], paused: true }),
    );

  function pose() {
    for (const performer of everyone) {
      performer.element.currentTime = time;
      performer.pose(time);
    }
  }

  function show(chosen: View) {
    view = chosen;
    const { key, ...options } = VIEWS[view];
    for (const { element } of everyone) Object.assign(element, options);
    const template = html`<header>
        <div>
          <h1>Motion vectors</h1>
          <p>${key}</p>
        </div>
        <div class="row">
          ${choice('Show', Object.keys(VIEWS) as View[], view, show)}
          <button @click=${toggle}>${playing ? 'Pause' : 'Play'}</button>
        </div>
      </header>
      ${rows.map(
        ({ title, summary, cast }) =>
          html`<section>
            <div>
              <h2>${title}</h2>
              <p>${summary}</p>
            </div>
            <div class="cards">
              ${cast.map(
                ({ element }, at) =>
                  html`<figure>
                    ${element}
                    <figcaption>${MODES[at]}</figcaption>
                  </figure>`,
              )}
            </div>
          </section>`,
      )}`;
    render(template, page);
  }

  function toggle() {
    playing = !playing;
    show(view);
  }

  show(view);
  page.addEventListener('load', pose, { capture: true, once: true });
  everyFrame(page, (seconds) => {
    if (!playing) return;
    time += seconds;
    pose();
  });
  return page;
}
