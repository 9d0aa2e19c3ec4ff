/** Puts markup on the page until the test ends, and returns its container. */
export function mount(markup = '') {
  const container = Object.assign(document.createElement('div'), { innerHTML: markup });
  container.dataset.fixture = '';
  document.body.append(container);
  return container;
}

export const mountOne = (markup) => mount(markup).firstElementChild;

before(() => (document.body.style.margin = '0'));

afterEach(() => {
  for (const container of document.querySelectorAll('[data-fixture]')) container.remove();
  scrollTo(0, 0);
});

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export const allDrawn = (elements) =>
  Promise.all([...elements].map((element) => element.drawComplete));

// Taken now, so that tests which count the library's frame requests don't count their own.
const requestFrame = requestAnimationFrame.bind(window);

export async function frames(count = 3) {
  for (let frame = 0; frame < count; frame++) await new Promise(requestFrame);
}

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export async function until(condition) {
  for (let tries = 0; !(await condition()); tries++) {
    if (tries > 1000) throw new Error(`Never came true: ${condition}`);
    await pause(20);
  }
}

export function record(target, type) {
  const events = [];
  target.addEventListener(type, (event) => events.push(event));
  return events;
}

export const nextEvent = (target, type) =>
  new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));

export const rejection = (promise) =>
  promise.then(
    () => Promise.reject(new Error('Expected a rejection.')),
    (error) => error,
  );
