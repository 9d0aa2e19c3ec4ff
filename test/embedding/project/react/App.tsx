import 'onedraw';
import type { CoinField } from 'onedraw';
import { useEffect, useRef, useState } from 'react';
import { level } from '../level.js';

const CLOSE_UP = { x: 0, y: 0, zoom: 2 };

export function App() {
  const [changed, setChanged] = useState(false);
  const [heard, setHeard] = useState({});
  const [started, setStarted] = useState(false);
  const hear = (news: object) => setHeard((before) => ({ ...before, ...news }));
  const coins = useRef<CoinField>(null);
  useEffect(() => setStarted(true), []);

  return (
    <main data-started={started}>
      <club-emblem
        pattern="plain"
        symbol="none"
        primary-color={changed ? 'blue' : 'red'}
        banner={changed ? 'misspelt' : 'none'}
        onload={(event) => hear({ color: event.currentTarget.primaryColor })}
        onerror={(event) => hear({ error: event.code })}
      >
        <span slot="fallback">Rovers</span>
      </club-emblem>
      <coin-field
        ref={coins}
        count={20}
        coin-size="40"
        paused
        pixelated={false}
        view={changed ? CLOSE_UP : undefined}
        oncollect={(event) => hear({ collected: event.count })}
      />
      <tile-map map={started ? level : null} ontile-click={(event) => hear({ tile: event.tile })} />
      <tile-map src="/files/level.tmx" />
      {['plain', 'draco', 'meshopt'].map((name) => (
        <skinned-avatar key={name} src={`/files/${name}.glb`} cameraControls={changed} />
      ))}
      <p>
        <button id="change" onClick={() => setChanged(true)}>
          Change
        </button>
        <button id="collect" onClick={() => coins.current?.collectWithin(0, 0, 9999)}>
          Collect
        </button>
      </p>
      <output data-heard={JSON.stringify(heard)} />
    </main>
  );
}
