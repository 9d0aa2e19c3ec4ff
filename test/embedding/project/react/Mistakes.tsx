/** The type check must refuse each line that has a tag, and nothing else. */
export const mistakes = [
  <coin-field metal="tin" />,
  <coin-field count="many" />,
  <coin-field coin-size="large" />,
  <coin-field coinSize={true} />,
  <coin-field view={{ zoom: 'near' }} />,
  <coin-field oncollect={(event) => event.amount} />,
  <tile-map map={{ width: 2 }} />,
  <tile-map ontile-click={(event) => event.column} />,
  <club-emblem colour="red" />,
  <club-emblem onerror={(event) => event.reason} />,
  <club-emblem onLoad={() => {}} />,
  <skinned-avatar blendshape-layout="sparse" />,
  <skinned-avatar blendshape-keep={['smile']} />,
  <skinned-avatar duration={3} />,
  <club-emblems />,
];
