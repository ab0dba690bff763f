// Pictures as raw bytes. None passes through an <img> or a 2D canvas on its way
// to or from a shader, so none is premultiplied or colour-managed.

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

function flipped({ width, height, bytes }) {
  const stride = 4 * width, rows = new Uint8Array(bytes.length);
  for (let y = 0; y < height; y++) rows.set(bytes.subarray(y * stride, (y + 1) * stride), (height - 1 - y) * stride);
  return { width, height, bytes: rows };
}

// FNV-1a, as in trial.go.
function checksum({ bytes }) {
  let sum = 0x811c9dc5 | 0;
  for (let at = 0; at < bytes.length; at++) sum = Math.imul(sum ^ bytes[at], 0x01000193);
  return sum >>> 0;
}

// Returns how many levels each pixel is off, the count of those that are, and the worst.
function compare(got, want) {
  const levels = new Uint8Array(got.width * got.height);
  let differing = 0, worst = 0;
  for (let pixel = 0; pixel < levels.length; pixel++) {
    let off = 0;
    for (let at = 4 * pixel; at < 4 * pixel + 4; at++) off = Math.max(off, Math.abs(got.bytes[at] - want.bytes[at]));
    levels[pixel] = off;
    if (off > 0) differing++;
    worst = Math.max(worst, off);
  }
  return { levels, differing, worst };
}

// Paints what differs over a dim picture: yellow for one level, and red from 64.
function heatMap({ width, height, bytes }, levels) {
  const map = new Uint8Array(bytes.length);
  levels.forEach((off, pixel) => {
    const dim = bytes[4 * pixel + 1] >> 2;
    map.set(off ? [255, Math.max(220 - 30 * Math.log2(off), 40), 40, 255] : [dim, dim, dim, 255], 4 * pixel);
  });
  return { width, height, bytes: map };
}
