// Stretches the small picture of the room, with its depth, so that flames can be drawn among the furniture.

#include "effect.glsl"

void main() {
    gl_FragColor = texture2D(picture, v_uv);
    gl_FragDepth = texture2D(depth_map, v_uv).r;
}
