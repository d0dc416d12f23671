// The background as it is kept: out of focus and glowing. kept.glsl says what its alpha is.

#include "effect.glsl"

uniform sampler2D glow;

void main() {
    vec2 pixel = vec2(dFdx(v_uv.x), dFdy(v_uv.y)), one = vec2(1.1, 0.5) * pixel, other = vec2(-0.5, 1.1) * pixel;
    vec4 colour = texture2D(picture, v_uv + one) + texture2D(picture, v_uv - one) + texture2D(picture, v_uv + other)
        + texture2D(picture, v_uv - other);
    colour = min(0.25 * colour, 1.0);
    gl_FragColor = vec4(glowing(colour.rgb, texture2D(glow, v_uv).rgb), colour.a);
}
