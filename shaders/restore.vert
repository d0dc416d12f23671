// The window is laid down in two bands, since only the one that holds the table has shadows to look for.

uniform mat4 to_place;   // from the picture to the room
uniform vec4 table_top;  // where the bands meet

#include "hole.glsl"

varying vec2 v_uv;
#ifdef TABLE
varying vec4 v_nearest;
#endif

void main() {
    vec2 corner = round_the_hole();
#ifdef TABLE
    gl_Position = vec4(corner.x, min(corner.y, table_top.x), 0.0, 1.0);
    v_nearest = to_place * vec4(gl_Position.xy, -1.0, 1.0);
#else
    gl_Position = vec4(corner.x, max(corner.y, table_top.x), 0.0, 1.0);
#endif
    v_uv = 0.5 + 0.5 * gl_Position.xy;
}
