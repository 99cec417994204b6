<script lang="ts">
  import Dialog from '../ui/Dialog.svelte';

  let open = $state(false);
</script>

<footer>
  Icons from game-icons.net, CC BY 3.0
  <button class="button quiet" onclick={() => (open = true)}>Credits</button>
</footer>

{#if open}
  <Dialog title="Credits" onclose={() => (open = false)}>
    <p>
      The icons in the card art and on the table are by Lorc, Delapouite and the other artists of
      <a href="https://game-icons.net/about.html" rel="noreferrer">game-icons.net</a>. They are used
      under
      <a href="https://creativecommons.org/licenses/by/3.0/" rel="noreferrer">CC BY 3.0</a>,
      recoloured and shaded.
    </p>
    <p>
      The typefaces are Alegreya, Alegreya Sans, Barlow, Cinzel and Oxanium, each under the SIL Open
      Font License. The page is made with Svelte.
    </p>
    <p><a href="/third-party-notices.txt">Their copyright notices and licences</a></p>
  </Dialog>
{/if}

<style>
  footer {
    font-size: 0.9rem;
    color: var(--ink-dim);
    text-align: center;
  }
  .button {
    text-decoration: underline;
  }
  p {
    margin: 0 0 0.8rem;
  }
</style>
