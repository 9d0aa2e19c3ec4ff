import { html, nothing, render } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { frameReadout } from '../support/readout.js';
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

const row = (club: Club) => html`
  <tr>
    <td>${club.rank}</td>
    <th scope="row">
      <club-emblem seed=${club.name} alt="" loading="eager"></club-emblem>${club.name}
    </th>
    <td>${club.won}</td>
    <td>${club.drawn}</td>
    <td>${club.lost}</td>
    <td>${club.difference > 0 ? '+' : ''}${club.difference}</td>
    <td class="points">${club.points}</td>
    <td class="form">${club.form.map((result) => html`<span class=${result}>${result}</span>`)}</td>
  </tr>
`;

export function leagueTable(): HTMLElement {
  const page = Object.assign(document.createElement('main'), { className: 'page' });
  const readout = frameReadout();
  const clubs = league();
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
      <header>
        <div>
          <h1>Grand League</h1>
          <p>${clubs.length} clubs, each with a crest made from its name. Sorting redraws none.</p>
        </div>
        ${readout.element}
      </header>
      <table class="league" @load=${readout.onLoad}>
        <thead>
          <tr>
            ${(Object.keys(COLUMNS) as Column[]).map(heading)}
            <th scope="col" class="form">Form</th>
          </tr>
        </thead>
        <tbody>
          ${repeat(clubs, ({ name }) => name, row)}
        </tbody>
      </table>
    `;
    render(template, page);
  }

  show();
  return page;
}
