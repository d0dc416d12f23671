// A patch of ground under a die or the cup, for the shade where they meet and for its mark.

uniform mat4 p3d_ModelMatrix;
uniform mat4 p3d_ViewProjectionMatrix;
uniform vec4 body;  // the height of its middle, its half width and half height, and its corners' radius
uniform vec4 mark;  // hover, advised, and the height of the ground

attribute vec4 p3d_Vertex;

varying vec2 v_off;
varying float v_near;
varying vec2 v_body;
varying vec2 v_mark;

#include "lights.glsl"

void main() {
    float scale = length(p3d_ModelMatrix[0].xyz);
    vec3 middle = (p3d_ModelMatrix * vec4(0.0, 0.0, body.x, 1.0)).xyz;
    vec3 level = abs(p3d_ModelMatrix[0].z) < 0.7 * scale ? p3d_ModelMatrix[0].xyz : p3d_ModelMatrix[1].xyz;
    vec2 along = normalize(level.xy) * scale;
    v_near = clamp(1.0 - ((middle.z - mark.z) / scale - body.z) / (0.4 + body.y), 0.0, 1.0);
    v_body = body.yw;
    v_mark = mark.xy;
#ifdef BLOT
    // With no shadow map, a soft oval stands in for the shadow that the key light would throw.
    middle.xy -= TO_KEY.xy * max(middle.z - mark.z, 0.0) / TO_KEY.z;
    along = normalize(TO_KEY.xy + 1e-4);
    v_off = p3d_Vertex.xy;
    v_near = SHADOW_SHARE * 0.7 * (1.0 - smoothstep(8.5, 11.0, length(middle.xy)));
    vec2 reach = 1.5 * scale * vec2(body.y + 0.6 * body.z * length(TO_KEY.xy) / TO_KEY.z, body.y);
    vec2 place = middle.xy + v_off.x * reach.x * along + v_off.y * reach.y * vec2(-along.y, along.x);
#else
    v_off = p3d_Vertex.xy * (1.3 * body.y + 0.35) * step(0.01, v_near);
    vec2 place = middle.xy + v_off.x * along + v_off.y * vec2(-along.y, along.x);
#endif
    gl_Position = p3d_ViewProjectionMatrix * vec4(place, mark.z + 0.015, 1.0);
}
