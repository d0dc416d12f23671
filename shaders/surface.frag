// Every material, lit pixel by pixel.

uniform sampler2D colour_map;
uniform sampler2D normal_map;
uniform sampler2D light_map;

varying vec3 v_place;
varying vec3 v_normal;
varying vec3 v_to_eye;
varying vec4 v_local;
varying vec4 v_colour;
varying vec4 v_uv;

#include "screen.glsl"
#include "palette.glsl"
#include "lights.glsl"
#include "material.glsl"
#ifdef QUICK
#include "cover.glsl"
#else
#include "shadow.glsl"
#endif
#ifdef DIE
#include "die.glsl"
#else
#include "fur.glsl"
#endif

struct Surface {
    vec4 colour;
    vec3 n;
    float roughness;
    float metal;
    float gloss;  // the share of the material's that it has here
};

// Tilts a normal along the texture's axes, which are found from how they change across the screen.
vec3 tilted(vec3 n, vec2 uv, vec2 slope) {
    vec3 a = cross(dFdy(v_place), n), b = cross(n, dFdx(v_place));
    vec3 along_u = a * dFdx(uv.x) + b * dFdy(uv.x), along_v = a * dFdx(uv.y) + b * dFdy(uv.y);
    return normalize(n + slope.x * along_u * inversesqrt(dot(along_u, along_u) + 1e-24)
        + slope.y * along_v * inversesqrt(dot(along_v, along_v) + 1e-24));
}

Surface surface_here(vec3 n) {
    // At an edge, multisampling can carry a colour past its end.
    vec4 colour = max(v_colour, 0.0);
#ifdef DIE
    vec2 slope;
    float inked;
    colour.rgb *= die_face(fract(v_uv.xy) - 0.5, floor(v_uv.x), n.z, slope, inked) * (1.0 + 0.22 * mark.x);
    float metal = METAL * (1.0 - inked) * (1.0 - HELD);
    return Surface(colour, tilted(n, v_uv.xy, slope), mix(ROUGHNESS, 0.4, inked), metal, 1.0 - 0.5 * inked);
#else
    vec4 texel = texture2D(colour_map, v_uv.xy, -0.5);
    colour = furred(colour * vec4(to_linear(coloured(texel.rgb)), texel.a), v_local);
#ifndef SHELL
    n = tilted(n, v_uv.xy, RELIEF * (2.0 * texture2D(normal_map, v_uv.xy).xy - 256.0 / 255.0));
#endif
    return Surface(colour, n, ROUGHNESS, METAL, 1.0);
#endif
}

float shadow_here(vec3 n) {
#if defined(SHADED)
    return covered(in_cover_map(v_place));
#elif defined(QUICK)
    return 0.0;
#else
    // Light spreads in fur, so a face is clear of the shadows of its own brows, nose and spectacles.
    float plush = max(FUR, GLINT);
    vec4 lifted = vec4(v_place + n * (0.04 + 0.1 * WRAP + 0.35 * plush) + 0.9 * plush * TO_KEY, 1.0);
    return soft_shadow((to_shadow_map * lifted).xyz, normalize(mat3(to_shadow_map) * n), 0.035 + 0.3 * plush);
#endif
}

vec4 lit(Surface surface, vec3 smooth_normal) {
    vec3 colour = surface.colour.rgb, n = surface.n, to_eye = normalize(v_to_eye);
    float shadow = shadow_here(smooth_normal), key = (1.0 - shadow) * pool(v_place);
    vec3 mirror = mirrored(n, to_eye, key, surface.roughness), fuzz = sheen(n, to_eye, key);
#ifdef BAKED
    vec3 baked = 4.0 * EXPOSURE * to_linear(texture2D(light_map, v_uv.zw).rgb);
    baked *= 1.0 + FLICKER * firelit(v_place);
    // The lights are those of the table, so a dark corner mirrors less of them.
    mirror *= min(1.2 * baked.g, 1.0);
    fuzz *= 0.5 * baked;
    vec3 light = baked * (1.0 - shadow * SHADOW_SHARE * vec3(1.04, 1.0, 0.92));
    light *= 1.0 + 0.8 * dot(n - smooth_normal, TO_KEY);
    light = mix(light, 0.6 * (light + mirror), surface.metal);
#else
    vec3 light = room_light(n) + KEY * (key * facing(n, TO_KEY));
    light = mix(light, metallic(light, mirror, n), surface.metal);
#endif
    vec3 gloss = mirror * varnish(n, to_eye, surface.roughness) * surface.gloss;
    // An eye has its sparks painted on, and a broad highlight would only veil it.
    gloss *= 1.0 - 0.85 * GLINT;
#ifdef DIE
    // Glare is held down, or a die under the lamp could not be read. Light seeps through its body.
    gloss /= 1.0 + 1.5 * gloss;
    light += 0.1 * colour * KEY;
#endif
    // Glass shows where it mirrors something.
    float cover = min(surface.colour.a + GLASS * (gloss.g + 2.0 * varnish(n, to_eye, 0.0) - 0.16), 1.0);
    gloss *= mix(1.0, 1.0 / max(cover, 0.05), GLASS);
    colour = colour * light + gloss + fuzz * mix(colour, sqrt(colour), 0.7) + glint(smooth_normal, to_eye);
    return vec4(to_screen(colour), cover);
}

void main() {
#ifdef FRINGE
    vec3 n = normalize(v_normal);
#else
    vec3 n = normalize(gl_FrontFacing ? v_normal : -v_normal);
#endif
    Surface surface = surface_here(n);
#ifdef SHELL
    if (surface.colour.a < 0.06) discard;
#endif
#ifdef GLOW
    gl_FragColor = vec4(glowing_on_screen(surface.colour.rgb * EXPOSURE), surface.colour.a);
#else
    gl_FragColor = lit(surface, n);
#endif
}
