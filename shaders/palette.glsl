// A pattern is grey. It runs from a dark colour at 0 to a bright one at PLAIN, and on to an accent at 1.

uniform vec4 dark;  // its fourth term is 1 for a pattern, and 0 for a texture with colours of its own
uniform vec3 bright;
uniform vec3 accent;

const float PLAIN = 0.6;

#if !defined(SKINNED) && !defined(BAKED) && !defined(GLOW)
#define PATTERNED
#endif

vec3 painted(vec3 texel, vec4 first, vec3 second, vec3 third) {
    vec3 plain = mix(first.rgb, second, min(texel.r / PLAIN, 1.0));
    return mix(texel, mix(plain, third, max(texel.r - PLAIN, 0.0) / (1.0 - PLAIN)), first.w);
}

vec3 coloured(vec3 texel) {
#ifdef PATTERNED
    return painted(texel, dark, bright, accent);
#else
    return texel;
#endif
}
