uniform sampler2D pattern;
uniform sampler2D lightmap;
uniform float lightmapped;

varying vec3 v_position;
varying vec3 v_normal;
varying vec3 v_to_eye;
varying vec2 v_uv;
varying vec4 v_baked;

#include "light.glsl"

const vec3 CANDLE_COLOUR = vec3(1.0, 0.5, 0.17);

void main() {
    float tone = texture2D(pattern, v_uv, -0.6).r;
    vec3 mapped = texture2D(lightmap, v_position.xy / (2.0 * LIGHTMAP_REACH) + 0.5).rgb;
    vec3 reach = v_baked.xyz * mix(vec3(1.0), mapped, lightmapped);
    reach.xy *= pool(v_position.xy);

    vec3 n = normalize(v_normal);
    vec3 to_eye = normalize(v_to_eye);
    vec3 to_lamp = normalize(LAMP - v_position);
    vec3 to_candle = CANDLE - v_position;
    vec3 candle = CANDLE_COLOUR * (reach.z * 15.0 / (dot(to_candle, to_candle) + 8.0));
    to_candle = normalize(to_candle);

    float grazing = 1.0 - clamp(dot(n, to_eye), 0.0, 1.0);
    float metal = mix(finish.z, finish.w, accented(tone));
    float spread = mix(finish.x, 0.5, finish.w * accented(tone));
    spread *= spread;
    spread *= spread;

    vec3 diffuse = (matt(n, to_lamp, reach.xy) + candle * max(dot(n, to_candle), 0.0)) * (1.0 + body.z * grazing * grazing);
    vec3 gloss = glossy(n, to_lamp, to_eye, reach.xy, spread) + 0.8 * candle * highlight(n, to_candle, to_eye, spread + 0.004);
    // Where there is relief, the dark of the pattern is pores and cracks, which mirror less.
    float smoothness = 1.0 - body.x * clamp(1.0 - 4.0 * tone * tone, 0.0, 1.0);

    vec3 colour = albedo(tone);
    colour = colour * (diffuse * (1.0 - 0.82 * metal) + body.w) + gloss * mix(vec3(varnish(grazing) * smoothness), 0.72 * colour, metal);
    gl_FragColor = vec4(to_screen(colour), v_baked.w);
}
