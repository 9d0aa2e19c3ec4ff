/** gl-matrix's index holds each module whole, so bundlers can only trim those that are imported by path. */
declare module 'gl-matrix/esm/mat4.js' {
  import { mat4 } from 'gl-matrix';
  export = mat4;
}

declare module 'gl-matrix/esm/quat.js' {
  import { quat } from 'gl-matrix';
  export = quat;
}

declare module 'gl-matrix/esm/vec3.js' {
  import { vec3 } from 'gl-matrix';
  export = vec3;
}
