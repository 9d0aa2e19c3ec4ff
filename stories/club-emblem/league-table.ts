import { html, nothing, render } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { league, type Club } from './clubs.js';
import './league-table.css';

const COLUMNS = {
  rank: '#',
  name: 'Club',
  won: 'Won',
  drawn: 'Drawn',
  lost: 'Lost',
  difference: 'Goals ±',
  points: 'Points',
};
type Column = keyof typeof COLUMNS;

export const form = (club: Club) =>
  club.form.map((result) => html`<span class="result ${result}">${result}</span>`);

const row = (club: Club, own: boolean) => html`
  <tr aria-current=${own}>
    <td>${club.rank}</td>
    <th scope="row">
      <club-emblem
        seed=${club.name}
        code=${club.code ?? nothing}
        alt=""
        loading="eager"
      ></club-emblem
      >${club.name}
    </th>
    <td>${club.won}</td>
    <td>${club.drawn}</td>
    <td>${club.lost}</td>
    <td>${club.difference > 0 ? '+' : ''}${club.difference}</td>
    <td class="points">${club.points}</td>
    <td class="form">${form(club)}</td>
  </tr>
`;

/** A sortable table, with the row of the `own` club picked out. */
export function standings(entrants: readonly Club[], own?: Club): HTMLElement {
  const frame = Object.assign(document.createElement('div'), { className: 'standings' });
  const clubs = [...entrants];
  let sorting = { column: 'rank' as Column, ascending: true };

  function sortBy(column: Column) {
    const natural = column === 'rank' || column === 'name';
    sorting = { column, ascending: column === sorting.column ? !sorting.ascending : natural };
    const sign = sorting.ascending ? 1 : -1;
    clubs.sort((a, b) => sign * (Number(a[column] > b[column]) - Number(a[column] < b[column])));
    show();
  }

  function heading(column: Column) {
    const order = sorting.ascending ? 'ascending' : 'descending';
    return html`<th scope="col" aria-sort=${column === sorting.column ? order : nothing}>
      <button @click=${() => sortBy(column)}>${COLUMNS[column]}</button>
    </th>`;
  }

  function show() {
    const template = html`
      <table class="league">
        <thead>
          <tr>
            ${(Object.keys(COLUMNS) as Column[]).map(heading)}
            <th scope="col" class="form">Form</th>
          </tr>
        </thead>
        <tbody>
          ${repeat(
            clubs,
            ({ name }) => name,
            (club) => row(club, club === own),
          )}
        </tbody>
      </table>
    `;
    render(template, frame);
  }

  show();
  return frame;
}

export function leagueTable() {
  const clubs = league();
  return html`<main class="page">
    <header>
      <div>
        <h1>Grand League</h1>
        <p>${clubs.length} clubs, each with a crest made from its name. Sorting redraws none.</p>
      </div>
      <render-stats compact></render-stats>
    </header>
    ${standings(clubs)}
  </main>`;
}
