uniform sampler2D quick_colour_map;
uniform sampler2D coarse_colour_map;
uniform sampler2D light_map;

#include "quick.glsl"
#include "screen.glsl"
#include "cover.glsl"

void main() {
#if defined(FRINGE)
    vec4 texel = texture2D(coarse_colour_map, v_uv.xy);
#elif defined(FAR)
    vec4 texel = texture2D(quick_colour_map, v_uv.xy);
#elif defined(DISTANT)
    vec4 texel = texture2D(quick_colour_map, v_uv.xy, 1.7);
#else
    vec4 texel = texture2D(quick_colour_map, v_uv.xy, -0.6);
#endif
#ifdef PATTERNED
    texel.rgb = painted(texel.rgb, v_dark, v_bright, v_accent);
#endif
    float opacity = v_light.a * texel.a;
#if defined(GLOW)
    vec3 colour = glowing_on_screen(to_linear(texel.rgb) * v_light.rgb);
#elif defined(BAKED)
    vec3 colour = to_screen(to_linear(texel.rgb) * to_linear(texture2D(light_map, v_uv.zw).rgb) * v_light.rgb);
#else
    vec3 colour = to_screen(to_linear(texel.rgb) * v_light.rgb + v_gloss);
#endif
#ifdef SHADED
    colour *= 1.0 - v_shadow.w * covered(v_shadow.xyz);
#endif
#ifdef FRINGE
    float hairs = abs(fract(v_hair.x) - 0.5) + abs(fract(v_hair.x * 0.37) - 0.5);
    opacity *= clamp(mix(1.0 - v_hair.y, 0.85 + 1.3 * hairs - 2.0 * v_hair.y, v_hair.z), 0.0, 1.0);
#endif
    gl_FragColor = vec4(colour, opacity);
}
