// The window is laid down in two bands, since only the one that holds the table has shadows to look for.

uniform vec4 table_top;  // where the bands meet

#include "hole.glsl"
#include "lights.glsl"

varying vec2 v_uv;
varying float v_flicker;
#ifdef SHADED
uniform mat4 to_map_and_height;  // from the picture to a place on the shadow map, and a height in the room
varying vec4 v_nearest;
varying vec4 v_deeper;
#endif

void main() {
    vec2 corner = round_the_hole();
#ifdef SHADED
    gl_Position = vec4(corner.x, min(corner.y, table_top.x), 0.0, 1.0);
    v_nearest = to_map_and_height * vec4(gl_Position.xy, -1.0, 1.0);
    v_deeper = 2.0 * to_map_and_height[2];
#else
    gl_Position = vec4(corner.x, max(corner.y, table_top.x), 0.0, 1.0);
#endif
    v_uv = 0.5 + 0.5 * gl_Position.xy;
    v_flicker = FLICKER;
}
