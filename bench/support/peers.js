export const [WIDTH, HEIGHT] = [1024, 768];

/** A transparent Pixi canvas on the page, which draws only when asked. */
export async function startPixi() {
  const pixi = await import('pixi.js');
  const renderer = new pixi.WebGLRenderer();
  await renderer.init({ width: WIDTH, height: HEIGHT, backgroundAlpha: 0 });
  document.body.append(renderer.canvas);
  return { pixi, renderer };
}

/** A transparent Phaser game with its own loop stopped, and a function that steps it. */
export async function startPhaser(config = {}) {
  const Phaser = await import('phaser');
  const scene = await new Promise((resolve) => {
    new Phaser.Game({
      type: Phaser.WEBGL,
      width: WIDTH,
      height: HEIGHT,
      transparent: true,
      banner: false,
      audio: { noAudio: true },
      antialiasGL: false,
      ...config,
      scene: {
        create() {
          // Its loop starts after this returns.
          setTimeout(resolve, 0, this);
        },
      },
    });
  });
  scene.game.loop.stop();
  return { scene, step: (seconds) => scene.game.step(seconds * 1000, 1000 / 60) };
}
