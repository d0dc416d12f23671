// Every material, lit pixel by pixel.

uniform sampler2D colour_map;
uniform sampler2D normal_map;
uniform sampler2D light_map;
uniform sampler3D noise;
#ifdef SHELL
uniform float shell;
#endif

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
#endif

// Tilts a normal along the texture's axes, which are found from how they change across the screen.
vec3 tilted(vec3 n, vec2 uv, vec2 slope) {
    vec3 a = cross(dFdy(v_place), n), b = cross(n, dFdx(v_place));
    vec3 along_u = a * dFdx(uv.x) + b * dFdy(uv.x), along_v = a * dFdx(uv.y) + b * dFdy(uv.y);
    return normalize(n + slope.x * along_u * inversesqrt(dot(along_u, along_u) + 1e-24)
        + slope.y * along_v * inversesqrt(dot(along_v, along_v) + 1e-24));
}

// Light that has bounced among hairs is richer as well as darker, so pale fur is not greyed at its roots.
vec3 deepened(vec3 colour, float depth) {
    return pow(colour + 1e-5, vec3(1.0 + 0.22 * depth)) * (1.0 - 0.07 * depth);
}

void main() {
#ifdef DIE
    vec4 texel = vec4(1.0);
#else
    vec4 texel = texture2D(colour_map, v_uv.xy, -0.5);
    texel.rgb = coloured(texel.rgb);
#endif
    // At an edge, multisampling can carry a colour past its end.
    vec3 colour = max(v_colour.rgb, 0.0) * to_linear(texel.rgb);
    float opacity = v_colour.a * texel.a;
#ifdef GLOW
    colour *= EXPOSURE;
    // What is brighter than white is kept, for the glow round it.
    gl_FragColor = vec4(to_screen(colour) + 0.35 * max(colour - 1.0, 0.0), opacity);
#else
#ifdef FRINGE
    vec3 smooth_normal = normalize(v_normal);
#else
    vec3 smooth_normal = normalize(gl_FrontFacing ? v_normal : -v_normal);
#endif
    vec3 to_eye = normalize(v_to_eye);
    float roughness = ROUGHNESS, metal = METAL;
#ifdef DIE
    vec2 slope, on_face = fract(v_uv.xy) - 0.5;
    float inked;
    colour *= die_face(on_face, floor(v_uv.x), smooth_normal.z, slope, inked) * (1.0 + 0.22 * mark.x);
    vec3 n = tilted(smooth_normal, v_uv.xy, slope);
    roughness = mix(roughness, 0.4, inked);
    metal *= (1.0 - inked) * (1.0 - HELD);
#else
#ifdef SHELL
    vec3 n = smooth_normal;
#else
    vec3 n = tilted(smooth_normal, v_uv.xy, RELIEF * (2.0 * texture2D(normal_map, v_uv.xy).xy - 256.0 / 255.0));
#endif
    float tuft = texture3D(noise, v_local.xyz * vec3(0.13, 0.13, 0.09)).r;
    float hair = 0.62 * texture3D(noise, v_local.xyz * 0.47).r + 0.38 * tuft;
    float furry = clamp(3.0 * v_local.w, 0.0, 1.0);
#ifdef SHELL
    opacity *= smoothstep(0.0, 0.22, hair - 0.2 - 0.5 * shell) * min(8.0 * v_local.w, 1.0) * 0.85;
    if (opacity < 0.06) discard;
    colour = deepened(colour, furry * (0.55 - 1.05 * shell - 0.5 * (tuft - 0.5)));
#else
    colour = deepened(colour, furry * (1.0 - 0.7 * hair));
#endif
#endif
#if defined(SHADED)
    float shadow = covered(in_cover_map(v_place));
#elif defined(QUICK)
    float shadow = 0.0;
#else
    vec3 lifted = v_place + smooth_normal * (0.04 + 0.1 * WRAP);
    float shadow = soft_shadow((to_shadow_map * vec4(lifted, 1.0)).xyz, normalize(mat3(to_shadow_map) * smooth_normal));
#endif
    float key = (1.0 - shadow) * pool(v_place);
    vec3 mirror = mirrored(n, to_eye, key, roughness);
#ifdef BAKED
    vec3 baked = 4.0 * EXPOSURE * to_linear(texture2D(light_map, v_uv.zw).rgb) * (1.0 + FLICKER * firelit(v_place));
    vec3 light = baked * (1.0 - shadow * SHADOW_SHARE * vec3(1.04, 1.0, 0.92)) * (1.0 + 0.8 * dot(n - smooth_normal, TO_KEY));
    // The lights are those of the table, so a dark corner mirrors less of them.
    mirror *= min(1.2 * baked.g, 1.0);
    vec3 fuzz = 0.5 * baked * sheen(n, to_eye, key);
    vec3 lit = colour * (light * (1.0 - 0.4 * METAL) + 0.6 * METAL * mirror);
#else
    vec3 light = room_light(n) + KEY * (key * facing(n, TO_KEY));
    vec3 fuzz = sheen(n, to_eye, key);
    vec3 lit = colour * mix(light, metallic(light, mirror, n), metal);
#endif
    vec3 gloss = mirror * varnish(n, to_eye, roughness);
#ifdef DIE
    // Glare is held down, or a die under the lamp could not be read. Light seeps through its edges.
    gloss *= 1.0 - 0.5 * inked;
    gloss /= 1.0 + 1.5 * gloss;
    lit += 0.1 * colour * colour * KEY;
#endif
    lit += gloss + fuzz * mix(colour, sqrt(colour), 0.7) + glint(smooth_normal, to_eye);
    // Glass shows where it mirrors something.
    float cover = min(opacity + step(1.5, SHINE) * (gloss.g + 2.0 * varnish(n, to_eye, 0.0) - 0.16), 1.0);
    gl_FragColor = vec4(to_screen(lit + step(1.5, SHINE) * gloss * (1.0 / max(cover, 0.05) - 1.0)), cover);
#endif
}
