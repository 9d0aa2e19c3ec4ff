declare module 'draco3dgltf/draco_decoder_gltf_nodejs.js' {
  const create: import('draco3dgltf').DracoDecoderModule;
  export default create;
}

declare module 'draco3dgltf/draco_decoder_gltf.wasm?inline' {
  const dataUrl: string;
  export default dataUrl;
}
