// See game/scene/render/restoring.py. STILL draws the copy, and PATCHES the tiles that differ from it.

uniform vec4 table_top;  // where the bands meet

#include "card.glsl"
#include "hole.glsl"
#include "lights.glsl"

varying vec2 v_uv;
varying float v_flicker;
#ifdef SHADED
uniform mat4 to_map_and_height;  // from the picture to a place on the shadow map, and a height in the room
varying vec4 v_nearest;
varying vec4 v_deeper;
#endif

#ifdef PATCHES
uniform sampler2D picture;
uniform sampler2D depth_map;
uniform sampler2D stirred_map;
attribute vec4 tile;  // its lower left and upper right corners

#include "kept.glsl"

// Above 0 where firelight would show, or something that moves covers the light.
float change_at(vec2 spot) {
    vec2 uv = 0.5 + 0.5 * spot;
    vec4 kept = texture2D(picture, uv);
    float change = step(0.8 / 255.0, kept.r * (relit(kept.a, 0.0, MOST_FLICKER) - 1.0));
#ifdef SHADED
    vec4 eye = to_map_and_height * vec4(spot, -1.0, 1.0);
    vec4 seen = eye + 2.0 * texture2D(depth_map, uv).r * to_map_and_height[2];
    vec3 from = eye.xyz / eye.w, to = seen.xyz / seen.w;
    // A look that just misses the table stops at its height, or a sliver of its edge would go unseen.
    change += texture2D(stirred_map, mix(from.xy, to.xy, from.z / (from.z - min(to.z, 0.0)))).r;
#endif
    return change;
}

float change_along(float y) {
    return change_at(vec2(tile.x, y)) + change_at(vec2(0.5 * (tile.x + tile.z), y)) + change_at(vec2(tile.z, y));
}

// A tile that is as in the copy shrinks to nothing.
vec2 corner() {
    float change = change_along(tile.y) + change_along(0.5 * (tile.y + tile.w)) + change_along(tile.w);
    return change > 0.0 ? mix(tile.xy, tile.zw, step(0.0, p3d_Vertex.xy)) : tile.xy;
}
#else
vec2 corner() {
    vec2 spot = round_the_hole();
#ifdef SHADED
    return vec2(spot.x, min(spot.y, table_top.x));
#else
    return vec2(spot.x, max(spot.y, table_top.x));
#endif
}
#endif

void main() {
    gl_Position = vec4(corner(), BEHIND_THE_CARD, 1.0);
#ifdef SHADED
    v_nearest = to_map_and_height * vec4(gl_Position.xy, -1.0, 1.0);
    v_deeper = 2.0 * to_map_and_height[2];
#endif
    v_uv = 0.5 + 0.5 * gl_Position.xy;
#ifdef STILL
    v_flicker = 0.0;
    gl_Position.y = -gl_Position.y;
#else
    v_flicker = FLICKER;
#endif
}
