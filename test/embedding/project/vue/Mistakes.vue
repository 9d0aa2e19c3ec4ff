<!-- The type check must refuse each line that has a custom tag, and nothing else. -->
<template>
  <coin-field metal="tin" />
  <coin-field count="many" />
  <coin-field coin-size="large" />
  <coin-field :coinSize="true" />
  <coin-field :view="{ zoom: 'near' }" />
  <coin-field @collect="(event) => event.amount" />
  <tile-map :map="{ width: 2 }" />
  <tile-map @tile-click="(event) => event.column" />
  <club-emblem colour="red" />
  <club-emblem @error="(event) => event.reason" />
  <skinned-avatar blendshape-layout="sparse" />
  <skinned-avatar :duration="3" />
  <club-emblems />
</template>
