#include "effect.glsl"

uniform sampler2D soft;
uniform sampler2D glow;

void main() {
    // The depth is of one sample only, so a pixel on a sharp thing's outline may have that of the background.
    vec2 across = vec2(dFdx(v_uv.x), 0.0), up = vec2(0.0, dFdy(v_uv.y));
    float blur = min(min(blur_at(v_uv + across), blur_at(v_uv - across)), min(blur_at(v_uv + up), blur_at(v_uv - up)));
    vec4 background = texture2D(soft, v_uv);
    vec3 colour = texture2D(picture, v_uv).rgb;
    blur = min(blur, blur_at(v_uv)) * min(8.0 * background.a, 1.0);
    colour = min(mix(colour, background.rgb / max(background.a, 0.01), blur), 1.0);
    colour = glowing(colour, texture2D(glow, v_uv).rgb) * vignette();
    // A little noise hides the steps between levels.
    float grain = fract(52.9829 * fract(dot(gl_FragCoord.xy, vec2(0.0671106, 0.0058371))));
    gl_FragColor = vec4(colour + (grain - 0.5) / 255.0, 1.0);
}
