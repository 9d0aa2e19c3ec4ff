/** What an avatar needs only once it has a file. It is fetched along with the batch. */
export { GltfFile } from './gltf/gltf-file.js';
export { readModel } from './gltf/read-model.js';
export { avatarMovement } from './movement.js';
export { Performer } from './performer.js';
