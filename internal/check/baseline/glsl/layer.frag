// A layer's premultiplied colour, for fixed-function blending.

uniform sampler2D picture, cb, cr, alpha, mask, plate;
uniform vec4 colour;

in vec2 uv;
#ifdef FADED
flat in float opacity;
#endif
out vec4 result;

#ifdef YUV
uniform vec2 cropCorner, cropSize, lumaRamp;
uniform vec3 cbGain, crGain;

vec4 decode() {
    const float neutral = 128.0 / 255.0;
    vec2 at = cropCorner + uv * cropSize;
    vec3 rgb = texture(picture, at).r * lumaRamp.x + lumaRamp.y
        + (texture(cb, at).r - neutral) * cbGain + (texture(cr, at).r - neutral) * crGain;
    vec4 texel = vec4(clamp(rgb, 0.0, 1.0), 1.0);
#ifdef YUV_ALPHA
    texel *= texture(alpha, at).r;
#endif
    return texel;
}
#endif

#ifdef SCREEN
uniform vec3 left, right, spill;
uniform vec2 clip;

float screenLike(vec3 c) { return min(dot(c, left), dot(c, right)); }

// A colour-difference key against the clean plate, with spill suppression.
vec4 keyScreen(vec4 texel) {
    float excess = max(screenLike(texel.rgb), 0.0);
    float unlike = 1.0 - excess / max(screenLike(texture(plate, uv).rgb), 1e-3);
    float coverage = clamp((unlike - clip.x) / max(clip.y - clip.x, 1e-3), 0.0, 1.0);
    return vec4(texel.rgb - spill * excess, texel.a) * coverage;
}
#endif

#ifdef FOG
uniform vec2 origin, ramp;
uniform float density;

float fogShare() {
#if defined(DEPTH) && defined(INVERT)
    float r = 1.0 - texture(picture, uv).r;
#elif defined(DEPTH)
    float r = texture(picture, uv).r;
#else
    float r = distance(gl_FragCoord.xy - 0.5, origin);
#endif
#if defined(FOG_EXP)
    return 1.0 - exp(-density * r);
#elif defined(FOG_EXP2)
    return 1.0 - exp(-(density * r) * (density * r));
#else
    return clamp((r - ramp.x) / max(ramp.y - ramp.x, 1e-6), 0.0, 1.0);
#endif
}
#endif

void main() {
#if defined(YUV)
    result = decode();
#elif defined(PICTURE)
    result = texture(picture, uv);
#elif defined(FOG)
    result = colour * fogShare();
#else
    result = colour;
#endif
#ifdef KEYED
    if (result.a < 0.5) discard;
#endif
#ifdef SCREEN
    result = keyScreen(result);
#endif
#ifdef MASK
    result *= texture(mask, uv).r;
#endif
#ifdef FADED
    result *= opacity;
#endif
}
