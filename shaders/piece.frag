uniform sampler2D pattern;  // the tone, then the slope along u and v

#include "piece.glsl"
#include "light.glsl"
#include "tray.glsl"

void main() {
    vec3 texel = texture2D(pattern, v_uv.xy, -0.9).rgb;
#ifdef PLAIN_LIGHT
    vec3 colour = sqrt(albedo(texel.r)) * v_light;
#else
    vec2 slope = 2.0 * (texel.gb - 128.0 / 255.0);
    vec3 n = normalize(v_normal + slope.x * v_tangent + slope.y * cross(v_normal, v_tangent));
    float grazing = 1.0 - clamp(dot(n, v_to_eye), 0.0, 1.0);
    // Paint and thread mirror less than what they lie on.
    float spread = mix(finish.x, 0.4, accented(texel.r));
    spread *= spread;
    vec3 colour = albedo(texel.r) * (matt(n, v_to_lamp, v_reach) * (1.0 + body.z * grazing * grazing) + body.w);
    vec3 gloss = glossy(n, v_to_lamp, v_to_eye, v_reach, spread * spread) * varnish(grazing) * (1.0 - 0.72 * accented(texel.r));
    // The glare is held down, or a die under the lamp could not be read.
    colour = to_screen(colour + gloss / (1.0 + 3.0 * gloss));
#endif
    gl_FragColor = vec4(colour, v_uv.z * (1.0 - on_rim(v_rim.xy) * step(0.0, v_rim.z)));
}
