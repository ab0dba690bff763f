// Between ordinary RGBA8 textures and the effects' integers.

// From 0..1 to the nearest of 0..255.
uint toByte(float v) { return uint(v * 255.0 + 0.5); }

// Each channel from 0..1 to the nearest of 0..255.
uvec4 toBytes(vec4 v) { return uvec4(v * 255.0 + 0.5); }

// The texel in which a texture coordinate lies.
ivec2 texelAt(sampler2D picture, vec2 uv) { return ivec2(uv * vec2(textureSize(picture, 0))); }

// A texel's bytes or, beyond the edges, those of the nearest one.
uvec4 fetch(sampler2D picture, ivec2 at) {
    return toBytes(texelFetch(picture, clamp(at, ivec2(0), textureSize(picture, 0) - 1), 0));
}

// The bytes stored at a texture coordinate, with no filtering.
uvec4 stored(sampler2D picture, vec2 uv) { return fetch(picture, texelAt(picture, uv)); }
