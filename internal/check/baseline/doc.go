// Package baseline draws frames the usual way in OpenGL, for the benchmark to
// time glview against: premultiplied RGBA8 textures that are uploaded once, one
// instanced draw of quads for each layer, and the hardware's own filtering and
// blending. Its pixels are close to the reference's, and not the same.
package baseline
