<script lang="ts">
  import type { Score, Trial } from '../protocol';

  let { trial }: { trial: Trial } = $props();

  const { overall } = $derived(trial);
  const percent = (share: number) => Math.round(share * 100);
</script>

{#snippet row(name: string, { games, wins, rate, low, high }: Score)}
  <tr>
    <th scope="row">{name}<small>won {wins} of {games}</small></th>
    <td>
      {#if games}<b>{percent(rate)}%</b>{/if}
    </td>
    <td class={['range', { ahead: low > 0.5, behind: high < 0.5 }]}>
      <div aria-hidden="true">
        <i style:left="{low * 100}%" style:width="{(high - low) * 100}%"></i>
        {#if games}<u style:left="{rate * 100}%"></u>{/if}
      </div>
      <small>{percent(low)} to {percent(high)}%</small>
    </td>
  </tr>
{/snippet}

<table>
  <thead class="caption">
    <tr>
      <th scope="col">Against</th>
      <th scope="col">Wins</th>
      <th scope="col" class="range">95% interval</th>
    </tr>
  </thead>
  <tbody>
    {#each trial.starters as score (score.name)}{@render row(score.name, score)}{/each}
  </tbody>
  <tfoot>{@render row('Overall', overall)}</tfoot>
</table>
<p>
  These rates describe play by the {trial.bot} bot. A person may do better or worse, above all with a
  deck that needs planning. The middle line is an even match.
  {#if overall.draws}Draws, which are not wins: {overall.draws}.{/if}
  {#if overall.failed}Games that could not be finished, and are left out: {overall.failed}.{/if}
</p>

<style>
  table {
    width: 100%;
    font-variant-numeric: tabular-nums;
    line-height: 1.15;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 0.3rem 0.25rem;
    text-align: left;
  }
  tfoot {
    border-top: 1px solid var(--line);
  }
  b {
    font: 700 1.25rem var(--font-numbers);
  }
  small {
    display: block;
    font-weight: 500;
    color: var(--ink-dim);
  }
  .range {
    --bar: var(--ink-dim);
    width: 44%;
    text-align: center;
  }
  .ahead {
    --bar: var(--good);
  }
  .behind {
    --bar: var(--bad);
  }
  div {
    position: relative;
    height: 1.1rem;
    background:
      linear-gradient(var(--ink-dim) 0 0) center / 1px 100% no-repeat,
      var(--ground);
  }
  i,
  u {
    position: absolute;
    transition: all 0.4s;
  }
  i {
    inset-block: 30%;
    background: var(--bar);
  }
  u {
    inset-block: 5%;
    width: 4px;
    background: var(--ink);
    translate: -50%;
  }
  p {
    margin: 0;
    font-size: 0.95rem;
    color: var(--ink-dim);
  }
</style>
