// Runs shaders in WebGL 2. One context serves the page, and is replaced if it is lost.

class CompileError extends Error {}
class LostError extends Error {}

const PROGRAMS_KEPT = 32; // every pause in typing makes another

class GPU {
  name;
  #gl;
  #programs;
  #textures;
  #target;
  #pictures;

  constructor(pictures) {
    this.#pictures = pictures;
  }

  // Draws a fragment shader as its effect is drawn. Returns the picture, top row
  // first, with the names of the uniforms that it reads and of those left unset.
  draw(effect, source, inputs) {
    this.connect();
    try {
      const drawn = this.#draw(effect, source, inputs);
      if (!this.#gl.isContextLost()) return drawn;
    } catch (error) {
      if (!this.#gl.isContextLost()) throw error;
    }
    throw new LostError("The browser reset the GPU while this shader ran.");
  }

  // Tries twice, for a shader that is known to be no cause of a reset.
  drawTrusted(...job) {
    try {
      return this.draw(...job);
    } catch (error) {
      if (error instanceof LostError) return this.draw(...job);
      throw error;
    }
  }

  connect() {
    if (this.#gl && !this.#gl.isContextLost()) return;
    const gl = document.createElement("canvas").getContext("webgl2");
    if (!gl && this.#gl) throw new Error("The browser reset the GPU, and has not given it back. Copy your edits, and reload the page.");
    if (!gl) throw new Error("This browser has no WebGL 2, or has it turned off.");
    this.#gl = gl;
    this.#programs = new Map();
    this.#textures = new Map();
    this.#target = gl.createTexture();
    this.name = gl.getParameter(gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
    gl.disable(gl.DITHER);
    gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
  }

  #draw(effect, source, inputs) {
    const gl = this.#gl, program = this.#program(effect.Vertex, source), { width, height } = this.#pictures[effect.Usual];
    const bytes = new Uint8Array(4 * width * height);
    this.#upload(this.#target, effect.Quad ? flipped(this.#pictures[inputs["target/0"]]) : { width, height, bytes });
    gl.bindTexture(gl.TEXTURE_2D, null);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, this.#target, 0);
    gl.viewport(0, 0, width, height);
    gl.useProgram(program);
    const uniforms = this.#setUniforms(program, inputs);
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, effect.Quad ? 4 : 3);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    const error = gl.getError();
    if (error) throw new Error(`WebGL refused to draw, with error 0x${error.toString(16)}. Does the shader write one "out vec4"?`);
    return { ...flipped({ width, height, bytes }), ...uniforms };
  }

  #program(vertex, fragment) {
    const key = vertex + fragment, program = this.#programs.get(key) ?? this.#link(vertex, fragment);
    this.#programs.delete(key); // a Map keeps its order, so the least recent comes first
    this.#programs.set(key, program);
    if (this.#programs.size > PROGRAMS_KEPT) {
      const [[oldKey, oldProgram]] = this.#programs;
      this.#gl.deleteProgram(oldProgram);
      this.#programs.delete(oldKey);
    }
    return program;
  }

  #link(vertex, fragment) {
    const gl = this.#gl, program = gl.createProgram();
    let log = "";
    for (const [kind, text] of [[gl.VERTEX_SHADER, vertex], [gl.FRAGMENT_SHADER, fragment]]) {
      const shader = gl.createShader(kind);
      gl.shaderSource(shader, text);
      gl.compileShader(shader);
      if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) log += gl.getShaderInfoLog(shader);
      gl.attachShader(program, shader);
      gl.deleteShader(shader); // once the program goes
    }
    gl.linkProgram(program);
    if (gl.getProgramParameter(program, gl.LINK_STATUS)) return program;
    log ||= gl.getProgramInfoLog(program);
    gl.deleteProgram(program);
    throw new CompileError(log);
  }

  #setUniforms(program, inputs) {
    const gl = this.#gl, reads = [], unset = [];
    for (let i = 0, unit = 0; i < gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS); i++) {
      const { name, type } = gl.getActiveUniform(program, i), location = gl.getUniformLocation(program, name);
      const value = [0, 1, 2, 3].map((n) => inputs[`${name}/${n}`]).filter((v) => v !== undefined);
      const isA = (scalar) => type === gl[value.length === 1 ? scalar : `${scalar}_VEC${value.length}`];
      const suffix = isA("FLOAT") ? "fv" : isA("INT") || isA("BOOL") ? "iv" : isA("UNSIGNED_INT") ? "uiv" : null;
      reads.push(name);
      if (type === gl.SAMPLER_2D) {
        gl.activeTexture(gl.TEXTURE0 + unit);
        gl.uniform1i(location, unit++);
        if (!this.#bind(value[0])) unset.push(name);
      } else if (suffix) {
        gl[`uniform${value.length}${suffix}`](location, value);
      } else {
        unset.push(name);
      }
    }
    return { reads, unset };
  }

  // Binds a picture by its number, and reports whether there is one.
  #bind(number) {
    const gl = this.#gl, picture = this.#pictures[number];
    if (picture && !this.#textures.has(number)) this.#textures.set(number, this.#upload(gl.createTexture(), picture));
    gl.bindTexture(gl.TEXTURE_2D, this.#textures.get(number) ?? null);
    return picture !== undefined;
  }

  #upload(texture, { width, height, bytes }) {
    const gl = this.#gl;
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
    return texture;
  }
}
