<script lang="ts">
  import 'onedraw';
  import type { CoinField } from 'onedraw';
  import { onMount } from 'svelte';
  import { level } from '../level.js';

  const CLOSE_UP = { x: 0, y: 0, zoom: 2 };

  let changed = $state(false);
  let started = $state(false);
  const heard: Record<string, unknown> = $state({});
  let coins: CoinField;
  onMount(() => (started = true));
</script>

<main data-started={started}>
  <club-emblem
    pattern="plain"
    symbol="none"
    primary-color={changed ? 'blue' : 'red'}
    banner={changed ? 'misspelt' : 'none'}
    onload={(event) => (heard.color = event.currentTarget.primaryColor)}
    onerror={(event) => (heard.error = event.code)}
  >
    <span slot="fallback">Rovers</span>
  </club-emblem>
  <coin-field
    bind:this={coins}
    count={20}
    coin-size="40"
    paused
    pixelated={false}
    view={changed ? CLOSE_UP : undefined}
    oncollect={(event) => (heard.collected = event.count)}
  ></coin-field>
  <tile-map map={level} ontile-click={(event) => (heard.tile = event.tile)}></tile-map>
  <tile-map src="/files/level.tmx"></tile-map>
  {#each ['plain', 'draco', 'meshopt'] as name (name)}
    <skinned-avatar src="/files/{name}.glb" cameraControls={changed}></skinned-avatar>
  {/each}
  <p>
    <button id="change" onclick={() => (changed = true)}>Change</button>
    <button id="collect" onclick={() => coins.collectWithin(0, 0, 9999)}>Collect</button>
  </p>
  <output data-heard={JSON.stringify(heard)}></output>
</main>
