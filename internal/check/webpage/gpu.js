// Runs fragment shaders on raw bytes. No picture passes through an <img> or a
// 2D canvas on its way in or out, so none is premultiplied or colour-managed.

// Undoes the packing of a picture in gallery.go.
async function unpack({ Width: width, Height: height, Packed: packed }) {
  const inflater = new DecompressionStream("deflate");
  const writer = inflater.writable.getWriter(), reader = inflater.readable.getReader();
  writer.write(Uint8Array.from(atob(packed), (c) => c.charCodeAt(0)));
  writer.close();
  const stride = 4 * width, bytes = new Uint8Array(stride * height);
  for (let at = 0; at < bytes.length; ) {
    const { value } = await reader.read();
    bytes.set(value, at);
    at += value.length;
  }
  for (let at = stride; at < bytes.length; at++) bytes[at] += bytes[at - stride];
  return { width, height, bytes };
}

class GPU {
  #gl = document.createElement("canvas").getContext("webgl2");
  #programs = new Map();
  #textures = new Map();
  #vertex;
  #pictures;

  constructor(vertex, pictures) {
    const gl = this.#gl;
    if (!gl) throw new Error("This browser has no WebGL 2, or has it turned off.");
    this.#vertex = vertex;
    this.#pictures = pictures;
    gl.disable(gl.DITHER);
    gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
    gl.bindRenderbuffer(gl.RENDERBUFFER, gl.createRenderbuffer());
    gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, gl.getParameter(gl.RENDERBUFFER_BINDING));
  }

  get name() {
    const unmasked = this.#gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL;
    return this.#gl.getParameter(unmasked ?? this.#gl.RENDERER);
  }

  // Returns the bytes that a fragment shader draws, top row first.
  draw(source, inputs, { width, height }) {
    const gl = this.#gl, program = this.#program(source);
    gl.useProgram(program);
    this.#setUniforms(program, inputs);
    gl.renderbufferStorage(gl.RENDERBUFFER, gl.RGBA8, width, height);
    gl.viewport(0, 0, width, height);
    gl.drawArrays(gl.TRIANGLES, 0, 3);

    const stride = 4 * width, read = new Uint8Array(stride * height), upright = new Uint8ClampedArray(read.length);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, read);
    const error = gl.getError();
    if (error) throw new Error(`WebGL failed with error 0x${error.toString(16)}.`);
    for (let y = 0; y < height; y++) upright.set(read.subarray(y * stride, (y + 1) * stride), (height - 1 - y) * stride);
    return upright;
  }

  #program(source) {
    if (this.#programs.has(source)) return this.#programs.get(source);
    const gl = this.#gl, program = gl.createProgram();
    for (const [kind, text] of [[gl.VERTEX_SHADER, this.#vertex], [gl.FRAGMENT_SHADER, source]]) {
      const shader = gl.createShader(kind);
      gl.shaderSource(shader, text);
      gl.compileShader(shader);
      if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) throw new Error(gl.getShaderInfoLog(shader));
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Error(gl.getProgramInfoLog(program));
    this.#programs.set(source, program);
    return program;
  }

  #setUniforms(program, inputs) {
    const gl = this.#gl;
    let unit = 0;
    for (let i = 0; i < gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS); i++) {
      const { name, type } = gl.getActiveUniform(program, i), location = gl.getUniformLocation(program, name);
      const value = [0, 1, 2, 3].map((n) => inputs[`${name}/${n}`]).filter((v) => v !== undefined);
      if (value.length === 0) throw new Error(`The uniform ${name} has no value.`);
      if (type === gl.SAMPLER_2D) {
        gl.activeTexture(gl.TEXTURE0 + unit);
        this.#bind(value[0]);
        gl.uniform1i(location, unit++);
      } else {
        const float = [gl.FLOAT, gl.FLOAT_VEC2, gl.FLOAT_VEC3, gl.FLOAT_VEC4].includes(type);
        gl[`uniform${value.length}${float ? "f" : "i"}v`](location, value);
      }
    }
  }

  #bind(number) {
    const gl = this.#gl;
    if (this.#textures.has(number)) return gl.bindTexture(gl.TEXTURE_2D, this.#textures.get(number));
    const { width, height, bytes } = this.#pictures[number];
    this.#textures.set(number, gl.createTexture());
    gl.bindTexture(gl.TEXTURE_2D, this.#textures.get(number));
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
  }
}
