import { build } from 'vite';

for (const [name, input] of Object.entries({
  app: 'vue/client.js',
  emblems: 'pages/emblems.js',
  avatar: 'pages/avatar.js',
})) {
  const outDir = `out/vite/${name}`;
  const rolldownOptions = { input, output: { entryFileNames: 'main.js' } };
  await build({ base: `/${outDir}/`, logLevel: 'warn', build: { outDir, rolldownOptions } });
}

await build({
  logLevel: 'warn',
  build: { ssr: 'vue/server.js', outDir: 'out/vite', emptyOutDir: false },
});
