import { html, render } from 'lit';
import type { OnedrawErrorEvent } from '../../components/index.js';
import { choice } from '../skinned-avatar/fields.js';
import { licenceCard } from './licence-card.js';
import { say } from './speech.js';
import { vrmMascotFile } from './vrm-mascot.js';

const MOODS = ['happy', 'angry', 'sad', 'relaxed', 'surprised'];
const AT_EASE = 'At ease';

export function dressingRoom(): HTMLElement {
  const page = Object.assign(document.createElement('main'), { className: 'page' });
  const avatar = Object.assign(document.createElement('skinned-avatar'), {
    className: 'stage sunny',
    cameraControls: true,
    cameraOrbit: '15deg 85deg 100%',
    lookAt: 'pointer',
    animationName: 'Idle',
    autoplay: true,
  });
  let mood = 'none';
  let problem = '';

  function change(changes: object) {
    Object.assign(avatar, changes);
    problem = '';
    show();
  }

  function open({ target }: Event) {
    const [file] = (target as HTMLInputElement).files ?? [];
    if (!file) return;
    mood = 'none';
    const source = /\.vrma$/i.test(file.name) ? { animationSrc: file } : { src: file };
    change({ ...source, shapes: null, animationName: null, autoplay: true });
    avatar.drawComplete.then(show, show);
  }

  function speak(event: SubmitEvent) {
    event.preventDefault();
    say(avatar, new FormData(event.target as HTMLFormElement).get('line') as string);
  }

  function show() {
    const clips = avatar.availableAnimations;
    const clip = avatar.animationName || (avatar.autoplay && clips[0]) || AT_EASE;
    const moods = MOODS.filter((name) => avatar.availableShapes.includes(name));
    const template = html`
      <header>
        <div>
          <h1>A VRM avatar</h1>
          <p>Toon shading, ears and a tail on springs, and eyes that follow your pointer.</p>
        </div>
        <label class="opener"
          >Open a .vrm or .vrma <input type="file" accept=".vrm,.vrma" @change=${open}
        /></label>
      </header>
      <div class="problems" role="alert">${problem && html`<p>${problem}</p>`}</div>
      <div class="studio">
        ${avatar}
        <aside class="panel rig">
          ${choice('Expression', ['none', ...moods], mood, (name) => {
            mood = name;
            change({ shapes: name === 'none' ? null : { [name]: 1 } });
          })}
          ${choice('Clip', [AT_EASE, ...clips], clip, (name) =>
            change(
              name === AT_EASE
                ? { autoplay: false, animationName: null, animationSrc: null }
                : { autoplay: true, animationName: name },
            ),
          )}
          ${choice('Look at', ['pointer', 'camera', 'auto'], avatar.lookAt, (lookAt) => change({ lookAt }))}
          ${choice('Framing', ['body', 'bust', 'face'], avatar.framing, (framing) => change({ framing }))}
          <form class="speech" @submit=${speak}>
            <input
              name="line"
              aria-label="A line to say"
              maxlength="200"
              value="Hello! Are you on our team?"
            />
            <button>Say it</button>
          </form>
          ${licenceCard(avatar)}
        </aside>
      </div>
    `;
    render(template, page);
  }

  avatar.addEventListener('load', show);
  avatar.addEventListener('error', (event) => {
    problem = (event as unknown as OnedrawErrorEvent).message;
    show();
  });
  void vrmMascotFile({ detail: 2 }).then((src) => change({ src }));
  show();
  return page;
}
