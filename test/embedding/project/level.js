/** The same map as files/level.tmx. */
export const level = {
  width: 2,
  height: 2,
  tileWidth: 16,
  tileHeight: 16,
  tilesets: [{ image: '/files/tiles.svg' }],
  layers: [{ data: [1, 2, 2, 2] }],
};
