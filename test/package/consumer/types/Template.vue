<script setup lang="ts">
import 'navdeck/vue';

const take = (value: number) => value;
</script>

<template>
  <nav-sim
    class="wide"
    seed="random"
    max-speed="200"
    :turn-rate="90"
    @nav-waypoint="take($event.detail.index)"
  >
    <nav-map trail="30" :words="{ name: 'Karte' }" @click="take($event.clientX)" />
    <asteroid-field :count.attr="undefined" />
  </nav-sim>

  <!-- @vue-expect-error not a kind of edge -->
  <nav-sim edges="bounce" />
  <!-- @vue-expect-error not a number -->
  <nav-sim max-speed="fast" />
  <!-- @vue-expect-error this event has no heading -->
  <nav-map @nav-position-change="take($event.detail.heading)" />
</template>
