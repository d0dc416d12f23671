// Lays the kept background down with its depth, so that what moves in it can be drawn among the furniture.

#include "effect.glsl"
#include "lights.glsl"

void main() {
    vec4 kept = texture2D(picture, v_uv);
    gl_FragColor = vec4(kept.rgb * (1.0 + 0.45 * FLICKER * kept.a), 1.0);
    gl_FragDepth = texture2D(depth_map, v_uv).r;
}
