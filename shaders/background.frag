// Keeps what is out of focus, so that nothing sharp bleeds into it.

#include "effect.glsl"

void main() {
    vec2 step = 0.25 * vec2(dFdx(v_uv.x), dFdy(v_uv.y));
    float blur = min(min(blur_at(v_uv - step), blur_at(v_uv + step)),
        min(blur_at(v_uv + vec2(step.x, -step.y)), blur_at(v_uv + vec2(-step.x, step.y))));
    gl_FragColor = vec4(min(texture2D(picture, v_uv).rgb, 1.3), 1.0) * blur;
}
