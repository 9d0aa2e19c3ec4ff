/** Makes one kind of canvas give no WebGL2 context. */
export function refuseWebGl({ prototype }) {
  const { getContext } = prototype;
  prototype.getContext = function (type, options) {
    return type === 'webgl2' ? null : getContext.call(this, type, options);
  };
}
