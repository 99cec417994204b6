// Sorting and filtering for the card table, which is complete without them.
const filters = document.querySelector('.filters');
const [search, onlyFindings] = filters.querySelectorAll('input');
const table = document.querySelector('table.cards');
const headings = [...table.tHead.rows[0].cells];
const rows = [...table.tBodies[0].rows];

const plain = (text) => text.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('\u2019', "'").toLowerCase();

function filter() {
  const words = plain(search.value).split(/\s+/);
  for (const row of rows) {
    const text = plain(row.cells[0].textContent);
    const unwanted = onlyFindings.checked && !row.querySelector('.tag');
    row.hidden = unwanted || !words.every((word) => text.includes(word));
  }
  const shown = rows.filter((row) => !row.hidden).length;
  filters.querySelector('output').value = `${shown} of ${rows.length} cards`;
}

function sortBy(heading) {
  const column = heading.cellIndex;
  const order = heading.getAttribute('aria-sort');
  const ascending = order ? order === 'descending' : column === 0;
  for (const each of headings) each.removeAttribute('aria-sort');
  heading.setAttribute('aria-sort', ascending ? 'ascending' : 'descending');

  const key = (row) => row.cells[column].dataset.key;
  const compare = column === 0 ? new Intl.Collator('en', { numeric: true }).compare : (a, b) => a - b;
  const known = rows.filter(key).sort((a, b) => (ascending ? 1 : -1) * compare(key(a), key(b)));
  table.tBodies[0].append(...known, ...rows.filter((row) => !key(row)));
}

for (const heading of headings) {
  const button = document.createElement('button');
  button.append(...heading.childNodes);
  button.addEventListener('click', () => sortBy(heading));
  heading.append(button);
}
filters.addEventListener('input', filter);
filters.hidden = false;
filter();
