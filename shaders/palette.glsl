// A pattern is grey. It runs from a dark colour at 0 to a bright one at PLAIN, and on to an accent at 1.

uniform vec4 dark;  // its fourth term is 1 for a pattern, and 0 for a texture with colours of its own
uniform vec3 bright;
uniform vec3 accent;

const float PLAIN = 0.6;

vec3 coloured(vec3 texel) {
#if defined(SKINNED) || defined(BAKED) || defined(GLOW)
    return texel;
#else
    vec3 plain = mix(dark.rgb, bright, min(texel.r / PLAIN, 1.0));
    return mix(texel, mix(plain, accent, max(texel.r - PLAIN, 0.0) / (1.0 - PLAIN)), dark.w);
#endif
}
