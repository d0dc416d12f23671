// Keeps what is out of focus, so that nothing sharp bleeds into it.

#include "effect.glsl"

void main() {
    vec2 apart = 0.25 * vec2(dFdx(v_uv.x), dFdy(v_uv.y));
    float blur = min(min(blur_at(v_uv - apart), blur_at(v_uv + apart)),
        min(blur_at(v_uv + vec2(apart.x, -apart.y)), blur_at(v_uv + vec2(-apart.x, apart.y))));
    gl_FragColor = vec4(min(texture2D(picture, v_uv).rgb, 1.3), 1.0) * blur;
}
