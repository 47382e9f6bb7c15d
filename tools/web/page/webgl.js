// Mends to miniquad's gl.js, whose globals `gl` and `GL` are used here.

/** @returns {boolean} */
export function hasWebGl() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
}

/** @typedef {Record<string, (...values: number[]) => unknown>} Imports */
/** @param {Imports} usual @returns {Imports} replacements for some, and what it lacks */
export function mendedGl(usual) {
  return {
    glDepthMask: (on) => gl.depthMask(Boolean(on)),
    // WebGL 2 takes a depth texture only in a sized format.
    glTexImage2D(target, level, stored, width, height, border, format, type, pixels) {
      const depth = type === gl.FLOAT ? gl.DEPTH_COMPONENT32F : gl.DEPTH_COMPONENT16;
      const sized = stored === gl.DEPTH_COMPONENT ? depth : stored;
      usual.glTexImage2D(target, level, sized, width, height, border, format, type, pixels);
    },
    // The game starts at low quality where the renderer is software, which Chromium masks.
    glGetString(name) {
      const isMasked = name === gl.RENDERER && gl.getParameter(name) === "WebKit WebGL";
      const unmasked = isMasked && gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL;
      return usual.glGetString(unmasked || name);
    },
    // The game's own warning of a broken shader goes to standard error, which a page lacks.
    glCompileShader(id) {
      usual.glCompileShader(id);
      if (!gl.getShaderParameter(GL.shaders[id], gl.COMPILE_STATUS)) console.error(gl.getShaderInfoLog(GL.shaders[id]));
    },
    glLinkProgram(id) {
      usual.glLinkProgram(id);
      if (!gl.getProgramParameter(GL.programs[id], gl.LINK_STATUS)) console.error(gl.getProgramInfoLog(GL.programs[id]));
    },
  };
}
