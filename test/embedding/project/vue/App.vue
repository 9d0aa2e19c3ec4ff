<script setup lang="ts">
import 'onedraw';
import { onMounted, reactive, ref, useTemplateRef } from 'vue';
import { level } from '../level.js';

const CLOSE_UP = { x: 0, y: 0, zoom: 2 };

const changed = ref(false);
const started = ref(false);
const heard = reactive<Record<string, unknown>>({});
const coins = useTemplateRef('coins');
onMounted(() => (started.value = true));
</script>

<template>
  <main :data-started="started">
    <club-emblem
      pattern="plain"
      symbol="none"
      :primary-color="changed ? 'blue' : 'red'"
      :banner="changed ? 'misspelt' : 'none'"
      @load="(event) => (heard.color = event.currentTarget.primaryColor)"
      @error="heard.error = $event.code"
    >
      <span slot="fallback">Rovers</span>
    </club-emblem>
    <coin-field
      ref="coins"
      :count="20"
      coin-size="40"
      paused
      :pixelated="false"
      :view="changed ? CLOSE_UP : undefined"
      @collect="heard.collected = $event.count"
    />
    <tile-map :map="level" @tile-click="heard.tile = $event.tile" />
    <tile-map src="/files/level.tmx" />
    <skinned-avatar
      v-for="name in ['plain', 'draco', 'meshopt']"
      :key="name"
      :src="`/files/${name}.glb`"
      :camera-controls="changed"
    />
    <p>
      <button id="change" @click="changed = true">Change</button>
      <button id="collect" @click="coins?.collectWithin(0, 0, 9999)">Collect</button>
    </p>
    <output :data-heard="JSON.stringify(heard)" />
  </main>
</template>
